package sample

import "testing"

func TestTheMeanIsRoundedHalfUp(t *testing.T) {
	for want, scores := range map[string][]int{"4.0": {4}, "4.3": {5, 4, 4, 4}, "1.7": {2, 2, 1}} {
		if got := (Entry{Scores: scores}).Mean(); got != want {
			t.Errorf("%v gives %s, want %s", scores, got, want)
		}
	}
}
