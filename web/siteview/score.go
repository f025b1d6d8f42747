package siteview

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
)

// scoreTerm is one input of a score, with the points that it earned.
type scoreTerm struct {
	rank.PartScore
	label string
	value *listing.Value
	// reason says why the value earns these points, such as how it stands against the other services'.
	reason string
}

// scoreTerms has one term for each key limit, and one for every other part that counts.
func (p Page) scoreTerms(ranking *rankings.Ranking, e *rankings.Entry) []scoreTerm {
	others := len(ranking.Ranked) - 1
	compared := func(id string, v *listing.Value, matched int) string {
		if !rankings.Stated(v) {
			return ""
		}
		return p.T(id, "Matched", p.Int(matched), "Others", p.Int(others))
	}
	var terms []scoreTerm
	for _, part := range e.Place.Parts {
		term := scoreTerm{PartScore: part}
		switch part.Part {
		case rank.Limits:
			for i, key := range ranking.Question.Category.KeyLimits {
				limit := e.Pick.Limits[i]
				terms = append(terms, scoreTerm{
					PartScore: e.Place.LimitScore(i, others),
					label:     p.Label(key),
					value:     limit,
					reason:    compared("score.matched", limit, e.Place.LimitsMatched[i]),
				})
			}
			continue
		case rank.NoCard:
			term.label, term.value = p.Label(field.CardRequired), e.Pick.CardRequired
			term.reason = p.whyNoCardEarnsNothing(e.Pick)
		case rank.NoTimeLimit:
			term.label, term.value = p.Label(field.FreeTier), e.Pick.TierValue
		case rank.PaidPrice:
			term.label, term.value = p.T("part.paid_price"), e.Pick.PaidPrice
			term.reason = compared("score.price_matched", term.value, e.Place.PriceMatched)
		case rank.TokyoRegion:
			term.label, term.value = p.Label(field.TokyoRegion), e.Pick.TokyoRegion
		case rank.JapaneseDashboard:
			term.label, term.value = p.Label(field.JapaneseDashboard), e.Pick.JapaneseDashboard
		}
		terms = append(terms, term)
	}
	return terms
}

// whyNoCardEarnsNothing is empty unless a service needs no card and still gets no points for that.
func (p Page) whyNoCardEarnsNothing(b rankings.PickBasis) string {
	switch {
	case !rankings.Stated(b.CardRequired) || b.CardRequired.Value.Text != "false":
		return ""
	case b.Tier == rank.NothingFree, b.Tier == "" && b.FreeIsLegacy:
		return p.T("score.no_card.nothing_free")
	case b.Tier == "":
		return p.T("score.no_card.unverified")
	}
	return ""
}

// inPlaceOfValue says why a term has no value, where that is not for want of verifying. Otherwise it is empty.
func (p Page) inPlaceOfValue(term scoreTerm, b rankings.PickBasis) string {
	switch {
	case term.Part == rank.Limits && b.Tier == rank.NothingFree:
		return p.T("score.nothing_free")
	case term.value != nil:
		return ""
	case b.FreeIsLegacy && (term.Part == rank.Limits || term.Part == rank.NoTimeLimit):
		return p.T("score.legacy_free")
	case b.PaidIsLegacy && term.Part == rank.PaidPrice:
		return p.T("score.legacy_price")
	}
	return ""
}

// segment is a part's stretch of a bar that is 100 wide.
type segment struct {
	part        rank.Part
	left, width string
}

func segments(score *rank.Score) []segment {
	var bar []segment
	var left int64
	for _, part := range score.Parts {
		start := rank.Fraction{Numerator: left, Denominator: part.Points.Denominator}
		if part.Points.Numerator > 0 {
			bar = append(bar, segment{part.Part, start.Rounded(2), part.Points.Rounded(2)})
		}
		left += part.Points.Numerator
	}
	return bar
}

// stillNeeded says what a service lacks to count towards a use case that is in preparation.
func (p Page) stillNeeded(e *rankings.Entry) string {
	switch {
	case e.Pick.Tier == "" && e.Pick.FreeIsLegacy:
		return p.T("preparation.needs.legacy")
	case e.Pick.Tier == "":
		return p.T("preparation.needs.tier")
	case e.Pick.Tier == rank.NothingFree:
		return p.T("preparation.needs.free")
	case !slices.ContainsFunc(e.Pick.Limits, rankings.Stated):
		return p.T("preparation.needs.limit")
	}
	return p.T("preparation.needs.nothing")
}
