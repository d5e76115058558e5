package cli

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/mattn/go-isatty"

	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/ui"
)

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// attachment is one of this computer's addresses, and the name of its network interface.
type attachment struct {
	name    string
	address netip.Addr
}

// sharedAddresses lists where other devices can reach a listener, the likeliest first.
func sharedAddresses(listener net.Listener) (urls []string) {
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	attached := []attachment{{address: bound.Addr().Unmap()}}
	if bound.Addr().IsUnspecified() {
		attached = attachments()
	}
	for _, address := range likeliest(attached) {
		urls = append(urls, "http://"+netip.AddrPortFrom(address, bound.Port()).String())
	}
	return urls
}

func attachments() (attached []attachment) {
	interfaces, _ := net.Interfaces() // with none, the caller says that it found no network
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				attached = append(attached, attachment{each.Name, prefix.Addr()})
			}
		}
	}
	return attached
}

// virtualNetwork matches the interfaces of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
var virtualNetwork = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|virtualbox|vmware|lxc|lxd|cni|podman|u?tun|tap|wg|tailscale|zt)`)

// likeliest puts real networks before virtual ones, and home networks before others. It offers IPv6 only for want of IPv4.
func likeliest(attached []attachment) (addresses []netip.Addr) {
	doubt := func(a attachment) (doubt int) {
		for _, against := range []bool{a.address.Is6(), virtualNetwork.MatchString(a.name), !a.address.IsPrivate()} {
			if doubt *= 2; against {
				doubt++
			}
		}
		return doubt
	}
	attached = slices.DeleteFunc(slices.Clone(attached), func(a attachment) bool { return !a.address.IsGlobalUnicast() })
	slices.SortStableFunc(attached, func(a, b attachment) int { return cmp.Compare(doubt(a), doubt(b)) })
	for _, a := range attached {
		if a.address.Is4() || len(addresses) == 0 {
			addresses = append(addresses, a.address)
		}
	}
	return addresses
}

// networkOptions sets a server up for the other devices that can reach its listener.
func networkOptions(listener net.Listener) (options []server.Option) {
	if listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		return nil
	}
	if shared := sharedAddresses(listener); len(shared) > 0 {
		options = append(options, server.ReachableAt(shared[0]))
	}
	if name, err := os.Hostname(); err == nil {
		name = strings.ToLower(name)
		short, _, _ := strings.Cut(name, ".")
		options = append(options, server.KnownAs(name, short, short+".local"))
	}
	return append(options, server.OnNetwork())
}

func isTerminal(out io.Writer) bool {
	file, _ := out.(*os.File)
	return file != nil && isatty.IsTerminal(file.Fd())
}

func printShared(out, hints io.Writer, shared []string, wanted bool) {
	switch {
	case len(shared) == 0 && wanted:
		fmt.Fprintln(hints, "This computer is on no network that other devices could reach; connect it and start Lair again.")
		return
	case len(shared) == 0:
		fmt.Fprintln(hints, "To play with friends on other devices, start Lair with --lan.")
		return
	}
	fmt.Fprintf(out, "Other devices reach it at %s\n", shared[0])
	fmt.Fprint(hints, ui.TerminalQR(shared[0], isTerminal(hints)))
	for _, other := range shared[1:] {
		fmt.Fprintf(hints, "If they cannot, open Lair at %s, and invite them from there.\n", other)
	}
}
