// Package alerts tells an operator's webhook, and the reviewers who ask for mail, what needs a person.
package alerts

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"

	"tierproof/internal/catalog/field"
	"tierproof/internal/crawl"
	"tierproof/internal/ledger/pending"
	"tierproof/internal/listing"
	"tierproof/internal/notify"
	"tierproof/internal/system/jobs"
	"tierproof/web/locale"
)

const (
	failingPatience = 48 * time.Hour
	stalledPatience = 36 * time.Hour
	lookEvery       = 15 * time.Minute
	// productsAtOnce bounds how many listings are in memory.
	productsAtOnce = 200
)

// Alerts tells each piece of news once, however many copies run.
type Alerts struct {
	DB      *pgxpool.Pool
	Fields  *field.Registry
	Now     func() time.Time
	Crawler *crawl.Crawler
	// WebhookURL may be empty.
	WebhookURL, WebhookSecret string
	// Mail is set if the site sends mail.
	Mail bool
}

// AddJobs has a runner look for news now and then, and post it to the webhook.
func (a Alerts) AddJobs(r *jobs.Runner) {
	river.AddWorker(r.Workers, &notify.Webhook{URL: a.WebhookURL, Secret: a.WebhookSecret, Now: a.Now})
	if a.WebhookURL != "" {
		r.Take(notify.Queue, 1)
	}
	r.Every(lookEvery, "look for what needs a person", a.tell)
}

// channels includes mail only once someone has asked for it, so that news is not used up on nobody.
func (a Alerts) channels(ctx context.Context, queue jobs.Client) (to notify.Channels, err error) {
	if a.WebhookURL != "" {
		to.Webhook = queue
	}
	if !a.Mail {
		return to, nil
	}
	readers, err := notify.Readers(ctx, a.DB)
	to.Mail = len(readers) > 0
	return to, err
}

// tell sends what needs a person and has not been told yet.
func (a Alerts) tell(ctx context.Context, queue jobs.Client) error {
	to, err := a.channels(ctx, queue)
	if err != nil || to == (notify.Channels{}) {
		return err
	}
	now, panel := a.Now(), a.Crawler.Client().BaseURL(ctx)+"/admin"
	var failures []error
	tell := func(event notify.Event, headline, path string, find func(context.Context, time.Time) ([]notify.Notice, error)) {
		notices, err := find(ctx, now)
		if err == nil {
			err = notify.Tell(ctx, a.DB, to, notify.Topic{Event: event, Headline: headline, Link: panel + path}, notices, now)
		}
		failures = append(failures, err)
	}
	tell(notify.CrawlStalled, "No crawl has finished in 36 hours.", "/sources", a.stall)
	tell(notify.SourcesFailing, "Sources have had no good read for two days:", "/sources", a.failingSources)
	tell(notify.ValuesGone, "Published values are gone from their pages:", "/recheck", a.goneValues)
	tell(notify.ProposalsWaiting, "Proposals are waiting for review:", "/proposals", a.digest)
	return errors.Join(failures...)
}

// stall gives a notice if some source has been overdue for long. It does not go by the latest check,
// so a check of one product by hand does not hide a dead scheduler.
func (a Alerts) stall(ctx context.Context, now time.Time) ([]notify.Notice, error) {
	p, err := a.Crawler.Progress(ctx, now)
	if err != nil || p.StuckSince == nil || now.Sub(*p.StuckSince) < stalledPatience {
		return nil, err
	}
	line := fmt.Sprintf("%s overdue, the oldest last tried on %s",
		crawl.Counted(p.Due, "source"), p.StuckSince.Format("2006-01-02 at 15:04 MST"))
	return []notify.Notice{{Subject: now.Format(time.DateOnly), Line: line}}, nil
}

func (a Alerts) failingSources(ctx context.Context, now time.Time) (notices []notify.Notice, err error) {
	all, err := crawl.HealthOf(ctx, a.DB, crawl.HealthFilter{})
	for _, h := range all {
		if h.Paused || h.FailingSince.IsZero() || now.Sub(h.FailingSince) < failingPatience {
			continue
		}
		notice := notify.Notice{
			Subject: fmt.Sprint(h.SourceID, " ", h.FailingSince.Unix()),
			Line:    fmt.Sprintf("%s, %s: %s (%s)", h.Name, h.URL, crawl.Words(h.Outcome), h.Detail),
		}
		if h.AwaitsBaseline(now) {
			notice.Subject += " baseline"
			notice.Line += "; a reviewer can now accept the shorter page"
		}
		notices = append(notices, notice)
	}
	return notices, err
}

// goneValues looks only at products read anew lately, as nothing else makes a value go.
func (a Alerts) goneValues(ctx context.Context, now time.Time) (notices []notify.Notice, err error) {
	names := map[int64]string{}
	var id int64
	var name string
	rows, _ := a.DB.Query(ctx, `
		SELECT id, name FROM products p WHERE NOT paused AND (
			EXISTS (SELECT FROM checks WHERE product_id = p.id AND good AND outcome = 'changed' AND checked_at > $1)
			OR EXISTS (SELECT FROM sources s JOIN readings r ON r.source_id = s.id WHERE s.product_id = p.id AND r.read_at > $1))`,
		now.Add(-failingPatience))
	if _, err := pgx.ForEachRow(rows, []any{&id, &name}, func() error { names[id] = name; return nil }); err != nil {
		return nil, err
	}
	// A value with a successor waiting has changed rather than gone, and is the digest's news.
	replaced, err := pending.AwaitedEnds(ctx, a.DB)
	if err != nil {
		return nil, err
	}
	slices.Sort(replaced)
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(names)), productsAtOnce) {
		values, err := listing.Current(ctx, a.DB, ids...)
		if err != nil {
			return nil, err
		}
		for _, v := range values {
			if _, isReplaced := slices.BinarySearch(replaced, v.ID); v.Gone && !isReplaced {
				name := locale.English.NameOf(a.Fields, v.Field, v.Qualifiers)
				value := locale.English.Say(a.Fields, v.Field, v.Value, v.Qualifiers)
				holder := strings.TrimSpace(names[v.ProductID] + " " + v.Plan.Name)
				notices = append(notices, notify.Notice{Subject: fmt.Sprint(v.ID), Line: fmt.Sprintf("%s, %s: %s", holder, name, value)})
			}
		}
	}
	return notices, nil
}

// digest lists the waiting proposals once on each day with a crawl, after it.
func (a Alerts) digest(ctx context.Context, now time.Time) ([]notify.Notice, error) {
	p, err := a.Crawler.Progress(ctx, now)
	if err != nil {
		return nil, err
	}
	isUnfinished := a.Crawler.Scheduled() && p.Due > 0
	if p.LastAttempt == nil || isUnfinished {
		return nil, nil
	}
	rows, _ := a.DB.Query(ctx, `
		SELECT p.name, count(*), count(*) FILTER (WHERE i.kind = 'change') AS changes
		FROM open_items i JOIN products p ON p.id = i.product_id GROUP BY p.id ORDER BY changes DESC, p.name`)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (notify.Notice, error) {
		var name string
		var values, changes int
		err := row.Scan(&name, &values, &changes)
		line := name + ": " + crawl.Counted(values, "value")
		if changes > 0 {
			line += fmt.Sprintf(", %d changed by the vendor", changes)
		}
		return notify.Notice{Subject: p.LastAttempt.Format(time.DateOnly), Line: line}, err
	})
}
