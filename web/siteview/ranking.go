package siteview

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tierproof/internal/market/editorial"
	"tierproof/internal/market/rank"
	"tierproof/internal/market/rankings"
)

// placesPerPage keeps a large category's page, with its evidence, quick to load.
const placesPerPage = 50

// PicksPath is the address of a category's ranking, before the language's prefix.
func PicksPath(category string) string { return "/picks/" + category }

// EmptiedParameter names a part of the question whose box the reader left empty.
const EmptiedParameter = "emptied"

// RankingView is one page of a ranking.
type RankingView struct {
	*rankings.Ranking
	// Editors is empty for a reader's own question.
	Editors editorial.Words
	// Referrals holds links by slug.
	Referrals map[string]string
	// Refused and NoWeight say why the official ranking is shown in place of the one asked for.
	Refused  []rankings.Parameter
	NoWeight bool
	Page     int
	// Entries are those of SlugsOnPage.
	Entries []*rankings.Entry
}

// Pages is how many pages the ranking fills. The ranked come first, then the others.
func (v RankingView) Pages() int {
	return max(1, (len(v.Ranked)+len(v.Waiting)+len(v.Unranked)+placesPerPage-1)/placesPerPage)
}

// SlugsOnPage names the products that the page shows.
func (v RankingView) SlugsOnPage() []string {
	all := slices.Concat(v.Ranked, v.Waiting, v.Unranked)
	return all[(v.Page-1)*placesPerPage : min(v.Page*placesPerPage, len(all))]
}

func (v RankingView) entries(keep func(*rankings.Entry) bool) []*rankings.Entry {
	return slices.DeleteFunc(slices.Clone(v.Entries), func(e *rankings.Entry) bool { return !keep(e) })
}

func (v RankingView) ranked() []*rankings.Entry {
	return v.entries(func(e *rankings.Entry) bool { return e.Place.Rank > 0 })
}

func (v RankingView) waiting() []*rankings.Entry {
	return v.entries(func(e *rankings.Entry) bool { return e.Place.Rank == 0 && e.Reason == "" })
}

func (v RankingView) unranked() []*rankings.Entry {
	return v.entries(func(e *rankings.Entry) bool { return e.Reason != "" })
}

func (v RankingView) path() string { return PicksPath(v.Question.Category.Key) }

// Misunderstood reports whether the reader asked something that could not be answered.
func (v RankingView) Misunderstood() bool { return v.NoWeight || len(v.Refused) > 0 }

func (v RankingView) refuses(parameter rankings.Parameter) bool {
	return slices.ContainsFunc(v.Refused, func(refused rankings.Parameter) bool { return refused.Name == parameter.Name })
}

// typed keeps what the reader entered while it needs correcting.
func (v RankingView) typed(query url.Values, parameter rankings.Parameter) string {
	if v.Misunderstood() && query.Has(parameter.Name) {
		return query.Get(parameter.Name)
	}
	return parameter.In(v.Question)
}

func (v RankingView) specialPicks() []editorial.SpecialPick {
	return slices.DeleteFunc(slices.Clone(v.Editors.SpecialPicks), func(pick editorial.SpecialPick) bool { return pick.Fact == nil })
}

func (v RankingView) hasReferral() bool {
	return slices.ContainsFunc(v.ranked(), func(e *rankings.Entry) bool { return v.Referrals[e.Product.Slug] != "" })
}

func (p Page) rankingMeta(v RankingView) Meta {
	title := p.T("ranking.title."+string(v.Question.Rule), "Category", v.Question.Category.Name.In(p.Code))
	if v.Question.Own {
		title = p.T("value.with_conditions", "Text", title, "Conditions", p.T("ranking.own"))
	}
	return Meta{Title: title, Description: p.question(v.Question), Section: "/compare", NoIndex: len(p.Query) > 0 || v.InPreparation()}
}

// question says in a sentence what is ranked by.
func (p Page) question(q rankings.Question) string {
	switch q.Rule {
	case rank.CIRule:
		return p.T("ranking.lead.ci", "Time", p.duration(q.Length()), "Platform", p.platform(q.Platform), "VCPU", q.VCPU.String())
	case rank.SandboxRule:
		return p.T("ranking.lead.sandbox", "Time", p.duration(q.Length()), "VCPU", q.VCPU.String(), "Memory", q.MemoryGB.String())
	}
	return p.T("ranking.lead.picks", "Limits", p.keyLimits(q.Category.KeyLimits))
}

func (p Page) keyLimits(keys []string) string {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = strings.ToLower(p.Label(key))
	}
	return p.List(labels)
}

func (p Page) platform(platform rankings.Platform) string {
	return p.T("qualifier."+platform.OS) + " " + p.T("qualifier."+platform.Arch)
}

func (p Page) parameterLabel(rule rank.Rule, parameter rankings.Parameter) string {
	if rule == rank.PicksRule {
		return p.T("part." + parameter.Name)
	}
	return p.T("ask." + string(rule) + "." + parameter.Name)
}

// expects says what a parameter takes.
func (p Page) expects(rule rank.Rule, parameter rankings.Parameter) string {
	label := p.parameterLabel(rule, parameter)
	if parameter.Choices != nil {
		return p.T("ask.expects.choice", "Label", label, "Choices", p.List(parameter.Choices))
	}
	least, most := p.Number(parameter.Min), p.Number(parameter.Max)
	if parameter.Decimals == 0 {
		return p.T("ask.expects.whole", "Label", label, "Min", least, "Max", most)
	}
	return p.N("ask.expects.number", parameter.Decimals, "Label", label, "Min", least, "Max", most)
}

// Objections says what is wrong with the reader's question, one line for each fault.
func (p Page) Objections(v RankingView) string {
	var lines strings.Builder
	for _, parameter := range v.Refused {
		lines.WriteString(p.expects(v.Question.Rule, parameter) + "\n")
	}
	if v.NoWeight {
		lines.WriteString(p.T("ask.no_weight") + "\n")
	}
	return lines.String()
}

// emptied says which figure stands in for each box that the reader left empty. It skips a box that may be empty.
func (p Page) emptied(v RankingView) (sentences []string) {
	for _, parameter := range rankings.Parameters(v.Question.Rule) {
		if used := parameter.In(v.Question); used != "" && slices.Contains(p.Query[EmptiedParameter], parameter.Name) {
			sentences = append(sentences, p.T("ask.emptied", "Label", p.parameterLabel(v.Question.Rule, parameter), "Value", used))
		}
	}
	return sentences
}

func (p Page) whyNotRanked(q rankings.Question, e *rankings.Entry) string {
	switch e.Reason {
	case rank.Discontinued:
		return p.T("value.with_conditions", "Text", p.T("unranked.discontinued"), "Conditions", p.closing(e.Product))
	case rank.NoSizeFits, rank.NoPrice:
		return p.T("unranked."+string(e.Reason)+"."+string(q.Rule),
			"VCPU", q.VCPU.String(), "Memory", q.MemoryGB.String(), "Platform", p.platform(q.Platform))
	}
	return p.T("unranked." + string(e.Reason))
}

// place describes a pick by where it stands, and by nothing else.
func (p Page) place(ranking *rankings.Ranking, e *rankings.Entry) string {
	return p.T("ranking.place", "Rank", strconv.Itoa(e.Place.Rank), "Total", p.Int(len(ranking.Ranked)))
}

func (p Page) outcome(place rank.Place) string {
	if place.Score != nil {
		return strconv.Itoa(place.Total)
	}
	return p.derived(place.USD.String(), place.AtLeast)
}

func paragraphs(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
