package layout

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed weights.tsv
var weightsFile string

// Feature is something that speaks for or against a proposal.
type Feature struct {
	Name string
	// Prior is its author's guess at the weight. Fitting starts there, and moves it only as far as labelled pages bear out.
	Prior, Weight float64
	// Says puts it in a reviewer's words.
	Says string
}

// WeightsHead is the first line of weights.tsv.
const WeightsHead = "feature\tprior\tweight\tsays\n"

// Features lists the built-in features.
var Features = sync.OnceValue(func() (features []Feature) {
	for line := range strings.Lines(strings.TrimPrefix(weightsFile, WeightsHead)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		prior, priorErr := strconv.ParseFloat(cells[1], 64)
		weight, weightErr := strconv.ParseFloat(cells[2], 64)
		if priorErr != nil || weightErr != nil {
			panic("weights.tsv: not a number in " + line)
		}
		features = append(features, Feature{cells[0], prior, weight, cells[3]})
	}
	return features
})

// Weights are log odds by feature.
type Weights map[string]float64

// BuiltinWeights gives the weights that ship with the program. The caller must not change them.
var BuiltinWeights = sync.OnceValue(func() Weights {
	weights := Weights{}
	for _, f := range Features() {
		weights[f.Name] = f.Weight
	}
	return weights
})

// Score adds up the weights of some features.
func (w Weights) Score(features []string) (score float64) {
	for _, name := range features {
		score += w[name]
	}
	return score
}

// Sureness turns a score into a probability.
func Sureness(score float64) float64 { return 1 / (1 + math.Exp(-score)) }

// The signs that reasons takes.
const (
	forAndAgainst = 0
	onlyAgainst   = -1
)

// reasons puts the features that weigh most into words.
func (w Weights) reasons(features []string, sign float64) (reasons []string) {
	const mostReasons = 3
	features = slices.DeleteFunc(slices.Clone(features), func(name string) bool { return w[name] == 0 || w[name]*sign < 0 })
	slices.SortStableFunc(features, func(a, b string) int { return cmp.Compare(math.Abs(w[b]), math.Abs(w[a])) })
	for _, name := range features[:min(len(features), mostReasons)] {
		at := slices.IndexFunc(Features(), func(f Feature) bool { return f.Name == name })
		reasons = append(reasons, fmt.Sprintf("%s (%+.1f)", Features()[at].Says, w[name]))
	}
	return reasons
}
