package heroesout

import "slices"

// The base rules that coverage counts.
const (
	coverCells = iota
	coverDefend
	coverPortal
	coverRefresh
	coverShortage
	coverSwarm
	coverTrap
	coverPiggyback
	coverUpgrade
	coverEpicLevels
	coverSecretSanta
	coverJunk
	coverBattleBot
	coverTinkerBot
	coverTaskBot
	baseRuleCount
)

// tallies gives each id its place among the names, counted from 1. 0 is not listed.
type tallies [mostIDs]int16

type coverage struct {
	names                                                                       []string
	base, cards, abilities, rooms, rules, families, feats, bossCards, treasures tallies
}

// Coverage lists the cards, abilities and rules that this setup can bring into play.
func (r *Rules) Coverage() []string { return r.coverage.names }

func (g *Game) count(place int16) {
	if place > 0 {
		g.Count(int(place - 1))
	}
}

func (c *coverage) list(place *int16, name string) {
	if *place == 0 {
		c.names = append(c.names, name)
		*place = int16(len(c.names))
	}
}

func (r *Rules) planCoverage() {
	c := &r.coverage
	for effect := Ransack; effect < treasureCount; effect++ {
		c.list(&c.treasures[effect], "treasure/"+effect.String())
	}
	var gadgets, junk, laboratory bool
	for i := range r.chapters {
		g := &Game{Rules: r, State: State{Chronicle: Chronicle{Chapter: int8(i)}}}
		g.prepare()
		gadgets, junk = gadgets || g.Gadgets.Size > 0, junk || g.Unassembled.Size > 0
		laboratory = r.coverChapter(g) || laboratory
	}
	for card, def := range r.Cards {
		played := def.Clan != 0 && (c.abilities[def.Clan] != 0 || laboratory && r.Clans[def.Clan].Base)
		if played || def.Kind > Tactics && (def.Kind != Gadget || gadgets) {
			c.list(&c.cards[card], "card/"+def.ID)
		}
	}
	g := &Game{Rules: r}
	names := [baseRuleCount]string{
		"cells", "defend", "portal", "refresh", "token-shortage", "swarm", "trap", "piggyback", "upgrade",
		"epic-levels", "secret-santa", "junk-pile", "battle-bot", "tinker-bot", "task-bot",
	}
	absent := [baseRuleCount]bool{
		coverPiggyback: !r.Piggyback, coverUpgrade: r.MasterSeat == Nobody, coverEpicLevels: !g.Enjoys(EpicLevels), coverSecretSanta: !g.Enjoys(SecretSanta),
		coverJunk: !junk, coverBattleBot: !junk, coverTinkerBot: !junk, coverTaskBot: !junk,
	}
	for rule, name := range names {
		if !absent[rule] {
			c.list(&c.base[rule], "rule/"+name)
		}
	}
}

// coverChapter lists what a prepared scenario holds, and reports whether that includes the Laboratory.
func (r *Rules) coverChapter(g *Game) (laboratory bool) {
	c := &r.coverage
	for room := range g.Built.Or(FewOf(g.Unbuilt.List()...)).All {
		if def := r.RoomDefs[room]; def.Work != NoWork && !g.Places[room].Closed {
			c.list(&c.rooms[room], "room/"+def.ID)
			laboratory = laboratory || def.Work == Experiment
		}
	}
	for card := range g.Guild.Deck.Distinct {
		def := r.GuildCards[card]
		c.list(&c.families[def.Family], "guild/"+def.FamilyDef.ID)
		if hero := r.Kinds[g.Ranked(def.Hero)]; hero.Summoned.Does+hero.Charging.Does+hero.Charged.Does != NoFeat {
			c.list(&c.feats[g.Ranked(def.Hero)], "show-off/"+hero.ID)
		}
	}
	for _, planned := range g.plan().rules {
		c.list(&c.rules[planned.rule], "rule/"+r.RuleDefs[planned.rule].ID)
	}
	for card, def := range r.BossCards {
		if slices.Contains(g.plan().bosses, def.Boss) {
			c.list(&c.bossCards[card], "boss-card/"+def.ID)
		}
	}
	anyChoice := slices.ContainsFunc(r.fixed[:r.Seats], func(clan Clan) bool { return clan == 0 || g.Barred(clan) })
	for clan, def := range r.Clans {
		if g.Available(Clan(clan)) && (anyChoice || slices.Contains(r.fixed[:], Clan(clan))) {
			c.list(&c.abilities[clan], "ability/"+def.ID)
		}
	}
	return laboratory
}
