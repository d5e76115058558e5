package darkness

import "slices"

// study notes what the conditions are about, so that most abilities are spared the tests.
func (n *Needs) study(b *Box) {
	n.Zones, n.enemy = SetOf(n.At), b.EnemyDef(Find[Enemy](b.EnemyDefs, n.EnemyID))
	n.ofHero = n.ofCombat() || n.InShadow || n.InLight || n.ShadowOrCompany || n.FirstMove || n.NotRecovered || n.NotBurning ||
		n.NotFrozen || n.NoMana || n.Carrying || n.Plague > 0 || n.Famine > 0 || n.HealthAtMost > 0 || n.SetPieces > 0 || len(n.At) > 0
	n.ofEnemy = n.Mob || n.Monster || n.EnemyID != ""
	n.some = n.ofHero || n.ofEnemy || len(n.Tiers) > 0 || n.Heroes > 0 || n.Objective > 0 || n.FromRound > 0 || n.Every > 0
}

func (n *Needs) ofCombat() bool {
	return n.Melee || n.Magic || n.Ranged || n.EnemyAttacks || n.HeroAttacks || n.Wounded || n.Face
}

// meets tests the conditions on a card.
func (g *Game) meets(needs *Needs, card Cause, at *scope) bool {
	return !needs.some || g.questMeets(needs, card, at) && (!needs.ofEnemy || g.enemyMeets(needs, at.Enemy)) &&
		(!needs.ofHero || at.Hero != Nobody && combatMeets(needs, at) && g.heroMeets(needs, card, at))
}

func (g *Game) questMeets(needs *Needs, card Cause, at *scope) bool {
	if len(needs.Tiers) > 0 {
		tier := g.DungeonTier()
		if own := g.Enemies[at.Enemy].Tier; card.Enemy != 0 && own > 0 {
			tier = own
		}
		if !slices.Contains(needs.Tiers, tier) {
			return false
		}
	}
	return int8(g.Party) >= needs.Heroes && (needs.Objective == 0 || needs.Objective == g.Objective+1) &&
		g.Rounds >= needs.FromRound && (needs.Every == 0 || g.Rounds%needs.Every == 0)
}

func (g *Game) enemyMeets(needs *Needs, e Enemy) bool {
	def := g.EnemyDef(e)
	return e != 0 && (!needs.Mob || def.IsMob) && (!needs.Monster || !def.IsMob) && (needs.EnemyID == "" || needs.enemy == def)
}

func combatMeets(needs *Needs, at *scope) bool {
	switch {
	case needs.Magic && !at.EnemyAttacks && at.Reach != Magic,
		needs.Melee && (at.EnemyAttacks || at.Reach != Melee),
		needs.Ranged && (at.EnemyAttacks || at.Reach != Ranged),
		needs.EnemyAttacks && !at.EnemyAttacks,
		needs.HeroAttacks && at.EnemyAttacks,
		needs.Wounded && !at.Wounded,
		needs.Face && !at.Face:
		return false
	}
	return true
}

func (g *Game) heroMeets(needs *Needs, card Cause, at *scope) bool {
	hero := &g.Heroes[at.Hero]
	switch {
	case needs.InShadow && !g.InShadow(hero.Zone),
		needs.InLight && g.InShadow(hero.Zone),
		needs.ShadowOrCompany && !g.InShadow(hero.Zone) && !g.hasCompany(at.Hero),
		needs.FirstMove && g.Turn.Moves != 1,
		needs.NotRecovered && g.Turn.Recovered,
		needs.NotBurning && hero.Fire > 0,
		needs.NotFrozen && hero.Frost > 0,
		needs.NoMana && (hero.Mana > 0 || at.Hero.IsSpirit()),
		needs.Carrying && hero.Carried == 0,
		needs.HealthAtMost > 0 && hero.Health > needs.HealthAtMost,
		needs.SetPieces > 0 && g.piecesOf(at.Hero, g.ItemDef(card.Item).Set) < needs.SetPieces,
		len(needs.At) > 0 && !g.isAt(&needs.Zones, at):
		return false
	}
	return hero.Plague >= needs.Plague && hero.Famine >= needs.Famine
}

// isAt is about the Chamber if one has just been filled, and otherwise about the Hero. The Hall is on no quest's map.
func (g *Game) isAt(zones *Zones, at *scope) bool {
	if at.Chamber != 0 {
		return zones.Meets(&g.Map().Chambers[at.Chamber-1])
	}
	return !g.Hall.Entered && zones.Has(g.Heroes[at.Hero].Zone)
}

func (g *Game) piecesOf(h HeroID, set string) (pieces int8) {
	for _, item := range g.Heroes[h].Gear {
		if item != 0 && g.ItemDef(item).Set == set {
			pieces++
		}
	}
	return pieces
}

func (g *Game) hasCompany(h HeroID) bool {
	for other := range g.Standing {
		if other != h && g.Heroes[other].Zone == g.Heroes[h].Zone {
			return true
		}
	}
	return false
}
