package darkness

// QuestDef is a quest: its map, its objectives in order and its special rules.
type QuestDef struct {
	Card     `yaml:",inline"`
	Summary  string `yaml:"summary"`
	MapID    string `yaml:"map"`
	Horseman string `yaml:"horseman"`
	// Finale makes it the campaign's last quest. The others are those with a Horseman.
	Finale bool `yaml:"finale"`
	// Token names what Heroes carry in it.
	Token      string          `yaml:"token"`
	Objectives []*ObjectiveDef `yaml:"objectives"`
	Rules      []*RuleDef      `yaml:"rules"`

	// Quest is its id, and Lord its Horseman's.
	Quest Quest `yaml:"-"`
	Lord  Enemy `yaml:"-"`
	Map   *Map  `yaml:"-"`
}

// ObjectiveDef is one objective, met by doing something of its kind Count times, or once.
type ObjectiveDef struct {
	Kind  ObjectiveKind `yaml:"kind"`
	Count int8          `yaml:"count"`
	Name  string        `yaml:"name"`
	Text  string        `yaml:"text"`
}

// ObjectiveKind is what an objective asks for.
type ObjectiveKind uint8

// The kinds of objective. Deliver, Visit and Reforge advance by a special rule's deed, and the rest by themselves.
const (
	NoObjective ObjectiveKind = iota
	Seize                     // kill the Mobs that carry quest tokens
	Deliver                   // bring a quest token to each Objective token
	Visit                     // do the deed at each Objective token
	Reforge                   // fetch each Objective token to a Time token
	Slay                      // kill figures
	Plunder                   // take Chests
	Reveal                    // open Chambers
	Clear                     // leave no Enemy
	Defeat                    // kill the quest's Horseman
	Bosses                    // kill the Horsemen in the Hall
)

// Names lists the kinds as content spells them.
func (ObjectiveKind) Names() []string {
	return []string{"none", "seize", "deliver", "visit", "reforge", "slay", "plunder", "reveal", "clear", "defeat", "bosses"}
}

// RuleDef is a special rule's words and numbers. Its id names its Go.
type RuleDef struct {
	Card `yaml:",inline"`
	Text string `yaml:"text"`
	// Label names its deed, which costs MP or an Action.
	Label  string `yaml:"label"`
	MP     int8   `yaml:"mp"`
	Action bool   `yaml:"action"`

	XP                 int    `yaml:"xp"`
	CampaignXP         int    `yaml:"campaign-xp"`
	Tier               int8   `yaml:"tier"`
	CampaignTiersAbove int8   `yaml:"campaign-tiers-above"`
	Tokens             int    `yaml:"tokens"`
	CampaignTokens     int    `yaml:"campaign-tokens"`
	Spaces             []int8 `yaml:"spaces"`

	Rule Rule `yaml:"-"`
}

// Cause is the rule as the reason for an event.
func (d *RuleDef) Cause() Cause { return Cause{Rule: d.Rule} }

// Hooks is a special rule's Go. Any of them may be nil.
type Hooks struct {
	// Setup runs once the map, the Heroes and the starting Mob are in place.
	Setup func(g *Game)
	// Opened runs when the next objective has opened.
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
	for _, rule := range g.QuestDef(g.Quest).Rules {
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
