package quantity

import (
	"slices"
	"strings"
	"unicode/utf8"
)

var currencyCodes = map[Unit]bool{
	"USD": true, "EUR": true, "GBP": true, "JPY": true, "CHF": true, "CAD": true, "AUD": true, "NZD": true,
	"INR": true, "BRL": true, "CNY": true, "KRW": true, "SEK": true, "NOK": true, "DKK": true, "PLN": true,
	"CZK": true, "SGD": true, "HKD": true, "MXN": true, "ZAR": true, "RUB": true, "TWD": true, "ILS": true,
	"ARS": true, "CLP": true, "COP": true,
}

// currencySigns may stand before or after an amount. Longer spellings come first.
var currencySigns = []struct {
	sign     string
	currency Unit
}{
	{"CAN$", "CAD"}, {"AUS$", "AUD"}, {"Mex$", "MXN"}, {"COL$", "COP"},
	{"US$", "USD"}, {"US $", "USD"}, {"$US", "USD"}, {"CA$", "CAD"}, {"CA $", "CAD"}, {"AU$", "AUD"}, {"AU $", "AUD"},
	{"NZ$", "NZD"}, {"NZ $", "NZD"}, {"HK$", "HKD"}, {"HK $", "HKD"}, {"AR$", "ARS"}, {"CL$", "CLP"},
	{"MX$", "MXN"}, {"NT$", "TWD"}, {"SG$", "SGD"}, {"CN¥", "CNY"}, {"JP¥", "JPY"},
	{"C$", "CAD"}, {"A$", "AUD"}, {"S$", "SGD"}, {"R$", "BRL"},
	{"$", "USD"}, {"＄", "USD"}, {"€", "EUR"}, {"£", "GBP"}, {"¥", "JPY"}, {"￥", "JPY"}, {"円", "JPY"}, {"元", "CNY"},
	{"米ドル", "USD"}, {"ドル", "USD"}, {"ユーロ", "EUR"}, {"₹", "INR"}, {"₩", "KRW"}, {"₽", "RUB"}, {"₪", "ILS"}, {"zł", "PLN"},
}

// signSharers are the currencies that are written with the bare sign of another.
var signSharers = map[Unit][]Unit{
	USD:   {"CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "TWD", "ARS", "CLP", "COP"},
	"JPY": {"CNY"},
}

// SharesSign reports whether the sign that is read as one currency may also stand for another, as $ may for AUD.
func SharesSign(signed, other Unit) bool {
	return signed == other || slices.Contains(signSharers[signed], other)
}

// currencyBefore finds a currency that ends where a number starts, in text that no earlier figure has taken.
func currencyBefore(text string, at, taken int) (currency Unit, from int) {
	before := text[taken:at]
	if strings.HasSuffix(before, " ") || strings.HasSuffix(before, "\n") {
		before = before[:len(before)-1]
	}
	for _, c := range currencySigns {
		lead, ok := strings.CutSuffix(before, c.sign)
		if !ok {
			continue
		}
		opensWithLetter := c.sign[0] < utf8.RuneSelf && IsLatin(rune(c.sign[0]))
		if opensWithLetter && endsInLetter(lead) {
			continue // the sign's letters are only the end of a word
		}
		if code, start := codeEnding(strings.TrimSuffix(lead, " ")); code != "" && SharesSign(c.currency, code) {
			return code, taken + start
		}
		return c.currency, taken + len(lead)
	}
	if code, start := codeEnding(before); code != "" {
		return code, taken + start
	}
	return "", at
}

func codeEnding(text string) (code Unit, start int) {
	start = len(text) - 3
	if start >= 0 && currencyCodes[Unit(text[start:])] && !endsInLetter(text[:start]) {
		return Unit(text[start:]), start
	}
	return "", 0
}

// currencyAfter finds a currency that follows a number, or a code that refines the sign before it: "$429 AUD".
func currencyAfter(text string, at int, signed Unit) (currency Unit, end int) {
	start := at
	for _, noCents := range []string{",-", ",–", ".-", ".–"} {
		if strings.HasPrefix(text[at:], noCents) {
			start += len(noCents)
		}
	}
	start = skipSpace(text, start)
	word, end := wordAt(text, start)
	if code := Unit(strings.ToUpper(word)); currencyCodes[code] && (signed == "" || SharesSign(signed, code)) {
		return code, end
	}
	if signed != "" {
		return signed, at
	}
	for _, c := range currencySigns {
		rest, ok := strings.CutPrefix(text[start:], c.sign)
		if !ok {
			continue
		}
		// In "5 €10", "5 $ 10" and "5\n€ 10" the sign belongs to the next number.
		leansForward := c.sign == "$" || strings.Contains(text[at:start], "\n")
		if !startsWithDigit(rest) && (!leansForward || !startsWithDigit(rest[skipSpace(rest, 0):])) {
			return c.currency, start + len(c.sign)
		}
	}
	return "", at
}
