package pointing

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/web/adminview"
)

func (p Pages) MountPointing(r kit.Routes) {
	r.Post("/pages/{source}/point/preview", p.previewPointing)
	r.Post("/pages/{source}/point", p.point)
}

// selectionError is the gate's reason to refuse a selection, in words for the reviewer.
type selectionError struct{ error }

// pointing is a reviewer's selection as the gate admitted it.
type pointing struct {
	publish.Pointing
	// Outcome is complete once the claims are placed.
	adminview.Outcome
}

// pointing reads the reviewer's selection and passes it through the gate. The
// form says where the value stands and has no field for the value itself.
func (p Pages) pointing(r *http.Request) (at pointing, err error) {
	ctx, form := r.Context(), kit.FormOf(r)
	source, err := p.PathSource(r)
	if err != nil {
		return at, err
	}
	at.Pointing = publish.Pointing{
		ProductID: source.ProductID,
		SourceID:  source.ID,
		Snapshot:  form.Get("snapshot"),
		InPlaceOf: kit.FormID(r, "value"),
	}
	version, doc, err := p.StoredVersion(ctx, source.ID, at.Snapshot)
	if err != nil {
		return at, err
	}
	if doc == nil || at.Snapshot == "" || !version.Latest || !source.Active {
		return at, kit.Refuse(http.StatusConflict, "This is not the latest version of the page. Show the latest, and select the value there.")
	}
	if p.Now().Sub(version.CheckedAt) > listing.MaxAge {
		at.StaleSince = version.CheckedAt
	}
	product, err := catalog.ByID(ctx, p.DB, source.ProductID)
	if err != nil {
		return at, err
	}
	scope := p.Fields.Scope(product.Category)
	f, known := scope.Field(form.Get("field"))
	if !known {
		return at, selectionError{errors.New("choose the field that the selection gives")}
	}
	on := target{page: locate.On(evidence.NewGate(doc, scope)), field: f}
	if on.plans, err = p.knownPlans(ctx, source.ProductID); err != nil {
		return at, err
	}
	if err := at.read(r, on); err != nil {
		return at, selectionError{err}
	}
	return at, nil
}

// read turns the selection into claims. If the form has the field "guess" and names no plan, the plan is worked out from the
// page.
func (at *pointing) read(r *http.Request, on target) (err error) {
	form, s := kit.FormOf(r), selectionOf(r, on.field)
	plan := form.Get("plan")
	switch {
	case on.field.WholeProduct:
		plan = ""
	case plan == adminview.DownColumn, plan == adminview.AlongRow:
		at.Claims, at.Skipped, err = on.each(plan, s)
		return err
	case plan == adminview.AnotherPlan:
		plan = form.Get("plan_name")
		if plan == "" {
			return errors.New("give the plan's name as the page prints it")
		}
	case plan == "":
		switch owners := on.owners(s); {
		case len(owners) == 1 && form.Get("guess") != "":
			plan, at.GuessedPlan = owners[0], owners[0]
		case len(owners) > 0:
			return fmt.Errorf("this stands under %s, so it is not the whole product's: choose its plan", strings.Join(owners, " and "))
		case on.field.IsFee():
			return errors.New("choose the plan that has this price")
		}
	}
	if plan == "" {
		s.PlanKind = ""
	}
	claim, err := on.under(plan, s)
	if err == nil && on.field.Kind == field.Money {
		err = checkPostedTerms(form, claim.Statement().Qualifiers)
	}
	at.Claims = []evidence.Claim{claim}
	return err
}

// checkPostedTerms refuses any terms in the form that differ from those that the page states.
func checkPostedTerms(form *adminview.Form, stated field.Qualifiers) error {
	switch {
	case form.Get("term") == field.TermYearly && stated.Term == "":
		return errors.New("the page does not say that this price is billed yearly")
	case form.Get("seat") == field.PerSeat && stated.Seat == "":
		return errors.New("the page does not say that this price is per seat")
	}
	return nil
}

// placedPointing is pointing that also works out what the selection would do to the listing.
func (p Pages) placedPointing(r *http.Request) (pointing, error) {
	at, err := p.pointing(r)
	if err != nil {
		return at, err
	}
	claims := make([]ledger.Claim, len(at.Claims))
	for i, claim := range at.Claims {
		claims[i] = ledger.Claim{
			ProductID: at.ProductID,
			Statement: claim.Statement(),
			Evidence:  ledger.Evidence{Kind: ledger.Quoted, Quote: claim.Quote(), SourceID: at.SourceID, Snapshot: at.Snapshot},
		}
	}
	at.Placements, err = review.Place(r.Context(), p.DB, p.Fields, at.InPlaceOf, claims...)
	if errors.Is(err, review.ErrNeedlessNote) {
		err = selectionError{err}
	}
	return at, err
}

// selectionOf reads the form's selection, all but the plan's name. The plan's kind is used only if the plan is new.
func selectionOf(r *http.Request, f field.Field) locate.Selection {
	form := kit.FormOf(r)
	s := locate.Selection{
		Span:     document.Span{Start: int(kit.FormID(r, "start")), End: int(kit.FormID(r, "end"))},
		PlanKind: field.PlanKind(form.Get("plan_kind")),
		Word:     form.Get("word-" + f.Key),
	}
	chosen := func(name string, allowed ...string) string {
		if slices.Contains(allowed, form.Get(name)) {
			return form.Get(name)
		}
		return ""
	}
	if f.Kind == field.Metered {
		s.Qualifiers.Meter = form.Get("meter")
	}
	if f.Kind.Numeric() && !f.WholeProduct {
		s.Qualifiers.OS = chosen("os", field.Linux, field.Windows, field.MacOS)
		s.Qualifiers.Arch = chosen("arch", field.X64, field.ARM64)
	}
	return s
}

// knownPlans are those that are published or proposed.
func (p Pages) knownPlans(ctx context.Context, productID int64) ([]listing.Plan, error) {
	standing, err := listing.Current(ctx, p.DB, productID)
	if err != nil {
		return nil, err
	}
	pending, err := review.Pending(ctx, p.DB, productID)
	if err != nil {
		return nil, err
	}
	return kit.PlansOf(standing, pending), nil
}

// previewPointing shows what pointing would publish, and changes nothing.
func (p Pages) previewPointing(w http.ResponseWriter, r *http.Request) error {
	at, err := p.placedPointing(r)
	if refused, ok := errors.AsType[selectionError](err); ok {
		return kit.Write(w, r, http.StatusUnprocessableEntity, adminview.Misreading(refused.Error()))
	} else if err != nil {
		return err
	}
	return kit.Write(w, r, http.StatusOK, adminview.Reading(p.Fields, at.Outcome))
}

func (p Pages) point(w http.ResponseWriter, r *http.Request) error {
	at, err := p.placedPointing(r)
	if refused, ok := errors.AsType[selectionError](err); ok {
		return kit.Refuse(http.StatusUnprocessableEntity, "%s", adminview.Sentence(refused.Error()))
	} else if err != nil {
		return err
	}
	if err := p.Publisher.Point(r.Context(), at.Pointing, p.ActOf(r)); err != nil {
		return err
	}
	return kit.RedirectWith(w, r, kit.ReturnPath(r, kit.QueuePath), at.Notice(p.Fields))
}
