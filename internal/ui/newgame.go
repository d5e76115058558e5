package ui

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// The fields of a new game's form. SeatField is followed by a seat's number, and OptionField by an option's id.
const (
	GameField     = "game"
	ScenarioField = "scenario"
	PlayersField  = "players"
	SeatField     = "seat."
	OptionField   = "option."
)

// The game's option, and its value, that opens everything whatever the box holds.
const (
	unlockOption = "unlock"
	unlockAll    = "all"
)

// LobbyGame is a game that can be started. Chosen and Seats fill in its form.
type LobbyGame struct {
	*engine.Definition
	Cover  g.Node
	Chosen engine.Setup
	// Seats says who would play each seat that the game can have.
	Seats []string
	// Names is what the people on this device would be called.
	Names       []string
	LongestName int
	// Open is what the visitor's box holds.
	Open []engine.Unlock
	// Choice is the packs on offer, and Packs what the chosen ones change.
	Choice PackChoice
	Packs  []pack.Summary
	// Problem is why this form was refused, if it was.
	Problem string
}

// NewGamePath gives one game's form afresh, from what its fields hold.
const NewGamePath = "/new-game"

// Form draws it.
func (l LobbyGame) Form() g.Node {
	var counts, seats g.Group
	for players := l.MinPlayers; players <= l.MaxPlayers; players++ {
		counts = append(counts, radio(PlayersField, strconv.Itoa(players), strconv.Itoa(players), players == l.Chosen.Players))
	}
	for seat := range l.Seats {
		seats = append(seats, l.seat(seat))
	}
	shown, folded := l.sortOptions()
	changed := slices.ContainsFunc(folded, func(spec engine.OptionSpec) bool { return l.value(spec) != spec.Default })
	return Form(ID(l.ID), Class("panel new-game"), Method("post"), Action("/tables"), hidden(GameField, l.ID),
		l.Cover,
		H2(g.Text(l.Name)), P(g.Text(l.Blurb)),
		P(Class("links-line"), A(Href("/rules/"+l.ID), Target("_blank"), g.Text("Rules and cards")),
			A(Href(LibraryPath(l.ID)+l.Choice.query()), g.Text("Library")), A(Href(PacksPath), g.Text("Add a pack"))),
		l.Choice.fields("Packs"), packsInPlay(l.Packs, ""),
		g.If(len(l.Scenarios) > 0, l.scenarios()),
		Div(Class("choices"), FieldSet(Legend(g.Text("Players")), counts), Div(Class("seats"), seats)),
		P(Class("hint"), g.Text("Friends join by a link or a QR code. Easy bots slip now and then, normal ones play soundly, and hard ones think ahead.")),
		g.If(len(shown) > 0, Div(Class("variants"), g.Map(shown, l.option))),
		g.If(len(folded) > 0, Details(g.If(changed, g.Attr("open")),
			Summary(g.Text("More options")), Div(Class("variants"), g.Map(folded, l.option)))),
		g.If(len(l.Unlocks) > 0, l.box()),
		g.If(l.Problem != "", P(Class("alert"), Role("alert"), TabIndex("-1"), AutoFocus(), g.Text(l.problem()))),
		Button(Class("primary start"), g.Text("Play")))
}

// optionMention matches a quotation, which is the visitor's own text, or a word with any "=value" after it.
var optionMention = regexp.MustCompile(`"[^"]*"|[\w-]+(=[\w-]+)?`)

// problem is the refusal with options called as the form calls them, where it has them as a command line does.
func (l LobbyGame) problem() string {
	if strings.Contains(l.Problem, "\n") { // a pack's faults
		return l.Problem
	}
	return optionMention.ReplaceAllStringFunc(l.Problem, func(mention string) string {
		id, value, valued := strings.Cut(strings.ToLower(mention), "=")
		index := slices.IndexFunc(l.Options, func(spec engine.OptionSpec) bool { return spec.ID == id })
		switch {
		case index >= 0 && valued:
			return "“" + variant(l.Options[index], value) + "”"
		case index >= 0 && strings.ContainsAny(id, "_0123456789"): // any other id may be an ordinary word
			return "“" + l.Options[index].Name + "”"
		}
		return mention
	})
}

func (l LobbyGame) scenarios() g.Node {
	groups := map[bool]g.Group{}
	for _, scenario := range l.Scenarios {
		groups[scenario.Campaign] = append(groups[scenario.Campaign],
			Option(Value(scenario.ID), Data("summary", scenario.Summary), g.If(scenario.ID == l.Chosen.Scenario, Selected()), g.Text(scenario.Name)))
	}
	title := "Scenario"
	if len(groups[true]) > 0 {
		title = "Scenario or campaign"
	}
	return Div(Class("scenario-choice"),
		Label(Class("field"), Small(g.Text(title)), Select(Name(ScenarioField),
			g.If(len(groups[false]) > 0, OptGroup(g.Attr("label", "Single games"), groups[false])),
			g.If(len(groups[true]) > 0, OptGroup(g.Attr("label", "Campaigns"), groups[true])))),
		P(Class("scenario-summary"), Aria("live", "polite"), g.Text(l.Scenario(l.Chosen).Summary)))
}

func (l LobbyGame) seat(n int) g.Node {
	seat, chosen := fmt.Sprint("Seat ", n+1), l.Seats[n]
	return Div(Class("field"), Data("seat", strconv.Itoa(n)),
		Label(Class("field"), Small(g.Text(seat)),
			Select(Name(SeatField+strconv.Itoa(n)),
				Option(Value(engine.Human), g.If(chosen == engine.Human, Selected()), g.Text(cmp.Or(When(n == 0, "Me"), "On this device"))),
				Option(Value(engine.OpenSeat), g.If(chosen == engine.OpenSeat, Selected()), g.Text("A friend")),
				botOptions(l.Bots, When(engine.Player{Player: chosen}.IsBot(), chosen)))),
		nameInput(NameField+"."+strconv.Itoa(n), l.Names[n], l.LongestName, Placeholder(fmt.Sprintf("Name (max. %d)", l.LongestName)),
			Aria("label", fmt.Sprintf("%s: name, up to %d characters", seat, l.LongestName))))
}

// sortOptions folds the advanced options away, or all of them where a game has many and marks none.
func (l LobbyGame) sortOptions() (shown, folded []engine.OptionSpec) {
	for _, spec := range l.Options {
		if spec.Advanced {
			folded = append(folded, spec)
		} else {
			shown = append(shown, spec)
		}
	}
	const many = 6
	if len(folded) == 0 && len(shown) > many {
		return nil, shown
	}
	return shown, folded
}

func (l LobbyGame) value(spec engine.OptionSpec) string {
	return cmp.Or(l.Chosen.Options[spec.ID], spec.Default)
}

func (l LobbyGame) isLocked(spec engine.OptionSpec, value string) bool {
	needed := spec.Needs[value]
	return needed != "" && !slices.ContainsFunc(l.Open, func(u engine.Unlock) bool { return u.ID == needed })
}

var switchLabels = map[string]string{"true": "On", "false": "Off"}

// tickedValue is the value that turns an option on, if it is a switch.
func tickedValue(spec engine.OptionSpec) string {
	if spec.ID == unlockOption {
		return unlockAll
	}
	return "true"
}

// option is a tick box for a switch, a line for free text, and a list for anything else.
// The script shows it only while it applies, and brings out the locked values when everything is opened.
func (l LobbyGame) option(spec engine.OptionSpec) g.Node {
	open, locked := g.Group{}, g.Group{}
	for _, value := range spec.Values {
		item := Option(Value(value), g.If(value == l.value(spec), Selected()), g.If(l.isLocked(spec, value), Data("locked", "")),
			g.Text(cmp.Or(switchLabels[value], names.Capital(strings.ReplaceAll(value, "-", " ")))))
		if l.isLocked(spec, value) {
			locked = append(locked, item)
		} else {
			open = append(open, item)
		}
	}
	ticked := tickedValue(spec)
	field := g.Group{Name(OptionField + spec.ID), g.If(spec.ID == unlockOption, Data("opens-all", unlockAll))}
	class, control := "field", g.Node(g.Group{Select(field, open), g.If(len(locked) > 0, Template(locked))})
	switch {
	case len(spec.Values) == 0:
		control = Input(Type("text"), field, Value(l.Chosen.Options[spec.ID]), Placeholder(spec.Default), g.Attr("autocapitalize", "none"))
	case spec.Default != ticked && len(spec.Values) == 2 && slices.Contains(spec.Values, ticked):
		class = "switch"
		control = Input(Type("checkbox"), field, Value(ticked), g.If(l.value(spec) == ticked, Checked()), g.If(spec.Group != "", Data("group", spec.Group)))
	}
	shut := len(locked) > 0 && len(open) < 2
	return Label(Class(class), Data("scenarios", strings.Join(spec.Scenarios, " ")), Data("players", fmt.Sprint(spec.Players)),
		g.If(shut, g.Group{Data("locked", ""), Hidden("")}),
		Strong(g.Text(spec.Name)), control, Small(g.Text(spec.Summary)))
}

func (l LobbyGame) box() g.Node {
	shut := len(l.Unlocks) - len(l.Open)
	return Details(Class("box-contents"),
		Summary(g.Text(fmt.Sprintf("Your box: %d open, %d still shut", len(l.Open), shut))),
		g.If(len(l.Open) > 0, Ul(g.Map(l.Open, func(u engine.Unlock) g.Node { return Li(Strong(g.Text(u.Name+": ")), g.Text(u.Holds)) }))),
		g.If(shut > 0, P(Class("hint"), g.Text("What you open in play stays open for your later games in this browser."))))
}
