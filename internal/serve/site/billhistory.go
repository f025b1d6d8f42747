package site

import (
	"context"

	"tierproof/internal/listing/history"
	"tierproof/internal/market/estimate"
	"tierproof/web/siteview"
)

// billHistory draws what the reader's workload, or else the official one, has cost at one product.
func (s *Site) billHistory(ctx context.Context, v *visit) (reply, error) {
	timeline, err := history.LoadBySlug(ctx, v.DB, v.Params["slug"])
	if err != nil {
		return reply{}, err
	}
	official, err := estimate.Official(v.Fields, timeline.Category)
	if err != nil {
		return reply{}, errNotFound
	}
	view := siteview.BillHistoryView{Product: timeline.Product}
	view.Question, view.Objections = official.With(v.Query)
	if view.Objections == nil {
		view.Periods = timeline.Bills(v.Fields, view.Question)
	}
	return html(siteview.BillHistory(v.Page, view)), nil
}
