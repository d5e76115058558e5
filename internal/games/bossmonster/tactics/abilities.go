package tactics

import bm "github.com/lair/lair/internal/games/bossmonster"

// abilityWorth is what one use of an ability tends to bring, before its cost.
func abilityWorth(ability *bm.Ability) (worth int) {
	for _, effect := range ability.Do {
		worth += effectWorth(effect)
	}
	return worth * max(ability.Times, 1)
}

// effectWorth is 0 for the effects that show in a room's damage.
func effectWorth(effect bm.Effect) int {
	switch effect.Action {
	case bm.DrawCards:
		return cardWorth(effect.Cards) * effect.Amount
	case bm.DiscardChosen:
		return -cardWorth(effect.Cards) * effect.Amount / 2
	case bm.DiscardRandom:
		return cardWorth(effect.Cards) * 2 / 3
	case bm.BoostRoom, bm.DamageHero, bm.Strengthen:
		return 25 * min(effect.Amount, 4)
	case bm.BoostDungeon:
		return 50 * min(effect.Amount, 3)
	case bm.RefuseAdvanced:
		return -5
	case bm.SwapRooms:
		return 10
	case bm.SpellForDraw, bm.DiscardHands:
		return 30
	case bm.Recover, bm.StealRandom, bm.BuildNow, bm.ExtraPlacement, bm.StopBuilding, bm.BarEntrance, bm.DoubleTreasure, bm.Revive, bm.Summon:
		return 50
	case bm.FreezeRoom, bm.CancelSpell, bm.SendToTown, bm.LookAndSteal, bm.OpponentsDestroy:
		return 80
	case bm.FetchAndBuild, bm.Collapse, bm.Exhaust, bm.Restart:
		return 100
	case bm.KillHero, bm.Heal:
		return 140
	case bm.Banish:
		return -soul
	}
	return 0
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
	return ability.Does(bm.DrawCards) || ability.Does(bm.AllDraw) || ability.Does(bm.Recover) ||
		ability.Does(bm.StealRandom) || ability.Does(bm.LookAndSteal)
}
