package mcp

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"tierproof/internal/market/overview"
	"tierproof/internal/serve/httpcache"
)

const notAdmitted = "This server listens on loopback, and answers only under localhost or the site's own address. " +
	"Behind a proxy, set that address in the panel's settings or as TIERPROOF_BASE_URL."

// admits keeps other sites' pages from calling a server that runs on the reader's own machine, as the protocol demands. A site
// with a public address is open to every origin, like its API. If admits returns false, it has written the response.
func (s *Server) admits(w http.ResponseWriter, r *http.Request) bool {
	listener, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	host, origin := hostOf("//"+r.Host), r.Header.Get("Origin")
	if listener == nil || !listener.IP.IsLoopback() {
		return true
	}
	if isLocal(host) && (origin == "" || isLocal(hostOf(origin))) {
		return true
	}
	own, err := s.ownHost(r)
	switch {
	case err != nil:
		w.Header().Set("Retry-After", "30")
		http.Error(w, unavailable, http.StatusServiceUnavailable)
	case isLocal(own) || (!isLocal(host) && host != own):
		http.Error(w, notAdmitted, http.StatusForbidden)
	default:
		return true
	}
	return false
}

// ownHost is the host of the site's address. It is kept in the page cache, so that a request need not read the settings.
func (s *Server) ownHost(r *http.Request) (string, error) {
	render := func(ctx context.Context) (response *httpcache.Response, err error) {
		err = s.config.Overviews.Read(ctx, func(o *overview.Overview) error {
			response = httpcache.NewResponse(http.StatusOK, http.Header{}, []byte(hostOf(s.visit(o).page.Site.BaseURL)))
			return nil
		})
		return response, err
	}
	response, err := s.config.Cache.Get(r, keyPrefix+"host", render)
	if err != nil {
		return "", err
	}
	return string(response.Body()), nil
}

func hostOf(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.ToLower(u.Hostname())
}

func isLocal(host string) bool {
	ip, _ := netip.ParseAddr(host)
	return ip.IsLoopback() || ip.IsUnspecified() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
