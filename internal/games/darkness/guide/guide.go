// Package guide coaches a first game of Massive Darkness 2: a lone Hero, in a small house quest.
package guide

import (
	_ "embed"

	"github.com/lair/lair/internal/coach"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/tactics"
	"github.com/lair/lair/internal/pack"
)

//go:embed lesson.yaml
var scenario []byte

// Guide is the guided game.
func Guide() *coach.Guide {
	return &coach.Guide{
		Pitch: "Be a Hero: explore, roll dice and level up.", Seed: 26,
		Scenario: "lesson", Options: map[string]string{"hero1": "berserker"},
		Content: func(builtIn []byte) []byte { return pack.Extend(builtIn, md.Box{}, scenario) },
		Core: []string{
			"goal", "knockout", "turn", "moving", "treasure", "attacking", "mobs", "combat", "rerolls", "shadow", "doors",
			"enemy-phase", "darkness", "levels.xp", "levels", "rage",
		},
		Coach: coach.Teach(advise),
	}
}

type turn = coach.Turn[md.State, md.Option, md.Event]

type lesson struct {
	*turn
	game *md.Game
	hero *md.Hero
}

func advise(rules *md.Rules, t *turn) {
	l := lesson{t, rules.At(t.View), &t.View.Heroes[t.Seat]}
	if t.Result != nil {
		l.sumUp()
		return
	}
	l.introduce()
	l.explainNews()
	l.lookAround()
	if len(t.Options) > 0 {
		l.suggest(t.Best(tactics.NewGreedy(rules), l.isPlain))
	}
}

// isPlain leaves out of the advice the fine points that would take a lesson each, and starts with a Melee weapon.
func (l lesson) isPlain(o md.Option) bool {
	switch item := l.game.ItemDef(o.Item); {
	case o.Verb == md.PickItem && item.IsWeapon():
		return item.Reach == md.Melee
	case l.Prompt != md.PromptTurn:
		return true
	case o.Verb == md.Use:
		return l.game.AbilityOf(o).When != md.OnMove
	}
	return o.Verb != md.Trade && o.Verb != md.FreshMove && o.Verb != md.TakeStance && o.Verb != md.Abandon
}
