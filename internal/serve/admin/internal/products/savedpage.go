package products

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/mail"
	"path"
	"strings"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
	"tierproof/internal/extract/confined"
	"tierproof/internal/extract/document"
	"tierproof/internal/ledger"
	"tierproof/internal/serve/admin/internal/kit"
)

var errNotAPage = errors.New("this is not a saved page; save it as HTML or MHTML, or upload the vendor's Markdown or JSON file")

// savedPage makes a snapshot of an uploaded file. Its errors are worded for the reviewer.
func savedPage(ctx context.Context, file kit.Upload, source catalog.Source) (s ledger.Snapshot, err error) {
	s.Body = file.Content
	switch strings.ToLower(path.Ext(file.Name)) {
	case ".mhtml", ".mht":
		if s.Body, s.ContentType, err = firstPart(s.Body); err != nil {
			return s, fmt.Errorf("this MHTML file cannot be read: %w", err)
		}
	default:
		if s.ContentType, err = document.TypeOfFile(file.Name); err != nil {
			return s, errNotAPage
		}
	}
	if !strings.HasPrefix(http.DetectContentType(s.Body), "text/") {
		return s, errNotAPage
	}
	s.ContentType = document.WithCharset(s.ContentType, source.Charset)
	s.Document, err = confined.Read(ctx, s.Body, s.ContentType)
	if errors.Is(err, document.ErrUnsupported) {
		return s, errNotAPage
	} else if err != nil {
		return s, fmt.Errorf("the page cannot be read: %w", err)
	}
	// A price file that is read by a mapping may be of any length.
	if length := s.Document.ReadableLength(); length < crawl.MinReadableLength && (source.Mapping == nil || !s.Document.IsData()) {
		const tooShort = "this page has %d characters of text and a source needs %d; save it as a complete page once its prices show"
		return s, fmt.Errorf(tooShort, length, crawl.MinReadableLength)
	}
	return s, nil
}

// firstPart takes the page out of a browser's single-file archive.
func firstPart(archive []byte) (body []byte, contentType string, err error) {
	message, err := mail.ReadMessage(bytes.NewReader(archive))
	if err != nil {
		return nil, "", err
	}
	_, params, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return nil, "", err
	}
	part, err := multipart.NewReader(message.Body, params["boundary"]).NextPart()
	if err != nil {
		return nil, "", err
	}
	body, err = io.ReadAll(part)
	return body, part.Header.Get("Content-Type"), err
}
