package crawl

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/ledger"
	"tierproof/internal/ledger/review"
	"tierproof/internal/system/budget"
	"tierproof/internal/system/jobs"
)

const (
	// resumeAfter is when a scheduled check is made again if its process died.
	resumeAfter = 2 * time.Minute
	// validatorLifetime bounds how long a server that wrongly answers "not
	// modified" can keep an old price looking fresh.
	validatorLifetime = 7 * day
)

// checkAddress fetches one address once and records a check for each source
// that reads it. An error means that a check could not be recorded.
func (r *round) checkAddress(ctx context.Context, tasks []task) error {
	if err := r.locks.Take(ctx, addressLock(tasks[0].source.URL)); err != nil {
		return err
	}
	defer r.end(ctx, tasks)
	tasks, err := r.reserve(ctx, tasks)
	if err != nil || len(tasks) == 0 {
		return err
	}

	ctx, settle := budget.Open(ctx)
	defer settle()
	got, fetchErr := r.get(ctx, r.requestFor(tasks))
	at := r.config.Now()
	for _, t := range tasks {
		result, failure := Result{}, fetchErr
		var page read
		if failure == nil {
			failure = jobs.Recovering(r.config.Log, func() (err error) {
				page, result, err = r.recordIfGood(ctx, t, got, at)
				return err
			})
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if failure != nil {
			if result, err = r.recordMiss(ctx, t, page, failure, at); err != nil {
				return err
			}
		}
		if err := saveState(ctx, r.config.DB, t.source.ID, r.stateAfter(t, page, result.Outcome, failure, at)); err != nil {
			return err
		}
		r.report(t, result)
	}
	return nil
}

// reserve marks as under way the tasks that no other round has checked meanwhile, and returns them with their last good reads.
// The caller holds their address's lock.
func (r *round) reserve(ctx context.Context, tasks []task) (open []task, err error) {
	db, now := r.config.DB, r.config.Now()
	states, err := loadStates(ctx, db, sourceIDs(tasks))
	if err != nil {
		return nil, err
	}
	for _, t := range tasks {
		current := states[t.source.ID]
		if current.turn != t.state.turn {
			if err := r.reportAnothersCheck(ctx, t); err != nil {
				return nil, err
			}
			continue
		}
		t.state = current
		var wasRead bool
		t.last, wasRead, err = ledger.LatestGoodCheck(ctx, db, t.source.ID)
		if wasRead {
			t.baseline, err = BaselineLength(ctx, db, t.source.ID)
		}
		if err != nil {
			return nil, err
		}
		if err := r.begin(ctx, t.source); err != nil {
			return nil, err
		}
		// The attempt counts from now, so a page that kills the process is not asked for without end.
		if !r.asked {
			if err := saveState(ctx, db, t.source.ID, current.failed(now, now.Add(resumeAfter))); err != nil {
				return nil, err
			}
		}
		open = append(open, t)
	}
	return open, nil
}

// reportAnothersCheck gives a person who asked the result of the check that got there first.
func (r *round) reportAnothersCheck(ctx context.Context, t task) error {
	if !r.asked {
		return nil
	}
	checks, err := ledger.Checks(ctx, r.config.DB, t.source.ID, 1)
	for _, check := range checks {
		r.report(t, Result{Outcome: check.Outcome, Detail: check.Detail})
	}
	return err
}

func requestOf(product catalog.Product, source catalog.Source) fetch.Request {
	return fetch.Request{
		URL:     source.URL,
		Domains: product.Domains,
		Country: source.Country,
		Charset: source.Charset,
		JSON:    source.Mapping != nil,
	}
}

// requestFor is conditional only if "not modified" would be right for every task.
func (r *round) requestFor(tasks []task) fetch.Request {
	first := tasks[0]
	request := requestOf(first.product, first.source)
	request.Validators = first.state.validators
	request.RobotsSince = r.robotsSince
	request.Domains = nil
	for _, t := range tasks {
		request.Domains = append(request.Domains, t.product.Domains...)
		if t.state.validators != request.Validators || !r.trustsNotModified(t) {
			request.Validators = fetch.Validators{}
		}
	}
	slices.Sort(request.Domains)
	request.Domains = slices.Compact(request.Domains)
	return request
}

// trustsNotModified reports whether "not modified" would prove that a source still shows its last good read.
func (r *round) trustsNotModified(t task) bool {
	if t.source.Render || r.isPaged(t.source) {
		return false
	}
	return t.state.validated == t.view(t.last.Snapshot) && r.config.Now().Sub(t.state.validatedAt) < validatorLifetime
}

// view names a snapshot together with the settings that decide what the same address is read as.
func (t task) view(snapshot string) string {
	view := snapshot + " " + t.source.Country
	if t.source.Mapping != nil {
		view += " mapped"
	}
	if t.source.Charset != "" {
		view += " " + t.source.Charset
	}
	return view
}

// recordIfGood judges a response for one source, and records it if it is a good read.
func (r *round) recordIfGood(ctx context.Context, t task, got *response, at time.Time) (page read, result Result, err error) {
	if got, err = r.asDataFile(ctx, got, t.product, t.source); err != nil {
		return page, result, err
	}
	page, err = got.readFor(expectation{render: t.source.Render, dataFile: t.source.Mapping != nil, baseline: t.baseline})
	if page.Page != nil {
		// The fetch kept to the domains of all the products that share the address.
		own := fetch.Request{URL: t.source.URL, Domains: t.product.Domains}
		err = cmp.Or(own.Permits(t.source.URL), own.Permits(page.URL), t.sentHome(page, err))
	}
	if err != nil {
		return page, result, err
	}
	result.Detail = strings.Join(page.remarks(t.source.URL), "; ")
	recorded, err := r.intake.Record(ctx, r.config.DB, review.Read{
		Product:  t.product,
		Source:   t.source,
		Snapshot: page.snapshot(),
		At:       at,
		Detail:   result.Detail,
	})
	result.Outcome, result.Proposed = recorded.Outcome, recorded.Proposed
	if err == nil {
		err = r.releaseStandIns(ctx, t)
	}
	return page, result, err
}

// sentHome treats a redirect to a homepage with no price as a missing page, whatever the verdict was. Many sites answer that
// way for an address that they no longer have.
func (t task) sentHome(page read, verdict error) error {
	if verdict != nil && OutcomeOf(verdict) != ledger.Shrank || page.document == nil {
		return verdict
	}
	asked, reached := pageKey(t.source.URL), pageKey(page.URL)
	root, _, _ := strings.Cut(asked, "/")
	isHome := func(key string) bool { return key == root || key == pageKey(t.product.Homepage) }
	if isHome(reached) && !isHome(asked) && !fetch.ShowsPrice(page.document.Text) {
		return &miss{ledger.Gone, "the address now leads to the homepage, which shows no price"}
	}
	return verdict
}

func (r *round) recordMiss(ctx context.Context, t task, page read, failure error, at time.Time) (result Result, err error) {
	check := ledger.Check{SourceID: t.source.ID, At: at, Outcome: OutcomeOf(failure)}
	check.Detail = strings.Join(append([]string{failure.Error()}, page.remarks(t.source.URL)...), "; ")
	switch check.Outcome {
	case "":
		r.config.Log.Error("check a source", "product", t.product.Slug, "url", t.source.URL, "error", failure)
		check.Outcome, check.Detail = ledger.Failed, "Tierproof could not process the page: "+check.Detail
	case ledger.Shrank:
		// Kept for the reviewer who may accept it as the new baseline.
		if check.Snapshot, err = ledger.StoreSnapshot(ctx, r.config.DB, page.snapshot(), at); err != nil {
			return result, err
		}
	}
	return Result{Outcome: check.Outcome, Detail: check.Detail}, ledger.RecordCheck(ctx, r.config.DB, check)
}

// stateAfter gives a source's state after a check. Save it last, so that validators never stand for a page that was not
// fully processed.
func (r *round) stateAfter(t task, page read, outcome ledger.Outcome, failure error, at time.Time) state {
	s := t.state
	s.turn++
	s.outcome = outcome
	if failure == nil && !page.NotModified {
		s.validators, s.validatedAt, s.validated = page.Validators, at, ""
		if page.Validators.ETag != "" || page.Validators.LastModified != "" {
			s.validated = t.view(page.document.Hash())
		}
	}
	if outcome != ledger.Failed {
		return s.answered(at, r.config.Schedule)
	}
	retryAt := at.Add(RetryGap)
	if refusal, ok := errors.AsType[*fetch.Error](failure); ok {
		retryAt = later(retryAt, refusal.RetryAt)
	}
	return s.failed(at, retryAt)
}
