package tactics

import (
	"slices"

	md "github.com/lair/lair/internal/games/darkness"
)

// gifts remembers, for one question, what trading with each Hero would gain.
type gifts struct {
	known md.HeroSet
	gain  [md.MaxPlayers]float64
}

// tradeGain is about what a Trade action in a Zone would add to the party's gear.
func (b *greedy) tradeGain(zone md.Zone) (gain float64) {
	for h := range b.Standing {
		if b.Heroes[h].Zone != zone {
			continue
		}
		if !b.gifts.known.Has(h) {
			b.gifts.known |= 1 << h
			if h == b.me {
				_, b.gifts.gain[h] = b.outfit(h)
			} else {
				b.gifts.gain[h] = b.bestGift(b.me, h) + b.bestGift(h, b.me)
			}
		}
		gain += b.gifts.gain[h]
	}
	return gain
}

func (b *greedy) bestGift(from, to md.HeroID) (gain float64) {
	for item := range b.Heroes[from].Pack.All {
		if _, more := b.upgrade(to, &b.Heroes[to].Gear, item); more > gain {
			gain = max(gain, b.giftGain(to, item))
		}
	}
	return gain
}

// tradeOrVisit equips, then hands on spares, then goes to town, and then is ready. It ends, since
// gear only improves and a spare only goes to a Hero who will wear it.
func (b *greedy) tradeOrVisit(options []md.Option) int {
	for _, score := range [...]func(md.Option) float64{b.refitScore, b.giveScore, b.visitScore} {
		if index, gain := bestScore(options, score); gain > worthwhile {
			return index
		}
	}
	return 0
}

// refitScore changes another Hero's gear only to put on a gift, since its player may have chosen that gear.
func (b *greedy) refitScore(o md.Option) float64 {
	return when(o.Hero == b.me || b.Turn.Received[o.Hero].Has(o.Item), b.equipGain(o))
}

func (b *greedy) giveScore(o md.Option) float64 {
	if o.Verb != md.Give || o.Item == 0 || b.Heroes[o.Hero].Pack[o.Item] == 0 {
		return 0
	}
	if b.isSalve(o.Item) {
		return when(o.Hero == b.me && b.salves(o.Hero) > 2 && b.salves(o.To) == 0, 2*worthwhile)
	}
	return b.giftGain(o.To, o.Item)
}

func (b *greedy) isSalve(item md.Item) bool {
	def := b.ItemDef(item)
	return def.Kind == md.Potion && slices.ContainsFunc(def.Abilities, func(a *md.Ability) bool { return a.Do.Amount(md.OpHeal, 0) > 0 })
}

func (b *greedy) salves(h md.HeroID) (n int) {
	pack := &b.Heroes[h].Pack
	for item := range pack.All {
		if b.isSalve(item) {
			n += int(pack[item])
		}
	}
	return n
}

// visitScore turns junk into something better. A Job costs only the visit.
func (b *greedy) visitScore(o md.Option) float64 {
	if o.Verb != md.GoTo {
		return 0
	}
	needed := [...]int{md.Blacksmith: b.Numbers.Forge, md.Alchemist: 1, md.GamblingDen: 1, md.Tavern: 0}
	return when(b.countJunk(b.me) >= needed[o.Place], weight.Places[o.Place])
}

func (b *greedy) purchaseScore(o md.Option) float64 {
	if o.Verb == md.PickJob { // the fewer its demands, the better
		job := b.JobDef(o.Job)
		return float64(job.XP) - float64(job.Leaders)/5 - when(job.EveryChamber, 3) - when(job.NoKO, 2)
	}
	return b.appraise(b.me, o.Item).worth
}

// grantScore gives an item to whoever gains most, and a skill to the strongest of those with the fewest.
func (b *greedy) grantScore(o md.Option) float64 {
	if item := b.Asking.Item; item != 0 {
		return b.giftGain(o.Hero, item) - float64(worthwhile*float64(b.salves(o.Hero)))
	}
	score := b.might(o.Hero) / 100
	for _, horseman := range b.HorsemanDefs {
		score -= when(b.Heroes[o.Hero].Skills.Has(horseman.Skill.Skill), 1)
	}
	return score
}

// xpScore shares evenly, and gives the rest to the Hero furthest behind, since the foremost sets the Enemies' tier.
func (b *greedy) xpScore(o md.Option) float64 {
	if o.Verb == md.ShareXP {
		return 0
	}
	hero := &b.Heroes[o.Hero]
	return float64(-100*float64(hero.Level)) - float64(hero.XP) - float64(o.Amount)
}

// questScore takes the quest that has been lost least, and of those the first.
func (b *greedy) questScore(o md.Option) float64 {
	_, losses := b.Record(o.Quest)
	return -float64(losses)
}
