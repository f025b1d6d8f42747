package rank

import (
	"encoding/json"
	"math/big"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// Number is an exact amount. The zero Number is unknown, and is null in JSON.
// A known one is a string: a decimal, or a fraction where no decimal is exact,
// as when an hourly $0.25 is "1/240" a minute.
type Number struct {
	// Nearly every amount is a fraction of two machine words in lowest terms, whose arithmetic allocates nothing.
	numerator, denominator int64
	// long holds any other amount.
	long *big.Rat
}

// Exact wraps a value, which must not change afterwards.
func Exact(value *big.Rat) Number {
	if num, denom := value.Num(), value.Denom(); max(num.BitLen(), denom.BitLen()) <= wordBits {
		return Number{numerator: num.Int64(), denominator: denom.Int64()}
	}
	return Number{long: value}
}

// Whole is the Number n.
func Whole(n int64) Number { return Number{numerator: n, denominator: 1} }

// The lengths keep a file from asking for arithmetic on millions of digits.
var numberPattern = regexp.MustCompile(`^((\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][-+]?\d{1,2})?|[1-9]\d{0,40}/[1-9]\d{0,40})$`)

// ParseNumber reads a decimal or a fraction. It takes no sign and no separators.
func ParseNumber(text string) (Number, bool) {
	text = strings.TrimSpace(text)
	if !numberPattern.MatchString(text) {
		return Number{}, false
	}
	value, _ := new(big.Rat).SetString(text)
	return Exact(value), true
}

// Known reports whether there is an amount. Arithmetic needs one.
func (n Number) Known() bool { return n.denominator != 0 || n.long != nil }

// Equal reports whether both are the same amount, or both unknown.
func (n Number) Equal(m Number) bool { return n.Compare(m) == 0 }

// Rounded is the amount to so many decimals, half up, without trailing zeros.
func (n Number) Rounded(decimals int) string {
	text := n.rat().FloatString(decimals)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// String is the exact amount, or "unknown".
func (n Number) String() string {
	if !n.Known() {
		return "unknown"
	}
	if n.denominator == 1 {
		return strconv.FormatInt(n.numerator, 10)
	}
	value := n.rat()
	if decimals, exact := value.FloatPrec(); exact {
		return value.FloatString(decimals)
	}
	return value.String()
}

// MarshalJSON writes the exact amount as a string.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(n.String())
}

// UnmarshalJSON takes null, or an amount with or without quotes.
func (n *Number) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*n = Number{}
		return nil
	}
	var ok bool
	if *n, ok = ParseNumber(unquoted(data)); !ok {
		return misfit[Number](data)
	}
	return nil
}

// Seconds is a stretch of time. In JSON it is a plain number.
type Seconds struct{ Number }

// MarshalJSON drops the quotes that only a fraction needs.
func (s Seconds) MarshalJSON() ([]byte, error) {
	if text := s.String(); s.Known() && !strings.Contains(text, "/") {
		return []byte(text), nil
	}
	return s.Number.MarshalJSON()
}

// Count is a whole number. In JSON it is a plain one.
type Count int64

// UnmarshalJSON takes null, or a whole number with or without quotes.
func (c *Count) UnmarshalJSON(data []byte) error {
	var n Number
	if n.UnmarshalJSON(data) != nil || n.Known() && n.denominator != 1 {
		return misfit[Count](data)
	}
	*c = Count(n.numerator)
	return nil
}

func unquoted(data []byte) string {
	if text, err := strconv.Unquote(string(data)); err == nil {
		return text
	}
	return string(data)
}

// misfit says that data is no T. It uses the one type of error to which the JSON decoder adds the key at fault.
func misfit[T any](data []byte) error {
	return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[T]()}
}

// FalseFirst compares two booleans as cmp.Compare does numbers, with false before true.
func FalseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
