package darkness

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
)

// faults collects everything that is wrong, so that one load reports it all.
type faults []error

func (f *faults) unless(ok bool, where, format string, values ...any) {
	if !ok {
		*f = append(*f, fmt.Errorf("%s: %s", where, fmt.Sprintf(format, values...)))
	}
}

// refuseBlanks finds an empty list entry, which YAML reads as nil, and any entry with no source.
func refuseBlanks(box *Box) error {
	var f faults
	var walk func(value reflect.Value, path string)
	walk = func(value reflect.Value, path string) {
		switch value.Kind() {
		case reflect.Pointer:
			if !value.IsNil() {
				walk(value.Elem(), path)
			}
		case reflect.Slice:
			for i := range value.Len() {
				entry := value.Index(i)
				f.unless(entry.Kind() != reflect.Pointer || !entry.IsNil(), path, "entry %d is empty", i+1)
				walk(entry, fmt.Sprint(path, " ", i+1))
			}
		case reflect.Struct:
			if card, ok := reflect.TypeAssert[Card](value); ok && card.ID != "" {
				path = card.ID
			}
			for field, inner := range value.Fields() {
				if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key == "source" {
					f.unless(inner.Interface() != content.Unmarked, path, "mark its source as book, sourced or house")
				} else if field.IsExported() && key != "-" {
					walk(inner, strings.TrimSpace(path+" "+key))
				}
			}
		}
	}
	walk(reflect.ValueOf(box), "")
	return errors.Join(f...)
}

var (
	idPattern   = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)
	tilePattern = regexp.MustCompile(`^(([LS][.a-z]|##)( +|$)){3}$`)
)

func checkList[T carded](f *faults, kind string, list []T, least, most int) {
	f.unless(len(list) >= least && len(list) <= most, kind, "there must be %d to %d, not %d", least, most, len(list))
	seen := map[string]bool{"none": true, "token": true}
	for _, def := range list {
		card := def.card()
		f.unless(idPattern.MatchString(card.ID) && !seen[card.ID], kind, "the id %q must be in lower case, and not taken", card.ID)
		f.unless(card.Name != "", card.ID, "it needs a name")
		seen[card.ID] = true
	}
}

func (b *Box) validate() error {
	var f faults
	const mostIDs = 255
	checkList(&f, "classes", b.ClassDefs, MaxPlayers, mostIDs)
	checkList(&f, "skills", b.SkillDefs, 1, mostIDs)
	checkList(&f, "arrows", b.ArrowDefs, 1, tallySize-1)
	checkList(&f, "items", b.ItemDefs, 1, maxItems-1)
	checkList(&f, "door-cards", b.DoorCardDefs, 1, maxDoorCards-1)
	checkList(&f, "mobs, monsters and horsemen", b.EnemyDefs[:len(b.EnemyDefs)-len(b.MobDefs)], 1, maxEnemies-1-len(b.MobDefs))
	checkList(&f, "punishments", b.PunishmentDefs, 0, mostIDs)
	checkList(&f, "quests", b.QuestDefs, 1, mostIDs)
	checkList(&f, "special rules", b.RuleDefs, 0, mostIDs)
	checkList(&f, "jobs", b.JobDefs, 0, mostOfAnything)
	for _, check := range []func(*faults){b.checkNumbers, b.checkDice, b.checkClasses, b.checkItems, b.checkEnemies, b.checkTracks, b.checkQuests} {
		check(&f)
	}
	return errors.Join(f...)
}

func (b *Box) checkNumbers(f *faults) {
	n := &b.Numbers
	f.unless(n.Actions > 0 && n.LoneActions > 0 && n.Move > 0 && n.Forge > 0 && n.Bullseye > 0 && n.Recover > 0, "rules", "actions, move, forge, bullseye and recover must be above 0")
	f.unless(n.AmuletCost > 0 && n.StanceCost > 0 && n.BlessingCost > 0, "rules", "the amulet, a stance and a blessing must cost something, or a turn need never end")
	for _, numbers := range []ByParty{n.Lifebringers, n.Loot, n.RewardXP} {
		f.unless(len(numbers) == MaxPlayers && slices.Min(numbers) >= 0 && slices.Max(numbers) <= mostOfAnything,
			"rules", "lifebringers, loot and reward-xp each need one number for each party of 1 to %d, from 0 to %d", MaxPlayers, mostOfAnything)
	}
	f.unless(len(n.Bags) > 0, "rules", "the campaign needs its bags")
	f.unless(n.Losses > 0 && n.Losses*len(b.QuestDefs) <= maxAttempts, "rules", "losses times the number of quests must be from 1 to %d", maxAttempts)
	f.unless(n.TokenSupply >= 0 && n.TokenSupply <= mostOfAnything/2, "rules", "token-supply must be from 0 to %d", mostOfAnything/2)
	for _, level := range slices.Concat(b.LevelDefs.OneShot, b.LevelDefs.Campaign) {
		f.unless(level.XP > 0 && level.XP <= n.MostXP && level.Bag != Virtual, "levels", "each costs from 1 to %d XP, and adds a real token or none", n.MostXP)
	}
}

func (b *Box) checkDice(f *faults) {
	most := 0
	for color := Yellow; color <= Black; color++ {
		die, name := b.dice[color], "the "+NameOf(color)+" die"
		if f.unless(die != nil, name, "it is missing"); die == nil {
			continue
		}
		most += int(die.Most)
		f.unless(len(die.Faces) == Sides && die.Most > 0, name, "it needs %d faces, and most above 0", Sides)
		for _, face := range die.Faces {
			attack, black := face.Face || face.Mana != 0, face.Scratch || face.Paw
			f.unless(face.Value >= 0 && face.Value <= Sides && face.Mana >= 0, name, "a value is from 0 to %d", Sides)
			f.unless((!attack || color < Blue) && (!black || color == Black) && (face.Value == 0 || color != Black), name, "it shows a symbol of another kind of die")
		}
	}
	f.unless(most <= maxDice, "dice", "a pool may hold %d in all, not %d", maxDice, most)
}

// opsAt gives the families of operation that each trigger can do.
var opsAt = [triggerCount]opClass{
	Now: heroOp | groupOp | dungeonOp, OnChamberFilled: heroOp | groupOp | dungeonOp, Always: standingOp,
	Free: heroOp | turnOp | groupOp, AsAction: heroOp | turnOp | groupOp, Consume: heroOp | turnOp | groupOp,
	AnyAction: heroOp | turnOp, OnMove: heroOp | turnOp, OnStep: heroOp | groupOp, OnTurnStart: heroOp | turnOp, OnTurnEnd: heroOp | turnOp | groupOp,
	OnAttack: combatOp, OnDefense: combatOp, InCombat: combatOp, OnAllyDefense: combatOp, OnAllyTargeted: combatOp, OnBullseye: combatOp,
	OnFace: heroOp | turnOp, OnPaw: heroOp, AfterPaw: heroOp | groupOp, AfterAttack: heroOp | turnOp | groupOp, AfterDefense: heroOp | groupOp,
	OnArrow: arrowOp, OnFalling: fallingOp,
}

func fits(op Op, when Trigger) bool {
	midCombat := when == OnFace || when == OnPaw
	switch op {
	case OpSwords, OpShields, OpPierce:
		return combatTriggers.has(when) || midCombat
	case OpFire, OpFrost, OpPoison, OpWounds:
		if combatTriggers.has(when) || when == OnFace {
			return true
		}
	case OpRollWounds, OpMove, OpSafeMove, OpDrain: // these could end the combat from within
		if midCombat {
			return false
		}
	}
	return opsAt[when]&ops[op].class != 0
}

// The triggers that each kind of card can have.
const (
	heroTriggers       = ^triggers(1<<Now | 1<<Consume | 1<<OnPaw | 1<<AfterPaw | 1<<OnChamberFilled)
	itemTriggers       = heroTriggers &^ (1<<Free | 1<<OnTurnStart | 1<<OnTurnEnd | 1<<OnFalling | 1<<OnAllyDefense | 1<<OnAllyTargeted)
	punishmentTriggers = heroTriggers&^(startedTriggers|1<<OnFalling) | 1<<Now
)

func (f *faults) checkAbilities(where string, abilities []*Ability, allowed triggers, owned bool) {
	optional := 0
	for _, a := range abilities {
		f.unless(allowed.has(a.When), where, "this kind of card has no trigger %s", NameOf(a.When))
		f.unless(len(a.Do) > 0, where, "an ability must do something")
		for _, action := range a.Do {
			f.unless(fits(action.Op, a.When), where, "%s cannot be done at the trigger %s", ops[action.Op].name, NameOf(a.When))
		}
		f.unless(a.Quadrant >= 0 && a.Quadrant <= quadrants, where, "a quadrant is from 1 to %d", quadrants)
		f.unless(min(a.Cost.Mana, a.Cost.Rage, a.Cost.AnyElement) >= 0, where, "a cost cannot be below 0")
		f.unless(owned || !a.isOptional() && a.Limit == Usual && a.Blessing == NoBlessing, where, "only a Hero's ability has a cost, a limit or a blessing")
		if a.isOptional() {
			optional++
			f.unless(a.Target <= AtGroupInSight && a.Blessing == NoBlessing && a.When != OnFace, where, "a blessing, a Face or an ability with many targets cannot have a cost")
		} else {
			f.unless(!a.Target.AtGroup(), where, "only an ability that a Hero chooses can pick a group")
		}
		f.unless(a.Target != AtAlly && a.Target != AtHeroesHere || allowed != 1<<Now, where, "there is no Hero to measure its target from")
	}
	f.unless(optional <= 1, where, "a card has at most one ability that a Hero chooses")
}

func (b *Box) checkClasses(f *faults) {
	for _, class := range b.ClassDefs {
		f.unless(class.Health > 0 && class.Mana >= 0 && class.Hero != "", class.ID, "it needs a hero, and Health above 0")
		for i, skill := range class.Skills {
			f.unless(skill.Replaces == "" || Find[Skill](class.Skills[:i], skill.Replaces) != 0, skill.ID, "it replaces %q, which is no earlier skill of its class", skill.Replaces)
		}
	}
	for _, skill := range b.SkillDefs {
		f.checkAbilities(skill.ID, skill.Abilities, heroTriggers, true)
		for _, a := range skill.Abilities {
			f.unless(a.Do.Amount(OpSummon, 0) == 0 || skill.Spirit != nil && skill.Spirit.Health > 0, skill.ID, "it summons, so it needs a spirit with Health")
		}
	}
	for _, arrow := range b.ArrowDefs {
		f.unless(arrow.Copies > 0 && arrow.Marks > 0, arrow.ID, "it needs copies and marks")
		for _, action := range slices.Concat(arrow.Quick, arrow.Bullseye, arrow.Overdraw) {
			f.unless(fits(action.Op, OnAttack), arrow.ID, "an Arrow cannot do %s", ops[action.Op].name)
		}
	}
}

func (b *Box) checkItems(f *faults) {
	var starting Tally[ItemKind]
	var tiers [maxTiers + 1]bool
	for _, item := range b.ItemDefs {
		allowed := itemTriggers
		if item.Kind == Potion {
			allowed = 1 << Consume
		}
		f.checkAbilities(item.ID, item.Abilities, allowed, true)
		for _, a := range item.Abilities {
			f.unless(a.Limit == Usual && a.Blessing == NoBlessing && a.Do.Amount(OpSummon, 0) == 0, item.ID, "only a skill has a limit, a blessing or a Spirit")
		}
		f.unless(item.Kind != NoKind && item.Rarity >= Common && item.Rarity <= Legendary, item.ID, "it needs a kind and a rarity")
		f.unless(item.Starting == (item.Copies == 0) && item.Copies >= 0, item.ID, "it needs copies, unless it is starting gear")
		f.unless(item.IsWeapon() == (item.Attack != Pool{}) && (!item.IsWeapon() || item.Kind <= TwoHands), item.ID, "a weapon is held in the hands, and has both a reach and attack dice")
		f.unless(!item.Starting || item.Kind != TwoHands && item.IsWeapon() == (item.Kind == OneHand), item.ID, "starting gear in the hands is a one-handed weapon")
		if item.Starting {
			starting[item.Kind] = 1
		}
		fine := item.Tier == 0 || item.IsWeapon() && !item.Starting && item.Tier > 0 && int(item.Tier) <= min(len(b.TierDefs), maxTiers)
		if f.unless(fine, item.ID, "a Mob item is a weapon of one of the tiers"); fine {
			tiers[item.Tier] = true
		}
	}
	f.unless(starting[OneHand] > 0 && starting[Potion] > 0, "items", "the starting gear needs a weapon and a potion")
	for tier := range min(len(b.TierDefs), maxTiers) {
		f.unless(tiers[tier+1], "items", "tier %d has no Mob item", tier+1)
	}
}

func (f *faults) checkStats(where string, stats Stats) {
	const mostHealth, mostTreasure = 999, 9
	f.unless(stats.Health > 0 && stats.Health <= mostHealth && stats.Black >= 0 && stats.Treasure >= 0 && stats.Treasure <= mostTreasure,
		where, "Health is from 1 to %d, and Treasure from 0 to %d", mostHealth, mostTreasure)
}

func (b *Box) checkEnemies(f *faults) {
	f.unless(len(b.TierDefs) > 0 && len(b.TierDefs) <= maxTiers, "tiers", "there must be 1 to %d", maxTiers)
	f.unless(len(b.MobDefs) > 0 && len(b.HorsemanDefs) > 0, "mobs and horsemen", "there must be some of each")
	for i, tier := range b.TierDefs {
		f.checkStats(fmt.Sprint("tier ", i+1), tier.Mob)
		f.checkStats(fmt.Sprint("tier ", i+1), tier.Monster)
	}
	for _, def := range b.EnemyDefs[:len(b.EnemyDefs)-len(b.MobDefs)] {
		f.unless(def.Copies > 0 && def.IsMob == (def.Reach == NoReach), def.ID, "it needs copies, and a reach unless it is a Mob")
		f.unless(!def.IsMob || len(def.Tactics) == 0, def.ID, "a Mob has no tactics")
		f.checkAbilities(def.ID, def.Abilities, 1<<OnPaw|1<<AfterPaw, false)
		f.checkAbilities(def.ID, def.Special, 1<<Now, false)
		for _, tactic := range def.Tactics {
			for _, action := range tactic.Do {
				f.unless(ops[action.Op].class == tacticOp || slices.Contains([]Op{OpSwords, OpRegenerate, OpAct}, action.Op), def.ID, "a tactic cannot do %s", ops[action.Op].name)
			}
		}
		for _, stats := range def.Cards {
			f.checkStats(def.ID, stats)
		}
		ordinary := slices.ContainsFunc(def.Punishments, func(card *PunishmentDef) bool { return !card.Greater })
		f.unless(def.IsHorseman == (len(def.Cards) == len(b.TierDefs)) && def.IsHorseman == (def.Skill != nil) && def.IsHorseman == ordinary,
			def.ID, "a Horseman, and nothing else, has a card for each tier, a skill and Punishments")
	}
	for _, card := range b.PunishmentDefs {
		f.checkAbilities(card.ID, card.Abilities, punishmentTriggers, false)
	}
	for _, card := range b.DoorCardDefs {
		f.unless(card.Copies > 0, card.ID, "it needs copies")
		f.checkAbilities(card.ID, card.Abilities, 1<<Now|1<<OnChamberFilled, false)
	}
}

func (b *Box) checkTracks(f *faults) {
	f.unless(len(b.DarknessDef.Front) > 0 && len(b.DarknessDef.Back) > 0 && len(b.darkness) <= maxTrack, "darkness", "it needs a front and a back, of %d spaces at most", maxTrack)
	f.unless(len(b.Boss.Track) > 1 && len(b.Boss.Track) <= maxTrack && len(b.Boss.Actions) > 0, "boss", "it needs actions, and a track of 2 to %d spaces", maxTrack)
	for _, space := range slices.Concat(b.darkness, b.Boss.Track) {
		f.checkAbilities("a track's space", space.Abilities, 1<<Now, false)
	}
	for _, side := range []BossSide{b.Boss.OneShot, b.Boss.Campaign} {
		f.checkStats("boss", side.Stats)
		f.unless(side.MobTier > 0 && int(side.MobTier) <= len(b.TierDefs), "boss", "mob-tier must be one of the tiers")
	}
}

func (b *Box) checkQuests(f *faults) {
	for _, tile := range b.TileDefs {
		f.unless(len(tile.Rows) == tileSize && !slices.ContainsFunc(tile.Rows, func(row string) bool { return !tilePattern.MatchString(row) }),
			"tile "+tile.ID, `it needs three rows such as "Sa L. ##"`)
	}
	finales := 0
	for _, quest := range b.QuestDefs {
		where := "quest " + quest.ID
		index := slices.IndexFunc(b.MapDefs, func(m *MapDef) bool { return m.ID == quest.MapID })
		f.unless(index >= 0, where, "there is no map %q", quest.MapID)
		if quest.Horseman != "" {
			f.unless(Find[Enemy](b.HorsemanDefs, quest.Horseman) != 0 && !quest.Finale, where, "%q is no Horseman, or this is the finale", quest.Horseman)
			f.unless(index < 0 || b.MapDefs[index].Horseman != NoZone, where, "its map has no Zone for the Horseman")
		}
		f.unless(len(quest.Objectives) > 0, where, "it needs objectives")
		for _, objective := range quest.Objectives {
			f.unless(objective.Kind != NoObjective && objective.Name != "", where, "each objective needs a kind and a name")
		}
		for _, rule := range quest.Rules {
			for _, space := range rule.Spaces {
				f.unless(space > 0 && int(space) <= len(b.darkness), rule.ID, "the Darkness track has no space %d", space)
			}
		}
		if quest.Finale {
			finales++
		}
	}
	f.unless(finales == 1, "quests", "exactly one must be the finale")
}
