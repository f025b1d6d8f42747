package main

import (
	"context"
	"net/http"

	"tierproof/internal/api"
	"tierproof/internal/httpcache"
	"tierproof/internal/listing"
	"tierproof/internal/site"
)

// public is everything that readers can reach, and the cache behind it.
type public struct {
	app   *app
	cache *httpcache.Cache
	site  http.Handler
	api   http.Handler
}

// newPublic builds the site and the API. They use localURL as their address
// until the operator has given one.
func newPublic(a *app, localURL string) *public {
	cache := httpcache.New(httpcache.Config{Now: a.now, Log: a.log})
	listings := listing.NewCache()
	return &public{
		app:   a,
		cache: cache,
		site: site.New(site.Config{
			Pool: a.pool, Fields: a.fields, Cache: cache, Listings: listings,
			BaseURL: a.config.Server.BaseURL, LocalURL: localURL,
			Now: a.now, Log: a.log,
		}),
		api: api.New(api.Config{Pool: a.pool, Fields: a.fields, Cache: cache, Listings: listings, Now: a.now}),
	}
}

func (p *public) mount(routes *http.ServeMux) {
	routes.Handle("/", p.site)
	routes.Handle(api.Prefix+"/", p.api)
}

// run keeps the cache current until ctx ends.
func (p *public) run(ctx context.Context) { p.cache.Follow(ctx, p.app.pool) }
