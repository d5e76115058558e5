package darkness

import "github.com/lair/lair/internal/engine"

func (g *Game) startRound() {
	if !g.Doomed() && g.Rounds > 0 {
		g.Advance(Survive, 1)
		g.makeUpShortfall()
	}
	switch {
	case g.Doomed(): // MD2-29
		g.lose(LostByKO, Cause{})
		return
	case g.Rounds >= g.LastRound():
		g.lose(LostOnTime, Cause{})
		return
	}
	g.Rounds++
	g.AllRounds++
	g.Stage, g.RoundUses, g.Turn = ChoosingHero, engine.Set[Skill]{}, Turn{}
	g.RoundCharges = engine.Set[Charge]{}
	g.clearRoll()
	for h := range g.Party {
		hero := &g.Heroes[h]
		hero.Done, hero.Guard, hero.Blessed = false, 0, NoBlessing
	}
	g.tell(Event{Kind: RoundBegan, Amount: g.Rounds})
	for h := range g.Party {
		if hero := &g.Heroes[h]; !g.Stands(h) {
			g.Lifebringers--
			hero.Health, hero.Mana = hero.MaxHealth, hero.MaxMana
			g.Count(countRevival)
			g.tell(Event{Kind: Revived, Hero: h, Total: int16(g.Lifebringers)})
		}
		if g.Mechanism(h) == ByTokens {
			g.discardTokens(h)
			g.drawTokens(h, g.Numbers.TokensDrawn+g.Bonus(h, OpExtraTokens))
		}
	}
	if !g.Hall.Entered { // MD2-22
		g.DrawPunishments()
	}
	g.happen(OnRoundStart, scope{Hero: Nobody})
}

// Doomed reports whether more Heroes are down than Lifebringer tokens can raise.
func (g *Game) Doomed() bool {
	fallen := 0
	for h := range g.Party {
		if !g.Stands(h) {
			fallen++
		}
	}
	return fallen > int(g.Lifebringers)
}

func (g *Game) chooseHero() {
	var waiting HeroSet
	for h := range g.Standing {
		if !g.Heroes[h].Done {
			waiting |= 1 << h
		}
	}
	if h := g.partyPicksHero(PromptNextHero, Asking{}, waiting); h != Nobody {
		g.beginTurn(h)
		return
	}
	g.Stage, g.Turn = EnemyPhase, Turn{}
	g.tell(Event{Kind: EnemyPhaseBegan})
	for e := range g.Groups {
		g.Enemies[e].Due = !g.IsBoss(e) && (!g.Protected(e) || g.ShowsGreater(e))
	}
	if g.Hall.Entered {
		g.rouseBosses()
	}
}

// enemyPhase plays one Boss action or one group's activation.
func (g *Game) enemyPhase() {
	if g.Hall.Actions > 0 {
		g.Hall.Actions--
		g.bossAction()
		return
	}
	choice, ok := g.askParty(PromptNextEnemy, Asking{}, func() {
		for e := range g.Groups {
			if g.Enemies[e].Due {
				g.offer(Option{Verb: PickEnemy, Enemy: e})
			}
		}
	})
	if !ok {
		g.Stage = LevelUpPhase
		return
	}
	g.Enemies[choice.Enemy].Due = false
	g.activate(choice.Enemy, false)
}

// Track is the spaces that the Darkness marker walks: the Darkness track's front and back, or the Boss track.
func (g *Game) Track() []*Space {
	if g.Hall.Entered {
		return g.Boss.Track
	}
	return g.darkness
}

// NextSpace is the number, from 1, of the space that the marker reaches next.
func (g *Game) NextSpace() int8 {
	switch {
	case int(g.Darkness) < len(g.Track()):
		return g.Darkness + 1
	case g.Hall.Entered:
		return 1
	}
	return int8(len(g.DarknessDef.Front)) + 1
}

func (g *Game) darknessPhase() {
	g.reshuffleGreater()
	g.clearRoll()
	g.Darkness = g.NextSpace()
	g.tell(Event{Kind: DarknessAdvanced, Index: g.Darkness, Cause: g.trackCause()})
	g.resolve(g.Track()[g.Darkness-1].Abilities, Now, scope{Hero: Nobody, Power: g.TrackPower()})
	for _, hooks := range g.specialRules {
		if hooks.Darkness != nil {
			hooks.Darkness(g)
		}
	}
	if g.Hall.Entered {
		if int(g.Darkness) == len(g.Track()) { // MD2-23
			g.Darkness = 1
		}
		g.DrawPunishments()
	}
	g.happen(OnRoundEnd, scope{Hero: Nobody})
	g.Stage = RoundStart
}

func (g *Game) trackCause() Cause {
	if g.Hall.Entered {
		return Cause{Basic: ByBossTrack}
	}
	return Cause{Basic: ByDarkness}
}

// TrackPower is what P stands for on the track and on Door cards.
func (g *Game) TrackPower() int {
	if g.Hall.Entered {
		return g.BossSide().Power
	}
	return g.TierDefs[g.DungeonTier()-1].Power
}
