package admin

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tierproof/internal/catalog/field"
	"tierproof/internal/serve/admin/admintest"
)

const steppedPage = `# Pricing

| Plan | Price | Emails per month | Overage (per 1,000) |
|-|-|-|-|
| Pro | $70/mo | 90,000 | $0.80 |
| Pro | $35/mo | 40,000 | $0.90 |
| Team | $75/mo | 40,000 | – |
| Team | $95/mo | 90,000 | – |
`

func TestALadderIsShownInOrderAndDecidedWithOneKey(t *testing.T) {
	s := newShift(t)
	s.product = s.world.Product("mailwren", "Mailwren", "email")
	s.me.upload("/admin/products/mailwren/upload", "pricing.md", steppedPage+strings.Repeat("\nWe deliver your mail.\n", 20),
		"source", fmt.Sprint(s.product.Sources[0].ID)).accept().follow()
	s.me.get(s.proposalPath()).wantCount(".ladder", 3).wantText(".ladder th", "Price per month 2 steps Emails rate 2 steps").
		wantText(".amount", "$35 for 40,000 emails $70 for 90,000 emails $0.90 per extra 1,000 emails")

	b := s.screenAt(t, s.proposalPath())
	b.CheckAccessibility()
	b.Screenshot("admin-ladder")
	b.press("j", "a")
	s.wantPublished("Pro price_monthly 70 USD", "Pro price_monthly 35 USD")
	b.want(".row.current", "$0.90 per extra 1,000 emails")
	b.press("r")
	b.want("#ask-title", "Reject Pro · Emails rate, 2 steps")
	b.press(kb.Enter)
	b.until(`$$(".row.rejected").length === 2`)
	s.me.get("/admin/audit?q=approve").wantText("tbody", "Pro · Price per month: $35 for 40,000 emails")
}

func TestATypedValueSaysWhichNoteItEnds(t *testing.T) {
	s := newShift(t)
	s.world.Extractor.AsNote = func(admintest.Fact) bool { return true }
	s.world.Publish(s.product, admintest.Rate("Pro", "0.12", "1"))
	s.world.Extractor.Name, s.world.Extractor.AsNote = "scripted 2", nil
	s.world.Reread(s.product)

	s.me.get(s.proposalPath()).wantText(".proof", "Takes the place of the note “Bandwidth: $0.12 per GB”")
	s.me.post(s.proposalPath() + "/approve").follow()
	s.wantPublished("Pro rate 0.12 USD")
	s.me.get("/admin/audit").wantText("tbody", "Pro · Bandwidth rate: $0.12 per GB", "replace", "Bandwidth: $0.12 per GB")
	s.me.post(s.pointPath(), s.selection("$0.12", "field", field.Note, "plan", "Pro")...).wantText("[role=alert]", "needs no note")
}

func TestEachUsageValueIsPointedAtAndConfirmedDaily(t *testing.T) {
	for _, c := range []struct{ line, figure, field, want string }{
		{"Bandwidth beyond that: $55 per 100 GB", "55", field.UsageRate, "Bandwidth rate: $55 per extra 100 GB"},
		{"Image resizing: $5 per 1,000 images", "5", field.UsageRate, "Image resizing rate: $5 per 1,000 image"},
		{"From $25/month", "25", field.PriceFrom, "Starting price: from $25"},
		{"$192 per year", "192", field.PriceYearly, "Price per year: $192 a year"},
		{"Includes $10 of usage credit every month", "10", field.CreditMonthly, "$10"},
		{"Minimum spend of $30 per month", "30", field.MinimumMonthly, "$30"},
		{"Pay as you go", "Pay as you go", field.PriceMonthly, "Price per month: Pay as you go"},
		{"Up to 48 GB of bandwidth", "48", field.Bandwidth, "Bandwidth: up to 48 GB"},
		{"7 seats included", "7", field.Seats, "Seats: 7"},
	} {
		t.Run(c.line, func(t *testing.T) {
			s := newShift(t)
			line := admintest.Fact{Plan: "Pro", Aside: c.line}
			s.world.Publish(s.product, price("Free", "0"), line)
			form := s.selection(c.figure, "field", c.field, "plan", "…", "plan_name", "Pro", "plan_kind", "paid")
			s.me.post(s.pointPath(), form...).follow().wantText("#notice", c.want)

			s.reads(admintest.Fact{Aside: "A new banner"}, price("Free", "0"), line)
			if v := s.world.Value(s.product, "Pro", c.field); !v.CheckedAt.Equal(s.now()) || v.Plan.Kind != field.Paid {
				t.Errorf("it was last confirmed at %v, for a plan that is %s", v.CheckedAt, v.Plan.Kind)
			}
		})
	}
}

func TestAFreePlanThatComesToBePaidAsYouGoIsPaid(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, price("Hobby", "0"))
	s.reads(admintest.Fact{Plan: "Hobby", Aside: "Pay as you go"})
	form := s.selection("Pay as", "field", field.PriceMonthly, "plan", "Hobby", "value", s.valueID("Hobby", field.PriceMonthly))
	s.me.post(s.pointPath(), form...).follow()
	if v := s.world.Value(s.product, "Hobby", field.PriceMonthly); v.Plan.Kind != field.Paid || v.Qualifiers.Usage != field.OnlyUsage {
		t.Errorf("the plan is %s, with a fee on the terms %+v", v.Plan.Kind, v.Qualifiers)
	}
}

func TestADoubtedValueIsListedWithItsReasonAndItsWaysOut(t *testing.T) {
	s := newShift(t)
	s.world.Publish(s.product, bandwidth("Pro", "3", "GB").Worded("3 GB of bandwidth per day", field.Qualifiers{Period: "day"}))
	s.world.AsOfFirstGate(`UPDATE claims SET qualifiers = qualifiers - 'period'; UPDATE listings SET qualifiers = qualifiers - 'period'`)
	s.world.Reread(s.product)
	s.me.get(productPath).wantText(".doubt", "day")
	due := s.me.get("/admin/recheck").wantText(".doubt", "day").wantText(".row .acts", "Point again", "Retract")
	s.me.get(due.Find("[data-key=v]").AttrOr("href", "")).wantText(".row", "3 GB a day", "Our correction")

	s.me.post(s.pointPath(), s.selection("3 GB", "field", field.Bandwidth, "plan", "Pro")...).follow().wantText("main", "Nothing is waiting")
	s.me.get("/admin/recheck").wantCount(".row", 0)
	s.wantHistory("correction: Pro 3 GB to 3 GB")
}

func TestAPlanWithAStartingPriceHasNoGap(t *testing.T) {
	s := newShift(t)
	from := admintest.Limit("Pro", field.PriceFrom, "25", "USD").Worded("From $25/month", field.Qualifiers{})
	from.Kind = field.Paid
	s.me.get(s.reads(from)).wantCount(".gap", 0).wantText(".amount", "from $25")
	s.world.Approve(s.product)
	s.me.get(productPath).wantCount("[aria-label=Plans] .gap", 0)
}
