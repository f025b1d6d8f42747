package crawl

import (
	"testing"

	"tierproof/internal/ledger"
)

func TestWhatARemovedSourceProposedLeavesTheQueue(t *testing.T) {
	r := newRig(t)
	site := newSite(t, routes{"/pricing": serve(costing(20)), "/another-product": serve(costing(90))})
	product := r.add("fern", site, "/another-product", "/pricing")
	r.check(product, ledger.Changed)
	product = r.add("fern", site, "/pricing")

	items := r.world.Pending(product).Open()
	if len(items) == 0 {
		t.Error("the other source's items left too")
	}
	for _, item := range items {
		if item.Claim.Evidence.SourceID != product.Sources[0].ID {
			t.Errorf("%+v from %s can still be approved", item.Claim.Statement, item.Claim.Evidence.SourceURL)
		}
	}
}
