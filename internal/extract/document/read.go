package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
)

// Version names how bytes become a document. Raise it when the same bytes may give another one,
// so that stored pages are read again and the difference does not pass for a vendor's change.
const Version = "document/3"

// ErrUnsupported is returned for a body that is not HTML, Markdown, plain text or JSON.
var ErrUnsupported = errors.New("not HTML, Markdown or JSON")

// Read makes the document of a body whose type the caller states: an HTTP header's, or TypeOfFile's.
// A body with no stated type is HTML.
func Read(body []byte, contentType string) (*Document, error) {
	if IsJSON(contentType) {
		return readData(body)
	}
	root, err := parse(body, contentType)
	if err != nil {
		return nil, err
	}
	return build(root), nil
}

// IsJSON reports whether a content type is that of a data file.
func IsJSON(contentType string) bool { return formatOf(contentType) == jsonFormat }

// markdownType is assumed for Markdown that comes with no charset. Unlike HTML, it cannot declare its own.
const markdownType = "text/markdown; charset=utf-8"

// TypeOfFile gives the content type that a saved file's name stands for.
func TypeOfFile(name string) (string, error) {
	switch extension := strings.ToLower(filepath.Ext(name)); extension {
	case ".html", ".htm", ".xhtml", "":
		return "text/html", nil
	case ".md", ".mdx", ".markdown", ".txt":
		return markdownType, nil
	case ".json":
		return "application/json", nil
	default:
		return "", fmt.Errorf("%w: the name ends in %s, and should end in .html, .md or .json", ErrUnsupported, extension)
	}
}

type format int

const (
	otherFormat format = iota
	htmlFormat
	markdownFormat
	jsonFormat
)

func formatOf(contentType string) format {
	mediaType, _, _ := mime.ParseMediaType(contentType) // a malformed parameter leaves the type
	switch mediaType {
	case "text/html", "application/xhtml+xml", "":
		return htmlFormat
	case "text/markdown", "text/x-markdown", "text/mdx", "text/plain":
		return markdownFormat
	}
	if strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json") {
		return jsonFormat
	}
	return otherFormat
}

func readData(body []byte) (*Document, error) {
	var value json.RawMessage
	if err := json.Unmarshal(bytes.TrimPrefix(body, []byte(byteOrderMark)), &value); err != nil {
		return nil, fmt.Errorf("read JSON: %w", err)
	}
	if !utf8.Valid(body) {
		return nil, errors.New("read JSON: the file is not UTF-8")
	}
	all := Span{0, len(body)}
	root, data := Node{Span: all, Parent: -1, After: 2}, Node{Span: all, After: 2, Kind: Data}
	return newDocument(string(body), []Node{root, data}), nil
}

const byteOrderMark = "\ufeff"

func parse(body []byte, contentType string) (*html.Node, error) {
	format := formatOf(contentType)
	if format == otherFormat {
		return nil, fmt.Errorf("%w: %s", ErrUnsupported, contentType)
	}
	if format == markdownFormat && !strings.Contains(strings.ToLower(contentType), "charset=") {
		contentType = markdownType
	}
	encoding, name, stated := charset.DetermineEncoding(body, contentType)
	page, err := encoding.NewDecoder().Bytes(body)
	if err != nil {
		return nil, fmt.Errorf("decode %s: %w", name, err)
	}
	page = bytes.TrimPrefix(page, []byte(byteOrderMark))
	if format == markdownFormat {
		if page, err = renderMarkdown(page); err != nil {
			return nil, fmt.Errorf("read Markdown: %w", err)
		}
	}
	root, err := html.ParseWithOptions(bytes.NewReader(page), html.ParseOptionEnableScripting(false))
	if err != nil {
		return nil, fmt.Errorf("read HTML: %w", err)
	}
	if name == defaultCharset && !stated {
		return root, checkDefaultCharset(body, page, root)
	}
	showYenSigns(root, name)
	return root, nil
}
