package eval

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/layout"
)

// example is a proposal that the labels judge.
type example struct {
	features []string
	isRight  bool
	// share keeps a page with one long table from counting for more than a few values.
	share float64
}

// costOfWrong is how many gaps a wrong value is as bad as.
const costOfWrong = 3

// examplesOf gives the proposals of a page that its labels call right or wrong. It omits those that no choice of weights
// could have kept.
func examplesOf(ctx context.Context, extractor extract.Extractor, page Page) (examples []example) {
	const mostPerPage = 8.0
	proposals := slices.DeleteFunc(extractor.Extract(ctx, page.Document, page.Subject).Proposals, func(p layout.Proposal) bool {
		return p.LeftOut == layout.ByReader || p.LeftOut == layout.ByGate
	})
	var statements []evidence.Statement
	for _, p := range proposals {
		statements = append(statements, p.Statement)
	}
	for _, p := range proposals {
		// A wrong reading that lost to a rival, such as the yearly price beside a monthly one, deserved its score. It
		// teaches the weights nothing.
		if v := page.Labels.judge(p.Statement, statements); v == right || v == wrong && p.LeftOut != layout.ByAssignment {
			examples = append(examples, example{features: p.Features, isRight: v == right})
		}
	}
	for i := range examples {
		examples[i].share = min(1, mostPerPage/float64(len(examples)))
		if !examples[i].isRight {
			examples[i].share *= costOfWrong
		}
	}
	return examples
}

// Priors gives each feature the weight that its author guessed.
func Priors() layout.Weights {
	weights := layout.Weights{}
	for _, f := range layout.Features() {
		weights[f.Name] = f.Prior
	}
	return weights
}

// stiffness is the pull of a weight's prior. Two wrong values that a weight lets through move it about half a point.
const stiffness = 10.0

// fit is logistic regression with a normal prior on each weight, by Newton steps on one weight at a time.
func fit(examples []example) layout.Weights {
	const rounds = 100
	priors, weights := Priors(), Priors()
	having := map[string][]example{}
	for _, e := range examples {
		for _, name := range e.features {
			having[name] = append(having[name], e)
		}
	}
	for range rounds {
		for _, name := range slices.Sorted(maps.Keys(having)) {
			slope, curve := stiffness*(weights[name]-priors[name]), stiffness
			for _, e := range having[name] {
				sureness := layout.Sureness(weights.Score(e.features))
				slope += e.share * sureness
				curve += e.share * sureness * (1 - sureness)
				if e.isRight {
					slope -= e.share
				}
			}
			weights[name] -= max(-1, min(1, slope/curve))
		}
	}
	return weights
}

// Fitting is the weights that fit some pages, and how they do.
type Fitting struct {
	Weights layout.Weights
	// Unfitted are the outcomes under the priors, and Fitted those under Weights.
	// HeldOut are those under weights that were fitted without the page's vendor.
	Unfitted, Fitted, HeldOut []Outcome
}

// File gives the text of the extractor's weights.tsv with the fitted weights.
func (f Fitting) File() string {
	text := layout.WeightsHead
	for _, feature := range layout.Features() {
		text += fmt.Sprintf("%s\t%g\t%.2f\t%s\n", feature.Name, feature.Prior, f.Weights[feature.Name], feature.Says)
	}
	return text
}

// Folds is the number of parts that the vendors are dealt into for cross-validation.
const Folds = 5

// Fit fits the layout extractor's weights to labelled pages, and cross-validates them over vendors.
// The same pages always give the same weights, whatever the built-in ones are.
func Fit(ctx context.Context, extractor extract.Extractor, pages []Page) Fitting {
	extractor.Weights = Priors()
	fitting := Fitting{Unfitted: ScoreAll(ctx, extractor, pages)}

	var vendors []string
	for _, page := range pages {
		vendors = append(vendors, page.Vendor())
	}
	vendors = slices.Compact(slices.Sorted(slices.Values(vendors)))
	var folds [Folds][]Page
	var examples [Folds][]example
	for _, page := range pages {
		fold := slices.Index(vendors, page.Vendor()) % Folds
		folds[fold] = append(folds[fold], page)
		examples[fold] = append(examples[fold], examplesOf(ctx, extractor, page)...)
	}
	for fold, heldOut := range folds {
		otherFolds := slices.Concat(examples[:fold], examples[fold+1:])
		extractor.Weights = fit(slices.Concat(otherFolds...))
		fitting.HeldOut = append(fitting.HeldOut, ScoreAll(ctx, extractor, heldOut)...)
	}
	fitting.Weights = fit(slices.Concat(examples[:]...))
	extractor.Weights = fitting.Weights
	fitting.Fitted = ScoreAll(ctx, extractor, pages)
	return fitting
}
