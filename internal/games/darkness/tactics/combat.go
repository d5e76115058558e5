package tactics

import md "github.com/lair/lair/internal/games/darkness"

// boost is what a Hero expects to add to an attack, and what that costs in points and in Mana.
type boost struct{ swords, cost, mana float64 }

// planBoosts spends the Hero's resources, in its mind, on one attack after another.
func (b *greedy) planBoosts(attacks int) {
	b.boosts, b.refreshed = [2][deepest]boost{}, [2][deepest]boost{}
	if len(b.foes) == 0 {
		return
	}
	hand, saved := 0, *b.hero
	for item := range b.Weapons(b.me) {
		for i := range attacks {
			b.boosts[hand][i] = b.nextBoost(item, i == 0)
		}
		*b.hero = saved
		b.hero.Mana += refreshment
		for i := range attacks - 1 {
			b.refreshed[hand][i] = b.nextBoost(item, i == 0)
		}
		*b.hero = saved
		hand++
	}
}

func (b *greedy) nextBoost(weapon md.Item, first bool) (sum boost) {
	reach, _ := b.Weapon(b.me, weapon)
	mana := b.hero.Mana
	b.Abilities(b.me, md.OnAttack, func(a *md.Ability) {
		if !a.Optional || a.If.Magic && reach != md.Magic || a.If.Ranged && reach != md.Ranged || a.If.Melee && reach != md.Melee ||
			a.Cause.Item != weapon && b.ItemDef(a.Cause.Item).IsWeapon() || a.Limit != md.Usual && (!first || b.Spent(a)) {
			return
		}
		swords, price := b.swordsOf(a.Do)+float64(weight.Frost*float64(a.Do.Amount(md.OpFrost, 0))/2), b.price(a)
		if swords*b.sword > price && b.pretendToPay(a) {
			sum.swords, sum.cost = sum.swords+swords, sum.cost+price
		}
	})
	sum.mana = float64(mana - b.hero.Mana)
	switch b.Mechanism(b.me) {
	case md.ByTokens:
		if token, swords := b.sharpestToken(); token != md.NoToken {
			b.hero.Ready[token]--
			sum.swords += swords
		}
	case md.ByArrows:
		sum.swords += when(reach == md.Ranged, weight.Arrows+float64(weight.Bullseye*b.bullseyeSwords()))
	}
	return sum
}

// improveRoll takes the reroll or ability that earns most for its price, or else accepts the roll.
func (b *greedy) improveRoll(options []md.Option) int {
	c, roll := &b.Combat, b.Symbols()
	if !c.EnemyAttacks && b.foeOf(c.Enemy) == nil {
		return 0
	}
	now := b.rollWorth(c, roll)
	return best(options, func(o md.Option) float64 {
		if o.Verb == md.Accept {
			return 0
		}
		gain, price := -now, 0.0
		if o.Verb == md.Use {
			price = b.optionPrice(o)
		}
		if o.Die.Color != md.NoColor {
			gain += b.rerollWorth(roll, o.Die)
		} else {
			gain += b.abilityWorth(roll, b.AbilityOf(o))
		}
		return (gain - price) / (price + 0.05)
	})
}

// rollWorth is what a combat would come to with a roll.
func (b *greedy) rollWorth(c *md.Combat, roll md.Roll) float64 {
	out := c.Outcome(roll)
	worth := -b.woundCost(c.Hero, float64(out.ToHero)+when(roll.Paws > 0 && c.PawMatters && c.OnPaw == md.Bonus{}, weight.Paw/2))
	if out.ToHero < int(b.Heroes[c.Hero].Health) && !c.Hero.IsSpirit() { // more may follow before it can Heal
		worth *= weight.Exposed
	}
	f := b.foeOf(c.Enemy)
	if f == nil {
		return worth
	}
	if out.ToEnemy >= b.HealthLeft(c.Enemy) {
		worth += f.woundGain(f.left)
	} else {
		later := float64(float64(c.Fire)*b.net(b.Numbers.Fire).mean) + float64(float64(c.Poison)*weight.Poison)
		worth += f.woundGain(min(float64(out.ToEnemy)+later, f.left-0.5)) + when(f.mob, float64(c.Frost)*weight.Frost*weight.Health)
	}
	if !c.EnemyAttacks {
		// Swords that fall short count a little, since something else may yet carry them through.
		worth += float64(weight.Shortfall*b.sword*float64(min(out.Swords-out.Shields, 0))) + when(roll.Face, weight.Face)
		worth += when(!c.NoManaSymbols, b.manaGain(float64(b.hero.Mana), float64(roll.Mana)))
	}
	return worth
}

func (b *greedy) rerollWorth(roll md.Roll, die md.Die) (worth float64) {
	roll = withFace(roll, die.Color, b.FaceOf(die), -1)
	for _, face := range b.DieDef(die.Color).Faces {
		worth += b.rollWorth(&b.Combat, withFace(roll, die.Color, face, 1)) / md.Sides
	}
	return worth
}

// abilityWorth is rollWorth after an ability. Its first new die is rolled side by side, and any others count as their mean.
func (b *greedy) abilityWorth(roll md.Roll, a *md.Ability) (worth float64) {
	c := b.With(b.Combat, a)
	var added md.Pool
	first := md.NoColor
	for color := md.Yellow; color < md.Black; color++ {
		if added[color] = c.Pool[color] - b.Combat.Pool[color]; added[color] > 0 && first == md.NoColor {
			first = color
			added[color]--
		}
	}
	if first == md.NoColor {
		return b.rollWorth(&c, roll)
	}
	if rest := b.net(added).mean; rest >= 0 {
		roll.Swords += int16(rest + 0.5)
	} else {
		roll.Shields += int16(0.5 - rest)
	}
	for _, face := range b.DieDef(first).Faces {
		worth += b.rollWorth(&c, withFace(roll, first, face, 1)) / md.Sides
	}
	return worth
}

// withFace adds one side of a die to a roll, or with a sign of -1 takes it away.
func withFace(roll md.Roll, color md.Color, face md.DieFace, sign int16) md.Roll {
	if color.Defends() {
		roll.Shields += sign * int16(face.Value)
	} else {
		roll.Swords += sign * int16(face.Value)
	}
	roll.Mana += sign * int16(face.Mana)
	if face.Scratch {
		roll.Scratches += sign
	}
	if face.Paw {
		roll.Paws += sign
	}
	if face.Face {
		roll.Face = sign > 0
	}
	return roll
}
