package comparison

import (
	"tierproof/internal/field"
	"tierproof/internal/listing"
)

// Direction is the way in which a vendor moved a number.
type Direction string

// The directions.
const (
	Up   Direction = "up"
	Down Direction = "down"
)

// DirectionOf compares across units. It is empty for facts, words, equal amounts
// and values on other terms, and wherever either value was a mistake of ours.
func DirectionOf(f field.Field, c listing.Change) Direction {
	if c.New == nil || c.Old.End.Kind != listing.EndChanged || c.New.End.Kind.Ours() || c.New.Qualifiers != c.Old.Qualifiers {
		return ""
	}
	switch order, _ := f.Compare(c.New.Value, c.Old.Value); {
	case order > 0:
		return Up
	case order < 0:
		return Down
	}
	return ""
}
