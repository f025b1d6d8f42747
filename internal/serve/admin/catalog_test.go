package admin

import (
	"net/http"
	"strings"
	"testing"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/admin/admintest"
	"tierproof/internal/testkit/crawltest"
)

func TestProductIsAddedFromAnAddressAfterADryRun(t *testing.T) {
	d, site := healthDesk(t, crawltest.Page{Product: "Moss Cloud", ProPrice: 20})
	me := d.reviewer()
	form := func(path, name string) []string {
		return []string{"address", site.URL + path, "category", "static-site", "name", name}
	}
	me.post("/admin/catalog/new/dry-run", "address", "not an address", "category", "auth").wantStatus(http.StatusUnprocessableEntity).
		wantText("#field-address-notes", "Paste the address").wantCount(`[value="not an address"]`, 1)
	me.post("/admin/catalog/new", form("/pricing", "Fern")...).wantText("#field-slug-notes", "already has the slug")
	me.post("/admin/catalog/new/dry-run", form("/nothing", "Moss Cloud")...).wantText("#dry-run [role=alert]", "404")
	me.post("/admin/catalog/new/dry-run", form("/pricing", "Moss Cloud")...).wantText("#dry-run tbody", "Pro", "$20")
	me.get("/admin/products/moss-cloud").wantStatus(http.StatusNotFound)

	me.post("/admin/catalog/new", form("/pricing", "Moss Cloud")...).follow().wantText("h1", "Moss Cloud").wantText("td.proposed", "$20")
	me.get("/admin/catalog?q=moss").wantCount("tbody tr", 1).wantText("tbody", "to review")
}

func TestProductIsEditedAndPaused(t *testing.T) {
	s := newShift(t)
	fromRemovedSource := s.reads(price("Pro", "20"))
	s.me.get(productPath+"/edit").wantCount(`[name=source1_url][value="https://fernhost.example/docs/limits"], [name=source2_url]`, 2)
	form := func(address string) []string {
		return []string{
			"name", "Fernhost Pages", "category", "static-site", "homepage", "https://fernhost.example",
			"source0_url", "", "source1_url", address, "source1_country", "us", "source1_render", "on",
		}
	}
	s.me.post(productPath+"/edit", form("https://blog.example/prices")...).wantStatus(http.StatusUnprocessableEntity).
		wantText("#field-source1_url-notes", "outside the product's domains").wantCount(`[value="Fernhost Pages"]`, 1)
	s.me.post(productPath+"/edit", form("https://fernhost.example/plans")...).follow().wantText("h1", "Fernhost Pages")
	s.me.post(fromRemovedSource + "/approve").wantStatus(http.StatusConflict)
	s.me.post(productPath+"/pause").follow().wantText("main", "paused")

	p, err := catalog.BySlug(t.Context(), s.db, "fernhost")
	s.must(err)
	if len(p.Sources) != 1 || p.Sources[0].Country != "US" || !p.Sources[0].Render || !p.Paused {
		t.Errorf("the product is %+v", p)
	}
}

func TestCatalogIsImportedWholeOrNotAtAllAndExported(t *testing.T) {
	me := newDesk(t).reviewer()
	me.upload("/admin/catalog/import", "catalog.yaml",
		oneProduct+"    price: 20\n").wantStatus(http.StatusUnprocessableEntity).wantText("#field-file-notes", "Line 7")
	me.get("/admin/catalog").wantCount("tbody tr", 0)
	me.upload("/admin/catalog/import", "catalog.yaml", oneProduct).follow().wantText("#notice", "1 added")
	me.upload("/admin/catalog/import", "catalog.yaml", me.get("/admin/catalog/export").body).follow().wantText("#notice", "1 unchanged")
}

func TestCoverageNamesTheValuesThatKeepAPicksPageAway(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, price("Free", "0"))
	for i, name := range []string{"Ash", "Birch", "Cedar", "Dogwood"} {
		facts := []admintest.Fact{price("Free", "0")}
		if i < 2 {
			facts = append(facts, bandwidth("Free", "5", "GB"))
		}
		s.world.Publish(s.world.Product(strings.ToLower(name), name, "static-site"), facts...)
	}
	s.me.get("/admin/coverage").wantText("#static-site summary", "in preparation", "With a key limit: 2 of 3 needed").
		wantCount("#static-site .blocking", 6).wantCount(`.blocking[href="`+productPath+`?point=bandwidth#cell-free-bandwidth"]`, 1)
	s.me.get(productPath).wantCount("#cell-free-bandwidth", 1)

	s.world.Publish(s.product, price("Free", "0"), admintest.Limit("Free", field.Projects, "3", "count"))
	s.me.get("/admin/coverage").wantText("#static-site summary", "5 ranked").wantCount("#static-site .blocking", 0)
}

func TestCoverageLeadsToTheValueThatKeepsAProductFromABill(t *testing.T) {
	s := newShift(t)
	plans := []admintest.Fact{price("Free", "0"), price("Pro", "20"), bandwidth("Pro", "100", "GB")}
	s.world.Publish(s.product, plans...)
	s.me.get("/admin/coverage").wantText("#bills-static-site", "0 of 1 priced", "Free: Bandwidth", "Pro: Bandwidth rate").
		wantCount(".bill-gap", 2).wantCount(`.bill-gap[href="`+productPath+`?meter=bandwidth&plan=Pro&point=rate"]`, 1)

	b := s.screenAt(t, "/admin/coverage")
	b.Click("#bills-static-site summary")
	b.Follow(`.bill-gap[href*="meter="]`)
	b.until(`!$("#point").hidden`)
	for name, want := range map[string]string{"field": "Usage rate", "plan": "Pro", "meter": "Bandwidth"} {
		b.want("#point [name="+name+"] :checked", want)
	}

	s.world.Publish(s.product, append(plans, admintest.Rate("Pro", "0.1", "1"))...)
	s.me.get("/admin/coverage").wantText("#bills-static-site", "1 of 1 priced").wantCount(".bill-gap", 0)

	s.world.Publish(s.world.Product("ash", "Ash", "static-site"), admintest.Rate("Edge", "0.1", "1"))
	s.me.get("/admin/coverage").wantText("#bills-static-site", "2 of 2 priced", "priced without its fee", "Edge: Price per month")

	s.world.Publish(s.world.Product("birch", "Birch", "static-site"), price("Team", "9"))
	s.me.get("/admin/coverage").wantCount(`.bill-gap[href$="birch?plan=Team&point=bandwidth"]`, 1).
		wantCount(`.bill-gap[href$="birch?meter=bandwidth&plan=Team&point=rate"]`, 1)
}

func TestWhatARemovedSourceProposedCannotBeApproved(t *testing.T) {
	for name, removeSources := range map[string]func(*person) *reply{
		"by editing": func(me *person) *reply {
			return me.post(productPath+"/edit", "name", "Fernhost", "category", "static-site", "homepage", "https://fernhost.example")
		},
		"by import": func(me *person) *reply {
			file := me.get("/admin/catalog/export").body
			return me.upload("/admin/catalog/import", "catalog.yaml", strings.ReplaceAll(file, "/pricing", "/plans"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShift(t)
			path := s.reads(price("Pro", "20"))
			removeSources(s.me).follow()
			s.me.post(path + "/approve").wantStatus(http.StatusConflict)
			s.wantPublished()
		})
	}
}

func TestLongListsArePagedAndKeepTheirFilter(t *testing.T) {
	d := newDesk(t)
	longQueue(d, 250)
	me := d.reviewer()
	for _, list := range []string{"/admin/catalog", "/admin/sources"} {
		next := me.get(list+"?q=copy").wantCount("tbody tr", 100).wantCount("[rel=prev]", 0).Find("[rel=next]").AttrOr("href", "")
		me.get(next).wantText(".pager", "101 to 200 of 249")
		me.get(list+"?q=copy&page=99").wantCount("tbody tr", 49).wantCount("[rel=next]", 0)
		me.get(list+"?page=-1").wantText(".pager", "1 to 100 of 250")
	}
	pause := me.get("/admin/catalog?page=2").Find("tbody form").AttrOr("action", "")
	me.post(pause).follow().wantText(".pager", "101 to 200").wantText("tbody", "paused")
}
