package darkness

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Card texts are made from the vocabulary, so they stay true when a pack changes a card.
// Where a text takes a power, 0 leaves P as a letter.

// Title writes an id such as "gambling-den" as a name.
func Title(id string) string {
	words := strings.Split(id, "-")
	for i, word := range words {
		words[i] = names.Capital(word)
	}
	return strings.Join(words, " ")
}

// DiceText writes dice in words: "1 yellow and 2 orange dice".
func DiceText(pool Pool) string {
	var parts []string
	total := 0
	for color, n := range pool {
		if total += int(n); n > 0 {
			parts = append(parts, number(n)+" "+strings.Replace(NameOf(Color(color)), "shadow", "Shadow", 1))
		}
	}
	switch total {
	case 0:
		return "no dice"
	case 1:
		return parts[0] + " die"
	}
	return names.Join(parts) + " dice"
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

func (a *Action) text(power int) string {
	n := a.Amount(power)
	size := strconv.Itoa(max(n, -n))
	if a.P != 0 && power == 0 {
		n, size = 2, strings.TrimPrefix(strconv.Itoa(a.P), "1")+"P"
		if a.N != 0 {
			size += "+" + strconv.Itoa(a.N)
		}
	}
	return placeholder.ReplaceAllStringFunc(ops[a.Op].text, func(inner string) string {
		form, noun, _ := strings.Cut(inner[1:len(inner)-1], " ")
		if noun != "" {
			if noun = " " + noun; n != 1 && n != -1 {
				noun += "s"
			}
		}
		switch {
		case form == "dice":
			return DiceText(a.Dice)
		case form == "hit" && a.Dice[Black] > 0:
			return "Scratch"
		case form == "hit":
			return "Sword"
		case form == "elements" && n == 1:
			return "an Element"
		case form == "elements":
			return size + " different Elements"
		case form == "targets" && n == 1:
			return "the target"
		case form == "targets":
			return "the best " + size + " once each"
		case form == "gain" && n < 0:
			return "lose " + size
		case form == "gain":
			return "gain " + size
		case n < 0:
			return "−" + size + noun
		case form == "+n":
			return "+" + size + noun
		}
		return size + noun
	})
}

// Text words an effect: "+2 Swords and give 1 Fire".
func (e Effect) Text(power int) string { return e.textFor("", power) }

// textFor puts a subject before what falls on a Hero, for a card on which the rest is an Enemy's doing.
func (e Effect) textFor(heroes string, power int) string {
	var parts []string
	for i := range e {
		switch text := e[i].text(power); {
		case heroes != "" && ops[e[i].Op].class == heroOp:
			parts = append(parts, heroes+" "+text)
		case i > 0 && e[i].Op == OpShields && e[i-1].Op == OpSwords:
			parts[len(parts)-1] += " (attacking) or " + text + " (defending)"
		case i > 0 && e[i].Op == OpSwords && (e[i-1].Op == OpAttack || e[i-1].Op == OpAttackEach):
			parts[len(parts)-1] += " with " + text
		default:
			parts = append(parts, text)
		}
	}
	return names.Join(parts)
}

// Text words a cost: "2 Mana". It is empty for none.
func (c Cost) Text() string {
	var parts []string
	add := func(n int8, what string) {
		if n > 0 {
			parts = append(parts, number(n)+" "+what)
		}
	}
	add(c.Mana, "Mana")
	add(c.Rage, "Rage")
	for element, n := range c.Elements.All {
		add(int8(n), Title(NameOf(element)))
	}
	add(c.AnyElement, "of any Element")
	return names.Join(parts)
}

func (n *Needs) text() string {
	var parts []string
	for _, part := range []struct {
		holds bool
		text  string
	}{
		{n.Objective > 0, "during objective " + number(n.Objective)}, {n.FromRound > 0, "from round " + number(n.FromRound)},
		{n.Every > 1, "every " + number(n.Every) + " rounds"}, {n.Heroes > 0, "with " + number(n.Heroes) + "+ Heroes"},
		{len(n.Tiers) > 0, "at tier " + names.Either(names.Of(n.Tiers, number))}, {len(n.At) > 0, "in " + names.Either(names.Of(n.At, Zone.String))},
		{n.Mob, "if it is a Mob"}, {n.Monster, "if it is no Mob"}, {n.EnemyID != "", "if it is " + n.enemy.sentenceName()},
		{n.Melee, "with a Melee weapon"}, {n.HeroAttacks, "if the Hero is attacking"}, {n.InLight, "in Light"},
		{n.Carrying, "while carrying a quest token"}, {n.SetPieces > 0, "with " + number(n.SetPieces) + "+ items of its set"},
		{n.Magic, "with a Magic weapon"}, {n.Ranged, "with a Ranged weapon"}, {n.EnemyAttacks, "if it is attacking"},
		{n.Wounded, "if the attack dealt a Wound"}, {n.Face, "if the Face showed"}, {n.InShadow, "in Shadow"},
		{n.ShadowOrCompany, "in Shadow or with another Hero in the Zone"}, {n.FirstMove, "on the turn's first"},
		{n.NotRecovered, "without having Recovered"}, {n.NotBurning, "unless the Hero is burning"}, {n.NotFrozen, "unless the Hero is frozen"},
		{n.NoMana, "with no Mana"}, {n.Plague > 0, "with " + number(n.Plague) + "+ Plague"}, {n.Famine > 0, "with " + number(n.Famine) + "+ Famine"},
		{n.HealthAtMost > 0, "with " + number(n.HealthAtMost) + " Health or less"},
	} {
		if part.holds {
			parts = append(parts, part.text)
		}
	}
	return strings.Join(parts, ", ")
}

var (
	triggerTexts = [triggerCount]string{
		AsAction: "Action", AnyAction: "Any action", OnMove: "Move", OnStep: "On stepping into a Zone in a Move", OnAttack: "Attack",
		OnDefense: "Defense", InCombat: "Combat", OnAllyDefense: "When a Hero within 1 defends",
		OnAllyTargeted: "Become the target of an Enemy that could attack you", OnArrow: "Drawing Arrows", OnBullseye: "Bullseye",
		OnFace: "Shadow Face", OnPaw: "Paw", AfterPaw: "Paw, after the combat", AfterAttack: "After an attack",
		AfterDefense: "After defending", OnTurnStart: "Turn start", OnTurnEnd: "Turn end", OnFalling: "When you would be KO'd",
		OnActivation: "As it activates", OnSpawned: "As it spawns", OnKilled: "When you kill a group",
	}
	// ruleTriggerTexts is for the triggers that a special rule words otherwise.
	ruleTriggerTexts = [triggerCount]string{
		OnSetup: "At setup", OnRoundStart: "Round start", OnRoundEnd: "Round end", OnObjective: "As an objective opens",
		OnProgress: "As the objective advances", OnChestTaken: "When a Chest is taken", OnChamberFilled: "When a Chamber is revealed",
		OnSpawned: "When a group spawns", OnKilled: "When a group dies",
	}
	aimTexts = [...]string{
		AtAlly: "for a Hero within 1", AtGroupHere: "to a group there", AtGroupNear: "to a group within 1",
		AtGroupInSight: "to a group within 1 and in sight", AtEachHero: "for each Hero", AtHeroesHere: "for each Hero in your Zone",
		AtHealthiest: "for the Hero with most Health", AtEachMob: "for each Mob", AtNewMobs: "for each Mob spawned here",
		AtEachEnemy: "for each Enemy group",
	}
	perTexts = [...]string{
		PerPlague: " per Plague", PerFamine: " per Famine", PerHalfPlague: " per 2 Plague, rounded up", PerTwoPlague: " per 2 Plague, rounded down",
		PerCarried: " per quest token carried", PerFigure: " per Enemy figure in the Zone",
	}
)

// Text words an ability: "Attack, 2 Mana: +2 Swords and give 1 Fire."
func (a *Ability) Text(power int) string {
	var head []string
	add := func(holds bool, text string) {
		if holds && text != "" {
			head = append(head, text)
		}
	}
	add(true, a.triggerText())
	add(a.When == Now && a.Cause.Punishment != 0, "When drawn")
	add(a.Quadrant != 0, "quadrant "+number(a.Quadrant))
	add(a.Stance != 0, "in "+Title(NameOf(a.Stance)))
	add(a.Blessing != 0, "in the "+NameOf(a.Blessing)+" token's Zone")
	add(a.Token != 0, "with a "+Title(NameOf(a.Token))+" token")
	add(true, a.needsText())
	add(a.Limit != Usual, "once a "+NameOf(a.Limit))
	add(a.Limit == Usual && a.When == Free, "once a turn")
	add(true, a.Cost.Text())
	if a.Target == AtHeroesHere && a.Cause.Enemy != 0 {
		add(true, "for each Hero in its Zone")
	} else {
		add(!a.Target.AtGroup(), aimTexts[a.Target])
	}
	body := a.Do.Text(power) + perTexts[a.Per]
	if a.Cause.DoorCard == 0 {
		body = strings.Replace(body, "behind the door", "in that Zone", 1)
	}
	if a.Most > 0 {
		body += ", counting at most " + number(a.Most)
	}
	if a.Do.Amount(OpDrain, 1) > 0 {
		body += "; whoever cannot pay it all also takes 1 Wound"
	}
	if a.Target == AtGroupHere && a.When != OnStep {
		body += " to a group in your Zone"
	} else if a.Target.AtGroup() {
		body += " " + aimTexts[a.Target]
	}
	if a.When == OnPaw && len(a.Do) > 0 {
		body = a.pawText(body)
	}
	body = a.andBrought(body)
	if len(head) > 0 {
		body = strings.Join(head, ", ") + ": " + body
	}
	if a.tokenName != "" {
		body = strings.NewReplacer("a quest token", names.One(a.tokenName), "quest token", a.tokenName).Replace(body)
	}
	return names.Capital(body) + "."
}

func (a *Ability) triggerText() string {
	switch {
	case a.When == OnObjective && a.If.Objective > 0:
		return "As objective " + number(a.If.Objective) + " opens"
	case a.Cause.Rule != 0 && questTriggers.has(a.When):
		return ruleTriggerTexts[a.When]
	case a.Cause.Enemy != 0 && a.When == OnKilled:
		return "When it dies"
	}
	return triggerTexts[a.When]
}

func (a *Ability) needsText() string {
	needs := a.If
	if a.When == OnObjective {
		needs.Objective = 0
	}
	text := needs.text()
	if a.When == InCombat {
		text = strings.Replace(text, "Magic weapon", "Magic weapon if attacking", 1)
	}
	if a.Cause.Enemy != 0 && a.Target == AtSelf { // or it would read as the Enemy's own Zone
		text = strings.NewReplacer("in Light", "against a Hero in Light", "in Shadow", "against a Hero in Shadow").Replace(text)
	}
	return text
}

// andBrought lists what an ability does, which may be nothing, and then all that it brings.
func (a *Ability) andBrought(does string) string {
	var texts []string
	if does != "" {
		texts = append(texts, does)
	}
	for _, arrival := range a.Spawn {
		text := "spawn " + arrival.def.sentenceName()
		if arrival.At != NoZone {
			text += " in " + arrival.At.String()
		}
		if arrival.Carries {
			text += " with a quest token"
		}
		texts = append(texts, text)
	}
	for _, laying := range a.Place {
		texts = append(texts, "lay a "+Title(NameOf(laying.Token))+" in "+names.Join(names.Of(laying.At, Zone.String)))
	}
	if a.Gift != 0 {
		texts = append(texts, "gain the "+a.giftName)
	}
	return names.Join(texts)
}

// pawText says on which side a Paw's bonus counts, or that its effect falls on the Hero.
func (a *Ability) pawText(body string) string {
	switch first := a.Do[0].Op; {
	case ops[first].class == heroOp:
		verb, rest, _ := strings.Cut(body, " ")
		if len(a.Do) > 1 || first == OpGuard {
			return "for the Hero, " + body
		}
		return "the Hero " + verb + "s " + rest
	case len(a.Do) > 1:
		return body
	case first == OpShields:
		return body + " (defending)"
	}
	return body + " (attacking)"
}

// AbilitiesText words some abilities, a sentence each.
func AbilitiesText(abilities []*Ability, power int) string {
	return strings.Join(names.Of(abilities, func(a *Ability) string { return a.Text(power) }), " ")
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// Text words a skill.
func (d *SkillDef) Text() string {
	text := AbilitiesText(d.Abilities, 0)
	for token, n := range d.Tokens.All {
		text += fmt.Sprintf(" The bag holds %s.", names.Count(n, "more "+Title(NameOf(token))))
	}
	if s := d.Spirit; s != nil {
		text += fmt.Sprintf(" It has %d Health, defends with %s and makes %s attacks with %s.", s.Health, DiceText(s.Defense), s.Reach.Text(), DiceText(s.Attack))
		if s.Chills {
			text += " Its Mana symbols give Frost."
		}
	}
	return text
}

// Text names a reach.
func (r Reach) Text() string {
	if r == AnyReach {
		return "any reach"
	}
	return Title(NameOf(r))
}

// Text words an item.
func (d *ItemDef) Text() string {
	var weapon, defense string
	if d.IsWeapon() {
		weapon = fmt.Sprintf("%s, %s: %s.", d.Reach.Text(), strings.ReplaceAll(NameOf(d.Kind), "-", " "), DiceText(d.Attack))
	}
	if d.Defense != (Pool{}) {
		defense = "Defends with " + DiceText(d.Defense) + "."
	}
	return sentences(weapon, defense, AbilitiesText(d.Abilities, 0), d.SetText())
}

// SetText names an item's set. It is empty if it has none.
func (d *ItemDef) SetText() string {
	if d.Set == "" {
		return ""
	}
	return "Part of the " + Title(d.Set) + " set."
}

// Text words a Roaming Monster's tactic.
func (t *Tactic) Text(power int) string {
	where := func(w Whereabouts) string {
		return [...]string{"", "in its Zone", "within " + number(t.Range), "in reach", "in sight", "anywhere"}[w]
	}
	condition, body := sentences("a Hero", t.If.text(), "is", where(t.Heroes)), t.Do.textFor("those Heroes", power)
	switch {
	case t.ThinnedMobs:
		condition = "a Mob " + where(Near) + " lacks Minions"
	case t.AtLeast > 1:
		condition = sentences(number(t.AtLeast)+" or more Heroes", t.If.text(), "are", where(t.Heroes))
	case t.Heroes == Anywhere && !t.If.some && t.Unless == Nowhere:
		return "Always: " + body + "."
	case t.Heroes == Anywhere && !t.If.some:
		return "If no Hero is " + where(t.Unless) + ": " + body + "."
	}
	if t.Unless != Nowhere && !t.ThinnedMobs {
		condition += " and none " + where(t.Unless)
	}
	return "If " + condition + ": " + body + "."
}

// Texts words an Enemy's card, a line for its special action, each tactic and its Paw.
func (d *EnemyDef) Texts(power int) (lines []string) {
	if len(d.Special) > 0 {
		lines = append(lines, "On its Greater Punishment: "+AbilitiesText(d.Special, power))
	}
	for _, tactic := range d.Tactics {
		lines = append(lines, tactic.Text(power))
	}
	if d.ExtraSteps > 0 {
		lines = append(lines, "Takes "+number(1+d.ExtraSteps)+" steps when it moves.")
	}
	return append(lines, AbilitiesText(d.Abilities, power))
}

// PunishmentText words a Punishment.
func (b *Box) PunishmentText(card Punishment, power int) string {
	def := b.PunishmentDef(card)
	if horseman := b.EnemyDef(def.Horseman); def.Greater {
		return horseman.Name + "'s activation is its special action. " + AbilitiesText(horseman.Special, power)
	}
	return AbilitiesText(def.Abilities, power)
}

// Text words a Door card.
func (d *DoorCardDef) Text(power int) string {
	if len(d.Abilities) == 0 {
		return "Nothing happens."
	}
	return AbilitiesText(d.Abilities, power)
}

// Text words a Job.
func (d *JobDef) Text() string {
	var parts []string
	if d.Leaders > 0 {
		parts = append(parts, "kill "+names.Count(int(d.Leaders), "Leader"))
	}
	if d.EveryChamber {
		parts = append(parts, "reveal every Chamber")
	}
	if d.EveryChest {
		parts = append(parts, "take every Chest")
	}
	if d.NoKO {
		parts = append(parts, "have nobody KO'd")
	}
	win := "win the quest"
	if d.Within > 0 {
		win += " by round " + number(d.Within)
	}
	return fmt.Sprintf("%s, and each Hero gains %d XP.", names.Capital(names.Join(append(parts, win))), d.XP)
}

// RuleText words a special rule, with this mode's numbers.
func (r *Rules) RuleText(rule *RuleDef) string {
	if rule.Text == "" && rule.hasDeed() {
		return rule.DeedText() + ". " + AbilitiesText(rule.Abilities, 0)
	} else if rule.Text == "" {
		return AbilitiesText(rule.Abilities, 0)
	}
	return strings.NewReplacer("{mp}", number(rule.MP), "{xp}", number(r.QuestXP(rule)), "{tokens}", number(r.QuestTokens(rule)),
		"{spaces}", names.Join(names.Of(rule.Spaces, number))).Replace(rule.Text)
}

// DeedText names a rule's deed, with its cost.
func (d *RuleDef) DeedText() string {
	if d.Action {
		return d.Label + " (1 action)"
	}
	return fmt.Sprintf("%s (%d MP)", d.Label, d.MP)
}

// objectiveText words an objective that has no text of its own.
func (b *Box) objectiveText(quest *QuestDef, goal *ObjectiveDef) string {
	var zones []string
	for zone := range goal.Spots.All {
		zones = append(zones, zone.String())
	}
	count, places, quarry := func(noun string) string { return names.Count(int(goal.Count), noun) }, names.Either(zones), ""
	if goal.Quarry != 0 {
		quarry = " of " + b.EnemyName(goal.Quarry)
	}
	deed := "Do the quest's deed"
	if goal.Label != "" {
		deed = goal.Deed.DeedText()
	}
	if int(goal.Count) == len(zones) && goal.Kind.HasTokens() {
		places = names.Join(zones)
	}
	text := [...]string{
		Seize: "Kill the Enemies that carry " + names.One(quest.Token), Deliver: "Bring " + names.One(quest.Token) + ". " + deed + " in " + places,
		Visit: deed + " in " + places, Collect: deed + " in " + places, Reforge: "Carry each " + quest.Token + " to a Forge",
		Slay: "Kill " + count("figure") + quarry, Hunt: "Kill " + count("whole group") + quarry, Plunder: "Take " + count("Chest"),
		Reveal: "Open " + count("Chamber"), Clear: "Leave no Enemy standing", Defeat: "Kill the Horseman", Bosses: "Kill the Horsemen in the Hall",
		Arrive: "Bring " + strings.Replace(count("Hero"), "Heros", "Heroes", 1) + " to " + places, Leave: "Bring every Hero, standing, to " + places,
		Survive: "Hold out for " + count("round"), Special: "Follow the quest's special rules",
	}[goal.Kind]
	if goal.Guarded {
		text += ", while no Enemy is there"
	}
	return text + "."
}

// ClockText says how long the party has. It is empty if there is no clock.
func (g *Game) ClockText() string {
	switch {
	case !g.HasClock():
		return ""
	case g.Rounds == g.LastRound():
		return "This is the last round!"
	}
	return "By the end of round " + number(g.LastRound()) + "."
}

// PlaceText says what a place in town offers.
func (r *Rules) PlaceText(place Place) string {
	return [...]string{
		Blacksmith:  fmt.Sprintf("Discard %d items, and draw one a rarity above the lowest.", r.Numbers.Forge),
		Alchemist:   fmt.Sprintf("Discard an item, and take %s.", names.Count(r.Numbers.AlchemistPotions, "starting potion")),
		GamblingDen: "Discard an item, and draw a Treasure from the next quest's bag.",
		Tavern:      "Take a Job for the next quest.",
	}[place]
}

// SpaceText says what a space of the track, from 1, brings. It is empty for a blank one.
func (g *Game) SpaceText(space int8) string {
	abilities := slices.DeleteFunc(slices.Clone(g.Track()[space-1].Abilities), func(a *Ability) bool {
		if len(a.Do) != 1 {
			return false
		}
		op := a.Do[0].Op
		return g.IsCampaign && (op == OpAddRare || op == OpAddEpic) ||
			op == OpPlague && g.Supply(PlagueToken) == 0 || op == OpFamine && g.Supply(FamineToken) == 0
	})
	text := AbilitiesText(abilities, g.TrackPower())
	if g.Reinforcements[space] {
		text = sentences(text, "A Mob spawns on the Roaming Monster Portal.")
	}
	return text
}

// Text explains a class's mechanism.
func (m Mechanism) Text() string {
	return [...]string{
		NoMechanism: "Relies on skills alone.",
		ByAmulet:    "Casts the spell under the amulet's marker, which then turns on. Reaching another spell costs Mana for each step.",
		ByBlessings: "Lays tokens on Zones in sight, which aid the Heroes there. A Bless makes one color stronger for the round.",
		ByRage:      "Lost Health becomes Rage, which pays for the abilities of the present stance. Changing stance costs Rage too.",
		ByTokens:    "Draws tokens each round and spends one on every action. It helps only if it suits that action.",
		ByArrows:    "Draws Arrows before a Ranged attack, aiming for a bullseye. Too many marks are an overdraw.",
		ByElements:  "Raises four Elements, with Mana symbols too, and spends them on skills and Spirits.",
	}[m]
}
