package layout

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// proposal is one way to read a figure.
type proposal struct {
	place
	field         string
	value         field.Value
	qualifiers    field.Qualifiers
	quote, figure document.Span
	line          int
	// statedTerm is set where the page says how a price is billed, and renewal on the price after an introductory one.
	statedTerm, renewal bool

	score   float64
	leftOut Stage
	why     string
}

func (f *proposal) leaveOut(stage Stage, why string) { f.leftOut, f.why = stage, why }

func (f *proposal) remains() bool { return f.leftOut == "" }

func remaining(proposals []*proposal) []*proposal { return filter(proposals, (*proposal).remains) }

func filter(proposals []*proposal, test func(*proposal) bool) []*proposal {
	return slices.DeleteFunc(slices.Clone(proposals), func(f *proposal) bool { return !test(f) })
}

func (f *proposal) costsNothing() bool {
	return f.field == field.PriceMonthly && f.value.Text == "0" && !f.isPayAsYouGo()
}

func (f *proposal) costsSomething() bool { return f.field == field.PriceMonthly && f.value.Text != "0" }

func (f *proposal) planKey() string { return f.plan.key }

func (f *proposal) isPayAsYouGo() bool { return f.qualifiers.Usage == field.OnlyUsage }

// slot gives the key under which proposals compete. It ignores terms and currency, so a monthly and a yearly price are
// rivals, and so are a price in dollars and one in euros.
func (f *proposal) slot() field.Slot {
	slot := field.Slot{Plan: f.plan.key, Field: f.field, Qualifiers: f.qualifiers}.WithoutTerms()
	if f.qualifiers.Currency == "" {
		slot.Qualifiers.Period = f.qualifiers.Period // a daily limit binds beside a monthly one
	}
	slot.Qualifiers.Currency, slot.Qualifiers.Item = "", strings.ToLower(f.qualifiers.Item)
	return slot
}

func (f *proposal) candidate() evidence.Candidate {
	var labels []evidence.Label
	if f.plan.text != "" {
		labels = append(labels, evidence.Label{Role: evidence.PlanLabel, Span: f.plan.span})
	}
	if f.topic.Span.Len() > 0 {
		labels = append(labels, f.topic)
	}
	statement := evidence.Statement{Plan: f.plan.text, Field: f.field, Qualifiers: f.qualifiers, Value: f.value}
	if lexicon.TrialWords.In(f.plan.words()) {
		statement.PlanKind = field.Trial
	}
	return evidence.Candidate{Statement: statement, Quote: f.quote, Figure: f.figure, Labels: append(labels, f.labels...), Extractor: Version}
}

// proposer makes proposals from a page whose places are known. It changes nothing.
type proposer struct {
	*reader
	gate *evidence.Gate
	// allMonthly is the sentence, if any, that says that all of the page's prices are per month.
	allMonthly document.Span
	// unknownCores is pricesUnknownCores, worked out once.
	unknownCores func() bool
}

func (p *proposer) proposeValues() (all []*proposal) {
	for i := range p.lines {
		l := &p.lines[i]
		if len(l.figures) == 0 {
			all = append(all, p.spelledIn(i)...)
			continue
		}
		figures := l.figures
		for _, span := range p.doc.Sentences(l.Span) {
			count := len(figures) - len(l.figuresFrom(span.End))
			if count > 0 && span.Len() < longestParagraph {
				all = append(all, p.proposeIn(p.sentenceAt(span), figures[:count])...)
			}
			figures = figures[count:]
		}
	}
	if !slices.ContainsFunc(remaining(all), (*proposal).costsSomething) {
		all = append(all, p.markedUpOffers()...) // markup is often stale, so it counts only where the text shows no prices
	}
	return all
}

func (p *proposer) proposeIn(s sentence, figures []figure) (all []*proposal) {
	for _, f := range figures {
		if f.isStruck() {
			continue
		}
		isChangedFrom := lexicon.Changes.In(s.words) && p.before(f).EndsWith(" from ") // the $9 of "lowered from $9 to $7"
		isOld := isChangedFrom || lexicon.OldHeads.Starts(p.wordsIn(p.columnOf(f.line)))
		for _, at := range p.placesOf(f, s) {
			at.note("in_past", isOld)
			if price, priced := p.asPrice(f, at); price.IsMoney() || price.Free {
				all = append(all, p.pricesOf(price, priced, s)...)
			} else {
				all = append(all, p.limitsOf(f, at, s)...)
			}
		}
	}
	return all
}

// pricesOf tries the things that a price may be until the gate admits one.
func (p *proposer) pricesOf(f figure, at place, s sentence) (tried []*proposal) {
	for _, read := range []func(figure, place, sentence) []*proposal{p.resourceRateOf, p.feeOf, p.usageOf} {
		tried = append(tried, read(f, at, s)...)
		if len(remaining(tried)) > 0 {
			break
		}
	}
	return tried
}

// proposalAt starts a proposal of a figure.
func (p *proposer) proposalAt(f figure, at place, key string) *proposal {
	return &proposal{place: at, field: key, quote: p.quoteOf(f), figure: f.span(), line: f.line}
}

// checked gives a proposal the qualifiers that its words state, and leaves it out if the gate refuses it.
func (p *proposer) checked(f *proposal) *proposal {
	judged, err := p.gate.Judge(f.candidate())
	f.qualifiers = judged.Qualifiers
	f.qualifiers.Currency = string(quantity.Unit(f.value.Unit).Currency())
	if err != nil {
		f.leaveOut(ByGate, err.Error())
	}
	return f
}

// asNote turns a price that is no value of its own field into a quoted note.
func (p *proposer) asNote(f *proposal) *proposal {
	text := field.Wording(p.doc.Slice(f.quote))
	note := &proposal{place: f.place, field: field.Note, value: field.Value{Text: text}, quote: f.quote, figure: f.figure, line: f.line}
	note.features = []string{"stated"}
	note.qualifiers.Entry = cmp.Or(field.EntryKey(f.topic.Text+" "+text), "price")
	return p.checked(note)
}
