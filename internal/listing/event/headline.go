package event

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Headline is the part of an event that matters most. Exactly one of its first five parts is set.
type Headline struct {
	// Withdrawn and Added hold one free plan, or else all the plans that went or came.
	Withdrawn, Added []Plan
	Renamed          *Renaming
	Line             *Line
	NewRate          *listing.Value
	// More counts the rest: each plan, renaming, line and new rate as one. Lines that only say the same in other words or units
	// count only where there is nothing else.
	More int
}

// How much a line matters, from the least.
const (
	reworded = iota
	unclear
	otherFigure
	freeAllowance
	fee
	freeTier
)

// Headline leads with the loss of a free plan, then with a fee, then with plans, and then with any other figure.
// Among equals a loss comes before a gain. The difference must not be empty.
func (d Difference) Headline() Headline {
	h, told := d.lead()
	h.More = d.parts() - told
	if h.Line == nil || h.Line.Effect != Same {
		for _, line := range d.Lines {
			if line.Effect == Same {
				h.More--
			}
		}
	}
	return h
}

// lead also counts the changes that the headline tells.
func (d Difference) lead() (Headline, int) {
	line, weight := d.weightiestLine()
	lostFree, newFree := firstFree(d.Withdrawn), firstFree(d.Added)
	switch {
	case lostFree != nil:
		return Headline{Withdrawn: lostFree}, 1 + d.freeTierLines(Worse)
	case newFree != nil && (weight != fee || line.Effect != Worse):
		return Headline{Added: newFree}, 1 + d.freeTierLines(Better)
	case weight >= freeAllowance:
		return Headline{Line: line}, 1
	case len(d.Withdrawn) > 0:
		return Headline{Withdrawn: d.Withdrawn}, len(d.Withdrawn)
	case len(d.Added) > 0:
		return Headline{Added: d.Added}, len(d.Added)
	case weight >= otherFigure:
		return Headline{Line: line}, 1
	case len(d.NewRates) > 0:
		return Headline{NewRate: &d.NewRates[0]}, 1
	case len(d.Renamed) > 0:
		return Headline{Renamed: &d.Renamed[0]}, 1
	}
	return Headline{Line: line}, 1
}

func firstFree(plans []Plan) []Plan {
	i := slices.IndexFunc(plans, func(p Plan) bool { return p.Kind == field.Free })
	if i < 0 {
		return nil
	}
	return plans[i : i+1]
}

// freeTierLines is 1 if a line says of the whole product what the headline says of its free plan.
func (d Difference) freeTierLines(effect Effect) int {
	if slices.ContainsFunc(d.Lines, func(l Line) bool { return l.Old.Field == field.FreeTier && l.Effect == effect }) {
		return 1
	}
	return 0
}

func (d Difference) weightiestLine() (best *Line, weight int) {
	for i := range d.Lines {
		line := &d.Lines[i]
		w := line.weight()
		winsTie := best != nil && line.Effect == Worse && best.Effect != Worse
		if best == nil || w > weight || w == weight && winsTie {
			best, weight = line, w
		}
	}
	return best, weight
}

func (l Line) weight() int {
	switch {
	case l.Effect == Same:
		return reworded
	case l.New != nil && slices.Contains(field.PlanPrices, l.Old.Field):
		return fee
	case l.Effect == Unclear:
		return unclear
	case l.Old.Field == field.FreeTier:
		return freeTier
	case l.Old.Plan.Kind == field.Free:
		return freeAllowance
	}
	return otherFigure
}
