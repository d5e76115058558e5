package heroesout

import (
	"maps"
	"regexp"
	"slices"

	"github.com/lair/lair/internal/content"
)

// The limits of content's numbers, which keep every sum within the state's small fields.
const (
	mostHealth  = 100 // of a boss, and the most that a counter holds
	mostOfAKind = 30  // figures, tokens or portals, and the health of any other figure
	mostHand    = 12
	mostDeck    = 24
	mostScrolls = 5
	mostPerStep = 8 // cards drawn at the Cells or turned up in a Heroes phase
	mostRookies = 30
	mostSquares = 12 // along a side of a map
	mostClans   = 64
	mostActions = 20_000
)

// checker gathers the faults of content, each at its path.
type checker struct {
	*Box
	*content.Faults
}

func (c checker) within(path, key string, value int8, least, most int) bool {
	return c.Within(content.Path(path, key), int(value), least, most)
}

func sortedKeys[T any](table map[string]T) []string { return slices.Sorted(maps.Keys(table)) }

// validate reports every fault in the content at once.
func (b *Box) validate() error {
	c := checker{b, new(content.Faults)}
	c.checkIDs()
	c.checkNumbers()
	for _, def := range b.RoomDefs[1:] {
		c.checkRoom(def)
	}
	for kind, def := range b.Kinds[1:] {
		c.checkFigure(Kind(kind+1), def)
	}
	for clan, def := range b.Clans[1:] {
		c.checkClan(Clan(clan+1), def)
	}
	c.checkLoot()
	for _, def := range b.Families[1:] {
		c.checkFamily(def)
	}
	for _, def := range b.RuleDefs[1:] {
		c.checkRule(def)
	}
	for boss, def := range b.Bosses[1:] {
		c.checkBoss(Boss(boss+1), def)
	}
	for scenario, def := range b.Scenarios[1:] {
		p := plan{scenario: Scenario(scenario + 1)}
		b.fill(&p, 0)
		c.checkMap(def, &p)
		b.checkPlan(c.Faults, &p)
	}
	c.checkActs()
	var distinct content.Faults // a loop of figures' triggers is found in every scenario
	for _, fault := range *c.Faults {
		if !distinct.Full() && !slices.Contains(distinct, fault) {
			distinct = append(distinct, fault)
		}
	}
	return distinct.Err()
}

// An id goes into options' ids, paths and addresses.
var idForm = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func checkEntries[T entry](c checker, path string, list []T, taken map[string]bool) {
	for i, def := range list {
		id := def.entry().ID
		at := content.Path(path, id, "id")
		switch {
		case id == "":
			c.Add(content.Path(path, i+1), "needs an id")
		case !idForm.MatchString(id):
			c.Add(at, "an id is small letters, digits and hyphens, such as my-card")
		case id == "none" || taken[id]:
			c.Add(at, "the id %q is taken; it needs an id of its own", id)
		case taken != nil:
			taken[id] = true
		}
	}
}

func (c checker) checkIDs() {
	cards, bossCards, scenarios := map[string]bool{"unknown": true, "wrapped": true}, map[string]bool{}, map[string]bool{wholeChronicle: true}
	checkEntries(c, "difficulties", c.Difficulties, nil)
	checkEntries(c, "rooms", c.RoomDefs[1:], nil)
	checkEntries(c, "figures", c.Kinds[1:], nil)
	checkEntries(c, "clans", c.Clans[1:], map[string]bool{"any": true})
	checkEntries(c, "loot", c.loot(), cards)
	checkEntries(c, "guild", c.Families[1:], nil)
	checkEntries(c, "bosses", c.Bosses[1:], map[string]bool{"own": true})
	checkEntries(c, "special-rules", c.RuleDefs[1:], nil)
	checkEntries(c, "scenarios", c.Scenarios[1:], scenarios)
	checkEntries(c, "acts", c.Acts, scenarios)
	checkEntries(c, "unlocks", c.Unlocks[1:], nil)
	checkEntries(c, "counters", c.Counters[1:], nil)
	for _, clan := range c.Clans[1:] {
		checkEntries(c, content.Path("clans", clan.ID, "deck"), clan.Deck, cards)
	}
	for _, boss := range c.Bosses[1:] {
		checkEntries(c, content.Path("bosses", boss.ID, "deck"), boss.Deck, bossCards)
	}
	guild := map[string]bool{}
	for _, card := range c.GuildCards[1:] {
		c.Unless(!guild[card.ID], content.Path("guild", card.FamilyDef.ID, "id"), "another Guild card has the id %q, as its own or with its room type", card.ID)
		guild[card.ID] = true
	}
	c.Unless(len(c.Cards) <= mostIDs, "loot", "the Loot and the clans' decks have %d different cards, and the most is %d", len(c.Cards)-3, mostIDs-3)
	c.Unless(len(c.GuildCards) <= mostIDs, "guild", "there are %d different Guild cards, counting each room type, and the most is %d", len(c.GuildCards)-2, mostIDs-2)
	c.Unless(len(c.BossCards) <= mostIDs, "bosses", "there are %d different Boss cards, and the most is %d", len(c.BossCards)-1, mostIDs-1)
	c.Unless(len(c.actions) <= mostActions, "special-rules", "the content has more than %d actions", mostActions)
	c.Unless(c.Vault != Nowhere && c.Cells != Nowhere, "rooms", "needs rooms with the ids vault and cells")
	c.Unless(len(c.Scenarios) > 1, "scenarios", "needs a scenario")
}

func (c checker) checkNumbers() {
	n := &c.Numbers
	c.within("numbers", "hand", n.Hand, 1, mostHand)
	c.within("numbers", "partner-hand", n.PartnerHand, 1, mostHand)
	c.within("numbers", "cells-draw", n.CellsDraw, 0, mostPerStep)
	c.within("numbers", "sift", n.Sift, 1, maxSift)
	c.within("numbers", "portals", n.Portals, 0, mostOfAKind)
	c.within("numbers", "rookies-per-loss", n.RookiesPerLoss, 0, 6)
	c.within("numbers", "master-hand", n.MasterHand, 1, MaxMasterHand)
	c.within("numbers", "upgrade-price", n.UpgradePrice, 1, mostOfAKind)
	c.Unless(n.Supply[NoToken] == 0, "numbers.supply.none", "none is no token")
	for token := Coin; token < tokenCount; token++ {
		c.within("numbers.supply", token.String(), n.Supply[token], 0, mostOfAKind)
	}
	c.Unless(n.Treasures[NoTreasure] == nil, "numbers.treasures.none", "none is no treasure effect")
	c.Unless(c.ChestDefs[NoTreasure] == nil, "treasure-effects.none", "none is no treasure effect")
	for effect := Ransack; effect < treasureCount; effect++ {
		path, counts := content.Path("numbers.treasures", effect), n.Treasures[effect]
		c.Unless(counts == nil || len(counts) == len(c.chests), path, "needs three counts: the chests of value 1, 2 and 3")
		for i, count := range counts {
			c.Within(content.Path(path, i+1), int(count), 0, mostOfAKind)
		}
		if own := c.ChestDefs[effect]; own != nil {
			c.checkScript(content.Path("treasure-effects", effect), &own.Script, setting{here: true})
		}
	}
	c.Unless(len(c.Difficulties) > 0, "difficulties", "needs a difficulty")
	for _, def := range c.Difficulties {
		path := content.Path("difficulties", def.ID)
		c.Unless(len(def.Cards) == 2 && slices.Min(def.Cards) > 0 && slices.Max(def.Cards) <= mostPerStep, content.Path(path, "cards"),
			"needs a count of cards, from 1 to %d, for each of two waves", mostPerStep)
		c.within(path, "rookies", def.Rookies, 0, mostRookies)
	}
}

func (c checker) checkRoom(def *RoomDef) {
	path := content.Path("rooms", def.ID)
	c.Unless(def.Type != NoType, content.Path(path, "type"), "needs a type")
	c.Unless(def.Token != NoToken || def.Work != Make && def.Work != Craft && def.Work != Build, content.Path(path, "token"), "its action needs a token")
	c.Unless(def.Work != Craft || def.Crafts > Tactics, content.Path(path, "crafts"), "needs a kind of Loot to craft")
	c.Unless(def.Work != OwnWork || len(def.Do) > 0, content.Path(path, "do"), "an action of its own needs a list of actions")
	c.Unless(len(def.Else) == 0, content.Path(path, "else"), "a room's action is not offered while its conditions fail, so it has no else")
	c.Unless(def.ID != "cells" || def.Work == NoWork, content.Path(path, "work"), "the Cells have no other action than jailing a hero")
	c.checkScript(path, &def.Script, setting{here: true})
}

func (c checker) checkFigure(kind Kind, def *KindDef) {
	path := content.Path("figures", def.ID)
	c.Unless(def.Side != NoSide, content.Path(path, "side"), "needs a side: monster, hero, boss, stray or bystander")
	if def.Side == BossSide {
		c.within(path, "health", def.Health, 1, mostHealth)
		c.Unless(def.Count == 1, content.Path(path, "count"), "there is one of a boss")
	} else {
		c.within(path, "health", def.Health, 1, mostOfAKind)
		c.within(path, "count", def.Count, 1, mostOfAKind)
	}
	if epic := c.Kinds[def.Epic]; def.Epic != 0 {
		at := content.Path(path, "epic")
		c.Unless(def.Side == Hero && epic.Side == Hero, at, "%s and its Epic version %s both need the side hero", def.ID, epic.ID)
		c.Unless(epic.Epic == 0, at, "%s is a class itself, so it cannot be an Epic version", epic.ID)
		c.Unless(epic.Class == kind, at, "%s is the Epic version of %s already", epic.ID, c.Kinds[epic.Class].ID)
	}
	c.Unless(def.Side == Monster || !slices.ContainsFunc(def.Traits, Trait.forMonsters), content.Path(path, "traits"), "some of these traits are for monsters only")
	c.within(path, "summoned.n", def.Summoned.N, 0, mostPerStep)
	c.within(path, "charging.n", def.Charging.N, 0, mostPerStep)
	c.within(path, "charged.n", def.Charged.N, 0, mostPerStep)
	for i := range def.Triggers {
		c.checkTrigger(&def.Triggers[i])
	}
}

func (t Trait) forMonsters() bool {
	return t == Sleeps || t >= JunkBot && t <= Works || t >= Carried
}

func (c checker) checkClan(clan Clan, def *ClanDef) {
	path, figure, size := content.Path("clans", def.ID), c.Kinds[def.Figure], 0
	first := slices.IndexFunc(c.Clans, func(other *ClanDef) bool { return other.Figure == def.Figure })
	if c.Unless(figure.Side == Monster, content.Path(path, "figure"), "needs a figure whose side is monster") {
		c.Unless(first == int(clan), content.Path(path, "figure"), "the clan %s has this figure already", c.Clans[first].ID)
		c.within(path, "start", def.Start, 1, int(figure.Count))
	}
	c.Unless(def.Minion == 0 || c.Kinds[def.Minion].Side == Monster && def.Minion != def.Figure, content.Path(path, "minion"), "needs another figure, whose side is monster")
	c.Unless(def.Role != NoRole, content.Path(path, "role"), "needs a role: crowd-control, defender or supporter")
	c.Unless(def.StartIn != NoType, content.Path(path, "start-in"), "needs the type of room that it starts in")
	c.Unless(def.Replaces != clan && c.Clans[def.Replaces].Replaces == 0, content.Path(path, "replaces"), "needs another clan, which replaces none itself")
	c.within(path, "start-minions", def.StartMinions, 0, mostOfAKind)
	c.within(path, "scrolls", def.Scrolls, 0, mostScrolls)
	c.checkAbility(content.Path(path, "ability"), &def.Ability)
	for _, card := range def.Deck {
		c.checkCard(content.Path(path, "deck", card.ID), card)
		size += int(card.Copies)
	}
	c.Unless(size >= 1 && size <= mostDeck, content.Path(path, "deck"), "has %d cards, and must have from 1 to %d", size, mostDeck)
}

func (c checker) checkAbility(path string, ability *Ability) {
	if name := ability.Does.Name; name != "" {
		icon, err := parseIcon(name, lastAbility)
		c.Take(content.Path(path, "do"), err)
		c.Unless(err != nil || icon.Do != Act && (icon.Do != Swarm || icon.Of != Act), content.Path(path, "do"), "it loops: an act that gives an act would never end")
		c.Unless(icon.Do != Defend, content.Path(path, "do"), "defend works only from a card in hand")
		c.Unless(len(ability.If) == 0, content.Path(path, "if"), "if goes with a list of actions, and %s is an icon", name)
	}
	c.Unless(ability.Passive == NoTrait || ability.Passive == Tiny || ability.Passive == Splits, content.Path(path, "passive"), "a passive is tiny or splits; give the clan's figure any other trait")
	if ability.Does.Name == "" {
		c.checkScript(path, &ability.Script, setting{here: true, it: true})
	}
}

func (c checker) checkCard(path string, card *CardDef) {
	c.within(path, "copies", card.Copies, 0, mostDeck)
	c.Unless(len(card.Sides) >= 1 && len(card.Sides) <= MaxSides, content.Path(path, "sides"), "needs 1 to %d sides", MaxSides)
	for i, side := range card.Sides {
		c.Unless(len(side.Icons) <= MaxIcons, content.Path(path, "sides", i+1), "has %d icons, and the most is %d", len(side.Icons), MaxIcons)
	}
}

func (b *Box) loot() []*CardDef {
	return slices.DeleteFunc(slices.Clone(b.Cards[Wrapped+1:]), func(card *CardDef) bool { return card.Clan != 0 })
}

func (c checker) checkLoot() {
	var gadgets, others, laboratory int
	for _, card := range c.loot() {
		path := content.Path("loot", card.ID)
		c.checkCard(path, card)
		c.Unless(card.Kind > Tactics, content.Path(path, "kind"), "needs a kind: equipment, beast, scroll, potion or gadget")
		if card.Kind == Gadget {
			gadgets += int(card.Copies)
		} else {
			others += int(card.Copies)
		}
	}
	for _, clan := range c.Clans {
		size := 0
		for _, card := range clan.Deck {
			size += int(card.Copies)
		}
		if clan.Base {
			laboratory = max(laboratory, size)
		}
	}
	c.Unless(gadgets <= MaxPile, "loot", "there are %d Gadgets, and the most is %d", gadgets, MaxPile)
	c.Unless(others+laboratory <= MaxPile, "loot", "there are %d cards besides Gadgets, and the most is %d, since the Laboratory adds a base clan's deck", others, MaxPile-laboratory)
}

func (c checker) checkFamily(def *FamilyDef) {
	path := content.Path("guild", def.ID)
	c.within(path, "per-type", def.PerType, 0, mostPerStep)
	c.Unless(c.Kinds[def.Hero].Side == Hero || def.Hero == 0 && def.Event, content.Path(path, "hero"), "needs a figure whose side is hero, unless it is an event")
	c.Unless(def.Event || def.PerType > 0, content.Path(path, "per-type"), "a hero's card needs copies for each room type")
	c.Unless(!def.Event || !def.Padding, content.Path(path, "padding"), "an event cannot be a Rookie card")
	c.checkScript(path, &def.Script, setting{here: def.PerType > 0})
}

func (c checker) checkRule(r *RuleDef) {
	path := content.Path("special-rules", r.ID)
	c.within(path, "wave", r.Wave, 0, 2)
	c.within(path, "n", r.N, 0, mostHand)
	c.Unless(r.Card == 0 || c.Families[r.Card].Event, content.Path(path, "card"), "needs a Guild card that is an event")
	c.Unless(r.Card == 0 || r.Hooks.Event != nil || c.Families[r.Card].Written(), content.Path(path, "card"), "the rule names a card, but does nothing when one is drawn")
	if r.Do != "" {
		c.checkNamed(path, &r.Effect, c.library.RuleNeeds)
		wave := c.library.RuleNeeds[r.Do].Wave
		c.Unless(wave == 0 || wave == r.Wave, content.Path(path, "wave"), "the effect %s needs to be for wave %d", r.Do, wave)
	}
	if r.own == nil {
		c.Unless(r.When == NoMoment, content.Path(path, "when"), "when goes with a list of actions in do; a built-in effect has its own moment")
	} else {
		c.checkOwnTrigger(path, r)
	}
	for i := range r.Triggers {
		c.checkTrigger(&r.Triggers[i])
	}
	for i, aim := range r.Aims {
		c.checkAim(content.Path(path, "goals", i+1), aim)
	}
	if r.Immune != nil {
		c.Unless(r.Immune.Given(), content.Path(path, "immune"), "needs a figure or who")
		c.checkConditions(content.Path(path, "immune"), r.Immune.If, setting{here: true, it: true})
	}
	c.checkSetOut(path, r)
}

// checkSetOut checks what a rule does as it comes into force.
func (c checker) checkSetOut(path string, r *RuleDef) {
	for room, def := range c.RoomDefs {
		types, changed := r.Retype[Room(room)]
		c.Unless(!changed || len(types) > 0 && !slices.Contains(types, NoType), content.Path(path, "retype", def.ID), "needs one room type or more")
	}
	for family, def := range c.Families {
		if sets, added := r.AddCards[Family(family)]; added {
			c.within(content.Path(path, "add-cards"), def.ID, sets, 0, mostDeck)
			c.Unless(!def.Padding, content.Path(path, "add-cards", def.ID), "the difficulty says how many Rookies there are")
		}
	}
	for i, placed := range slices.Concat(r.Place, r.Remove) {
		at := content.Path(path, "place", i+1)
		if i >= len(r.Place) {
			at = content.Path(path, "remove", i+1-len(r.Place))
		} else {
			c.Unless(placed.Room != Nowhere, content.Path(at, "room"), "needs a room")
		}
		c.Unless(placed.Token != NoToken || placed.Figure != 0, at, "needs a token or a figure")
		c.Unless(c.Kinds[placed.Figure].Side != BossSide, content.Path(at, "figure"), "a boss enters by itself, and leaves only when it is beaten")
		c.within(at, "n", placed.N, 0, mostOfAKind)
	}
}

func (c checker) checkBoss(boss Boss, def *BossDef) {
	path, side, size := content.Path("bosses", def.ID), c.Kinds[def.Figure].Side, 0
	c.Unless(side != Hero && side != Stray, content.Path(path, "figure"), "needs a figure whose side is boss, or monster for an ally")
	c.within(path, "health", def.Health, 0, mostHealth)
	c.Unless(def.Health == 0 || def.Figure == 0, content.Path(path, "health"), "a boss with a figure has that figure's health; change figures.%s.health", c.Kinds[def.Figure].ID)
	endless := true
	for _, card := range def.Deck {
		at := content.Path(path, "deck", card.ID)
		size += int(card.Copies)
		c.within(at, "copies", card.Copies, 0, mostDeck)
		c.within(at, "n", card.N, 0, mostOfAKind)
		if card.Do != "" {
			c.checkNamed(at, &card.Effect, c.library.CardNeeds)
			lack := c.lacking(c.library.CardNeeds[card.Do].Boss, boss)
			c.Unless(lack == "", content.Path(at, "do"), "the effect %s needs %s", card.Do, lack)
		} else if c.Unless(card.Script.Written(), content.Path(at, "do"), "needs a list of actions, or the name of a built-in effect") {
			c.checkScript(at, &card.Script, setting{here: true, it: def.Figure != 0})
		}
		endless = endless && (card.Copies == 0 || slices.ContainsFunc(card.Script.certain(), func(a *Action) bool { return a.Action == DoBossCard }))
	}
	if c.Unless(size >= 1 && size <= MaxPile, content.Path(path, "deck"), "has %d cards, and must have from 1 to %d", size, MaxPile) {
		c.Unless(!endless, content.Path(path, "deck"), "it loops: every card resolves another Boss card")
	}
}

func (c checker) checkActs() {
	for _, def := range c.Acts {
		c.Within(content.Path("acts", def.ID, "scenarios"), len(def.Scenarios), 1, MaxChapters)
	}
	chapters := len(c.wholeChronicle())
	c.Unless(chapters <= MaxChapters, "acts", "the whole Chronicle has %d scenarios, and the most is %d; mark an Act extra: true", chapters, MaxChapters)
}
