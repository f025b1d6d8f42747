package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// warningsOnly keeps River's routine chatter out of the operator's log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

// failureLog logs failed jobs, which River counts among its chatter.
type failureLog struct{ log *slog.Logger }

func (l failureLog) HandleError(ctx context.Context, job *rivertype.JobRow, err error) *river.ErrorHandlerResult {
	// A job that is cut off because the process stops has not failed.
	if !errors.Is(err, context.Canceled) {
		l.log.ErrorContext(ctx, "a background job failed",
			"kind", job.Kind, "id", job.ID, "attempt", job.Attempt, "of", job.MaxAttempts, "error", err)
	}
	return nil
}

func (l failureLog) HandlePanic(ctx context.Context, job *rivertype.JobRow, cause any, trace string) *river.ErrorHandlerResult {
	return l.HandleError(ctx, job, fmt.Errorf("panic: %v\n%s", cause, trace))
}
