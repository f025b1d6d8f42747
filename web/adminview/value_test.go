package adminview

import (
	"strings"
	"testing"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
)

func TestMovementIsWorkedOutAcrossUnits(t *testing.T) {
	value := func(words string) field.Value {
		text, unit, _ := strings.Cut(words, " ")
		return field.Value{Text: text, Unit: unit}
	}
	for _, c := range []struct {
		field, from, to string
		want            movement
	}{
		{field.PriceMonthly, "20 USD", "25 USD", movement{"up 25%", "bad"}},
		{field.PriceMonthly, "0 USD", "5 USD", movement{"up", "bad"}},
		{field.PriceMonthly, "20 USD", "200 USD", movement{"up 10×", "bad"}},
		{field.PriceMonthly, "20 USD", "10 EUR", movement{}},
		{field.Bandwidth, "1 TB", "500 GB", movement{"cut 50%", "bad"}},
		{field.Bandwidth, "50 GiB", "50 GB", movement{"cut 6.9%", "bad"}},
		{field.Bandwidth, "1 TB", "unlimited", movement{"up", "good"}},
		{field.Bandwidth, "unlimited", "1 TB", movement{"cut", "bad"}},
		{field.RAM, "1024 MB", "1 GB", movement{words: "same amount"}},
		{field.RAM, "512 MB", "1 GB", movement{"up 100%", "good"}},
		{field.SleepAfter, "1 hours", "15 minutes", movement{"cut 75%", "bad"}},
	} {
		if got := movementOf(field.Builtin().Describe(c.field), value(c.from), value(c.to)); got != c.want {
			t.Errorf("%s from %s to %s = %v, want %v", c.field, c.from, c.to, got, c.want)
		}
	}
}

func TestRatesAreComparedForTheSameBlock(t *testing.T) {
	rate := func(dollars, per, unit, usage string) evidence.Statement {
		q := field.Qualifiers{Currency: "USD", Meter: field.Bandwidth, Per: per, PerUnit: unit, Usage: usage}
		return evidence.Statement{Field: field.UsageRate, Qualifiers: q, Value: field.Value{Text: dollars, Unit: "USD"}}
	}
	for to, want := range map[evidence.Statement]movement{
		rate("0.5", "1", "GB", ""):               {"cut 9.1%", "good"},
		rate("550", "1", "TB", ""):               {words: "same amount"},
		rate("60", "100", "GB", ""):              {"up 9.1%", "bad"},
		rate("0.5", "1", "GB", field.ExtraUsage): {"new terms", "warn"},
	} {
		if got := movementBetween(field.Builtin(), rate("55", "100", "GB", ""), to); got != want {
			t.Errorf("from $55 per 100 GB to %s = %v, want %v", say(field.Builtin(), to), got, want)
		}
	}
}

func TestCutQuoteKeepsItsFigureApartFromTheNext(t *testing.T) {
	text := "169 188 " + strings.Repeat("and so on ", 30)
	_, figure, after := excerpt(evidence.Quote{Text: text, Span: document.Span{End: len(text)}, Figure: document.Span{End: 3}})
	if !strings.HasPrefix(figure+after, "169 188") {
		t.Errorf("the excerpt is %q", figure+after)
	}
}
