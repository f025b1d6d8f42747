package demo

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"time"
)

// probedHost is the fictional site that the probe measures, and edgeHeader what makes it look like an edge in Tokyo.
const (
	probedHost = "sorapage" + hostSuffix
	edgeHeader = "cache-demo1-IAD, cache-demo2-NRT"
)

var (
	termsField    = regexp.MustCompile(`name="terms" value="(\w+)"`)
	serviceOption = regexp.MustCompile(`<option value="(\d+)"`)
)

// sampleSet is a set of the demo. No AI is involved, and its conditions say so.
type sampleSet struct {
	form url.Values
	draw func(service int) ([]byte, error)
}

var (
	pictureSet = sampleSet{draw: sunrise, form: url.Values{
		"slug":     {"cover-picture"},
		"medium":   {"image"},
		"service":  {"fernhost", "inkmoth", "pagewren"},
		"title":    {"A cover picture for a new site"},
		"title_ja": {"新しいサイトのカバー画像"},
		"script":   {"A sunrise over layered hills, in flat colours, with no text."},
		"conditions": {"Demo data: a small program drew these pictures in place of the fictional services’ AI, and the scores are made up.\n" +
			"Free plan, first result, PNG at 480 × 270. Scored for how well the picture fits the script."},
		"conditions_ja": {"デモデータです。画像は架空のサービスの AI の代わりに小さなプログラムで描いたもので、点数も架空のものです。\n" +
			"無料プラン、1回目の出力、480 × 270 の PNG。スクリプトにどれだけ合っているかを採点。"},
	}}
	chimeSet = sampleSet{draw: chime, form: url.Values{
		"slug":     {"build-chime"},
		"medium":   {"audio"},
		"service":  {"brindle-ci", "kilnrun", "larkbuild"},
		"title":    {"A chime for a finished build"},
		"title_ja": {"ビルド完了の通知音"},
		"script":   {"A cheerful chime of three notes, about one second long."},
		"conditions": {"Demo data: a small program made these sounds in place of the fictional services’ AI.\n" +
			"Free plan, first result, mono WAV. Scored for how pleasant it would be to hear all day."},
	}}
)

// recordAccountCheck leaves an own-account check in the queue.
func (r *Reviewer) recordAccountCheck(ctx context.Context, now time.Time) error {
	_, err := r.Post(ctx, "/admin/measurements/checks", url.Values{
		"product": {"mosspier"},
		"field":   {"card_required"},
		"answer":  {"false"},
		"day":     {now.Format(time.DateOnly)},
		"how":     {"Demo data: signed up with an email address and published a site on the free plan. No card was asked for."},
	})
	return err
}

// compareSamples publishes one set, and leaves another for the demo's visitor to score.
func (r *Reviewer) compareSamples(ctx context.Context) error {
	uploader, err := r.colleague(ctx, "uploader@tierproof.example")
	if err != nil {
		return err
	}
	scorer, err := r.colleague(ctx, "scorer@tierproof.example")
	if err != nil {
		return err
	}
	if err := errors.Join(r.fill(ctx, pictureSet, uploader), r.fill(ctx, chimeSet, uploader)); err != nil {
		return err
	}
	for _, who := range []*Reviewer{r, scorer} {
		scores := url.Values{"score-A": {"4"}, "score-B": {"2"}, "score-C": {"5"}}
		if _, err := who.Post(ctx, pictureSet.path()+"/scores", scores); err != nil {
			return err
		}
	}
	_, err = r.Post(ctx, pictureSet.path()+"/close", nil)
	return err
}

// colleague adds an account whose password nobody learns, and signs it in.
func (r *Reviewer) colleague(ctx context.Context, email string) (*Reviewer, error) {
	password := rand.Text()
	if _, err := r.Post(ctx, "/admin/accounts", url.Values{"email": {email}, "password": {password}, "role": {"reviewer"}}); err != nil {
		return nil, err
	}
	return SignIn(ctx, r.site, email, password)
}

func (s sampleSet) path() string { return "/admin/samples/" + s.form.Get("slug") }

// fill takes a set from its definition to the start of scoring.
func (r *Reviewer) fill(ctx context.Context, set sampleSet, uploader *Reviewer) error {
	if _, err := r.Post(ctx, "/admin/samples", set.form); err != nil {
		return err
	}
	page, err := uploader.Get(ctx, set.path())
	terms := termsField.FindStringSubmatch(page)
	if terms == nil {
		return errors.Join(fmt.Errorf("%s has no upload form", set.path()), err)
	}
	for i, service := range serviceOption.FindAllStringSubmatch(page, -1) {
		content, err := set.draw(i)
		if err != nil {
			return err
		}
		fields := map[string]string{
			"terms":     terms[1],
			"service":   service[1],
			"own_ai":    "on",
			"made_with": "the demo’s own program (demo data)",
		}
		if err := uploader.upload(ctx, set.path()+"/upload", fields, content); err != nil {
			return err
		}
	}
	_, err = r.Post(ctx, set.path()+"/begin", nil)
	return err
}

func (r *Reviewer) upload(ctx context.Context, path string, fields map[string]string, content []byte) error {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	// Writing to a buffer cannot fail.
	for name, value := range fields {
		_ = form.WriteField(name, value)
	}
	file, _ := form.CreateFormFile("file", "sample")
	_, _ = file.Write(content)
	_ = form.Close()
	_, err := r.Send(ctx, http.MethodPost, path, form.FormDataContentType(), &body)
	return err
}
