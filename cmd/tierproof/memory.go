package main

import (
	"context"
	"runtime/debug"
	"time"
)

// quietSpell without a garbage collection means that a start, a crawl or a rush of readers is over.
const quietSpell = 3 * time.Second

// releaseMemoryWhenIdle gives back what such work needed, which the runtime would take minutes to do.
func releaseMemoryWhenIdle(ctx context.Context) {
	collections := func() int64 {
		var stats debug.GCStats
		debug.ReadGCStats(&stats)
		return stats.NumGC
	}
	var atRelease int64
	for {
		before := collections()
		select {
		case <-ctx.Done():
			return
		case <-time.After(quietSpell):
		}
		if before == collections() && before != atRelease {
			debug.FreeOSMemory()
			atRelease = collections()
		}
	}
}
