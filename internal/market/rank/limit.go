package rank

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
)

// KeyLimit is a field that the limits part compares.
type KeyLimit struct {
	Field         string `json:"field"`
	LowerIsBetter bool   `json:"lower_is_better"`
	// Memory counts GB and GiB both as 1024 MB. The field named memory always does.
	Memory bool `json:"memory,omitempty"`
}

// Limit is a free plan's value for a key limit, in the unit that the vendor printed.
type Limit struct {
	Value Allowance     `json:"value"`
	Unit  quantity.Unit `json:"unit"`
}

// Allowance is an amount or "unlimited". The zero Allowance is unknown.
type Allowance struct {
	Amount    Number
	Unlimited bool
}

// Known reports whether there is a value.
func (a Allowance) Known() bool { return a.Unlimited || a.Amount.Known() }

// MarshalJSON writes the amount or "unlimited".
func (a Allowance) MarshalJSON() ([]byte, error) {
	if a.Unlimited {
		return json.Marshal(field.Unlimited)
	}
	return a.Amount.MarshalJSON()
}

// UnmarshalJSON takes what a Number takes, and "unlimited".
func (a *Allowance) UnmarshalJSON(data []byte) error {
	*a = Allowance{Unlimited: strings.EqualFold(strings.TrimSpace(unquoted(data)), field.Unlimited)}
	if !a.Unlimited && a.Amount.UnmarshalJSON(data) != nil {
		return misfit[Allowance](data)
	}
	return nil
}

// holder is a service with a value. An unknown Number stands for unlimited, as it compares above every amount.
type holder struct {
	index int
	value Number
}

// holders brings every known value of the key limit into one unit.
func (k KeyLimit) holders(services []*Pick) ([]holder, error) {
	found := make([]holder, 0, len(services))
	var common quantity.Unit
	factors := map[quantity.Unit]Number{}
	for i, s := range services {
		limit := s.Limits[k.Field]
		if limit.Value.Unlimited {
			found = append(found, holder{index: i})
			continue
		}
		if !limit.Value.Known() {
			continue
		}
		factor, met := factors[limit.Unit]
		if !met {
			single := quantity.Quantity{Amount: decimal.NewFromInt(1), Unit: spelled(limit.Unit)}
			if single.Unit.Dimension() == quantity.Unknown {
				return nil, fmt.Errorf("service %q: %s: %q is not a unit such as count, MB, GiB or minutes", s.Name, k.Field, limit.Unit)
			}
			if k.Memory || k.Field == field.RAM {
				single = single.AsMemory()
			}
			if common == "" {
				common = single.Unit
			}
			exact, ok := single.In(common)
			if !ok {
				return nil, fmt.Errorf("service %q: %s: %s cannot be compared with another service's %s", s.Name, k.Field, limit.Unit, common)
			}
			factor = Exact(exact)
			factors[limit.Unit] = factor
		}
		found = append(found, holder{i, limit.Value.Amount.Times(factor)})
	}
	return found, nil
}

var units = []quantity.Unit{
	quantity.Count, quantity.KB, quantity.MB, quantity.GB, quantity.TB, quantity.PB,
	quantity.KiB, quantity.MiB, quantity.GiB, quantity.TiB, quantity.PiB,
	quantity.Seconds, quantity.Minutes, quantity.Hours, quantity.Days, quantity.Weeks,
}

// spelled gives the unit that someone typed, in any letter case and in the singular or plural. An empty unit is a count.
func spelled(typed quantity.Unit) quantity.Unit {
	text := strings.TrimSpace(string(typed))
	for _, unit := range units {
		if text == "" || strings.EqualFold(text, string(unit)) || strings.EqualFold(text+"s", string(unit)) {
			return unit
		}
	}
	return typed
}

// matchedOrBeaten counts, for each of total services, the others that it matches or beats.
// A service with no value counts none, and every holder counts it.
func matchedOrBeaten(holders []holder, total int, lowerIsBetter bool) []int {
	slices.SortFunc(holders, func(a, b holder) int { return b.value.Compare(a.value) })
	if lowerIsBetter {
		slices.Reverse(holders)
	}
	counts := make([]int, total)
	ahead := 0
	for i, c := range holders {
		if !c.value.Equal(holders[ahead].value) {
			ahead = i
		}
		counts[c.index] = total - 1 - ahead
	}
	return counts
}
