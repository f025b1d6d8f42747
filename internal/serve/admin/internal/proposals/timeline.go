package proposals

import (
	"errors"
	"fmt"
	"net/http"

	"tierproof/internal/catalog"
	"tierproof/internal/ledger/timeline"
	"tierproof/internal/listing/history"
	"tierproof/internal/serve/admin/internal/kit"
	"tierproof/internal/serve/admin/internal/publish"
	"tierproof/web/adminview"
)

// timelineHandler serves a route below /proposals/{id} whose id is a timeline's.
type timelineHandler func(http.ResponseWriter, *http.Request, timeline.Timeline) error

// orTimeline lets a proposal's route serve timelines too. The two share one sequence of ids.
func (p Pages) orTimeline(forProposal kit.Handler, forTimeline timelineHandler) kit.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := kit.PathID(r, "id")
		if err != nil {
			return err
		}
		t, err := timeline.Find(r.Context(), p.DB, id)
		switch {
		case err != nil:
			return err
		case t.ID == 0:
			return forProposal(w, r)
		}
		return forTimeline(w, r, t)
	}
}

func noSuchPage(http.ResponseWriter, *http.Request) error { return kit.ErrNotFound }

func (p Pages) mountTimelines(r kit.Routes) {
	r.Post("/proposals/{id}/retract", p.orTimeline(noSuchPage, p.ruleOnTimeline(p.retractCaptures)))
	r.Post("/proposals/{id}/object", p.orTimeline(noSuchPage, p.ruleOnTimeline(p.objectInTimeline)))
}

func (p Pages) showTimeline(w http.ResponseWriter, r *http.Request, t timeline.Timeline) error {
	view, pane, err := p.layOutTimeline(r, t)
	if err != nil {
		return err
	}
	return p.Render(w, r, view.Product.Name, adminview.TimelinePage(view, pane))
}

func (p Pages) layOutTimeline(r *http.Request, t timeline.Timeline) (view adminview.Timeline, pane adminview.Pane, err error) {
	ctx := r.Context()
	product, err := catalog.ByID(ctx, p.DB, t.ProductID)
	if err != nil {
		return view, pane, err
	}
	if err := t.Fill(ctx, p.DB); err != nil {
		return view, pane, err
	}
	view = adminview.Timeline{Timeline: t, Product: product, Fields: p.Fields, Filter: kit.QueueFilterOf(r)}
	view.Steps = t.Steps(p.Fields)
	listed, err := history.LoadOne(ctx, p.DB, product)
	if err != nil {
		return view, pane, err
	}
	view.SinceThen = listed.SincePast(p.Fields, t.Past)
	pane, err = p.FirstPane(ctx, product, view.FirstCited(), "")
	return view, pane, err
}

// timelineRuling decides something about a timeline. It returns the start of a sentence, such as "Approved 2 captures of",
// which ruleOnTimeline ends with "Acme’s past."
type timelineRuling func(r *http.Request, t timeline.Timeline, captureIDs []int64, act publish.Act) (string, error)

// ruleOnTimeline applies a ruling, and leads back to the timeline while captures wait in it.
func (p Pages) ruleOnTimeline(rule timelineRuling) timelineHandler {
	return func(w http.ResponseWriter, r *http.Request, t timeline.Timeline) error {
		product, err := catalog.ByID(r.Context(), p.DB, t.ProductID)
		if err != nil {
			return err
		}
		act, filter := p.ActOf(r), kit.QueueFilterOf(r)
		captureIDs, err := kit.FormIDs(r, "item")
		if err != nil {
			return err
		}
		if err := kit.RefuseBadReason(r); err != nil {
			return err
		}
		done, err := rule(r, t, captureIDs, act)
		switch {
		case errors.Is(err, publish.ErrSettled) && t.NewestID != t.ID:
			const why = "Nothing was changed: more captures have come, so this timeline is superseded."
			return kit.Refusal{Status: http.StatusConflict, Message: why, Back: filter.ProposalPath(t.NewestID)}
		case errors.Is(err, publish.ErrSettled):
			const why = "Nothing was changed: this was already decided."
			return kit.Refusal{Status: http.StatusConflict, Message: why, Back: filter.ProposalPath(t.ID)}
		case err != nil:
			return err
		}
		if err := t.Fill(r.Context(), p.DB); err != nil {
			return err
		}
		next := filter.ProposalPath(t.ID)
		if len(t.WaitingIDs()) == 0 {
			next = kit.ReturnPath(r, kit.QueuePath)
		}
		return kit.Redirect(w, r, next, fmt.Sprintf("%s %s’s past.", done, product.Name))
	}
}

func (p Pages) decideCaptures(action publish.Action, done string) timelineHandler {
	return p.ruleOnTimeline(func(r *http.Request, t timeline.Timeline, ids []int64, act publish.Act) (string, error) {
		decided, err := p.Publisher.DecideCaptures(r.Context(), t, ids, action, act)
		return done + " " + adminview.Count(decided, "capture") + " of", err
	})
}

func (p Pages) retractCaptures(r *http.Request, t timeline.Timeline, captureIDs []int64, act publish.Act) (string, error) {
	if len(captureIDs) == 0 {
		return "", kit.Refuse(http.StatusUnprocessableEntity, "Choose the captures to take out.")
	}
	retracted, err := p.Publisher.RetractCaptures(r.Context(), t, captureIDs, act)
	return "Took " + adminview.Count(retracted, "capture") + " out of", err
}

func (p Pages) objectInTimeline(r *http.Request, t timeline.Timeline, _ []int64, act publish.Act) (string, error) {
	const longestDigest = 64
	digest := adminview.Shorten(kit.FormOf(r).Get("named_in"), longestDigest)
	err := p.Publisher.ObjectInTimeline(r.Context(), t, kit.FormID(r, "claim"), digest, act)
	if digest != "" {
		return "The plan no longer counts as added or withdrawn on that date in", err
	}
	return "Left the value out of", err
}
