package bill

import (
	"fmt"
	"maps"
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// Demand is a workload that has been checked against a basis and put into base units.
type Demand struct {
	basis    Basis
	currency string
	yearly   bool
	// amounts has one entry for each of the basis's measures. Zero means not asked for, and unknown a need without limit.
	amounts         []rank.Number
	seats, projects rank.Number
	facts           []wantedFact
}

type wantedFact struct {
	*Measure
	text string
}

// Demand fails, naming the cause, if the workload makes no sense.
func (b Basis) Demand(w Workload) (*Demand, error) {
	d := &Demand{
		basis:    b,
		currency: w.Currency,
		yearly:   w.Term == field.TermYearly,
		amounts:  slices.Repeat([]rank.Number{zero}, b.measures()),
		seats:    one,
		projects: one,
	}
	if quantity.Unit(w.Currency).Dimension() != quantity.Money {
		return nil, fmt.Errorf("workload: currency must be a code such as USD, not %q", w.Currency)
	}
	if w.Term != "" && !d.yearly {
		return nil, fmt.Errorf("workload: term must be %q or left out, not %q", field.TermYearly, w.Term)
	}
	for _, key := range slices.Sorted(maps.Keys(w.Usage)) {
		if !b.isMeter(key) || w.Usage[key].Text == field.Unlimited {
			return nil, fmt.Errorf("workload: %q is not an amount of one of the meters", key)
		}
		if err := d.want(key, w.Usage[key]); err != nil {
			return nil, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(w.Needs)) {
		if _, found := b.measure(key); !found || b.isMeter(key) {
			return nil, fmt.Errorf("workload: %q is not one of the needs", key)
		}
		if err := d.want(key, w.Needs[key]); err != nil {
			return nil, err
		}
	}
	d.count()
	return d, nil
}

func (d *Demand) want(key string, v field.Value) error {
	i, _ := d.basis.measure(key)
	m := d.basis.at(i)
	if !m.Kind.Numeric() {
		d.facts = append(d.facts, wantedFact{m, v.Text})
		return nil
	}
	amount, ok := m.amountOf(v.Quantity())
	if !ok {
		return fmt.Errorf("workload: %s is %q %q, which is no amount of %s", key, v.Text, v.Unit, m.Kind)
	}
	d.amounts[i] = amount
	return nil
}

// count sets seats and projects from the amounts. Fees and allowances are multiplied by them, so each is at least one.
func (d *Demand) count() {
	if i, found := d.basis.measure(field.Seats); found && d.amounts[i].Known() {
		d.seats = greater(one, d.amounts[i])
		d.amounts[i] = d.seats
	}
	if i, found := d.basis.measure(field.Projects); found && d.amounts[i].Known() {
		d.projects = greater(one, d.amounts[i].RoundedUp())
	}
}

// Usage is the amount of a meter, in its base unit.
func (d *Demand) Usage(meter string) rank.Number {
	i, _ := d.basis.measure(meter)
	return d.amounts[i]
}

// counting says what a fee, a credit or a minimum is counted by.
type counting struct{ perSeat, perProject bool }

var projectWords = []string{"project", "site", "website", "database", "cluster"}

func countingOf(t *Term) counting {
	return counting{perSeat: t.Terms().Seat != "", perProject: slices.Contains(projectWords, t.Terms().Each)}
}

func (d *Demand) times(c counting) rank.Number {
	switch {
	case c.perSeat && c.perProject:
		return d.seats.Times(d.projects)
	case c.perSeat:
		return d.seats
	case c.perProject:
		return d.projects
	}
	return one
}
