package heroesout

import "github.com/lair/lair/internal/engine"

// Library is the Go code that content names, so the base rules mention no scenario.
type Library struct {
	Rules     map[string]Hooks
	BossCards map[string]func(*Game, *Effect)
	// RuleNeeds and CardNeeds say what each of those must be given.
	RuleNeeds, CardNeeds map[string]Needs
	// Prompts words the questions that this code asks.
	Prompts map[engine.Prompt]string
}

// Hooks is what a special rule does while it is in force. Any may be nil.
type Hooks struct {
	// Begins runs at setup or, for a rule of wave 2, before the Guild deck is reshuffled.
	Begins, Reshuffled, WaveEnds func(*Game, *RuleDef)
	// Event resolves the rule's Guild card.
	Event func(*Game, *RuleDef, *GuildDef)

	// The moments of a turn, in order.
	TurnEnds, HeroesDone          func(*Game, *RuleDef)
	BeforeBossCard, AfterBossCard func(*Game, *RuleDef)
	// TimeUp may end the game some other way when the Guild deck has run out.
	TimeUp func(*Game, *RuleDef)

	// Acts offers more uses of an act icon, and Frees actions that take no icon. Does carries either out.
	Acts  func(g *Game, r *RuleDef, rooms Rooms, option Option)
	Frees func(g *Game, r *RuleDef, seat Seat)
	Does  func(*Game, *RuleDef, Option)

	HandBonus func(*Game, *RuleDef, Seat) int8
	// Blocks takes a room's action away, and Protects makes an enemy immune.
	Blocks   func(*Game, *RuleDef, Room) bool
	Protects func(*Game, *RuleDef, *Figure) bool

	// Leaving comes before a monster moves. Moved comes as soon as any figure is in its new
	// room, and Entered after it for a monster, before it puts its load down.
	Leaving func(g *Game, r *RuleDef, f *Figure, load Token)
	Moved   func(g *Game, r *RuleDef, f *Figure, from Room)
	Entered func(*Game, *RuleDef, *Figure)

	// Hit follows each damage that an enemy survives, and Assaulted all the attacks of a player's icon.
	Hit       func(*Game, *RuleDef, *Figure, Harm)
	Assaulted func(g *Game, r *RuleDef, targets []Figure)
	// Struck follows an enemy's Attack, and Fell any figure's defeat. by may be nil.
	Struck func(*Game, *RuleDef, Figure)
	Fell   func(g *Game, r *RuleDef, fallen Figure, by *Figure)
	// TokenTaken follows a boss's or a player's taking a token out of the dungeon by a special rule.
	TokenTaken func(*Game, *RuleDef, Token)

	// Goals adds what the rule asks of the players.
	Goals func(*Game, *RuleDef, []Goal) []Goal
}

// Specials yields the special rules in force, in the booklet's order.
func (g *Game) Specials(yield func(*RuleDef) bool) {
	for rule := range g.InForce.All {
		if !yield(g.RuleDefs[rule]) {
			return
		}
	}
}

// moment runs one of the hooks that take nothing more.
func (g *Game) moment(hook func(*Hooks) func(*Game, *RuleDef)) {
	for r := range g.Specials {
		if run := hook(&r.Hooks); run != nil {
			run(g, r)
		}
	}
}

// Apply says that a special rule is taking effect.
func (g *Game) Apply(r *RuleDef) {
	g.count(g.coverage.rules[r.Rule])
	g.Tell(Event{Kind: RuleApplied, Rule: r.Rule})
}

// enactRules puts this wave's rules in force, and carries out what the new ones declare.
func (g *Game) enactRules() {
	before := g.InForce
	g.InForce = engine.Set[Rule]{}
	for _, planned := range g.plan().rules {
		if r := g.RuleDefs[planned.rule]; (r.Wave == 0 || r.Wave == g.Wave) && (planned.boss == 0 || planned.boss == g.Battle.Boss) {
			g.InForce.Add(planned.rule)
		}
	}
	for r := range g.Specials {
		if !before.Has(r.Rule) {
			g.enact(r)
		}
	}
}

func (g *Game) enact(r *RuleDef) {
	g.Tell(Event{Kind: RuleEnacted, Rule: r.Rule, Number: g.Wave})
	if r.Hooks.Event == nil && (r.Do == "" && r.own == nil && len(r.Triggers) == 0 || r.Hooks.Begins != nil || r.Hooks.Blocks != nil) {
		g.count(g.coverage.rules[r.Rule])
	}
	g.Earn(r.Opens)
	for room := range g.Built.All {
		if types, changed := r.Retype[room]; changed {
			g.Places[room].Types = FewOf(types...)
		}
	}
	for _, room := range r.Close {
		g.Places[room].Closed = g.Built.Has(room)
	}
	for _, family := range r.RemoveCards {
		g.RemoveGuildCards(family, MaxPile)
	}
	for family := 0; len(r.AddCards) > 0 && family < len(g.Families); family++ {
		g.addGuildCards(Family(family), r.AddCards[Family(family)])
	}
	for _, gone := range r.Remove {
		g.clearAway(gone)
	}
	for _, placed := range r.Place {
		if g.Built.Has(placed.Room) {
			g.putSome(placed.Token, placed.Room, max(placed.N, 1))
			for range max(placed.N, 1) {
				g.Bring(placed.Figure, placed.Room)
			}
		}
	}
	if r.Hooks.Begins != nil {
		r.Hooks.Begins(g, r)
	}
}

func (g *Game) clearAway(gone Placement) {
	for room := range g.Built.All {
		if gone.Room == Nowhere || gone.Room == room {
			g.TakeAll(gone.Token, room)
			for f := range g.Each(g.In(room, g.OfKind(gone.Figure))) {
				g.Remove(f)
			}
		}
	}
}

// TokenClaimed tells the special rules that one of them, or a boss, has taken a token.
func (g *Game) TokenClaimed(token Token) {
	for r := range g.Specials {
		if r.Hooks.TokenTaken != nil {
			r.Hooks.TokenTaken(g, r, token)
		}
	}
}
