package server

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/lair/lair/internal/ui"
)

// site is what a server knows of where it runs.
type site struct {
	owner, metricsToken string
	reachable           string
	// public has only a scheme and a host, and is nil without a proxy.
	public    *url.URL
	hosts     []string
	onNetwork bool
	proxies   []netip.Prefix
}

// Option tells a server something about where it runs.
type Option func(*server)

// OwnedBy gives the token that opens the owner's page. Without one there is no such page.
func OwnedBy(token string) Option { return func(s *server) { s.owner = token } }

// MetricsFor gives the token that /metrics asks for. Without one, only this computer may read it.
func MetricsFor(token string) Option { return func(s *server) { s.metricsToken = token } }

// ReachableAt gives the address, such as http://192.168.1.5:7420, at which other devices find the server.
func ReachableAt(address string) Option { return func(s *server) { s.reachable = address } }

// OnNetwork lets visitors name the server by any IP address, since a router or a container may hide its own.
func OnNetwork() Option { return func(s *server) { s.onNetwork = true } }

// KnownAs adds host names, in lower case, to which the server answers.
func KnownAs(hosts ...string) Option { return func(s *server) { s.hosts = append(s.hosts, hosts...) } }

// PublicAt gives the origin at which a proxy offers the server, written as browsers write it.
func PublicAt(origin *url.URL) Option {
	return func(s *server) { s.public, s.hosts = origin, append(s.hosts, origin.Hostname()) }
}

// Trusting gives the proxies whose X-Forwarded-For is believed.
func Trusting(proxies ...netip.Prefix) Option { return func(s *server) { s.proxies = proxies } }

// OwnerPath is the owner's page, before the token.
const OwnerPath = "/owner/"

func (s *site) isOwner(token string) bool { return matchesSecret(token, s.owner) }

func matchesSecret(token, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(token), []byte(secret)) == 1
}

// linkTo makes a path into a link for someone else. Without a public address it keeps the one
// that the visitor came by, unless that means something only on this computer.
func (s *site) linkTo(r *http.Request, path string) ui.LinkCard {
	local := isLocal(hostOf(r))
	switch {
	case s.public != nil:
		return ui.LinkCard{URL: s.public.String() + path}
	case local && s.reachable != "":
		return ui.LinkCard{URL: s.reachable + path}
	}
	return ui.LinkCard{URL: "http://" + r.Host + path, Local: local}
}

func hostOf(r *http.Request) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
}

func isLocal(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// answersTo keeps out a site that points its own name at this server, whose pages would pass for Lair's.
func (s *site) answersTo(host string) bool {
	if isLocal(host) || slices.Contains(s.hosts, host) {
		return true
	}
	_, err := netip.ParseAddr(host)
	return err == nil && s.onNetwork
}

// restorePublic makes a request that came through the proxy look as its browser sent it. Some proxies name localhost as the Host.
func (s *site) restorePublic(r *http.Request) {
	if s.public == nil {
		return
	}
	if host := hostOf(r); host == s.public.Hostname() || isLocal(host) {
		public := *r.URL
		public.Scheme, r.URL = s.public.Scheme, &public
	}
	if r.Header.Get("Origin") == s.public.String() {
		r.Host = s.public.Host
	}
}

func isSecure(r *http.Request) bool { return r.URL.Scheme == "https" }

var crossOrigin = http.NewCrossOriginProtection()

// isForeign reports a write or a socket from another site's page, to which a browser would add the cookie that holds its seats.
func (s *site) isForeign(r *http.Request) bool {
	isExport := strings.HasSuffix(r.URL.Path, "/record") // which the table's log tells of
	if (r.Method == http.MethodGet || r.Method == http.MethodHead) && !isSocket(r) && !isExport {
		return false
	}
	if origin := r.Header.Get("Origin"); origin != "" && s.public != nil && r.Host == s.public.Host {
		return origin != s.public.String()
	}
	return crossOrigin.Check(&http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}) != nil
}

func isSocket(r *http.Request) bool { return strings.EqualFold(r.Header.Get("Upgrade"), "websocket") }
