package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// respond cancels a spell, if it can and the spell concerns the seat.
func (q *quick) respond(options []bm.Option) int {
	if top := q.state.Top(); q.state.Standing > 2 && top.Target.Seat != q.seat {
		return 0
	}
	for i, option := range options {
		if option.Target.Kind == bm.ACastSpell {
			return i
		}
	}
	return 0
}

// prepareBait acts in the turn's last build window.
func (q *quick) prepareBait(options []bm.Option) int {
	if !q.state.ActiveIsLast() || q.state.Players[q.state.Active].Placements > 0 {
		return 0
	}
	return best(options, q.baitScore)
}

func (q *quick) baitScore(option bm.Option) int {
	switch hero := option.Target.Hero; q.traits[option.Card].effect.Action {
	case bm.NoAction:
		return 0
	case bm.Summon:
		q.survey()
		def := q.Hero(hero)
		comes := def.Seeks < bm.TreasureKinds && q.site.now.icons[def.Seeks] > q.site.rival[def.Seeks]
		if !comes && def.Health <= q.site.now.damage {
			return soul * def.Worth
		}
	case bm.Revive:
		ability, rooms := &q.Card(option.Card).Ability, shown(&q.state.Players[option.Target.Seat])
		health := q.Hero(hero).Health + ability.Do[len(ability.Do)-1].Amount
		if health > q.traits.damage(&rooms)+1 {
			return soul*q.Hero(hero).Worth + health
		}
	case bm.DrawCards:
		if rooms, _ := q.HandSize(q.me); rooms >= 2 {
			return drawnSpell
		}
	case bm.Recover:
		if q.Card(option.Card).Ability.Cost.Pay == bm.Sacrifice && q.me.Slots[option.Slot-1].Buried[0] != bm.NoCard {
			return q.price(option.Target.Card) - soul*3/4
		}
	case bm.OpponentsDiscard, bm.Heal:
		return drawnRoom
	case bm.DiscardHands:
		return q.handDeficit() - drawnSpell
	}
	return never
}

// handDeficit is how much more an opponent holds than the seat, on average.
func (q *quick) handDeficit() (deficit int) {
	for _, seat := range q.state.InOrder() {
		rooms, spells := q.HandSize(&q.state.Players[seat])
		if worth := drawnRoom*rooms + drawnSpell*spells; seat == q.seat {
			deficit -= worth - 2*drawnSpell
		} else {
			deficit += worth / int(q.state.Standing-1)
		}
	}
	return deficit
}

// walk is how the rest of a hero's visit will go, if nobody acts.
type walk struct {
	owner *bm.Player
	at    int8
	worth int
	// health is the hero's now, and left what it will have at the boss.
	health, left int
	// ahead counts the rooms still to enter.
	ahead int
}

func (q *quick) walk(hero bm.Hero, at int8) walk {
	p := &q.state.Players[q.state.Active]
	w := walk{owner: p, at: at, worth: q.Hero(hero).Worth, health: q.Health(q.state, hero)}
	w.left = w.health
	for i := range at {
		if slot := &p.Slots[i]; slot.Active() {
			w.ahead++
			w.left -= q.DamageTo(hero, p, i)
			if q.traits[slot.Room].effect.Action == bm.TurnBack && i+1 < p.Length && !slot.Entered.Has(hero) {
				w.left -= q.DamageTo(hero, p, i+1)
			}
		}
	}
	return w
}

// contest takes the first action that turns the fate of the hero in a dungeon the seat's way.
func (q *quick) contest(options []bm.Option) int {
	hero, at, own := q.state.NextHero(), q.state.Intruder.At, q.state.Active == q.seat
	if hero == bm.NoHero {
		return 0
	}
	if q.state.Intruder.Hero == bm.NoHero {
		at = q.state.Players[q.state.Active].Length
	}
	w := q.walk(hero, at)
	if own != (w.left > 0) {
		return 0
	}
	for i := 1; i < len(options); i++ {
		if own && q.stops(&w, &options[i]) || !own && q.saves(&w, &options[i]) {
			return i
		}
	}
	return 0
}

// stops reports whether an action spares the seat a wound, and should be taken now.
func (q *quick) stops(w *walk, option *bm.Option) bool {
	switch effect, target := &q.traits[option.Card].effect, &option.Target; effect.Action {
	case bm.KillHero:
		return true
	case bm.DamageHero:
		return effect.Amount >= w.left
	case bm.Exhaust:
		return w.ahead == 0 && effect.Amount*int(w.owner.Length) >= w.left
	case bm.BoostRoom:
		return target.Seat == q.seat && target.Slot <= w.at && effect.Amount >= w.left
	case bm.BoostDungeon:
		return effect.Amount*w.ahead >= w.left
	case bm.PushBack:
		return q.state.Intruder.Where == bm.InRoom && q.Damage(w.owner, w.at) >= w.left
	case bm.Weaken:
		return target.Hero == q.state.NextHero() && effect.Amount >= w.left
	case bm.Restart:
		return w.ahead == 0 && int(q.state.Intruder.Damage) >= w.left
	case bm.Collapse:
		return q.state.Intruder.Where == bm.InRoom && target.Slot == w.at+1 && (w.ahead == 0 || w.owner.Slots[w.at].Buried[0] != bm.NoCard)
	case bm.SendToTown:
		return w.ahead == 0 && w.worth*q.woundPrice(w.owner) >= soul
	}
	return false
}

// saves reports whether an action denies an opponent a soul, and should be taken now.
func (q *quick) saves(w *walk, option *bm.Option) bool {
	switch effect, target := &q.traits[option.Card].effect, &option.Target; effect.Action {
	case bm.Strengthen:
		return w.health <= 0 && w.left+effect.Amount > 0
	case bm.FreezeRoom, bm.DestroyRoom, bm.ReturnToHand:
		return target.Seat == q.state.Active && target.Slot <= w.at && w.left+q.Damage(w.owner, target.Slot-1) > 0
	case bm.SendToTown:
		return w.health <= 0 && (w.worth > 1 || int(w.owner.Souls)+w.worth >= q.Numbers.SoulsToWin)
	case bm.BarEntrance:
		return target.Seat == q.state.Active && q.state.Intruder.Hero == bm.NoHero
	}
	return false
}
