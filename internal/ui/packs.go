package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// The fields of the form that adds a pack: a file, or else a text and the name of the file that it came from.
// PackField lists the packs that it builds on.
const (
	PackFileField = "file"
	PackTextField = "text"
	PackNameField = "filename"
)

// PacksPage is where a visitor adds, fetches and deletes packs.
type PacksPage struct {
	Games []*engine.Definition
	Packs []PackRow
	// Bases is the packs that an upload can build on.
	Bases  PackChoice
	Limits string
	// File and Text are those of the upload that was just refused, for Problem or for its Faults.
	File, Text string
	Problem    string
	Faults     []QuotedFault
	Added      *AddedPack
}

// PackRow is a pack in a list.
type PackRow struct {
	PackOffer
	Game *engine.Definition
	// Over is the packs to lay before it.
	Over      []string
	CanDelete bool
}

// AddedPack is what the check of a sound pack found.
type AddedPack struct {
	PackRow
	File    string
	Summary pack.Summary
	// Games is how many were played with it, and Warnings what they showed. CutShort says that more were due.
	Games    int
	CutShort bool
	Warnings []QuotedFault
}

const samplePack = `game: boss-monster
name: A sturdier altar
rooms:
  - {id: dark-altar, damage: 2}`

// Page draws it.
func (p PacksPage) Page() g.Node {
	return page("Packs · Lair", "packs.js", nil,
		Main(Class("lobby packs"),
			Header(Class("masthead"), logo(), H1(g.Text("Packs")),
				P(g.Text("A pack is a YAML file that corrects cards to match your box, or adds cards and scenarios of your own.")),
				Nav(Aria("label", "Libraries"), g.Map(p.Games, func(game *engine.Definition) g.Node {
					return A(Class("button"), Href(LibraryPath(game.ID)), g.Text(game.Name+" library"))
				}))),
			g.Iff(p.Added != nil, func() g.Node { return p.Added.report() }),
			g.If(p.Problem != "", P(Class("alert"), Role("alert"), TabIndex("-1"), AutoFocus(), g.Text(p.Problem))),
			g.If(len(p.Faults) > 0, Section(ID("pack-report"), Class("panel refused"), TabIndex("-1"), AutoFocus(), Aria("labelledby", "verdict"),
				H2(ID("verdict"), g.Text("The pack has "+names.Count(len(p.Faults), "fault")+", and was not added")),
				g.If(p.Text != "", P(Class("hint"), g.Text("Put it right in your editor and choose the file again, or in the text below."))),
				faultList(p.Faults, p.File, p.Text != ""))),
			p.form(),
			g.If(len(p.Packs) > 0, Section(ID("pack-list"), Class("panel"), H2(g.Text("Your packs")), Ul(Class("tables"), g.Map(p.Packs, PackRow.row)),
				P(Class("hint"), g.Text("To share a pack, send the address of its library page. A game keeps the cards that it started with, whatever becomes of its packs.")))),
			Footer(P(g.Text(p.Limits)), P(A(Class("button"), Href("/"), g.Text("Back to the lobby"))))))
}

func (p PacksPage) form() g.Node {
	return Form(ID("add-pack"), Class("panel"), Method("post"), Action(PacksPath), EncType("multipart/form-data"),
		H2(g.Text("Add a pack")), hidden(PackNameField, p.File),
		g.If(len(p.Bases) > 0, Details(g.If(p.Bases.count() > 0, g.Attr("open")), Summary(g.Text("It builds on other packs")), p.Bases.fields("Check it over"))),
		Div(Class("row"), Label(Class("button"), g.Text("Choose a file…"), Input(Class("unseen"), Type("file"), Name(PackFileField), Accept(".yaml,.yml,.txt")))),
		Label(Class("field"), Small(g.Text("Or write or paste it here. Every card in the libraries has its YAML to copy.")),
			Textarea(Name(PackTextField), Rows("9"), Placeholder(samplePack), SpellCheck("false"), g.Attr("autocapitalize", "none"), g.Attr("wrap", "off"),
				g.Text(When(p.Text != "", "\n"+p.Text)))), // a browser drops the first line end
		Div(Class("row"), Button(Class("primary"), g.Text("Check and add")), P(ID("pack-wait"), Class("hint"), Role("status"))))
}

func (r PackRow) links(play string) g.Node {
	choice := names.Of(append(r.Over[:len(r.Over):len(r.Over)], r.ID), func(id string) string { return PackField + "=" + id })
	query := "?" + strings.Join(choice, "&")
	label := func(text string) g.Node { return g.Group{g.Text(text), Span(Class("unseen"), g.Text(": "+r.Name))} }
	return g.Group{
		A(Class(play), Href("/"+query+"&"+GameField+"="+r.Game.ID+"#"+r.Game.ID), label("Play")),
		A(Class("button"), Href(LibraryPath(r.Game.ID)+query+"&"+SourceField+"="+fromPack), label("Library")),
		A(Class("button quiet"), Href(PacksPath+"/"+r.ID), label("Download")),
		g.If(r.CanDelete, Form(Method("post"), Action(PacksPath+"/"+r.ID+"/delete"),
			Data("confirm", "Delete “"+r.Name+"”? Games that use it carry on."), Button(Class("quiet"), label("Delete")))),
	}
}

func (r PackRow) row() g.Node {
	return Li(Div(Class("what"), Strong(g.Text(r.Name)), Small(g.Text(r.Game.Name+" · "+r.Origin)), g.If(r.About != "", Small(Class("pack-about"), g.Text(r.About)))),
		r.links("button"))
}

func (a *AddedPack) report() g.Node {
	return Section(ID("pack-report"), Class("panel added"), TabIndex("-1"), AutoFocus(), Aria("labelledby", "verdict"),
		H2(ID("verdict"), g.Text("Added “"+a.Name+"” for "+a.Game.Name)), g.If(a.About != "", P(g.Text(a.About))),
		changeList(a.Summary), P(Class("hint"), g.Text(a.trial())),
		g.If(len(a.Warnings) > 0, g.Group{H3(g.Text(names.Count(len(a.Warnings), "warning"))), faultList(a.Warnings, a.File, false)}),
		Div(Class("row"), a.links("button primary")))
}

func (a *AddedPack) trial() string {
	switch {
	case a.CutShort:
		return "No faults were found, but the server had time for only " + names.Count(a.Games, "trial game") + ". The command lair pack check plays them all."
	case a.Games == 0:
		return ""
	case len(a.Warnings) == 0:
		return "It has no faults, and " + names.Count(a.Games, "trial game") + " showed nothing to warn of."
	}
	return "It has no faults, and was tried in " + names.Count(a.Games, "game") + "."
}
