package guide

import (
	"fmt"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
)

// The parts of the page that lessons speak of.
const (
	objective = "#quest .objective"
	track     = "#quest .darkness"
	vitals    = "#party .member"
	dice      = "#roll .combat"
	figure    = "#dungeon .figure.hero"
)

func (l lesson) enemy(e md.Enemy) string {
	return fmt.Sprintf(`#dungeon [data-thing=%q]`, l.game.EnemyThing(e))
}

func (l lesson) introduce() {
	g := l.game
	class := g.ClassDef(l.hero.Class)
	switch {
	case g.Quest == 0:
		l.Tell("setup.hero", "", "You are %s the %s, about to enter a dark Dungeon. Lair plays the Enemies and rolls the dice.", class.Hero, class.Name)
	case g.Rounds == 1 && l.Prompt == md.PromptTurn:
		l.Tell("goal", objective, "Meet the quest's objectives, in order, to win. Here: open both Chambers, then defeat every Enemy.")
		l.Tell("knockout", vitals, "These bars are your Health and Mana. At 0 Health you fall. You have %s to rise again; fall with none, and you lose.",
			names.Count(int(g.Lifebringers), "Lifebringer token"))
		l.Tell("turn", figure, "This is you. Each square is a Zone. Alone you have %d actions a turn; in a party, %d.", g.Numbers.LoneActions, g.Numbers.Actions)
	}
}

func (l lesson) explainNews() {
	g, attacking := l.game, false
	for _, e := range l.News {
		switch e.Kind {
		case md.Attacked, md.Targeted:
			attacking = e.Kind == md.Attacked
		case md.DoorCardDrawn:
			l.Tell("doors.card", "", "The first door into a Chamber draws a Door card, here %s. Then its Mob and its Treasure appear.", g.DoorCardDef(e.Cause.DoorCard).Name)
		case md.Killed:
			l.Tell("levels.xp", "#sheet .xp", "You defeated %s! Kills give Treasure and XP, which buys levels at the round's end.", g.EnemyName(e.Enemy))
		case md.HeroWounded:
			l.explainWound(e, attacking)
		case md.DarknessAdvanced:
			l.Tell("darkness", track, "Each round ends with the Darkness moving one space. It brings new Enemies, so do not dawdle.")
		case md.Revived:
			l.Tell("knockout.revived", ".lives", "You were knocked out, and a Lifebringer token revived you. You have %d left.", e.Total)
		case md.ObjectiveOpened:
			l.Tell("goal.next", objective, "Objective met! One is left: %s", g.Goal().Text)
		case md.Spawned:
			if g.Enemies[e.Enemy].Zone == md.NoZone {
				break // gone already
			}
			if !g.EnemyDef(e.Enemy).IsMob {
				l.Tell("monsters", l.enemy(e.Enemy), "The Darkness has brought %s, a Roaming Monster: one strong figure with tricks of its own.", g.EnemyName(e.Enemy))
			} else if e.Cause.Basic == md.ByDarkness {
				l.Tell("darkness.mobs", l.enemy(e.Enemy), "The Darkness has brought %s through the Portal. They must be defeated too.", g.EnemyName(e.Enemy))
			}
		}
		switch {
		case e.Kind == md.Rolled && g.Combat.Enemy != 0 && attacking:
			l.Tell("combat", dice, "Both sides' dice are rolled together. Your Swords, less the Enemy's Shields, are the Wounds that you deal.")
		case e.Kind == md.Targeted:
			l.Tell("enemy-phase", dice, "Enemies act after the Heroes, %d times each: they attack if they can, and otherwise come closer. Your armor rolls Shields.", g.Numbers.MobActions)
		}
	}
}

func (l lesson) explainWound(e md.Event, attacking bool) {
	switch {
	case e.Cause.Basic == md.ByReaction:
		l.Tell("reaction", vitals, "Leaving a Zone costs a Wound for each Enemy figure in it.")
	case e.Cause.Basic == md.ByAttack && attacking:
		l.Tell("combat.black", dice, "Black dice are the Enemy's, even when you attack. A Scratch wounds you, and a Paw fires its ability.")
	}
}

func (l lesson) lookAround() {
	g := l.game
	if l.Prompt != md.PromptTurn {
		return
	}
	for e := range g.Groups {
		if group := &g.Enemies[e]; group.Zone == l.hero.Zone && group.Minions > 0 {
			l.Tell("mobs", l.enemy(e), "%s are a Mob: a Leader with a Minion for each Hero. Minions fall first. Each figure here has %d Health.",
				names.Capital(g.EnemyName(e)), group.Health)
		}
		if l.cell(l.hero.Zone).Shadow && g.Enemies[e].Zone == l.hero.Zone {
			l.Tell("shadow", figure, "You stand in a dark Zone: Shadow. Attacks from Shadow add the purple die, so fight there when you can.")
		}
	}
	if l.hero.Rage > 0 {
		l.Tell("rage", vitals, "Your Wounds have given you %d Rage to spend. Each of the other classes has a trick of its own.", l.hero.Rage)
	}
}

func (l lesson) sumUp() {
	if l.Won() {
		l.Say("You won! Real quests are bigger, for up to %d Heroes. Try the Skirmish next.", md.MaxPlayers)
	} else {
		l.Say("You fell with no Lifebringer token left. Next time fight from Shadow, one Mob at a time, before the Darkness brings more.")
	}
}
