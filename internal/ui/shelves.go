package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// Shelf is the library's entries of one kind.
type Shelf struct {
	Title    string
	Exhibits []Exhibit
}

// Exhibit is an entry with what the content says of it.
type Exhibit struct {
	Entry
	// Sources names its own and those of its parts, such as a scenario's map.
	Sources []string
	// Change is "added" or "changed" if a pack did that.
	Change string
	// YAML is a pack that holds only this entry.
	YAML string
}

// Shelves lays a content out for the library: the entries that a screen draws, and then whatever else the content has.
// view is as a Referrer takes it.
func Shelves(game *engine.Definition, packs []pack.Summary, screen Screen, view any) ([]Shelf, error) {
	root, err := content.Parse("", game.Content)
	if err != nil {
		return nil, err
	}
	var chapters []Chapter
	if referrer, ok := Able[Referrer](screen); ok {
		chapters = referrer.Reference(view)
	}
	if librarian, ok := Able[Librarian](screen); ok {
		chapters = append(chapters, librarian.Library()...)
	}
	c := curator{game: game.ID, root: root, packs: packs, shown: map[string]bool{}}
	for _, chapter := range chapters {
		for _, entry := range chapter.Entries {
			c.shown[entry.Path] = true
		}
	}
	var shelves []Shelf
	for _, chapter := range append(artOf(screen).chapters(chapters), c.remainder()) {
		for _, entry := range chapter.Entries {
			exhibit, found := c.exhibit(entry)
			if !found {
				continue
			}
			at := slices.IndexFunc(shelves, func(shelf Shelf) bool { return shelf.Title == chapter.Title })
			if at < 0 {
				at, shelves = len(shelves), append(shelves, Shelf{Title: chapter.Title})
			}
			shelves[at].Exhibits = append(shelves[at].Exhibits, exhibit)
		}
	}
	return shelves, nil
}

// curator matches entries with the content.
type curator struct {
	game  string
	root  *content.Node
	packs []pack.Summary
	// shown holds the paths that have an entry.
	shown map[string]bool
}

// remainder has an entry for each part of the content that no card shows anything of.
func (c curator) remainder() Chapter {
	drawn := map[string]bool{"packs": true}
	for path := range c.shown {
		key, _, _ := strings.Cut(path, ".")
		drawn[key] = true
	}
	chapter := Chapter{Title: "Numbers and tables"}
	for _, part := range c.root.Children {
		if !drawn[part.Key] {
			title := names.Capital(strings.ReplaceAll(part.Key, "-", " "))
			chapter.Entries = append(chapter.Entries, CardEntry("part", part.Key, title, false,
				Div(Class("plain-part"), Strong(g.Text(title)), Small(g.Text(names.Count(len(part.Children), "value"))))).From(part.Key, content.Unmarked))
		}
	}
	return chapter
}

func (c curator) exhibit(entry Entry) (Exhibit, bool) {
	node, alone := isolate(c.root, entry.Path)
	if node == nil {
		return Exhibit{}, false
	}
	exhibit := Exhibit{Entry: entry, YAML: "game: " + c.game + "\n" + string(alone.YAML())}
	marks := map[string]bool{entry.Source.String(): true}
	c.gatherSources(node, entry.Path, marks)
	for _, source := range []content.Source{content.Book, content.Sourced, content.House} {
		if marks[source.String()] {
			exhibit.Sources = append(exhibit.Sources, source.String())
		}
	}
	for _, laid := range c.packs {
		for _, change := range laid.Changes {
			switch covers := isWithin(entry.Path, change.Path); {
			case covers && change.Kind == pack.Added:
				exhibit.Change = "added"
			case exhibit.Change == "" && (covers || isWithin(change.Path, entry.Path)):
				exhibit.Change = "changed"
			}
		}
	}
	return exhibit, true
}

func isWithin(path, outer string) bool {
	rest, found := strings.CutPrefix(path, outer)
	return found && (rest == "" || rest[0] == '.')
}

// gatherSources leaves out the parts that have entries of their own.
func (c curator) gatherSources(node *content.Node, path string, marks map[string]bool) {
	marks[node.Word("source")] = true
	for i, child := range node.Children {
		if len(child.Children) == 0 {
			continue
		}
		if below := content.Below(path, node.Step(i)); !c.shown[below] {
			c.gatherSources(child, below, marks)
		}
	}
}

// isolate finds what lies at a path, and gives a tree with only that and what a pack needs to lead to it.
func isolate(node *content.Node, path string) (found, alone *content.Node) {
	step, rest, deeper := strings.Cut(path, ".")
	for i, child := range node.Children {
		if node.Step(i) != step {
			continue
		}
		found, inner := child, child
		if deeper {
			if found, inner = isolate(child, rest); found == nil {
				return nil, nil
			}
		}
		keyed := *inner
		keyed.Key, alone = step, &content.Node{Kind: content.Mapping, Children: []*content.Node{&keyed}}
		if node.Kind == content.List && child.Get("id") != nil {
			alone.Kind = content.List
		} else if id := node.Get("id"); id != nil && id != child {
			alone.Children = []*content.Node{id, &keyed}
		}
		return found, alone
	}
	return nil, nil
}
