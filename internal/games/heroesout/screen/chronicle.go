package screen

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// route shows a Chronicle's scenarios with their results, and what has been won. A one-shot has only its own.
func (p *painter) route() g.Node {
	var stops g.Group
	for i, scenario := range p.Chapters() {
		def, ending := p.Scenarios[scenario], p.game.Results[i]
		class, mark, text := "", "○", ""
		switch {
		case ending.Won():
			class, mark, text = "good", "✓", "Won. "+ending.Text()
		case ending != ho.Unfinished:
			class, mark, text = "bad", "✕", "Lost. "+ending.Text()
		case i == int(p.game.Chapter):
			class, mark, text = "current", "▸", def.Summary
		}
		stops = append(stops, Li(ui.Classes("stop", class), ui.AskRule("scenario-"+def.ID), B(g.Text(mark+" "+def.Title())), g.If(text != "" && i >= int(p.game.Chapter)-1, Small(g.Text(text)))))
	}
	extra := int(p.game.Losses * p.Numbers.RookiesPerLoss)
	return Div(Class("route"), ui.AskRule("chronicle"), H2(g.Text(cmp.Or(ui.When(p.Campaign, "Chronicle"), "Scenario"))), Ol(stops),
		g.If(extra > 0 && p.Result == nil, P(Class("hint"), g.Textf("Losses in this Act add up to %d Rookies, which give you more time.", extra))), p.prizes())
}

// prizes lists the packs and rewards that this game has opened.
func (p *painter) prizes() g.Node {
	var prizes g.Group
	for unlock := range p.game.Earned.All {
		if !slices.ContainsFunc(p.Bosses, func(boss *ho.BossDef) bool { return boss.Met == unlock }) {
			prizes = append(prizes, Li(icon("pack"), g.Textf(" %s: %s", p.Unlocks[unlock].Name, p.Unlocks[unlock].Holds)))
		}
	}
	return g.If(len(prizes) > 0, Ul(Class("prizes"), prizes))
}

func (s screen) verdict(ending ho.Ending) (headline, art string) {
	switch {
	case ending.Won():
		return "The monsters win!", "token-vault-chest"
	case s.MasterSeat != ho.Nobody:
		return "The Guild Master wins", "guild-master"
	}
	return "The heroes win", "hero-champion"
}

func (p *painter) ending() g.Node {
	if p.Result == nil || p.Resigned() {
		return p.Resignation()
	}
	ending := p.game.Results[p.game.Chapter]
	headline, art := p.verdict(ending)
	text := fmt.Sprintf("%s It took %s.", ending.Text(), names.Count(int(p.game.Turn), "turn"))
	if p.Campaign {
		won := len(slices.DeleteFunc(slices.Clone(p.game.Results[:]), func(e ho.Ending) bool { return !e.Won() }))
		text = fmt.Sprintf("%s The monsters won %d of %s.", ending.Text(), won, names.Count(len(p.Chapters()), "scenario"))
	}
	return Div(ui.Classes("victory", ui.When(p.Result.Winners.Has(p.Seat), "won")), sprite(art), Div(H2(g.Text(headline)), P(g.Text(text)), g.If(!p.Campaign, p.prizes())))
}
