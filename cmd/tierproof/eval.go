package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tierproof/internal/extract/eval"
	"tierproof/internal/extract/layout"
)

type evalCommand struct {
	Folders []string `arg:"" optional:"" name:"folder" type:"path" help:"A folder with a page and its labels.json, or a folder of those. With none, the site's decisions are the labels."`
	Verbose bool     `short:"v" help:"List each wrong and missed value."`
	JSON    bool     `help:"Print one JSON value."`
}

func (c evalCommand) Run(ctx context.Context, a *app) error {
	if len(c.Folders) == 0 {
		return evalSite(ctx, a, c.JSON)
	}
	pages, err := eval.Load(a.fields, c.Folders...)
	if err != nil {
		return err
	}
	outcomes := eval.ScoreAll(ctx, a.extractor(), pages)
	if c.JSON {
		return printOutcomesAsJSON(a.stdout, outcomes)
	}
	if c.Verbose {
		if _, err := fmt.Fprintln(a.stdout, strings.Join(faultLines(outcomes), "\n")); err != nil {
			return err
		}
	}
	return printTable(a.stdout, slices.Concat(vendorRows(outcomes), []string{""}, stageRows(outcomes)))
}

func printOutcomesAsJSON(w io.Writer, outcomes []eval.Outcome) error {
	report := struct {
		Accuracy map[eval.Group]eval.Accuracy `json:"accuracy"`
		Pages    []eval.Outcome               `json:"pages"`
	}{map[eval.Group]eval.Accuracy{}, outcomes}
	for _, group := range eval.Groups {
		report.Accuracy[group] = eval.AccuracyOf(outcomes, group)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

func faultLines(outcomes []eval.Outcome) (lines []string) {
	for _, o := range outcomes {
		add := func(kind string, faults []eval.Fault) {
			for _, f := range faults {
				line := fmt.Sprintf("%s: %s %s at the %s: %s %s", o.ID, kind, f.Label, f.Stage, f.Why, shortQuote(f.Quote))
				lines = append(lines, printable(line))
			}
		}
		add("wrong", o.Wrong)
		add("missed", o.Missed)
	}
	return append(lines, "")
}

const accuracyHeads = "PAGES\tVALUES\tRATES\tFACTS"

func vendorRows(outcomes []eval.Outcome) []string {
	byVendor := map[string][]eval.Outcome{}
	for _, o := range outcomes {
		byVendor[o.Vendor] = append(byVendor[o.Vendor], o)
	}
	rows := []string{"Precision / recall, as means over pages:", "VENDOR\t" + accuracyHeads}
	for _, vendor := range slices.Sorted(maps.Keys(byVendor)) {
		rows = append(rows, accuracyRow(vendor, byVendor[vendor]))
	}
	return append(rows, accuracyRow("ALL", outcomes))
}

func accuracyRow(name string, outcomes []eval.Outcome) string {
	share := func(value float64, of int) string {
		if of == 0 {
			return "-"
		}
		return fmt.Sprintf("%.3f", value)
	}
	cells := []string{name, strconv.Itoa(len(outcomes))}
	for _, group := range eval.Groups {
		a := eval.AccuracyOf(outcomes, group)
		cells = append(cells, share(a.Precision, a.Right+a.Wrong)+" / "+share(a.Recall, a.Right+a.Missed))
	}
	return tabbedRow(cells...)
}

func stageRows(outcomes []eval.Outcome) []string {
	missed, wrong := map[layout.Stage]int{}, map[layout.Stage]int{}
	for _, o := range outcomes {
		for _, fault := range o.Missed {
			missed[fault.Stage]++
		}
		for _, fault := range o.Wrong {
			wrong[fault.Stage]++
		}
	}
	rows := []string{"STAGE\tMISSED\tWRONG"}
	for _, stage := range eval.Stages {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d", stage, missed[stage], wrong[stage]))
	}
	return rows
}
