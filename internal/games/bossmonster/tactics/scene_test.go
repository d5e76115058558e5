package tactics

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
)

// side is one player's part of a scene. Each field lists ids; rooms start beside the boss.
type side struct{ rooms, hand, entrance, souls, wounds string }

// scene is a position in which the bot is Draculord (cleric), in seat 0, and its
// rival is Robobo (fighter). The rival passes, but for one move.
type scene struct {
	variants   []string
	stage      bm.Stage
	town       string
	bot, rival side
	rivalPlays string
}

// dealer takes named cards and heroes out of a new game's decks.
type dealer struct {
	t     *testing.T
	rules *bm.Rules
	state bm.State
}

func (d *dealer) cards(ids string) (cards []bm.Card) {
	for id := range strings.FieldsSeq(ids) {
		card := d.find(id, func(card bm.Card) bool {
			return d.state.RoomDeck.Cards.Has(card) || d.state.SpellDeck.Cards.Has(card)
		})
		d.state.RoomDeck.Cards.Remove(card)
		d.state.SpellDeck.Cards.Remove(card)
		cards = append(cards, card)
	}
	return cards
}

func (d *dealer) find(id string, free func(bm.Card) bool) bm.Card {
	for card := range bm.Unknown {
		if def := d.rules.Card(card); def != nil && def.ID == id && free(card) {
			return card
		}
	}
	d.t.Fatalf("no %s is left", id)
	return bm.NoCard
}

// heroes takes heroes by class and health, such as "mage-6".
func (d *dealer) heroes(names string) (heroes []bm.Hero) {
	for name := range strings.FieldsSeq(names) {
		left := append(slices.Collect(d.state.OrdinaryDeck.All), slices.Collect(d.state.EpicDeck.All)...)
		i := slices.IndexFunc(left, func(hero bm.Hero) bool {
			return name == fmt.Sprint(d.rules.Hero(hero).Seeks, "-", d.rules.Hero(hero).Health)
		})
		if i < 0 {
			d.t.Fatalf("no %s is left", name)
		}
		d.state.OrdinaryDeck.Remove(left[i])
		d.state.EpicDeck.Remove(left[i])
		heroes = append(heroes, left[i])
	}
	return heroes
}

func (d *dealer) queue(names string) (queue bm.Queue) {
	queue.Length = int8(copy(queue.Heroes[:], d.heroes(names)))
	return queue
}

func (d *dealer) pile(names string) (pile bm.Heroes, worth int16) {
	for _, hero := range d.heroes(names) {
		pile.Add(hero)
		worth += int16(d.rules.Hero(hero).Worth)
	}
	return pile, worth
}

func (d *dealer) seat(seat bm.Seat, boss string, s side) {
	p := &d.state.Players[seat]
	p.Boss = d.find(boss, func(bm.Card) bool { return true })
	for i, room := range d.cards(s.rooms) {
		p.Slots[i].Room = room
		p.Length++
	}
	for _, card := range d.cards(s.hand) {
		p.Hand.Add(card)
	}
	p.LeveledUp = p.Length == bm.MaxSlots
	p.Entrance = d.queue(s.entrance)
	p.SoulHeroes, p.Souls = d.pile(s.souls)
	p.WoundHeroes, p.Wounds = d.pile(s.wounds)
	if d.state.Stage == bm.Building {
		p.Placements = 1
	}
}

// moves plays the scene to the end of its turn, and lists what the bot did other than pass.
func (s scene) moves(t *testing.T) (moves []string) {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	d := dealer{t: t, rules: load(t, bm.BuiltIn(), 2, s.variants...)}
	rng := engine.NewRand(engine.SeedOf(1))
	d.rules.Reset(&d.state, rng.Split())
	d.state.Turn, d.state.Stage = 1, s.stage
	d.state.Town = d.queue(s.town)
	d.seat(0, "draculord", s.bot)
	d.seat(1, "robobo", s.rival)
	snapshot, err := d.rules.Codec().Encode(&d.state)
	check(err)
	match, _, err := rulesetOf(d.rules).Restore(snapshot)
	check(err)
	for match.Result() == nil && match.Round() == 1 {
		seat := match.Waiting().List()[0]
		_, options := match.Options(seat)
		move := options[0]
		if seat == 0 {
			move, err = match.BotChoice(bot.GreedyName, seat, &rng)
			if check(err); move != "pass" {
				moves = append(moves, move)
			}
		} else if slices.Contains(options, s.rivalPlays) {
			move = s.rivalPlays
		}
		match, _, err = match.Choose(seat, move)
		check(err)
	}
	return moves
}
