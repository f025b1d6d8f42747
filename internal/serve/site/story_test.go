package site_test

import (
	"fmt"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/admin/admintest"
	"tierproof/web/siteview"
)

var (
	price = admintest.Price
	limit = admintest.Limit
)

func bandwidth(plan, value, unit string) admintest.Fact {
	return limit(plan, field.Bandwidth, value, unit)
}

func projects(plan, count string) admintest.Fact { return limit(plan, field.Projects, count, "count") }

func fact(key, word string) admintest.Fact { return limit("", key, word, "") }

func inEuros(f admintest.Fact) admintest.Fact {
	f.Unit = "EUR"
	return f
}

// story fills the site with one of everything that a page can show. It ends
// on May 1, 2026, sixty days after it began, and returns its main product.
func (f *fixture) story() catalog.Product {
	fern := f.Product("fernhost", "Fernhost", "static-site")
	yearly := price("Pro", "16")
	yearly.Aside, yearly.Qualifiers.Term = "billed yearly", field.TermYearly
	fernPage := func(pro, hobbyBandwidth string, more ...admintest.Fact) []admintest.Fact {
		return append([]admintest.Fact{
			price("Hobby", "0"), bandwidth("Hobby", hobbyBandwidth, "GB"), projects("Hobby", "3"),
			price("Pro", pro), yearly, bandwidth("Pro", "1", "TB"), limit("Pro", field.Projects, "unlimited", ""),
			limit("Pro", field.BuildMinutes, "6000", "minutes"), price("Classic", "9"),
			fact(field.FreeTier, "ongoing"), fact(field.CardRequired, "false"), fact(field.DataCenter, "Frankfurt"),
			limit("Pro", field.Note, "Extra bandwidth is billed at $0.15 for each GB.", ""),
		}, more...)
	}
	f.Publish(fern, fernPage("19", "100", projects("Classic", "50"))...)
	f.Legacy(fern, "Classic")
	moss := f.Product("mosspages", "Moss Pages", "static-site")
	f.Publish(moss, price("Starter", "0"), bandwidth("Starter", "500", "MB"), inEuros(price("Team", "12.5")), bandwidth("Team", "950", "GiB"))
	reed := f.Product("reedsite", "reedsite", "static-site")
	f.Publish(reed, price("Free", "0"), limit("Free", field.Bandwidth, "unlimited", ""), projects("Free", "1"), price("Plus", "5"))
	f.Discontinue(reed, f.Now.AddDate(0, 1, 0))
	f.Product("sedge", "Sedge", "static-site")
	lichen := f.Product("lichen-auth", "Lichen Auth", "auth")
	f.Publish(lichen, price("Free", "0"), limit("Free", field.MonthlyActiveUsers, "10000", "count"))

	f.AdvanceDays(20)
	f.Publish(fern, fernPage("24", "100", projects("Classic", "50"))...)
	f.Retract(fern, "Classic", field.Projects, "The figure belonged to another plan.")
	f.AdvanceDays(25)
	f.Publish(fern, fernPage("20", "250")...)
	f.Publish(lichen, price("Free", "0"), limit("Free", field.MonthlyActiveUsers, "7500", "count"))
	f.AdvanceDays(15)
	f.Read(fern, fernPage("20", "250")...)
	f.NotPublished(fern, "Hobby", field.BuildMinutes, "Neither the pricing page nor the docs give a figure.")
	return fern
}

// everyPage lists an address of each kind of page in the story, by a name for its screenshot.
func (f *fixture) everyPage(fern catalog.Product) map[string]string {
	pro := f.Value(fern, "Hobby", field.Bandwidth)
	set := f.closedSampleSet(fern.ID, f.Product("quill", "Quill", "saas").ID)
	return map[string]string{
		"home":          "/",
		"use-cases":     "/compare",
		"table":         "/compare/static-site",
		"table-filters": "/compare/static-site?min.bandwidth=1+GB&max.projects=lots&sort=-bandwidth",
		"table-empty":   "/compare/vps",
		"bills":         "/bill/static-site",
		"bills-refused": "/bill/static-site?bandwidth=500&is.tokyo_region=maybe",
		"bills-index":   "/bill",
		"stack":         "/bill?with=static-site&with=auth",
		"versus":        "/versus?p=fernhost&p=mosspages&p=reedsite",
		"versus-empty":  "/versus",
		"product":       "/products/fernhost",
		"product-old":   "/products/reedsite",
		"product-empty": "/products/sedge",
		"receipt":       siteview.ReceiptPath(pro.ID),
		"receipt-ended": siteview.ReceiptPath(pro.Replaces),
		"changes":       "/changes",
		"changes-worse": "/changes?direction=worse&from=2026",
		"event":         "/products/fernhost/changes/v" + fmt.Sprint(pro.Replaces),
		"product-past":  "/products/fernhost?at=2026-03-25",
		"bill-history":  "/products/fernhost/bill",
		"changes-empty": "/compare/vps/changes",
		"follow":        "/products/fernhost/follow?direction=worse",
		"report-start":  "/report",
		"search":        "/search",
		"search-empty":  "/search?q=nothing",
		"report":        fmt.Sprint("/report?value=", pro.ID),
		"samples":       "/samples",
		"sample-set":    "/samples/" + set.Slug,
		"data":          "/data",
		"bot":           "/bot",
		"not-found":     "/products/fernhots",
	}
}
