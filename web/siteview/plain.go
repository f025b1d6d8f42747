package siteview

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
)

// Sentence is something that a page says, as plain text, with the value that it rests on, if there is one.
type Sentence struct {
	Text  string
	Value *listing.Value
}

// InWords says a value with all its terms, and what it is for where its field does not tell:
// "Egress rate: $55 per 100 GB".
func (p Page) InWords(v *listing.Value) string {
	words := p.withTerms(v)
	if f := p.Field(v.Field); f.Kind == field.Metered || f.Kind == field.Words && v.Qualifiers.Item != "" {
		return p.NameOf(p.Fields, v.Field, v.Qualifiers) + p.T("ranking.colon") + words
	}
	return words
}

func (p Page) withTerms(v *listing.Value) string {
	s := p.saying(v, v.Qualifiers)
	return p.qualified(s.Figure, s.Conditions)
}

// ReceiptURL is the absolute address of a reviewed value's receipt.
func (p Page) ReceiptURL(v *listing.Value) string { return p.URL(receiptOf(v)) }

// TopicsWithNotes lists the fields under which a product's page shows its values.
func (p Page) TopicsWithNotes(product listing.Product) []field.Field {
	notes := slices.DeleteFunc(p.Fields.Fields(), func(f field.Field) bool { return !isQuotedNote(f) })
	return append(p.topicsOf(product), notes...)
}

// Remarks words what a bill assumes and leaves out, and counts the further charges that it does not list.
func (p Page) Remarks(product *listing.Product, place bill.Place) (sentences []Sentence, more int) {
	s := statement{Place: place, product: product}
	remarks, more := s.remarks()
	for _, r := range remarks {
		sentences = append(sentences, p.sentence(p.remark(s, r)))
	}
	return sentences, more
}

// Obstacle words what keeps a plan or a product from having a bill.
func (p Page) Obstacle(product *listing.Product, o bill.Obstacle) Sentence {
	return p.sentence(p.obstacle(product, o))
}

func (p Page) sentence(c citing) Sentence {
	if c.value == nil {
		return Sentence{Text: c.before + c.after}
	}
	return Sentence{c.before + p.withTerms(c.value) + c.after, c.value}
}
