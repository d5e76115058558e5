package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// TestMain lets the tests run their own binary as lair.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_LAIR") != "" {
		main()
	}
	os.Exit(m.Run())
}

// process is a real lair server.
type process struct {
	t        testing.TB
	cmd      *exec.Cmd
	db, addr string
	// output is what it prints after its address.
	output *bufio.Reader
}

func startLair(t testing.TB) *process {
	t.Helper()
	p := &process{t: t, db: filepath.Join(t.TempDir(), "lair.db"), addr: "127.0.0.1:0"}
	p.start()
	t.Cleanup(p.kill)
	return p
}

func (p *process) start() {
	p.t.Helper()
	p.cmd = exec.Command(os.Args[0], "--no-browser", "--addr", p.addr, "--allow-host", insecureHost, "--db", p.db)
	p.cmd.Env = append(os.Environ(), "RUN_AS_LAIR=1")
	out, err := p.cmd.StdoutPipe()
	must(p.t, err)
	must(p.t, p.cmd.Start())
	p.output = bufio.NewReader(out)
	line, err := p.output.ReadString('\n')
	must(p.t, err)
	p.addr = strings.TrimPrefix(strings.TrimSpace(line), "Lair is at http://")
}

// kill gives the server no chance to tidy up.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// link makes a table of Boss Monster against bots, and gives the link to the person's seat.
func (p *process) link(seed, bots int, options string) string {
	p.t.Helper()
	return p.linkTo(fmt.Sprintf(`{"game":"bm","seed":%d,"options":{%s},"seats":[{"player":"human"}%s]}`, seed, options, strings.Repeat(`,{"player":"greedy"}`, bots)))
}

// linkTo makes any table, and gives the link to all its people's seats.
func (p *process) linkTo(body string) string {
	p.t.Helper()
	id, _, tokens := p.create(body)
	return fmt.Sprintf("http://%s/t/%s?token=%s", p.addr, id, strings.Join(tokens, ","))
}

// create makes a table, and gives the tokens of its host and its people.
func (p *process) create(body string) (id, host string, tokens []string) {
	p.t.Helper()
	response, err := http.Post("http://"+p.addr+"/api/v1/tables", "application/json", strings.NewReader(body))
	must(p.t, err)
	defer response.Body.Close()
	var made struct {
		ID, Detail string
		Host       string `json:"host_token"`
		Seats      []struct{ Token string }
	}
	must(p.t, json.NewDecoder(response.Body).Decode(&made))
	if made.ID == "" {
		p.t.Fatalf("the table was refused: %s", made.Detail)
	}
	for _, seat := range made.Seats {
		if seat.Token != "" {
			tokens = append(tokens, seat.Token)
		}
	}
	return made.ID, made.Host, tokens
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tab is a page in Chromium, worked with real mouse clicks.
type tab struct {
	t      testing.TB
	ctx    context.Context
	clicks int
}

func openTab(t testing.TB, width, height int64) *tab {
	t.Helper()
	path := os.Getenv("LAIR_TEST_BROWSER")
	if path == "" {
		t.Skip("run make test, or set LAIR_TEST_BROWSER to the path of Chromium or Chrome")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root otherwise
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	return newTab(ctx, t, width, height)
}

// insecureHost is a name for 127.0.0.1 that browsers do not trust as they do localhost, like an address on a home network.
const insecureHost = "lair.test"

func newTab(parent context.Context, t testing.TB, width, height int64, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	b, console, heard := &tab{t: t, ctx: ctx}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() {
				t.Errorf("the page threw %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-heard
	})
	b.do(chromedp.EmulateViewport(width, height))
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: throwOnViolation})
	must(t, err)
	return b
}

// throwOnViolation makes whatever the Content-Security-Policy blocks fail the test.
const throwOnViolation = `addEventListener("securitypolicyviolation", (e) => {
	throw new Error("the Content-Security-Policy's " + e.effectiveDirective + " blocked " + e.blockedURI + " at " + e.sourceFile + ":" + e.lineNumber);
}, {capture: true})`

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, actions...))
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	must(b.t, err)
	return value
}

func (b *tab) has(selector string) bool {
	b.t.Helper()
	return evaluate[bool](b, `!!document.querySelector(%q)`, selector)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

func (b *tab) await(selector string) {
	b.t.Helper()
	b.awaitTrue(fmt.Sprintf(`!!document.querySelector(%q)`, selector))
}

// awaitTrue polls, since chromedp's own waits do not outlast a page load.
func (b *tab) awaitTrue(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if found, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](expression)); found {
			return
		}
	}
	b.t.Fatalf("the page never showed %s; it says %q and %q", expression, b.text(".bar"), b.text("#toast"))
}

// click presses the middle of the first match, once nothing covers it.
func (b *tab) click(selector string) {
	b.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		at := evaluate[[]float64](b, `(() => {
			const element = document.querySelector(%q);
			if (!element || element.getAnimations().some((a) => a.effect.getTiming().iterations === 1)) return [];
			element.scrollIntoView({block: "nearest", inline: "nearest"});
			const box = element.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
			return element.contains(document.elementFromPoint(...at)) ? at : [];
		})()`, selector)
		if len(at) == 2 {
			b.clicks++
			b.do(chromedp.MouseClickXY(at[0], at[1]))
			return
		}
	}
	b.t.Fatalf("%s cannot be clicked; the page says %q, %q and %q", selector, b.text(".bar"), b.text("#toast"), b.text("dialog[open]"))
}
