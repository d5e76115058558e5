package tactics

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
)

// scene is a quest's first turn, seat 0's, for a test to rearrange.
type scene struct {
	*md.Game
	t    *testing.T
	hero *md.Hero
	mob  md.Enemy
}

func newScene(t *testing.T, quest, class string) *scene {
	rules := load(t, engine.Setup{Players: 2, Scenario: quest, Options: map[string]string{"hero1": class, "hero2": "rogue"}})
	game := rules.At(&md.State{})
	rules.Reset(&game.State, engine.NewRand(engine.SeedOf(1)))
	thinker := NewGreedy(rules).(*greedy)
	if _, err := engine.Playout(game, func(seat engine.Seat, prompt engine.Prompt, options []md.Option) int {
		switch prompt {
		case md.PromptTurn:
			return engine.Halt
		case md.PromptNextHero:
			return 0
		}
		return thinker.answer(&game.State, md.HeroID(seat), prompt, options)
	}, nil); err != nil {
		t.Fatal(err)
	}
	s := &scene{Game: game, t: t, hero: &game.Heroes[0], mob: game.Order[0]}
	s.hero.Pack, s.Heroes[1].Pack = md.Items{}, md.Items{}
	for e := range s.Groups {
		s.Enemies[e].Showing = 0
	}
	return s
}

func zone(name string) md.Zone { return md.Zone(slices.Index(md.NoZone.Names(), name)) }

func (s *scene) item(id string) md.Item { return md.Find[md.Item](s.ItemDefs, id) }

func (s *scene) gather(at string) { s.hero.Zone, s.Heroes[1].Zone = zone(at), zone(at) }

func (s *scene) removeMob() {
	s.Enemies[s.mob] = md.Group{}
	copy(s.Order[:], s.Order[1:])
}

// turn lets the bot play the turn out, and gives the ids that it chose.
func (s *scene) turn() string {
	var ids []string
	thinker := NewGreedy(s.Rules).(*greedy)
	if _, err := engine.Playout(s.Game, func(seat engine.Seat, prompt engine.Prompt, options []md.Option) int {
		if !s.IsTurnOf(0) {
			return engine.Halt
		}
		index := thinker.answer(&s.State, md.HeroID(seat), prompt, options)
		ids = append(ids, s.OptionID(options[index]))
		return index
	}, nil); err != nil {
		s.t.Fatal(err)
	}
	return strings.Join(ids, " ")
}

func TestTurns(t *testing.T) {
	for name, test := range map[string]struct {
		quest, class string
		arrange      func(*scene)
		does, avoids string
	}{
		"finishes a Mob": {quest: "c", class: "berserker", does: "attack:", arrange: func(s *scene) {
			s.gather("F1")
			s.Enemies[s.mob].Minions = 0
		}},
		"spends Mana on an attack": {quest: "c", class: "wizard", does: "use:", avoids: "turn-amulet", arrange: func(s *scene) {
			s.gather("F1")
			s.Enemies[s.mob].Minions, s.Enemies[s.mob].Health = 0, 8
		}},
		"drinks a potion when nearly down": {quest: "c", class: "ranger", does: "use:health-potion", arrange: func(s *scene) {
			s.gather("F1")
			s.hero.Health, s.hero.Pack[s.item("health-potion")] = 1, 1
		}},
		"keeps a potion over a graze": {quest: "c", class: "berserker", avoids: "use:health-potion", arrange: func(s *scene) {
			s.removeMob()
			s.hero.Health--
			s.hero.Pack[s.item("health-potion")] = 1
		}},
		"recovers before it wakes a Chamber": {quest: "final", class: "ranger", does: "recover", avoids: "open:", arrange: func(s *scene) {
			s.removeMob()
			s.hero.Health, s.Heroes[1].Health, s.Heroes[1].Done = 1, 1, true
		}},
		"wakes a Chamber when the party is fit": {quest: "final", class: "berserker", does: "open:", arrange: (*scene).removeMob},
		"takes Treasure": {quest: "skirmish", class: "paladin", does: "take", arrange: func(s *scene) {
			s.removeMob()
			s.Piles[s.hero.Zone][md.Common] = 2
		}},
		"hands a spare to an ally": {quest: "c", class: "berserker", does: "give:epic-armor:0:1 equip:epic-armor:1:body", arrange: func(s *scene) {
			s.removeMob()
			s.hero.Gear[md.Body], s.hero.Pack[s.item("epic-armor")] = s.item("epic-armor"), 1
		}},
		"carries a fragment to a Forge": {quest: "d", class: "berserker", does: "deed:reforging", arrange: func(s *scene) {
			s.removeMob()
			s.hero.Carried = 1
		}},
		"summons a Spirit": {quest: "c", class: "shaman", does: "use:flame-spirit-1", arrange: func(s *scene) {
			s.hero.Skills.Add(md.Find[md.Skill](s.SkillDefs, "flame-spirit-1"))
			s.hero.Elements[md.FireElement] = 2
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, test.quest, test.class)
			test.arrange(s)
			if ids := s.turn(); !strings.Contains(ids, test.does) || test.avoids != "" && strings.Contains(ids, test.avoids) {
				t.Errorf("it played %q, which should have %q and not %q", ids, test.does, test.avoids)
			}
		})
	}
}

func TestItStepsIntoShadowToShoot(t *testing.T) {
	s := newScene(t, "c", "ranger")
	s.gather("C3")
	s.hero.Zone, s.Enemies[s.mob].Zone = zone("B3"), zone("F3")
	s.Enemies[s.mob].Weapon, s.Enemies[s.mob].Minions, s.Enemies[s.mob].Health = s.item("rusty-axe"), 0, 20
	s.Turn.MP, s.Turn.Moving = 1, true
	if s.InShadow(zone("B3")) || !s.InShadow(zone("C3")) {
		t.Fatal("the map has changed")
	}
	if ids := s.turn(); !strings.HasPrefix(ids, "walk:C3 attack:") {
		t.Errorf("it played %q", ids)
	}
}

func TestItEquipsOnlyWhatIsBetter(t *testing.T) {
	s := newScene(t, "c", "ranger")
	s.hero.Gear[md.MainHand] = s.item("rare-longbow")
	for id, wanted := range map[string]md.Verb{"epic-longbow": md.Equip, "common-greatsword": md.Decline, "common-shield": md.Decline} {
		options := []md.Option{{Verb: md.Equip, Item: s.item(id), Slot: md.MainHand}, {Verb: md.Decline}}
		if got := options[NewGreedy(s.Rules).(*greedy).answer(&s.State, 0, md.PromptEquip, options)]; got.Verb != wanted {
			t.Errorf("on finding a %s it chose %s", id, s.OptionID(got))
		}
	}
}

func TestItsQuickOddsAreCloseToTheExactOnes(t *testing.T) {
	b := NewGreedy(load(t, engine.Setup{Players: 2, Scenario: "c"})).(*greedy)
	for _, pool := range []md.Pool{
		{md.Yellow: 1, md.Blue: 1}, {md.Orange: 2, md.Shadow: 1, md.Blue: 3}, {md.Yellow: 1, md.Orange: 2, md.Red: 3, md.Blue: 3, md.Green: 3},
	} {
		c := md.Combat{Pool: pool, Sure: md.Bonus{Swords: 1}}
		exact := b.OddsOf(&c)
		through, _ := b.forecast(&c)
		chance, _ := through.beyond(2.5)
		if math.Abs(through.positive()-exact.ToEnemy.Mean(99)) > 0.15 || math.Abs(chance-exact.ToEnemy.AtLeast(3)) > 0.05 {
			t.Errorf("%v: a mean of %.2f and %.2f for 3 Wounds, where the odds are %.2f and %.2f",
				pool, through.positive(), chance, exact.ToEnemy.Mean(99), exact.ToEnemy.AtLeast(3))
		}
	}
}

func TestItForeseesWhereTheCarouselStops(t *testing.T) {
	s := newScene(t, "final", "paladin")
	s.EnterHall()
	s.hero.Zone, s.Heroes[1].Zone = zone("C1"), zone("D1") // Plague rides from A1 to C1, and nobody stops in D1
	b := newGreedy(s.Rules)
	b.State, b.hero = s.State, &b.Heroes[0]
	b.lookAround()
	var trampled [2]float64
	for _, blow := range b.foreseeBlows(nil) {
		trampled[blow.target] += when(blow.trampling, blow.times)
	}
	// The track's next space turns the Carousel for sure.
	if trampled[0] < 1 || trampled[1] > 0.2 {
		t.Errorf("it expects %.2f Horsemen to stop on the Heroes", trampled)
	}
}
