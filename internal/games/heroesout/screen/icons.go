package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// explain says what an icon does.
func (s screen) explain(each ho.Icon) string {
	switch each.Do {
	case ho.Swarm:
		return fmt.Sprintf("Pick a room: each of your monsters there does one %s.", each.Of)
	case ho.Sift:
		return fmt.Sprintf("Turn up your top %d cards. Take those that show %s, and discard the rest.", s.Numbers.Sift, each.Of)
	case ho.Search:
		return fmt.Sprintf("Take a card that shows %s from your deck.", each.Of)
	case ho.Ambush:
		return fmt.Sprintf("Bring %s from your lair to %s rooms. You need none in the dungeon.", upTo(each.Count, "monster"), title(each.Type))
	case ho.Summon:
		return fmt.Sprintf("Bring %s from your lair to a room with one of yours.", upTo(each.Count, "monster"))
	case ho.Minion:
		return fmt.Sprintf("Bring %s to your Overlord's room.", upTo(each.Count, "minion"))
	case ho.Pay:
		return fmt.Sprintf("Spend %s from a room with your monster.", ho.TokenName(each.Token))
	case ho.Gain:
		return fmt.Sprintf("Take any %s from the offer, free.", title(each.Kind))
	case ho.PutCoin, ho.PutBone, ho.PutFrog, ho.PutBook, ho.PutTrap:
		return fmt.Sprintf("Put %s in a room with your monster.", ho.TokenName(each.Do.Token()))
	}
	return iconTexts[each.Do]
}

func upTo(count int8, noun string) string {
	return ui.When(count > 1, "up to ") + names.Count(int(count), noun)
}

var iconTexts = map[ho.Verb]string{
	ho.Move:    "A monster takes one passage, or goes between open portals. It may carry one token.",
	ho.Melee:   "1 damage to an enemy in a room with your monster.",
	ho.Ranged:  "1 damage to an enemy one passage away from your monster.",
	ho.Act:     "Use your clan's ability, or use a room's action or finish its portal where you have a monster.",
	ho.Draw:    "Draw a card, which you may play this turn.",
	ho.Portal:  "Open a portal in a room with your monster.",
	ho.Defend:  "Keep it in hand. On any turn, discard it to cancel 1 damage in a room with your monster.",
	ho.Destroy: "Remove a card in your hand or discard pile from the game.",
	ho.Banish:  "Discard the top Guild card unresolved.",
	ho.Nap:     "Fall asleep, or wake up.",
}

// howTo says what to pick for an icon.
func (p *painter) howTo(each ho.Icon, seat engine.Seat) string {
	switch each.Do {
	case ho.Move:
		return cmp.Or(ui.When(p.mover != "", "Pick a room to move to"), "Pick a monster, then a room") + ui.When(p.canCarry(), ". To carry something, pick it first")
	case ho.Melee:
		return "Pick an enemy in your monster's room"
	case ho.Ranged:
		return "Pick an enemy one room away"
	case ho.Act:
		return p.howToAct(seat)
	case ho.Ambush:
		return "Pick a " + title(each.Type) + " room to appear in"
	case ho.Summon, ho.Minion:
		return "Pick the room to summon in"
	case ho.Swarm:
		return "Pick the room that swarms"
	case ho.Pay:
		return "Pick the " + each.Token.String() + " to spend"
	case ho.Gain:
		return "Pick a card of the offer"
	case ho.Nap:
		return "Pick your monster"
	case ho.PutCoin, ho.PutBone, ho.PutFrog, ho.PutBook, ho.PutTrap, ho.Portal:
		return "Pick a room for the " + each.Do.String()
	}
	return p.Label(p.reader, ho.YourTurn, ho.Option{Verb: each.Do, Of: each.Of})
}

func (p *painter) canCarry() bool {
	return slices.ContainsFunc(slices.Collect(p.game.Built.All), func(room ho.Room) bool { return p.offered[p.DropThing(room)] })
}

// howToAct names only the uses that an act has just now.
func (p *painter) howToAct(seat engine.Seat) string {
	var uses []string
	for _, o := range p.turnOptions(seat) {
		if use := actUse(o); o.Icon.Do == ho.Act && !slices.Contains(uses, use) {
			uses = append(uses, use)
		}
	}
	if len(uses) == 0 {
		return "Pick a room's name, Loot or a portal"
	}
	return "Pick " + names.Either(uses)
}

func actUse(o ho.Option) string {
	ability := " to " + strings.ReplaceAll(o.Verb.String(), "-", " ") + " (ability)"
	switch {
	case o.Verb == ho.UseRule:
		return "the rule's button"
	case o.Verb == ho.Invoke:
		return "your monster (ability)"
	case o.Verb == ho.CompletePortal:
		return "a portal"
	case o.Verb == ho.Assemble:
		return "a junk pile"
	case o.Card != ho.NoCard:
		return "Loot"
	case o.Verb == ho.UseRoom:
		return "a room's name plate"
	case o.Verb == ho.Melee || o.Verb == ho.Ranged:
		return "an enemy (ability)"
	case o.Verb == ho.Throw:
		return "something" + ability
	case o.Figure.Kind != 0:
		return "a figure" + ability
	case o.Room != ho.Nowhere:
		return "a room (ability: " + o.Verb.String() + ")"
	}
	return "this" + ability
}

// whyIdle says why an icon has no use just now.
func whyIdle(each ho.Icon) string {
	switch each.Do {
	case ho.Melee:
		return "No target shares a room with your monsters"
	case ho.Ranged:
		return "No target is one room away"
	case ho.Defend:
		return "Works only from your hand"
	case ho.Ambush, ho.Summon, ho.Minion:
		return "Nobody can come from your lair"
	}
	return "Nothing to use it on now"
}
