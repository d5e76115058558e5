package ui

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// The limits of the sprites in one game's content.
const (
	mostSprites = 256
	longestSide = 64
	mostParts   = 16
)

// SpriteDef is an entry of the top-level sprites list, which any game's content may have.
type SpriteDef struct {
	ID    string `yaml:"id" doc:"The name that a card looks for, such as room-ID. A built-in sprite of that name is replaced."`
	Rows  string `yaml:"rows" text:"lines" doc:"The picture, a row to a line: a palette letter for each pixel, and a dot for nothing. At most 64 by 64."`
	Parts string `yaml:"parts" doc:"Instead of rows: other sprites laid over each other, with spaces between. NAME/ab>cd exchanges colours, and NAME@X,Y moves a part."`
}

// WithContent gives the look whose screens show the sprites of a content, or that list's faults.
// The receiver is a game's own look.
func (l Look) WithContent(text []byte) (Look, error) {
	var listed []SpriteDef
	if bytes.Contains(text, []byte(content.SpritesSection)) {
		if err := content.DecodeSection(text, content.SpritesSection, &listed); err != nil {
			return l, err
		}
	}
	if l.plain == nil {
		l.plain = l.Screen
	}
	plain := l.plain
	if l.Screen = plain; len(listed) == 0 {
		return l, nil
	}
	grids, err := drawSprites(listed, l.Files)
	if err != nil {
		return l, err
	}
	art := newArt(grids)
	l.Screen = func(ruleset engine.Ruleset) Screen { return illustrated{plain(ruleset), art} }
	return l, nil
}

var spriteName = regexp.MustCompile(`^[\w-]{1,80}$`)

// drawSprites gives each sprite's rows. A part is a drawn sprite of the list, one composed earlier in it, or a built-in one.
func drawSprites(defs []SpriteDef, folder fs.FS) (map[string][]string, error) {
	if len(defs) > mostSprites {
		return nil, content.Fault{Path: content.SpritesSection, Message: fmt.Sprintf("there are %d sprites, and a game can have %d", len(defs), mostSprites)}
	}
	grids := map[string][]string{}
	var faults content.Faults
	keep := func(def SpriteDef, field string, rows []string, err error) {
		if err == nil {
			err = checkRows(rows)
		}
		if err == nil && max(len(rows), len(rows[0])) > longestSide {
			err = fmt.Errorf("it is %d wide and %d high, and a sprite is at most %d either way", len(rows[0]), len(rows), longestSide)
		}
		if err != nil {
			faults.Take("sprites."+def.ID+field, err)
			rows = []string{"."} // so that what is made of it is not at fault too
		}
		grids[strings.ToLower(def.ID)] = rows
	}
	for _, def := range defs {
		switch {
		case !spriteName.MatchString(def.ID):
			keep(def, "", nil, errors.New("a sprite's id is up to 80 letters, digits and hyphens"))
		case (def.Rows == "") == (def.Parts == ""):
			keep(def, "", nil, errors.New("a sprite has either rows or parts"))
		case def.Rows != "":
			keep(def, ".rows", strings.Fields(def.Rows), nil)
		}
	}
	builtIn := sync.OnceValue(func() map[string][]string { return builtInGrids(folder) })
	part := func(name string) ([]string, error) {
		for _, known := range []map[string][]string{grids, builtIn()} {
			if rows, ok := known[strings.ToLower(name)]; ok {
				return rows, nil
			}
		}
		return nil, unknownSprite(name, append(slices.Sorted(maps.Keys(grids)), slices.Sorted(maps.Keys(builtIn()))...))
	}
	for _, def := range defs {
		switch parts := strings.Fields(def.Parts); {
		case grids[strings.ToLower(def.ID)] != nil:
		case len(parts) > mostParts:
			keep(def, ".parts", nil, fmt.Errorf("it has %d parts, and a sprite can have %d", len(parts), mostParts))
		default:
			rows, err := compose(parts, part)
			keep(def, ".parts", rows, err)
		}
	}
	return grids, faults.Err()
}

func unknownSprite(name string, known []string) error {
	return fmt.Errorf("unknown sprite %s; %s", names.Quote(name), names.Advice(name, known))
}

// CheckSpriteNames finds each key named sprite, anywhere in a content, whose picture does not exist.
func (l Look) CheckSpriteNames(text []byte) error {
	root, err := content.Parse("", text)
	if err != nil {
		return err
	}
	known := sync.OnceValue(func() []string {
		known := slices.Sorted(maps.Keys(builtInGrids(l.Files)))
		if listed := root.Get(content.SpritesSection); listed != nil {
			known = append(names.Of(listed.Children, func(sprite *content.Node) string { return strings.ToLower(sprite.Word("id")) }), known...)
		}
		return known
	})
	var faults content.Faults
	var visit func(node *content.Node, path string)
	visit = func(node *content.Node, path string) {
		if node.Key == "sprite" && node.Text != "" && !faults.Full() && !slices.Contains(known(), strings.ToLower(node.Text)) {
			faults.Take(path, unknownSprite(node.Text, known()))
		}
		for i, child := range node.Children {
			visit(child, content.Below(path, node.Step(i)))
		}
	}
	visit(root, "")
	return faults.Err()
}

// builtInGrids is the sprites of the shell and of a game, whose faults Sprites reports.
func builtInGrids(folder fs.FS) map[string][]string {
	grids := map[string][]string{}
	for _, owner := range []fs.FS{files, folder} {
		own, _ := readGrids(owner)
		maps.Copy(grids, own)
	}
	return grids
}
