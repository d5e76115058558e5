package bossmonster

import (
	"errors"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
)

func TestBadContentNamesItsCause(t *testing.T) {
	const freeze = "target: any-room, do: [{action: freeze}]"
	for _, c := range []struct{ from, to, want string }{
		{"xp: 900", "xp: [900", "] is missing"},
		{"xp: 900", "xp: lots", "5:9: bosses.draculord.xp: needs a whole number"},
		{"number: 56, seeks: cleric,", "number: 56,", "nick: it needs seeks"},
		{"treasure: [cleric]", "treasure: [[cleric]]", "the treasure must be one word"},
		{"xp: 900", "exp: 900", `unknown key "exp"`},
		{"xp: 900", "xp: 900\n    xp: 901", `duplicate key "xp"`},
		{"xp: 900", "xp: 750", "xyzax: another boss has 750 XP"},
		{"id: xyzax", "id: draculord", "is taken"},
		{"id: xyzax", "id: Xy zax", `the id "Xy zax" must be lower-case`},
		{"name: Xyzax", `name: ""`, "xyzax: it needs a name"},
		{"bosses:\n", "bosses:\n  - null\n", "list has an empty entry"},
		{"source: sourced\n", "\n", "draculord: it needs a source"},
		{"source: book", "", "rules: it needs a source"},
		{"treasure: [cleric]", "treasure: [clerik]", `did you mean "cleric"`},
		{"once: true, may: true, target: own-wound, do: [{action: heal}]", "target: own-soul, do: [{action: revive}]", "could rise without end"},
		{"treasure: [cleric]", "treasure: [fewest-souls]", "fewest-souls is not a treasure"},
		{"damage: 4\n    treasure: [fighter]", "damage: 4", "beast-menagerie: an advanced room needs a treasure"},
		{"kind: trap", "kind: spell", "dark-altar: a room's kind is monster or trap"},
		{"kind: trap", "kind:", "dark-altar: a room's kind is monster or trap"},
		{"copies: 3", "copies: 0", "dark-altar: copies is 0"},
		{"copies: 3", "copies: 200", "the number of bosses, rooms and spells is 311"},
		{"damage: 1", "damage: -1", "dark-altar: damage is -1"},
		{"health: 4", "health: 0", "nick: health is 0"},
		{"players: 2", "players: 5", "nick: players is 5"},
		{"phases: [adventure]", "phases: []", "annihilator: a spell needs phases"},
		{"phases: [adventure]", "phases: [adventure]\n    treasure: [mage]", "annihilator: a spell is not advanced and has no treasure"},
		{"souls-to-win: 10", "souls-to-win: 0", "rules: souls-to-win is 0"},
		{"opening-rooms: 5", "opening-rooms: 20", "the number of ordinary rooms is 59"},
		{"classic-discards: 2", "classic-discards: 7", "classic-discards is 7"},
		{"when: level-up", "when: built", "draculord: a boss's ability needs when: level-up"},
		{"cost: {pay: sacrifice}, ", "", "dark-altar: a free ability needs once"},
		{"cards: room, amount: 2}", "cards: room}", "dracolich-lair: a discard cost needs an amount"},
		{"action: draw, cards: spell", "action: draw", "cerebellus: draw needs cards"},
		{"lead: 2", "lead: -2", "trepidation: lead is -2"},
		{freeze, "target: any-room", "freeze: an ability needs both when and do"},
		{freeze, "target: any-room, do: [{action: frieze}]", `did you mean "freeze"`},
		{freeze, "target: opponent, do: [{action: freeze}]", "freeze cannot work on the target opponent"},
		{freeze, "do: [{action: turn-back}]", "turn-back does not go with when: cast"},
		{freeze, "times: 2, " + freeze, "freeze: may and times are for triggered abilities"},
		{freeze, "target: any-room, do: [{action: collapse}, {action: freeze}]", "freeze cannot follow collapse"},
	} {
		text := strings.Replace(string(BuiltIn()), c.from, c.to, 1)
		if _, err := Load([]byte(text), engine.Setup{Players: 2}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestWhatIsNoContentIsRefused(t *testing.T) {
	for _, text := range []string{"", "null", "[]", "7", "rooms: 7", "rooms: [7]", "rooms: [{}]", "rooms: *nowhere", "\x00\xff", "{"} {
		if _, err := Load([]byte(text), engine.Setup{Players: 2}); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestLoadRefusesABadPlayerCount(t *testing.T) {
	for _, players := range []int{-1, 1, 5} {
		if _, err := Load(BuiltIn(), engine.Setup{Players: players}); err == nil || !strings.Contains(err.Error(), "2 to 4 players") {
			t.Errorf("%d players: %v", players, err)
		}
	}
}

func anyOf[T interface {
	~uint8
	Names() []string
}](rng *engine.Rand) T {
	return T(rng.IntN(len(T(0).Names())))
}

// inventAbility tries random words of the vocabulary until they pass validation.
func inventAbility(rng *engine.Rand, whens ...When) Ability {
	for when := whens[rng.IntN(len(whens))]; ; {
		a := Ability{When: when, Once: rng.IntN(2) == 0, Target: anyOf[Aim](rng), Cards: Filter(rng.IntN(3)), Times: rng.IntN(2) * 2}
		if when == WhenUsed {
			a.Cost = Cost{Pay: anyOf[Payment](rng), Amount: 1}
		}
		for range 1 + rng.IntN(3) {
			a.Do = append(a.Do, Effect{Action: anyOf[Action](rng), Cards: Filter(rng.IntN(3)), Amount: rng.IntN(3)})
		}
		var f faults
		if validateAbility(&f, "", &a); len(f) == 0 && (a.Target == NoTarget || a.Do[0].Action.aims() != nil) {
			return a
		}
	}
}

func inventedBox(base *Box, rng *engine.Rand) *Box {
	invent := func(defs []*CardDef, whens ...When) []*CardDef {
		invented := make([]*CardDef, len(defs))
		for i, def := range defs {
			def := *def
			def.Ability, def.icons, def.static = inventAbility(rng, whens...), 0, Effect{}
			invented[i] = &def
		}
		return invented
	}
	box := &Box{
		Numbers:   base.Numbers,
		BossDefs:  invent(base.BossDefs, OnLevelUp),
		RoomDefs:  invent(base.RoomDefs, Static, WhenUsed, WhenBuilt, OnDeath, OnOtherBuilt, OnOtherDestroyed, OnSpellResolved),
		SpellDefs: invent(base.SpellDefs, WhenCast),
	}
	for _, def := range base.HeroDefs {
		box.HeroDefs = append(box.HeroDefs, new(*def))
	}
	box.index()
	return box
}

func TestDoublingIsCapped(t *testing.T) {
	_, a, _ := duel(t)
	a.Dungeon(cave, "jackpot-stash").own().Doublings = 8
	a.Start(Building)
	a.Play("use:jackpot-stash:1").WantTreasure(1, 256, 0, 0)
}

func TestContentThatValidatesPlays(t *testing.T) {
	base := rulesFor(t, 3).Box
	for seed := range uint64(40) {
		rng := engine.NewRand(engine.SeedOf(seed))
		rules := inventedBox(base, &rng).bind(engine.Setup{Players: 3})
		rules.AnniversaryTiming = seed%2 == 0
		game := rules.NewGame()
		for range 50 {
			rules.Reset(game.Current(), rng.Split())
			patience := 500 // spells that draw spells can be cast for as long as a player likes
			_, err := engine.Playout(game, func(_ Seat, _ engine.Prompt, options []Option) int {
				if patience--; patience < 0 {
					return 0
				}
				return rng.IntN(len(options))
			}, nil)
			if err == nil {
				err = rules.Check(game.Current())
			}
			if fault := new(engine.Fault); errors.As(err, &fault) {
				t.Logf("%s", fault.Stack)
			}
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}
