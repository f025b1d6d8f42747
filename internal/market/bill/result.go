package bill

import (
	"slices"

	"tierproof/internal/market/rank"
)

// Result is every service's bill, or the reason why it has none.
type Result struct {
	Rule     rank.Rule `json:"rule"`
	Version  int       `json:"version"`
	Currency string    `json:"currency"`
	Ranked   []Place   `json:"ranked"`
	// OtherCurrencies are the bills of services that have none in Currency, ranked within each currency.
	OtherCurrencies []Place `json:"other_currencies"`
	// NotRanked holds the names in Exclusions, in byte order.
	NotRanked  []string    `json:"not_ranked"`
	Exclusions []Exclusion `json:"exclusions"`
}

// Place is a service with its bill.
type Place struct {
	rank.ID
	Rank int `json:"rank"`
	Bill
	Facts []*Term `json:"facts,omitempty"`
	// UnknownPlans are those of OtherPlans that could not be priced.
	UnknownPlans []string      `json:"unknown_plans"`
	OtherPlans   []Alternative `json:"other_plans"`
}

// Exclusion is a service with no bill in the currency that was asked for.
type Exclusion struct {
	rank.ID
	Reason    rank.Reason   `json:"reason"`
	Obstacles []Obstacle    `json:"obstacles,omitempty"`
	Plans     []Alternative `json:"plans,omitempty"`
}

// Bills fails, naming the cause, if the inputs make no sense.
func (in Inputs) Bills() (Result, error) {
	if err := in.check(); err != nil {
		return Result{}, err
	}
	d, err := in.Demand(in.Workload)
	if err != nil {
		return Result{}, err
	}
	tariffs := make([]*Tariff, len(in.Services))
	for i, s := range in.Services {
		tariffs[i] = in.Assemble(s)
	}
	return d.Result(d.Order(tariffs)), nil
}

// Result adds the working to an order that was made for this demand.
func (d *Demand) Result(order Order) Result {
	result := Result{
		Rule:            rank.BillRule,
		Version:         rank.Version,
		Currency:        d.currency,
		Ranked:          d.places(order.Ranked),
		OtherCurrencies: d.places(order.Elsewhere),
		NotRanked:       []string{},
		Exclusions:      []Exclusion{},
	}
	excluded := slices.Clone(order.Unpriced)
	billedElsewhere := map[*Tariff]bool{}
	for _, total := range order.Elsewhere {
		if !billedElsewhere[total.Tariff] {
			excluded = append(excluded, total.Tariff)
			billedElsewhere[total.Tariff] = true
		}
	}
	slices.SortFunc(excluded, byName)
	for _, t := range excluded {
		e := Exclusion{ID: t.Service.ID, Reason: OtherCurrency}
		if !billedElsewhere[t] {
			a := t.Excuse(d)
			e.Reason, e.Obstacles, e.Plans = a.Reason, a.Obstacles, a.Plans
		}
		result.Exclusions = append(result.Exclusions, e)
		result.NotRanked = append(result.NotRanked, e.Name)
	}
	slices.Sort(result.NotRanked)
	return result
}

// Excuse gives the account that says why a service has no bill. It uses a currency that the service has prices in.
func (t *Tariff) Excuse(d *Demand) Account { return t.Account(d, t.CurrencyNear(d.currency)) }

// PlaceOf adds the working to one total.
func (d *Demand) PlaceOf(total Total) Place {
	a := total.Account(d, total.Currency)
	return Place{
		ID:           total.Service.ID,
		Rank:         total.Rank,
		Bill:         *a.Bill,
		Facts:        a.Facts,
		UnknownPlans: a.UnknownPlans(),
		OtherPlans:   a.Plans,
	}
}

func (d *Demand) places(totals []Total) []Place {
	places := make([]Place, len(totals))
	for i, total := range totals {
		places[i] = d.PlaceOf(total)
	}
	return places
}
