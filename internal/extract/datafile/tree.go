package datafile

import (
	"encoding/json"
	"slices"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"

	"tierproof/internal/extract/document"
)

// path is a JSONPath. One that was written with "$" starts at the top of a reply, and any other where it is used.
type path struct {
	*jsonpath.Path
	written string
	fromTop bool
}

// node is a JSON value with its place in the file, and in the form that JSONPath reads.
type node struct {
	document.Member
	parent *node
	// keyed is set for a member of an object.
	keyed bool
	// plain is the value as package json would decode it.
	plain    any
	members  map[string]*node
	elements []*node
}

func treeOf(doc *document.Document, m document.Member, parent *node) *node {
	n := &node{Member: m, parent: parent, keyed: parent != nil && parent.members != nil}
	text := doc.Slice(m.Value)
	switch {
	case m.Value.End < m.Span.End: // only a string's value ends before its member does, at the closing quotation mark
		n.plain = m.Scalar
	case text[0] == '{':
		object := make(map[string]any, len(m.Children))
		n.plain, n.members = object, make(map[string]*node, len(m.Children))
		for _, member := range m.Children {
			child := treeOf(doc, member, n)
			if _, twice := n.members[member.Key]; twice {
				child.plain = nil // readers differ on which of the two counts
			}
			n.members[member.Key], object[member.Key] = child, child.plain
		}
	case text[0] == '[':
		array := make([]any, len(m.Children))
		for i, element := range m.Children {
			n.elements = append(n.elements, treeOf(doc, element, n))
			array[i] = n.elements[i].plain
		}
		n.plain = array
	case text == "true" || text == "false":
		n.plain, n.Scalar = text == "true", text
	case text != "null":
		n.plain = json.Number(m.Scalar)
	}
	return n
}

// find gives what a path selects, less nulls, in the file's order.
func (n *node) find(p *path) []*node {
	return slices.DeleteFunc(n.findWithNulls(p), func(found *node) bool { return found.plain == nil })
}

func (n *node) findWithNulls(p *path) []*node {
	for p.fromTop && n.parent != nil {
		n = n.parent
	}
	var found []*node
	for _, located := range p.SelectLocated(n.plain) {
		at := n
		for _, step := range located.Path {
			switch step := step.(type) {
			case spec.Name:
				at = at.members[string(step)]
			case spec.Index:
				at = at.elements[step]
			}
		}
		found = append(found, at)
	}
	slices.SortFunc(found, func(a, b *node) int { return a.Span.Start - b.Span.Start })
	return slices.Compact(found)
}

// beside gives the one scalar that a path selects in the nearest object around the node that has any.
func (n *node) beside(p *path) (*node, bool) {
	for around := n.parent; around != nil; around = around.parent {
		if found := around.find(p); len(found) > 0 {
			return found[0], len(found) == 1 && found[0].Scalar != ""
		}
	}
	return nil, false
}

// nearest gives what a path selects in the nearest object around the node that has any, even a null.
func (n *node) nearest(p *path) []*node {
	for around := n.parent; around != nil; around = around.parent {
		if found := around.findWithNulls(p); len(found) > 0 {
			return found
		}
	}
	return nil
}

// member gives the node or, for an element of an array, the member that holds the array.
func (n *node) member() *node {
	for !n.keyed && n.parent != nil {
		n = n.parent
	}
	return n
}

// key is the span of a member's key, with its quotation marks.
func (n *node) key(doc *document.Document) document.Span {
	end := n.Span.Start + 1
	for ; doc.Text[end] != '"'; end++ {
		if doc.Text[end] == '\\' {
			end++
		}
	}
	return document.Span{Start: n.Span.Start, End: end + 1}
}

// repliesIn gives the top of each reply in a snapshot: those that Collect joined, or else the whole file.
func repliesIn(doc *document.Document) ([]*node, error) {
	top, err := doc.JSON(doc.Nodes[0].Span)
	if err != nil {
		return nil, err
	}
	members := []document.Member{top}
	if joined, ok := top.Child(joinedKey); ok {
		members = joined.Children
	}
	var replies []*node
	for _, member := range members {
		replies = append(replies, treeOf(doc, member, nil))
	}
	return replies, nil
}
