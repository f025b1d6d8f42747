package kit

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing"
	"tierproof/web/adminview"
)

// BackTo redirects to the page that sent the form, or else to the product's page, and shows the notice there.
func BackTo(w http.ResponseWriter, r *http.Request, product catalog.Product, notice string) error {
	return Redirect(w, r, ReturnPath(r, adminview.ProductPath(product.Slug)), notice)
}

// QueueFilterOf reads the filter that a link or a form carries.
func QueueFilterOf(r *http.Request) adminview.QueueFilter {
	query := adminview.Form{Values: r.URL.Query()}
	return adminview.QueueFilter{Show: query.Get("show"), Category: query.Get("category"), Search: query.Get("q")}
}

// ToWaitingProposal leads to the product's waiting proposal. With none, it returns to the page that sent the form, or to fallback.
func (p *Panel) ToWaitingProposal(
	w http.ResponseWriter, r *http.Request, product catalog.Product, fallback string, notice adminview.Notice,
) error {
	pending, err := review.Pending(r.Context(), p.DB, product.ID)
	if err != nil {
		return err
	}
	if pending.ID == 0 {
		return RedirectWith(w, r, ReturnPath(r, fallback), notice)
	}
	return RedirectWith(w, r, QueueFilterOf(r).ProposalPath(pending.ID), notice)
}

// WarningOfGone turns a notice into a warning if published values are gone from the product's pages. While a proposal waits
// the notice stays as it is, since the proposal shows those values.
func (p *Panel) WarningOfGone(ctx context.Context, product catalog.Product, notice adminview.Notice) (adminview.Notice, error) {
	pending, err := review.Pending(ctx, p.DB, product.ID)
	if err != nil || pending.ID != 0 {
		return notice, err
	}
	standing, err := listing.Current(ctx, p.DB, product.ID)
	gone := slices.DeleteFunc(standing, func(v listing.Value) bool { return !v.Gone || v.Plan.Legacy })
	if len(gone) > 0 {
		notice = Warning(notice.Words + " Still published, though gone from its pages: " + adminview.Count(len(gone), "value") + ".")
		notice.Link = adminview.Link{Path: adminview.GonePath(product.Slug), Label: "Retire what is gone"}
	}
	return notice, err
}

// WarningOfUpload turns the notice of a proposal's last rejection into a warning if the page behind it was uploaded.
// Rejecting the values does not take the upload back.
func (p *Panel) WarningOfUpload(r *http.Request, product catalog.Product, notice adminview.Notice) (adminview.Notice, error) {
	pending, err := review.Pending(r.Context(), p.DB, product.ID)
	if err != nil || pending.ID != 0 {
		return notice, err
	}
	for _, source := range product.Sources {
		latest, _, err := ledger.LatestGoodCheck(r.Context(), p.DB, source.ID)
		if err != nil {
			return notice, err
		}
		if latest.UploadedBy != 0 {
			notice = Warning(notice.Words + " The uploaded page stays accepted, with its dates and quotes.")
			notice.Link = adminview.Link{Path: ActsPath + "?product=" + product.Slug, Label: "If it is the wrong page, undo that"}
			break
		}
	}
	return notice, nil
}

// TimelineOrProduct gives the path of the product's timeline if captures wait in it or the reviewer came from there, and
// otherwise that of the product's page.
func (p *Panel) TimelineOrProduct(r *http.Request, product catalog.Product, from string) (string, error) {
	past, err := p.PastOf(r, product)
	path := adminview.QueueFilter{}.ProposalPath(past.Timeline.ID)
	from, _, _ = strings.Cut(from, "?")
	if from == path || len(past.Timeline.WaitingIDs()) > 0 {
		return path, err
	}
	return adminview.ProductPath(product.Slug), err
}

// PastOf loads a product's backfill and its newest timeline.
func (p *Panel) PastOf(r *http.Request, product catalog.Product) (view adminview.Past, err error) {
	view = adminview.Past{Product: product}
	if p.Crawler != nil {
		view.Archive = p.Crawler.Archive()
	}
	if view.Backfill, err = crawl.BackfillOf(r.Context(), p.DB, product.ID); err != nil {
		return view, err
	}
	if view.Timeline, err = timeline.Of(r.Context(), p.DB, product.ID); err != nil {
		return view, err
	}
	view.Timeline.ProductID = product.ID
	err = view.Timeline.Fill(r.Context(), p.DB)
	return view, err
}
