// Package lookup holds the read operations that programs ask for, over the JSON API or MCP. Each checks a
// request, answers it from one overview, and refuses what makes no sense with advice on how to ask better.
package lookup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/overview"
	"tierproof/internal/market/search"
)

// Refusal is the error for a request that its sender can mend.
type Refusal struct {
	// Missing is set if the request names something that does not exist.
	Missing bool
	Message string
	Faults  []Fault
}

// Fault is one parameter that makes no sense.
type Fault struct{ Name, Typed, Advice string }

func (r *Refusal) Error() string {
	lines := []string{r.Message}
	for _, f := range r.Faults {
		lines = append(lines, fmt.Sprintf("%s=%q: %s", f.Name, f.Typed, f.Advice))
	}
	return strings.Join(lines, "\n")
}

func missing(format string, arguments ...any) error {
	return &Refusal{Missing: true, Message: fmt.Sprintf(format, arguments...)}
}

// Window is the part of a list that is asked for.
type Window struct{ Offset, Limit int }

// Bounds gives the window's place in a list of some length.
func (w Window) Bounds(length int) (from, to int) {
	return min(w.Offset, length), min(w.Offset+w.Limit, length)
}

var withHyphens = strings.NewReplacer(" ", "-", "_", "-")

// Category finds a category by its key, in any letter case, and with spaces or underscores for its hyphens.
func Category(fields *field.Registry, typed string) (field.Category, error) {
	for _, key := range []string{tidy(typed), withHyphens.Replace(tidy(typed))} {
		if c, known := fields.Category(key); known {
			return c, nil
		}
	}
	keys := strings.Join(fields.CategoryKeys(), ", ")
	if tidy(typed) == "" {
		return field.Category{}, missing("A category is needed. Use one of %s.", keys)
	}
	return field.Category{}, missing("There is no category %q. Use one of %s.", typed, keys)
}

func tidy(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// Search finds products and use cases by a reader's words. A category, if one is given, narrows both.
func Search(ctx context.Context, o *overview.Overview, query, category string) (search.Result, error) {
	found, err := o.Search(ctx, query)
	if err != nil || category == "" {
		return found, err
	}
	c, err := Category(o.Fields, category)
	found.Hits = slices.DeleteFunc(found.Hits, func(h search.Hit) bool { return h.Category != c.Key })
	found.UseCases = []field.Category{c}
	return found, err
}
