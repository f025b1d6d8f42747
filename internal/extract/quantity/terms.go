package quantity

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Terms is what the words right beside a figure say about it.
type Terms struct {
	// Per is the period that the figure covers.
	Per Period
	// Seat is set for a figure per user.
	Seat bool
	// Each is anything else that the figure is per, in lower case: "site", "gb", "1,000 requests".
	Each string
	// Metered is set where Each is an amount of usage, which makes a price a rate and no plan's fee.
	Metered bool
	// StartingAt is set for a figure that is only a floor.
	StartingAt bool
	// End is where these words stop.
	End int
}

var (
	perWords  = setOf("/ ／ per pro a an each every je par por im")
	seatWords = setOf("user users seat seats member members person people developer developers dev " +
		"editor editors agent agents teammate employee collaborator contributor committer license licence " +
		"nutzer benutzer platz sitz mitglied lizenz utilisateur usuario ユーザー ユーザ メンバー シート アカウント ライセンス 人 名")
	usageWords = setOf("vcpu vcpus cpu cpus core cores cu credit credits request requests token tokens " +
		"mau maus million thousand k call calls message messages email emails sms event events gpu unit units connection " +
		"build builds run runs invocation invocations additional extra add")
	// asideWords may stand between a price and its period without changing either.
	asideWords = setOf("* † ( ) （ ） - ¹ ² ³ ⁴ ⁵ vat tax taxes excl incl ex inc plus + zzgl inkl mwst ust " +
		"net netto max flat only us 税込 税抜 税別 あたり 〜 ～")

	// floorLead matches "starting at" and its like at the end of a text, and floorTail "and up" at the start of one.
	floorLead = regexp.MustCompile(`(?i)(?:(?:^|[^\pL])` +
		`(?:from|start(?:s|ing)(?: price| out)?(?: at| from)?|start(?: price| out)?(?: at| from)|start price|` +
		`begin(?:s|ning)? at|as low as|as little as|ab|à partir de|desde)` +
		`(?:\s(?:just|only|nur|around|about))?|最低)[\s:]*$`)
	floorTail = regexp.MustCompile(`(?i)^(?:\+(?:\s*$|\s*[/\n]| per)| ?min(?:imum\b|\.)|\s?(?:and up\b|or more\b|onwards?\b|[〜～]|から))`)
)

// TermsOf reads the terms of a figure that Scan found in text.
func TermsOf(text string, figure Figure) Terms {
	terms := Terms{End: figure.To}
	terms.readAfter(text, afterOtherCurrencies(text, figure), figure.IsMoney())
	const leadLength = 32
	lead := text[max(0, figure.From-leadLength):figure.From]
	if terms.Per == "" {
		terms.Per = periodLeading(lead)
	}
	if figure.IsMoney() || figure.Unit == "" {
		tail := text[terms.End:min(len(text), terms.End+leadLength)]
		terms.StartingAt = figure.Open || IsFloorLead(lead) || floorTail.MatchString(tail)
	}
	return terms
}

// IsFloorLead reports whether text ends in words such as "starting at".
func IsFloorLead(text string) bool {
	text = strings.TrimRight(text, " \n:")
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(last) && floorLead.MatchString(text)
}

// periodLeading reads the Japanese order, where the period comes first: "月額 1,100円".
func periodLeading(lead string) Period {
	lead = strings.TrimRight(lead, " \n:：")
	for _, word := range []string{"月額", "毎月", "月々", "年額", "日額"} {
		if strings.HasSuffix(lead, word) {
			return periodAdverbs[word]
		}
	}
	return ""
}

// afterOtherCurrencies gives the end of "$10 / €9", since the words that follow hold for both prices.
func afterOtherCurrencies(text string, figure Figure) int {
	const longestPrice = 16
	rest, parted := strings.CutPrefix(strings.TrimPrefix(text[figure.To:], " "), "/")
	start := len(text) - len(rest)
	if !parted || !figure.IsMoney() || !labelsPrice(text, start) {
		return figure.To
	}
	next := Scan(rest[:min(len(rest), longestPrice)], StyleOf(""))
	if len(next) == 0 || !next[0].IsMoney() || next[0].Unit == figure.Unit {
		return figure.To
	}
	return start + next[0].To
}

// readAfter reads terms from an offset on, until a word comes that is none.
func (t *Terms) readAfter(text string, at int, isMoney bool) {
	const mostWords = 14
	for range mostWords {
		start := skipSpace(text, at)
		word, end := wordAt(text, start)
		// A word on the next line may start something else, so the rules for it are stricter.
		sameLine := start == at || text[at] != '\n'
		switch {
		case perWords[word]:
			var ok bool
			end, ok = t.readDenominator(text, end, word == "/" || word == "／" || word == "per")
			if !ok {
				return
			}
			t.End = end
		case t.readAdverb(word, text, end, sameLine), isMoney && t.readBareTerm(word, text, end, sameLine):
			t.End = end
		case asideWords[word], currencyCodes[Unit(strings.ToUpper(word))]:
		case word == "." && t.Per == "" && at > t.End: // it ends an abbreviation among the asides
		case word == "," && strings.HasPrefix(text[end:], " per "):
		default:
			return
		}
		at = end
	}
}

// readAdverb reads a period such as "monthly", which ends at an offset.
func (t *Terms) readAdverb(word, text string, end int, sameLine bool) bool {
	if t.Per != "" || periodAdverbs[word] == "" {
		return false
	}
	captionsNothing := endsLine(text, end) && !labelsPrice(text, end)
	isOwn := sameLine && word != "annual" || captionsNothing
	if isOwn {
		t.Per = periodAdverbs[word]
	}
	return isOwn
}

// readBareTerm reads a word that follows a price with no "per": "$5 month", "$5 user/mo", "$5 GB".
func (t *Terms) readBareTerm(word, text string, end int, sameLine bool) bool {
	isPeriod := len(word) > 1 && periodWords[word] != ""
	switch {
	case t.Per == "" && isPeriod && (sameLine || endsLine(text, end)):
		t.Per = periodWords[word]
	case seatWords[word] && (sameLine || wordAfter(text, end) == "/"):
		t.Seat = true
	case t.Per == "" && sameLine && isUsage(word) && word != "extra":
		t.addEach([]string{word}, true)
	default:
		return false
	}
	return true
}

func isUsage(word string) bool { return usageWords[word] || unitWords[word].Dimension() == Bytes }

func endsLine(text string, at int) bool { return at == len(text) || text[at] == '\n' }

// labelsPrice reports whether a price follows an offset. A word just before it may then belong to that price.
func labelsPrice(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[skipSpace(text, at):])
	return unicode.Is(unicode.Sc, next)
}

func (t *Terms) addEach(each []string, metered bool) {
	t.Each = strings.TrimSpace(t.Each + " " + strings.Join(each, " "))
	t.Metered = t.Metered || metered
}
