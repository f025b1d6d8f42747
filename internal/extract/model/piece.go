package model

import (
	"hash/crc32"
	"slices"
	"strings"

	"tierproof/internal/extract/document"
)

// longestPiece, in bytes, leaves room for the prompt and the answer in a context of 16,384 tokens, even at a token a byte.
const longestPiece = 8000

// piece is a run of blocks that is sent in one request, with the headings that it stands under.
type piece struct {
	headings, blocks []block
}

// piecesOf cuts a long page between boxes, so that a card stays whole. Where to cut is decided by the text
// at the cut and not by its position, so an edit changes its own piece and seldom another.
func piecesOf(doc *document.Document) []piece {
	const cutsOneIn = 8
	rest := piece{blocks: blocksOf(doc)}
	if len(rest.blocks) == 0 {
		return nil
	}
	if len(rest.markdown()) <= longestPiece {
		return []piece{rest}
	}
	var pieces []piece
	size, boxEnd := 0, 0 // the bytes in the piece so far, and the offset at which the open boxes end
	for at := 0; at < len(rest.blocks); at++ {
		b := rest.blocks[at]
		isMainHeading := b.level > 0 && b.level <= 2
		isChosen := size > longestPiece/4 && (isMainHeading || crc32.ChecksumIEEE([]byte(b.text))%cutsOneIn == 0)
		isBetweenBoxes := at > 0 && b.Start >= boxEnd && rest.blocks[at-1].level == 0
		isFull := at > 0 && size+len(b.text) > longestPiece
		nextBoxOverflows := size+b.opens > longestPiece
		if isFull || isBetweenBoxes && (isChosen || nextBoxOverflows) {
			var p piece
			p, rest = rest.cut(at)
			pieces = append(pieces, p)
			at, size = 0, 0
		}
		size += len(b.text) + len("\n\n")
		boxEnd = max(boxEnd, b.Start+b.opens)
	}
	return append(pieces, rest)
}

func (p piece) cut(at int) (first, second piece) {
	headings := slices.Clone(p.headings)
	for i, b := range p.blocks[:at+1] {
		if b.level > 0 {
			headings = slices.DeleteFunc(headings, func(over block) bool { return over.level >= b.level })
		}
		if b.level > 0 && i < at {
			headings = append(headings, b)
		}
	}
	return piece{p.headings, p.blocks[:at]}, piece{headings, p.blocks[at:]}
}

// halves cuts a piece of two or more blocks before the largest box that begins near its middle.
func (p piece) halves() (first, second piece) {
	n := len(p.blocks)
	best := n / 2
	for at := max(1, n/3); at <= 2*n/3; at++ {
		if p.blocks[at].head == "" && p.blocks[at].opens > p.blocks[best].opens {
			best = at
		}
	}
	return p.cut(best)
}

func (p piece) markdown() string {
	var text strings.Builder
	for _, heading := range p.headings {
		text.WriteString(heading.text + "\n\n")
	}
	if first := p.blocks[0]; first.head != "" && first.head != first.text {
		text.WriteString(first.head + "\n")
	}
	for i, b := range p.blocks {
		if i > 0 && !b.continues(p.blocks[i-1]) {
			text.WriteString("\n")
		}
		text.WriteString(b.text + "\n")
	}
	return text.String()
}

// continues reports whether a block is the next row or item of a table or a list, and so needs no blank line before it.
func (b block) continues(previous block) bool {
	return b.text[0] == previous.text[0] && strings.Contains("|-", b.text[:1]) && b.head != b.text
}

func (p piece) span() document.Span { return p.blocks[0].Union(p.blocks[len(p.blocks)-1].Span) }
