package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/extract/quantity"
)

// textWriter collapses white space as a browser does, and drops characters that show nothing.
type textWriter struct {
	bytes []byte
	gap   byte // what is owed before the next character: nothing, a space or a line break
	edges int  // element edges crossed since the last character
	piece int  // characters written since the last edge or gap
}

func (w *textWriter) breakLine() { w.gap = '\n' }

func (w *textWriter) crossEdge() { w.edges++ }

func (w *textWriter) space() {
	if w.gap == 0 {
		w.gap = ' '
	}
}

// isInvisible reports whether a character is a control, a format mark such as a soft hyphen, or an icon font's.
func isInvisible(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Co)
}

func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !isInvisible(r) })
}

// words adds text that is not blank, and gives the offset of its first character.
func (w *textWriter) words(text string) (start int) {
	start = -1
	for _, r := range text {
		if unicode.IsSpace(r) {
			w.space()
			continue
		}
		if isInvisible(r) {
			continue
		}
		if w.gap != 0 || w.edges > 0 {
			w.separate(r)
		}
		if start < 0 {
			start = len(w.bytes)
		}
		w.bytes = utf8.AppendRune(w.bytes, r)
		w.piece++
	}
	return start
}

func (w *textWriter) verbatim(text string) (start int) {
	w.breakLine()
	w.separate(0)
	start = len(w.bytes)
	w.bytes = append(w.bytes, text...)
	return start
}

func (w *textWriter) separate(next rune) {
	if w.gap == 0 && w.runsTogether(next) {
		w.gap = ' '
	}
	if w.gap != 0 && len(w.bytes) > 0 {
		w.bytes = append(w.bytes, w.gap)
	}
	w.gap, w.edges, w.piece = 0, 0, 0
}

// runsTogether reports whether joining across an element's edge would make a word or a number that the page
// does not show. Style sheets set such neighbours apart, and "$19" beside "15" must never read as $1915.
func (w *textWriter) runsTogether(next rune) bool {
	last, _ := utf8.DecodeLastRune(w.bytes)
	switch {
	case unicode.IsDigit(last) && unicode.IsDigit(next):
		return true
	case unicode.Is(unicode.Sc, next):
		// "US$" stays whole, but "GB" ends a size.
		isCountry := w.piece <= 2 && unicode.IsUpper(last) && last != 'B'
		return quantity.IsWordRune(last) && !isCountry
	case !quantity.IsWordRune(next):
		return false
	case unicode.IsLetter(last) && unicode.IsLetter(next) && w.piece == 1:
		return false // a drop cap, or a word animated letter by letter
	case unicode.IsLower(last) && unicode.IsLower(next):
		return w.edges > 1
	}
	followsPunctuation := unicode.IsLetter(next) && strings.ContainsRune(".,:!?)*%", last)
	return quantity.IsWordRune(last) || w.edges > 1 && followsPunctuation
}
