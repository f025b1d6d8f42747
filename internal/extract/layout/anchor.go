package layout

import (
	"strings"

	"tierproof/internal/document"
)

// anchor is a line that gives a plan's price, or says that there is none to give. Cards are found from them.
type anchor struct {
	line int
	fees []figure
	// name is set where the line names its plan too: "Pro – $20/month".
	name name
	// qualified is set for "Free for individuals", which is a price only right under a title.
	qualified bool
}

var (
	onRequest = vocabulary(`custom, custom pricing, custom price, custom quote, contact us, contact sales, let s talk, lets talk, talk to us, get a quote,
		usage based, on request, get in touch, for pricing, auf anfrage, individuell, お問い合わせ, 要問い合わせ`)
	// feeLeads may come before a price on its line.
	feeLeads = vocabulary(`from, starting, starts, start, at, only, just, now, for, or, price, pricing, cost, base, fee, monthly, yearly, annual, annually,
		billed, paid, pay, is, as low as, then, renews, flat, current, regular, discounted, sale, subscription, plan, usd, us, ab, nur, oder, preis, monatlich,
		jährlich, hourly, free, subscribe, buy, 税込, 税抜, 税別, 1ユーザー, あたり, 月額, 料金, 月々, 年額`)
)

func (r *reader) anchors() []anchor {
	var anchors []anchor
	for i := range r.lines {
		if a, ok := r.anchorAt(i); ok && !r.lines[i].taken {
			anchors = append(anchors, a)
		}
	}
	return anchors
}

func (r *reader) anchorAt(at int) (anchor, bool) {
	l, a := &r.lines[at], anchor{line: at}
	if free, ok := r.freeIn(at); ok && !l.link && !l.control {
		if r.headsNames(at) {
			return a, false
		}
		a.fees = []figure{free}
		return a, true
	}
	if len(l.figures) > 0 && l.figures[0].Free && l.item == 0 && !l.link && !l.control && isQualifiedFree(l) {
		a.fees, a.qualified = l.figures[:1], true
		return a, true
	}
	if _, ok := cutFreeAside(l.text); ok && l.level > 0 && len(l.figures) == 1 && r.isPlan(r.nameOf(at)) {
		a.name, a.fees = r.nameOf(at), l.figures
		return a, true
	}
	if !l.hasPrice() {
		return a, l.Len() < longestLabel && onRequest.fill(l.words) && !l.link && !l.control
	}
	first := l.figures[0]
	for _, f := range l.figures {
		if f.IsMoney() {
			first = f
			break
		}
	}
	lead := document.Span{Start: l.Start, End: max(l.Start, first.From)}
	if first.terms.Per != "" && r.isFee(first) && r.pricesOwnSection(first) {
		a.fees = r.feesIn(at, first.From+reach)
		return a, true
	}
	if lead.Len() > longestLabel {
		return a, false
	}
	w := wordsOf(r.doc.Slice(lead))
	afterTrial := freeWords.starts(w) && renewals.ends(w)
	if !w.empty() && (!feeLeads.fill(w) || w == " free ") && !afterTrial && r.doc.MarksAt(lead) == first.marks {
		var ok bool
		if a.name, ok = r.inlineName(at, lead); !ok {
			return a, false
		}
	}
	if tail := (document.Span{Start: first.terms.End, End: l.End}); lead.Len() == 0 && tail.Len() > 0 && tail.Len() < longestLabel/4 {
		if n := r.nameIn(tail); r.isTier(n) && trialWords.ends(wordsOf(n.text)) && first.Amount.IsZero() {
			a.name, a.fees = n, []figure{first}
			return a, true
		}
	}
	a.fees = r.feesIn(at, first.From+reach)
	return a, len(a.fees) > 0 && (a.fees[0].From == first.From || !first.isPrice())
}

var freeLeads = vocabulary("free for, free up to, free forever for, free forever up to, free no credit card, free no card, free forever no, free and open source, free usage costs, free plus usage")

// isQualifiedFree recognises "Free for individuals" and "Free up to 3 users", but not "Free for 14 days".
func isQualifiedFree(l *line) bool {
	return freeLeads.starts(l.words) && l.words.count() <= 6 && !l.hasPrice() && !passingWords.in(l.words)
}

var passingWords = vocabulary("day, days, week, weeks, month, months, year, trial, limited, now")

// headsNames reports whether a "Free" is the first of a row of plans' names, and so is no price.
func (r *reader) headsNames(at int) bool {
	isPlan := func(i int) bool {
		return i >= 0 && i < len(r.lines) && r.lines[i].Len() < longestLabel/4 && !valueWords.fill(r.lines[i].words) && r.isPlan(r.nameOf(i))
	}
	return isPlan(at+1) && isPlan(at+2) && !isPlan(at-1)
}

var ownPriceLeads = vocabulary("this plan, this tier, the plan, it")

// pricesOwnSection recognises "This plan costs $9 a month" right below a heading.
func (r *reader) pricesOwnSection(f figure) bool {
	rest, ok := ownPriceLeads.cut(r.before(f))
	heading := r.lines[f.line].heading
	return ok && !rest.empty() && saysCosts(rest) && heading >= 0 && f.line-heading <= 2 && r.couldName(r.nameOf(heading))
}

// feesIn lists the fees of a line that start before an offset. After the first, only its alternatives count.
func (r *reader) feesIn(at, limit int) []figure {
	var fees []figure
	for _, f := range r.lines[at].figures {
		if f.From > limit {
			break
		}
		if r.isFee(f) && (len(fees) == 0 || f.terms.Each == fees[0].terms.Each && r.isAlternative(fees[len(fees)-1], f)) {
			fees = append(fees, f)
		}
	}
	return fees
}

var alternatives = vocabulary(`or, oder, per, billed, paid, annually, yearly, monthly, annual, if, when, month, mo, year, then, renews, at, max, usd, eur, user, seat, billing`)

func (r *reader) isAlternative(first, second figure) bool {
	between := r.doc.Text[min(first.terms.End, second.From):second.From]
	return alternatives.trim(wordsOf(between)).empty() || forAWhile.MatchString(between)
}

// inlineName reads the name before a price. In running text only a usual or known name will do.
func (r *reader) inlineName(at int, lead document.Span) (name, bool) {
	text := r.doc.Slice(lead)
	for cut := range len(text) {
		if cut > 0 && text[cut-1] == ' ' && feeLeads.fill(wordsOf(text[cut:])) {
			lead.End = lead.Start + cut
			break
		}
	}
	if r.lines[at].level == 0 && strings.HasPrefix(text, "The ") && planNouns.in(wordsOf(text)) {
		lead.Start = min(lead.End, lead.Start+len("The "))
	}
	n, l := r.nameIn(lead), &r.lines[at]
	if rest := wordsOf(r.doc.Text[max(n.span.End, lead.Start):lead.End]); !r.couldName(n) || rest.count() > 0 && !badges.fill(rest) && !r.isPlan(n) {
		return name{}, false
	}
	inner := r.doc.Nodes[r.doc.NodeAt(n.span)]
	setApart := l.level > 0 || inner.Len() < l.Len() && inner.Start >= l.Start && (l.item == 0 || inner.Kind == document.Strong)
	return n, r.isPlan(n) || isModel(n) || setApart && !readsAsProse(n) || r.saysPlan(n)
}
