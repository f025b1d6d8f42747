package rankings

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
)

// Platform is an operating system on a processor architecture.
type Platform struct{ OS, Arch string }

// Platforms lists those that a reader can ask for. The official rankings use the first.
var Platforms = []Platform{
	{field.Linux, field.X64}, {field.Linux, field.ARM64}, {field.Windows, field.X64}, {field.MacOS, field.ARM64},
}

func (p Platform) String() string { return p.OS + "-" + p.Arch }

// cue is a word of a qualifier, and the pattern of names that imply it. Vendors
// often say what a machine is only in its name, as in "ubuntu-24.04-arm-4".
type cue struct {
	word    string
	pattern *regexp.Regexp
}

// A name that lists several systems or architectures covers the first here.
var (
	systemCues = []cue{
		{field.Linux, regexp.MustCompile(`\b(linux|ubuntu|debian)`)},
		{field.Windows, regexp.MustCompile(`\b(windows|win)(\b|\d)`)},
		{field.MacOS, regexp.MustCompile(`\b(mac|macos|osx|os x|xcode|apple)(\b|\d)`)},
	}
	architectureCues = []cue{
		{field.X64, regexp.MustCompile(`\b(x64|x86|amd64|intel)\b`)},
		{field.ARM64, regexp.MustCompile(`\b(arm|aarch|graviton|ampere)(\b|v?\d)`)},
	}
	otherGoods = regexp.MustCompile(`\b(gpus?|nvidia|self.?hosted)\b`)
)

// namesOf lists what a value's plan, column and section are called, the nearest first.
func namesOf(v *listing.Value) []string {
	names := []string{v.Plan.Name}
	for _, role := range []evidence.LabelRole{evidence.ColumnLabel, evidence.SectionLabel} {
		for _, label := range v.Evidence.Quote.Labels {
			if label.Role == role {
				names = append(names, label.Text)
			}
		}
	}
	for i, name := range names {
		names[i] = strings.ToLower(strings.ReplaceAll(name, "_", " "))
	}
	return names
}

func implied(cues []cue, names []string) string {
	for _, name := range names {
		for _, c := range cues {
			if c.pattern.MatchString(name) {
				return c.word
			}
		}
	}
	return ""
}

// platformOf is what is stated of a value's platform, by its qualifiers or else its names.
func platformOf(v *listing.Value) Platform {
	names := namesOf(v)
	return Platform{
		OS:   cmp.Or(v.Qualifiers.OS, implied(systemCues, names)),
		Arch: cmp.Or(v.Qualifiers.Arch, implied(architectureCues, names)),
	}
}

// sells reports whether a price is for an ordinary machine of this platform.
// What a vendor leaves unsaid is Linux on x64, or Arm for a Mac.
func (p Platform) sells(v *listing.Value) bool {
	stated, usual := platformOf(v), field.X64
	if stated.OS == field.MacOS {
		usual = field.ARM64
	}
	meant := Platform{OS: cmp.Or(stated.OS, field.Linux), Arch: cmp.Or(stated.Arch, usual)}
	return p == meant && !slices.ContainsFunc(namesOf(v), otherGoods.MatchString)
}

// applying picks the value that goes with a price. It ignores those for another platform or region, and takes the most
// specific of the rest.
func (p Platform) applying(values []*listing.Value, price *listing.Value) *listing.Value {
	return least(p.allowed(values, price), func(a, b *listing.Value) int { return plainestFirst(b, a) })
}

// allowed drops the values that are stated for another platform, or for another region than the price's. The price may be nil.
func (p Platform) allowed(values []*listing.Value, price *listing.Value) []*listing.Value {
	return where(values, func(v *listing.Value) bool {
		stated := platformOf(v)
		if cmp.Or(stated.OS, p.OS) != p.OS || cmp.Or(stated.Arch, p.Arch) != p.Arch {
			return false
		}
		if price == nil || price.Qualifiers.Region == "" {
			return true
		}
		return v.Qualifiers.Region == "" || v.Qualifiers.Region == price.Qualifiers.Region
	})
}

var (
	dollarsAnHour  = quantity.Rate(quantity.USD, quantity.Hour)
	dollarsAMinute = quantity.Rate(quantity.USD, quantity.Minute)
	timePrices     = []string{field.PricePerMinute, field.PricePerSecond, field.PriceHourly}
)

// Machine is a size with the values that describe it, each nil if it is not verified.
type Machine struct {
	Plan                listing.Plan
	Price, VCPU, Memory *listing.Value
}

// machines lists the platform's sizes: whatever has a price by time, and sizes that lack one.
func (p Platform) machines(offers []offer) []Machine {
	var machines []Machine
	for _, o := range offers {
		prices := o.of(timePrices...)
		m := Machine{Plan: o.Plan, Price: listPrice(where(prices, p.sells), dollarsAnHour)}
		m.VCPU, m.Memory = p.applying(o.of(field.VCPU), m.Price), p.applying(o.of(field.RAM), m.Price)
		// A size that is given away, as for open source, is not one whose price we lack.
		isInDollars := func(v *listing.Value) bool { return amount(v, dollarsAnHour).Known() }
		unpriced := o.Kind == field.Size && m.VCPU != nil && p.sells(m.VCPU) && !slices.ContainsFunc(prices, isInDollars)
		if !o.Kind.FreeToStart() && (m.Price != nil || unpriced) {
			machines = append(machines, m)
		}
	}
	return machines
}
