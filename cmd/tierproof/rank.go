package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"tierproof/internal/market/bill"
	"tierproof/internal/market/rank"
)

// maxRankFile holds some 100,000 services.
const maxRankFile = 32 << 20

type rankCommand struct {
	File string `arg:"" help:"The inputs of a ranking or of bills as JSON, as their page offers them; - reads standard input."`
	JSON bool   `help:"Print the result as JSON. A file with several rankings, one a line, gives a list."`
}

func (c rankCommand) Run(_ context.Context, a *app) error {
	file, err := a.openInput(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	results, err := rankFile(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if !c.JSON {
		return printRankings(a.stdout, results)
	}
	encoder := json.NewEncoder(a.stdout)
	encoder.SetIndent("", "  ")
	if len(results) == 1 {
		return encoder.Encode(results[0])
	}
	return encoder.Encode(results)
}

// ranking is the result of one set of inputs. Only one of the two is set.
type ranking struct {
	places *rank.Result
	bills  *bill.Result
}

func (r ranking) MarshalJSON() ([]byte, error) {
	if r.bills != nil {
		return json.Marshal(r.bills)
	}
	return json.Marshal(r.places)
}

// ranker computes the ranking of one set of inputs.
type ranker func() (ranking, error)

func decodeRanker(e rank.Encoded) (ranker, error) {
	if e.Rule == rank.BillRule {
		inputs, err := rank.DecodeAs[bill.Inputs, bill.Service](e)
		return func() (ranking, error) {
			bills, err := inputs.Bills()
			return ranking{bills: &bills}, err
		}, err
	}
	inputs, err := rank.Decode(e)
	return func() (ranking, error) {
		places, err := inputs.Rank()
		return ranking{places: &places}, err
	}, err
}

func rankFile(file io.Reader) ([]ranking, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxRankFile+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxRankFile {
		return nil, fmt.Errorf("larger than %d MB", maxRankFile>>20)
	}
	all, err := rank.ReadWith(data, decodeRanker)
	if err != nil {
		return nil, err
	}
	results := make([]ranking, len(all))
	for i, work := range all {
		if results[i], err = work(); err != nil {
			if len(all) > 1 {
				err = fmt.Errorf("ranking %d: %w", i+1, err)
			}
			return nil, err
		}
	}
	return results, nil
}

func printRankings(w io.Writer, results []ranking) error {
	table := newTable(w)
	for i, result := range results {
		if i > 0 {
			fmt.Fprintln(table)
		}
		if result.bills != nil {
			printBills(table, *result.bills)
		} else {
			printPlaces(table, *result.places)
		}
	}
	return table.Flush()
}

func printPlaces(table io.Writer, result rank.Result) {
	if result.Rule == rank.PicksRule {
		printPicks(table, result)
	} else {
		printCosts(table, result)
	}
	for _, e := range result.Exclusions {
		printExclusion(table, e.ID, e.Reason)
	}
}

func printExclusion(table io.Writer, id rank.ID, reason rank.Reason) {
	fmt.Fprintf(table, "Not ranked: %s (%s)\n", printable(id.Name), strings.ReplaceAll(string(reason), "_", " "))
}

func printPicks(table io.Writer, result rank.Result) {
	if !result.Publishable {
		fmt.Fprintln(table, "In preparation: too little is known to rank this use case.")
		row := func(what string, r rank.Requirement) { fmt.Fprintf(table, "%s\t%d\t%d\n", what, r.Have, r.Need) }
		fmt.Fprintln(table, "SERVICES\tHAVE\tNEED")
		row("on sale", result.Services)
		row("free to start", result.FreeToStart)
		row("with a key limit", result.WithLimit)
		return
	}
	fmt.Fprint(table, "RANK\tSERVICE\tSCORE")
	for _, part := range result.Ranked[0].Parts {
		fmt.Fprintf(table, "\t%s/%s", strings.ToUpper(strings.ReplaceAll(string(part.Part), "_", " ")), part.Weight.Rounded(1))
	}
	for _, place := range result.Ranked {
		fmt.Fprintf(table, "\n%d\t%s\t%d", place.Rank, printable(place.Name), place.Total)
		for _, part := range place.Parts {
			fmt.Fprint(table, "\t", part.Points.Rounded(1))
		}
	}
	fmt.Fprintln(table)
	if !result.PaidPriceCounted {
		fmt.Fprintf(table, "Paid price is left out: %d of %d services have one, and it takes %d.\n",
			result.WithPrice.Have, result.Services.Have, result.WithPrice.Need)
	}
}

func printCosts(table io.Writer, result rank.Result) {
	fmt.Fprintln(table, "RANK\tSERVICE\tCOST\tFOR")
	for _, place := range result.Ranked {
		bound := ""
		if place.AtLeast {
			bound = "≥ "
		}
		fmt.Fprintf(table, "%d\t%s\t%s$%s\t%s s", place.Rank, printable(place.Name), bound, place.USD, place.Billed)
		if place.Size != "" {
			fmt.Fprint(table, " of ", printable(place.Size))
		}
		if place.MonthlyUSD.Exact.Known() {
			fmt.Fprintf(table, "\t%s$%s a month", bound, place.MonthlyUSD)
		}
		fmt.Fprintln(table)
	}
}
