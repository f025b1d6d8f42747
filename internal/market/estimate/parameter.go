package estimate

import (
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/tables"
)

// The parameters that every category takes.
const (
	CurrencyParameter = "currency"
	TermParameter     = "term"
)

// Parameter is a meter or a need, under its name in an address: "bandwidth", "min.memory", "is.card_required".
type Parameter struct {
	Name    string
	Field   field.Field
	IsMeter bool
}

func parametersOf(fields *field.Registry, category field.Category) (parameters []Parameter) {
	for _, key := range category.Meters {
		f, _ := fields.Field(key)
		parameters = append(parameters, Parameter{Name: key, Field: f, IsMeter: true})
	}
	for _, key := range category.Needs {
		f, _ := fields.Field(key)
		prefix := tables.IsPrefix
		if f.Kind.Numeric() {
			prefix = tables.AtLeastPrefix
		}
		parameters = append(parameters, Parameter{Name: prefix + key, Field: f})
	}
	return parameters
}

// In gives the parameter's value in a workload.
func (p Parameter) In(w bill.Workload) (v field.Value, asked bool) {
	v, asked = p.valuesIn(&w)[p.Field.Key]
	return v, asked
}

func (p Parameter) valuesIn(w *bill.Workload) map[string]field.Value {
	if p.IsMeter {
		return w.Usage
	}
	return w.Needs
}

func (p Parameter) readInto(w *bill.Workload, typed string) field.Fault {
	read := p.Field.ReadNeed
	if p.IsMeter {
		read = p.Field.ReadUsage
	}
	v, fault := read(typed)
	p.valuesIn(w)[p.Field.Key] = v
	return fault
}

func readCurrency(w *bill.Workload, typed string) field.Fault {
	w.Currency = strings.ToUpper(strings.TrimSpace(typed))
	if quantity.Unit(w.Currency).Dimension() != quantity.Money {
		return NotACurrency
	}
	return ""
}

func readTerm(w *bill.Workload, typed string) field.Fault {
	switch strings.ToLower(strings.TrimSpace(typed)) {
	case field.TermYearly:
		w.Term = field.TermYearly
	case "monthly":
		w.Term = ""
	default:
		return NotATerm
	}
	return ""
}

// Understands reports whether a parameter is part of some category's question, or looks meant to be. A misspelled
// meter, or one under a vendor's name for it, must be pointed out, or it would count as 0. Whatever else a link
// has picked up is left alone.
func Understands(fields *field.Registry, name string) bool {
	name = strings.ToLower(name)
	prefix, _, _ := strings.Cut(name, ".")
	resembles := func(key string) bool { return name == key || phrase.OneSlipApart(name, key) }
	namesField := func(f field.Field) bool {
		return !f.Kind.IsPrice() && (resembles(f.Key) || (f.Kind.Numeric() && slices.Contains(f.Names, name)))
	}
	isFilter := slices.Contains([]string{tables.AtLeastPrefix, tables.AtMostPrefix, tables.IsPrefix}, prefix+".")
	return isFilter || resembles(CurrencyParameter) || name == TermParameter || slices.ContainsFunc(fields.Fields(), namesField)
}

// Objection is a parameter that makes no sense.
type Objection struct {
	Name, Typed string
	// Field is the zero one where the parameter is no meter or need.
	Field field.Field
	Fault field.Fault
}

// The faults of an address, beside those of an amount.
const (
	NoSuchParameter field.Fault = "no_such_parameter"
	Twice           field.Fault = "twice"
	NotACurrency    field.Fault = "not_a_currency"
	NotATerm        field.Fault = "not_a_term"
	NoSuchCategory  field.Fault = "no_such_category"
)

// Explain words the fault for a program's author.
func (o Objection) Explain() string {
	switch o.Fault {
	case NoSuchParameter:
		return "the category has no such meter or need"
	case Twice:
		return "it is given twice"
	case NotACurrency:
		return "expected a currency's code, such as USD"
	case NotATerm:
		return "expected yearly or monthly"
	case NoSuchCategory:
		return "expected the key of a category that has bills"
	}
	return o.Field.Explain(o.Fault)
}
