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

// DropThing names a room as the place to carry something to. It is apart from RoomThing,
// so that picking a monster and a room is a whole move even where a load lies ready.
func (r *Rules) DropThing(room Room) string { return "drop:" + r.RoomDefs[room].ID }

// ActionThing names a room's action. That of the Cells is jailing a hero.
func (r *Rules) ActionThing(room Room) string { return "action:" + r.RoomDefs[room].ID }

// PortalThing names a room's portal.
func (r *Rules) PortalThing(room Room) string { return "portal:" + r.RoomDefs[room].ID }

// TokenThing names the tokens of a kind in a room. It shares its prefix with monsters,
// so that a load and its carrier can be picked in either order.
func (r *Rules) TokenThing(token Token, room Room) string {
	return "monster:load-" + token.String() + "@" + r.RoomDefs[room].ID
}

// IconThing names an icon of the card in play.
func IconThing(icon Icon) string { return "icon:" + icon.String() }

// RefreshThing names the button that refreshes the offer.
const RefreshThing = "refresh:offer"

// CardThing names a card in a zone of the viewer's.
func (r *Rules) CardThing(card Card, zone Zone) string {
	return zone.Names()[zone] + ":" + r.Cards[card].ID
}

// SpendThing names a card in hand as a special rule's price, so that picking the card itself always plays it.
func (r *Rules) SpendThing(card Card) string { return "spend:" + r.Cards[card].ID }

// ClanThing names a clan on offer.
func (r *Rules) ClanThing(clan Clan) string { return "clan:" + r.Clans[clan].ID }

// GuildThing names a card in the Guild Master's hand.
func (r *Rules) GuildThing(card GuildCard) string { return "guild:" + r.GuildCards[card].ID }

// SiteThing names a free square.
func SiteThing(row, column int8) string { return "site:" + squareID(row, column) }

// Things lists what a player picks for an option: who acts, what is carried, and then the target.
// An attack names only its target, since any monster in reach deals the same damage.
func (r *Rules) Things(view *State, _ Seat, o Option) []string {
	switch {
	case o.Verb == UseRule && o.Card != NoCard:
		return []string{r.SpendThing(o.Card)}
	case o.Verb == UseRule:
		return nil
	case o.Verb == UseCells:
		return []string{r.ActionThing(r.Cells)}
	case o.Verb == Refresh:
		return []string{RefreshThing}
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
	case o.Verb == UseRoom && o.Figure.Kind != 0:
		return []string{r.ActionThing(o.Room), r.FigureThing(o.Figure)}
	case o.Verb == UseRoom:
		return []string{r.ActionThing(o.Room)}
	case o.Verb == CompletePortal:
		return []string{r.PortalThing(o.Room)}
	case o.Verb == Assemble:
		return []string{r.TokenThing(Junk, o.Room)}
	case o.Verb == Pay:
		return []string{r.TokenThing(o.Token, o.Room)}
	case o.Token != NoToken && (o.Verb == Move || o.Verb == Haunt):
		things := []string{r.FigureThing(o.Figure), r.TokenThing(o.Token, o.Figure.Room), r.DropThing(o.Room)}
		if g := r.On(view); g.Distinct(g.In(o.Figure.Room, g.Crew(o.Seat, NoCard).Members)).Len() == 1 {
			return things[1:] // nobody else could carry it
		}
		return things
	case o.Token != NoToken && o.Verb == Throw:
		return []string{r.TokenThing(o.Token, o.From), r.DropThing(o.Room)}
	}
	return r.pieceThings(o)
}

func (r *Rules) pieceThings(o Option) (things []string) {
	if o.Figure.Kind != 0 {
		things = append(things, r.FigureThing(o.Figure))
	}
	if o.Target.Kind != 0 && o.Target != o.Figure {
		things = append(things, r.FigureThing(o.Target))
	}
	switch {
	case (o.Verb == Move || o.Verb == Haunt) && len(things) > 1:
		return append(things, r.DropThing(o.Room))
	case o.Room != Nowhere:
		return append(things, r.RoomThing(o.Room))
	case things == nil && o.Icon.Do != NoVerb:
		return []string{IconThing(o.Icon)}
	}
	return things
}
