package ui

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path"
	"strings"
)

const paletteFile = "palette.txt"

// Sprites reads art/*.txt and gives each sprite as a PNG, by name.
//
// A sprite is a line "sprite NAME" and then its rows of palette letters, where
// "." is nothing. Blank lines and lines that start with "#" are skipped.
func Sprites(folder fs.FS) (map[string][]byte, error) {
	palette, err := readPalette()
	if err != nil {
		return nil, err
	}
	paths, _ := fs.Glob(folder, "art/*.txt") // the pattern is well formed
	grids := map[string][]string{}
	for _, file := range paths {
		if path.Base(file) != paletteFile {
			if err := readGrids(folder, file, grids); err != nil {
				return nil, err
			}
		}
	}
	sprites := map[string][]byte{}
	for name, rows := range grids {
		if sprites[name], err = paint(rows, palette); err != nil {
			return nil, fmt.Errorf("sprite %s: %w", name, err)
		}
	}
	return sprites, nil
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

func readGrids(folder fs.FS, file string, grids map[string][]string) error {
	lines, err := meaningfulLines(folder, file)
	name := ""
	for _, line := range lines {
		if next, starts := strings.CutPrefix(line, "sprite "); starts {
			if _, taken := grids[next]; taken {
				return fmt.Errorf("%s: there are two sprites named %s", file, next)
			}
			name, grids[next] = next, nil
		} else if name == "" {
			return fmt.Errorf("%s: a row comes before the first sprite's name", file)
		} else {
			grids[name] = append(grids[name], line)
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
