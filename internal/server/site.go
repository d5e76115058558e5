package server

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/lair/lair/internal/ui"
)

// Option tells a server something about where it runs.
type Option func(*server)

// OwnedBy gives the token that opens the owner's page. Without one there is no such page.
func OwnedBy(token string) Option { return func(s *server) { s.owner = token } }

// ReachableAt gives the address, such as http://192.168.1.5:7420, at which other devices find the server.
func ReachableAt(address string) Option { return func(s *server) { s.reachable = address } }

// Unlimited lifts the limits on each client's requests, connections and tables.
func Unlimited() Option { return func(*server) {} }

// OwnerPath is the owner's page, before the token.
const OwnerPath = "/owner/"

func (s *server) isOwner(token string) bool {
	return s.owner != "" && subtle.ConstantTimeCompare([]byte(token), []byte(s.owner)) == 1
}

// linkTo makes a path into a link for someone else. It keeps the address that the visitor
// came by, unless that means something only on this computer.
func (s *server) linkTo(r *http.Request, path string) ui.LinkCard {
	origin := url.URL{Scheme: "http", Host: r.Host}
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		origin.Scheme = "https"
	}
	local := isLocal(origin.Hostname())
	if local && s.reachable != "" {
		return ui.LinkCard{URL: s.reachable + path}
	}
	return ui.LinkCard{URL: origin.String() + path, Local: local}
}

func isLocal(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}
