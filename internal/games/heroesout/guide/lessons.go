package guide

import (
	"fmt"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
)

// The parts of the page that lessons speak of.
const (
	guildDeck = "#quest .wave"
	market    = "#market"
)

func (l lesson) room(room ho.Room) string {
	return fmt.Sprintf(`#dungeon .room[data-about^="room:%s"]`, l.game.RoomDefs[room].ID)
}

func (l lesson) roomName(room ho.Room) string { return l.game.RoomDefs[room].Name }

func (l lesson) introduce() {
	if g := l.game; g.Turn <= 1 {
		l.Tell("clans", "#dungeon .side-monster", "You are the monsters: these %s are yours. Heroes are about to raid your home.", g.Clans[g.Players[l.Seat].Clan].Name)
		l.Tell("goal", l.room(g.Vault), "This is the Vault. If %d heroes break in at once with no monster to stop them, they take its treasure and you lose.", ho.VaultTreasure)
		l.Tell("waves", guildDeck, "After each turn, this Guild deck brings heroes. Last through it twice, and you win.")
	}
}

func (l lesson) suggest(move ho.Option) {
	g := l.game
	l.Suggest(move)
	switch def := g.RoomDefs[move.Room]; {
	case move.Verb == ho.Move && move.Token != ho.NoToken:
		l.Because("moving.carry", "A moving monster can carry one token%s.", actAsMove(move))
		l.Say("Carry the %s to the %s.", move.Token, def.Name)
	case move.Verb == ho.Move:
		l.Because("moving", "A move takes one monster through one passage%s.", actAsMove(move))
		l.Say("Move from the %s to the %s.", l.roomName(move.Figure.Room), def.Name)
	case move.Verb == ho.Melee || move.Verb == ho.Ranged:
		l.Because("attacking", "Melee hits a hero in your monster's room, and ranged one next door. One hit defeats most heroes.")
		l.Say("Attack %s.", g.Placed(move.Target))
	case move.Verb == ho.UseRoom && move.Card != ho.NoCard:
		l.Because("loot", "Act here to spend the %s on a Loot card from the offer.", def.Token)
		l.Say("Craft the %s.", g.CardName(move.Card))
	case move.Verb == ho.UseRoom:
		l.Because("resources", "An act uses the room that a monster is in. Its name plate shows what it makes.")
		l.Say("Make %s in the %s.", ho.TokenName(def.Token), def.Name)
	case move.Verb == ho.PutTrap:
		l.Because("traps", "A trap defeats the next hero who enters its room.")
	case move.Verb == ho.Ambush:
		l.Because("reinforcements", "An ambush brings a fallen monster back. A clan with no monsters and no ambush is out.")
	case move.Verb == ho.UseCells:
		l.Because("cells", "Once a turn you may put the next Guild card's hero in the Cells, for more cards. It also shortens the wave.")
	case move.Verb == ho.DiscardAndEnd:
		l.Because("turn", "That is enough for now. You will draw back up to %d cards, and then the heroes come.", g.Numbers.Hand)
		l.Say("Discard your hand and end the turn.")
	}
}

func actAsMove(move ho.Option) string {
	if move.Ability != 0 {
		return ", and your clan's ability makes an act a move"
	}
	return ""
}

func (l lesson) explain(e ho.Event) {
	g := l.game
	switch enemy := g.IsEnemy(&e.Figure); {
	case e.Kind == ho.CardGained:
		l.Tell("loot.gained", market, "The %s joins your deck, and the offer refills. In a full game, Loot is how you grow strong enough.", g.CardName(e.Card))
	case e.Kind == ho.Summoned && e.Figure.Room != g.Cells:
		l.Tell("guild", l.room(e.Figure.Room), "A Guild card names a room type, and brings a hero to each such room: this time the %s.", l.roomName(e.Figure.Room))
	case e.Kind == ho.Attacked && enemy:
		l.Tell("enemies.attack", l.room(e.Figure.Room), "A hero who meets a monster attacks it, and is then exhausted. So each point of monster health stops one hero.")
	case e.Kind == ho.Plundered:
		l.Tell("treasure", l.room(e.Room), "No monster guarded the %s, so its chest was plundered, which never ends well. A chest marked %d takes %s.",
			l.roomName(e.Room), e.Number, names.Count(int(e.Number), "hero"))
	case e.Kind == ho.Waited:
		l.Tell("enemies.wait", l.room(e.Room), "The %s's chest takes %d active heroes. With too few, they wait there, exhausted.", l.roomName(e.Room), e.Needed)
	case e.Kind == ho.Charged:
		l.Tell("enemies.charge", l.room(e.Room), "The %s had no monster or chest to stop heroes, so they charge on toward the Vault, along the arrows.", l.roomName(e.From))
	case e.Kind == ho.Defeated && enemy && e.Harm == ho.TrapHarm:
		l.Tell("traps.sprung", l.room(e.Figure.Room), "Your trap defeated the %s on arrival, and is used up.", g.Def(&e.Figure).Name)
	case e.Kind == ho.WaveBegan:
		l.Tell("waves.second", guildDeck, "Wave 2: now %d Guild cards come each turn. Most scenarios also bring a boss here, to beat before the deck runs out.", g.Difficulty.Cards[1])
	}
}

func (l lesson) lookAround() {
	g := l.game
	if l.Prompt != ho.YourTurn {
		return
	}
	if resting := g.One(g.Among(l.heroes(), func(f *ho.Figure) bool { return f.Room != g.Cells })); resting != nil {
		l.Tell("inspiring", l.room(resting.Room), "This hero is exhausted, but wakes when another arrives. Piles of them are how games are lost, so clear them early.")
	}
	if shop := l.shop(); g.Turn == 1 && shop != ho.Nowhere && !l.ownsLoot() {
		l.Tell("loot.offer", market, "No heroes yet, so there is time to craft Loot: one of these stronger cards. The %s makes one from %s.",
			l.roomName(shop), ho.TokenName(g.RoomDefs[shop].Token))
	}
	if g.Turn >= 3 && g.Players[l.Seat].Played.Size == 0 {
		l.Tell("arrival", "#dungeon .threat", "Each room's mark says what one more hero arriving there would do. A skull would mean that you lose: deal with that first.")
	}
}

func (l lesson) sumUp() {
	if l.Won() {
		l.Say("You won! Real games have more rooms, more heroes, and up to %d clans.", ho.MaxPlayers)
	} else {
		l.Say("%s Next time defeat exhausted heroes before they pile up.", l.View.Results[0].Text())
	}
}
