package editorial

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tierproof/internal/quantity"
)

// The limits are in characters.
const (
	MaxTake = 1500
	MaxLine = 140
)

var superlative = regexp.MustCompile(`(?i)\b(best|greatest|cheapest|fastest|easiest|biggest|largest|strongest|ultimate|unbeatable|unrivall?ed|` +
	`number one|no\. ?1|most (generous|popular|powerful|affordable))\b|#1\b|最(高|強|安|速|良|適)|最も|一番|ベスト|ナンバーワン`)

// Tidy returns words as they are stored, or says why they cannot be published. Editors
// write no superlatives, and type no price or size: nothing would prove it or keep it current.
func Tidy(typed string, limit int) (string, error) {
	words := strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
	if utf8.RuneCountInString(words) > limit {
		return "", fmt.Errorf("use at most %d characters", limit)
	}
	plain := width.Fold.String(words) // Japanese keyboards type full-width letters
	if word := superlative.FindString(plain); word != "" {
		return "", fmt.Errorf("leave out %q: a pick is described by its place, with no superlatives", word)
	}
	for _, figure := range quantity.Scan(plain, quantity.StyleOf(plain)) {
		if !figure.Spelled && (figure.IsMoney() || figure.Unit.Dimension() == quantity.Bytes) {
			return "", fmt.Errorf("leave out %q: prices and sizes come from quotes, and the ranking shows them", plain[figure.From:figure.To])
		}
	}
	return words, nil
}
