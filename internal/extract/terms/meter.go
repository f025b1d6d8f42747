package terms

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
)

// meterOf gives the meter that a rate prices, or nil if its labels name something else or nothing.
// "$0.09 per GB egress" in the row "Log drains" is no price of bandwidth.
func (r *Reader) meterOf(subjects []subject, b basis) *naming {
	noun := subject{text: b.noun, words: wordsOf(b.noun), role: inLabel}
	if !b.found {
		noun.words = wordsOf(string(b.period))
	}
	subjects = append([]subject{noun}, subjects...)
	var found *naming
	for _, meter := range r.meters {
		if !meter.isCountedIn(b) || !r.isNamedBy(meter, subjects) {
			continue
		}
		if found != nil {
			return nil
		}
		found = meter
	}
	return found
}

// looseMeter gives the claimed meter if a label has its name among a few other words: "Dashboard seats". Such a label may
// as well name something else, so the gate admits either reading. A label that does not have the name at all rules it out.
func (r *Reader) looseMeter(key string, subjects []subject, b basis) *naming {
	at := slices.IndexFunc(r.meters, func(n *naming) bool { return n.Key == key })
	if at < 0 || !r.meters[at].isCountedIn(b) {
		return nil
	}
	meter, noun := r.meters[at], wordsOf(b.noun)
	if meter.unless.In(noun) || len(content(b.noun, meter.about, lexicon.NotCounted)) > 0 && !meter.names.In(noun) {
		return nil
	}
	// A price per size and month, such as "$0.10 per GB-month", is for storage if nothing else is named.
	namesAnything := func(s subject) bool { return len(content(s.text)) > 0 }
	isStored := meter.Held && b.unit != "" && b.period != "" && !slices.ContainsFunc(subjects, namesAnything)
	if !r.isLooselyNamedBy(meter, subjects, meter.names.In(noun) || isStored) {
		return nil
	}
	return meter
}

// isLooselyNamedBy reports whether some subject has the meter's name, and no label rules the meter out. The caller sets
// named if it has found the name elsewhere.
func (r *Reader) isLooselyNamedBy(meter *naming, subjects []subject, named bool) bool {
	const mostOtherWords = 3
	for _, s := range subjects {
		others, hasName := len(content(s.text, meter.about, lexicon.NotCounted)), meter.names.In(s.words)
		isNamed := func(n *naming) bool { return n.strongNames.In(s.words) }
		isRuledOut := meter.unless.In(s.words)
		namesOtherThing := others > mostOtherWords || others > 0 && !hasName
		switch {
		case s.isColumn && named && !isRuledOut && !slices.ContainsFunc(r.limits, isNamed):
			// Once the meter is named, a column's head that names no limit changes nothing.
		case s.isLabel() && (isRuledOut || namesOtherThing):
			return false
		case hasName && !isRuledOut && !namesOtherThing:
			named = true
		}
	}
	return named
}

func (n *naming) isCountedIn(b basis) bool {
	switch {
	case !b.found:
		return true
	case b.unit == "":
		return n.Kind == field.Count
	}
	return n.measures(b.unit)
}

// isNamedBy reports whether some subject names the meter, and none says that it is something else.
// Sentences and headings count only until the meter is named.
func (r *Reader) isNamedBy(meter *naming, subjects []subject) (named bool) {
	for i, s := range subjects {
		isOther := func(other *naming) bool {
			return other != meter && other.Kind.Dimension() == meter.Kind.Dimension() && other.strongNames.In(s.words)
		}
		mayRuleOut := s.role != inSentence || !named
		cueIsEnough := i == 0 && meter.Kind != field.Count // only in the words after "per"
		switch {
		case mayRuleOut && meter.unless.In(s.words):
			return false
		case s.isLabel() && len(content(s.text, meter.about, lexicon.NotCounted)) > 0:
			return false // the label has words that are not about the meter
		case named && !s.isLabel():
		case s.role == inHeading && len(content(s.text, meter.about)) > 0: // a heading about more than the meter decides nothing
		case meter.names.In(s.words), cueIsEnough && meter.cues.In(s.words):
			named = true
		case slices.ContainsFunc(r.limits, isOther) && !meter.cues.In(s.words):
			return false
		}
	}
	return named
}
