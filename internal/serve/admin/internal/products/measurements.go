package products

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl/probing"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/listing"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/web/adminview"
)

const (
	MeasurementsPath = kit.Prefix + "/measurements"
	day              = 24 * time.Hour
)

func (p Pages) MountMeasurements(r kit.Routes) {
	r.Menu(kit.MenuItem{Label: "Measurements", Path: "/measurements", More: true})
	r.Get("/measurements", p.showMeasurements)
	r.Post("/measurements/checks", p.recordAccountCheck)
	r.Post("/measurements/probes/{id}", p.askForProbe)
}

func (p Pages) showMeasurements(w http.ResponseWriter, r *http.Request) (err error) {
	form := kit.FormOf(r)
	view := adminview.Measurements{Fields: p.Fields, Now: p.Now()}
	if view.Probes, err = probing.States(r.Context(), p.DB, 0); err != nil {
		return err
	}
	if view.Products, err = catalog.All(r.Context(), p.DB); err != nil {
		return err
	}
	if view.Checks, err = listing.OwnAccountValues(r.Context(), p.DB); err != nil {
		return err
	}
	form.Default("day", view.Now.UTC().Format(time.DateOnly))
	return p.Render(w, r, "Measurements", adminview.MeasurementsPage(view, form))
}

func (p Pages) askForProbe(w http.ResponseWriter, r *http.Request) error {
	id, err := kit.PathID(r, "id")
	if err != nil {
		return err
	}
	states, err := probing.States(r.Context(), p.DB, id)
	switch {
	case err != nil:
		return err
	case len(states) == 0:
		return kit.ErrNotFound
	case states[0].Excused != "":
		return kit.Refuse(http.StatusConflict, "Nothing was queued: %s.", states[0].Excused)
	}
	product := states[0].Product
	err = p.Audited(r, "ask for probe", product.Slug, product.ProbeURL, func(tx pgx.Tx) error {
		return probing.Ask(r.Context(), tx, id)
	})
	if err != nil {
		return err
	}
	return kit.Redirect(w, r, MeasurementsPath, product.Name+" will be measured by the server that runs in Tokyo.")
}

func (p Pages) recordAccountCheck(w http.ResponseWriter, r *http.Request) error {
	ctx, form := r.Context(), kit.FormOf(r)
	product, err := p.ChosenProduct(r)
	if err != nil {
		return err
	}
	standing, err := listing.Current(ctx, p.DB, product.ID)
	if err != nil {
		return err
	}
	check := readAccountCheck(form, product.ID, p.Now())
	for _, v := range standing {
		if v.Field != check.Field || v.Evidence.Kind != ledger.OwnAccount {
			continue
		}
		if check.At.Before(v.CheckedAt.Truncate(day)) {
			form.Refuse("day", "the published answer rests on a later check, of "+adminview.Day(v.CheckedAt))
		} else if !check.At.After(v.CheckedAt) {
			check.At = v.CheckedAt.Add(time.Microsecond) // of two checks on one day, the one recorded last counts
		}
	}
	if !form.OK() {
		return p.showMeasurements(w, r)
	}

	var waits bool
	detail := fmt.Sprintf("%s, on %s: %s", adminview.Describe(p.Fields, check.Statement), adminview.Day(check.At), check.Method)
	err = p.Undoable(r, product.ID, "record own-account check", product.Slug, detail, func(tx pgx.Tx) (err error) {
		waits, err = review.Observe(ctx, tx, p.Fields, check, p.Now())
		return err
	})
	switch {
	case errors.Is(err, review.ErrVendorStates):
		form.Refuse("field", err.Error()+". If that quote is misread, reject or retract it first")
		return p.showMeasurements(w, r)
	case err != nil:
		return err
	case !waits:
		return kit.Redirect(w, r, MeasurementsPath, "The check agrees with what is published for "+product.Name+", and is now its evidence.")
	}
	return p.ToWaitingProposal(w, r, product, MeasurementsPath, kit.Success("The check is recorded, and waits for a decision."))
}

func readAccountCheck(form *adminview.Form, productID int64, now time.Time) ledger.Observation {
	check := ledger.Observation{
		ProductID: productID,
		Kind:      ledger.OwnAccount,
		Statement: evidence.Statement{Field: form.Get("field"), Value: field.Value{Text: form.Get("answer")}},
		Method:    form.Text("how", adminview.MaxReason),
		At:        form.Day("day"),
	}
	form.Require("how", "say how you found out; readers will see it")
	if !slices.Contains(ledger.OwnAccountFields, check.Field) {
		form.Refuse("field", "choose one of these two facts; no other can rest on our own account")
	}
	if check.Value.Text != "true" && check.Value.Text != "false" {
		form.Refuse("answer", "choose yes or no")
	}
	// East of Greenwich a reviewer's today can be the site's tomorrow.
	const furthestZone = 14 * time.Hour
	if check.At.After(now.Add(furthestZone)) {
		form.Refuse("day", "that day has not come yet")
	}
	if now.Sub(check.At) < day {
		check.At = now
	}
	return check
}
