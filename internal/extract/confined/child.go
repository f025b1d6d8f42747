package confined

import (
	"bufio"
	"encoding/gob"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"runtime/metrics"
	"syscall"
	"time"
)

// childName is the name under which the program is started as a child, and shows in a list of processes.
const childName = "tierproof-page-reader"

// A child's exit status says which limit it passed.
const (
	outOfMemory = 10
	outOfTime   = 11
)

const watchEvery = 2 * time.Millisecond

// limits are what one job may take.
type limits struct {
	Bytes uint64
	Time  time.Duration
}

// init turns the process into a child if it was started as one. Any program that imports this package can therefore start
// children, including a test binary.
func init() {
	if os.Args[0] == childName {
		serveParent()
		os.Exit(0)
	}
}

// serveParent does jobs until the parent hangs up or dies.
func serveParent() {
	// A signal to the whole group is for the parent, which may still want to finish its checks.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	// The heap starts out tiny, and would be collected many times for each page.
	debug.SetGCPercent(400)
	input := bufio.NewReader(os.Stdin)
	jobs, replies := gob.NewDecoder(input), gob.NewEncoder(os.Stdout)
	for {
		var j job
		if jobs.Decode(&j) != nil {
			return
		}
		body := make([]byte, j.InputBytes)
		if _, err := io.ReadFull(input, body); err != nil {
			return
		}
		done := make(chan struct{})
		go j.Limits.enforce(done)
		err := replies.Encode(j.do(body))
		close(done)
		if err != nil {
			return
		}
	}
}

// enforce ends the process if it passes a limit before done is closed. The child watches itself, since
// that holds on every system, and also once the parent is gone.
func (l limits) enforce(done <-chan struct{}) {
	// The collector works harder well before the limit, so that garbage alone never passes it.
	debug.SetMemoryLimit(int64(l.Bytes) * 3 / 4)
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	deadline, ticks := time.After(l.Time), time.Tick(watchEvery)
	for {
		select {
		case <-done:
			return
		case <-deadline:
			os.Exit(outOfTime)
		case <-ticks:
			metrics.Read(memory)
			total, released := memory[0].Value.Uint64(), memory[1].Value.Uint64()
			if total-released > l.Bytes {
				os.Exit(outOfMemory)
			}
		}
	}
}
