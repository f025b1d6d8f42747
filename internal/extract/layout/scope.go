package layout

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

var (
	// asides head a part of the page that is not about its plans.
	asides = vocabulary(`add on, add ons, addon, addons, extras, optional, example, examples, calculator, estimate, estimated, scenario, scenarios,
		support plans, support tiers, support packages, premium support, professional services, vs, versus, competitors, alternatives, testimonials,
		old way, related, other products, more products, legacy, deprecated, previous generation, zusatzoptionen, 追加オプション, アドオン`)
	// mainHeadings open a heading that is about the plans, whatever else it mentions: "Plans and add-ons".
	mainHeadings = vocabulary("plans, pricing and, compare")
	// sideProducts are what hosts sell beside the products that are compared.
	sideProducts = vocabulary(`object storage, block storage, file storage, load balancer, load balancers, kubernetes, backups, snapshots, volumes, dns, domains,
		email, cdn, container registry, bare metal, dedicated servers, queues, kafka, cron jobs, support`)
	// machineTopics announce a product of their own on one page, and the sizes of any product on another.
	machineTopics = vocabulary("compute, instances, containers, vm, vms, virtual machines, runner, runners")
	// commonWords in a product's name do not tell it from the vendor's other products.
	commonWords = vocabulary("cloud, platform, ai, io, app, the, for, and, com, dev, hosting, service, services")
)

// headingsOver yields the headings above a finding's figure, nearest first.
func (r *reader) headingsOver(f finding) iter.Seq[*line] { return r.headings(r.lineAt(f.figure.Start)) }

// dropAsides drops what stands under the heading of an add-on, an example or a calculator.
func (r *reader) dropAsides() {
	r.discard(func(f finding) string {
		for heading := range r.headingsOver(f) {
			w := heading.words
			if heading.level > 1 && heading.Len() < longestTitle && asides.in(w) && !heading.Overlaps(f.plan.span) && !comparesPlans(w) {
				return "it stands under “" + heading.text + "”"
			}
		}
		return ""
	})
}

// comparesPlans reports whether a heading is like "Free vs Pro" or "Plans and add-ons".
func comparesPlans(heading words) bool {
	return tierWords.starts(heading) && tierWords.ends(heading) || mainHeadings.starts(heading)
}

// dropOtherProducts drops what stands under the heading of another product, unless that would be everything.
func (r *reader) dropOtherProducts() {
	own := r.ownWords()
	var named bool
	var section *line
	for _, f := range r.findings {
		if heading := r.subjectOf(f, own).own; heading != nil {
			if named = true; r.namesProduct(heading, own) {
				section = heading
				break
			}
		}
	}
	subjectOf := func(f finding) subject {
		s := r.subjectOf(f, own)
		if s == (subject{}) && section != nil {
			s.other = r.rivalHeading(f, section)
		}
		return s
	}
	if !slices.ContainsFunc(r.findings, func(f finding) bool { return subjectOf(f).other == nil }) {
		return
	}
	r.discard(func(f finding) string {
		if s := subjectOf(f); s.other != nil && (named || s.certain) {
			return "it belongs to “" + s.other.text + "”"
		}
		return ""
	})
}

// dropBeforeProduct serves a page that sells several things in turn under slogans. If it first names the product
// in a heading partway down, and most plans from there on are new, what stands above is not the product's.
func (r *reader) dropBeforeProduct() {
	own := r.ownWords()
	first := slices.IndexFunc(r.lines, func(l line) bool { return l.level > 0 && (own.in(l.words) || r.topics.in(l.words)) })
	if len(own) == 0 || first < 0 || r.lines[first].level == 1 || !r.lines[first].words.has(r.product) {
		return
	}
	heading := &r.lines[first]
	isAbove := func(f finding) bool { return f.figure.End <= heading.Start }
	above, below := map[string]bool{}, map[string]bool{}
	for _, f := range r.findings {
		if isAbove(f) {
			above[f.plan.key] = true
		} else if f.plan.key != "" {
			below[f.plan.key] = true
		}
	}
	all := len(below)
	if maps.DeleteFunc(below, func(key string, _ bool) bool { return above[key] }); 2*len(below) <= all {
		return // it goes on about the same plans
	}
	r.discard(func(f finding) string {
		if isAbove(f) {
			return "the product's part of the page starts at “" + heading.text + "”"
		}
		return ""
	})
}

// ownWords are the words that tell the product from its vendor's others: "Postgres" in "Fernhost Postgres".
func (r *reader) ownWords() phrases {
	var own []string
	for i, word := range r.product.list() {
		if i > 0 && !commonWords.fill(wordsOf(word)) {
			own = append(own, word, word+"s", strings.TrimSuffix(word, "s"))
		}
	}
	return phrasesOf(own)
}

// subject is the product that the headings above a finding say it is about.
type subject struct {
	own, other *line
	// certain is set where the other product is one whatever else the page lists.
	certain bool
}

// subjectOf goes by the nearest heading that names a product.
func (r *reader) subjectOf(f finding, own phrases) subject {
	const mostWords = 5
	for heading := range r.headingsOver(f) {
		w, isPlans := heading.words, heading.Overlaps(f.plan.span)
		switch {
		case heading.Len() > longestTitle || isPlans && !r.startsWithVendor(w):
		case own.in(w) || len(own) == 0 && r.topics.in(w) && heading.level > 1:
			return subject{own: heading}
		case r.topics.in(w):
			return subject{}
		case isPlans || heading.level == 1 || heading.cell != 0 || w.count() > mostWords:
		case sideProducts.ends(w) || r.otherTopics.in(w):
			if len(own) == 0 && r.isTier(f.plan) && f.topic.Span.Len() > 0 {
				return subject{} // a part of one product's table of features
			}
			return subject{other: heading, certain: !r.isTier(f.plan) && !machineTopics.in(w)}
		case len(own) > 0 && r.startsWithVendor(w) && !saysOnlyVendor(w):
			return subject{other: heading}
		}
	}
	return subject{}
}

// namesProduct reports whether a section's heading is the product's name and little else.
func (r *reader) namesProduct(heading *line, own phrases) bool {
	return heading.level > 1 && own.in(heading.words) && !slices.ContainsFunc(heading.words.list(), func(word string) bool {
		w := wordsOf(word)
		return !own.fill(w) && !r.product.has(w) && !priceWords.fill(w) && !plainWords.fill(w)
	})
}

// rivalHeading finds the heading over a finding that stands beside the product's own and reads as another name.
func (r *reader) rivalHeading(f finding, own *line) *line {
	for heading := range r.headingsOver(f) {
		w := heading.words
		if heading.level == own.level && heading.heading == own.heading && !heading.Overlaps(f.plan.span) && w.count() <= 3 &&
			!plainWords.in(w) && !priceWords.in(w) && !tierWords.in(w) && !specificationWords.in(w) && !r.topics.in(w) && systemOf(w) == "" {
			return heading
		}
	}
	return nil
}

// vendor is the first word of the product's name.
func (r *reader) vendor() words {
	word, _ := r.product.first()
	return word
}

func (r *reader) startsWithVendor(w words) bool {
	return !r.product.empty() && w.startsWith(r.vendor())
}

func (r *reader) isProductOrVendor(w words) bool {
	return !r.product.empty() && (w == r.product || w == r.vendor())
}

// saysOnlyVendor reports whether a heading that opens with the vendor's name goes on to name no product: "Fernhost plans".
func saysOnlyVendor(heading words) bool {
	_, rest := heading.first()
	return rest.empty() || priceWords.in(rest) || plainWords.fill(rest) || tierWords.fill(rest) || commonWords.fill(rest)
}

// isMainGroup reports whether the heading over some cards announces the page's own plans.
func isMainGroup(group name) bool {
	w := group.words()
	return (group.key == "" || planNouns.in(w) || priceWords.in(w)) && !termWords.in(w)
}

// isProductGroup reports whether the heading over some cards reads as the name of something else that is sold.
func (r *reader) isProductGroup(group name) bool {
	w := group.words()
	isOwn := w == r.product || r.topics.in(w) || r.ownWords().in(w)
	return r.couldName(group) && w.count() <= 2 && !isOwn && !plainWords.in(w) && !termWords.in(w) && !tierWords.in(w)
}
