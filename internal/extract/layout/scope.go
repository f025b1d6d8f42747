package layout

import (
	"slices"
	"strings"
)

var (
	asides = vocabulary(`add on, add ons, addon, addons, extras, optional, example, examples, calculator, estimate, estimated, scenario, scenarios,
		support plans, support tiers, support packages, premium support, professional services, vs, versus, competitors, alternatives, testimonials,
		old way, related, other products, more products, legacy, deprecated, previous generation, zusatzoptionen, 追加オプション, アドオン`)
	// sideProducts are what hosts sell beside the products that are compared.
	sideProducts = vocabulary(`object storage, block storage, file storage, load balancer, load balancers, kubernetes, backups, snapshots, volumes, dns, domains,
		email, cdn, container registry, bare metal, dedicated servers, queues, kafka, cron jobs, support`)
	// machineTopics announce a product of their own on one page, and the sizes of any product on another.
	machineTopics = vocabulary("compute, instances, containers, vm, vms, virtual machines, runner, runners")
	// commonWords in a product's name do not tell it from the vendor's other products.
	commonWords = vocabulary("cloud, platform, ai, io, app, the, for, and, com, dev, hosting, service, services")
)

// keepProduct drops what stands under the heading of an add-on, an example or another product.
func (r *reader) keepProduct() {
	r.discard(func(f finding) string {
		for heading := range r.headings(r.lineAt(f.figure.Start)) {
			if heading.level > 1 && heading.Len() < longestLabel/2 && asides.in(heading.words) && !heading.Overlaps(f.plan.span) && !r.comparesPlans(heading) {
				return "it stands under “" + heading.text + "”"
			}
		}
		return ""
	})
	own := r.ownWords()
	subjects := make([]subject, len(r.findings))
	for i, f := range r.findings {
		subjects[i] = r.subjectOf(f, own)
	}
	named := slices.ContainsFunc(subjects, func(s subject) bool { return s.own != nil })
	if i := slices.IndexFunc(subjects, func(s subject) bool { return s.own != nil && r.namesProduct(s.own, own) }); i >= 0 {
		for j, f := range r.findings {
			if subjects[j].own == nil && subjects[j].other == nil {
				subjects[j].other = r.rivalHeading(f, subjects[i].own)
			}
		}
	}
	if !slices.ContainsFunc(subjects, func(s subject) bool { return s.other == nil }) {
		return
	}
	i := -1
	r.discard(func(finding) string {
		if i++; subjects[i].other != nil && (named || subjects[i].certain) {
			return "it belongs to “" + subjects[i].other.text + "”"
		}
		return ""
	})
}

// comparesPlans reports whether a heading is like "Free vs Pro" or "Plans and add-ons".
func (r *reader) comparesPlans(heading *line) bool {
	return tierWords.starts(heading.words) && tierWords.ends(heading.words) || mainHeadings.starts(heading.words)
}

var mainHeadings = vocabulary("plans, pricing and, compare")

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

func (r *reader) subjectOf(f finding, own phrases) subject {
	var s subject
	for heading := range r.headings(r.lineAt(f.figure.Start)) {
		w := heading.words
		if heading.Len() > longestLabel/2 || heading.Overlaps(f.plan.span) && !r.startsWithVendor(w) {
			continue
		}
		isOther := heading.level > 1 && w.count() <= 5 && !heading.Overlaps(f.plan.span) && heading.cell == 0
		switch {
		case s.other != nil:
		case own.in(w) || len(own) == 0 && r.topics.in(w) && heading.level > 1:
			return subject{own: heading}
		case r.topics.in(w):
			return subject{}
		case isOther && (sideProducts.ends(w) || r.otherTopics.in(w)):
			s = subject{other: heading, certain: !r.isTier(f.plan) && !machineTopics.in(w)}
		case isOther && len(own) > 0 && r.startsWithVendor(w) && !r.isPlainHeading(w):
			s = subject{other: heading}
		}
	}
	if s.other != nil && len(own) == 0 && r.isTier(f.plan) && f.topic.Span.Len() > 0 {
		return subject{} // a part of one product's table of features
	}
	return s
}

// namesProduct reports whether a section's heading is the product's name and little else.
func (r *reader) namesProduct(heading *line, own phrases) bool {
	return heading.level > 1 && own.in(heading.words) && !slices.ContainsFunc(heading.words.list(), func(word string) bool {
		w := wordsOf(word)
		return !own.fill(w) && !strings.Contains(string(r.product), string(w)) && !priceWords.fill(w) && !plainWords.fill(w)
	})
}

// rivalHeading finds the heading over a finding that stands beside the product's own and reads as another name.
func (r *reader) rivalHeading(f finding, own *line) *line {
	for heading := range r.headings(r.lineAt(f.figure.Start)) {
		w := heading.words
		if heading.level == own.level && heading.heading == own.heading && !heading.Overlaps(f.plan.span) && w.count() <= 3 &&
			!plainWords.in(w) && !priceWords.in(w) && !tierWords.in(w) && !machineWords.in(w) && !r.topics.in(w) && systemOf(w) == "" {
			return heading
		}
	}
	return nil
}

func (r *reader) startsWithVendor(w words) bool {
	if w.empty() || r.product.empty() {
		return false
	}
	word, _ := w.first()
	return r.isVendor(word)
}

func (r *reader) isPlainHeading(w words) bool {
	_, rest := w.first()
	return rest.empty() || priceWords.in(rest) || plainWords.fill(rest) || tierWords.fill(rest) || commonWords.fill(rest)
}

// isMainGroup reports whether the heading over some cards announces the page's own plans.
func (r *reader) isMainGroup(group name) bool {
	w := wordsOf(group.text)
	return (group.key == "" || planNouns.in(w) || priceWords.in(w)) && !termWords.in(w)
}

// isProductGroup reports whether the heading over some cards reads as the name of something else that is sold.
func (r *reader) isProductGroup(group name) bool {
	w := wordsOf(group.text)
	return r.couldName(group) && w.count() <= 2 && !plainWords.in(w) && !termWords.in(w) && !tierWords.in(w) && !r.topics.in(w) && !r.ownWords().in(w) && w != r.product
}
