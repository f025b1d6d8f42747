package confined

import (
	"bytes"
	"fmt"
)

// The largest real pricing pages have under a tenth of each.
const (
	mostTextBytes  = 4_000_000
	mostNodes      = 250_000
	mostJSONValues = 500_000
	mostCandidates = 20_000
)

// size holds the measures of a document that decide how much memory the gate, reconciling and a mapping need for it.
type size struct {
	TextBytes, Nodes      int
	JSONBytes, JSONValues int
}

// sizeOfData errs on the high side: every value but the outermost follows a comma or an opening bracket.
// An object takes the room of three values.
func sizeOfData(file []byte) size {
	count := func(sign string) int { return bytes.Count(file, []byte(sign)) }
	return size{JSONBytes: len(file), JSONValues: count(",") + count("[") + 3*count("{")}
}

func (s size) check() error {
	switch {
	case s.TextBytes > mostTextBytes:
		return fmt.Errorf("%w: it has more than %d MB of text", ErrOverBudget, mostTextBytes/1_000_000)
	case s.Nodes > mostNodes:
		return fmt.Errorf("%w: its text stands in more than %d elements", ErrOverBudget, mostNodes)
	case s.JSONValues > mostJSONValues:
		return fmt.Errorf("%w: it has more than %d JSON values", ErrOverBudget, mostJSONValues)
	}
	return nil
}

// workingBytes estimates the memory needed to work on a document of this size.
func (s size) workingBytes() int {
	const perTextByte, perNode, perJSONByte, perJSONValue = 12, 150, 2, 400
	return perTextByte*s.TextBytes + perNode*s.Nodes + perJSONByte*s.JSONBytes + perJSONValue*s.JSONValues
}
