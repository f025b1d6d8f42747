package document

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func isUnreadable(element *html.Node) bool {
	switch element.DataAtom {
	case atom.Script, atom.Style, atom.Iframe, atom.Noembed, atom.Noframes:
		return true
	case atom.Title:
		return element.Namespace == ""
	}
	return false
}

// isPriceMarkup reports whether a script is schema.org markup that mentions a price.
func isPriceMarkup(script *html.Node) bool {
	return strings.EqualFold(attribute(script, "type"), "application/ld+json") &&
		script.FirstChild != nil && strings.Contains(script.FirstChild.Data, `"price"`)
}

// mayHoldPlace reports whether an element counts though it is empty, as a blank cell or a divider does.
func mayHoldPlace(element *html.Node) bool {
	switch element.DataAtom {
	case atom.Td, atom.Th, atom.Div, atom.Hr:
		return true
	}
	return false
}

var blockKinds = map[atom.Atom]Kind{
	atom.Html: Group, atom.Body: Group, atom.Main: Group, atom.Div: Group, atom.P: Group, atom.Section: Group,
	atom.Article: Group, atom.Aside: Group, atom.Header: Group, atom.Footer: Group, atom.Nav: Group,
	atom.Blockquote: Group, atom.Figure: Group, atom.Figcaption: Group, atom.Form: Group, atom.Fieldset: Group,
	atom.Legend: Group, atom.Details: Group, atom.Summary: Group, atom.Dialog: Group, atom.Address: Group,
	atom.Center: Group, atom.Hgroup: Group, atom.Hr: Group, atom.Caption: Group, atom.Select: Group,
	atom.Dl: Group, atom.Dt: Group, atom.Dd: Group, atom.Option: Control,
	atom.H1: Heading, atom.H2: Heading, atom.H3: Heading, atom.H4: Heading, atom.H5: Heading, atom.H6: Heading,
	atom.Ul: List, atom.Ol: List, atom.Menu: List, atom.Li: Item, atom.Pre: Code,
	atom.Table: Table, atom.Tr: Row, atom.Td: Cell, atom.Th: HeaderCell,
}

var inlineKinds = map[atom.Atom]Kind{
	atom.A: Link, atom.Strong: Strong, atom.B: Strong, atom.Button: Control, atom.Label: Control, atom.Output: Control,
}

// look is what an element's name and attributes say about how it is shown.
type look struct {
	kind          Kind
	marks         Marks
	block, raised bool
}

func lookOf(element *html.Node) look {
	var l look
	l.kind, l.block = blockKinds[element.DataAtom]
	if !l.block {
		l.kind = inlineKinds[element.DataAtom]
		if l.kind == Group {
			l.kind = Part
		}
	}
	switch element.DataAtom {
	case atom.S, atom.Del, atom.Strike:
		l.marks = Struck
	case atom.Template, atom.Title, atom.Desc, atom.Dialog:
		l.marks = Hidden
	case atom.Nav:
		l.marks = Navigation
	case atom.Sup:
		l.raised = true
	}
	for _, a := range element.Attr {
		switch a.Key {
		case "hidden":
			// React streams finished content into a hidden element with such an id, and a script then shows it.
			if !strings.Contains(attribute(element, "id"), "S:") {
				l.marks |= Hidden
			}
		case "style":
			l.readStyle(a.Val)
		case "class":
			l.readClasses(a.Val)
		case "role":
			l.readRole(a.Val)
		}
	}
	return l
}

func (l *look) readRole(role string) {
	switch role {
	case "navigation", "contentinfo":
		l.marks |= Navigation
	case "tooltip":
		l.marks |= Hidden
	case "button", "tab", "switch", "radio", "option":
		if l.kind == Group || l.kind == Part || l.kind == Link {
			l.kind = Control
		}
	}
}

func (l *look) readStyle(style string) {
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(declaration, ":")
		property, value = strings.TrimSpace(property), strings.TrimSpace(value)
		switch {
		case property == "display" && strings.HasPrefix(value, "none"), property == "visibility" && strings.HasPrefix(value, "hidden"):
			l.marks |= Hidden
		case strings.Contains(property, "text-decoration") && strings.Contains(value, "line-through"):
			l.marks |= Struck
		}
	}
}

// readClasses knows the class names whose meaning is the same on every site.
func (l *look) readClasses(classes string) {
	hidden, shownWhenWide := false, false
	for class := range strings.FieldsSeq(classes) {
		switch {
		case class == "hidden", class == "hide", class == "d-none", class == "is-hidden", class == "invisible",
			class == "sr-only", class == "visually-hidden":
			hidden = true
		case showsWhenWide(class):
			shownWhenWide = true
		case strings.Contains(class, ":"): // applies only in some state
		case containsAny(class, "line-through", "strike", "crossed"), namesFormerPrice(class):
			l.marks |= Struck
		case strings.HasSuffix(class, "cents"), containsAny(class, "fraction", "decimals"):
			l.raised = true
		}
	}
	if hidden && !shownWhenWide {
		l.marks |= Hidden
	}
}

// namesFormerPrice recognises "old-price", "price--was" and "originalPrice".
func namesFormerPrice(class string) bool {
	if !strings.Contains(class, "rice") {
		return false
	}
	before, after, _ := strings.Cut(strings.ToLower(class), "price")
	before, after = strings.TrimRight(before, "-_"), strings.TrimLeft(after, "-_")
	for _, word := range []string{"old", "was", "original", "previous", "slashed"} {
		if strings.HasPrefix(after, word) || strings.HasSuffix(before, word) && !containsAny(before, "bold", "gold") {
			return true
		}
	}
	return false
}

// showsWhenWide recognises "md:flex" and "d-lg-block".
func showsWhenWide(class string) bool {
	class = strings.TrimPrefix(class, "d-")
	if len(class) < 4 {
		return false
	}
	opensWithWidth := (class[2] == ':' || class[2] == '-') && strings.Contains("sm md lg xl", class[:2])
	return opensWithWidth && containsAny(class[3:], "block", "flex", "grid", "table", "inline", "contents")
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// widestSpan is the HTML standard's limit on colspan.
const widestSpan = 1000

func cellSpan(element *html.Node, name string) uint16 {
	span, _ := strconv.Atoi(strings.TrimSpace(attribute(element, name)))
	return uint16(min(max(span, 1), widestSpan))
}
