// Package pack lays YAML files over a game's content. It knows no game.
package pack

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// Format is the newest version of the pack syntax that this program reads.
const Format = 1

// MaxBytes is the largest pack. Give Read one byte more, and it refuses a larger one in its own words.
const MaxBytes = content.MaxBytes

const longestName = 80

// header is what a pack says of itself.
type header struct {
	Game    string `yaml:"game" doc:"The game's id or alias. It may be left out where the command or the sections tell the game."`
	Format  int    `yaml:"format" doc:"The version of the pack syntax, 1 if left out."`
	Name    string `yaml:"name" doc:"What players see the pack called. It is the file's name if left out."`
	About   string `yaml:"about" doc:"What the pack is for."`
	Replace bool   `yaml:"replace" doc:"Each top-level list in this pack takes the place of the game's own, so that what it leaves out is gone."`
	Anchors any    `yaml:"anchors" doc:"A place for YAML anchors. Nothing here reaches the game."`
	Schema  string `yaml:"$schema" doc:"For editors."`
}

var headerShape = content.ShapeOf(reflect.TypeFor[header]())

// Pack is a file that has been read. It never changes.
type Pack struct {
	// File is the name that faults give.
	File string
	// Game is as the pack spells it, and may be empty.
	Game, Name, About string

	replace    bool
	head, body *content.Node
	// faults are those that leave the pack readable. They wait to be reported with the rest.
	faults content.Faults
}

// Read parses a pack. Its error is content.Faults. Most faults show only when the pack is laid over a game.
func Read(file string, data []byte) (*Pack, error) {
	file = cmp.Or(file, "pack")
	root, err := content.Parse(file, data)
	if root == nil {
		return nil, err
	}
	p := &Pack{File: file, faults: content.FaultsOf(err), head: &content.Node{Place: root.Place, Kind: content.Mapping}, body: root}
	if root.Kind != content.Mapping {
		return nil, faultAt(root.Place, "", "a pack is keys and values, such as game: and a section below it, not %s", root.Described())
	}
	if len(root.Children) == 0 && err == nil { // as a failed export leaves it
		return nil, faultAt(root.Place, "", "the pack is empty")
	}
	for _, child := range slices.Clone(root.Children) {
		if headerShape.Member(child.Key) == nil {
			continue
		}
		if root.Drop(child); child.Kind != content.Blank {
			p.head.Children = append(p.head.Children, child)
		}
	}
	h := header{Format: 1}
	p.faults = append(p.faults, p.head.Decode(&h)...)
	if h.Format > Format {
		return nil, faultAt(p.head.Get("format").Place, "format", "the pack is in format %d, and this Lair reads up to %d; upgrade Lair", h.Format, Format)
	} else if h.Format < 1 {
		p.faults.AddAt(p.head.Get("format").Place, "format", "there is no format %d; write %d", h.Format, Format)
	}
	p.Game, p.Name, p.About, p.replace = h.Game, names.Clip(cmp.Or(h.Name, nameOfFile(file)), longestName), h.About, h.Replace
	return p, nil
}

func nameOfFile(file string) string {
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return cmp.Or(content.Printable(strings.TrimSuffix(base, path.Ext(base))), "pack")
}

func faultAt(place content.Place, path, format string, args ...any) content.Faults {
	return content.Faults{{Place: place, Path: path, Message: fmt.Sprintf(format, args...)}}
}

// Target is a game as a pack meets it.
type Target struct {
	ID, Alias, Name string
	// Text is the content so far.
	Text []byte
	// Document is the struct that the content decodes into, and Sprites, if set, the type of its sprites section.
	Document, Sprites reflect.Type
	// Check, if set, is the game's own check of a whole text. It gives content.Faults by path.
	Check func(text []byte) error
}

// shape describes every section that a pack may have.
func (t Target) shape() *content.Shape {
	shape := *content.ShapeOf(t.Document)
	if t.Sprites != nil {
		sprites := content.Member{Name: content.SpritesSection, Shape: content.ShapeOf(t.Sprites), Doc: "Pictures for cards and figures."}
		shape.Members = append(slices.Clip(shape.Members), sprites)
	}
	return &shape
}

// decode tidies a document's spelling, and drops what is wrong in it.
func (t Target) decode(root *content.Node) content.Faults {
	faults := root.Decode(reflect.New(t.Document).Interface())
	if t.Sprites != nil {
		faults = append(faults, root.DecodeSection(content.SpritesSection, reflect.New(t.Sprites).Interface())...)
	}
	return faults
}

// Among gives the index of the game that a pack is for: the one that it names, or else the one that it fits best.
func (p *Pack) Among(games []Target) (int, error) {
	var known, fitting []string
	best, most := 0, 0
	for i, game := range games {
		known = append(known, game.ID, game.Alias)
		if p.Game != "" {
			continue
		}
		root, _ := content.Parse("", game.Text) // a text that cannot be read fits nothing
		switch fit := fit(p.body, root, game.shape()); {
		case fit > most:
			best, most, fitting = i, fit, []string{game.Alias}
		case fit == most:
			fitting = append(fitting, game.Alias)
		}
	}
	if p.Game != "" {
		index, err := names.Find("game", p.Game, known)
		if err != nil {
			return 0, faultAt(p.head.Get("game").Place, "game", "%v", err)
		}
		return index / 2, nil
	}
	if len(fitting) != 1 {
		lines := names.Of(fitting, func(alias string) string { return `"game: ` + alias + `"` })
		return 0, append(slices.Clone(p.faults), faultAt(p.body.Place, "", "its sections do not tell which game it is for; start it with %s", strings.Join(lines, " or "))...)
	}
	return best, nil
}

// fit counts the keys and ids in a part of a pack that a game knows.
func fit(edit, base *content.Node, shape *content.Shape) (known int) {
	for _, child := range edit.Children {
		switch shape.Form {
		case content.Record:
			if member := shape.Member(child.Key); member != nil {
				known += 1 + fit(child, base.Get(child.Key), member.Shape)
			}
		case content.Sequence:
			var entry *content.Node
			if base != nil {
				if index := indexOf(base, cmp.Or(child.Word("id"), child.Key)); index >= 0 {
					known, entry = known+1, base.Children[index]
				}
			}
			if child.Kind == content.List && edit.Kind == content.Mapping { // add or replace
				known += fit(child, base, shape)
			} else {
				known += fit(child, entry, shape.Elem)
			}
		}
	}
	return known
}

// Export writes a game's content as one pack, with the comments that it has.
func Export(game Target) []byte {
	text := game.Text
	if root, err := content.Parse("", text); err == nil && root.Get(content.PacksSection) != nil {
		root.Drop(root.Get(content.PacksSection))
		text = root.YAML()
	}
	return fmt.Appendf(nil, `# All the content of %s, as a pack.
game: %s
format: %d
# With the next line, each list below takes the place of the game's own: an entry that you delete, or a line of
# one, is gone from the game. Without it, all that you delete stays as it is built in, so you can keep just your
# changes. Either way, a section or a setting that you delete stays as it is built in.
replace: true

%s
`, game.Name, game.ID, Format, strings.TrimSpace(string(text)))
}
