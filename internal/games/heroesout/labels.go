package heroesout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Reader is who a text is written for.
type Reader = engine.Reader[State]

var promptTexts = map[engine.Prompt]string{
	ChooseClan:      "Choose your clan",
	ChooseGift:      "Secret Santa: choose the card to give",
	AmbushMore:      "Ambush with another monster?",
	AfterDefending:  "Use the rest of the card that you defended with",
	DiscardWhich:    "Discard a card",
	DestroyWhich:    "Destroy a card for good",
	TakeWhich:       "Take a card from your deck",
	BuryWhich:       "Bury cards from the offer",
	BuildWhich:      "Choose a room to build",
	BuildWhere:      "Choose where to build it",
	BuildWorth:      "How many coins? The room gets a treasure of that value",
	WhoDraws:        "Which Partner draws?",
	WhoLoses:        "Which Partner loses a card?",
	ShareDraws:      "How many of the cards do you draw? Your Partner draws the rest",
	WhomToHit:       "Choose the enemy that takes the damage",
	PlayGuildCard:   "Play a Guild card",
	BuyUpgrade:      "Buy an upgrade for a class?",
	WhoStarts:       "The smallest clans tie: who goes first?",
	WhoActs:         "These enemies are equally near: which acts first?",
	WhichWay:        "There is more than one way: where does it go?",
	WhereToShoot:    "Which room is shot at?",
	WhoPlunders:     "Which enemy is exhausted by the treasure?",
	WhoArrivesFirst: "Which enemy meets the trap or web first?",
	WhatIsTaken:     "Which resource is lost?",
	WhichRooms:      "Which room gets a hero?",
	GainWhich:       "Take a card from the offer",
}

// PromptText words a question.
func (r *Rules) PromptText(reader Reader, prompt engine.Prompt, _ []Option) string {
	v := reader.View
	switch prompt {
	case YourTurn:
		return r.turnText(v, reader.Seat)
	case ChooseStart:
		clan := r.Clans[v.Players[v.Active].Clan]
		text := fmt.Sprintf("Place your %s in %s room", r.Kinds[clan.Figure].Name, names.One(names.Capital(clan.StartIn.String())))
		if left := int(clan.Start) - v.OfKind(clan.Figure).Len(); left > 1 {
			text += fmt.Sprintf(" (%d to go)", left)
		}
		return text
	case Swarming:
		return fmt.Sprintf("Swarm %s in the %s: %d left", v.Swarm.Does, r.RoomDefs[v.Swarm.Room].Name, v.Swarm.Left)
	case Defending:
		return fmt.Sprintf("%s is about to take 1 damage. Defend it?", names.Capital(r.Placed(v.Blow.Victim)))
	case WhoIsHit:
		return fmt.Sprintf("%s attacks: choose the monster that is hit", names.Capital(r.Placed(v.Blow.By)))
	case Consent:
		return fmt.Sprintf("May %s be carried or thrown?", r.Placed(v.Blow.Victim))
	case LeaveWhich:
		return fmt.Sprintf("Choose the resource that %s leaves", r.Placed(v.Blow.Victim))
	case ChooseRoom, ChooseFigure, ChooseDestination:
		what := map[engine.Prompt]string{ChooseRoom: "the room", ChooseFigure: "the figure", ChooseDestination: "where it goes"}[prompt]
		if action := r.On(v).Asked(); action != nil {
			what += ": " + r.DeedWords(action)
		}
		return "Choose " + what
	case WhereToSummon:
		return "Choose where the " + r.On(v).GuildName(v.Guild.Latest) + " arrives"
	case BuryGuildCard:
		return fmt.Sprintf("The next Guild card is %s. Put it on the bottom?", r.On(v).GuildName(v.Guild.Deck.FaceUp()))
	}
	return cmp.Or(promptTexts[prompt], r.library.Prompts[prompt])
}

func (r *Rules) turnText(v *State, seat Seat) string {
	p := &v.Players[seat]
	switch spent := len(p.Playing.Left(r.Cards[p.Playing.Card])) == 0; {
	case p.Refreshed:
		return "Refresh again, discard, or end your turn"
	case spent && p.Hand.Size == 0:
		return "No card is left: end your turn"
	case spent && p.Playing.Card != NoCard:
		return "Play another card, or end your turn"
	case p.Playing.Card != NoCard && p.Hand.Size > 0:
		return "Use the card, or play another"
	case p.Playing.Card != NoCard:
		return "Use the card, or end your turn"
	}
	return "Your turn: play a card"
}

// Left lists, once each, the icons of the card in play that are still to be used.
func (p *Playing) Left(def *CardDef) (left []Icon) {
	for s, side := range def.Sides {
		for i, icon := range side.Icons {
			if p.Usable(def, s, i) && !slices.Contains(left, icon) {
				left = append(left, icon)
			}
		}
	}
	return left
}

// Placed names a figure with its room, as in "the wounded Dragon in the Vault".
func (b *Box) Placed(f Figure) string { return b.described(f) + " in the " + b.RoomDefs[f.Room].Name }

func (b *Box) described(f Figure) string {
	name := b.Def(&f).Name
	if f.Wounds > 0 {
		name += fmt.Sprintf(" (%s)", names.Count(int(f.Wounds), "wound"))
	}
	switch {
	case b.Asleep(&f):
		name = "sleeping " + name
	case b.InWeb(&f):
		name = "lying " + name
	}
	return the(name)
}

// the puts the article before a name that has none of its own.
func the(name string) string {
	if strings.Contains(name, " the ") {
		return name
	}
	if rest, found := strings.CutPrefix(name, "The "); found {
		name = rest
	}
	return "the " + name
}

// CardName names a card. A clan's card has no name, so it is told by its icons.
func (b *Box) CardName(card Card) string {
	if def := b.Cards[card]; def.Kind == Tactics {
		return "[" + iconSpeller.Replace(def.Text()) + "]"
	}
	return b.Cards[card].Name
}

var iconSpeller = strings.NewReplacer(" / ", ", or ", " ", " + ", ">", " then ", ":", " ")

// GuildName names a Guild card, as in "Epic Archer (Swords)".
func (g *Game) GuildName(card GuildCard) string {
	return g.guildName(card, g.Ranked(g.GuildCards[card].Hero))
}

func (b *Box) guildName(card GuildCard, hero Kind) string {
	def := b.GuildCards[card]
	name := def.Name
	if !def.Event && hero != 0 {
		name = b.Kinds[hero].Name
	}
	if def.Type != NoType {
		name += " (" + names.Capital(def.Type.String()) + ")"
	}
	return name
}

// TokenName names one token, with its article.
func TokenName(token Token) string {
	switch token {
	case Key, Ticket, Jewel:
		return "the " + names.Capital(token.String())
	case Junk:
		return "a junk pile"
	}
	return names.One(token.String())
}

// Label words an option.
func (r *Rules) Label(reader Reader, prompt engine.Prompt, o Option) string {
	if o.Verb >= Pass && o.Verb != Invoke {
		return names.Capital(r.pickLabel(reader, prompt, o))
	}
	label := r.actionLabel(o)
	if cost := r.Clans[o.Ability].Ability.Cost; cost != NoToken {
		label += fmt.Sprintf(", for %s from the %s", TokenName(cost), r.RoomDefs[o.From].Name)
	}
	switch {
	case o.Ability != 0:
		return "Ability: " + label
	case o.Verb == UseRoom && o.Icon.Do == NoVerb:
		return "Task-bot: " + label
	case o.Icon.Do == Act:
		return "Act: " + label
	}
	return names.Capital(label)
}

func (r *Rules) actionLabel(o Option) string {
	room, card := "the "+r.RoomDefs[o.Room].Name, r.CardName(o.Card)
	switch o.Verb {
	case PutCoin, PutBone, PutFrog, PutBook, PutTrap:
		return fmt.Sprintf("put %s in %s", TokenName(o.Verb.Token()), room)
	case Move, Haunt, Echolocate:
		label := fmt.Sprintf("move %s to %s", r.Placed(o.Figure), room)
		if o.Token != NoToken || o.Target.Kind != 0 {
			label += ", carrying " + r.load(o.Token, o.Target)
		}
		return label
	case MoveAll:
		return "move all the rest to " + room
	case Melee, Ranged:
		label := fmt.Sprintf("%s attack on %s", o.Verb, r.Placed(o.Target))
		if o.From != Nowhere {
			label += ", from the " + r.RoomDefs[o.From].Name
		}
		return label
	case Portal, CompletePortal:
		return "open the portal in " + room
	case Defend:
		return "defend with " + card
	case Ambush:
		return fmt.Sprintf("ambush with %s in %s", names.One(r.Kinds[o.Kind].Name), room)
	case Summon, Minion:
		return fmt.Sprintf("summon %d × %s in %s", o.Number, r.Kinds[o.Kind].Name, room)
	case Swarm:
		return fmt.Sprintf("swarm %s in %s", o.Of, room)
	case Pay:
		return fmt.Sprintf("pay %s from %s", TokenName(o.Token), room)
	case Gain:
		return "take " + card + " from the offer"
	case Nap:
		if o.Figure.Down {
			return "wake " + r.Def(&o.Figure).Name
		}
		return "put " + r.Def(&o.Figure).Name + " to sleep"
	case Invoke:
		return fmt.Sprintf("%s (%s)", strings.TrimSuffix(r.Clans[o.Ability].Ability.Text, "."), r.Placed(o.Figure))
	case Heal:
		return "heal " + r.described(o.Figure)
	case Web:
		return "lay a web with " + r.Placed(o.Figure)
	case Throw:
		return fmt.Sprintf("throw %s from the %s to %s", r.load(o.Token, o.Target), r.RoomDefs[o.From].Name, room)
	case Borrow:
		return fmt.Sprintf("borrow from the %s (%s)", r.Clans[o.Clan].Name, strings.TrimSuffix(r.Clans[o.Clan].Ability.Text, "."))
	case MindControl, Bark:
		if o.Target.Kind != 0 {
			return fmt.Sprintf("make %s strike %s", r.Placed(o.Figure), r.described(o.Target))
		}
		return fmt.Sprintf("send %s to %s", r.Placed(o.Figure), room)
	case UseRoom:
		return r.workLabel(o)
	case Assemble:
		return "build a Junk-bot in " + room
	case Tinker:
		return "have the Tinker-bot trade a trap for " + card
	case UseRule:
		if o.Card != NoCard {
			return fmt.Sprintf("%s: discard %s in %s", r.RuleDefs[o.Rule].Name, card, room)
		}
		return fmt.Sprintf("%s, in %s", r.RuleDefs[o.Rule].Name, room)
	}
	return r.cardLabel(o)
}

func (r *Rules) cardLabel(o Option) string {
	switch o.Verb {
	case Draw:
		return "draw a card"
	case Sift:
		return fmt.Sprintf("turn up %d cards and take those with %s", r.Numbers.Sift, o.Of)
	case Search:
		return "search your deck for " + o.Of.String()
	case Fetch:
		return "take any card from your deck"
	case Destroy:
		return "destroy a card"
	case Banish:
		return "banish the top Guild card"
	case Oracle:
		return "look at the top Guild card"
	case PlayCard:
		return "play " + r.CardName(o.Card)
	case DiscardCard:
		return "discard " + r.CardName(o.Card)
	case UseCells:
		return fmt.Sprintf("jail a hero to draw %d", r.Numbers.CellsDraw)
	case Refresh:
		return "refresh the offer"
	case DiscardAndEnd:
		return "discard hand and end"
	}
	return "end turn"
}

func (b *Box) load(token Token, figure Figure) string {
	if token != NoToken {
		return TokenName(token)
	}
	return b.described(figure)
}

func (r *Rules) workLabel(o Option) string {
	switch def := r.RoomDefs[o.Room]; def.Work {
	case Make:
		return fmt.Sprintf("make %s in the %s", TokenName(def.Token), def.Name)
	case Craft:
		return fmt.Sprintf("craft %s for %s", r.CardName(o.Card), TokenName(def.Token))
	case OwnWork:
		return fmt.Sprintf("use the %s (%s)", def.Name, strings.TrimSuffix(def.Text, "."))
	case Experiment:
		return "jail a hero and take " + r.CardName(o.Card)
	case Vortex:
		return fmt.Sprintf("give %s to the Vortex and destroy a card", r.described(o.Figure))
	}
	return "build a room"
}

func (r *Rules) pickLabel(reader Reader, prompt engine.Prompt, o Option) string {
	switch o.Verb {
	case Yes:
		return "yes"
	case PickRoom:
		return r.RoomDefs[o.Room].Name
	case PickFigure:
		return r.Placed(o.Figure)
	case PickToken:
		return o.Token.String()
	case PickCard:
		if o.Zone == InDiscard {
			return r.CardName(o.Card) + " from your discard pile"
		}
		return r.CardName(o.Card)
	case PickSeat:
		return fmt.Sprintf("%s (%s)", reader.Names[o.Number], r.Clans[reader.View.Players[o.Number].Clan].Name)
	case PickNumber:
		return fmt.Sprint(o.Number)
	case PickClan:
		return "play the " + r.Clans[o.Clan].Name
	case PickGuild:
		return r.On(reader.View).GuildName(o.Guild)
	case PickClass:
		return r.Kinds[o.Kind].Name + "s"
	case PickSite:
		return fmt.Sprintf("row %d, column %d, entered from the %s", o.Row+1, o.Column+1, r.RoomDefs[o.From].Name)
	case Buy:
		return fmt.Sprintf("%s %ss: %s", o.Upgrade, r.Kinds[o.Kind].Name, o.Upgrade.Text())
	}
	return cmp.Or(map[engine.Prompt]string{
		ChooseClan: "sit this one out", Defending: "take the damage", Swarming: "done", AfterDefending: "done", BuryWhich: "done",
	}[prompt], "no")
}

// Text says what an upgrade does.
func (u Upgrade) Text() string {
	return [...]string{"", "1 more health", "an attack hits twice", "traps do not spring"}[u]
}
