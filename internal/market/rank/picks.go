package rank

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The figures of the picks rule, besides its weights.
const (
	// MinServices and MinFreeToStart are what a use case needs to get a ranking.
	MinServices    = 5
	MinFreeToStart = 4
	// MinPercentWithLimit of the services must also have a value for some key limit.
	MinPercentWithLimit = 50
	// MinPercentWithPrice of the services must have a paid price for that part to count.
	MinPercentWithPrice = 50
	// TrialPercent is what a trial earns of the part for having no time limit.
	TrialPercent = 30
)

// Picks asks for the scores of one use case.
type Picks struct {
	Rule   Rule   `json:"rule"`
	Locale string `json:"locale"`
	// Weights, if given, stand in for those of the locale.
	Weights   Weights    `json:"weights,omitempty"`
	KeyLimits []KeyLimit `json:"key_limits"`
	Services  []Pick     `json:"services"`
}

// Pick is what the picks rule knows about a service. A nil fact is not verified.
type Pick struct {
	Service
	// NoValues marks a service of which nothing at all is published. It is neither ranked nor counted.
	NoValues          bool             `json:"no_values,omitempty"`
	FreeTier          *FreeTier        `json:"free_tier"`
	Limits            map[string]Limit `json:"limits"`
	PaidPriceUSD      Number           `json:"paid_price_usd"`
	CardRequired      *bool            `json:"card_required"`
	TokyoRegion       *bool            `json:"tokyo_region"`
	JapaneseDashboard *bool            `json:"japanese_dashboard"`
}

// FreeTier says what a service gives for nothing.
type FreeTier string

// The kinds of free tier.
const (
	Ongoing     FreeTier = "ongoing"
	Trial       FreeTier = "trial"
	NothingFree FreeTier = "none"
)

// UnmarshalJSON takes one of the three words, in any letter case.
func (t *FreeTier) UnmarshalJSON(data []byte) error {
	*t = FreeTier(strings.ToLower(strings.TrimSpace(unquoted(data))))
	if *t != Ongoing && *t != Trial && *t != NothingFree {
		return misfit[FreeTier](data)
	}
	return nil
}

// FreeToStart reports whether the service is known to have an ongoing free tier or a trial.
func (p *Pick) FreeToStart() bool { return is(p.FreeTier, Ongoing) || is(p.FreeTier, Trial) }

func is[T comparable](fact *T, want T) bool { return fact != nil && *fact == want }

// Coverage says whether enough is known about a use case to rank it.
type Coverage struct {
	Publishable      bool `json:"publishable"`
	PaidPriceCounted bool `json:"paid_price_counted"`
	// Each requirement counts the services that are on sale.
	Services    Requirement `json:"service_count"`
	FreeToStart Requirement `json:"free_to_start"`
	WithLimit   Requirement `json:"with_key_limit"`
	WithPrice   Requirement `json:"with_paid_price"`
}

// Requirement is a number of services, and the least that will do.
type Requirement struct {
	Have int `json:"have"`
	Need int `json:"need"`
}

// Met reports whether there are enough.
func (r Requirement) Met() bool { return r.Have >= r.Need }

// Rank scores every service that is on sale, or none if the use case is not yet publishable.
func (in Picks) Rank() (Result, error) {
	weights, err := in.weights()
	if err != nil {
		return Result{}, err
	}
	result := newResult(PicksRule)
	services, err := onSale(&result, in.Services)
	if err != nil {
		return Result{}, err
	}
	services = slices.DeleteFunc(services, func(s *Pick) bool {
		if s.NoValues {
			result.exclude(s.ID, NoValues)
		}
		return s.NoValues
	})
	counts, err := in.compare(services)
	if err != nil {
		return Result{}, err
	}
	result.Coverage = in.coverage(services)
	if !result.PaidPriceCounted {
		delete(weights, PaidPrice)
	}
	if result.Publishable {
		if len(weights.Counted()) == 0 {
			return Result{}, ErrNoWeight
		}
		result.Ranked = counts.score(services, weights)
	}
	result.arrange(func(a, b *Place) int { return cmp.Compare(b.Total, a.Total) })
	return result, nil
}

// ErrNoWeight is returned when the weights leave nothing to score by.
var ErrNoWeight = errors.New("every part that counts has the weight 0")

func (in Picks) weights() (Weights, error) {
	for _, part := range slices.Sorted(maps.Keys(in.Weights)) {
		if !slices.Contains(Parts(), part) {
			return nil, fmt.Errorf("weights: %q is not one of %v", part, Parts())
		}
	}
	if in.Weights != nil {
		return maps.Clone(in.Weights), nil
	}
	if official := OfficialWeights(strings.ToLower(strings.TrimSpace(in.Locale))); official != nil {
		return official, nil
	}
	return nil, fmt.Errorf(`locale must be "en" or "ja", not %q`, in.Locale)
}

func (in Picks) coverage(services []*Pick) *Coverage {
	share := func(percent int) int { return (len(services)*percent + 99) / 100 } // rounded up
	c := &Coverage{
		Services:    Requirement{Have: len(services), Need: MinServices},
		FreeToStart: Requirement{Need: MinFreeToStart},
		WithLimit:   Requirement{Need: share(MinPercentWithLimit)},
		WithPrice:   Requirement{Need: share(MinPercentWithPrice)},
	}
	for _, s := range services {
		if s.FreeToStart() {
			c.FreeToStart.Have++
		}
		if slices.ContainsFunc(in.KeyLimits, func(k KeyLimit) bool { return s.Limits[k.Field].Value.Known() }) {
			c.WithLimit.Have++
		}
		if s.PaidPriceUSD.Known() {
			c.WithPrice.Have++
		}
	}
	c.Publishable = c.Services.Met() && c.FreeToStart.Met() && c.WithLimit.Met()
	c.PaidPriceCounted = c.WithPrice.Met()
	return c
}
