package memento

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// link is one entry of an application/link-format document (RFC 6690).
type link struct {
	target     string
	attributes map[string]string
}

const attributeSyntax = `\s*;\s*([\w*-]+)\s*(?:=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;,]*)))?`

// Commas part the links, but also stand in addresses and in every date, so the text cannot be split at them.
var (
	linkPattern      = regexp.MustCompile(`<([^<>]*)>((?:` + attributeSyntax + `)+)`)
	attributePattern = regexp.MustCompile(attributeSyntax)
)

func linksIn(text string) iter.Seq[link] {
	return func(yield func(link) bool) {
		for {
			at := linkPattern.FindStringSubmatchIndex(text)
			if at == nil {
				return
			}
			target, attributes := text[at[2]:at[3]], text[at[4]:at[5]]
			found := link{target: target, attributes: map[string]string{}}
			for _, attribute := range attributePattern.FindAllStringSubmatch(attributes, -1) {
				name, quoted, bare := attribute[1], attribute[2], attribute[3]
				found.attributes[strings.ToLower(name)] = quoted + bare
			}
			if !yield(found) {
				return
			}
			text = text[at[1]:]
		}
	}
}

// is reports whether the link has a relation. It may have several, as in "first memento".
func (l link) is(relation string) bool {
	return slices.Contains(strings.Fields(strings.ToLower(l.attributes["rel"])), relation)
}
