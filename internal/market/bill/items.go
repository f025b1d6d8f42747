package bill

import (
	"slices"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/market/rank"
)

// item is a charge for something that the category has no meter for.
type item struct {
	term *Term
	// unavoidable is set if it counts from the first unit and is not known to be optional.
	unavoidable bool
}

// optional names an add-on, or another price for usage that the bill has counted at the standard one.
// Any other item may be on every invoice, as compute is.
var optional = phrase.List(`add on, addon, optional, オプション, cache, cached, caching, batch, priority, audio, image, video, training,
	fine tuning, fine tuned, infrequent, archive, gpu, windows, macos`)

func (b Basis) itemsOf(own, product terms) (items []item) {
	unmetered := func(t *Term) bool {
		return t.Field == field.UsageRate && !b.isMeter(t.Terms().Meter) && priceOf(t).amount.Sign() > 0
	}
	charges := own.where(unmetered)
	overridden := charges.each(func(t *Term) string { return t.Terms().Item })
	inherited := product.where(func(t *Term) bool { return unmetered(t) && !slices.Contains(overridden, t.Terms().Item) })
	for _, t := range append(charges, inherited...) {
		q := t.Terms()
		fromFirstUnit := q.Usage != field.ExtraUsage && slices.Contains([]string{"", "0", "1"}, q.BandFrom)
		unavoidable := fromFirstUnit && !optional.In(phrase.WordsOf(q.Item)) && !b.repricesMeter(t, own)
		items = append(items, item{term: t, unavoidable: unavoidable})
	}
	return items
}

// repricesMeter reports whether an item is a second price for one of the plan's meters, as "Input" is in a table of batch prices.
// What is held is left out, since a database's "Storage" may be that of its files or backups.
func (b Basis) repricesMeter(t *Term, own terms) bool {
	return slices.ContainsFunc(b.meteredRates(own), func(standard *Term) bool {
		i, found := b.measure(standard.Terms().Meter)
		return found && !b.at(i).Held && phrase.SetOf(b.at(i).Names).Fill(phrase.WordsOf(t.Terms().Item))
	})
}

func (r *reckoning) nameItems() {
	for _, it := range r.offer.items {
		if it.unavoidable {
			r.doubt(Unmetered, "", it.term)
		} else {
			r.remark(OtherCharge, "", it.term)
		}
	}
}

type credit struct {
	price
	counting
	// pays says, for each of the basis's measures, whether the credit may be spent on it.
	pays []bool
}

var (
	anyUsage = phrase.List("usage,use,any,all,credit,resource,overage,platform,metered,infrastructure")
	compute  = phrase.List("compute")
)

// creditsOf puts those for one item first, so that a general credit is left for what only it can pay.
func (b Basis) creditsOf(from terms) (credits []credit) {
	for _, t := range from {
		c := credit{price: priceOf(t), counting: countingOf(t), pays: make([]bool, b.measures())}
		words := phrase.WordsOf(t.Terms().Item)
		for i := range c.pays {
			c.pays[i] = creditPays(words, b.at(i))
		}
		credits = append(credits, c)
	}
	slices.SortStableFunc(credits, func(a, b credit) int { return rank.FalseFirst(a.term.Terms().Item == "", b.term.Terms().Item == "") })
	return credits
}

// creditPays reports whether a credit for the item with these words may be spent on a measure.
func creditPays(item phrase.Words, m *Measure) bool {
	// A general credit does not pay for seats, since more seats are more of the fee.
	if (item.Empty() || anyUsage.Fill(item)) && m.Field != field.Seats {
		return true
	}
	return phrase.SetOf(m.Names).In(item) || (resourceRates[m.Field] != "" && compute.In(item))
}

func (r *reckoning) spendCredits() {
	for i := range r.offer.credits {
		c := &r.offer.credits[i]
		count := r.times(c.counting)
		granted := c.amount.Times(count)
		left := granted
		for measure, pays := range c.pays {
			if pays {
				spent := lesser(left, r.charged[measure])
				left = left.Minus(spent)
				r.charged[measure] = r.charged[measure].Minus(spent)
			}
		}
		r.add(Line{Kind: CreditLine, Field: c.term.Field, Quantity: count, Price: c.amount, Cost: Money{left.Minus(granted)}}, c.term, nil)
	}
}

func (r *reckoning) meetMinimum() {
	if m := r.offer.minimum; m != nil {
		count := r.times(countingOf(m.term))
		short := greater(m.amount.Times(count), r.total).Minus(r.total)
		r.add(Line{Kind: MinimumLine, Field: m.term.Field, Quantity: count, Price: m.amount, Cost: Money{short}}, m.term, nil)
		r.addPart(field.MinimumMonthly, short)
	}
}
