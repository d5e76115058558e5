package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// whileServing runs a server for the length of visit, and gives all that it printed.
func whileServing(t *testing.T, visit func(address string), args ...string) (out, errOut string) {
	t.Helper()
	defer slog.SetDefault(slog.Default())
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, pipe := io.Pipe()
	var logged strings.Builder
	go func() {
		Run(ctx, append(args, "--no-browser", "--addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "lair.db")), nil, pipe, &logged)
		pipe.Close()
	}()
	lines := bufio.NewReader(printed)
	first, err := lines.ReadString('\n')
	if err != nil {
		t.Fatalf("it did not start: %s", &logged)
	}
	rest := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(lines)
		rest <- text
	}()
	visit(strings.TrimPrefix(strings.TrimSpace(first), "Lair is at "))
	stop()
	return first + string(<-rest), logged.String()
}

func wantStatus(t *testing.T, want int, address, host string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	request.Host = host
	request.Header.Set("X-Forwarded-For", "203.0.113.7")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	if response.Body.Close(); response.StatusCode != want {
		t.Errorf("%s as %s: status %d, want %d", address, host, response.StatusCode, want)
	}
}

func TestAHostedServerIsSetUpByVariablesAndLogsNoSecret(t *testing.T) {
	const owner = "0123456789abcdefghij"
	for name, value := range map[string]string{
		"PUBLIC_URL": "https://Lair.example:443/", "ALLOW_HOST": "one.example, Two.example", "OWNER_TOKEN": owner, "LOG_FORMAT": "JSON", "LOG_LEVEL": "debug",
		"VERSION": "1.2.3",
	} {
		t.Setenv("LAIR_"+name, value)
	}
	out, errOut := whileServing(t, func(address string) {
		wantStatus(t, 200, address+"/owner/"+owner, "lair.example")
		wantStatus(t, 200, address+"/api/v1/games", "two.example:7420")
		wantStatus(t, 403, address+"/api/v1/games", "three.example")
	})
	wantText(t, out, "Players reach it at https://lair.example\n")
	wantText(t, errOut, `"route":"GET /owner/{token}","status":200`)
	wantText(t, errOut, `"client":"203.0.113.7"`)
	for line := range strings.Lines(errOut) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log holds %q", line)
		}
	}
	if strings.Contains(out+errOut, owner) {
		t.Error("the owner's token was printed")
	}
}

func TestTheOwnersLinkStaysOutOfTheJournal(t *testing.T) {
	t.Setenv("JOURNAL_STREAM", "8:1234")
	out, errOut := whileServing(t, func(string) {})
	wantText(t, errOut, "set LAIR_OWNER_TOKEN")
	if regexp.MustCompile(`/owner/\w`).MatchString(out + errOut) {
		t.Errorf("it printed %s%s", out, errOut)
	}
}

func TestBadServeFlags(t *testing.T) {
	for flag, want := range map[string]string{
		"--public-url=lair.example":             "like https://lair.example.org",
		"--public-url=https://example.org/lair": "write https://example.org",
		"--allow-host=lair.example:7420":        "no scheme, port or wildcard",
		"--trusted-proxy=proxy.example":         "10.0.0.0/24",
		"--owner-token=short":                   "at least 20",
		"--metrics-token=short":                 "at least 20",
		"--log-format=jsom":                     `did you mean "json"`,
		"--log-level=loud":                      "debug, info, warn",
	} {
		_, errOut := lair(t, exitWrongCall, "", "serve", "--no-browser", "--addr=127.0.0.1:0", "--db", t.TempDir(), flag)
		wantText(t, errOut, want)
	}
}
