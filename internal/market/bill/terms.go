package bill

import (
	"cmp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
)

// terms are values in an order that does not depend on the input's.
type terms []*Term

func termsOf(values []Term) terms {
	list := make(terms, len(values))
	for i := range values {
		list[i] = &values[i]
	}
	slices.SortFunc(list, func(a, b *Term) int {
		if a.Field != b.Field {
			return strings.Compare(a.Field, b.Field)
		}
		return cmp.Or(slices.Compare(a.sortKey(), b.sortKey()), cmp.Compare(a.ID, b.ID))
	})
	// A bill is for Linux, where a vendor prices several systems.
	return list.where(func(t *Term) bool { return t.Terms().OS == "" || t.Terms().OS == field.Linux })
}

func (t *Term) sortKey() []string {
	q := t.Terms()
	return []string{
		t.Machine, q.Meter, q.Item, q.Region, q.Arch, q.OS, q.Step, q.Term, q.Seat, q.Each, q.Period, q.Bound,
		q.Usage, q.Blocks, q.BandFrom, q.BandTo, q.Per, q.PerUnit, t.Unit, t.Text,
	}
}

func (ts terms) where(keep func(*Term) bool) (kept terms) {
	for _, t := range ts {
		if keep(t) {
			kept = append(kept, t)
		}
	}
	return kept
}

func (ts terms) of(fieldKeys ...string) terms {
	return ts.where(func(t *Term) bool { return slices.Contains(fieldKeys, t.Field) })
}

func (ts terms) or(others terms) terms {
	if len(ts) > 0 {
		return ts
	}
	return others
}

// each lists the distinct words that wordOf gives for the terms, such as their regions. It sorts them and drops empty ones.
func (ts terms) each(wordOf func(*Term) string) []string {
	words := make([]string, len(ts))
	for i, t := range ts {
		words[i] = wordOf(t)
	}
	return distinct(words)
}

func regionOf(t *Term) string { return t.Terms().Region }

// sold keeps the values that hold in a currency and a region. An empty currency stands for any. A region's own value
// displaces the general one.
func (ts terms) sold(currency, region string) terms {
	inCurrency := ts.where(func(t *Term) bool { return currency == "" || currencyOf(t) == "" || currencyOf(t) == currency })
	local := inCurrency.where(func(t *Term) bool { return region != "" && regionOf(t) == region })
	return inCurrency.where(func(t *Term) bool {
		displaces := func(l *Term) bool {
			return l.Field == t.Field && l.Terms().Meter == t.Terms().Meter && l.Terms().Item == t.Terms().Item
		}
		return regionOf(t) == region || regionOf(t) == "" && !slices.ContainsFunc(local, displaces)
	})
}
