// Package ui is the page shell, the shared components, the sprites and the
// browser script. It knows no game.
package ui

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
)

// Look is what a game adds to the pages.
type Look struct {
	// Files holds the game's style sheets, as *.css, and its sprites, as art/*.txt.
	Files fs.FS
	// Cover illustrates the game in the lobby, and Help explains it in brief.
	Cover, Help g.Node
	Screen      func(engine.Ruleset) Screen
	// plain is Screen without any sprites of the content.
	plain func(engine.Ruleset) Screen
}

// Screen draws one game. It is given views and events, never the true state.
//
// Its markup talks to the script through attributes:
//
//	data-thing      a name from an option's Things; the element can then be picked
//	data-quick      on a thing: picking it plays the option that this completes, if no other is left;
//	                "previewed" does so only once a hover has shown the preview, so touch takes two taps
//	data-chosen     on a thing: it is picked already whenever a question opens that refers to it
//	data-plays      the id of an option: a click plays it, and the element
//	                has the class can-play while it would
//	data-hint       what to ask for while nothing is picked
//	data-piece      a name under which the element slides when it moves
//	data-about      keys for About, joined by commas; data-title heads them
//	data-ask        the same, shown only on request and never on pointing; AskRule gives a key of the reference
//	data-why        the name of a thing that is not on offer, so that it can be asked why not
//	data-featured   marks the data-about to show, when it is new, until the player points at another
//	data-ghost      an image to show in the place picked after this thing
//	data-next       what to ask for once this thing has been picked
//	data-spotlight  marks what to keep in view when the board or a map does not fit
//	data-map        on a viewport whose only child is a map: it pans and zooms, is fitted
//	                whenever the value changes, and otherwise stays put when its region is swapped
//
// A thing is any HTML or SVG element, and several may share a name. Things nest:
// a click goes to the innermost that can be picked. The script gives them the
// classes can-pick, picked, and given for one picked by data-chosen. A click on
// the last picked thing confirms the option, if just one is complete.
//
// The game's style sheet gives a viewport its height and a map its size in pixels.
// --map-least (0.5) and --map-most (2) bound the fitted scale, and the script
// sets --map-scale. A details element with an id stays open or shut across swaps.
type Screen interface {
	Draw(scene Scene) Board
	// Preview says what an option would do, from the scene's view alone. It may be nil.
	Preview(scene Scene, option any) g.Node
	// About enlarges the card or piece with that key. It is nil for an unknown key.
	About(key string) g.Node
}

// Caster is a Screen whose seats play parts, such as a class or a clan.
type Caster interface {
	// Role names a seat's part, for a person who plays several. It is empty until there is one.
	Role(scene Scene, seat engine.Seat) string
}

// Scene is one seat's view at one beat.
type Scene struct {
	Seat    engine.Seat
	View    any
	Players []engine.Player
	// Event is the beat's event, and is nil once the beats have played.
	Event    json.RawMessage
	Question *engine.Question
	Result   *engine.Result
}

// Board is a game's part of a table's page.
type Board struct {
	// Status is the round and phase.
	Status g.Node
	// Regions fill the table. Each is swapped alone when it changes, so a game
	// gives the same ids in the same order throughout.
	Regions []Region
	Hand    g.Node
	// Tray holds things that can be picked but do not lie on the table.
	Tray g.Node
	// Ending sums up a finished game.
	Ending g.Node
}

// Region is a part of a page that the script can replace.
type Region struct {
	ID, Class string
	Content   g.Node
	// Scrolls gives a region that may overflow a tab stop, so that keys can scroll it.
	Scrolls bool
}

func (r Region) attributes() g.Node {
	return g.Group{ID(r.ID), g.If(r.Class != "", Class(r.Class)), g.If(r.Scrolls, TabIndex("0"))}
}

// Shell is the name under which the shell's own files are served.
const Shell = "lair"

//go:embed static art
var files embed.FS

// Render gives a node's HTML. A nil node has none.
func Render(node g.Node) string {
	var text strings.Builder
	if node != nil {
		_ = node.Render(&text) // a Builder never fails
	}
	return text.String()
}
