package tactics

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

var update = flag.Bool("update", false, "remake the recorded games that are missing or no longer replay")

// patience is how long seeds are tried for one game.
const patience = 60 * time.Second

type player = engine.Bot[ho.State, ho.Option]

// wanted is a game to have on record, and a way to come by it.
type wanted struct {
	scenario, ending string
	// A game may also have to open a pack, or be lost to Cthulhu's unwrapping.
	pack      string
	unwrapped bool

	players int
	options map[string]string
	// The players are greedy, with their weights bent if need be, unless another policy is given.
	bend   func(*weights)
	policy func(*ho.Rules) player
}

func (w wanted) name() string {
	name := w.scenario + "/" + w.ending
	if w.unwrapped {
		return name + "/unwrapped"
	}
	return strings.TrimSuffix(name+"/"+w.pack, "/")
}

func (w wanted) metBy(out *outcome) bool {
	return out.ending == w.ending && out.unwrapped == w.unwrapped && (w.pack == "" || slices.Contains(out.unlocks, w.pack))
}

// wantedGames lists each scenario's wins and its ways to lose, and the packs that those might not open.
func wantedGames(box *ho.Box) []wanted {
	short := map[string]string{"rookies": "0"}
	list := []wanted{
		{scenario: "23", ending: "gate-unreached", bend: func(w *weights) { w.Build = -5 }},
		{scenario: "24", ending: "reunion", pack: "pack-j"},
		{scenario: "24", ending: "puppies-safe", options: short, bend: func(w *weights) { w.Won, w.Racing = w.Lost, -1 }},
		{scenario: "24", ending: "gnoll-escaped", bend: func(w *weights) { w.Escape, w.Lost, w.Damage = -w.Escape, 0, 0 }},
		{scenario: "24", ending: "werewolf-fell", bend: func(w *weights) { stall(w); w.Ward = -5 }},
		{scenario: "29", ending: "reaper-defeated", pack: "pack-c", options: map[string]string{"clans": "witches"}},
		{scenario: "30", ending: "dragon-calmed", pack: "pack-i", options: map[string]string{"clans": "puppies"},
			bend: func(w *weights) { w.Unlock, w.Damage, w.RescueStep, w.Monster = -5, 0, 20, 3 }},
		{scenario: "h2", ending: "cthulhu-woke", policy: atRandom},
		{scenario: "h3", ending: "vault-plundered", unwrapped: true, bend: func(w *weights) { w.Escape = -w.Vault }},
		{scenario: "hungry-troll", ending: "extinct", policy: atRandom},
		{scenario: "act-1", ending: "chronicle-won", pack: "pack-g"},
	}
	for _, def := range box.Scenarios[1:] {
		// Only a clan that can destroy its own ambush cards can be eliminated: the Faeries, or anyone by the Vortex.
		doomed := "faeries"
		if slices.ContainsFunc(def.Bars, func(clan ho.Clan) bool { return box.Clans[clan].ID == doomed }) {
			doomed = "cynthia"
		}
		list = append(list,
			wanted{scenario: def.ID, ending: "vault-plundered", policy: atRandom},
			wanted{scenario: def.ID, ending: "all-eliminated", players: 1, options: map[string]string{"clans": doomed}, policy: newQuitter})
		if len(def.Bosses) == 0 {
			list = append(list, wanted{scenario: def.ID, ending: "held-out"})
		} else {
			list = append(list, wanted{scenario: def.ID, ending: "out-of-time", options: short, bend: stall})
		}
		for i, boss := range def.Bosses {
			win := wanted{scenario: def.ID, ending: box.Bosses[boss].ID + "-defeated"}
			if i < len(def.Bosses)-1 { // the boss who comes if the Dragon stays caged
				win.bend = func(w *weights) { w.Unlock = -5 }
			}
			if box.Kinds[box.Bosses[boss].Figure].Side != ho.Monster {
				list = append(list, win)
			}
		}
	}
	slices.SortFunc(list, func(a, b wanted) int { return cmp.Compare(a.name(), b.name()) })
	return list
}

// stall guards the dungeon and leaves the goal of wave 2 alone.
func stall(w *weights) {
	w.Won, w.Racing = w.Lost, -2
	w.Damage, w.BossPull, w.SwarmPull, w.Rescue, w.RescueStep = 0, 0, 0, 0, 0
	w.Offering, w.Sacrifice, w.Shrine, w.Saved = 0, 0, 0, 0
}

func atRandom(*ho.Rules) player { return bot.Random[ho.State, ho.Option]() }

// quitter destroys its ways back into the dungeon, and otherwise plays at random.
type quitter struct{ *ho.Rules }

func newQuitter(rules *ho.Rules) player { return quitter{rules} }

func (q quitter) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	return best(turn.Options, func(o ho.Option) float64 {
		liking := float64(turn.Rand.IntN(100))
		switch {
		case o.Verb == ho.Destroy, o.Verb == ho.UseRoom && q.RoomDefs[o.Room].Work == ho.Vortex,
			turn.Prompt == ho.DestroyWhich && q.Cards[o.Card].Has(ho.Ambush):
			return liking + 100
		case o.Verb == ho.Ambush, o.Verb == ho.Gain, o.Verb == ho.Refresh, o.Verb == ho.EndTurn:
			return liking - 100
		}
		return liking
	})
}

// scribe notes what a player chooses.
type scribe struct {
	player
	rules   *ho.Rules
	choices *[]string
}

func (s scribe) Choose(turn *engine.Turn[ho.State, ho.Option]) int {
	index := s.player.Choose(turn)
	*s.choices = append(*s.choices, s.rules.OptionID(turn.Options[index]))
	return index
}

// simulator seats one kind of player all round a table.
func simulator(t testing.TB, setup engine.Setup, policy func(*ho.Rules) player) engine.Simulator {
	t.Helper()
	rules, err := scenarios.Load(ho.BuiltIn(), setup)
	if err != nil {
		t.Fatal(err)
	}
	bots := engine.Bots[ho.State, ho.Option]{"": func() player { return policy(rules) }}
	sim, err := engine.Erase(rules, setup.Players, bots).Simulator(make([]string, setup.Players))
	if err != nil {
		t.Fatal(err)
	}
	return sim
}

// find tries seeds from 1 until a game goes as wanted. It is nil if none does in time.
func (w wanted) find(t *testing.T) *record {
	if w.policy == nil {
		w.policy = NewGreedy
	}
	if usual := weight; w.bend != nil {
		defer func() { weight = usual }()
		w.bend(&weight)
	}
	var choices []string
	r := &record{Name: w.name(), Setup: engine.Setup{Players: cmp.Or(w.players, 2), Scenario: w.scenario, Options: w.options}}
	sim := simulator(t, r.Setup, func(rules *ho.Rules) player { return scribe{w.policy(rules), rules, &choices} })
	for seed, began := uint64(1), time.Now(); time.Since(began) < patience; seed++ {
		r.Seed, choices = engine.SeedOf(seed), nil
		played, err := sim.Play(r.Seed)
		if err != nil {
			t.Fatalf("%s, seed %d: %v", w.name(), seed, err)
		}
		if played.Result.Ending != w.ending {
			continue
		}
		r.Choices = strings.Join(choices, " ")
		out, err := r.replay()
		if err != nil {
			t.Fatalf("%s, seed %d, does not replay: %v", w.name(), seed, err)
		}
		if r.Ending, r.Unlocks = out.ending, out.unlocks; w.metBy(&out) {
			t.Logf("remade %s with seed %d", w.name(), seed)
			return r
		}
	}
	return nil
}

func updateRecords(t *testing.T, list []wanted) {
	var text bytes.Buffer
	records, encoder := readRecords(t), json.NewEncoder(&text)
	for _, w := range list {
		r := records[w.name()]
		if r == nil {
			r = w.find(t)
		} else if _, stale := r.verify(w); stale != nil {
			r = w.find(t)
		}
		if r == nil {
			t.Errorf("no game of %s was found in %s", w.name(), patience)
		} else if err := encoder.Encode(r); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(recordsFile, text.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
