package adminview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger/pending"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
)

// Product is what is approved about a product, with what is still missing.
type Product struct {
	listing.Product
	Waiting review.Proposal
	// Dismissed are the claims that were turned down and that a page still states.
	Dismissed []review.Dismissal
	Health    []crawl.Health
	Uploads   []review.Upload
	Past      Past
	// HasPublished is set if the product can only be hidden, and not deleted.
	HasPublished bool
	// Doubts are by the id of the value.
	Doubts map[int64]pending.Doubt
	Fields *field.Registry
	Now    time.Time
}

// ProductPath is the address of a product's page in the panel.
func ProductPath(slug string) string { return "/admin/products/" + slug }

func uploadPath(slug string, sourceID int64, next string) string {
	return ProductPath(slug) + "/upload" + query("source", fmt.Sprint(sourceID), "next", next)
}

// groups returns the values by plan. A value with no id is a gap worth filling.
func (p Product) groups() (plans []planGroup[listing.Value], whole []listing.Value) {
	values := slices.Concat(p.Values, p.NotPublished)
	filled := cellsOf(values)
	category, _ := p.Fields.Category(p.Category)
	for _, plan := range append([]listing.Plan{{}}, p.Plans...) {
		for _, f := range p.Fields.FieldsOf(p.Category) {
			if isExpected(category, plan, f) && !filled[cell{plan.Key, f.Key}] && !filled[cell{"", f.Key}] {
				values = append(values, listing.Value{Plan: plan, Field: f.Key})
			}
		}
	}
	return valuesByPlan(p.Fields, p.Category, values)
}

// openGaps are the gaps among the rows that no waiting item would fill.
func (p Product) openGaps(plans []planGroup[listing.Value], whole []listing.Value) (gaps []listing.Value) {
	proposed := map[cell]bool{}
	for _, item := range p.Waiting.Open() {
		proposed[cell{field.PlanKey(item.Claim.Plan), item.Claim.Field}] = true
	}
	for _, plan := range append(plans, planGroup[listing.Value]{rows: whole}) {
		for _, v := range plan.rows {
			if v.ID == 0 && !proposed[cell{v.Plan.Key, v.Field}] {
				gaps = append(gaps, v)
			}
		}
	}
	return gaps
}

// silenceReason is a ready reason for "not published": the pages that were read, and when. It is empty if none was.
func (p Product) silenceReason() string {
	var pages []string
	for _, h := range p.Health {
		if !h.LastGoodAt.IsZero() {
			pages = append(pages, shortAddress(h.URL)+" ("+Day(h.LastGoodAt)+")")
		}
	}
	if len(pages) == 0 {
		return ""
	}
	return Shorten("Not stated on "+strings.Join(pages, " or ")+".", MaxReason)
}

func (p Product) countGone(awaiting map[int64]bool) (gone int) {
	for _, v := range p.Values {
		if v.Gone && !awaiting[v.ID] && !v.Plan.Legacy {
			gone++
		}
	}
	return gone
}

// dismissalWords say, by the decision's action, how a claim came to be turned down.
var dismissalWords = map[string]string{
	"reject":  "Rejected",
	"retire":  "Retired",
	"retract": "Retracted",
	"approve": "Another value was chosen",
}

// awaitingChange holds the ids of the values that a waiting item would replace.
func (p Product) awaitingChange() map[int64]bool {
	ids := map[int64]bool{}
	for _, item := range p.Waiting.Open() {
		ids[item.ReplacesID] = true
		for _, id := range item.EndsNotes {
			ids[id] = true
		}
	}
	return ids
}

func valueIDs(values []listing.Value) string {
	published := slices.DeleteFunc(slices.Clone(values), func(v listing.Value) bool { return v.ID == 0 })
	return idList(published, func(v listing.Value) int64 { return v.ID })
}

// Removal is the wording of one way to end a value.
type Removal struct{ Verb, Done, path, hint string }

// A value is retired if the vendor ended it, and retracted if we had it wrong.
var (
	Retiring   = Removal{"Retire", "Retired", "/retire", "For what the vendor no longer offers. Readers see this reason in the history."}
	Retracting = Removal{"Retract", "Retracted", "/retract", "For our own mistake. Readers see this reason in the history, as our correction."}
)

const notPublishedHint = "Say where you looked. Readers see this in place of a value."
