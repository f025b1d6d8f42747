package terms

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// SaysHowRatesCount reports whether a sentence says that blocks count whole, or that one band's rate covers all usage.
func SaysHowRatesCount(sentence string) bool {
	return lexicon.WholeBlocks.MatchString(sentence) || lexicon.AllUnits.MatchString(sentence)
}

func (r *Reader) rate(s Setting) (q field.Qualifiers, err error) {
	c := clauseOf(s, quantity.Figure.IsMoney)
	s.Columns = headsOfOwnPrice(s)
	b := basisOf(s, c)
	if _, isCredit := creditItem(s, c); isCredit || lexicon.NotRates.Ends(wordsOf(c.lead())) {
		return q, refuse("it is saved, given or worked out")
	}
	if lexicon.OnlyOnce.Starts(wordsOf(strings.TrimLeft(c.tail(), "/ "))) {
		return q, refuse("it is paid once")
	}
	q.BandFrom, q.BandTo = band(s, c)
	q.Region, s = cutRegion(s)
	subjects := subjectsOf(s)
	meter := cmp.Or(r.meterOf(subjects, b), r.looseMeter(s.Meter, subjects, b))
	if meter != nil && !b.found && s.Figure.Amount.IsZero() {
		b = basis{amount: decimal.NewFromInt(1), unit: freeUnits[meter.Kind], found: true}
	}
	if meter != nil && !b.found {
		b, meter = impliedBasis(b, meter, subjects, c)
	}
	switch {
	case meter != nil:
		q.Meter, q.PerUnit = meter.Key, string(cmp.Or(b.unit, quantity.Count))
	case !b.found:
		return q, refuse("nothing says what it is per")
	default:
		q.Item = itemOf(subjects, b)
		if q.Item == "" {
			return q, refuse("nothing says what it prices")
		}
		q.PerUnit = cmp.Or(string(b.unit), b.noun, string(quantity.Count))
		if !b.counted {
			q.PerUnit = singular(q.PerUnit)
		}
	}
	q.Per, q.Each = b.amount.String(), b.each
	if meter == nil || b.period != quantity.Month {
		q.Period = string(b.period)
	}
	r.addConditions(&q, s, c, b)
	if q.Meter == field.Seats {
		return q, checkSeatRate(q, c, b, otherSubject(meter, subjects, s.Plan))
	}
	return q, nil
}

// cutRegion gives the region that a rate's row or column names. What is left of the heads may say what the rate prices.
func cutRegion(s Setting) (region string, rest Setting) {
	if len(s.Bands) > 0 {
		s.Row = ""
	} else if IsPlace(s.Row) {
		region, s.Row = oneLine(s.Row), ""
	}
	if at := slices.IndexFunc(s.Columns, IsPlace); at >= 0 && region == "" {
		region = oneLine(s.Columns[at])
		s.Columns = slices.Delete(slices.Clone(s.Columns), at, at+1)
	}
	return region, s
}

// checkSeatRate makes sure that a price is for an additional seat. It refuses a plan's fee per user, and the price per user
// of something else.
func checkSeatRate(q field.Qualifiers, c clause, b basis, otherThing string) error {
	switch {
	case !b.isExtra && !c.hasPrevious && otherThing != "":
		return refuseAs("it is the price of %q for each user", otherThing)
	case q.Usage == "" && q.BandFrom+q.BandTo == "" && !isAdded(c):
		return refuse("it is a fee for each user, and nothing says that it comes on top of another")
	}
	return nil
}

// otherSubject gives the nearest words that name something, or "" if what they name is the meter. For a plan's price it
// skips headings, which speak of all plans.
func otherSubject(meter *naming, subjects []subject, plan string) string {
	at := slices.IndexFunc(subjects, func(s subject) bool { return len(content(s.text)) > 0 && (s.role != inHeading || plan == "") })
	if meter == nil || at < 0 || meter.names.In(subjects[at].words) {
		return ""
	}
	return subjects[at].text
}

// headsOfOwnPrice gives each price of a cell such as "$0.15 / $0.60" its own part of a head such as "Input / Output".
func headsOfOwnPrice(s Setting) []string {
	prices, heads := strings.Split(s.Quote, "/"), slices.Clone(s.Columns)
	if len(prices) != 2 || strings.ContainsFunc(s.Quote, unicode.IsLetter) {
		return heads
	}
	own := strings.Count(s.Quote[:s.Figure.From], "/")
	for i, head := range heads {
		if pair := pairedHead.FindStringSubmatchIndex(head); pair != nil {
			group := 1 + own // of the pattern
			word := head[pair[2*group]:pair[2*group+1]]
			heads[i] = head[:pair[0]] + word + head[pair[1]:]
		}
	}
	return heads
}

var pairedHead = regexp.MustCompile(`(\pL{2,}) ?/ ?(\pL{3,})`)

// freeUnits are what a rate of nothing is per, since the page need not say.
var freeUnits = map[field.Kind]quantity.Unit{field.Bytes: quantity.GB, field.Memory: quantity.GB, field.Duration: quantity.Minutes}

func isAdded(c clause) bool {
	return strings.HasSuffix(strings.TrimSpace(c.before), "+") || wordsOf(c.before).EndsWith(" plus ")
}

// impliedBasis supplies a "per" that pages leave unsaid. "$0.004/minute" is per one minute of a meter of time. "Additional
// seats: $12/month" and "$0.01 each" are per one of a counted thing. In any other case it returns no meter.
func impliedBasis(b basis, meter *naming, subjects []subject, c clause) (basis, *naming) {
	b.amount = decimal.NewFromInt(1)
	one, isTime := quantity.One(string(b.period))
	saysExtra := func(s subject) bool { return lexicon.Extras.In(s.words) }
	switch {
	case meter.Kind == field.Duration && isTime:
		b.unit, b.period = one.Unit, ""
	case meter.Kind == field.Count && wordsOf(c.tail()).EndsWith(" each ") && lexicon.PlainWords.Fill(wordsOf(c.tail())):
	case meter.Key == field.Seats && b.period != "" && slices.ContainsFunc(subjects, saysExtra):
	default:
		return b, nil
	}
	return b, meter
}

// addConditions reads which usage a rate is for, and how that is counted.
func (r *Reader) addConditions(q *field.Qualifiers, s Setting, c clause, b basis) {
	near := wordsOf(slices.Concat([]string{c.before, c.tail()}, s.heads(), s.Print, s.Sections)...)
	remarks := strings.Join(append([]string{s.Quote}, s.Print...), "\n")
	followsAmount := isAdded(c) && strings.ContainsFunc(c.before, unicode.IsDigit)
	switch {
	case q.BandFrom+q.BandTo != "" && lexicon.AllUnits.MatchString(remarks):
		q.Usage = field.AllUsage
	case b.isExtra || lexicon.Beyond.In(near) || followsAmount || wordsOf(c.before).Has(" included "):
		q.Usage = field.ExtraUsage
	}
	if lexicon.WholeBlocks.MatchString(remarks) && b.counted {
		q.Blocks = field.WholeBlocks
	}
	if s.Beside.StartingAt || slices.ContainsFunc(s.heads(), IsFloorLabel) {
		q.Bound = field.Floor
	}
	if step, meter, err := r.step(s); err == nil && meter == q.Meter {
		q.Step = step
	}
}
