package products

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) beginBackfill(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	path := adminview.PastPath(product.Slug)
	if p.Crawler.Archive() == "" {
		return kit.Refusal{Status: http.StatusConflict, Message: adminview.Sentence(crawl.ErrNoArchive.Error()), Back: path}
	}
	err := p.Audited(r, "backfill", product.Slug, string(p.Crawler.Archive()), func(tx pgx.Tx) error {
		return p.Crawler.QueueBackfill(r.Context(), tx, product.ID)
	})
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, path, "")
}

// showPast says how far a product's backfill has come, and leads to its timeline.
func (p Pages) showPast(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	view, err := p.PastOf(r, product)
	if err != nil {
		return err
	}
	if view.IsRunning() {
		w.Header().Set("Refresh", "3")
	}
	return p.Render(w, r, "The past of "+product.Name, adminview.PastPage(view))
}

// savedOn reads the day on which an upload was saved. It returns noon of that day, or zero for a page of today.
// A day that is not allowed is noted on the form.
func (p Pages) savedOn(r *http.Request, product catalog.Product) (time.Time, error) {
	const name = "saved_on"
	form := kit.FormOf(r)
	if form.Get(name) == "" {
		return time.Time{}, nil
	}
	saved, today := form.Day(name), p.Now().Truncate(day)
	since, err := timeline.WatchedSince(r.Context(), p.DB, product.ID, p.Now())
	switch {
	// East of Greenwich it may be tomorrow already.
	case saved.After(today.Add(day)):
		form.Refuse(name, "this day has not come yet")
	case !saved.Before(today):
		return time.Time{}, err
	case !saved.Before(since.Truncate(day)):
		const tooLate = "this site has read %s itself since %s, and an older page must be from before that; " +
			"leave the date empty only if the page is as it is today"
		form.Refuse(name, fmt.Sprintf(tooLate, product.Name, adminview.Day(since)))
	}
	return saved.Add(day / 2), err
}

// uploadToPast adds a page that was saved on an earlier day to the product's timeline, where it waits for review.
func (p Pages) uploadToPast(w http.ResponseWriter, r *http.Request, page timeline.Page, savedAt time.Time) error {
	upload := timeline.Upload{Page: page, SavedAt: savedAt, AccountID: kit.Who(r).ID}
	detail := page.Source.URL + ", saved on " + savedAt.Format(time.DateOnly)
	var id int64
	err := p.Audited(r, "upload page", page.Product.Slug, detail, func(tx pgx.Tx) (err error) {
		id, err = timeline.ReadUpload(r.Context(), tx, p.Intake(), upload, p.Now())
		return err
	})
	if errors.Is(err, timeline.ErrNoFigure) || errors.Is(err, timeline.ErrUnfinished) {
		kit.FormOf(r).Check("file", err)
		return p.showUpload(w, r, page.Product)
	} else if err != nil {
		return err
	}
	notice := "The page waits in the timeline under " + adminview.Day(savedAt) + ". Readers see nothing of it until it is approved."
	return kit.Redirect(w, r, adminview.QueueFilter{}.ProposalPath(id), notice)
}
