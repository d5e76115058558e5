package darkness

// QuestDef is a quest: its map, its objectives in order and its special rules.
type QuestDef struct {
	Card       `yaml:",inline"`
	Summary    string          `yaml:"summary" doc:"One sentence for the lobby."`
	MapID      string          `yaml:"map" ref:"maps" doc:"The id of its map."`
	Horseman   string          `yaml:"horseman" ref:"horsemen" doc:"The id of its own Horseman, which a special rule that uses lord brings."`
	Campaign   *bool           `yaml:"campaign" doc:"Whether the campaign includes it. Left out, it does if the quest has a Horseman."`
	Finale     bool            `yaml:"finale" doc:"It is the campaign's last quest."`
	Token      string          `yaml:"token" doc:"The name of what Heroes carry in it."`
	Within     int16           `yaml:"within" max:"500" doc:"It is lost if this round ends before it is won."`
	Objectives []*ObjectiveDef `yaml:"objectives" doc:"What wins it, in order."`
	Rules      []*RuleDef      `yaml:"rules" doc:"Its special rules."`

	// Quest is its id, and Lord its Horseman's.
	Quest Quest `yaml:"-"`
	Lord  Enemy `yaml:"-"`
	Map   *Map  `yaml:"-"`
	// Abilities is those of all its Rules, and AllRules the Rules and then its objectives' deeds.
	Abilities []*Ability `yaml:"-"`
	AllRules  []*RuleDef `yaml:"-"`
}

// ObjectiveDef is one objective, met by doing something of its kind Count times.
type ObjectiveDef struct {
	Kind    ObjectiveKind `yaml:"kind" doc:"What it asks for."`
	Count   int8          `yaml:"count" max:"99" doc:"How many times. Left out, it is once for each of its tokens, or else once."`
	Name    string        `yaml:"name" doc:"Its heading."`
	Text    string        `yaml:"text" doc:"What the page says to do. Left out, it is worded from the rest."`
	At      []Zone        `yaml:"at" doc:"Its Zones. Left out, they are the map's objectives."`
	EnemyID string        `yaml:"enemy" ref:"mobs,monsters" doc:"For slay and hunt, the id of the only Enemy that counts."`
	Within  int16         `yaml:"within" max:"500" doc:"The quest is lost unless it is met in so many whole rounds."`
	Label   string        `yaml:"label" doc:"For visit, collect and deliver, the name of the deed that a Hero does at a token."`
	MP      int8          `yaml:"mp" max:"9" doc:"What the deed costs, if not 1 MP."`
	Action  bool          `yaml:"action" doc:"The deed takes an action instead of MP."`
	Guarded bool          `yaml:"guarded" doc:"Enemies in the Zone prevent the deed."`

	// Spots is where it is done, Quarry its Enemy, and Deed the rule that Label, or an ability that advances it, makes.
	Spots  Zones    `yaml:"-"`
	Quarry Enemy    `yaml:"-"`
	Deed   *RuleDef `yaml:"-"`
	// sources is the abilities that bring more of what it counts, and endless is set if a deck does.
	sources []*Ability
	endless bool
	path    string
}

// ObjectiveKind is what an objective asks for.
type ObjectiveKind uint8

// The kinds of objective. Collect, Deliver, Visit and Reforge advance by a deed, and the rest by themselves.
const (
	NoObjective ObjectiveKind = iota
	Seize                     // kill the groups that carry quest tokens
	Deliver                   // bring a quest token to each Objective token
	Visit                     // do the deed at each Objective token
	Reforge                   // fetch each Objective token to a Time token
	Slay                      // kill figures
	Plunder                   // take Chests
	Reveal                    // open Chambers
	Clear                     // leave no Enemy
	Defeat                    // kill the quest's Horseman
	Bosses                    // kill the Horsemen in the Hall
	Collect                   // take each Objective token, and carry it
	Hunt                      // kill whole groups
	Arrive                    // have some Heroes stand in its Zones
	Leave                     // have every Hero stand in its Zones
	Survive                   // last some rounds
	Special                   // only an ability advances it
)

// Names lists the kinds as content spells them.
func (ObjectiveKind) Names() []string {
	return []string{
		"none", "seize", "deliver", "visit", "reforge", "slay", "plunder", "reveal", "clear", "defeat", "bosses",
		"collect", "hunt", "reach", "leave", "survive", "special",
	}
}

// HasTokens reports whether it is done by deeds at Objective tokens.
func (k ObjectiveKind) HasTokens() bool {
	return k == Deliver || k == Visit || k == Reforge || k == Collect
}

// RuleDef is a special rule: some abilities, or the words and numbers for one that is written in Go.
type RuleDef struct {
	Card      `yaml:",inline"`
	Text      string     `yaml:"text" doc:"What the page says. It may cite {mp}, {xp}, {tokens} and {spaces}. Left out, it is worded from the abilities."`
	Abilities []*Ability `yaml:"abilities" doc:"What it does. One with a Hero's trigger applies to every Hero."`
	Uses      string     `yaml:"uses" text:"name" doc:"The built-in rule that it follows. Left out, a rule with no abilities follows the one with its id."`
	Label     string     `yaml:"label" doc:"The name of its deed."`
	MP        int8       `yaml:"mp" max:"9" doc:"The MP that its deed costs."`
	Action    bool       `yaml:"action" doc:"Its deed takes an action instead of MP."`

	XP                 int    `yaml:"xp" max:"99" doc:"The XP that a built-in rule gives every Hero."`
	CampaignXP         int    `yaml:"campaign-xp" max:"99" doc:"The same, in the campaign."`
	Tier               int8   `yaml:"tier" max:"6" doc:"The tier of the Horseman or Mob item that a built-in rule brings."`
	CampaignTiersAbove int8   `yaml:"campaign-tiers-above" max:"6" doc:"In the campaign, how far the Horseman's tier is above the Dungeon Level's."`
	Tokens             int    `yaml:"tokens" max:"49" doc:"The Plague and Famine that each Hero enters the Hall with."`
	CampaignTokens     int    `yaml:"campaign-tokens" max:"49" doc:"The same, in the campaign."`
	Spaces             []int8 `yaml:"spaces" min:"1" max:"24" doc:"The spaces of the Darkness track that bring reinforcements."`

	Rule Rule `yaml:"-"`
	// objective is set on the deed that an objective's Label makes.
	objective *ObjectiveDef
}

// Cause is the rule as the reason for an event.
func (d *RuleDef) Cause() Cause { return Cause{Rule: d.Rule} }

// Hooks is a special rule's Go. Any of them may be nil.
type Hooks struct {
	// Setup runs once the map, the Heroes and the starting Mob are in place.
	Setup func(g *Game)
	// Opened runs when an objective has opened, the first included.
	Opened func(g *Game)
	// Reveal may spawn a Chamber's Mobs itself. If it reports so, no Door card is drawn.
	Reveal func(g *Game, chamber *Zones) bool
	// Can reports whether a Hero who can pay may do the rule's deed where it stands, and Do does it.
	Can func(g *Game, h HeroID) bool
	Do  func(g *Game, h HeroID)
	// Darkness runs after a Darkness space's own effect.
	Darkness   func(g *Game)
	BarsChests func(g *Game) bool
	ChestTaken func(g *Game)
	BarsForge  func(g *Game, zone Zone) bool
	// Killed runs when a group has left play.
	Killed func(g *Game, e Enemy)

	// Serves is the kind of objective that the rule makes possible.
	Serves ObjectiveKind
	// Lacks says what the rule needs and a quest does not have. It is empty if the rule can work there.
	Lacks func(quest *QuestDef) string
}

// SpecialRules gives the Go of each special rule, by its id.
type SpecialRules map[string]func(rule *RuleDef) Hooks

// QuestXP is what a rule gives in this mode.
func (r *Rules) QuestXP(rule *RuleDef) int {
	if r.IsCampaign {
		return rule.CampaignXP
	}
	return rule.XP
}

// QuestTokens is how many tokens a rule places in this mode.
func (r *Rules) QuestTokens(rule *RuleDef) int {
	if r.IsCampaign {
		return rule.CampaignTokens
	}
	return rule.Tokens
}

// specialRules yields the hooks of the quest in play.
func (g *Game) specialRules(yield func(*RuleDef, *Hooks) bool) {
	for _, rule := range g.QuestDef(g.Quest).AllRules {
		if !yield(rule, &g.hooks[rule.Rule]) {
			return
		}
	}
}

// Applied notes that a special rule has taken effect, and tells the table.
func (g *Game) Applied(rule *RuleDef) {
	g.count(rule.Cause())
	g.tell(Event{Kind: RuleApplied, Cause: rule.Cause()})
}

// Follows finds the special rule of a quest that uses some built-in one, or is nil.
func (d *QuestDef) Follows(builtIn string) *RuleDef {
	for _, rule := range d.Rules {
		if rule.Uses == builtIn {
			return rule
		}
	}
	return nil
}

// Asks finds a quest's first objective of a kind, or is nil.
func (d *QuestDef) Asks(kind ObjectiveKind) *ObjectiveDef {
	for _, objective := range d.Objectives {
		if objective.Kind == kind {
			return objective
		}
	}
	return nil
}
