package search

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
)

// Entry is what search keeps of one product.
type Entry struct {
	Slug, Name, Category string
	Description          field.Text
	Tags                 []string
	// FreePlan is set if a person has approved an ongoing free plan, and the vendor still states it.
	FreePlan bool

	foldedName string
	// labels are the words of the name, the vendor and the tags, in which a typing slip is forgiven.
	labels []string
	index  index
}

// EntryOf keeps no reference to the product's values.
func EntryOf(p *listing.Product) *Entry {
	labels := wordsOf(p.Name + " " + p.Vendor + " " + strings.Join(p.Tags, " "))
	details := append([]string{p.Slug, p.Description.EN, p.Description.JA}, p.Domains...)
	return &Entry{
		Slug:        p.Slug,
		Name:        p.Name,
		Category:    p.Category,
		Description: p.Description,
		Tags:        p.Tags,
		FreePlan:    !p.Discontinued() && slices.ContainsFunc(p.Values, showsFreePlan),
		foldedName:  fold(p.Name),
		labels:      labels,
		index:       indexOf(append(wordsOf(strings.Join(details, " ")), labels...)),
	}
}

func (e *Entry) isTagged(t term) bool {
	return slices.ContainsFunc(e.Tags, func(tag string) bool { return strings.EqualFold(tag, t.word) })
}

func showsFreePlan(v listing.Value) bool {
	isFree := (v.Plan.Kind == field.Free && !v.Plan.Legacy) || (v.Field == field.FreeTier && v.Value.Text == "ongoing")
	return isFree && v.Reviewed() && !v.Gone
}

// useCase is a category with the words that lead to it.
type useCase struct {
	field.Category
	words []string
	index index
	// general leaves out the topics, some of which are kinds of product within the category.
	general index
}

// useCasesOf leaves out the categories that have no product, since their pages are empty.
func useCasesOf(fields *field.Registry, entries []*Entry) (useCases []useCase) {
	for _, c := range fields.Categories() {
		if !slices.ContainsFunc(entries, func(e *Entry) bool { return e.Category == c.Key }) {
			continue
		}
		general := wordsOf(strings.Join(append([]string{c.Key, c.Name.EN, c.Name.JA}, c.Keywords...), " "))
		words := append(wordsOf(strings.Join(c.Topics, " ")), general...)
		useCases = append(useCases, useCase{Category: c, words: words, index: indexOf(words), general: indexOf(general)})
	}
	return useCases
}
