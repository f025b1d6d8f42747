package siteview

import (
	"encoding/json"

	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/quantity"
)

type schemaProduct struct {
	Context  string        `json:"@context"`
	Type     string        `json:"@type"`
	Name     string        `json:"name"`
	URL      string        `json:"url"`
	Category string        `json:"category"`
	Offers   []schemaOffer `json:"offers"`
}

type schemaOffer struct {
	schemaPrice
	Name          string      `json:"name,omitempty"`
	Description   string      `json:"description,omitempty"`
	URL           string      `json:"url"`
	Specification schemaPrice `json:"priceSpecification"`
}

type schemaPrice struct {
	Type     string      `json:"@type"`
	Price    json.Number `json:"price"`
	Currency string      `json:"priceCurrency"`
	Period   string      `json:"unitText,omitempty"`
}

// offers describes a product to search engines. They show no dates or marks,
// so a price goes in only if a person approved it and it can be had today.
func (p Page) offers(product listing.Product) (described schemaProduct, found bool) {
	described = schemaProduct{
		Context: "https://schema.org", Type: "Product",
		Name: product.Name, URL: p.URL(ProductPath(product.Slug)), Category: p.CategoryName(product.Category),
	}
	for _, v := range product.Values {
		f := p.Field(v.Field)
		if f.Kind != field.Money || quantity.Unit(v.Value.Unit).Dimension() != quantity.Money ||
			!v.Reviewed() || v.StaleAt(p.Now) || v.Gone || v.Plan.Legacy || product.Discontinued() {
			continue
		}
		price := json.Number(v.Value.Text)
		described.Offers = append(described.Offers, schemaOffer{
			schemaPrice:   schemaPrice{Type: "Offer", Price: price, Currency: v.Value.Unit},
			Name:          v.Plan.Name,
			Description:   p.Qualifiers(v.Qualifiers),
			URL:           v.Evidence.SourceURL,
			Specification: schemaPrice{Type: "UnitPriceSpecification", Price: price, Currency: v.Value.Unit, Period: string(f.Per)},
		})
	}
	return described, len(described.Offers) > 0
}
