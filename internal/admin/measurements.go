package admin

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/review"
	"tierproof/web/adminview"
)

const measurementsPath = prefix + "/measurements"

func (p *Panel) mountMeasurements(r routes) {
	r.menu(menuItem{label: "Measurements", path: "/measurements", more: true})
	r.get("/measurements", func(w http.ResponseWriter, r *http.Request) error { return p.showMeasurements(w, r, formOf(r)) })
	r.post("/measurements/checks", p.recordAccountCheck)
	r.post("/measurements/probes/{id}", p.askForProbe)
}

func (p *Panel) showMeasurements(w http.ResponseWriter, r *http.Request, form *adminview.Form) (err error) {
	view := adminview.Measurements{Fields: p.Fields, Now: p.Now()}
	if view.Probes, err = crawl.ProbeStates(r.Context(), p.DB, 0); err != nil {
		return err
	}
	if view.Products, err = catalog.All(r.Context(), p.DB); err != nil {
		return err
	}
	if view.Checks, err = listing.OwnAccountValues(r.Context(), p.DB); err != nil {
		return err
	}
	form.Default("day", view.Now.UTC().Format(time.DateOnly))
	return p.renderForm(w, r, form, "Measurements", adminview.MeasurementsPage(view, form))
}

func (p *Panel) askForProbe(w http.ResponseWriter, r *http.Request) error {
	id, err := pathID(r, "id")
	if err != nil || id == 0 {
		return errNotFound
	}
	states, err := crawl.ProbeStates(r.Context(), p.DB, id)
	switch {
	case err != nil:
		return err
	case len(states) == 0:
		return errNotFound
	case states[0].Excused != "":
		return refuse(http.StatusConflict, "Nothing was queued: %s.", states[0].Excused)
	}
	product := states[0].Product
	err = p.audited(r, "ask for probe", product.Slug, product.ProbeURL, func(tx pgx.Tx) error { return crawl.AskForProbe(r.Context(), tx, id) })
	if err != nil {
		return err
	}
	return redirect(w, r, measurementsPath, product.Name+" is queued for the copy in Tokyo.")
}

func (p *Panel) recordAccountCheck(w http.ResponseWriter, r *http.Request) error {
	ctx, form := r.Context(), formOf(r)
	product, err := catalog.BySlug(ctx, p.DB, form.Get("product"))
	if errors.Is(err, catalog.ErrNotFound) {
		form.Refuse("product", "choose a product")
	} else if err != nil {
		return err
	}
	check := readAccountCheck(form, product.ID, p.Now())
	standing, err := listing.Standing(ctx, p.DB, product.ID)
	if err != nil {
		return err
	}
	for _, v := range standing {
		if v.Field == check.Field && v.Evidence.Kind == ledger.OwnAccount {
			if check.At.Before(v.CheckedAt.Truncate(24 * time.Hour)) {
				form.Refuse("day", "the published answer rests on a later check, of "+adminview.Day(v.CheckedAt))
			} else if !check.At.After(v.CheckedAt) {
				check.At = v.CheckedAt.Add(time.Microsecond) // of two checks on one day, the one recorded last counts
			}
		}
	}
	if !form.OK() {
		return p.showMeasurements(w, r, form)
	}

	var waits bool
	detail := fmt.Sprintf("%s = %s on %s: %s", check.Field, check.Value, check.At.Format(time.DateOnly), check.Method)
	err = p.audited(r, "record own-account check", product.Slug, detail, func(tx pgx.Tx) (err error) {
		waits, err = review.Observe(ctx, tx, p.Fields, check, p.Now())
		return err
	})
	switch {
	case errors.Is(err, review.ErrVendorStates):
		form.Refuse("field", err.Error()+". If that quote is misread, reject or retract it first")
		return p.showMeasurements(w, r, form)
	case err != nil:
		return err
	case !waits:
		return redirect(w, r, measurementsPath, "The check agrees with what is published for "+product.Name+", and is now its evidence.")
	}
	proposal, err := review.Pending(ctx, p.DB, product.ID)
	if err != nil {
		return err
	}
	return redirect(w, r, fmt.Sprint(queuePath, "/", proposal.ID), "The check is recorded, and waits for a decision.")
}

func readAccountCheck(form *adminview.Form, productID int64, now time.Time) ledger.Observation {
	check := ledger.Observation{
		ProductID: productID, Kind: ledger.OwnAccount,
		Statement: evidence.Statement{Field: form.Get("field"), Value: field.Value{Text: form.Get("answer")}},
		Method:    form.Require("how", "say how you found out; readers will see it"),
	}
	if !slices.Contains(ledger.OwnAccountFields, check.Field) {
		form.Refuse("field", "choose one of these two facts; no other can rest on our own account")
	}
	if check.Value.Text != "true" && check.Value.Text != "false" {
		form.Refuse("answer", "choose yes or no")
	}
	if utf8.RuneCountInString(check.Method) > adminview.MaxReason {
		form.Refuse("how", fmt.Sprintf("keep it within %d characters", adminview.MaxReason))
	}
	// East of Greenwich a reviewer's today can be the site's tomorrow.
	const furthestZone = 14 * time.Hour
	day, err := time.Parse("2006-1-2", form.Get("day"))
	switch {
	case err != nil || day.Year() < 2000:
		form.Refuse("day", "write the day of the check as year-month-day, such as "+now.Format(time.DateOnly))
	case day.After(now.Add(furthestZone)):
		form.Refuse("day", "that day has not come yet")
	}
	if check.At = day; now.Sub(day) < 24*time.Hour {
		check.At = now
	}
	return check
}
