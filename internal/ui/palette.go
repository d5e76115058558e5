package ui

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync"
)

const paletteFile = "palette.txt"

// palette is the letters that sprites are drawn in, and the colour of each.
type palette struct {
	letters string
	colours color.Palette
}

var thePalette = sync.OnceValue(func() palette {
	lines, err := meaningfulLines(files, "art/"+paletteFile)
	if err != nil {
		panic(err) // it is embedded
	}
	read := palette{".", color.Palette{color.NRGBA{}}}
	for _, line := range lines {
		fields := append(strings.Fields(line), "")
		rgb, err := hex.DecodeString(fields[1])
		if err != nil || len(rgb) != 3 {
			panic(fmt.Sprintf("the palette line %q is not a letter and six hex digits", line))
		}
		read.letters, read.colours = read.letters+line[:1], append(read.colours, color.NRGBA{rgb[0], rgb[1], rgb[2], 0xff})
	}
	return read
})

func checkRows(rows []string) error {
	if len(rows) == 0 {
		return errors.New("it has no rows")
	}
	letters := thePalette().letters
	for y, row := range rows {
		for _, letter := range row {
			if !strings.ContainsRune(letters, letter) {
				return fmt.Errorf("row %d has %q, which is not in the palette; use one of %s, or a dot for nothing", y+1, letter, letters[1:])
			}
		}
		if len(row) != len(rows[0]) {
			return fmt.Errorf("row %d is %d wide, and the first is %d", y+1, len(row), len(rows[0]))
		}
	}
	return nil
}

// paint gives rows that passed checkRows as a PNG.
func paint(rows []string) []byte {
	palette := thePalette()
	picture := image.NewPaletted(image.Rect(0, 0, len(rows[0]), len(rows)), palette.colours)
	for y, row := range rows {
		for x := range len(row) {
			picture.SetColorIndex(x, y, uint8(strings.IndexByte(palette.letters, row[x])))
		}
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // it has pixels, and a Buffer never fails
	return encoded.Bytes()
}
