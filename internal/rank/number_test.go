package rank_test

import (
	"math/big"
	"testing"

	"tierproof/internal/rank"
)

// Of all fractions with such terms, (n-1)/n and n/(n+1) are the closest.
func TestNeighbouringFractionsOfAnyLengthCompareExactly(t *testing.T) {
	for bits := range 62 {
		n := int64(1)<<bits + 1
		less, more := rank.Exact(big.NewRat(n-1, n)), rank.Exact(big.NewRat(n, n+1))
		if less.Compare(more) != -1 || more.Compare(less) != 1 || !more.Equal(rank.Whole(n).Over(rank.Whole(n+1))) {
			t.Errorf("%s and %s are in the wrong order", less, more)
		}
	}
}
