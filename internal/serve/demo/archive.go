package demo

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tierproof/internal/crawl/memento"
)

const (
	archiveHost     = "archive" + hostSuffix
	timestampLayout = "20060102150405"

	month = 30 * day
	// The archive has visited every vendor this often, for so long before the story begins.
	captureEvery  = 50 * day
	oldestCapture = 46 * month
	// Every so many captures, the vendor's site was down.
	outageEvery = 11
)

// Archive is the address of a fictional web archive, which Vendors serves beside the vendors.
func Archive(port string) memento.Archive {
	return memento.Archive("http://" + archiveHost + ":" + port + "/web/")
}

// serveArchive answers as a Memento archive does, with each vendor's page as it was before the story.
func serveArchive(w http.ResponseWriter, r *http.Request) {
	rest := strings.TrimPrefix(r.RequestURI, "/web/")
	if original, isTimeMap := strings.CutPrefix(rest, "timemap/link/"); isTimeMap {
		writeTimeMap(w, memento.Archive("http://"+r.Host+"/web/"), original)
		return
	}
	timestamp, original, _ := strings.Cut(rest, "/")
	at, badTime := time.Parse(timestampLayout, strings.TrimSuffix(timestamp, "id_"))
	address, badAddress := url.Parse(original)
	if badTime != nil || badAddress != nil {
		http.Error(w, "Demo data: this fictional archive has no such capture.", http.StatusNotFound)
		return
	}
	w.Header().Set("Memento-Datetime", at.Format(http.TimeFormat))
	dir, isVendor := vendorDir(address.Hostname())
	if !isVendor || isOutage(at) {
		http.Error(w, "Demo data: this fictional vendor was down that day.", http.StatusServiceUnavailable)
		return
	}
	servePage(w, dir, address.Path, moment{age: time.Since(at)})
}

func isOutage(at time.Time) bool {
	captureNumber := at.Unix() / int64(captureEvery.Seconds())
	return captureNumber%outageEvery == 0
}

// writeTimeMap puts the captures on fixed days, so that their links outlast the day on which they were read.
func writeTimeMap(w http.ResponseWriter, archive memento.Archive, original string) {
	w.Header().Set("Content-Type", "application/link-format")
	fmt.Fprintf(w, `<%s>; rel="original"`, original)
	now := time.Now().UTC()
	for at := now.Add(-oldestCapture).Truncate(captureEvery); now.Sub(at) > visitAges[0]; at = at.Add(captureEvery) {
		fmt.Fprintf(w, ",\n<%s>; rel=\"memento\"; datetime=%q", archive.Link(at, original), at.Format(http.TimeFormat))
	}
}
