package darkness

// Levels lists what each level from the second costs and gives in this mode.
func (r *Rules) Levels() []LevelDef {
	if r.IsCampaign {
		return r.LevelDefs.Campaign
	}
	return r.LevelDefs.OneShot
}

// NextLevel is a Hero's next level, or nil at the top.
func (g *Game) NextLevel(h HeroID) *LevelDef {
	if levels, level := g.Levels(), int(g.Heroes[h].Level); level >= 1 && level <= len(levels) {
		return &levels[level-1]
	}
	return nil
}

// DungeonLevel is the highest Hero level.
func (g *Game) DungeonLevel() (level int8) {
	for h := range g.Party {
		level = max(level, g.Heroes[h].Level)
	}
	return level
}

// DungeonTier is the tier of the cards that are drawn now, from 1.
func (g *Game) DungeonTier() int8 {
	tier, level := int8(1), g.DungeonLevel()
	for int(tier) < len(g.TierDefs) && g.TierDefs[tier].Level <= level {
		tier++
	}
	return tier
}

func (g *Game) addXP(h HeroID, n int) {
	g.Heroes[h].XP = int8(min(int(g.Heroes[h].XP)+n, int(g.Numbers.MostXP)))
}

func (g *Game) gainXP(h HeroID, n int, cause Cause) {
	g.addXP(h, n)
	g.tell(Event{Kind: XPGained, Hero: h, Amount: int16(n), Cause: cause})
}

// EachHeroGains gives XP to the whole party, KO'd Heroes included.
func (g *Game) EachHeroGains(xp int, cause Cause) {
	for h := range g.Party {
		g.addXP(h, xp)
	}
	g.tell(Event{Kind: XPGained, Hero: Nobody, Amount: int16(xp), Cause: cause})
}

// LevelUp is a Level Up Phase. Play goes on at then, once the new skills are picked.
func (g *Game) LevelUp(then Stage) {
	g.Stage, g.AfterSkills = Learning, then
	for h := range g.Party {
		hero := &g.Heroes[h]
		for next := g.NextLevel(h); next != nil && hero.XP >= next.XP; next = g.NextLevel(h) {
			hero.XP, hero.Level, hero.Picks = hero.XP-next.XP, hero.Level+1, hero.Picks+1
			if hero.Mana += next.Mana; hero.Health > 0 {
				hero.Health += next.Health
			}
			g.refit(h)
			g.Count(countLevelUp)
			g.tell(Event{Kind: LeveledUp, Hero: h, Amount: int16(hero.Level)})
			if next.Bag != NoRarity {
				g.addToBag(next.Bag, 1)
			}
		}
	}
}

// CanLearn reports whether a skill may be a Hero's next pick.
func (g *Game) CanLearn(h HeroID, skill *SkillDef) bool {
	hero := &g.Heroes[h]
	level := hero.Level - hero.Picks + 1 // the level that earned the pick (MD2-41)
	return skill.Level > 0 && skill.Level <= level && !hero.Skills.Meets(&skill.line) &&
		(skill.Replaced == 0 || hero.Skills.Has(skill.Replaced))
}

func (g *Game) learnSkill() {
	choice, ok := g.askEach(PromptSkill, false, func(h HeroID) {
		if g.Heroes[h].Picks == 0 {
			return
		}
		for _, skill := range g.ClassDef(g.Heroes[h].Class).Skills {
			if g.CanLearn(h, skill) {
				g.offer(Option{Verb: Learn, Hero: h, Skill: skill.Skill})
			}
		}
	})
	if ok {
		g.Heroes[choice.Hero].Picks--
		g.learn(choice.Hero, choice.Skill)
		return
	}
	for h := range g.Party {
		g.Heroes[h].Picks = 0 // any that is left has nothing to buy
	}
	g.Stage, g.AfterSkills = g.AfterSkills, 0
	if g.Stage == InTown {
		g.reachTown()
	}
}

func (g *Game) learn(h HeroID, skill Skill) {
	skills := &g.Heroes[h].Skills
	replaced := g.SkillDef(skill).Replaced
	skills.Remove(replaced)
	skills.Add(skill)
	for h := range g.SpiritsOf(h).All {
		if spirit, def := &g.Heroes[h], g.SkillDef(skill).Spirit; spirit.Spirit == replaced && def != nil {
			spirit.Spirit, spirit.Health, spirit.MaxHealth = skill, max(spirit.Health+def.Health-spirit.MaxHealth, 1), def.Health
		}
	}
	g.refit(h)
	g.tell(Event{Kind: Learned, Hero: h, Cause: Cause{Skill: skill}})
}

// refit works out a Hero's maximums again. They change the present values only by capping them.
func (g *Game) refit(h HeroID) {
	hero := &g.Heroes[h]
	class := g.ClassDef(hero.Class)
	health, mana := int(class.Health)+g.Bonus(h, OpMaxHealth), int(class.Mana)+g.Bonus(h, OpMaxMana)
	if g.Party == 1 {
		health += int(g.Numbers.LoneHealth)
	}
	for _, level := range g.Levels()[:hero.Level-1] {
		health, mana = health+int(level.Health), mana+int(level.Mana)
	}
	hero.MaxHealth, hero.MaxMana = int8(clamp(health, 1, mostOfAnything)), int8(clamp(mana, 0, mostOfAnything))
	if g.Stage == Trading { // only the final gear caps them (MD2-38)
		hero.Health, hero.Mana = g.Turn.HadHealth[h], g.Turn.HadMana[h]
	}
	hero.Health, hero.Mana = min(hero.Health, hero.MaxHealth), min(hero.Mana, hero.MaxMana)
}

// mostOfAnything keeps a pack's sums within the state's small numbers.
const mostOfAnything = 99

func clamp(n, least, most int) int { return max(least, min(n, most)) }

// adjust adds to a counter, keeps it from 0 to most, and returns the change.
func adjust(counter *int8, n int, most int8) int {
	before := *counter
	*counter = int8(clamp(int(before)+n, 0, int(most)))
	return int(*counter - before)
}
