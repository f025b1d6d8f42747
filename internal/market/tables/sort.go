package tables

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unique"

	"tierproof/internal/catalog/field"
)

// The columns that are no field.
const (
	ServiceColumn = "service"
	PlanColumn    = "plan"
	CheckedColumn = "checked"
)

// Order is a column to sort by.
type Order struct {
	Column     string
	Descending bool
}

// String is the order as an address spells it.
func (o Order) String() string {
	if o.Descending {
		return "-" + o.Column
	}
	return o.Column
}

// sortKey places a row by one column. The zero key is that of a row with nothing there.
type sortKey struct {
	known   bool
	text    string
	time    int64
	measure Measure
}

func (k *sortKey) group() Group { return Group{Scale: k.measure.Scale, Unknown: !k.known} }

// compare puts, in either direction, the usual scale first, then each other
// scale by itself, then the rows with nothing in the column.
func (o Order) compare(a, b *sortKey) int {
	if apart := a.group().compare(b.group()); apart != 0 {
		return apart
	}
	if o.Descending {
		a, b = b, a
	}
	return cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.time, b.time), a.measure.compare(b.measure))
}

// sorted is stable, so rows that tie stay in order of name.
func (t Table) sorted(order Order) (lines []*line, groupOf func(*line) Group) {
	column, isField := t.column(order.Column)
	if !isField {
		return t.sortedByNameOrDate(order), func(*line) Group { return Group{} }
	}
	leading := t.leadingScale(column)
	keyOf := func(a unique.Handle[amount]) sortKey {
		key := keyOfAmount(t.possible[column], a)
		if key.known && key.measure.onEveryScale() {
			key.measure.Scale = leading
		}
		return key
	}
	first := func(l *line) unique.Handle[amount] { return l.first(column) }
	return sortedBy(t.lines, order, first, keyOf), func(l *line) Group {
		key := keyOf(first(l))
		return key.group()
	}
}

// leadingScale is that of a column's first group, which takes in what is zero or unlimited on any scale.
func (t Table) leadingScale(column int) Scale {
	var scales []Scale
	seen := map[unique.Handle[amount]]bool{}
	for _, l := range t.lines {
		a := l.first(column)
		if seen[a] {
			continue
		}
		seen[a] = true
		switch m := keyOfAmount(t.possible[column], a).measure; {
		case m.onEveryScale() || m.Scale.Apart != "":
		case m.Scale == Scale{}:
			return m.Scale
		default:
			scales = append(scales, m.Scale)
		}
	}
	if len(scales) == 0 {
		return Scale{}
	}
	return slices.MinFunc(scales, Scale.compare)
}

func (t Table) sortedByNameOrDate(order Order) []*line {
	switch order.Column {
	case PlanColumn:
		planOf := func(l *line) unique.Handle[planName] { return l.plan }
		return sortedBy(t.lines, order, planOf, func(p unique.Handle[planName]) sortKey {
			return sortKey{known: p.Value().lowerName != "", text: p.Value().lowerName}
		})
	case CheckedColumn:
		dateOf := func(l *line) int64 { return l.checkedAt }
		return sortedBy(t.lines, order, dateOf, func(at int64) sortKey {
			return sortKey{known: !time.Unix(at, 0).IsZero(), time: at}
		})
	}
	if !order.Descending {
		return t.lines
	}
	productOf := func(l *line) *Outline { return l.product }
	return sortedBy(t.lines, order, productOf, func(p *Outline) sortKey { return sortKey{known: true, text: p.lowerName} })
}

// first is the amount by which a row is sorted, and the zero handle if its cell is empty.
func (l *line) first(column int) (none unique.Handle[amount]) {
	for _, a := range l.amounts {
		if a.Value().column == column {
			return a
		}
	}
	return none
}

func keyOfAmount(f field.Field, handle unique.Handle[amount]) sortKey {
	if handle == (unique.Handle[amount]{}) {
		return sortKey{}
	}
	a := handle.Value()
	if m, ok := measure(f, a.value, a.basis); ok {
		return sortKey{known: true, measure: m}
	}
	return sortKey{known: true, text: strings.ToLower(a.value.Text)}
}

// sortedBy compares the distinct contents of a column, of which there are far
// fewer than rows, and then deals the rows out to their places.
func sortedBy[Content comparable](lines []*line, order Order, contentOf func(*line) Content, keyOf func(Content) sortKey) []*line {
	type pile struct {
		key  sortKey
		size int
		// next is where the pile's next row goes. Piles that tie share it.
		next *int
	}
	var piles []*pile
	byContent, byLine := map[Content]*pile{}, make([]*pile, len(lines))
	for i, l := range lines {
		content := contentOf(l)
		p := byContent[content]
		if p == nil {
			p = &pile{key: keyOf(content)}
			byContent[content] = p
			piles = append(piles, p)
		}
		byLine[i] = p
		p.size++
	}

	slices.SortFunc(piles, func(a, b *pile) int { return order.compare(&a.key, &b.key) })
	placed := 0
	for i, p := range piles {
		if i > 0 && order.compare(&piles[i-1].key, &p.key) == 0 {
			p.next = piles[i-1].next
		} else {
			p.next = new(placed)
		}
		placed += p.size
	}

	sorted := make([]*line, len(lines))
	for i, p := range byLine {
		sorted[*p.next] = lines[i]
		*p.next++
	}
	return sorted
}
