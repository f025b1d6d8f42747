package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"testing"
	"time"
)

func TestResponsesAroundTheBufferSizeArriveWhole(t *testing.T) {
	body := func(size int) []byte { return bytes.Repeat([]byte("0123456789"), size)[:size] }
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		done <- Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			size, _ := strconv.Atoi(r.FormValue("size"))
			w.Header().Set("Content-Length", strconv.Itoa(size))
			_, _ = w.Write(body(size))
			if r.FormValue("flush") == "true" {
				_ = http.NewResponseController(w).Flush()
			}
		}), slog.New(slog.DiscardHandler))
	}()

	// With its headers, one of these sizes fills the buffer exactly and has nothing to follow it.
	client := http.Client{Timeout: time.Minute}
	sizes := []int{0, 3 * headSize, 100_000}
	for size := headSize - 200; size <= headSize+1; size++ {
		sizes = append(sizes, size)
	}
	for _, size := range sizes {
		for _, flush := range []bool{false, true} {
			response, err := client.Get(fmt.Sprintf("http://%s/?size=%d&flush=%t", listener.Addr(), size, flush))
			if err != nil {
				t.Fatal(err)
			}
			got, err := io.ReadAll(response.Body)
			response.Body.Close()
			if err != nil || !bytes.Equal(got, body(size)) {
				t.Fatalf("size %d, flush %t: got %d bytes, %v", size, flush, len(got), err)
			}
		}
	}
	client.CloseIdleConnections()
	stop()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
