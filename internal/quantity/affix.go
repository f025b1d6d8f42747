package quantity

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func skipSpace(text string, at int) int {
	if at < len(text) && (text[at] == ' ' || text[at] == '\n') {
		return at + 1
	}
	return at
}

// unspacedWords are the known words of scripts that put no space between words, longest first.
var unspacedWords = strings.Fields("時間単価 時間料金 時間課金 ユーザー メンバー アカウント ライセンス ユーザ シート 無制限 あたり " +
	"百万 無料 分間 時間 日間 週間 月額 年額 日額 毎月 月々 月間 年間 ヶ月 か月 カ月 税込 税抜 税別")

// wordAt reads one word in lower case, or else one character.
func wordAt(text string, at int) (word string, end int) {
	end = at
	for end < len(text) {
		r, size := utf8.DecodeRuneInString(text[end:])
		if !isNameRune(r) {
			break
		}
		end += size
	}
	if end > at {
		return strings.ToLower(text[at:end]), end
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	if r >= 0x3040 {
		for _, known := range unspacedWords {
			if strings.HasPrefix(text[at:], known) {
				return known, at + len(known)
			}
		}
	}
	return text[at : at+size], at + size
}

func multiplierAfter(text string, at int) (power int32, end int) {
	start := at
	if strings.HasPrefix(text[at:], " ") {
		start++
	}
	word, end := wordAt(text, start)
	switch {
	case text[start:end] == "M":
		return 6, end
	case text[start:end] == "B" && start == at:
		return 9, end
	case multipliers[word] > 0 && (word != "k" || !startsWithDigit(text[end:])):
		return multipliers[word], end
	}
	return 0, at
}

func unitAfter(text string, at int) (unit Unit, end int) {
	start := skipSpace(text, at)
	if start == at && (strings.HasPrefix(text[at:], "-") || strings.HasPrefix(text[at:], "+")) {
		start = skipSpace(text, at+1)
	}
	word, end := wordAt(text, start)
	if word == "%" || word == "％" {
		return Percent, end
	}
	// "GB-hours" and "Gb/s" measure something other than a size.
	if following, after := wordAt(text, min(end+1, len(text))); unitWords[word].Dimension() == Bytes && end < len(text) &&
		(text[end] == '/' && following == "s" || strings.ContainsRune("- ", rune(text[end])) && compoundPeriods[following]) {
		return Unit(text[start:after]), after
	}
	if unit, ok := unitWords[word]; ok {
		return unit, end
	}
	return "", at
}

var compoundPeriods = invert(map[bool]string{true: "s sec seconds second h hr hrs hour hours minutes"})

// currencyBefore finds a currency that ends where a number starts, in text that no earlier figure has taken.
func currencyBefore(text string, at, taken int) (currency Unit, from int) {
	before := text[taken:at]
	if strings.HasSuffix(before, " ") || strings.HasSuffix(before, "\n") {
		before = before[:len(before)-1]
	}
	for _, c := range currencySigns {
		lead, ok := strings.CutSuffix(before, c.sign)
		if !ok || isNameRune(rune(c.sign[0])) && c.sign[0] < utf8.RuneSelf && endsInLetter(lead) {
			continue
		}
		if code, start := codeEnding(strings.TrimSuffix(lead, " ")); code != "" && sharesSign(c.currency, code) {
			return code, taken + start
		}
		return c.currency, taken + len(lead)
	}
	if code, start := codeEnding(before); code != "" {
		return code, taken + start
	}
	return "", at
}

func endsInLetter(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return isNameRune(r)
}

func codeEnding(text string) (code Unit, start int) {
	if start = len(text) - 3; start >= 0 && currencyCodes[Unit(text[start:])] && !endsInLetter(text[:start]) {
		return Unit(text[start:]), start
	}
	return "", 0
}

// sharesSign reports whether a code can say which dollar or yen a sign means.
func sharesSign(signed, code Unit) bool {
	return signed == code || signed == "JPY" && code == "CNY" ||
		signed == USD && strings.Contains("CAD AUD NZD SGD HKD MXN TWD", string(code))
}

// currencyAfter finds a currency that follows a number, or a code that refines the sign before it: "$429 AUD".
func currencyAfter(text string, at int, signed Unit) (currency Unit, end int) {
	start := at
	for _, dash := range []string{",-", ",–", ".-", ".–"} {
		if strings.HasPrefix(text[at:], dash) {
			start += len(dash)
		}
	}
	start = skipSpace(text, start)
	word, end := wordAt(text, start)
	if code := Unit(strings.ToUpper(word)); currencyCodes[code] && (signed == "" || sharesSign(signed, code)) {
		return code, end
	}
	if signed != "" {
		return signed, at
	}
	for _, c := range currencySigns {
		rest, ok := strings.CutPrefix(text[start:], c.sign)
		// In "5 $10" and "5\n€ 10" the sign belongs to the next number.
		if ok && !startsWithDigit(rest) && (!startsWithDigit(rest[skipSpace(rest, 0):]) || c.sign != "$" && !strings.Contains(text[at:start], "\n")) {
			return c.currency, start + len(c.sign)
		}
	}
	return "", at
}

// UnitsIn lists the units that a label prints, such as GB in "Memory (GB)" and EUR in "€ / month".
func UnitsIn(text string) []Unit {
	var units []Unit
	for at := 0; at < len(text); {
		word, end := wordAt(text, at)
		unit := unitWords[word]
		if currencyCodes[Unit(text[at:end])] {
			unit = Unit(text[at:end])
		}
		for _, c := range currencySigns {
			if unit == "" && strings.HasPrefix(text[at:], c.sign) {
				unit, end = c.currency, at+len(c.sign)
			}
		}
		if unit != "" {
			units = append(units, unit)
		}
		at = end
	}
	return units
}

// PeriodsIn lists the periods that a label names, such as Month in "Monthly price" and "USD/mo".
func PeriodsIn(text string) []Period {
	var periods []Period
	afterSlash := false
	for at := 0; at < len(text); {
		word, end := wordAt(text, at)
		period := periodAdverbs[word]
		if period == "" && (afterSlash || len(word) > 2 && word != "mon" && word != "tag" || word == "mo" || word == "hr") {
			period = periodWords[word]
		}
		if period != "" {
			periods = append(periods, period)
		}
		if r, _ := utf8.DecodeRuneInString(word); !unicode.IsSpace(r) {
			afterSlash = word == "/"
		}
		at = end
	}
	return periods
}

// One reads a singular unit of time as one of it, as in "rounded up to the nearest minute".
func One(word string) (Quantity, bool) {
	unit := unitWords[strings.ToLower(word)]
	if unit.Dimension() != Time || strings.HasSuffix(strings.ToLower(word), "s") {
		return Quantity{}, false
	}
	return Quantity{Amount: one, Unit: unit}, true
}
