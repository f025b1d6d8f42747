package sample

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"golang.org/x/net/publicsuffix"
)

const (
	byteOrderMark = "\uFEFF"
	hiddenName    = "[name hidden]"
	phraseEnds    = ",;:/()、（）"
	// shortestName keeps the "A" of "A Quill model" from being hidden everywhere.
	shortestName = 2
)

// stripText also evens out how the text was saved, which differs by service.
func stripText(content []byte) []byte {
	isControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\f\r", r) }
	if !utf8.Valid(content) || bytes.ContainsFunc(content, isControl) {
		return nil
	}
	text := bytes.TrimPrefix(content, []byte(byteOrderMark))
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.TrimSpace(text) // nil if there is nothing but space
}

// names lists what the service and its vendor go by.
func (e Entry) names() []string {
	names := []string{e.Name, e.Slug}
	for _, domain := range e.domains {
		if _, err := netip.ParseAddr(domain); err == nil {
			continue // An IP address names nobody.
		}
		registered, _ := publicsuffix.EffectiveTLDPlusOne(domain)
		vendor, _, _ := strings.Cut(cmp.Or(registered, domain), ".")
		names = append(names, domain, vendor)
	}
	return names
}

// modelNames lists what a text may call its maker: each phrase of MadeWith and, if that begins
// like a name, its shorter forms. So "Quill 3 Large" also gives "Quill 3" and "Quill".
func (e Entry) modelNames() (names []string) {
	for phrase := range strings.FieldsFuncSeq(e.MadeWith, func(r rune) bool { return strings.ContainsRune(phraseEnds, r) }) {
		phrase = strings.TrimSpace(phrase)
		if !strings.ContainsFunc(phrase, unicode.IsLetter) {
			continue
		}
		names = append(names, phrase)
		first := strings.Fields(phrase)[0]
		if !strings.ContainsFunc(first, func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) }) {
			continue
		}
		for i, r := range phrase {
			shorter, endsWord := phrase[:i], unicode.IsSpace(r) || r == '-'
			if endsWord && utf8.RuneCountInString(shorter) >= shortestName && strings.ContainsFunc(shorter, unicode.IsLetter) {
				names = append(names, shorter)
			}
		}
	}
	return names
}

// hideAllNames masks the names of all services and models in every text of a set. If each text hid only its own maker, a
// rival's name would rule that rival out, and a masked common word would give the maker away.
func hideAllNames(ctx context.Context, tx pgx.Tx, setID int64) error {
	entries, err := entriesOf(ctx, tx, setID)
	if err != nil {
		return err
	}
	var names []string
	for _, e := range entries {
		names = slices.Concat(names, e.names(), e.modelNames())
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, e := range entries {
		text, err := e.File.read(ctx, tx, 0, e.File.Size)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `UPDATE samples SET blind = $2 WHERE id = $1`, e.File.ID, hideNames(stripText(text), names)); err != nil {
			return fmt.Errorf("hide the names in sample %d: %w", e.File.ID, err)
		}
	}
	return nil
}

// hideNames masks the names where they stand as words. Japanese has no spaces, so there they count anywhere.
func hideNames(text []byte, names []string) []byte {
	lower, hidden := lowerASCII(text), make([]bool, len(text))
	inWord := func(i int) bool {
		return i >= 0 && i < len(lower) && ('a' <= lower[i] && lower[i] <= 'z' || '0' <= lower[i] && lower[i] <= '9')
	}
	splitsWord := func(i int) bool { return inWord(i-1) && inWord(i) }
	for _, name := range names {
		sought := lowerASCII([]byte(name))
		for at := 0; at < len(lower); at++ {
			skip := bytes.Index(lower[at:], sought)
			if skip < 0 {
				break
			}
			at += skip
			if !splitsWord(at) && !splitsWord(at+len(sought)) {
				for i := range sought {
					hidden[at+i] = true
				}
			}
		}
	}
	masked := make([]byte, 0, len(text))
	for i, c := range text {
		if !hidden[i] {
			masked = append(masked, c)
		} else if i == 0 || !hidden[i-1] {
			masked = append(masked, hiddenName...)
		}
	}
	return masked
}
