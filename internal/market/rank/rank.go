// Package rank turns numbers and facts into rankings. It is pure and exact:
// the same inputs give the same result anywhere, in whatever order they come,
// and nothing is rounded before the figure that is shown.
package rank

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Version names the rules. It goes up with every change of method.
const Version = 3

// Rule names a way to rank.
type Rule string

// The rules.
const (
	PicksRule   Rule = "picks"
	CIRule      Rule = "ci-job"
	SandboxRule Rule = "sandbox-session"
	// BillRule is that of package bill.
	BillRule Rule = "monthly-bill"
)

// Inputs is all that a ranking depends on: a Picks, a CI or a Sandbox.
type Inputs interface {
	// Rank fails, naming the cause, if the inputs make no sense.
	Rank() (Result, error)
}

// ID tells services apart. The slug is optional, and needed only where two share a name.
type ID struct {
	Name string `json:"name"`
	Slug string `json:"slug,omitempty"`
}

// Service is what every rule knows about a service.
type Service struct {
	ID
	Discontinued bool `json:"discontinued,omitempty"`
	Legacy       bool `json:"legacy,omitempty"`
	// Gone marks those of the service's inputs that are gone from their page. A bill's inputs are marked one by one.
	Gone []GoneValue `json:"gone_values,omitempty"`
}

func (s Service) service() Service { return s }

// Result is a ranking.
type Result struct {
	Rule    Rule `json:"rule"`
	Version int  `json:"version"`
	*Coverage
	Ranked []Place `json:"ranked"`
	// NotRanked holds the names in Exclusions, in byte order.
	NotRanked  []string    `json:"not_ranked"`
	Exclusions []Exclusion `json:"exclusions"`
}

// Place is one ranked service. It has a Score under the picks rule and a Cost under the others.
type Place struct {
	ID
	Rank int `json:"rank"`
	// Gone lists the values behind the place that are gone from their page.
	Gone []GoneValue `json:"gone_values,omitempty"`
	*Score
	*Cost
}

// Exclusion is a service that is listed but not ranked.
type Exclusion struct {
	ID
	Reason Reason `json:"reason"`
}

// Reason says why a service is not ranked.
type Reason string

// The reasons.
const (
	Discontinued Reason = "discontinued"
	Legacy       Reason = "legacy"
	NoValues     Reason = "no_values"
	NoPrice      Reason = "no_price"
	NoSizeFits   Reason = "no_size_fits"
)

func newResult(rule Rule) Result {
	return Result{Rule: rule, Version: Version, Ranked: []Place{}, NotRanked: []string{}, Exclusions: []Exclusion{}}
}

func (r *Result) exclude(id ID, reason Reason) {
	r.NotRanked = append(r.NotRanked, id.Name)
	r.Exclusions = append(r.Exclusions, Exclusion{id, reason})
}

// onSale returns the services that take part, and excludes the discontinued and legacy ones.
func onSale[S interface{ service() Service }](r *Result, services []S) ([]*S, error) {
	seen := make(map[ID]bool, len(services))
	open := make([]*S, 0, len(services))
	for i := range services {
		s := services[i].service()
		switch {
		case strings.TrimSpace(s.Name) == "":
			return nil, fmt.Errorf("service %d has no name", i+1)
		case seen[s.ID]:
			return nil, fmt.Errorf("service %q is listed twice; if they are two services, give each a slug", s.Name)
		case s.Discontinued:
			r.exclude(s.ID, Discontinued)
		case s.Legacy:
			r.exclude(s.ID, Legacy)
		default:
			open = append(open, &services[i])
		}
		seen[s.ID] = true
	}
	return open, nil
}

// arrange orders the result, best first. Equals share a rank (1, 2, 2, 4) and go by name.
func (r *Result) arrange(compare func(a, b *Place) int) {
	type entry struct {
		place  *Place
		folded string
		byName int
	}
	entries := make([]entry, len(r.Ranked))
	for i := range r.Ranked {
		entries[i] = entry{place: &r.Ranked[i], folded: strings.ToLower(r.Ranked[i].Name)}
	}
	// Sorting by name first is quick, since names mostly come in order. The many ties are then settled by position, not by text.
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(strings.Compare(a.folded, b.folded), compareIDs(a.place.ID, b.place.ID))
	})
	for i := range entries {
		entries[i].byName = i
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(compare(a.place, b.place), a.byName-b.byName) })
	ranked := make([]Place, len(entries))
	for i, e := range entries {
		ranked[i] = *e.place
		ranked[i].Rank = i + 1
		if i > 0 && compare(e.place, &ranked[i-1]) == 0 {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	r.Ranked = ranked

	slices.Sort(r.NotRanked)
	slices.SortFunc(r.Exclusions, func(a, b Exclusion) int { return a.Order(b.ID) })
}

// Order compares services by name, ignoring case, which is how equals are listed.
func (a ID) Order(b ID) int {
	return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), compareIDs(a, b))
}

func compareIDs(a, b ID) int {
	return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Slug, b.Slug))
}

func requirePositive(key string, n Number) error {
	if !n.Known() || n.Sign() == 0 {
		return errors.New(key + " must be given, and greater than 0")
	}
	return nil
}
