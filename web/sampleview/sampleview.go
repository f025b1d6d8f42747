// Package sampleview draws the pages of blind-scored samples: the public ones inside siteview's frame,
// and the panel's inside adminview's.
package sampleview

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// fileSize writes a size to one decimal, in kB or MB.
func fileSize(bytes int64) string {
	if bytes < 1_000_000 {
		return decimal.New(bytes, -3).RoundUp(1).String() + " kB"
	}
	return decimal.New(bytes, -6).Round(1).String() + " MB"
}

// scoreList writes each score that a sample got.
func scoreList(scores []int) string {
	words := make([]string, len(scores))
	for i, score := range scores {
		words[i] = strconv.Itoa(score)
	}
	return strings.Join(words, ", ")
}
