package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"tierproof/internal/crawl"
	"tierproof/internal/crawl/fetch"
	"tierproof/internal/crawl/memento"
	"tierproof/internal/system/settings"
)

type crawlConfig struct {
	Schedule           string        `env:"TIERPROOF_SCHEDULE" default:"17 7 * * *" help:"When sources are checked: a cron expression in UTC, or off."`
	HostDelay          time.Duration `env:"TIERPROOF_HOST_DELAY" default:"${host_delay}" help:"The least time between two requests to one host."`
	FetchTimeout       time.Duration `env:"TIERPROOF_FETCH_TIMEOUT" default:"${fetch_timeout}" help:"The deadline for a whole response, redirects and body included."`
	AllowNetworks      string        `env:"TIERPROOF_ALLOW_NETWORKS" placeholder:"RANGES" help:"Private ranges that may be fetched, such as 127.0.0.0/8, separated by commas."`
	Browser            string        `env:"TIERPROOF_BROWSER" placeholder:"PATH|URL|off" help:"The Chromium that draws JavaScript pages: a program or a DevTools address. By default, the one on PATH."`
	BrowserUnsandboxed bool          `env:"TIERPROOF_BROWSER_UNSANDBOXED" help:"Start Chromium without its sandbox, for a container that denies it user namespaces."`
	Vantage            string        `env:"TIERPROOF_VANTAGE" placeholder:"PLACE" help:"Where this instance is, such as US or JP-Tokyo. Overrides the country given in set-up."`
	Proxies            string        `env:"TIERPROOF_PROXIES" placeholder:"CC=URL" help:"A proxy for each country that sources must be read from, such as US=http://proxy.example:3128, separated by commas."`
	Archive            string        `env:"TIERPROOF_ARCHIVE" placeholder:"URL" help:"The web archive that backfills read: the address under which timemap/link/URL and TIMESTAMPid_/URL answer. By default, none."`
	WebhookURL         string        `name:"webhook-url" env:"TIERPROOF_WEBHOOK_URL" placeholder:"URL" help:"A Slack-compatible webhook that is told what needs a person."`
	WebhookSecret      string        `env:"TIERPROOF_WEBHOOK_SECRET" placeholder:"TEXT" help:"The key that signs the webhook's deliveries."`

	schedule crawl.Schedule
	fetch    fetch.Config
	archive  memento.Archive
	// fictionalArchive makes backfills read the demo's archive, whatever TIERPROOF_ARCHIVE says.
	fictionalArchive bool
}

var (
	countryCode = regexp.MustCompile(`^[A-Za-z]{2}$`)
	placeName   = regexp.MustCompile(`^[A-Za-z]{2}(-.+)?$`)
)

func (c *crawlConfig) Validate() (err error) {
	switch {
	case c.HostDelay < 0:
		return errors.New("TIERPROOF_HOST_DELAY cannot be negative")
	case c.FetchTimeout <= 0:
		return errors.New("TIERPROOF_FETCH_TIMEOUT must be more than zero")
	case c.Vantage != "" && !placeName.MatchString(c.Vantage):
		return fmt.Errorf("TIERPROOF_VANTAGE: %q is not a two-letter country with an optional city, such as US or JP-Tokyo", c.Vantage)
	case c.WebhookURL != "" && !isWebAddress(c.WebhookURL):
		return errors.New("TIERPROOF_WEBHOOK_URL is not an http or https address")
	case c.WebhookURL != "" && c.WebhookSecret == "":
		return errors.New("TIERPROOF_WEBHOOK_URL needs TIERPROOF_WEBHOOK_SECRET, a random text that signs each delivery")
	}
	if c.schedule, err = crawl.ParseSchedule(c.Schedule); err != nil {
		return fmt.Errorf("TIERPROOF_SCHEDULE: %w", err)
	}
	if c.archive, err = memento.ParseArchive(c.Archive); err != nil {
		return fmt.Errorf("TIERPROOF_ARCHIVE: %w", err)
	}
	c.fetch = fetch.Config{HostDelay: c.HostDelay, Timeout: c.FetchTimeout}
	if c.fetch.AllowNetworks, err = parseNetworks(c.AllowNetworks); err != nil {
		return fmt.Errorf("TIERPROOF_ALLOW_NETWORKS: %w", err)
	}
	if c.fetch.Proxies, err = parseProxies(c.Proxies); err != nil {
		return fmt.Errorf("TIERPROOF_PROXIES: %w", err)
	}
	c.fetch.BrowserUnsandboxed = c.BrowserUnsandboxed
	if c.fetch.Browser, err = fetch.FindBrowser(c.Browser); err != nil {
		return fmt.Errorf("TIERPROOF_BROWSER: %w", err)
	}
	return nil
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && fetch.IsWeb(parsed)
}

func listItems(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

func parseNetworks(list string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for _, item := range listItems(list) {
		network, err := netip.ParsePrefix(item)
		if address, addressErr := netip.ParseAddr(item); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%q is not an address or a range such as 127.0.0.0/8", item)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// parseProxies never repeats an entry in its error, since it may hold a password.
func parseProxies(list string) (map[string]*url.URL, error) {
	proxies := map[string]*url.URL{}
	for i, item := range listItems(list) {
		country, address, _ := strings.Cut(item, "=")
		proxy, err := url.Parse(address)
		if err != nil || !countryCode.MatchString(country) || !isProxyAddress(proxy) {
			return nil, fmt.Errorf("entry %d is not a country and an http, https or socks5 address, such as US=http://proxy.example:3128", i+1)
		}
		proxies[strings.ToUpper(country)] = proxy
	}
	return proxies, nil
}

func isProxyAddress(address *url.URL) bool {
	return address.Host != "" && slices.Contains([]string{"http", "https", "socks5"}, address.Scheme)
}

// fetchConfig is the client's set-up as far as it needs no database.
func (a *app) fetchConfig() fetch.Config {
	config := a.config.Crawl.fetch
	config.Pin = a.vendors.Pin
	config.Now = a.currentTime
	config.BaseURL = func(context.Context) string { return a.config.Server.BaseURL }
	config.Vantage = func(context.Context) string { return a.config.Crawl.Vantage }
	return config
}

// crawlerConfig wires the crawler, after connect. What the environment leaves
// open is looked up for each request, since an admin can change it at any time.
func (a *app) crawlerConfig() crawl.Config {
	stored := func(ctx context.Context) settings.Site {
		// If the database is away, the request fails anyway when it asks for its turn at the host.
		site, _ := settings.Load(ctx, a.pool)
		return site
	}
	client := a.fetchConfig()
	if a.config.Server.BaseURL == "" {
		client.BaseURL = func(ctx context.Context) string { return cmp.Or(stored(ctx).BaseURL, "http://"+a.config.Server.Listen) }
	}
	if a.config.Crawl.Vantage == "" {
		client.Vantage = func(ctx context.Context) string { return stored(ctx).Country }
	}
	return crawl.Config{
		DB:        a.pool,
		Fields:    a.fields,
		Extractor: a.extractor(),
		Now:       client.Now,
		Log:       a.log,
		Fetch:     client,
		Schedule:  a.config.Crawl.schedule,
		Archive:   a.archive(),
	}
}
