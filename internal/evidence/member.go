package evidence

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/document"
	"tierproof/internal/quantity"
)

// isWholeMember reports whether a span of JSON holds whole members with their keys, or a whole object.
func isWholeMember(doc *document.Document, s document.Span) bool {
	const space = " \t\r\n"
	text := doc.Slice(s)
	if text[0] == '{' {
		return json.Valid([]byte(text))
	}
	before, after := strings.TrimRight(doc.Text[:s.Start], space), strings.TrimLeft(doc.Text[s.End:], space)
	return text[0] == '"' && json.Valid([]byte("{"+text+"}")) &&
		(strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",")) &&
		(strings.HasPrefix(after, "}") || strings.HasPrefix(after, ","))
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// printedWords joins a quote and its labels. In JSON, escapes are read as the characters that they stand for.
func printedWords(quote Quote) string {
	words := strings.Join(wordsOf(quote), " ")
	if quote.Origin == FromText || !strings.Contains(words, `\`) {
		return words
	}
	return jsonString.ReplaceAllStringFunc(words, func(literal string) string {
		_ = json.Unmarshal([]byte(literal), &literal) // what is no string stays as it is
		return " " + literal + " "
	})
}

var jsonNumber = regexp.MustCompile(`^\d{1,20}(\.\d{1,20})?([eE][+-]?\d{1,2})?$`)

// plainNumber reads a figure that is all of a JSON value. There a point is always a decimal point.
func plainNumber(doc *document.Document, quote Quote) (quantity.Figure, bool) {
	const space = " \t\r\n"
	before, after := doc.Text[quote.Span.Start:quote.Figure.Start], doc.Text[quote.Figure.End:quote.Span.End]
	if strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `"`) {
		before, after = before[:len(before)-1], after[1:]
	}
	after = strings.TrimLeft(after, space)
	if !jsonNumber.MatchString(doc.Slice(quote.Figure)) || !strings.HasSuffix(strings.TrimRight(strings.TrimSuffix(strings.TrimRight(before, space), ":"), space), `"`) ||
		!strings.HasSuffix(strings.TrimRight(before, space), ":") || after != "" && after[0] != ',' && after[0] != '}' {
		return quantity.Figure{}, false
	}
	amount, err := decimal.NewFromString(doc.Slice(quote.Figure))
	start, end := quote.Figure.Start-quote.Span.Start, quote.Figure.End-quote.Span.Start
	return quantity.Figure{Quantity: quantity.Quantity{Amount: amount}, Start: start, End: end, From: start, To: end}, err == nil
}

// markupPeriods are the UN/CEFACT and ISO 8601 codes that schema.org offers use.
var markupPeriods = map[string]quantity.Period{
	"MON": quantity.Month, "P1M": quantity.Month, "ANN": quantity.Year, "P1Y": quantity.Year,
	"HUR": quantity.Hour, "PT1H": quantity.Hour, "MIN": quantity.Minute, "SEC": quantity.Second,
}

// PeriodsIn lists the periods that a quote or a label from a given origin names.
func PeriodsIn(text string, origin Origin) []quantity.Period {
	periods := quantity.PeriodsIn(text)
	if origin == FromMarkup {
		for word := range strings.SplitSeq(text, `"`) {
			if period, ok := markupPeriods[word]; ok {
				periods = append(periods, period)
			}
		}
	}
	return periods
}
