package ui

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

func sprites(text string) (map[string][]byte, error) {
	return Sprites(fstest.MapFS{"art/test.txt": {Data: []byte(text)}})
}

func TestAGridBecomesAPicture(t *testing.T) {
	all, err := sprites("# a comment\r\nsprite dot\r\n.y\r\nk.\r\n")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(all["dot"]))
	if err != nil {
		t.Fatal(err)
	}
	at := func(x, y int) color.Color { return color.NRGBAModel.Convert(picture.At(x, y)) }
	if at(1, 0) != (color.NRGBA{0xf2, 0xb9, 0x3b, 0xff}) || at(0, 0) != (color.NRGBA{}) || picture.Bounds().Dy() != 2 {
		t.Errorf("got %v", picture)
	}
}

func TestPartsAreRecolouredPlacedAndLaidOverEachOther(t *testing.T) {
	all, err := sprites("sprite bar\nyk\nsprite dot\n.R\nsprite made = bar/y>B dot bar@1,2\nsprite same\nBR.\n...\n.yk")
	if err != nil || !bytes.Equal(all["made"], all["same"]) {
		t.Errorf("the composed sprite differs from the drawn one (%v)", err)
	}
}

func TestABadGridIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"sprite a\nkk\nk":          "sprite a: row 2 is 1 wide",
		"sprite a\nk?":             "not in the palette",
		"sprite a\nk\nsprite a\nk": "two sprites named a",
		"kk":                       "before the first sprite",
		"sprite a = b":             "not a drawn sprite",
		"sprite a = glint/ab>c":    "is not NAME",
		"sprite a":                 "no rows",
	} {
		if _, err := sprites(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
