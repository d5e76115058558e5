package darkness

// Shot is what the Ranger's Arrows come to.
type Shot uint8

// The shots.
const (
	QuickShot Shot = iota
	BullseyeShot
	Overdraw
)

// Marks counts the marks on the Arrows that count in the open combat.
func (g *Game) Marks() (marks int) {
	for arrow, n := range g.Combat.Arrows.All {
		marks += n * int(g.ArrowDef(arrow).Marks)
	}
	return marks
}

// ShotAt is what so many marks come to for a Ranger.
func (g *Game) ShotAt(h HeroID, marks int) Shot {
	switch off, slack := marks-int(g.Numbers.Bullseye), g.Bonus(h, OpWiderBullseye); {
	case off < -slack:
		return QuickShot
	case off > slack:
		return Overdraw
	}
	return BullseyeShot
}

// On is what an Arrow adds to a shot.
func (d *ArrowDef) On(shot Shot) Effect { return [...]Effect{d.Quick, d.Bullseye, d.Overdraw}[shot] }

// Quiver is the Arrows that a Ranger could draw next. An empty deck is its discards again.
func (g *Game) Quiver(h HeroID) Tally[Arrow] {
	if deck := g.arrowDeck(h); deck.Sum() > 0 {
		return deck
	}
	return g.Heroes[h].Loosed
}

func (g *Game) arrowDeck(h HeroID) (deck Tally[Arrow]) {
	for i, def := range g.ArrowDefs {
		if deck[i+1] = def.Copies - g.Heroes[h].Loosed[i+1]; g.Combat.Open && g.Combat.Hero == h && g.Dice[0].Color == NoColor {
			deck[i+1] -= g.Combat.Arrows[i+1]
		}
	}
	return deck
}

func (g *Game) drawArrows(h HeroID) {
	c := &g.Combat
	at := g.scopeOf(c)
	at.Fighting = true
	for {
		choice, _ := g.ask(PromptArrow, Asking{Hero: h, Enemy: c.Enemy}, func() { g.offerArrows(h, &at) })
		if choice.Verb == DrawArrow {
			g.drawArrow(h)
			continue
		}
		if choice.Verb != Use {
			break
		}
		g.pay(h, g.AbilityOf(choice), choice)
		c.Arrows[c.LastArrow]--
		g.Heroes[h].Loosed[c.LastArrow]++
		c.LastArrow, c.Dropped = 0, c.Dropped+1
	}
	shot := g.ShotAt(h, g.Marks())
	for arrow, n := range c.Arrows.All {
		effect := g.ArrowDef(arrow).On(shot)
		for i := range effect {
			g.addToCombat(&effect[i], effect[i].Op.within(effect[i].N*n), false)
		}
	}
	g.Count(countQuickShot + int(shot))
	g.tell(Event{Kind: AbilityUsed, Hero: h, Cause: Cause{Basic: ByArrow}, Index: int8(shot)})
	if shot == BullseyeShot {
		g.trigger(OnBullseye, at)
	}
	g.Heroes[h].Loosed.add(c.Arrows)
}

func (g *Game) offerArrows(h HeroID, at *scope) {
	c, marks, quiver := &g.Combat, g.Marks(), g.Quiver(h)
	if c.Arrows.Sum() > 0 {
		g.offer(Option{Verb: Shoot})
	}
	if marks < int(g.Numbers.Bullseye) && quiver.Sum() > 0 {
		g.offer(Option{Verb: DrawArrow})
	}
	if c.LastArrow != 0 && g.ShotAt(h, marks) != BullseyeShot {
		g.Abilities(h, OnArrow, func(a *Ability) {
			if int(c.Dropped) < a.Do.Amount(OpDropArrow, 0) {
				g.offerAbility(a, *at)
			}
		})
	}
}

func (g *Game) drawArrow(h HeroID) {
	quiver := g.Quiver(h)
	if deck := g.arrowDeck(h); deck.Sum() == 0 {
		g.Heroes[h].Loosed = Tally[Arrow]{}
	}
	arrow, _ := quiver.pick(g.rng())
	g.Combat.Arrows[arrow]++
	g.Combat.LastArrow = arrow
	g.tell(Event{Kind: ArrowDrawn, Hero: h, Amount: int16(g.ArrowDef(arrow).Marks), Total: int16(g.Marks())})
}
