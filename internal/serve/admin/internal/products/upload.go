package products

import (
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

func (p Pages) MountUpload(r kit.Routes) {
	r.Get("/products/{slug}/upload", p.OnProduct(p.showUpload))
	r.WithUploads(adminview.MaxPageBytes).Post("/products/{slug}/upload", p.OnProduct(p.uploadPage))
	r.Get("/products/{slug}/uploads/{id}", p.onUpload(p.showUploaded))
	r.Post("/products/{slug}/uploads/{id}/accept", p.onUpload(p.acceptUpload))
	r.Post("/products/{slug}/uploads/{id}/discard", p.onUpload(p.discardUpload))
}

func (p Pages) showUpload(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	return p.Render(w, r, "Upload a page", adminview.UploadForm(product, kit.FormOf(r)))
}

// uploadPage keeps a saved page until someone accepts it as a good read of a source. It is held to the same
// least length as a fetched one, and may shrink only if the reviewer says so.
func (p Pages) uploadPage(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	ctx, form := r.Context(), kit.FormOf(r)
	file, _ := kit.UploadOf(r)
	i := slices.IndexFunc(product.Sources, func(s catalog.Source) bool { return s.ID == kit.FormID(r, "source") })
	if i < 0 {
		form.Refuse("source", "choose the address that the page was saved from")
	}
	savedAt, err := p.savedOn(r, product)
	if err != nil {
		return err
	}
	if !form.OK() {
		return p.showUpload(w, r, product)
	}
	source := product.Sources[i]
	snapshot, err := savedPage(ctx, file, source)
	form.Check("file", err)
	if err != nil {
		return p.showUpload(w, r, product)
	}
	if !savedAt.IsZero() {
		return p.uploadToPast(w, r, timeline.Page{Product: product, Source: source, Snapshot: snapshot}, savedAt)
	}
	baseline, err := crawl.BaselineLength(ctx, p.DB, source.ID)
	if err != nil {
		return err
	}
	if length := snapshot.Document.ReadableLength(); review.HasShrunk(baseline, length) && form.Get("shorter") == "" {
		const shorter = "this page has %d characters of text and the last had %d; check that it is the right page, and all of it"
		form.Refuse("file", fmt.Sprintf(shorter, length, baseline))
		form.Default("shorter", "")
		return p.showUpload(w, r, product)
	}

	var id int64
	err = p.Audited(r, "upload page", product.Slug, source.URL, func(tx pgx.Tx) (err error) {
		read := review.Read{Product: product, Source: source, Snapshot: snapshot, At: p.Now(), UploadedBy: kit.Who(r).ID}
		id, err = p.Intake().Hold(ctx, tx, read)
		return err
	})
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, adminview.UploadedPath(product.Slug, id, kit.ReturnPath(r, "")), "")
}

// onUpload serves a route about an upload that is still waiting.
func (p Pages) onUpload(h func(http.ResponseWriter, *http.Request, catalog.Product, review.Upload) error) kit.Handler {
	return p.OnProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		id, err := kit.PathID(r, "id")
		if err != nil {
			return err
		}
		waiting, err := review.WaitingUpload(r.Context(), p.DB, product.ID, id)
		if err == nil {
			err = h(w, r, product, waiting)
		}
		if errors.Is(err, review.ErrUploadClosed) {
			return kit.Refusal{
				Status:  http.StatusConflict,
				Message: adminview.Sentence(review.ErrUploadClosed.Error()),
				Back:    adminview.ProductPath(product.Slug),
			}
		}
		return err
	})
}

func (p Pages) showUploaded(w http.ResponseWriter, r *http.Request, product catalog.Product, u review.Upload) (err error) {
	view := adminview.Uploaded{Upload: u, Product: product, Fields: p.Fields}
	if view.Document, err = ledger.LoadDocument(r.Context(), p.DB, u.Snapshot); err != nil {
		return err
	}
	if view.Effect, err = p.Intake().Rehearse(r.Context(), p.DB, product, u); err != nil {
		return err
	}
	return p.Render(w, r, "Accept this page?", adminview.UploadedPage(view, kit.FormOf(r)))
}

func (p Pages) acceptUpload(w http.ResponseWriter, r *http.Request, product catalog.Product, u review.Upload) error {
	var result review.Result
	if err := p.Undoable(r, product.ID, "accept upload", product.Slug, u.SourceURL, func(tx pgx.Tx) (err error) {
		result, err = p.Intake().Accept(r.Context(), tx, product, u)
		return err
	}); err != nil {
		return err
	}
	notice := kit.Success(fmt.Sprintf("The page is accepted, with %s to review.", adminview.Count(result.Proposed, "new value")))
	notice, err := p.WarningOfGone(r.Context(), product, notice)
	if err != nil {
		return err
	}
	return p.ToWaitingProposal(w, r, product, adminview.ProductPath(product.Slug), notice)
}

func (p Pages) discardUpload(w http.ResponseWriter, r *http.Request, product catalog.Product, u review.Upload) error {
	if err := p.Undoable(r, product.ID, "discard upload", product.Slug, u.SourceURL, func(tx pgx.Tx) error {
		return u.Discard(r.Context(), tx)
	}); err != nil {
		return err
	}
	return kit.BackTo(w, r, product, "The page is discarded. It changed nothing.")
}
