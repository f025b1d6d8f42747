package layout

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/terms"
)

// placesOf lists the owners that a figure may have: the plan of its cell or card, the plans that its sentence or the words
// above it name, or else the whole product.
func (p *proposer) placesOf(f figure, s sentence) (places []place) {
	l, loose := &p.lines[f.line], p.looseAt(f, s)
	if models := p.modelsOverTier(f.line, s); len(models) > 0 {
		return p.placesUnder(models, "under_plan", loose)
	}
	if l.owner != nil {
		own := *l.owner
		if own.card != nil && own.topic.Span.Len() == 0 {
			own.topic = loose.topic
		}
		own.note("in_example", s.isExample)
		places = p.sharersOf(own, f)
		if own.card == nil || p.isPlainLineOf(own.card, l) {
			return places
		}
	}
	// From here on places has only the figure's card, if any, and the plans that words name compete with it.
	if plans := p.plansFor(f, s); len(plans) > 0 {
		return append(places, p.placesUnder(plans, "in_sentence", loose)...)
	}
	isInPlansCard := len(places) > 0 && !places[0].isInDoubt()
	if isInPlansCard && !terms.SaysAllPlans(p.doc.Slice(s.Span)) {
		return places
	}
	places = append(places, p.placesUnder(p.plansAbove(f.line, s), "under_plan", loose)...)
	return append(places, loose)
}

// modelsOverTier gives the models named above a line that belongs to a tier. In a category with no fees the models are the
// plans, so the columns "Free" and "Paid" under the heading "Fern 2 Mini" are both about that model.
func (p *proposer) modelsOverTier(at int, s sentence) []name {
	owner := p.lines[at].owner
	if owner == nil || p.wants(field.PriceMonthly) || !p.isTier(owner.plan) {
		return nil
	}
	if models := p.plansAbove(at, s); len(models) > 0 && !p.isTier(models[0]) {
		return models
	}
	return nil
}

// isPlainLineOf reports whether a line of a card can be about no other plan, as "5 GB storage" in the card of "Pro". It must
// be short, have no word such as "plan", and stand in no table inside the card.
func (p *page) isPlainLineOf(c *card, l *line) bool {
	saysLittle := l.Len() < longestTitle && !lexicon.PlanNouns.In(l.words)
	return c.doubt == "" && saysLittle && l.cell == p.lines[c.line].cell
}

func (p *proposer) placesUnder(plans []name, feature string, at place) (places []place) {
	at.note(feature, true)
	for _, plan := range plans {
		at.plan = plan
		places = append(places, at)
	}
	return places
}

// looseAt gives the place of a figure that belongs to no plan. The place has the figure's labels, and the features by which
// its sentence casts doubt on it.
func (p *proposer) looseAt(f figure, s sentence) place {
	l, at := &p.lines[f.line], place{group: p.groupOf(f.line)}
	above := f.line - 1
	opensWithPrice := f.IsMoney() && f.From == l.Start
	isUnderWords := p.adjoins(above) && len(p.lines[above].figures) == 0
	switch {
	case l.cell != 0:
		at.topic = p.topicAt(evidence.RowLabel, p.subjectOfRow(l.cell))
	case opensWithPrice && isUnderWords && p.mentionsLimit(p.lines[above].text): // "Storage" above "$0.10 per GB"
		at.topic = p.topicAt(evidence.RowLabel, p.lines[above].Span)
	default:
		at.note("in_prose", l.item == 0 && s.Len() > longestTitle || s.Len() > longestLabel)
	}
	at.note("in_example", s.isExample)
	at.note("in_condition", s.isCondition)
	at.note("in_past", lexicon.PastWords.In(s.words))
	at.note("in_comparison", s.compares || p.under(f.line, lexicon.Comparisons) || p.isInRivalsColumn(f.line))
	return at
}

// isInRivalsColumn reports whether a line stands in a table that has the product's name over another column.
func (p *proposer) isInRivalsColumn(at int) bool {
	return !p.isProductOrVendor(p.wordsIn(p.columnOf(at))) && slices.ContainsFunc(p.headsOver(at), func(head int) bool {
		n := p.doc.Nodes[head]
		return n.Column > 0 && n.Len() < longestName && p.isProductOrVendor(p.wordsIn(n.Span))
	})
}

// subjectOfRow gives the label of a cell's row: the nearest cell before it that names a field, or else the row's first.
func (p *proposer) subjectOfRow(own int) (label document.Span) {
	for node := range p.doc.Children(p.doc.Nodes[own].Parent) {
		if node == own || p.doc.Nodes[node].Column >= widestTable {
			break
		}
		c := cell{lines: p.linesOf(node)}
		isFirstLabel := label.Len() == 0 && !p.anyPrice(c.lines)
		if isFirstLabel || !p.opensWithFigure(c) && p.mentionsLimit(p.labelText(c)) {
			label = p.labelOf(c)
		}
	}
	return label
}

// sharersOf gives the places of a figure in a column that two plans share, such as "Free / Starter". The figure belongs to
// the plan last named before it in its cell, and to both if neither is named.
func (p *proposer) sharersOf(at place, f figure) (places []place) {
	if !at.isCell() || !strings.ContainsAny(at.plan.text, "/&,") && !at.plan.words().Has(" and ") {
		return []place{at}
	}
	for _, word := range p.wordSpans(at.plan.span) {
		own := at
		own.plan = p.nameIn(word)
		if p.isPlan(own.plan) {
			places = append(places, own)
		} else if !lexicon.Joiners.Fill(p.wordsIn(word)) && !lexicon.PlanNouns.Fill(p.wordsIn(word)) {
			return []place{at}
		}
	}
	lead := document.Span{Start: max(p.lines[at.box.from].Start, f.Start-longestRemark), End: f.Start}
	for _, word := range slices.Backward(p.wordSpans(lead)) {
		if i := slices.IndexFunc(places, func(own place) bool { return own.plan.text == p.doc.Slice(word) }); i >= 0 {
			return places[i : i+1]
		}
	}
	return places
}

// plansFor gives the plans of a sentence that a figure belongs to: those after it in "5 GB on Pro and Team", and otherwise
// the last ones before it, as in "Pro and Team get 5 GB".
func (p *proposer) plansFor(f figure, s sentence) []name {
	isJoined := func(a, b name) bool {
		return lexicon.Joiners.Trim(wordsOf(p.doc.Text[a.span.End:b.span.Start])).Empty()
	}
	next := slices.IndexFunc(s.plans, func(n name) bool { return n.span.Start >= f.To })
	if next >= 0 && p.leadsTo(f, s.plans[next], next == 0) {
		end := next + 1
		for end < len(s.plans) && isJoined(s.plans[end-1], s.plans[end]) {
			end++
		}
		return s.plans[next:end]
	}
	before := s.plans
	if next >= 0 {
		before = before[:next]
	}
	first := max(0, len(before)-1)
	for first > 0 && isJoined(before[first-1], before[first]) {
		first--
	}
	return before[first:]
}

// leadsTo reports whether a figure belongs to a plan that is named after it. No other figure may come between, except that
// figures of another kind may before the sentence's first plan: "5 GB and 3 sites on Pro".
func (p *proposer) leadsTo(f figure, plan name, isFirst bool) bool {
	end := min(plan.span.Start, max(f.To, f.terms.End))
	for _, other := range p.lines[f.line].figuresFrom(end) {
		if other.Start >= plan.span.Start {
			break
		}
		if !other.Free && (!isFirst || other.Unit.Dimension() == f.Unit.Dimension()) {
			return false
		}
	}
	return lexicon.FollowsFigure.Ends(wordsOf(p.doc.Text[f.To:plan.span.Start])) || f.IsMoney() && plan.span.Start-end <= 1
}

// plansAbove gives the plans that a line is about when it names none itself. It tries the sentence before, then the line
// that introduces its list or table, then the headings over it.
func (p *proposer) plansAbove(at int, s sentence) []name {
	l := &p.lines[at]
	if terms.SaysAllPlans(p.doc.Slice(s.Span)) {
		return nil
	}
	if s.Start > l.Start+1 {
		if plans := p.sentenceEnding(s.Start - 1).plans; len(plans) == 1 {
			return plans
		}
	}
	lead := p.leadIn(at)
	isBold := lead != nil && lead.strong
	if isBold && !p.wants(field.PriceMonthly) && p.couldNameModel(p.nameIn(lead.Span)) {
		return []name{p.nameIn(lead.Span)}
	}
	if lead != nil && strings.HasSuffix(lead.text, ":") {
		if plans := p.sentenceEnding(lead.End).plans; len(plans) > 0 {
			return plans
		}
	}
	for heading := range p.headings(at) {
		if lexicon.SharedHeadings.In(heading.words) || heading.Len() > longestLabel {
			break
		}
		if over := p.sentenceAt(heading.Span); len(over.plans) > 0 && !over.compares {
			return over.plans
		}
		if model := p.nameIn(heading.Span); !p.wants(field.PriceMonthly) && heading.level > 1 && p.couldNameModel(model) {
			return []name{model}
		}
	}
	return nil
}

// sentenceEnding gives the sentence that ends at an offset.
func (r *reader) sentenceEnding(end int) sentence {
	return r.sentenceAt(r.doc.Whole(document.Span{Start: end - 1, End: end}))
}

// couldNameModel reports whether a name could be an AI model's: it has a version, a hyphen, a size or its maker's name.
// Categories with no fees have no cards, so their plans are found this way.
func (r *reader) couldNameModel(n name) bool {
	isHyphenated := !strings.Contains(n.text, " ") && strings.Contains(n.text, "-")
	isBranded := r.startsWithVendor(n.words()) && !saysOnlyVendor(n.words()) && !lexicon.NameHeads.Ends(n.words())
	if !r.couldName(n) || r.mentionsLimit(n.text) {
		return false
	}
	endsInSize := n.words().Count() > 1 && lexicon.ModelSizes.Ends(n.words()) && !r.isTier(n) // "Fern Mini"
	return hasDigit(n.text) || isHyphenated || isBranded || endsInSize
}

// leadIn gives the line right before the list or the table that a line stands in.
func (p *page) leadIn(at int) *line {
	holder := p.doc.Nodes[p.lines[at].item].Parent
	if cell := p.lines[at].cell; cell != 0 {
		holder = outline.TableAround(p.doc, cell)
	}
	if holder <= 0 || p.linesOf(holder).from == 0 {
		return nil
	}
	return &p.lines[p.linesOf(holder).from-1]
}
