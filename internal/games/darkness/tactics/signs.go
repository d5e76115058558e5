package tactics

import (
	"math"

	md "github.com/lair/lair/internal/games/darkness"
)

// signs is what a position shows of how its quest will end. Each has a name, under which chances.json weighs it.
type signs struct {
	part  string
	shown []sign
}

type sign struct {
	name string
	size float64
}

// The parts of a quest, which are weighed apart.
const (
	settingUp = "setup"
	exploring = "dungeon"
	dueling   = "horseman"
	inTheHall = "hall"
)

func (s *signs) show(name string, size float64) { s.shown = append(s.shown, sign{name, size}) }

// readSigns fills in the signs of the position at which the bot stands.
func (b *greedy) readSigns(s *signs) {
	s.shown = s.shown[:0]
	quest, party := b.Quest, float64(b.Party)
	switch {
	case quest == 0:
		s.part, quest = settingUp, b.Campaign.Next
	case b.Hall.Entered:
		s.part = inTheHall
	case b.Goal().Kind == md.Defeat:
		s.part = dueling
	default:
		s.part = exploring
	}
	s.show("base", 1)
	s.show("lone", when(b.Party == 1, 1))
	s.show("heroes", ln(party))
	s.show("campaign", when(b.IsCampaign, 1))
	if quest != 0 {
		s.show(b.QuestDef(quest).ID, 1)
	}
	if s.part == settingUp {
		return
	}
	b.readProgress(s)
	b.readFight(s, b.readParty(s))
}

func (b *greedy) readProgress(s *signs) {
	done, steps := float64(b.Progress), 0.0
	for i, objective := range b.QuestDef(b.Quest).Objectives {
		if objective.Kind != md.Defeat && objective.Kind != md.Bosses {
			steps += float64(max(objective.Count, 1))
			done += when(i < int(b.Objective), float64(max(objective.Count, 1)))
		}
	}
	s.show("progress", done/max(steps, 1))
	s.show("rounds", ln(1+float64(b.Rounds)))
	s.show("tier", float64(b.DungeonTier()))
	s.show("spawns", b.spawnsWithin(2))
}

// spareLives is how many more KOs the party can bear. Below 0 it loses as the next round starts.
func (b *greedy) spareLives() int {
	spare := int(b.Lifebringers) - int(b.Party)
	for range b.Standing {
		spare++
	}
	return spare
}

// readParty shows the Heroes' condition, with the fallen as they will stand up. It returns the share that has yet to act.
func (b *greedy) readParty(s *signs) (waiting float64) {
	var health, frailty, mana, plague, famine, fire, salves, level float64
	share := 1 / float64(b.Party)
	for h := range b.Party {
		hero := b.Heroes[h]
		waiting += when(b.Stage == md.RoundStart || !hero.Done && hero.Health > 0, share)
		if hero.Health == 0 {
			hero.Health, hero.Mana = hero.MaxHealth, hero.MaxMana
		}
		health += float64(share * float64(hero.Health))
		frailty += share / float64(hero.Health+1)
		mana += share * float64(hero.Mana) / float64(max(hero.MaxMana, 1))
		plague += float64(share * float64(hero.Plague))
		famine += float64(share * float64(hero.Famine))
		fire += float64(share * float64(hero.Fire+hero.Frost))
		salves += float64(share * math.Sqrt(float64(b.salves(h))))
		level += float64(share * float64(hero.Level))
		s.show(b.ClassDef(hero.Class).ID, share)
	}
	spare := float64(max(b.spareLives(), 0))
	s.show("doomed", when(b.spareLives() < 0, 1))
	s.show("lives", ln(1+spare))
	s.show("lives-each", spare*share)
	s.show("health", ln(health))
	s.show("frailty", frailty)
	s.show("frailty-on-last-life", when(spare == 0, frailty))
	s.show("frailty-after-acting", frailty*(1-waiting))
	s.show("mana", mana)
	s.show("plague", plague)
	s.show("famine", famine)
	s.show("fire-and-frost", fire)
	s.show("potions", salves)
	s.show("level", level)
	s.show("spirits", share*math.Sqrt(float64(b.Heroes[md.FlameSpirit].Health+b.Heroes[md.IceSpirit].Health)))
	s.show("waiting", waiting)
	return waiting
}

// readFight shows the work that the Enemies will take and the harm that they do, the quest's Horsemen apart from the rest.
func (b *greedy) readFight(s *signs, waiting float64) {
	var swords [md.MaxPlayers]float64
	var might, armor float64
	party := float64(b.Party)
	for h := range b.Party {
		swords[h] = b.might(h) + b.skillSwords(h)
		might += swords[h] / party
		for _, item := range b.Heroes[h].Gear {
			armor -= b.net(b.ItemDef(item).Defense).mean / party
		}
	}
	var lords, lordWork, lordHarm, lordGap, groups, work, harm float64
	for e := range b.Groups {
		stats, group := b.StatsOf(e), &b.Enemies[e]
		var through, gap float64
		for h := range b.Party {
			through += max(swords[h]+b.net(stats.Defense).mean, 1)
			gap += min(float64(b.Distance(group.Zone, b.Heroes[h].Zone)), weight.Alert) / weight.Alert / party
		}
		// Work is in attacks by every Hero, and harm in Wounds from one attack.
		attacks := max(float64(b.HealthLeft(e)-int(group.Fire+group.Poison)), 1) / through
		wounds := bell{b.net(stats.Attack).mean - armor, b.net(stats.Attack).variance + armor}.positive() + float64(float64(stats.Black)*b.scratch)
		if b.IsBoss(e) || e == b.QuestDef(b.Quest).Lord {
			lords, lordWork, lordHarm, lordGap = lords+1, lordWork+attacks, wounds, lordGap+gap
		} else {
			near := 1 - float64(gap/2)
			groups, work, harm = groups+near, work+float64(near*attacks), harm+near*wounds/party
		}
	}
	s.show("might", ln(might))
	s.show("armor", armor)
	s.show("groups", groups)
	s.show("groups-work", math.Sqrt(work))
	s.show("groups-harm", harm)
	s.show("horsemen", lords)
	s.show("horsemen-harm", ln(1+lordHarm))
	s.show("horsemen-gap", lordGap/max(lords, 1))
	s.show("horsemen-work", ln(1+lordWork))
	s.show("horsemen-work-squared", ln(1+lordWork)*ln(1+lordWork))
	s.show("horsemen-near-death", waiting/(1+lordWork))
	s.show("horsemen-work-with-lives", ln(1+lordWork)*ln(1+float64(max(b.spareLives(), 0))))
}

// skillSwords is about what a Hero's skills and trinkets add to an attack. Those with a price are used half of the time.
func (b *greedy) skillSwords(h md.HeroID) (swords float64) {
	b.Abilities(h, md.OnAttack, func(a *md.Ability) {
		if a.Cause.Punishment == 0 {
			swords += float64(b.swordsOf(a.Do) * (1 - when(a.Optional || a.Token != md.NoToken, 0.5)))
		}
	})
	return swords
}

// ln is math.Log by a series, which gives the same bits on every machine.
func ln(x float64) (sum float64) {
	fraction, exponent := math.Frexp(x)
	z := (fraction - 1) / (fraction + 1)
	for n := 31.0; n > 0; n -= 2 {
		sum = float64(sum*z*z) + 2/n
	}
	return float64(sum*z) + float64(float64(exponent)*math.Ln2)
}
