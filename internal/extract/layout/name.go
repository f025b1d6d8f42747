package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/document"
	"tierproof/internal/field"
)

// name is a plan's name as printed, less its decoration. The zero name stands for the whole product.
type name struct {
	text, key string
	span      document.Span
}

var (
	tierWords = vocabulary(`free, hobby, hobbyist, starter, start, basic, basics, lite, light, personal, individual, individuals, solo, indie,
		developer, dev, essential, essentials, standard, plus, pro, professional, premium, team, teams, business, growth, grow, scale,
		startup, launch, advanced, enterprise, ultimate, ultra, max, elite, agency, studio, community, open source, trial, core, expert,
		creator, builder, explorer, maker, organization, company, corporate, production, performance, pay as you go, payg, flex,
		bronze, silver, gold, platinum, diamond, family, student, unlimited, custom, entry, power, freelancer, freelance, premier, paid, forever,
		kostenlos, gratis, basis, einsteiger, profi, unternehmen, 無料, フリー, ライト, スターター, ベーシック, スタンダード, プロ, プラス,
		プレミアム, ビジネス, エンタープライズ, チーム, パーソナル`)
	// sureTierWords are seldom the heading of anything but a plan.
	sureTierWords = vocabulary("free, hobby, starter, basic, lite, essential, essentials, standard, plus, pro, professional, premium, business, growth, enterprise, trial")
	planNouns     = vocabulary("plan, plans, tier, edition, package, subscription, membership, account, accounts, tarif, paket, プラン, 版")
	badges        = vocabulary(`most popular, popular, recommended, best value, best deal, best seller, bestseller, best choice, top pick, new, beta, hot,
		featured, coming soon, current plan, limited time, limited offer, early bird, early access, sale, best, our pick, beliebt, am beliebtesten,
		most chosen, most loved, most picked, favorite, favourite, best offer, most value, great value, special offer, empfohlen, 最も人気, 人気, おすすめ, 一番人気`)
	// notNames start lines that stand near a price and name no plan.
	notNames = vocabulary(`for, best for, perfect for, ideal for, great for, good for, designed for, built for, everything, all, up to, includes,
		include, included, including, get, try, buy, sign, subscribe, choose, select, contact, talk, book, request, upgrade, learn, see, view,
		show, compare, order, join, continue, download, start free, start for, start now, start your, start building, start a, start with,
		starting, starts, from, per, billed, paid, save, only, just, then, or, and, with, no, what, why, how, when, who, is, are, can, do, does,
		we, you, your, our, total cost, total price, total per, subtotal, estimated, was, now, renews, regular, normally, about, ready, need, looking, want, step, note, example, usage based,
		für, ab, jetzt, alles, pro monat, pro jahr, pro nutzer, zzgl, inkl`)
	priceWords = vocabulary(`price, prices, pricing, cost, costs, fee, fees, rate, rates, subscription, preis, preise, kosten, 料金, 価格, 月額, 費用`)
	// plainWords make up headings and labels that belong to no plan or product in particular.
	plainWords = vocabulary(`plan, plans, tier, tiers, package, packages, feature, features, key, overview, details, detail, description, notes, note,
		limit, limits, usage, resource, resources, default, maximum, minimum, max value, value of, name, type, unit, units, quota, quotas, included,
		and, the, compare, comparison, summary, faq, faqs, billing, options, option, category, item, metric, service, services, product, products,
		usd, eur, gbp, support, yes, no, n per a, none, amount, allowance, specs, specifications, funktionen, 機能, プラン, 項目`)
	termWords = vocabulary(`monthly, yearly, annual, annually, quarterly, weekly, lifetime, month, year, mo, yr, hourly, monatlich, jährlich, 月払い, 年払い`)

	nameEnds = []string{" - ", " – ", " — ", " | ", " · ", ":", "："}
)

// nameIn reads the name that a span starts with.
func (p *page) nameIn(span document.Span) name {
	text := strings.ReplaceAll(p.doc.Slice(span), "\n", " ")
	if span.Len() > longestLabel {
		return name{}
	}
	for _, end := range nameEnds {
		text, _, _ = strings.Cut(text, end)
	}
	text = withoutBadge(text)
	if short, ok := cutFreeAside(text); ok {
		text = short
	}
	isDecoration := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	start := len(text) - len(strings.TrimLeftFunc(text, isDecoration))
	text = strings.TrimRightFunc(text[start:], func(r rune) bool {
		return isDecoration(r) && r != '+' && (r != ')' || !strings.Contains(text, "("))
	})
	span = document.Span{Start: span.Start + start, End: span.Start + start + len(text)}
	if short, ok := cutPlanNoun(text); ok && !plainWords.fill(wordsOf(short)) {
		text = short
	}
	return name{text: text, key: field.PlanKey(text), span: span}
}

func withoutBadge(text string) string {
	const longestBadge = 24
	for at := max(1, len(text)-longestBadge); at < len(text); at++ {
		if text[at-1] == ' ' {
			if tail := wordsOf(text[at:]); badges.fill(tail) || isDiscount(text[at:], tail) {
				return text[:at-1]
			}
		} else if runsInto(text, at) && badges.fill(wordsOf(text[at:])) {
			return text[:at]
		}
	}
	return text
}

// cutFreeAside parts a name from the price in "Hobby (free)".
func cutFreeAside(text string) (short string, ok bool) {
	at := len(text) - len(" (free)")
	if at > 0 && strings.EqualFold(text[at:], " (free)") {
		return text[:at], true
	}
	return text, false
}

// runsInto reports whether a new word starts with no space before it, as page converters leave "ProMost popular".
func runsInto(text string, at int) bool {
	return text[at-1] >= 'a' && text[at-1] <= 'z' && (text[at] >= 'A' && text[at] <= 'Z' || text[at] >= utf8.RuneSelf)
}

var savings = vocabulary("save, spare")

// isDiscount recognises "Save $20" and "(-20%)".
func isDiscount(text string, w words) bool {
	return savings.starts(w) || strings.HasPrefix(strings.TrimLeft(text, "(-0123456789 "), "%")
}

func cutPlanNoun(text string) (short string, ok bool) {
	at := len(text) - len(" plan")
	if at > 0 && (strings.EqualFold(text[at:], " plan") || strings.EqualFold(text[at:], " tier")) {
		return text[:at], true
	}
	return text, false
}

// saysPlan reports whether the page prints "plan" or "tier" after a name.
func (p *page) saysPlan(n name) bool {
	_, ok := cutPlanNoun(p.doc.Slice(n.span))
	return ok
}

// nameOf reads a line as a name. Of a line in several pieces, it leaves out those that are hidden,
// badges, or a description that follows the name.
func (p *page) nameOf(at int) name {
	l := &p.lines[at]
	if l.name == nil {
		l.name = new(p.readName(at))
	}
	return *l.name
}

func (p *page) readName(at int) name {
	l := &p.lines[at]
	if l.Len() > 4*longestLabel {
		return name{}
	}
	if whole := p.wrappedName(at); whole.Len() > 0 {
		return p.nameIn(whole)
	}
	var span document.Span
	for _, piece := range p.pieces(at) {
		w := wordsOf(p.doc.Slice(piece))
		aside := p.doc.MarksAt(piece) != l.marks || badges.fill(w) || w.empty() && p.doc.Slice(piece) != "+"
		switch {
		case span.Len() == 0 && !aside:
			span = piece
		case span.Len() == 0:
		case aside || w.count() > 2 || notNames.starts(w):
			return p.nameIn(span)
		default:
			span.End = piece.End
		}
	}
	return p.nameIn(span)
}

// wrappedName gives the paragraph of a line if it is one name broken over two lines.
func (p *page) wrappedName(at int) document.Span {
	node := p.doc.Nodes[p.lines[at].node]
	if node.Len() == p.lines[at].Len() || node.Len() > longestLabel/3 || node.After != p.lines[at].node+1 {
		return document.Span{}
	}
	first, second, _ := strings.Cut(p.doc.Slice(node.Span), "\n")
	if strings.ContainsAny(first+second, "\n0123456789") || tierWords.fill(wordsOf(first)) || notNames.starts(wordsOf(second)) ||
		freePrices.starts(wordsOf(second)) || badges.fill(wordsOf(first)) || readsAsProse(name{text: first + " " + second}) {
		return document.Span{}
	}
	return node.Span
}

// isTier reports whether a name has nothing but the usual words for tiers, and perhaps the product's.
// A name that the page's sentences call a plan is as good.
func (r *reader) isTier(n name) bool {
	if r.called[n.key] {
		return true
	}
	text, _, _ := strings.Cut(n.text, " (")
	w := wordsOf(text)
	count := r.countTierWords(w)
	return (count == 1 || count == 2) && w != " forever "
}

// countTierWords gives 0 if there is any other word.
func (r *reader) countTierWords(w words) (count int) {
	for !w.empty() {
		rest, ok := tierWords.cut(w)
		if ok {
			count++
		} else if rest, ok = planNouns.cut(w); !ok {
			var word words
			if word, rest = w.first(); !strings.Contains(string(r.product), string(word)) && (count != 1 || word != " per " && word != " and " || !tierWords.starts(rest)) {
				return 0
			}
		}
		w = rest
	}
	return count
}

// isPlan reports whether a name is a usual one for a tier, or one that this page has given a plan.
func (r *reader) isPlan(n name) bool {
	_, known := r.plans[n.key]
	return known || r.isTier(n)
}

func (r *reader) meet(n name) {
	if _, known := r.plans[n.key]; !known && n.key != "" {
		r.plans[n.key] = n
	}
}

// couldName reports whether a text has the shape of a name.
func (r *reader) couldName(n name) bool {
	const mostWords, mostLetters = 6, 56
	w := wordsOf(n.text)
	switch {
	case n.key == "" || utf8.RuneCountInString(n.text) > mostLetters || strings.Count(n.text, " ") >= mostWords:
		return false
	case r.countTierWords(w) > 0:
		return r.isTier(n) || w.count() == 3 && sureTierWords.fill(w) && strings.HasSuffix(string(w), " plus ")
	}
	return strings.ContainsFunc(n.text, unicode.IsLetter) && !strings.ContainsAny(n.text, "$€£¥%?!,{}！？、。") && !notNames.starts(w) &&
		!badges.fill(w) && !priceWords.in(w) && !plainWords.fill(w)
}

// isModel reports whether a name looks like a machine's: "CX22", "standard-4", "2XL".
func isModel(n name) bool {
	return !strings.Contains(n.text, " ") && strings.ContainsAny(n.text, "0123456789") && strings.ContainsFunc(n.text, unicode.IsLetter)
}

// readsAsProse reports whether a name has lower-case words after its first, as a description does.
func readsAsProse(n name) bool {
	lower := 0
	for _, word := range strings.Fields(n.text) {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && word != "vCPU" {
			lower++
		}
	}
	return lower > 0 && strings.Count(n.text, " ") >= 2 || lower > 1
}
