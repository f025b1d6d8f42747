package datafile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/theory/jsonpath"

	"tierproof/internal/catalog/field"
)

// parser gathers the mistakes in a mapping. A key that is absent or null reads as the zero value.
type parser struct {
	scope    field.Scope
	mistakes Mistakes
}

func (p *parser) refuse(key, message string) { p.mistakes = append(p.mistakes, Mistake{key, message}) }

func isObject(raw json.RawMessage) bool {
	return strings.HasPrefix(strings.TrimSpace(string(raw)), "{")
}

// object reads members whose keys, in any letter case, must be among those known.
func (p *parser) object(key string, raw json.RawMessage, known ...string) map[string]json.RawMessage {
	var written map[string]json.RawMessage
	if raw != nil && json.Unmarshal(raw, &written) != nil {
		p.refuse(key, "should be written as keys with values ("+strings.Join(known, ", ")+")")
	}
	members := map[string]json.RawMessage{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		lower := strings.ToLower(name)
		at := strings.TrimPrefix(key+"."+lower, ".")
		if _, twice := members[lower]; twice {
			p.refuse(at, "is given twice")
		} else if !slices.Contains(known, lower) {
			p.refuse(at, "unknown key; use one of "+strings.Join(known, ", "))
		}
		members[lower] = written[name]
	}
	return members
}

// listOf reads a list. A single value counts as a list of one.
func listOf(raw json.RawMessage) []json.RawMessage {
	var list []json.RawMessage
	if raw != nil && json.Unmarshal(raw, &list) != nil {
		return []json.RawMessage{raw}
	}
	return list
}

const noNumbers = "a mapping has no place for a value, only for the path to it in the vendor's file"

func (p *parser) text(key string, raw json.RawMessage) (text string) {
	if raw == nil {
		return ""
	}
	err := json.Unmarshal(raw, &text)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && (wrong.Value == "number" || wrong.Value == "bool") {
		p.refuse(key, noNumbers)
	} else if err != nil {
		p.refuse(key, "should be one piece of text; put it in quotes if it holds brackets or a colon")
	}
	return strings.TrimSpace(text)
}

func (p *parser) choice(key string, raw json.RawMessage, choices ...string) string {
	var word string
	if raw == nil {
		return ""
	}
	err := json.Unmarshal(raw, &word)
	isUnknown := word != "" && !slices.Contains(choices, strings.ToLower(word))
	if err != nil || isUnknown {
		p.refuse(key, fmt.Sprintf("%s is not one of: %s", raw, strings.Join(choices, ", ")))
	}
	return strings.ToLower(word)
}

func (p *parser) path(key string, raw json.RawMessage) *path {
	written := p.text(key, raw)
	if written == "" {
		return nil
	}
	query := "$." + written
	if strings.ContainsAny(written[:1], "$@[.") {
		query = "$" + strings.TrimLeft(written, "$@")
	}
	parsed, err := jsonpath.Parse(query)
	switch {
	case err == nil:
		return &path{Path: parsed, written: written, fromTop: written[0] == '$'}
	case strings.IndexAny(strings.TrimLeft(written, "$€£¥"), digits) == 0:
		p.refuse(key, noNumbers)
	default:
		p.refuse(key, fmt.Sprintf("%q is not a JSONPath (%v); write a key with unusual characters as ['the-key']", written, err))
	}
	return nil
}
