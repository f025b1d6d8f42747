package adminview

import (
	"fmt"
	"time"

	"tierproof/internal/crawl"
	"tierproof/internal/ledger"
)

// HealthClock is what the source pages need to say when things happen.
type HealthClock struct {
	Now       time.Time
	Scheduled bool
}

// SourceHealth is the page of one source.
type SourceHealth struct {
	crawl.Health
	HealthClock
	Checks []ledger.Check
	// ShrunkText is the readable text of a page that shrank.
	ShrunkText string
}

// adviceFor says what a reviewer can do about an outcome, where its detail does not.
var adviceFor = map[ledger.Outcome]string{
	ledger.Disallowed: "The crawler obeys robots.txt. Ask the vendor to allow it, or give the product another source.",
	ledger.Blocked:    "The crawler does not evade a block. Save the page from your own browser and upload it.",
	ledger.TooThin:    "The page may have moved. The crawler searches the site for a better one, or you can give another address.",
	ledger.Gone:       "The crawler searches the site for the page's new address, or you can give it.",
	ledger.OffDomain:  "If the vendor owns the new domain, add it to the product's domains.",
	ledger.TooLarge:   "Give the product a smaller source, such as a page for it alone.",
	ledger.Shrank:     "This is usually a fault on the vendor's side. If the page stays so for three days, you can accept it here.",
	ledger.Failed:     "A failed fetch is tried three times a day.",
}

func (c HealthClock) nextAttempt(h crawl.Health) string {
	switch {
	case h.Paused:
		return "paused"
	case !c.Scheduled:
		return "on request"
	case h.DueAt.After(c.Now):
		return "in " + Span(h.DueAt.Sub(c.Now))
	}
	return "due now"
}

// SourcePath is the address of a source's page in the panel.
func SourcePath(id int64) string { return fmt.Sprint("/admin/sources/", id) }

func (c HealthClock) summary(all []crawl.Health) string {
	var well, failing int
	for _, h := range all {
		if h.Failing() {
			failing++
		} else if h.Outcome.Good() {
			well++
		}
	}
	summary := fmt.Sprintf("%d read well, %d not", well, failing)
	if waiting := len(all) - well - failing; waiting > 0 {
		summary += fmt.Sprintf(", %d not checked yet", waiting)
	}
	if !c.Scheduled {
		summary += ". The schedule is off here"
	}
	return summary + ". Only a good read confirms or proposes a value."
}
