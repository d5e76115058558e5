package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// ipv6Network is how many bits of an IPv6 address name a client, who can choose the rest freely.
const ipv6Network = 64

// clientAt gives the address by which a client's limits are counted.
func clientAt(address netip.Addr) netip.Addr {
	if address.Is4() || address.IsLoopback() {
		return address
	}
	network, _ := address.Prefix(ipv6Network) // the length is valid
	return network.Addr()
}

// parseAddress reads an address with or without a port. What is neither gives the zero address.
func parseAddress(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap().WithZone("")
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap().WithZone("")
}

func (s *site) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// clientOf follows X-Forwarded-For from its end for as long as trusted proxies wrote it. The rest is whatever the client sent.
func (s *site) clientOf(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if s.trusts(address) {
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header["X-Forwarded-For"], ","), ",")) {
			earlier := parseAddress(strings.TrimSpace(hop))
			if !earlier.IsValid() || !s.trusts(address) {
				break
			}
			address = earlier
		}
	}
	return clientAt(address)
}

// isFromThisComputer is false for whatever a proxy on this computer says that it passes on.
func isFromThisComputer(r *http.Request) bool {
	forwarded := r.Header["X-Forwarded-For"] != nil || r.Header["Forwarded"] != nil || r.Header["X-Real-Ip"] != nil
	return !forwarded && parseAddress(r.RemoteAddr).IsLoopback() && isLocal(hostOf(r))
}
