package heroesout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// inquiry puts the rules' own tests to one seat's view, to find which of them a thing fails.
// This file has the moment and the question, and why_icons.go what a card in play cannot do.
type inquiry struct {
	*Game
	reader Reader
	seat   Seat
	// prompt is empty while the seat is not asked.
	prompt engine.Prompt
}

var noObstacle engine.Line

func because(anchor, format string, args ...any) engine.Line {
	return engine.Line{Text: names.Capital(fmt.Sprintf(format, args...)), Ref: anchor}
}

// subject is what a thing's name stands for. Its kind is the name's prefix.
type subject struct {
	kind   string
	figure *Figure
	room   Room
	token  Token
	card   Card
	guild  GuildCard
}

func (q inquiry) subject(thing string) subject {
	kind, _, _ := strings.Cut(thing, ":")
	for f := range q.Everyone {
		if q.FigureThing(*f) == thing {
			return subject{kind: kind, figure: f, room: f.Room}
		}
	}
	for room := range q.Built.All {
		if slices.Contains([]string{q.RoomThing(room), q.DropThing(room), q.ActionThing(room), q.PortalThing(room)}, thing) {
			return subject{kind: strings.Replace(kind, "drop", "room", 1), room: room}
		}
		for token := Coin; token < tokenCount; token++ {
			if q.TokenThing(token, room) == thing {
				return subject{kind: "token", room: room, token: token}
			}
		}
	}
	for card := range q.Cards {
		if q.CardThing(Card(card), InHand) == thing || q.CardThing(Card(card), InOffer) == thing {
			return subject{kind: kind, card: Card(card)}
		}
	}
	for card := range q.GuildCards {
		if q.GuildThing(GuildCard(card)) == thing {
			return subject{kind: kind, guild: GuildCard(card)}
		}
	}
	if kind == "site" {
		return subject{kind: kind}
	}
	return subject{}
}

// WhyNot says what keeps the reader from picking a thing that is not on offer. It is empty if the question is not about such things.
func (r *Rules) WhyNot(reader Reader, prompt engine.Prompt, thing string, picked []string) engine.Line {
	q := inquiry{r.On(reader.View), reader, reader.Seat, prompt}
	q.asked = q.seat
	switch it := q.subject(thing); {
	case it.kind == "":
		return noObstacle
	case prompt == "":
		return q.whyNotAsked(it)
	case prompt == YourTurn, prompt == Swarming, prompt == AfterDefending:
		var picks []subject
		for _, name := range picked {
			picks = append(picks, q.subject(name))
		}
		return q.whyNotInPlay(it, picks)
	default:
		return q.whyNoAnswer(it)
	}
}

func (q inquiry) whyNotAsked(it subject) engine.Line {
	p, onTurn := &q.Players[q.seat], slices.Contains(slices.Collect(q.OnTurn), q.seat)
	switch {
	case q.seat == q.MasterSeat:
		return because("guild-master", "it is not your turn: the Guild Master plays in the Heroes phase.")
	case q.Stage < BeginningTurn:
		return because("setup", "the game is still being set up.")
	case !q.Plays(q.seat):
		return because("chronicle", "you sit this scenario out.")
	case p.Eliminated:
		return because("elimination", "you are eliminated.")
	case it.kind == "hand" && q.Cards[it.card].Has(Defend) && (q.Stage != PlayStep || !onTurn):
		return because("defending", "it is not your turn, and you have nothing to defend just now. Lair asks when you do.")
	case q.Stage != PlayStep:
		return because("turn", "it is the heroes' turn.")
	case !onTurn:
		return because("turn", "it is not your turn: %s is playing.", q.reader.Names[q.Active])
	case p.Done:
		return because("partners", "you have ended your part of this turn.")
	}
	return because("turn", "another player has a choice to make first.")
}

func (q inquiry) whyNoAnswer(it subject) engine.Line {
	room, clan := q.RoomDefs[it.room].Name, q.Clans[q.Players[q.seat].Clan]
	switch {
	case q.prompt == Defending && it.kind == "hand" && !q.Cards[it.card].Has(Defend):
		return because("defending", "this card has no defend icon.")
	case q.prompt == Defending && it.kind == "hand":
		return because("defending", "no monster that this card commands is in the %s.", q.RoomDefs[q.Blow.Victim.Room].Name)
	case q.prompt == PlayGuildCard && it.kind == "guild" && !q.mayPlay(Held{Card: it.guild}):
		return because("guild-master", "two hero cards in a row may not share a room type, and the last was %s too.", names.Capital(q.Guild.Master.LastType.String()))
	case q.prompt == BuildWhere && it.kind == "site":
		return because("building", "a new room must touch one that the monsters can reach.")
	case it.kind != "room":
	case it.room == q.Story.Sealed:
		return q.sealed()
	case q.prompt == ChooseStart && q.Story.StartIn != Nowhere:
		return because("setup", "in this scenario every monster starts in the %s.", q.RoomDefs[q.Story.StartIn].Name)
	case q.prompt == ChooseStart && !q.RoomsFor(clan.StartIn).Has(it.room):
		return because("setup", "your clan starts in %s rooms, and the %s is not one.", names.Capital(clan.StartIn.String()), room)
	case q.prompt == WhereToSummon && q.GuildCards[q.Guild.Latest].Type != NoType && !q.OfType(q.GuildCards[q.Guild.Latest].Type).Has(it.room):
		return because("guild", "the card names %s rooms, and the %s is not one.", names.Capital(q.GuildCards[q.Guild.Latest].Type.String()), room)
	case q.prompt == AmbushMore:
		return because("reinforcements", "the %s is not of the ambush's room type.", room)
	}
	return noObstacle
}

func (q inquiry) sealed() engine.Line {
	return because("building", "nothing can enter the %s until a room is built beside it.", q.RoomDefs[q.Story.Sealed].Name)
}

func (q inquiry) whyNotInPlay(it subject, picks []subject) engine.Line {
	p := &q.Players[q.seat]
	between := it.kind == "hand" || it.kind == "action" && it.room == q.Cells
	switch {
	case between && q.prompt == Swarming:
		return because("swarms", "finish the swarm first.")
	case between && q.prompt == AfterDefending:
		return because("defending", "only the rest of the card that you defended with can be used now.")
	case p.Refreshed && q.prompt == YourTurn:
		return because("refresh", "you have refreshed the offer, so you can play no more this turn.")
	case between && q.CellsUsed:
		return because("cells", "the Cells work once a turn, and have been used.")
	case between:
		return because("cells", "no Guild card is left to jail.")
	}
	card := q.cardInPlay()
	switch it.kind {
	case "enemy":
		return card.whyNotAttack(it.figure)
	case "monster":
		return card.whyNotCommand(it.figure, picks)
	case "token":
		return card.whyNotCarry(it, picks)
	case "room":
		return card.whyNotRoom(it.room, picks)
	case "action":
		return card.whyNotWork(it.room)
	case "offer":
		return card.whyNotCraft(it.card)
	case "portal":
		if q.Places[it.room].Portal == Completed {
			return because("portals", "this portal is open already. To go through it, move a monster from here to another.")
		}
		return card.whyNotActIn(it.room, "portals", "opening a portal")
	}
	return because("building", "a room is built with an act in the %s.", q.workplace(Build))
}

func (q inquiry) workplace(work Work) string {
	return q.RoomDefs[max(slices.IndexFunc(q.RoomDefs, func(def *RoomDef) bool { return def.Work == work }), 0)].Name
}
