package admin

import (
	"bytes"
	"encoding/base64"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/crypto/argon2"

	"tierproof/internal/catalog/field"
	"tierproof/internal/extract"
	"tierproof/internal/ledger/scorecard"
	"tierproof/internal/market/overview"
	"tierproof/internal/system/account"
	"tierproof/internal/testkit/pgtest"
	"tierproof/web"
)

const testPassword = "correct horse battery"

// cheapHash is testPassword at argon2id's lowest cost. At the real one, signing in takes longer than most tests do.
var cheapHash = func() string {
	salt, encode := []byte("test salt"), base64.RawStdEncoding.EncodeToString
	key := argon2.IDKey([]byte(testPassword), salt, 1, 8, 1, 32)
	return "$argon2id$v=19$m=8,t=1,p=1$" + encode(salt) + "$" + encode(key)
}()

// desk is a panel served on loopback, with a database and a clock of its own.
type desk struct {
	t       testing.TB
	db      *pgxpool.Pool
	panel   *Panel
	readers func() readers
	url     string
	elapsed atomic.Int64
}

func newDesk(t testing.TB, adjust ...func(*Config)) *desk {
	t.Helper()
	d := &desk{t: t, db: pgtest.New(t)}
	config := Config{DB: d.db, Fields: field.Builtin(), Now: d.now, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	config.Overviews = overview.NewKeeper(config.DB, config.Fields)
	config.Extractor = extract.Extractor{Fields: config.Fields}
	config.Scorer = scorecard.Scorer{DB: config.DB, Extractor: config.Extractor, Fields: config.Fields}
	for _, f := range adjust {
		f(&config)
	}
	d.panel = New(config)
	d.readers = sync.OnceValue(func() readers { return newReaders(d.panel.Config) })
	mux := http.NewServeMux()
	mux.Handle(web.AssetPrefix, web.Assets())
	mux.Handle("/", d.panel)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	d.url = server.URL
	return d
}

func (d *desk) now() time.Time {
	return time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC).Add(time.Duration(d.elapsed.Load()))
}

func (d *desk) wait(duration time.Duration) { d.elapsed.Add(int64(duration)) }

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// person is an HTTP client with cookies that follows no redirect.
type person struct {
	account.Account
	desk   *desk
	client *http.Client
}

func (d *desk) stranger() *person {
	jar, err := cookiejar.New(nil)
	d.must(err)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &person{desk: d, client: &http.Client{Jar: jar, CheckRedirect: stay}}
}

// signedIn adds an account and signs it in.
func (d *desk) signedIn(email string, role account.Role) *person {
	d.t.Helper()
	p := d.stranger()
	pgtest.Exec(d.t, d.db, `INSERT INTO accounts (email, role, password_hash, created_at) VALUES ($1, $2, $3, $4)`,
		email, role, cheapHash, d.now())
	var err error
	p.Account, err = account.ByEmail(d.t.Context(), d.db, email)
	d.must(err)
	p.post("/admin/login", "email", email, "password", testPassword).wantStatus(http.StatusSeeOther)
	return p
}

func (d *desk) reviewer() *person { return d.signedIn("reviewer@example.com", account.Reviewer) }
func (d *desk) admin() *person    { return d.signedIn("admin@example.com", account.Admin) }

func (p *person) get(path string) *reply {
	p.desk.t.Helper()
	return p.send(http.MethodGet, path, nil)
}

// post sends a form given as pairs of name and value.
func (p *person) post(path string, pairs ...string) *reply {
	p.desk.t.Helper()
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return p.send(http.MethodPost, path, strings.NewReader(form.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

// upload is post with a file in the field "file".
func (p *person) upload(path, filename, content string, pairs ...string) *reply {
	p.desk.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		p.desk.must(form.WriteField(pairs[i], pairs[i+1]))
	}
	file, err := form.CreateFormFile("file", filename)
	p.desk.must(err)
	_, err = io.WriteString(file, content)
	p.desk.must(err)
	p.desk.must(form.Close())
	return p.send(http.MethodPost, path, &body, "Content-Type", form.FormDataContentType())
}

func (p *person) send(method, path string, body io.Reader, headerPairs ...string) *reply {
	d := p.desk
	d.t.Helper()
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.url+path, body)
	d.must(err)
	for i := 0; i < len(headerPairs); i += 2 {
		request.Header.Set(headerPairs[i], headerPairs[i+1])
	}
	response, err := p.client.Do(request)
	d.must(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	d.must(err)
	page, err := goquery.NewDocumentFromReader(bytes.NewReader(content))
	d.must(err)
	return &reply{
		Document: page, person: p, request: method + " " + path, status: response.StatusCode, header: response.Header, body: string(content),
	}
}

// reply is an answer of the panel, read as a page.
type reply struct {
	*goquery.Document
	person  *person
	request string
	status  int
	header  http.Header
	body    string
}

// text returns the words of everything that a selector matches.
func (r *reply) text(selector string) string {
	parts := r.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() })
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (r *reply) wantStatus(status int) *reply {
	r.person.desk.t.Helper()
	if r.status != status {
		r.person.desk.t.Fatalf("%s answered %d, want %d: %s", r.request, r.status, status, r.text("body"))
	}
	return r
}

// wantText fails unless the elements that a selector matches hold all the phrases.
func (r *reply) wantText(selector string, phrases ...string) *reply {
	r.person.desk.t.Helper()
	for _, phrase := range phrases {
		if got := r.text(selector); !strings.Contains(got, phrase) {
			r.person.desk.t.Errorf("%s: %s lacks %q: %q", r.request, selector, phrase, got)
		}
	}
	return r
}

func (r *reply) wantCount(selector string, want int) *reply {
	r.person.desk.t.Helper()
	if got := r.Find(selector).Length(); got != want {
		r.person.desk.t.Errorf("%s: %d of %s, want %d: %q", r.request, got, selector, want, r.text("main"))
	}
	return r
}

// submit presses the first button that a selector matches, as a browser would. The pairs of name and value are typed in first.
func (r *reply) submit(selector string, typed ...string) *reply {
	r.person.desk.t.Helper()
	button := r.Find(selector).First()
	form := button.Closest("form")
	if form.Length() == 0 {
		r.person.desk.t.Fatalf("%s has no %s in a form: %q", r.request, selector, r.text("main"))
	}
	values := url.Values{}
	controls := form.Find("input, select, textarea").AddSelection(r.Find(`[form="` + form.AttrOr("id", "") + `"]`)).AddSelection(button)
	for _, control := range controls.Filter("[name]").EachIter() {
		name := control.AttrOr("name", "")
		switch {
		case control.Is("textarea"):
			values.Add(name, control.Text())
		case control.Is("select"):
			values.Add(name, control.Find("[selected]").AttrOr("value", control.Find("option").AttrOr("value", "")))
		case control.Is("[checked]"):
			values.Add(name, control.AttrOr("value", "on"))
		case !control.Is("[type=checkbox], [type=radio]"):
			values.Add(name, control.AttrOr("value", ""))
		}
	}
	for i := 0; i < len(typed); i += 2 {
		values.Set(typed[i], typed[i+1])
	}
	path := button.AttrOr("formaction", form.AttrOr("action", ""))
	return r.person.send(http.MethodPost, path, strings.NewReader(values.Encode()), "Content-Type", "application/x-www-form-urlencoded")
}

// undo presses the button in the page's notice, which after an undo redoes.
func (r *reply) undo() *reply {
	r.person.desk.t.Helper()
	return r.submit("#notice button").follow()
}

// open follows the first link that a selector matches.
func (r *reply) open(selector string) *reply {
	r.person.desk.t.Helper()
	return r.person.get(r.Find(selector).AttrOr("href", "/admin/no-such-link")).wantStatus(http.StatusOK)
}

// accept takes the page of an upload that has just been sent.
func (r *reply) accept() *reply {
	r.person.desk.t.Helper()
	return r.follow().submit(".heading button")
}

// follow expects a redirect and gets the page that it leads to.
func (r *reply) follow() *reply {
	r.person.desk.t.Helper()
	path, _, _ := strings.Cut(r.wantStatus(http.StatusSeeOther).header.Get("Location"), "#")
	return r.person.get(path)
}
