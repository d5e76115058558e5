package content_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/lair/lair/internal/content"
)

func TestWhatCannotBeParsedGetsItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n\tb: 1\n  \tc: 2\n":           "f:2:1: a tab indents this line; YAML indents with spaces only\nf:3:3: a tab",
		"```yaml\na: 1":                    "f:1:1: this is a Markdown code fence",
		"a: x\ty":                          "f:1:4: there is a tab in this text",
		"a: 1\nb: {x: 1, X: 2}\nA: 2":      "f:2:11: duplicate key \"X\", which line 2 already gives; keep one\nf:3:1: duplicate key \"A\", which line 1",
		"é: x\x1b[2J":                      "f:1:5: there is a control character, U+001B",
		`a: "x\e[2J"`:                      "f:1:4: there is a control character, U+001B",
		`a: "x\u202ey"`:                    "f:1:4: there is a control character, U+202E",
		"a: 1\rb: caf\xe9\r":               "f:2:7: a character is not UTF-8",
		"a: 1\nb: [1, 2\nc: 3":             "f:2:4: a comma or ] is missing",
		"a: \"open\nb: 2\n":                "f:1:4: a quote is never closed",
		"text: Hit: once":                  "f:1:10: a key cannot start here",
		"a:\n    b: 1\n  c: 2":             "f:3:3: this does not line up",
		"a: *b":                            "f:1:4: unknown anchor",
		"a: 1\n---\nb: 2":                  "f:3:1: a second YAML document",
		"a: &a [*a]":                       "f:1:8: with its aliases written out, it never ends",
		"a: {<<: 3}":                       "f:1:9: << takes keys and values",
		"[a]: 1":                           "f:1:1: a key is one word",
		"a: " + strings.Repeat("x", 10001): "f:1:4: this text is longer than the limit",
	} {
		if _, err := content.Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func TestAnchorsAliasesAndMergeKeysAreWorkedOut(t *testing.T) {
	root, err := content.Parse("", []byte("---\na: &a {x: 1, z: 2}\n\t\n\t# note\nb: {<<: [*a, {x: 5, w: 6}], z: 3}\nc:\t*a\t\n---\n"))
	if want := "{a: {x: 1, z: 2}, b: {z: 3, x: 1, w: 6}, c: {x: 1, z: 2}}"; err != nil || root.Inline() != want {
		t.Fatalf("got %s, %v", root.Inline(), err)
	}
}

func TestTextsSurviveBeingWritten(t *testing.T) {
	for _, text := range []string{"", "null", "nUll", "~", "<<", "true", "12", "a: b", "a, b", "# c", "- x", `"q"`, "it's", " pad ", "a\n b\n", "*x", "é😀", "{x}", "---", "\ufeff", "\ufffe"} {
		leaf := func(key string) *content.Node {
			return &content.Node{Kind: content.Scalar, Key: key, Text: text, Quoted: true}
		}
		root := &content.Node{Kind: content.Mapping, Children: []*content.Node{leaf("t")}}
		for range 4 {
			root.Key = "in"
			root = &content.Node{Kind: content.Mapping, Children: []*content.Node{leaf("t"), root}}
		}
		read, err := content.Parse("", root.YAML())
		for ; err == nil && read != nil; read = read.Get("in") {
			if got := read.Get("t"); got.Kind != content.Scalar || got.Text != text {
				t.Errorf("%q comes back as %+v", text, got)
			}
		}
		if err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

type hostile struct{ name, text, want string }

func hostileTexts() []hostile {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	merges := "a0: &a0 {x: 1}\n"
	for i := 1; i < 12; i++ {
		aliases := strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9)
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, aliases)
		merges += fmt.Sprintf("a%d: &a%[1]d {<<: [%s]}\n", i, aliases)
	}
	var indented strings.Builder
	for i := range 1900 {
		indented.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	fill := func(unit string) string { return strings.Repeat(unit, (content.MaxBytes-20)/len(unit)) }
	return []hostile{
		{"large", strings.Repeat("#", content.MaxBytes+1), "limit of 2 MB"},
		{"laughs", laughs, "aliases"},
		{"merges", merges, "aliases"},
		{"long-alias", "a: &a " + strings.Repeat("x", 9000) + "\nb: [" + strings.Repeat("*a, ", 1000) + "]", "aliases"},
		{"brackets", "a: " + strings.Repeat("[", 50_000), "nested too deeply"},
		{"all-brackets", fill("["), "nested too deeply"},
		{"closed-brackets", strings.Repeat("[", 40) + strings.Repeat("]", 40), "nested too deeply"},
		{"dashes", fill("- "), "values"},
		{"indents", indented.String(), "nested too deeply"},
		{"values", "[" + fill("1,") + "]", "values"},
		{"hidden-values", "[\"\n#\"," + fill("1,") + "]", "values"},
		{"most-values", "[" + strings.Repeat("1,", 99_000) + "]", "entries"},
		{"most-nests", "[" + strings.Repeat("[[[[[[[[[]]]]]]]]],", 9900) + "]", "entries"},
		{"most-keys", strings.Repeat("a: 1 # c\n\n", 99_000), "values"},
		{"documents", fill("---\n"), "values"},
		{"comments", "a: 1\n" + fill("# a, b: [c]\n"), ""},
		{"staggered-comments", "a:\n" + fill(" #\n#\n"), ""},
		{"blank-lines", fill("\n") + "a: 1", ""},
		{"legal", "a:\n" + strings.Repeat("- {text: "+strings.Repeat("word ", 200)+"}\n", 2000), ""},
	}
}

func TestHostileTextsAreRefusedInBoundedMemory(t *testing.T) {
	for _, c := range hostileTexts() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := content.Parse("", []byte(c.text))
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %.200v, want %q", c.name, err, c.want)
		}
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 300 {
			t.Errorf("%s allocates %d MB", c.name, megabytes)
		}
	}
}

func BenchmarkHostileTexts(b *testing.B) {
	for _, c := range hostileTexts() {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = content.Parse("", []byte(c.text))
			}
		})
	}
}
