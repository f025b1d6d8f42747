package siteview

import (
	"cmp"
	"net/url"
	"strconv"

	"tierproof/internal/market/estimate"
	"tierproof/internal/notify/watch"
)

// The addresses of watching by email, before the language's prefix.
const (
	WatchPath       = "/watch"
	ConfirmPath     = WatchPath + "/confirm"
	UnsubscribePath = WatchPath + "/unsubscribe"
	StopPath        = WatchPath + "/stop"
)

// WatchView is the form that asks to be told of changes.
type WatchView struct {
	// Subjects are empty if the address names nothing. For bills there is one for each layer of Stack.
	Subjects []watch.Subject
	estimate.Stack
	Address             string
	Error, AddressError string
}

// UnsubscribeURL shows a reader's watches, and a POST to it erases them all.
func (p Page) UnsubscribeURL(token string) string { return p.URL(withToken(UnsubscribePath, token)) }

func withToken(path, token string) string { return withQuery(path, url.Values{"token": {token}}) }

// confirmAction covers the watches that the page shows, and none that a stranger asks for while it is open.
func (p Page) confirmAction(s watch.Subscriber) string {
	waiting := s.Waiting()
	return p.Path(withToken(ConfirmPath, s.Token)) + "&through=" + strconv.FormatInt(waiting[len(waiting)-1].ID, 10)
}

func (p Page) stopAction(s watch.Subscriber, w watch.Watch) string {
	return p.Path(withToken(StopPath, s.Token)) + "&watch=" + strconv.FormatInt(w.ID, 10)
}

// stackQuery is estimate.StackQuery with each category named, since a workload with no amounts would leave its own out.
func stackQuery(layers ...estimate.Layer) url.Values {
	query := estimate.StackQuery(layers...)
	for _, layer := range layers {
		query.Add(estimate.WithParameter, layer.Question.Category.Key)
	}
	return query
}

func (p Page) watchURL(kind, key string) string {
	return withQuery(p.Path(WatchPath), url.Values{kind: {key}})
}

func (p Page) watchBillsURL(layers ...estimate.Layer) string {
	return withQuery(p.Path(WatchPath), stackQuery(layers...))
}

func layersOf(stack estimate.Stack) (layers []estimate.Layer) {
	for _, priced := range stack.Layers {
		layers = append(layers, priced.Layer)
	}
	return layers
}

// hiddenFields name the subjects, less the services that the form lets the reader choose.
func (v WatchView) hiddenFields() url.Values {
	switch first := v.Subjects[0]; first.Kind {
	case watch.Product:
		return url.Values{"product": {first.Slug}}
	case watch.Category:
		return url.Values{"category": {first.Category}}
	}
	layers := layersOf(v.Stack)
	for i := range layers {
		layers[i].Service = ""
	}
	return stackQuery(layers...)
}

// watched names a subject, and gives the path of the page that shows it.
func (p Page) watched(s watch.Subject) (name, path string) {
	category := p.CategoryName(s.Category)
	switch s.Kind {
	case watch.Product:
		return s.Name, ProductPath(s.Slug)
	case watch.Category:
		return p.T("watch.subject.category", "Category", category), ComparePath(s.Category)
	}
	q, ok := s.Question(p.Fields)
	if !ok {
		return p.T("watch.subject.lost_bill", "Category", category), StackPath
	}
	name = p.T("watch.subject.bill", "Service", cmp.Or(s.Name, category), "Workload", p.workloadInWords(q))
	return name, withQuery(BillPath(s.Category), q.Query())
}
