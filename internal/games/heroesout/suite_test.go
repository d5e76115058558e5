package heroesout_test

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

var (
	sweep    = flag.Uint64("sweep", 1, "how many seeds the engine's suite plays of each setup")
	thorough = flag.Int("thorough", 40, "how many questions apart its costly checks are")
)

// setupOf reads a setup such as "21 2 partners=true".
func setupOf(words string) engine.Setup {
	fields := strings.Fields(words)
	setup := engine.Setup{Scenario: fields[0], Players: int(fields[1][0] - '0'), Options: map[string]string{}}
	for _, option := range fields[2:] {
		name, value, _ := strings.Cut(option, "=")
		setup.Options[name] = value
	}
	return setup
}

func mustBind(tb testing.TB, words string) *ho.Rules {
	tb.Helper()
	rules, err := scenarios.Load(ho.BuiltIn(), setupOf(words))
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

// everySetup is each scenario, campaign, way to play and allowed mix.
func everySetup(t *testing.T) (setups []string) {
	box := mustBind(t, "21 1").Box
	ways := []string{
		"1", "2", "3 difficulty=challenging piggyback=true", "4 difficulty=hardcore epic=all champions=true",
		"2 partners=true", "5 rookies=0", "6 piggyback=true", "2 guild-master=true", "6 guild-master=true difficulty=challenging",
	}
	for i, scenario := range box.ListScenarios() {
		for j, way := range ways {
			if !scenario.Campaign || (i+j)%4 == 0 {
				setups = append(setups, scenario.ID+" "+way)
			}
		}
	}
	for i, host := range box.Scenarios {
		for j, boss := range box.Bosses {
			if host.Host && boss.Met != 0 {
				setups = append(setups, fmt.Sprint(host.ID, " ", ways[(i+j)%len(ways)], " boss=", boss.ID))
			}
		}
	}
	return setups
}

func TestEverySetupPassesTheEnginesSuite(t *testing.T) {
	for i, setup := range everySetup(t) {
		t.Run(setup, func(t *testing.T) {
			t.Parallel()
			rules := mustBind(t, setup)
			subject := enginetest.Subject[ho.State, ho.Option, ho.Event]{Rules: rules, Players: setupOf(setup).Players, Scramble: scrambler(rules), Thorough: *thorough}
			for seed := range *sweep {
				enginetest.Run(t, subject, uint64(i)+1000*seed)
				if !rules.Campaign {
					subject.Rules = lasting{rules}
					enginetest.Run(t, subject, uint64(i)+1000*seed)
					subject.Rules = rules
				}
			}
		})
	}
}

// lasting keeps a random game going, since random players rarely see wave 2. It burns most
// of wave 1, opens the gate of 23, and sends home the heroes who crowd the Vault.
type lasting struct{ *ho.Rules }

type lastingGame struct{ *ho.Game }

func (l lasting) NewGame() engine.Game[ho.State, ho.Option, ho.Event] {
	return lastingGame{l.On(new(ho.State))}
}

func (g lastingGame) Step() {
	if g.Stage == ho.BeginningTurn && g.Turn == 1 {
		for g.Wave == 1 && g.Guild.Deck.Size > 1 {
			g.Burn()
		}
		if sealed := g.Story.Sealed; sealed != ho.Nowhere {
			g.Story.Sealed = ho.Nowhere
			g.Places[sealed].Exits.Add(g.Vault)
			g.Places[g.Vault].Exits.Add(sealed)
		}
	}
	if g.Stage == ho.BeginningTurn && g.Turn < 7 {
		for hero := range g.Each(g.Heroes(g.Vault)) {
			g.Remove(hero)
		}
	}
	g.Game.Step()
}

// scrambler swaps each card that a seat cannot see with one that it could be.
func scrambler(rules *ho.Rules) func(*ho.State, engine.Seat, *engine.Rand) {
	return func(s *ho.State, seat engine.Seat, rng *engine.Rand) {
		for owner := range rules.Seats {
			p := &s.Players[owner]
			if rules.Partners && s.Plays(owner) && s.Plays(owner^1) && (seat == owner^1 || seat == engine.Spectator) {
				for i := range p.Hand.List() {
					swapWith(&p.Hand.Cards[i], &p.Deck, ho.Wrapped, rng)
				}
			}
			if p.Giver != seat {
				swapWith(&p.Gift, &s.Loot, ho.Wrapped, rng)
			}
		}
		for i := 0; seat != s.Active && i < len(s.Dealt); i++ {
			swapWith(&s.Dealt[i], &s.Loot, ho.Wrapped, rng)
		}
		for i := 0; seat != rules.MasterSeat && !s.Guild.Master.Shown && i < ho.MaxMasterHand; i++ {
			if held := &s.Guild.Master.Hand[i]; held.Fresh {
				swapWith(&held.Card, &s.Guild.Rookies, 0, rng)
			} else {
				swapWith(&held.Card, &s.Guild.Deck, untypedRookie(rules), rng)
			}
		}
	}
}

func swapWith[T ~uint8](card *T, deck *ho.Pile[T], never T, rng *engine.Rand) {
	if *card == 0 || len(deck.Shuffled()) == 0 {
		return
	}
	if at := int(deck.Top) + rng.IntN(len(deck.Shuffled())); deck.Cards[at] != never {
		other := deck.RemoveAt(at)
		deck.ShuffleIn(*card)
		*card = other
	}
}

func untypedRookie(rules *ho.Rules) ho.GuildCard {
	for card, def := range rules.GuildCards {
		if def.Padding && def.Type == ho.NoType {
			return ho.GuildCard(card)
		}
	}
	return 0
}

func randomSimulator(tb testing.TB, rules engine.Rules[ho.State, ho.Option, ho.Event], players int) engine.Simulator {
	tb.Helper()
	bots := engine.Bots[ho.State, ho.Option]{bot.RandomName: bot.Random[ho.State, ho.Option]}
	simulator, err := engine.Erase(rules, players, bots).Simulator(strings.Fields(strings.Repeat(bot.RandomName+" ", players)))
	if err != nil {
		tb.Fatal(err)
	}
	return simulator
}

func TestManyRandomGamesEndWithNothingLost(t *testing.T) {
	for _, setup := range everySetup(t) {
		rules := mustBind(t, setup)
		simulator := randomSimulator(t, lasting{rules}, setupOf(setup).Players)
		for seed := range 20 * *sweep {
			if _, err := simulator.Play(engine.SeedOf(seed)); err != nil {
				if fault, ok := errors.AsType[*engine.Fault](err); ok {
					t.Logf("%s", fault.Stack)
				}
				t.Fatalf("%s, seed %d: %v", setup, seed, err)
			}
		}
	}
}

func BenchmarkRandomPlay(b *testing.B) {
	simulator, decisions := randomSimulator(b, mustBind(b, "21 2"), 2), 0
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		played, err := simulator.Play(engine.SeedOf(seed))
		if err != nil {
			b.Fatal(err)
		}
		decisions += played.Decisions
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
}
