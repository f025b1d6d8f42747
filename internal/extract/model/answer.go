package model

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"
)

var (
	errBudget  = errors.New("today's token budget is used up")
	errTooSlow = errors.New("the page has had its share of time, and the rest follows later")
)

// answerTo gives the stored answer about a text, or asks for one if the endpoint and the budget allow. Failures are stored
// under the endpoint and its API key, so correcting either one ends the wait before a retry.
func (v *visit) answerTo(ctx context.Context, text string, canHalve bool) (answer, error) {
	now, endpointKey := v.config.Now(), hashOf(v.config.Endpoint, v.config.Model, v.config.Key)
	replyKey := hashOf(v.config.Model, v.question.prompt, string(v.question.schema), text, strconv.FormatBool(canHalve))
	failureKey := hashOf(endpointKey, replyKey)
	stored, known, err := v.store.answer(ctx, replyKey, now)
	if err != nil || known {
		return stored, err
	}
	last, _, err := v.store.answer(ctx, failureKey, now)
	if err != nil || now.Before(last.RetryAt) {
		return last, err
	}
	pause, _, err := v.store.answer(ctx, endpointKey, now)
	if err != nil || now.Before(pause.RetryAt) {
		return pause, err
	}
	got, err := v.askWithRoom(ctx, text, now)
	if err != nil {
		return answer{}, err
	}

	// A model that spent its whole answer on reasoning will do so for the next text too.
	switch {
	case got.endpointFailed || errors.Is(got.err, errOnlyReasoned):
		pause = pause.failed(got.err, now, endpointBackoff, got.retryAfter)
		err = v.store.keep(ctx, endpointKey, pause, now)
	case pause.Failures > 0:
		err = v.store.keep(ctx, endpointKey, answer{}, now)
	}
	if got.endpointFailed {
		return pause, err
	}
	key := replyKey
	next := answer{Reply: got.reply, CutOff: errors.Is(got.err, errCutOff) && canHalve}
	if got.err != nil && !next.CutOff {
		key, next = failureKey, last.failed(got.err, now, textBackoff, 0)
	}
	return next, cmp.Or(err, v.store.keep(ctx, key, next, now))
}

// askWithRoom asks once more, with a higher cap, if reasoning crowded out the answer. A shorter text would not help there.
func (v *visit) askWithRoom(ctx context.Context, text string, now time.Time) (outcome, error) {
	tokenCap := v.tokenCap()
	got, err := v.askWithinBudget(ctx, text, tokenCap, now)
	if got.crowdedOut {
		v.reasons.Store(true)
	}
	if err != nil || !got.crowdedOut || v.tokenCap() == tokenCap {
		return got, err
	}
	return v.askWithinBudget(ctx, text, v.tokenCap(), now)
}

func (v *visit) askWithinBudget(ctx context.Context, text string, tokenCap int64, now time.Time) (outcome, error) {
	if now.After(v.until) {
		return outcome{}, errTooSlow
	}
	// A text never has more tokens than bytes, so setting this much aside keeps within the budget whatever the answer costs.
	setAside := int64(len(v.question.prompt)+len(v.question.schema)+len(text)) + tokenCap
	if granted, err := v.store.spend(ctx, now, setAside, v.config.DailyTokens); err != nil || !granted {
		return outcome{}, cmp.Or(err, errBudget)
	}
	got := v.ask(ctx, v.question, text, tokenCap)
	err := v.store.correct(context.WithoutCancel(ctx), now, got.costOr(setAside)-setAside)
	return got, cmp.Or(ctx.Err(), err)
}
