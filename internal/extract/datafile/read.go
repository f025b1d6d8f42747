package datafile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

// Version is stamped on every candidate. Raise it when the same file and mapping may give other candidates.
const Version = "mapping/2"

// MaxPlans is the most plans that a mapping may select, since a person has to review them.
const MaxPlans = 5000

// Reading is what Read found.
type Reading struct {
	Candidates []evidence.Candidate
	Skipped    []evidence.Skip
	// Warnings name the parts of the mapping that no longer fit the file.
	Warnings []string
}

// plan is a plan's object with its name, or the top of a reply for what belongs to the whole product.
type plan struct {
	*node
	name   string
	labels []evidence.Label
}

// Read suggests the values that the mapping selects. Each quote is the exact bytes of a member.
func (m *Mapping) Read(doc *document.Document) (Reading, error) {
	if !doc.IsData() {
		return Reading{}, errors.New("the source has a mapping, but it is not a JSON file")
	}
	replies, err := repliesIn(doc)
	if err != nil {
		return Reading{}, err
	}
	r := reader{Mapping: m, doc: doc}
	plans, err := r.plansIn(replies)
	if err != nil {
		return Reading{}, err
	}
	for _, v := range m.values {
		r.readAll(v, plans, replies)
	}
	return r.Reading, nil
}

type reader struct {
	*Mapping
	Reading
	doc *document.Document
}

func (r *reader) plansIn(replies []*node) ([]plan, error) {
	if r.plans == nil {
		return nil, nil
	}
	var objects []*node
	for _, reply := range replies {
		objects = append(objects, reply.find(r.plans)...)
	}
	switch {
	case len(objects) == 0:
		return nil, fmt.Errorf("the mapping's plans, %s, match nothing in the file", r.plans.written)
	case len(objects) > MaxPlans:
		return nil, fmt.Errorf("the mapping selects %d plans, and the most is %d; narrow %s with a filter", len(objects), MaxPlans, r.plans.written)
	}
	var plans []plan
	for _, object := range objects {
		if p, named := r.name(object); named {
			plans = append(plans, p)
		}
	}
	if unnamed := len(objects) - len(plans); unnamed > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%d of %d plans were left out, as the mapping's name does not give them exactly one", unnamed, len(objects)))
	}
	return plans, nil
}

func (r *reader) name(object *node) (plan, bool) {
	p := plan{node: object}
	if len(r.Mapping.name) == 0 && object.keyed {
		p.name, p.labels = object.Key, []evidence.Label{{Role: evidence.PlanLabel, Span: object.key(r.doc)}}
	}
	for _, part := range r.Mapping.name {
		found := object.find(part)
		if len(found) != 1 || found[0].Scalar == "" {
			return plan{}, false
		}
		p.name = strings.TrimSpace(p.name + " " + found[0].Scalar)
		p.labels = append(p.labels, evidence.Label{Role: evidence.PlanLabel, Span: found[0].Span})
	}
	return p, p.name != ""
}

func (r *reader) readAll(v value, plans []plan, replies []*node) {
	owners := plans
	if r.plans == nil || v.path.fromTop {
		owners = nil
		for _, reply := range replies {
			owners = append(owners, plan{node: reply})
		}
	}
	selected, before := 0, len(r.Candidates)
	for _, owner := range owners {
		if v.field.WholeProduct {
			owner = plan{node: owner.node}
		}
		for _, found := range owner.find(v.path) {
			selected++
			if c, err := r.candidate(v, owner, found); err != nil {
				r.Skipped = append(r.Skipped, evidence.Skip{Plan: owner.name, Field: v.field.Key, Quote: found.member().Span, Reason: err.Error()})
			} else {
				r.Candidates = append(r.Candidates, c)
			}
		}
	}
	switch {
	case selected == 0 && len(owners) > 0:
		r.Warnings = append(r.Warnings, fmt.Sprintf("the mapping's path for %s, %s, matches nothing in the file", v.field.Key, v.path.written))
	case selected > 0 && len(r.Candidates) == before:
		r.Warnings = append(r.Warnings, fmt.Sprintf("the mapping's path for %s, %s, gives no value: %s", v.field.Key, v.path.written, r.Skipped[len(r.Skipped)-1].Reason))
	}
}

func (r *reader) candidate(v value, owner plan, found *node) (c evidence.Candidate, err error) {
	c = evidence.Candidate{
		Statement: evidence.Statement{Plan: owner.name, Field: v.field.Key, Qualifiers: v.qualifiers, Value: field.Value{Text: found.Scalar}},
		Quote:     found.member().Span, Figure: found.Value, Extractor: Version,
	}
	if found.Scalar == "" {
		return c, errors.New("it is not a number or a word")
	}
	if owner.name != "" {
		c.PlanKind = r.kind
	}
	c.Labels = append(c.Labels, owner.labels...)
	// A key such as "net" says little, so the keys on the way to it are labels.
	for around := found.member().parent; around != nil && around != owner.node && owner.Span.Contains(around.Span); around = around.parent {
		if around.keyed {
			c.Labels = append(c.Labels, evidence.Label{Role: evidence.RowLabel, Span: around.key(r.doc)})
		}
	}
	if v.region != nil {
		region, ok := found.beside(v.region)
		if !ok {
			return c, fmt.Errorf("%s does not give it exactly one region", v.region.written)
		}
		c.Qualifiers.Region = region.Scalar
		c.Labels = append(c.Labels, evidence.Label{Role: evidence.SectionLabel, Span: region.Span})
	}
	if v.field.Kind.Numeric() {
		err = r.readNumber(&c, v, found)
	}
	return c, err
}

// readNumber reads a JSON number, or a string with one figure, such as "0.0052" or "512 MB".
func (r *reader) readNumber(c *evidence.Candidate, v value, found *node) error {
	const longestFigure, widestExponent = 64, 30
	unit := v.unit
	if v.unitPath != nil {
		stated, ok := found.beside(v.unitPath)
		if !ok {
			return fmt.Errorf("%s does not give it exactly one unit", v.unitPath.written)
		}
		if unit = unitNamed(stated.Scalar); unit == "" {
			return fmt.Errorf("%.40q is no unit", stated.Scalar)
		}
		c.Labels = append(c.Labels, evidence.Label{Role: evidence.UnitLabel, Span: stated.Span})
	}
	text := r.doc.Slice(found.Value)
	if len(text) > longestFigure {
		return errors.New("it is not a number")
	}
	amount, err := decimal.NewFromString(text)
	q := quantity.Quantity{Amount: amount}
	if err != nil {
		figures := quantity.Scan(text, quantity.DecimalPoint)
		if len(figures) != 1 || figures[0].From > 0 || figures[0].To < len(text) {
			return errors.New("it is not a number")
		}
		q, c.Figure = figures[0].Quantity, document.Span{Start: found.Value.Start + figures[0].Start, End: found.Value.Start + figures[0].End}
	}
	switch {
	case q.Amount.IsNegative():
		return errors.New("a negative number is a code, not an amount")
	case q.Amount.Exponent() > widestExponent || q.Amount.Exponent() < -widestExponent:
		return errors.New("the number is out of range")
	case q.Unit == "":
		q.Unit = unit
	case q.Unit.Currency() != "" && q.Unit != unit:
		return fmt.Errorf("it reads as %s, and the mapping says %s", q.Unit, unit)
	}
	q.Unit = v.withPeriod(q.Unit)
	c.Value = field.ValueOf(q)
	return nil
}
