package datafile

import (
	"errors"
	"fmt"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/quantity"
)

var errNoNumber = errors.New("it is not a number")

// amountIn reads a JSON number, or a string with one figure, such as "0.0052" or "512 MB". It also gives the figure's place.
func (r *reader) amountIn(n *node) (quantity.Quantity, document.Span, error) {
	const longestFigure, widestExponent = 64, 30
	text, span := r.doc.Slice(n.Value), n.Value
	if len(text) > longestFigure {
		return quantity.Quantity{}, span, errNoNumber
	}
	amount, err := decimal.NewFromString(text)
	q := quantity.Quantity{Amount: amount}
	if err != nil {
		figures := quantity.Scan(text, quantity.DecimalPoint)
		if len(figures) != 1 || figures[0].From > 0 || figures[0].To < len(text) {
			return q, span, errNoNumber
		}
		if figures[0].Doubtful {
			return q, span, evidence.ErrAmbiguous
		}
		q = figures[0].Quantity
		span = document.Span{Start: span.Start + figures[0].Start, End: span.Start + figures[0].End}
	}
	switch {
	case q.Amount.IsNegative():
		return q, span, errors.New("a negative number is a code, not an amount")
	case q.Amount.Exponent() > widestExponent || q.Amount.Exponent() < -widestExponent:
		return q, span, errors.New("the number is out of range")
	}
	return q, span, nil
}

// readNumber gives a candidate its value, in the unit that its own text, the mapping or another member states.
func (r *reader) readNumber(c *evidence.Candidate, v value, found *node) error {
	unit := v.unit
	stated, err := quoteWord(c, found, v.unitPath, evidence.UnitLabel, "unit")
	if err != nil {
		return err
	}
	if v.unitPath != nil {
		unit = unitNamed(stated)
		if unit == "" {
			return fmt.Errorf("%.40q is no unit", stated)
		}
	}
	q, figure, err := r.amountIn(found)
	switch {
	case err != nil:
		return err
	case v.qualifiers.Usage == field.OnlyUsage && !q.Amount.IsZero():
		return errors.New("the mapping says usage: only, and the fee is not 0")
	case q.Unit == "":
		q.Unit = unit
	case q.Unit.Currency() != "" && q.Unit != unit:
		return fmt.Errorf("it reads as %s, and the mapping says %s", q.Unit, unit)
	}
	q.Unit = v.withPeriod(q.Unit)
	c.Value, c.Figure = field.ValueOf(q), figure
	return nil
}
