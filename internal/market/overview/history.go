package overview

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/listing"
	"tierproof/internal/listing/history"
	"tierproof/internal/system/settings"
)

// daysKept is how many past days' tables and bills stay in memory. Any other day is put together when it is asked for.
const daysKept = 4

type dayKey struct {
	edition int64
	day     history.Day
}

// GoBack makes the overview show the site as it was at the end of a day, with reviewed values only. Call it before any other
// method.
func (o *Overview) GoBack(day history.Day) { o.Day, o.Settings.Mode = day, settings.Reviewed }

// Of loads one product in full. It needs no summaries.
func (o *Overview) Of(ctx context.Context, entry catalog.Product) (listing.Product, error) {
	if o.Day == 0 {
		return listing.Of(ctx, o.DB, o.Settings.Mode, entry)
	}
	products, err := history.ProductsOn(ctx, o.DB, []catalog.Product{entry}, o.Day)
	if err != nil {
		return listing.Product{}, err
	}
	return products[0], nil
}

// Products is listing.Products for the overview's day.
func (o *Overview) Products(ctx context.Context, filter catalog.Filter) ([]listing.Product, error) {
	if o.Day == 0 {
		return listing.Products(ctx, o.DB, o.Settings.Mode, filter)
	}
	found, err := catalog.Find(ctx, o.DB, filter)
	if err != nil {
		return nil, err
	}
	return history.ProductsOn(ctx, o.DB, slices.DeleteFunc(found, func(p catalog.Product) bool { return p.Hidden }), o.Day)
}

// Events returns a page of the whole site's events, newest first.
func (o *Overview) Events(ctx context.Context, f history.Filter, w history.Window) (history.Page, error) {
	today, err := o.keeper.stateAt(ctx, o.DB, o.Settings.Mode)
	if err != nil {
		return history.Page{}, err
	}
	p, err := o.keeper.pastOf(ctx, o.DB, today)
	if err != nil {
		return history.Page{}, err
	}
	return history.LoadPage(ctx, o.DB, o.Fields, p.entries, f, w)
}

// stateOn gives the state at the end of a day, or today's for day zero.
func (k *Keeper) stateOn(ctx context.Context, tx pgx.Tx, mode settings.Mode, day history.Day) (*state, error) {
	today, err := k.stateAt(ctx, tx, mode)
	if err != nil || day == 0 {
		return today, err
	}
	key := dayKey{today.edition, day}
	if then, kept := k.days.GetIfPresent(key); kept {
		return then, nil
	}
	p, err := k.pastOf(ctx, tx, today)
	if err != nil {
		return nil, err
	}
	then := p.on(day, today)
	k.days.Set(key, then)
	return then, nil
}

// pastOf gives the past that agrees with a state, which tx must see.
func (k *Keeper) pastOf(ctx context.Context, tx pgx.Tx, s *state) (_ *past, err error) {
	if p := k.past.Load(); p.edition == s.edition {
		return p, nil
	}
	select {
	case k.updatingPast <- struct{}{}:
		defer func() { <-k.updatingPast }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	p := k.past.Load()
	if p.edition != s.edition {
		if p, err = p.updated(ctx, tx, k.fields, s); err != nil {
			return nil, err
		}
		k.past.Store(p)
	}
	return p, nil
}
