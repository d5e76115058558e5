package heroesout

import "github.com/lair/lair/internal/engine"

// Ending is how a scenario ended.
type Ending uint8

// The endings. Those up to DragonCalmed are wins, and so is GoalMet.
const (
	Unfinished Ending = iota
	BossDefeated
	HeldOut
	Reunion
	PuppiesSafe
	DragonCalmed
	VaultPlundered
	OutOfTime
	AllEliminated
	GateUnreached
	GnollEscaped
	WerewolfFell
	CthulhuWoke
	Extinct
	GoalMet
	GoalFailed
)

// Names lists the endings.
func (Ending) Names() []string {
	return []string{
		"unfinished", "boss-defeated", "held-out", "reunion", "puppies-safe", "dragon-calmed", "vault-plundered",
		"out-of-time", "all-eliminated", "gate-unreached", "gnoll-escaped", "werewolf-fell", "cthulhu-woke", "extinct",
		"goal-met", "goal-failed",
	}
}

// Won reports whether the monsters won.
func (e Ending) Won() bool { return e != Unfinished && e <= DragonCalmed || e == GoalMet }

// Text says what happened.
func (e Ending) Text() string {
	return [...]string{
		"", "The boss is beaten.", "The Vault has held through both waves.", "The Dragon, the Werewolf and the puppies are together again.",
		"All six puppies are safe in the Vault.", "The Puppies have calmed the Dragon.", "The Vault's treasure is gone.",
		"The Guild deck ran out before the job was done.", "No monster is left, and none can return.", "Wave 1 ended with no way to the Guardians.",
		"A Gnoll got out through the hatch.", "The Werewolf has fallen.", "A Gnoll reached the Vault and woke Cthulhu.", "The last Lizardfolk is gone.",
		"The job is done.", "A special rule has ended the game.",
	}[e]
}

// Finish ends the scenario from any depth, opening a prize if it is not 0. A Chronicle goes on to its next.
func (g *Game) Finish(ending Ending, prize Unlock) {
	g.Results[g.Chapter] = ending
	g.Swarm, g.Blow = SwarmLeft{}, Blow{}
	g.Tell(Event{Kind: ScenarioEnded, Scenario: g.Scenario, Ending: ending, Boss: g.Battle.Boss})
	g.Earn(prize)
	act, last := g.plan().act, int(g.Chapter) == len(g.chapters)-1
	if !ending.Won() {
		g.Losses++
	}
	if act != nil && (last || g.chapters[g.Chapter+1].act != act) {
		if g.Losses = 0; ending.Won() {
			g.Earn(act.Reward)
		}
	}
	if !last {
		g.Chapter++
		g.Stage = Preparing
		g.EndStep()
	}
	g.Stage = Over
	g.End(g.result(ending))
}

func (g *Game) result(ending Ending) engine.Result {
	result := engine.Result{Ending: ending.Names()[ending]}
	for seat := Seat(0); ending.Won() && seat < g.Seats; seat++ {
		result.Winners |= engine.Only(seat)
	}
	if !ending.Won() && g.MasterSeat != Nobody {
		result.Winners = engine.Only(g.MasterSeat)
	}
	switch {
	case g.Campaign && ending.Won():
		result.Ending = "chronicle-won"
	case g.Campaign:
		result.Ending = "chronicle-lost"
	case ending == BossDefeated:
		result.Ending = g.Bosses[g.Battle.Boss].ID + "-defeated"
	}
	return result
}

// Earn opens an unlock for good. A mix opens nothing (KHO-37).
func (g *Game) Earn(unlock Unlock) {
	if unlock == 0 || g.plan().mix || g.Earned.Has(unlock) {
		return
	}
	wasOpen := g.IsOpen(unlock)
	if g.Earned.Add(unlock); wasOpen {
		g.Tell(Event{})
	} else {
		g.Tell(Event{Kind: Unlocked, Unlock: unlock})
	}
}

// IsOpen reports whether the box held an unlock, or this game has earned it.
func (g *Game) IsOpen(unlock Unlock) bool { return g.unlocked.Has(unlock) || g.Earned.Has(unlock) }

// Enjoys reports whether a Chronicle reward is earned and not switched off (KHO-1).
func (g *Game) Enjoys(reward Reward) bool {
	return g.rewards[reward] != 0 && g.IsOpen(g.rewards[reward]) && !g.rewardsOff.Has(reward)
}

// Unlocked lists what the game has earned for its box.
func (r *Rules) Unlocked(s *State) (ids []string) {
	for unlock := range s.Earned.All {
		ids = append(ids, r.Unlocks[unlock].ID)
	}
	return ids
}
