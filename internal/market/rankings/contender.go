package rankings

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/rank"
)

// Contender is what a ranking takes from one product, without the evidence.
type Contender struct {
	slug string
	// Only what the category's rule needs is set.
	pick     *rank.Pick
	fleets   []fleet
	provider *rank.Provider
	sizes    []shape
	// Traits are what Entry.Traits gives, plus the free tier where only a plan shows that there is one.
	Traits []Trait
}

// Trait is something that a service has, and that may set it apart from the others.
type Trait struct {
	Field string
	Value field.Value
}

// ContenderOf keeps no reference to the product, and serves for any question of its category.
func ContenderOf(fields *field.Registry, p *listing.Product, q Question) *Contender {
	c, e := &Contender{slug: p.Slug}, entryOf(fields, p, q)
	switch q.Rule {
	case rank.PicksRule:
		c.pick = new(e.Pick.input(p))
	case rank.CIRule:
		c.fleets = fleetsOf(p)
	case rank.SandboxRule:
		b := ratesOrSizes(p, q.Platform)
		c.provider, c.sizes = new(b.provider(p)), shapesOf(b.sizes)
	}
	for _, v := range e.Traits(fields) {
		c.Traits = append(c.Traits, Trait{v.Field, v.Value})
	}
	if e.Pick.TierIsImplied() {
		c.Traits = append(c.Traits, Trait{field.FreeTier, field.Value{Text: string(e.Pick.Tier)}})
	}
	return c
}

// Is reports whether the contender stands for the product.
func (c *Contender) Is(p *listing.Product) bool { return c.slug == p.Slug }

// Traits lists the values that say something of the whole service: its facts, and the key limits that count.
func (e *Entry) Traits(fields *field.Registry) (traits []*listing.Value) {
	for i := range e.Product.Values {
		v := &e.Product.Values[i]
		if f, _ := fields.Field(v.Field); f.WholeProduct && v.Field != field.VCPUPerCore {
			traits = append(traits, v)
		}
	}
	for _, limit := range e.Pick.Limits {
		if Stated(limit) && !slices.Contains(traits, limit) {
			traits = append(traits, limit)
		}
	}
	return traits
}

func inputsOf(fields *field.Registry, contenders []*Contender, q Question) rank.Inputs {
	switch q.Rule {
	case rank.CIRule:
		platform := slices.Index(Platforms, q.Platform)
		runners := gather(contenders, func(c *Contender) rank.Runner { return c.fleets[platform].inputFor(q.VCPU) })
		return rank.CI{Rule: q.Rule, Run: q.Length(), JobsPerMonth: rank.Count(q.Jobs), Services: runners}
	case rank.SandboxRule:
		session := q.session()
		session.Services = gather(contenders, func(c *Contender) rank.Provider {
			provider := *c.provider
			if q.doubtsSize(provider, c.sizes) {
				provider.Sizes = nil
			}
			return provider
		})
		return session
	}
	in := rank.Picks{Rule: q.Rule, Locale: q.Locale, Weights: q.Weights}
	in.Services = gather(contenders, func(c *Contender) rank.Pick { return *c.pick })
	for _, f := range keyLimitsOf(fields, q.Category) {
		in.KeyLimits = append(in.KeyLimits, rank.KeyLimit{Field: f.Key, LowerIsBetter: f.LowerIsBetter, Memory: f.Kind == field.Memory})
	}
	return in
}

func gather[Input rank.Pick | rank.Runner | rank.Provider](contenders []*Contender, inputOf func(*Contender) Input) []Input {
	inputs := make([]Input, len(contenders))
	for i, c := range contenders {
		inputs[i] = inputOf(c)
	}
	return inputs
}

// ServiceOf counts a product as legacy once every one of its plans is.
func ServiceOf(p *listing.Product) rank.Service {
	s := rank.Service{ID: rank.ID{Name: p.Name, Slug: p.Slug}, Discontinued: p.Discontinued(), Legacy: len(p.Plans) > 0}
	for _, plan := range p.Plans {
		s.Legacy = s.Legacy && plan.Legacy
	}
	return s
}
