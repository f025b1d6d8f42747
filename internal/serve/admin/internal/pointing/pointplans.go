package pointing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/extract/outline"
	"tierproof/internal/listing"
	"tierproof/web/adminview"
)

// target is a stored page on which a reviewer points at one field, with the plans that are published or proposed.
type target struct {
	page  *locate.Page
	field field.Field
	plans []listing.Plan
}

// planCalled returns the known plan of that name, or else a new one of the given kind.
func (t target) planCalled(name string, kind field.PlanKind) (plan listing.Plan, known bool) {
	key := field.PlanKey(name)
	if i := slices.IndexFunc(t.plans, func(p listing.Plan) bool { return p.Key == key }); i >= 0 {
		return t.plans[i], true
	}
	return listing.Plan{Key: key, Name: name, Kind: kind}, false
}

// under reads a selection as a value of the named plan, or of the whole product for no name.
func (t target) under(name string, s locate.Selection) (evidence.Claim, error) {
	plan, _ := t.planCalled(name, s.PlanKind)
	s.Plan, s.PlanKind = name, plan.Kind
	return t.page.Select(t.field, s)
}

// mostOwnersTried bounds the work on a page with thousands of sizes. Those stand in tables, whose heads name them.
const mostOwnersTried = 50

// owners names the plans under which a selection stands. One that stands under them all is the whole product's, and has none.
func (t target) owners(s locate.Selection) (names []string) {
	if t.field.WholeProduct {
		return nil
	}
	for _, plan := range t.plans[:min(len(t.plans), mostOwnersTried)] {
		if _, err := t.under(plan.Name, s); err == nil {
			names = append(names, plan.Name)
		}
	}
	if len(names) > 1 && len(names) == len(t.plans) {
		return nil
	}
	if cell, inTable := t.cellOf(s.Span); inTable && len(names) == 0 {
		return t.headOf(cell, s)
	}
	return names
}

// headOf names a cell's plan when no known plan fits it. It takes the head from the row or column that has a known plan, or
// else from each one whose other cells also give the field. It may name none, since rates that differ only by region are the
// whole product's.
func (t target) headOf(cell int, s locate.Selection) []string {
	var heads []string
	for _, l := range []lane{t.column(cell), t.row(cell)} {
		own := slices.IndexFunc(l, func(c headedCell) bool { return c.cell == cell })
		switch {
		case own < 0:
		case t.hasKnownPlan(l):
			return []string{l[own].head}
		case t.field.Kind.Numeric() && t.field.Kind != field.Metered && t.givesOthers(l, cell, s):
			heads = append(heads, l[own].head)
		}
	}
	return heads
}

// givesOthers reports whether some other cell of the lane also gives a value for the field.
func (t target) givesOthers(l lane, cell int, s locate.Selection) bool {
	return slices.ContainsFunc(l[:min(len(l), mostOwnersTried)], func(c headedCell) bool {
		_, err := t.inCell(c, cell, s)
		return c.cell != cell && err == nil
	})
}

func (t target) cellOf(s document.Span) (int, bool) {
	if !t.page.Doc.Valid(s) || s.Len() == 0 {
		return 0, false
	}
	return t.page.Doc.CellAt(document.Span{Start: s.Start, End: s.Start + 1})
}

// lane is the cells of a table's column or row, each with the head that crosses it.
type lane []headedCell

type headedCell struct {
	cell int
	head string
}

func (t target) column(cell int) (l lane) {
	doc := t.page.Doc
	for row := range doc.Children(outline.TableAround(doc, cell)) {
		for other := range doc.Children(row) {
			if !doc.Nodes[other].IsCell() || doc.Nodes[other].Column != doc.Nodes[cell].Column || len(t.page.ColumnHeads(other)) == 0 {
				continue
			}
			if head, ok := t.page.RowHead(other); ok {
				l = append(l, headedCell{other, outline.OneLine(t.page.Text(head))})
			}
		}
	}
	return l
}

func (t target) row(cell int) (l lane) {
	for _, other := range t.page.RowOf(cell) {
		heads := t.page.ColumnHeads(other)
		if _, hasRowHead := t.page.RowHead(other); !hasRowHead || len(heads) == 0 {
			continue
		}
		// Of several rows of heads, the one with a known plan names the plans, and otherwise the lowest.
		name := outline.OneLine(t.page.Text(heads[len(heads)-1]))
		for _, head := range heads {
			if plan, known := t.planCalled(t.page.Text(head), ""); known {
				name = plan.Name
			}
		}
		l = append(l, headedCell{other, name})
	}
	return l
}

func (t target) hasKnownPlan(l lane) bool {
	return slices.ContainsFunc(l, func(c headedCell) bool {
		_, known := t.planCalled(c.head, "")
		return known
	})
}

// each reads a value for every plan down the selection's column or along its row, and says which cells give none.
func (t target) each(direction string, s locate.Selection) (claims []evidence.Claim, skipped []adminview.Skipped, err error) {
	cell, inTable := t.cellOf(s.Span)
	if !inTable {
		return t.inEachCard(s)
	}
	if !t.field.Kind.Numeric() {
		return nil, nil, errors.New("only a number can be read for every plan at once; for this field, choose one plan")
	}
	wanted, across, other := t.column(cell), t.row(cell), "along this row"
	if direction == adminview.AlongRow {
		wanted, across, other = across, wanted, "down this column"
	}
	if len(wanted) == 0 || (!t.hasKnownPlan(wanted) && t.hasKnownPlan(across)) {
		return nil, nil, fmt.Errorf("this table has no plans in that direction; choose each plan %s", other)
	}
	taken := map[field.Slot]bool{}
	for _, c := range wanted {
		claim, err := t.inCell(c, cell, s)
		if err == nil && taken[claim.Statement().Slot()] {
			err = errors.New("an earlier cell has the same plan and terms")
		}
		if err != nil {
			why, _, _ := strings.Cut(err.Error(), ": ")
			skipped = append(skipped, adminview.Skipped{Plan: c.head, Why: why})
			continue
		}
		taken[claim.Statement().Slot()] = true
		claims = append(claims, claim)
	}
	if len(claims) == 0 {
		return nil, nil, fmt.Errorf("no cell gives a value for this field. For %s, %s", skipped[0].Plan, skipped[0].Why)
	}
	return claims, skipped, nil
}

// inCell reads a whole cell. If that holds several figures, it reads only the line that has the same position as the
// selected one.
func (t target) inCell(c headedCell, selectedCell int, s locate.Selection) (evidence.Claim, error) {
	selectedLine, _ := t.page.LinesIn(s.Span)
	top, _ := t.page.LinesIn(t.page.Doc.Nodes[selectedCell].Span)
	s.Span = t.page.Doc.Nodes[c.cell].Span
	claim, err := t.under(c.head, s)
	first, end := t.page.LinesIn(s.Span)
	line := first + selectedLine - top
	if err != nil && end-first > 1 && first <= line && line < end {
		s.Span = t.page.Lines[line].Span
		return t.under(c.head, s)
	}
	return claim, err
}
