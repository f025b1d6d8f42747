package review

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/internal/ledger"
	"tierproof/internal/listing"
)

// A note keeps a figure that no field could hold. Once a field does, the note gives way.

// withoutNeedlessNotes drops the notes whose figure one of the stated claims holds in a field, and those that repeat another note.
func (c *sideBySide) withoutNeedlessNotes(ctx context.Context, stored *pages, items []Item, stated []ledger.Claim) ([]Item, error) {
	var notes []ledger.Claim
	for _, v := range c.standingNotes() {
		notes = append(notes, v.Claim())
	}
	// A published note's successor goes before a new note with the same words.
	for _, item := range items {
		if item.Claim.Field == field.Note && item.ReplacesID != 0 {
			notes = append(notes, item.Claim)
		}
	}
	var kept []Item
	for _, item := range items {
		if item.Claim.Field == field.Note {
			typed, err := c.typedReadings(ctx, stored, item.Claim, stated)
			if err != nil {
				return nil, err
			}
			isRepeat := item.ReplacesID == 0 && slices.ContainsFunc(notes, func(other ledger.Claim) bool { return c.repeats(item.Claim, other) })
			if len(typed) > 0 || isRepeat {
				continue
			}
			notes = append(notes, item.Claim)
		}
		kept = append(kept, item)
	}
	return kept, nil
}

// findEndedNotes gives each item the published notes that it would end. The items' claims are among the stated ones.
func (c *sideBySide) findEndedNotes(ctx context.Context, stored *pages, items []Item, stated []ledger.Claim) error {
	if len(items) == 0 {
		return nil
	}
	for _, v := range c.standingNotes() {
		better := map[field.Slot]bool{}
		for _, note := range c.wordingsOf(v) {
			typed, err := c.typedReadings(ctx, stored, note, stated)
			if err != nil {
				return err
			}
			for _, claim := range typed {
				better[c.slotOf(claim.Statement)] = true
			}
			for _, item := range items {
				if c.explains(item.Claim, note) {
					better[c.slotOf(item.Claim.Statement)] = true
				}
			}
		}
		for i := range items {
			if item := &items[i]; len(better) > 0 && item.ReplacesID != v.ID && better[c.slotOf(item.Claim.Statement)] {
				item.EndsNotes = append(item.EndsNotes, v.ID)
			}
		}
	}
	return nil
}

func (c *sideBySide) standingNotes() []listing.Value {
	var notes []listing.Value
	for _, v := range c.standing {
		if v.Field == field.Note && v.Evidence.Kind == ledger.Quoted {
			notes = append(notes, v)
		}
	}
	return notes
}

// wordingsOf gives a published note as it was last confirmed, and what stands in its place on the pages now.
func (c *sideBySide) wordingsOf(v listing.Value) []ledger.Claim {
	wordings := []ledger.Claim{v.Claim()}
	for _, source := range c.sources {
		for _, claim := range source.claims {
			if claim.Field == field.Note && claim.ID != v.ClaimID && c.slotOf(claim.Statement) == v.Slot() {
				wordings = append(wordings, claim)
			}
		}
	}
	return wordings
}

// repeats reports whether a note would tell readers nothing that the other one does not.
func (c *sideBySide) repeats(note, other ledger.Claim) bool {
	if note.Value != other.Value || !c.samePlan(note, other) {
		return false
	}
	return note.Qualifiers.Item == other.Qualifiers.Item || atSameFigure(note.Evidence, other.Evidence) && !c.explains(note, other)
}

// explains reports whether a claim is the same note, and says what it prices where the old one did not.
func (c *sideBySide) explains(claim, old ledger.Claim) bool {
	isSameNote := claim.Field == field.Note && claim.Value == old.Value && c.samePlan(claim, old)
	addsItem := claim.Qualifiers.Item != "" && old.Qualifiers.Item == ""
	return isSameNote && addsItem && (atSameFigure(claim.Evidence, old.Evidence) || underSameLabels(claim, old))
}

func (c *sideBySide) samePlan(a, b ledger.Claim) bool {
	return c.slotOf(a.Statement).Plan == c.slotOf(b.Statement).Plan
}

// typedReadings returns the claims that hold a note's figure in a proper field. If any is for the note's own plan, it
// returns only those. Otherwise it returns those of other plans, since the note may have been put under the wrong plan or
// none.
func (c *sideBySide) typedReadings(ctx context.Context, stored *pages, note ledger.Claim, claims []ledger.Claim) ([]ledger.Claim, error) {
	var own, others []ledger.Claim
	amounts := amountsOf(note.Evidence.Quote)
	for _, claim := range claims {
		if !isNumber(claim.Value) {
			continue
		}
		// A note that singles out no figure is about its prices, and not about every number in it.
		quote := note.Evidence.Quote
		reads := atSameFigure(claim.Evidence, note.Evidence) && (quote.Figure != quote.Span || claim.Qualifiers.Currency != "")
		if figure, hasAmount := amounts[claim.Value.Text]; !reads && hasAmount && (claim.Plan == "" || c.samePlan(claim, note)) {
			var err error
			if reads, err = stored.readsAs(ctx, note, figure, claim); err != nil {
				return nil, err
			}
		}
		if reads && c.samePlan(claim, note) {
			own = append(own, claim)
		} else if reads {
			others = append(others, claim)
		}
	}
	if len(own) > 0 {
		return own, nil
	}
	return others, nil
}

// amountsOf gives the places of the prices that a note is about, by their amounts.
func amountsOf(quote evidence.Quote) map[string]document.Span {
	amounts := map[string]document.Span{}
	for _, figure := range quantity.Scan(quote.Text, quantity.StyleOf(quote.Text)) {
		if at := outline.SpanOf(quote.Span, figure); figure.IsMoney() && at.Overlaps(quote.Figure) {
			amounts[figure.Amount.String()] = at
		}
	}
	return amounts
}

// readsAs reports whether a note's figure, read as the claim's field, says the same as a claim that was found elsewhere: on
// a later page, or in a table that repeats the cards.
func (p *pages) readsAs(ctx context.Context, note ledger.Claim, figure document.Span, claim ledger.Claim) (bool, error) {
	if note.Evidence.Snapshot != claim.Evidence.Snapshot && underSameLabels(claim, note) {
		return true, nil
	}
	quoted, err := p.page(ctx, note.Evidence.Snapshot)
	if errors.Is(err, ledger.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	f, _ := p.scope.Field(claim.Field)
	q := claim.Qualifiers
	read, refusal := quoted.located().Select(f, locate.Selection{
		Span:       figure,
		Plan:       note.Plan,
		PlanKind:   note.PlanKind,
		Qualifiers: field.Qualifiers{Meter: q.Meter, Region: q.Region, OS: q.OS, Arch: q.Arch},
	})
	// One of two places often leaves unsaid that a rate is for extra usage, or names the same thing in more words.
	there := read.Statement()
	there.Qualifiers.Usage = q.Usage
	if q.Item != "" && hasWords(note.Evidence.Quote.Text, q.Item) {
		there.Qualifiers.Item = q.Item
	}
	return refusal == nil && there.Value == claim.Value && there.Qualifiers == q, nil
}

func hasWords(text, words string) bool {
	all := outline.Gist(text)
	return !slices.ContainsFunc(outline.Gist(words), func(word string) bool { return !slices.Contains(all, word) })
}

// underSameLabels reports whether a claim has a note's quote, and every label that told the note from others of its plan.
func underSameLabels(claim, note ledger.Claim) bool {
	quote := claim.Evidence.Quote
	isLacking := func(label evidence.Label) bool {
		return label.Role != evidence.PlanLabel && !strings.Contains(quote.Text, label.Text) &&
			!slices.ContainsFunc(quote.Labels, func(other evidence.Label) bool { return other.Text == label.Text })
	}
	return quote.Text == note.Evidence.Quote.Text && !slices.ContainsFunc(note.Evidence.Quote.Labels, isLacking)
}
