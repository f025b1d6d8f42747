package adminview

import (
	"net/url"
	"strings"
)

// Form is what was typed into a form, and what is wrong with it. Controls
// drawn from it keep their values and show their problem beside them.
type Form struct {
	Values   url.Values
	problems map[string]string
}

// Get returns a field's value without the space around it.
func (f *Form) Get(name string) string { return strings.TrimSpace(f.Values.Get(name)) }

// Default fills a field that was not sent.
func (f *Form) Default(name, value string) {
	if f.Values == nil {
		f.Values = url.Values{}
	}
	if !f.Values.Has(name) {
		f.Values.Set(name, value)
	}
}

// Refuse notes a field's problem, unless it has one already. The empty name stands for the whole form.
func (f *Form) Refuse(name, problem string) {
	if f.problems == nil {
		f.problems = map[string]string{}
	}
	if f.problems[name] == "" {
		f.problems[name] = Sentence(problem)
	}
}

// Check notes err, if there is one, as a field's problem.
func (f *Form) Check(name string, err error) {
	if err != nil {
		f.Refuse(name, err.Error())
	}
}

// Require returns a field's value, and notes the problem if it is empty.
func (f *Form) Require(name, problem string) string {
	if f.Get(name) == "" {
		f.Refuse(name, problem)
	}
	return f.Get(name)
}

// Problem says what is wrong with a field, if anything.
func (f *Form) Problem(name string) string { return f.problems[name] }

// OK reports whether no problem has been noted.
func (f *Form) OK() bool { return len(f.problems) == 0 }

// Control describes one field of a form.
type Control struct {
	Name, Label, Hint string
	// ID is needed only where a page has the same name twice.
	ID string
	// Type is an input's type, "text" by default.
	Type                string
	Placeholder         string
	Autocomplete        string
	Accept              string
	Required, Autofocus bool
}

func (c Control) id() string {
	if c.ID != "" {
		return c.ID
	}
	return "field-" + c.Name
}

// Option is one choice of a select or of a group of radio buttons.
type Option struct{ Value, Label, Hint string }

func optionsOf[T any](all []T, valueAndLabel func(T) (string, string)) []Option {
	options := make([]Option, len(all))
	for i, one := range all {
		options[i].Value, options[i].Label = valueAndLabel(one)
	}
	return options
}
