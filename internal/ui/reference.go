package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Referrer is a Screen with a reference of its rules and cards.
type Referrer interface {
	// Reference is written from the screen's content. view, which is nil away from
	// a table, says what play has shown and so is no spoiler any more.
	Reference(view any) []Chapter
}

// Chapter is a run of topics, or of cards.
type Chapter struct {
	Title   string
	Entries []Entry
}

// Entry is a topic or a card. Its anchor is what log lines and links name, and never changes.
type Entry struct {
	Anchor, Title string
	Body          g.Node
	// Card marks a body that shows its own title.
	Card    bool
	Spoiler bool
	// Path is the part of the content that the entry shows. Only entries that have one are in the library.
	Path   string
	Source content.Source
}

// From says which part of the content an entry shows, such as "rooms.dark-altar", and where its values come from.
func (e Entry) From(path string, source content.Source) Entry {
	e.Path, e.Source = path, source
	return e
}

// Librarian is a Screen that shows more in the library than the entries of its reference, such as maps and decks.
type Librarian interface {
	// Library gives further chapters, whose entries are all made with From. One that has the title
	// of a chapter of the reference adds to it.
	Library() []Chapter
}

// CardEntry is the entry of a card, at the anchor KIND-ID.
func CardEntry(kind, id, title string, spoiler bool, body ...g.Node) Entry {
	return Entry{Anchor: kind + "-" + id, Title: title, Body: g.Group(body), Card: true, Spoiler: spoiler}
}

// RulePrefix makes an anchor a key for data-ask and, after a "#", a link on a table's page.
const RulePrefix = "rules/"

// RuleLink opens the reference at an anchor, over a table's page.
func RuleLink(anchor, text string) g.Node { return A(Href("#"+RulePrefix+anchor), g.Text(text)) }

// AskRule answers a question about an element with an entry of the reference.
func AskRule(anchor string) g.Node { return Data("ask", RulePrefix+anchor) }

// Reference is a game's rules and cards, for one reader.
type Reference struct {
	Game     *engine.Definition
	Chapters []Chapter
	// Address is where it is served, and Back the page that it belongs to.
	Address, Back string
	Spoilers      bool
}

// NewReference gathers a screen's chapters, the game's options and what all games share.
func NewReference(game *engine.Definition, screen Screen, setup engine.Setup, view any) *Reference {
	var chapters []Chapter
	if referrer, ok := Able[Referrer](screen); ok {
		chapters = artOf(screen).chapters(referrer.Reference(view))
	}
	return &Reference{Game: game, Chapters: slices.Concat(chapters, []Chapter{optionsChapter(game, setup)}, sharedTopics.Chapters(nil))}
}

func optionsChapter(game *engine.Definition, setup engine.Setup) Chapter {
	chapter := Chapter{Title: "Options"}
	for _, spec := range game.Options {
		inPlay := setup.Options[spec.ID] != ""
		chapter.Entries = append(chapter.Entries, Entry{
			Anchor: "option-" + spec.ID, Title: spec.Name, Spoiler: !inPlay && slices.Contains(setup.Locked, spec.Needs[spec.Default]),
			Body: P(g.Text(spec.Summary), g.If(inPlay, Strong(g.Text(" At this table: "+Variant(spec, setup)+".")))),
		})
	}
	return chapter
}

// Find looks an entry up, spoiler or not.
func (r *Reference) Find(anchor string) (Entry, bool) {
	for _, chapter := range r.Chapters {
		if at := slices.IndexFunc(chapter.Entries, func(e Entry) bool { return e.Anchor == anchor }); at >= 0 {
			return chapter.Entries[at], true
		}
	}
	return Entry{}, false
}

// Page is the reference by itself.
func (r *Reference) Page() g.Node {
	back := "Lobby"
	if r.Back != "/" {
		back = "Back to the table"
	}
	return page("Rules and cards · "+r.Game.Name+" · Lair", "reference-page.js", []string{r.Game.ID}, Class("reference-page "+r.Game.ID),
		Header(logo(), H1(g.Text(r.Game.Name+": rules and cards")), A(Class("button"), Href(r.Back), g.Text(back))),
		Main(r.Part()))
}

// Part is the reference without a page around it. Spoilers are left out of the markup, so that no search finds them.
func (r *Reference) Part() g.Node {
	var contents, chapters g.Group
	spoilers := 0
	for _, chapter := range r.Chapters {
		var shown []Entry
		for _, entry := range chapter.Entries {
			if entry.Spoiler {
				spoilers++
			}
			if !entry.Spoiler || r.Spoilers {
				shown = append(shown, entry)
			}
		}
		if len(shown) == 0 {
			continue
		}
		contents = append(contents, Li(A(Href("#"+shown[0].Anchor), g.Text(chapter.Title))))
		chapters = append(chapters, Section(Classes("ref-chapter", When(shown[0].Card, "ref-cards")), H2(g.Text(chapter.Title)),
			g.Map(shown, Entry.Draw)))
	}
	toggle := "Show " + names.Count(spoilers, "spoiler")
	if r.Spoilers {
		toggle = "Hide spoilers"
	}
	return Div(ID("reference"), Data("address", r.Address),
		Div(Class("ref-tools"), Role("search"),
			Input(ID("ref-search"), Type("search"), Placeholder("Search"), Aria("label", "Search rules and cards"), AutoComplete("off")),
			g.If(spoilers > 0, Button(ID("ref-spoilers"), Value(When(!r.Spoilers, "1")), g.Text(toggle)))),
		Nav(Class("ref-contents"), Aria("label", "Chapters"), Ul(contents)),
		Div(Class("ref-text"), P(ID("ref-found"), Role("status")), Ul(ID("ref-best")), chapters))
}

// Draw shows an entry. The script finds its anchor, which is no id, since a game's style sheet has ids of its own.
func (e Entry) Draw() g.Node {
	return Div(Classes("ref-entry", When(!e.Card, "ref-topic")), Data("entry", e.Anchor), Data("name", e.Title),
		g.If(!e.Card, H3(g.Text(e.Title))), e.Body, g.If(e.Spoiler, Small(Class("ref-spoiler"), g.Text("Spoiler"))))
}
