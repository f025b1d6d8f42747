package fetch

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

const maxHostnameLength = 253

// IsWeb reports whether address is an http or https one with a host.
func IsWeb(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != ""
}

// DomainOf returns the registrable domain of a host name. An IP address, or a
// name with no public suffix above it, is its own domain.
func DomainOf(hostname string) string {
	hostname = canonicalName(hostname)
	if isIP(hostname) {
		return hostname
	}
	if domain, err := publicsuffix.EffectiveTLDPlusOne(hostname); err == nil {
		return domain
	}
	return hostname
}

// Within reports whether hostname is one of domains or lies under one.
func Within(hostname string, domains []string) bool {
	hostname = canonicalName(hostname)
	return slices.ContainsFunc(domains, func(domain string) bool {
		domain = canonicalName(domain)
		return hostname == domain || !isIP(hostname) && strings.HasSuffix(hostname, "."+domain)
	})
}

// HostOf names the server that pacing applies to: the host name, with the port
// unless it is the scheme's usual one.
func HostOf(address *url.URL) string {
	name, port := canonicalName(address.Hostname()), address.Port()
	isUsualPort := address.Scheme == "http" && port == "80" || address.Scheme == "https" && port == "443"
	if port == "" || isUsualPort {
		return name
	}
	return name + ":" + port
}

func canonicalName(hostname string) string {
	hostname = strings.ToLower(strings.TrimSuffix(hostname, "."))
	if ascii, err := idna.Lookup.ToASCII(hostname); err == nil {
		return ascii
	}
	return hostname
}

func isIP(hostname string) bool {
	_, err := netip.ParseAddr(hostname)
	return err == nil
}

// parseAddress resolves reference against base, which may be nil, and accepts
// only what the bot may ask for.
func parseAddress(base *url.URL, reference string) (*url.URL, error) {
	if base == nil {
		base = &url.URL{}
	}
	// Resolving removes dot segments, which could step around a robots.txt rule.
	address, err := base.Parse(strings.TrimSpace(reference))
	if err != nil || !IsWeb(address) {
		return nil, fail(Refused, "%q is not an http or https address", reference)
	}
	if address.User != nil {
		return nil, fail(Refused, "%s holds a login, and the bot reads public pages only", address.Redacted())
	}
	if len(address.Hostname()) > maxHostnameLength {
		return nil, fail(Refused, "the host name %.40q… is longer than %d characters", address.Hostname(), maxHostnameLength)
	}
	address.Fragment, address.RawFragment = "", ""
	address.RawQuery = escapeQuery(address.RawQuery)
	return address, nil
}

// escapeQuery encodes spaces and bytes beyond ASCII, as a browser does. net/url
// leaves a query as it came, and such a one can be neither sent nor stored.
func escapeQuery(query string) string {
	var out strings.Builder
	for _, c := range []byte(query) {
		if c <= ' ' || c > '~' {
			fmt.Fprintf(&out, "%%%02X", c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String()
}
