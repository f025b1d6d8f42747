package api

import (
	"context"
	"net/url"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/overview"
)

// Product is a product with what is published about it.
type Product struct {
	Slug     string `json:"slug"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Homepage string `json:"homepage"`
	Vendor   string `json:"vendor,omitempty"`
	Words
	Sources      []string `json:"sources" doc:"The addresses that are read for it."`
	ClosedOn     string   `json:"closed_on,omitempty" format:"date" doc:"Present if the product is discontinued."`
	Plans        []Plan   `json:"plans"`
	Values       []Value  `json:"values" doc:"A field that is in neither list is not verified."`
	NotPublished []Value  `json:"not_published" doc:"Fields that the vendor is silent on. Each has a reason and no value."`
}

// Plan is a product's tier or machine size.
type Plan struct {
	ID     int64  `json:"id,omitempty"`
	Name   string `json:"name"`
	Kind   string `json:"kind" enum:"free,trial,paid,size"`
	Legacy bool   `json:"legacy"`
}

// ProductWithChanges is a product and its history until the day that was asked for, newest first.
type ProductWithChanges struct {
	Past
	Product
	Changes []Change `json:"changes"`
}

// ProductPage is one page of products, by slug.
type ProductPage struct {
	Past
	Products []Product `json:"products"`
	Total    int       `json:"total"`
	Next     string    `json:"next,omitempty" doc:"The path of the next page, if there is one."`
}

func (a *API) mountProducts() {
	get(a, huma.Operation{OperationID: "list-products", Path: "/products", Summary: "Products with their values"}, listProducts)
	get(a, huma.Operation{
		OperationID: "get-product",
		Path:        "/products/{slug}",
		Summary:     "One product with its values and changes",
	}, getProduct)
}

type productsInput struct {
	Category string `query:"category"`
	Paging
}

func listProducts(ctx context.Context, v *visit, in *productsInput) (ProductPage, error) {
	if err := v.checkCategory(in.Category); err != nil {
		return ProductPage{}, err
	}
	all, err := v.slugs(ctx, in.Category)
	if err != nil {
		return ProductPage{}, err
	}
	page := ProductPage{Total: len(all)}
	rest := all[min(in.offset(), len(all)):]
	filters := url.Values{"category": {in.Category}}
	if v.Day != 0 {
		filters.Set(history.AtParameter, v.Day.String())
	}
	if len(rest) > in.PerPage {
		rest = rest[:in.PerPage]
		page.Next = in.next("/products", filters)
	}
	page.Products, err = v.products(ctx, rest)
	return page, err
}

type productInput struct {
	Slug string `path:"slug"`
}

func getProduct(ctx context.Context, v *visit, in *productInput) (ProductWithChanges, error) {
	product, err := lookup.Product(ctx, v.Overview, in.Slug)
	if err != nil {
		return ProductWithChanges{}, err
	}
	changes, err := listing.Changes(ctx, v.DB, listing.ChangeFilter{ProductID: product.ID})
	if v.Day != 0 {
		changes = slices.DeleteFunc(changes, func(c listing.Change) bool { return history.DayOf(c.Old.End.At) > v.Day })
	}
	return ProductWithChanges{Product: v.product(product), Changes: each(changes, v.change)}, err
}

// slugs lists a category's products in the order of the API, or with no key all products.
func (v *visit) slugs(ctx context.Context, category string) ([]string, error) {
	summaries, err := v.Summaries(ctx, category)
	slugs := each(summaries, func(p *overview.Summary) string { return p.Slug })
	slices.Sort(slugs)
	return slugs, err
}

func (v *visit) products(ctx context.Context, slugs []string) ([]Product, error) {
	products, err := v.Loader(ctx)(slugs)
	return each(products, v.product), err
}

func (v *visit) product(from listing.Product) Product {
	return Product{
		Slug:         from.Slug,
		Name:         from.Name,
		Category:     from.Category,
		Homepage:     from.Homepage,
		Vendor:       from.Vendor,
		Words:        Words{from.Description, from.Tags},
		Sources:      each(from.Sources, func(s catalog.Source) string { return s.URL }),
		ClosedOn:     lookup.ClosedOn(&from),
		Plans:        each(from.Plans, planOf),
		Values:       v.values(from.Slug, from.Values),
		NotPublished: v.values(from.Slug, from.NotPublished),
	}
}

func planOf(p listing.Plan) Plan {
	return Plan{ID: p.ID, Name: p.Name, Kind: string(p.Kind), Legacy: p.Legacy}
}
