package darkness

import "slices"

// Punishments yields the cards in force, in the Horsemen's order.
func (g *Game) Punishments(yield func(Punishment) bool) {
	for _, horseman := range g.HorsemanDefs {
		if card := g.Enemies[horseman.Enemy].Showing; card != 0 && !yield(card) {
			return
		}
	}
}

// ShowsGreater reports whether a Horseman's Greater Punishment is showing.
func (g *Game) ShowsGreater(e Enemy) bool { return g.PunishmentDef(g.Enemies[e].Showing).Greater }

// DrawPunishments replaces the card of each Horseman in play (MD2-8).
func (g *Game) DrawPunishments() {
	for _, horseman := range g.HorsemanDefs {
		e := horseman.Enemy
		if !g.InPlay(e) {
			continue
		}
		whole := horseman.deck
		for card := range whole.All {
			if g.Hall.Entered && g.PunishmentDef(card).Greater { // MD2-22
				whole.Remove(card)
			}
		}
		deck := whole
		if deck.RemoveAll(&g.Punished); deck.Empty() {
			deck = whole
			g.Punished.RemoveAll(&whole)
		}
		card := deck.Pick(g.rng())
		g.Punished.Add(card)
		g.Enemies[e].Showing = card
		g.count(Cause{Punishment: card})
		g.tell(Event{Kind: PunishmentDrawn, Enemy: e, Cause: Cause{Punishment: card}, Amount: int16(g.Power(e))})
		g.resolve(g.PunishmentDef(card).Abilities, Now, scope{Hero: Nobody, Enemy: e, Power: g.Power(e)})
	}
}

// reshuffleGreater shuffles back each deck that shows its Greater card (MD2-7).
func (g *Game) reshuffleGreater() {
	for _, horseman := range g.HorsemanDefs {
		if g.ShowsGreater(horseman.Enemy) {
			g.Enemies[horseman.Enemy].Showing = 0
			g.Punished.RemoveAll(&horseman.deck)
		}
	}
}

// liftCurse takes away a dead Horseman's cards and tokens (MD2-8).
func (g *Game) liftCurse(horseman *EnemyDef) {
	g.Punished.RemoveAll(&horseman.deck)
	for h := range g.Party {
		switch horseman.Token {
		case PlagueToken:
			g.Heroes[h].Plague = 0
		case FamineToken:
			g.Heroes[h].Famine = 0
		case WarToken:
			g.Marked = 0
		}
	}
}

// Supply is how many Plague or Famine tokens Heroes can still gain (MD2-10). In the Hall there are none without their
// Horseman. Elsewhere only a pack's cards give them without it, and those should work.
func (g *Game) Supply(token Affliction) (left int8) {
	brings := func(horseman *EnemyDef) bool { return horseman.Token == token && g.InPlay(horseman.Enemy) }
	if !g.Hall.Entered || slices.ContainsFunc(g.HorsemanDefs, brings) {
		left = g.Numbers.TokenSupply
	}
	for h := range g.Party {
		if token == PlagueToken {
			left -= g.Heroes[h].Plague
		} else {
			left -= g.Heroes[h].Famine
		}
	}
	return max(left, 0)
}

// runsShort reports whether the tokens of an effect would reach some of the Heroes but not all.
func (g *Game) runsShort(effect Effect, heroes, power int) bool {
	short := func(op Op, token Affliction) bool {
		wanted := effect.Amount(op, power) * heroes
		return wanted > 0 && g.Supply(token) > 0 && int(g.Supply(token)) < wanted
	}
	return short(OpPlague, PlagueToken) || short(OpFamine, FamineToken)
}

func (g *Game) anyMob() bool {
	for e := range g.Groups {
		if g.EnemyDef(e).IsMob {
			return true
		}
	}
	return false
}

// assignWar puts the War token, if it is free, on the Mob nearest any standing Hero (MD2-11).
func (g *Game) assignWar() {
	if g.Marked != 0 {
		return
	}
	gap := func(e Enemy) int {
		nearest := Far
		for h := range g.Standing {
			nearest = min(nearest, g.Distance(g.Heroes[h].Zone, g.Enemies[e].Zone))
		}
		return nearest
	}
	least := Far
	for e := range g.Groups {
		if g.EnemyDef(e).IsMob {
			least = min(least, gap(e))
		}
	}
	if choice, ok := g.askParty(PromptMark, Asking{}, func() {
		for e := range g.Groups {
			if g.EnemyDef(e).IsMob && gap(e) == least {
				g.offer(Option{Verb: PickEnemy, Enemy: e})
			}
		}
	}); ok {
		g.Marked = choice.Enemy
		g.countAt(g.coverage.warToken)
		g.tell(Event{Kind: MobMarked, Enemy: g.Marked})
	}
}

// command is War's special action.
func (g *Game) command(cause Cause) {
	fresh := !g.anyMob()
	if fresh && !g.Hall.Entered {
		g.SpawnMob(g.Map().MonsterPortal, cause)
	}
	if g.assignWar(); !fresh {
		g.activate(g.Marked, true)
	}
}
