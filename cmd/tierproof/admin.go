package main

import "tierproof/internal/admin"

// adminConfig wires the panel. The caller adds what concerns the demo, and
// passes the result to admin.New.
func (a *app) adminConfig() admin.Config {
	return admin.Config{DB: a.pool, Fields: a.fields, Now: a.now, Log: a.log, BaseURL: a.config.Server.BaseURL}
}
