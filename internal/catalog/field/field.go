// Package field describes what is compared: fields, the categories that use them, and their values.
// The descriptions are data, embedded as YAML that operators can extend.
package field

import (
	"slices"

	"tierproof/internal/extract/quantity"
)

// Text is a label in each of the site's languages.
type Text struct {
	EN string `yaml:"en" json:"en"`
	JA string `yaml:"ja" json:"ja"`
}

// In gives the label for a locale, falling back to English.
func (t Text) In(locale string) string {
	if locale == "ja" && t.JA != "" {
		return t.JA
	}
	return t.EN
}

// Kind is the sort of value that a field holds.
type Kind string

// The kinds.
const (
	Money    Kind = "money"    // a price for the field's period; the unit is a currency
	Rate     Kind = "rate"     // a price per resource; the unit is a currency and a period
	Metered  Kind = "metered"  // a price for usage; the unit is a currency, and the qualifiers say what it buys
	Bytes    Kind = "bytes"    // storage or transfer
	Memory   Kind = "memory"   // bytes, where GB and GiB are both 1024 MB
	Count    Kind = "count"    // a number of things
	Duration Kind = "duration" // a stretch of time
	Fact     Kind = "fact"     // one of the field's choices
	Words    Kind = "words"    // the vendor's own words: a location, a caveat, a note
)

var dimensions = map[Kind]quantity.Dimension{
	Money:    quantity.Money,
	Rate:     quantity.MoneyRate,
	Metered:  quantity.Money,
	Bytes:    quantity.Bytes,
	Memory:   quantity.Bytes,
	Count:    quantity.Counted,
	Duration: quantity.Time,
}

// Dimension is what the kind's units measure, and Unknown for facts and words.
func (k Kind) Dimension() quantity.Dimension { return dimensions[k] }

// Numeric reports whether values of the kind are quantities.
func (k Kind) Numeric() bool { return k.Dimension() != quantity.Unknown }

// IsPrice reports whether values of the kind are amounts of money.
func (k Kind) IsPrice() bool { return k == Money || k == Rate || k == Metered }

// Field is one thing that can be known about a plan or a product.
type Field struct {
	Key           string   `yaml:"key"`
	Label         Text     `yaml:"label"`
	Kind          Kind     `yaml:"kind"`
	WholeProduct  bool     `yaml:"whole_product"`
	Many          bool     `yaml:"many"`
	LowerIsBetter bool     `yaml:"lower_is_better"`
	Choices       []string `yaml:"choices"`

	// Held is set for an amount that does not renew each month, such as disk space.
	Held bool `yaml:"held"`

	// Per is the period that a Money field's price covers.
	Per quantity.Period `yaml:"per"`
	// Unit, if set, is the only unit that the field takes.
	Unit quantity.Unit `yaml:"unit"`
	// Names are the phrases that vendors call the field by.
	Names []string `yaml:"names"`
	// WeakNames also name other things, so they count only with nothing more specific beside them.
	WeakNames []string `yaml:"weak_names"`
	// Modifiers may stand beside a name and leave its meaning alone, as "DDR5" does "RAM".
	Modifiers []string `yaml:"modifiers"`
	// Unless lists phrases that turn a name into something else, as "GPU" does "memory".
	Unless []string `yaml:"unless"`
	// Cues are too vague to find a value by, but show that words which someone points at are about the field.
	Cues []string `yaml:"cues"`
	// Unlimited lists the field's own ways of saying that there is no limit, such as "always on".
	Unlimited []string `yaml:"unlimited"`
}

// IsLimit reports whether the field is an amount that is found by its name, as bandwidth is.
func (f Field) IsLimit() bool {
	return f.Kind.Numeric() && !f.Kind.IsPrice() && len(f.Names)+len(f.WeakNames) > 0
}

// IsFee reports whether the field is what a plan costs for some period, and no credit or minimum.
func (f Field) IsFee() bool {
	return f.Kind == Money && f.Key != CreditMonthly && f.Key != MinimumMonthly
}

// Takes reports whether a value of the field may have this unit.
func (f Field) Takes(unit quantity.Unit) bool {
	return f.Kind.Numeric() && unit.Dimension() == f.Kind.Dimension() && (f.Unit == "" || f.Unit == unit)
}

// Allows reports whether word is one of a fact's choices.
func (f Field) Allows(word string) bool { return slices.Contains(f.Choices, word) }

// Compare orders a against b as -1, 0 or 1, across units. It fails for facts, words and different currencies.
func (f Field) Compare(a, b Value) (order int, ok bool) {
	first, firstOK := a.Quantity()
	second, secondOK := b.Quantity()
	if !f.Kind.Numeric() || !firstOK || !secondOK {
		return 0, false
	}
	if f.Kind == Memory {
		first, second = first.AsMemory(), second.AsMemory()
	}
	return quantity.Compare(first, second)
}

// Category is a use case: the fields that its products have, and how they are ranked.
type Category struct {
	Key  string `yaml:"key"`
	Name Text   `yaml:"name"`
	// Rule is "picks", "ci", "sandbox", or empty for a category with no ranking.
	Rule      string   `yaml:"rule"`
	Fields    []string `yaml:"fields"`
	KeyLimits []string `yaml:"key_limits"`
	// Meters are the fields whose usage a rate may price. If none are given, they are the limits that renew.
	Meters []string `yaml:"meters"`
	// Billing is left out of the registry's digest, as it has no bearing on how a page is read.
	Billing `yaml:",inline" json:"-"`
	// Paths are where discovery looks besides the usual places.
	Paths []string `yaml:"paths"`
	// Topics are the words by which a heading announces a product of this category.
	Topics []string `yaml:"topics"`
	// Keywords are what readers search for it by, in any language, beside its name and topics. No page is read by them.
	Keywords []string `yaml:"keywords" json:"-"`
	// WeakNames add to a field's, by its key: to a database, "storage" is the database's size.
	WeakNames map[string][]string `yaml:"weak_names"`
}

// Keys of the built-in fields that code refers to.
const (
	PriceMonthly       = "price_monthly"
	PriceFrom          = "price_from"
	PriceYearly        = "price_yearly"
	CreditMonthly      = "credit_monthly"
	MinimumMonthly     = "minimum_monthly"
	UsageRate          = "rate"
	Seats              = "seats"
	PriceHourly        = "price_hourly"
	PricePerMinute     = "price_per_minute"
	PricePerSecond     = "price_per_second"
	PricePerVCPU       = "price_per_vcpu"
	PricePerGBMemory   = "price_per_gb_memory"
	VCPUPerCore        = "vcpu_per_core"
	Bandwidth          = "bandwidth"
	DatabaseSize       = "database_size"
	RAM                = "memory"
	Projects           = "projects"
	VCPU               = "vcpu"
	MonthlyActiveUsers = "monthly_active_users"
	BuildMinutes       = "build_minutes"
	SleepAfter         = "sleep_after"
	FreeTier           = "free_tier"
	CardRequired       = "card_required"
	TokyoRegion        = "tokyo_region"
	JapaneseDashboard  = "japanese_dashboard"
	BillingIncrement   = "billing_increment"
	MinimumCharge      = "minimum_charge"
	BilledSetup        = "billed_setup"
	DataCenter         = "data_center"
	CloudAct           = "cloud_act"
	Caveat             = "caveat"
	Note               = "note"
)

// PlanPrices are the fields for what a plan itself costs.
var PlanPrices = []string{PriceMonthly, PriceFrom, PriceYearly, PriceHourly, PricePerMinute, PricePerSecond}
