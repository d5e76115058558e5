package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// The kinds of Change.
const (
	Added   = "added"
	Changed = "changed"
	Removed = "removed"
)

// Change is one thing that a pack did.
type Change struct {
	Kind string `yaml:"kind" json:"kind"`
	// Path leads to the innermost entry with an id, or else to the section. Entry is what that is called.
	Path  string `yaml:"path" json:"path"`
	Entry string `yaml:"entry" json:"entry"`
	// Field leads on from Path to what was Changed. Old or New is empty where it is not set.
	Field string `yaml:"field" json:"field,omitempty"`
	Old   string `yaml:"old" json:"old,omitempty"`
	New   string `yaml:"new" json:"new,omitempty"`
}

var placeInList = regexp.MustCompile(`\b\d+\b`)

// String tells the change in a line.
func (c Change) String() string {
	steps := strings.Split(c.Path, ".")
	list := strings.ReplaceAll(steps[max(len(steps)-2, 0)], "-", " ")
	field := c.Entry
	if len(steps) > 1 && c.Entry == steps[len(steps)-1] { // an entry with no name
		field = names.Capital(list) + " " + c.Entry
	}
	if c.Field != "" {
		field += ": " + placeInList.ReplaceAllString(strings.NewReplacer(".", " ", "-", " ").Replace(c.Field), "#$0")
	}
	if len(steps) > 3 {
		list += " of " + steps[len(steps)-3]
	}
	switch {
	case c.Kind == Added:
		return fmt.Sprintf("Adds %s to the %s", c.Entry, list)
	case c.Kind == Removed:
		return fmt.Sprintf("Removes %s from the %s", c.Entry, list)
	case c.Old == "":
		return fmt.Sprintf("%s is now %s", field, c.New)
	case c.New == "":
		return fmt.Sprintf("%s is taken out (was %s)", field, c.Old)
	}
	return fmt.Sprintf("%s is now %s (was %s)", field, c.New, c.Old)
}

// Summary is what a content text keeps of a pack that made it.
type Summary struct {
	Name    string   `yaml:"name" json:"name"`
	About   string   `yaml:"about" json:"about,omitempty"`
	Changes []Change `yaml:"changes" json:"changes"`
	// More counts the changes past those listed.
	More int `yaml:"more" json:"more,omitempty"`
}

const (
	mostListed   = 1000
	longestValue = 200
)

var applied = content.Cached(func(text []byte) (summaries []Summary, err error) {
	err = content.DecodeSection(text, content.PacksSection, &summaries)
	return summaries, err
})

// Applied lists the packs that made a text, in order, leaving out those that changed nothing. Callers share the result.
func Applied(text []byte) []Summary {
	summaries, _ := applied(text) // a text that does not say has none to list
	return summaries
}

func mappingOf(pairs ...string) *content.Node {
	node := &content.Node{Kind: content.Mapping}
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			node.Children = append(node.Children, &content.Node{Kind: content.Scalar, Key: pair[0], Text: pair[1], Quoted: true})
		}
	}
	return node
}

// summarise adds a pack to a document's list of them.
func summarise(root *content.Node, p *Pack, edits []edit) {
	changes := &content.Node{Kind: content.List, Key: "changes"}
	for _, c := range edits[:min(len(edits), mostListed)] {
		changes.Children = append(changes.Children, mappingOf("kind", c.Kind, "path", c.Path, "entry", c.Entry, "field", c.Field, "old", c.Old, "new", c.New))
	}
	summary := mappingOf("name", p.Name, "about", p.About)
	if more := len(edits) - mostListed; more > 0 {
		summary.Children = append(summary.Children, mappingOf("more", fmt.Sprint(more)).Children...)
	}
	summary.Children = append(summary.Children, changes)
	packs := root.Get(content.PacksSection)
	if root.Drop(packs); packs == nil || packs.Kind != content.List {
		packs = &content.Node{Kind: content.List, Key: content.PacksSection}
	}
	packs.Children, root.Children = append(packs.Children, summary), append(root.Children, packs)
}
