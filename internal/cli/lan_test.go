package cli

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
)

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	for listed, want := range map[string]string{
		"lo=127.0.0.1 docker0=172.17.0.1 wlan0=fe80::1 wlan0=2001:db8::5 wlan0=192.168.1.5": "[192.168.1.5 172.17.0.1]",
		"tailscale0=100.64.0.9 eth0=203.0.113.7 eth1=10.0.0.2":                              "[10.0.0.2 203.0.113.7 100.64.0.9]",
		"lo=::1 eth0=2001:db8::5":       "[2001:db8::5]",
		"lo=127.0.0.1 eth0=169.254.3.4": "[]",
	} {
		var attached []attachment
		for _, each := range strings.Fields(listed) {
			name, address, _ := strings.Cut(each, "=")
			attached = append(attached, attachment{name, netip.MustParseAddr(address)})
		}
		if got := fmt.Sprint(likeliest(attached)); got != want {
			t.Errorf("of %s it offers %s, want %s", listed, got, want)
		}
	}
}
