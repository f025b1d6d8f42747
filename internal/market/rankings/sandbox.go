package rankings

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

func (q Question) session() rank.Sandbox {
	return rank.Sandbox{Rule: q.Rule, VCPU: q.VCPU, MemoryGB: q.MemoryGB, Length: q.Length()}
}

func sandboxBasis(p *listing.Product, q Question) CostBasis {
	b := ratesOrSizes(p, q.Platform)
	if q.doubtsSize(b.provider(p), shapesOf(b.sizes)) {
		b.sizes, b.gap = nil, UnknownSize
	}
	return b
}

// doubtsSize reports whether the size that the session would run on may be the wrong one. See inDoubt.
func (q Question) doubtsSize(provider rank.Provider, shapes []shape) bool {
	if len(shapes) == 0 {
		return false
	}
	chosen, fits := q.session().Machine(&provider)
	return fits && inDoubt(chosen, rank.Size{VCPU: q.VCPU, MemoryGB: q.MemoryGB}, shapes)
}

// ratesOrSizes prefers rates: where any shape can be had, sizes are only examples.
func ratesOrSizes(p *listing.Product, platform Platform) CostBasis {
	offers := offersOf(p)
	b := resourceRates(offers, platform)
	if b.VCPURate == nil || b.MemoryRate == nil {
		sizes := platform.machines(offers)
		switch {
		case slices.ContainsFunc(sizes, func(m Machine) bool { return m.Price != nil }):
			b = CostBasis{sizes: sizes}
			if slices.ContainsFunc(sizes, func(m Machine) bool { return m.VCPU == nil || m.Memory == nil }) {
				b.gap = UnknownSize
			}
		case b.VCPURate != nil || b.MemoryRate != nil:
			b.gap = OneRateOnly
		default:
			b.gap = unusablePrices(offers)
		}
	} else {
		b.readCore(platform.applying(offers[0].of(field.VCPUPerCore), nil))
	}
	b.readTerms(p, offers[0], platform)
	return b
}

// resourceRates takes the whole product's rates, or else those of the first paid plan
// that has both. A larger plan's discount is not what a newcomer pays.
func resourceRates(offers []offer, platform Platform) (partial CostBasis) {
	whole := offers[0]
	for _, o := range offers {
		rate := func(key string, beside *listing.Value) *listing.Value {
			rates := func(o offer) []*listing.Value { return where(platform.allowed(o.of(key), beside), platform.sells) }
			return cmp.Or(listPrice(rates(o), dollarsAnHour), listPrice(rates(whole), dollarsAnHour))
		}
		b := CostBasis{Machine: Machine{Plan: o.Plan}, VCPURate: rate(field.PricePerVCPU, nil)}
		b.MemoryRate = rate(field.PricePerGBMemory, b.VCPURate)
		switch {
		case o.Kind.FreeToStart():
		case b.VCPURate != nil && b.MemoryRate != nil:
			return b
		case b.VCPURate != nil || b.MemoryRate != nil:
			partial = b
		}
	}
	return partial
}

var (
	perProcessor = regexp.MustCompile(`(?:\bper[ -]|\bfor each |/ ?)(?:physical |cpu )?(vcpu|core)`)
	// As in "a core is 2 vCPUs", which does not say that the rate is for a vCPU.
	severalVCPU = regexp.MustCompile(`\b(?:[2-9]|two|four)[ -]?vcpus?`)
)

// wordsOf gives a CPU rate's quote and labels in lower case, and whether they price a vCPU.
func wordsOf(rate *listing.Value) (words string, forVCPU bool) {
	quote := rate.Evidence.Quote
	words = strings.ToLower(quote.Text)
	for _, label := range quote.Labels {
		words += "\n" + strings.ToLower(label.Text)
	}
	figureEnd := min(max(quote.Figure.End-quote.Span.Start, 0), len(quote.Text))
	afterFigure := quote.Text[figureEnd:]
	if per := perProcessor.FindStringSubmatch(strings.ToLower(afterFigure) + "\n" + words); per != nil {
		return words, per[1] == "vcpu"
	}
	return words, strings.Contains(severalVCPU.ReplaceAllString(words, ""), "vcpu")
}

// PricesCore reports whether a CPU rate is quoted for a core, which may be several vCPUs.
func PricesCore(rate *listing.Value) bool {
	words, forVCPU := wordsOf(rate)
	return !forVCPU && strings.Contains(words, "core")
}

// readCore works out whether the CPU rate is per vCPU or per core, from the rate's own words. A rate per vCPU is never
// divided. A rate per core of several vCPUs is unusable until their number is published.
func (b *CostBasis) readCore(perCore *listing.Value) {
	words, forVCPU := wordsOf(b.VCPURate)
	switch {
	case forVCPU:
	case positive(amount(perCore, quantity.Count)):
		b.VCPUPerCore = perCore
	case strings.Contains(words, "physical"), strings.Contains(words, "core") && severalVCPU.MatchString(words):
		b.VCPURate, b.gap = nil, UnknownCore
	}
}

func (b *CostBasis) provider(p *listing.Product) rank.Provider {
	provider := rank.Provider{VCPUHourUSD: amount(b.VCPURate, dollarsAnHour), GBHourUSD: amount(b.MemoryRate, dollarsAnHour)}
	if b.VCPUPerCore != nil {
		provider.VCPUHourUSD = provider.VCPUHourUSD.Over(amount(b.VCPUPerCore, quantity.Count))
	}
	inputs := []*listing.Value{b.VCPURate, b.MemoryRate, b.VCPUPerCore}
	for _, m := range b.sizes {
		provider.Sizes = append(provider.Sizes, m.shape().Size)
		inputs = append(inputs, m.Price, m.VCPU, m.Memory)
	}
	provider.Service = serviceWith(p, inputs...)
	return provider
}
