package evidence

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/quantity"
)

// checkSameObject refuses a plan's name in JSON that belongs to another list entry than the figure, or is the key of another
// member.
func checkSameObject(doc *document.Document, names []Label, quote Quote) error {
	for _, name := range names {
		var apart bool
		switch {
		case name.Span.End <= quote.Span.Start:
			between := jsonBrackets(doc.Text[name.Span.End:quote.Span.Start], true)
			apart = crossesList(between) || strings.HasPrefix(between, ":") && leavesMember(between)
		case quote.Span.End <= name.Span.Start:
			apart = crossesList(jsonBrackets(doc.Text[quote.Span.End:name.Span.Start], false))
		}
		if apart {
			return fmt.Errorf("%w: %s", ErrOtherPlan, name.Text)
		}
	}
	return nil
}

// jsonBrackets reduces a stretch of JSON to the brackets, commas and colons outside its strings. The stretch may be cut
// inside a string at one end. knownAtEnd says that it surely ends outside one; otherwise it surely starts outside one.
func jsonBrackets(text string, knownAtEnd bool) string {
	var signs [2][]byte // for a start outside a string, and inside one
	parity := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '\\':
			i++
		case '"':
			parity = 1 - parity
		case '{', '}', '[', ']', ',', ':':
			signs[parity] = append(signs[parity], c)
		}
	}
	if knownAtEnd {
		return string(signs[parity])
	}
	return string(signs[0])
}

// crossesList reports whether the smallest container around both ends of some brackets is an array.
func crossesList(brackets string) bool {
	depth, lowest, isList := 0, 0, false
	for i, c := range brackets {
		switch c {
		case '{', '[':
			followsComma := i > 0 && brackets[i-1] == ',' // in an object, a colon would come first
			isList = isList || depth == lowest && followsComma
			depth++
		case '}', ']':
			depth--
			if depth < lowest {
				lowest, isList = depth, false
			}
		}
	}
	return isList
}

// leavesMember reports whether brackets that start at a key go past the end of its value.
func leavesMember(brackets string) bool {
	depth := 0
	for _, c := range brackets {
		switch c {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if depth < 0 || depth == 0 && c == ',' {
			return true
		}
	}
	return false
}

var keyWords = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// checkMapped checks a value from a data file. The mapping is trusted to say what a member means, with two exceptions: a key
// such as "hourly" cannot hold a monthly fee, and every number in a qualifier must be quoted from the file.
func checkMapped(f field.Field, q field.Qualifiers, quote Quote) error {
	key, _, _ := strings.Cut(quote.Text, ":")
	periods := quantity.PeriodsIn(strings.Join(keyWords.FindAllString(key, -1), " "))
	isPlainFee := f.IsFee() && q.Period == "" && q.Term == ""
	if isPlainFee && len(periods) == 1 && periods[0] != f.Per {
		return fmt.Errorf("%w: it is per %s", ErrPeriod, periods[0])
	}
	for _, amount := range []string{q.Per, q.Step, q.BandFrom, q.BandTo} {
		number, _, _ := strings.Cut(amount, " ")
		isPerOne := number == "1" && amount == q.Per // files leave that unsaid
		if number != "" && !isPerOne && !printsNumber(quote, number) {
			return fmt.Errorf("%w: no label has the number %s", ErrTerms, number)
		}
	}
	return nil
}

var anyNumber = regexp.MustCompile(`\d+(?:\.\d+)?(?:[eE][+-]?\d{1,2})?`)

// printsNumber looks for a number in a quote's labels and key: as JSON writes one, or in words such as "1M tokens".
func printsNumber(quote Quote, number string) bool {
	want, err := decimal.NewFromString(number)
	if err != nil {
		return false
	}
	text := strings.ReplaceAll(printedWords(quote), "_", " ")
	isWanted := func(printed string) bool { return decimal.RequireFromString(printed).Equal(want) }
	return slices.ContainsFunc(anyNumber.FindAllString(text, -1), isWanted) ||
		slices.ContainsFunc(quantity.Scan(text, quantity.StyleOf(text)), func(f quantity.Figure) bool { return f.Amount.Equal(want) })
}
