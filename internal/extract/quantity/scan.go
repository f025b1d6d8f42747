package quantity

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"
)

// Figure is a complete number in a text, or a word of the closed list that spells one.
// Its unit is empty unless one is printed right beside it.
type Figure struct {
	Quantity
	// Start and End bound the number with its multiplier; From and To include its currency or unit.
	Start, End, From, To int
	// Spelled is set for a word, and Free for the one that spells a price of nothing.
	Spelled, Free bool
	// Doubtful is set where the amount reads in several ways or none: "1.2.3", "24/7", "-5", "5m".
	Doubtful bool
	// Open is set on an end of a range and on a floor: "2–8 GB", "16+". Upper is set on a range's second end.
	Open, Upper bool
}

// IsMoney reports whether a currency is printed beside the figure.
func (f Figure) IsMoney() bool { return f.Unit.Dimension() == Money }

// Scan finds a text's figures in order. Digits that are part of a name ("EC2", "linux-4") are none.
func Scan(text string, style Style) []Figure {
	var figures []Figure
	taken := 0
	for at := 0; at < len(text); {
		figure, next, ok := figureAt(text, at, taken, style)
		at = next
		if !ok {
			continue
		}
		if len(figures) > 0 {
			last, between := &figures[len(figures)-1], text[taken:figure.From]
			if joinsRange(between) && isRange(*last, figure) {
				last.Open, figure.Open, figure.Upper = true, true, true
			} else if (between == "" || between == " ") && isCompound(text, *last, figure) {
				last.Doubtful, figure.Doubtful = true, true
			}
		}
		figures = append(figures, figure)
		taken = figure.To
	}
	return figures
}

// figureAt reads the figure that starts at an offset, if one does. The text before taken belongs to earlier figures.
func figureAt(text string, at, taken int, style Style) (figure Figure, next int, ok bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case startsWithDigit(text[at:]), r == '.' && opensDecimal(text, at):
		return numberAt(text, at, taken, style)
	case vulgarFractions[r] != "":
		figure = Figure{Start: at, End: at + size, From: at}
		figure.Amount = decimal.RequireFromString(vulgarFractions[r])
		figure.Unit, figure.To = unitAfter(text, figure.End)
		return figure, figure.To, true
	case unicode.IsLetter(r) || r == '∞':
		return wordFigureAt(text, at)
	}
	return Figure{}, at + size, false
}

// opensDecimal tells the point of "$.50" from the one in "v.2".
func opensDecimal(text string, point int) bool {
	startsWord := point == 0 || strings.IndexByte(" \n$", text[point-1]) >= 0
	return startsWord && startsWithDigit(text[point+1:])
}

func wordFigureAt(text string, at int) (figure Figure, next int, ok bool) {
	word, end := wordAt(text, at)
	figure = Figure{Start: at, End: end, From: at, To: end, Spelled: true}
	number, isNumber := numberWords[word]
	switch {
	case strings.HasSuffix(text[:at], "-") && endsInLetter(text[:at-1]):
		return Figure{}, end, false // "ad-free", "all-in-one"
	case unlimitedWords[word]:
		figure.Unlimited = true
	case freeWords[word]:
		figure.Free = true
	case isNumber:
		power, after := multiplierAfter(text, end)
		figure.Amount, figure.End = decimal.NewFromInt(number).Shift(power), after
		figure.Unit, figure.To = unitAfter(text, figure.End)
		figure.Doubtful = largerNumbers[wordAfter(text, end)] || largerNumbers[wordBefore(text, at)]
	default:
		return Figure{}, end, false
	}
	return figure, figure.To, true
}

func numberAt(text string, at, taken int, style Style) (figure Figure, next int, ok bool) {
	n := readNumeral(text, at)
	currency, from := currencyBefore(text, at, taken)
	if currency == "" && continuesName(text[taken:at]) {
		return Figure{}, n.end, false
	}
	figure = Figure{Start: at, End: n.end, From: from}
	var cents decimal.Decimal
	if currency != "" {
		cents, figure.End = splitCents(text, n)
	}
	power, end := multiplierAfter(text, figure.End)
	figure.End = end
	figure.Unit, figure.To = currencyAfter(text, figure.End, currency)
	amount, sure := n.amount(style, figure.Unit)
	figure.Amount = amount.Add(cents).Shift(power)
	if figure.Unit == "" {
		sure = readRatio(text, &figure) && sure
		figure.Unit, figure.To = unitAfter(text, figure.End)
	}
	figure.Open = isFloor(text, figure)
	figure.Doubtful = !sure || goesOn(text, figure) || isNegative(text[:figure.From], taken > 0 && figure.From == taken+1)
	return figure, figure.To, true
}

// isFloor recognises "16+ GB", "$20+", "500円〜" and "> 10 TB". In "$5+$2" the plus adds.
func isFloor(text string, f Figure) bool {
	before, rest := strings.TrimSuffix(text[:f.From], " "), text[f.To:]
	switch {
	case !f.IsMoney() && strings.HasPrefix(text[f.End:], "+"),
		strings.HasPrefix(rest, "+") && !startsWithDigit(rest[1:]) && !strings.HasPrefix(rest, "+$"),
		strings.HasPrefix(rest, "〜"), strings.HasPrefix(rest, "～"):
		return true
	}
	return strings.HasSuffix(before, ">") && !strings.HasSuffix(before, "->") || strings.HasSuffix(before, "≥")
}

// strayDecimals matches decimals that are set apart from a price and are no cents: "$9 .5", "$9.⁵".
var strayDecimals = regexp.MustCompile(`^ ?\.[\d` + raisedDigits + `]`)

// goesOn reports whether what follows a number may be more of it: "5m", "5 hundred", stray decimals.
func goesOn(text string, f Figure) bool {
	joined, _ := wordAt(text, f.End)
	hasStrayDecimals := f.IsMoney() && strayDecimals.MatchString(text[f.End:])
	return joined == "m" || largerNumbers[wordAfter(text, f.End)] || hasStrayDecimals
}

// isCompound reports whether two neighbours make one amount: "1½", "1 1/2", "1万5千", "1 hour 30 minutes".
func isCompound(text string, first, second Figure) bool {
	printed := text[second.Start:second.End]
	r, _ := utf8.DecodeRuneInString(printed)
	isFraction := vulgarFractions[r] != "" || strings.ContainsAny(printed, "/⁄") && !second.Doubtful
	last, _ := utf8.DecodeLastRuneInString(text[:first.End])
	isBareNumber := first.To == first.End && !first.Spelled
	followsMultiplier := first.To == second.Start && multipliers[string(last)] > 0
	if isBareNumber && (isFraction || followsMultiplier) {
		return true
	}
	return secondsIn[second.Unit] > 0 && secondsIn[first.Unit] > secondsIn[second.Unit]
}

// splitCents reads cents that are set apart from a whole price: "$11⁹⁹", "$11 .99".
func splitCents(text string, n numeral) (cents decimal.Decimal, end int) {
	if last := len(n.groups) - 1; last > 0 && len(n.groups[last]) != 3 {
		return decimal.Zero, n.end
	}
	at := skipSpace(text, n.end)
	dotted := strings.HasPrefix(text[at:], ".") || strings.HasPrefix(text[at:], ",") && at > n.end
	if dotted || strings.HasPrefix(text[at:], ",") {
		at++
	}
	if raised, end, ok := readCents(text, at); ok {
		return decimal.New(raised, -2), end
	}
	if digits, end := readDigits(text, at); dotted && len(digits) == 2 {
		return decimal.RequireFromString("0." + digits), end
	}
	return decimal.Zero, n.end
}

// readRatio extends a figure over "/8" where that makes an exact fraction. Other ratios and times are no amounts.
func readRatio(text string, figure *Figure) (sure bool) {
	r, size := utf8.DecodeRuneInString(text[figure.End:])
	isRatioSign := r == '/' || r == '⁄' || r == ':'
	if !isRatioSign || !startsWithDigit(text[figure.End+size:]) {
		return true
	}
	below := readNumeral(text, figure.End+size)
	figure.End = below.end
	share, exact := exactShares[below.groups[0]]
	if !exact || r == ':' || len(below.groups) > 1 || !figure.Amount.Equal(one) {
		return false
	}
	figure.Amount = decimal.RequireFromString(share)
	return true
}

func continuesName(before string) bool {
	r, size := utf8.DecodeLastRuneInString(before)
	if r == '-' || r == '_' || r == '.' {
		r, _ = utf8.DecodeLastRuneInString(before[:len(before)-size])
	}
	return IsLatin(r) || r == '#'
}

// isNegative looks for a minus sign. A hyphen counts as one where it opens a word, unless it joins two figures.
func isNegative(before string, followsFigure bool) bool {
	opensWithHyphen := before == "-" || strings.HasSuffix(before, " -") || strings.HasSuffix(before, "\n-")
	return strings.HasSuffix(before, "−") || opensWithHyphen && !followsFigure
}

func joinsRange(between string) bool {
	switch strings.Trim(between, " ") {
	case "—":
		return between == "—" // with spaces, it sets a name apart from a description
	case "-", "–", "~", "〜", "～", "to", "bis":
		return true
	}
	return false
}

// isRange tells "2 – 8 GB" from a dash that merely parts two things, as in "2 GB – $10".
func isRange(low, high Figure) bool {
	isBareNumber := high.Unit == "" && !high.Spelled
	if low.IsMoney() && isBareNumber && high.From-low.To <= len("–") {
		return true // "$5–10" prints its sign once
	}
	if low.Free || high.Free || low.IsMoney() != high.IsMoney() {
		return false
	}
	return low.Unit == "" || low.Unit.Dimension() == high.Unit.Dimension()
}

// Shift moves a figure's offsets, for a text that is part of a longer one.
func (f Figure) Shift(by int) Figure {
	f.Start, f.End, f.From, f.To = f.Start+by, f.End+by, f.From+by, f.To+by
	return f
}
