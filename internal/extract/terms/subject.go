package terms

import (
	"slices"
	"strings"
	"unicode"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract/lexicon"
	"tierproof/internal/extract/phrase"
	"tierproof/internal/extract/quantity"
)

// subject is some words that may say what a rate prices.
type subject struct {
	text  string
	words phrase.Words
	role  role
	// isColumn is set if the words head a column, in a table whose rows have labels too.
	isColumn bool
}

// role says where some words stand, and so how far they can be trusted to name only the rate's subject.
type role int

const (
	// inSentence words say other things too, so they need only mention a meter.
	inSentence role = iota
	// inHeading words name a meter only if they say little else.
	inHeading
	// inLabel and inCaption words exist to name the subject. A caption is the part of a quote before a colon.
	inLabel
	inCaption
)

func (s subject) isLabel() bool { return s.role >= inLabel }

// addsTo reports whether a subject is a label that names something, and does not just repeat a caption.
func (s subject) addsTo(caption subject) bool {
	return s.isLabel() && !s.words.Has(caption.words) && len(content(s.text)) > 0
}

// subjectsOf lists what may name a rate's subject, nearest first. The words after "per" are not among them.
func subjectsOf(s Setting) []subject {
	var subjects []subject
	plan := field.PlanKey(s.Plan)
	add := func(printed string, role role) {
		text := strings.TrimFunc(oneLine(printed), func(r rune) bool { return !unicode.IsDigit(r) && !unicode.IsLetter(r) && r != ')' })
		isPlan := field.PlanKey(text) == plan || s.Plan != "" && field.PlanKey(nameIn(text)) == plan // "wren-3 costs"
		if text != "" && !isPlan {
			isColumn := s.Row != "" && slices.Contains(s.Columns, printed)
			subjects = append(subjects, subject{text: text, words: wordsOf(text), role: role, isColumn: isColumn})
		}
	}
	amounts, prices := clauseOf(s, isNumeral), clauseOf(s, quantity.Figure.IsMoney)
	add(subjectInQuote(s, amounts, prices))
	for _, head := range s.heads() {
		add(head, inLabel)
	}
	if amounts.hasPrevious && !amounts.previous.IsMoney() { // "250 GB egress, then $0.09 per GB"
		role := inSentence
		if !strings.Contains(amounts.earlier, " ") || isCaptioned(amounts.earlier) || lexicon.PlainWords.Fill(wordsOf(amounts.earlier)) {
			role = inLabel
		}
		add(withoutPer(firstClause(amounts.before)), role)
	}
	if _, purpose, ok := strings.Cut(prices.tail(), " for "); ok { // "$0.04/GB for outgoing traffic"
		add(purpose, inSentence)
	}
	for _, text := range slices.Concat(s.Step[min(1, len(s.Step)):], s.Sections) {
		add(text, inHeading)
	}
	return subjects
}

// subjectInQuote gives the words beside a price that may say what it is for.
func subjectInQuote(s Setting, amounts, prices clause) (string, role) {
	label, captioned := caption(prices.before)
	switch {
	case captioned && !isNoun(lastSentence(label)) && len(content(prices.before[len(label):])) > 0: // a sentence that has a colon
		return prices.before, inSentence
	case captioned:
		return lastSentence(label), inCaption
	case isNamedAfter(s, prices):
		return prices.after, inLabel
	case prices.hasPrevious && strings.HasSuffix(prices.before, "("): // the price before it, in another unit
		return prices.earlier, inSentence
	case prices.hasPrevious:
		return lexicon.NextClause.FindString(prices.before), inSentence
	case !amounts.hasPrevious && isNoun(prices.before):
		return prices.before, inLabel
	default:
		return prices.before, inSentence
	}
}

// isNamedAfter recognises a quote that opens with a price and gives each its name in a word or two: "$2 input, $1 (audio)".
func isNamedAfter(s Setting, c clause) bool {
	const mostWords = 2
	name := wordsOf(strings.TrimRight(c.after, "/ "))
	opensWithFigure := len(s.figures) > 0 && s.figures[0].From == 0
	hasTerms := s.Beside.End != s.Figure.To
	isName := !name.Empty() && name.Count() <= mostWords && !lexicon.Approximations.In(name)
	return opensWithFigure && !hasTerms && isName
}

func isCaptioned(text string) bool {
	_, ok := caption(text)
	return ok
}

func lastSentence(text string) string { return text[strings.LastIndex(text, ". ")+1:] }

// isNoun tells "Egress" before a price from a sentence that leads to one.
func isNoun(lead string) bool {
	const mostWords = 4
	return wordsOf(lead).Count() <= mostWords && !strings.Contains(lead, ",") && !lexicon.SellersVerbs.Ends(wordsOf(lead))
}

// withoutPer shortens "disk size per project" to "disk size".
func withoutPer(text string) string {
	if at := lexicon.PerMark.FindStringIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}

// content gives the words of a subject that could name something.
func content(text string, known ...phrase.Set) []string {
	label := wordsOf(withoutPer(withoutAside(text)))
	if lexicon.PlainWords.Trim(label).Empty() {
		label = wordsOf(withoutAside(text))
	}
	return residue(label, append(known, lexicon.PlainWords, lexicon.PriceNouns, lexicon.PlanNouns, lexicon.Beyond, lexicon.Tiers)...)
}

// SaysOnlyExtra reports whether a label says that a rate is for extra usage, and not of what: "Overage (per 1,000)".
func SaysOnlyExtra(label string) bool {
	return lexicon.Beyond.In(wordsOf(label)) &&
		len(residue(wordsOf(label), lexicon.PlainWords, lexicon.PriceNouns, lexicon.Beyond, lexicon.TimeWords)) == 0
}

// itemOf gives the vendor's name for what a rate with no meter prices.
func itemOf(subjects []subject, b basis) string {
	const longestName = 80
	noun := ""
	if len(content(b.noun)) > 0 && b.unit.Dimension() != quantity.Time {
		noun = strings.TrimPrefix(b.noun, "of ")
	}
	for i, s := range subjects {
		switch name := nameIn(s.text); {
		case !s.isLabel() || len(content(name)) == 0 || len(name) > longestName:
		case s.role == inCaption && i+1 < len(subjects) && subjects[i+1].addsTo(s):
			return nameIn(subjects[i+1].text) + ", " + name // "Dedicated: $0.30" in the row "Storage"
		case b.unit != "" && noun != "" && !s.words.Has(wordsOf(noun)):
			return name + ", " + noun // "Pipelines, replicated data"
		default:
			return name
		}
	}
	return noun
}

// nameIn shortens "Snapshots are billed at" to "Snapshots", and drops a bracket that does not close.
func nameIn(text string) string {
	if strings.Count(text, "(") != strings.Count(text, ")") {
		text = strings.TrimSuffix(withoutAside(text), ")")
	}
	words := strings.Fields(text)
	for len(words) > 0 && lexicon.PriceLinks.Fill(wordsOf(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

// note gives a note or a caveat its subject from a label, if its own words name none: "$0.10 per GB" in the row "Backups".
// It refuses a bare rate for which no label names a subject either.
func note(s Setting) (q field.Qualifiers, err error) {
	if len(residue(wordsOf(s.Quote), lexicon.PlainWords, lexicon.PriceNouns, lexicon.Beyond, lexicon.TimeWords)) > 0 {
		return q, nil
	}
	for _, label := range slices.Concat(s.heads(), s.Sections) {
		if len(content(label)) > 0 {
			return field.Qualifiers{Item: oneLine(label)}, nil
		}
	}
	if basisIn(s.Quote, s.Style).found || s.Plan == "" {
		return q, refuse("nothing says what it is about")
	}
	return q, nil // it is about the plan's price
}
