package adminview

import (
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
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
		if got := movementOf(fieldOf(field.Builtin(), c.field), value(c.from), value(c.to)); got != c.want {
			t.Errorf("%s from %s to %s = %v, want %v", c.field, c.from, c.to, got, c.want)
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

func TestStoredPageHoldsTheDocumentsTextAtItsOffsetsAndNoVendorMarkup(t *testing.T) {
	for contentType, body := range map[string]string{
		"text/html": `<h2 onclick="x()">料金 &lt;img src=x&gt;</h2><table><tr><th colspan=2>Pro<tr><td><s>$30</s> <b>$2</b>0<td hidden>é</table>
			<ul><li><a href="javascript:x()">A &amp; B</a></ul><script type="application/ld+json">{"price":
			"20"}</script>`,
		"application/json": "{\r\n\"price\": \"<img src=x>\"\r\n}",
	} {
		doc, err := document.Read([]byte(body), contentType)
		if err != nil {
			t.Fatal(err)
		}
		var html strings.Builder
		if err := storedPage(doc, nil).Render(t.Context(), &html); err != nil {
			t.Fatal(err)
		}
		page, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
		if err != nil {
			t.Fatal(err)
		}
		rebuilt := []byte(strings.Repeat("\n", len(doc.Text)))
		for _, block := range page.Find("[data-at]").EachIter() {
			at, _ := strconv.Atoi(block.AttrOr("data-at", ""))
			copy(rebuilt[at:], block.Text())
		}
		if string(rebuilt) != doc.Text || page.Find("img, a, script, [onclick]").Length() > 0 {
			t.Errorf("%q is drawn as %s", doc.Text, html.String())
		}
	}
}
