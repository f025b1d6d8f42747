package quantity

import (
	"cmp"
	"strings"
	"unicode"
)

// readDenominator reads what follows "per" or a slash. After a word that does not always mean "per", such as "a" or "pro",
// certain is false and only a period or a seat is accepted.
func (t *Terms) readDenominator(text string, at int, certain bool) (end int, ok bool) {
	const mostWords = 3
	if !certain && !opensTerm(text, at) || labelsPrice(text, at) { // "$10 / €9"
		return at, false
	}
	var d denominator
	for end = at; len(d.each) < mostWords; {
		start := skipSpace(text, end)
		if len(d.each) > 0 && text[end:start] == "\n" {
			break
		}
		word, next := termOrNumberAt(text, start)
		switch {
		case d.passesOver(word, text, next):
			end = next
			continue
		case startsWithDigit(word):
			d.metered, d.counted = true, true
		case word == "monthly" && isActiveNext(text[next:]):
			d.metered = true
		case d.endsInPeriod(word):
			t.Per = cmp.Or(t.Per, periodWords[word])
			t.addEach(d.each, d.metered)
			return next, true
		case seatWords[word] && !d.metered:
			t.Seat = true
			return next, true
		case d.stopsAt(word):
			t.addEach(d.each, d.metered)
			return end, len(d.each) > 0
		}
		d.each = append(d.each, word)
		d.metered = d.metered || isUsage(word)
		end = next
	}
	t.addEach(d.each, d.metered)
	return end, len(d.each) > 0
}

// opensTerm reports whether a period or a seat follows.
func opensTerm(text string, at int) bool {
	word := wordAfter(text, at)
	return periodWords[word] != "" || seatWords[word]
}

// isActiveNext tells "per monthly active user" from a period.
func isActiveNext(rest string) bool {
	const active = " active"
	return strings.HasPrefix(strings.ToLower(rest[:min(len(rest), len(active))]), active)
}

// denominator is the words that have been read after "per".
type denominator struct {
	each []string
	// counted is set once they have a number, and metered once they are an amount of usage.
	counted, metered bool
}

// passesOver recognises what adds nothing: the 1 of "per 1 GB", the hyphen of "GB-month", the "per" of "/ per month".
func (d denominator) passesOver(word, text string, end int) bool {
	switch word {
	case "1":
		return !hasMultiplier(text, end)
	case "-":
		return len(d.each) > 0
	case "per":
		return len(d.each) == 0
	}
	return false
}

// endsInPeriod tells "per GB month" from "per 100 hours".
func (d denominator) endsInPeriod(word string) bool {
	isStrayLetter := len(word) <= 1 && len(d.each) > 0 // one letter is a period only right after the "per"
	return periodWords[word] != "" && !d.counted && !isStrayLetter
}

func (d denominator) stopsAt(word string) bool {
	isSign := !endsInLetter(word) && (len(word) < 3 || len(d.each) > 0)
	return perWords[word] || word == "billed" || isSign
}

func termOrNumberAt(text string, at int) (word string, end int) {
	word, end = termAt(text, at)
	if !startsWithDigit(word) {
		return word, end
	}
	end = readNumeral(text, at).end
	return text[at:end], end
}

func hasMultiplier(text string, at int) bool {
	power, _ := multiplierAfter(text, at)
	return power > 0
}

// termAt reads a word, and parts a period or a seat from the text that a page converter ran into it: "monthBilled".
func termAt(text string, at int) (word string, end int) {
	word, end = wordAt(text, at)
	if end-at < len("moGo") {
		return word, end
	}
	earliest := at + len("mo")
	if cut := earliest + strings.IndexFunc(text[earliest:end], unicode.IsUpper); cut >= earliest && unicode.IsLower(rune(text[cut-1])) {
		if short := strings.ToLower(text[at:cut]); periodWords[short] != "" || seatWords[short] {
			return short, cut
		}
	}
	return word, end
}
