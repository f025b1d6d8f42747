package document

import (
	"html"
	"regexp"
	"strings"
)

var (
	frontMatter  = regexp.MustCompile(`(?s)\A\s*---\n(\w[\w-]*:.*?)\n---\n`)
	frontTitle   = regexp.MustCompile(`(?m)^title:[ \t]*["']?(.*?)["']?[ \t]*$`)
	moduleLine   = regexp.MustCompile(`^import .*["'];?$`)
	openingTag   = regexp.MustCompile(`^<[A-Z][a-z][\w.]*(\s[^<>]*)?>$`)
	closingTag   = regexp.MustCompile(`^</[A-Z][a-z][\w.]*>$`)
	shownCaption = regexp.MustCompile(`\s(?:title|label)="([^"]+)"`)
	admonition   = regexp.MustCompile(`^(?:!!!|\?\?\?\+?|===) `)
)

// plainMarkdown rewrites what documentation tools add to Markdown: front matter, imports, and components
// such as tabs and cards, whose indented content would otherwise read as code.
func plainMarkdown(source string) string {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	var out strings.Builder
	if found := frontMatter.FindStringSubmatch(source[:min(len(source), 1<<14)]); found != nil {
		if title := frontTitle.FindStringSubmatch(found[1]); title != nil {
			out.WriteString("# " + title[1] + "\n\n")
		}
		source = source[len(found[0]):]
	}
	indent, previous, fenced, opened := "", "", false, false
	for line := range strings.Lines(source) {
		trimmed := strings.TrimSpace(line)
		if strings.HasPrefix(trimmed, "```") {
			fenced = !fenced
		}
		if !fenced && trimmed != "" {
			if replacement, ok := rewriteComponent(trimmed); ok {
				out.WriteString(replacement)
				opened = true
				continue
			}
		}
		if opened && trimmed != "" {
			indent, opened = line[:len(line)-len(strings.TrimLeft(line, " \t"))], false
		}
		if trimmed != "" && !strings.HasPrefix(line, indent) {
			indent = ""
		}
		if !fenced && isTableRule(trimmed) && strings.Contains(previous, "|") {
			line = line[:strings.Index(line, trimmed)] + ruleUnder(previous)
		}
		previous = trimmed
		out.WriteString(strings.TrimPrefix(line, indent))
	}
	return out.String()
}

func rewriteComponent(line string) (replacement string, ok bool) {
	switch {
	case !strings.ContainsRune("<i!?=:", rune(line[0])):
		return "", false
	case moduleLine.MatchString(line), strings.HasPrefix(line, ":::"):
		return "\n", true
	case admonition.MatchString(line):
		_, title, _ := strings.Cut(line, `"`)
		return "\n" + strings.TrimSuffix(title, `"`) + "\n\n", true
	case closingTag.MatchString(line):
		return "\n</div>\n\n", true
	case !openingTag.MatchString(line):
		return "", false
	case strings.HasSuffix(line, "/>"):
		return "\n", true
	}
	if caption := shownCaption.FindStringSubmatch(line); caption != nil {
		return "\n<div><h6>" + html.EscapeString(caption[1]) + "</h6>\n\n", true
	}
	return "\n<div>\n\n", true
}

func isTableRule(line string) bool {
	return strings.Trim(line, "|-: ") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

// ruleUnder gives the rule that makes a line the head of a table. Writers and converters often miscount its cells.
func ruleUnder(head string) string {
	cells := strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(head, `\|`, ""), "|"), "|")
	return strings.Repeat("|-", strings.Count(cells, "|")+1) + "|\n"
}
