package kit

import (
	"context"
	"errors"
	"slices"

	"tierproof/internal/catalog"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/web/adminview"
)

// FirstPane shows the page that some evidence cites, or else the product's first source.
func (p *Panel) FirstPane(ctx context.Context, product catalog.Product, cited ledger.Evidence, since string) (adminview.Pane, error) {
	if cited.SourceID == 0 {
		if len(product.Sources) == 0 {
			return adminview.Pane{}, nil
		}
		return p.Pane(ctx, product, product.Sources[0], "", "")
	}
	source, err := catalog.SourceByID(ctx, p.DB, cited.SourceID)
	if err != nil {
		return adminview.Pane{}, err
	}
	return p.Pane(ctx, product, source, cited.Snapshot, since)
}

// Pane loads the version of a source's page that snapshot names, with what changed in it since another version. An empty
// snapshot stands for the latest version, and an empty since for the one before it.
func (p *Panel) Pane(
	ctx context.Context, product catalog.Product, source catalog.Source, snapshot, since string,
) (pane adminview.Pane, err error) {
	pane.Source = source
	pane.Others = slices.DeleteFunc(slices.Clone(product.Sources), func(s catalog.Source) bool { return s.ID == source.ID })
	if pane.Version, pane.Document, err = p.StoredVersion(ctx, source.ID, snapshot); err != nil || pane.Document == nil {
		return pane, err
	}
	if since == "" || since == pane.Version.Snapshot {
		since = pane.Version.Previous
	}
	if since == "" {
		return pane, nil
	}
	earlier, doc, err := p.StoredVersion(ctx, source.ID, since)
	if doc != nil {
		pane.Since, pane.Edits = earlier.CheckedAt, review.DiffPages(doc.Text, pane.Document.Text)
	}
	return pane, err
}

// StoredVersion loads one version of a source's page, from a check or a capture. For a version that is not stored it returns
// no document and no error.
func (p *Panel) StoredVersion(
	ctx context.Context, sourceID int64, snapshot string,
) (version ledger.Version, doc *document.Document, err error) {
	version, err = ledger.VersionOf(ctx, p.DB, sourceID, snapshot)
	if errors.Is(err, ledger.ErrNotFound) {
		version, err = ledger.CapturedVersionOf(ctx, p.DB, sourceID, snapshot)
	}
	if err == nil {
		doc, err = ledger.LoadDocument(ctx, p.DB, version.Snapshot)
	}
	if errors.Is(err, ledger.ErrNotFound) {
		err = nil
	}
	return version, doc, err
}

// Intake reads pages with the crawler's extractor and fields.
func (p *Panel) Intake() review.Intake {
	return review.Intake{Extractor: p.Extractor, Fields: p.Fields}
}
