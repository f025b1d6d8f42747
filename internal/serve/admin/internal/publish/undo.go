package publish

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/extract/locate"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/market/editorial"
	"tierproof/internal/system/account"
)

var (
	// ErrBuiltOn refuses to undo an act whose result something later has changed or relies on.
	ErrBuiltOn = errors.New("something that happened later builds on this")
	// ErrUndone is returned for an act that is undone already.
	ErrUndone = errors.New("this is already undone")
)

// Undo takes back an act, the slip, so that readers see what they would have seen without it, in the history too. The slip's
// decisions, its journal and its lines in the audit log stay. An undo is an act, and can be undone in turn.
//
// If through is not zero, the later acts on the same product go too. It must be the newest of them, or Undo returns ErrSettled.
func (p Publisher) Undo(ctx context.Context, slip PastAct, through int64, act Act) error {
	act.AdminsOnly = slip.AdminsOnly
	return pgx.BeginFunc(ctx, p.DB, func(tx pgx.Tx) error {
		if err := catalog.LockImports(ctx, tx); err != nil {
			return err
		}
		if err := catalog.Lock(ctx, tx, slip.ProductID); err != nil {
			return err
		}
		undone, err := actsToUndo(ctx, tx, slip, through)
		if err != nil {
			return err
		}
		if err := Begin(ctx, tx, slip.ProductID, act); err != nil {
			return err
		}
		if err := takeBack(ctx, tx, undone); err != nil {
			return err
		}
		if err := dropChecksOfUndoneBaselines(ctx, tx); err != nil {
			return err
		}
		if err := dropChecksOfUndoneSources(ctx, tx, slip.At); err != nil {
			return err
		}
		if err := editorial.Reconsider(ctx, tx, slip.At); err != nil {
			return err
		}
		if slip.ProductID == 0 {
			err = p.settleSiteUndo(ctx, tx, slip, act)
		} else {
			err = p.settleUndo(ctx, tx, undone, act)
		}
		if err != nil {
			return err
		}
		return refuseDeletedListings(ctx, tx)
	})
}

// actsToUndo loads the slip afresh, and the later acts if they go too. They come newest first, so the slip is last.
func actsToUndo(ctx context.Context, tx pgx.Tx, slip PastAct, through int64) ([]PastAct, error) {
	slip, err := ActByID(ctx, tx, slip.ID)
	switch {
	case err != nil:
		return nil, err
	case slip.UndoneBy != "":
		return nil, ErrUndone
	case through == 0 || slip.ProductID == 0:
		return []PastAct{slip}, nil
	}
	later, err := Acts(ctx, tx, ActFilter{ProductID: slip.ProductID, After: slip.ID})
	if err == nil && (len(later) == 0 || later[0].ID != through) {
		err = ErrSettled
	}
	return append(later, slip), err
}

func takeBack(ctx context.Context, tx pgx.Tx, acts []PastAct) error {
	ids := make([]int64, len(acts))
	for i, a := range acts {
		ids[i] = a.ID
	}
	if err := ledger.VoidClaimsOf(ctx, tx, ids, locate.ByReviewer, locate.ByLabels); err != nil {
		return err
	}
	if err := rewind(ctx, tx, ids); err != nil {
		return err
	}
	marked, err := tx.Exec(ctx, `
		INSERT INTO undone_acts (act_id, undone_by) SELECT unnest($1::bigint[]), current_act()
		ON CONFLICT DO NOTHING`, ids)
	if err == nil && marked.RowsAffected() == 0 {
		return ErrUndone
	}
	return err
}

// settleSiteUndo finishes undoing an act about the whole site. That may have been an import of many products.
func (p Publisher) settleSiteUndo(ctx context.Context, tx pgx.Tx, slip PastAct, act Act) error {
	if err := deleteAddedProducts(ctx, tx, slip.ID); err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, `
		SELECT DISTINCT (after ->> 'product_id')::bigint FROM journal
		WHERE act_id = current_act() AND table_name = 'sources'
			AND EXISTS (SELECT FROM readings WHERE source_id = (after ->> 'id')::bigint)
		ORDER BY 1`)
	withChangedSources, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return err
	}
	for _, id := range withChangedSources {
		if err := catalog.Lock(ctx, tx, id); err != nil {
			return err
		}
		if err := requireEvidence(ctx, tx, id); err != nil {
			return err
		}
		if err := review.Settle(ctx, tx, p.Fields, id, nil, act.At); err != nil {
			return err
		}
	}
	event := account.Event{AccountID: act.AccountID, Action: string(undo), Subject: slip.Subject, Detail: slip.Summary(), At: act.At}
	return account.Record(ctx, tx, event)
}

func deleteAddedProducts(ctx context.Context, tx pgx.Tx, actID int64) error {
	rows, _ := tx.Query(ctx, `
		SELECT (after ->> 'id')::bigint FROM journal WHERE act_id = $1 AND table_name = 'products' AND before IS NULL`, actID)
	added, err := pgx.CollectRows(rows, pgx.RowTo[int64])
	if err != nil {
		return err
	}
	if err = catalog.Delete(ctx, tx, added...); errors.Is(err, catalog.ErrPublished) {
		return ErrBuiltOn
	}
	return err
}

// refuseDeletedListings keeps an undo from deleting a product that has published since, or from publishing for a deleted one.
func refuseDeletedListings(ctx context.Context, tx pgx.Tx) error {
	var found bool
	err := tx.QueryRow(ctx, `
		SELECT EXISTS (
			SELECT FROM products p
			WHERE state = 'deleted' AND EXISTS (SELECT FROM listings WHERE product_id = p.id)
		)`).Scan(&found)
	if found {
		return ErrBuiltOn
	}
	return err
}

// settleUndo finishes undoing acts on one product. It records the undo, and updates the plans, confirmations and proposal.
func (p Publisher) settleUndo(ctx context.Context, tx pgx.Tx, undone []PastAct, act Act) error {
	slip := undone[len(undone)-1]
	e := &edit{Act: act, tx: tx, fields: p.Fields, product: catalog.Product{ID: slip.ProductID}}
	if err := tx.QueryRow(ctx, `SELECT slug FROM products WHERE id = $1`, slip.ProductID).Scan(&e.product.Slug); err != nil {
		return err
	}
	var decisions []decision
	for _, a := range slices.Backward(undone) {
		if a.UndoneBy == "" {
			decisions = append(decisions, decision{action: undo, what: a.Summary()})
		}
	}
	if _, err := e.recordAll(ctx, decisions); err != nil {
		return err
	}
	if err := e.tidyPlans(ctx); err != nil {
		return err
	}
	if err := ledger.ConfirmSince(ctx, tx, slip.ProductID, slip.At); err != nil {
		return err
	}
	if err := requireEvidence(ctx, tx, slip.ProductID); err != nil {
		return err
	}
	return review.Reopen(ctx, tx, p.Fields, slip.ProductID, slip.ProposalID, act.At)
}

// requireEvidence returns ErrBuiltOn for damage that no constraint catches: a value left without its plan's name or without
// a check to date it, or a source whose latest page is now a pruned one.
func requireEvidence(ctx context.Context, tx pgx.Tx, productID int64) error {
	var lacking bool
	err := tx.QueryRow(ctx, `
		SELECT EXISTS (
			SELECT FROM listings l
			JOIN claims c ON c.id = l.claim_id
			LEFT JOIN plan_names n ON n.product_id = l.product_id AND n.key = c.plan_key
			WHERE l.product_id = $1 AND (
				l.plan_id IS DISTINCT FROM n.plan_id
				OR c.snapshot IS NOT NULL AND NOT EXISTS (
					SELECT FROM confirmations f JOIN checks k USING (source_id, snapshot) WHERE f.listing_id = l.id AND k.good))
		) OR EXISTS (
			SELECT FROM latest_good_checks k JOIN snapshots s ON s.hash = k.snapshot
			WHERE k.product_id = $1 AND s.body IS NULL
		)`, productID).Scan(&lacking)
	if err != nil {
		return fmt.Errorf("check the evidence of product %d: %w", productID, err)
	}
	if lacking {
		return ErrBuiltOn
	}
	return nil
}
