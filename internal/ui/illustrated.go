package ui

import (
	"encoding/base64"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
)

// art is a content's sprites, each as a data URL. They travel inside the markup, so a page has
// the pictures of its own table's content whichever server draws it, and nothing need be looked up.
type art map[string]func() string

func newArt(grids map[string][]string) art {
	made := art{}
	for name, rows := range grids {
		made[name] = sync.OnceValue(func() string { return "data:image/png;base64," + base64.StdEncoding.EncodeToString(paint(rows)) })
	}
	return made
}

// spriteAddress matches a sprite's address in an attribute or a style. Text has its quotation marks escaped.
var spriteAddress = regexp.MustCompile(`(="|:url\()/assets/[\w-]+/([\w~-]+)\.png`)

// over puts the content's sprites in place of those that a screen asked for by the same names.
func (a art) over(node g.Node) g.Node {
	if node == nil || len(a) == 0 {
		return node
	}
	return g.NodeFunc(func(w io.Writer) error {
		_, err := io.WriteString(w, spriteAddress.ReplaceAllStringFunc(Render(node), func(address string) string {
			found := spriteAddress.FindStringSubmatch(address)
			for name := range strings.SplitSeq(strings.ToLower(found[2]), orElse) {
				if picture, ok := a[name]; ok {
					return found[1] + picture()
				}
			}
			return address
		}))
		return err
	})
}

func (a art) chapters(chapters []Chapter) []Chapter {
	chapters = slices.Clone(chapters)
	for c := range chapters {
		entries := slices.Clone(chapters[c].Entries)
		for e := range entries {
			entries[e].Body = a.over(entries[e].Body)
		}
		chapters[c].Entries = entries
	}
	return chapters
}

// illustrated is a game's screen with a content's sprites.
type illustrated struct {
	plain Screen
	art   art
}

func (s illustrated) Draw(scene Scene) Board {
	board := s.plain.Draw(scene)
	for _, node := range []*g.Node{&board.Status, &board.Hand, &board.Tray, &board.Ending} {
		*node = s.art.over(*node)
	}
	for i, region := range board.Regions {
		board.Regions[i].Content = s.art.over(region.Content)
	}
	return board
}

func (s illustrated) Preview(scene Scene, option any) g.Node {
	return s.art.over(s.plain.Preview(scene, option))
}

func (s illustrated) About(key string) g.Node { return s.art.over(s.plain.About(key)) }

// Able finds one of a screen's further abilities, such as Caster. A type assertion misses those of a screen with a content's sprites.
func Able[T any](screen Screen) (T, bool) {
	if wrapped, ok := screen.(illustrated); ok {
		screen = wrapped.plain
	}
	able, ok := screen.(T)
	return able, ok
}

func artOf(screen Screen) art {
	wrapped, _ := screen.(illustrated)
	return wrapped.art
}
