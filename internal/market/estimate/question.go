// Package estimate answers what a reader would pay. It reads a workload from an
// address and published values from the listing, and hands both to package bill.
package estimate

import (
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/bill"
)

// ErrNoBills is returned for a category that does not exist or has no workload.
var ErrNoBills = errors.New("no bills for this category")

// Question is a workload in one category: the official one, or a reader's own. It is never changed.
type Question struct {
	Category field.Category
	Basis    bill.Basis
	// Parameters are the category's meters, and then its needs.
	Parameters []Parameter
	Workload   bill.Workload
	// Own is set if the question differs from the official one.
	Own bool

	fields *field.Registry
}

// Official is the question behind a category's official order.
func Official(fields *field.Registry, categoryKey string) (Question, error) {
	category, _ := fields.Category(categoryKey)
	if !category.HasBills() {
		return Question{}, ErrNoBills
	}
	q := Question{
		Category:   category,
		Basis:      bill.BasisOf(fields, category),
		Parameters: parametersOf(fields, category),
		fields:     fields,
	}
	q.Workload.Currency = string(quantity.USD)
	q.Workload = q.stated(category.Workload)
	return q, nil
}

// Officials lists the official question of every category that has bills.
func Officials(fields *field.Registry) (questions []Question) {
	for _, category := range fields.Categories() {
		if q, err := Official(fields, category.Key); err == nil {
			questions = append(questions, q)
		}
	}
	return questions
}

// stated reads a workload of the fields file, which was checked as it was loaded.
func (q Question) stated(typed field.Workload) bill.Workload {
	w := q.blank()
	for _, p := range q.Parameters {
		if text, ok := typed[p.Field.Key]; ok {
			p.readInto(&w, text)
		}
	}
	return w
}

func (q Question) blank() bill.Workload {
	w := q.Workload
	w.Usage, w.Needs = map[string]field.Value{}, map[string]field.Value{}
	return w
}

// Preset is the question for a workload of the fields file, in this question's currency and on its term.
func (q Question) Preset(typed field.Workload) Question { return q.asking(q.stated(typed)) }

// InCurrencyOf is the same question in a currency that a service has prices in.
func (q Question) InCurrencyOf(t *bill.Tariff) Question {
	w := q.Workload
	w.Currency = t.CurrencyNear(w.Currency)
	return q.asking(w)
}

func (q Question) asking(w bill.Workload) Question {
	official := q.stated(q.Category.Workload)
	q.Workload = w
	q.Own = !q.hasAmountsOf(official) || w.Term != "" || w.Currency != string(quantity.USD)
	return q
}

func (q Question) hasAmountsOf(w bill.Workload) bool {
	return maps.Equal(q.Workload.Usage, w.Usage) && maps.Equal(q.Workload.Needs, w.Needs)
}

// SameWorkload reports whether two questions ask for the same amounts and needs, in the same words.
func (q Question) SameWorkload(other Question) bool { return q.hasAmountsOf(other.Workload) }

// With applies a reader's parameters. Where they give no amount or need at all, the workload stays as it is.
// If any makes no sense, With names those and changes nothing.
func (q Question) With(query url.Values) (Question, []Objection) {
	w := q.blank()
	var objections []Objection
	for _, name := range slices.Sorted(maps.Keys(query)) {
		typed := slices.Compact(slices.DeleteFunc(slices.Clone(query[name]), isBlank))
		if len(typed) == 0 {
			continue
		}
		o := Objection{Name: name, Typed: typed[0]}
		o.Field, o.Fault = q.read(&w, name, typed[0])
		if o.Fault == "" && len(typed) > 1 && Understands(q.fields, name) {
			o.Fault = Twice
		}
		if o.Fault != "" {
			objections = append(objections, o)
		}
	}
	if objections != nil {
		return q, objections
	}
	if len(w.Usage)+len(w.Needs) == 0 {
		w.Usage, w.Needs = q.Workload.Usage, q.Workload.Needs
	}
	return q.asking(w), nil
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func (q Question) read(w *bill.Workload, name, typed string) (field.Field, field.Fault) {
	if i := slices.IndexFunc(q.Parameters, func(p Parameter) bool { return p.Name == name }); i >= 0 {
		return q.Parameters[i].Field, q.Parameters[i].readInto(w, typed)
	}
	switch {
	case name == CurrencyParameter:
		return field.Field{}, readCurrency(w, typed)
	case name == TermParameter:
		return field.Field{}, readTerm(w, typed)
	case Understands(q.fields, name):
		return field.Field{}, NoSuchParameter
	}
	return field.Field{}, ""
}

// Query holds the parameters that ask the question, so that its address means the same when the official workload changes.
func (q Question) Query() url.Values {
	query := url.Values{}
	for _, p := range q.Parameters {
		if v, asked := p.In(q.Workload); asked {
			query.Set(p.Name, spelled(p.Field, v))
		}
	}
	if q.Workload.Currency != string(quantity.USD) {
		query.Set(CurrencyParameter, q.Workload.Currency)
	}
	if q.Workload.Term != "" {
		query.Set(TermParameter, q.Workload.Term)
	}
	return query
}

// spelled writes a value for an address, without the unit that the field implies.
func spelled(f field.Field, v field.Value) string {
	if !f.Kind.Numeric() || v.Unit == string(quantity.Count) || v.Unit == string(f.Unit) {
		return v.Text
	}
	return v.Text + v.Unit
}
