package history

import (
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing/event"
)

// The parameters by which an address filters events.
const (
	CategoryParameter  = "category"
	DirectionParameter = "direction"
	FreeParameter      = "free"
	FromParameter      = "from"
	ToParameter        = "to"
)

// FilterParameters lists them.
var FilterParameters = []string{CategoryParameter, DirectionParameter, FreeParameter, FromParameter, ToParameter}

// Filter narrows a list of events. Its zero parts match everything.
type Filter struct {
	Category string
	// Direction is event.Better or event.Worse. An event that holds both matches either.
	Direction event.Effect
	// Free looks only at the parts of an event that are about free plans and trials.
	Free     bool
	From, To Day
}

// Objection is a parameter that makes no sense.
type Objection struct {
	Name, Typed string
	Fault       Fault
}

// ReadFilter reads an address's parameters. The filter is good only if there is no objection.
func ReadFilter(fields *field.Registry, query url.Values) (f Filter, objections []Objection) {
	for _, name := range FilterParameters {
		typed := query.Get(name)
		if typed == "" {
			continue
		}
		fault := f.read(fields, name, strings.ToLower(strings.TrimSpace(typed)))
		if differ(query[name]) {
			fault = Twice
		}
		if fault != "" {
			objections = append(objections, Objection{Name: name, Typed: typed, Fault: fault})
		}
	}
	if f.To != 0 && f.To < f.From {
		objections = append(objections, Objection{Name: ToParameter, Typed: query.Get(ToParameter), Fault: Backwards})
	}
	return f, objections
}

func differ(typed []string) bool { return len(slices.Compact(slices.Clone(typed))) > 1 }

func (f *Filter) read(fields *field.Registry, name, typed string) (fault Fault) {
	switch name {
	case CategoryParameter:
		if _, known := fields.Category(typed); !known {
			return NoCategory
		}
		f.Category = typed
	case DirectionParameter:
		if !slices.Contains([]event.Effect{event.Better, event.Worse}, event.Effect(typed)) {
			return NoDirection
		}
		f.Direction = event.Effect(typed)
	case FreeParameter:
		f.Free = slices.Contains([]string{"true", "yes", "on", "1"}, typed)
		if !f.Free && !slices.Contains([]string{"false", "no", "off", "0"}, typed) {
			return NoYesOrNo
		}
	case FromParameter:
		f.From, _, fault = ReadDays(strings.ToUpper(typed))
	case ToParameter:
		_, f.To, fault = ReadDays(strings.ToUpper(typed))
	}
	return fault
}

// Matches takes an event whose date is a range if any of the range is among the filter's days.
func (f Filter) Matches(e Entry) bool {
	better, worse := e.Better, e.Worse
	if f.Free {
		better, worse = e.FreeBetter, e.FreeWorse
	}
	switch {
	case f.Category != "" && f.Category != e.Category:
		return false
	case f.Free && !e.Free:
		return false
	case f.Direction == event.Better && !better, f.Direction == event.Worse && !worse:
		return false
	}
	return DayOf(e.At) >= f.From && (f.To == 0 || e.Earliest <= f.To)
}
