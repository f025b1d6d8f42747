package bill

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/rank"
)

// check finds the slips in inputs that come from a file. Published values have passed the gate, and have none.
func (in Inputs) check() error {
	for i := range in.measures() {
		m := in.at(i)
		first, _ := in.measure(m.Field)
		isAmount := m.Kind.Numeric() && !m.Kind.IsPrice()
		isFact := i >= len(in.Meters) && (m.Kind == field.Fact || m.Kind == field.Words)
		if first != i || (!isAmount && !isFact) {
			return fmt.Errorf("the meter or need %q is listed twice, or cannot be of the kind %q", m.Field, m.Kind)
		}
	}
	seen := map[rank.ID]bool{}
	for i, s := range in.Services {
		if s == nil || strings.TrimSpace(s.Name) == "" {
			return fmt.Errorf("service %d has no name", i+1)
		}
		if seen[s.ID] {
			return fmt.Errorf("service %q is listed twice; if they are two services, give each a slug", s.Name)
		}
		seen[s.ID] = true
		if err := in.checkService(s); err != nil {
			return fmt.Errorf("service %q: %w", s.Name, err)
		}
	}
	return nil
}

func (b Basis) checkService(s *Service) error {
	for i, p := range s.Plans {
		if p.Name == "" || slices.ContainsFunc(s.Plans[:i], func(other Plan) bool { return other.Name == p.Name }) {
			return fmt.Errorf("plan %d needs a name of its own", i+1)
		}
		if !slices.Contains([]field.PlanKind{field.Free, field.Trial, field.Paid, field.Size}, p.Kind) {
			return fmt.Errorf("plan %q: kind must be free, trial, paid or size, not %q", p.Name, p.Kind)
		}
		if err := b.checkValues(p.Values); err != nil {
			return fmt.Errorf("plan %q: %w", p.Name, err)
		}
	}
	return b.checkValues(s.Values)
}

func (b Basis) checkValues(values []Term) error {
	for i := range values {
		if err := b.checkValue(&values[i]); err != nil {
			return fmt.Errorf("%s %.60q %.20q: %w", values[i].Field, values[i].Text, values[i].Unit, err)
		}
	}
	return nil
}

func (b Basis) checkValue(t *Term) error {
	if i, measured := b.measure(t.Field); measured {
		if _, ok := b.at(i).amountOf(t.Quantity()); !ok && b.at(i).Kind.Numeric() {
			return fmt.Errorf("expected a plain decimal with a unit of %s, or unlimited", b.at(i).Kind)
		}
		return nil
	}
	switch {
	case !b.Uses(t.Field):
		return errors.New("the field is no price, meter or need")
	case !IsPrice(t.Value):
		return errors.New("expected a plain decimal with a currency such as USD")
	}
	q := t.Terms()
	return cmp.Or(
		b.checkBlock(t),
		checkAmount("step", q.Step),
		checkAmount("band_from", q.BandFrom),
		checkAmount("band_to", q.BandTo),
	)
}

func (b Basis) checkBlock(t *Term) error {
	i, measured := b.measure(t.Terms().Meter)
	if t.Field != field.UsageRate || !measured {
		return nil
	}
	if per, ok := b.at(i).amountOf(t.Terms().Block()); !ok || per.Sign() == 0 {
		return errors.New("per and per_unit must be an amount of the meter, above 0")
	}
	return nil
}

func checkAmount(key, qualifier string) error {
	if _, ok := field.AmountIn(qualifier); !ok && qualifier != "" {
		return fmt.Errorf(`%s must be an amount such as "10000" or "5 TB", not %.60q`, key, qualifier)
	}
	return nil
}

// IsPrice reports whether a value is an amount of money that a bill can use.
func IsPrice(v field.Value) bool {
	_, isNumber := rank.ParseNumber(v.Text)
	return isNumber && quantity.Unit(v.Unit).Currency() != ""
}
