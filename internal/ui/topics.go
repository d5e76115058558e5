package ui

import (
	_ "embed"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/yuin/goldmark"
	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/names"
)

// Topics is rules written in Markdown. "# Title" opens a chapter and "## Title {#anchor}" a topic.
// The text is a template, so that its numbers come from the content. A word from the content goes in through Literal.
type Topics struct{ text *template.Template }

//go:embed topics.md
var sharedText string

var sharedTopics = ParseTopics(sharedText)

// ParseTopics reads embedded text, and panics if it is no template. {{count N "noun"}} writes "2 nouns".
func ParseTopics(text string) Topics {
	count := func(n any, noun string) string {
		return names.Count(int(reflect.ValueOf(n).Int()), noun)
	}
	return Topics{template.Must(template.New("topics").Funcs(template.FuncMap{"count": count}).Parse(text))}
}

var topicHeading = regexp.MustCompile(`^(.+) \{#([a-z0-9-]+)\}$`)

// Chapters fills in the numbers. The topics with the anchors in spoilers are marked so.
func (t Topics) Chapters(numbers any, spoilers ...string) (chapters []Chapter) {
	var text strings.Builder
	if err := t.text.Execute(&text, numbers); err != nil {
		panic(err) // the text is embedded, and tested
	}
	for _, part := range strings.Split("\n"+text.String(), "\n# ")[1:] {
		topics := strings.Split(part, "\n## ")
		chapter := Chapter{Title: strings.TrimSpace(topics[0])}
		for _, topic := range topics[1:] {
			heading, body, _ := strings.Cut(topic, "\n")
			named := topicHeading.FindStringSubmatch(strings.TrimSpace(heading))
			chapter.Entries = append(chapter.Entries, Entry{Anchor: named[2], Title: named[1], Body: markdown(body), Spoiler: slices.Contains(spoilers, named[2])})
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

func markdown(text string) g.Node {
	return g.NodeFunc(func(w io.Writer) error { return goldmark.Convert([]byte(text), w) })
}

var punctuation = regexp.MustCompile(`[[:punct:]]`)

// Literal keeps a word from being read as Markdown.
func Literal(text string) string {
	return punctuation.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}
