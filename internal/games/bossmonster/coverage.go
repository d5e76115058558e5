package bossmonster

// coverage gives each card, ability and rule its index in a simulation's tally.
type coverage struct {
	names     []string
	cards     [256]int // a room is built, a spell resolves, a boss is played
	abilities [256]int // a room's or boss's ability takes effect
	heroes    [256]int // a hero is scored
}

// The rules that are counted come first.
const (
	countMulligan = iota
	countLevelUp
	countTiedBait
	countAdvancedBuild
	countImmediateBuild
	countResponse
	countCancel
	countElimination // last, since some variants have none
)

func (r *Rules) planCoverage() {
	c := &r.coverage
	c.names = []string{
		"rule/mulligan", "rule/level-up", "rule/tied-bait", "rule/advanced-build",
		"rule/immediate-build", "rule/response", "rule/cancel",
	}
	add := func(name string) int {
		c.names = append(c.names, name)
		return len(c.names) - 1
	}
	if !r.UnlimitedLives && !r.AnniversaryEnding {
		add("rule/elimination")
	}
	for _, def := range r.cardDefs() {
		group := def.Kind.String()
		if def.IsRoom() {
			group = "room"
		}
		card := add(group + "/" + def.ID)
		ability := card
		if def.Kind != Spell && def.Ability.When != Never {
			ability = add("ability/" + def.ID)
		}
		for n := range Card(def.Copies) {
			c.cards[def.first+n], c.abilities[def.first+n] = card, ability
		}
	}
	for hero := range r.heroesInUse.All {
		c.heroes[hero] = add("hero/" + r.heroes[hero].ID)
	}
}

// Coverage lists what a simulation counts.
func (r *Rules) Coverage() []string { return r.coverage.names }

func (g *Game) countAbility(card Card) { g.Count(g.coverage.abilities[card]) }
