package field

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// NamesPlace reports whether a vendor's words for a location hold the place that a reader asks for.
func NamesPlace(location, place string) bool {
	// "US" is not in "Australia", but Japanese has no spaces to go by.
	const startOfCJK = '\u3000'
	if !strings.ContainsFunc(place, func(r rune) bool { return r >= startOfCJK }) {
		return strings.Contains(spaced(location), spaced(place))
	}
	return strings.Contains(spaced(location), strings.TrimSpace(spaced(place)))
}

// spaced gives a name's words in lower case and without accents, with a space on each side of every one.
func spaced(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f': // the accents that NFKD has taken off their letters
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFKD.String(name))
	return " " + strings.Join(strings.Fields(plain), " ") + " "
}
