package siteview

import (
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
	"tierproof/internal/listing/event"
	"tierproof/internal/listing/history/wording"
	"tierproof/internal/notify/watch"
	"tierproof/web/letter"
)

// Mail programs cut a long mail short, and its link to unsubscribe with it. The site has what a digest leaves out.
const (
	mostValuesOfProduct = 20
	mostValuesOfDigest  = 40
)

// digest gathers a letter's sections, with the headline of each piece of news.
type digest struct {
	Page
	teller    wording.Teller
	headlines []string
	sections  []letter.Section
	// room is how many more values may be shown.
	room int
}

// Digest tells a reader's news, which must not be empty. It leads with what we got wrong, and then with their own bills.
func (p Page) Digest(s watch.Subscriber, news watch.News) letter.Letter {
	d := digest{Page: p, teller: wording.Teller{Locale: p.Locale, Fields: p.Fields}, room: mostValuesOfDigest}
	d.addCorrections(news.Corrections)
	for _, bill := range news.Bills {
		d.addBill(bill)
	}
	leftOut := 0
	for _, product := range news.Products {
		leftOut += d.addProduct(product)
	}
	if leftOut > 0 {
		d.sections = append(d.sections, letter.Section{Entries: []letter.Entry{d.more(leftOut, "/changes")}})
	}
	subject := d.headlines[0]
	if len(d.headlines) > 1 {
		subject = p.T("mail.digest.more", "Headline", subject)
	}
	leave := letter.Link{Label: p.T("mail.digest.unsubscribe"), URL: p.UnsubscribeURL(s.Token)}
	return p.letter(subject, d.sections, letter.Entry{Aside: p.T("mail.digest.why")}, letter.Entry{Links: []letter.Link{leave}})
}

func (d *digest) addCorrections(corrections []watch.Told) {
	if len(corrections) == 0 {
		return
	}
	section := letter.Section{Heading: d.T("mail.correction.heading")}
	for _, told := range corrections {
		section.Entries = append(section.Entries, letter.Entry{
			Text:  d.T("mail.correction", "Date", d.Date(told.At), "Words", told.Words),
			Links: []letter.Link{{Label: d.T("mail.correction.current"), URL: d.URL(ProductPath(told.Slug))}},
		})
	}
	d.headlines = append(d.headlines, d.T("mail.correction.subject"))
	d.sections = append(d.sections, section)
}

// addProduct adds a section, which itself says how many changes it leaves out.
// If the letter has no room for one, it returns how many changes the product has.
func (d *digest) addProduct(news watch.ProductNews) (leftOut int) {
	section, room := letter.Section{Heading: news.Name}, min(d.room, mostValuesOfProduct)
	lead := func(headline, aside string) {
		d.headlines = append(d.headlines, d.T("event.title", "Name", news.Name, "Headline", headline))
		section.Entries = append(section.Entries, letter.Entry{Text: headline, Strong: true, Aside: aside})
	}
	if !news.ClosedOn.IsZero() {
		lead(d.T("mail.closing", "Date", d.Date(news.ClosedOn)), "")
	}
	for _, e := range news.Events {
		values := d.valuesOf(e)
		shown := min(len(values), room)
		if shown > 0 {
			lead(d.teller.Headline(e), d.Date(e.At))
		}
		section.Entries = append(section.Entries, values[:shown]...)
		room -= shown
		d.room -= shown
		leftOut += len(values) - shown
	}
	if len(section.Entries) == 0 {
		return leftOut
	}
	section.Entries = append(section.Entries, d.more(leftOut, ProductPath(news.Slug)+"/changes"))
	d.sections = append(d.sections, section)
	return 0
}

func (d *digest) more(leftOut int, path string) letter.Entry {
	entry := letter.Entry{Links: []letter.Link{{Label: d.T("mail.digest.all_changes"), URL: d.URL(path)}}}
	if leftOut > 0 {
		entry.Text = d.N("mail.digest.left_out", leftOut)
	}
	return entry
}

func (d *digest) valuesOf(e event.Event) (entries []letter.Entry) {
	for _, line := range e.Lines {
		text := d.qualified(d.wasAndNow(line), d.teller.Verdict(line))
		entries = append(entries, d.provenChange(text, line))
	}
	for _, plan := range e.Withdrawn {
		entries = append(entries, d.valuesOfPlan(plan, d.T("mail.plan_withdrawn"))...)
	}
	for _, plan := range e.Added {
		entries = append(entries, d.valuesOfPlan(plan, d.T("mail.plan_added"))...)
	}
	return append(entries, d.valuesOfPlan(event.Plan{Values: e.NewRates}, d.T("event.row.new_rate"))...)
}

func (d *digest) valuesOfPlan(plan event.Plan, verdict string) (entries []letter.Entry) {
	for i := range plan.Values {
		v := &plan.Values[i]
		entries = append(entries, d.proven(d.qualified(d.stated(v), verdict), v))
	}
	return entries
}

func (d *digest) wasAndNow(line event.Line) string {
	subject, values, now := d.teller.Sides(line)
	if line.New != nil {
		values += " → " + now
	}
	return subject + d.T("ranking.colon") + values
}

func (d *digest) stated(v *listing.Value) string {
	name, figure := d.teller.Value(v)
	return joinKnown(v.Plan.Name, name) + d.T("ranking.colon") + figure
}

// provenChange gives the old figure its own evidence, after the new one's.
func (d *digest) provenChange(text string, line event.Line) letter.Entry {
	entry := d.proven(text, line.Latest())
	if line.New != nil {
		entry.Earlier = new(d.proven(d.T("mail.digest.before"), line.Old))
	}
	return entry
}

// proven puts a value's evidence under a statement about it.
func (d *digest) proven(text string, v *listing.Value) letter.Entry {
	entry := letter.Entry{
		Text:  text,
		Aside: joinKnown(append([]string{d.T("value.checked") + " " + d.Date(v.CheckedAt), v.End.Reason}, d.Marks(v)...)...),
		Links: []letter.Link{{Label: d.T("receipt.title"), URL: d.URL(ReceiptPath(v.ID))}},
	}
	if v.Evidence.Kind != ledger.Quoted {
		entry.Aside = joinKnown(d.BareSource(v), entry.Aside)
		return entry
	}
	entry.Quote = v.Evidence.Quote.Text
	entry.Links = append(entry.Links, letter.Link{Label: d.T("sources.one"), URL: v.Evidence.SourceURL})
	return entry
}
