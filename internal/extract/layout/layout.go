// Package layout reads values from a page by its structure, with no language model. It only suggests: the evidence gate
// judges what it finds. Read has four steps, and each only reads what the earlier ones made.
//
// Lines. The document becomes a [page] of lines with their words, figures and headings (page.go, figure.go, heading.go).
//
// Places. A [reader] finds the tables (table*.go), feature grids (featuregrid*.go) and cards (card*.go), and notes which
// plan each line belongs to.
//
// Proposals. A [proposer] pairs each figure with every plan that it may belong to (whose.go) and every field that it may
// fill (limit*.go, price*.go, rate.go, usage.go), and has the gate check each pair. Whatever speaks for or against a proposal
// is a named feature, and no feature is a veto.
//
// Choice. A proposal's score is the sum of its features' weights (weights.tsv). The proposals that score above zero show
// what the page is like, which adds further features (context.go, scope.go). Then each figure keeps one reading and each
// slot one value, or none if rivals score alike (assign.go, monthly.go). Facts about the whole product are chosen in the
// same way (fact.go).
//
// A box is any node of the document that holds lines. A tier is a plan with a usual name, such as Pro. The words are in
// package lexicon. Each rule is pinned by a small page in testdata.
package layout

import (
	"fmt"
	"slices"
	"sync"

	"tierproof/internal/extract/evidence"
)

// Version is stamped on every candidate. Raise it when the same document may give other candidates.
const Version = "layout/5"

// MostFigures bounds the work on one page. The price list of a large host has a few thousand.
const MostFigures = 100_000

// ErrTooManyFigures is returned for a page with more than MostFigures.
var ErrTooManyFigures = fmt.Errorf("the page has more than %d figures, so its layout was not read", MostFigures)

// Stage is the step at which a proposal was left out.
type Stage string

// The stages. ByReader is for a figure that could not be made a value of at all.
const (
	ByReader     Stage = "reader"
	ByGate       Stage = "gate"
	ByScore      Stage = "score"
	ByAssignment Stage = "assignment"
)

// Proposal is one way to read a figure.
type Proposal struct {
	evidence.Candidate
	Features []string
	// LeftOut and Why are empty for a proposal that was kept.
	LeftOut Stage
	Why     string
}

// Read gives every way in which a gate's page may state a value for a product, and marks those to keep.
// With no weights it uses the built-in ones.
func Read(gate *evidence.Gate, product string, weights Weights) ([]Proposal, error) {
	if gate.Document().IsData() {
		return nil, nil
	}
	lines, err := newPage(gate.Document())
	if err != nil {
		return nil, err
	}
	if weights == nil {
		weights = BuiltinWeights()
	}
	p := &proposer{reader: readPlaces(lines, gate.Scope(), product), gate: gate, allMonthly: lines.findAllMonthly()}
	p.unknownCores = sync.OnceValue(p.pricesUnknownCores)
	c := chooser{p, weights}

	values := p.proposeValues()
	c.chooseValues(values)
	kinds := p.planKinds(remaining(values))
	p.qualifySizes(remaining(values), kinds)

	facts := p.proposeFacts(remaining(values), kinds)
	c.chooseFacts(facts)

	var all []Proposal
	for _, f := range slices.Concat(values, facts) {
		candidate := f.candidate()
		candidate.PlanKind = kinds[f.plan.key]
		candidate.Sureness = Sureness(f.score)
		candidate.Reasons = weights.reasons(f.features, forAndAgainst)
		all = append(all, Proposal{Candidate: candidate, Features: f.features, LeftOut: f.leftOut, Why: f.why})
	}
	return all, nil
}
