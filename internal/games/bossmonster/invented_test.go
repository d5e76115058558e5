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

// inventAbility draws words of the vocabulary, with the fields that each action takes, until they pass validation.
func inventAbility(rng *engine.Rand, def *CardDef) {
	for when := pick(rng, def.triggers()); ; {
		a := Ability{
			When: when, Once: rng.IntN(2) == 0, May: rng.IntN(4) == 0, Times: rng.IntN(6) / 5 * 2,
			Cards: seldom[Filter](rng, 4), Heroes: seldom[HeroFilter](rng, 4),
		}
		if rng.IntN(4) == 0 {
			a.Needs = []Need{anyOf[Need](rng)}
		}
		if when == WhenUsed {
			if a.Cost.Pay = anyOf[Payment](rng); a.Cost.Pay == DiscardCards {
				a.Cost.Amount, a.Cost.Cards = 1, seldom[Filter](rng, 2)
			}
		}
		for range 1 + rng.IntN(3) {
			effect := Effect{Action: anyOf[Action](rng), Per: seldom[Measure](rng, 6)}
			spec := actions[effect.Action]
			if effect.Amount = min(1+rng.IntN(3), spec.most); spec.cards != nil {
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
	options := map[string]string{"anniversary_timing": fmt.Sprint(seed%2 == 0), "unlimited_lives": fmt.Sprint(seed%3 == 0), "seeded_discard": "true"}
	return box.bind(engine.Setup{Players: players, Options: options})
}
