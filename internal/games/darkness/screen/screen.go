// Package screen draws Massive Darkness 2.
package screen

import (
	"embed"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

//go:embed *.css art
var files embed.FS

// owner is the game's id, under which its files are served.
const owner = "massive-darkness-2"

// Look is the game's part of the pages.
func Look() ui.Look {
	return ui.Look{Files: files, Cover: cover(), Help: help(), Screen: func(ruleset engine.Ruleset) ui.Screen {
		return screen{ruleset.Rules().(*md.Rules)}
	}}
}

type screen struct{ *md.Rules }

// painter draws one scene.
type painter struct {
	*md.Game
	cards   screen
	scene   ui.Scene
	event   md.Event
	prompt  engine.Prompt
	options []md.Option
}

func (s screen) painter(scene ui.Scene) *painter {
	p := &painter{Game: s.At(scene.View.(*md.State)), cards: s, scene: scene}
	if scene.Event != nil && s.Codec().Decode(scene.Event, &p.event) != nil {
		p.event = md.Event{} // the beat is then drawn without its flourish
	}
	if scene.Question != nil {
		p.prompt = scene.Question.Kind
		for _, offered := range scene.Question.Options {
			var option md.Option
			if s.Codec().Decode(offered.Detail, &option) == nil {
				p.options = append(p.options, option)
			}
		}
	}
	return p
}

// Draw shows the Dungeon during a quest, and the camp between quests.
func (s screen) Draw(scene ui.Scene) ui.Board {
	p := s.painter(scene)
	board := ui.Board{Status: p.status(), Ending: p.ending()}
	// The stage comes first, so that its spotlight wins over the map's.
	board.Regions = []ui.Region{{ID: "stage", Content: p.stage()}}
	for _, part := range []struct {
		id   string
		draw func() g.Node
	}{{"quest", p.questStrip}, {"party", p.party}, {"sheet", p.sheet}, {"bosses", p.bosses}, {"dungeon", p.dungeon}, {"roll", p.roll}} {
		region := ui.Region{ID: part.id, Scrolls: part.id == "sheet" || part.id == "party"}
		if p.Quest != 0 {
			region.Content = part.draw()
		}
		board.Regions = append(board.Regions, region)
	}
	return board
}

// Role is the seat's Hero.
func (s screen) Role(scene ui.Scene, seat engine.Seat) string {
	return s.ClassDef(scene.View.(*md.State).Heroes[seat].Class).Hero
}

func (p *painter) name(h md.HeroID) string { return names.Capital(p.HeroName(&p.State, h)) }

func (p *painter) inTurn() bool { return p.Stage == md.HeroTurn || p.Stage == md.Trading }

// offered finds an option of the pending question.
func (p *painter) offered(matches func(md.Option) bool) (md.Option, bool) {
	if i := slices.IndexFunc(p.options, matches); i >= 0 {
		return p.options[i], true
	}
	return md.Option{}, false
}

// plays lets an element stand in for the plain button of an option, if one is on offer.
func (p *painter) plays(matches func(md.Option) bool) g.Node {
	if option, ok := p.offered(matches); ok {
		return Data("plays", p.OptionID(option))
	}
	return nil
}

// hint says what can be picked for the pending question.
func (p *painter) hint() g.Node {
	text, ok := map[engine.Prompt]string{
		md.PromptTurn: "Pick a Zone, an Enemy or whatever glows.", md.PromptCombat: "Pick a glowing die to reroll it.",
		md.PromptNextHero: "Pick a Hero. They take their turns in any order.", md.PromptTrade: "Pick an item, to equip it or give it away.",
		md.PromptCamp:  "Pick an item to equip or give" + ui.When(p.Stage == md.InTown, ", or a place to visit") + ".",
		md.PromptGrant: "Pick a Hero.", md.PromptXP: "Pick a Hero, and then how much.", md.PromptQuest: "Pick a quest.",
		md.PromptDiscard: "Pick a glowing item.",
	}[p.prompt]
	if _, onMap := p.offered(func(o md.Option) bool { return o.Verb == md.Walk || o.Verb == md.Attack }); p.prompt == md.PromptTurn && !onMap {
		text = "Use whatever still glows, or end the turn."
	}
	return g.If(ok, Data("hint", text))
}

func (p *painter) ending() g.Node {
	if p.scene.Result == nil || p.scene.Resigned() {
		return p.scene.Resignation()
	}
	quest, picture, headline := p.QuestDef(p.Quest), "cover", "The Darkness wins"
	text := fmt.Sprintf("%s was lost in round %d: a Hero lay KO'd with no Lifebringer token left.", quest.Name, p.Rounds)
	switch won := p.scene.Result.Ending == md.EndingVictory; {
	case won && p.IsCampaign:
		picture, headline = "token-chest-greater", "The Four Horsemen have fallen!"
		text = fmt.Sprintf("The campaign is won, after %s and %s.", names.Count(len(p.Attempts()), "attempt"), names.Count(int(p.AllRounds), "round"))
	case won:
		picture, headline = "token-chest-greater", "Victory!"
		text = fmt.Sprintf("%s is won in %s, at level %d.", quest.Name, names.Count(int(p.Rounds), "round"), p.DungeonLevel())
	case !p.IsCampaign && !p.Doomed():
		text = fmt.Sprintf("%s was lost in round %d", quest.Name, p.Rounds) + ui.When(p.Rounds >= p.LastRound(), ": time ran out") + "."
	case p.IsCampaign:
		text = fmt.Sprintf("%s was lost %d times, which ends the campaign with %s won.", quest.Name, p.Numbers.Losses, names.Count(p.Wins(), "quest"))
	}
	return Div(Class("verdict"), sprite(picture), Div(H2(g.Text(headline)), P(g.Text(text))))
}
