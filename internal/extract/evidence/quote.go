package evidence

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
)

// cite takes the quote's and the labels' words from the document itself.
func cite(doc *document.Document, c Candidate) (Quote, error) {
	switch {
	case !doc.Valid(c.Quote) || c.Quote.Len() == 0:
		return Quote{}, ErrNotOnPage
	case c.Quote.Len() > document.LongestQuote:
		return Quote{}, ErrQuoteTooLong
	case !doc.Valid(c.Figure) || c.Figure.Len() == 0 || !c.Quote.Contains(c.Figure):
		return Quote{}, ErrFigureNotInQuote
	case doc.MarksAt(c.Figure)&document.Struck != 0:
		return Quote{}, ErrStruck
	}
	quote := Quote{Text: doc.Slice(c.Quote), Span: c.Quote, Figure: c.Figure, Origin: OriginOf(doc, c.Quote)}
	if !isWhole(doc, quote) {
		return Quote{}, ErrQuoteCut
	}
	for _, label := range c.Labels {
		if !isOnPage(doc, label) {
			return Quote{}, ErrNotOnPage
		}
		label.Text = doc.Slice(label.Span)
		quote.Labels = append(quote.Labels, label)
	}
	if slices.ContainsFunc(quote.texts(), garbled.MatchString) {
		return Quote{}, ErrGarbled
	}
	return quote, nil
}

// isOnPage reports whether a label's span has its words, and ends between words: "Pro" is not in "Projects".
func isOnPage(doc *document.Document, label Label) bool {
	s := label.Span
	if !doc.Valid(s) || s.Len() == 0 || s.Len() > document.LongestQuote {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(doc.Slice(s))
	next, _ := utf8.DecodeRuneInString(doc.Text[s.End:])
	cutsWord := quantity.IsLatin(last) && quantity.IsLatin(next) && unicode.IsLower(next)
	cutsNumber := unicode.IsDigit(last) && unicode.IsDigit(next)
	if cutsWord || cutsNumber {
		return false
	}
	return label.Text == "" || outline.OneLine(label.Text) == outline.OneLine(doc.Slice(s))
}

// garbled matches what is left of characters that were decoded in the wrong charset. Any of them may have been
// part of a figure: the dash of "2–8 GB", the space of "1 000", the 万 of "10万".
var garbled = regexp.MustCompile(strings.Join([]string{
	`\x{FFFD}`,
	`[ÂÃ](?:\s|$)|[ÂÃâ]` + laterByte + `|[à-ï]` + laterByte + laterByte, // UTF-8 as Windows-1252
	`[ƒ‰]|–œ`, // Shift_JIS as Windows-1252: katakana, 円 and 万
}, "|"))

// Garbled returns the first sign that a document was decoded in the wrong charset, or "".
func Garbled(doc *document.Document) string {
	for line := range strings.Lines(doc.Text) {
		// The pattern is slow, and most lines are ASCII.
		if utf8.RuneCountInString(line) == len(line) {
			continue
		}
		if sign := garbled.FindString(line); sign != "" {
			return sign
		}
	}
	return ""
}

// laterByte matches what Windows-1252 makes of a UTF-8 character's bytes after the first.
const laterByte = `[¡-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`

// OriginOf says which part of a document a span ends in.
func OriginOf(doc *document.Document, s document.Span) Origin {
	switch doc.Nodes[doc.NodeAt(document.Span{Start: max(s.Start, s.End-1), End: s.End})].Kind {
	case document.Data:
		return FromData
	case document.Markup:
		return FromMarkup
	}
	return FromText
}

func isWhole(doc *document.Document, quote Quote) bool {
	if quote.Origin == FromText {
		return doc.Whole(quote.Span) == quote.Span
	}
	return doc.NodeAt(quote.Span) != 0 && isWholeMember(doc, quote.Span)
}

// texts lists the quote's text and then its labels'.
func (q Quote) texts() []string {
	texts := []string{q.Text}
	for _, label := range q.Labels {
		texts = append(texts, label.Text)
	}
	return texts
}

// nearestOf returns what the figure's own words and its row and column say. Only if they say nothing does it ask the other
// labels. So in a column headed "Yearly", a "monthly" in the section's heading does not count.
func nearestOf[T any](own []T, labels []Label, read func(text string) []T) []T {
	var far []T
	for _, label := range labels {
		if label.Role == RowLabel || label.Role == ColumnLabel {
			own = append(own, read(label.Text)...)
		} else {
			far = append(far, read(label.Text)...)
		}
	}
	if len(own) > 0 {
		return own
	}
	return far
}

// surroundings gives a quote with some of the text on each side, as far as that is in the same table cell.
func surroundings(doc *document.Document, quote document.Span) document.Span {
	const reach = 64
	box, _ := doc.CellAt(quote) // or else the root
	return document.Span{Start: quote.Start - reach, End: quote.End + reach}.Within(doc.Nodes[box].Span)
}
