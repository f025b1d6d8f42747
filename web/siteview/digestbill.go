package siteview

import (
	"slices"

	"tierproof/internal/listing/event"
	"tierproof/internal/market/bill"
	"tierproof/internal/notify/watch"
	"tierproof/web/letter"
)

func (d *digest) addBill(news watch.BillNews) {
	q := news.Question
	entries := []letter.Entry{{Aside: d.workloadInWords(q)}}
	if news.OwnChanged {
		entries = append(entries, d.ownBill(news)...)
	}
	for _, offer := range news.Cheaper {
		entries = append(entries, d.offer(d.rivalHeadline(news, offer), offer)...)
	}
	bills := d.URL(withQuery(BillPath(q.Category.Key), q.Query()))
	last := letter.Entry{Links: []letter.Link{{Label: d.T("mail.bill.working"), URL: bills}}}
	if news.MoreCheaper > 0 {
		entries = append(entries, letter.Entry{Text: d.N("mail.bill.more", news.MoreCheaper)})
	}
	if own := news.Own; !news.OwnChanged && own.Now != nil {
		unchanged := d.T("mail.bill.unchanged", "Name", own.Name, "Now", d.monthly(news, own.Now))
		entries = append(entries, d.grounded(unchanged, own)...)
	}
	isLowerBound := func(o watch.Offer) bool { return o.Now != nil && o.Now.AtLeast }
	if isLowerBound(news.Own) || slices.ContainsFunc(news.Cheaper, isLowerBound) {
		last.Aside = d.T("bill.at_least")
	}
	heading := d.T("mail.invitation.bill", "Subject", q.Category.Name.In(d.Code))
	d.sections = append(d.sections, letter.Section{Heading: heading, Entries: append(entries, last)})
}

func (d *digest) ownBill(news watch.BillNews) []letter.Entry {
	own := news.Own
	was, now := d.monthly(news, own.Was), d.monthly(news, own.Now)
	entries := d.offer(d.T("mail.bill.own", "Name", own.Name, "Was", was, "Now", now), own)
	if own.Now == nil {
		entries[0].Aside = d.T("mail.bill.none_why")
	}
	return entries
}

// rivalHeadline does not call a service cheaper on the strength of a bill that is only a floor.
func (d *digest) rivalHeadline(news watch.BillNews, offer watch.Offer) string {
	message, cost := "mail.bill.cheaper", d.monthly(news, offer.Now)
	switch {
	case news.Own.Now == nil:
		message = "mail.bill.offered"
	case offer.Now.AtLeast:
		message = "mail.bill.maybe_cheaper"
	}
	if offer.Was != nil && !offer.Was.Amount.Equal(offer.Now.Amount) {
		cost = d.monthly(news, offer.Was) + " → " + cost
	}
	return d.T(message, "Name", offer.Name, "Cost", cost)
}

// offer is a bill that is news, and so may give the mail its subject.
func (d *digest) offer(headline string, offer watch.Offer) []letter.Entry {
	entries := d.grounded(headline, offer)
	d.headlines = append(d.headlines, entries[0].Text)
	return entries
}

// grounded follows a bill's headline with the quote of each value in it.
func (d *digest) grounded(headline string, offer watch.Offer) []letter.Entry {
	if offer.Yearly {
		headline = d.qualified(headline, d.T("qualifier.yearly"))
	}
	entries := []letter.Entry{{Text: headline, Strong: true}}
	for _, ground := range offer.Grounds {
		entries = append(entries, d.ground(ground))
	}
	return entries
}

func (d *digest) ground(g watch.Ground) letter.Entry {
	if g.Replaced == nil {
		return d.proven(d.stated(g.Value), g.Value)
	}
	line := event.Line{Old: g.Replaced, New: g.Value}
	return d.provenChange(d.wasAndNow(line), line)
}

func (d *digest) monthly(news watch.BillNews, cost *watch.Cost) string {
	if cost == nil {
		return d.T("mail.bill.none")
	}
	amount := d.total(bill.Money{Exact: cost.Amount}, news.Question.Workload.Currency, cost.AtLeast)
	return d.T("mail.bill.cost", "Amount", amount)
}
