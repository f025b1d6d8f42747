package publish

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"tierproof/internal/serve/referral"
)

// journaledTable says how a table's writes are taken back. Its statements get the written row as $1.
type journaledTable struct {
	key []string
	// derived is set if reconciling also writes the table. A row of it that has changed since does not stop an undo.
	derived bool
	// beforeDelete takes out the rows that depend on one.
	beforeDelete string
	// insteadOfDelete runs in place of deleting an inserted row that others may have come to rely on.
	insteadOfDelete string
}

const (
	writtenID = `($1::json ->> 'id')::bigint`
	// keepRow is a statement that takes the parameter and does nothing.
	keepRow = `SELECT ` + writtenID
)

// journaledTables are those with the trigger write_journal.
var journaledTables = map[string]journaledTable{
	"listings":      {key: []string{"id"}, beforeDelete: `DELETE FROM confirmations WHERE listing_id = ` + writtenID},
	"listing_marks": {key: []string{"id"}},
	// A plan goes, with its first name, only once no value is left in it. See tidyPlans.
	"plans": {key: []string{"id"}, insteadOfDelete: keepRow},
	"plan_names": {key: []string{"product_id", "key"}, insteadOfDelete: `
		DELETE FROM plan_names n USING json_populate_record(NULL::plan_names, $1::json) was
		WHERE (n.product_id, n.key, n.plan_id) = (was.product_id, was.key, was.plan_id)
			AND EXISTS (SELECT FROM plan_names WHERE product_id = n.product_id AND plan_id = n.plan_id AND key <> n.key)`},
	"confirmations": {key: []string{"listing_id", "claim_id"}, derived: true},
	"dismissals":    {key: []string{"claim_id"}, derived: true},
	"checks":        {key: []string{"id"}},
	"uploads":       {key: []string{"id"}},
	"undone_acts":   {key: []string{"act_id"}},
	"void_claims":   {key: []string{"claim_id"}},
	// A product keeps its row. See deleteAddedProducts.
	"products": {key: []string{"id"}, insteadOfDelete: keepRow},
	"sources": {key: []string{"id"}, insteadOfDelete: `
		UPDATE sources SET active = false, absences = absences + 1 WHERE active AND id = ` + writtenID},
	"former_slugs":   {key: []string{"slug"}},
	"takes":          {key: []string{"category", "locale"}},
	"good_for_lines": {key: []string{"product_id", "locale"}},
	"special_picks":  {key: []string{"id"}},
	referral.Table:   {key: []string{"product_id"}},
	"settings":       {key: []string{"only_row"}},
	"reports":        {key: []string{"id"}},

	"capture_verdicts":   {key: []string{"capture_id"}},
	"capture_objections": {key: []string{"claim_id", "digest"}},
}

// write is one line of the journal. An insert has nothing before, and a delete nothing after.
type write struct {
	Table         string
	Before, After []byte
}

// rewind takes back all that the acts wrote, the last write first. It returns
// ErrBuiltOn if a row is no longer as they left it, or if another has come to depend on one.
func rewind(ctx context.Context, tx pgx.Tx, actIDs []int64) error {
	rows, _ := tx.Query(ctx, `SELECT table_name, before, after FROM journal WHERE act_id = ANY ($1) ORDER BY id DESC`, actIDs)
	writes, err := pgx.CollectRows(rows, pgx.RowToStructByPos[write])
	if err != nil {
		return fmt.Errorf("read the journal: %w", err)
	}
	var batch pgx.Batch
	for _, w := range writes {
		if err := w.queueInverse(&batch); err != nil {
			return err
		}
	}
	err = tx.SendBatch(ctx, &batch).Close()
	if breaksConstraint(err) {
		return ErrBuiltOn
	}
	return err
}

func breaksConstraint(err error) bool {
	const integrityViolations = "23"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.HasPrefix(refusal.Code, integrityViolations)
}

// queueInverse inserts a deleted row again, sets an updated one back, or deletes an inserted one.
func (w write) queueInverse(batch *pgx.Batch) error {
	table, known := journaledTables[w.Table]
	if !known {
		return fmt.Errorf("writes to %s cannot be taken back", w.Table)
	}
	columns, err := w.changedColumns()
	if err != nil {
		return err
	}
	row := func(parameter string) string {
		return fmt.Sprintf(`json_populate_record(NULL::%s, %s::json)`, w.Table, parameter)
	}
	// Compared as jsonb, since json and some other types have no equality.
	asItWasLeft := eachColumn(table.key, `t.# = after.#`, " AND ") + " AND " +
		eachColumn(columns, `to_jsonb(t.#) IS NOT DISTINCT FROM to_jsonb(after.#)`, " AND ")

	var inverse *pgx.QueuedQuery
	switch {
	case w.After == nil:
		const insert = `INSERT INTO %s (%s) OVERRIDING SYSTEM VALUE SELECT %[2]s FROM %s ON CONFLICT DO NOTHING`
		inverse = batch.Queue(fmt.Sprintf(insert, w.Table, eachColumn(columns, "#", ", "), row("$1")), w.Before)
	case w.Before != nil:
		const update = `UPDATE %s t SET %s FROM %s after, %s before WHERE %s`
		oldValues := eachColumn(columns, `# = before.#`, ", ")
		inverse = batch.Queue(fmt.Sprintf(update, w.Table, oldValues, row("$1"), row("$2"), asItWasLeft), w.After, w.Before)
	case table.insteadOfDelete != "":
		batch.Queue(table.insteadOfDelete, w.After)
		return nil
	default:
		if table.beforeDelete != "" {
			batch.Queue(table.beforeDelete, w.After)
		}
		inverse = batch.Queue(fmt.Sprintf(`DELETE FROM %s t USING %s after WHERE %s`, w.Table, row("$1"), asItWasLeft), w.After)
	}
	inverse.Exec(func(done pgconn.CommandTag) error {
		if done.RowsAffected() == 0 && !table.derived {
			return ErrBuiltOn
		}
		return nil
	})
	return nil
}

// changedColumns are all of an inserted or deleted row's, and those that an update changed.
func (w write) changedColumns() ([]string, error) {
	before, errBefore := columnsOf(w.Before)
	after, errAfter := columnsOf(w.After)
	if err := cmp.Or(errBefore, errAfter); err != nil {
		return nil, fmt.Errorf("read a row of %s in the journal: %w", w.Table, err)
	}
	if after == nil {
		return slices.Sorted(maps.Keys(before)), nil
	}
	maps.DeleteFunc(after, func(column string, value json.RawMessage) bool { return bytes.Equal(value, before[column]) })
	return slices.Sorted(maps.Keys(after)), nil
}

func columnsOf(row []byte) (columns map[string]json.RawMessage, err error) {
	if row != nil {
		err = json.Unmarshal(row, &columns)
	}
	return columns, err
}

// eachColumn repeats a piece of SQL with each column's name in place of #.
func eachColumn(columns []string, piece, separator string) string {
	pieces := make([]string, len(columns))
	for i, column := range columns {
		pieces[i] = strings.ReplaceAll(piece, "#", pgx.Identifier{column}.Sanitize())
	}
	return strings.Join(pieces, separator)
}
