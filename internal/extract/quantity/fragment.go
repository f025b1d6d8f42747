package quantity

import (
	"slices"
	"strings"
)

const digits = "0123456789"

var raisedDigits = Raise(digits)

// IsCurrency reports whether a unit is one of money.
func IsCurrency(unit Unit) bool { return unit.Dimension() == Money }

// isLoneUnit reports whether a line is only a sign or a unit, such as "$" or "GB".
func isLoneUnit(line string) bool {
	const longestUnit = 4
	return len(line) <= longestUnit && !strings.ContainsAny(line, digits) && len(UnitsIn(line)) > 0
}

// IsSign reports whether a line is only the currency of the number below it.
func IsSign(line string) bool {
	return isLoneUnit(line) && slices.ContainsFunc(UnitsIn(line), IsCurrency)
}

// IsTail reports whether a line goes on with the number before it: cents, a unit or a currency code.
func IsTail(line string) bool {
	const code, short = len("USD"), len("⁹⁹")
	if len(line) >= code && IsCurrency(Unit(line[:code])) {
		return !strings.ContainsAny(line[:min(len(line), 2*code)], digits) // "USD 12" is a price of its own
	}
	isRaisedCents := len(line) <= short && strings.ContainsAny(line, raisedDigits)
	return strings.IndexAny(line, ".,") == 0 || isRaisedCents || isLoneUnit(line)
}
