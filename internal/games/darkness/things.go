package darkness

import "github.com/lair/lair/internal/engine"

// The names of the things that options refer to.

// ZoneThing names a Zone.
func ZoneThing(zone Zone) string { return "zone:" + zone.String() }

// DoorThing names the door between two Zones, whichever is given first.
func DoorThing(a, b Zone) string { return "door:" + min(a, b).String() + ":" + max(a, b).String() }

// HeroThing names a Hero or Spirit.
func HeroThing(h HeroID) string { return "hero:" + h.ID() }

// DieThing names every die that shows the same.
func DieThing(die Die) string { return "die:" + die.ID() }

// BlessingThing names one of the Paladin's tokens.
func BlessingThing(blessing Blessing) string { return "blessing:" + NameOf(blessing) }

// EnemyThing names a group.
func (b *Box) EnemyThing(e Enemy) string { return "enemy:" + b.EnemyID(e) }

// ItemThing names a Hero's items of one kind, or with no item its quest tokens.
func (b *Box) ItemThing(h HeroID, item Item) string {
	if item == 0 {
		return "item:" + h.ID() + ":token"
	}
	return "item:" + h.ID() + ":" + b.ItemDef(item).ID
}

// SkillThing names a skill.
func (b *Box) SkillThing(skill Skill) string { return "skill:" + b.SkillDef(skill).ID }

// AmuletThing names the control that turns the Wizard's amulet by one step.
const AmuletThing = "amulet:turn"

// StanceThing names one of the Berserker's stances.
func StanceThing(stance Stance) string { return "stance:" + NameOf(stance) }

// BlessThing names the control that Blesses one color.
func BlessThing(blessing Blessing) string { return "bless:" + NameOf(blessing) }

// OfferThing names the card that stands for a whole option, such as a class or a skill to learn.
func (r *Rules) OfferThing(o Option) string { return "offer:" + r.OptionID(o) }

// Things lists what a player picks for an option. One with none is a plain button.
func (r *Rules) Things(view *State, seat engine.Seat, o Option) []string {
	var things []string
	if o.Hero.IsSpirit() && o.Verb != PickHero {
		things = append(things, HeroThing(o.Hero))
	}
	switch o.Verb {
	case Walk, PickZone:
		return append(things, ZoneThing(o.Zone))
	case OpenDoor:
		return []string{DoorThing(view.Heroes[seat].Zone, o.Zone)}
	case Attack:
		if r.At(view).strongestWeapon(o.Hero, o.Enemy) != o.Item {
			things = append(things, r.ItemThing(o.Hero, o.Item))
		}
		return append(things, r.EnemyThing(o.Enemy))
	case PickEnemy:
		return []string{r.EnemyThing(o.Enemy)}
	case Reroll:
		return []string{DieThing(o.Die)}
	case Consecrate:
		return []string{BlessingThing(o.Blessing), ZoneThing(o.Zone)}
	case Bless:
		return []string{BlessThing(o.Blessing)}
	case TurnAmulet, TakeStance:
		return r.thingsTurned(view, o)
	case Equip, Unequip:
		if view.Asking.Item == 0 { // what has just been found is asked about by itself
			return []string{r.ItemThing(o.Hero, o.Item)}
		}
	case Discard:
		return []string{r.ItemThing(HeroID(seat), o.Item)}
	case Give:
		return []string{r.ItemThing(o.Hero, o.Item), HeroThing(o.To)}
	case PickHero, GiveXP:
		return []string{HeroThing(o.Hero)}
	case PickClass, Learn, PickItem, PickJob, Embark, GoTo:
		return []string{r.OfferThing(o)}
	case Use:
		return r.thingsUsed(HeroID(seat), o)
	}
	return nil
}

// strongestWeapon is the one that picking an Enemy means. Any other is picked first.
func (g *Game) strongestWeapon(h HeroID, e Enemy) (strongest Item) {
	most := -1.0
	for weapon := range g.Weapons(h) {
		if reach, dice := g.Weapon(h, weapon); g.Reaches(reach, g.Heroes[h].Zone, g.Enemies[e].Zone) && g.MeanOf(dice) > most {
			strongest, most = weapon, g.MeanOf(dice)
		}
	}
	return strongest
}

// MeanOf is the Swords or Shields that some dice show on average.
func (b *Box) MeanOf(dice Pool) float64 {
	sum := 0
	for _, def := range b.DieDefs {
		for _, face := range def.Faces {
			sum += int(dice[def.Color]) * int(face.Value)
		}
	}
	return float64(sum) / Sides
}

func (r *Rules) thingsTurned(view *State, o Option) []string {
	switch {
	case view.Stage == Preparing:
		return []string{r.OfferThing(o)}
	case o.Verb == TakeStance:
		return []string{StanceThing(o.Stance)}
	case view.Asking.Cause == Cause{}:
		return []string{AmuletThing}
	}
	return nil
}

// thingsUsed starts from the card in a Hero's turn. An ability that a moment calls for is a button, which cannot be missed.
func (r *Rules) thingsUsed(user HeroID, o Option) []string {
	if o.Die.Color != NoColor {
		return []string{DieThing(o.Die)}
	}
	if when := r.AbilityOf(o).When; when != Free && when != Consume && when != AsAction && when != OnMove {
		return nil
	}
	card := r.SkillThing(o.Skill)
	if o.Skill == 0 {
		card = r.ItemThing(user, o.Item)
	}
	switch {
	case o.Enemy != 0:
		return []string{card, r.EnemyThing(o.Enemy)}
	case r.namesHero(o):
		return []string{card, HeroThing(o.Hero)}
	}
	return []string{card}
}
