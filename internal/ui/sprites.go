package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"
)

// Sprites reads art/*.txt and gives each sprite as a PNG, by name.
//
// A drawn sprite is a line "sprite NAME" and then its rows of palette letters, where "." is
// nothing. A composed one is a line "sprite NAME = PART PART", whose parts are drawn sprites of
// the same folder or the shell's. Blank lines and lines that start with "#" are skipped.
func Sprites(folder fs.FS) (map[string][]byte, error) {
	grids, err := readGrids(folder)
	if err != nil {
		return nil, err
	}
	sprites := map[string][]byte{}
	for name, rows := range grids {
		sprites[name] = paint(rows)
	}
	return sprites, nil
}

// readGrids gives the checked rows of each sprite in a folder.
func readGrids(folder fs.FS) (map[string][]string, error) {
	shell, shellErr := readArt(files)
	art, err := readArt(folder)
	if err = errors.Join(shellErr, err); err != nil {
		return nil, err
	}
	drawn := func(name string) ([]string, error) {
		sprite, own := art[name]
		if !own {
			sprite = shell[name]
		}
		if len(sprite.rows) == 0 {
			return nil, fmt.Errorf("its part %s is not a drawn sprite", name)
		}
		return sprite.rows, nil
	}
	grids := map[string][]string{}
	for name, sprite := range art {
		if sprite.parts != nil {
			sprite.rows, err = compose(sprite.parts, drawn)
		}
		if err == nil {
			err = checkRows(sprite.rows)
		}
		if err != nil {
			return nil, fmt.Errorf("sprite %s: %w", name, err)
		}
		grids[name] = sprite.rows
	}
	return grids, nil
}

// orElse joins the names of sprites of which the first that exists is shown.
const orElse = "~"

// SpriteOr makes a function that names a sprite: name if the folder or the table's content has
// that, and otherwise usual. Content that is new then still gets a fitting picture.
func SpriteOr(folder fs.FS) func(name, usual string) string {
	art := sync.OnceValue(func() map[string]source {
		art, _ := readArt(folder) // Sprites reports the fault
		return art
	})
	return func(name, usual string) string {
		if _, ok := art()[name]; ok {
			return name
		}
		return When(usual != "", url.PathEscape(name)+orElse+usual)
	}
}

// Shown is the picture among sprites that a name from SpriteOr comes to. It is nil if there is none.
func Shown(sprites map[string][]byte, name string) []byte {
	for choice := range strings.SplitSeq(strings.ToLower(name), orElse) {
		if picture := sprites[choice]; picture != nil {
			return picture
		}
	}
	return nil
}

// source is a sprite as it is written: drawn in rows, or composed of parts.
type source struct{ rows, parts []string }

func readArt(folder fs.FS) (map[string]source, error) {
	paths, _ := fs.Glob(folder, "art/*.txt") // the pattern is well formed
	art := map[string]source{}
	for _, file := range paths {
		if path.Base(file) != paletteFile {
			if err := readSources(folder, file, art); err != nil {
				return nil, err
			}
		}
	}
	return art, nil
}

func meaningfulLines(folder fs.FS, file string) (lines []string, err error) {
	text, err := fs.ReadFile(folder, file)
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines, err
}

func readSources(folder fs.FS, file string, art map[string]source) error {
	lines, err := meaningfulLines(folder, file)
	name := ""
	for _, line := range lines {
		heading, starts := strings.CutPrefix(line, "sprite ")
		if !starts {
			if name == "" || art[name].parts != nil {
				return fmt.Errorf("%s: a row comes before the first sprite's name, or after a composed one's", file)
			}
			art[name] = source{rows: append(art[name].rows, line)}
			continue
		}
		next, parts, composed := strings.Cut(heading, " = ")
		if _, taken := art[next]; taken {
			return fmt.Errorf("%s: there are two sprites named %s", file, next)
		}
		if name, art[next] = next, (source{}); composed {
			art[name] = source{parts: strings.Fields(parts)}
		}
	}
	return err
}
