package estimate

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/rank"
)

// A stack's address has a category's parameters under its key, as in "auth.monthly_active_users=50000".
const (
	// WithParameter names a category of the stack. Where there is none, the stack is of the categories that have parameters.
	WithParameter = "with"
	// ServiceParameter, under a category's key, takes a product in place of the cheapest.
	ServiceParameter = "service"
)

// Layer is one category of a stack.
type Layer struct {
	Question Question
	// Service is the slug of the reader's choice, if there is one.
	Service string
}

// UnderstandsInStack is Understands for a stack's address.
func UnderstandsInStack(fields *field.Registry, name string) bool {
	key, rest, _ := strings.Cut(name, ".")
	_, isCategory := fields.Category(key)
	return name == WithParameter || isCategory || rest == ServiceParameter || Understands(fields, name) || Understands(fields, rest)
}

// LayersOf reads a stack's address, and names the parameters that make no sense.
func LayersOf(fields *field.Registry, query url.Values) (layers []Layer, objections []Objection) {
	officials := Officials(fields)
	shared, byCategory, objections := sortParameters(fields, officials, query)
	for i, official := range officials {
		key := official.Category.Key
		base, refused := official.With(shared)
		// Every category refuses the same shared parameters, so they are named once.
		if i == 0 {
			objections = append(objections, refused...)
		}
		inStack := slices.Contains(query[WithParameter], key) || (!query.Has(WithParameter) && byCategory[key] != nil)
		if !inStack {
			continue
		}
		q, refused := base.With(byCategory[key])
		for _, o := range refused {
			o.Name = key + "." + o.Name
			objections = append(objections, o)
		}
		layers = append(layers, Layer{q, byCategory[key].Get(ServiceParameter)})
	}
	return layers, objections
}

// StackQuery holds the parameters that LayersOf reads as these layers.
func StackQuery(layers ...Layer) url.Values {
	query := url.Values{}
	for _, layer := range layers {
		prefix := layer.Question.Category.Key + "."
		for name, values := range layer.Question.Query() {
			if name != CurrencyParameter && name != TermParameter {
				name = prefix + name
			}
			query[name] = values
		}
		if layer.Service != "" {
			query.Set(prefix+ServiceParameter, layer.Service)
		}
	}
	return query
}

// Stack is one bill for each of several categories, in one currency.
type Stack struct {
	Layers []PricedLayer
	// Cost is unknown if no layer has a bill.
	Cost bill.Money
	// AtLeast is set if a bill is a lower bound, or a layer has none and is left out.
	AtLeast bool
}

// PricedLayer is a layer with its answer.
type PricedLayer struct {
	Layer
	Answer *Answer
	// Chosen is nil if the reader's product has no bill, or no product has.
	Chosen *bill.Total
}

// Add puts a layer on the stack, given the answer to its question.
func (s *Stack) Add(layer Layer, answer *Answer) {
	priced := PricedLayer{Layer: layer, Answer: answer}
	at := slices.IndexFunc(answer.Ranked, func(t bill.Total) bool { return layer.Service == "" || t.Service.Slug == layer.Service })
	if at >= 0 {
		priced.Chosen = &answer.Ranked[at]
		if !s.Cost.Exact.Known() {
			s.Cost.Exact = rank.Whole(0)
		}
		s.Cost.Exact = s.Cost.Exact.Plus(priced.Chosen.Cost.Exact)
	}
	s.Layers = append(s.Layers, priced)
	s.AtLeast = s.AtLeast || at < 0 || priced.Chosen.AtLeast
}

// sortParameters splits a stack's address into what all layers share and what is one category's.
func sortParameters(fields *field.Registry, officials []Question, query url.Values) (url.Values, map[string]url.Values, []Objection) {
	var objections []Objection
	hasBills := func(key string) bool {
		return slices.ContainsFunc(officials, func(q Question) bool { return q.Category.Key == key })
	}
	// The currency and the term are the whole stack's, so a category cannot have its own.
	isForLayer := func(name string) bool {
		return name == ServiceParameter || (name != CurrencyParameter && name != TermParameter && Understands(fields, name))
	}
	shared, byCategory := url.Values{}, map[string]url.Values{}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch key, rest, _ := strings.Cut(name, "."); {
		case name == WithParameter || query.Get(name) == "":
		case name == CurrencyParameter || name == TermParameter:
			shared[name] = query[name]
		case hasBills(key) && !isForLayer(rest):
			objections = append(objections, Objection{Name: name, Typed: query.Get(name), Fault: NoSuchParameter})
		case hasBills(key):
			if byCategory[key] == nil {
				byCategory[key] = url.Values{}
			}
			byCategory[key][rest] = query[name]
		case UnderstandsInStack(fields, name):
			objections = append(objections, Objection{Name: name, Typed: query.Get(name), Fault: NoSuchCategory})
		}
	}
	for _, key := range query[WithParameter] {
		if !hasBills(key) {
			objections = append(objections, Objection{Name: WithParameter, Typed: key, Fault: NoSuchCategory})
		}
	}
	return shared, byCategory, objections
}
