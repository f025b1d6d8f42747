package admin

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (s *shift) wantGrounds(want ...string) {
	s.t.Helper()
	var got []string
	s.must(s.db.QueryRow(s.t.Context(), `SELECT array_agg(objection || '|' || reason ORDER BY id) FROM decisions`).Scan(&got))
	if !slices.Equal(got, want) {
		s.t.Errorf("objections and reasons:\n got %q\nwant %q", got, want)
	}
}

func TestARejectionKeepsItsObjection(t *testing.T) {
	s := newShift(t)
	path := s.reads(price("Pro", "20"), price("Team", "90"))
	s.me.post(path+"/reject", "item", s.item(0), "objection", "wrong plan").wantStatus(http.StatusBadRequest).wantText("main", "wrong_plan")
	s.me.post(path+"/reject", "item", s.item(0), "objection", "wrong_plan", "reason", "Team's").follow().
		wantText(".row.rejected", "Wrong plan.", "Reason: Team's")
	s.me.post(path+"/approve", "objection", "wrong_plan").follow()
	s.wantGrounds("wrong_plan|Team's", "|")
	s.me.get("/admin/audit").wantText("main", "(wrong plan). Reason: Team's")
	if _, err := s.db.Exec(t.Context(), `UPDATE decisions SET objection = ''`); err == nil {
		t.Error("an objection was rewritten")
	}
}

func TestAnObjectionTakesOneKeyAndAReasonMayBeginWithADigit(t *testing.T) {
	s := newShift(t)
	path := s.reads(price("Solo", "10"), price("Pro", "20"), price("Team", "90"), price("Scale", "200"))
	b := s.screenAt(t, path)
	b.press("r", "3")
	b.want("#objections label:has(:checked)", "wrong figure")
	b.CheckAccessibility()
	b.Screenshot("admin-objection")
	b.press(kb.Enter)
	b.want(".row.current", "$20")
	b.press("r", "2 TB is Team's"+kb.Enter)
	b.want(".row.current", "$90")
	b.press("r")
	b.want("#ask[open]", "What is wrong?")
	b.Click("#objections [value=wrong_plan]")
	b.Click("#ask-reason")
	b.press("2 plans" + kb.Enter)
	b.want(".row.current", "$200")
	s.wantGrounds("wrong_figure|", "|2 TB is Team's", "wrong_plan|2 plans")
}
