package document

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown passes raw HTML through, since its output is only ever parsed, never served.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table, extension.Strikethrough),
	goldmark.WithParserOptions(parser.WithHeadingAttribute()), // "## Plans {#plans}"
	goldmark.WithRendererOptions(html.WithUnsafe(), renderer.WithNodeRenderers(util.Prioritized(imageRenderer{}, 0))),
)

func renderMarkdown(page []byte) ([]byte, error) {
	source := []byte(plainMarkdown(string(page)))
	root := markdown.Parser().Parse(text.NewReader(source))
	err := ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if words, ok := node.(*ast.Text); ok && entering && words.SoftLineBreak() {
			words.SetHardLineBreak(isDeliberateBreak(source, words.Segment.Stop))
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return nil, err
	}
	var rendered bytes.Buffer
	err = markdown.Renderer().Render(&rendered, source, root)
	return rendered.Bytes(), err
}

// isDeliberateBreak tells lines that each state one thing from prose wrapped at a margin.
func isDeliberateBreak(source []byte, at int) bool {
	const shortLine, narrowestMargin, widestMargin = 24, 60, 125
	before := source[max(0, at-widestMargin-1):at]
	before = bytes.TrimRight(before[bytes.LastIndexByte(before, '\n')+1:], " *")
	after := bytes.TrimLeft(source[min(len(source), at+1):], " \t\n")
	next, _ := utf8.DecodeRune(after)
	last, _ := utf8.DecodeLastRune(before)
	atMargin := len(before) >= narrowestMargin && len(before) <= widestMargin && !strings.ContainsRune(".!?:)。", last)
	isWrapped := atMargin || unicode.IsLower(next)
	return len(before) < shortLine || !isWrapped || isBullet(next)
}

// isBullet recognises what opens an item of a list that has no markup: a star, a dot, an image or a symbol such as a tick.
func isBullet(r rune) bool { return strings.ContainsRune("*•!", r) || unicode.Is(unicode.So, r) }

// imageRenderer keeps an image's description, which Markdown prints as text, as a hidden part.
type imageRenderer struct{}

func (imageRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindImage, func(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
		tag := "</span>"
		if entering {
			tag = "<span hidden>"
		}
		_, err := w.WriteString(tag)
		return ast.WalkContinue, err
	})
}
