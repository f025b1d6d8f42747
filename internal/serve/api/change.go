package api

import (
	"context"
	"net/url"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/web/locale"
)

// Change is an entry of the history.
type Change struct {
	ID        int64     `json:"id" doc:"The id of the value that ended."`
	At        time.Time `json:"at" doc:"When a person decided it."`
	Product   string    `json:"product"`
	Plan      string    `json:"plan"`
	Field     string    `json:"field"`
	Name      string    `json:"name" example:"Egress rate" doc:"What changed, in English."`
	Kind      string    `json:"kind" enum:"change,retired,correction,retracted"`
	Ours      bool      `json:"ours" doc:"We had the old value wrong; the vendor changed nothing."`
	Direction string    `json:"direction,omitempty" enum:"up,down" doc:"How the vendor moved a number, across units and sizes of block."`
	Reason    string    `json:"reason,omitempty"`
	Old       Value     `json:"old"`
	New       *Value    `json:"new,omitempty" doc:"Absent for a value that was retired or retracted."`
}

// ChangePage is one page of the history, newest first.
type ChangePage struct {
	Changes []Change `json:"changes"`
	Next    string   `json:"next,omitempty" doc:"The path of the next page, if there is one."`
}

func (a *API) mountChanges() {
	get(a, huma.Operation{OperationID: "list-changes", Path: "/changes", Summary: "Vendors' changes and our corrections"}, listChanges)
}

type changesInput struct {
	Category string `query:"category"`
	Product  string `query:"product" doc:"A product's slug."`
	Paging
}

func listChanges(ctx context.Context, v *visit, in *changesInput) (page ChangePage, err error) {
	if err := v.checkCategory(in.Category); err != nil {
		return page, err
	}
	filter := listing.ChangeFilter{Category: in.Category, Offset: in.offset(), Limit: in.PerPage + 1}
	if in.Product != "" {
		product, err := listing.Entry(ctx, v.DB, in.Product)
		if err != nil {
			return page, err
		}
		filter.ProductID = product.ID
	}
	changes, err := listing.Changes(ctx, v.DB, filter)
	if len(changes) > in.PerPage {
		changes = changes[:in.PerPage]
		page.Next = in.next("/changes", url.Values{"category": {in.Category}, "product": {in.Product}})
	}
	page.Changes = each(changes, v.change)
	return page, err
}

func (v *visit) change(from listing.Change) Change {
	end := from.Old.End
	change := Change{
		ID:        from.Old.ID,
		At:        end.At,
		Product:   from.Slug,
		Plan:      from.Old.Plan.Name,
		Field:     from.Old.Field,
		Name:      locale.English.NameOf(v.Fields, from.Old.Field, from.Old.Qualifiers),
		Kind:      string(end.Kind),
		Ours:      end.Kind.Ours(),
		Direction: string(event.LineOf(v.Fields, from).Direction),
		Reason:    end.Reason,
		Old:       v.value(from.Slug, from.Old),
	}
	if from.New != nil {
		change.New = new(v.value(from.Slug, *from.New))
	}
	return change
}
