package mcp

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/market/bill"
	"tierproof/internal/market/estimate"
	"tierproof/internal/market/lookup"
	"tierproof/web/siteview"
)

func billTool(fields *field.Registry) tool {
	description := `Works out what a workload costs a month at each product of a category, on its cheapest plan
		that fits, cheapest first. Costs are computed: each line has its formula and the quoted figures behind
		it. at_least marks a lower bound. Products priced in other currencies follow, and then those with no
		bill, with the reason. Tax is left out. Gives 5 products unless limit says up to 15. A workload has
		monthly amounts, and needs that start with min. or is.:`
	for _, q := range estimate.Officials(fields) {
		description += " " + lookup.Takes(q)
	}
	return tool{
		name:        "estimate_bill",
		title:       "Estimate a monthly bill",
		description: description,
		example:     `{"category": "static-site", "workload": {"bandwidth": "500 GB", "seats": "3"}}`,
	}
}

type billArguments struct {
	Among
	Workload map[string]typed `json:"workload,omitempty" jsonschema:"Sizes need their unit. An amount that is left out is 0, and seats are 1. With none at all, the site's assumed workload is priced."`
	Currency string           `json:"currency,omitempty" jsonschema:"The one to rank in; USD if left out."`
	Term     string           `json:"term,omitempty" jsonschema:"yearly takes billed-yearly prices where a plan has one."`
	Dated
	Paging
}

// Bills is the answer of estimate_bill.
type Bills struct {
	Head
	Category string `json:"category"`
	// Workload is the one that was priced, as it was read.
	Workload map[string]string `json:"workload"`
	Advice   string            `json:"advice,omitempty"`
	URL      string            `json:"url"`
	Bills    []Bill            `json:"bills"`
	NoBill   []NoBill          `json:"no_bill,omitempty"`
	// WithoutBill counts the products of all pages that have none.
	WithoutBill int `json:"total_without_bill"`
	Extent
}

func estimateBill(ctx context.Context, v *visit, in billArguments) (Bills, error) {
	if err := v.goBack(in.Dated); err != nil {
		return Bills{}, err
	}
	const usualLimit, maxLimit = 5, 15
	window, err := in.window(usualLimit, maxLimit)
	if err != nil {
		return Bills{}, err
	}
	official, slugs, err := lookup.OfficialQuestion(ctx, v.Overview, in.scope())
	if err != nil {
		return Bills{}, err
	}
	query, err := in.query(official)
	if err != nil {
		return Bills{}, err
	}
	priced, err := lookup.Bills(ctx, v.Overview, official, query)
	if err != nil {
		return Bills{}, err
	}
	asked := priced.Question.Query()
	answer := Bills{
		Head:     v.head(),
		Category: official.Category.Key,
		Workload: map[string]string{},
		Bills:    []Bill{},
		URL:      v.address(siteview.BillPath(official.Category.Key), asked),
	}
	for name := range asked {
		answer.Workload[name] = asked.Get(name)
	}
	if !slices.ContainsFunc(official.Parameters, func(p estimate.Parameter) bool { return query.Has(p.Name) }) {
		answer.Advice = "No workload was given, so this is the site's assumed one. " + lookup.Takes(official)
	}
	err = v.addBills(ctx, &answer, priced, slugs, window)
	return answer, err
}

// query turns the call into the parameters of the bill's page. A need may be given without its prefix. An unknown key is
// refused: an address may pick up stray parameters, but every key of a workload was meant.
func (in billArguments) query(official estimate.Question) (url.Values, error) {
	query := url.Values{}
	var objections []estimate.Objection
	for _, key := range slices.Sorted(maps.Keys(in.Workload)) {
		name := strings.ToLower(strings.TrimSpace(key))
		isNamed := func(p estimate.Parameter) bool { return p.Name == name || p.Field.Key == name }
		at := slices.IndexFunc(official.Parameters, isNamed)
		switch {
		case at >= 0:
			in.Workload[key].addTo(query, official.Parameters[at].Name)
		case name == estimate.CurrencyParameter || name == estimate.TermParameter:
			in.Workload[key].addTo(query, name)
		default:
			objections = append(objections, estimate.Objection{Name: key, Typed: string(in.Workload[key]), Fault: estimate.NoSuchParameter})
		}
	}
	if objections != nil {
		return nil, lookup.SenselessWorkload(lookup.Takes(official), objections)
	}
	typed(in.Currency).addTo(query, estimate.CurrencyParameter)
	typed(in.Term).addTo(query, estimate.TermParameter)
	return query, nil
}

// addBills takes the window from one list: the ranked, those in other currencies, and those with no bill.
func (v *visit) addBills(ctx context.Context, answer *Bills, priced *estimate.Answer, slugs []string, w lookup.Window) error {
	totals := slices.Concat(priced.Ranked, priced.Elsewhere)
	for _, tariff := range priced.Unpriced {
		totals = append(totals, bill.Total{Tariff: tariff})
	}
	if slugs != nil {
		totals = slices.DeleteFunc(totals, func(t bill.Total) bool { return !slices.Contains(slugs, t.Service.Slug) })
	}
	hasNoBill := func(t bill.Total) bool { return t.Rank == 0 }
	if first := slices.IndexFunc(totals, hasNoBill); first >= 0 {
		answer.WithoutBill = len(totals) - first
	}
	answer.Extent = extentOf(w, len(totals))
	from, to := w.Bounds(len(totals))
	var shown []string
	for _, total := range totals[from:to] {
		shown = append(shown, total.Service.Slug)
	}
	products, err := v.Loader(ctx)(shown)
	if err != nil {
		return err
	}
	for i, total := range totals[from:to] {
		if hasNoBill(total) {
			answer.NoBill = append(answer.NoBill, v.noBill(&products[i], total.Excuse(priced.Demand)))
		} else {
			answer.Bills = append(answer.Bills, v.bill(&products[i], priced.Demand.PlaceOf(total)))
		}
	}
	return nil
}
