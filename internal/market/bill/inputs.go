// Package bill works out what a workload costs a month. It is pure and exact: it assembles a
// product's published values into a tariff, and gives a bill whose every line cites them.
// What a plan leaves unsaid makes it unknown, or its bill a lower bound, and never counts as zero.
package bill

import (
	"cmp"
	"slices"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// The lengths of a month, for what is priced by the hour or allowed by the day.
const (
	HoursAMonth = 730
	DaysAMonth  = 30
)

// Inputs is all that a category's bills depend on.
type Inputs struct {
	Rule rank.Rule `json:"rule"`
	Basis
	Workload Workload   `json:"workload"`
	Services []*Service `json:"services"`
}

// Basis is what bills take from a category.
type Basis struct {
	Meters []Measure `json:"meters"`
	Needs  []Measure `json:"needs"`
	// HasFees is false where services charge for usage alone. A plan with no fee then still has an exact bill.
	HasFees bool `json:"has_fees"`
}

// Measure is a field that a workload may speak of.
type Measure struct {
	Field string     `json:"field"`
	Kind  field.Kind `json:"kind"`
	// Held is set for an amount that is kept, as storage is. Only such an amount can be priced by the hour.
	Held bool `json:"held,omitempty"`
	// Names are vendors' words for the field. A credit whose item has one of them pays for this measure.
	Names []string `json:"names,omitempty"`
}

// BasisOf reads a category of the registry.
func BasisOf(fields *field.Registry, c field.Category) Basis {
	measures := func(keys []string) []Measure {
		list := make([]Measure, len(keys))
		for i, key := range keys {
			f, _ := fields.Field(key)
			list[i] = Measure{Field: key, Kind: f.Kind, Held: f.Held, Names: slices.Concat(f.Names, c.WeakNames[key])}
		}
		return list
	}
	return Basis{Meters: measures(c.Meters), Needs: measures(c.Needs), HasFees: slices.Contains(c.Fields, field.PriceMonthly)}
}

// Workload is what is to be priced. A meter that is left out is 0, and seats are 1.
type Workload struct {
	Usage map[string]field.Value `json:"usage"`
	// Needs hold a least amount, a fact's choice, or a place.
	Needs    map[string]field.Value `json:"needs"`
	Currency string                 `json:"currency"`
	// Term is field.TermYearly to take billed-yearly prices wherever a plan has one.
	Term string `json:"term,omitempty"`
}

// Service is a product with the values that bills use.
type Service struct {
	rank.Service
	// Values are those of the whole product.
	Values []Term `json:"values"`
	Plans  []Plan `json:"plans"`
}

// Plan is a tier or a size.
type Plan struct {
	Name   string         `json:"name"`
	Kind   field.PlanKind `json:"kind"`
	Legacy bool           `json:"legacy,omitempty"`
	Values []Term         `json:"values"`
}

// Term is one published value.
type Term struct {
	// ID is that of the value's receipt, and zero if nobody has reviewed it.
	ID int64 `json:"id,omitempty"`
	// Claim leads a page back to the evidence.
	Claim int64  `json:"-"`
	Field string `json:"field"`
	field.Value
	Qualifiers *field.Qualifiers `json:"qualifiers,omitempty"`
	// Machine names the CI runner whose price by time stands as this rate.
	Machine string `json:"machine,omitempty"`
	// Gone is set if the latest good read of the value's page no longer states it. Only then does the term have a
	// CheckedAt, the time when the page last did. Neither changes a bill.
	Gone      bool       `json:"gone,omitempty"`
	CheckedAt *time.Time `json:"checked_at,omitempty"`
}

var unqualified field.Qualifiers

// Terms gives the qualifiers, which callers must not change.
func (t *Term) Terms() *field.Qualifiers { return cmp.Or(t.Qualifiers, &unqualified) }

var priceFields = []string{
	field.PriceMonthly, field.PriceFrom, field.PriceHourly, field.PriceYearly, field.CreditMonthly, field.MinimumMonthly,
	field.UsageRate, field.PricePerVCPU, field.PricePerGBMemory,
}

// Uses reports whether values of a field can bear on a bill.
func (b Basis) Uses(fieldKey string) bool {
	_, measured := b.measure(fieldKey)
	return measured || slices.Contains(priceFields, fieldKey)
}

// measure finds a field's place among the meters followed by the needs.
func (b Basis) measure(fieldKey string) (index int, found bool) {
	for i := range b.measures() {
		if b.at(i).Field == fieldKey {
			return i, true
		}
	}
	return 0, false
}

func (b Basis) measures() int { return len(b.Meters) + len(b.Needs) }

func (b Basis) at(i int) *Measure {
	if i < len(b.Meters) {
		return &b.Meters[i]
	}
	return &b.Needs[i-len(b.Meters)]
}

func (b Basis) isMeter(fieldKey string) bool {
	i, found := b.measure(fieldKey)
	return found && i < len(b.Meters)
}

// Amount gives a quantity in the measure's base unit. Unlimited is the unknown Number, which compares above every other.
func (m *Measure) Amount(q quantity.Quantity) (_ rank.Number, ok bool) {
	if q.Unlimited {
		return rank.Number{}, true
	}
	base := quantity.Quantity{Unit: m.Kind.BaseUnit()}
	if m.Kind == field.Memory {
		q, base = q.AsMemory(), base.AsMemory()
	}
	exact, ok := q.In(base.Unit)
	if !ok {
		return rank.Number{}, false
	}
	return rank.Exact(exact), true
}

// amountOf is Amount for the two results of a call such as Value.Quantity.
func (m *Measure) amountOf(q quantity.Quantity, isQuantity bool) (_ rank.Number, ok bool) {
	if !isQuantity {
		return rank.Number{}, false
	}
	return m.Amount(q)
}

var zero, one = rank.Whole(0), rank.Whole(1)

func lesser(a, b rank.Number) rank.Number {
	if a.Compare(b) <= 0 {
		return a
	}
	return b
}

func greater(a, b rank.Number) rank.Number {
	if a.Compare(b) >= 0 {
		return a
	}
	return b
}
