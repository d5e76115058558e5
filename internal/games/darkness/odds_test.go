package darkness_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// everyRoll plays a combat through the rules once for each way that its dice can fall, and
// measures the Wounds on the table.
func everyRoll(tb *table, choice Verb) (toEnemy, toHero Spread) {
	tb.halt()
	start, game := tb.State, tb.NewGame().(*Game)
	e := tb.Order[0]
	sides := make([]int, len(start.Dice))
	for more := true; more; {
		game.State = start
		chance, dice, rolled := 1.0, 0, false
		var left, health int
		_, err := engine.Playout(game, func(_ engine.Seat, _ engine.Prompt, options []Option) int {
			for i, option := range options {
				if option.Verb == choice && !rolled {
					return i
				}
			}
			return engine.Halt
		}, func(_ engine.Seats, event Event) {
			if event.Kind == Rolled && !rolled {
				rolled, left, health = true, game.HealthLeft(e), int(game.Heroes[0].Health)
				for die := range game.Showing {
					die.Side, chance, dice = int8(1+sides[dice]), chance/Sides, dice+1
				}
			}
		})
		if err != nil {
			tb.t.Fatal(err)
		}
		toEnemy[left-game.HealthLeft(e)] += chance
		toHero[health-int(game.Heroes[0].Health)] += chance
		more = false
		for i := 0; i < dice && !more; i++ {
			sides[i] = (sides[i] + 1) % Sides
			more = sides[i] != 0
		}
	}
	return toEnemy, toHero
}

func TestOddsMatchEveryRoll(t *testing.T) {
	mob := func(class, id, where string) *table {
		tb := hero(t, class).at(where).tough().mob(id, where, "rusty-axe")
		tb.group(id).Minions, tb.group(id).Health, tb.group(id).Frost = 1, 20, 1
		return tb
	}
	marked := mob("ranger", "demons", "A3").wear(0, "legendary-amulet").tough()
	marked.Marked, marked.group("demons").Minions = marked.enemy("demons"), 2
	for name, c := range map[string]struct {
		*table
		attacks bool
		pool    string
	}{
		"a Face and a Paw":   {mob("rogue", "gargoyles", "B3").ready(0), true, "1Y1S1B1K"},
		"a red die":          {mob("ranger", "demons", "A3").wear(0, "legendary-ring").tough(), true, "1Y1R1B1K"},
		"an ignored Scratch": {marked, true, "1Y1B2K"},
		"a Paw that pierces": {mob("ranger", "infernal-imps", "A3").wear(0, "legendary-helm").tough(), false, "1O1B1G1K"},
		"a Paw that adds":    {mob("ranger", "demons", "A3"), false, "1O1B1K"},
		"the Reaper's Toll":  {hero(t, "ranger").tough().monster("death", "A3", 1).showing("reapers-toll"), true, "1Y2B1K"},
	} {
		t.Run(name, func(t *testing.T) {
			c.t = t
			plan, choice := c.PlanDefense(0, c.Order[0]), EndTurn
			if c.Heroes[1].Done = true; c.attacks {
				plan, choice = c.PlanAttack(0, c.Order[0], c.item("sword")), Attack
			}
			odds := c.want("pool", plan.Pool, c.pool).OddsOf(&plan)
			toEnemy, toHero := everyRoll(c.table, choice)
			for n := range toEnemy {
				if math.Abs(odds.ToEnemy[n]-toEnemy[n])+math.Abs(odds.ToHero[n]-toHero[n]) > 1e-12 {
					t.Errorf("%d Wounds: the odds say %v and %v, and the rolls %v and %v", n, odds.ToEnemy[n], odds.ToHero[n], toEnemy[n], toHero[n])
				}
			}
		})
	}
}

func TestTheDiceHaveTheirMeans(t *testing.T) {
	tb := pair(t)
	var means []string
	for color := Yellow; color <= Shadow; color++ {
		var c Combat
		c.Pool[color] = 1
		odds := tb.OddsOf(&c)
		means = append(means, strconv.FormatFloat(odds.ToEnemy.Mean(9), 'f', 2, 64))
	}
	for _, c := range []Combat{{Pool: Pool{Blue: 1}, Sure: Bonus{Swords: 3}}, {Pool: Pool{Green: 1}, Sure: Bonus{Swords: 3}}} {
		odds := tb.OddsOf(&c)
		means = append(means, strconv.FormatFloat(3-odds.ToEnemy.Mean(9), 'f', 2, 64))
	}
	black := tb.OddsOf(&Combat{Pool: Pool{Black: 1}})
	tb.want("means", strings.Join(means, " "), "1.00 1.50 2.00 1.00 0.83 1.33").want("black", []float64{math.Round(6 * black.ToHero.AtLeast(1)), math.Round(6 * black.Paw)}, "[2 3]")
}
