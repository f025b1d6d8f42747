package fetch

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// longestPause is how much of a Retry-After a request sits out. Past it the
// request fails, and its caller is free for other hosts.
const longestPause = 5 * time.Second

// Pace is what is remembered of a host between requests.
type Pace struct {
	LastAt  time.Time // when the last request ended
	RetryAt time.Time // when its Retry-After ends
}

// Hosts gives out turns at each host.
type Hosts interface {
	// Hold waits until nobody else holds host. The caller must call release,
	// with the pace that the next holder is to see.
	Hold(ctx context.Context, host string) (pace Pace, release func(Pace), err error)
}

// localHosts keeps each host's pace in a channel of one; taking it is the turn.
type localHosts struct {
	mu    sync.Mutex
	turns map[string]chan Pace
}

func (h *localHosts) Hold(ctx context.Context, host string) (Pace, func(Pace), error) {
	turn := h.turn(host)
	select {
	case pace := <-turn:
		return pace, func(next Pace) { turn <- next }, nil
	case <-ctx.Done():
		return Pace{}, nil, ctx.Err()
	}
}

func (h *localHosts) turn(host string) chan Pace {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.turns == nil {
		h.turns = map[string]chan Pace{}
	}
	if h.turns[host] == nil {
		h.turns[host] = make(chan Pace, 1)
		h.turns[host] <- Pace{}
	}
	return h.turns[host]
}

// inTurn runs send once the host is free and its delay has passed. It records any pause that the answer asks for, so that
// every caller keeps to it.
func (c *Client) inTurn(ctx context.Context, host string, delay time.Duration, send func() (*answer, error)) (*answer, error) {
	pace, release, err := c.config.Hosts.Hold(ctx, host)
	if err != nil {
		return nil, err
	}
	defer func() { release(pace) }()

	now := c.config.Now()
	if pace.RetryAt.Sub(now) > longestPause {
		return nil, askedToWait(host, pace.RetryAt)
	}
	// Another copy's clock may run ahead, so never rest longer than the delay.
	rest := min(delay, pace.LastAt.Add(delay).Sub(now))
	if pause := max(rest, pace.RetryAt.Sub(now)); pause > 0 {
		if err := c.config.Sleep(ctx, pause); err != nil {
			return nil, err
		}
	}

	got, err := send()
	pace = Pace{LastAt: c.config.Now()}
	if got != nil {
		if pause := c.pauseAskedFor(got, pace.LastAt); pause > 0 {
			pace.RetryAt = pace.LastAt.Add(pause)
			got.retryAt = pace.RetryAt
		}
	}
	return got, err
}

func (c *Client) pauseAskedFor(got *answer, now time.Time) time.Duration {
	// A Retry-After in an archive's replay was meant for the archive's crawler, long ago.
	if got.status < http.StatusBadRequest || got.header.Get(MementoDatetime) != "" {
		return 0
	}
	if pause, asked := RetryAfter(got.header, now); asked {
		return pause
	}
	if got.status == http.StatusTooManyRequests {
		// The host names no time, but our usual pace is plainly too quick for it.
		return 10 * c.config.HostDelay
	}
	return 0
}

// RetryAfter reads the pause that a server asks for, in seconds or as a date, up to a limit.
func RetryAfter(header http.Header, now time.Time) (pause time.Duration, asked bool) {
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(text, 10, 64); err == nil {
		return time.Duration(min(seconds, uint64(maxRetryAfter.Seconds()))) * time.Second, true
	}
	if until, err := http.ParseTime(text); err == nil {
		return min(until.Sub(now), maxRetryAfter), true
	}
	return 0, false
}

func askedToWait(host string, until time.Time) *Error {
	failure := fail(Failed, "the host %s asked the bot to wait until %s", host, until.UTC().Format("2006-01-02 15:04:05 MST"))
	failure.RetryAt = until
	return failure
}
