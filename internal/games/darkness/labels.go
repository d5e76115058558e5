package darkness

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Reader is who a text is written for.
type Reader = engine.Reader[State]

// HeroName names a Hero or Spirit.
func (b *Box) HeroName(view *State, h HeroID) string {
	switch {
	case h == Nobody:
		return "nobody"
	case h.IsSpirit():
		return "the " + Title(h.ID())
	case view.Heroes[h].Class == 0:
		return "Hero " + number(h+1)
	}
	return b.ClassDef(view.Heroes[h].Class).Hero
}

// EnemyName names a group in a sentence.
func (b *Box) EnemyName(e Enemy) string {
	def := b.EnemyDef(e)
	if def.IsMob && def.Enemy != e {
		return "the second Mob of " + def.Name
	}
	return def.sentenceName()
}

func (d *EnemyDef) sentenceName() string {
	if d.IsMob {
		return "the " + d.Name
	}
	name, _, _ := strings.Cut(d.Name, ",")
	return strings.Replace(cmp.Or(name, d.Name), "The ", "the ", 1)
}

// CauseName names the card or rule behind something. It is empty for none.
func (b *Box) CauseName(c Cause) string {
	if c.Enemy != 0 {
		return b.EnemyName(c.Enemy)
	}
	return b.SkillDef(c.Skill).Name + b.ItemDef(c.Item).Name + b.PunishmentDef(c.Punishment).Name +
		b.DoorCardDef(c.DoorCard).Name + b.RuleDef(c.Rule).Name + basicNames[c.Basic]
}

var basicNames = [basicCount]string{
	ByReaction: "reaction", ByFire: "Fire", ByFrost: "Frost", ByPoison: "Poison", ByPlague: "Plague", ByFamine: "Famine",
	BySpikeTrap: "Spike Trap", ByBearTrap: "Bear Trap", ByFountain: "Fountain", ByForge: "Forge", ByChest: "Chest",
	ByManaSymbol: "Mana symbols", ByDarkness: "the Darkness", ByBossTrack: "the Boss track", ByBossAction: "Boss action",
	ByCarousel: "Doom Carousel", ByReward: "reward", ByJob: "Job",
}

// Text says what a die's side shows.
func (f DieFace) Text(color Color) string {
	var parts []string
	add := func(holds bool, text string) {
		if holds {
			parts = append(parts, text)
		}
	}
	add(f.Value > 0 && !color.Defends(), names.Count(int(f.Value), "Sword"))
	add(f.Value > 0 && color.Defends(), names.Count(int(f.Value), "Shield"))
	add(f.Mana > 0, number(f.Mana)+" Mana")
	add(f.Face, "the Face")
	add(f.Scratch, "a Scratch")
	add(f.Paw, "a Paw")
	add(len(parts) == 0, "a blank")
	return names.Join(parts)
}

// Text names a shot.
func (s Shot) Text() string { return [...]string{"a quick shot", "a bullseye", "an overdraw"}[s] }

// PromptText words a question.
func (r *Rules) PromptText(reader Reader, prompt engine.Prompt, _ []Option) string {
	g := r.At(reader.View)
	about := g.Asking
	hero, enemy, cause := r.HeroName(reader.View, about.Hero), r.EnemyName(about.Enemy), r.CauseName(about.Cause)
	text := map[engine.Prompt]string{
		PromptClass: "Choose your Hero", PromptSkill: "Choose a skill", PromptGear: "Choose your starting gear",
		PromptOpener: "Choose how you start this quest", PromptReady: "The rewards are shared out",
		PromptCamp: "Trade and equip before the next quest", PromptTrade: "Trade and equip among the Heroes in this Zone",
		PromptRedraw: "Which token goes back?", PromptElement: "Raise an Element", PromptAmulet: "Turn the amulet to any quadrant",
		PromptNextHero: "Who goes next?", PromptQuest: "Choose the next quest", PromptAbandon: "Abandon this attempt? It counts as a loss",
		PromptNextEnemy: "Which Enemy activates next?", PromptMark: "These Mobs are equally near. Which gets the War token?",
		PromptOrder:    "Which comes first at the end of " + hero + "'s turn?",
		PromptScarce:   "The tokens are running out. Who gains one?",
		PromptSpend:    "Spend a token on this action",
		PromptArrow:    fmt.Sprintf("The Arrows show %s; a bullseye is %d", names.Count(g.Marks(), "mark"), r.Numbers.Bullseye),
		PromptMove:     fmt.Sprintf("%s: move up to %s", cause, names.Count(int(about.Amount), "Zone")),
		PromptMay:      "Use an ability?",
		PromptAlly:     cause + ": who gains from it?",
		PromptHeal:     fmt.Sprintf("Share %s of healing", names.Count(int(about.Amount), "point")),
		PromptRecover:  fmt.Sprintf("Share %s between Heal and Mana", names.Count(int(about.Amount), "point")),
		PromptEquip:    fmt.Sprintf("Equip the %s? %s", r.ItemDef(about.Item).Name, r.ItemDef(about.Item).Text()),
		PromptDiscard:  "Discard " + names.Count(int(about.Amount), "item"),
		PromptPurchase: "Take one",
		PromptGrant:    fmt.Sprintf("Who gains %s? %s", cause, r.SkillDef(about.Cause.Skill).Text()),
		PromptXP:       fmt.Sprintf("Share out %d XP", about.Amount),
		PromptTarget:   fmt.Sprintf("These Heroes tie as the target of %s. Who is it?", enemy+cause),
		PromptStep:     fmt.Sprintf("Equal ways are open to %s. Which is it?", enemy),
		PromptEnter:    "Where does " + hero + " enter the Hall?",
		PromptPlace:    "Where is " + hero + " placed?",
	}[prompt]
	switch {
	case prompt == PromptTurn:
		return fmt.Sprintf("%s has %s and %d MP", hero, names.Count(int(g.Turn.Actions), "action"), g.Turn.MP)
	case prompt == PromptCombat:
		return g.combatText()
	case prompt == PromptCamp && g.Stage == InTown:
		return fmt.Sprintf("In town: trade, and visit up to %s", names.Count(r.Numbers.TownVisits, "place"))
	case prompt == PromptGrant && about.Item != 0:
		return fmt.Sprintf("Who gains the %s? %s", r.ItemDef(about.Item).Name, r.ItemDef(about.Item).Text())
	case prompt == PromptMay && about.Enemy != 0:
		return fmt.Sprintf("%s is the target of %s. Step in?", names.Capital(r.HeroName(reader.View, HeroID(about.Amount))), enemy)
	case prompt == PromptElement && about.Cause.Basic == ByManaSymbol:
		return "A Mana symbol: take Mana, or raise an Element"
	}
	return text
}

func (g *Game) combatText() string {
	c := &g.Combat
	out, hero := c.Outcome(g.Symbols()), g.HeroName(&g.State, c.Hero)
	text := fmt.Sprintf("%s against %s: ", names.Count(out.Swords, "Sword"), names.Count(out.Shields, "Shield"))
	if !c.EnemyAttacks {
		if text += names.Count(out.ToEnemy, "Wound") + " to " + g.EnemyName(c.Enemy); out.ToHero == 0 {
			return text
		}
		text += ", and "
	}
	return text + names.Count(out.ToHero, "Wound") + " to " + hero
}

// Label words an option.
func (r *Rules) Label(reader Reader, prompt engine.Prompt, o Option) string {
	g := r.At(reader.View)
	hero, item := r.HeroName(reader.View, o.Hero), r.ItemDef(o.Item).Name
	switch o.Verb {
	case Walk, PickZone:
		return g.walkLabel(prompt, o)
	case Attack:
		return g.attackLabel(o)
	case Use:
		return g.useLabel(o)
	case Accept:
		if text, ok := map[engine.Prompt]string{PromptAbandon: "Abandon the attempt", PromptOrder: "The Hero's own effects"}[prompt]; ok {
			return text
		}
		return "Accept the roll"
	case Decline:
		if text, ok := map[engine.Prompt]string{PromptEquip: "Keep it in the Inventory", PromptMove: "Stay", PromptAbandon: "Play on", PromptOrder: "The Punishments"}[prompt]; ok {
			return text
		}
		return "No"
	case BeReady:
		if prompt == PromptTrade {
			return "Done"
		}
		return "Ready"
	case OpenDoor:
		return fmt.Sprintf("Open the door to %v (1 MP)", o.Zone)
	case DoDeed:
		return r.RuleDef(o.Rule).DeedText()
	case Reroll:
		return "Reroll " + r.dieText(o.Die)
	case SplitHeal, SplitRecover:
		return splitLabel(o)
	case Equip:
		return g.equipLabel(o)
	case Unequip:
		return fmt.Sprintf("%s puts away the %s", hero, item)
	case Give:
		if o.Item == 0 {
			item = r.QuestDef(g.Quest).Token
		}
		return fmt.Sprintf("%s gives the %s to %s", hero, item, r.HeroName(reader.View, o.To))
	case PickHero:
		return names.Capital(hero)
	case GiveXP:
		return fmt.Sprintf("%d XP to %s", o.Amount, hero)
	case TurnAmulet, TakeStance, Consecrate, Bless, SpendToken, Raise, Shoot:
		return g.mechanismLabel(prompt, o)
	}
	class := r.ClassDef(o.Class)
	return map[Verb]string{
		FreshMove: "Begin a new Move (1 action)", TakeLoot: "Take the Treasure but leave the Chest (1 MP)",
		EndTurn: "End turn", TakeTreasure: "Take the Treasure (1 MP)", UseForge: "Use the Forge (1 MP)", Trade: "Trade and equip", Recover: "Recover",
		Drink: fmt.Sprintf("Drink from the Fountain: Heal %d", r.Numbers.Fountain), TakeMana: "Gain 1 Mana", DrawArrow: "Draw an Arrow",
		Discard: "Discard the " + item, Abandon: "Abandon the quest", ShareXP: fmt.Sprintf("%d XP to each Hero", o.Amount),
		PickClass: fmt.Sprintf("%s the %s: %d Health, %d Mana", class.Hero, class.Name, class.Health, class.Mana),
		Learn:     r.SkillDef(o.Skill).Name + ". " + r.SkillDef(o.Skill).Text(),
		PickItem:  item + ". " + r.ItemDef(o.Item).Text(),
		PickEnemy: names.Capital(r.EnemyName(o.Enemy)),
		PickJob:   r.JobDef(o.Job).Name + ". " + r.JobDef(o.Job).Text(),
		Embark:    r.QuestDef(o.Quest).Name,
		GoTo:      Title(NameOf(o.Place)) + ". " + r.PlaceText(o.Place),
	}[o.Verb]
}

func (b *Box) dieText(die Die) string {
	return fmt.Sprintf("the %s die showing %s", NameOf(die.Color), b.FaceOf(die).Text(die.Color))
}

func noted(text string, notes []string) string {
	if len(notes) == 0 {
		return text
	}
	return text + " (" + strings.Join(notes, ", ") + ")"
}

func (g *Game) walkLabel(prompt engine.Prompt, o Option) string {
	if o.Verb == PickZone && prompt != PromptMove {
		return "Zone " + o.Zone.String()
	}
	path, text := g.PathOf(o), "Walk to "+o.Zone.String()
	var notes []string
	if o.Hero.IsSpirit() {
		text = fmt.Sprintf("Move %s to %v", g.HeroName(&g.State, o.Hero), o.Zone)
	} else if o.Verb == Walk {
		notes = append(notes, number(len(path.Zones))+" MP")
	}
	for _, cost := range []struct {
		n    int
		noun string
	}{{path.Actions, "action"}, {path.Wounds, "reaction Wound"}, {path.Traps, "trap"}} {
		if cost.n > 0 {
			notes = append(notes, names.Count(cost.n, cost.noun))
		}
	}
	return noted(text, notes)
}

func (g *Game) attackLabel(o Option) string {
	with := "the " + g.ItemDef(o.Item).Name
	if o.Hero.IsSpirit() {
		with = g.HeroName(&g.State, o.Hero)
	} else if o.Item == 0 {
		with = "bare hands"
	}
	return "Attack " + g.EnemyName(o.Enemy) + " with " + with
}

func (g *Game) useLabel(o Option) string {
	a, user := g.AbilityOf(o), g.Asking.Hero
	effect, cost := a.Do, g.Price(user, a)
	if len(effect) > 1 && effect[0].Op == OpSwords && effect[1].Op == OpShields { // only one of them counts now
		effect = append(Effect{effect[0]}, effect[2:]...)
		if g.Combat.EnemyAttacks {
			effect[0] = a.Do[1]
		}
	}
	text := a.andBrought(effect.Text(0))
	switch {
	case o.Die.Color != NoColor:
		text = "reroll " + g.dieText(o.Die)
	case o.Enemy != 0:
		text += " to " + g.EnemyName(o.Enemy)
	case o.Hero != user:
		text += " for " + g.HeroName(&g.State, o.Hero)
	}
	cost.Elements[o.Element], cost.AnyElement = cost.Elements[o.Element]+cost.AnyElement, 0
	var notes []string
	if cost != (Cost{}) {
		notes = append(notes, cost.Text())
	}
	if a.When == AsAction || a.When == OnMove && !g.continuesMove(a) {
		notes = append(notes, "1 action")
	}
	return noted(g.CauseName(a.Cause)+": "+text, notes)
}

func splitLabel(o Option) string {
	var parts []string
	for i, n := range [...]int8{o.Amount, o.Mana, o.Plague, o.Famine} {
		if n > 0 {
			parts = append(parts, fmt.Sprintf([...]string{"Heal %d", "gain %d Mana", "remove %d Plague", "remove %d Famine"}[i], n))
		}
	}
	return names.Capital(names.Join(parts))
}

func (g *Game) equipLabel(o Option) string {
	text := fmt.Sprintf("%s equips the %s", g.HeroName(&g.State, o.Hero), g.ItemDef(o.Item).Name)
	if g.Asking.Item != 0 {
		text = "Equip it"
	}
	var old []string
	for _, item := range g.Displaced(o.Hero, o.Item, o.Slot) {
		if item != 0 {
			old = append(old, "the "+g.ItemDef(item).Name)
		}
	}
	if len(old) > 0 {
		text += " in place of " + names.Join(old)
	}
	return text
}

func (g *Game) mechanismLabel(prompt engine.Prompt, o Option) string {
	h := g.Asking.Hero
	var text string
	var cost Cost
	switch o.Verb {
	case TurnAmulet:
		text, cost.Mana = "Turn the amulet to "+g.spellName(o.Hero, o.Amount), g.Numbers.AmuletCost
	case TakeStance:
		text, cost.Rage = "Take the "+Title(NameOf(o.Stance))+" stance", g.Numbers.StanceCost
	case Consecrate:
		text, cost.Mana = fmt.Sprintf("Lay the %s token on %v", NameOf(o.Blessing), o.Zone), g.Numbers.BlessingCost
	case Bless:
		text, cost.Mana = "Bless "+NameOf(o.Blessing)+" for this round", g.Numbers.BlessCost
	case Raise:
		text = fmt.Sprintf("Raise %s to %d", Title(NameOf(o.Element)), g.Heroes[h].Elements[o.Element]+1)
	case Shoot:
		text = "Shoot: " + g.ShotAt(h, g.Marks()).Text()
	case SpendToken:
		if text = Title(NameOf(o.Token)); prompt == PromptSpend {
			text += g.tokenEffect(h, o.Token)
		}
	}
	if prompt == PromptTurn {
		text += " (" + cost.Text() + ")"
	}
	return text
}

func (g *Game) spellName(h HeroID, quadrant int8) string {
	return cmp.Or(g.SkillDef(g.Spell(h, quadrant)).Name, "quadrant "+number(quadrant))
}

// tokenEffect follows a Rogue token's name with what it adds to the action that it is asked for.
func (g *Game) tokenEffect(h HeroID, token Token) string {
	if !g.Suits(h, token, g.Asking.Action) {
		return " (no effect)"
	}
	var effects []string
	note := func(a *Ability) {
		if a.Token == token {
			effects = append(effects, a.Do.Text(0))
		}
	}
	g.Abilities(h, AnyAction, note)
	if when, ok := map[Verb]Trigger{Walk: OnMove, Attack: OnAttack}[g.Asking.Action]; ok {
		g.Abilities(h, when, note)
	}
	return ": " + strings.Join(effects, ", ")
}
