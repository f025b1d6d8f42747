package site

import (
	"context"
	"strconv"
	"time"

	"tierproof/internal/crawl/fetch"
	"tierproof/web/siteview"
)

func (s *Site) bot(_ context.Context, v *visit) (reply, error) {
	count := func(d, unit time.Duration) string { return strconv.Itoa(int(d / unit)) }
	return html(siteview.Bot(v.Page, siteview.BotView{
		Name:          fetch.BotName,
		UserAgent:     fetch.UserAgent(v.Site.BaseURL),
		DelaySeconds:  count(fetch.DefaultHostDelay, time.Second),
		MaxDelay:      count(fetch.MaxCrawlDelay, time.Second),
		RobotsMinutes: count(fetch.RobotsLifetime, time.Minute),
	})), nil
}
