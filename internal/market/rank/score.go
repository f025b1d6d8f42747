package rank

import (
	"errors"
	"fmt"
	"slices"
)

// Score is a service's result under the picks rule.
type Score struct {
	// Total is the exact sum of the parts' points, rounded half up.
	Total int         `json:"score"`
	Parts []PartScore `json:"parts"`
	// LimitsMatched counts, per key limit, the other services that this one matches or beats.
	LimitsMatched []int `json:"limits_matched"`
	// PriceMatched counts the other services that cost the same or more.
	PriceMatched int `json:"price_matched"`
}

// PartScore is one part of a score: Points out of the part's Weight, once the weights are scaled to a sum of 100.
// The points of a score's parts share one denominator.
type PartScore struct {
	Part   Part     `json:"part"`
	Weight Fraction `json:"weight"`
	Points Fraction `json:"points"`
}

// LimitScore is the share of one key limit in the limits part, given how many other services there are.
func (s *Score) LimitScore(keyLimit, others int) PartScore {
	share := PartScore{Part: Limits, Weight: Fraction{0, 1}}
	if s.Parts[0].Part == Limits {
		share.Weight = Fraction{s.Parts[0].Weight.Numerator, s.Parts[0].Weight.Denominator * int64(len(s.LimitsMatched))}
	}
	share.Points = Fraction{share.Weight.Numerator * int64(s.LimitsMatched[keyLimit]), share.Weight.Denominator * int64(others)}
	return share
}

// tally holds, by service, how many others it matches or beats.
type tally struct {
	limits [][]int
	price  []int
}

func (in Picks) compare(services []*Pick) (tally, error) {
	if len(in.KeyLimits) == 0 {
		return tally{}, errors.New("key_limits must name at least one field")
	}
	var t tally
	for i, k := range in.KeyLimits {
		if k.Field == "" {
			return tally{}, fmt.Errorf("key limit %d names no field", i+1)
		}
		if slices.ContainsFunc(in.KeyLimits[:i], func(earlier KeyLimit) bool { return earlier.Field == k.Field }) {
			return tally{}, fmt.Errorf("key limit %q is listed twice", k.Field)
		}
		holders, err := k.holders(services)
		if err != nil {
			return tally{}, err
		}
		t.limits = append(t.limits, matchedOrBeaten(holders, len(services), k.LowerIsBetter))
	}
	var priced []holder
	for i, s := range services {
		if s.PaidPriceUSD.Known() {
			priced = append(priced, holder{i, s.PaidPriceUSD})
		}
	}
	t.price = matchedOrBeaten(priced, len(services), true)
	return t, nil
}

// score works in whole numbers: every part's percentage is a multiple of 1/(others × key limits).
func (t tally) score(services []*Pick, weights Weights) []Place {
	parts := weights.Counted()
	var sum int64
	for _, part := range parts {
		sum += int64(weights[part])
	}
	keyLimits := int64(len(t.limits))
	scale := int64(len(services)-1) * keyLimits

	places := make([]Place, len(services))
	for i, s := range services {
		score := &Score{Parts: make([]PartScore, len(parts)), LimitsMatched: make([]int, keyLimits), PriceMatched: t.price[i]}
		var matched int64
		for k, counts := range t.limits {
			score.LimitsMatched[k] = counts[i]
			matched += int64(counts[i])
		}
		total := Fraction{Denominator: sum * scale}
		for j, part := range parts {
			var scaledPercent int64
			switch part {
			case Limits:
				scaledPercent = 100 * matched
			case PaidPrice:
				scaledPercent = 100 * int64(t.price[i]) * keyLimits
			default:
				scaledPercent = s.factPercent(part) * scale
			}
			weight := int64(weights[part])
			score.Parts[j] = PartScore{
				Part:   part,
				Weight: Fraction{100 * weight, sum},
				Points: Fraction{weight * scaledPercent, total.Denominator},
			}
			total.Numerator += weight * scaledPercent
		}
		score.Total = total.halfUp()
		places[i] = Place{ID: s.ID, Gone: s.goneBehind(weights), Score: score}
	}
	return places
}

// factPercent scores a part that depends on this service alone. What is not verified earns nothing.
func (p *Pick) factPercent(part Part) int64 {
	switch {
	case part == NoCard && p.FreeToStart() && is(p.CardRequired, false),
		part == NoTimeLimit && is(p.FreeTier, Ongoing),
		part == TokyoRegion && is(p.TokyoRegion, true),
		part == JapaneseDashboard && is(p.JapaneseDashboard, true):
		return 100
	case part == NoTimeLimit && is(p.FreeTier, Trial):
		return TrialPercent
	}
	return 0
}
