package pointing

import (
	"errors"
	"slices"
	"strings"

	"tierproof/internal/extract/document"
	"tierproof/internal/extract/evidence"
	"tierproof/internal/extract/locate"
	"tierproof/internal/extract/outline"
	"tierproof/internal/extract/quantity"
	"tierproof/web/adminview"
)

// mostCardsTried bounds both the plans and the lines that are tried against each other.
const mostCardsTried = 100

var errNoModel = errors.New(
	"select a figure that stands under one published or proposed plan; the other plans are read in the same place")

// inEachCard reads a value for every plan on a page without a table, where a similar line stands in each plan's card or record.
// The selection's own claim is the model that the other lines must resemble.
func (t target) inEachCard(s locate.Selection) (claims []evidence.Claim, skipped []adminview.Skipped, err error) {
	owners := t.owners(s)
	if len(owners) != 1 || !t.field.Kind.Numeric() {
		return nil, nil, errNoModel
	}
	model, err := t.under(owners[0], s)
	if err != nil {
		return nil, nil, err
	}
	lines, named := t.linesLike(model), map[string]bool{}
	for _, name := range slices.Concat(t.planNames(), t.recordNames(model, lines)) {
		plan, known := t.planCalled(name, "")
		if named[plan.Key] {
			continue
		}
		named[plan.Key] = true
		switch found := t.readLike(model, lines, name, s); {
		case name == owners[0]:
			claims = append(claims, model)
		case len(found) == 1:
			claims = append(claims, found[0])
		case len(found) > 1:
			skipped = append(skipped, adminview.Skipped{Plan: name, Why: "its card has several lines like the selected one"})
		case known:
			skipped = append(skipped, adminview.Skipped{Plan: name, Why: "its card has no line like the selected one"})
		}
	}
	return claims, skipped, nil
}

func (t target) planNames() (names []string) {
	for _, plan := range t.plans[:min(len(t.plans), mostCardsTried)] {
		names = append(names, plan.Name)
	}
	return names
}

// linesLike lists the lines that are worded like the model claim's and have the same caption. Their figures and any overage
// may differ.
func (t target) linesLike(model evidence.Claim) []int {
	own, _ := t.page.LinesIn(model.Quote().Figure)
	opening := func(line int) string {
		allowance, _, _ := strings.Cut(t.page.Shape(line), " then ")
		return allowance
	}
	var lines []int
	for line := range t.page.Lines {
		if opening(line) == opening(own) {
			lines = append(lines, line)
		}
	}
	// A line that is only a figure is like any other such line, so it must stand under the same caption.
	for _, label := range model.Quote().Labels {
		if caption, _ := t.page.LinesIn(label.Span); label.Role == evidence.RowLabel && t.page.Shape(own) == "#" {
			lines = slices.DeleteFunc(lines, func(line int) bool { return !t.hasAbove(line, caption) })
		}
	}
	return lines[:min(len(lines), mostCardsTried)]
}

// hasAbove reports whether a line of the caption's words stands within a grid's row above a line.
func (t target) hasAbove(line, caption int) bool {
	const longestRow = 16
	return len(outline.Between(t.page.LinesShaped(t.page.Shape(caption)), max(line-longestRow, -1), line)) > 0
}

// recordNames finds the names of plans that are not known yet. It looks for records with the same lines as the model
// claim's, and takes what stands in the place of its plan's name.
func (t target) recordNames(model evidence.Claim, lines []int) (names []string) {
	labels := model.Quote().Labels
	at := slices.IndexFunc(labels, func(label evidence.Label) bool { return label.Role == evidence.PlanLabel })
	if at < 0 {
		return nil
	}
	head, _ := t.page.LinesIn(labels[at].Span)
	own, _ := t.page.LinesIn(model.Quote().Figure)
	for _, line := range lines {
		other := line - own + head
		isAlike := head < own && other >= 0 && t.page.Lines[other].Look == t.page.Lines[head].Look
		for step := 1; isAlike && head+step < own; step++ {
			isAlike = t.page.Shape(other+step) == t.page.Shape(head+step)
		}
		if isAlike && strings.TrimSpace(t.page.Text(head)) == labels[at].Text {
			names = append(names, outline.OneLine(t.page.Text(other)))
		}
	}
	return names
}

// readLike returns the different values that the lines give a plan under the model's captions.
func (t target) readLike(model evidence.Claim, lines []int, name string, s locate.Selection) (found []evidence.Claim) {
	for _, line := range lines {
		s.Span = t.samePlace(model.Quote().Figure, line)
		claim, err := t.under(name, s)
		if err != nil || !slices.Equal(captionsOf(claim), captionsOf(model)) {
			continue
		}
		if !slices.ContainsFunc(found, func(other evidence.Claim) bool { return other.Statement().Value == claim.Statement().Value }) {
			found = append(found, claim)
		}
	}
	return found
}

// samePlace finds the matching figure on another line: the second if the given figure is the second on its own line, and so
// on. If there is none, it gives the whole line.
func (t target) samePlace(figure document.Span, line int) document.Span {
	own, _ := t.page.LinesIn(figure)
	place := slices.IndexFunc(t.figuresIn(own), figure.Overlaps)
	if figures := t.figuresIn(line); 0 <= place && place < len(figures) {
		return figures[place]
	}
	return t.page.Lines[line].Span
}

func (t target) figuresIn(line int) (spans []document.Span) {
	start := t.page.Lines[line].Start
	for _, f := range quantity.Scan(t.page.Text(line), t.page.Doc.Style()) {
		spans = append(spans, document.Span{Start: start + f.Start, End: start + f.End})
	}
	return spans
}

func captionsOf(claim evidence.Claim) (captions []string) {
	for _, label := range claim.Quote().Labels {
		if label.Role == evidence.RowLabel {
			captions = append(captions, label.Text)
		}
	}
	return captions
}
