package darkness

func (g *Game) beginTurn(h HeroID) {
	hero := &g.Heroes[h]
	g.Stage, g.Turn = HeroTurn, Turn{Hero: h, Actions: g.Numbers.Actions}
	if g.Party == 1 {
		g.Turn.Actions = g.Numbers.LoneActions
	}
	g.clearRoll()
	g.tell(Event{Kind: TurnBegan, Hero: h})
	if fire := hero.Fire; fire > 0 {
		hero.Fire = 0
		g.wound(h, g.rollFire(fire, Event{Hero: h}), Cause{Basic: ByFire})
	}
	if !g.Stands(h) {
		return
	}
	g.loseActions(int(hero.Snared), Cause{Basic: ByBearTrap})
	hero.Snared = 0
	g.trigger(OnTurnStart, scope{Hero: h})
	if g.Mechanism(h) == ByElements {
		g.stirElements(h)
	}
}

// loseActions takes up to n of the turn's actions, and returns how many it took.
func (g *Game) loseActions(n int, cause Cause) int {
	if n = min(n, int(g.Turn.Actions)); n > 0 {
		g.Turn.Actions -= int8(n)
		g.tell(Event{Kind: ActionLost, Hero: g.Turn.Hero, Amount: int16(n), Cause: cause})
	}
	return n
}

// takeTurn plays one thing that the Hero does.
func (g *Game) takeTurn() {
	h := g.Turn.Hero
	if !g.Stands(h) {
		g.endTurn(h)
		return
	}
	if hero := &g.Heroes[h]; hero.Frost > 0 {
		hero.Frost -= int8(g.loseActions(int(hero.Frost), Cause{Basic: ByFrost}))
	}
	choice, _ := g.ask(PromptTurn, Asking{Hero: h}, func() { g.offerTurn(h) })
	if choice.Verb != EndTurn {
		g.clearRoll()
	}
	switch choice.Verb {
	case EndTurn:
		g.endTurn(h)
	case Walk:
		g.walk(choice.Hero, choice.Zone)
	case Attack:
		if g.beginActionOf(choice.Hero, Attack); g.Stands(choice.Hero) && g.InPlay(choice.Enemy) {
			g.heroAttacks(choice.Hero, choice.Enemy, choice.Item)
		}
	case OpenDoor:
		g.spendMP(1)
		g.openDoor(h, choice.Zone)
	case FreshMove:
		g.beginMove()
	case TakeTreasure, TakeLoot:
		g.spendMP(1)
		g.takeTreasure(h, choice.Verb == TakeTreasure)
	case UseForge:
		g.spendMP(1)
		g.forge(h, Cause{Basic: ByForge})
	case Drink:
		g.beginAction(Drink)
		g.count(Cause{Basic: ByFountain})
		g.heal(h, g.Numbers.Fountain, Cause{Basic: ByFountain})
	case DoDeed:
		g.doDeed(h, g.RuleDef(choice.Rule))
	case Trade:
		if g.beginAction(Trade); g.Stands(h) {
			g.beginTrade()
		}
	case Recover:
		g.beginAction(Recover)
		g.recover(h)
	case Use:
		g.useInTurn(h, choice)
	case Abandon:
		g.abandon()
	default:
		g.workMechanism(h, choice)
	}
}

func (g *Game) offerTurn(h HeroID) {
	g.offer(Option{Verb: EndTurn})
	if g.Turn.Actions > 0 {
		g.offerAttacks(h)
		g.offerActions(h)
	}
	if mp := g.MovePoints(); mp > 0 {
		g.offerWalks(h, mp)
		g.offerInteractions(h)
	}
	if g.freshMoveMatters(h) {
		g.offer(Option{Verb: FreshMove})
	}
	g.offerDeeds(h)
	at := scope{Hero: h}
	for _, when := range [...]Trigger{Free, Consume, AsAction, OnMove} {
		if when == AsAction && g.Turn.Actions == 0 {
			continue
		}
		g.Abilities(h, when, func(a *Ability) {
			if a.Optional && (when != OnMove || g.continuesMove(a) || g.Turn.Actions > 0 && g.Turn.MP == 0) {
				g.offerAbility(a, at)
			}
		})
	}
	g.offerMechanism(h)
	if g.mayAbandon() {
		g.offer(Option{Verb: Abandon})
	}
}

func (g *Game) offerActions(h HeroID) {
	hero := &g.Heroes[h]
	if g.CanHeal(h) || hero.Mana < hero.MaxMana || !g.Turn.Recovered && g.mustRecover(h) {
		g.offer(Option{Verb: Recover})
	}
	if g.Tokens.Fountains.Has(hero.Zone) && g.CanHeal(h) && g.FiguresIn(hero.Zone) == 0 {
		g.offer(Option{Verb: Drink})
	}
	if g.canTrade(h) {
		g.offer(Option{Verb: Trade})
	}
}

// mustRecover reports whether something happens to a Hero who ends the turn without having Recovered.
func (g *Game) mustRecover(h HeroID) (must bool) {
	g.Abilities(h, OnTurnEnd, func(a *Ability) { must = must || a.If.NotRecovered })
	return must
}

func (g *Game) offerInteractions(h HeroID) {
	zone := g.Heroes[h].Zone
	cell := &g.Map().Cells[zone]
	for d := range Directions {
		if cell.Edges[d] == Door && !g.IsOpen(zone, d) {
			g.offer(Option{Verb: OpenDoor, Zone: cell.next[d]})
		}
	}
	if g.HasTreasure(zone) && g.FiguresIn(zone) == 0 {
		if g.offer(Option{Verb: TakeTreasure}); g.chestIsAChoice(zone) {
			g.offer(Option{Verb: TakeLoot})
		}
	}
	if g.CanForgeAt(zone) && g.ItemCount(h) >= g.Numbers.Forge && g.FiguresIn(zone) == 0 {
		g.offer(Option{Verb: UseForge})
	}
}

func (g *Game) offerDeeds(h HeroID) {
	for rule, hooks := range g.specialRules {
		if hooks.Can != nil && hooks.Can(g, h) && int(rule.MP) <= g.MovePoints() && (!rule.Action || g.Turn.Actions > 0) {
			g.offer(Option{Verb: DoDeed, Rule: rule.Rule})
		}
	}
}

func (g *Game) doDeed(h HeroID, rule *RuleDef) {
	if rule.Action {
		g.beginAction(DoDeed)
	} else {
		g.spendMP(rule.MP)
	}
	if !g.Stands(h) || !g.hooks[rule.Rule].Can(g, h) { // paying for it may have set something off
		return
	}
	g.count(rule.Cause())
	g.tell(Event{Kind: AbilityUsed, Hero: h, Cause: rule.Cause()})
	g.hooks[rule.Rule].Do(g, h)
}

// beginAction spends one of the turn's actions, and lets any MP lapse.
func (g *Game) beginAction(action Verb) {
	turn := &g.Turn
	turn.Actions, turn.Taken = min(turn.Actions-1, maxActions-turn.Taken), turn.Taken+1
	turn.MP, turn.Moving, turn.NoReaction, turn.NoTraps = 0, false, false, false
	turn.Tokens, turn.ActionUses = Tally[Token]{}, Uses{}
	if g.Mechanism(turn.Hero) == ByTokens {
		g.spendTokens(turn.Hero, action)
	}
	g.trigger(AnyAction, scope{Hero: turn.Hero})
}

// beginActionOf is beginAction for a Hero or Spirit. A Spirit's first action is free.
func (g *Game) beginActionOf(h HeroID, action Verb) {
	if h.IsSpirit() && !g.Turn.SpiritActed[h-FlameSpirit] {
		g.Turn.SpiritActed[h-FlameSpirit] = true
	} else {
		g.beginAction(action)
	}
}

func (g *Game) useInTurn(h HeroID, choice Option) {
	switch a := g.AbilityOf(choice); {
	case a.When == AsAction:
		g.beginAction(Use)
	case a.When == OnMove && !g.continuesMove(a):
		g.beginMove()
	}
	if hero := &g.Heroes[h]; g.Stands(h) && hero.affords(g.Price(h, g.AbilityOf(choice))) { // beginning the action may have cost it
		g.use(choice, scope{Hero: h})
	}
}

func (g *Game) endTurn(h HeroID) {
	g.turnEndEffects(h)
	g.discardTokens(h)
	g.Heroes[h].Done = true
	g.Stage, g.Turn = ChoosingHero, Turn{}
	g.tell(Event{Kind: TurnEnded, Hero: h})
}

// turnEndEffects applies the Hero's own and the Punishments'. If both would do something, the Hero orders them (MD2-40).
func (g *Game) turnEndEffects(h HeroID) {
	at, helped, punished := scope{Hero: h}, false, false
	g.Abilities(h, OnTurnEnd, func(a *Ability) {
		if applies := g.Stands(h) && g.times(a, &at) > 0; a.isImposed() {
			punished = punished || applies
		} else if a.Optional {
			helped = helped || g.usable(a, &at)
		} else {
			helped = helped || applies && g.helps(a, h)
		}
	})
	ownFirst := false // so that a Hero who moves is not punished for where it ends up
	if helped && punished {
		choice, _ := g.ask(PromptOrder, Asking{Hero: h}, func() {
			g.offer(Option{Verb: Accept})
			g.offer(Option{Verb: Decline})
		})
		ownFirst = choice.Verb == Accept
	}
	for _, own := range [...]bool{ownFirst, !ownFirst} {
		at.SkipOwn, at.SkipPunishments = !own, own
		g.trigger(OnTurnEnd, at)
	}
}
