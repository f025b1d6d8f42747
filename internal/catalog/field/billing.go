package field

import (
	"maps"
	"slices"
	"strconv"
)

// Billing is what a category needs, beside its meters, for monthly bills.
type Billing struct {
	// Needs are the fields that a reader can set a condition on: a least amount, a fact's choice, or a place.
	Needs []string `yaml:"needs"`
	// Workload is the assumption behind the official order. A category without one has no bills.
	Workload Workload `yaml:"workload"`
	Presets  []Preset `yaml:"presets"`
}

// Workload gives meters their monthly amounts and needs their conditions, by field key, in the words that a reader would type.
type Workload map[string]string

// Preset is a workload that readers are offered as a start.
type Preset struct {
	Name     Text     `yaml:"name"`
	Workload Workload `yaml:"workload"`
}

// HasBills reports whether the category's products are priced for a workload.
func (b Billing) HasBills() bool { return len(b.Workload) > 0 }

func (b Billing) without(key string) Billing {
	rest := Billing{Workload: maps.Clone(b.Workload)}
	delete(rest.Workload, key)
	rest.Needs = slices.DeleteFunc(slices.Clone(b.Needs), func(need string) bool { return need == key })
	rest.Presets = slices.DeleteFunc(slices.Clone(b.Presets), func(p Preset) bool { return p.Workload[key] != "" })
	return rest
}

// reservedMeters are the parameters of a bill's address that are no meter.
var reservedMeters = []string{"currency", "term", "page", "chart", "service"}

func (r *Registry) checkBilling(c Category) error {
	for i, key := range c.Needs {
		f, _ := r.Field(key)
		isAmountOrFact := f.Kind.Numeric() || f.WholeProduct
		switch where := at("needs", key); {
		case !slices.Contains(c.Fields, key):
			return where.errorf("need %q is not one of the category's fields", key)
		case slices.Contains(c.Meters, key):
			return where.errorf("%q is a meter already, and cannot be a need too", key)
		case slices.Contains(c.Needs[:i], key):
			return where.errorf("need %q is listed twice", key)
		case f.Kind.IsPrice(), f.LowerIsBetter, !isAmountOrFact:
			return where.errorf("need %q is neither an amount of which more is better nor a fact of the whole product", key)
		}
	}
	if !c.HasBills() {
		if len(c.Needs)+len(c.Presets) > 0 {
			return at("workload").errorf("needs and presets are for bills, which need a workload, such as workload: {storage: 100 GB}")
		}
		return nil
	}
	for i, key := range c.Meters {
		if slices.Contains(reservedMeters, key) || slices.Contains(c.Meters[:i], key) {
			return at("meters", key).errorf("meter %q is listed twice, or has a key that a bill's address uses for something else", key)
		}
	}
	for i, preset := range c.Presets {
		where := at("presets", strconv.Itoa(i))
		if preset.Name.EN == "" || len(preset.Workload) == 0 {
			return where.errorf("a preset needs an English name and a workload")
		}
		if err := r.checkWorkload(c, preset.Workload, where.then("workload")); err != nil {
			return err
		}
	}
	return r.checkWorkload(c, c.Workload, at("workload"))
}

func (r *Registry) checkWorkload(c Category, workload Workload, where place) error {
	for _, key := range slices.Sorted(maps.Keys(workload)) {
		f, _ := r.Field(key)
		read := f.ReadNeed
		if slices.Contains(c.Meters, key) {
			read = f.ReadUsage
		} else if !slices.Contains(c.Needs, key) {
			return unknownInWorkload(key, where)
		}
		if _, fault := read(workload[key]); fault != "" {
			return where.then(key).errorf("the workload's %s is %q: %s", key, workload[key], f.Explain(fault))
		}
	}
	return nil
}

func unknownInWorkload(key string, where place) error {
	// YAML reads {texts: 10,000} as two entries, of which the second is named 000.
	if _, err := strconv.Atoi(key); err == nil {
		return where.errorf(`a comma ends an entry of the workload, so write an amount as 10000 or "10,000"`)
	}
	return where.then(key).errorf("the workload has %q, which is neither a meter nor a need of the category", key)
}
