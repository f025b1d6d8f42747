package editorial

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tierproof/internal/extract/quantity"
)

// The limits are in characters.
const (
	MaxTake = 1500
	MaxLine = 140
)

var (
	superlative = regexp.MustCompile(`(?i)\b(best|greatest|cheapest|fastest|easiest|biggest|largest|strongest|simplest|lowest|highest|` +
		`ultimate|unbeatable|unrivall?ed|unmatched|second to none|number one|no\. ?1|top (pick|choice)|the (leading|winner)|` +
		`most (generous|popular|powerful|affordable|reliable))\b|#1\b|` +
		`最(高|強|安|速|良|適|大|多)|最も|もっとも\pL|一番|いちばん|随一|ベスト|ナンバーワン|イチオシ|一押し`)
	// setPhrase matches phrases such as "best practice", which contain a superlative and praise nobody.
	setPhrase = regexp.MustCompile(`(?i)\bbest[- ](practices?|effort)\b|最適化|ベスト(プラクティス|エフォート)`)
)

// Superlative returns the first words that read as a superlative, or "". A list of words cannot tell for sure, so callers
// should warn and not refuse.
func Superlative(words string) string {
	return superlative.FindString(setPhrase.ReplaceAllString(width.Fold.String(words), " "))
}

// Tidy returns words as they are stored, or says why they cannot be published. Editors
// type no price or size: nothing would prove it or keep it current.
func Tidy(typed string, limit int) (string, error) {
	words := strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
	if utf8.RuneCountInString(words) > limit {
		return "", fmt.Errorf("use at most %d characters", limit)
	}
	plain := width.Fold.String(words) // Japanese keyboards type full-width letters
	for _, figure := range quantity.Scan(plain, quantity.StyleOf(plain)) {
		if !figure.Spelled && (figure.IsMoney() || figure.Unit.Dimension() == quantity.Bytes) {
			return "", fmt.Errorf("leave out %q: prices and sizes come from quotes, and the ranking shows them", plain[figure.From:figure.To])
		}
	}
	return words, nil
}
