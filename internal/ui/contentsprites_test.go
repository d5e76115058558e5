package ui

import (
	"encoding/base64"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/engine"
)

var gallery = fstest.MapFS{"art/test.txt": {Data: []byte("sprite dot\nR\nsprite usual\nk\nsprite made = dot/R>y")}}

// easel shows the sprite that a key names, and the address of one as text.
type easel struct{ Screen }

func (easel) About(key string) g.Node {
	return g.Group{Sprite("game", SpriteOr(gallery)(key, "usual")), g.Text(`src="/assets/game/dot.png"`)}
}

func (easel) Role(Scene, engine.Seat) string { return "painter" }

func lookWith(text string) (Look, error) {
	return Look{Files: gallery, Screen: func(engine.Ruleset) Screen { return easel{} }}.WithContent([]byte(text))
}

func TestAScreenShowsTheSpritesOfItsContent(t *testing.T) {
	look, err := lookWith("sprites:\n- {id: both, parts: 'new made@1,1'}\n- id: new\n  rows: |\n    yk\n    .y\n- {id: dot, parts: dot/R>B}")
	if err != nil {
		t.Fatal(err)
	}
	inline := func(rows ...string) string { return "base64," + base64.StdEncoding.EncodeToString(paint(rows)) + `"` }
	screen := look.Screen(nil)
	for key, want := range map[string]string{
		"new": inline("yk", ".y"), "both": inline("yk", ".y"), "dot": inline("B"), "made": `"/assets/game/made.png"`, "other": `"/assets/game/other~usual.png"`,
	} {
		if got := Render(screen.About(key)); !strings.Contains(got, want) || !strings.HasSuffix(got, "/assets/game/dot.png&#34;") {
			t.Errorf("%s is drawn as %s, want %s and the text unchanged", key, got, want)
		}
	}
	if _, casts := Able[Caster](screen); !casts {
		t.Error("the screen is no Caster any more")
	}
	if look, _ = look.WithContent([]byte("rooms: []")); strings.Contains(Render(look.Screen(nil).About("dot")), "base64") {
		t.Error("a sprite outlived its content")
	}
}

func TestContentCanNameOnlySpritesThatExist(t *testing.T) {
	err := Look{Files: gallery}.CheckSpriteNames([]byte(`{sprites: [{id: own}], figures: [{id: a, sprite: OWN}, {id: b, sprite: glint}, {id: c, sprite: usal}]}`))
	if want := `figures.c.sprite: unknown sprite "usal"; did you mean "usual"?`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestASpriteThatIsMissingIsServedAsTheUsualOne(t *testing.T) {
	mux, answer := http.NewServeMux(), httptest.NewRecorder()
	mux.Handle(AssetPattern, Assets(map[string]fs.FS{"game": gallery}))
	mux.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/assets/game/other~usual.png", nil))
	if answer.Body.String() != string(paint([]string{"k"})) {
		t.Errorf("got %d, %q", answer.Code, answer.Body)
	}
}

func TestEveryFaultOfAContentsSpritesIsNamed(t *testing.T) {
	faults := map[string]string{
		"{id: a, rows: kk k}":         "sprites.a.rows: row 2 is 1 wide",
		"{id: b, rows: ké}":           "sprites.b.rows: row 1 has 'é'",
		"{id: c, parts: emblem-flme}": `sprites.c.parts: unknown sprite "emblem-flme"; did you mean "emblem-flame"?`,
		"{id: d}":                     "sprites.d: a sprite has either rows or parts",
		"{id: e, parts: 'dot@70,0'}":  "sprites.e.parts: it is 71 wide",
		"{id: f, parts: dot/R>z}":     "sprites.f.parts: row 1 has 'z'",
		"{id: g, parts: g}":           `sprites.g.parts: unknown sprite "g"`,
		"{id: h, parts: " + strings.Repeat("dot ", 17) + "}": "sprites.h.parts: it has 17 parts",
	}
	text := "sprites:"
	for entry := range faults {
		text += "\n- " + entry
	}
	_, err := lookWith(text)
	for _, want := range faults {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
