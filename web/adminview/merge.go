package adminview

import (
	"maps"
	"net/url"
	"slices"
	"strings"
)

// shownField carries what was stored when a form was drawn.
const shownField = "shown"

// Start fills the fields that were not sent with what is stored, and keeps that for Merge.
func (f *Form) Start(stored url.Values) {
	for name := range stored {
		f.Default(name, stored.Get(name))
	}
	f.Values.Set(shownField, stored.Encode())
}

// Merge keeps a form that was left open from undoing what someone else has saved since. A field that the sender left alone
// takes the value that is stored now. A field that both changed is refused once, and saving again overrules the other.
//
// A group makes several fields count as one: "sources" covers every field whose name begins with "source".
func (f *Form) Merge(stored url.Values, groups ...string) {
	shown, err := url.ParseQuery(f.Values.Get(shownField))
	if err != nil || !f.Values.Has(shownField) {
		return
	}
	parts := map[string][]string{}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(stored)), slices.Collect(maps.Keys(shown))) {
		part := partOf(name, groups)
		parts[part] = append(parts[part], name)
	}
	for part, names := range parts {
		switch {
		case agree(f.Values, shown, names):
			for _, name := range names {
				f.Values.Set(name, stored.Get(name))
			}
		case !agree(stored, shown, names) && !agree(stored, f.Values, names):
			f.Refuse(part, overruling(stored, part))
		}
	}
	f.Values.Set(shownField, stored.Encode())
}

// partOf names the group that a field is in, or else the field itself.
func partOf(name string, groups []string) string {
	for _, group := range groups {
		if strings.HasPrefix(name, strings.TrimSuffix(group, "s")) {
			return group
		}
	}
	return name
}

func agree(a, b url.Values, names []string) bool {
	tidy := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
	return !slices.ContainsFunc(names, func(name string) bool { return tidy(a.Get(name)) != tidy(b.Get(name)) })
}

func overruling(stored url.Values, part string) string {
	change := "changed this"
	if now := stored.Get(part); now != "" {
		change += " to “" + Shorten(now, 200) + "”"
	}
	return "nothing was saved, because someone else " + change + " while you were editing. Save again to replace their version with yours"
}
