package layout

import (
	"regexp"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// cityNames are where data centres commonly stand.
const cityNames = `Amsterdam,Ashburn,Atlanta,Bangalore,Chicago,Dallas,Dublin,Frankfurt,Helsinki,Hong Kong,Iowa,Jakarta,Johannesburg,London,` +
	`Los Angeles,Madrid,Melbourne,Miami,Milan,Montreal,Mumbai,New York,Newark,Nuremberg,Ohio,Oregon,Osaka,Paris,San Francisco,San Jose,` +
	`São Paulo,Seattle,Seoul,Singapore,Stockholm,Sydney,Tokyo,Toronto,Virginia,Warsaw,Zurich,東京,大阪`

var (
	cities      = vocabulary(cityNames)
	cityPattern = regexp.MustCompile(strings.ReplaceAll(cityNames, ",", "|"))
	areas       = vocabulary("us east, us west, us central, united states, north america, europe, eu, eu west, eu central, germany, finland, asia, asia pacific, apac, japan, australia, india")
)

// qualifyRegions keeps apart the prices that a size has under the headings of different regions.
func (r *reader) qualifyRegions() {
	type slot struct{ plan, field string }
	isRegional := func(f finding) bool {
		w := wordsOf(f.group.text)
		return r.fields[f.field].Kind == field.Money && (cities.in(w) || areas.in(w))
	}
	first, varies := map[slot]field.Value{}, map[slot]bool{}
	for _, f := range r.findings {
		if key := (slot{f.plan.key, f.field}); isRegional(f) {
			if _, seen := first[key]; !seen {
				first[key] = f.value
			}
			varies[key] = varies[key] || first[key] != f.value
		}
	}
	for i := range r.findings {
		if f := &r.findings[i]; varies[slot{f.plan.key, f.field}] && isRegional(*f) {
			f.qualifiers.Region, f.place = f.group.text, f.with(evidence.SectionLabel, f.group.span)
		}
	}
}

// listsPlaces reports whether a sentence tells where the service runs today.
func (r *reader) listsPlaces(at int, sentence document.Span) bool {
	_, column := r.labelsOfCell(at)
	w := wordsOf(r.doc.Slice(sentence))
	return !notYet.in(w) && !examples.in(w) && !r.under(at, 1, notYet) &&
		(places.in(w) || r.under(at, 1, places) && w.count() <= 8 || places.in(wordsOf(r.doc.Slice(column))))
}

func (r *reader) readDataCenters() {
	for at, sentence := range r.statements(cities) {
		if !r.listsPlaces(at, sentence) {
			continue
		}
		for _, match := range cityPattern.FindAllStringIndex(r.doc.Slice(sentence), -1) {
			city := document.Span{Start: sentence.Start + match[0], End: sentence.Start + match[1]}
			r.add(finding{field: field.DataCenter, value: field.Value{Text: r.doc.Slice(city)}, quote: sentence, figure: city})
		}
	}
}
