package eval

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"tierproof/internal/extract"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/layout"
	"tierproof/internal/extract/quantity"
)

// InDocument is the stage of a figure that never reached the page's readable text.
const InDocument layout.Stage = "document"

// Stages lists the stages in the order in which a value passes them.
var Stages = []layout.Stage{InDocument, layout.ByReader, layout.ByGate, layout.ByScore, layout.ByAssignment}

// Fault is a value that was missed or read wrongly, with the stage to look at.
type Fault struct {
	Label
	Stage layout.Stage `json:"stage"`
	Why   string       `json:"why"`
	Quote string       `json:"quote,omitempty"`
}

// explainMiss names the last stage that a right proposal reached.
func explainMiss(page Page, result extract.Result, label Label) Fault {
	fault := Fault{Label: label, Stage: layout.ByReader, Why: "no reader proposed it"}
	if !hasFigure(page, label) {
		fault.Stage, fault.Why = InDocument, "the page's text does not have the figure"
	}
	for _, p := range result.Proposals {
		stage, why := p.LeftOut, p.Why
		if stage == "" {
			stage, why = layout.ByGate, "the gate refused it once its plan or terms were settled"
		}
		read := labelOf(p.Statement)
		isRight := label.matches(read) || p.LeftOut == layout.ByGate && label.isRefusedRate(read)
		if isRight && (fault.Quote == "" || slices.Index(Stages, stage) > slices.Index(Stages, fault.Stage)) {
			fault.Stage, fault.Why, fault.Quote = stage, why, page.Document.Slice(p.Quote)
		}
	}
	return fault
}

// isRefusedRate recognises a label's rate whose meter and block the gate did not read.
func (l Label) isRefusedRate(read Label) bool {
	read.Meter, read.Per, read.PerUnit = l.Meter, l.Per, l.PerUnit
	return l.Meter != "" && l.matches(read)
}

func hasFigure(page Page, label Label) bool {
	amount, err := decimal.NewFromString(label.Value)
	figures := quantity.Scan(page.Document.Text, page.Document.Style())
	return err != nil || slices.ContainsFunc(figures, func(f quantity.Figure) bool { return f.Amount.Equal(amount) })
}

// explainError says what is wrong with a claim. Where it took the place of a right reading, the fault is at the stage that
// lost that reading. Otherwise nothing outweighed it, and the fault is the score's.
func explainError(page Page, result extract.Result, claim evidence.Claim) Fault {
	read := labelOf(claim.Statement())
	fault := Fault{Label: read, Stage: layout.ByScore, Why: "not wanted", Quote: claim.Quote().Text}
	kinds := []struct {
		why       string
		resembles func(Label) bool
	}{
		{"wrong figure", func(l Label) bool { return l.hasPlan(read) && l.hasField(read) }},
		{"wrong plan", func(l Label) bool { return l.hasField(read) && l.hasValue(read) }},
		{"wrong field", func(l Label) bool { return l.hasPlan(read) && l.hasValue(read) }},
	}
	for _, kind := range kinds {
		at := slices.IndexFunc(page.Labels.Expect, kind.resembles)
		if at < 0 {
			continue
		}
		fault.Why = kind.why
		expected := page.Labels.Expect[at]
		isExpected := func(c evidence.Claim) bool { return expected.matches(labelOf(c.Statement())) }
		if !slices.ContainsFunc(result.Claims, isExpected) {
			fault.Stage = explainMiss(page, result, expected).Stage
		}
		break
	}
	fault.Why = strings.Join(append([]string{fault.Why}, claim.Reasons()...), "; ")
	return fault
}
