package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
)

// Version names how bytes become a document. Raise it when the same bytes may give another one,
// so that stored pages are read again and the difference does not pass for a vendor's change.
const Version = "document/1"

// ErrUnsupported is returned for a body that is not HTML, Markdown, plain text or JSON.
var ErrUnsupported = errors.New("not HTML, Markdown or JSON")

// Read makes the document of a body. The content type may be empty, or lack a charset, as a saved file's does.
func Read(body []byte, contentType string) (*Document, error) {
	mediaType, encoding := describe(body, contentType)
	if isJSON(mediaType) {
		return readData(body)
	}
	root, err := parse(body, mediaType, encoding)
	if err != nil {
		return nil, err
	}
	return build(root), nil
}

// describe gives a body's media type and charset. What the content type states wins.
func describe(body []byte, contentType string) (mediaType, encoding string) {
	detectedType, detected, _ := mime.ParseMediaType(mimetype.Detect(body).String())
	statedType, stated, _ := mime.ParseMediaType(contentType)
	return cmp.Or(statedType, detectedType), cmp.Or(stated["charset"], detected["charset"], "utf-8")
}

func isJSON(mediaType string) bool {
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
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
	return newDocument(string(body), []Node{{Span: all, Parent: -1, After: 2}, {Span: all, After: 2, Kind: Data}}), nil
}

const byteOrderMark = "\ufeff"

func parse(body []byte, mediaType, encoding string) (*html.Node, error) {
	decoding, _, _ := charset.DetermineEncoding(body, mediaType+"; charset="+encoding)
	page := decoding.NewDecoder().Reader(bytes.NewReader(body))
	switch mediaType {
	case "text/html", "application/xhtml+xml":
	case "text/markdown", "text/x-markdown", "text/mdx", "text/plain":
		var err error
		if page, err = renderMarkdown(page); err != nil {
			return nil, fmt.Errorf("read Markdown: %w", err)
		}
	default:
		return nil, fmt.Errorf("%w: %s", ErrUnsupported, mediaType)
	}
	root, err := html.ParseWithOptions(page, html.ParseOptionEnableScripting(false))
	if err != nil {
		return nil, fmt.Errorf("read HTML: %w", err)
	}
	return root, nil
}
