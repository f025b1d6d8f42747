package api

import (
	"context"
	"net/url"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/search"
)

// SearchPage is one page of the products that some words find, the best matches first.
type SearchPage struct {
	Exact    bool           `json:"exact" doc:"False if nothing has every word, so that these are only the closest."`
	UseCases []FoundUseCase `json:"use_cases"`
	Products []FoundProduct `json:"products"`
	Total    int            `json:"total"`
	Next     string         `json:"next,omitempty" doc:"The path of the next page, if there is one."`
}

// FoundUseCase is a category with the paths of its answers.
type FoundUseCase struct {
	Key        string     `json:"key"`
	Name       field.Text `json:"name"`
	Comparison string     `json:"comparison"`
	Ranking    string     `json:"ranking,omitempty"`
	Bills      string     `json:"bills,omitempty"`
}

// FoundProduct is a product without its values.
type FoundProduct struct {
	Slug     string `json:"slug"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Words
	Match string `json:"match" enum:"name,words,use_case" doc:"use_case: only its category has the words, so it may not be what was asked for."`
}

// Words are what the site's operator says of a product. They hold no figures.
type Words struct {
	Description field.Text `json:"description,omitzero"`
	Tags        []string   `json:"tags,omitempty"`
}

type searchInput struct {
	Query    string `query:"q" example:"free static host" doc:"English or Japanese. Only the first 100 characters are read."`
	Category string `query:"category"`
	Paging
}

func (a *API) mountSearch() {
	operation := huma.Operation{OperationID: "search", Path: "/search", Summary: "Products and use cases, by any words"}
	get(a, operation, answerSearch)
}

func answerSearch(ctx context.Context, v *visit, in *searchInput) (SearchPage, error) {
	found, err := lookup.Search(ctx, v.Overview, in.Query, in.Category)
	if err != nil {
		return SearchPage{}, err
	}
	from, to := in.window().Bounds(len(found.Hits))
	page := SearchPage{
		Exact:    !found.Near,
		Total:    len(found.Hits),
		UseCases: each(found.UseCases, foundUseCase),
		Products: each(found.Hits[from:to], foundProduct),
	}
	if to < page.Total {
		page.Next = in.next("/search", url.Values{"q": {in.Query}, "category": {in.Category}})
	}
	return page, nil
}

func foundUseCase(c field.Category) FoundUseCase {
	found := FoundUseCase{Key: c.Key, Name: c.Name, Comparison: Prefix + comparePath + c.Key}
	if c.Rule != "" {
		found.Ranking = Prefix + "/rankings/" + c.Key
	}
	if c.HasBills() {
		found.Bills = Prefix + billsPath + c.Key
	}
	return found
}

func foundProduct(hit search.Hit) FoundProduct {
	return FoundProduct{
		Slug:     hit.Slug,
		Name:     hit.Name,
		Category: hit.Category,
		Words:    Words{hit.Description, hit.Tags},
		Match:    string(hit.Match),
	}
}
