package document

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"unicode/utf8"
)

// encodingVersion is the first byte of an encoded document. The text follows with its length, then the nodes
// as variable-length integers that are relative to the node before.
const encodingVersion = 1

// ErrCorrupt is returned for bytes that Encode did not write.
var ErrCorrupt = errors.New("stored document is corrupt")

// Encode gives the document's stored form. Equal documents give equal bytes.
func (d *Document) Encode() []byte {
	out := make([]byte, 0, len(d.Text)+6*len(d.Nodes)+16)
	out = append(out, encodingVersion)
	out = binary.AppendUvarint(out, uint64(len(d.Text)))
	out = append(out, d.Text...)
	start := 0
	for i, node := range d.Nodes {
		numbers := []int{int(node.Kind), int(node.Marks), i - node.Parent, node.Start - start, node.Len()}
		if node.Kind == Heading {
			numbers = append(numbers, int(node.Level))
		} else if node.IsCell() {
			numbers = append(numbers, int(node.ColSpan), int(node.RowSpan))
		}
		for _, number := range numbers {
			out = binary.AppendUvarint(out, uint64(number))
		}
		start = node.Start
	}
	return out
}

// Hash is the hex SHA-256 of the stored form. Scripts, link targets and attributes do not count,
// except those that hide or strike text or span table cells.
func (d *Document) Hash() string {
	sum := sha256.Sum256(d.Encode())
	return hex.EncodeToString(sum[:])
}

// Decode reads what Encode wrote. Any document that it returns is safe to walk.
func Decode(stored []byte) (*Document, error) {
	if len(stored) == 0 {
		return nil, ErrCorrupt
	}
	if stored[0] != encodingVersion {
		return nil, fmt.Errorf("stored document has format %d, and this program reads format %d", stored[0], encodingVersion)
	}
	r := numberReader{rest: stored[1:]}
	length := r.next(len(stored))
	if r.failed || length > len(r.rest) || !utf8.Valid(r.rest[:length]) {
		return nil, ErrCorrupt
	}
	d := &Document{Text: string(r.rest[:length])}
	r.rest = r.rest[length:]
	for len(r.rest) > 0 {
		node := r.node(d)
		if r.failed || !d.accepts(node) {
			return nil, ErrCorrupt
		}
		d.Nodes = append(d.Nodes, node)
	}
	if len(d.Nodes) == 0 {
		return nil, ErrCorrupt
	}
	link(d.Nodes)
	placeCells(d.Nodes)
	return newDocument(d.Text, d.Nodes), nil
}

// accepts reports whether a node can come next: inside its parent, which must still be open.
func (d *Document) accepts(node Node) bool {
	if !d.Valid(node.Span) {
		return false
	}
	if len(d.Nodes) == 0 {
		return node.Kind == Group && node.Span == Span{0, len(d.Text)} && node.Parent == -1
	}
	for open := range d.Ancestors(len(d.Nodes) - 1) {
		if parent := d.Nodes[open]; open == node.Parent {
			return parent.Contains(node.Span) && node.Kind.fitsIn(parent.Kind)
		}
	}
	return false
}

type numberReader struct {
	rest   []byte
	failed bool
}

func (r *numberReader) next(most int) int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 || number > uint64(most) {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(number)
}

func (r *numberReader) node(d *Document) Node {
	const deepestHeading = 6
	node := Node{Kind: Kind(r.next(int(Data))), Marks: Marks(r.next(math.MaxUint8))}
	node.Parent = len(d.Nodes) - r.next(len(d.Nodes)+1)
	node.Start = r.next(len(d.Text))
	if len(d.Nodes) > 0 {
		node.Start += d.Nodes[len(d.Nodes)-1].Start
	}
	node.End = node.Start + r.next(len(d.Text))
	if node.Kind == Heading {
		node.Level = uint8(r.next(deepestHeading))
	} else if node.IsCell() {
		node.ColSpan, node.RowSpan = uint16(r.next(widestSpan)), uint16(r.next(widestSpan))
	}
	return node
}
