package ui

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// The library's filters, which its address keeps.
const (
	SourceField   = "source"
	kindField     = "kind"
	searchField   = "q"
	spoilersField = "spoilers"
)

// fromPack is the source, as a filter has it, of whatever a pack adds or changes.
const fromPack = "pack"

// The files below a library's address.
const (
	ExportFile = "export.yaml"
	SchemaFile = "schema.json"
)

// LibraryPath is the page of a game's cards and maps.
func LibraryPath(game string) string { return "/library/" + game }

// Library is every card and map of one content, for one reader.
type Library struct {
	Game    *engine.Definition
	Shelves []Shelf
	Packs   []pack.Summary
	// Choice is empty at a table, whose packs are settled.
	Choice PackChoice
	// Table is the id of the table whose content this is, if any.
	Table string
	Query url.Values
	// Problem is why the chosen packs are not laid over it.
	Problem string
}

// Page draws the library. Spoilers are left out of the markup, so that no search finds them.
func (l Library) Page() g.Node {
	back := A(Class("button"), Href("/"+l.Choice.query()+When(len(l.Choice) > 0, "&"+GameField+"="+l.Game.ID)+"#"+l.Game.ID), g.Text("Lobby"))
	if l.Table != "" {
		back = A(Class("button"), Href("/t/"+l.Table), g.Text("Back to the table"))
	}
	shelves, spoilers := l.inSight()
	return page("Library · "+l.Game.Name+" · Lair", "library.js", []string{l.Game.ID}, Class("reference-page library "+l.Game.ID),
		Header(logo(), H1(g.Text(l.Game.Name+": library")), back),
		Main(Div(ID("reference"), l.tools(shelves, spoilers),
			Div(Class("ref-text"), TabIndex("0"), Role("region"), Aria("label", "Cards and maps"),
				g.If(l.Problem != "", P(Class("alert"), Role("alert"), g.Text(l.Problem))),
				P(ID("ref-found"), Role("status")), Ul(ID("ref-best")),
				g.Map(shelves, Shelf.draw)))),
		dialog("yaml", "YAML", Div(Class("prose"),
			P(Class("hint"), g.Text("This is a whole pack. Change what your box prints differently, and leave out the lines that stay as they are.")),
			Form(Method("post"), Action(PacksPath), EncType("multipart/form-data"),
				g.Map(l.Choice, func(offer PackOffer) g.Node { return g.If(offer.Chosen, hidden(PackField, offer.ID)) }),
				Textarea(Name(PackTextField), Rows("14"), Aria("label", "The entry as a pack"), SpellCheck("false"), g.Attr("autocapitalize", "none")),
				Div(Class("row"), Button(Type("button"), Data("copy-yaml", ""), Aria("live", "polite"), g.Text("Copy")), Button(g.Text("Add it as a pack")))))),
		dialog("library-packs", "Packs", l.packs()))
}

func (l Library) spoiled() bool { return l.Query.Get(spoilersField) == "1" }

func (l Library) inSight() (shelves []Shelf, spoilers int) {
	for _, shelf := range l.Shelves {
		shelf.Exhibits = slices.DeleteFunc(slices.Clone(shelf.Exhibits), func(exhibit Exhibit) bool {
			if exhibit.Spoiler {
				spoilers++
			}
			return exhibit.Spoiler && !l.spoiled()
		})
		if len(shelf.Exhibits) > 0 {
			shelves = append(shelves, shelf)
		}
	}
	return shelves, spoilers
}

func (l Library) tools(shelves []Shelf, spoilers int) g.Node {
	filter := func(field, label, every string, choices ...[2]string) g.Node {
		return Select(Name(field), Data("filter", field), Aria("label", label), Option(Value(""), g.Text(every)), g.Map(choices, func(choice [2]string) g.Node {
			return Option(Value(choice[0]), g.If(l.Query.Get(field) == choice[0], Selected()), g.Text(choice[1]))
		}))
	}
	var kinds, sources [][2]string
	for _, shelf := range shelves {
		kinds = append(kinds, [2]string{shelf.kind(), shelf.Title})
	}
	for _, source := range []content.Source{content.Book, content.Sourced, content.House} {
		sources = append(sources, [2]string{source.String(), sourceNotes[source.String()]})
	}
	if len(l.Packs) > 0 {
		sources = append(sources, [2]string{fromPack, sourceNotes[fromPack]})
	}
	toggle := "Show " + names.Count(spoilers, "spoiler")
	if l.spoiled() {
		toggle = "Hide spoilers"
	}
	return Div(Class("ref-tools"), Role("search"),
		Input(ID("ref-search"), Type("search"), Name(searchField), Value(l.Query.Get(searchField)), Placeholder("Search"), Aria("label", "Search cards and maps"), AutoComplete("off")),
		filter(kindField, "Kind", "Every kind", kinds...), filter(SourceField, "Source", "Every source", sources...),
		g.If(spoilers > 0, Button(Data("spoilers", When(!l.spoiled(), "1")), g.Text(toggle))),
		Button(Data("open", "library-packs"), g.Text(cmp.Or(When(len(l.Packs) > 0, names.Count(len(l.Packs), "pack")), "Packs and files"))))
}

var sourceNotes = map[string]string{
	"book": "Book: from a rulebook", "sourced": "Sourced: from a public list", "house": "House: our own design", fromPack: "Added or changed by a pack",
}

func (l Library) packs() g.Node {
	files := LibraryPath(l.Game.ID) + "/"
	export := files + ExportFile + l.Choice.query()
	if l.Table != "" {
		export = "/t/" + l.Table + "/library/" + ExportFile
	}
	return Div(Class("prose"), packsInPlay(l.Packs, ""),
		g.If(len(l.Choice) > 0, Form(Class("pack-form"), hidden(spoilersField, When(l.spoiled(), "1")), l.Choice.fields("Lay over the library"),
			Div(Class("row"), Button(Class("primary"), g.Text("Show the library with these"))))),
		H3(g.Text("Make your own")),
		Ul(Li(A(Href(PacksPath), g.Text("Add a pack")), g.Text(" from a file, or from the YAML of any card here.")),
			Li(A(Href(export), g.Text("Download all of this as one pack")), g.Text(", spoilers included.")),
			Li(A(Href(files+SchemaFile), g.Text("The JSON Schema")), g.Text(" lets an editor complete and check a pack. Its address stays the same."))))
}

// kind is the shelf's name in a filter.
func (s Shelf) kind() string { return strings.Join(strings.Fields(strings.ToLower(s.Title)), "-") }

func (s Shelf) draw() g.Node {
	return Section(Class("ref-chapter ref-cards"), H2(g.Text(s.Title)), g.Map(s.Exhibits, func(exhibit Exhibit) g.Node {
		sources := exhibit.Sources
		if exhibit.Change != "" {
			sources = append(slices.Clip(sources), fromPack)
		}
		return Div(Class("ref-entry"), Data("entry", exhibit.Anchor), Data("name", exhibit.Title), Data(kindField, s.kind()), Data(SourceField, strings.Join(sources, " ")),
			g.If(!exhibit.Card, H3(g.Text(exhibit.Title))), exhibit.Body,
			Div(Class("exhibit-label"),
				g.Map(exhibit.Sources, func(source string) g.Node {
					return Small(Class("source-tag from-"+source), Title(sourceNotes[source]), g.Text(source))
				}),
				g.If(exhibit.Change != "", Small(Class("source-tag from-pack"), g.Text(exhibit.Change+" by a pack"))),
				g.If(exhibit.Spoiler, Small(Class("ref-spoiler"), g.Text("Spoiler"))),
				Button(Class("quiet"), Data("yaml", exhibit.YAML), Aria("label", "YAML of "+exhibit.Title), g.Text("YAML"))))
	}))
}
