package document

import "math"

// withoutWrappers drops the nodes that say nothing of their own: a box around a single block, and a plain part
// that fills its parent. An empty box stays only among two or more others that hold text, where it may be
// a blank cell in a grid of boxes. Nodes with no text are placed where the next text starts.
func withoutWrappers(nodes []Node) []Node {
	isGap := func(node Node) bool { return node.Start < 0 && !node.IsCell() && node.Kind != Row }
	filled, children := make([]int32, len(nodes)), make([]int32, len(nodes))
	for _, node := range nodes[1:] {
		if node.Start >= 0 {
			filled[node.Parent]++
		}
		if !isGap(node) {
			children[node.Parent]++
		}
	}
	saysNothing := func(i int) bool {
		node, parent := nodes[i], nodes[nodes[i].Parent]
		if isGap(node) {
			return node.Parent == 0 || parent.Kind != Group || filled[node.Parent] < 2
		}
		wrapsOneBlock := node.Kind == Group && children[i] == 1
		fillsParent := node.Kind == Part && node.Span == parent.Span && node.Marks == parent.Marks
		return wrapsOneBlock || fillsParent
	}
	kept := append(make([]Node, 0, len(nodes)), nodes[0])
	renumbered := make([]int, len(nodes))
	for i := 1; i < len(nodes); i++ {
		node := nodes[i]
		node.Parent = renumbered[node.Parent]
		if saysNothing(i) {
			renumbered[i] = node.Parent
		} else {
			renumbered[i] = len(kept)
			kept = append(kept, node)
		}
	}
	link(kept)
	placeEmpty(kept)
	return kept
}

// link sets each node's After from the nodes' parents.
func link(nodes []Node) {
	for i := range nodes {
		nodes[i].After = i + 1
	}
	for i := len(nodes) - 1; i > 0; i-- {
		parent := &nodes[nodes[i].Parent]
		parent.After = max(parent.After, nodes[i].After)
	}
}

func placeEmpty(nodes []Node) {
	at := 0
	for i := range nodes {
		node := &nodes[i]
		if node.Start < 0 {
			at = min(max(at, node.End), nodes[node.Parent].End)
			node.Span = Span{at, at}
		}
		at = node.Start
	}
}

// mostColumns bounds the columns in which cells that span rows are tracked.
const mostColumns = 256

// placeCells gives each cell its column, stepping over cells that reach down from earlier rows.
func placeCells(nodes []Node) {
	d := Document{Nodes: nodes}
	for table := range nodes {
		if nodes[table].Kind != Table {
			continue
		}
		var freeFrom []int // per column, the first row that nothing reaches into
		rowNumber := 0
		for row := range d.Children(table) {
			column := 0
			for cell := range d.Children(row) {
				if !nodes[cell].IsCell() {
					continue
				}
				for column < len(freeFrom) && freeFrom[column] > rowNumber {
					column++
				}
				nodes[cell].Column = int32(min(column, math.MaxInt32-widestSpan))
				end := column + int(nodes[cell].ColSpan)
				for ; nodes[cell].RowSpan > 1 && column < min(end, mostColumns); column++ {
					freeFrom = append(freeFrom, make([]int, max(0, column+1-len(freeFrom)))...)
					freeFrom[column] = rowNumber + int(nodes[cell].RowSpan)
				}
				column = end
			}
			rowNumber++
		}
	}
}
