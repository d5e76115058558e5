package heroesout

// FigureThing names a figure on the page. Figures that are alike share a name.
func (r *Rules) FigureThing(f Figure) string {
	if r.IsEnemy(&f) {
		return "enemy:" + r.FigureID(f)
	}
	return "monster:" + r.FigureID(f)
}

// RoomThing names a room on the map.
func (r *Rules) RoomThing(room Room) string { return "room:" + r.RoomDefs[room].ID }

// PlanThing names a face-up room that the Builder could add.
func (r *Rules) PlanThing(room Room) string { return "plan:" + r.RoomDefs[room].ID }

// TokenThing names the tokens of a kind in a room.
func (r *Rules) TokenThing(token Token, room Room) string {
	return "token:" + token.String() + "@" + r.RoomDefs[room].ID
}

// CardThing names a card in a zone of the viewer's.
func (r *Rules) CardThing(card Card, zone Zone) string {
	return zone.Names()[zone] + ":" + r.Cards[card].ID
}

// ClanThing names a clan on offer.
func (r *Rules) ClanThing(clan Clan) string { return "clan:" + r.Clans[clan].ID }

// GuildThing names a card in the Guild Master's hand.
func (r *Rules) GuildThing(card GuildCard) string { return "guild:" + r.GuildCards[card].ID }

// SiteThing names a free square.
func SiteThing(row, column int8) string { return "site:" + squareID(row, column) }

// Things lists what a player picks for an option: who acts, what is carried, and then the target.
// An attack names only its target, since any monster in reach deals the same damage.
func (r *Rules) Things(_ *State, _ Seat, o Option) (things []string) {
	switch {
	case o.Verb == UseRule && o.Card != NoCard:
		return nil // a button, so that picking a card always plays it
	case o.Verb == PickSite:
		return []string{SiteThing(o.Row, o.Column)}
	case o.Verb == PickClan:
		return []string{r.ClanThing(o.Clan)}
	case o.Verb == PickGuild && o.Zone == InHand:
		return []string{r.GuildThing(o.Guild)}
	case o.Verb == PickRoom && o.Zone == InOffer:
		return []string{r.PlanThing(o.Room)}
	case o.Card != NoCard:
		return []string{r.CardThing(o.Card, o.Zone)}
	}
	if o.Figure.Kind != 0 {
		things = append(things, r.FigureThing(o.Figure))
	}
	if o.Target.Kind != 0 && o.Target != o.Figure {
		things = append(things, r.FigureThing(o.Target))
	}
	if o.Token != NoToken && (o.Verb == Move || o.Verb == Haunt) {
		things = append(things, r.TokenThing(o.Token, o.Figure.Room))
	} else if o.Token != NoToken && o.Verb == Throw {
		things = append(things, r.TokenThing(o.Token, o.From))
	}
	if o.Room != Nowhere {
		things = append(things, r.RoomThing(o.Room))
	}
	return things
}
