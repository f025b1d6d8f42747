package notify

import (
	"fmt"
	"strings"
)

// shownLines keeps a message readable in a chat window.
const shownLines = 20

// Event says what a message is about, for receivers that route by it.
type Event string

// The events.
const (
	ProposalsWaiting Event = "proposals_waiting"
	SourcesFailing   Event = "sources_failing"
	ValuesGone       Event = "values_gone"
	CrawlStalled     Event = "crawl_stalled"
)

// Message is the body of one delivery.
type Message struct {
	Event Event  `json:"event"`
	Text  string `json:"text"`
	URL   string `json:"url"` // the admin page to act on it
}

// Slack reads <…> as a link or a mention, and lines quote vendors.
var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (t Topic) compose(lines []string) Message {
	text := []string{t.Headline}
	for _, line := range lines[:min(len(lines), shownLines)] {
		text = append(text, "• "+strings.Join(strings.Fields(line), " "))
	}
	if more := len(lines) - shownLines; more > 0 {
		text = append(text, fmt.Sprintf("… and %d more", more))
	}
	return Message{Event: t.Event, Text: slackEscapes.Replace(strings.Join(append(text, t.Link), "\n")), URL: t.Link}
}
