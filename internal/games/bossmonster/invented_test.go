package bossmonster

import (
	"fmt"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

func anyOf[T interface {
	~uint8
	Names() []string
}](rng *engine.Rand) T {
	return T(rng.IntN(len(T(0).Names())))
}

// seldom is a random word one time in n, and otherwise the default.
func seldom[T interface {
	~uint8
	Names() []string
}](rng *engine.Rand, n int) T {
	if rng.IntN(n) > 0 {
		return 0
	}
	return anyOf[T](rng)
}

func pick[T any](rng *engine.Rand, from []T) T { return from[rng.IntN(len(from))] }

// figure is mostly the usual value, and now and then one end of its range.
func figure(rng *engine.Rand, usual, least, most int) int {
	return pick(rng, []int{least, most, usual, usual, usual, usual, usual, usual})
}

// inventNumbers takes the box's figures to the ends of their ranges.
func inventNumbers(rng *engine.Rand, box *Box) {
	n := &box.Numbers
	n.SoulsToWin, n.WoundsToFall = figure(rng, 10, 1, maxFigure), figure(rng, 5, 1, maxFigure)
	n.OpeningRooms, n.OpeningSpells = figure(rng, 5, 1, 13), figure(rng, 2, 0, 7)
	n.MulliganAt, n.EpicWorth = figure(rng, 4, 2, maxFigure), figure(rng, 2, 1, maxWorth)
	n.ClassicDiscards = min(figure(rng, 2, 0, maxFigure), n.OpeningRooms+n.OpeningSpells-1)
	for _, def := range box.RoomDefs {
		def.Damage = figure(rng, def.Damage, 0, maxFigure)
	}
	for _, def := range box.HeroDefs {
		def.Health = figure(rng, def.Health, 1, maxFigure)
	}
	// Many copies of one card are what make it meet itself.
	pick(rng, box.RoomDefs).Copies += 90
	pick(rng, box.SpellDefs).Copies += 50
}

// inventAbility draws words of the vocabulary, with the fields that each action takes, until they pass validation.
func inventAbility(rng *engine.Rand, def *CardDef) {
	for when := pick(rng, def.triggers()); ; {
		a := Ability{
			When: when, Once: rng.IntN(2) == 0, May: rng.IntN(4) == 0, Times: rng.IntN(6) / 5 * (1 + rng.IntN(maxTimes)),
			Cards: seldom[Filter](rng, 4), Heroes: seldom[HeroFilter](rng, 4), Lead: rng.IntN(12) / 10,
		}
		if rng.IntN(4) == 0 {
			a.Needs = []Need{anyOf[Need](rng)}
		}
		if when == WhenUsed {
			if a.Cost.Pay = anyOf[Payment](rng); a.Cost.Pay == DiscardCards {
				a.Cost.Amount, a.Cost.Cards = figure(rng, 1, 1, mostCards), seldom[Filter](rng, 2)
			}
		}
		for range figure(rng, 1+rng.IntN(3), 1, maxEffects) {
			effect := Effect{Action: anyOf[Action](rng), Per: seldom[Measure](rng, 6), Treasure: seldom[Treasure](rng, 8)}
			spec := actions[effect.Action]
			if effect.Amount = min(figure(rng, 1+rng.IntN(3), 1, mostPoints), spec.most); spec.cards != nil {
				effect.Cards = pick(rng, spec.cards)
			}
			if spec.aims != nil && (a.Target == NoTarget || rng.IntN(2) == 0) {
				a.Target = pick(rng, spec.aims)
			}
			a.Do = append(a.Do, effect)
		}
		var faults content.Faults
		def.Ability = a
		if checkAbility(checker{&faults, "ability"}, def, Never); len(faults) == 0 {
			return
		}
	}
}

// InventedRules gives every card a random ability, and draws again for each that validation blames, until the box is accepted.
func InventedRules(seed uint64, players int) *Rules {
	rng, box := engine.NewRand(engine.SeedOf(seed)), new(Box)
	if err := content.Decode(BuiltIn(), box); err != nil {
		panic(err)
	}
	if err := box.validate(); err != nil { // which gives each card its kind
		panic(err)
	}
	if seed%2 == 1 {
		inventNumbers(&rng, box)
	}
	for _, def := range box.HeroDefs {
		if rng.IntN(4) == 0 {
			def.Worth, def.Armour = rng.IntN(3), Armour{pick(&rng, roomFilters), 1}
		}
	}
	for blamed := box.cardDefs(); len(blamed) > 0; {
		for _, def := range blamed {
			def.Text = ""
			inventAbility(&rng, def)
		}
		faults := content.FaultsOf(box.validate())
		blamed = slices.DeleteFunc(box.cardDefs(), func(def *CardDef) bool {
			return !slices.ContainsFunc(faults, func(f content.Fault) bool { return f.Path == def.Path()+".ability" })
		})
		if len(faults) > 0 && len(blamed) == 0 {
			panic(faults)
		}
	}
	box.index()
	options := map[string]string{pick(&rng, []string{"", "unlimited_lives", "end_of_turn_scoring", "anniversary_ending"}): "true"}
	for _, id := range []string{
		"classic", "i_choose_you", "hard_mode", "machinations", "anniversary_timing", "advanced_on_advanced", "optional_first_room", "seeded_discard",
	} {
		options[id] = fmt.Sprint(rng.IntN(3) == 0)
	}
	return box.bind(engine.Setup{Players: players, Options: options})
}
