package terms

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// IsPriceLabel reports whether a label says only that prices follow, or for which period.
func IsPriceLabel(label string) bool {
	w := wordsOf(label)
	if !lexicon.PriceLabels.Fill(w) {
		return false
	}
	namesPeriod := len(quantity.PeriodsIn(label)) > 0 && w != " min " // alone, it may be short for "minimum"
	return lexicon.PriceNouns.In(w) || namesPeriod
}

// MainPeriod gives the period that a label prices by. "Per month, billed yearly" is by the month.
func MainPeriod(label string) quantity.Period {
	switch periods := slices.Compact(quantity.PeriodsIn(label)); {
	case len(periods) == 1:
		return periods[0]
	case slices.Contains(periods, quantity.Month) && quantity.SaysBilledYearly(label):
		return quantity.Month
	}
	return ""
}

// OtherDollarIn gives the code of a currency that is written with "$", in a text that does not mention the US one.
func OtherDollarIn(text string) quantity.Unit {
	for _, unit := range quantity.UnitsIn(text) {
		if unit != quantity.USD && quantity.SharesSign(quantity.USD, unit) && !lexicon.USDollars.In(wordsOf(text)) {
			return unit
		}
	}
	return ""
}

// WithoutBadge shortens "Pro Most popular" to "Pro".
func WithoutBadge(text string) string {
	const longestBadge = 24
	for at := max(1, len(text)-longestBadge); at < len(text); at++ {
		if (text[at-1] == ' ' || runsInto(text, at)) && lexicon.Badges.Fill(wordsOf(text[at:])) {
			return strings.TrimSuffix(text[:at], " ")
		}
	}
	return text
}

// runsInto reports whether a new word starts with no space before it, as page converters leave "ProMost popular".
func runsInto(text string, at int) bool {
	followsLowerCase := 'a' <= text[at-1] && text[at-1] <= 'z'
	isCapital := 'A' <= text[at] && text[at] <= 'Z'
	return followsLowerCase && (isCapital || text[at] >= utf8.RuneSelf)
}
