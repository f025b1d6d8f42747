package layout

import (
	"regexp"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/lexicon"
)

var cityPattern = regexp.MustCompile(strings.Join(lexicon.AsPrinted("cities"), "|"))

// locations proposes data centres, a Tokyo region and a Japanese dashboard. Silence proves none of them absent.
func (p *proposer) locations() (facts []*proposal) {
	for at, sentence := range p.statements(lexicon.Tokyo) {
		if p.listsPlaces(at, sentence) {
			facts = append(facts, fact(field.TokyoRegion, "true", "stated", sentence))
		}
	}
	for _, sentence := range p.statements(lexicon.Japanese) {
		if w := p.wordsIn(sentence); lexicon.Interfaces.In(w) && !lexicon.NotYet.In(w) {
			facts = append(facts, fact(field.JapaneseDashboard, "true", "stated", sentence))
		}
	}
	for at, sentence := range p.statements(lexicon.Cities) {
		text := p.doc.Slice(sentence)
		for _, match := range cityPattern.FindAllStringIndex(text, -1) {
			if p.listsPlaces(at, sentence) && !lexicon.ChipMakers.Ends(wordsOf(text[:match[0]])) {
				found := fact(field.DataCenter, text[match[0]:match[1]], "stated", sentence)
				found.figure = document.Span{Start: sentence.Start + match[0], End: sentence.Start + match[1]}
				found.qualifiers.Entry = field.EntryKey(found.value.Text)
				facts = append(facts, found)
			}
		}
	}
	return facts
}

// listsPlaces reports whether a sentence tells where the service runs today.
func (p *page) listsPlaces(at int, sentence document.Span) bool {
	const mostWordsInEntry = 8
	w := p.wordsIn(sentence)
	if lexicon.NotYet.In(w) || lexicon.Examples.In(w) || p.under(at, lexicon.NotYet) {
		return false
	}
	isEntryOfList := w.Count() <= mostWordsInEntry && p.under(at, lexicon.RegionNouns) // "Tokyo" under the heading "Regions"
	return lexicon.RegionNouns.In(w) || isEntryOfList || lexicon.RegionNouns.In(p.wordsIn(p.columnOf(at)))
}
