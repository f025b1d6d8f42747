package crawl

import (
	"context"
	"time"
)

// overdueGrace keeps a crawl that has only just come due from looking stalled.
const overdueGrace = time.Hour

// Progress is how far the crawl of unpaused products has come.
type Progress struct {
	// LastAttempt is nil before the first check.
	LastAttempt *time.Time
	// StuckSince is the last attempt at the source that has been overdue longest.
	StuckSince *time.Time
	// Due counts the sources that wait for a check.
	Due int
}

// Progress counts the work of all copies together.
func (c *Crawler) Progress(ctx context.Context, now time.Time) (p Progress, err error) {
	err = c.config.DB.QueryRow(ctx, `
		SELECT max(t.attempted_at), min(t.attempted_at) FILTER (WHERE t.due_at <= $2),
			count(*) FILTER (WHERE t.due_at IS NULL OR t.due_at <= $1)
		FROM sources s JOIN products p ON p.id = s.product_id LEFT JOIN source_states t ON t.source_id = s.id
		WHERE s.active AND NOT p.paused`, now, now.Add(-overdueGrace)).Scan(&p.LastAttempt, &p.StuckSince, &p.Due)
	return p, err
}
