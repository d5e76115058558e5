package darkness

import "slices"

// trigger applies a Hero's abilities of one trigger, and offers the optional ones. One that did not
// apply, or a move that was declined, gets another chance once the Hero has moved or used another (MD2-40).
func (g *Game) trigger(when Trigger, at scope) {
	var done [16]*Ability
	hero, applied := &g.Heroes[at.Hero], 0
	for passes := 0; g.Stands(at.Hero) && passes < 2*len(done); passes++ {
		earlier, optional, skipped, again := applied, false, false, false
		g.Abilities(at.Hero, when, func(a *Ability) {
			if optional = optional || a.Optional; a.Optional || !g.Stands(at.Hero) || applied == len(done) || slices.Contains(done[:earlier], a) {
				return
			}
			if from := hero.Zone; g.apply(a, at) {
				done[applied], applied, again = a, applied+1, again || skipped && hero.Zone != from
			} else {
				skipped = true
			}
		})
		// Move abilities are offered with the turn.
		if !again && (!optional || when == OnMove || !g.Stands(at.Hero) || !g.mayUse(when, at)) {
			return
		}
	}
}

// mayUse offers a Hero's optional abilities, and reports whether one was used.
func (g *Game) mayUse(when Trigger, at scope) bool {
	choice, _ := g.ask(PromptMay, Asking{Hero: at.Hero}, func() {
		g.offer(Option{Verb: Decline})
		g.Abilities(at.Hero, when, func(a *Ability) { g.offerAbility(a, at) })
	})
	if choice.Verb == Use {
		g.use(choice, at)
	}
	return choice.Verb == Use
}

// resolve applies a card's abilities of one trigger.
func (g *Game) resolve(abilities []*Ability, when Trigger, at scope) {
	for _, a := range abilities {
		if a.triggers.has(when) {
			g.apply(a, at)
		}
	}
}

// apply does an ability that nobody chose, to each of its targets. It reports false if its one target was not affected.
func (g *Game) apply(a *Ability, at scope) bool {
	switch a.Target {
	case AtEachHero, AtHeroesHere:
		g.applyToHeroes(a, at)
	case AtEachMob, AtNewMobs, AtEachEnemy:
		for at.Enemy = range g.Groups {
			if a.Target == AtEachEnemy && !g.Protected(at.Enemy) || a.Target == AtEachMob && g.EnemyDef(at.Enemy).IsMob || at.NewMobs.Has(at.Enemy) {
				g.applyOnce(a, &at)
			}
		}
	case AtHealthiest:
		if !g.questMeets(&a.If, a.Cause, &at) || g.Spent(a) {
			break
		}
		if at.Hero = g.partyPicksHero(PromptTarget, Asking{Cause: a.Cause}, g.healthiest()); at.Hero != Nobody {
			g.applyOnce(a, &at)
		}
	case AtAlly:
		allies := g.alliesHelped(a, at.Hero)
		if choice, ok := g.ask(PromptAlly, Asking{Hero: at.Hero, Cause: a.Cause}, func() {
			for ally := range allies.All {
				g.offer(Option{Verb: PickHero, Hero: ally})
			}
		}); ok {
			at.Hero = choice.Hero
			g.applyOnce(a, &at)
		}
	default:
		return g.applyOnce(a, &at)
	}
	return true
}

func (g *Game) applyOnce(a *Ability, at *scope) bool {
	times, owned := g.times(a, at), a.Cause.Skill != 0 || a.Cause.Item != 0
	if times == 0 || a.Limit != Usual && !at.Begun && (g.Spent(a) || owned && !g.helps(a, at.Hero)) {
		return false
	}
	if !owned && !at.Begun {
		g.spend(a) // first, since what it does may set off its trigger again
		g.announce(a, at)
	}
	if at.Begun = true; !g.perform(a, times, at) {
		return false
	}
	if owned { // other cards are counted as they are drawn
		g.spend(a)
		g.count(a.Cause)
	}
	return true
}

// announce tells the table of a special rule or an Enemy's ability that nothing else would explain.
func (g *Game) announce(a *Ability, at *scope) {
	if a.Cause.Rule != 0 {
		g.count(a.Cause)
	} else if a.announced {
		g.countAt(g.coverage.traits[a.Cause.Enemy])
	}
	if a.announced {
		g.tell(Event{Kind: AbilityApplied, Enemy: a.Cause.Enemy, Cause: a.Cause, Index: a.place, Amount: int16(at.Power)})
	}
}

// happen applies the quest's special rules at one of its moments.
func (g *Game) happen(when Trigger, at scope) {
	if g.ruledAt.has(when) {
		at.Power = g.TrackPower()
		g.resolve(g.QuestDef(g.Quest).Abilities, when, at)
	}
}

func (g *Game) applyToHeroes(a *Ability, at scope) {
	var left HeroSet
	here := at.Zone
	if at.Hero != Nobody && a.Cause.Enemy == 0 {
		here = g.Heroes[at.Hero].Zone
	} else if g.InPlay(at.Enemy) {
		here = g.Enemies[at.Enemy].Zone
	}
	for h := range g.Standing {
		if a.Target == AtEachHero || g.Heroes[h].Zone == here {
			left |= 1 << h
		}
	}
	for left != 0 {
		if at.Hero = left.first(); g.runsShort(a.Do, left.Len(), at.Power) { // MD2-10
			at.Hero = g.partyPicksHero(PromptScarce, Asking{Cause: a.Cause}, left)
		}
		left &^= 1 << at.Hero
		g.applyOnce(a, &at)
	}
}

func (g *Game) healthiest() (heroes HeroSet) {
	most := int8(0)
	for h := range g.Standing {
		if health := g.Heroes[h].Health; health > most {
			most, heroes = health, 1<<h
		} else if health == most {
			heroes |= 1 << h
		}
	}
	return heroes
}
