package evidence

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tierproof/internal/document"
	"tierproof/internal/quantity"
)

// wordingIndex finds lines by what they say.
type wordingIndex struct {
	// shapes and names are per line. A shape leaves out all figures, and a name only prices.
	shapes, names   []string
	byShape, byName map[string][]int
	priced          []int
}

func (o *Outline) words() *wordingIndex {
	if o.wording != nil {
		return o.wording
	}
	w := &wordingIndex{
		shapes: make([]string, len(o.lines)), names: make([]string, len(o.lines)),
		byShape: map[string][]int{}, byName: map[string][]int{},
	}
	for i, l := range o.lines {
		figures := quantity.Scan(o.text(i), o.doc.Style())
		w.shapes[i] = o.masked(l.Span, figures)
		w.names[i] = w.shapes[i]
		all := len(figures)
		prices := slices.DeleteFunc(figures, func(f quantity.Figure) bool { return !f.IsMoney() })
		if len(prices) < all {
			w.names[i] = o.masked(l.Span, prices)
		}
		if slices.ContainsFunc(prices, func(f quantity.Figure) bool { return !isStruck(o.doc, l.Span, f) }) {
			w.priced = append(w.priced, i)
		}
		w.byShape[w.shapes[i]] = append(w.byShape[w.shapes[i]], i)
		w.byName[w.names[i]] = append(w.byName[w.names[i]], i)
	}
	o.wording = w
	return w
}

// masked gives a span's gist, with a mark in place of each figure and its terms. Struck figures leave no trace.
func (o *Outline) masked(s document.Span, figures []quantity.Figure) string {
	text := o.doc.Slice(s)
	var words []string
	at := 0
	for _, figure := range figures {
		words = append(words, gist(text[at:max(at, figure.From)])...)
		if !isStruck(o.doc, s, figure) {
			words = append(words, "#")
		}
		at = max(at, quantity.TermsOf(text, figure).End)
	}
	return strings.Join(append(words, gist(text[at:])...), " ")
}

// idleWords come and go without changing what a line says.
var idleWords = map[string]bool{
	"most": true, "popular": true, "recommended": true, "new": true, "plan": true,
	"of": true, "the": true, "included": true,
}

// gist gives a text's words without case, punctuation, plurals and badges. Ticks and crosses are words.
func gist(text string) []string {
	if text == "" {
		return nil
	}
	words := slices.DeleteFunc(nameWords(text), func(word string) bool { return idleWords[word] })
	for i, word := range words {
		if len(word) > 3 {
			words[i] = strings.TrimSuffix(word, "s")
		}
	}
	for _, r := range text {
		if r == '?' || r == '×' || r >= '✅' && r <= '❎' {
			words = append(words, string(r))
		}
	}
	return words
}

// spanOf places a figure that was scanned in the text of a span.
func spanOf(in document.Span, figure quantity.Figure) document.Span {
	return document.Span{Start: in.Start + figure.Start, End: in.Start + figure.End}
}

func isStruck(doc *document.Document, in document.Span, figure quantity.Figure) bool {
	return doc.MarksAt(spanOf(in, figure))&document.Struck != 0
}

// standingFigures lists the figures of a span that are not struck out.
func standingFigures(doc *document.Document, s document.Span) []quantity.Figure {
	figures := quantity.Scan(doc.Slice(s), doc.Style())
	return slices.DeleteFunc(figures, func(f quantity.Figure) bool { return isStruck(doc, s, f) })
}

// locate finds words in a span, whatever their case and spacing, and never as part of a longer word.
func locate(doc *document.Document, in document.Span, words string) (document.Span, bool) {
	text := doc.Slice(in)
	if text == words {
		return in, true
	}
	if words = oneLine(words); words == "" || !strings.Contains(strings.ToLower(oneLine(text)), strings.ToLower(words)) {
		return document.Span{}, false
	}
	pattern, err := regexp.Compile(`(?i)` + strings.ReplaceAll(regexp.QuoteMeta(words), " ", `\s+`))
	if err != nil {
		return document.Span{}, false
	}
	for _, found := range pattern.FindAllStringIndex(text, -1) {
		if !splitsWord(text, found[0]) && !splitsWord(text, found[1]) {
			return document.Span{Start: in.Start + found[0], End: in.Start + found[1]}, true
		}
	}
	return document.Span{}, false
}

// splitsWord reports whether an offset lies inside a word of a script that puts spaces between words.
func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return quantity.IsWordRune(before) && quantity.IsWordRune(after)
}

var (
	// priceConditions change what a price means when they appear on a line beside it: a yearly term, seats, a floor,
	// an offer that ends. They match generously, since only their coming or going counts.
	priceConditions = []*regexp.Regexp{
		regexp.MustCompile(`(?i)annual|yearly|(?:/ ?|per |a |\d[ -])(?:year|yr)|jährlich|jahr|年`),
		regexp.MustCompile(`(?i)(?:/ ?|per |each |pro |je )(?:\pL+ )?(?:user|seat|member|person|developer|editor|agent|nutzer|benutzer)|ユーザー|あたり`),
		regexp.MustCompile(`(?im)\b(?:start(?:s|ing) (?:at|from)|as low as)|^(?:from|ab)\b|から`),
		regexp.MustCompile(`(?i)\bfirst (?:\w+ )?(?:month|year)|introductory|\brenews\b|\bwas\b|previously|初月`),
		regexp.MustCompile(`(?m)^[.,]?\d\d$`), // cents in a box of their own
	}
	// setAside matches a heading over what is not on offer today.
	setAside = regexp.MustCompile(`(?i)legacy|grandfather|discontinued|deprecated|retired|no longer|previous|\bold\b|coming soon|planned|roadmap|example|add-?ons?\b`)
)
