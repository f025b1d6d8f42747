package adminview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/review"
)

// Proposal is a proposal as laid out for a decision.
type Proposal struct {
	review.Proposal
	review.Examination
	Product catalog.Product
	Fields  *field.Registry
	Now     time.Time
	// Filter is the queue's, which the links and forms carry along.
	Filter QueueFilter
	// Position counts from one in the filtered queue of Total, and is zero outside it.
	Position, Total int
	PreviousID      int64
	NextID          int64
	// SuccessorID is the product's waiting proposal, if this one is closed.
	SuccessorID int64
	// Then is where to go once nothing is left to decide.
	Then string
}

// Since returns the snapshot in which a source last stated a value that this proposal changes.
func (p Proposal) Since(sourceID int64) string {
	for _, q := range p.Questions {
		if q.Current.Evidence.SourceID == sourceID && q.Current.Evidence.Snapshot != q.Claim.Evidence.Snapshot {
			return q.Current.Evidence.Snapshot
		}
	}
	return ""
}

func (p Proposal) action(verb string) string {
	return fmt.Sprintf("/admin/proposals/%d/%s%s", p.ID, verb, p.Filter.query())
}

func (p Proposal) isOpen(q review.Question) bool {
	return p.Status == review.Waiting && q.Decision == ""
}

func (p Proposal) open(questions []review.Question) []review.Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q review.Question) bool { return !p.isOpen(q) })
}

// undisputed are those that may be approved together: a choice between sources is made one by one.
func (p Proposal) undisputed(questions []review.Question) []review.Question {
	return slices.DeleteFunc(p.open(questions), func(q review.Question) bool { return len(q.Rivals) > 0 })
}

func itemIDs(questions []review.Question) string {
	return idList(questions, func(q review.Question) int64 { return q.ID })
}

// planGroup is the rows of one plan, or of the whole product.
type planGroup[Row any] struct {
	listing.Plan
	rows []Row
}

// byPlan groups rows in the order in which their plans first appear, and sets the whole product's apart.
func byPlan[Row any](rows []Row, planOf func(Row) listing.Plan) (plans []planGroup[Row], whole []Row) {
	position := map[string]int{}
	for _, row := range rows {
		plan := planOf(row)
		if plan.Key == "" {
			whole = append(whole, row)
			continue
		}
		if _, seen := position[plan.Key]; !seen {
			position[plan.Key], plans = len(plans), append(plans, planGroup[Row]{Plan: plan})
		}
		group := &plans[position[plan.Key]]
		group.rows = append(group.rows, row)
	}
	return plans, whole
}

func isNote(q review.Question) bool { return q.Claim.Field == field.Note }

// groups puts plans with changes first and those with nothing but notes last.
// Within a plan the order is by field, which sets rivals next to each other.
func (p Proposal) groups() (plans []planGroup[review.Question], whole []review.Question) {
	plans, whole = byPlan(p.Questions, func(q review.Question) listing.Plan { return q.Plan })
	order := fieldOrder(p.Fields, p.Product.Category)
	byField := func(a, b review.Question) int { return order[a.Claim.Field] - order[b.Claim.Field] }
	for _, plan := range plans {
		slices.SortStableFunc(plan.rows, byField)
	}
	slices.SortStableFunc(whole, byField)
	rank := func(plan planGroup[review.Question]) int {
		if slices.ContainsFunc(plan.rows, review.Question.Replaces) {
			return 0
		} else if !isNote(plan.rows[0]) {
			return 1
		}
		return 2
	}
	slices.SortStableFunc(plans, func(a, b planGroup[review.Question]) int { return rank(a) - rank(b) })
	return plans, whole
}

// First returns the evidence of the first row, whose page is shown to begin with.
func (p Proposal) First() ledger.Evidence {
	plans, whole := p.groups()
	for _, plan := range append(plans, planGroup[review.Question]{rows: whole}) {
		if i := slices.IndexFunc(plan.rows, func(q review.Question) bool { return q.Claim.Evidence.Kind == ledger.Quoted }); i >= 0 {
			return plan.rows[i].Claim.Evidence
		}
	}
	return ledger.Evidence{}
}

// missed returns the fields that the rankings want of a newly read plan, and that are neither proposed nor published.
func (p Proposal) missed(plan planGroup[review.Question]) []field.Field {
	if p.Status != review.Waiting || plan.Kind == field.Size || isNote(plan.rows[0]) || slices.ContainsFunc(plan.rows, review.Question.Replaces) {
		return nil
	}
	category, _ := p.Fields.Category(p.Product.Category)
	return slices.DeleteFunc(slices.Clone(p.Fields.FieldsOf(category.Key)), func(f field.Field) bool {
		return !isExpected(category, plan.Plan, f) ||
			slices.ContainsFunc(plan.rows, func(q review.Question) bool { return q.Claim.Field == f.Key }) ||
			slices.ContainsFunc(p.Standing, func(v listing.Value) bool { return v.Plan.Key == plan.Key && v.Field == f.Key })
	})
}

// fieldOrder ranks a category's fields below zero, so that any other comes after them.
func fieldOrder(fields *field.Registry, category string) map[string]int {
	order, own := map[string]int{}, fields.FieldsOf(category)
	for i, f := range own {
		order[f.Key] = i - len(own)
	}
	return order
}

func (p Proposal) movement(q review.Question) movement {
	switch was, is := q.Current.Qualifiers, q.Claim.Qualifiers; {
	case q.Current.ID == 0:
		return movement{}
	case was.Term != is.Term || was.Seat != is.Seat || was.Period != is.Period:
		return movement{words: "new terms", tone: "warn"}
	}
	return movementOf(fieldOf(p.Fields, q.Claim.Field), q.Current.Value, q.Claim.Value)
}

func (p Proposal) extractors() []string {
	var names []string
	for _, q := range p.Questions {
		for name := range strings.SplitSeq(q.Claim.Extractor, "+") {
			if name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
