package bossmonster

import (
	"reflect"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/pack"
)

// withPack loads a duel's rules with a pack, whose indents may be tabs.
func withPack(text string) (*Rules, error) {
	read, err := pack.Read("p.yaml", []byte(strings.ReplaceAll(text, "\t", " ")))
	if err != nil {
		return nil, err
	}
	duel := engine.Setup{Players: 2}
	laid, err := pack.Lay(pack.Target{Text: BuiltIn(), Document: reflect.TypeFor[Box](), Check: func(text []byte) error {
		_, err := Load(text, duel)
		return err
	}}, read)
	if err != nil {
		return nil, err
	}
	return Load(laid.Text, duel)
}

func packedDuel(t *testing.T, text string) (tb *table, draculord, cerebellus player) {
	t.Helper()
	rules, err := withPack(text)
	if err != nil {
		t.Fatal(err)
	}
	tb = tableOf(t, rules, 1).seated()
	return tb, tb.Seat(0), tb.Seat(1)
}

// newRoom is a pack that adds "new", a trap of 1 damage; newSpell adds a spell of that id.
func newRoom(ability string) string {
	return "rooms: [{id: new, name: New, copies: 2, kind: trap, damage: 1, treasure: [thief], ability: {" + ability + "}}]"
}

func newSpell(ability string) string {
	return "spells: [{id: new, name: New, copies: 2, phases: [build, adventure], ability: {" + ability + "}}]"
}

func (tb *table) WantText(id, text string) {
	tb.t.Helper()
	for _, def := range tb.rules.cardDefs() {
		if def.ID == id {
			tb.Want("the text", def.Text, text)
			return
		}
	}
	tb.fail("there is no %s", id)
}

func TestAPackRewritesARoom(t *testing.T) {
	tb, a, _ := packedDuel(t, `rooms: [{id: neanderthal-cave, damage: 4, treasure: [mage, mage],
		ability: {replace: true, when: death, do: [{action: draw, cards: spell, amount: 2}]}}]`)
	a.Dungeon(cave).Entrance("nick").Start(AtTheEntrance).Finish()
	a.WantScore(1, 0)
	a.WantHandSize(0, 2)
	a.WantTreasure(1, 0, 2, 0)
	tb.WantText(cave, "A hero dies here: draw 2 spells.")
}

func TestAPackRewritesASpell(t *testing.T) {
	tb, a, _ := packedDuel(t, `spells: [{id: fear, phases: [build], ability: {target: town-hero, heroes: cleric, do: [{action: kill}]}}]`)
	a.Holding("fear").Town("nick", "boden").Start(Building)
	a.WantOffers("cast:fear:", "nick").Play("cast:fear:nick").WantScore(1, 0)
	tb.WantTown("boden")
	tb.WantText("fear", "Kill a Cleric in town.")
}

func TestAPackRewritesABoss(t *testing.T) {
	tb, a, _ := packedDuel(t, `bosses: [{id: draculord, xp: 100, ability: {replace: true, when: static, do: [{action: arm-all, cards: monster, amount: 2}]}}]`)
	a.Dungeon(cave, lab, sanctum, hatchery).Holding(cave).Start(Building)
	tb.Want("the order", tb.state.InOrder(), []Seat{1, 0})
	a.WantDamage(3, 1, 2, 0)
	a.Build(cave + ":5").To(AtTheEntrance)
	a.WantDamage(5, 5, 1, 4, 2)
}

func TestAPackRewritesAHero(t *testing.T) {
	tb, a, _ := packedDuel(t, `heroes: [{id: nick, seeks: fighter, health: 3, worth: 3, armour: {cards: monster, amount: 2}}]`)
	a.Dungeon(cave, lab).Town("nick").Start(Baiting).Reach(lab).WantHealth(1)
	tb.Finish()
	a.WantScore(0, 3)
}

func TestAPackRewritesTheRules(t *testing.T) {
	tb, a, _ := packedDuel(t, `rules: {souls-to-win: 3, epic-worth: 3}`+"\nheroes: [{id: katelyn, health: 3}]")
	a.Dungeon(cave).Entrance("katelyn").Start(AtTheEntrance)
	tb.Finish()
	a.WantWins(TenSouls)
}

func TestStaticWords(t *testing.T) {
	for ability, want := range map[string][]int{
		"do: [{action: arm-all, cards: monster, amount: 1}]":           {4, 1, 1, 3},
		"do: [{action: extra-damage, amount: 2, per: wound}]":          {3, 9, 1, 2},
		"do: [{action: extra-damage, amount: 1, per: trap}]":           {3, 3, 1, 2},
		"do: [{action: extra-damage, amount: 20, per: monster}]":       {3, 21, 1, 2},
		"needs: [wounded], do: [{action: extra-damage, amount: 2}]":    {3, 3, 1, 2},
		"needs: [no-spells], do: [{action: extra-damage, amount: 2}]":  {3, 1, 1, 2},
		"needs: [first-room], do: [{action: extra-damage, amount: 2}]": {3, 1, 1, 2},
		"do: [{action: extra-damage, amount: 3, per: spell-held}]":     {3, 4, 1, 2},
		"do: [{action: damage-per-room, cards: ordinary, amount: 1}]":  {3, 5, 1, 2},
		"do: [{action: arm-neighbours, cards: fighter, amount: 2}]":    {5, 1, 1, 2},
	} {
		t.Run(ability, func(t *testing.T) {
			_, a, _ := packedDuel(t, newRoom("when: static, "+ability))
			a.Dungeon(cave, "new", lab, sanctum).Holding("fear").FourWounds().Start(Building)
			a.WantDamage(want...)
		})
	}
}

func TestTriggersThatOnlyPacksUse(t *testing.T) {
	for trigger, spells := range map[string]int{
		"enter": 2, "enter, once: true": 1, "enter, heroes: fighter": 1, "any-death": 1, "any-death, heroes: epic": 0, "wound, times: 3": 3, "death": 0,
	} {
		t.Run(trigger, func(t *testing.T) {
			_, a, _ := packedDuel(t, newRoom("when: "+trigger+", do: [{action: draw, cards: spell, amount: 1}]"))
			a.Dungeon("new", cave).Entrance("nick", "johnny").Start(AtTheEntrance).Finish()
			a.WantScore(1, 1)
			a.WantHandSize(0, spells)
		})
	}
}

func TestARoomThatWatchesTheRoundOrItsOwnEnd(t *testing.T) {
	_, a, _ := packedDuel(t, newRoom("when: round-start, do: [{action: add-treasure, treasure: mage, amount: 2}]"))
	a.Dungeon("new").Start(Beginning)
	a.WantTreasure(1, 0, 2, 1)

	_, a, _ = packedDuel(t, newRoom("when: destroyed, do: [{action: draw, cards: room, amount: 2}]"))
	a.Dungeon("new").Holding("cave-in").Start(AtTheEntrance)
	a.Play("cast:cave-in:0:1").WantHandSize(2, 0)
}

func TestSpellsThatOnlyPacksHave(t *testing.T) {
	_, a, b := packedDuel(t, newSpell("target: opponents-room, do: [{action: return-to-hand}]"))
	b.Dungeon(cave + "/" + lab)
	a.Holding("new").Start(Building)
	a.Play("cast:new:1:1").WantKnows(b, cave)
	b.WantDungeon(lab)

	_, a, b = packedDuel(t, newSpell("target: waiting-hero, do: [{action: weaken, amount: 9}, {action: summon}]"))
	b.Entrance("johnny")
	a.Dungeon(lab).Holding("new").Start(AtTheEntrance)
	a.Play("cast:new:johnny").Finish()
	a.WantScore(1, 0)

	tb, a, _ := packedDuel(t, newSpell("target: own-intruder, do: [{action: push-back}]"))
	a.Dungeon(sanctum, lab).Entrance("acacia").Holding("new").Start(AtTheEntrance).Reach(lab)
	a.Play("cast:new:acacia")
	tb.Finish()
	a.WantScore(1, 0)
}

func TestAGuessNeverPutsAnInspectedCardFaceDown(t *testing.T) {
	tb, a, b := packedDuel(t, newSpell("target: opponent, do: [{action: look-and-steal}]"))
	a.Holding(cave, lab, sanctum)
	b.Holding("new").Start(Building)
	a.Build(cave + ":1")
	b.Choose("cast:new:0").Asked(PromptSteal).WantOffers("steal:", lab, sanctum)
	for seed := range uint64(20) {
		guess, rng := *tb.state, engine.NewRand(engine.SeedOf(seed))
		engine.Reimagine(tb.rules, &guess, b.seat, &rng)
		tb.Want("the guessed hand", guess.Players[a.seat].Hand, a.own().Hand)
	}
}

func TestOnlyItsHolderSaysThatAHandHasNoSuchCard(t *testing.T) {
	_, a, _ := packedDuel(t, newRoom("when: wound, do: [{action: discard, cards: monster, amount: 2}]"))
	a.Dungeon("new").Holding(lab, cave).Entrance("nick").Start(AtTheEntrance)
	a.Asked(PromptDiscard).WantOffers("", "discard:"+cave).Choose("discard:" + cave)
	a.WantOffers("", "decline").WantLabel("decline", "Discard nothing: you hold no such card")
	a.WantHand(lab)
}

func TestBonusesStopBeforeTheyOverflow(t *testing.T) {
	tb, a, _ := packedDuel(t, newRoom("when: enter, times: 5, do: ["+strings.Repeat("{action: boost-dungeon, amount: 20}, ", maxEffects)+"]"))
	a.Dungeon("new", cave).Entrance("nick", "boden", "tieg").Start(AtTheEntrance)
	tb.Finish()
	a.WantDamage(1+maxBonus, 3+maxBonus)
}

func TestAPacksFaultsHaveAPlaceAndACause(t *testing.T) {
	for text, want := range map[string]string{
		"rooms:\n- id: open-grav\n  damage: 3":                             `p.yaml:2:7: rooms.open-grav: unknown id "open-grav"; did you mean "open-grave"?`,
		"spells:\n- id: fear\n  ability: {target: any-intrudr}":            `p.yaml:3:21: spells.fear.ability.target: unknown target "any-intrudr"; did you mean "any-intruder"?`,
		"rooms:\n- id: open-grave\n  copies: 200":                          "p.yaml:3:11: rooms.open-grave.copies: there are 312 bosses, rooms and spells, counting copies, and the game holds 254",
		"rules:\n  opening-spells: 9":                                      "p.yaml:2:19: rules.opening-spells: the deck has 31 spells, and 4 opening hands of 9 need 36",
		"bosses:\n- id: robobo\n  xp: 900":                                 "p.yaml:3:7: bosses.robobo.xp: draculord has 900 XP too",
		"rooms:\n- id: dark-altar\n  ability: {cost: null}":                "p.yaml:3:3: rooms.dark-altar.ability: this can loop without end: it costs nothing to use",
		newRoom("when: enter, target: hero-here, do: [{action: restart}]"): "rooms.new.ability: this can loop without end: the hero that it sends back enters again",
		newSpell("target: discarded, do: [{action: recover}]"):             "spells.new.ability: this can loop without end: copies of new recover each other",
		newRoom("when: destroyed, do: [{action: build-now}]"):              "rooms.new.ability: this can loop without end: building and losing rooms set each other off",
	} {
		if _, err := withPack(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestOneHeroTooManyIsRefusedAtThatHero(t *testing.T) {
	text := "heroes:\n"
	for n := range int8(MaxHeroes - len(rulesFor(t, 2).HeroDefs) + 1) {
		text += "- {id: extra-" + number(n) + ", name: Extra, seeks: mage, health: 4}\n"
	}
	const want = "p.yaml:57:3: heroes.extra-55: there are 97 heroes, and the game holds 96"
	if _, err := withPack(text); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
