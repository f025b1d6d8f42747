package comparison_test

import (
	"net/url"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tierproof/internal/catalog"
	"tierproof/internal/comparison"
	"tierproof/internal/field"
	"tierproof/internal/listing"
	"tierproof/internal/quantity"
)

func value(key, text, unit string) listing.Value {
	currency := string(quantity.Unit(unit).Currency())
	return listing.Value{Field: key, Value: field.Value{Text: text, Unit: unit}, Qualifiers: field.Qualifiers{Currency: currency}}
}

// product has one plan, which holds the values that are not the whole product's.
func product(name string, kind field.PlanKind, values ...listing.Value) listing.Product {
	plan := listing.Plan{Key: "only", Name: string(kind) + " plan", Kind: kind}
	for i, v := range values {
		if f, _ := field.Builtin().Field(v.Field); !f.WholeProduct {
			values[i].Plan = plan
		}
	}
	return listing.Product{Product: catalog.Product{Name: name}, Plans: []listing.Plan{plan}, Values: values}
}

func table() comparison.Table {
	daily := value(field.Bandwidth, "5", "TB")
	daily.Qualifiers.Period = "day"
	yearly := value(field.PriceMonthly, "8", "USD")
	yearly.Qualifiers.Term = field.TermYearly
	category, _ := field.Builtin().Category("app-server")
	return comparison.New(field.Builtin(), category, []listing.Product{
		product("f", field.Size, daily, value(field.PricePerVCPU, "5", "USD/month")),
		product("E", field.Trial, value(field.CardRequired, "true", "")),
		product("a", field.Free, value(field.PriceMonthly, "0", "USD"), value(field.Bandwidth, "900", "MB"), value(field.RAM, "1", "GB"),
			value(field.SleepAfter, "90", "minutes"), value(field.CardRequired, "false", ""), value(field.Projects, "2000", "count")),
		product("B", field.Paid, yearly, value(field.PriceMonthly, "100", "USD"), value(field.Bandwidth, "1", "TB"), value(field.RAM, "1010", "MB"),
			value(field.SleepAfter, "1", "hours"), value(field.PricePerVCPU, "0.00002", "USD/second")),
		product("c", field.Paid, value(field.PriceMonthly, "20", "USD"), value(field.Bandwidth, "unlimited", ""), value(field.PricePerVCPU, "0.05", "USD/hour")),
		product("d", field.Paid, value(field.PriceMonthly, "5", "EUR"), value(field.Bandwidth, "950", "GiB")),
	})
}

func view(t *testing.T, query string) (names string, ignored []string) {
	t.Helper()
	parsed, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	v := table().View(parsed)
	for _, row := range v.PageRows() {
		names += row.Product.Name
	}
	return names, v.Ignored
}

func TestSortsAndFilters(t *testing.T) {
	for _, c := range []struct{ why, query, want string }{
		{"by name, ignoring case", "", "aBcdEf"},
		{"by name, reversed", "sort=-service", "fEdcBa"},
		{"across units, unlimited largest, daily apart, unknown last", "sort=bandwidth", "aBdcfE"},
		{"unknown still last", "sort=-bandwidth", "cdBafE"},
		{"by the month-to-month price, euros apart", "sort=price_monthly", "acBdEf"},
		{"dollars still first", "sort=-price_monthly", "BcadEf"},
		{"a GB of memory is 1024 MB", "sort=memory", "BacdEf"},
		{"durations", "sort=-sleep_after", "aBcdEf"},
		{"rates, those per month apart", "sort=price_per_vcpu", "cBfadE"},
		{"facts", "sort=card_required", "EaBcdf"},
		{"trials are free to start", "plans=free", "aE"},
		{"sizes are paid", "plans=paid", "Bcdf"},
		{"plan names", "q=ＴＲＩＡＬ", "E"},
		{"the bound itself passes", "min.bandwidth=1000gb", "Bcd"},
		{"two bounds", "min.bandwidth=0.9 GB&max.bandwidth=１ＴＢ", "aB"},
		{"only unlimited", "min.bandwidth=unlimited", "c"},
		{"any price that is shown, in dollars", "max.price_monthly=10", "aB"},
		{"another currency", "max.price_monthly=€10", "d"},
		{"a price with its period", "min.price_monthly=$20/month", "Bc"},
		{"a rate", "max.price_per_vcpu=$0.06/hour", "c"},
		{"a count as people write it", "min.projects=2k", "a"},
		{"a Japanese duration", "min.sleep_after=61分", "a"},
		{"a fact, which unknown does not pass", "is.card_required=false", "a"},
	} {
		if got, ignored := view(t, c.query); got != c.want || ignored != nil {
			t.Errorf("%s (%s): got %s and ignored %v, want %s", c.why, c.query, got, ignored, c.want)
		}
	}
}

func TestWhatMakesNoSenseIsIgnoredAndNamed(t *testing.T) {
	for _, query := range []string{
		"min.bandwidth=10", "min.bandwidth=5 minutes", "min.bandwidth=1-2 GB", "max.price_monthly=-5", "max.price_monthly=$20/year",
		"max.price_monthly=20 cents", "max.price_monthly=1e999999999", "max.price_per_vcpu=1", "is.card_required=maybe",
		"is.bandwidth=1", "min.database_size=1GB", "sort=colour", "plans=cheap", "page=0", "page=x",
	} {
		if got, ignored := view(t, query); got != "aBcdEf" || len(ignored) != 1 {
			t.Errorf("%s: got %s and ignored %v, want the whole table and one parameter ignored", query, got, ignored)
		}
	}
}

func TestValueOfNoPlanIsNotGivenToOne(t *testing.T) {
	p := product("a", field.Paid, value(field.PriceMonthly, "20", "USD"))
	p.Values = append(p.Values, value(field.Bandwidth, "1", "TB"))
	category, _ := field.Builtin().Category("static-site")
	laidOut := comparison.New(field.Builtin(), category, []listing.Product{p})
	column := slices.IndexFunc(laidOut.Columns, func(f field.Field) bool { return f.Key == field.Bandwidth })
	got := map[string]int{}
	for _, row := range laidOut.Rows {
		got[row.Plan.Name] = len(row.Cells[column].Values)
	}
	if diff := cmp.Diff(map[string]int{"paid plan": 0, "": 1}, got); diff != "" {
		t.Error(diff)
	}
}
