package bossmonster

import (
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
)

// Rooms that do nothing to a hero but their printed damage.
const (
	hatchery = "dragon-hatchery"  // monster, 0 damage, one of each treasure
	lab      = "dark-laboratory"  // trap, 1 damage, two Mage
	sanctum  = "specters-sanctum" // monster, 2 damage, Cleric
	cave     = "neanderthal-cave" // monster, 3 damage, Fighter
)

// table is a game that a test lays out, starts, and then plays as the players would.
type table struct {
	t     testing.TB
	rules *Rules
	// state is the layout, and after Start the true state at the pending question.
	state    *State
	position *engine.Position[State, Option, Event]
	logs     map[Seat][]string
}

// player is one seat at a table.
type player struct {
	*table
	seat Seat
}

// newTable seats Draculord, Cerebellus, Gorgona and Robobo, which is their XP order.
func newTable(t testing.TB, players int, variants ...string) *table {
	t.Helper()
	return unseated(t, 1, players, variants...).seated()
}

func (tb *table) seated() *table {
	tb.state.Turn = 1
	for seat, boss := range []string{"draculord", "cerebellus", "gorgona", "robobo"}[:tb.rules.Seats] {
		tb.Seat(Seat(seat)).Boss(boss)
	}
	return tb
}

// unseated is a table before setup.
func unseated(t testing.TB, seed uint64, players int, variants ...string) *table {
	t.Helper()
	return tableOf(t, rulesFor(t, players, variants...), seed)
}

func tableOf(t testing.TB, rules *Rules, seed uint64) *table {
	tb := &table{t: t, rules: rules, state: new(State), logs: map[Seat][]string{}}
	tb.rules.Reset(tb.state, engine.NewRand(engine.SeedOf(seed)))
	return tb
}

func duel(t *testing.T, variants ...string) (tb *table, draculord, cerebellus player) {
	t.Helper()
	tb = newTable(t, 2, variants...)
	return tb, tb.Seat(0), tb.Seat(1)
}

func trio(t *testing.T, variants ...string) (tb *table, draculord, cerebellus, gorgona player) {
	t.Helper()
	tb = newTable(t, 3, variants...)
	return tb, tb.Seat(0), tb.Seat(1), tb.Seat(2)
}

func (tb *table) Seat(seat Seat) player { return player{tb, seat} }

func (p player) own() *Player { return &p.state.Players[p.seat] }

// Laying out. Every card comes from where it lies, so none is lost or doubled.

func (tb *table) takeCard(id string) Card {
	tb.t.Helper()
	for _, pile := range []*Cards{&tb.state.Gone, &tb.state.RoomDeck.Cards, &tb.state.SpellDeck.Cards} {
		for card := range pile.All {
			if tb.rules.Card(card).ID == id {
				pile.Remove(card)
				return card
			}
		}
	}
	tb.t.Fatalf("no %s is left to lay out", id)
	return NoCard
}

func (tb *table) takeCards(into *Cards, ids []string) {
	tb.t.Helper()
	for _, id := range ids {
		into.Add(tb.takeCard(id))
	}
}

func (tb *table) takeHero(id string) Hero {
	tb.t.Helper()
	for _, pile := range []*Heroes{&tb.state.GoneHeroes, &tb.state.OrdinaryDeck, &tb.state.EpicDeck} {
		for hero := range pile.All {
			if tb.rules.Hero(hero).ID == id {
				pile.Remove(hero)
				return hero
			}
		}
	}
	tb.t.Fatalf("the hero %s is not there to lay out", id)
	return NoHero
}

func (tb *table) Town(heroes ...string) *table {
	tb.t.Helper()
	for _, id := range heroes {
		tb.state.Town.push(tb.takeHero(id))
	}
	return tb
}

func (tb *table) Discards(cards ...string) *table {
	tb.t.Helper()
	tb.takeCards(&tb.state.Discards, cards)
	return tb
}

// Deck leaves only these cards in the room or spell deck.
func (tb *table) Deck(kind Filter, cards ...string) *table {
	tb.t.Helper()
	deck := &tb.state.deck(kind).Cards
	tb.state.Gone.AddAll(deck)
	*deck = Cards{}
	tb.takeCards(deck, cards)
	return tb
}

// HeroDecks leaves only these heroes to be revealed.
func (tb *table) HeroDecks(heroes ...string) *table {
	tb.t.Helper()
	s := tb.state
	s.GoneHeroes.AddAll(&s.OrdinaryDeck)
	s.GoneHeroes.AddAll(&s.EpicDeck)
	s.OrdinaryDeck, s.EpicDeck = Heroes{}, Heroes{}
	for _, id := range heroes {
		hero := tb.takeHero(id)
		s.heroDeck(tb.rules.Hero(hero)).Add(hero)
	}
	return tb
}

func (p player) Boss(id string) player {
	for boss := range p.rules.bosses.All {
		if p.rules.Card(boss).ID == id {
			p.own().Boss = boss
		}
	}
	return p
}

// Dungeon lists rooms from the entrance to the boss. "a/b" is a built over b.
// Option ids count the other way: slot 1 is the last room listed.
func (p player) Dungeon(rooms ...string) player {
	p.t.Helper()
	p.own().Length = int8(len(rooms))
	for i, room := range rooms {
		slot, pile := &p.own().Slots[len(rooms)-1-i], strings.Split(room, "/")
		slot.Room = p.takeCard(pile[0])
		for _, id := range slices.Backward(pile[1:]) {
			slot.Buried[slot.BuriedCount()] = p.takeCard(id)
		}
	}
	return p
}

func (p player) Holding(cards ...string) player {
	p.t.Helper()
	p.takeCards(&p.own().Hand, cards)
	return p
}

func (p player) Entrance(heroes ...string) player {
	p.t.Helper()
	for _, id := range heroes {
		p.own().Entrance.push(p.takeHero(id))
	}
	return p
}

func (p player) Souls(heroes ...string) player {
	p.t.Helper()
	p.score(&p.own().SoulHeroes, &p.own().Souls, heroes)
	return p
}

func (p player) Wounds(heroes ...string) player {
	p.t.Helper()
	p.score(&p.own().WoundHeroes, &p.own().Wounds, heroes)
	return p
}

func (p player) score(pile *Heroes, total *int16, heroes []string) {
	p.t.Helper()
	for _, id := range heroes {
		hero := p.takeHero(id)
		pile.Add(hero)
		*total += int16(p.rules.Hero(hero).Worth)
	}
}

// NineSouls and FourWounds leave a player one hero from the end. They share no hero.
func (p player) NineSouls() player {
	return p.Souls("antonius", "terric-warhelm", "cecil-leoran", "lord-van-ette", "sir-digby-apple")
}

func (p player) FourWounds() player { return p.Wounds("tempros", "hya") }

// Playing.

// Start plays from the beginning of a stage to the first question.
func (tb *table) Start(stage Stage) *table {
	tb.t.Helper()
	s := tb.state
	slices.SortStableFunc(s.InOrder(), func(a, b Seat) int {
		return tb.rules.Card(s.Players[b].Boss).XP - tb.rules.Card(s.Players[a].Boss).XP
	})
	s.Stage, s.Active = stage, s.Order[0]
	if stage <= FirstRooms {
		s.Turn = 0
	}
	for _, seat := range s.InOrder() {
		if stage == Building {
			s.Players[seat].Placements = 1
		}
	}
	tb.arrive(engine.Open(tb.rules, s, tb.observer()))
	return tb
}

func (tb *table) reader(state *State, seat Seat) Reader {
	view := new(State)
	tb.rules.View(state, seat, view)
	return Reader{Seat: seat, View: view, Names: []string{"Ann", "Ben", "Cy", "Di"}}
}

func (tb *table) observer() engine.Observer[State, Event] {
	return engine.Observer[State, Event]{Event: func(state *State, to engine.Seats, event Event) {
		for seat := engine.Spectator; int(seat) < tb.rules.Seats; seat++ {
			if line := tb.rules.Describe(tb.reader(state, seat), event); to.Has(seat) && line.Text != "" {
				tb.logs[seat] = append(tb.logs[seat], line.Text)
			}
		}
	}}
}

func (tb *table) arrive(position *engine.Position[State, Option, Event], err error) {
	tb.t.Helper()
	if err == nil {
		err = tb.rules.Check(&position.State)
	}
	if err != nil {
		tb.fail("%v", err)
	}
	tb.position, tb.state = position, &position.State
}

func (tb *table) fail(format string, args ...any) {
	tb.t.Helper()
	tb.t.Logf("the log so far:\n%s", strings.Join(tb.logs[engine.Spectator], "\n"))
	tb.t.Fatalf(format, args...)
}

// passUntil has everyone pass until done holds. Anything but a window on the way fails.
func (tb *table) passUntil(what string, done func() bool) *table {
	tb.t.Helper()
	for round := tb.state.Turn; !done(); {
		switch at := tb.position; {
		case at.Result != nil || tb.state.Turn > round:
			tb.fail("the round or the game ended before %s", what)
		case !at.Window:
			tb.fail("the question %q came before %s", at.Prompt, what)
		}
		tb.arrive(tb.position.Choose(tb.position.Offers[0], tb.observer()))
	}
	return tb
}

func (tb *table) over() bool { return tb.position.Result != nil }

// Settle passes until the stack is empty.
func (tb *table) Settle() *table {
	tb.t.Helper()
	return tb.passUntil("the stack emptied", func() bool { return tb.state.Depth == 0 || tb.over() })
}

// To passes until the first question in a stage.
func (tb *table) To(stage Stage) *table {
	tb.t.Helper()
	return tb.passUntil(stage.Names()[stage], func() bool { return tb.state.Stage == stage })
}

// Reach passes until the window of a hero who stands in that room.
func (tb *table) Reach(room string) *table {
	tb.t.Helper()
	return tb.passUntil("a hero stood in "+room, func() bool {
		s := tb.state
		return s.Intruder.Where == InRoom && tb.rules.Card(s.Players[s.Active].Slots[s.Intruder.At].Room).ID == room
	})
}

// Until passes until the public log holds the line.
func (tb *table) Until(line string) *table {
	tb.t.Helper()
	return tb.passUntil(line, func() bool { return slices.Contains(tb.logs[engine.Spectator], line) })
}

func (tb *table) lastWindow() bool {
	s := tb.state
	_, more := s.after(s.Active)
	return s.Stage == AtTheEntrance && !more && s.NextHero() == NoHero && s.Depth == 0
}

// Finish passes until the round's last window, or the end of the game.
func (tb *table) Finish() *table {
	tb.t.Helper()
	return tb.passUntil("its last window", func() bool { return tb.over() || tb.lastWindow() })
}

// NextRound passes until the next round's first question, or the end of the game.
func (tb *table) NextRound() *table {
	tb.t.Helper()
	round := tb.state.Turn
	return tb.passUntil("the next round", func() bool { return tb.over() || tb.state.Turn > round })
}

func (p player) asked() bool { return len(p.position.Options(p.seat)) > 0 }

// Wait has the others pass until this player is asked.
func (p player) Wait() player {
	p.t.Helper()
	p.passUntil("the player was asked", p.asked)
	return p
}

// Asked has everyone pass until this player gets that question.
func (p player) Asked(prompt engine.Prompt) player {
	p.t.Helper()
	p.passUntil("the question "+string(prompt), func() bool { return p.asked() && p.position.Prompt == prompt })
	return p
}

func (p player) offers() (ids []string) {
	for _, option := range p.position.Options(p.seat) {
		ids = append(ids, p.rules.OptionID(option))
	}
	return ids
}

func (p player) option(id string) Option {
	p.t.Helper()
	i := slices.Index(p.Wait().offers(), id)
	if i < 0 {
		p.fail("%s is not on offer to seat %d: %v", id, p.seat, p.offers())
	}
	return p.position.Options(p.seat)[i]
}

// Choose answers this player's next questions.
func (p player) Choose(ids ...string) player {
	p.t.Helper()
	for _, id := range ids {
		offer := engine.Offer[Option]{Seat: p.seat, Option: p.option(id)}
		p.arrive(p.position.Choose(offer, p.observer()))
	}
	return p
}

// Play declares an action, pays for it, and lets it resolve unanswered.
func (p player) Play(ids ...string) player {
	p.t.Helper()
	p.Choose(ids...).Settle()
	return p
}

// Build waits for this player's build, and places "room:slot".
func (p player) Build(place string) player {
	p.t.Helper()
	return p.Asked(PromptBuild).Choose("build:" + place)
}
