package mcp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/market/lookup"
	"tierproof/internal/market/tables"
	"tierproof/web/siteview"
)

var productTool = tool{
	name:  "get_product",
	title: "Get a product",
	description: `Gives one product's prices, limits and facts by plan, each with its quote, source, date and
		receipt, and names the fields that are unknown. Figures under no plan hold for the whole product. Where
		a figure has reads, that has its terms. Gives 60 figures unless limit says up to 150; narrow a long
		price list by plan or fields.`,
	example: `{"slug": "fernhost"}`,
}

type productArguments struct {
	Slug   string   `json:"slug" jsonschema:"As search_products gives it."`
	Plan   string   `json:"plan,omitempty" jsonschema:"Only plans, sizes or models with this in their name."`
	Fields []string `json:"fields,omitempty" jsonschema:"Only these, such as price_monthly or bandwidth. A meter brings its rates."`
	Dated
	Paging
}

// Product is the answer of get_product. Its extent counts figures.
type Product struct {
	Head
	Slug        string        `json:"slug"`
	Name        string        `json:"name"`
	Category    string        `json:"category"`
	Description string        `json:"description,omitempty"`
	ClosedOn    string        `json:"discontinued_on,omitempty"`
	URL         string        `json:"url"`
	Homepage    string        `json:"homepage"`
	Advice      string        `json:"advice,omitempty"`
	Plans       []PlanFigures `json:"plans"`
	// SameVendor lists slugs.
	SameVendor []string `json:"same_vendor,omitempty"`
	Extent
}

// PlanFigures is what is published of one plan, or of the whole product.
type PlanFigures struct {
	PlanName
	Figures []Figure `json:"figures"`
	Unknown []string `json:"unknown,omitempty"`
}

func getProduct(ctx context.Context, v *visit, in productArguments) (Product, error) {
	if err := v.goBack(in.Dated); err != nil {
		return Product{}, err
	}
	const usualLimit, maxLimit = 60, 150
	window, err := in.window(usualLimit, maxLimit)
	if err != nil {
		return Product{}, err
	}
	p, err := lookup.Product(ctx, v.Overview, in.Slug)
	if err != nil {
		return Product{}, err
	}
	topics, err := chosen(v.page.TopicsWithNotes(p), in.Fields)
	if err != nil {
		return Product{}, err
	}
	plans, err := plansNamed(&p, in.Plan)
	if err != nil {
		return Product{}, err
	}
	answer := Product{
		Head:        v.head(),
		Slug:        p.Slug,
		Name:        p.Name,
		Category:    p.Category,
		Homepage:    p.Homepage,
		Description: cmp.Or(p.Description.EN, p.Description.JA),
		ClosedOn:    lookup.ClosedOn(&p),
		URL:         v.page.URL(siteview.ProductPath(p.Slug)),
	}
	if len(p.Values) == 0 {
		answer.Advice = "Nothing is verified for this product, so its prices are unknown here. See its homepage."
	}
	answer.Plans, answer.Extent = v.plans(&p, plans, topics, window)
	siblings, err := catalog.Siblings(ctx, v.DB, p.Product)
	for _, sibling := range siblings {
		answer.SameVendor = append(answer.SameVendor, sibling.Slug)
	}
	return answer, err
}

// chosen picks topics by their keys, or all of them for none.
func chosen(topics []field.Field, keys []string) ([]field.Field, error) {
	if len(keys) == 0 {
		return topics, nil
	}
	var picked []field.Field
	for _, typed := range keys {
		key, _ := tables.MeterOf(strings.ToLower(strings.TrimSpace(typed)))
		at := slices.Index(keysOf(topics), key)
		if at < 0 {
			return nil, refuse("There is no field %q here. Use some of %s.", typed, strings.Join(keysOf(topics), ", "))
		}
		if !slices.Contains(keysOf(picked), key) {
			picked = append(picked, topics[at])
		}
	}
	return picked, nil
}

func keysOf(fields []field.Field) (keys []string) {
	for _, f := range fields {
		keys = append(keys, f.Key)
	}
	return keys
}

// plansNamed starts with the zero Plan, as the whole product's rates and facts bear on every plan.
func plansNamed(p *listing.Product, name string) ([]listing.Plan, error) {
	name = tables.Fold(strings.TrimSpace(name))
	plans := slices.DeleteFunc(slices.Clone(p.Plans), func(plan listing.Plan) bool {
		return !strings.Contains(tables.Fold(plan.Name), name)
	})
	if name != "" && len(plans) == 0 {
		return nil, refuse(`No plan of %s has %q in its name. Leave plan out to see them all.`, p.Slug, name)
	}
	return slices.Insert(plans, 0, listing.Plan{}), nil
}

// plans gives a window of the figures, by plan. A plan that has only gaps goes on the page of the next figure, or else of the last.
func (v *visit) plans(p *listing.Product, plans []listing.Plan, topics []field.Field, w lookup.Window) ([]PlanFigures, Extent) {
	recorded, total := v.recordedByPlan(p, topics), 0
	for _, plan := range plans {
		total += len(recorded[plan.Key])
	}
	shown, sheet := []PlanFigures{}, tables.SheetOf(p)
	passed := 0 // the figures of the plans so far
	for _, plan := range plans {
		values := recorded[plan.Key]
		start := min(passed, max(total-1, 0))
		from, to := max(w.Offset-passed, 0), min(w.Offset+w.Limit-passed, len(values))
		passed += len(values)
		gaps := gapsOf(p, sheet, plan, topics)
		switch {
		case from < to:
			shown = append(shown, PlanFigures{planNameOf(plan), v.figures(values[from:to]...), gaps})
		case len(values) == 0 && gaps != nil && start >= w.Offset && start < w.Offset+w.Limit:
			shown = append(shown, PlanFigures{planNameOf(plan), []Figure{}, gaps})
		}
	}
	return shown, extentOf(w, total)
}

// recordedByPlan also has what the vendor is found not to publish.
func (v *visit) recordedByPlan(p *listing.Product, topics []field.Field) map[string][]*listing.Value {
	keys, recorded := keysOf(topics), map[string][]*listing.Value{}
	for _, value := range slices.Concat(p.Values, p.NotPublished) {
		if slices.Contains(keys, tables.Topic(v.Fields, &value)) {
			recorded[value.Plan.Key] = append(recorded[value.Plan.Key], &value)
		}
	}
	return recorded
}

// gapsOf names the fields about which nothing is recorded: the facts for the whole product, and the rest for each plan.
func gapsOf(p *listing.Product, sheet tables.Sheet, plan listing.Plan, topics []field.Field) (gaps []string) {
	for _, f := range topics {
		belongsHere := f.WholeProduct == (plan.Key == "") || len(p.Plans) == 0
		if belongsHere && isGap(f, sheet.Entry(plan, f)) && isGap(f, sheet.Entry(listing.Plan{}, f)) {
			gaps = append(gaps, f.Key)
		}
	}
	return gaps
}

// isGap is false for notes and for rates with no meter, of which a vendor may simply have none.
func isGap(topic field.Field, e tables.Entry) bool {
	isOptional := topic.Kind == field.Metered || (topic.Many && !topic.WholeProduct)
	return !isOptional && len(e.Values) == 0 && e.Step == nil && e.NotPublished == nil
}
