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
	brokenTag    = regexp.MustCompile(`\A[ \t]*<[A-Z][a-z][\w.]*[ \t]*\n(?:[^<>\n]+\n){0,12}[^<>\n]*>[ \t]*\n`)
	admonition   = regexp.MustCompile(`^(?:!!!|\?\?\?\+?|===) `)
)

// plainMarkdown rewrites what documentation tools and page converters add to Markdown: front matter, imports,
// components such as tabs and cards, and deep indentation, which would otherwise read as code.
func plainMarkdown(source string) string {
	const deepestIndent, longestFrontMatter = 3, 1 << 14
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	var out strings.Builder
	if found := frontMatter.FindStringSubmatch(source[:min(len(source), longestFrontMatter)]); found != nil {
		if title := frontTitle.FindStringSubmatch(found[1]); title != nil {
			out.WriteString("# " + title[1] + "\n\n")
		}
		source = source[len(found[0]):]
	}
	var previous, rule string // the line before, and the "---|---" of the table at hand
	var fenced, inTable bool
	for source != "" {
		var line string
		line, source = nextLine(source, fenced)
		trimmed := strings.TrimSpace(line)
		body := strings.TrimLeft(line, " \t")
		indent := strings.Repeat(" ", min(len(line)-len(body), deepestIndent))
		if strings.HasPrefix(trimmed, "```") && strings.Count(trimmed, "```") == 1 {
			fenced, indent = !fenced, ""
		} else if replacement, ok := rewriteComponent(trimmed); ok && !fenced {
			indent, body = "", replacement
		} else if !fenced && isTableRule(trimmed) && strings.Contains(previous, "|") {
			body, rule, inTable = ruleUnder(previous), trimmed, true
		} else if !fenced {
			if !inTable {
				rule, _, _ = strings.Cut(source, "\n")
			}
			body, inTable = asTableRow(withEmptyCorner(body, strings.TrimSpace(rule)), source, inTable)
		}
		previous = strings.TrimSpace(body)
		out.WriteString(indent + body)
	}
	return out.String()
}

// nextLine cuts off one line. A component's tag with an attribute on each line counts as one.
func nextLine(source string, fenced bool) (line, rest string) {
	const longestTag = 1 << 10
	end := strings.IndexByte(source, '\n') + 1
	if end == 0 {
		return source, ""
	}
	if !fenced && strings.HasPrefix(strings.TrimLeft(source[:end], " \t"), "<") {
		if tag := brokenTag.FindString(source[:min(len(source), longestTag)]); tag != "" {
			return strings.Join(strings.Fields(tag), " ") + "\n", source[len(tag):]
		}
	}
	return source[:end], source[end:]
}

func rewriteComponent(line string) (replacement string, ok bool) {
	switch {
	case line == "" || !strings.ContainsRune("<i!?=:", rune(line[0])):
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

// withEmptyCorner keeps the empty first cell of a row in a table that has no pipes around it. Without it every value of
// "| Free | Pro" over "---|---|---" would stand under the wrong plan.
func withEmptyCorner(row, rule string) string {
	if strings.HasPrefix(row, "|") && isTableRule(rule) && rule[0] != '|' && strings.Count(row, "|") == strings.Count(rule, "|") {
		return "| " + row
	}
	return row
}

// asTableRow mends the tables that converters leave: rows with no head above them, a row that opens as a list item does,
// and text right below the last row. It reports whether the line is a row.
func asTableRow(line, rest string, inTable bool) (mended string, isRow bool) {
	const fewestPipes = 2
	next, _, _ := strings.Cut(rest, "\n")
	pipes := strings.Count(line, "|")
	isBlankRow := pipes > 0 && strings.Trim(line, "| \n") == ""
	switch {
	case inTable && pipes == 0:
		return "\n" + line, false
	case inTable && line[0] != '|':
		return "| " + line, true
	case !inTable && isBlankRow && !isTableRule(strings.TrimSpace(next)):
		return "\n", false // a blank row has too few cells to set the table's width
	case inTable:
		return line, true
	case pipes < fewestPipes, pipes != strings.Count(next, "|"), isTableRule(strings.TrimSpace(next)), strings.Contains(line, "]("):
		return line, false
	}
	// The line opens a table that has no head, so it gets a blank one.
	rule := ruleUnder(strings.TrimSpace(line))
	return "\n" + strings.ReplaceAll(rule, "-", " ") + rule + "| " + strings.TrimPrefix(line, "|"), true
}

func isTableRule(line string) bool {
	return strings.Trim(line, "|-: ") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

// ruleUnder gives the rule that makes a line the head of a table. Writers and converters often miscount its cells.
func ruleUnder(head string) string {
	cells := strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(head, `\|`, ""), "|"), "|")
	return strings.Repeat("|-", strings.Count(cells, "|")+1) + "|\n"
}
