package field

import (
	"cmp"
	"strings"
	"testing"
)

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ key, typed, want string }{
		{Bandwidth, "500GB", "500 GB"}, {Bandwidth, " １．５ ＴＢ ", "1.5 TB"}, {Bandwidth, "1,000 gib/month", "1000 GiB"},
		{Bandwidth, "0", "0 GB"}, {Bandwidth, "500", string(NoUnit)}, {Bandwidth, "500 minutes", string(WrongUnit)},
		{Bandwidth, "1,5 TB", string(NotAnAmount)}, {Bandwidth, "-5GB", string(NotAnAmount)}, {Bandwidth, "5m", string(WrongUnit)},
		{Bandwidth, "unlimited", string(NotAnAmount)}, {Bandwidth, "5 GB a day", string(WrongUnit)},
		{Bandwidth, "1e9 GB", string(NotAnAmount)}, {Bandwidth, "1" + strings.Repeat("0", 15) + "GB", string(TooLarge)},
		{MonthlyActiveUsers, "50k", "50000"}, {MonthlyActiveUsers, "5万", "50000"}, {MonthlyActiveUsers, "1.5M users", "1500000"},
		{MonthlyActiveUsers, "50,000 MAU", "50000"}, {MonthlyActiveUsers, "2.5",
			string(NotWhole)}, {MonthlyActiveUsers, "5 GB", string(WrongUnit)},
		{BuildMinutes, "3000", "3000 minutes"}, {BuildMinutes, "20k", "20000 minutes"}, {BuildMinutes, "50 hours", "50 hours"},
		{BuildMinutes, "5m", string(WrongUnit)}, {Seats, "0", string(NoSeat)},
	} {
		f, _ := Builtin().Field(c.key)
		if value, fault := f.ReadUsage(c.typed); cmp.Or(string(fault), value.String()) != c.want {
			t.Errorf("%s %q: got %q with fault %q, want %q", c.key, c.typed, value, fault, c.want)
		}
	}
	for _, c := range []struct{ key, typed, want string }{
		{SleepAfter, "Never", Unlimited}, {SleepAfter, "30", string(NoUnit)}, {VCPU, "0.5", "0.5"},
		{CardRequired, "False", "false"}, {CardRequired, "maybe", string(NotAChoice)},
		{DataCenter, " São  Paulo ", "São Paulo"}, {DataCenter, "%", string(NotAPlace)},
	} {
		f, _ := Builtin().Field(c.key)
		if value, fault := f.ReadNeed(c.typed); cmp.Or(string(fault), value.String()) != c.want {
			t.Errorf("%s %q: got %q with fault %q, want %q", c.key, c.typed, value, fault, c.want)
		}
	}
}

const searchCategory = `fields:
  - key: searches
    label: {en: Searches}
    kind: count
    names: [search]
categories:
  - key: search
    name: {en: Hosted search}
    fields:
      - price_monthly
      - searches
      - storage
      - projects
    meters: [searches, storage]
    needs: [projects]
    workload:
      searches: 100000
      storage: 5 GB
    presets:
      - name: {en: Small}
        workload: {searches: 10k}
`

func TestAMistakeInTheFileNamesItsLineAndCause(t *testing.T) {
	if _, err := Load([]byte(searchCategory)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ right, wrong, want string }{
		{"kind: count", "kind: money\n    per: million tokens", `line 5: field "searches": money needs per: second`},
		{"names: [search]", "nmaes: [search]", `line 5: unknown field "nmaes"`},
		{"- storage", "- storag", `line 12: category "search": unknown field "storag"`},
		{"meters: [searches,", "meters: [price_monthly,", `line 14: category "search": meter "price_monthly" is not`},
		{"needs: [projects]", "needs: [storage]", `line 15: category "search": "storage" is a meter already`},
		{"needs: [projects]", "needs: [price_monthly]", `line 15: category "search": need "price_monthly" is neither`},
		{"storage: 5 GB", "storage: 5", `line 18: category "search": the workload's storage is "5": it needs a unit`},
		{"storage: 5 GB", "memory: 5 GB", `line 18: category "search": the workload has "memory"`},
		{"{searches: 10k}", "{searches: lots}", `line 21: category "search": the workload's searches is "lots"`},
		{"{searches: 10k}", "{searches: 10,000}", `line 21: category "search": a comma ends an entry`},
		{"- name: {en: Small}", "- name: {ja: 小}", `line 20: category "search": a preset needs an English name`},
		{"    workload:\n      searches: 100000\n      storage: 5 GB\n", "", `line 7: category "search": needs and presets are for bills`},
	} {
		_, err := Load([]byte(strings.Replace(searchCategory, c.right, c.wrong, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.wrong, err, c.want)
		}
	}
}

func TestARateThatNothingReadsLoadsWithAWarning(t *testing.T) {
	fields, err := Load([]byte("fields:\n  - key: price_per_token\n    label: {en: Price per token}\n    kind: rate\n"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fields.Warnings(); len(got) != 1 ||
		!strings.HasPrefix(got[0], `line 4: field "price_per_token": a rate of this kind is never read`) {
		t.Errorf("warnings: %q", got)
	}
	if got := Builtin().Warnings(); got != nil {
		t.Errorf("warnings about the built-in fields: %q", got)
	}
}

func TestAWorkloadIsNoReasonToReadPagesAgain(t *testing.T) {
	before, _ := Load([]byte(searchCategory))
	after, _ := Load([]byte(strings.Replace(searchCategory, "5 GB", "50 GB", 1)))
	if before.Digest() != after.Digest() {
		t.Error("the digest follows the workload")
	}
}
