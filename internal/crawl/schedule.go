package crawl

import (
	"fmt"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// A failed fetch is tried at most AttemptsPerDay times in any 24 hours,
// RetryGap or more apart.
const (
	AttemptsPerDay = 3
	RetryGap       = 30 * time.Minute
)

const day = 24 * time.Hour

// Schedule says when sources are due. The zero Schedule is off.
type Schedule struct {
	expression string
	slots      cron.Schedule
	zone       *time.Location
}

// ParseSchedule reads "off" or a cron expression, which is in UTC unless it
// starts with CRON_TZ=.
func ParseSchedule(expression string) (Schedule, error) {
	words := strings.Fields(expression)
	s := Schedule{expression: strings.Join(words, " "), zone: time.UTC}
	if strings.EqualFold(s.expression, "off") {
		return Schedule{}, nil
	}
	var err error
	if len(words) > 0 && strings.Contains(words[0], "TZ=") {
		_, name, _ := strings.Cut(words[0], "=")
		if s.zone, err = time.LoadLocation(name); err != nil {
			return Schedule{}, err
		}
		words = words[1:]
	}
	if s.slots, err = cron.ParseStandard("CRON_TZ=UTC " + strings.Join(words, " ")); err != nil {
		return Schedule{}, fmt.Errorf("%q is not \"off\" or a cron expression such as \"17 7 * * *\": %w", expression, err)
	}
	if s.slots.Next(time.Unix(0, 0)).IsZero() {
		return Schedule{}, fmt.Errorf("%q names a date that never comes", expression)
	}
	return s, nil
}

// Off reports whether sources are checked only on request.
func (s Schedule) Off() bool { return s.slots == nil }

// next returns the first slot after a moment, or that moment if the schedule
// is off. Slots are counted on the zone's wall clock, where daylight saving
// neither skips nor repeats one.
func (s Schedule) next(after time.Time) time.Time {
	if s.Off() {
		return after
	}
	wall := sameClockIn(after.In(s.zone), time.UTC)
	for {
		wall = s.slots.Next(wall)
		if slot := sameClockIn(wall, s.zone); slot.After(after) || wall.IsZero() {
			return slot.UTC()
		}
	}
}

func sameClockIn(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
