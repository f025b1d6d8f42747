package datafile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/quantity"
)

// readUsage gives a price the qualifiers that hold numbers. Each comes from a member of the file, which becomes a label.
func (r *reader) readUsage(c *evidence.Candidate, v value, found *node) error {
	if v.usage.step != nil {
		member, ok := found.beside(v.usage.step)
		if !ok {
			return fmt.Errorf("%s does not give it exactly one step", v.usage.step.written)
		}
		step, err := r.usageIn(member, v.usage, v.usage.stepUnit)
		if err != nil {
			return fmt.Errorf("its step: %w", err)
		}
		c.Qualifiers.Step = step.String()
		c.Labels = append(c.Labels, evidence.Label{Role: evidence.StepLabel, Span: member.Span})
	}
	if v.field.Kind != field.Metered {
		return nil
	}
	bought, err := readBlock(c, v, found)
	if err != nil {
		return err
	}
	return r.readBand(c, v.usage, bought, found)
}

var errNoUnit = errors.New("it has no unit, and the mapping gives none")

// usageIn reads an amount of the meter. A bare number has the given unit.
func (r *reader) usageIn(member *node, u usage, unit quantity.Unit) (quantity.Quantity, error) {
	amount, _, err := r.amountIn(member)
	if err != nil || amount.Unlimited {
		return amount, err
	}
	amount.Unit = cmp.Or(amount.Unit, unit)
	switch {
	case amount.Unit == "":
		return amount, errNoUnit
	case !u.measures(amount.Unit):
		return amount, fmt.Errorf("%s is not measured in %s", u.meter.Key, amount.Unit)
	}
	return amount, nil
}

// block is what a rate buys.
type block struct {
	quantity.Quantity
	period quantity.Period
}

var one = decimal.NewFromInt(1)

func readBlock(c *evidence.Candidate, v value, found *node) (block, error) {
	u := v.usage
	b := block{Quantity: quantity.Quantity{Amount: one}}
	stated, err := quoteWord(c, found, u.per, evidence.UnitLabel, "amount to be per")
	if err == nil && u.per != nil {
		b, err = u.blockIn(stated)
	}
	switch {
	case err != nil:
		return b, err
	case disagree(b.Unit, u.perUnit), disagree(b.period, v.period):
		return b, fmt.Errorf("it is per %q, and the mapping says otherwise", stated)
	}
	b.Unit = cmp.Or(b.Unit, u.perUnit, quantity.Count)
	b.period = cmp.Or(b.period, v.period)
	if !u.measures(b.Unit) {
		return b, fmt.Errorf("it is per %q, which is no amount of %s", stated, u.meter.Key)
	}
	// One of an item for a period is said by the period alone: "$10 a month".
	isOneItem := u.meter.Key == "" && b.Unit == quantity.Count && b.Amount.Equal(one)
	if !isOneItem || b.period == "" {
		c.Qualifiers.Per, c.Qualifiers.PerUnit = b.Amount.String(), string(b.Unit)
	}
	if u.meter.Key == "" || b.period != quantity.Month {
		c.Qualifiers.Period = string(b.period)
	}
	return b, nil
}

// disagree reports whether two words are both given, and differ.
func disagree[T ~string](a, b T) bool { return a != "" && b != "" && a != b }

// A meter's block may end in a period in more ways than an item's, whose "CU-hour" is a unit of its own.
var (
	itemPeriod  = regexp.MustCompile(`(?i)\s*(?:/|\bper )\s*(\pL+)$`)
	meterPeriod = regexp.MustCompile(`(?i)\s*(?:/|\bper |-)\s*(\pL+)$`)
	plainWords  = regexp.MustCompile(`^\pL[\pL -]*$`)
)

// blockIn reads a member such as 1000, "10K", "1M tokens", "1 GB/Month" or "GB-Mo". All of its text must be understood.
func (u usage) blockIn(stated string) (block, error) {
	const longest = 64
	unreadable := fmt.Errorf("%.64q is no amount that a rate could be per", stated)
	if len(stated) > longest {
		return block{}, unreadable
	}
	b := block{Quantity: quantity.Quantity{Amount: one}}
	text, ending := strings.TrimSpace(stated), meterPeriod
	if u.meter.Key == "" {
		ending = itemPeriod
	}
	if end := ending.FindStringSubmatch(text); end != nil && periodNamed(end[1]) != "" {
		text, b.period = strings.TrimSuffix(text, end[0]), periodNamed(end[1])
	}
	text = strings.TrimPrefix(text, "per ")
	figures := quantity.Scan(text, quantity.DecimalPoint)
	if len(figures) > 0 {
		first := figures[0]
		isPlainAmount := !first.Doubtful && !first.Open && !first.IsMoney() && first.Amount.IsPositive()
		if len(figures) > 1 || first.From > 0 || !isPlainAmount {
			return b, unreadable
		}
		b.Amount, text = first.Amount, strings.TrimSpace(text[first.End:])
	}
	b.Unit = exactUnit(text)
	switch {
	case text == "" || b.Unit != "":
	case u.meter.Key == "" && plainWords.MatchString(text):
		b.Unit = quantity.Unit(text)
	case !u.isCalled(text):
		return b, unreadable
	}
	return b, nil
}

// isCalled reports whether a word, such as "tokens", is for the things that the meter counts.
func (u usage) isCalled(word string) bool {
	word = strings.TrimSuffix(strings.ToLower(word), "s")
	names := slices.Concat(u.meter.Names, u.meter.WeakNames, u.meter.Cues)
	return u.meter.Kind == field.Count && slices.Contains(names, word)
}

func (r *reader) readBand(c *evidence.Candidate, u usage, bought block, found *node) error {
	// A bound needs a unit of its own. Beside a rate per million, a bound of 10 means ten million in some files,
	// and ten in others.
	unit := u.bandUnit
	if unit == "" && bought.Amount.Equal(one) {
		unit = bought.Unit
	}
	from, err := r.bound(c, u, u.bandFrom, unit, found)
	if err != nil {
		return fmt.Errorf("its band's start: %w", err)
	}
	to, err := r.bound(c, u, u.bandTo, unit, found)
	if err != nil {
		return fmt.Errorf("its band's end: %w", err)
	}
	c.Qualifiers.BandFrom, c.Qualifiers.BandTo = from, to
	return nil
}

var endless = regexp.MustCompile(`(?i)^(?:inf|infinity|unlimited)$`)

// bound reads one end of a band. It is empty where the band is open: at 0, at no limit, or with a null or missing member.
func (r *reader) bound(c *evidence.Candidate, u usage, p *path, unit quantity.Unit, found *node) (string, error) {
	if p == nil {
		return "", nil
	}
	members := found.nearest(p)
	switch {
	case len(members) > 1:
		return "", fmt.Errorf("%s gives it more than one", p.written)
	case len(members) == 0 || r.doc.Slice(members[0].Value) == "null" || endless.MatchString(members[0].Scalar):
		return "", nil
	case members[0].plain == nil:
		return "", errors.New("its key stands twice")
	}
	amount, err := r.usageIn(members[0], u, unit)
	isBare := errors.Is(err, errNoUnit)
	switch {
	case err != nil && !isBare:
		return "", err
	case amount.Amount.IsZero() && p == u.bandTo && !amount.Unlimited:
		return "", errors.New("0 is a code here, not an amount")
	case amount.Amount.IsZero():
		return "", nil
	case isBare:
		return "", errors.New("it may count blocks or single units; if it counts units, say which with band_unit")
	}
	c.Labels = append(c.Labels, evidence.Label{Role: evidence.BandLabel, Span: members[0].Span})
	return amount.String(), nil
}
