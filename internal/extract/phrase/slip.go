package phrase

// OneSlipApart reports whether two words differ at most by one letter added, dropped or changed, or by two neighbours
// swapped. It is false if either word has fewer than four letters.
func OneSlipApart(first, second string) bool {
	const fewestLetters = 4
	a, b := []rune(first), []rune(second)
	if min(len(a), len(b)) < fewestLetters {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	isSwap := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return max(len(a), len(b)) <= 1 || isSwap
}
