package datafile

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"github.com/theory/jsonpath/spec"

	"tierproof/internal/document"
	"tierproof/internal/fetch"
)

// MaxPages is the most replies that one file may come in.
const MaxPages = 100

// joinedKey holds the replies of a paged file in its snapshot.
const joinedKey = "tierproof:pages"

// ErrEndless is returned for replies that go round in a circle or past a limit.
var ErrEndless = errors.New("the data file's pages do not end")

// paging says how a reply leads to the next. With a path alone, that gives the next address. With a parameter too,
// it gives the parameter's next value. With a parameter alone, that counts up until a reply has no plans.
type paging struct {
	path      *path
	parameter string
}

func (p paging) counts() bool { return p.path == nil && p.parameter != "" }

func (p *parser) paging(raw json.RawMessage) paging {
	if !isObject(raw) {
		return paging{path: p.path("next", raw)}
	}
	keys := p.object("next", raw, "path", "parameter")
	return paging{path: p.path("next.path", keys["path"]), parameter: p.text("next.parameter", keys["parameter"])}
}

// Paged reports whether the file may come in several replies.
func (m *Mapping) Paged() bool { return m.paging != paging{} }

// Getter fetches one page, as fetch.Client does.
type Getter interface {
	Get(context.Context, fetch.Request) (*fetch.Page, error)
}

// Collect follows a file's pages from the answer to a request, within that request's domains, and gives one JSON
// page that holds each reply's exact bytes. It gives all of the file or an error, since a missing page would look
// like plans that the vendor withdrew.
func (m *Mapping) Collect(ctx context.Context, client Getter, request fetch.Request, first *fetch.Page) (*fetch.Page, error) {
	whole := *first
	if whole.ContentType = "application/json"; !m.Paged() {
		return &whole, nil
	}
	whole.Validators, request.Validators = fetch.Validators{}, fetch.Validators{}
	if start, err := url.Parse(request.URL); err == nil && len(request.Domains) == 0 {
		request.Domains = []string{fetch.DomainOf(start.Hostname())}
	}
	var bodies [][]byte
	asked, size := map[string]bool{first.URL: true}, 0
	for reply, page := first, 1; ; page++ {
		body := bytes.TrimPrefix(reply.Body, []byte("\ufeff"))
		if size += len(body); size > fetch.MaxBodyBytes {
			return nil, fmt.Errorf("%w within %d MB", ErrEndless, fetch.MaxBodyBytes/1_000_000)
		}
		if page > 1 && bytes.Equal(body, bodies[page-2]) {
			return nil, fmt.Errorf("%w: page %d repeats the one before", ErrEndless, page)
		}
		bodies = append(bodies, body)
		next, err := m.addressAfter(reply)
		switch {
		case err != nil:
			return nil, fmt.Errorf("page %d of the data file: %w", page, err)
		case next == "":
			if page > 1 {
				whole.Body = fmt.Appendf(nil, "{%q: [\n%s\n]}", joinedKey, bytes.Join(bodies, []byte(",\n")))
			}
			return &whole, nil
		case asked[next]:
			return nil, fmt.Errorf("%w: page %d leads back to %s", ErrEndless, page, next)
		case page == MaxPages:
			return nil, fmt.Errorf("%w within %d; narrow the source's address with the vendor's filters", ErrEndless, MaxPages)
		}
		asked[next], request.URL = true, next
		if reply, err = client.Get(ctx, request); err != nil {
			return nil, fmt.Errorf("page %d of the data file: %w", page+1, err)
		}
	}
}

// addressAfter gives the address of the next reply, or "" after the last.
func (m *Mapping) addressAfter(reply *fetch.Page) (string, error) {
	doc, err := document.Read(reply.Body, "application/json")
	if err != nil {
		return "", err
	}
	tops, err := repliesIn(doc)
	if err != nil || len(tops) != 1 {
		return "", errors.Join(err, errors.New("it is not a single reply"))
	}
	address, err := url.Parse(reply.URL)
	if err != nil {
		return "", err
	}
	query, next := address.Query(), ""
	if m.paging.counts() {
		if !m.listsAny(tops[0]) {
			return "", nil
		}
		page, err := strconv.Atoi(query.Get(m.paging.parameter))
		if err != nil {
			page = 1
		}
		next = strconv.Itoa(page + 1)
	} else if found := tops[0].find(m.paging.path); len(found) > 1 || len(found) == 1 && found[0].Children != nil {
		return "", fmt.Errorf("the mapping's next, %s, should select one address or token", m.paging.path.written)
	} else if len(found) == 1 && found[0].plain != false {
		next = found[0].Scalar
	}
	switch {
	case next == "":
		return "", nil
	case m.paging.parameter == "":
		address, err = address.Parse(next)
	default:
		query.Set(m.paging.parameter, next)
		address.RawQuery = query.Encode()
	}
	if err != nil {
		return "", fmt.Errorf("the next page's address: %w", err)
	}
	return address.String(), nil
}

// listsAny reports whether a reply has entries where the plans are, even if the mapping's filter passes over them all.
func (m *Mapping) listsAny(top *node) bool {
	segments := m.plans.Query().Segments()
	for i, segment := range segments {
		if _, filters := segment.Selectors()[0].(*spec.FilterSelector); filters {
			segments = append(segments[:i:i], spec.Child(spec.Wildcard()))
			break
		}
	}
	return len(spec.Query(true, segments...).Select(nil, top.plain)) > 0
}
