package screen

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

func (p *painter) town() g.Node {
	v := p.view
	return Section(Class("town"), Aria("label", "Town"),
		Div(Class("street"), ui.AskRule("heroes"),
			g.If(v.Town.Length == 0, p.emptyStreet()),
			g.Map(v.Town.List(), func(hero bm.Hero) g.Node {
				fate, known := p.forecast.Of(hero)
				return Div(Class("visitor"), p.hero(hero),
					Span(Class("tag"), ui.AskRule("bait"), B(g.Text(p.Hero(hero).Name)), g.If(known, p.leaning(fate))))
			})),
		Div(Class("piles"),
			pile("heroes", "Heroes", "Heroes still to come", p.heroIDs(&v.OrdinaryDeck)),
			pile("heroes", "Epic", "Epic heroes still to come", p.heroIDs(&v.EpicDeck)),
			pile("cards", "Discards", "The discard pile", p.cardIDs(&v.Discards))))
}

// emptyStreet uses the space, until the first heroes come, to say what the game is about.
func (p *painter) emptyStreet() g.Node {
	if p.view.Turn > 0 || p.Seat == engine.Spectator {
		return P(Class("hint"), g.Text("No heroes in town"))
	}
	return P(Class("hint primer"), g.Text("Lure heroes with treasure, and kill them for souls "), icon("soul"),
		g.Text(" before they reach your boss and wound it "), icon("wound"), g.Text(". "),
		Button(Data("open", "help"), g.Text("How to play")))
}

func pile(anchor, label, title string, ids []string) g.Node {
	return Button(Class("pile"), about(ids...), ui.AskRule(anchor), Data("title", title), B(g.Textf("%d", len(ids))), g.Text(label))
}

// leaning is where a hero would go as the dungeons stand.
func (p *painter) leaning(fate bm.Fate) g.Node {
	if fate.Outcome == bm.StaysInTown {
		return Small(g.Text("tied"))
	}
	own := fate.Seat == p.Seat
	mark, style := "soul", ui.When(own, "good")
	if fate.Outcome == bm.Survives {
		mark, style = "wound", ui.When(own, "bad")
	}
	return Small(ui.Classes(style), Title("As things stand: "+p.fateText(fate)), icon(mark), Span(Class("to"), g.Text(" to")), g.Text(" "+p.Who(p.reader, fate.Seat)))
}

// hero is a hero standing on the table.
func (p *painter) hero(hero bm.Hero) g.Node {
	def, health := p.Hero(hero), p.Health(p.view, hero)
	thing := p.HeroThing(hero)
	return Button(ui.Classes("hero", ui.When(def.Epic, "epic"), ui.When(health <= 0, "dying"), ui.When(health < def.Health, "hurt")),
		Data("thing", thing), Data("piece", thing), about(def.ID),
		Aria("label", strings.TrimSuffix(fmt.Sprintf("%s, %s, %d health. %s", def.Name, def.Class(), health, def.Text()), ". ")),
		sprite(heroArt(def)),
		Span(Class("vitals"), treasureIcon(def.Seeks), icon("health"), g.Textf("%d", health), g.If(def.Armour.Amount > 0, icon("armour"))),
		g.If(p.event.Hero == hero, p.heroFlourish()))
}

func (p *painter) heroFlourish() g.Node {
	switch p.event.Kind {
	case bm.Hit, bm.Hurt, bm.Weakened:
		return pop("bad", fmt.Sprint("−", p.event.Amount))
	case bm.Strengthened:
		return pop("good", fmt.Sprint("+", p.event.Amount))
	case bm.Stayed:
		return pop("", "tied")
	case bm.TurnedBack:
		return pop("", "lost!")
	}
	return nil
}

func pop(style, text string) g.Node {
	return Span(ui.Classes("pop", style), Aria("hidden", "true"), g.Text(text))
}

// stack shows what has been declared and not yet resolved, newest first.
func (p *painter) stack() g.Node {
	if p.Result != nil {
		return nil
	}
	var items g.Group
	for i := p.view.Depth - 1; i >= 0; i-- {
		action := p.view.Stack[i]
		def := p.Card(action.Card)
		items = append(items, Button(Class("declared "+def.Kind.String()), Data("thing", p.CardThing("stack", action.Card)), about(def.ID),
			Span(Class("scene "+wallOf(def)), sprite(artOf(def))),
			Span(B(g.Text(names.Capital(p.Whose(p.reader, action.Seat))+" "+def.Name)), Small(g.Text(def.Text)))))
	}
	return items
}
