package quantity

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsLatin reports whether a character is a letter of the Latin script, whose words are parted by spaces.
func IsLatin(r rune) bool {
	const endOfLatinBlocks = 0x250
	return r < endOfLatinBlocks && unicode.IsLetter(r)
}

// IsWordRune reports whether a character is a Latin letter or an ASCII digit.
func IsWordRune(r rune) bool { return IsLatin(r) || r >= '0' && r <= '9' }

// IsUnspaced reports whether a letter is of a script that puts no space between words, as Japanese does.
func IsUnspaced(r rune) bool {
	const startOfKana = 0x3040
	return r >= startOfKana
}

func endsInLetter(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return IsLatin(r)
}

func skipSpace(text string, at int) int {
	if at < len(text) && (text[at] == ' ' || text[at] == '\n') {
		return at + 1
	}
	return at
}

// wordAfter gives the word that follows an offset, after one space at most.
func wordAfter(text string, at int) string {
	word, _ := wordAt(text, skipSpace(text, at))
	return word
}

func wordBefore(text string, at int) string {
	before := strings.TrimSuffix(text[:at], " ")
	return strings.ToLower(before[len(strings.TrimRightFunc(before, IsLatin)):])
}

// wordAt reads one word in lower case, or else one character.
func wordAt(text string, at int) (word string, end int) {
	end = len(text) - len(strings.TrimLeftFunc(text[at:], IsLatin))
	if end > at {
		return strings.ToLower(text[at:end]), end
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	if IsUnspaced(r) {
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
	unit, known := unitWords[word]
	switch {
	case foreignUnits[word]:
		return Unit(text[start:end]), end
	case start == at && letterUnits[text[start:end]] != "" && !startsWithDigit(text[end:]):
		return letterUnits[text[start:end]], end
	case !known:
		return "", at
	case unit.Dimension() == Bytes && end < len(text):
		// "GB-hours" and "Gb/s" measure something other than a size.
		joint := text[end]
		next, after := wordAt(text, end+1)
		isSpeed := joint == '/' && next == "s"
		isTimesPeriod := (joint == '-' || joint == ' ') && compoundPeriods[next]
		if isSpeed || isTimesPeriod {
			return Unit(text[start:after]), after
		}
	}
	return unit, end
}
