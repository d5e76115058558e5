package darkness

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// checkRanges tests each number against its field's min and max tags, and each source. It gives every card its path,
// and brings a wrong number within range, so that the later checks are safe.
func checkRanges(f *content.Faults, value reflect.Value, path string, tag reflect.StructTag) {
	switch value = reflect.Indirect(value); {
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			step := strconv.Itoa(i + 1)
			if entry := reflect.Indirect(value.Index(i)); entry.Kind() == reflect.Struct && entry.FieldByName("ID").IsValid() {
				step = cmp.Or(entry.FieldByName("ID").String(), step)
			}
			checkRanges(f, value.Index(i), content.Below(path, step), tag)
		}
	case value.Kind() == reflect.Struct:
		if card, ok := reflect.TypeAssert[*Card](value.Addr()); ok {
			card.path = path
		}
		for field, inner := range value.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key == "source" {
				f.Unless(!inner.IsZero(), path+".source", "mark its source as book, sourced or house")
			} else if field.Tag.Get("yaml") != "" && key != "-" {
				checkRanges(f, inner, content.Below(path, key), field.Tag)
			}
		}
	case tag.Get("max") != "":
		least, _ := strconv.Atoi(tag.Get("min")) // 0 if there is none
		most, _ := strconv.Atoi(tag.Get("max"))
		if n := int(value.Convert(reflect.TypeFor[int]()).Int()); !f.Within(path, n, least, most) {
			value.Set(reflect.ValueOf(clamp(n, least, most)).Convert(value.Type()))
		}
	}
}

var (
	idPattern = regexp.MustCompile(`^[a-z][a-z0-9-]{0,99}$`)
	// reservedID matches what option ids and settings use for something else.
	reservedID = regexp.MustCompile(`^(none|token|any|campaign|hero\d)$`)
)

// checkList reports whether a list's length is within its capacity. A fault for too many is at the first one too many.
func checkList[T carded](f *content.Faults, path, noun string, list []T, least, most int) bool {
	f.Unless(len(list) >= least, path, "there must be at least %d %s, not %d", least, noun, len(list))
	seen := map[string]string{}
	for i, def := range list {
		card := def.card()
		f.Unless(i != most, card.path, "there can be at most %d %s, and this is one of %d", most, noun, len(list))
		f.Unless(idPattern.MatchString(card.ID), card.path+".id", "an id is a lower-case letter and then letters, digits and hyphens, not %s", names.Quote(card.ID))
		f.Unless(!reservedID.MatchString(card.ID), card.path+".id", "the id %s means something else in this game", names.Quote(card.ID))
		f.Unless(seen[card.ID] == "", card.path+".id", "the id %s is taken by %s", names.Quote(card.ID), seen[card.ID])
		f.Unless(card.Name != "", card.path+".name", "it needs a name")
		seen[card.ID] = card.path
	}
	return len(list) <= most
}

func (b *Box) checkCapacities(f *content.Faults) bool {
	return !slices.Contains([]bool{
		checkList(f, "classes", "classes", b.ClassDefs, MaxPlayers, mostIDs),
		checkList(f, "classes", "skills", b.SkillDefs, 0, mostIDs),
		checkList(f, "arrows", "kinds of Arrow", b.ArrowDefs, 1, tallySize-1),
		checkList(f, "items", "kinds of item", b.ItemDefs, 1, maxItems-1),
		checkList(f, "door-cards", "kinds of Door card", b.DoorCardDefs, 1, maxDoorCards-1),
		checkList(f, "mobs", "Enemies", b.enemyCards(), 1, len(b.EnemyDefs)),
		f.Unless(len(b.EnemyDefs) < maxEnemies, "mobs", "there is room for %d Enemies, where a Mob counts twice, and these count %d", maxEnemies-1, len(b.EnemyDefs)),
		checkList(f, "horsemen", "Punishments", b.PunishmentDefs, 0, mostIDs),
		checkList(f, "quests", "quests", b.QuestDefs, 1, mostIDs),
		checkList(f, "quests", "special rules and deeds", b.RuleDefs, 0, mostIDs),
		checkList(f, "jobs", "Jobs", b.JobDefs, 0, mostOfAnything),
		f.Unless(len(b.TierDefs) > 0 && len(b.TierDefs) <= maxTiers, "tiers", "there must be 1 to %d, not %d", maxTiers, len(b.TierDefs)),
		f.Unless(len(b.MapDefs) <= mostIDs, "maps", "there can be at most %d, not %d", mostIDs, len(b.MapDefs)),
		!slices.ContainsFunc(b.QuestDefs, func(quest *QuestDef) bool {
			return !f.Unless(len(quest.Objectives) <= maxObjectives, quest.path+".objectives", "there can be at most %d, not %d", maxObjectives, len(quest.Objectives))
		}),
	}, false)
}

func (b *Box) validate(f *content.Faults) {
	for _, check := range []func(*content.Faults){
		b.checkNumbers, b.checkDice, b.checkClasses, b.checkItems, b.checkEnemies, b.checkTracks, b.checkAbilities, b.checkLoops, b.checkQuests,
	} {
		check(f)
	}
}

func (b *Box) checkNumbers(f *content.Faults) {
	n := &b.Numbers
	for i, cost := range []int8{n.AmuletCost, n.StanceCost, n.BlessingCost} {
		f.Unless(cost > 0, "rules.base."+[]string{"amulet", "stance", "blessing"}[i]+"-cost", "it must cost something, or a turn need never end")
	}
	for i, numbers := range []ByParty{n.Lifebringers, n.Loot, n.RewardXP} {
		f.Unless(len(numbers) == MaxPlayers, "rules."+[]string{"base.lifebringers", "booklet.loot", "booklet.reward-xp"}[i],
			"it needs one number for each party of 1 to %d, not %d numbers", MaxPlayers, len(numbers))
	}
	f.Unless(len(n.Bags) > 0, "rules.booklet.bags", "the campaign needs a bag")
	bag := func(path string, bag Treasure) {
		f.Unless(bag.Sum() > 0 && bag[Virtual] == 0, path, "a bag needs some common, rare, epic or legendary tokens, and no others")
	}
	bag("rules.ours.bag", n.Bag)
	for i := range n.Bags {
		bag(content.Path("rules.booklet.bags", i+1), n.Bags[i])
	}
	for mode, levels := range [][]LevelDef{b.LevelDefs.OneShot, b.LevelDefs.Campaign} {
		path := "levels." + []string{"one-shot", "campaign"}[mode]
		f.Unless(len(levels) <= maxLevels, path, "there can be at most %d, not %d", maxLevels, len(levels))
		for i, level := range levels {
			f.Unless(level.XP <= n.MostXP, content.Path(path, i+1, "xp"), "it costs %d XP, and a Hero holds at most %d", level.XP, n.MostXP)
			f.Unless(level.Bag != Virtual, content.Path(path, i+1, "bag"), "a level adds a real token or none")
		}
	}
}

func (b *Box) checkDice(f *content.Faults) {
	most := 0
	for color := Yellow; color <= Black; color++ {
		f.Unless(b.dice[color] != nil, "dice", "the %s die is missing", NameOf(color))
	}
	for i, die := range b.DieDefs {
		path, color := content.Path("dice", i+1), die.Color
		most += int(die.Most)
		f.Unless(color != NoColor && b.dice[color] == die, path+".color", "it needs a color that no other die has")
		f.Unless(len(die.Faces) == Sides, path+".faces", "a die has %d faces, not %d", Sides, len(die.Faces))
		for side, face := range die.Faces {
			attack, black := face.Face || face.Mana != 0, face.Scratch || face.Paw
			f.Unless((!attack || color < Blue) && (!black || color == Black) && (face.Value == 0 || color != Black),
				content.Path(path, "faces", side+1), "it shows a symbol of another kind of die")
		}
	}
	f.Unless(most <= maxDice, "dice", "a roll may hold %d dice in all, and these allow %d", maxDice, most)
}

func (b *Box) checkClasses(f *content.Faults) {
	for _, class := range b.ClassDefs {
		f.Unless(class.Hero != "", class.path+".hero", "it needs its Hero's name")
		for i, skill := range class.Skills {
			if skill.Replaces != "" && Find[Skill](class.Skills[:i], skill.Replaces) == 0 && !f.Full() {
				f.Add(skill.path+".replaces", "%s is no earlier skill of its class; %s", names.Quote(skill.Replaces), names.Advice(skill.Replaces, idsOf(class.Skills[:i])[1:]))
			}
		}
	}
	for _, skill := range b.SkillDefs {
		f.Unless(skill.Spirit == nil || skill.Spirit.Reach != NoReach, skill.path+".spirit.reach", "a Spirit needs a reach")
	}
	for _, arrow := range b.ArrowDefs {
		for shot, key := range []string{"quick", "bullseye", "overdraw"} {
			for _, action := range arrow.On(Shot(shot)) {
				path := content.Path(arrow.path, key, ops[action.Op].name)
				f.Unless(action.Op.Fits(OnAttack), path, "an Arrow can only change its attack")
				checkAmount(f, path, action, false)
			}
		}
	}
}

func (b *Box) checkItems(f *content.Faults) {
	var starting Tally[ItemKind]
	for _, item := range b.ItemDefs {
		f.Unless(item.Kind != NoKind, item.path+".kind", "it needs a kind")
		f.Unless(item.Rarity >= Common && item.Rarity <= Legendary, item.path+".rarity", "it needs a rarity from common to legendary")
		f.Unless(item.Starting == (item.Copies == 0), item.path+".copies", "it needs copies, unless it is starting gear, which has none")
		f.Unless(item.IsWeapon() == (item.Attack != Pool{}) && (!item.IsWeapon() || item.Kind <= TwoHands), item.path, "a weapon is held in the hands, and has both a reach and attack dice")
		f.Unless(!item.Starting || item.Kind != TwoHands && item.IsWeapon() == (item.Kind == OneHand), item.path, "starting gear in the hands is a one-handed weapon")
		f.Unless(item.Tier == 0 || item.IsWeapon() && !item.Starting && int(item.Tier) <= len(b.TierDefs), item.path+".tier", "a Mob item is a weapon of one of the %d tiers", len(b.TierDefs))
		if item.Starting {
			f.Unless(starting[item.Kind] == 0 || item.Kind == OneHand || item.Kind == Potion, item.path+".starting", "every Hero starts with another item in this slot")
			starting[item.Kind] = 1
		}
	}
	f.Unless(starting[OneHand] > 0 && starting[Potion] > 0, "items", "the starting gear needs a weapon and a potion")
	for tier := range b.TierDefs {
		f.Unless(len(b.mobItemDecks[tier+1]) > 0, "items", "the deck of tier %d Mob items is empty", tier+1)
	}
	for rarity := Common; rarity <= Legendary; rarity++ {
		f.Unless(len(b.treasureDecks[rarity]) > 0, "items", "the %s Treasure deck is empty", NameOf(rarity))
	}
}

func (b *Box) checkEnemies(f *content.Faults) {
	inDeck := func(def *EnemyDef) bool { return def.Copies > 0 }
	f.Unless(slices.ContainsFunc(b.MobDefs, inDeck), "mobs", "the Mob deck is empty: some Mob needs copies")
	f.Unless(slices.ContainsFunc(b.MonsterDefs, inDeck), "monsters", "the Roaming Monster deck is empty: some monster needs copies")
	for i, tier := range b.TierDefs[1:] {
		f.Unless(tier.Level > b.TierDefs[i].Level, content.Path("tiers", i+2, "level"), "it must be above the tier before, which is from level %d", b.TierDefs[i].Level)
	}
	for _, def := range b.enemyCards() {
		f.Unless(def.IsMob == (def.Reach == NoReach), def.path+".reach", "a Roaming Monster needs a reach, and a Mob has its item's")
		f.Unless(!def.IsMob || len(def.Tactics) == 0, def.path+".tactics", "a Mob has no tactics; give it an ability with the trigger activation")
		f.Unless(def.IsMob || def.ExtraSteps == 0, def.path+".extra-steps", "only a Mob takes extra steps")
		f.Unless(!def.IsMob || Find[Enemy](b.EnemyDefs, def.ID+"-2") == 0, def.path+".id", "%s-2 is the id of its second Mob, and another Enemy has it", def.ID)
		f.Unless(len(def.Cards) == len(b.TierDefs) || len(def.Cards) == 0 && !def.IsHorseman, def.path+".cards", "it needs one for each of the %d tiers, not %d", len(b.TierDefs), len(def.Cards))
		if def.IsHorseman {
			f.Unless(def.Copies > 0, def.path+".copies", "a Horseman needs copies")
			f.Unless(slices.ContainsFunc(def.Punishments, func(card *PunishmentDef) bool { return !card.Greater }), def.path+".punishments", "its deck needs a card that is not Greater")
			f.Unless(def.Skill == nil || def.Skill.Replaces == "", def.path+".skill.replaces", "a Horseman's skill replaces none")
		} else {
			f.Unless(def.Skill == nil && len(def.Special)+len(def.Punishments) == 0 && def.Token == NoAffliction, def.path, "only a Horseman has a skill, a special action, Punishments or a token")
		}
		f.Unless(len(def.Tactics) <= maxAbilities, def.path+".tactics", "there can be at most %d", maxAbilities)
		for i, tactic := range def.Tactics {
			checkTactic(f, content.Path(def.path, "tactics", i+1), tactic)
		}
	}
}

func checkTactic(f *content.Faults, path string, tactic *Tactic) {
	f.Unless(tactic.ThinnedMobs != (tactic.Heroes != Nowhere), path, "it needs either heroes or thinned-mobs")
	f.Unless(len(tactic.Do) > 0, path+".do", "a tactic must do something")
	f.Unless(!tactic.If.ofCombat() && tactic.If.SetPieces == 0, path+".if", "a tactic's conditions cannot be about a combat or a set")
	for _, action := range tactic.Do {
		path, class := content.Path(path, "do", ops[action.Op].name), ops[action.Op].class
		f.Unless(class == tacticOp || class == heroOp || slices.Contains([]Op{OpSwords, OpRegenerate, OpAct}, action.Op), path, "a tactic cannot do %s", ops[action.Op].name)
		checkAmount(f, path, action, true)
	}
}

func (b *Box) checkTracks(f *content.Faults) {
	f.Unless(len(b.DarknessDef.Front) > 0 && len(b.DarknessDef.Back) > 0 && len(b.darkness) <= maxTrack, "darkness", "it needs a front and a back, of %d spaces in all at most", maxTrack)
	f.Unless(len(b.Boss.Track) > 1 && len(b.Boss.Track) <= maxTrack, "boss.track", "it needs 2 to %d spaces, not %d", maxTrack, len(b.Boss.Track))
	f.Unless(len(b.Boss.Actions) > 0, "boss.actions", "it needs some")
	for i, side := range []BossSide{b.Boss.OneShot, b.Boss.Campaign} {
		path := "boss." + []string{"one-shot", "campaign"}[i]
		f.Within(path+".mob-tier", int(side.MobTier), 1, len(b.TierDefs))
		f.Unless(side.Treasure == 0, path+".treasure", "nothing holds Treasure in the Hall")
	}
}
