package screen

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// mostShortcuts is how many fit beside an item or a skill.
const mostShortcuts = 4

// shortcuts are one-click ways to aim a thing at a figure, or in a Trade to equip it. They repeat
// what two picks do, so the keyboard and screen readers are spared them.
func (p *painter) shortcuts(name string) g.Node {
	if p.prompt != md.PromptTurn && p.prompt != md.PromptTrade {
		return nil
	}
	var chips g.Group
	for _, option := range p.scene.Question.Options {
		if len(option.Things) == 0 || option.Things[0] != name {
			continue
		}
		if face := p.shortcutFace(option); face != nil {
			chips = append(chips, Span(Data("plays", option.ID), Title(option.Label), face))
		}
	}
	return g.If(len(chips) > 0 && len(chips) <= mostShortcuts, Span(Class("aim-at"), Aria("hidden", "true"), chips))
}

func (p *painter) shortcutFace(offered engine.Option) g.Node {
	option, _ := p.offered(func(o md.Option) bool { return p.OptionID(o) == offered.ID })
	switch {
	case option.Verb == md.Equip:
		return g.Text(map[bool]string{false: "Equip", true: "Off hand"}[option.Slot == md.OffHand])
	case option.Verb == md.Give:
		return g.Group{g.Text("›"), sprite(p.heroSprite(option.To))}
	case option.Verb != md.Use || len(offered.Things) != 2:
		return nil
	case option.Enemy != 0:
		return g.Group{g.Text("›"), sprite(enemySprite(p.EnemyDef(option.Enemy)))}
	case offered.Things[1] == md.HeroThing(option.Hero):
		return g.Group{g.Text("›"), sprite(p.heroSprite(option.Hero))}
	}
	return nil
}
