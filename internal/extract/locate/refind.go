package locate

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
)

// ByLabels is the extractor's name on claims made by Refind.
const ByLabels = "labels"

// Refind looks on a changed page for the value that a quote proved on an earlier one. It returns the same value or its
// successor.
//
// It finds nothing if the words around the figure, its terms, or the way that any label is tied to it have changed, or if
// the page has become ambiguous. It does not handle quotes from markup or data files.
func Refind(before, after *Page, f field.Field, was evidence.Statement, quote evidence.Quote) (evidence.Claim, bool) {
	s, ok := spotOf(before, quote)
	if !ok {
		return evidence.Claim{}, false
	}
	own, ok := s.matchAt(before, s.line)
	if !ok {
		return evidence.Claim{}, false
	}
	r := newRereader(s, own, f, was)
	earlier, found := r.sightings(before), r.sightings(after)
	found = slices.DeleteFunc(found, func(now sighting) bool { return s.leftItsSection(after, now.line) })
	if f.Kind != field.Fact {
		earlier, found = s.inOwnSection(earlier, found)
	}
	return choose(earlier, found, s.line, before.Doc.MarksAt(quote.Figure), was.Value)
}

// sighting is a value that stands under a spot's labels.
type sighting struct {
	claim    evidence.Claim
	line     int
	marks    document.Marks
	headings []string
}

func (s sighting) value() field.Value { return s.claim.Statement().Value }

func (o *Page) headingNames(line int) []string {
	var names []string
	for _, heading := range o.HeadingsOver(line) {
		names = append(names, o.Name(heading))
	}
	return names
}

// leftItsSection reports whether a line now stands among retired or future offers, or has gone
// from one section to another. A heading that is only new or reworded is no reason to doubt it.
func (s spot) leftItsSection(after *Page, line int) bool {
	was, now := s.page.headingNames(s.line), after.headingNames(line)
	isHeading := func(o *Page, name string) bool {
		return slices.ContainsFunc(o.LinesNamed(name), func(i int) bool { return o.Lines[i].Look.Level > 0 })
	}
	left := slices.ContainsFunc(was, func(name string) bool { return !slices.Contains(now, name) && isHeading(after, name) })
	for i, heading := range after.HeadingsOver(line) {
		if slices.Contains(was, now[i]) {
			continue
		}
		changedSection := left && isHeading(s.page, now[i]) // both headings are on both pages
		if changedSection || setAside.MatchString(after.Text(heading)) {
			return true
		}
	}
	return false
}

// inOwnSection drops the sightings that stand in another section than the quote did. It goes by the headings that set the
// quote apart on the earlier page, as where each of several products has a plan called Pro.
func (s spot) inOwnSection(earlier, found []sighting) (_, _ []sighting) {
	own := s.page.headingNames(s.line)
	// expected has the headings that tell sightings apart: true for the quote's own, and false for the others'.
	expected := map[string]bool{}
	for _, other := range earlier {
		for _, name := range slices.Concat(own, other.headings) {
			if isOwn := slices.Contains(own, name); isOwn != slices.Contains(other.headings, name) {
				expected[name] = isOwn
			}
		}
	}
	isForeign := func(name string) bool {
		isOwn, tellsApart := expected[name]
		return tellsApart && !isOwn
	}
	elsewhere := func(other sighting) bool {
		isMissing := func(name string) bool { return expected[name] && !slices.Contains(other.headings, name) }
		return slices.ContainsFunc(own, isMissing) || slices.ContainsFunc(other.headings, isForeign)
	}
	return slices.DeleteFunc(earlier, elsewhere), slices.DeleteFunc(found, elsewhere)
}

// choose picks, among the sightings found now, the one that took the place of the earlier sighting on the given line. It
// fails if that is not certain.
func choose(earlier, found []sighting, line int, marks document.Marks, was field.Value) (evidence.Claim, bool) {
	shownAlike := func(all []sighting) []sighting {
		return slices.DeleteFunc(slices.Clone(all), func(s sighting) bool { return s.marks != marks })
	}
	then, now := shownAlike(earlier), shownAlike(found)
	at := slices.IndexFunc(then, func(s sighting) bool { return s.line == line })
	switch {
	case at < 0 || len(now) == 0:
		return evidence.Claim{}, false
	case allAgree(then):
		at = 0
		if !allAgree(now) {
			return evidence.Claim{}, false
		}
	case len(now) != len(then), now[at].value() == was && !slices.EqualFunc(then, now, sighting.agrees):
		// Only order told the values apart, as with unmarked tabs, so any other change leaves this one in doubt.
		return evidence.Claim{}, false
	}
	// If the new value was on the earlier page too, the vendor changed nothing. A toggle may just start on its other side.
	if successor := now[at]; !successor.agrees(then[at]) && slices.ContainsFunc(earlier, successor.agrees) {
		return evidence.Claim{}, false
	}
	return now[at].claim, true
}

func (s sighting) agrees(other sighting) bool { return s.value() == other.value() }

func allAgree(all []sighting) bool {
	return !slices.ContainsFunc(all, func(s sighting) bool { return !s.agrees(all[0]) })
}
