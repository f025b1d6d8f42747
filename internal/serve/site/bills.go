package site

import (
	"context"
	"net/http"

	"tierproof/internal/listing"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/system/settings"
	"tierproof/web/siteview"
)

func (s *Site) mountBills() {
	ofWorkload := func(name string) bool { return estimate.Understands(s.config.Fields, name) }
	ofPage := among("page", siteview.ChartParameter)
	s.mountOnAnyDay("/bill", s.stack, func(name string) bool { return estimate.UnderstandsInStack(s.config.Fields, name) })
	s.mountOnAnyDay("/bill/{category}", s.bills, func(name string) bool { return ofPage(name) || ofWorkload(name) })
	s.mountOnAnyDay("/bill/{category}/inputs.json", s.billInputs, ofWorkload)
	s.mountAccepting("/products/{slug}/bill", s.billHistory, ofWorkload)
}

// billsAsked answers the official question where the reader's makes no sense, so that there is a form to correct it in.
func billsAsked(ctx context.Context, v *visit) (view siteview.BillsView, err error) {
	official, err := estimate.Official(v.Fields, v.Params["category"])
	if err != nil {
		return view, errNotFound
	}
	var question estimate.Question
	question, view.Objections = official.With(v.Query)
	view.Answer, err = v.Overview.Bills(ctx, question)
	return view, err
}

func (s *Site) bills(ctx context.Context, v *visit) (reply, error) {
	view, err := billsAsked(ctx, v)
	if err != nil {
		return reply{}, err
	}
	if view.Page, err = v.pageNumber(); err != nil || view.Page > view.Pages() {
		view.Page = 1
	}
	if view.Products, err = v.Overview.Loader(ctx)(view.SlugsOnPage()); err != nil {
		return reply{}, err
	}
	view.Referrals, err = referralLinks(ctx, v)
	return html(siteview.Bills(v.Page, view)), err
}

func (s *Site) billInputs(ctx context.Context, v *visit) (reply, error) {
	view, err := billsAsked(ctx, v)
	if err != nil {
		return reply{}, err
	}
	if view.Objections != nil {
		return text(v.BillObjections(view.Objections)).withStatus(http.StatusUnprocessableEntity), nil
	}
	return indentedJSON(view.Inputs()), nil
}

func (s *Site) stack(ctx context.Context, v *visit) (_ reply, err error) {
	layers, objections := estimate.LayersOf(v.Fields, v.Query)
	view := siteview.StackView{Objections: objections, LatestCheck: v.Settings.Mode == settings.LatestCheck}
	if view.Stack, err = v.Overview.Stack(ctx, layers); err != nil {
		return reply{}, err
	}
	if view.Officials, err = v.Overview.OfficialBills(ctx); err != nil {
		return reply{}, err
	}
	if view.Products, err = v.Overview.Loader(ctx)(view.Slugs()); err != nil {
		return reply{}, err
	}
	view.Referrals, err = referralLinks(ctx, v)
	return html(siteview.Stack(v.Page, view)), err
}

// productBills needs no summaries, so a product's page does not wait for them.
func productBills(v *visit, product *listing.Product) (own siteview.ProductBills, err error) {
	official, noBills := estimate.Official(v.Fields, product.Category)
	if noBills != nil || product.Discontinued() {
		return own, nil //nolint:nilerr // The page of a product without bills says nothing of them.
	}
	own.Tariff = official.TariffOf(product)
	official = official.InCurrencyOf(own.Tariff)
	alone := []*bill.Tariff{own.Tariff}
	if own.Official, err = official.AnswerFrom(alone); err != nil {
		return own, err
	}
	own.Idle, err = official.Preset(nil).AnswerFrom(alone)
	return own, err
}
