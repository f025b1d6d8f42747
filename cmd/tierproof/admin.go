package main

import "tierproof/internal/admin"

// adminConfig wires the panel. The caller adds what concerns the demo, and
// passes the result to admin.New.
func (s *service) adminConfig() admin.Config {
	return admin.Config{
		DB: s.pool, Fields: s.fields, Now: s.now, Log: s.log, BaseURL: s.config.Server.BaseURL,
		Overviews: s.overviews, Crawler: s.crawler, Extractor: s.crawlerConfig().Extractor,
	}
}
