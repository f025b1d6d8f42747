package terms

import (
	"strings"

	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
)

// OfferIn gives what a clause says is free, as a value of the free tier, and names its way of saying so.
func OfferIn(clause string) (word, way string) {
	o := offerOf(clause)
	switch {
	case lexicon.NoFreePlan.MatchString(clause):
		return "none", "says_nothing_is_free"
	case lexicon.NoFreeTrial.MatchString(clause):
	case lexicon.AfterTrial.MatchString(clause):
		return "ongoing", "says_free_plan"
	case o.isTrial():
		return "trial", "says_trial"
	case o.isStartingCredit():
		return "trial", "says_starting_credit"
	case !o.isFree:
	case lexicon.FreePlan.MatchString(clause), lexicon.Lasting.In(o.words):
		return "ongoing", "says_free_plan"
	case o.hasAmount && (o.recurs || lexicon.ForAnyone.In(o.words)), lexicon.FreeQuota.MatchString(clause):
		return "ongoing", "says_free_amount"
	case lexicon.ProductIsFree.MatchString(clause):
		return "ongoing", "says_it_is_free"
	}
	return "", ""
}

// offer is a clause that may give something away.
type offer struct {
	text                                string
	words                               phrase.Words
	isFree, isCredit, hasAmount, recurs bool
}

func offerOf(clause string) offer {
	w := wordsOf(clause)
	return offer{
		text: clause, words: w,
		isFree:    lexicon.FreeOfCharge.In(w) && !lexicon.OtherFree.MatchString(clause),
		isCredit:  lexicon.CreditNouns.In(w) && !lexicon.OtherCredit.In(w) || w.Has(" balance "),
		hasAmount: strings.ContainsAny(clause, "0123456789") || lexicon.SmallNumbers.In(w),
		recurs:    lexicon.Recurring.In(w),
	}
}

// isTrial recognises "a 14-day trial" and "free for 14 days".
func (o offer) isTrial() bool {
	isGiven := o.isFree || lexicon.Tries.In(o.words) || o.isCredit && o.words.Has(" days ")
	return lexicon.FreeTrial.MatchString(o.text) || isGiven && lexicon.TrialLength.MatchString(o.text)
}

// isStartingCredit recognises "$100 of free credit" and "new accounts get $100 of credit".
func (o offer) isStartingCredit() bool {
	if !o.isCredit || o.recurs {
		return false
	}
	isForNewcomers := lexicon.Newcomers.In(o.words)
	if o.hasAmount {
		return o.isFree || isForNewcomers
	}
	return o.isFree && isForNewcomers
}
