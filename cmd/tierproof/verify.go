package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"tierproof/internal/ledger/verify"
)

type verifyCommand struct {
	JSON bool `help:"Print the report as JSON."`
}

func (c verifyCommand) Run(ctx context.Context, a *app) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	report, err := verify.Run(ctx, a.pool, a.fields)
	if err != nil {
		return err
	}
	if report.Values == 0 && report.Quotes == 0 {
		fmt.Fprintln(a.stderr, "warning: nothing is published in this database; if something should be, check DATABASE_URL or TIERPROOF_DATA_DIR")
	}
	if c.JSON {
		if err := json.NewEncoder(a.stdout).Encode(report); err != nil {
			return err
		}
	} else {
		printReport(a.stdout, report)
	}
	if len(report.Failures) > 0 {
		return errors.New("not every published value could be proved")
	}
	return nil
}

func printReport(w io.Writer, report verify.Report) {
	for _, doubt := range report.Doubts {
		fmt.Fprintln(w, "doubt:", doubt)
	}
	if len(report.Doubts) > 0 {
		fmt.Fprintf(w, "Doubts: %d. An older gate admitted these values; a reviewer settles them under Re-check.\n", len(report.Doubts))
	}
	for _, failure := range report.Failures {
		fmt.Fprintln(w, failure)
	}
	fmt.Fprintf(w, "Values: %d. Quotes: %d. Snapshots: %d. Failures: %d.\n",
		report.Values, report.Quotes, report.Snapshots, len(report.Failures))
}
