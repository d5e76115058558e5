package darkness_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// reason asks seat 0 why not about the last of some things, with the others picked.
func (tb *table) reason(want string, things ...string) *table {
	tb.t.Helper()
	last := len(things) - 1
	got := tb.WhyNot(Reader{View: &tb.State, Names: seatNames}, tb.asked(), things[last], things[:last]).Text
	if !strings.Contains(got, want) || want == "" && got != "" {
		tb.t.Errorf("%v: the reason is %q, and should say %q", things, got, want)
	}
	return tb
}

func TestWhyAnEnemyCannotBeAttacked(t *testing.T) {
	tb := pair(t).mob("demons", "D3", "rusty-axe")
	tb.reason("Melee reaches only its own Zone", "enemy:demons")
	tb.wear(0, "wand").reason("Magic reaches only its own Zone and the next", "enemy:demons")
	tb.wear(0, "bow").reason("", "enemy:demons")
	tb.at("C2").reason("No line of sight: C2 and D3 share no row or column", "enemy:demons")
	tb.at("F3").reason("No line of sight: a wall", "enemy:demons")
	tb.at("D3").reason("cannot hit its own Zone", "enemy:demons")
	tb.Turn.Actions, tb.Turn.MP = 0, 1
	tb.reason("takes an action", "enemy:demons")
	newTable(t, "a", "ranger").reason("protected", "enemy:plague")

	tb = pair(t).mob("demons", "D3", "rusty-axe")
	if got := tb.WhyNot(Reader{Seat: 1, View: &tb.State, Names: seatNames}, "", "enemy:demons", nil).Text; !strings.Contains(got, "not your turn") {
		t.Errorf("out of turn, the reason is %q", got)
	}
}

func TestWhyAZoneOrATokenIsOutOfReach(t *testing.T) {
	tb := pair(t)
	tb.reason("behind a closed door", "zone:B2").reason("stand in B2 or C2", "door:B2:C2").reason("must stand in B3", FixtureThing(Drink, zone("B3")))
	tb.Turn.Actions, tb.Turn.MP = 0, 2
	tb.reason("", "zone:C3").reason("D3 is 3 steps away", "zone:D3")
	tb = pair(t).at("B3").reason("nothing to Heal", FixtureThing(Drink, zone("B3")))
	tb.mob("demons", "B3", "rusty-axe").reason("Enemies in the Zone", FixtureThing(Drink, zone("B3")))
}

func TestWhyADeedCannotBeDone(t *testing.T) {
	firstObjective := func(tb *table) string {
		for zone := range tb.Tokens.Objectives.All {
			return zone.String()
		}
		return ""
	}
	tb := newTable(t, "b", "ranger")
	at := firstObjective(tb)
	tb.at(at).reason("", FixtureThing(DoDeed, zone(at))).mob("demons", at, "rusty-axe").reason("Enemies in the Zone", FixtureThing(DoDeed, zone(at)))
	tb = newTable(t, "a", "ranger")
	at = firstObjective(tb)
	tb.at(at).reason("the open one is: Find the Antidotes", FixtureThing(DoDeed, zone(at)))
	tb.Objective = 1
	tb.reason("carries no Antidote", FixtureThing(DoDeed, zone(at)))
}

func TestWhyASkillCannotBeUsed(t *testing.T) {
	tb := newTable(t, "skirmish", "wizard", "ranger").teach(0, "mend-1").at("A3", "D3")
	mend := tb.SkillDef(tb.skill("mend-1")).Abilities[0]
	tb.Heroes[0].Amulet = mend.Quadrant
	tb.Heroes[1].Health--
	tb.reason("No Hero within 1 would gain", "skill:mend-1")
	tb.Heroes[0].Health--
	tb.reason("", "skill:mend-1").reason("more than 1 step away", "skill:mend-1", "hero:1")
	tb.Heroes[0].Mana = 0
	tb.reason(fmt.Sprintf("It needs %d Mana", mend.Cost.Mana), "skill:mend-1")
	tb.Heroes[0].Amulet++
	tb.reason("With the turns of the amulet", "skill:mend-1")
}
