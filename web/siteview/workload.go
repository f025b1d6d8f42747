package siteview

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/rank"
)

// workloadForm is the fields of one category's workload.
type workloadForm struct {
	estimate.Question
	// prefix sets a stack's categories apart.
	prefix     string
	objections []estimate.Objection
}

// control is one field of a workload's form: a checkbox if tick is set, a list for any other fact, and otherwise a text box.
type control struct {
	field.Field
	name, label, value, hint, fault string
	// tick is what a ticked checkbox asks for.
	tick string
}

func controlID(name string) string { return "ask-" + name }

func (c control) id() string { return controlID(c.name) }

// controls puts first what the official workload asks for, as that is what matters most in a category, and checkboxes last.
func (p Page) controls(form workloadForm) (typed, ticked []control) {
	isOfficial := func(parameter estimate.Parameter) bool { return form.Category.Workload[parameter.Field.Key] != "" }
	var first, rest []control
	for _, parameter := range form.Parameters {
		switch c := p.control(form, parameter); {
		case c.tick != "":
			ticked = append(ticked, c)
		case isOfficial(parameter):
			first = append(first, c)
		default:
			rest = append(rest, c)
		}
	}
	return append(first, rest...), ticked
}

func (p Page) control(form workloadForm, parameter estimate.Parameter) control {
	f := parameter.Field
	c := control{Field: f, name: form.prefix + parameter.Name, label: p.parameterName(parameter), hint: p.hint(parameter)}
	if v, asked := parameter.In(form.Workload); len(form.objections) > 0 {
		c.value = p.Query.Get(c.name)
	} else if asked {
		c.value = p.typable(f, v)
	}
	if i := slices.IndexFunc(form.objections, func(o estimate.Objection) bool { return o.Name == c.name }); i >= 0 {
		c.fault = p.objection(form.objections[i])
	}
	for _, choice := range slices.Concat(f.Choices, []string{field.Unlimited}) {
		if wish := p.wish(f, choice); wish != "" && c.fault == "" && (c.value == "" || c.value == choice) {
			c.label, c.tick = wish, choice
		}
	}
	return c
}

// wish is the label of a checkbox, such as "Never sleeps", if this is the choice that most readers want of a need. Otherwise it is empty.
func (p Page) wish(f field.Field, choice string) string {
	return p.Or("bill.wish."+f.Key+"."+choice, "")
}

func (p Page) parameterName(parameter estimate.Parameter) string {
	return p.Or("bill.ask."+parameter.Field.Key, parameter.Field.Label.In(p.Code))
}

// hint says what an empty field means.
func (p Page) hint(parameter estimate.Parameter) string {
	switch f := parameter.Field; {
	case !parameter.IsMeter:
		return p.T("compare.any")
	case f.Key == field.Seats:
		return "1"
	case f.Kind == field.Count || f.Unit != "":
		return "0"
	}
	return "0 " + string(parameter.Field.Kind.BaseUnit())
}

func (p Page) example(f field.Field) string {
	if v, fault := f.ReadUsage(f.Example()); fault == "" {
		return p.typable(f, v)
	}
	return ""
}

// typable writes a value so that the form reads it back.
func (p Page) typable(f field.Field, v field.Value) string {
	q, isAmount := v.Quantity()
	switch {
	case !isAmount || q.Unlimited:
		return v.Text
	case q.Unit == f.Unit:
		return p.Number(v.Text)
	}
	return p.Quantity(q)
}

// workloadItem is an amount or a condition of a workload. A wish has no name.
type workloadItem struct{ name, amount string }

func (p Page) workloadItems(q estimate.Question) (items []workloadItem) {
	for _, parameter := range q.Parameters {
		v, asked := parameter.In(q.Workload)
		if !asked {
			continue
		}
		item := workloadItem{parameter.Field.Label.In(p.Code), p.Value(parameter.Field, v)}
		if v.Unit != "" && v.Unit == string(parameter.Field.Unit) { // "Build minutes" has said the unit.
			item.amount = p.Number(v.Text)
		}
		if wish := p.wish(parameter.Field, v.Text); wish != "" {
			item = workloadItem{amount: wish}
		} else if !parameter.IsMeter && v.Unit != "" {
			item.amount = p.T("bill.or_more", "Amount", item.amount)
		}
		items = append(items, item)
	}
	if q.Workload.Term != "" {
		items = append(items, workloadItem{amount: p.T("bill.yearly")})
	}
	return items
}

func (p Page) workloadInWords(q estimate.Question) string {
	var parts []string
	for _, item := range p.workloadItems(q) {
		parts = append(parts, strings.TrimSpace(item.name+" "+item.amount))
	}
	return joinKnown(parts...)
}

// amountDecimals is enough for a megabyte in gigabytes.
const amountDecimals = 3

// amountOf writes an amount of a field, given in its base unit, in the unit that suits its size.
func (p Page) amountOf(key string, amount rank.Number) string {
	if !amount.Known() {
		return p.T("value.unlimited")
	}
	kind := p.Field(key).Kind
	unit, thousand := kind.BaseUnit(), rank.Whole(1000)
	switch {
	case unit != quantity.GB || amount.Sign() == 0:
	case amount.Compare(rank.Whole(1)) < 0 && kind == field.Memory:
		amount, unit = amount.Times(rank.Whole(1024)), quantity.MB
	case amount.Compare(rank.Whole(1)) < 0:
		amount, unit = amount.Times(thousand), quantity.MB
	case kind == field.Bytes && amount.Compare(thousand) >= 0 && amount.Over(rank.Whole(10)).IsWhole():
		amount, unit = amount.Over(thousand), quantity.TB
	}
	return p.Usage(p.Fields, key, quantity.Quantity{Amount: decimal.RequireFromString(amount.Rounded(amountDecimals)), Unit: unit})
}
