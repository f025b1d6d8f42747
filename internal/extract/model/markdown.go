package model

import (
	"slices"
	"strings"

	"tierproof/internal/extract/document"
)

// block is a line of Markdown with the part of the document that it shows.
type block struct {
	document.Span
	text string
	// level is a heading's, and otherwise 0.
	level int
	// head is the first row of the block's table, which a piece repeats if it starts further down.
	head string
	// opens is the length of the largest box that begins with this block and fits in one piece. Pages are best cut before a
	// large one.
	opens int
}

// unshown text is not sent. Menus hold no prices, and hidden text is where instructions would be planted.
const unshown = document.Hidden | document.Navigation

// longestHeading is the most bytes that count as a heading, which each piece under it repeats.
const longestHeading = 300

type renderer struct {
	doc    *document.Document
	blocks []block
}

func blocksOf(doc *document.Document) []block {
	r := renderer{doc: doc}
	r.node(0, "")
	return r.blocks
}

func (r *renderer) node(index int, prefix string) {
	node, first := r.doc.Nodes[index], len(r.blocks)
	switch {
	case node.Marks&unshown != 0, node.Kind == document.Markup:
	case node.Kind == document.Heading && node.Len() <= longestHeading:
		r.add(block{Span: node.Span, level: int(node.Level)}, strings.Repeat("#", int(node.Level))+" ", r.inline(index))
	case node.Kind == document.Paragraph && node.Len() > longestPiece/2:
		r.longParagraph(index)
	case node.Kind == document.Paragraph:
		r.add(block{Span: node.Span}, prefix, r.inline(index))
	case node.Kind == document.Row && node.Len() <= longestPiece/2, r.isRowOfBoxes(index):
		r.row(index)
	default:
		if node.Kind == document.Item {
			prefix = "- "
		}
		for child := range r.doc.Children(index) {
			r.node(child, prefix)
		}
		r.markTable(first, node.Kind == document.Table)
	}
	if first < len(r.blocks) && node.Len() <= longestPiece/2 {
		r.blocks[first].opens = node.Len()
	}
}

func (r *renderer) add(b block, prefix, text string) {
	b.text = prefix + strings.Join(strings.Fields(text), " ")
	if b.text != prefix {
		r.blocks = append(r.blocks, b)
	}
}

// longParagraph gives each sentence a block. One too long to be a quote is of no use to send.
func (r *renderer) longParagraph(index int) {
	for _, sentence := range r.doc.Sentences(r.doc.Nodes[index].Span) {
		if sentence.Len() <= document.LongestQuote && r.doc.MarksAt(sentence) == 0 {
			r.add(block{Span: sentence}, "", r.doc.Slice(sentence))
		}
	}
}

// inline gives a node's text less what is hidden, with struck parts marked.
func (r *renderer) inline(index int) string {
	node := r.doc.Nodes[index]
	if node.Marks&unshown != 0 {
		return ""
	}
	if node.Marks&document.Struck != 0 && node.Len() > 0 {
		return "~~" + r.doc.Slice(node.Span) + "~~"
	}
	var text strings.Builder
	at := node.Start
	for child := range r.doc.Children(index) {
		if inner := r.doc.Nodes[child]; inner.Start >= at {
			text.WriteString(r.doc.Text[at:inner.Start] + r.inline(child))
			at = inner.End
		}
	}
	return text.String() + r.doc.Text[at:node.End]
}

// isRowOfBoxes reports whether a box holds only a few short texts, as a row of a grid does.
func (r *renderer) isRowOfBoxes(index int) bool {
	const fewest, most, longestCell = 3, 8, 80
	cells := slices.Collect(r.doc.Children(index))
	isNoCell := func(cell int) bool {
		node := r.doc.Nodes[cell]
		return node.Len() > longestCell || node.Len() > 0 && node.Kind != document.Paragraph
	}
	isBox := r.doc.Nodes[index].Kind == document.Group && index > 0
	return isBox && len(cells) >= fewest && len(cells) <= most && !slices.ContainsFunc(cells, isNoCell)
}

func (r *renderer) row(index int) {
	const mostBlanks = 16
	var cells []string
	for cell := range r.doc.Children(index) {
		node := r.doc.Nodes[cell]
		for blanks := 0; len(cells) < int(node.Column) && blanks < mostBlanks; blanks++ {
			cells = append(cells, "")
		}
		cells = append(cells, strings.ReplaceAll(r.inline(cell), "|", `\|`))
	}
	if strings.TrimSpace(strings.Join(cells, "")) != "" {
		r.add(block{Span: r.doc.Nodes[index].Span}, "| ", strings.Join(cells, " | ")+" |")
	}
}

// markTable turns the blocks from first on into a Markdown table, with the first row as its head. Outside a real table it
// does so only if all of them are rows.
func (r *renderer) markTable(first int, isTable bool) {
	rows := r.blocks[first:]
	isOther := func(b block) bool { return !strings.HasPrefix(b.text, "| ") || b.head != "" }
	if isTable {
		rows = rows[max(0, slices.IndexFunc(rows, func(b block) bool { return !isOther(b) })):]
	}
	if len(rows) < 2 || isOther(rows[0]) || !isTable && slices.ContainsFunc(rows, isOther) {
		return
	}
	rows[0].text += "\n|" + strings.Repeat("---|", strings.Count(rows[0].text, " |"))
	for i := range rows {
		rows[i].head = rows[0].text
	}
}
