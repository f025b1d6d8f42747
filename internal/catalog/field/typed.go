package field

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"tierproof/internal/extract/quantity"
)

// Fault says why typed words are no amount or condition. It is empty if they are one.
type Fault string

// The faults.
const (
	NotAnAmount Fault = "not_an_amount"
	NoUnit      Fault = "no_unit"
	WrongUnit   Fault = "wrong_unit"
	NotWhole    Fault = "not_whole"
	NoSeat      Fault = "no_seat"
	TooLarge    Fault = "too_large"
	NotAChoice  Fault = "not_a_choice"
	NotAPlace   Fault = "not_a_place"
)

// Example is an amount of the field as one may type it.
func (f Field) Example() string {
	switch {
	case f.Kind == Memory:
		return "4 GB"
	case f.Kind == Bytes:
		return "500 GB"
	case f.Kind == Duration && f.Unit == "":
		return "30 minutes"
	case f.Held:
		return "3"
	}
	return "50,000"
}

// Explain puts a fault in English, for whoever wrote a fields file or called the API.
func (f Field) Explain(fault Fault) string {
	switch fault {
	case NoUnit:
		return "it needs a unit, as in " + f.Example()
	case NotWhole:
		return "expected a whole number"
	case NoSeat:
		return "expected 1 or more"
	case TooLarge:
		return fmt.Sprintf("expected at most %d digits before the point and %d after it", mostDigits, mostDecimals)
	}
	return "expected " + f.Expected()
}

// Expected says what one may type for the field.
func (f Field) Expected() string {
	switch f.Kind {
	case Fact:
		return "one of " + strings.Join(f.Choices, ", ")
	case Words:
		return fmt.Sprintf("a name of at most %d letters", longestPlace)
	}
	return "an amount such as " + f.Example()
}

const mostDigits, mostDecimals, longestPlace = 15, 6, 60

var (
	// A comma passes only between thousands, so "1,5" is refused and never read as 15.
	typedAmount = regexp.MustCompile(`^((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+) ?(\D*?)(?: ?(?:/|per |a )(?:mo|month|月))?$`)
	// multipliers give the power of ten that a word stands for.
	multipliers = map[string]int32{"k": 3, "thousand": 3, "千": 3, "万": 4, "m": 6, "million": 6, "億": 8, "b": 9, "billion": 9}
	noLimit     = []string{Unlimited, "never", "無制限"}
	typedUnits  = map[quantity.Unit][]string{
		quantity.KB:      {"kb"},
		quantity.MB:      {"mb", "megabytes"},
		quantity.GB:      {"gb", "g", "gigabytes"},
		quantity.TB:      {"tb", "t", "terabytes"},
		quantity.PB:      {"pb"},
		quantity.KiB:     {"kib"},
		quantity.MiB:     {"mib"},
		quantity.GiB:     {"gib"},
		quantity.TiB:     {"tib"},
		quantity.PiB:     {"pib"},
		quantity.Seconds: {"s", "sec", "second", "seconds", "秒"},
		quantity.Minutes: {"min", "mins", "minute", "minutes", "分"},
		quantity.Hours:   {"h", "hr", "hour", "hours", "時間"},
		quantity.Days:    {"d", "day", "days", "日"},
		quantity.Weeks:   {"week", "weeks", "週間"},
	}
)

// ReadUsage takes a month's amount of a meter as people type it: "500GB", "50k", "５万".
func (f Field) ReadUsage(typed string) (Value, Fault) {
	amount, fault := f.readAmount(typed)
	switch {
	case fault != "":
		return Value{}, fault
	case f.Kind == Count && !amount.Amount.IsInteger():
		return Value{}, NotWhole
	case f.Key == Seats && amount.Amount.IsZero():
		return Value{}, NoSeat
	}
	return ValueOf(amount), ""
}

// ReadNeed takes a condition on the field: the least amount, which may be unlimited, a fact's choice, or a place.
func (f Field) ReadNeed(typed string) (Value, Fault) {
	text := strings.TrimSpace(fold(typed))
	switch {
	case f.Kind == Fact:
		i := slices.IndexFunc(f.Choices, func(choice string) bool { return fold(choice) == text })
		if i < 0 {
			return Value{}, NotAChoice
		}
		return Value{Text: f.Choices[i]}, ""
	case f.Kind == Words && (utf8.RuneCountInString(text) > longestPlace || !strings.ContainsFunc(text, unicode.IsLetter)):
		return Value{}, NotAPlace
	case f.Kind == Words:
		return Value{Text: strings.Join(strings.Fields(typed), " ")}, ""
	case slices.Contains(noLimit, text) || slices.Contains(f.Unlimited, text):
		return Value{Text: Unlimited}, ""
	}
	amount, fault := f.readAmount(typed)
	if fault != "" {
		return Value{}, fault
	}
	return ValueOf(amount), ""
}

// dottedThousands is "50.000", which is fifty thousand in much of the world and would pass for 50.
var dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.000$`)

func (f Field) readAmount(typed string) (q quantity.Quantity, _ Fault) {
	match := typedAmount.FindStringSubmatch(strings.Join(strings.Fields(fold(typed)), " "))
	if match == nil {
		return q, NotAnAmount
	}
	q.Amount = decimal.RequireFromString(strings.ReplaceAll(match[1], ",", ""))
	word := match[2]
	first, rest, _ := strings.Cut(word, " ")
	// Beside a size or a time, "m" could as well be megabytes or minutes.
	mayMultiply := f.Kind == Count || f.Unit != "" && first != "m"
	if mayMultiply && multipliers[first] != 0 {
		q.Amount, word = q.Amount.Shift(multipliers[first]), rest
	} else if f.Kind == Count && dottedThousands.MatchString(match[1]) {
		return q, NotAnAmount
	}
	if q.Amount.GreaterThanOrEqual(decimal.New(1, mostDigits)) || !q.Amount.Shift(mostDecimals).IsInteger() {
		return q, TooLarge
	}
	q.Unit = f.unitNamed(word)
	switch {
	case q.Unit == "" && word == "" && q.Amount.IsZero():
		q.Unit = f.Kind.BaseUnit()
	case q.Unit == "" && word == "":
		return q, NoUnit
	case q.Unit.Dimension() != f.Kind.Dimension():
		return q, WrongUnit
	}
	return q, ""
}

func (f Field) unitNamed(word string) quantity.Unit {
	for unit, words := range typedUnits {
		if slices.Contains(words, word) {
			return unit
		}
	}
	isName := func(name string) bool { return word == name || word == name+"s" }
	switch {
	case f.Kind == Count && (word == "" || slices.ContainsFunc(slices.Concat(f.Names, f.WeakNames, f.Cues), isName)):
		return quantity.Count
	case word == "":
		return f.Unit
	}
	return ""
}

// BaseUnit is the unit in which bills reckon amounts of the kind.
func (k Kind) BaseUnit() quantity.Unit {
	switch k {
	case Bytes, Memory:
		return quantity.GB
	case Duration:
		return quantity.Minutes
	}
	return quantity.Count
}
