package email

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// Server is the SMTP server that takes all mail. The operator chose its address, which may therefore be private.
type Server struct {
	host, port     string
	user, password string
	security       security
}

type security int

const (
	// startTLS sends nothing until the connection is upgraded and the certificate holds.
	startTLS security = iota
	// implicitTLS is encrypted from the first byte.
	implicitTLS
	// onLoopback needs no TLS, since nothing leaves the machine.
	onLoopback
)

var defaultPorts = map[security]string{startTLS: "587", implicitTLS: "465", onLoopback: "25"}

// ParseServer reads smtp://[USER:PASSWORD@]HOST[:PORT], or the same with smtps. Its errors never hold the password.
func ParseServer(address string) (Server, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Scheme != "smtp" && parsed.Scheme != "smtps" || parsed.Hostname() == "" {
		return Server{}, errors.New("expected smtp://USER:PASSWORD@HOST:PORT or smtps://…, with the password percent-encoded")
	}
	if strings.Trim(parsed.Path, "/")+parsed.RawQuery+parsed.Fragment != "" {
		return Server{}, errors.New("nothing may follow the port; percent-encode any /, ? or # in the password")
	}
	s := Server{host: strings.ToLower(parsed.Hostname()), user: parsed.User.Username()}
	s.password, _ = parsed.User.Password()
	ip, _ := netip.ParseAddr(s.host)
	switch {
	case parsed.Scheme == "smtps":
		s.security = implicitTLS
	case s.host == "localhost":
		// No resolver gets a say in where unencrypted mail goes.
		s.host, s.security = "127.0.0.1", onLoopback
	case ip.IsLoopback():
		s.security = onLoopback
	}
	s.port = cmp.Or(parsed.Port(), defaultPorts[s.security])
	if port, err := strconv.ParseUint(s.port, 10, 16); err != nil || port == 0 {
		return Server{}, errors.New("the port must be a number from 1 to 65535")
	}
	return s, nil
}

// client returns one whose connection is closed when ctx ends.
func (s Server) client(ctx context.Context, ownDomain string) (*gomail.Client, error) {
	options := []gomail.Option{
		gomail.WithHELO(ownDomain),
		gomail.WithTimeout(sendTimeout),
		gomail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return s.dial(ctx) }),
	}
	switch s.security {
	case startTLS:
		options = append(options, gomail.WithTLSPolicy(gomail.TLSMandatory))
	case implicitTLS:
		options = append(options, gomail.WithSSL())
	case onLoopback:
		// A local relay may insist on STARTTLS, and its certificate is seldom made out to 127.0.0.1.
		options = append(options,
			gomail.WithTLSPolicy(gomail.TLSOpportunistic), gomail.WithTLSConfig(&tls.Config{InsecureSkipVerify: true}))
	}
	if s.user != "" {
		options = append(options, gomail.WithUsername(s.user), gomail.WithPassword(s.password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin, gomail.SMTPAuthCramMD5))
	}
	return gomail.NewClient(s.host, options...)
}

// dial stands in for the library's own, which leaves the connection open when a greeting or a sign-in fails.
func (s Server) dial(ctx context.Context) (net.Conn, error) {
	dial := new(net.Dialer).DialContext
	if s.security == implicitTLS {
		dial = new(tls.Dialer).DialContext
	}
	conn, err := dial(ctx, "tcp", net.JoinHostPort(s.host, s.port))
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return conn, nil
}
