package admin

import (
	"net/http"
	"slices"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/field"
	"tierproof/web/adminview"
)

func (p *Panel) mountMarks(r routes) {
	r.post("/products/{slug}/legacy", p.onProduct(p.setLegacy(true, "The plan stays for reference and is no longer ranked.")))
	r.post("/products/{slug}/on-sale", p.onProduct(p.setLegacy(false, "The plan counts as sold again.")))
	r.post("/products/{slug}/plan-kind", p.onProduct(p.setPlanKind))
	r.get("/products/{slug}/discontinue", p.onProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		return p.render(w, r, "Discontinue", adminview.DiscontinueForm(product, formOf(r)))
	}))
	r.post("/products/{slug}/discontinue", p.onProduct(p.discontinue))
	r.post("/products/{slug}/reopen", p.onProduct(func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		return p.setClosingDate(w, r, product, time.Time{}, product.Name+" is no longer marked as discontinued.")
	}))
}

func (p *Panel) setLegacy(legacy bool, notice string) productHandler {
	return func(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
		act, err := p.actOf(r)
		if err == nil {
			err = p.publisher().SetLegacy(r.Context(), p.DB, product.ID, formID(r, "plan"), legacy, act)
		}
		if err != nil {
			return err
		}
		return backTo(w, r, product, notice)
	}
}

func (p *Panel) setPlanKind(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	kind := field.PlanKind(r.Form.Get("kind"))
	if !slices.Contains(adminview.PlanKinds, kind) {
		return refuse(http.StatusUnprocessableEntity, "A plan is free, a trial, paid or a size.")
	}
	act, err := p.actOf(r)
	if err == nil {
		err = p.publisher().SetPlanKind(r.Context(), p.DB, product.ID, formID(r, "plan"), kind, act)
	}
	if err != nil {
		return err
	}
	return backTo(w, r, product, "The plan's kind is now "+string(kind)+".")
}

func (p *Panel) discontinue(w http.ResponseWriter, r *http.Request, product catalog.Product) error {
	const earliestYear = 1990
	form := formOf(r)
	closedOn, err := time.Parse(time.DateOnly, form.Get("closed_on"))
	if err != nil || closedOn.Year() < earliestYear {
		form.Refuse("closed_on", "give the date as year, month and day, such as "+p.Now().Format(time.DateOnly))
	}
	if p.actIn(r, form); !form.OK() {
		return p.renderForm(w, r, form, "Discontinue", adminview.DiscontinueForm(product, form))
	}
	return p.setClosingDate(w, r, product, closedOn, product.Name+" stays listed with its closing date and is no longer ranked.")
}

func (p *Panel) setClosingDate(w http.ResponseWriter, r *http.Request, product catalog.Product, closedOn time.Time, notice string) error {
	act, err := p.actOf(r)
	if err == nil {
		err = p.publisher().SetDiscontinued(r.Context(), p.DB, product.ID, closedOn, act)
	}
	if err != nil {
		return err
	}
	return backTo(w, r, product, notice)
}
