package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lair/lair/internal/ui"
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

func TestLanPrintsAnAddressForOthersAndTheOwnersLink(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	cmd := serveCommand(nil)
	cmd.SetArgs([]string{"--lan", "--no-browser", "--addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "lair.db")})
	cmd.SetOut(out)
	cmd.SetErr(out)
	go func() { out.CloseWithError(cmd.ExecuteContext(ctx)) }()
	var text string
	lines := bufio.NewScanner(printed)
	for !strings.Contains(text, "Ctrl-C") && lines.Scan() {
		text += lines.Text() + "\n"
	}
	owner := regexp.MustCompile(`http://127\.0\.0\.1(:\d+)/owner/\w+`).FindStringSubmatch(text)
	if owner == nil {
		t.Fatalf("it printed %s, and %v", text, lines.Err())
	}
	want := "on no network"
	if addresses := likeliest(attachments()); len(addresses) > 0 {
		want = addresses[0].String() + ui.When(addresses[0].Is6(), "]") + owner[1] + "\n█"
	}
	if !strings.Contains(text, want) {
		t.Errorf("want %q in %s", want, text)
	}
	page, err := http.Get(owner[0])
	if err != nil {
		t.Fatal(err)
	}
	if page.Body.Close(); page.StatusCode != http.StatusOK {
		t.Errorf("the owner's link answers %s", page.Status)
	}
	stop()
	if _, err := io.ReadAll(printed); err != nil {
		t.Error(err)
	}
}
