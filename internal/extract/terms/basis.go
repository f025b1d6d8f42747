package terms

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/quantity"
)

// basis is what a price is per: "per 1,000 additional emails", "/GB-month".
type basis struct {
	amount decimal.Decimal
	// unit is a size or a duration, and noun whatever else is said, as printed: "emails", "of egress".
	unit   quantity.Unit
	noun   string
	period quantity.Period
	// each is what the price is also counted by, as in "per GB per instance".
	each    string
	isExtra bool
	// counted is set where a number is printed, and found where there is more than a period.
	counted, found bool
}

var scales = map[string]int32{"k": 3, "thousand": 3, "m": 6, "million": 6, "billion": 9}

// unitBeforePeriod matches what follows the price in "$7 TB/month".
var unitBeforePeriod = regexp.MustCompile(`^ [GT]i?B ?/ ?mo`)

// basisAfter reads the words that follow a price.
func basisAfter(text string, style quantity.Style) basis {
	if unitBeforePeriod.MatchString(text) {
		text = "/" + text
	}
	if !lexicon.OpensBasis.MatchString(text) {
		return basis{}
	}
	// A comma ends the clause, unless another "per" follows it.
	return basisIn(firstClause(strings.ReplaceAll(strings.TrimLeft(text, " ,"), ", per ", " per ")), style)
}

// basisIn reads each "per" of a text, which may be a label: "Overage (per 1,000)", "Each additional 1M MAUs".
func basisIn(text string, style quantity.Style) (b basis) {
	if !strings.ContainsAny(text, " /／") {
		return b
	}
	marks := lexicon.PerMark.FindAllStringIndex(text, -1)
	for i, mark := range marks {
		end := len(text)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		part, _, _ := strings.Cut(strings.TrimSpace(firstClause(text[mark[1]:end])), "\n")
		// "A" and "an" mean "per" only before a period or a unit: "$5 a month", "$1 a GB".
		isArticle := mark[1]-mark[0] <= len("an") && text[mark[0]] != '/' && !strings.EqualFold(text[mark[0]:mark[1]], "je")
		next := readPart(part, style)
		isOnlyPeriod := next.period != "" && !next.found
		isOneUnit := next.unit != "" && !next.counted
		if !isArticle || isOnlyPeriod || isOneUnit {
			b = b.with(next)
		}
		if lexicon.EndsNoun.MatchString(part) && b.found {
			break
		}
	}
	return b
}

// with merges a further "per" into the basis. In "per GB per instance", the amount of usage (GB) is what the price buys, and
// the other thing (instance) goes into each.
func (b basis) with(next basis) basis {
	period, isExtra := cmp.Or(b.period, next.period), b.isExtra || next.isExtra
	isThing := func(b basis) bool { return b.found && b.unit == "" && !b.counted }
	switch {
	case !next.found:
	case !b.found:
		b = next
	case isThing(b) && !isThing(next):
		next.each = eachIn(wordsOf("per", b.noun))
		b = next
	default:
		b.each = cmp.Or(b.each, eachIn(wordsOf("per", next.noun)))
	}
	b.period, b.isExtra = period, isExtra
	return b
}

// readPart reads the words after one "per".
func readPart(part string, style quantity.Style) basis {
	const mostWordsInNoun = 4
	b := basis{amount: decimal.NewFromInt(1), isExtra: lexicon.ExtraWord.MatchString(part)}
	part = strings.TrimSpace(lexicon.ExtraWord.ReplaceAllString(part, ""))
	if figures := quantity.Scan(part, style); len(figures) > 0 && figures[0].From == 0 && !figures[0].Free {
		f := figures[0]
		if f.Doubtful || f.Open || f.Unlimited || f.IsMoney() || !f.Amount.IsPositive() {
			return basis{}
		}
		b.amount, b.counted = f.Amount, true
		part = strings.TrimLeft(part[f.End:], " -")
	} else if scale := lexicon.ScaleWord.FindStringSubmatch(part); scale != nil {
		word := scale[1] + scale[2]
		b.amount, b.counted = b.amount.Shift(scales[strings.ToLower(word)]), true
		part = strings.TrimSpace(part[len(word):])
	}
	if end := lexicon.EndsNoun.FindStringIndex(part); end != nil {
		part = part[:end[0]]
	}
	first, _, _ := strings.Cut(part, " ")
	isOne := b.amount.Equal(decimal.NewFromInt(1))
	periods := quantity.PeriodsIn("/" + first)
	opensWithPeriod := len(periods) == 1 && !isCompound(first) && !wordsOf(part).StartsWith(" monthly active ")
	if opensWithPeriod && isOne {
		return basis{period: periods[0], isExtra: b.isExtra}
	}
	b.period, part = cutJoinedPeriod(part)
	b.unit, b.noun = cutUnit(part)
	namesThing := b.noun != "" && b.noun != "unit" && wordsOf(b.noun).Count() <= mostWordsInNoun
	b.found = b.counted || b.unit != "" || namesThing
	return b
}

// cutJoinedPeriod takes the period out of "GB-month", "GB month" and "vCPU hour", but not out of "build hour".
func cutJoinedPeriod(part string) (period quantity.Period, rest string) {
	joined := lexicon.TimesPeriod.FindStringSubmatch(part)
	if joined == nil {
		return "", part
	}
	both, thing, printed := joined[0], joined[1], joined[2]
	if strings.Contains(both, " ") && sizeIn(thing) == "" && !lexicon.Processors.Ends(wordsOf(thing)) {
		return "", part
	}
	return quantity.PeriodsIn("/" + printed)[0], thing + part[len(both):]
}

func isCompound(word string) bool { return wordsOf(word).Count() > 1 }

// sizeIn gives the unit of bytes that some words end in.
func sizeIn(text string) quantity.Unit {
	words := strings.Fields(text)
	if units := quantity.UnitsIn(words[len(words)-1]); len(units) == 1 && units[0].Dimension() == quantity.Bytes {
		return units[0]
	}
	return ""
}

// cutUnit takes the size or duration out of words such as "provisioned GB" and "build minutes".
func cutUnit(text string) (unit quantity.Unit, rest string) {
	const deepest = 3
	words := strings.Fields(text)
	for i, word := range words[:min(len(words), deepest)] {
		units := quantity.UnitsIn(word)
		if len(units) == 1 && !isCompound(word) && units[0].Dimension() != quantity.Money {
			if units[0].Dimension() == quantity.Time { // "minutes" is also part of a meter's name
				return units[0], text
			}
			return units[0], strings.Join(append(words[:i:i], words[i+1:]...), " ")
		}
	}
	return "", strings.Join(words, " ")
}

// basisOf reads what a figure is per: from the words after it, or else from its lead or its labels.
func basisOf(s Setting, c clause) basis {
	b := basisAfter(c.after, s.Style)
	if !b.found {
		b = b.with(packBefore(s)).with(packAfter(s, c))
	}
	for _, text := range s.basisLabels(c) {
		if b.found {
			b.period = cmp.Or(b.period, basisIn(text, s.Style).period)
			continue
		}
		b = b.with(basisIn(text, s.Style))
	}
	for _, head := range s.Columns { // "Storage, per GB" in the column "Hourly"
		if periods := quantity.PeriodsIn(head); len(periods) == 1 && b.unit.Dimension() == quantity.Bytes {
			b.period = cmp.Or(b.period, periods[0])
		}
	}
	// "$7 per 500" in the row "Build minutes"
	isBareNumber := b.counted && b.unit == "" && b.noun == ""
	if units := quantity.UnitsIn(s.Row); isBareNumber && len(units) == 1 && units[0].Dimension() != quantity.Money {
		b.unit = units[0]
	}
	return b
}

// packBefore reads "100 GB for $20" as a price per 100 GB, where the words make it an extra and no plan.
func packBefore(s Setting) basis {
	c := clauseOf(s, isNumeral)
	if !c.hasPrevious || !lexicon.EndsPack.MatchString(c.before) || !lexicon.PackWords.In(wordsOf(lastClause(c.earlier), c.before, s.Row)) {
		return basis{}
	}
	return readPart(s.Quote[c.previous.From:s.Figure.From], s.Style)
}

// packAfter is packBefore for "Extra minutes cost $10 for 1,000".
func packAfter(s Setting, c clause) basis {
	pack, isFor := strings.CutPrefix(c.tail(), " for ")
	b := readPart(pack, s.Style)
	if !isFor || !b.counted || !lexicon.PackWords.In(wordsOf(c.lead(), pack, s.Row)) {
		return basis{}
	}
	return b
}

// basisLabels lists the words that may say what a price is per, nearest first. A bare "GiB-hour" gets its "per".
func (s Setting) basisLabels(c clause) []string {
	headings := slices.DeleteFunc(slices.Clone(s.Sections), func(heading string) bool { return !SaysPer(heading) })
	labels := slices.Concat(s.heads(), s.Print, headings)
	for i, label := range labels {
		if IsBareUnit(label) || isRoundAmount(label, s.Style) {
			labels[i] = "per " + label
		}
	}
	if each, _, ok := strings.Cut(c.before, "あたり"); ok { // Japanese puts "per" after its amount
		c.before = "per " + each
	}
	if !c.hasPrevious {
		return append([]string{c.before}, labels...)
	}
	return labels
}

// isRoundAmount recognises a row that opens with what its price buys: "1 GiB storage", "1M requests".
func isRoundAmount(label string, style quantity.Style) bool {
	if !wordsOf(label).StartsWithDigit() {
		return false
	}
	b := readPart(label, style)
	isPowerOfTen := strings.TrimRight(b.amount.String(), "0") == "1"
	isRound := isPowerOfTen && (b.unit == "" || b.amount.Equal(decimal.NewFromInt(1))) // of a size or a time, only 1
	return b.counted && isRound && b.noun != ""
}

// IsBareUnit reports whether a cell has only what a price is per: "GiB-hour", "1M requests".
func IsBareUnit(text string) bool {
	const mostWords = 3
	if wordsOf(text).Count() > mostWords {
		return false
	}
	b := basisIn("per "+text, quantity.StyleOf(text))
	isSize := b.unit.Dimension() == quantity.Bytes && b.noun == "" && !b.counted
	isTimesPeriod := b.found && b.period != "" && !strings.Contains(text, "/")
	return isSize || isTimesPeriod
}

// OpensWithPer reports whether a cell goes on from the price beside it: "per 1M requests".
func OpensWithPer(text string) bool { return basisAfter(text, quantity.StyleOf(text)).found }

// SaysPerMeter recognises "Prices are per MAU".
func (r *Reader) SaysPerMeter(remark string) bool {
	return SpeaksOfAllPrices(remark) && r.NamesMeter(basisIn(remark, quantity.StyleOf(remark)).noun)
}

// SaysPer reports whether a remark tells what prices are per: "Prices are per 1M tokens".
func SaysPer(remark string) bool {
	isAboutPrices := lexicon.PriceNouns.In(wordsOf(remark)) || strings.Contains(remark, "(per ")
	opens := lexicon.OpensBasis.MatchString(remark)
	if !isAboutPrices && !opens {
		return false
	}
	b := basisIn(remark, quantity.StyleOf(remark))
	const mostWordsInNoun = 2 // more are a sentence: "Each plan includes the following"
	opensWithThing := opens && b.found && wordsOf(b.noun).Count() <= mostWordsInNoun
	return b.counted || b.unit != "" || opensWithThing
}
