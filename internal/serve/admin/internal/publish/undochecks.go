package publish

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/review"
)

// The crawler goes on after a slip, and some of its checks were made or taken as good only because of it. Their
// dates and quotes would outlast the undo, so they go with it. The undo's own journal keeps them.

// dropChecksOfUndoneSources deletes the checks, since a moment, of the sources that the undo has just deactivated. It also
// stops reading any address that stood in for them.
func dropChecksOfUndoneSources(ctx context.Context, tx pgx.Tx, since time.Time) error {
	const stopped = `
		SELECT (after ->> 'id')::bigint FROM journal
		WHERE act_id = current_act() AND table_name = 'sources' AND (before ->> 'active')::boolean
		EXCEPT SELECT id FROM sources WHERE active`
	rows, _ := tx.Query(ctx, `
		SELECT DISTINCT product_id, stands_in_for FROM sources WHERE active AND stands_in_for IN (`+stopped+`)`)
	stoodInFor, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s catalog.Source, err error) {
		err = row.Scan(&s.ProductID, &s.ID)
		return s, err
	})
	if err != nil {
		return fmt.Errorf("find the stand-ins of undone sources: %w", err)
	}
	for _, source := range stoodInFor {
		if _, err := catalog.ReleaseStandIns(ctx, tx, source); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(ctx, `DELETE FROM checks WHERE source_id IN (`+stopped+`) AND checked_at > $1`, since); err != nil {
		return fmt.Errorf("drop the checks of undone sources: %w", err)
	}
	return nil
}

// dropChecksOfUndoneBaselines applies if the undo took back the acceptance of a shrunk page. It deletes the later reads that
// count as shrunk too, when measured against the last page before the accepted one.
func dropChecksOfUndoneBaselines(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, `
		DELETE FROM checks k
		USING journal j,
			json_populate_record(NULL::checks, j.before) accepted,
			snapshots page,
			LATERAL (
				SELECT s.readable_length FROM checks JOIN snapshots s ON s.hash = snapshot
				WHERE source_id = accepted.source_id AND good AND id < accepted.id
				ORDER BY checked_at DESC, id DESC LIMIT 1
			) baseline
		WHERE j.act_id = current_act() AND j.table_name = 'checks' AND accepted.detail = $1
			AND k.source_id = accepted.source_id AND k.id > accepted.id AND k.good AND k.uploaded_by IS NULL
			AND page.hash = k.snapshot
			AND 100 * (baseline.readable_length - page.readable_length) > $2 * baseline.readable_length`,
		review.AcceptedDetail, review.MaxShrinkPercent)
	if err != nil {
		return fmt.Errorf("drop the checks of an undone baseline: %w", err)
	}
	return nil
}
