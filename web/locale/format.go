package locale

import (
	"strconv"
	"strings"
	"time"
)

// Date writes the day on which t falls in UTC, the site's one time zone.
func (l *Locale) Date(t time.Time) string { return t.UTC().Format(l.T("format.date")) }

// DateTime writes t to the minute, in UTC.
func (l *Locale) DateTime(t time.Time) string { return l.Date(t) + t.UTC().Format(" 15:04 UTC") }

// Int writes a whole number with its thousands grouped.
func (l *Locale) Int(n int) string { return l.Number(strconv.Itoa(n)) }

// Number groups the thousands of a plain decimal. It works on the digits, so
// it never rounds.
func (l *Locale) Number(plain string) string {
	whole, _, _ := strings.Cut(plain, ".")
	digits := len(strings.TrimPrefix(whole, "-"))
	for at := len(whole) - 3; at > len(whole)-digits; at -= 3 {
		plain = plain[:at] + l.T("format.thousands") + plain[at:]
	}
	return plain
}

var currencySigns = map[string]string{"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}

// Money writes a plain decimal in a currency such as "USD". Cents get both
// their digits, and smaller fractions keep all of theirs.
func (l *Locale) Money(plain, currency string) string {
	if _, fraction, _ := strings.Cut(plain, "."); len(fraction) == 1 {
		plain += "0"
	}
	if sign, ok := currencySigns[currency]; ok {
		return sign + l.Number(plain)
	}
	return currency + " " + l.Number(plain)
}

// List joins items with this language's comma.
func (l *Locale) List(items []string) string { return strings.Join(items, l.T("format.list")) }
