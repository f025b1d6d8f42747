package event

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Effect is what a change means to a customer.
type Effect string

// The effects.
const (
	Better Effect = "better"
	Worse  Effect = "worse"
	// Same is a value in other words or units.
	Same Effect = "same"
	// Unclear is a change that depends on the customer, or that figures cannot weigh.
	Unclear Effect = "unclear"
	// Mixed is for a whole event alone.
	Mixed Effect = "mixed"
)

// Direction is the way in which a vendor moved a number.
type Direction string

// The directions.
const (
	Up   Direction = "up"
	Down Direction = "down"
)

func directionOf(order int) Direction {
	switch {
	case order > 0:
		return Up
	case order < 0:
		return Down
	}
	return ""
}

func byOrder(order int) Effect {
	switch {
	case order > 0:
		return Better
	case order < 0:
		return Worse
	}
	return Same
}

// and gives the effect of two changes to one value. Where they pull apart, the outcome depends on the customer.
func (e Effect) and(other Effect) Effect {
	switch {
	case e == Same:
		return other
	case other == Same, other == e:
		return e
	}
	return Unclear
}

// LineOf judges one entry of the history by itself. A mistake of ours, on either side, is neither better nor worse.
func LineOf(fields *field.Registry, c listing.Change) Line {
	if c.New == nil {
		return Line{Old: &c.Old, Effect: Unclear}
	}
	return lineOf(fields, &c.Old, c.New, nil)
}

// lineOf takes the values that stand beside the later one, since a band is judged by its neighbours.
func lineOf(fields *field.Registry, old, now *listing.Value, beside []listing.Value) Line {
	line := Line{Old: old, New: now, Effect: Unclear}
	f, _ := fields.Field(now.Field)
	if old.Field != now.Field || line.Mistaken() {
		return line
	}
	if !f.Kind.Numeric() {
		line.Effect = effectOfWords(now.Field, old.Value.Text, now.Value.Text)
		return line
	}
	order, comparable := compareFigures(f, now, old)
	if !comparable {
		return line
	}
	terms := effectOfTerms(f, old, now, beside)
	if terms == Same {
		line.Direction = directionOf(order)
	}
	if f.LowerIsBetter {
		order = -order
	}
	line.Effect = byOrder(order).and(terms)
	return line
}

// choicesFromWorst lists the facts of which one answer is plainly better than another.
var choicesFromWorst = map[string][]string{
	field.FreeTier:          {"none", "trial", "ongoing"},
	field.CardRequired:      {"true", "false"},
	field.TokyoRegion:       {"false", "true"},
	field.JapaneseDashboard: {"false", "true"},
}

func effectOfWords(fieldKey, old, now string) Effect {
	choices := choicesFromWorst[fieldKey]
	if slices.Contains(choices, old) && slices.Contains(choices, now) {
		return byOrder(slices.Index(choices, now) - slices.Index(choices, old))
	}
	if slices.Equal(figuresIn(old), figuresIn(now)) && field.EntryKey(old) == field.EntryKey(now) {
		return Same
	}
	return Unclear
}
