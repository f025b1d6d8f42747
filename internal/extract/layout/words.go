package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tierproof/internal/quantity"
)

// words is a text in lower case with one space around each word, so that a phrase is found by a plain search.
// In scripts that use no spaces, each character is a word. A slash is "per" and an ampersand "and".
type words string

func wordsOf(text string) words {
	out := make([]byte, 1, len(text)+2)
	out[0] = ' '
	part := func() {
		if out[len(out)-1] != ' ' {
			out = append(out, ' ')
		}
	}
	for _, r := range text {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			out = append(out, byte(r))
		case r >= 'A' && r <= 'Z':
			out = append(out, byte(r)+'a'-'A')
		case r == '/':
			part()
			out = append(out, "per "...)
		case r == '&':
			part()
			out = append(out, "and "...)
		case r < utf8.RuneSelf || !unicode.IsLetter(r):
			part()
		case quantity.IsUnspaced(r):
			part()
			out = append(utf8.AppendRune(out, r), ' ')
		default:
			out = utf8.AppendRune(out, unicode.ToLower(r))
		}
	}
	part()
	return words(out)
}

func (w words) empty() bool { return len(w) <= 1 }

func (w words) count() int { return max(0, strings.Count(string(w), " ")-1) }

func (w words) list() []string { return strings.Fields(string(w)) }

func (w words) has(phrase words) bool { return strings.Contains(string(w), string(phrase)) }

func (w words) startsWith(phrase words) bool { return strings.HasPrefix(string(w), string(phrase)) }

func (w words) endsWith(phrase words) bool { return strings.HasSuffix(string(w), string(phrase)) }

func (w words) startsWithDigit() bool { return startsWithDigit(string(w[1:])) }

func (w words) plus(more words) words { return w + more[1:] }

// first gives the first word with its spaces, and the words after it.
func (w words) first() (word, rest words) {
	end := strings.IndexByte(string(w[1:]), ' ') + 1
	return w[:end+1], w[end:]
}

// phrases is a vocabulary, indexed by each phrase's first word.
type phrases map[words][]words

// vocabulary reads a list of phrases parted by commas.
func vocabulary(list string) phrases { return phrasesOf(strings.Split(list, ",")) }

func phrasesOf(list []string) phrases {
	p := phrases{}
	for _, text := range list {
		if phrase := wordsOf(text); !phrase.empty() {
			word, _ := phrase.first()
			p[word] = append(p[word], phrase)
		}
	}
	return p
}

// with gives a vocabulary that has some more phrases.
func (p phrases) with(list string) phrases {
	more := vocabulary(list)
	for word, phrases := range p {
		more[word] = append(more[word], phrases...)
	}
	return more
}

// cut removes the longest phrase that the words start with.
func (p phrases) cut(w words) (rest words, ok bool) {
	if w.empty() {
		return w, false
	}
	word, _ := w.first()
	rest = w
	for _, phrase := range p[word] {
		if w.startsWith(phrase) && len(w)-len(phrase)+1 < len(rest) {
			rest, ok = w[len(phrase)-1:], true
		}
	}
	return rest, ok
}

// trim removes phrases from the start for as long as there are any.
func (p phrases) trim(w words) words {
	for more := true; more; {
		w, more = p.cut(w)
	}
	return w
}

func (p phrases) starts(w words) bool {
	_, ok := p.cut(w)
	return ok
}

// fill reports whether the words are nothing but phrases of the vocabulary.
func (p phrases) fill(w words) bool { return !w.empty() && p.trim(w).empty() }

func (p phrases) in(w words) bool {
	for ; !w.empty(); _, w = w.first() {
		if p.starts(w) {
			return true
		}
	}
	return false
}

func (p phrases) ends(w words) bool {
	for ; !w.empty(); _, w = w.first() {
		if rest, ok := p.cut(w); ok && rest.empty() {
			return true
		}
	}
	return false
}

// tailOf finds the first word of a text, other than its very first, from which on it has nothing but the phrases.
func (p phrases) tailOf(text string) (offset int, ok bool) {
	for at := 1; at < min(len(text), longestLabel); at++ {
		if text[at-1] == ' ' && p.fill(wordsOf(text[at:])) {
			return at, true
		}
	}
	return 0, false
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func startsWithDigit(text string) bool { return text != "" && hasDigit(text[:1]) }

func isCapitalised(text string) bool { return text != "" && text[0] >= 'A' && text[0] <= 'Z' }
