package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// abilityWorth is what one use of an ability tends to bring, before its cost.
func abilityWorth(ability *bm.Ability) (worth int) {
	for _, effect := range ability.Do {
		worth += effectWorth(effect, ability.Target)
	}
	return worth * max(ability.Times, 1)
}

// effectWorth is 0 for the effects that show in a room's damage.
func effectWorth(effect bm.Effect, aim bm.Aim) int {
	if effect.Per != bm.Flat {
		effect.Amount *= usualMeasure
	}
	own := aim == bm.ThisRoom || aim == bm.OwnRoom
	switch effect.Action {
	case bm.OpponentsDiscard:
		return cardWorth(effect.Cards) * effect.Amount / 2
	case bm.AddTreasure:
		return 20 * min(effect.Amount, 3)
	case bm.DestroyRoom:
		return either(own, -lostRoom, 100)
	case bm.ReturnToHand:
		return either(own, 10, 70)
	case bm.Banish:
		return either(aim == bm.OwnSoul, -soul, soul)
	case bm.DrawCards:
		return cardWorth(effect.Cards) * effect.Amount
	case bm.DiscardChosen:
		return -cardWorth(effect.Cards) * effect.Amount / 2
	case bm.DiscardRandom:
		return cardWorth(effect.Cards) * 2 / 3
	case bm.BoostRoom, bm.DamageHero, bm.Strengthen, bm.Weaken:
		return 25 * min(effect.Amount, 4)
	case bm.BoostDungeon:
		return 50 * min(effect.Amount, 3)
	case bm.RefuseAdvanced:
		return -5
	case bm.SwapRooms:
		return 10
	case bm.SpellForDraw, bm.DiscardHands:
		return 30
	case bm.Recover, bm.PushBack, bm.StealRandom, bm.BuildNow, bm.ExtraPlacement, bm.StopBuilding, bm.BarEntrance, bm.DoubleTreasure, bm.Revive, bm.Summon:
		return 50
	case bm.Fetch, bm.FreezeRoom, bm.CancelSpell, bm.SendToTown, bm.LookAndSteal, bm.OpponentsDestroy:
		return 80
	case bm.FetchAndBuild, bm.Collapse, bm.Exhaust, bm.Restart:
		return 100
	case bm.KillHero, bm.Heal:
		return 140
	}
	return 0
}

func either(first bool, a, b int) int {
	if first {
		return a
	}
	return b
}

// unseenDamage guesses the damage that an ability adds to each hero's walk, beyond what a dungeon's total shows.
func unseenDamage(ability *bm.Ability) (damage int) {
	for _, effect := range ability.Do {
		switch {
		case effect.Action == bm.ExtraDamage && ability.Heroes != bm.AnyHero:
			damage += (effect.Amount + 1) / 3
		case ability.When == bm.OnEntry && effect.Action == bm.DamageHero:
			damage += effect.Amount / either(ability.Heroes == bm.AnyHero, 1, 3)
		}
	}
	return damage
}

func cardWorth(kind bm.Filter) int {
	if kind == bm.Spells {
		return drawnSpell
	}
	return drawnRoom
}

func costWorth(cost *bm.Cost) int {
	switch cost.Pay {
	case bm.Sacrifice, bm.DestroyOther:
		return lostRoom
	case bm.DiscardCards:
		return cardWorth(cost.Cards) * cost.Amount / 2
	}
	return 0
}

// fillsHand reports whether an ability brings its owner cards.
func fillsHand(ability *bm.Ability) bool {
	return ability.Does(bm.DrawCards) || ability.Does(bm.AllDraw) || ability.Does(bm.Recover) || ability.Does(bm.Fetch) ||
		ability.Does(bm.StealRandom) || ability.Does(bm.LookAndSteal)
}
