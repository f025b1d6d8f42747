// Package fetch is the one way Tierproof asks a vendor's site for anything.
// It names itself, obeys robots.txt, keeps to the product's domains and to
// one request at a time per host, and refuses private addresses. It needs no
// database.
package fetch

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"tierproof/internal/system/wait"
)

// BotName is the token that robots.txt files address us by.
const BotName = "TierproofBot"

// Limits that hold for every request.
const (
	MaxBodyBytes   = 20_000_000 // after decompression
	maxRedirects   = 10
	DefaultTimeout = 30 * time.Second
	// DefaultHostDelay is what callers should use unless the operator says otherwise.
	DefaultHostDelay = 2 * time.Second
	// MaxCrawlDelay caps the Crawl-delay of a robots.txt.
	MaxCrawlDelay = 30 * time.Second
	// maxRetryAfter caps a Retry-After, so that one odd header cannot end a source.
	maxRetryAfter = 24 * time.Hour
	// RobotsLifetime is how long a robots.txt is used before it is read again.
	RobotsLifetime = time.Hour
)

// Config sets up a Client. The zero value fetches public addresses with no
// pause between requests.
type Config struct {
	// BaseURL gives the site's public address, whose /bot page every request
	// names. It is a function because first-run set-up can change it.
	BaseURL func(context.Context) string
	// Vantage gives the place of this instance, such as "US" or "JP-Tokyo".
	Vantage func(context.Context) string
	// Proxies holds a proxy for each two-letter country code, in upper case.
	Proxies map[string]*url.URL
	// HostDelay is the least time between two requests to one host.
	HostDelay time.Duration
	// Timeout bounds a whole response, redirects and body included. Time spent
	// waiting for our turn at a host does not count.
	Timeout time.Duration
	// AllowNetworks are the private ranges that may be fetched.
	AllowNetworks []netip.Prefix
	// Hosts shares turns at each host with other processes. If it is nil,
	// turns are kept within this Client.
	Hosts Hosts
	// Pin names hosts that this process serves itself, as the demo does. They
	// are dialled at the given address, with no guard and no delay.
	Pin func(hostname string) (netip.AddrPort, bool)
	// Browser is what FindBrowser returned. If it is empty, nothing is rendered.
	Browser string
	// BrowserUnsandboxed starts a local browser without its sandbox. Under root it never has one.
	BrowserUnsandboxed bool

	// The rest default to the real clock and network, and the system's certificates.
	Now     func() time.Time
	Sleep   func(context.Context, time.Duration) error
	Resolve func(ctx context.Context, host string) ([]netip.Addr, error)
	Dial    func(ctx context.Context, network, address string) (net.Conn, error)
	RootCAs *x509.CertPool
}

// Client fetches pages. It is safe for concurrent use.
type Client struct {
	config   Config
	guard    *guard
	direct   *http.Transport
	proxied  map[string]*http.Transport
	robots   *robotsCache
	browsers *semaphore.Weighted
}

// New returns a Client.
func New(config Config) *Client {
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	if config.Hosts == nil {
		config.Hosts = &localHosts{}
	}
	if config.Pin == nil {
		config.Pin = func(string) (netip.AddrPort, bool) { return netip.AddrPort{}, false }
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Sleep == nil {
		config.Sleep = wait.For
	}
	c := &Client{
		config:   config,
		guard:    newGuard(config),
		proxied:  map[string]*http.Transport{},
		robots:   newRobotsCache(),
		browsers: semaphore.NewWeighted(maxBrowsers),
	}
	c.direct = c.newTransport(c.guard.dial, nil)
	for country, proxy := range config.Proxies {
		// The operator chose the proxy, so it may be on a private network.
		c.proxied[country] = c.newTransport(c.guard.dialUnchecked, proxy)
	}
	return c
}

// Close drops the Client's idle connections.
func (c *Client) Close() {
	c.direct.CloseIdleConnections()
	for _, transport := range c.proxied {
		transport.CloseIdleConnections()
	}
}

// BaseURL returns the site's public address, or "" if there is none yet.
func (c *Client) BaseURL(ctx context.Context) string {
	if c.config.BaseURL == nil {
		return ""
	}
	return c.config.BaseURL(ctx)
}

// Vantage returns the place of this instance, or "" if it is not known.
func (c *Client) Vantage(ctx context.Context) string {
	if c.config.Vantage == nil {
		return ""
	}
	return c.config.Vantage(ctx)
}

// UserAgent is the name the bot gives for the site at baseURL.
func UserAgent(baseURL string) string {
	site := cmp.Or(strings.TrimRight(baseURL, "/"), "http://localhost:8080")
	return BotName + "/1.0 (+" + site + "/bot)"
}

func (c *Client) newTransport(dial func(context.Context, string, string) (net.Conn, error), proxy *url.URL) *http.Transport {
	return &http.Transport{
		DialContext:            dial,
		Proxy:                  http.ProxyURL(proxy),
		TLSClientConfig:        &tls.Config{RootCAs: c.config.RootCAs},
		TLSHandshakeTimeout:    dialTimeout,
		ForceAttemptHTTP2:      true,
		MaxIdleConns:           64,
		IdleConnTimeout:        30 * time.Second,
		MaxResponseHeaderBytes: 256 << 10,
	}
}
