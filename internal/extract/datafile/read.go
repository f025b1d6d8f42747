package datafile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
)

// Version is stamped on every candidate. Raise it when the same file and mapping may give other candidates.
const Version = "mapping/3"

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
		return nil, fmt.Errorf("the mapping selects %d plans, and the most is %d; narrow %s with a filter",
			len(objects), MaxPlans, r.plans.written)
	}
	var plans []plan
	for _, object := range objects {
		if p, named := r.name(object); named {
			plans = append(plans, p)
		}
	}
	if unnamed := len(objects) - len(plans); unnamed > 0 {
		r.Warnings = append(r.Warnings,
			fmt.Sprintf("%d of %d plans were left out, as the mapping's name does not give them exactly one", unnamed, len(objects)))
	}
	return plans, nil
}

func (r *reader) name(object *node) (plan, bool) {
	p := plan{node: object}
	if len(r.Mapping.name) == 0 && object.keyed {
		p.name = object.Key
		p.labels = []evidence.Label{{Role: evidence.PlanLabel, Span: object.key(r.doc)}}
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
	var selected []ownedNode
	for _, owner := range owners {
		if v.field.WholeProduct {
			owner = plan{node: owner.node}
		}
		for _, found := range owner.find(v.path) {
			selected = append(selected, ownedNode{owner, found})
		}
	}
	if len(selected) == 0 {
		if len(owners) > 0 {
			r.warn(v, v.path, "matches nothing in the file")
		}
		return
	}
	// One band may lack a bound. If all do, the path is wrong, and the bands would pass for flat rates.
	for _, bound := range []*path{v.usage.bandFrom, v.usage.bandTo} {
		if bound != nil && !slices.ContainsFunc(selected, func(s ownedNode) bool { return len(s.found.nearest(bound)) > 0 }) {
			r.warn(v, bound, "matches nothing in the file")
			return
		}
	}
	candidates := r.candidates(v, selected)
	if len(candidates) == 0 {
		r.warn(v, v.path, "gives no value: "+r.Skipped[len(r.Skipped)-1].Reason)
	}
	r.Candidates = append(r.Candidates, candidates...)
}

// candidates skips what cannot be read. A rate's bands go together, since a free first band alone would read as a free service.
func (r *reader) candidates(v value, selected []ownedNode) []evidence.Candidate {
	type rate struct{ plan, region, item string }
	rateOf := func(c evidence.Candidate) rate { return rate{c.Plan, c.Qualifiers.Region, c.Qualifiers.Item} }
	skip := func(c evidence.Candidate, reason string) {
		r.Skipped = append(r.Skipped, evidence.Skip{Plan: c.Plan, Field: c.Field, Quote: c.Quote, Reason: reason})
	}
	var read, kept []evidence.Candidate
	broken := map[rate]error{}
	for _, s := range selected {
		c, err := r.candidate(v, s.owner, s.found)
		if err != nil {
			skip(c, err.Error())
			broken[rateOf(c)] = err
			continue
		}
		read = append(read, c)
	}
	for _, c := range read {
		if err := broken[rateOf(c)]; err != nil && v.usage.hasBands() {
			skip(c, "another of its bands was left out: "+err.Error())
			continue
		}
		kept = append(kept, c)
	}
	return kept
}

// ownedNode is what a value's path selected, with the plan that it was looked for in.
type ownedNode struct {
	owner plan
	found *node
}

func (r *reader) warn(v value, p *path, fault string) {
	r.Warnings = append(r.Warnings, fmt.Sprintf("the mapping's path for %s, %s, %s", v.field.Key, p.written, fault))
}

func (r *reader) candidate(v value, owner plan, found *node) (c evidence.Candidate, err error) {
	c = evidence.Candidate{
		Statement: evidence.Statement{Plan: owner.name, Field: v.field.Key, Qualifiers: v.qualifiers, Value: field.Value{Text: found.Scalar}},
		Quote:     found.member().Span,
		Figure:    found.Value,
		Extractor: Version,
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
	if c.Qualifiers.Region, err = quoteWord(&c, found, v.region, evidence.SectionLabel, "region"); err != nil {
		return c, err
	}
	item, err := quoteWord(&c, found, v.itemPath, evidence.RowLabel, "item")
	c.Qualifiers.Item = cmp.Or(c.Qualifiers.Item, item)
	if err != nil || !v.field.Kind.Numeric() {
		return c, err
	}
	if err := r.readNumber(&c, v, found); err != nil {
		return c, err
	}
	return c, r.readUsage(&c, v, found)
}

// quoteWord gives the text that a path selects beside a value, and makes its member a label. No path gives no text.
func quoteWord(c *evidence.Candidate, found *node, p *path, role evidence.LabelRole, what string) (string, error) {
	if p == nil {
		return "", nil
	}
	member, ok := found.beside(p)
	if !ok {
		return "", fmt.Errorf("%s does not give it exactly one %s", p.written, what)
	}
	c.Labels = append(c.Labels, evidence.Label{Role: role, Span: member.Span})
	return member.Scalar, nil
}
