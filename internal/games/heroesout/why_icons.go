package heroesout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// cardInPlay is what a seat could do next with its card.
type cardInPlay struct {
	inquiry
	// left is the icons still to be used, and icons those with the abilities that an act could be.
	left, icons []Icon
	crew        Crew
	// tied is the room that a swarm or a chain must go on in, if any.
	tied Room
}

func (q inquiry) cardInPlay() cardInPlay {
	p := &q.Players[q.seat]
	def := q.Cards[p.Playing.Card]
	c := cardInPlay{inquiry: q, left: p.Playing.Left(def), crew: q.Crew(q.seat, p.Playing.Card)}
	for s, side := range def.Sides {
		if state := p.Playing.Sides[s]; side.Chain && !state.Closed && state.Used[0] && len(c.left) > 0 {
			c.tied = p.Playing.Room
		}
	}
	if q.prompt == Swarming {
		c.left, c.tied = []Icon{{Do: q.Swarm.Does}}, q.Swarm.Room
	}
	c.icons = slices.Clone(c.left)
	for _, clan := range [...]Clan{c.crew.Clans[0], c.crew.Clans[1], p.Borrowed} {
		if does := q.Clans[clan].Ability.Do; does.Do != NoVerb && c.has(Act) {
			c.icons = append(c.icons, does)
		}
	}
	return c
}

func (c cardInPlay) has(verbs ...Verb) bool {
	return slices.ContainsFunc(c.icons, func(icon Icon) bool { return slices.Contains(verbs, icon.Do) })
}

func (c cardInPlay) swarms(verbs ...Verb) bool {
	return slices.ContainsFunc(c.icons, func(icon Icon) bool { return icon.Do == Swarm && slices.Contains(verbs, icon.Of) })
}

func (c cardInPlay) name(room Room) string { return "the " + c.RoomDefs[room].Name }

// lacks says that something takes an icon which the card in play does not have left.
func (c cardInPlay) lacks(anchor, deed, icon string) engine.Line {
	needs := deed + " takes " + icon
	switch {
	case c.prompt == Swarming:
		return because("swarms", "%s, and this swarm is for %s.", needs, c.Swarm.Does)
	case c.Players[c.seat].Playing.Card == NoCard:
		return because(anchor, "%s. Play a card that has one first.", needs)
	case len(c.left) == 0:
		return because(anchor, "%s, and your card is used up.", needs)
	}
	return because(anchor, "%s, and what your card can do next is %s.", needs, strings.Join(names.Of(c.left, func(icon Icon) string {
		return strings.ReplaceAll(icon.String(), ":", " ")
	}), " or "))
}

// whyNotFrom says why no monster can act in a room, if none can.
func (c cardInPlay) whyNotFrom(room Room, anchor string) engine.Line {
	switch {
	case !c.crew.Rooms.Has(room) && c.Crew(c.seat, NoCard).Rooms.Has(room):
		return because("clans", "this card does not command your monster in %s.", c.name(room))
	case !c.crew.Rooms.Has(room):
		return because(anchor, "you have no monster in %s to command.", c.name(room))
	case c.tied != Nowhere && room != c.tied && c.prompt == Swarming:
		return because("swarms", "only the monsters in %s take part in this swarm.", c.name(c.tied))
	case c.tied != Nowhere && room != c.tied:
		return because("cards", "after an arrow the card goes on in the same room: %s.", c.name(c.tied))
	}
	return noObstacle
}

// whyNotAbility is for a thing that only the clan's ability could have reached.
func (c cardInPlay) whyNotAbility() engine.Line {
	p := &c.Players[c.seat]
	for _, clan := range [...]Clan{p.Borrowed, c.crew.Clans[0], c.crew.Clans[1]} {
		def := c.Clans[clan]
		if cost := def.Ability.Cost; cost != NoToken && c.crew.Rooms.And(c.Holding(cost)).Empty() {
			return because("clan-"+def.ID, "your ability costs %s from your monster's room, and there is none.", TokenName(cost))
		} else if def.Ability.Do.Do != NoVerb {
			return because("clan-"+def.ID, "your ability does not reach it. %s", def.Ability.Text)
		}
	}
	return noObstacle
}

func (c cardInPlay) whyNotAttack(f *Figure) engine.Line {
	awake := c.awake(c.crew)
	if c.tied != Nowhere {
		awake = c.crewIn(c.tied, awake)
	}
	melee, ranged := c.has(Melee) || c.swarms(Melee), c.has(Ranged) || c.swarms(Ranged)
	here, next := awake.Rooms.Has(f.Room), c.Adjacent(awake.Rooms).Has(f.Room)
	switch forbidden := c.Forbids(f, MeleeHarm); {
	case !melee && !ranged && c.has(MindControl, Bark):
		return c.whyNotAbility()
	case forbidden != Allowed:
		return because("attacking", "%s", forbidden)
	case !melee && !ranged:
		return c.lacks("attacking", "an attack", "a melee or ranged icon")
	case ranged && next && (!melee || !here) && c.Forbids(f, RangedHarm) != Allowed:
		return because("figure-"+c.Def(f).ID, "%s", c.Forbids(f, RangedHarm))
	case here && c.swarms(Melee) || next && c.swarms(Ranged):
		return because("swarms", "a swarm starts from a room: pick the one that your monsters attack from.")
	case melee && here || ranged && next:
		return c.whyNotAbility()
	case awake.Members.Empty() && !c.Among(c.crew.Members, c.Asleep).Empty():
		return because("icons", "a sleeping monster cannot attack.")
	case c.tied != Nowhere:
		return because("attacking", "this attack comes from %s, and does not reach %s.", c.name(c.tied), c.name(f.Room))
	case melee && ranged:
		return because("attacking", "you have no monster in %s or one passage from it.", c.name(f.Room))
	case melee:
		return because("attacking", "melee needs a monster in the same room, and you have none in %s to command.", c.name(f.Room))
	case here:
		return because("attacking", "a ranged attack goes into the next room, never the monster's own.")
	}
	return because("attacking", "a ranged attack reaches one passage, and you have no monster next to %s.", c.name(f.Room))
}

func (c cardInPlay) whyNotCommand(f *Figure, picks []subject) engine.Line {
	def, owner := c.Def(f), c.Owner(f.Kind)
	commanded := !c.Among(c.crew.Members, func(member *Figure) bool { return member == f }).Empty()
	switch {
	case def.Is(Carried):
		return c.whyNotCarry(subject{room: f.Room}, picks)
	case !commanded && owner != Nobody && owner != c.seat:
		return because("clans", "this monster is %s's, and takes no orders from you.", c.reader.Names[owner])
	case !commanded && owner == Nobody:
		return because("figure-"+def.ID, "it belongs to no player, and takes no orders.")
	case !commanded && f.Kind == c.Clans[c.crew.Clans[0]].Minion:
		return because("clans", "a minion obeys only in its Overlord's room.")
	case !commanded:
		return because("clans", "this card commands only its own clan.")
	case c.Asleep(f) && !c.has(Nap):
		return because("icons", "a sleeping monster neither moves nor attacks. A nap icon wakes it.")
	}
	if reason := c.whyNotFrom(f.Room, "moving"); reason.Text != "" {
		return reason
	}
	switch {
	case c.has(Move, Haunt) && c.Ways(f.Room, c.has(Haunt)).Empty():
		return because("moving", "no passage or open portal leads out of %s.", c.name(f.Room))
	case c.has(Move, Haunt) && c.prompt == Swarming:
		return because("swarms", "it has had its part in this swarm.")
	case c.has(Move, Haunt, Heal, Web, Echolocate, Invoke):
		return c.whyNotAbility()
	case c.has(Swarm):
		return because("swarms", "a swarm starts from a room: pick the room, not a monster.")
	case c.has(Melee, Ranged):
		return because("attacking", "your card has no move to use now. To attack, pick the enemy itself.")
	}
	return c.lacks("moving", "moving it", "a move icon")
}

func (c cardInPlay) whyNotCarry(load subject, picks []subject) engine.Line {
	if load.token > Junk {
		return because("token-"+load.token.String(), "%s cannot be carried.", TokenName(load.token))
	}
	if !c.has(Move, Haunt, Throw) {
		if c.swarms(Move) {
			return because("swarms", "start the swarm first, by picking its room. Each monster can then carry something.")
		}
		if slices.Contains(c.icons, Icon{Do: Pay, Token: load.token}) || load.token == Junk && c.has(Act) {
			return c.whyNotFrom(load.room, "acting")
		}
		return c.lacks("moving", "carrying", "a move icon")
	}
	if reason := c.whyNotFrom(load.room, "moving"); reason.Text != "" {
		return reason
	}
	switch {
	case c.awake(c.crewIn(load.room, c.crew)).Members.Empty():
		return because("icons", "a sleeping monster carries nothing.")
	case c.Ways(load.room, c.has(Haunt)).Empty():
		return because("moving", "no passage or open portal leads out of %s.", c.name(load.room))
	case c.prompt == Swarming:
		return because("swarms", "those who could carry it have had their part in this swarm.")
	case len(picks) > 0 && slices.ContainsFunc(c.left, func(icon Icon) bool { return icon.Do == Move }):
		return because("moving", "a monster carries one thing, from its own room.")
	}
	return c.whyNotAbility()
}

func (c cardInPlay) whyNotRoom(room Room, picks []subject) engine.Line {
	if room == c.Story.Sealed {
		return c.sealed()
	}
	if len(picks) > 0 && picks[0].room != Nowhere {
		return c.whyNotGo(picks, room)
	}
	var reasons []engine.Line
	for _, icon := range c.icons {
		if reason := c.whyNotIconIn(icon, room); reason.Text != "" && !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	if len(reasons) == 0 {
		return c.lacks("moving", "going there", "a move icon")
	}
	return engine.Line{Ref: reasons[0].Ref, Text: strings.Join(names.Of(reasons, func(reason engine.Line) string { return reason.Text }), " ")}
}

func (c cardInPlay) whyNotGo(picks []subject, to Room) engine.Line {
	from, rider := picks[0].room, picks[len(picks)-1].figure
	switch {
	case picks[0].kind == "action":
		return because("room-"+c.RoomDefs[from].ID, "%s wants one of your monsters in it.", c.name(from))
	case from == to:
		return because("moving", "it is in %s already.", c.name(to))
	case !c.has(Move, Haunt) || picks[0].kind == "enemy":
		return c.whyNotAbility()
	case c.Ways(from, c.has(Haunt)).Has(to) && rider != nil && c.Def(rider).Is(NoPortals):
		return because("figure-"+c.Def(rider).ID, "%s cannot be carried through a portal.", the(c.Def(rider).Name))
	case c.Ways(from, c.has(Haunt)).Has(to):
		return cmp.Or(c.whyNotFrom(from, "moving"), c.whyNotAbility())
	case c.Places[from].Portal != NoPortal && c.Places[to].Portal != NoPortal:
		return because("portals", "the portals in %s and %s must both be open. An act opens one.", c.name(from), c.name(to))
	}
	return because("moving", "no passage joins %s to %s, and a move is one passage.", c.name(from), c.name(to))
}

// whyNotIconIn is empty for an icon that is never used by picking a room.
func (c cardInPlay) whyNotIconIn(icon Icon, room Room) engine.Line {
	token, figure := cmp.Or(icon.Do.Token(), icon.Of.Token()), c.Clans[cmp.Or(c.crew.Clans[0], c.crew.Clans[1])].Figure
	switch icon.Do {
	case Move, Haunt:
		return because("moving", "no monster that you can move is one passage or portal from %s.", c.name(room))
	case Ambush:
		if !c.RoomsFor(icon.Type).Has(room) {
			return because("reinforcements", "this ambush is for %s rooms, and %s is not one.", names.Capital(icon.Type.String()), c.name(room))
		}
		return because("reinforcements", "your lair has no %s left.", c.Kinds[figure].Name)
	case Summon, Minion, Swarm, Portal, PutCoin, PutBone, PutFrog, PutBook, PutTrap:
	default:
		return noObstacle
	}
	if reason := c.whyNotFrom(room, "cards"); reason.Text != "" {
		return reason
	}
	switch {
	case !slices.Contains(c.left, icon) && c.Clans[c.crew.Clans[0]].Ability.Cost != NoToken:
		return c.whyNotAbility()
	case icon.Do == Summon, icon.Do == Minion:
		return because("reinforcements", "your lair has nobody who could come to %s.", c.name(room))
	case icon.Do == Portal && c.Places[room].Portal == Completed:
		return because("portals", "%s has an open portal already.", c.name(room))
	case icon.Do == Portal && c.Places[room].Portal == Incomplete:
		return because("portals", "pick the unfinished portal itself to open it.")
	case icon.Do == Portal && c.PortalsLeft == 0:
		return because("portals", "the supply has no portal left.")
	case token != NoToken && c.Supply[token] == 0:
		return because("resources", "the supply has no %s left.", token)
	case icon.Do != Swarm:
		return c.whyNotAbility()
	case room == c.Story.Quiet:
		return because("swarms", "a special rule lets no swarm start in %s.", c.name(room))
	case !c.swarmers(c.crew, icon.Of).Rooms.Has(room):
		return because("icons", "a sleeping monster neither moves nor attacks.")
	}
	return because("swarms", "a swarm in %s would have no enemy that it can attack.", c.name(room))
}

func (c cardInPlay) whyNotActIn(room Room, anchor, deed string) engine.Line {
	if !c.has(Act) && c.swarms(Act) {
		return because("swarms", "start the swarm first, by picking its room.")
	} else if !c.has(Act) {
		return c.lacks(anchor, deed, "an act icon")
	}
	return c.whyNotFrom(room, anchor)
}

func (c cardInPlay) whyNotWork(room Room) engine.Line {
	def, lying := c.RoomDefs[room], c.Places[room].Tokens[c.RoomDefs[room].Token]
	anchor := "room-" + def.ID
	for r := range c.Specials {
		if slices.Contains(r.Close, room) && c.Places[room].Closed || r.Hooks.Blocks != nil && r.Hooks.Blocks(c.Game, r, room) {
			return because("rule-"+r.ID, "%s. %s", trimStop(r.Name), r.Text)
		}
	}
	if !c.HasAction(room) {
		return because(anchor, "%s has no action in this game.", c.name(room))
	}
	if reason := c.whyNotActIn(room, "acting", "using "+c.name(room)); reason.Text != "" {
		return reason
	}
	switch {
	case def.Work == Make:
		return because("resources", "the supply has no %s left.", def.Token)
	case (def.Work == Craft || def.Work == Build || def.Work == OwnWork && def.Token != NoToken) && lying == 0:
		return because(anchor, "it needs %s lying in %s. Carry one there first.", TokenName(def.Token), c.name(room))
	case def.Work == Build:
		return because("building", "there is no room, free square or treasure left that these coins could build with.")
	case def.Work == OwnWork:
		return because(anchor, "its conditions do not hold. %s", def.Text)
	case def.Work == Vortex:
		return because(anchor, "you have no card to destroy.")
	case def.Work == Experiment && c.GuildLeft() == 0:
		return because(anchor, "no Guild card is left to send to the Cells.")
	case len(c.Listed(func() { c.offerRoom(room, c.crew.Members, Option{}) })) == 0:
		return because("loot", "the offer has no card of the kind that %s gives.", c.name(room))
	}
	return because("loot", "it is ready: pick the card that you want from the offer.")
}

func (c cardInPlay) whyNotCraft(card Card) engine.Line {
	kind := c.Cards[card].Kind
	for room := range c.Built.All {
		if def := c.RoomDefs[room]; def.Work == Craft && def.Crafts == kind || def.Work == Experiment && kind == Tactics {
			reason := c.whyNotWork(room)
			reason.Text = fmt.Sprintf("This card comes from %s. %s", c.name(room), reason.Text)
			return reason
		}
	}
	return because("loot", "no room of this dungeon crafts a card of its kind.")
}
