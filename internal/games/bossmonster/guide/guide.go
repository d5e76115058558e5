// Package guide coaches a first game of Boss Monster: a whole one, against a rival who plays at random.
package guide

import (
	"cmp"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/coach"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/games/bossmonster/tactics"
	"github.com/lair/lair/internal/names"
)

// Guide is the guided game.
func Guide() *coach.Guide {
	return &coach.Guide{
		Pitch: "Build a dungeon and lure heroes to their doom.", Rivals: []string{bot.RandomName}, Seed: 30,
		Core: []string{
			"goal", "souls", "heroes", "bait", "bait.tie", "damage", "wounds", "building", "building.over", "advanced-rooms",
			"level-up", "heroes.epic", "spells", "windows",
		},
		Coach: coach.Teach(advise),
	}
}

type turn = coach.Turn[bm.State, bm.Option, bm.Event]

type lesson struct {
	*turn
	rules *bm.Rules
	own   *bm.Player
}

func advise(rules *bm.Rules, t *turn) {
	l := lesson{t, rules, &t.View.Players[t.Seat]}
	if t.Result != nil {
		l.sumUp()
		return
	}
	l.introduce()
	for _, event := range t.News {
		l.explain(event)
	}
	l.lookAhead()
	if len(t.Options) > 0 {
		l.suggest(t.Best(tactics.NewGreedy(rules), func(o bm.Option) bool { return o.Verb != bm.Mulligan }))
	}
}

func (l lesson) rival() string { return l.rules.Who(l.Reader, 1-l.Seat) }

func (l lesson) suggest(move bm.Option) {
	l.Suggest(move)
	label := l.rules.Label(l.Reader, l.Prompt, move)
	switch {
	case move.Verb == bm.Build:
		l.explainBuild(move)
		l.Say("%s.%s", label, l.gain(move))
	case move.Verb == bm.Cast:
		l.Because("spells", "A spell is cast once, and then discarded.")
		l.Say("%s.%s", label, cmp.Or(l.gain(move), " "+l.rules.Card(move.Card).Text))
	case move.Verb == bm.Use:
		l.Because("abilities", "You choose when to use some rooms.")
		l.Say("%s.%s", label, cmp.Or(l.gain(move), " "+l.rules.Card(move.Card).Text))
	case move.Verb == bm.Pass && l.Prompt == bm.PromptBuild:
		l.Because("building.nothing", "You never have to build, and no room in your hand would help now.")
	case move.Verb == bm.Pass && l.Prompt != bm.PromptMulligan:
		l.Say("Pass, and keep your cards for a better moment.")
	case move.Verb == bm.DrawSpell && l.Prompt == bm.PromptDraw:
		l.Because("abilities.draw", "You draw a room each round, but one of your rooms lets you take a spell instead.")
	case l.View.Resolving != bm.NoCard:
		source := l.rules.Card(l.View.Resolving).Name
		l.Because("abilities.triggered", "Many cards have an ability that fires by itself.")
		if l.Say("%s, for %s's ability.", label, source); move.Verb == bm.Accept {
			l.Say("Say yes to %s's ability.", source)
		}
	}
}

func (l lesson) explainBuild(move bm.Option) {
	switch {
	case l.Prompt == bm.PromptFirstRoom:
		l.Because("setup", "You start with one room. The arrow shows what to pick.")
	case l.rules.Card(move.Card).Advanced:
		l.Because("advanced-rooms", "An advanced room, framed in gold, must cover an ordinary room that shares a treasure with it.")
	case l.own.Slots[move.Slot-1].Room != bm.NoCard:
		l.Because("building.over", "A dungeon holds %d rooms. Building over one replaces its damage and treasure.", bm.MaxSlots)
	case l.own.Length > 1:
		l.Because("building.forecast", "Before you confirm, the bar forecasts who will come to you, and who will die.")
	default:
		l.Because("building", "Each round you may build one room. It lies face down until both bosses have built.")
	}
}

// gain says what a move should bring this round, if the rival does nothing about it.
func (l lesson) gain(move bm.Option) string {
	var before, after bm.Forecast
	oracle := l.rules.NewOracle()
	oracle.From(l.View).Settle().Forecast(&before)
	oracle.From(l.View).Try(l.Seat, move).Settle().Forecast(&after)
	souls, spared := after.Souls[l.Seat]-int(l.own.Souls), before.Wounds[l.Seat]-after.Wounds[l.Seat]
	switch {
	case souls > 0 && after.Souls[l.Seat] > before.Souls[l.Seat]:
		return " Then you should gain " + names.Count(souls, "soul") + " this round."
	case spared > 0:
		return " That should spare you " + names.Count(spared, "wound") + "."
	case after.Souls[1-l.Seat] < before.Souls[1-l.Seat]:
		return " That should cost " + l.rival() + " a soul."
	}
	return ""
}
