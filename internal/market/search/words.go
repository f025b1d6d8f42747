package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tierproof/internal/extract/quantity"
)

var (
	// freeWords ask for a free plan, which only published values can answer.
	freeWords = wordsOf("free freemium gratis 無料 無償")
	// fillers are said of any service, so they tell none apart.
	fillers = wordsOf(`a an the of for to in on with and or vs versus is are do does i me my we our what which how much
		need want find use best good top cheap cheaper cheapest affordable price prices pricing cost costs fee fees
		bill bills month monthly plan plans tier tiers limit limits compare comparison ranking alternative alternatives
		service services provider providers tool tools http https www
		料金 価格 費用 月額 比較 ランキング おすすめ オススメ 安い 格安 最安 使える 一覧 代替 プラン サービス 枠 向け`)
	// broadWords name a use case when they stand alone. Beside a narrower word, they add nothing.
	broadWords = wordsOf(`host hosts hosted hosting cloud managed online platform api apis server servers
		ホスティング クラウド マネージド サーバー`)
)

// fold evens out letter case, character width and the long vowel mark, which "サーバ" leaves out of "サーバー".
func fold(text string) string {
	return strings.ReplaceAll(strings.ToLower(norm.NFKC.String(text)), "ー", "")
}

// wordsOf folds a text and splits it at punctuation, and where Latin letters meet Japanese ones.
func wordsOf(text string) []string {
	var words []string
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(fold(text), isBreak) {
		words = append(words, runsOf(word, quantity.IsUnspaced)...)
	}
	return words
}

// runsOf cuts a word into runs of letters that all pass a test, or all fail it.
func runsOf(word string, is func(rune) bool) (runs []string) {
	for word != "" {
		first, _ := utf8.DecodeRuneInString(word)
		end := strings.IndexFunc(word, func(r rune) bool { return is(r) != is(first) })
		if end < 0 {
			end = len(word)
		}
		runs, word = append(runs, word[:end]), word[end:]
	}
	return runs
}

func isJapanese(word string) bool { return strings.ContainsFunc(word, quantity.IsUnspaced) }

func isHiragana(r rune) bool { return unicode.Is(unicode.Hiragana, r) }

// segment finds the known words in a stretch of Japanese, the longest first, and keeps what lies between them.
func segment(stretch string, known []string) (words []string) {
	var between string
	for stretch != "" {
		longest := ""
		for _, word := range known {
			if len(word) > len(longest) && strings.HasPrefix(stretch, word) {
				longest = word
			}
		}
		if longest == "" {
			_, size := utf8.DecodeRuneInString(stretch)
			between, stretch = between+stretch[:size], stretch[size:]
			continue
		}
		words = append(append(words, withoutParticles(between)...), longest)
		between, stretch = "", stretch[len(longest):]
	}
	return append(words, withoutParticles(between)...)
}

// withoutParticles drops the short runs of hiragana that join Japanese words, as "の" does in "無料のDB".
func withoutParticles(stretch string) []string {
	const longestParticle = 2
	return slices.DeleteFunc(runsOf(stretch, isHiragana), func(run string) bool {
		return strings.ContainsFunc(run, isHiragana) && utf8.RuneCountInString(run) <= longestParticle
	})
}

// stem drops an ending, so that "hosts" and "hosting" are one word. It also cuts a long word short, so that "postgres" and
// "postgresql" are.
func stem(word string) string {
	const shortest, longest = 3, 7
	if isJapanese(word) {
		return word
	}
	for _, ending := range []string{"ing", "ed", "s"} {
		if rest, has := strings.CutSuffix(word, ending); has && len(rest) >= shortest {
			word = rest
			break
		}
	}
	letters := []rune(word)
	return string(letters[:min(len(letters), longest)])
}

// index holds the stems of a text with a space around each, so that a term is found by a plain search.
type index string

func indexOf(words []string) index {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = stem(word)
	}
	slices.Sort(stems)
	return index(" " + strings.Join(slices.Compact(stems), " ") + " ")
}

func (i index) has(t term) bool { return strings.Contains(string(i), t.needle) }

// term is one word of a query.
type term struct {
	word string
	// needle is what an index holds if it has the term.
	needle string
	// wholeWord keeps the term from being found inside a name.
	wholeWord bool
}

// shortWord is the length, in bytes, up to which a word is part of too many others by chance.
const shortWord = 3

// termOf lets a word stand for the start of a longer one, unless it is short or has an ending of its own.
func termOf(word string) term {
	if isJapanese(word) {
		return term{word: word, needle: word}
	}
	t := term{word: word, needle: " " + stem(word)}
	if len(word) <= shortWord || stem(word) != word {
		t.needle += " "
	}
	return t
}
