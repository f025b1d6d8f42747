package layout

import (
	"strings"

	"tierproof/internal/document"
	"tierproof/internal/evidence"
	"tierproof/internal/field"
	"tierproof/internal/quantity"
)

var (
	// notAllowances end the words before a figure that is no amount included in a plan.
	notAllowances = vocabulary(`per, additional, extra, each, every, add, another, over, above, beyond, exceed, exceeds, exceeding, more than,
		than, after, min, minimum, minimum of, at least, last, past, next, save, x, from, starting at, starts at, weitere, je`)
	extras     = vocabulary("additional, extra, add on, add ons, addon, overage, overages, zusätzliche, 追加")
	negations  = vocabulary("not included, not available, unavailable, excluded, not supported, coming soon")
	sleepWords = vocabulary(`sleep, sleeps, sleeping, asleep, pause, pauses, paused, suspend, suspends, suspended, autosuspend, hibernate, hibernates,
		hibernated, spin down, spins down, spun down, scale to zero, scales to zero, scaled to zero, scale down to zero, idles, idled, スリープ`)
	stopWords = vocabulary("stop, stops, stopped, shut down, shuts down, archived")
	idleWords = vocabulary("inactivity, inactive, idle, no activity, without activity, no traffic, without traffic, no requests")
	// plainValues may stand beside the figure of a cell whose label says what it is.
	plainValues = vocabulary(`up to, included, includes, incl, free, first, max, maximum, total, limit, limited to, of, about, approx, after, then,
		shared, dedicated, x, soft limit, fair use, kb, mb, gb, tb, bis zu, inklusive, 最大, まで, 個`)
)

// readLimits reads the figures of some lines that name their own field, such as "100 GB bandwidth".
func (r *reader) readLimits(lines stretch, at place) {
	for i := lines.from; i < lines.to; i++ {
		l := &r.lines[i]
		if len(l.figures) == 0 || l.Len() < longestLabel && (negations.in(l.words) || strings.ContainsAny(l.text, "✗✘❌✕")) {
			continue
		}
		for _, f := range l.figures {
			r.readNamedLimit(f, at)
		}
	}
}

func (r *reader) readNamedLimit(f figure, at place) bool {
	if f.IsMoney() || f.Free || f.marks&document.Struck != 0 {
		return false
	}
	before, after := r.before(f), r.after(f, f.To)
	if r.isSleepDelay(f, before, after) {
		r.addLimit(f, r.fields[field.SleepAfter], false, at)
		return true
	}
	if notAllowances.ends(before) && !r.followsSlash(f) || extras.in(before) || r.isPriced(f) {
		return false
	}
	further := r.skipAside(f, after)
	if f.Unit.Dimension() == quantity.Time { // the unit may be part of the name: "2,000 minutes"
		if after = r.after(f, f.End); !strings.HasPrefix(string(further), " of ") {
			further = r.skipAside(f, after)
		}
	}
	for _, l := range r.limits {
		weak, ok := l.opens(after)
		if !ok && further != after {
			weak, ok = l.opens(further)
		}
		if ok && l.Key != field.SleepAfter && r.fits(f, l, at) && !l.unless.in(before) {
			r.addLimit(f, l.Field, weak, at)
			return true
		}
	}
	if l, weak, ok := r.labelled(string(before)); ok && r.fits(f, l, at) && r.endsPlainly(f, l) {
		r.addLimit(f, l.Field, weak, at)
		return true
	}
	if memory, wanted := r.fields[field.RAM]; wanted && f.Unit.Dimension() == quantity.Bytes && (after.empty() && r.followsProcessors(f) || memoryKinds.fill(after)) {
		r.addLimit(f, memory, true, at)
		return true
	}
	return false
}

// followsProcessors reports whether a size comes right after a count of processors: "2 cores, 7 GB".
func (r *reader) followsProcessors(f figure) bool {
	previous, ok := r.figureBefore(f)
	if !ok || previous.Unit != "" || f.From-previous.To > reach {
		return false
	}
	between := wordsOf(r.doc.Text[previous.To:f.From])
	return processors.starts(between) && processorLeads.fill(between)
}

var memoryKinds = vocabulary("ddr3, ddr4, ddr5, ecc")

var processorLeads = vocabulary("cpu, cpus, vcpu, vcpus, core, cores, per, and, x")

func (r *reader) figureBefore(f figure) (figure, bool) {
	l := &r.lines[f.line]
	if earlier := len(l.figures) - len(l.figuresFrom(f.Start)); earlier > 0 {
		return l.figures[earlier-1], true
	}
	return figure{}, false
}

// followsSlash reports whether a slash only parts a figure from the item before: "1 vCPU / 512 MB RAM".
func (r *reader) followsSlash(f figure) bool {
	previous, ok := r.figureBefore(f)
	return ok && !previous.IsMoney() && strings.HasSuffix(strings.TrimRight(r.doc.Text[previous.To:f.From], " "), "/")
}

var renewalWords = vocabulary("per month, per mo, a month")

// skipAside steps over what may come between a figure and its name: "2 TB/mo transfer", "Unlimited seats and sites".
func (r *reader) skipAside(f figure, after words) words {
	if rest, ok := renewalWords.cut(after); ok || !f.Unlimited || after.empty() {
		return rest
	}
	if _, rest := after.first(); strings.HasPrefix(string(rest), " and ") {
		return rest[len(" and"):]
	}
	return after
}

// isSecondChoice reports whether a figure is one of two on offer: "512 MB or 1 GB".
func (r *reader) isSecondChoice(f figure) bool {
	first, ok := r.figureBefore(f)
	return ok && !first.IsMoney() && r.doc.Text[first.To:f.From] == " or "
}

// isPriced reports whether a figure is an amount on sale: "$5 for 100 GB".
func (r *reader) isPriced(f figure) bool {
	price, ok := r.figureBefore(f)
	return ok && price.IsMoney() && (price.terms.End >= f.End || r.doc.Text[price.To:f.From] == " for ")
}

func (r *reader) isSleepDelay(f figure, before, after words) bool {
	if f.Unit.Dimension() != quantity.Time {
		return false
	}
	idle := idleWords.in(after) || idleWords.in(before)
	return sleepWords.in(before) && (idle || strings.HasSuffix(string(before), " after ")) || idle && (stopWords.in(before) || sleepWords.in(after))
}

// readLabelled reads a cell or line whose field is named by a label elsewhere. Its first figure is the value.
func (r *reader) readLabelled(lines stretch, l *limit, weak bool, at place) {
	if r.readSharedCell(lines, l, weak, at) {
		return
	}
	for i := lines.from; i < lines.to; i++ {
		for _, f := range r.lines[i].figures {
			if f.Free || f.marks&document.Struck != 0 || f.marks&document.Hidden > r.lines[lines.from].marks&document.Hidden {
				continue
			}
			before := r.before(f)
			if l.Key == field.SleepAfter && f.Unit.Dimension() == quantity.Time && !strings.Contains(string(before), " to ") ||
				!f.IsMoney() && r.startsPlainly(f, before, at) && r.fits(f, l, at) && r.endsPlainly(f, l) {
				r.addLimit(f, l.Field, weak, at)
			} else if !f.IsMoney() && r.readNamedLimit(f, at) {
				continue
			}
			return
		}
	}
}

// readSharedCell reads a cell that two plans share, with a line for each: "Free: 1 GB" under "Free / Starter".
func (r *reader) readSharedCell(lines stretch, l *limit, weak bool, at place) (read bool) {
	for i := lines.from; i < lines.to && strings.ContainsAny(at.plan.text, "/&"); i++ {
		if n := r.nameIn(r.lines[i].Span); r.isPlan(n) && n.key != at.plan.key && strings.Contains(at.plan.key, n.key) {
			own := at.with(evidence.ColumnLabel, at.plan.span)
			own.plan, read = n, true
			r.readLabelled(stretch{i, i + 1}, l, weak, own)
		}
	}
	return read
}

// startsPlainly allows a cell to repeat its plan's name or its label before the figure.
func (r *reader) startsPlainly(f figure, before words, at place) bool {
	rest := string(plainValues.trim(before))
	return strings.Contains(string(wordsOf(at.plan.text)), rest) || strings.Contains(string(wordsOf(at.topic.Text)), rest) ||
		r.doc.MarksAt(document.Span{Start: r.lines[f.line].Start, End: r.lines[f.line].Start + 1}) != f.marks
}

// endsPlainly reports whether nothing after a labelled figure says that it counts something else.
func (r *reader) endsPlainly(f figure, l *limit) bool {
	after := r.after(f, f.To)
	if _, named := l.opens(after); named {
		return true
	}
	rest := l.trim(plainValues.trim(after))
	next := strings.TrimLeft(r.doc.Text[f.To:min(len(r.doc.Text), f.To+3)], " ")
	return !l.unless.in(after) && (rest.empty() || afterNames.starts(rest) || strings.HasPrefix(next, "(") || strings.HasPrefix(next, "[") || rest[1] >= '0' && rest[1] <= '9' && f.Unit != "")
}

// fits reports whether a figure has, or is given by its label, a unit of the field.
func (r *reader) fits(f figure, l *limit, at place) bool {
	_, ok := r.quantityOf(f, l.Field, at)
	return ok
}

func (r *reader) quantityOf(f figure, wanted field.Field, at place) (quantity.Quantity, bool) {
	q := f.Quantity
	switch {
	case q.Unlimited:
		return q, true
	case q.Unit != "":
	case wanted.Kind == field.Count:
		q.Unit = quantity.Count
	default:
		sources := at.topic.Text + " " + string(r.before(f))
		if wanted.Unit != "" {
			sources += string(r.after(f, f.To))
		}
		for _, unit := range quantity.UnitsIn(sources) {
			if wanted.Takes(unit) {
				q.Unit = unit
			}
		}
	}
	return q, wanted.Takes(q.Unit)
}

func (r *reader) addLimit(f figure, wanted field.Field, weak bool, at place) {
	q, ok := r.quantityOf(f, wanted, at)
	if !ok {
		return
	}
	if f.Open || f.Doubtful || r.isSecondChoice(f) {
		r.skip(at.plan, wanted.Key, r.quoteOf(f), evidence.ErrAmbiguous.Error())
		return
	}
	if weak {
		at.standing = min(at.standing, underWeakName)
	}
	if r.lines[f.line].Len() > 2*longestLabel {
		at.standing = min(at.standing, inProse)
	}
	found := finding{place: at, field: wanted.Key, value: field.ValueOf(q), quote: r.quoteOf(f), figure: f.span()}
	switch period := r.renewal(f, at); {
	case period == quantity.Month:
	case wanted.Key == field.Bandwidth:
		found.qualifiers.Period = string(period)
	case wanted.Key == field.BuildMinutes:
		r.skip(at.plan, wanted.Key, found.quote, "the allowance is per "+string(period)+", and is never converted")
		return
	}
	r.add(found)
}

// renewal gives the period after which an allowance starts again, which is a month unless stated.
func (r *reader) renewal(f figure, at place) quantity.Period {
	text := string(r.after(f, f.To)) + string(wordsOf(at.topic.Text))
	for _, period := range []quantity.Period{quantity.Day, quantity.Week, quantity.Year} {
		if strings.Contains(text, " per "+string(period)+" ") {
			return period
		}
	}
	return quantity.Month
}

func (r *reader) topicAt(role evidence.LabelRole, span document.Span) evidence.Label {
	return evidence.Label{Role: role, Span: span, Text: r.doc.Slice(span)}
}
