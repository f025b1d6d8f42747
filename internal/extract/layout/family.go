package layout

import (
	"slices"

	"tierproof/internal/field"
)

// keepPlans tells a product's plans from other things with a price. Cards that stand side by side are judged together.
func (r *reader) keepPlans(cards []card) []card {
	families := r.families(cards)
	best := unlike
	for _, f := range r.findings {
		if f.field == field.PriceMonthly && r.isTier(f.plan) {
			best = tiers
		}
	}
	tabled := len(r.plans) > 2
	for _, family := range families {
		best = max(best, r.likenessOf(family))
	}
	onSale := slices.ContainsFunc(families, r.isOnSale)
	var kept []card
	for _, family := range families {
		likeness, priced := r.likenessOf(family), slices.ContainsFunc(family, card.hasMoney)
		start := len(kept)
		rivals := likeness < invited && len(family) > 1 && slices.ContainsFunc(family, func(c card) bool { return wordsOf(c.text) == r.product })
		unsold := onSale && priced && !slices.ContainsFunc(family, func(c card) bool {
			return r.hasButton(c) || sureTierWords.in(wordsOf(c.text)) || r.called[c.key] || r.plans[c.key].key != "" || r.isMachine(c)
		})
		for _, c := range family {
			reason := ""
			switch {
			case unsold:
				reason = "the plans have buttons, and it has none"
			case r.isPlan(c.name) && !c.hasMoney() && !priced:
				if c.line == c.lastLine() {
					c.anchors = nil // a lone "Free" is a name, and states no price
				}
			case r.isPlan(c.name), len(c.anchors) == 0 && r.isCalledPlan(c.name):
			case rivals:
				reason = "it is compared with the product"
			case extras.in(r.lines[c.line].words) || addOnNames.ends(wordsOf(c.text)):
				reason = "it is an add-on"
			case isModel(c.name) && len(family) > 2 && r.isMachine(c):
			case !priced, !c.hasMoney() && !slices.ContainsFunc(family, card.hasFixedPrice):
				reason = "nothing shows that it is a plan"
			case likeness < best && !r.isMachine(c):
				reason = "it stands apart from the plans"
			case len(family) == 1 && (c.score < forHeading || tabled && !r.isMachine(c)):
				reason = "nothing shows that it is a plan"
			default:
				if _, _, isField := r.labelled(c.text); isField && len(r.lines[c.line].figures) == 0 {
					reason = "it is a resource, not a plan"
				}
			}
			if reason == "" {
				kept = append(kept, c)
			} else if c.hasMoney() {
				r.skip(c.name, field.PriceMonthly, r.lines[c.anchors[0].line].Span, reason)
			}
		}
		if r.cardOrder == nil && priced && len(kept)-start > 1 {
			r.cardOrder = distinctNames(kept[start:])
		}
	}
	return kept
}

// isOnSale reports whether a family is of tiers that each have a button.
func (r *reader) isOnSale(family []card) bool {
	return len(family) > 1 && r.likenessOf(family) == tiers && !slices.ContainsFunc(family, func(c card) bool { return c.hasMoney() && !r.invites(c) })
}

func (r *reader) hasButton(c card) bool {
	return slices.ContainsFunc(r.lines[c.lines.from:max(c.lines.from, c.lines.to)], func(l line) bool { return l.link || l.control })
}

var addOnNames = vocabulary("support, storage, backups, backup, domain, domains, seat, seats, ip, ipv4, volumes, snapshots, sso, credits, pack, fee")

func distinctNames(cards []card) []name {
	var names []name
	seen := map[string]bool{}
	for _, c := range cards {
		if seen[c.key] {
			break
		}
		seen[c.key], names = true, append(names, c.name)
	}
	return names
}

func (r *reader) families(cards []card) [][]card {
	var families [][]card
	for i, c := range cards {
		if i == 0 || !r.sideBySide(cards[i-1], c) {
			families = append(families, nil)
		}
		families[len(families)-1] = append(families[len(families)-1], c)
	}
	return families
}

// sideBySide reports whether two cards in a row are titled alike, with no heading of a new section between them.
func (r *reader) sideBySide(a, b card) bool {
	const widestGap = 6
	first, second := &r.lines[a.line], &r.lines[b.line]
	if a.box != 0 && b.box != 0 && r.doc.Nodes[a.box].Parent == r.doc.Nodes[b.box].Parent && b.line-r.linesOf(b.box).from <= 3 && (first.level > 0) == (second.level > 0) {
		return true
	}
	return first.level == second.level && (first.heading == second.heading || first.level == 0 && second.heading > a.line && second.heading < a.lines.to) && b.line-a.lines.to <= widestGap
}

// likeness says how much a family's names are those of a product's tiers.
type likeness int

const (
	unlike likeness = iota
	tierLike
	invited // its cards have buttons
	tiers
)

func (r *reader) likenessOf(family []card) likeness {
	found := unlike
	if !slices.ContainsFunc(family, card.hasMoney) {
		return found
	}
	for _, c := range family {
		switch w := wordsOf(c.text); {
		case r.isTier(c.name) && (c.hasMoney() && len(family) > 1 || len(family) > 2):
			return tiers
		case len(family) > 1 && (tierWords.starts(w) || tierWords.ends(w)):
			found = max(found, tierLike)
		}
		if len(family) > 1 && c.hasMoney() && r.invites(c) {
			found = invited
		}
	}
	return found
}

var machineWords = vocabulary("vcpu, vcpus, cpu, cpus, core, cores, ram, memory")

func (r *reader) isMachine(c card) bool { return r.describesMachine(c.lines) }

// describesMachine reports whether some lines give a processor or memory, where the category compares those.
func (r *reader) describesMachine(lines stretch) bool {
	_, compared := r.fields[field.RAM]
	return compared && slices.ContainsFunc(r.lines[lines.from:max(lines.from, lines.to)], func(l line) bool {
		return l.Len() < longestLabel/2 && machineWords.in(l.words) && !l.hasPrice()
	})
}
