package scorecard

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// Card is how an extractor fares on a site's decisions.
type Card struct {
	Extractor string
	Total     Score
	// Fields and Rulings have only those with a decision.
	Fields  []FieldScore
	Rulings []RulingScore
	// Mistakes has the new ones first, and then the latest decisions.
	Mistakes []Mistake
	// Waiting counts the decisions whose pages have yet to be read again. Unscored counts those that do not show whether a
	// page was read right.
	Waiting, Unscored int
}

// Score counts only the values that a reviewer has judged.
type Score struct {
	// Found and Missed are the upheld values that the extractor does and does not state.
	Found, Missed int
	// False are the overruled values that it states, and those that it puts in an upheld one's place.
	False int
}

// Precision is the share of the judged statements that are right. It is known if there are any.
func (s Score) Precision() (share float64, known bool) { return shareOf(s.Found, s.False) }

// Recall is the share of the upheld values that are found.
func (s Score) Recall() (share float64, known bool) { return shareOf(s.Found, s.Missed) }

func shareOf(part, rest int) (share float64, known bool) {
	return float64(part) / float64(max(1, part+rest)), part+rest > 0
}

// FieldScore is the score on one field's decisions.
type FieldScore struct {
	Field string
	Score
}

// RulingScore counts the decisions of one kind, and those with which the extractor agrees.
type RulingScore struct {
	Ruling            Ruling
	Decisions, Agreed int
}

func (s Scorer) card(ctx context.Context, decisions []*decision) (Card, error) {
	card := Card{Extractor: s.Extractor.Version()}
	var scored, mistaken []*decision
	for _, d := range decisions {
		switch {
		case !d.isScored():
			card.Unscored++
		case !d.Replayed:
			card.Waiting++
		case d.isMistake():
			scored, mistaken = append(scored, d), append(mistaken, d)
		default:
			scored = append(scored, d)
		}
	}
	mistakes, err := s.mistakes(ctx, mistaken)
	if err != nil {
		return Card{}, err
	}
	card.Mistakes, card.Rulings, card.Fields = mistakes, scoreRulings(scored), scoreFields(scored, mistakes)
	for _, f := range card.Fields {
		card.Total.Found += f.Found
		card.Total.Missed += f.Missed
		card.Total.False += f.False
	}
	return card, nil
}

func scoreRulings(decisions []*decision) []RulingScore {
	scores := make([]RulingScore, len(scoredRulings))
	for _, d := range decisions {
		score := &scores[slices.Index(scoredRulings, d.Ruling)]
		score.Ruling = d.Ruling
		score.Decisions++
		if !d.isMistake() {
			score.Agreed++
		}
	}
	return slices.DeleteFunc(scores, func(score RulingScore) bool { return score.Decisions == 0 })
}

func scoreFields(decisions []*decision, mistakes []Mistake) []FieldScore {
	byField := map[string]*Score{}
	for _, d := range decisions {
		score := cmp.Or(byField[d.Field], new(Score))
		byField[d.Field] = score
		switch {
		case d.Ruling.Upholds() && d.Stated:
			score.Found++
		case d.Ruling.Upholds():
			score.Missed++
		}
	}
	// One false statement may be both rejected and in the place of the value that was pointed at.
	counted := map[falseStatement]bool{}
	for _, m := range mistakes {
		if said, isFalse := m.falseStatement(); isFalse && !counted[said] {
			counted[said] = true
			byField[m.Claim.Field].False++
		}
	}
	var scores []FieldScore
	for key, score := range byField {
		scores = append(scores, FieldScore{key, *score})
	}
	slices.SortFunc(scores, func(a, b FieldScore) int {
		return cmp.Or(cmp.Compare(b.Found+b.Missed, a.Found+a.Missed), strings.Compare(a.Field, b.Field))
	})
	return scores
}
