package site

import (
	"context"
	"encoding/csv"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"tierproof/internal/listing"
	"tierproof/internal/market/tables"
	"tierproof/web/siteview"
)

// compareCSV gives the rows and columns of the page at the same address. With
// no page named it gives every page.
func (s *Site) compareCSV(ctx context.Context, v *visit) (reply, error) {
	view, err := tableView(ctx, v)
	if err != nil {
		return reply{}, err
	}
	if len(view.Ignored) > 0 {
		// A file has no place to say that a filter was left out.
		return text(v.T("compare.ignored", "Parameter", v.List(view.Ignored)) + "\n").withStatus(http.StatusBadRequest), nil
	}
	first, last := 1, view.Pages
	if v.Query.Has(tables.PageParameter) {
		// The table falls back on its last page, which a script would take for more rows, without end.
		if asked, err := v.pageNumber(); err != nil || asked != view.Page {
			return reply{}, errNotFound
		}
		first, last = view.Page, view.Page
	}
	records := [][]string{csvHead(v.Page, view.Table)}
	for page := first; page <= last; page++ {
		rows := view.Rows
		if page != view.Page {
			if rows, err = view.RowsOfPage(page, v.Overview.Loader(ctx)); err != nil {
				return reply{}, err
			}
		}
		for _, row := range rows {
			records = append(records, csvRecord(v.Page, row))
		}
	}
	answer := file("text/csv; charset=utf-8", func(w io.Writer) error { return writeCSV(w, records) })
	name := view.Category.Key
	if v.Past.Day != 0 {
		name += "-" + v.Past.Day.String()
	}
	answer.header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + ".csv"}))
	return answer, nil
}

// csvParts are the columns that follow each field's value.
var csvParts = []string{"csv.unit", "csv.remarks", "csv.source", "csv.checked"}

func csvHead(p siteview.Page, table tables.Table) []string {
	head := []string{p.T("compare.service"), p.T("compare.plan"), p.T("csv.remarks")}
	for _, f := range table.Columns {
		label := p.ColumnLabel(f)
		head = append(head, label)
		for _, part := range csvParts {
			head = append(head, label+": "+p.T(part))
		}
	}
	return head
}

// csvRecord puts the values of one cell on lines of their own, in the same order in each part.
func csvRecord(p siteview.Page, row tables.Row) []string {
	record := []string{row.Product.Name, p.PlanName(row), p.List(p.RowMarks(row))}
	for _, cell := range row.Cells {
		parts := make([]string, 1+len(csvParts))
		if cell.Unverified() {
			parts[0] = siteview.Dash
		}
		for line, v := range cell.Recorded() {
			for i, text := range csvValue(p, v) {
				if line > 0 {
					parts[i] += "\n"
				}
				parts[i] += text
			}
		}
		record = append(record, parts...)
	}
	return record
}

func csvValue(p siteview.Page, v *listing.Value) []string {
	value, unit := p.BareValue(v)
	remarks := append([]string{p.Terms(v)}, p.Marks(v)...)
	remarks = slices.DeleteFunc(remarks, func(s string) bool { return s == "" })
	return []string{value, unit, p.List(remarks), p.BareSource(v), v.CheckedAt.UTC().Format(time.DateOnly)}
}

func writeCSV(w io.Writer, records [][]string) error {
	// Without a byte order mark, Excel reads the file in the system's own encoding.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	for _, record := range records {
		for i, cell := range record {
			record[i] = inert(cell)
		}
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(records)
}

// inert puts an apostrophe wherever a spreadsheet could take what follows for
// a formula. That is at the start of the cell, and also after a semicolon, tab
// or line break, where a spreadsheet with other settings starts a new cell.
func inert(cell string) string {
	var out strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		separates := strings.ContainsRune(";\t\r\n", r)
		isSkipped := r == '"' || unicode.IsSpace(r) || !unicode.IsPrint(r)
		atStart = separates || atStart && isSkipped
	}
	return out.String()
}
