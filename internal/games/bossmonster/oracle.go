package bossmonster

import "github.com/lair/lair/internal/engine"

// Oracle runs the rules ahead on a copy of a view, for previews, stops and bots.
// It knows only what the view holds: an opponent's face-down room counts as not
// yet built, and nobody plays anything more.
type Oracle struct {
	game   Game
	policy engine.Policy[Option]
	// payment is which room to destroy, counted from 1 among those offered; 0 is the cheapest.
	payment int
}

// NewOracle makes an oracle for one goroutine.
func (r *Rules) NewOracle() *Oracle {
	o := &Oracle{game: Game{Rules: r}}
	o.policy = o.choose
	return o
}

// From starts again from a view.
func (o *Oracle) From(view *State) *Oracle {
	o.game.State = *view
	return o
}

// State is the position as the oracle has it now.
func (o *Oracle) State() *State { return &o.game.State }

// Try takes an option. A spell or ability resolves at once, unanswered.
func (o *Oracle) Try(seat Seat, option Option) *Oracle {
	g := &o.game
	g.Imagine(o.policy, func() {
		switch option.Verb {
		case Build:
			g.putDown(seat, option.Card, option.Slot)
		case Destroy:
			g.destroy(seat, option.Slot-1, NoCard)
		case Pick:
			g.carryOut(Declared{seat, g.Resolving, option.Target})
		case Cast, Use:
			g.declare(seat, option)
			g.resolveTop()
		}
	})
	return o
}

// Settle resolves the whole stack, unanswered.
func (o *Oracle) Settle() *Oracle {
	g := &o.game
	g.Imagine(o.policy, func() {
		for g.Depth > 0 {
			g.resolveTop()
		}
	})
	return o
}

// Actions lists what seat could declare now. The oracle's next use spoils the slice.
func (o *Oracle) Actions(seat Seat) []Option {
	return o.game.Listed(func() { o.game.offerActions(seat, o.game.momentOf(seat)) })
}

// choose answers the questions on the way: the room that costs least, or the first option.
func (o *Oracle) choose(seat Seat, prompt engine.Prompt, options []Option) int {
	if prompt != PromptDestroy {
		return 0
	}
	if o.payment > 0 {
		return min(o.payment, len(options)) - 1
	}
	g, best, least := &o.game, 0, 1<<30
	for i, option := range options {
		loss := g.Damage(&g.Players[seat], option.Slot-1)
		if g.Intruder.Hero != NoHero && seat == g.Active {
			// A room that the hero is past costs least, and then the one it stands in.
			loss -= maxFigure * int(min(max(option.Slot-g.Intruder.At, 0), 2))
		}
		if loss < least {
			best, least = i, loss
		}
	}
	return best
}

// Fate is what becomes of one hero this turn.
type Fate struct {
	Hero Hero
	// Seat is whose dungeon it goes to, unless it StaysInTown.
	Seat    Seat
	Outcome Outcome
	// Health is what it has left, and Room where it dies.
	Health int
	Room   Card
	// Moot marks what would happen, had the game or that dungeon not ended first.
	Moot bool
}

// Outcome is how a hero's turn ends.
type Outcome uint8

// The outcomes.
const (
	StaysInTown Outcome = iota
	Waits
	Dies
	Survives
)

// Forecast is how the rest of the turn will go.
type Forecast struct {
	fates [MaxHeroes]Fate
	count int
	// Souls and Wounds are the totals afterwards, moot fates included.
	Souls, Wounds [MaxPlayers]int
	// Won and Fallen are who reaches the souls that win, and the wounds that lose.
	Won, Fallen engine.Seats
}

// Fates lists the heroes in play, in the order that they act.
func (f *Forecast) Fates() []Fate { return f.fates[:f.count] }

func (f *Forecast) add(fate Fate) {
	f.fates[f.count] = fate
	f.count++
}

// Forecast plays out the reveal, the bait and the adventure, without abilities
// that trigger on the way. It leaves the oracle's dungeons as revealed.
func (o *Oracle) Forecast(f *Forecast) {
	g := &o.game
	f.count, f.Won, f.Fallen = 0, 0, 0
	g.Imagine(o.policy, func() {
		if g.Stage <= Baiting {
			o.revealKnown()
			g.bait()
		}
		first := g.xp(g.Active)
		for seat := range g.Seats {
			f.Souls[seat], f.Wounds[seat] = int(g.Players[seat].Souls), int(g.Players[seat].Wounds)
			o.judge(f, Seat(seat))
		}
		for _, seat := range g.InOrder() {
			p := &g.Players[seat]
			open := g.Stage != Ending && g.xp(seat) <= first
			if open {
				g.Active = seat
			}
			for open && (g.Intruder.Hero != NoHero || p.Entrance.Length > 0 && !p.Barred) {
				o.walk(f)
			}
			for _, hero := range p.Entrance.List() {
				f.add(Fate{Hero: hero, Seat: seat, Outcome: Waits, Health: g.Health(&g.State, hero)})
			}
		}
		for _, hero := range g.Town.List() {
			f.add(Fate{Hero: hero, Seat: engine.Spectator, Health: g.Health(&g.State, hero)})
		}
	})
}

func (o *Oracle) revealKnown() {
	g := &o.game
	for _, seat := range g.InOrder() {
		p := &g.Players[seat]
		for i := range p.Length {
			if slot := &p.Slots[i]; slot.FaceDown == Unknown {
				slot.FaceDown = NoCard
			} else if slot.FaceDown != NoCard {
				g.turnOver(seat, i, NoCard)
			}
		}
	}
}

// walk takes the intruder, or else the next hero, through the active dungeon.
func (o *Oracle) walk(f *Forecast) {
	g := &o.game
	if g.Intruder.Hero == NoHero {
		g.stepIn()
	}
	for !g.dying() && g.advance() { //nolint:revive // advance is the work
	}
	hero := g.Intruder.Hero
	fate := Fate{Hero: hero, Seat: g.Active, Outcome: Survives, Health: g.Health(&g.State, hero)}
	fate.Moot = g.scoresAtOnce() && (f.Won != 0 || f.Fallen.Has(g.Active) || g.standing()&^f.Fallen == engine.Only(g.Active))
	if fate.Health > 0 {
		f.Wounds[g.Active] += g.heroes[hero].Worth
	} else {
		f.Souls[g.Active] += g.heroes[hero].Worth
		if fate.Outcome = Dies; g.Intruder.Where == InRoom {
			fate.Room = g.Players[g.Active].activeRoom(g.Intruder.At)
		}
	}
	if !fate.Moot {
		o.judge(f, g.Active)
	}
	g.removeIntruder()
	f.add(fate)
}

// judge notes whether seat's totals have reached a limit.
func (o *Oracle) judge(f *Forecast, seat Seat) {
	g := &o.game
	if g.UnlimitedLives {
		return
	}
	if f.Wounds[seat] >= g.Numbers.WoundsToFall {
		f.Fallen |= engine.Only(seat)
		f.Won &^= engine.Only(seat)
	} else if f.Souls[seat] >= g.Numbers.SoulsToWin {
		f.Won |= engine.Only(seat)
	}
}

// follow moves on to the next window of a hero's walk, and is false if there is none.
func (o *Oracle) follow(hero Hero) (more bool) {
	g := &o.game
	g.Imagine(o.policy, func() {
		if g.NextHero() != hero {
			return
		}
		if g.Intruder.Hero == NoHero {
			g.stepIn()
		}
		more = !g.dying() && g.advance()
	})
	return more
}

// Of is one hero's fate. ok is false for a hero that is scored or not in play.
func (f *Forecast) Of(hero Hero) (fate Fate, ok bool) {
	for _, fate := range f.Fates() {
		if fate.Hero == hero {
			return fate, true
		}
	}
	return fate, false
}
