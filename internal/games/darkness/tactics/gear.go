package tactics

import md "github.com/lair/lair/internal/games/darkness"

// appraisals remembers what each item is worth to each mechanism, which no position changes.
type appraisals [md.ByElements + 1][len(md.Items{})]appraisal

// appraisal is an item's worth in Swords, apart from its defense dice, which share a cap.
type appraisal struct {
	known bool
	worth float64
}

func (b *greedy) appraise(h md.HeroID, item md.Item) *appraisal {
	mechanism := b.Mechanism(h)
	known := &b.appraisals[mechanism][item]
	if !known.known {
		*known = appraisal{true, b.itemWorth(mechanism, b.ItemDef(item))}
	}
	return known
}

func (b *greedy) itemWorth(mechanism md.Mechanism, def *md.ItemDef) float64 {
	worth := b.net(def.Attack).mean
	for _, a := range def.Abilities {
		amount := func(op md.Op) float64 { return float64(a.Do.Amount(op, 0)) }
		gain := b.swordsOf(a.Do) + float64(weight.Shield*(amount(md.OpShields)+float64(amount(md.OpIgnoreScratch)*2))) +
			float64(weight.MaxHealth*amount(md.OpMaxHealth)) + float64(weight.MaxMana*amount(md.OpMaxMana)) +
			float64(weight.Speed*amount(md.OpMP)) + float64(weight.Recovery*amount(md.OpBetterRecover)) +
			float64((amount(md.OpHeal)+amount(md.OpDamage)+float64(amount(md.OpMana)/2)+float64(amount(md.OpAllMana)*2))/4)
		if a.Cost != (md.Cost{}) {
			gain *= weight.Paid
		}
		worth += gain
	}
	if !def.IsWeapon() {
		return worth
	}
	// The Shadow die and the skills add to any weapon, so its reach scales those too.
	worth += 2
	switch {
	case def.Reach == md.Ranged && mechanism == md.ByArrows:
		return worth * weight.RangerBow
	case def.Reach == md.Magic && mechanism == md.ByAmulet:
		return worth * weight.WizardWand
	}
	return worth * [...]float64{md.Melee: weight.Melee, md.Magic: weight.Magic, md.Ranged: weight.Ranged, md.AnyReach: 1}[def.Reach]
}

// gearWorth is what a set of gear is worth to a Hero.
func (b *greedy) gearWorth(h md.HeroID, gear *md.Gear) (worth float64) {
	var defense md.Pool
	for _, item := range gear {
		if item != 0 {
			def := b.ItemDef(item)
			defense[md.Blue], defense[md.Green] = defense[md.Blue]+def.Defense[md.Blue], defense[md.Green]+def.Defense[md.Green]
			worth += b.appraise(h, item).worth
		}
	}
	if main, off := b.ItemDef(gear[md.MainHand]), b.ItemDef(gear[md.OffHand]); main.IsWeapon() && off.IsWeapon() {
		lesser := min(b.appraise(h, gear[md.MainHand]).worth, b.appraise(h, gear[md.OffHand]).worth)
		worth -= float64(lesser * (1 - when(main.Reach != off.Reach, weight.Sidearm)))
	}
	for _, color := range [...]md.Color{md.Blue, md.Green} {
		worth += float64(weight.Shield * b.value[color].mean * float64(min(defense[color], b.DieDef(color).Most)))
	}
	return worth
}

// wearing is some gear with an item put in a slot.
func (b *greedy) wearing(gear md.Gear, item md.Item, slot md.Slot) md.Gear {
	if slot <= md.OffHand && (b.ItemDef(item).Kind == md.TwoHands || b.ItemDef(gear[md.MainHand]).Kind == md.TwoHands) {
		gear[md.MainHand], gear[md.OffHand] = 0, 0
	}
	gear[slot] = item
	return gear
}

// equipGain is what an Equip option adds to its Hero's gear.
func (b *greedy) equipGain(o md.Option) float64 {
	if o.Verb != md.Equip {
		return 0
	}
	gear := b.Heroes[o.Hero].Gear
	then := b.wearing(gear, o.Item, o.Slot)
	return b.gearWorth(o.Hero, &then) - b.gearWorth(o.Hero, &gear) - tiny*2
}

// upgrade is the best that a Hero's gear becomes with an item, and the gain. It is the same gear if the item is no use.
func (b *greedy) upgrade(h md.HeroID, gear *md.Gear, item md.Item) (then md.Gear, gain float64) {
	kind, then := b.ItemDef(item).Kind, *gear
	if kind == md.Potion {
		return then, 0
	}
	first, last := md.Slot(kind), md.Slot(kind)
	if kind <= md.TwoHands {
		if first, last = md.MainHand, md.MainHand; kind == md.OneHand {
			last = md.OffHand
		}
	}
	now := b.gearWorth(h, gear)
	for slot := first; slot <= last; slot++ {
		trial := b.wearing(*gear, item, slot)
		if more := b.gearWorth(h, &trial) - now; more > gain+worthwhile {
			then, gain = trial, more
		}
	}
	return then, gain
}

// worthwhile is the least gain in gear that is worth moving an item for.
const worthwhile = 0.02

// outfit is a Hero's gear once it has put on what is better in its pack, and the gain.
func (b *greedy) outfit(h md.HeroID) (gear md.Gear, gain float64) {
	gear = b.Heroes[h].Gear
	for item := range b.Heroes[h].Pack.All {
		then, more := b.upgrade(h, &gear, item)
		gear, gain = then, gain+more
	}
	return gear, gain
}

// giftGain is what an item would add to a Hero who also has its pack to choose from.
func (b *greedy) giftGain(to md.HeroID, item md.Item) float64 {
	gear, _ := b.outfit(to)
	_, gain := b.upgrade(to, &gear, item)
	return gain
}

// isJunk reports whether an item in a pack is no potion worth keeping, and better than nobody's gear.
func (b *greedy) isJunk(item md.Item) bool {
	if def := b.ItemDef(item); def.Kind == md.Potion {
		return len(def.Abilities) == 0 || def.Abilities[0].Do.Amount(md.OpMana, 0) > 0 && def.Rarity == md.Common
	}
	for h := range b.Party {
		if _, gain := b.upgrade(h, &b.Heroes[h].Gear, item); gain > weight.Junk {
			return false
		}
	}
	return true
}

func (b *greedy) countJunk(h md.HeroID) (junk int) {
	pack := &b.Heroes[h].Pack
	for item := range pack.All {
		if b.isJunk(item) {
			junk += int(pack[item])
		}
	}
	return junk
}

// discardScore gives up junk first: the rarest to a Forge, which pays by the lowest, and the commonest elsewhere.
func (b *greedy) discardScore(o md.Option) float64 {
	rarity, worth := float64(b.ItemDef(o.Item).Rarity), b.appraise(o.Hero, o.Item).worth
	switch {
	case b.Heroes[o.Hero].Pack[o.Item] == 0:
		return -200 - worth
	case !b.isJunk(o.Item):
		return -100 - worth
	case b.Asking.Cause.Basic == md.ByForge:
		return rarity
	}
	return -rarity
}
