package locate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/extract/terms"
)

// option is a figure that the reviewer may have meant, scanned in the text of a span.
type option struct {
	quantity.Figure
	in document.Span
}

func (o option) span() document.Span {
	return document.Span{Start: o.in.Start + o.From, End: o.in.Start + o.To}
}

func (p picker) number() (evidence.Claim, error) {
	var claims []evidence.Claim
	var refusal error
	for _, o := range p.options() {
		claim, err := p.claimOf(o)
		if err != nil {
			refusal = cmp.Or(refusal, err)
		} else if !slices.ContainsFunc(claims, func(c evidence.Claim) bool { return c.Statement() == claim.Statement() }) {
			claims = append(claims, claim)
		}
	}
	switch {
	case len(claims) == 1:
		return claims[0], nil
	case len(claims) > 1:
		var values []string
		for _, claim := range claims {
			values = append(values, claim.Statement().Value.String())
		}
		return evidence.Claim{}, fmt.Errorf("%w (%s): select only the one that you mean", ErrSeveralFigures, strings.Join(values, ", "))
	case refusal != nil:
		return evidence.Claim{}, refusal
	}
	return evidence.Claim{}, fmt.Errorf("%w: select the %s itself", ErrNoFigure, figureNouns[p.field.Kind])
}

var figureNouns = map[field.Kind]string{
	field.Money: "price", field.Rate: "price", field.Metered: "price",
	field.Bytes: "size", field.Memory: "size", field.Count: "number", field.Duration: "length of time",
}

// options lists the figures that the selection touches or, if it touches none, those of its clause.
// The lines on either side are scanned too, since a price may have its sign and its cents in boxes of their own.
func (p picker) options() []option {
	whole := p.Doc.Whole(p.Span)
	if start, end, ok := terms.FindSpelled(p.field, p.Doc.Slice(whole)); ok {
		spelled := option{quantity.Figure{Start: start, End: end, From: start, To: end, Spelled: true}, whole}
		spelled.Quantity, _ = terms.Spelled(p.field, p.Doc.Slice(whole), start, end)
		if spelled.span().Overlaps(p.Span) && (spelled.span().Contains(p.Span) || len(outline.UnstruckFigures(p.Doc, whole)) == 0) {
			return []option{spelled}
		}
	}
	var touched, others []option
	for _, in := range []document.Span{p.withNeighbours(whole), whole} {
		for _, figure := range quantity.Scan(p.Doc.Slice(in), p.Doc.Style()) {
			o := option{figure, in}
			isKnown := func(other option) bool { return other.span().Overlaps(o.span()) }
			switch {
			case !p.fits(figure) && in != whole, slices.ContainsFunc(touched, isKnown), slices.ContainsFunc(others, isKnown):
			case o.span().Overlaps(p.Span):
				touched = append(touched, o)
			case o.span().Overlaps(whole) && !strings.ContainsAny(p.Doc.Slice(gapBetween(o.span(), p.Span)), ",;•·|、"):
				others = append(others, o)
			}
		}
	}
	if len(touched) == 0 {
		touched = others
	}
	touched = slices.DeleteFunc(touched, func(o option) bool { return !p.fits(o.Figure) })
	// In "Free: $0 for 3 users" or "5 sites, 100 GB", the figure with the field's unit is the one meant.
	if p.field.Kind != field.Count && slices.ContainsFunc(touched, func(o option) bool { return o.Unit != "" }) {
		touched = slices.DeleteFunc(touched, func(o option) bool { return o.Unit == "" && !o.Unlimited })
	}
	if word := wholeWords(p.Doc, p.Span); len(touched) == 0 && p.field.Kind == field.Duration {
		if one, ok := quantity.One(p.Doc.Slice(word)); ok {
			return []option{{quantity.Figure{Quantity: one, End: word.Len(), To: word.Len()}, word}}
		}
	}
	return touched
}

func gapBetween(a, b document.Span) document.Span {
	return document.Span{Start: min(a.End, b.End), End: max(a.Start, b.Start)}
}

func (p picker) withNeighbours(s document.Span) document.Span {
	first, end := p.LinesIn(s)
	box, _ := p.Doc.CellAt(s) // or else the root
	return p.Lines[max(0, first-1)].Union(p.Lines[min(len(p.Lines)-1, end)].Span).Within(p.Doc.Nodes[box].Span)
}

func (p picker) fits(figure quantity.Figure) bool {
	if p.isPrice() {
		isBareNumber := figure.Unit == "" && !figure.Spelled
		return figure.IsMoney() || figure.Free || isBareNumber
	}
	return !figure.Free && (figure.Unit == "" || figure.Unit.Dimension() == p.field.Kind.Dimension())
}

// claimOf reads one figure as the field's value.
func (p picker) claimOf(o option) (evidence.Claim, error) {
	beside := quantity.TermsOf(p.Doc.Slice(o.in), o.Figure)
	c := p.candidate(p.Doc.Whole(document.Span{Start: o.span().Start, End: o.in.Start + beside.End}))
	c.Figure = outline.SpanOf(o.in, o.Figure)
	line, _ := p.LinesIn(c.Figure)
	var err error
	if c.Labels, err = p.labelsOf(line, c.Quote, c.Figure); err != nil {
		return evidence.Claim{}, err
	}
	amount := o.Quantity
	c.Labels, amount.Unit = p.withUnit(c, o, line)
	if amount.Unit == "" && !amount.Unlimited {
		return evidence.Claim{}, advise(evidence.ErrUnit)
	}
	needsPeriod := p.field.IsFee() || p.field.Kind == field.Rate
	if needsPeriod && beside.Per == "" && !amount.Amount.IsZero() {
		c.Labels, beside.Per = p.withPeriod(c, line)
	}
	if p.field.Kind == field.Rate {
		if beside.Per == "" {
			return evidence.Claim{}, advise(evidence.ErrPeriod)
		}
		amount.Unit = quantity.Rate(amount.Unit, beside.Per)
	}
	c.Value = field.ValueOf(amount)
	return p.admit(c, line)
}
