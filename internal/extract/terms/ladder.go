package terms

import (
	"slices"
	"strings"

	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// step reads the amount that a fee of a ladder buys, and the meter that counts it.
func (r *Reader) step(s Setting) (amount, meter string, err error) {
	if len(s.Step) == 0 {
		return "", "", refuse("it is on no ladder")
	}
	figures := amountsIn(s.Step[0], s.Style)
	isOpenEnded := len(figures) == 1 && figures[0].Open // "1,000+"
	if len(figures) == 0 || len(figures) > 2 || isOpenEnded {
		return "", "", refuseAs("its step, %q, is no one amount", s.Step[0])
	}
	top := figures[len(figures)-1] // of "501 – 1,000"
	if named := r.meterNamed(strings.Join(s.Step, " "), top.Unit); named != nil {
		return top.String(), named.Key, nil
	}
	return "", "", refuseAs("it is for %q, which is no meter of the category", strings.Join(s.Step, " "))
}

// NamesMeter reports whether some words name one of the category's meters.
func (r *Reader) NamesMeter(text string) bool { return r.meterNamed(text, "") != nil }

func (r *Reader) meterNamed(text string, unit quantity.Unit) *naming {
	w := wordsOf(text)
	for _, meter := range r.meters {
		if meter.measures(unit) && meter.names.In(w) && !meter.unless.In(w) {
			return meter
		}
	}
	return nil
}

// amountsIn lists the figures of a text that are amounts of usage.
func amountsIn(text string, style quantity.Style) []quantity.Figure {
	return slices.DeleteFunc(quantity.Scan(text, style), func(f quantity.Figure) bool {
		hasForeignUnit := f.Unit != "" && f.Unit.Dimension() == quantity.Unknown
		return f.IsMoney() || f.Spelled || f.Doubtful || hasForeignUnit
	})
}

// bounds are the ends of a band. A width is set instead for "next 40 TB".
type bounds struct{ from, to, width *quantity.Quantity }

func boundsIn(text string, style quantity.Style) (b bounds) {
	figures := amountsIn(text, style)
	if len(figures) == 0 {
		return b
	}
	first, last := figures[0], figures[len(figures)-1]
	lead := lexicon.Articles.TrimEnd(wordsOf(text[:first.From]))
	switch {
	case len(figures) == 2 && first.Open && last.Open:
		if first.Unit == "" {
			first.Unit = last.Unit
		}
		b.from, b.to = &first.Quantity, &last.Quantity
	case len(figures) > 1:
	case lexicon.NextBand.Ends(lead):
		b.width = &first.Quantity
	case lexicon.FirstBand.Ends(lead) || strings.ContainsAny(text[:first.From], "<≤"):
		b.to = &first.Quantity
	case lexicon.LastBand.Ends(lead) || first.Open || lexicon.OrMore.MatchString(text[first.End:]):
		b.from = &first.Quantity
	}
	return b
}

// IsBand reports whether a row's head gives a range of usage: "10,001 – 50,000", "First 50 TB", "Over 100,000".
func IsBand(head string, style quantity.Style) bool { return boundsIn(head, style) != bounds{} }

// band gives the usage between which a rate holds. The bounds of "next 40 TB" are the sums of the rows down to it.
func band(s Setting, c clause) (from, to string) {
	heads := s.Bands
	if len(heads) == 0 {
		heads = []string{ownBand(s, c)}
	}
	var b bounds
	for _, head := range heads {
		next := boundsIn(head, s.Style)
		if next.width != nil {
			next.from, next.to = b.to, sum(b.to, next.width)
		}
		b = next
	}
	if b.from != nil && !b.from.Amount.IsZero() {
		from = b.from.String()
	}
	if b.to != nil {
		to = b.to.String()
	}
	return from, to
}

// ownBand finds a band in the quote: after the rate, or as its caption.
func ownBand(s Setting, c clause) string {
	if at := lexicon.BandLead.FindStringIndex(c.tail()); at != nil {
		return c.tail()[at[0]:]
	}
	if label, ok := caption(c.lead()); ok && IsBand(label, s.Style) {
		return label
	}
	return ""
}

func sum(a, b *quantity.Quantity) *quantity.Quantity {
	if a == nil || a.Unit != b.Unit {
		return nil
	}
	return &quantity.Quantity{Amount: a.Amount.Add(b.Amount), Unit: a.Unit}
}

// IsNextBand reports whether a row's head gives only the width of its band: "Next 40 TB".
func IsNextBand(head string, style quantity.Style) bool { return boundsIn(head, style).width != nil }

// IsAmount reports whether a cell opens with an amount of usage, and not with a length of contract: "500", "Up to 1,000 users".
func IsAmount(cell string, style quantity.Style) bool {
	figures := quantity.Scan(cell, style)
	if len(figures) == 0 || figures[0].IsMoney() || figures[0].Spelled || lexicon.Contracts.In(wordsOf(cell[figures[0].End:])) {
		return false
	}
	return lexicon.FirstBand.Trim(wordsOf(cell[:figures[0].From])).Empty()
}
