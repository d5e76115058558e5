package bossmonster

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
)

func (p player) forecast() *Forecast {
	f := new(Forecast)
	p.rules.NewOracle().From(p.position.View(p.seat)).Forecast(f)
	return f
}

func (p player) WantFates(fates ...string) {
	p.t.Helper()
	var got []string
	for _, fate := range p.forecast().Fates() {
		outcome := []string{"town", "waits", "dies", "survives"}[fate.Outcome]
		got = append(got, fmt.Sprintf("%s %s %d %d %s %v", p.rules.Hero(fate.Hero).ID, outcome, fate.Seat, fate.Health, p.rules.Card(fate.Room).ID, fate.Moot))
	}
	p.Want("the fates", fmt.Sprintf("%q", got), fmt.Sprintf("%q", fates))
}

func TestForecastKnowsOnlyYourOwnFaceDownRoom(t *testing.T) {
	tb, a, b := duel(t)
	a.Dungeon(lab).Holding(cave)
	tb.Town("boden").Start(Building)
	a.Build(cave + ":2").WantFates("boden dies 0 0 dark-laboratory false")
	b.WantFates("boden town -1 4  false")
}

func TestForecastMarksWhatComesAfterAFall(t *testing.T) {
	_, a, b, _ := trio(t)
	b.Entrance("tieg")
	a.FourWounds().NineSouls().Dungeon(cave).Entrance("nick", "the-fool").Start(AtTheEntrance)
	a.WantFates("nick survives 0 1  false", "the-fool dies 0 -1 neanderthal-cave true", "tieg survives 1 4  false")
	a.Want("who wins and falls", []engine.Seats{a.forecast().Won, a.forecast().Fallen}, []engine.Seats{0, engine.Only(a.seat)})
}

// passOut plays the rest of the round with everyone passing or declining, and lists the heroes scored.
func passOut(t testing.TB, r *Rules, from *engine.Position[State, Option, Event]) (scored []Fate, end *engine.Position[State, Option, Event]) {
	t.Helper()
	health := 0
	observer := engine.Observer[State, Event]{Event: func(s *State, _ engine.Seats, e Event) {
		switch {
		case s.Stage != InTheDungeon:
		case e.Kind == Hit:
			health = int(e.Total)
		case e.Kind == Died:
			scored = append(scored, Fate{Hero: e.Hero, Seat: e.Seat, Outcome: Dies, Health: health, Room: e.Cause})
		case e.Kind == Wounded:
			scored = append(scored, Fate{Hero: e.Hero, Seat: e.Seat, Outcome: Survives, Health: int(e.Amount)})
		}
	}}
	for end = from; end.Result == nil && end.State.Turn == from.State.Turn && end.State.Stage != Ending; {
		if hero := end.State.Intruder.Hero; hero != NoHero {
			health = r.Health(&end.State, hero)
		}
		declining := slices.IndexFunc(end.Offers, func(o engine.Offer[Option]) bool { return o.Option.Verb == Decline })
		var err error
		if end, err = end.Choose(end.Offers[max(declining, 0)], observer); err != nil {
			t.Fatal(err)
		}
	}
	return scored, end
}

// The forecast leaves out what the reveal sets off, so a build window counts only if that is nothing.
func foreseeable(r *Rules, at *engine.Position[State, Option, Event]) bool {
	s := &at.State
	if s.Depth > 0 || at.Prompt != PromptAct && at.Prompt != PromptBuild {
		return false
	}
	return s.Stage != Building || !slices.ContainsFunc(s.InOrder(), func(seat Seat) bool {
		return s.Players[seat].HasFaceDown() || r.ActiveRooms(&s.Players[seat], Rooms) == MaxSlots && !s.Players[seat].LeveledUp
	})
}

func TestForecastIsWhatHappensWhenAllPass(t *testing.T) {
	compared := 0
	atRandomQuestions(t, 60, func(p player) {
		if foreseeable(p.rules, p.position) {
			compared += p.wantTrueForecast()
		}
	})
	if compared < 5000 {
		t.Errorf("only %d fates were compared", compared)
	}
}

// atRandomQuestions plays some games, and visits the player who is asked at each question.
func atRandomQuestions(t *testing.T, games uint64, visit func(player)) {
	t.Helper()
	for seed := range games {
		variant := []string{"hard_mode", "unlimited_lives", "end_of_turn_scoring", "anniversary_timing"}[seed%4]
		tb := unseated(t, seed, 2+int(seed%3), variant).Start(DealingBosses)
		for rng := engine.NewRand(engine.SeedOf(seed)); !tb.over(); {
			visit(tb.Seat(tb.position.Offers[0].Seat))
			// Mostly builds and passes, so that dungeons grow and games run long.
			offers := tb.position.Offers
			offer := offers[rng.IntN(len(offers))]
			if verb := offer.Option.Verb; tb.position.Window && verb != Build && rng.IntN(8) > 0 {
				offer = offers[0]
			}
			tb.arrive(tb.position.Choose(offer, engine.Observer[State, Event]{}))
		}
	}
}

func (p player) wantTrueForecast() (compared int) {
	p.t.Helper()
	forecast := p.forecast()
	scored, end := passOut(p.t, p.rules, p.position)
	foretold := slices.DeleteFunc(slices.Clone(forecast.Fates()), func(f Fate) bool { return f.Outcome < Dies || f.Moot })
	p.Want("the heroes scored", foretold, scored)
	if slices.ContainsFunc(forecast.Fates(), func(f Fate) bool { return f.Moot }) || end.State.Stage == Ending {
		return len(scored)
	}
	for seat := range Seat(p.rules.Seats) {
		if after := &end.State.Players[seat]; after.LeveledUp == p.state.Players[seat].LeveledUp {
			p.Want("souls and wounds", []int{forecast.Souls[seat], forecast.Wounds[seat]}, []int16{after.Souls, after.Wounds})
		}
	}
	return len(scored)
}

// An op weighs a window with about as much to combine as the base set allows.
func BenchmarkWeighAFullHand(b *testing.B) {
	tb := newTable(b, 2)
	a := tb.Seat(0).Dungeon(hatchery, hatchery, "minotaurs-maze", "dark-altar", "mimic-vault").Entrance("cecil-leoran")
	tb.state.HealthBonus[a.own().Entrance.Heroes[0]] = 40
	a.Holding("giant-size", "giant-size", "annihilator", "exhaustion", "teleportation", "freeze")
	tb.Discards("annihilator", "teleportation", "assassin").Start(AtTheEntrance)
	view := tb.position.View(a.seat)
	for b.Loop() {
		tb.rules.Weigh(view, a.seat, PromptAct, tb.position.Options(a.seat))
	}
}
