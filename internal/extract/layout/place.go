package layout

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
)

// place says which plan a figure belongs to, and which labels it stands under.
type place struct {
	plan     name
	features []string
	// topic is the label of the row or column, which says what a bare figure is.
	topic  evidence.Label
	labels []evidence.Label
	// group is the heading or row that a plan stands under, and section the title of its part of a table.
	group, section name
	// describes are the other words about a size, which may name its system.
	describes []document.Span
	// box is the lines of the cell or the card. It is empty for a plan that a sentence or a heading names.
	box  stretch
	card *card
}

// note adds a feature if it holds. Copies of the place are left alone.
func (p *place) note(feature string, holds bool) {
	if holds && !p.has(feature) {
		p.features = append(slices.Clip(p.features), feature)
	}
}

func (p place) has(feature string) bool { return slices.Contains(p.features, feature) }

func (p place) isCell() bool { return p.card == nil && p.box.len() > 0 }

// isInDoubt reports whether the place is a card that may not be a plan's.
func (p place) isInDoubt() bool { return p.card != nil && p.card.doubt != "" }

// with gives a copy of the place with one more label.
func (p place) with(role evidence.LabelRole, span document.Span) place {
	if span.Len() > 0 && !slices.Contains(p.labels, evidence.Label{Role: role, Span: span}) {
		p.labels = append(slices.Clip(p.labels), evidence.Label{Role: role, Span: span})
	}
	return p
}

// reader finds a page's plans and their places.
type reader struct {
	*page
	fieldNames
	product words
	// plans are the names met so far, by key, and cardOrder those of the first row of cards.
	plans     map[string]name
	cardOrder []name
	// called are the keys of the names that sentences call a plan.
	called map[string]bool
}

// readPlaces works out which plan each line belongs to. It looks for the surest shapes first, and later steps skip the lines
// that an earlier one took.
func readPlaces(p *page, scope field.Scope, product string) *reader {
	r := &reader{page: p, fieldNames: fieldNamesOf(scope), product: wordsOf(product), plans: map[string]name{}}
	r.findCalledPlans()
	r.readTables()
	r.readFlatTables()
	r.readSizeLists()
	r.readBareGrids()
	// Other grids are recognised by the cards' names. They take their lines before the cards are read, so that no card runs
	// on into a grid.
	cards := r.findCards()
	r.readFeatureGrids()
	for _, c := range cards {
		r.readCard(&c)
	}
	return r
}

// placeOf gives the place of a plan in a table or a card, under the heading above one of its lines.
func (r *reader) placeOf(plan name, line int) place {
	return place{plan: plan, features: []string{"in_layout"}, group: r.groupOf(line)}
}

func (p *page) topicAt(role evidence.LabelRole, span document.Span) evidence.Label {
	return evidence.Label{Role: role, Span: span, Text: p.doc.Slice(span)}
}

// own gives the lines of a cell to a place.
func (r *reader) own(cell stretch, at place) {
	at.box = cell
	for i := cell.from; i < cell.to; i++ {
		r.lines[i].owner, r.lines[i].taken = &at, true
	}
}
