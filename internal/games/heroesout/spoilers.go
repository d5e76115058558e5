package heroesout

import (
	"slices"

	"github.com/lair/lair/internal/engine"
)

// Known is what is no spoiler: what the box has opened, what a scenario shows from its start, and what a game has reached.
type Known struct {
	Clans    engine.Set[Clan]
	Kinds    engine.Set[Kind]
	Bosses   engine.Set[Boss]
	Rules    engine.Set[Rule]
	Families engine.Set[Family]
	Rooms    Rooms
}

// Known works from a view, or from the empty state for the box alone.
func (g *Game) Known() (known Known) {
	for kind, def := range g.Kinds {
		if slices.Contains(g.Classes, def.Class) || def.Is(JunkBot) && g.IsOpen(g.rewards[JunkBots]) {
			known.Kinds.Add(Kind(kind))
		}
	}
	for family, def := range g.Families {
		if !def.Event {
			known.Families.Add(Family(family))
			known.Kinds.Add(def.Hero)
		}
	}
	for clan, def := range g.Clans {
		if g.IsOpen(def.Pack) || slices.ContainsFunc(g.Players[:], func(p Player) bool { return p.Clan == Clan(clan) }) {
			known.Clans.Add(Clan(clan))
			known.Kinds.Add(def.Figure)
			known.Kinds.Add(def.Minion)
		}
	}
	for boss := range g.Bosses {
		if g.hasMet(Boss(boss)) {
			g.learnBoss(&known, Boss(boss))
		}
	}
	for scenario := range g.Scenarios {
		g.learnScenario(&known, Scenario(scenario))
	}
	for rule := range g.Specials {
		known.learn(rule)
	}
	return known
}

func (g *Game) hasMet(boss Boss) bool {
	switch def := g.Bosses[boss]; {
	case boss == 0:
		return false
	case g.Battle.Boss == boss:
		return true
	case def.Met != 0:
		return g.IsOpen(def.Met)
	default:
		return g.pastWaveOne(def.Home)
	}
}

// pastWaveOne reports whether a scenario's second wave has been seen, going by all that could have opened in it.
func (g *Game) pastWaveOne(scenario Scenario) bool {
	def := g.Scenarios[scenario]
	opened := func(unlock Unlock) bool { return unlock != 0 && g.IsOpen(unlock) }
	for chapter, plan := range g.chapters[:g.Chapter+1] {
		if plan.scenario == scenario && (g.Wave == 2 || chapter < int(g.Chapter) && !slices.ContainsFunc(def.Bosses, g.leavesMark)) {
			return true
		}
	}
	return !def.Mix && slices.ContainsFunc(def.Bosses, func(boss Boss) bool { return opened(g.Bosses[boss].Met) || opened(g.Bosses[boss].Pack) }) ||
		slices.ContainsFunc(def.Rules, func(rule Rule) bool { return g.RuleDefs[rule].Wave == 2 && opened(g.RuleDefs[rule].Opens) }) ||
		slices.ContainsFunc(g.Acts, func(act *ActDef) bool { return opened(act.Reward) && slices.Contains(act.Scenarios, scenario) })
}

// leavesMark is true of a boss that the box notes meeting.
func (b *Box) leavesMark(boss Boss) bool { return b.Bosses[boss].Met != 0 }

func (g *Game) learnBoss(known *Known, boss Boss) {
	def := g.Bosses[boss]
	known.Bosses.Add(boss)
	known.Kinds.Add(def.Figure)
	for _, card := range def.Deck {
		known.learnEffect(&card.Effect)
	}
	for _, rule := range slices.Concat(def.Rules, def.Abroad) {
		known.learn(g.RuleDefs[rule])
	}
}

func (g *Game) learnScenario(known *Known, scenario Scenario) {
	def := g.Scenarios[scenario]
	for _, tile := range def.Map.Tiles {
		known.Rooms.Add(tile.Room)
	}
	known.Rooms = known.Rooms.Or(FewOf(def.Map.Unbuilt...))
	rules, second := slices.Concat(def.Rules, def.Story), g.pastWaveOne(scenario)
	// A scenario that opens a pack as it starts is all in that pack.
	if slices.ContainsFunc(rules, func(rule Rule) bool { return g.RuleDefs[rule].Wave != 2 && !g.IsOpen(g.RuleDefs[rule].Opens) }) {
		return
	}
	for _, rule := range rules {
		if r := g.RuleDefs[rule]; (r.Wave != 2 || second) && (r.Boss == 0 || known.Bosses.Has(r.Boss)) {
			known.learn(r)
		}
	}
}

func (k *Known) learn(rule *RuleDef) {
	k.Rules.Add(rule.Rule)
	k.learnEffect(&rule.Effect)
	for _, placed := range rule.Place {
		k.Kinds.Add(placed.Figure)
	}
	for i := range rule.Triggers {
		k.learnScript(&rule.Triggers[i].Script)
	}
	for family := range rule.AddCards {
		k.Families.Add(family)
	}
}

func (k *Known) learnScript(script *Script) {
	for action := range script.Actions {
		k.Kinds.Add(action.Figure)
	}
}

func (k *Known) learnEffect(effect *Effect) {
	k.learnScript(&effect.Script)
	k.Rooms.Add(effect.Into)
	for _, kind := range append([]Kind{effect.Figure}, effect.Others...) {
		k.Kinds.Add(kind)
	}
	for _, family := range append([]Family{effect.Card}, effect.Cards...) {
		k.Families.Add(family)
	}
}
