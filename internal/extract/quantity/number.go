package quantity

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shopspring/decimal"
)

// Style says which of point and comma a page puts before decimals. It settles only forms like "1.299".
type Style int

// The styles.
const (
	DecimalPoint Style = iota
	DecimalComma
)

// StyleOf tells a text's style from its language.
func StyleOf(text string) Style {
	count := func(words ...string) (n int) {
		for _, word := range words {
			n += strings.Count(text, word)
		}
		return n
	}
	if comma := count(" und ", " für ", "Monat", " pour ", " mois"); comma > 0 && comma > count(" and ", " for ", "month") {
		return DecimalComma
	}
	return DecimalPoint
}

// mostDigits keeps identifiers and hostile runs of digits from being read as amounts.
const mostDigits = 30

// numeral is a run of digits and separators, before it is known which separator is which.
type numeral struct {
	groups     []string
	separators []byte
	end        int
}

func digitOf(r rune) (byte, bool) {
	switch {
	case r >= '0' && r <= '9':
		return byte(r), true
	case r >= '０' && r <= '９':
		return byte('0' + r - '０'), true
	}
	return 0, false
}

func startsWithDigit(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	_, ok := digitOf(r)
	return ok
}

func readDigits(text string, at int) (digits string, end int) {
	var run []byte
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		digit, ok := digitOf(r)
		if !ok {
			break
		}
		run = append(run, digit)
		at += size
	}
	return string(run), at
}

var separators = map[rune]byte{'.': '.', '．': '.', ',': ',', '，': ',', '\'': '\'', '’': '\'', ' ': ' '}

func readNumeral(text string, at int) numeral {
	first, end := readDigits(text, at)
	n := numeral{groups: []string{first}, end: end}
	for {
		r, size := utf8.DecodeRuneInString(text[n.end:])
		separator, ok := separators[r]
		if !ok {
			return n
		}
		group, end := readDigits(text, n.end+size)
		if group == "" || separator == ' ' && !n.continuesAfterSpace(group) {
			return n
		}
		n.groups = append(n.groups, group)
		n.separators = append(n.separators, separator)
		n.end = end
	}
}

func (n numeral) continuesAfterSpace(group string) bool {
	groupsBySpaces := len(n.separators) == 0 || n.separators[len(n.separators)-1] == ' '
	return len(group) == 3 && n.leadsThousands() && groupsBySpaces
}

// leadsThousands reports whether the first group could stand before a thousands separator.
func (n numeral) leadsThousands() bool {
	return len(n.groups[0]) >= 1 && len(n.groups[0]) <= 3 && n.groups[0][0] != '0'
}

// amount works out which separator, if any, is the decimal one, and gives the number. sure is false if the numeral is
// malformed or can be read in two ways.
func (n numeral) amount(style Style, currency Unit) (amount decimal.Decimal, sure bool) {
	whole, fraction, sure := n.groups, "", true
	if last := len(n.separators) - 1; last >= 0 {
		var isFraction bool
		isFraction, sure = n.endsInFraction(style, currency)
		if isFraction {
			whole, fraction = n.groups[:last+1], "."+n.groups[last+1]
		}
	}
	for i := 1; i < len(whole); i++ {
		sure = sure && n.isThousandsGroup(whole, i)
	}
	sure = sure && !strings.HasPrefix(n.groups[0], "00") // a counter that has not started
	digits := "0" + strings.Join(whole, "") + fraction
	if len(digits) > mostDigits {
		return decimal.Zero, false
	}
	amount, err := decimal.NewFromString(digits)
	return amount, sure && err == nil
}

// isThousandsGroup reports whether a group after the first has the right length, and the same separator as the others.
func (n numeral) isThousandsGroup(whole []string, i int) bool {
	hasRightLength := len(whole[i]) == 3 || n.isLakhs(whole)
	return n.leadsThousands() && hasRightLength && n.separators[i-1] == n.separators[0]
}

// isLakhs recognises the Indian grouping, in pairs before the last three digits: 1,25,000.
func (n numeral) isLakhs(whole []string) bool {
	last := len(whole) - 1
	isOdd := func(group string) bool { return len(group) != 2 }
	return n.separators[0] == ',' && len(whole[0]) <= 2 && len(whole[last]) == 3 && !slices.ContainsFunc(whole[1:last], isOdd)
}

// endsInFraction reports whether the last separator is the decimal one. The hard case is a single one before three digits.
func (n numeral) endsInFraction(style Style, currency Unit) (isFraction, sure bool) {
	last := len(n.separators) - 1
	separator, tail := n.separators[last], n.groups[last+1]
	switch {
	case separator == ' ':
		// "$19 120" may be two figures from neighbouring elements.
		isRound := tail == "000" || tail == "500"
		return false, isRound || currency != "" && currency != USD
	case separator == '\'': // "1'299"
		return false, true
	case last > 0: // "1,299.50", but not "1,299,000"
		return separator != n.separators[0], true
	case len(tail) != 3 || !n.leadsThousands(): // "19.99", "0.125"
		return true, true
	case separator == ',': // "1,299"
		return false, style == DecimalPoint || tail == "000"
	case style == DecimalComma: // "1.299" on a German page
		return false, true
	case currency == "": // "1.000" is a thousand, "1.125" has decimals, and "1.500" could be either
		return tail != "000", tail == "000" || !strings.HasSuffix(tail, "00")
	}
	return true, currency == USD // "$1.299"
}

var superscriptDigits = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

// Raise writes digits as superscripts, which keeps cents and footnote marks apart from the figure before them.
func Raise(digits string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return superscriptDigits[r-'0']
		}
		return r
	}, digits)
}

// readCents reads exactly two raised digits, as in "$11⁹⁹".
func readCents(text string, at int) (cents int64, end int, ok bool) {
	count := 0
	for end = at; count <= 2; count++ {
		r, size := utf8.DecodeRuneInString(text[end:])
		digit := slices.Index(superscriptDigits, r)
		if digit < 0 {
			break
		}
		cents, end = cents*10+int64(digit), end+size
	}
	return cents, end, count == 2
}
