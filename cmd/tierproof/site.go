package main

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"tierproof/internal/market/editorial"
	"tierproof/internal/serve/api"
	"tierproof/internal/serve/httpcache"
	"tierproof/internal/serve/mcp"
	"tierproof/internal/serve/site"
	"tierproof/internal/system/postgres"
	"tierproof/web/locale"
)

// catchUpRest is the pause between two rounds of keeping up with changes.
const catchUpRest = time.Second

// public is everything that readers can reach, and the cache behind it.
type public struct {
	*service
	cache *httpcache.Cache
}

func (s *service) public() public {
	return public{s, httpcache.New(httpcache.Config{Now: s.now, Log: s.log})}
}

func (p public) mount(routes *http.ServeMux) {
	overviews := p.overviews.Through(p.readers)
	routes.Handle("/", site.New(site.Config{
		Pool:      p.readers,
		Fields:    p.fields,
		Cache:     p.cache,
		Overviews: overviews,
		Mail:      p.config.Mail.enabled(),
		BaseURL:   p.config.Server.BaseURL,
		LocalURL:  localURL(p.listener),
		Now:       p.now,
		Log:       p.log,
	}))
	routes.Handle(api.Prefix+"/", api.New(api.Config{Overviews: overviews, Cache: p.cache, Now: p.now}))
	agents := mcp.New(mcp.Config{
		Overviews: overviews,
		Cache:     p.cache,
		BaseURL:   p.config.Server.BaseURL,
		LocalURL:  localURL(p.listener),
		Version:   version(),
		Now:       p.now,
	})
	routes.Handle(mcp.Path, agents)
	routes.Handle(mcp.Path+"/{$}", agents)
}

// follow keeps the cache, the overview and the editors' takes up to date, until ctx ends.
func (p public) follow(ctx context.Context) {
	var following sync.WaitGroup
	defer following.Wait()
	following.Go(func() { p.cache.Follow(ctx, p.pool) })
	postgres.AfterChanges(ctx, p.pool, catchUpRest, func() {
		err := errors.Join(
			p.overviews.Prepare(ctx, locale.English.Code, locale.Japanese.Code),
			editorial.Sweep(ctx, p.pool, p.overviews, p.now()))
		if err != nil && ctx.Err() == nil {
			p.log.WarnContext(ctx, "catch up with changes", "error", err)
		}
	})
}
