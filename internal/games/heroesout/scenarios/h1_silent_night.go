package scenarios

import ho "github.com/lair/lair/internal/games/heroesout"

func silentNight() (rules, bossCards) {
	return rules{"bedtime": {Event: bedtimeStories, Goals: func(g *game, r *rule, goals []ho.Goal) []ho.Goal {
		if g.Story.Awake {
			return goals
		}
		return deliver(1)(g, r, goals)
	}}}, nil
}

func bedtimeStories(g *game, r *rule, _ *ho.GuildDef) {
	if g.Story.Awake || g.Places[r.Room].Tokens[r.Token] == 0 {
		resolveSome(g, r.N)
	} else {
		jailSome(g, g.TakeAll(r.Token, r.Room))
	}
}
