package timeline

import (
	"slices"
	"time"

	"tierproof/internal/ledger/review"
)

const (
	// TriesPerMonth is how many of a month's captures are asked for until one can be read.
	TriesPerMonth = 3
	// TriesPerGap is how many unusable captures end the narrowing between two that differ.
	TriesPerGap = 6
	// MaxFetches ends the narrowing for a source, since a page that differs on every visit would never end it.
	MaxFetches = 600

	day = 24 * time.Hour
)

// EndsOfDays keeps the first and last moment of each day before a limit. No change is dated closer than to a day.
func EndsOfDays(moments []time.Time, before time.Time) (kept []time.Time) {
	sameDay := func(i, j int) bool {
		return j >= 0 && j < len(moments) && moments[i].Truncate(day).Equal(moments[j].Truncate(day))
	}
	for i, at := range moments {
		if at.Before(before) && (!sameDay(i, i-1) || !sameDay(i, i+1)) {
			kept = append(kept, at)
		}
	}
	return kept
}

// Choose returns the listed captures to ask for next: first about one a month, and then one halfway between each
// two that differ. It is asked again once those are read, until it returns none. Captures come oldest first.
func Choose(captures []Capture) (next []Capture) {
	for _, own := range bySource(captures) {
		chosen := monthly(own)
		fetched := len(own) - len(where(own, isListed))
		if len(chosen) == 0 && fetched < MaxFetches {
			chosen = halfway(own)
		}
		next = append(next, chosen...)
	}
	return next
}

func isListed(c Capture) bool { return c.Outcome == Listed }

// isSound reports whether a capture was read, and nobody has turned it down.
func isSound(c Capture) bool { return c.Outcome == Read && c.Verdict != Rejected }

// isSettled reports whether a capture's time needs no other. That includes an archive's capture that was turned down, so
// that a later backfill does not bring one like it.
func isSettled(c Capture) bool { return isSound(c) || c.Outcome == Read && c.Archive != "" }

// monthly picks a capture from each month that has none yet. It adds the newest, or a change in the last month would go unseen.
func monthly(captures []Capture) (next []Capture) {
	for start := 0; start < len(captures); {
		end := start + 1
		for end < len(captures) && sameMonth(captures[start].At, captures[end].At) {
			end++
		}
		month := captures[start:end]
		listed := where(month, isListed)
		tried := len(month) - len(listed)
		if len(listed) > 0 && tried < TriesPerMonth && !slices.ContainsFunc(month, isSettled) {
			// An outage lasts for days, so each try is further into the month.
			next = append(next, listed[tried*len(listed)/TriesPerMonth])
		}
		start = end
	}
	if newest := captures[len(captures)-1]; isListed(newest) && !slices.Contains(next, newest) {
		next = append(next, newest)
	}
	return next
}

func sameMonth(a, b time.Time) bool { return a.UTC().Format("2006-01") == b.UTC().Format("2006-01") }

// halfway picks the middle capture between each two that state different values and are more than a day apart.
func halfway(captures []Capture) (next []Capture) {
	cut, last := cutShort(captures, 0), -1
	for i, c := range captures {
		if !isSettled(c) || cut[c.ID] {
			continue
		}
		if last >= 0 && captures[last].Digest != c.Digest && c.At.Truncate(day).Sub(captures[last].At.Truncate(day)) > day {
			between := captures[last+1 : i]
			if listed := where(between, isListed); len(listed) > 0 && len(between)-len(listed) < TriesPerGap {
				next = append(next, listed[len(listed)/2])
			}
		}
		last = i
	}
	return next
}

// cutShort finds, by id, the captures of one source that have under half the text of those around them. Part of a page
// would read as plans withdrawn and brought back. A page that stays short was redesigned, and counts.
// liveLength is that of the page which the site read first, or zero.
func cutShort(captures []Capture, liveLength int) map[int64]bool {
	const lookAhead, soon = 2, 62 * day
	sound := where(captures, isSound)
	if liveLength > 0 {
		sound = append(sound, Capture{ReadableLength: liveLength, Verdict: Accepted, At: endOfTime})
	}
	cut, baseline := map[int64]bool{}, 0
	for i, c := range sound {
		later := sound[i+1 : min(i+1+lookAhead, len(sound))]
		regrown := slices.IndexFunc(later, func(l Capture) bool {
			return review.HasShrunk(l.ReadableLength, c.ReadableLength)
		})
		isDip := review.HasShrunk(baseline, c.ReadableLength) && (len(later) == 0 || regrown >= 0)
		// With nothing before it, a short page may be what the vendor began with.
		isShortStart := baseline == 0 && regrown >= 0 && later[regrown].At.Sub(c.At) < soon
		if c.Verdict == "" && (isDip || isShortStart) {
			cut[c.ID] = true
		} else {
			baseline = c.ReadableLength
		}
	}
	return cut
}

var endOfTime = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
