// Package migrations holds the schema as numbered SQL files, which only go forward.
package migrations

import "embed"

// Files are the migrations, in goose's format.
//
//go:embed *.sql
var Files embed.FS
