package mcp

import (
	"cmp"
	"context"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/lookup"
	"tierproof/web/siteview"
)

var searchTool = tool{
	name:  "search_products",
	title: "Search products",
	description: `Finds developer services by name, vendor or use, in English or Japanese, and gives the slugs
		and categories that the other tools take. It gives no prices. A match of use_case means that only the
		product's category has the words. Gives 15 unless limit says up to 50.`,
	example: `{"query": "serverless postgres"}`,
}

type searchArguments struct {
	Query    string      `json:"query,omitempty" jsonschema:"A few words. Leave it out to list every product."`
	Category categoryKey `json:"category,omitempty"`
	Paging
}

// Found is the answer of search_products.
type Found struct {
	Demo     string         `json:"demo,omitempty"`
	Advice   string         `json:"advice,omitempty"`
	UseCases []UseCase      `json:"use_cases"`
	Products []FoundProduct `json:"products"`
	Extent
}

// UseCase is a category with its pages.
type UseCase struct {
	Category string `json:"category"`
	Name     string `json:"name"`
	Table    string `json:"table"`
	Ranking  string `json:"ranking,omitempty"`
	Bills    string `json:"bills,omitempty"`
}

// FoundProduct is a product in the operator's words.
type FoundProduct struct {
	Slug        string   `json:"slug"`
	Name        string   `json:"name"`
	Category    string   `json:"category"`
	Description string   `json:"description,omitempty"`
	Tags        []string `json:"tags,omitempty"`
	Match       string   `json:"match"`
}

func searchProducts(ctx context.Context, v *visit, in searchArguments) (Found, error) {
	const usualLimit, maxLimit = 15, 50
	window, err := in.window(usualLimit, maxLimit)
	if err != nil {
		return Found{}, err
	}
	result, err := lookup.Search(ctx, v.Overview, in.Query, string(in.Category))
	if err != nil {
		return Found{}, err
	}
	found := Found{Demo: v.demo(), UseCases: []UseCase{}, Products: []FoundProduct{}}
	found.Extent = extentOf(window, len(result.Hits))
	switch {
	case len(result.Hits) == 0:
		found.Advice = "This site lists no such product, so its prices are unknown. Try fewer words, or a category alone."
	case result.Near:
		found.Advice = "Nothing has every word. These are the closest."
	case result.Free:
		found.Advice = `Not all of these are free. compare_plans with "plans": "free" gives the free plans and their limits.`
	}
	for _, c := range result.UseCases {
		found.UseCases = append(found.UseCases, v.useCase(c))
	}
	from, to := window.Bounds(len(result.Hits))
	for _, hit := range result.Hits[from:to] {
		found.Products = append(found.Products, FoundProduct{
			Slug:        hit.Slug,
			Name:        hit.Name,
			Category:    hit.Category,
			Description: cmp.Or(hit.Description.EN, hit.Description.JA),
			Tags:        hit.Tags,
			Match:       string(hit.Match),
		})
	}
	return found, nil
}

func (v *visit) useCase(c field.Category) UseCase {
	u := UseCase{Category: c.Key, Name: c.Name.EN, Table: v.page.URL(siteview.ComparePath(c.Key))}
	if c.Rule != "" {
		u.Ranking = v.page.URL(siteview.PicksPath(c.Key))
	}
	if c.HasBills() {
		u.Bills = v.page.URL(siteview.BillPath(c.Key))
	}
	return u
}
