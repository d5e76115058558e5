package tactics

import (
	"slices"

	md "github.com/lair/lair/internal/games/darkness"
)

// skillScore ranks a skill by its line and rank. A capstone is always taken.
func (b *greedy) skillScore(o md.Option) float64 {
	skill, score := b.SkillDef(o.Skill), 1.0
	if int(skill.Level) > len(b.Levels()) {
		return -never
	}
	for b.SkillDef(skill.Replaced).Level > 0 {
		skill, score = b.SkillDef(skill.Replaced), score*weight.Rank
	}
	if liking, ranked := weight.Skills[skill.ID]; ranked {
		score *= liking
	}
	return score
}

// openerScore prefers the quadrant or stance that adds most to an attack.
func (b *greedy) openerScore(o md.Option) (swords float64) {
	b.Abilities(b.me, md.OnAttack, func(a *md.Ability) {
		if o.Verb == md.TurnAmulet && a.Quadrant == o.Amount || o.Verb == md.TakeStance && a.Stance == o.Stance {
			swords += b.swordsOf(a.Do)
		}
	})
	return swords
}

// tokenSwords is what one of the Rogue's tokens adds to an attack from where it stands.
func (b *greedy) tokenSwords(token md.Token) (swords float64) {
	b.Abilities(b.me, md.OnAttack, func(a *md.Ability) {
		if a.Token == token && (!b.InShadow(b.hero.Zone) || !slices.ContainsFunc(a.Do, addsShadow)) {
			swords += b.swordsOf(a.Do)
		}
	})
	return swords
}

func addsShadow(action md.Action) bool { return action.Dice[md.Shadow] > 0 }

func (b *greedy) sharpestToken() (sharpest md.Token, most float64) {
	for token := range b.hero.Ready.All {
		if swords := b.tokenSwords(token); swords > most {
			sharpest, most = token, swords
		}
	}
	return sharpest, most
}

// tokenScore spends the sharpest token on an attack, and on anything else one that suits it or the bluntest.
func (b *greedy) tokenScore(o md.Option) float64 {
	if o.Verb != md.SpendToken {
		return 0
	}
	swords, suits := b.tokenSwords(o.Token), when(b.Suits(b.me, o.Token, b.Asking.Action), 0.1)
	if b.Asking.Action == md.Attack {
		return swords + suits
	}
	return suits - swords
}

// redrawGain is what swapping a blunt token may add, if an action would otherwise go without a sharp one.
func (b *greedy) redrawGain() float64 {
	sharp, bag, swords := 0, b.TokenBag(b.me), 0.0
	for token, n := range b.hero.Ready.All {
		if b.tokenSwords(token) > 0 {
			sharp += n
		}
	}
	if sharp >= min(int(b.Turn.Actions), b.hero.Ready.Sum()) {
		return 0
	}
	if bag.Sum() == 0 {
		bag = b.hero.Spent
	}
	for token, n := range bag.All {
		swords += b.tokenSwords(token) * float64(n) / float64(bag.Sum())
	}
	return swords * b.sword
}

func (b *greedy) bullseyeSwords() (swords float64) {
	b.Abilities(b.me, md.OnBullseye, func(a *md.Ability) { swords += b.swordsOf(a.Do) })
	return swords
}

// chooseArrow plays the Ranger's draw by its exact odds.
func (b *greedy) chooseArrow(options []md.Option) int {
	shown, quiver := b.Combat.Arrows, b.Quiver(b.me)
	return best(options, func(o md.Option) float64 {
		switch o.Verb {
		case md.Shoot:
			swords, _ := b.shootWorth(shown)
			return swords
		case md.DrawArrow:
			return b.drawWorth(shown, quiver, drawsAhead)
		}
		kept := shown
		kept[b.Combat.LastArrow]--
		swords, _ := b.shootWorth(kept)
		return max(swords, b.drawWorth(kept, quiver, drawsAhead)) - b.optionPrice(o)/max(b.sword, tiny)
	})
}

func (b *greedy) shootWorth(shown md.Tally[md.Arrow]) (swords float64, marks int) {
	for arrow, n := range shown.All {
		marks += n * int(b.ArrowDef(arrow).Marks)
	}
	result := b.ShotAt(b.me, marks)
	for arrow, n := range shown.All {
		swords += float64(float64(n) * b.swordsOf(b.ArrowDef(arrow).On(result)))
	}
	if result == md.BullseyeShot {
		swords += b.bullseyeSwords()
	}
	return swords, marks
}

// drawsAhead bounds the search, for content with a distant bullseye.
const drawsAhead = 4

func (b *greedy) drawWorth(shown, quiver md.Tally[md.Arrow], draws int) (worth float64) {
	for arrow, n := range quiver.All {
		then, rest := shown, quiver
		then[arrow]++
		rest[arrow]--
		swords, marks := b.shootWorth(then)
		if marks < int(b.Numbers.Bullseye) && rest.Sum() > 0 && draws > 1 {
			swords = max(swords, b.drawWorth(then, rest, draws-1))
		}
		worth += swords * float64(n) / float64(quiver.Sum())
	}
	return worth
}
