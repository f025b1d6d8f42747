package layout

import (
	"math"
	"slices"
	"strings"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/terms"
)

// noteScope adds the features that come from the headings over each figure: whether it is about this product's plans at all.
func (c chooser) noteScope(all, likely []*proposal) {
	own := c.ownWords()
	named := slices.ContainsFunc(likely, func(f *proposal) bool { return c.subjectOf(f, own).own != nil })
	var section *line
	for _, f := range likely {
		if heading := c.subjectOf(f, own).own; heading != nil && section == nil && c.namesProduct(heading, own) {
			section = heading
		}
	}
	subjectOf := func(f *proposal) subject {
		s := c.subjectOf(f, own)
		if s == (subject{}) && section != nil {
			s.other = c.rivalHeading(f, section)
		}
		return s
	}
	hasOwn := slices.ContainsFunc(likely, func(f *proposal) bool { return subjectOf(f).other == nil })
	isFeeInSection := func(f *proposal) bool { return f.costsSomething() && subjectOf(f).own == section }
	pricesOwn := section != nil && slices.ContainsFunc(likely, isFeeInSection)
	start := c.startOfProduct(likely, own)
	for _, f := range all {
		s := subjectOf(f)
		f.note("under_aside", c.isUnderAside(f))
		isUnderOther := s.other != nil && (named || s.certain)
		isBeforeProduct := f.figure.End <= start
		f.note("of_other_product", hasOwn && isUnderOther || isBeforeProduct)
		f.note("in_side_section", lexicon.SideFeatures.Ends(f.section.words()))
		f.note("is_variant", f.plan.key != "" && c.fields[f.field].Kind.IsPrice() && lexicon.Variants.In(wordsOf(c.labelsText(f.place))))
		f.note("under_product", s.own != nil && s.own.level > 1)
		f.note("outside_product", pricesOwn && s.own != section && f.field == field.PriceMonthly)
	}
}

// isUnderAside reports whether a heading over a proposal is that of add-ons, examples or an order form's options.
func (c chooser) isUnderAside(f *proposal) bool {
	rank := uint8(math.MaxUint8)
	for heading := range c.headings(f.line) {
		if heading.level > rank || heading.Overlaps(f.plan.span) {
			continue
		}
		rank = heading.level
		if heading.level > 1 && heading.Len() < longestTitle && c.isAsideFor(f, heading) {
			return true
		}
	}
	return false
}

func (c chooser) isAsideFor(f *proposal, heading *line) bool {
	w := heading.words
	comparesPlans := lexicon.Tiers.Starts(w) && w.Has(" vs ") || lexicon.MainHeadings.Starts(w) // "Free vs Pro", "Plans and add-ons"
	pricesMeter := f.field == field.UsageRate && f.qualifiers.Meter != "" && lexicon.Extras.In(w)
	isStep := strings.Index(heading.text, ". ") == 1 && w.StartsWithDigit() && !lexicon.NameHeads.In(w) // "2. Add backups"
	headsOptions := isStep || lexicon.OrderOptions.Ends(w)
	isOption := headsOptions && f.card != nil && !c.isTier(f.plan)
	isSupport := w == " support " && f.costsSomething()
	isAside := lexicon.AsideHeadings.In(w) || isOption || isSupport
	return isAside && !comparesPlans && !pricesMeter
}

// startOfProduct gives the offset at which the product's part begins, on a page that sells several things in turn, and
// otherwise 0. That part begins at the first heading that names the product, provided that most plans after it did not
// appear before it.
func (c chooser) startOfProduct(likely []*proposal, own phrases) (offset int) {
	first := slices.IndexFunc(c.lines, func(l line) bool { return l.level > 0 && (own.In(l.words) || c.topics.In(l.words)) })
	opensPart := first >= 0 && c.lines[first].level > 1 && c.lines[first].words.Has(c.product)
	if own.Empty() || !opensPart {
		return 0
	}
	fresh, repeated := 0, 0
	for _, values := range groupBy(likely, (*proposal).planKey) {
		switch {
		case values[0].plan.key == "":
		case values[0].line >= first:
			fresh++
		case values[len(values)-1].line >= first:
			repeated++
		}
	}
	if fresh <= repeated {
		return 0
	}
	return c.lines[first].Start
}

// ownWords are the words that tell the product from its vendor's others: "Postgres" in "Fernhost Postgres".
func (r *reader) ownWords() phrases {
	var own []string
	for i, word := range r.product.List() {
		if i > 0 && !lexicon.CommonWords.Fill(wordsOf(word)) {
			own = append(own, word, word+"s", strings.TrimSuffix(word, "s"), word+"ql", strings.TrimSuffix(word, "ql"))
		}
	}
	return phrasesOf(own)
}

// subject is the heading over a proposal that says which product it is about: this one (own) or another (other).
type subject struct {
	own, other *line
	// certain is set if the heading is about another product even when no heading of the page names this one.
	certain bool
}

// subjectOf finds the nearest heading over a proposal that names a product.
func (r *reader) subjectOf(f *proposal, own phrases) subject {
	const mostWords = 5
	for heading := range r.headings(f.line) {
		w, isPlans := heading.words, heading.Overlaps(f.plan.span)
		switch {
		case heading.Len() > longestTitle || isPlans && !r.startsWithVendor(w):
		case r.isOwnHeading(heading, own):
			return subject{own: heading}
		case lexicon.Engines.In(w) && lexicon.Engines.In(r.product):
			return subject{other: heading}
		case r.topics.In(w):
			return subject{}
		case isPlans || heading.level == 1 || heading.cell != 0 || w.Count() > mostWords:
		case lexicon.SideProducts.Ends(w) || r.otherTopics.In(w):
			return r.sideSubject(f, heading, own)
		case !own.Empty() && r.startsWithVendor(w) && !saysOnlyVendor(w):
			return subject{other: heading}
		}
	}
	return subject{}
}

// isOwnHeading reports whether a heading names this product: by the product's own words or, if its name has none, by its
// category's topics.
func (r *reader) isOwnHeading(heading *line, own phrases) bool {
	if own.Empty() {
		return heading.level > 1 && r.topics.In(heading.words)
	}
	return own.In(heading.words)
}

// sideSubject judges a heading such as "Backups". It usually announces another product. But over labelled rows of tiers, it
// is only a section of the table of features.
func (r *reader) sideSubject(f *proposal, heading *line, own phrases) subject {
	if own.Empty() && r.isTier(f.plan) && f.topic.Span.Len() > 0 {
		return subject{}
	}
	return subject{other: heading, certain: !r.isTier(f.plan) && !lexicon.MachineTopics.In(heading.words)}
}

// namesProduct reports whether a section's heading is the product's name and little else.
func (r *reader) namesProduct(heading *line, own phrases) bool {
	saysMore := func(word string) bool {
		w := wordsOf(word)
		isOfName := own.Fill(w) || r.product.Has(w)
		isFiller := lexicon.PriceNouns.Fill(w) || lexicon.PlainHeadings.Fill(w) || lexicon.CommonWords.Fill(w)
		return !isOfName && !isFiller
	}
	return heading.level > 1 && own.In(heading.words) && !slices.ContainsFunc(heading.words.List(), saysMore)
}

// rivalHeading finds a heading over a proposal that is a sibling of the product's own, and reads as another product's name.
func (r *reader) rivalHeading(f *proposal, own *line) *line {
	for heading := range r.headings(f.line) {
		isSibling := heading.level == own.level && heading.heading == own.heading
		if isSibling && !heading.Overlaps(f.plan.span) && r.readsAsProduct(heading.words) {
			return heading
		}
	}
	return nil
}

// readsAsProduct reports whether a heading is short, and has none of the words that a section about this product would.
func (r *reader) readsAsProduct(w words) bool {
	const mostWords = 3
	return w.Count() <= mostWords &&
		!lexicon.PlainHeadings.In(w) &&
		!lexicon.PriceNouns.In(w) &&
		!lexicon.Tiers.In(w) &&
		!lexicon.SpecificationWords.In(w) &&
		!r.topics.In(w) &&
		terms.SystemIn(w) == ""
}

// vendor is the first word of the product's name.
func (r *reader) vendor() words {
	word, _ := r.product.First()
	return word
}

func (r *reader) startsWithVendor(w words) bool {
	return !r.product.Empty() && w.StartsWith(r.vendor())
}

func (r *reader) isProductOrVendor(w words) bool {
	return !r.product.Empty() && (w == r.product || w == r.vendor())
}

// saysOnlyVendor reports whether a heading that opens with the vendor's name goes on to name no product: "Fernhost plans".
func saysOnlyVendor(heading words) bool {
	_, rest := heading.First()
	return rest.Empty() || lexicon.PriceNouns.In(rest) || lexicon.PlainHeadings.Fill(rest) ||
		lexicon.Tiers.Fill(rest) || lexicon.CommonWords.Fill(rest)
}

// isMainGroup reports whether the heading over some cards announces the page's own plans.
func isMainGroup(group name) bool {
	w := group.words()
	announcesPlans := lexicon.PlanNouns.In(w) || lexicon.PriceNouns.In(w)
	return (group.key == "" || announcesPlans) && !lexicon.TermWords.In(w)
}

// isProductGroup reports whether the heading over some cards reads as the name of something else that is sold.
func (r *reader) isProductGroup(group name) bool {
	w := group.words()
	if !r.couldName(group) || w.Count() > 2 {
		return false
	}
	isAboutOwnPlans := r.topics.In(w) || lexicon.PlainHeadings.In(w) || lexicon.TermWords.In(w) || lexicon.Tiers.In(w)
	return !isAboutOwnPlans
}
