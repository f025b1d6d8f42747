package watch

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/listing/history"
	"tierproof/internal/listing/history/wording"
	"tierproof/internal/market/overview"
	"tierproof/internal/system/postgres"
	"tierproof/internal/system/settings"
	"tierproof/web/locale"
)

// ErrUnsettled means that a decision has come in since the digest was made due.
var ErrUnsettled = errors.New("reviewers are still at work on what the reader watches")

// News is what one reader has not been told, as the listing stands at one moment. It holds only what a person
// approved, whatever the publishing mode.
type News struct {
	// Corrections were told in an earlier mail, and have since been undone, retracted or corrected.
	Corrections []Told
	Bills       []BillNews
	Products    []ProductNews

	subscriberID int64
	at           time.Time
	// repriced has every bill, with news or without.
	repriced []BillNews
	// told and untold are what to add to the record of told changes, and to take off it.
	told, untold []Told
}

// Empty reports whether there is nothing to write about.
func (n News) Empty() bool { return len(n.Corrections)+len(n.Bills)+len(n.Products) == 0 }

// NewsFor works out the digest of a reader whom the caller has locked. It writes nothing.
func NewsFor(ctx context.Context, keeper *overview.Keeper, s Subscriber, l *locale.Locale, now time.Time) (News, error) {
	n := News{subscriberID: s.ID, at: now}
	err := keeper.Read(ctx, func(o *overview.Overview) error {
		o.Settings.Mode = settings.Reviewed
		if err := requireSettled(ctx, o.DB, s.ID); err != nil {
			return err
		}
		if err := n.addBills(ctx, o, s); err != nil {
			return err
		}
		return n.addProducts(ctx, o.DB, wording.Teller{Locale: l, Fields: o.Fields})
	})
	return n, err
}

func requireSettled(ctx context.Context, db postgres.DB, subscriberID int64) error {
	var stirring bool
	err := db.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM stirrings JOIN watched_products USING (product_id) WHERE subscriber_id = $1)`,
		subscriberID).Scan(&stirring)
	if stirring {
		return ErrUnsettled
	}
	return err
}

func (n *News) addBills(ctx context.Context, o *overview.Overview, s Subscriber) error {
	for _, w := range s.InForce() {
		q, askable := w.Question(o.Fields)
		if w.Kind != Bill || !askable {
			continue
		}
		news, err := billNews(ctx, o, w, q)
		if err != nil {
			return err
		}
		n.repriced = append(n.repriced, news)
		if !news.Empty() {
			n.Bills = append(n.Bills, news)
		}
	}
	return nil
}

func (n *News) addProducts(ctx context.Context, db postgres.DB, teller wording.Teller) error {
	var ids []int64
	var id int64
	var confirmedAt time.Time
	watchedSince := map[int64]time.Time{}
	rows, _ := db.Query(ctx, `
		SELECT product_id, min(confirmed_at) FROM stirred_products JOIN watched_products USING (subscriber_id, product_id)
		WHERE subscriber_id = $1 AND kind <> 'bill' AND confirmed_at IS NOT NULL
			AND (SELECT state FROM products WHERE id = product_id) = 'listed'
		GROUP BY product_id`, n.subscriberID)
	_, err := pgx.ForEachRow(rows, []any{&id, &confirmedAt}, func() error {
		ids = append(ids, id)
		watchedSince[id] = confirmedAt
		return nil
	})
	if err != nil || len(ids) == 0 {
		return err
	}
	products, err := catalog.Find(ctx, db, catalog.Filter{IDs: ids})
	if err != nil {
		return err
	}
	timelines, err := history.Load(ctx, db, products)
	if err != nil {
		return err
	}
	told, err := toldOf(ctx, db, n.subscriberID, ids)
	for i := range timelines {
		t := &timelines[i]
		n.add(&sifter{timeline: t, teller: teller, since: watchedSince[t.ID], now: n.at}, told[t.ID])
	}
	return err
}

func (n *News) add(s *sifter, told []Told) {
	news := s.sift(told)
	n.Corrections = append(n.Corrections, s.withdrawn...)
	n.told, n.untold = append(n.told, s.fresh...), append(n.untold, s.lapsed...)
	if len(news.Events) > 0 || !news.ClosedOn.IsZero() {
		n.Products = append(n.Products, news)
	}
}

// Record takes the news as told. News that is empty sent no mail, and so does not use up the day's digest.
func (n News) Record(ctx context.Context, tx pgx.Tx) error {
	var writes pgx.Batch
	for _, t := range n.untold {
		writes.Queue(`
			DELETE FROM told_changes WHERE (subscriber_id, product_id, old_id, new_id, closed_on) = ($1, $2, $3, $4, $5)`,
			n.subscriberID, t.ProductID, t.OldID, t.NewID, t.ClosedOn)
	}
	for _, t := range n.told {
		writes.Queue(`
			INSERT INTO told_changes (subscriber_id, product_id, old_id, new_id, closed_on, words, told_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`, n.subscriberID, t.ProductID, t.OldID, t.NewID, t.ClosedOn, t.Words, t.At)
	}
	for _, b := range n.repriced {
		writes.Queue(`UPDATE watches SET costs = $2, priced_at = $3 WHERE id = $1`, b.Watch.ID, b.costs, n.at)
	}
	writes.Queue(`DELETE FROM stirred_products WHERE subscriber_id = $1`, n.subscriberID)
	writes.Queue(`UPDATE subscribers SET digest_due_at = NULL WHERE id = $1`, n.subscriberID)
	if !n.Empty() {
		writes.Queue(`UPDATE subscribers SET digested_at = $2, refusals = 0 WHERE id = $1`, n.subscriberID, n.at)
	}
	return tx.SendBatch(ctx, &writes).Close()
}
