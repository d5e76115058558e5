package cli

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/server"
	"github.com/lair/lair/internal/store"
)

type serveFlags struct {
	addr, db                    string
	noBrowser, lan, noRateLimit bool
	publicURL                   string
	hosts, proxies, packs       []string
	ownerToken, metricsToken    string
	logFormat, logLevel         string
}

func (f *serveFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.addr, "addr", "127.0.0.1:7420", "the address to listen on")
	flags.StringVar(&f.db, "db", store.DefaultPath(), "the file or postgres:// URL that keeps the games")
	flags.BoolVar(&f.lan, "lan", false, "let other devices on your network join, and print the address for them")
	flags.BoolVar(&f.noBrowser, "no-browser", false, "do not open a browser")
	flags.BoolVar(&f.noRateLimit, "no-rate-limit", false, "lift the limits on clients' requests, connections and tables")
	flags.StringArrayVar(&f.packs, "pack", nil, "a pack `file` for the new tables of its game; repeat it for more, laid in order")
	flags.StringVar(&f.publicURL, "public-url", "", "where players reach Lair through a proxy, such as https://lair.example.org")
	flags.StringSliceVar(&f.hosts, "allow-host", nil, "other host `names` to answer to")
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "`addresses` or networks whose X-Forwarded-For is believed; with --public-url, this computer unless given")
	flags.StringVar(&f.ownerToken, "owner-token", "", "a fixed secret for the owner's link, which is then not printed")
	flags.StringVar(&f.metricsToken, "metrics-token", "", "the bearer token for /metrics, which is otherwise for this computer only")
	flags.StringVar(&f.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&f.logLevel, "log-level", "info", "debug (every request), info, warn or error")
}

func variableOf(flag *pflag.Flag) string {
	return "LAIR_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

// readEnvironment takes each flag that was not given from its LAIR_ variable.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Name == "version" || flag.Name == "help" { // they are no settings, and install scripts set LAIR_VERSION
			return
		}
		if value := os.Getenv(variableOf(flag)); value != "" && !flag.Changed && flag.Value.Set(value) != nil {
			err = fmt.Errorf("%s is %q, which is not a %s", variableOf(flag), value, flag.Value.Type())
		}
	})
	return err
}

var (
	fitSecret = regexp.MustCompile(`^[\w-]{20,}$`)
	fitHost   = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*$`)
)

// check puts the flags in their usual form, and gives the options that follow from them alone.
func (f *serveFlags) check() (options []server.Option, err error) {
	host, port, err := net.SplitHostPort(f.addr)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return nil, fmt.Errorf("--addr %q is not a host and a port; write it like 127.0.0.1:7420", f.addr)
	}
	if f.lan && isLoopback(host) {
		f.addr = net.JoinHostPort("", port)
	}
	if f.db == "" {
		return nil, errors.New("--db is empty; give a file's path")
	}
	for name, secret := range map[string]string{"--owner-token": f.ownerToken, "--metrics-token": f.metricsToken} {
		if secret != "" && !fitSecret.MatchString(secret) {
			return nil, fmt.Errorf("%s needs at least 20 letters, digits, - or _; make one with: openssl rand -hex 16", name)
		}
	}
	options = append(options, server.MetricsFor(f.metricsToken), server.KnownAs(strings.ToLower(host)))
	for _, name := range f.hosts {
		name = strings.ToLower(strings.TrimSpace(name))
		if net.ParseIP(name) == nil && !fitHost.MatchString(name) {
			return nil, fmt.Errorf("--allow-host %q is not a host name; write it like lair.home.arpa, with no scheme, port or wildcard", name)
		}
		options = append(options, server.KnownAs(name))
	}
	if f.publicURL != "" {
		origin, err := parseOrigin(f.publicURL)
		if err != nil {
			return nil, err
		}
		if f.publicURL, options = origin.String(), append(options, server.PublicAt(origin)); len(f.proxies) == 0 {
			f.proxies = []string{"127.0.0.0/8", "::1"}
		}
	}
	if f.noRateLimit {
		options = append(options, server.Unlimited())
	}
	proxies, err := parseNetworks(f.proxies)
	return append(options, server.Trusting(proxies...)), err
}

// parseOrigin writes an address as a browser's Origin header does.
func parseOrigin(text string) (*url.URL, error) {
	given, err := url.Parse(strings.ToLower(text))
	if err != nil || given.Scheme != "http" && given.Scheme != "https" || net.ParseIP(given.Hostname()) == nil && !fitHost.MatchString(given.Hostname()) {
		return nil, errors.New("--public-url is not a web address in ASCII; write it like https://lair.example.org")
	}
	origin := &url.URL{Scheme: given.Scheme, Host: given.Host}
	if strings.TrimSuffix(given.String(), "/") != origin.String() {
		return nil, fmt.Errorf("--public-url may have no path, query or user, since Lair needs a host name to itself; write %s", origin)
	}
	origin.Host = strings.TrimSuffix(origin.Host, map[string]string{"http": ":80", "https": ":443"}[origin.Scheme])
	return origin, nil
}

func parseNetworks(texts []string) (networks []netip.Prefix, err error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if address, notAddress := netip.ParseAddr(text); notAddress == nil {
			network = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return nil, fmt.Errorf("--trusted-proxy %q is not an IP address or a network; write it like 10.0.0.5 or 10.0.0.0/24", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

const jsonLogs = "json"

func (f *serveFlags) logger(out io.Writer) (*slog.Logger, error) {
	level, err := names.Find("--log-level", f.logLevel, []string{"debug", "info", "warn", "error"})
	if err != nil {
		return nil, err
	}
	options := &slog.HandlerOptions{Level: []slog.Level{slog.LevelDebug, slog.LevelInfo, slog.LevelWarn, slog.LevelError}[level]}
	formats := []string{"text", jsonLogs}
	format, err := names.Find("--log-format", f.logFormat, formats)
	if err != nil {
		return nil, err
	}
	if f.logFormat = formats[format]; f.logFormat == jsonLogs {
		return slog.New(slog.NewJSONHandler(out, options)), nil
	}
	return slog.New(slog.NewTextHandler(out, options)), nil
}
