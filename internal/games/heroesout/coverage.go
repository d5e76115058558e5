package heroesout

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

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
	names []string
	// clans is those that can be played.
	clans                                                                                engine.Set[Clan]
	base, cards, abilities, rooms, rules, families, feats, figures, bossCards, treasures tallies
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
		g.Imagine(func(Seat, engine.Prompt, []Option) int { return 0 }, g.prepare)
		g.Chapter = int8(i) // content may have ended the scenario already
		gadgets, junk = gadgets || g.Gadgets.Size > 0, junk || g.Unassembled.Size > 0
		laboratory = r.coverChapter(g) || laboratory
	}
	for card, def := range r.Cards {
		played := def.Clan != 0 && (c.clans.Has(def.Clan) || laboratory && r.Clans[def.Clan].Base)
		if def.Copies > 0 && (played || def.Kind > Tactics && (def.Kind != Gadget || gadgets)) {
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
			r.coverScript(&def.Script)
			laboratory = laboratory || def.Work == Experiment
		}
	}
	for card := range g.Guild.Deck.Distinct {
		def := r.GuildCards[card]
		c.list(&c.families[def.Family], "guild/"+def.FamilyDef.ID)
		r.coverFigure(g.Ranked(def.Hero))
		r.coverScript(&def.Script)
		if hero := r.Kinds[g.Ranked(def.Hero)]; hero.Summoned.Does+hero.Charging.Does+hero.Charged.Does != NoFeat {
			c.list(&c.feats[g.Ranked(def.Hero)], "show-off/"+hero.ID)
		}
	}
	for _, planned := range g.plan().rules {
		r.coverRule(r.RuleDefs[planned.rule])
	}
	for card, def := range r.BossCards {
		if slices.Contains(g.plan().bosses, def.Boss) && def.Copies > 0 {
			r.coverFigure(r.Bosses[def.Boss].Figure)
			r.coverEffect(&def.Effect)
			c.list(&c.bossCards[card], "boss-card/"+def.ID)
		}
	}
	anyChoice := slices.ContainsFunc(r.fixed[:r.Seats], func(clan Clan) bool { return clan == 0 || g.Barred(clan) })
	for clan, def := range r.Clans {
		if g.Available(Clan(clan)) && (anyChoice || slices.Contains(r.fixed[:], Clan(clan))) {
			c.clans.Add(Clan(clan))
			r.coverFigure(def.Figure)
			r.coverFigure(def.Minion)
			if def.Ability.Do.Do != NoVerb || def.Ability.Passive != NoTrait {
				c.list(&c.abilities[clan], "ability/"+def.ID)
			}
		}
	}
	return laboratory
}

func (r *Rules) coverRule(rule *RuleDef) {
	c := &r.coverage
	c.list(&c.rules[rule.Rule], "rule/"+rule.ID)
	r.coverEffect(&rule.Effect)
	for i := range rule.Triggers {
		r.coverScript(&rule.Triggers[i].Script)
	}
	for _, placed := range rule.Place {
		r.coverFigure(placed.Figure)
	}
	for family, def := range r.Families {
		if rule.AddCards[Family(family)] > 0 && def.Written() {
			c.list(&c.families[family], "guild/"+def.ID)
			r.coverScript(&def.Script)
		}
	}
}

func (r *Rules) coverEffect(effect *Effect) {
	r.coverFigure(effect.Figure)
	r.coverScript(&effect.Script)
}

func (r *Rules) coverScript(script *Script) {
	for action := range script.Actions {
		if action.Action == DoSummon {
			r.coverFigure(action.Figure)
		}
	}
}

// coverFigure lists a figure that has triggers.
func (r *Rules) coverFigure(kind Kind) {
	c, def := &r.coverage, r.Kinds[kind]
	if len(def.Triggers) == 0 || c.figures[kind] != 0 {
		return
	}
	c.list(&c.figures[kind], "figure/"+def.ID)
	for i := range def.Triggers {
		r.coverScript(&def.Triggers[i].Script)
	}
}
