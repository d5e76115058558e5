package ui

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path"
	"strings"
	"sync"
)

const paletteFile = "palette.txt"

// Sprites reads art/*.txt and gives each sprite as a PNG, by name.
//
// A drawn sprite is a line "sprite NAME" and then its rows of palette letters, where "." is
// nothing. A composed one is a line "sprite NAME = PART PART", whose parts are drawn sprites of
// the same folder or the shell's. Blank lines and lines that start with "#" are skipped.
func Sprites(folder fs.FS) (map[string][]byte, error) {
	palette, paletteErr := readPalette()
	shell, shellErr := readArt(files)
	art, err := readArt(folder)
	if err = errors.Join(paletteErr, shellErr, err); err != nil {
		return nil, err
	}
	drawn := func(name string) []string {
		if own, ok := art[name]; ok {
			return own.rows
		}
		return shell[name].rows
	}
	sprites := map[string][]byte{}
	for name, sprite := range art {
		if sprite.parts != nil {
			sprite.rows, err = compose(sprite.parts, drawn)
		}
		if err == nil {
			sprites[name], err = paint(sprite.rows, palette)
		}
		if err != nil {
			return nil, fmt.Errorf("sprite %s: %w", name, err)
		}
	}
	return sprites, nil
}

// SpriteOr makes a function that gives name if a folder has that sprite, and otherwise usual.
// Content that is new then still gets a fitting picture.
func SpriteOr(folder fs.FS) func(name, usual string) string {
	art := sync.OnceValue(func() map[string]source {
		art, _ := readArt(folder) // Sprites reports the fault
		return art
	})
	return func(name, usual string) string {
		if _, ok := art()[name]; ok {
			return name
		}
		return usual
	}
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

func readPalette() (map[rune]color.NRGBA, error) {
	lines, err := meaningfulLines(files, "art/"+paletteFile)
	palette := map[rune]color.NRGBA{'.': {}}
	for _, line := range lines {
		fields := append(strings.Fields(line), "")
		rgb, err := hex.DecodeString(fields[1])
		if err != nil || len(rgb) != 3 {
			return nil, fmt.Errorf("the palette line %q is not a letter and six hex digits", line)
		}
		palette[rune(line[0])] = color.NRGBA{rgb[0], rgb[1], rgb[2], 0xff}
	}
	return palette, err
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

func paint(rows []string, palette map[rune]color.NRGBA) ([]byte, error) {
	if len(rows) == 0 {
		return nil, fmt.Errorf("it has no rows")
	}
	picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d is %d wide, and the first is %d", y+1, len(row), len(rows[0]))
		}
		for x, letter := range row {
			shade, ok := palette[letter]
			if !ok {
				return nil, fmt.Errorf("row %d has %q, which is not in the palette", y+1, letter)
			}
			picture.SetNRGBA(x, y, shade)
		}
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}
