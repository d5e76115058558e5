package darkness

// chooseClass gives one more seat its class, or moves on to the first skills.
func (g *Game) chooseClass() {
	for h := range g.Party {
		if g.Heroes[h].Class == 0 && g.classes[h] != 0 {
			g.enlist(h, g.classes[h])
		}
	}
	choice, ok := g.askEach(PromptClass, false, func(h HeroID) {
		for class := Class(1); int(class) <= len(g.ClassDefs) && g.Heroes[h].Class == 0; class++ {
			if !g.classTaken(class) {
				g.offer(Option{Verb: PickClass, Hero: h, Class: class})
			}
		}
	})
	if ok {
		g.enlist(choice.Hero, choice.Class)
	} else {
		g.Stage, g.AfterSkills = Learning, Arming
	}
}

func (g *Game) classTaken(class Class) bool {
	for h := range g.Party {
		if g.Heroes[h].Class == class {
			return true
		}
	}
	return false
}

func (g *Game) enlist(h HeroID, class Class) {
	hero := &g.Heroes[h]
	hero.Class, hero.Level, hero.Picks = class, 1, 1
	for _, skill := range g.ClassDef(class).Skills {
		if skill.Level == 0 {
			hero.Skills.Add(skill.Skill)
		}
	}
	for i, def := range g.ItemDefs {
		if def.Starting && !def.IsWeapon() && def.Kind != Potion {
			hero.Gear[Slot(def.Kind)] = Item(i + 1)
		}
	}
	g.refit(h)
	hero.Health, hero.Mana = hero.MaxHealth, hero.MaxMana
	g.countAt(g.coverage.classes[class])
	g.tell(Event{Kind: ClassChosen, Hero: h})
}

// Mechanism is that of a Hero's class. A Spirit has none.
func (g *Game) Mechanism(h HeroID) Mechanism { return g.ClassDef(g.Heroes[h].Class).Mechanism }

// arm gives one more Hero a starting weapon or potion.
func (g *Game) arm() {
	choice, ok := g.askEach(PromptGear, false, func(h HeroID) {
		hero := &g.Heroes[h]
		if hero.Gear[MainHand] == 0 {
			g.offerStartingGear(h, OneHand)
		} else if hero.Pack == (Items{}) {
			g.offerStartingGear(h, Potion)
		}
	})
	switch {
	case !ok && g.IsCampaign:
		g.Stage = ChoosingQuest
		return
	case !ok:
		g.Stage = Preparing
		return
	case g.ItemDef(choice.Item).IsWeapon():
		g.Heroes[choice.Hero].Gear[MainHand] = choice.Item
	default:
		g.Heroes[choice.Hero].Pack[choice.Item]++
	}
	g.tell(Event{Kind: Armed, Hero: choice.Hero, Item: choice.Item})
}

func (g *Game) offerStartingGear(h HeroID, kind ItemKind) {
	for i, def := range g.ItemDefs {
		if def.Starting && def.Kind == kind {
			g.offer(Option{Verb: PickItem, Hero: h, Item: Item(i + 1)})
		}
	}
}

// prepare has the Wizard and the Berserker choose how they start, and then sets up the quest.
func (g *Game) prepare() {
	choice, ok := g.askEach(PromptOpener, false, func(h HeroID) {
		switch hero := &g.Heroes[h]; {
		case g.Mechanism(h) == ByAmulet && hero.Amulet == 0:
			g.offerQuadrants(h)
		case g.Mechanism(h) == ByRage && hero.Stance == NoStance:
			g.offerStances(h)
		}
	})
	switch {
	case !ok:
		g.setUpQuest()
	case choice.Verb == TurnAmulet:
		g.turnAmulet(choice.Hero, choice.Amount)
	default:
		g.takeStance(choice.Hero, choice.Stance)
	}
}

func (g *Game) setUpQuest() {
	quest := g.QuestDef(g.Campaign.Next)
	m := quest.Map
	g.Campaign.Next = 0
	g.Dungeon = Dungeon{Quest: quest.Quest, Darkness: 1, Lifebringers: g.ForParty(g.Numbers.Lifebringers), Tokens: MapTokens{
		Spawns: SetOf(m.Spawns), Loot: SetOf(m.Loot), Objectives: SetOf(m.Objectives), Chests: SetOf(m.Chests),
		GreaterChests: SetOf(m.GreaterChests), Fountains: SetOf(m.Fountains), SpikeTraps: SetOf(m.SpikeTraps), BearTraps: SetOf(m.BearTraps),
	}}
	if g.Campaign.Achievement {
		g.Lifebringers++
	}
	for i := range m.Chambers {
		g.Hidden.AddAll(&m.Chambers[i])
	}
	g.Discards = Items{}
	g.fillBag()
	for h := range g.Party {
		hero := &g.Heroes[h]
		hero.Zone, hero.Health, hero.Mana = m.Start, hero.MaxHealth, hero.MaxMana
	}
	g.Stage = RoundStart
	g.tell(Event{Kind: QuestBegan, Quest: g.Quest})
	if m.FirstMob != NoZone {
		g.SpawnMob(m.FirstMob, Cause{})
	}
	for _, hooks := range g.specialRules {
		if hooks.Setup != nil {
			hooks.Setup(g)
		}
	}
	g.layOutObjective()
	g.happen(OnSetup, scope{Hero: Nobody})
	if g.Objective == 0 {
		g.beginObjective()
	}
}
