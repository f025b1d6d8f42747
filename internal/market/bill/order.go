package bill

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Order is where each service stands, without the working. It is what a page needs of the services that it does not show.
type Order struct {
	// Ranked have a bill in the currency that was asked for.
	Ranked []Total
	// Elsewhere have one only in other currencies. They are grouped by currency, and ranked within each.
	Elsewhere []Total
	// Unpriced are in the order of their names.
	Unpriced []*Tariff
}

// Total is the sum of a service's bill.
type Total struct {
	*Tariff
	Rank           int
	Plan, Currency string
	Cost           Money
	AtLeast        bool
	// FeeUnknown is set if the sum is of usage alone, in a category that has fees.
	FeeUnknown bool
}

// TotalOf is nil for a service that has no bill in the demand's currency.
func (d *Demand) TotalOf(t *Tariff) *Total {
	if total, ok := newReckoning(d, false).totalOf(t, d.currency); ok {
		return &total
	}
	return nil
}

// Order ranks services by their exact bills. Equal ones share a rank and go by name. To save work, the caller may pass as
// known what TotalOf gave for each tariff, in the same order and for an equal demand.
func (d *Demand) Order(tariffs []*Tariff, known ...*Total) Order {
	r, elsewhere := newReckoning(d, false), map[string][]Total{}
	order := Order{Ranked: make([]Total, 0, len(tariffs))}
	for i, t := range tariffs {
		if i < len(known) && known[i] != nil {
			order.Ranked = append(order.Ranked, *known[i])
			continue
		}
		if total, ok := r.totalOf(t, d.currency); ok {
			order.Ranked = append(order.Ranked, total)
			continue
		}
		priced := false
		for _, currency := range t.currencies {
			if currency == d.currency {
				continue
			}
			if total, ok := r.totalOf(t, currency); ok {
				elsewhere[currency] = append(elsewhere[currency], total)
				priced = true
			}
		}
		if !priced {
			order.Unpriced = append(order.Unpriced, t)
		}
	}
	order.Ranked = ranked(order.Ranked)
	for _, currency := range slices.Sorted(maps.Keys(elsewhere)) {
		order.Elsewhere = append(order.Elsewhere, ranked(elsewhere[currency])...)
	}
	slices.SortFunc(order.Unpriced, byName)
	return order
}

func (r *reckoning) totalOf(t *Tariff, currency string) (Total, bool) {
	plan, best := r.cheapest(t, currency)
	if plan == nil {
		return Total{}, false
	}
	return Total{
		Tariff:     t,
		Plan:       plan.Name,
		Currency:   currency,
		Cost:       Money{best.total},
		AtLeast:    best.atLeast,
		FeeUnknown: best.feeUnknown,
	}, true
}

func byName(a, b *Tariff) int {
	if order := strings.Compare(a.foldedName, b.foldedName); order != 0 {
		return order
	}
	return a.Service.Order(b.Service.ID)
}

func ranked(totals []Total) []Total {
	// Sorting by name first is quick, since names mostly come in order. Ties are then settled by position, not by text.
	slices.SortFunc(totals, func(a, b Total) int { return byName(a.Tariff, b.Tariff) })
	places := make([]int, len(totals))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(totals[a].Cost.Exact.Compare(totals[b].Cost.Exact), a-b) })
	inOrder := make([]Total, len(totals))
	for i, place := range places {
		inOrder[i] = totals[place]
		inOrder[i].Rank = i + 1
		if i > 0 && inOrder[i].Cost.Exact.Equal(inOrder[i-1].Cost.Exact) {
			inOrder[i].Rank = inOrder[i-1].Rank
		}
	}
	return inOrder
}
