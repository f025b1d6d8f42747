package layout

import (
	"slices"
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
)

// unifyNames gives one name to a plan that the page calls both "Fernhost Pro" and "Pro". The shorter wins,
// since its words are on the page wherever the longer stands.
func (r *reader) unifyNames() {
	spellings := map[string]name{}
	for _, f := range r.findings {
		if known, seen := spellings[f.plan.key]; !seen || spellingRank(f.plan) > spellingRank(known) {
			spellings[f.plan.key] = f.plan
		}
	}
	for i := range r.findings {
		plan := &r.findings[i].plan
		key := plan.key
		for parts := strings.Fields(plan.text); len(parts) > 1 && strings.Contains(string(r.product), string(wordsOf(parts[0]))); {
			parts = parts[1:]
			if short := field.PlanKey(strings.Join(parts, " ")); spellings[short].key != "" {
				key = short
			}
		}
		if spelling := spellings[key]; strings.Contains(string(wordsOf(plan.text)), string(wordsOf(spelling.text))) {
			plan.text, plan.key = spelling.text, key
		}
	}
}

// spellingRank prefers "Pro" to "PRO", and that to "pro".
func spellingRank(n name) int {
	switch n.text {
	case strings.ToLower(n.text):
		return 0
	case strings.ToUpper(n.text):
		return 1
	}
	return 2
}

func isSpecification(key string) bool { return key == field.VCPU || key == field.RAM }

// tellSizesApart prefixes the group's name where groups reuse the names of sizes, as Linux and Windows do "Large".
func (r *reader) tellSizesApart() {
	type slot struct{ plan, field string }
	first, clashing := map[slot]finding{}, map[string]bool{}
	for _, f := range r.findings {
		if !isSpecification(f.field) && f.field != field.PricePerMinute || f.plan.key == "" || r.isTier(f.plan) && f.field != field.PricePerMinute {
			continue
		}
		if other, seen := first[slot{f.plan.key, f.field}]; !seen {
			first[slot{f.plan.key, f.field}] = f
		} else if other.group.key != f.group.key && (other.value != f.value || systemOf(wordsOf(other.group.text)) != systemOf(wordsOf(f.group.text))) {
			clashing[other.group.key], clashing[f.group.key] = true, true
		}
	}
	for i := range r.findings {
		if f := &r.findings[i]; clashing[f.group.key] && f.group.key != "" && f.plan.key != "" {
			f.place = f.with(evidence.SectionLabel, f.group.span)
			f.plan.text = f.group.text + " " + f.plan.text
			f.plan.key = field.PlanKey(f.plan.text)
		}
	}
}

var (
	trialWords = vocabulary("trial, trials, try, testversion, testphase, トライアル, お試し")
	freeWords  = vocabulary("free, kostenlos, gratis, 無料, フリー")
	paidWords  = vocabulary("paid, pro, professional, plus, premium, team, teams, business, enterprise, scale, growth")
)

// planKinds says what part each plan plays. A plan whose price the page does not give may have no kind.
func (r *reader) planKinds() map[string]field.PlanKind {
	type traits struct {
		plan                       name
		free, paid, timed, machine bool
	}
	plans := map[string]traits{}
	for _, f := range r.findings {
		t := plans[f.plan.key]
		t.plan = f.plan
		switch {
		case f.field == field.PriceMonthly:
			t.free, t.paid = t.free || f.value.Text == "0", t.paid || f.value.Text != "0"
		case f.field == field.Note:
			t.paid = t.paid || f.floor && !t.free && !freeWords.in(wordsOf(f.plan.text))
		case r.fields[f.field].Kind == field.Money:
			t.timed = true
		case isSpecification(f.field):
			t.machine = true
		}
		plans[f.plan.key] = t
	}
	kinds := map[string]field.PlanKind{}
	for key, t := range plans {
		switch w := wordsOf(t.plan.text); {
		case key == "":
		case trialWords.in(w):
			kinds[key] = field.Trial
		case t.free || freeWords.in(w) && !t.paid:
			kinds[key] = field.Free
		case t.timed && !t.paid, (t.machine || t.timed) && !r.isTier(t.plan):
			kinds[key] = field.Size
		case t.paid || paidWords.in(w):
			kinds[key] = field.Paid
		}
	}
	r.qualifySizes(kinds)
	return kinds
}

var systems = []struct {
	name  string
	words phrases
}{
	{field.Windows, vocabulary("windows")},
	{field.MacOS, vocabulary("macos, mac, osx, os x")},
	{field.Linux, vocabulary("linux, ubuntu, debian")},
}

var (
	armWords = vocabulary("arm, arm64, aarch64, ampere, graviton, apple silicon")
	x64Words = vocabulary("x64, x86, amd64, intel, amd")
)

// systemOf gives the one operating system that some words name.
func systemOf(w words) (system string) {
	for _, s := range systems {
		if s.words.in(w) {
			if system != "" {
				return ""
			}
			system = s.name
		}
	}
	return system
}

func architectureOf(w words) string {
	switch arm, x64 := armWords.in(w), x64Words.in(w); {
	case arm && !x64:
		return field.ARM64
	case x64 && !arm:
		return field.X64
	}
	return ""
}

// qualifySizes notes each size's system and architecture, from its name, its row or the headings above it.
func (r *reader) qualifySizes(kinds map[string]field.PlanKind) {
	for i := range r.findings {
		f := &r.findings[i]
		if kinds[f.plan.key] != field.Size || f.field == field.Note {
			continue
		}
		sources := slices.Concat([]document.Span{f.plan.span}, f.describes, []document.Span{f.group.span})
		for heading := range r.headings(r.lineAt(f.plan.span.Start)) {
			if heading.Len() < longestLabel {
				sources = append(sources, heading.Span)
			}
		}
		for _, source := range sources {
			w := wordsOf(r.doc.Slice(source))
			if f.qualifiers.OS == "" {
				f.qualifiers.OS = systemOf(w)
			}
			if f.qualifiers.Arch == "" {
				f.qualifiers.Arch = architectureOf(w)
			}
		}
	}
}
