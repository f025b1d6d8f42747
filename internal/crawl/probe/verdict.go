// Package probe finds out from Tokyo whether a site is served from Japan. It
// needs no database, and its verdict is a pure function of what it observed.
package probe

import (
	"slices"
	"time"
)

// The terms of the method. The methodology page prints them from here.
const (
	// Vantage is the only place to measure from.
	Vantage = "JP-Tokyo"
	// Category is the only one measured: elsewhere a nearby edge says nothing of where the work is done.
	Category = "static-site"
	Requests = 3
	// NearMillis is what every first byte must stay under for a yes without codes.
	NearMillis = 30
	// FarMillis is what every connection must take at least for a no.
	FarMillis = 60
	// Interval leaves two days to retry a failed measurement before its value is flagged as old.
	Interval = 28 * 24 * time.Hour
)

// Observation is what one request brought.
type Observation struct {
	At time.Time `json:"at"`
	// Failure says why there was no usable answer. If it is set, nothing below is.
	Failure    string `json:"failure,omitempty"`
	Status     int    `json:"status,omitempty"`
	Address    string `json:"address,omitempty"`
	ReverseDNS string `json:"reverse_dns,omitempty"`
	// Headers holds those that can carry a point-of-presence code, as they were sent.
	Headers map[string]string `json:"headers,omitempty"`
	// Both times count from the start of dialling, and are rounded down to a tenth.
	ConnectMillis   float64 `json:"connect_ms"`
	FirstByteMillis float64 `json:"first_byte_ms"`
}

// Reason names the step of the method that settled a verdict.
type Reason string

// The first three give an answer; the others leave it not verified.
const (
	CodesInJapan  Reason = "codes_in_japan"
	NearInJapan   Reason = "near_in_japan"
	FarAbroad     Reason = "far_abroad"
	Incomplete    Reason = "incomplete"
	CodeAbroad    Reason = "code_abroad"
	CodeMissing   Reason = "code_missing"
	RegionUnknown Reason = "region_unknown"
	RegionsMixed  Reason = "regions_mixed"
	TooSlowForYes Reason = "too_slow_for_yes"
	TooQuickForNo Reason = "too_quick_for_no"
)

// Verdict answers whether a site is served from Japan.
type Verdict struct {
	// ServedFromJapan is nil if that is not verified.
	ServedFromJapan *bool  `json:"served_from_japan"`
	Reason          Reason `json:"reason"`
}

// Judge gives an answer only where all the requests agree. A code abroad is no
// "no": a network with an edge in Japan may still route some visitors elsewhere.
func Judge(observations []Observation) Verdict {
	if len(observations) != Requests || slices.ContainsFunc(observations, func(o Observation) bool { return o.Failure != "" }) {
		return Verdict{Reason: Incomplete}
	}
	coded := 0
	for _, o := range observations {
		codes := o.Codes()
		if slices.ContainsFunc(codes, func(code string) bool { return !inJapan(code) }) {
			return Verdict{Reason: CodeAbroad}
		}
		if len(codes) > 0 {
			coded++
		}
	}
	switch coded {
	case Requests:
		return Verdict{new(true), CodesInJapan}
	case 0:
		return judgeWithoutCodes(observations)
	}
	return Verdict{Reason: CodeMissing}
}

func judgeWithoutCodes(observations []Observation) Verdict {
	first := regionOf(observations[0].ReverseDNS)
	near, far := true, true
	for _, o := range observations {
		switch region := regionOf(o.ReverseDNS); {
		case region == "":
			return Verdict{Reason: RegionUnknown}
		case region != first:
			return Verdict{Reason: RegionsMixed}
		}
		near = near && o.FirstByteMillis < NearMillis
		far = far && o.ConnectMillis >= FarMillis
	}
	switch {
	case first == japan && near:
		return Verdict{new(true), NearInJapan}
	case first == japan:
		return Verdict{Reason: TooSlowForYes}
	case far:
		return Verdict{new(false), FarAbroad}
	}
	return Verdict{Reason: TooQuickForNo}
}

// Word is "yes", "no" or "not verified".
func (v Verdict) Word() string {
	switch {
	case v.ServedFromJapan == nil:
		return "not verified"
	case *v.ServedFromJapan:
		return "yes"
	}
	return "no"
}
