package review

import (
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"tierproof/internal/extract/document"
)

// PageEdit is a run of lines that differs between two versions of a page.
type PageEdit struct {
	// Before is the unchanged line above, which says where the edit is.
	Before string
	// Words are the old and the new lines, merged.
	Words []EditedWords
	// At is where the new lines stand in the newer text. It is empty for a removal.
	At document.Span
}

// EditedWords is a stretch of an edit: either words that stayed, or what went and what came.
type EditedWords struct{ Kept, Removed, Added string }

// A figure is one token, so that 19.90 becoming 19.95 shows whole.
var token = regexp.MustCompile(`\pN+(?:[.,]\pN+)*|[\p{Latin}\pM]+|(?s:.)`)

// longestWordDiff bounds the work on a line as long as a whole data file.
const longestWordDiff = 1 << 20

// DiffPages says what changed in a page's text, line by line and then word by word.
func DiffPages(older, newer string) []PageEdit {
	was, is := strings.Split(older, "\n"), strings.Split(newer, "\n")
	starts := make([]int, len(is)+1)
	for i, line := range is {
		starts[i+1] = starts[i] + len(line) + 1
	}
	var edits []PageEdit
	for _, d := range lcs.DiffLines(was, is) {
		removed, added := strings.Join(was[d.Start:d.End], "\n"), strings.Join(is[d.ReplStart:d.ReplEnd], "\n")
		start := min(starts[d.ReplStart], len(newer))
		edit := PageEdit{Words: diffWords(removed, added), At: document.Span{Start: start, End: start + len(added)}}
		if d.ReplStart > 0 {
			edit.Before = is[d.ReplStart-1]
		}
		edits = append(edits, edit)
	}
	return edits
}

func diffWords(older, newer string) []EditedWords {
	whole := []EditedWords{{Removed: older, Added: newer}}
	if len(older)+len(newer) > longestWordDiff {
		return whole
	}
	was, is := token.FindAllString(older, -1), token.FindAllString(newer, -1)
	var words []EditedWords
	next, kept := 0, 0
	keep := func(until int) {
		if text := strings.Join(was[next:until], ""); text != "" {
			words = append(words, EditedWords{Kept: text})
			kept += len(text)
		}
	}
	diffs := lcs.DiffLines(was, is)
	for _, d := range diffs {
		keep(d.Start)
		words = append(words, EditedWords{Removed: strings.Join(was[d.Start:d.End], ""), Added: strings.Join(is[d.ReplStart:d.ReplEnd], "")})
		next = d.End
	}
	keep(len(was))
	// Lines that were rewritten share only stray words, and read better apart.
	if len(diffs) > 1 && 2*kept < max(len(older), len(newer)) {
		return whole
	}
	return words
}
