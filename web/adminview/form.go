package adminview

import (
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"
)

// Form is what was typed into a form, and what is wrong with it. Controls
// drawn from it keep their values and show their problem beside them.
type Form struct {
	Values   url.Values
	problems map[string]string
}

// Get returns a field's value without the space around it.
func (f *Form) Get(name string) string { return strings.TrimSpace(f.Values.Get(name)) }

// Text is Get for what will be stored. It evens out line ends, and notes a problem if the text has over most characters.
func (f *Form) Text(name string, most int) string {
	text := strings.ReplaceAll(f.Get(name), "\r\n", "\n")
	if utf8.RuneCountInString(text) > most {
		f.Refuse(name, fmt.Sprintf("use at most %d characters", most))
	}
	return text
}

var dateSeparators = strings.NewReplacer("/", "-", ".", "-")

// Day reads a date whose year comes first, since day and month are ambiguous in any other order.
func (f *Form) Day(name string) time.Time {
	const earliestYear = 1990
	day, err := time.Parse("2006-1-2", dateSeparators.Replace(f.Get(name)))
	if err != nil || day.Year() < earliestYear {
		f.Refuse(name, "give the date as year, month and day, such as 2026-03-31")
	}
	return day
}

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
	// Type is an input's type, "text" by default.
	Type string
	// Placeholder is also the empty first choice of a select.
	Placeholder  string
	Autocomplete string
	// Accept and MaxBytes are for a file.
	Accept              string
	MaxBytes            int64
	Required, Autofocus bool
}

func (c Control) id() string { return "field-" + c.Name }

// TooLarge is the problem of a file over its limit.
func TooLarge(maxBytes int64) string {
	return Sentence("the file is larger than " + Megabytes(maxBytes))
}

// Megabytes writes a size limit, rounded down.
func Megabytes(bytes int64) string { return fmt.Sprint(bytes/1_000_000, " MB") }

// Option is one choice of a select or of a group of radio buttons.
type Option struct{ Value, Label, Hint string }

func optionsOf[T any](all []T, valueAndLabel func(T) (string, string)) []Option {
	options := make([]Option, len(all))
	for i, one := range all {
		options[i].Value, options[i].Label = valueAndLabel(one)
	}
	return options
}
