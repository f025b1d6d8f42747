package fetch

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// A challenge or a stub has less text and fewer bytes than these.
const (
	shortTextLimit = 3000
	shortPageLimit = 1 << 20
)

var (
	challengeWords = regexp.MustCompile(strings.Join([]string{
		`^just a moment`, `^attention required`, `^access denied`, `^security check`,
		`security checkpoint`, `pardon our interruption`, `human verification`,
		`(verify|verifying|confirm|prove) (that )?you(['’]re| are) (a |not a )?(human|robot|bot)`,
		`are you a (human|robot)`, `(checking|verifying) your browser`,
		`checking if the site connection is secure`, `enable javascript and cookies to continue`,
		`(complete|solve) the (captcha|security check|challenge)`, `press (&|and) hold`,
		`unusual traffic from your`, `you have been blocked`, `request unsuccessful\. incapsula`,
		`disable any ad blocker`,
	}, "|"))
	priceSign = regexp.MustCompile(`[$€£¥] ?\d|\d ?[€円]`)
)

// ShowsPrice reports whether text has a figure beside a currency sign.
func ShowsPrice(text string) bool { return priceSign.MatchString(text) }

// isChallenge recognises the pages that bot protection serves in place of the
// real one, whatever their status. Vendors sell such protection too, so the
// words count only on a short page with no price.
func (a *answer) isChallenge() bool {
	header := a.header
	if header.Get("Cf-Mitigated") == "challenge" || header.Get("X-Vercel-Mitigated") == "challenge" || header.Get("X-Amzn-Waf-Action") != "" {
		return true
	}
	if !strings.Contains(header.Get("Content-Type"), "html") {
		return false
	}
	text, short := a.shortText()
	return short && !ShowsPrice(text) && challengeWords.MatchString(strings.ToLower(text))
}

// shortText returns a page's title and text, unless there is too much of it.
func (a *answer) shortText() (text string, short bool) {
	if a.glance == nil {
		a.glance = sync.OnceValues(func() (string, bool) { return shortTextOf(a.body) })
	}
	return a.glance()
}

func shortTextOf(body []byte) (text string, short bool) {
	if len(body) > shortPageLimit {
		return "", false
	}
	var words strings.Builder
	tokens := html.NewTokenizer(bytes.NewReader(body))
	inCode := false
	for words.Len() <= shortTextLimit {
		switch tokens.Next() {
		case html.ErrorToken:
			return words.String(), true
		case html.StartTagToken:
			name, _ := tokens.TagName()
			inCode = string(name) == "script" || string(name) == "style"
		case html.TextToken:
			if !inCode {
				for word := range bytes.FieldsSeq(tokens.Text()) {
					words.Write(word)
					words.WriteByte(' ')
				}
			}
		default:
			inCode = false
		}
	}
	return "", false
}
