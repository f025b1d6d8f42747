package site

import (
	"context"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/market/estimate"
	"tierproof/internal/serve/referral"
	"tierproof/web/siteview"
)

func (s *Site) mountProducts() {
	s.mountOnAnyDay("/products/{slug}", s.product, among(siteview.ChartParameter))
	s.mount("/values/{id}", s.receipt)
	s.mount("/captures/{capture}/values/{claim}", s.archivedReceipt)
}

func (s *Site) product(ctx context.Context, v *visit) (reply, error) {
	entry, err := listing.Entry(ctx, v.DB, v.Params["slug"])
	if err != nil {
		return reply{}, err
	}
	var view siteview.ProductView
	if view.Product, err = v.Overview.Of(ctx, entry); err != nil {
		return reply{}, err
	}
	if view.Bills, err = productBills(v, &view.Product); err != nil {
		return reply{}, err
	}
	if err := addHistory(ctx, v, &view); err != nil {
		return reply{}, err
	}
	if view.Samples, err = samplesOfProduct(ctx, v, view.ID); err != nil {
		return reply{}, err
	}
	if view.Siblings, err = catalog.Siblings(ctx, v.DB, view.Product.Product); err != nil {
		return reply{}, err
	}
	if view.Referral, err = referral.Of(ctx, v.DB, view.ID); err != nil {
		return reply{}, err
	}
	return html(siteview.Product(v.Page, view)), nil
}

// addHistory gives a past day's page the events until then, and no charts.
func addHistory(ctx context.Context, v *visit, view *siteview.ProductView) error {
	timeline, err := history.LoadOne(ctx, v.DB, view.Product.Product)
	if err != nil {
		return err
	}
	view.Start = timeline.Start()
	view.Events = timeline.Page(v.Fields, history.Filter{To: v.Past.Day}, history.Window{Limit: recentEvents})
	if v.Past.Day != 0 {
		return nil
	}
	view.History = timeline.Values
	if official, err := estimate.Official(v.Fields, view.Category); err == nil {
		view.BillHistory = siteview.BillHistoryView{
			Product:  timeline.Product,
			Question: official,
			Periods:  timeline.Bills(v.Fields, official),
		}
	}
	return nil
}

func (s *Site) receipt(ctx context.Context, v *visit) (reply, error) {
	value, err := listing.ValueByID(ctx, v.DB, parseID(v.Params["id"]))
	if err != nil {
		return reply{}, err
	}
	view := siteview.ReceiptView{Value: &value}
	if view.Product, err = listing.WithoutValues(ctx, v.DB, value.ProductID); err != nil {
		return reply{}, err
	}
	neighbours, err := listing.ValuesByID(ctx, v.DB, []int64{value.Replaces, value.End.ReplacedBy})
	if before, ok := neighbours[value.Replaces]; ok {
		view.Predecessor = &before
	}
	if after, ok := neighbours[value.End.ReplacedBy]; ok {
		view.Successor = &after
	}
	return html(siteview.Receipt(v.Page, view)), err
}
