package overview

import (
	"context"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/system/settings"
)

// Keeper holds the summaries of one database, and is safe for concurrent use. It
// asks for the listing's edition on every use, so it depends on no notification.
type Keeper struct {
	pool   *pgxpool.Pool
	fields *field.Registry
	byMode map[settings.Mode]*atomic.Pointer[state]
	// updating lets readers who find the same change share one load of it.
	updating chan struct{}

	past         *atomic.Pointer[past]
	updatingPast chan struct{}
	days         *otter.Cache[dayKey, *state]
}

// NewKeeper returns a keeper that has loaded nothing yet.
func NewKeeper(pool *pgxpool.Pool, fields *field.Registry) *Keeper {
	k := &Keeper{
		pool:         pool,
		fields:       fields,
		byMode:       map[settings.Mode]*atomic.Pointer[state]{},
		updating:     make(chan struct{}, 1),
		past:         new(atomic.Pointer[past]),
		updatingPast: make(chan struct{}, 1),
		days:         otter.Must(&otter.Options[dayKey, *state]{MaximumSize: daysKept}),
	}
	for _, mode := range []settings.Mode{settings.Reviewed, settings.LatestCheck} {
		k.byMode[mode] = new(atomic.Pointer[state])
		k.byMode[mode].Store(new(state))
	}
	k.past.Store(new(past))
	return k
}

// Through returns a keeper of the same summaries that reads through another pool of the same database.
func (k *Keeper) Through(pool *pgxpool.Pool) *Keeper {
	other := *k
	other.pool = pool
	return &other
}

// Fields is the registry by which the keeper reads products.
func (k *Keeper) Fields() *field.Registry { return k.fields }

// Read calls use with an overview of the site as it is now. The overview reads from one transaction, so it must not be kept
// after use returns.
func (k *Keeper) Read(ctx context.Context, use func(*Overview) error) error {
	return pgx.BeginTxFunc(ctx, k.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) error {
		site, err := settings.Load(ctx, tx)
		if err != nil {
			return err
		}
		return use(&Overview{DB: tx, Settings: site, Fields: k.fields, keeper: k})
	})
}

// Prepare loads what has changed and ranks it for each locale, so that no reader has to wait for that.
func (k *Keeper) Prepare(ctx context.Context, locales ...string) error {
	return k.Read(ctx, func(o *Overview) error {
		for _, locale := range locales {
			if _, err := o.Rankings(ctx, locale); err != nil {
				return err
			}
		}
		if _, err := o.OfficialBills(ctx); err != nil {
			return err
		}
		_, err := o.Events(ctx, history.Filter{}, history.Window{})
		return err
	})
}

// stateAt gives exactly the state that tx sees, even if that is older than the one held.
func (k *Keeper) stateAt(ctx context.Context, tx pgx.Tx, mode settings.Mode) (*state, error) {
	edition, err := listing.Edition(ctx, tx)
	if err != nil {
		return nil, err
	}
	held := k.byMode[mode]
	if s := held.Load(); s.edition == edition {
		return s, nil
	}
	select {
	case k.updating <- struct{}{}:
		defer func() { <-k.updating }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	s := held.Load()
	if s.edition != edition {
		if s, err = s.updated(ctx, tx, k.fields, mode, edition); err != nil {
			return nil, err
		}
		held.Store(s)
	}
	return s, nil
}
