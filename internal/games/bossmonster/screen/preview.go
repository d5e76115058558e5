package screen

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// Preview shows which heroes an option would bring, and how they would fare.
func (s screen) Preview(scene ui.Scene, chosen any) g.Node {
	p, option := s.painter(scene), chosen.(bm.Option)
	var before, after bm.Forecast
	oracle := s.NewOracle()
	oracle.From(p.view).Settle().Forecast(&before)
	oracle.From(p.view).Try(p.Seat, option).Settle().Forecast(&after)
	if option.Verb != bm.Build && slices.Equal(before.Fates(), after.Fates()) {
		if def := s.Card(option.Card); def.Text != "" {
			return P(B(g.Text(def.Name+". ")), g.Text(def.Text))
		}
		return nil
	}
	var chips g.Group
	for _, own := range []bool{true, false} {
		for _, fate := range after.Fates() {
			was, _ := before.Of(fate.Hero)
			changed := was.Seat != fate.Seat || was.Outcome != fate.Outcome
			if (fate.Seat == p.Seat) == own && (own || changed) {
				chips = append(chips, p.chip(fate))
			}
		}
	}
	return Div(Class("forecast"),
		Div(Class("verdict"), B(p.verdict(&after)), Small(g.Text(p.caveat(option, oracle.State())))),
		Div(Class("chips"), chips))
}

func (p *painter) verdict(after *bm.Forecast) g.Node {
	souls, wounds := 0, 0
	for _, fate := range after.Fates() {
		switch {
		case fate.Seat != p.Seat || fate.Moot:
		case fate.Outcome == bm.Dies:
			souls += p.Hero(fate.Hero).Worth
		case fate.Outcome == bm.Survives:
			wounds += p.Hero(fate.Hero).Worth
		}
	}
	switch {
	case p.view.Turn == 0:
		return g.Text("Heroes arrive in round 1")
	case after.Fallen.Has(p.Seat) && wounds > 0 && !p.AnniversaryEnding:
		return Span(Class("bad"), icon("skull"), g.Text(" "+names.Count(wounds, "wound")+": you would be out"))
	case after.Won == engine.Only(p.Seat) && souls > 0 && !p.AnniversaryEnding:
		return Span(Class("good"), icon("soul"), g.Text(" +"+names.Count(souls, "soul")+": enough to win"))
	case souls == 0 && wounds == 0:
		return g.Text("No souls or wounds for you")
	}
	return g.Group{
		g.If(souls > 0, Span(Class("good"), icon("soul"), g.Text(" +"+names.Count(souls, "soul")+" "))),
		g.If(wounds > 0, Span(Class("bad"), icon("wound"), g.Text(" "+names.Count(wounds, "wound")))),
	}
}

// caveat says what the forecast leaves out.
func (p *painter) caveat(option bm.Option, after *bm.State) string {
	player := &after.Players[p.Seat]
	rivalBuilds := p.view.Stage == bm.Building && slices.ContainsFunc(p.view.InOrder(), func(seat bm.Seat) bool {
		rival := &p.view.Players[seat]
		return seat != p.Seat && (rival.HasFaceDown() || !rival.BuildClosed)
	})
	switch def := p.Card(option.Card); {
	case p.view.Turn == 0:
		return "Its treasure will lure them, and its damage hurt them."
	case option.Verb == bm.Build && !player.LeveledUp && p.ActiveRooms(player, bm.Rooms) == bm.MaxSlots:
		return "Five rooms: you will Level Up."
	case option.Verb == bm.Build && def.Ability.When == bm.WhenBuilt && def.Ability.Does(bm.Summon):
		return "And " + def.Name + " brings one more hero."
	case option.Verb == bm.Use:
		return def.Text // which names the cost
	case slices.ContainsFunc(player.Slots[:], func(slot bm.Slot) bool { return p.Card(slot.Room).Ability.When == bm.OnEntry }):
		return "Not counting what happens as a hero enters a room."
	case rivalBuilds:
		return "Rivals' new rooms may change this."
	}
	return "If nobody plays anything more."
}

func (p *painter) chip(fate bm.Fate) g.Node {
	def, style := p.Hero(fate.Hero), ""
	own := fate.Seat == p.Seat && !fate.Moot
	if own && fate.Outcome == bm.Dies {
		style = "good"
	} else if own && fate.Outcome == bm.Survives {
		style = "bad"
	}
	return Span(ui.Classes("chip", style), Title(def.Name), sprite(heroArt(def)), Span(B(g.Text(def.Name)), Small(g.Text(p.fateText(fate)))))
}

func (p *painter) fateText(fate bm.Fate) string {
	switch {
	case fate.Outcome == bm.StaysInTown:
		return "stays in town"
	case fate.Moot:
		return "comes too late to matter"
	case fate.Outcome == bm.Waits:
		return "waits at " + p.Whose(p.reader, fate.Seat) + " entrance"
	case fate.Outcome == bm.Survives:
		return fmt.Sprintf("reaches %s with %d health", p.Who(p.reader, fate.Seat), fate.Health)
	case fate.Seat == p.Seat && fate.Room != bm.NoCard:
		return "dies in " + p.Card(fate.Room).Name
	}
	return "dies in " + p.Whose(p.reader, fate.Seat) + " dungeon"
}
