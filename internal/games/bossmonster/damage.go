package bossmonster

// Damage is what the room at index deals now to a hero that it neither singles out nor is resisted by.
func (r *Rules) Damage(p *Player, index int8) int {
	slot := &p.Slots[index]
	def := r.cards[slot.Room]
	damage := def.Damage + int(slot.Bonus+p.DamageBonus)
	if r.mayArm(p) {
		for from := range int8(MaxSlots + 1) {
			damage += r.arming(p, from, index)
		}
	}
	switch def.static.Action {
	case DamagePerRoom:
		damage += def.static.Amount * r.ActiveRooms(p, def.static.Cards)
	case ExtraDamage:
		if def.Ability.Heroes == AnyHero {
			damage += r.extraDamage(p, slot.Room)
		}
	}
	return damage
}

// DamageTo is what the room at index deals to one hero who enters it now.
func (r *Rules) DamageTo(hero Hero, p *Player, index int8) int {
	room, target := p.Slots[index].Room, r.heroes[hero]
	damage := r.Damage(p, index)
	if def := r.cards[room]; def.static.Action == ExtraDamage && def.Ability.Heroes != AnyHero && def.Ability.Heroes.Passes(target) {
		damage += r.extraDamage(p, room)
	}
	if armour := &target.Armour; armour.Amount > 0 && r.filters[armour.Cards].Has(room) {
		return max(damage-armour.Amount, 0)
	}
	return damage
}

func (r *Rules) extraDamage(p *Player, room Card) int {
	def := r.cards[room]
	for _, need := range def.Ability.Needs {
		if !r.holds(need, p, room) {
			return 0
		}
	}
	return r.amount(&def.static, p)
}

func (b *Box) mayArm(p *Player) bool {
	return b.mayHave(p, staticAction(ArmNeighbours)|staticAction(ArmNext)|staticAction(ArmAll))
}

// arming is the damage that the source at from adds to the room at to.
func (r *Rules) arming(p *Player, from, to int8) int {
	static := &r.cards[p.source(from)].static
	var reaches bool
	switch static.Action {
	case ArmNeighbours:
		reaches = from == to+1 || from == to-1
	case ArmNext:
		reaches = from == to+1
	case ArmAll:
		reaches = from != to
	}
	if reaches && r.filters[static.Cards].Has(p.Slots[to].Room) {
		return static.Amount
	}
	return 0
}
