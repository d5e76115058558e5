package tactics

import ho "github.com/lair/lair/internal/games/heroesout"

// price is what a card does when it is played: its icons' worth, and how many cards it draws.
type price struct {
	icons, draws float64
	// attacks is the most that one of its sides makes.
	attacks float64
	known   bool
}

// deck sums the prices of a player's cards.
type deck struct{ icons, draws, size float64 }

func (d deck) with(p price, copies float64) deck {
	return deck{d.icons + float64(copies*p.icons), d.draws + float64(copies*p.draws), d.size + copies}
}

// mean is what a card drawn from the deck is worth, counting the cards that it draws in turn.
// A deck smaller than a hand leaves the rest of the hand empty.
func (d deck) mean() float64 { return d.icons / max(d.size-d.draws, 6) }

func (j *judge) deckOf(s *ho.State, seat ho.Seat) (d deck) {
	for _, pile := range piles(&s.Players[seat]) {
		for _, card := range pile.List() {
			if card != ho.Wrapped {
				d = d.with(j.price(seat, card), 1)
			}
		}
	}
	return d
}

// worth is what playing a card should earn.
func (j *judge) worth(seat ho.Seat, card ho.Card) float64 {
	p := j.price(seat, card)
	return p.icons + float64(p.draws*j.decks[seat].mean())
}

// gain is what owning a card should earn over the rest of the game.
func (j *judge) gain(seat ho.Seat, card ho.Card) float64 {
	d := j.decks[seat]
	return (d.with(j.price(seat, card), 1).mean() - d.mean()) * j.drawsLeft
}

// loss is what destroying a card should cost. Nothing makes up for the last way back into the dungeon.
func (j *judge) loss(g *ho.Game, seat ho.Seat, card ho.Card) float64 {
	d, ambushes := j.decks[seat], 0
	loss := (d.mean() - d.with(j.price(seat, card), -1).mean()) * (j.drawsLeft + 1)
	for _, pile := range piles(&g.Players[seat]) {
		for _, owned := range pile.List() {
			ambushes += count(j.box.Cards[owned].Has(ho.Ambush))
		}
	}
	if j.box.Cards[card].Has(ho.Ambush) && ambushes <= 2 {
		loss = float64(loss) + weight.LastAmbush/float64(ambushes*ambushes)
	}
	return loss
}

// saved is the worth of holding a card that a goal will soon want discarded.
func (j *judge) saved(card ho.Card) float64 {
	if j.offeringDue && j.offering.Has(j.box.Cards[card].Kind) {
		return weight.Saved
	}
	return 0
}

// blow is what a card would earn if it were played at a target.
func (j *judge) blow(card ho.Card) float64 {
	switch {
	case j.offering.Has(j.box.Cards[card].Kind):
		return weight.Sacrifice
	case j.offering.Empty():
		return j.damage * j.price(j.seat, card).attacks
	}
	return 0
}

func (j *judge) price(seat ho.Seat, card ho.Card) price {
	p := &j.prices[seat][card]
	if !p.known {
		*p = j.appraise(j.clans[seat], j.box.Cards[card])
	}
	return *p
}

// typicalCard stands for a drawn card's worth while sides are compared.
const typicalCard = 2.2

func (j *judge) appraise(clan *ho.ClanDef, card *ho.CardDef) (top price) {
	total, attacks := 0.0, 0.0
	for _, side := range card.Sides {
		var p price
		for i, icon := range side.Icons {
			worth := j.iconPrice(clan, icon)
			if side.Chain && i > 0 {
				worth.icons *= 0.7
			}
			p.icons, p.draws = p.icons+worth.icons, p.draws+worth.draws
			p.attacks += worth.attacks
		}
		attacks = max(attacks, p.attacks)
		value := p.icons + float64(typicalCard*p.draws)
		if total += value; value > top.icons+float64(typicalCard*top.draws) {
			top = p
		}
	}
	top.icons += float64(weight.Choice * (total - top.icons - float64(typicalCard*top.draws)))
	if j.offering.Has(card.Kind) {
		top.icons += weight.Offering
	}
	top.attacks, top.known = attacks, true
	return top
}

func (j *judge) iconPrice(clan *ho.ClanDef, icon ho.Icon) (p price) {
	figures := float64(j.box.Kinds[clan.Figure].Count)
	if clan.Minion != 0 {
		figures += float64(float64(j.box.Kinds[clan.Minion].Count) / 2)
	}
	switch icon.Do {
	case ho.Melee:
		p.icons, p.attacks = weight.Melee*j.ferocity, 1
	case ho.Ranged:
		p.icons, p.attacks = weight.Ranged*j.ferocity, 1
	case ho.Move:
		p.icons = weight.Move
	case ho.Act:
		p.icons = weight.Act
		if ability := clan.Ability; ability.Cost == ho.NoToken && ability.Do.Do != ho.Act {
			own := j.iconPrice(clan, ability.Do)
			p.icons, p.attacks = max(p.icons, own.icons+float64(typicalCard*own.draws)), own.attacks
		}
	case ho.PutCoin, ho.PutBone, ho.PutFrog, ho.PutBook:
		p.icons = weight.Resource
	case ho.PutTrap:
		p.icons = weight.SetTrap
	case ho.Portal:
		p.icons = weight.OpenPortal
	case ho.Defend:
		p.icons = weight.Defend
	case ho.Ambush, ho.Summon, ho.Minion:
		p.icons = weight.Arrive * min(1+float64(0.5*float64(icon.Count-1)), 0.5*figures)
	case ho.Swarm:
		each, members := j.iconPrice(clan, ho.Icon{Do: icon.Of}), min(0.8+float64(0.2*figures), 2.2)
		p.icons, p.attacks = each.icons*members, each.attacks*members
	case ho.Draw:
		p.draws = 1
	case ho.Search:
		p.draws = 0.9
	case ho.Sift:
		p.draws = float64(j.box.Numbers.Sift) * shareShowing(clan, icon.Of)
	case ho.Invoke:
		p.icons = weight.Act
	case ho.Nap:
	case ho.Pay:
		p.icons = -weight.Resource
	default:
		p.icons = weight.Resource
	}
	return p
}

func shareShowing(clan *ho.ClanDef, verb ho.Verb) float64 {
	showing, all := 0.5, 4.0 // Loot will thin the deck, and may show the icon
	for _, card := range clan.Deck {
		if all += float64(card.Copies); card.Shows(verb) {
			showing += float64(card.Copies)
		}
	}
	return showing / all
}
