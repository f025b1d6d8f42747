package admin

import (
	"testing"

	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/admin/admintest"
)

// decidedShift has two approvals, a pointed value and two rejections.
func decidedShift(t *testing.T) *shift {
	s := newShift(t)
	s.panel.Scorer.Extractor = s.world.Extractor
	s.me.get("/admin/accuracy").wantText(".empty", "nothing to score")
	s.misses(field.Bandwidth)
	path := s.reads(price("Add-on", "5"), price("Support", "99"), price("Pro", "20"), bandwidth("Pro", "750", "GB"), price("Team", "90"))
	s.me.post(path+"/reject", "item", s.item(0), "objection", "wrong_plan").follow()
	s.me.post(path+"/reject", "item", s.item(0), "objection", "not_wanted").follow()
	s.me.post(path + "/approve").follow()
	s.me.post(s.pointPath(), s.selection("750", "field", field.Bandwidth, "plan", "Pro")...).follow()
	return s
}

func TestAccuracyShowsWhatAnUpgradeGetsWrongWithoutReadingAPage(t *testing.T) {
	s := decidedShift(t)
	calls := s.world.Extractor.Calls
	s.me.get("/admin/accuracy").wantText(".waiting", "4 decisions").wantCount("#score", 0)
	if s.world.Extractor.Calls != calls {
		t.Error("a request read a page")
	}
	s.must(s.panel.Scorer.CatchUp(t.Context()))
	s.me.get("/admin/accuracy").wantText("#score", "Precision 66%, recall 66%").wantText(".unscored", "1 decision").
		wantText("#mistakes", "750 GB", "pointed", "misses it", "Add-on", "wrong plan", "still reads this").wantCount("#mistakes .badge", 0)

	s.world.Extractor.Name = "scripted 2"
	s.misses(field.PriceMonthly)
	s.must(s.panel.Scorer.CatchUp(t.Context()))
	s.me.get("/admin/accuracy").wantText("#score", "Precision 100%, recall 33%").
		wantCount("#mistakes tbody tr", 2).wantCount("#mistakes .badge", 2).wantText("#mistakes", "$20", "$90")
}

func TestAccuracyIsAccessible(t *testing.T) {
	s := decidedShift(t)
	s.world.Extractor.AsNote = func(fact admintest.Fact) bool { return fact.Plan == "Team" }
	s.must(s.panel.Scorer.CatchUp(t.Context()))
	b := s.screenAt(t, "/admin/accuracy")
	b.want("#mistakes", "reads Team")
	b.CheckAccessibility()
	b.Screenshot("admin-accuracy")
	b.Resize(390, 800)
	b.Screenshot("admin-accuracy-phone")
}

func TestAnUndoneDecisionIsNoLabel(t *testing.T) {
	s := newShift(t)
	s.panel.Scorer.Extractor = s.world.Extractor
	s.me.post(s.reads(price("Pro", "20"))+"/reject", "objection", "wrong_figure").follow().undo()
	s.me.get("/admin/accuracy").wantText(".empty", "nothing to score")
}
