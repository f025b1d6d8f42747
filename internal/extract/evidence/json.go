package evidence

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

const jsonSpace = " \t\r\n"

// isWholeMember reports whether a span of JSON holds whole members with their keys, or a whole object.
func isWholeMember(doc *document.Document, s document.Span) bool {
	text := doc.Slice(s)
	if text[0] == '{' {
		return json.Valid([]byte(text))
	}
	before, after := strings.TrimRight(doc.Text[:s.Start], jsonSpace), strings.TrimLeft(doc.Text[s.End:], jsonSpace)
	startsMember := text[0] == '"' && (strings.HasSuffix(before, "{") || strings.HasSuffix(before, ","))
	endsMember := strings.HasPrefix(after, "}") || strings.HasPrefix(after, ",")
	return startsMember && endsMember && json.Valid([]byte("{"+text+"}"))
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// printedWords joins a quote and its labels. In JSON, escapes are read as the characters that they stand for.
func printedWords(quote Quote) string {
	words := strings.Join(quote.texts(), " ")
	if quote.Origin == FromText || !strings.Contains(words, `\`) {
		return words
	}
	return jsonString.ReplaceAllStringFunc(words, func(literal string) string {
		_ = json.Unmarshal([]byte(literal), &literal) // what is no string stays as it is
		return " " + literal + " "
	})
}

var (
	plainNumber = regexp.MustCompile(`^\d{1,20}(\.\d{1,20})?([eE][+-]?\d{1,2})?$`)
	beforeValue = regexp.MustCompile(`"\s*:\s*$`)
	afterValue  = regexp.MustCompile(`^\s*(?:$|[,}])`)
)

// jsonNumber reads a part of a quote that is all of a JSON member's value. There a point is always a decimal point.
func jsonNumber(quote Quote, start, end int) (decimal.Decimal, bool) {
	before, number, after := quote.Text[:start], quote.Text[start:end], quote.Text[end:]
	if strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `"`) {
		before, after = before[:len(before)-1], after[1:]
	}
	isJSONNumber := quote.Origin != FromText && plainNumber.MatchString(number)
	if !isJSONNumber || !beforeValue.MatchString(before) || !afterValue.MatchString(after) {
		return decimal.Zero, false
	}
	amount, err := decimal.NewFromString(number)
	return amount, err == nil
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
