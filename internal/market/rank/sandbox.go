package rank

import (
	"cmp"
	"strings"
)

// The session that the official ranking prices.
const (
	SessionVCPU     = 2
	SessionMemoryGB = 4
	SessionSeconds  = 3600
)

// Sandbox asks what one busy session costs.
type Sandbox struct {
	Rule     Rule       `json:"rule"`
	VCPU     Number     `json:"vcpu"`
	MemoryGB Number     `json:"memory_gb"`
	Length   Seconds    `json:"seconds"`
	Services []Provider `json:"services"`
}

// Provider is a sandbox service. It is priced by its fixed sizes if it has any, and otherwise by its two rates.
type Provider struct {
	Service
	VCPUHourUSD Number `json:"vcpu_hour_usd"`
	GBHourUSD   Number `json:"gb_hour_usd"`
	Sizes       []Size `json:"sizes,omitempty"`
}

// Size is a machine with one price.
type Size struct {
	Name      string `json:"name"`
	VCPU      Number `json:"vcpu"`
	MemoryGB  Number `json:"memory_gb"`
	HourlyUSD Number `json:"hourly_usd"`
}

// CompareSizes orders sizes by vCPUs, then memory, then price. The name settles the rest, so input order never does.
func CompareSizes(a, b Size) int {
	return cmp.Or(
		a.VCPU.Compare(b.VCPU),
		a.MemoryGB.Compare(b.MemoryGB),
		a.HourlyUSD.Compare(b.HourlyUSD),
		strings.Compare(a.Name, b.Name),
	)
}

// Rank orders the sandboxes by the cost of the session.
func (in Sandbox) Rank() (Result, error) {
	if err := cmp.Or(
		requirePositive("vcpu", in.VCPU),
		requirePositive("memory_gb", in.MemoryGB),
		requirePositive("seconds", in.Length.Number),
	); err != nil {
		return Result{}, err
	}
	result := newResult(SandboxRule)
	providers, err := onSale(&result, in.Services)
	if err != nil {
		return Result{}, err
	}
	hours := in.Length.Over(Whole(3600))
	for _, p := range providers {
		size, fits := in.Machine(p)
		switch {
		case !fits:
			result.exclude(p.ID, NoSizeFits)
		case !size.HourlyUSD.Known():
			result.exclude(p.ID, NoPrice)
		default:
			cost := &Cost{USD: Derived{size.HourlyUSD.Times(hours)}, Billed: in.Length, Size: size.Name}
			result.Ranked = append(result.Ranked, Place{ID: p.ID, Gone: p.goneBehind(size), Cost: cost})
		}
	}
	result.arrange(cheaperFirst)
	return result, nil
}

// Machine is what the session would run on: the smallest size that is known to fit, or one made to measure.
func (in Sandbox) Machine(p *Provider) (smallest Size, fits bool) {
	if len(p.Sizes) == 0 {
		if p.VCPUHourUSD.Known() && p.GBHourUSD.Known() {
			smallest.HourlyUSD = p.VCPUHourUSD.Times(in.VCPU).Plus(p.GBHourUSD.Times(in.MemoryGB))
		}
		return smallest, true
	}
	for _, size := range p.Sizes {
		if covers(size.VCPU, in.VCPU) && covers(size.MemoryGB, in.MemoryGB) && (!fits || CompareSizes(size, smallest) < 0) {
			smallest, fits = size, true
		}
	}
	return smallest, fits
}

func covers(have, need Number) bool { return have.Known() && have.Compare(need) >= 0 }
