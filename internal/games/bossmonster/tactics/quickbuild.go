package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// site is what a quick player weighs before it builds.
type site struct {
	rooms layout
	now   strength
	// rival holds the opponents' most icons of each kind, and theirs what the heroes in town are worth to that opponent.
	rival  [bm.TreasureKinds]int8
	theirs [bm.TreasureKinds]int
	// wound is the price of the seat's next wound.
	wound int
	// town prices the heroes there by class, and entrance those already lured, for each damage that has been priced.
	town     [maxDamage + 1][bm.TreasureKinds]int
	entrance [maxDamage + 1]int
	priced   uint32
}

// What a lead in icons of -1 to 2 does this turn, in percent, when the opponents are building too.
var (
	luresNow = [...]int{0, 0, 68, 92}
	losesNow = [...]int{100, 35, 6, 0}
)

func (q *quick) survey() {
	s := &q.site
	s.rooms, s.priced, s.rival, s.theirs = planned(q.me), 0, [bm.TreasureKinds]int8{}, [bm.TreasureKinds]int{}
	s.now, s.wound = q.traits.strength(q.me.Boss, &s.rooms), q.woundPrice(q.me)
	for _, seat := range q.state.InOrder() {
		if seat == q.seat {
			continue
		}
		p := &q.state.Players[seat]
		rooms := shown(p)
		other := q.traits.strength(p.Boss, &rooms)
		theirs := q.townWorth(other.damage+1, q.woundPrice(p))
		for treasure, icons := range other.icons {
			if icons > s.rival[treasure] {
				s.rival[treasure], s.theirs[treasure] = icons, theirs[treasure]/int(q.state.Standing-1)
			}
		}
	}
	q.greedy.outlook.survey(q.state)
}

func (q *quick) woundPrice(p *bm.Player) int {
	if q.UnlimitedLives || q.AnniversaryEnding {
		return soul
	}
	return [...]int{4 * soul, 2 * soul, soul, 70, 50}[min(max(q.Numbers.WoundsToFall-int(p.Wounds)-1, 0), 4)]
}

func (q *quick) visit(hero bm.Hero, damage, wound int) int {
	if q.Health(q.state, hero) <= damage {
		return soul * q.Hero(hero).Worth
	}
	return -wound * q.Hero(hero).Worth
}

func (q *quick) townWorth(damage, wound int) (worth [bm.TreasureKinds]int) {
	for _, hero := range q.state.Town.List() {
		if seeks := q.Hero(hero).Seeks; seeks < bm.TreasureKinds {
			worth[seeks] += q.visit(hero, damage, wound)
		}
	}
	return worth
}

// standing prices a dungeon by this turn's heroes and by those to come.
func (q *quick) standing(dungeon strength) int {
	s, damage := &q.site, min(max(dungeon.damage, 0), maxDamage)
	if s.priced>>damage&1 == 0 {
		s.priced |= 1 << damage
		s.town[damage], s.entrance[damage] = q.townWorth(damage, s.wound), 0
		for _, hero := range q.me.Entrance.List() {
			s.entrance[damage] += q.visit(hero, damage, s.wound)
		}
	}
	worth, coming := 0, q.greedy.luring(damage)
	for treasure, icons := range dungeon.icons {
		lead := int(icons - s.rival[treasure])
		now := min(max(lead, -1), 2) + 1
		worth += s.town[damage][treasure]*luresNow[now] - s.theirs[treasure]*losesNow[now] + 2*coming[treasure]*lureChance(lead)
	}
	return worth/100 + s.entrance[damage] + damagePoint*min(damage, enoughDamage)
}

// buildScore needs a survey. It casts what gives a further build before it builds.
func (q *quick) buildScore(option bm.Option) int {
	s, prices := &q.site, &q.greedy.prices
	switch option.Verb {
	case bm.Pass, bm.Decline:
		return q.standing(s.now)
	case bm.Cast, bm.Use:
		if rooms, _ := q.HandSize(q.me); rooms >= 2 && q.traits[option.Card].effect.Action == bm.ExtraPlacement {
			return victory
		}
		return never
	}
	rooms, dungeon := s.rooms, s.now
	covered := rooms[option.Slot-1]
	rooms[option.Slot-1] = option.Card
	dungeon.damage = q.traits.damage(&rooms)
	for treasure := range dungeon.icons {
		dungeon.icons[treasure] += q.traits[option.Card].icons[treasure] - q.traits[covered].icons[treasure]
	}
	score := q.standing(dungeon) + prices.inPlay[option.Card] - prices.inPlay[covered] - prices.inHand[option.Card]/2
	if covered == bm.NoCard {
		if score += 2 * roomInPlay; option.Slot == bm.MaxSlots && !q.me.LeveledUp {
			score += prices.inPlay[q.me.Boss] * levelUpShare / 100
		}
	}
	if ability := &q.Card(option.Card).Ability; ability.When == bm.WhenBuilt {
		score += q.builtWorth(ability, dungeon.damage)
	}
	return score
}

func (q *quick) builtWorth(ability *bm.Ability, damage int) int {
	switch {
	case ability.Target == bm.ADiscardedCard && !q.state.Discards.Meets(q.Matching(ability.Cards)):
		return 0
	case ability.Target != bm.OrdinaryTownHero:
		return abilityWorth(ability) * 2 / 3
	}
	most := never
	for _, hero := range q.state.Town.List() {
		if !q.Hero(hero).Epic {
			most = max(most, q.visit(hero, damage, q.site.wound))
		}
	}
	if most == never {
		return 0
	}
	return most
}

// rebuild makes an opponent's guessed face-down rooms likelier ones: the best that its guessed hand has for those slots.
func (q *quick) rebuild(state *bm.State, seat bm.Seat) {
	q.sit(state, seat)
	for i := range q.me.Length {
		slot := &q.me.Slots[i]
		choice := slot.FaceDown
		if choice == bm.NoCard {
			continue
		}
		slot.FaceDown = bm.NoCard
		q.me.Hand.Add(choice)
		q.survey()
		rooms, most := q.me.Hand.And(q.Matching(bm.Rooms)), never
		for card := range rooms.All {
			if q.traits[card].advanced && !q.Supports(slot.Room, card) {
				continue
			}
			if score := q.buildScore(bm.Option{Verb: bm.Build, Card: card, Slot: i + 1}); score > most {
				choice, most = card, score
			}
		}
		slot.FaceDown = choice
		q.me.Hand.Remove(choice)
	}
}
