// Package guide coaches a first game of Keep the Heroes Out!: the Imps alone, in a small house scenario with no boss.
package guide

import (
	_ "embed"

	"github.com/lair/lair/internal/coach"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/tactics"
	"github.com/lair/lair/internal/pack"
)

//go:embed lesson.yaml
var scenario []byte

// Guide is the guided game.
func Guide() *coach.Guide {
	return &coach.Guide{
		Pitch: "Be the monsters, and guard your treasure.", Seed: 19,
		Scenario: "lesson", Options: map[string]string{"clans": "imps", "rookies": "0"},
		Content: func(builtIn []byte) []byte { return pack.Extend(builtIn, ho.Box{}, scenario) },
		Core: []string{
			"goal", "waves", "cards", "moving", "resources", "moving.carry", "loot", "traps", "guild", "attacking", "inspiring",
			"treasure", "enemies.attack", "enemies.charge", "reinforcements", "cells", "waves.second",
		},
		Coach: coach.Teach(advise),
	}
}

type turn = coach.Turn[ho.State, ho.Option, ho.Event]

type lesson struct {
	*turn
	game *ho.Game
}

func advise(rules *ho.Rules, t *turn) {
	l := lesson{t, rules.On(t.View)}
	if t.Result != nil {
		l.sumUp()
		return
	}
	l.introduce()
	for _, event := range t.News {
		l.explain(event)
	}
	l.lookAround()
	switch {
	case t.Prompt == ho.YourTurn:
		l.planTurn()
	case len(t.Options) > 0:
		l.answer(t.Best(tactics.NewGreedy(rules), func(ho.Option) bool { return true }))
	}
}

// answer suggests a move for a question that interrupts the turn.
func (l lesson) answer(move ho.Option) {
	l.Suggest(move)
	switch l.Prompt {
	case ho.DiscardWhich:
		l.Because("treasure.curse", "That chest was cursed.")
		l.Say("Discard %s.", l.cardName(move.Card, ho.Icon{}))
	case ho.Defending:
		l.Because("defending", "On anyone's turn, you may discard a card with the defend icon to cancel 1 damage.")
	case ho.Swarming:
		l.Because("swarms", "In a swarm, each of your monsters in one room does the action once.")
	}
}
