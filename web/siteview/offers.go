package siteview

import (
	"cmp"
	"encoding/json"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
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
	LowPrice      json.Number `json:"lowPrice,omitempty"`
	Name          string      `json:"name,omitempty"`
	Description   string      `json:"description,omitempty"`
	URL           string      `json:"url"`
	Specification schemaPrice `json:"priceSpecification"`
}

type schemaPrice struct {
	Type     string      `json:"@type"`
	Price    json.Number `json:"price,omitempty"`
	MinPrice json.Number `json:"minPrice,omitempty"`
	Currency string      `json:"priceCurrency"`
	Period   string      `json:"unitText,omitempty"`
}

// offers describes a product to search engines. They show no dates or marks, so a price goes in only if a person
// approved it and it can be had today. They also take any figure for the product's price, so only fees go in:
// no rate, credit or minimum, and not the 0 of "pay as you go".
func (p Page) offers(product listing.Product) (described schemaProduct, found bool) {
	described = schemaProduct{
		Context:  "https://schema.org",
		Type:     "Product",
		Name:     product.Name,
		URL:      p.URL(ProductPath(product.Slug)),
		Category: p.CategoryName(product.Category),
	}
	for _, v := range product.Values {
		isFee := p.Field(v.Field).IsFee() && !v.PayAsYouGo() && quantity.Unit(v.Value.Unit).Dimension() == quantity.Money
		isVerified := v.Reviewed() && !v.StaleAt(p.Now) && !v.Gone
		isOnSale := !v.Plan.Legacy && !product.Discontinued()
		if isFee && isVerified && isOnSale {
			described.Offers = append(described.Offers, p.offer(&v))
		}
	}
	return described, len(described.Offers) > 0
}

func (p Page) offer(fee *listing.Value) schemaOffer {
	price := json.Number(fee.Value.Text)
	period := cmp.Or(fee.Qualifiers.Period, string(p.Field(fee.Field).Per))
	offer := schemaOffer{
		schemaPrice:   schemaPrice{Type: "Offer", Currency: fee.Value.Unit},
		Name:          fee.Plan.Name,
		Description:   p.Terms(fee),
		URL:           fee.Evidence.SourceURL,
		Specification: schemaPrice{Type: "UnitPriceSpecification", Currency: fee.Value.Unit, Period: period},
	}
	if fee.Field == field.PriceFrom || fee.Qualifiers.Bound == field.Floor {
		offer.Type = "AggregateOffer"
		offer.LowPrice, offer.Specification.MinPrice = price, price
	} else {
		offer.Price, offer.Specification.Price = price, price
	}
	return offer
}
