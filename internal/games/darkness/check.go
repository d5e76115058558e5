package darkness

import (
	"errors"
	"fmt"
	"slices"
)

// itemsIn counts the cards that Heroes and Mobs hold.
func (b *Box) itemsIn(s *State) (held Items) {
	for h := range s.Heroes {
		for item, n := range &s.Heroes[h].Pack {
			held[item] += n
		}
		for _, item := range s.Heroes[h].Gear {
			held[item]++
		}
	}
	for e := range s.Enemies {
		if group := &s.Enemies[e]; !group.Borrowed {
			held[group.Weapon]++
		}
	}
	held[0] = 0
	for i, def := range b.ItemDefs {
		if def.Starting {
			held[i+1] = 0
		}
	}
	return held
}

// Check reports a component that is lost, doubled or out of place.
func (r *Rules) Check(s *State) error {
	for _, check := range [...]func(*Rules, *State) error{checkCards, checkTreasure, checkHeroes, checkGroups, checkProgress, checkCombat} {
		if err := check(r, s); err != nil {
			return err
		}
	}
	return nil
}

func checkCards(r *Rules, s *State) error {
	held := r.itemsIn(s)
	if s.Stage == Rewarding && s.Asking.Cause.Basic == ByReward {
		held[s.Asking.Item]++ // it is waiting for an owner
	}
	for i, def := range r.ItemDefs {
		if item := i + 1; held[item] != s.Held[item] || s.Discards[item] < 0 || int(held[item])+int(s.Discards[item]) > int(def.Copies) {
			return fmt.Errorf("the copies of %s do not add up", def.ID)
		}
	}
	return nil
}

func checkTreasure(_ *Rules, s *State) error {
	all := s.Bag
	all.add(s.Spoils)
	for zone := range s.Piles {
		all.add(s.Piles[zone])
	}
	for e := range s.Enemies {
		all.add(s.Enemies[e].Treasure)
	}
	if all[Virtual] = 0; all != s.Stock || slices.Min(s.Bag[:]) < 0 {
		return errors.New("the Treasure tokens do not add up")
	}
	return nil
}

func (r *Rules) onFloor(s *State, zone Zone) bool {
	m := r.QuestDef(s.Quest).Map
	if s.Hall.Entered {
		m = r.HallMap
	}
	return m.Cells[zone].Ground.Walkable() && m.Cells[zone].Ring >= s.Hall.Fallen && !s.Hidden.Has(zone)
}

func checkHeroes(r *Rules, s *State) error {
	plague, famine := 0, 0
	for i := range s.Heroes {
		h, hero := HeroID(i), &s.Heroes[i]
		plague, famine = plague+int(hero.Plague), famine+int(hero.Famine)
		least := min(hero.Health, hero.Mana, hero.XP, hero.Picks, hero.Rage, hero.Carried, hero.Fire, hero.Frost, hero.Plague, hero.Famine,
			hero.Snared, hero.Amulet, slices.Min(hero.Pack[:]), slices.Min(hero.Elements[:]), slices.Min(hero.Ready[:]), slices.Min(hero.Loosed[:]))
		switch {
		case h < r.Party && hero.Class == 0 && s.Stage != ChoosingClasses, h >= r.Party && hero.Class != 0:
			return fmt.Errorf("seat %d has the wrong Hero for this party", h)
		case least < 0, hero.Health > hero.MaxHealth, hero.Mana > hero.MaxMana, hero.Amulet > quadrants,
			hero.Class != 0 && (hero.Level < 1 || int(hero.Level) > len(r.Levels())+1):
			return fmt.Errorf("a number of hero %s is out of range", h.ID())
		case hero.Zone != NoZone && (!r.onFloor(s, hero.Zone) || hero.Zone == s.Barred):
			return fmt.Errorf("hero %s cannot stand in Zone %v", h.ID(), hero.Zone)
		case h.IsSpirit() && hero.Zone != NoZone && (r.SkillDef(hero.Spirit).Spirit == nil || hero.Owner < 0 || hero.Owner >= r.Party):
			return fmt.Errorf("the %s has no Shaman", h.ID())
		case r.ItemDef(hero.Gear[MainHand]).Kind == TwoHands && hero.Gear[OffHand] != 0:
			return fmt.Errorf("hero %s holds too much", h.ID())
		}
	}
	if max(plague, famine) > int(r.Numbers.TokenSupply) {
		return errors.New("the Heroes have more Plague or Famine than there is")
	}
	return nil
}

func checkGroups(r *Rules, s *State) error {
	for i := range s.Enemies {
		e, group := Enemy(i), &s.Enemies[i]
		if group.Zone == NoZone && (e == 0 || !slices.Contains(s.Order[:], e)) {
			continue
		}
		switch {
		case !r.onFloor(s, group.Zone) || !slices.Contains(s.Order[:], e):
			return fmt.Errorf("the group %s is out of place", r.EnemyID(e))
		case group.Minions < 0, group.Minions > int8(r.Party), group.Health < 1, group.Wounds < 0, group.Wounds > group.Health,
			group.MinionWounds < 0, group.MinionWounds >= group.Health, group.Tier < 0, int(group.Tier) > len(r.TierDefs),
			(group.Tier == 0) != (s.Hall.Entered && r.EnemyDef(e).IsHorseman),
			min(group.Burner, group.Poisoner) < Nobody, max(group.Burner, group.Poisoner) >= r.Party:
			return fmt.Errorf("a number of the group %s is out of range", r.EnemyID(e))
		}
	}
	if s.Marked != 0 && s.Enemies[s.Marked].Zone == NoZone {
		return errors.New("the War token is on no Mob")
	}
	return nil
}

func checkProgress(r *Rules, s *State) error {
	inQuest := s.Stage >= RoundStart && s.Stage <= DarknessPhase
	switch {
	case inQuest && (s.Quest == 0 || s.Darkness < 1), s.Darkness < 0, int(s.Darkness) > max(len(r.darkness), len(r.Boss.Track)):
		return errors.New("the quest or its Darkness marker is missing")
	case s.Objective < 0, int(s.Objective) > len(r.QuestDef(s.Quest).Objectives), s.Lifebringers < 0, s.Hall.Fallen < 0, s.Hall.Fallen > InnerRing, s.Hall.Next < 0:
		return errors.New("the quest's progress is out of range")
	case s.Turn.Hero < 0, s.Turn.Hero >= r.Party, s.Turn.Actions < 0, s.Turn.MP < 0:
		return errors.New("the turn is out of range")
	}
	return nil
}

func checkCombat(_ *Rules, s *State) error {
	for _, die := range s.Dice {
		if die.Color != NoColor && (die.Side < 1 || die.Side > Sides) {
			return errors.New("a die shows no side")
		}
	}
	if s.Combat.Hero < 0 || s.Combat.Hero > IceSpirit || s.Asking.Hero < 0 || s.Asking.Hero > IceSpirit {
		return errors.New("the combat or the question is about no Hero")
	}
	return nil
}
