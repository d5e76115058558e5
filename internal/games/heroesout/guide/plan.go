package guide

import (
	"cmp"
	"slices"
	"strings"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
)

// An aim is something worth doing, and a test for the moves that do it.
type aim struct {
	// to completes "Play this card to ...".
	to    string
	serve func(ho.Option) bool
}

// planTurn suggests the next step of the first aim that the hand can serve. Greedy plays better,
// but with twice the moves, and for reasons that cannot be put in a sentence.
func (l lesson) planTurn() {
	for _, aim := range slices.Concat(l.fight(), l.prepare(), l.craft()) {
		if i := slices.IndexFunc(l.Options, aim.serve); i >= 0 {
			l.suggest(l.Options[i])
			return
		}
		if play, use, ok := l.cardFor(aim); ok {
			l.Suggest(play)
			l.Because("cards", "Play any number of cards, each for one row of icons. A boot moves, a sword attacks, a bolt acts.")
			l.Say("Play %s to %s.", l.cardName(play.Card, use.Icon), aim.to)
			return
		}
	}
	l.suggest(l.Options[slices.IndexFunc(l.Options, l.ending)])
}

// ending is the way to end the turn: with a fresh hand if there is any to discard.
func (l lesson) ending(o ho.Option) bool { return o.Verb == ho.DiscardAndEnd || o.Verb == ho.EndTurn }

// cardFor finds the card that serves an aim, and how. It prefers one that can go on to attack.
func (l lesson) cardFor(aim aim) (play, use ho.Option, ok bool) {
	for _, o := range l.Options {
		if o.Verb != ho.PlayCard {
			continue
		}
		after := l.game.On(l.View)
		after.Players[l.Seat].Playing = ho.Playing{Card: o.Card}
		options := after.Listed(func() { after.OfferTurn(l.Seat) })
		if i := slices.IndexFunc(options, aim.serve); i >= 0 && (!ok || l.suits(o.Card) && !l.suits(play.Card)) {
			play, use, ok = o, options[i], true
		}
	}
	return play, use, ok
}

// suits reports whether a card's other icons are likely to be wanted next.
func (l lesson) suits(card ho.Card) bool {
	if l.heroes().Empty() {
		return l.game.Cards[card].Has(ho.Act) && l.game.Cards[card].Has(ho.Move)
	}
	return l.game.Cards[card].Has(ho.Melee)
}

func (l lesson) heroes() ho.Group { return l.game.Where(l.game.IsEnemy) }

func (l lesson) monsterRooms() ho.Rooms {
	return l.game.RoomsOf(l.game.Crew(l.Seat, ho.NoCard).Members)
}

func (l lesson) fight() []aim {
	g, own := l.game, &l.View.Players[l.Seat]
	aims := []aim{{"attack", func(o ho.Option) bool { return o.Verb == ho.Melee || o.Verb == ho.Ranged }}}
	armed := slices.Contains(own.Playing.Left(g.Cards[own.Playing.Card]), ho.Icon{Do: ho.Melee}) ||
		slices.ContainsFunc(own.Hand.List(), func(card ho.Card) bool { return g.Cards[card].Has(ho.Melee) })
	if held := g.RoomsOf(l.heroes()); armed && held.And(l.monsterRooms()).Empty() {
		aims = append(aims, aim{"reach a hero", func(o ho.Option) bool { return isStep(o, ho.NoToken) && held.Has(o.Room) }})
	}
	return aims
}

func isStep(o ho.Option, load ho.Token) bool {
	return o.Verb == ho.Move && o.Token == load && o.Target.Kind == 0
}

// prepare brings fallen monsters back, keeps one trap set, and tries the Cells in the second turn.
func (l lesson) prepare() []aim {
	g := l.game
	trapless := g.RoomsWhere(func(place *ho.Place) bool { return place.Tokens[ho.Trap] > 0 }).Empty()
	return []aim{
		{"bring a monster back", func(o ho.Option) bool { return o.Verb == ho.Ambush }},
		{"set a trap", func(o ho.Option) bool {
			return o.Verb == ho.PutTrap && trapless && g.Turn > 1 && o.Room != g.Vault && o.Room != g.Cells
		}},
		{"", func(o ho.Option) bool { return o.Verb == ho.UseCells && g.Turn == 3 && g.Wave == 1 }},
	}
}

// craft is the errand that gains a first Loot card: make a resource, carry it, and craft with it.
func (l lesson) craft() []aim {
	g := l.game
	shop := l.shop()
	if shop == ho.Nowhere || l.ownsLoot() {
		return nil
	}
	token := g.RoomDefs[shop].Token
	towards := func(goal ho.Rooms, load ho.Token) func(ho.Option) bool {
		far := g.Distances(goal)
		return func(o ho.Option) bool { return isStep(o, load) && far[o.Room] < far[o.Figure.Room] }
	}
	source := g.RoomsWhere(func(place *ho.Place) bool { return place.Tokens[token] > 0 })
	here := aim{"carry the " + token.String(), towards(ho.FewOf(shop), token)}
	switch {
	case source.Has(shop):
		source, here = ho.FewOf(shop), aim{"craft Loot", func(o ho.Option) bool { return o.Verb == ho.UseRoom && o.Room == shop }}
	case source.Empty():
		source = l.makers(token)
		here = aim{"make " + ho.TokenName(token), func(o ho.Option) bool { return o.Verb == ho.UseRoom && source.Has(o.Room) }}
	}
	if source.And(l.monsterRooms()).Empty() {
		return []aim{{"fetch " + ho.TokenName(token), towards(source, ho.NoToken)}}
	}
	return []aim{here}
}

// shop is a room that can craft a card on offer, from a resource that the map makes.
func (l lesson) shop() ho.Room {
	for room := range l.game.Built.All {
		def := l.game.RoomDefs[room]
		for card := range l.game.OnOffer {
			if def.Work == ho.Craft && l.game.Cards[card].Kind == def.Crafts && !l.makers(def.Token).Empty() {
				return room
			}
		}
	}
	return ho.Nowhere
}

func (l lesson) makers(token ho.Token) (rooms ho.Rooms) {
	for room := range l.game.Built.All {
		if def := l.game.RoomDefs[room]; def.Work == ho.Make && def.Token == token {
			rooms.Add(room)
		}
	}
	return rooms
}

func (l lesson) ownsLoot() bool {
	own := &l.View.Players[l.Seat]
	return slices.ContainsFunc(slices.Concat(own.Hand.List(), own.Played.List(), own.Deck.List(), own.Discard.List()),
		func(card ho.Card) bool { return l.game.Cards[card].Kind > ho.Tactics })
}

// cardName tells a clan's card, which has no name, by its side with an icon, or else by its last.
func (l lesson) cardName(card ho.Card, icon ho.Icon) string {
	def := l.game.Cards[card]
	if def.Kind != ho.Tactics {
		return def.Name
	}
	side := slices.IndexFunc(def.Sides, func(side ho.CardSide) bool { return slices.Contains(side.Icons, icon) })
	icons := def.Sides[cmp.Or(side+1, len(def.Sides))-1].Icons
	return "“" + strings.Join(names.Of(icons, func(each ho.Icon) string { return each.Do.String() }), ", ") + "”"
}
