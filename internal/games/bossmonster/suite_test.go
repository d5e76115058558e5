package bossmonster

import (
	"fmt"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/enginetest"
)

func rulesFor(t testing.TB, players int, variants ...string) *Rules {
	t.Helper()
	setup := engine.Setup{Players: players, Options: map[string]string{}}
	for _, id := range variants {
		setup.Options[id] = "true"
	}
	rules, err := Load(BuiltIn(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// scramble trades the places of cards that seat has not seen.
func (r *Rules) scramble(s *State, seat Seat, rng *engine.Rand) {
	trade := func(card Card, deck *Cards) Card {
		deck.Add(card)
		return deck.Take(rng)
	}
	searching := seat != engine.Spectator && s.Players[seat].Searching
	spareBosses := r.bosses
	for i := range s.Players {
		spareBosses.RemoveAll(&s.Players[i].BossChoices)
	}
	for other := range Seat(r.Seats) {
		if other == seat {
			continue
		}
		p := &s.Players[other]
		replace := func(card Card) Card {
			deck := &s.RoomDeck
			if r.cards[card].Kind == Spell {
				deck = &s.SpellDeck
			}
			if seat != engine.Spectator && p.ShownTo[seat].Has(card) || searching && deck == &s.RoomDeck {
				return card
			}
			p.forget(card)
			other := trade(card, &deck.Cards)
			// Everyone knows that a kept hand can build its first room.
			for (s.Stage == Discarding || s.Stage == FirstRooms) && r.cards[other].Advanced && !r.cards[card].Advanced {
				other = trade(other, &deck.Cards)
			}
			return other
		}
		hand, aside := p.Hand, p.Aside
		p.Hand, p.Aside = Cards{}, Cards{}
		for card := range hand.All {
			other := replace(card)
			if p.Hand.Add(other); aside.Has(card) {
				p.Aside.Add(other)
			}
		}
		for i := range p.Length {
			if slot := &p.Slots[i]; slot.FaceDown != NoCard {
				slot.FaceDown = replace(slot.FaceDown)
			}
		}
		if choices := p.BossChoices; !choices.Empty() {
			p.BossChoices = Cards{}
			for boss := range choices.All {
				p.BossChoices.Add(trade(boss, &spareBosses))
			}
			if p.Boss != NoCard {
				p.Boss = p.BossChoices.Pick(rng)
			}
		}
	}
}

func subject(rules *Rules, thorough int) enginetest.Subject[State, Option, Event] {
	return enginetest.Subject[State, Option, Event]{Rules: rules, Players: rules.Seats, Scramble: rules.scramble, Thorough: thorough}
}

func TestEngineSuite(t *testing.T) {
	setups := [][]string{nil, {"classic", "i_choose_you", "machinations", "anniversary_timing", "seeded_discard", "end_of_turn_scoring"}}
	for _, option := range Options() {
		setups = append(setups, []string{option.ID})
	}
	seed := uint64(0)
	for players := MinPlayers; players <= MaxPlayers; players++ {
		for _, variants := range setups {
			seed += 10
			seed := seed
			t.Run(fmt.Sprint(players, variants), func(t *testing.T) {
				t.Parallel()
				rules := rulesFor(t, players, variants...)
				enginetest.Run(t, subject(rules, 1), seed)
				enginetest.Run(t, subject(rules, 10), seed+1, seed+2, seed+3)
			})
		}
	}
}

func randomSimulator(t testing.TB, players int) engine.Simulator {
	t.Helper()
	bots := engine.Bots[State, Option]{bot.RandomName: bot.Random[State, Option]}
	seats := []string{bot.RandomName, bot.RandomName, bot.RandomName, bot.RandomName}
	simulator, err := engine.Erase(rulesFor(t, players), players, bots).Simulator(seats[:players])
	if err != nil {
		t.Fatal(err)
	}
	return simulator
}

func TestRandomPlayDoesNotAllocate(t *testing.T) {
	simulator, seed := randomSimulator(t, 4), uint64(0)
	allocations := testing.AllocsPerRun(500, func() {
		seed++
		if _, err := simulator.Play(engine.SeedOf(seed)); err != nil {
			t.Fatal(err)
		}
	})
	if allocations != 0 {
		t.Errorf("a game makes %v allocations", allocations)
	}
}

// An op is one whole game. A decision is a choice among two or more options.
func BenchmarkRandomPlay(b *testing.B) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		b.Run(fmt.Sprint(players, "-players"), func(b *testing.B) {
			simulator, decisions, seed := randomSimulator(b, players), 0, uint64(0)
			b.ReportAllocs()
			for b.Loop() {
				seed++
				played, err := simulator.Play(engine.SeedOf(seed))
				if err != nil {
					b.Fatal(err)
				}
				decisions += played.Decisions
			}
			b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
		})
	}
}

func TestASnapshotOutOfRangeIsRefused(t *testing.T) {
	rules := rulesFor(t, 2)
	for name, spoil := range map[string]func(*State){
		"active":   func(s *State) { s.Active = 7 },
		"standing": func(s *State) { s.Standing = 0 },
		"triggers": func(s *State) { s.TriggerCount = 99 },
		"length":   func(s *State) { s.Players[1].Length = -1 },
		"hidden":   func(s *State) { s.Players[0].HiddenRooms = 3 },
		"no boss":  func(s *State) { s.Stage = Building },
	} {
		var state State
		rules.Reset(&state, engine.NewRand(engine.SeedOf(1)))
		if spoil(&state); rules.Check(&state) == nil {
			t.Errorf("%s is not noticed", name)
		}
	}
}

// Or a player could learn whether anyone answers a known spell, and then take it back.
func TestPlayingACardThatEveryOpponentKnowsStillShowsIt(t *testing.T) {
	rules := rulesFor(t, 2)
	game := &Game{Rules: rules}
	rules.Reset(&game.State, engine.NewRand(engine.SeedOf(1)))
	spell := game.SpellDeck.Cards.Take(&game.State.Chance)
	game.takeOpenly(0, spell)
	before := rules.Secrets(&game.State, engine.Spectator)
	if game.takeFromHand(0, spell); rules.Secrets(&game.State, engine.Spectator) != before-1 {
		t.Error("no secret is shown, so undo would meet no barrier")
	}
}
