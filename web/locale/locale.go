// Package locale puts the site's words, numbers and dates into the reader's
// language. Messages live in messages/FEATURE.LANGUAGE.yaml.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Locale is one language of the site. It is safe for concurrent use.
type Locale struct {
	Code      string // as in lang and hreflang attributes
	Name      string // the language's name for itself
	Territory string // as Open Graph spells the locale

	prefix string
	// messages are read when first needed, so most commands, and the child processes that parse pages, never read them.
	messages func() messageSet
}

type messageSet struct {
	localizer *i18n.Localizer
	// fixed holds the messages that take no arguments, which a large table
	// asks for thousands of times.
	fixed map[string]string
}

// The site's languages.
var (
	English  = withMessages(Locale{Code: "en", Name: "English", Territory: "en_US"})
	Japanese = withMessages(Locale{Code: "ja", Name: "日本語", Territory: "ja_JP", prefix: "/ja"})
	All      = []*Locale{English, Japanese}
)

// Missing starts the text shown in place of a message that does not exist,
// so that tests can look for it in whole pages.
const Missing = "⟦missing "

// OfPath returns the language in which a path of the site is written.
func OfPath(path string) *Locale {
	if path == Japanese.prefix || strings.HasPrefix(path, Japanese.prefix+"/") {
		return Japanese
	}
	return English
}

// Path returns this language's address for a path such as "/changes".
func (l *Locale) Path(path string) string { return l.prefix + path }

// BarePath undoes Path.
func (l *Locale) BarePath(path string) string { return strings.TrimPrefix(path, l.prefix) }

// T returns a message. Arguments are pairs of a placeholder's name and its
// text: T("greeting", "Name", name) fills {{.Name}}.
func (l *Locale) T(id string, pairs ...string) string {
	if text, ok := l.messages().fixed[id]; ok {
		return text
	}
	return l.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: arguments(pairs)})
}

// N is T for a message with plural forms. It also fills {{.Count}}.
func (l *Locale) N(id string, count int, pairs ...string) string {
	return l.plural(id, strconv.Itoa(count), pairs)
}

func (l *Locale) plural(id, count string, pairs []string) string {
	data := arguments(pairs)
	data["Count"] = l.Number(count)
	return l.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: count})
}

// Or returns the message if there is one, and otherwise fallback. It is for
// words that operators can add to, such as a field's choices.
func (l *Locale) Or(id, fallback string) string {
	if text, ok := l.messages().fixed[id]; ok {
		return text
	}
	return fallback
}

func (l *Locale) localize(config *i18n.LocalizeConfig) string {
	text, err := l.messages().localizer.Localize(config)
	if err != nil {
		return Missing + config.MessageID + "⟧"
	}
	return text
}

func arguments(pairs []string) map[string]string {
	data := make(map[string]string, len(pairs)/2+1)
	for i := 0; i+1 < len(pairs); i += 2 {
		data[pairs[i]] = pairs[i+1]
	}
	return data
}

//go:embed messages
var messageFiles embed.FS

func withMessages(l Locale) *Locale {
	l.messages = sync.OnceValue(func() messageSet { return load(l.Code) })
	return &l
}

func load(code string) messageSet {
	messages, err := readMessages(code)
	tag := language.MustParse(code)
	bundle := i18n.NewBundle(tag)
	if err == nil {
		err = bundle.AddMessages(tag, messages...)
	}
	if err != nil {
		panic(fmt.Sprintf("embedded %s messages: %v", code, err))
	}
	set := messageSet{localizer: i18n.NewLocalizer(bundle, code), fixed: map[string]string{}}
	for _, m := range messages {
		if m.One == "" && !strings.Contains(m.Other, "{{") {
			set.fixed[m.ID] = m.Other
		}
	}
	return set
}

func readMessages(code string) ([]*i18n.Message, error) {
	names, err := fs.Glob(messageFiles, "messages/*."+code+".yaml")
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, name := range names {
		content, err := messageFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(content, name, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	for _, m := range messages {
		// A message with a count needs no singular if it reads the same.
		if m.One == "" && strings.Contains(m.Other, "{{.Count}}") {
			m.One = m.Other
		}
	}
	return messages, nil
}
