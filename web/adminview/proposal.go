package adminview

import (
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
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
	// Whole asks for every row of a long proposal.
	Whole bool
}

func (p Proposal) action(step string) string { return p.Filter.stepPath(p.ID, step) }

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

func isNote(q review.Question) bool { return q.Claim.Field == field.Note }

// groups puts the least sure values first, then plans with changes, and those with nothing but notes last.
func (p Proposal) groups() (plans []planGroup[review.Question], whole []review.Question) {
	planAndField := func(q review.Question) (listing.Plan, string) { return q.Plan, q.Claim.Field }
	plans, whole = byPlan(p.Questions, fieldOrder(p.Fields, p.Product.Category), planAndField)
	rank := func(plan planGroup[review.Question]) int {
		switch {
		case slices.ContainsFunc(plan.rows, review.Question.Replaces):
			return 0
		case !isNote(plan.rows[0]):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(plans, func(a, b planGroup[review.Question]) int { return rank(a) - rank(b) })
	putLeastSureFirst(plans, whole)
	return plans, whole
}

// mostRows is about how many values a page shows unless it is asked for all. Each weighs some 2 KB.
const mostRows = 200

// shownGroups cuts a long proposal down to the first groups that have something left to decide.
func (p Proposal) shownGroups() (plans []planGroup[review.Question], whole []review.Question, rows int) {
	all, whole := p.groups()
	if p.Whole || len(p.Questions) <= mostRows {
		return all, whole, len(p.Questions)
	}
	// Ladders stay whole, so the cut falls between plans.
	rows = len(whole)
	anyOpen := slices.ContainsFunc(p.Questions, p.isOpen)
	for _, plan := range all {
		hasRoom := rows < mostRows || len(plans) == 0
		if hasRoom && (!anyOpen || slices.ContainsFunc(plan.rows, p.isOpen)) {
			plans = append(plans, plan)
			rows += len(plan.rows)
		}
	}
	return plans, whole, rows
}

// markedStanding are the published values that are coloured in the stored page.
func (p Proposal) markedStanding() []listing.Value {
	const mostMarks = 1000
	if p.Whole {
		return p.Standing
	}
	return p.Standing[:min(len(p.Standing), mostMarks)]
}

// First returns the evidence of the first row, whose page is shown to begin with.
func (p Proposal) First() ledger.Evidence {
	plans, whole, _ := p.shownGroups()
	if leadsPlans(whole, plans) {
		return whole[0].Claim.Evidence
	}
	for _, plan := range append(plans, planGroup[review.Question]{rows: whole}) {
		if i := slices.IndexFunc(plan.rows, func(q review.Question) bool { return q.Claim.Evidence.Kind == ledger.Quoted }); i >= 0 {
			return plan.rows[i].Claim.Evidence
		}
	}
	return ledger.Evidence{}
}

// missed returns the fields that the rankings want of a newly read plan, and that are neither proposed nor published.
func (p Proposal) missed(plan planGroup[review.Question], published map[cell]bool) []field.Field {
	isFirstReading := !slices.ContainsFunc(plan.rows, review.Question.Replaces)
	if p.Status != review.Waiting || plan.Kind == field.Size || isNote(plan.rows[0]) || !isFirstReading {
		return nil
	}
	category, _ := p.Fields.Category(p.Product.Category)
	return slices.DeleteFunc(slices.Clone(p.Fields.FieldsOf(category.Key)), func(f field.Field) bool {
		isProposed := slices.ContainsFunc(plan.rows, func(q review.Question) bool { return answers(q.Claim.Field, f.Key) })
		return !isExpected(category, plan.Plan, f) || published[cell{plan.Key, f.Key}] || isProposed
	})
}

func (p Proposal) movement(q review.Question) movement {
	if q.Current.Value.Text == "" || q.Kind == listing.Renamed {
		return movement{}
	}
	return movementBetween(p.Fields, q.Current.Statement(), q.Claim.Statement)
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
