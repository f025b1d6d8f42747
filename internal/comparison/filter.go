package comparison

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/quantity"
)

// The values of PlansParameter.
const (
	FreePlans = "free"
	PaidPlans = "paid"
)

// IsFree reports whether a plan costs nothing to start, for good or as a trial.
func IsFree(plan listing.Plan) bool { return plan.Kind == field.Free || plan.Kind == field.Trial }

// Fold makes what people type comparable, whatever its case or character width.
func Fold(text string) string { return strings.ToLower(norm.NFKC.String(text)) }

// filter returns the test that a parameter puts to each row, or nil if it makes no sense.
func (t Table) filter(name, text string) func(Row) bool {
	folded := Fold(text)
	switch {
	case name == SearchParameter:
		return func(r Row) bool { return strings.Contains(Fold(r.Product.Name+" "+r.Plan.Name), folded) }
	case name == PlansParameter && (text == FreePlans || text == PaidPlans):
		return func(r Row) bool { return r.Plan.Kind != "" && IsFree(r.Plan) == (text == FreePlans) }
	}
	_, key, _ := strings.Cut(name, ".")
	column := t.column(key)
	if column < 0 || !slices.Contains(FilterParameters(t.Columns[column]), name) {
		return nil
	}
	var matches func(*listing.Value) bool
	switch f := t.Columns[column]; {
	case f.Kind.Numeric():
		matches = within(f, text, name == AtLeastPrefix+key)
	case f.Kind == field.Words:
		matches = func(v *listing.Value) bool { return strings.Contains(Fold(v.Value.Text), folded) }
	case f.Allows(folded):
		matches = func(v *listing.Value) bool { return v.Value.Text == folded }
	}
	if matches == nil {
		return nil
	}
	// What is not stated passes no filter.
	return func(r Row) bool { return slices.ContainsFunc(r.Cells[column].Values, matches) }
}

func within(f field.Field, text string, atLeast bool) func(*listing.Value) bool {
	bound, ok := parseBound(f, text)
	if !ok {
		return nil
	}
	return func(v *listing.Value) bool {
		m, ok := MeasureOf(f, v.Value, v.Qualifiers)
		if !ok || (m.Scale != bound.Scale && m.Amount != nil) {
			return false
		}
		order := m.compare(bound)
		return order == 0 || (order > 0) == atLeast
	}
}

// parseBound reads a figure as it would be read on a vendor's page. A bare
// price is in US dollars; a bare size or duration could mean anything and is refused.
func parseBound(f field.Field, text string) (Measure, bool) {
	text = norm.NFKC.String(text)
	figures := quantity.Scan(text, quantity.DecimalPoint)
	if len(figures) != 1 || figures[0].Doubtful {
		return Measure{}, false
	}
	q := figures[0].Quantity
	if q.Unit == "" && strings.TrimSpace(text[figures[0].To:]) != "" && f.Kind != field.Count {
		return Measure{}, false
	}
	switch f.Kind {
	case field.Count:
		q.Unit = cmp.Or(q.Unit, quantity.Count)
	case field.Money:
		q.Unit = cmp.Or(q.Unit, quantity.USD)
		if periods := quantity.PeriodsIn(text); len(periods) > 0 && periods[0] != f.Per {
			return Measure{}, false
		}
	case field.Rate:
		if periods := quantity.PeriodsIn(text); len(periods) == 1 {
			q.Unit = quantity.Rate(cmp.Or(q.Unit, quantity.USD), periods[0])
		}
	default:
		q.Unit = cmp.Or(q.Unit, f.Unit)
	}
	if !q.Unlimited && q.Unit.Dimension() != f.Kind.Dimension() {
		return Measure{}, false
	}
	return MeasureOf(f, field.ValueOf(q), field.Qualifiers{})
}
