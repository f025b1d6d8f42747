package adminview

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"

	"github.com/a-h/templ"

	"tierproof/internal/extract/document"
	"tierproof/internal/ledger/review"
)

// storedPage draws a document. Every tag is ours and every word is escaped, so
// nothing of the vendor's markup survives.
//
// An element with data-at holds exactly the document's text from that byte
// offset on. The script turns spans into highlights by it, and selections into spans.
func storedPage(doc *document.Document, edits []review.PageEdit) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		page := pageWriter{doc: doc, edits: edits}
		page.block(0)
		_, err := io.WriteString(w, page.String())
		return err
	})
}

type pageWriter struct {
	strings.Builder
	doc   *document.Document
	edits []review.PageEdit
}

var blockTags = map[document.Kind]string{
	document.Table: "table", document.Row: "tr", document.Cell: "td", document.HeaderCell: "th",
	document.Paragraph: "p", document.Markup: "p", document.Data: "p",
}

var kindClasses = map[document.Kind]string{
	document.Heading: "title", document.Item: "item", document.Code: "code", document.Markup: "code markup", document.Data: "code",
	document.Strong: "strong", document.Link: "link", document.Control: "control",
}

var markClasses = []struct {
	mark  document.Marks
	class string
}{{document.Hidden, "toggled"}, {document.Struck, "struck"}, {document.Navigation, "menu"}}

func (w *pageWriter) block(n int, classes ...string) {
	node := w.doc.Nodes[n]
	classes = append(classes, w.classes(n)...)
	tag, attributes := blockTags[node.Kind], ""
	switch {
	case tag == "" && node.Len() == 0:
		return
	case tag == "p":
		attributes = fmt.Sprintf(` data-at="%d"`, node.Start)
		if w.isEdited(node.Span) {
			classes = append(classes, "edited")
		}
	case node.IsCell():
		attributes = fmt.Sprintf(` colspan="%d" rowspan="%d"`, node.ColSpan, node.RowSpan)
	case tag == "" && len(classes) > 0:
		tag = "div"
	}
	w.element(tag, classes, attributes, func() {
		if tag == "p" {
			w.inline(n)
			return
		}
		for child := range w.doc.Children(n) {
			if slices.Contains(classes, "cards") {
				w.block(child, "card-box")
			} else if slices.Contains(classes, "line") {
				w.block(child, "line-box")
			} else {
				w.block(child)
			}
		}
	})
}

func (w *pageWriter) inline(n int) {
	at := w.doc.Nodes[n].Start
	for child := range w.doc.Children(n) {
		w.text(at, w.doc.Nodes[child].Start)
		w.element("span", w.classes(child), "", func() { w.inline(child) })
		at = w.doc.Nodes[child].End
	}
	w.text(at, w.doc.Nodes[n].End)
}

// text spells out a carriage return, which a browser would drop, shifting every later offset.
func (w *pageWriter) text(start, end int) {
	w.WriteString(strings.ReplaceAll(templ.EscapeString(w.doc.Text[start:max(start, end)]), "\r", "&#13;"))
}

// element writes only the content if there is no tag.
func (w *pageWriter) element(tag string, classes []string, attributes string, content func()) {
	if tag == "" {
		content()
		return
	}
	if len(classes) > 0 {
		attributes += ` class="` + strings.Join(classes, " ") + `"`
	}
	w.WriteString("<" + tag + attributes + ">")
	content()
	w.WriteString("</" + tag + ">")
}

func (w *pageWriter) classes(n int) (classes []string) {
	node := w.doc.Nodes[n]
	if class := kindClasses[node.Kind]; class != "" {
		classes = append(classes, class)
	}
	if n == 0 {
		return classes
	}
	ownMarks := node.Marks &^ w.doc.Nodes[node.Parent].Marks
	for _, m := range markClasses {
		if ownMarks&m.mark != 0 {
			classes = append(classes, m.class)
		}
	}
	if (node.Kind == document.Group || node.Kind == document.List) && node.Marks&document.Navigation == 0 {
		if layout := w.layout(n); layout != "" {
			classes = append(classes, layout)
		}
	}
	return classes
}

// layout restores a little of what the vendor's stylesheet did: similar boxes
// stand side by side as cards, and a few short lines share one.
func (w *pageWriter) layout(n int) string {
	const mostChildren, longestCell, longestCard = 8, 48, 2000
	var children []document.Node
	for child := range w.doc.Children(n) {
		children = append(children, w.doc.Nodes[child])
		if len(children) > mostChildren {
			return ""
		}
	}
	all := func(fits func(document.Node) bool) bool {
		return len(children) > 1 && !slices.ContainsFunc(children, func(child document.Node) bool { return !fits(child) })
	}
	lineKinds := []document.Kind{document.Group, document.Paragraph, document.Control, document.Link}
	isShort := func(c document.Node) bool { return c.Len() <= longestCell && slices.Contains(lineKinds, c.Kind) }
	isCard := func(c document.Node) bool {
		isLikeTheOthers := 3*c.Len()*len(children) >= w.doc.Nodes[n].Len()
		isBox := (c.Kind == document.Group || c.Kind == document.Item) && c.Marks&document.Navigation == 0
		return isBox && c.Len() <= longestCard && isLikeTheOthers && strings.Count(w.doc.Slice(c.Span), "\n") >= 3
	}
	isTable := func(d document.Node) bool { return d.Kind == document.Table }
	switch {
	case all(isShort):
		return "line"
	case all(isCard) && !slices.ContainsFunc(w.doc.Nodes[n:w.doc.Nodes[n].After], isTable):
		return "cards"
	}
	return ""
}

func (w *pageWriter) isEdited(s document.Span) bool {
	i := sort.Search(len(w.edits), func(i int) bool { return w.edits[i].At.End > s.Start })
	return i < len(w.edits) && w.edits[i].At.Overlaps(s)
}
