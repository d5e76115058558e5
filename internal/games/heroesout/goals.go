package heroesout

import "slices"

// GoalKind is a sort of thing that special rules ask of the players.
type GoalKind uint8

// The kinds of goal.
const (
	// Deliver wants N of Token, or of the carriable Figure, in Room.
	Deliver GoalKind = iota
	// DeliverAndAct wants Token in Room, and then the rule's act there.
	DeliverAndAct
	// Sacrifice wants cards of a kind discarded by a monster in Room. With no Room, holding them is enough.
	Sacrifice
	// Slay wants every Figure defeated. One that is yet to come enters in Room, or wherever Token has been taken.
	Slay
	// Connect wants rooms built from the Builder to Room.
	Connect
	// KeepOut wants no Figure to reach Room.
	KeepOut
	// Protect wants Figure kept alive.
	Protect
	// Separate wants Token out of the boss's room.
	Separate
	// StandBy wants a monster in Token's room when a turn ends.
	StandBy
)

// Names lists the kinds of goal.
func (GoalKind) Names() []string {
	return []string{"deliver", "deliver-and-act", "sacrifice", "slay", "connect", "keep-out", "protect", "separate", "stand-by"}
}
func (k GoalKind) String() string { return k.Names()[k] }

// Noun is what messages call it.
func (GoalKind) Noun() string { return "aim" }

// Goal is something to work toward, for bots and for the page.
type Goal struct {
	Kind   GoalKind
	Rule   Rule
	Token  Token
	Figure Kind
	Room   Room
	Cards  CardKind
	N      int8
	// Vital marks a goal that wins or loses the game, and Later one that wave 2 will bring.
	Vital, Later bool
}

// Goals appends the goals of this scenario, the later ones included: what a player knows who has played it before.
func (g *Game) Goals(goals []Goal) []Goal {
	for _, planned := range g.plan().rules {
		r := g.RuleDefs[planned.rule]
		later := g.Wave == 1 && r.Wave == 2
		if r.Hooks.Goals == nil || !later && !g.InForce.Has(r.Rule) {
			continue
		}
		first := len(goals)
		goals = r.Hooks.Goals(g, r, goals)
		for i := first; i < len(goals); i++ {
			goals[i].Rule, goals[i].Later = r.Rule, later || goals[i].Later
		}
	}
	named := slices.ContainsFunc(goals, func(goal Goal) bool { return goal.Kind == Slay && g.Kinds[goal.Figure].Side == BossSide })
	if boss := g.Bosses[g.ComingBoss()]; g.Kinds[boss.Figure].Side == BossSide && !named {
		goals = append(goals, Goal{Kind: Slay, Figure: boss.Figure, Room: g.BossRoom(), Vital: true, Later: g.Wave == 1})
	}
	return goals
}

// GoalText says what wins the game, as far as the players may know it.
func (g *Game) GoalText() string {
	if g.Battle.Boss != 0 {
		return g.Bosses[g.Battle.Boss].Goal
	}
	return g.Scenarios[g.Scenario].Goal
}
