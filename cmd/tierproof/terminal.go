package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"unicode"

	"golang.org/x/term"
)

// openInput opens a file, or standard input for "-".
func (a *app) openInput(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(path)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// printable keeps a stranger's text from moving the terminal's cursor or the table's columns.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}

// newTable lines up the tab-separated cells that are written to it, two spaces apart, when it is flushed.
func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

// printTable lines up rows of tab-separated cells.
func printTable(w io.Writer, rows []string) error {
	table := newTable(w)
	if _, err := fmt.Fprintln(table, strings.Join(rows, "\n")); err != nil {
		return err
	}
	return table.Flush()
}

// tabbedRow joins a table's cells, with a dash for an empty one.
func tabbedRow(cells ...string) string {
	for i, cell := range cells {
		cells[i] = cmp.Or(printable(cell), "-")
	}
	return strings.Join(cells, "\t")
}
