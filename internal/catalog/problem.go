package catalog

import (
	"fmt"
	"strings"
)

// maxProblemList is how many problems a message spells out.
const maxProblemList = 20

// Problem is one thing wrong with a catalog file or a product.
type Problem struct {
	// Line is in the catalog file; zero for a product that came from elsewhere.
	Line int
	// Key is the product's key at fault, such as "homepage" or "sources[1].url".
	Key     string
	Message string
}

// Problems is the error for input that was refused.
type Problems []Problem

func (problems Problems) Error() string {
	var lines []string
	for _, p := range problems[:min(len(problems), maxProblemList)] {
		if p.Line > 0 {
			p.Message = fmt.Sprintf("line %d: %s", p.Line, p.Message)
		}
		lines = append(lines, p.Message)
	}
	if more := len(problems) - maxProblemList; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

func (problems *Problems) check(key string, err error) {
	if err != nil {
		*problems = append(*problems, Problem{Key: key, Message: err.Error()})
	}
}
