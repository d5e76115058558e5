package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

// BotLevels lists the bots that pages offer, weakest first.
var BotLevels = []string{"easy", "normal", "hard"}

// UsualLevel fills a seat unless another is chosen.
const UsualLevel = "normal"

// OfferedBots is the levels among a game's bots, or all of them if it has none.
func OfferedBots(bots []string) []string {
	if !slices.Contains(bots, UsualLevel) {
		return bots
	}
	return slices.DeleteFunc(slices.Clone(BotLevels), func(level string) bool { return !slices.Contains(bots, level) })
}

// UsualBot is the one of a game's bots that fills a seat unless another is chosen.
func UsualBot(bots []string) string {
	return bots[max(slices.Index(bots, UsualLevel), slices.Index(bots, "greedy"), 0)]
}

// botOptions lists a game's bots for a select. One that is chosen is listed even if it is no level.
func botOptions(bots []string, chosen string) g.Node {
	offered := OfferedBots(bots)
	if chosen != "" && !slices.Contains(offered, chosen) {
		offered = append(slices.Clip(offered), chosen)
	}
	return g.Map(offered, func(bot string) g.Node {
		return Option(Value(bot), g.If(bot == chosen, Selected()), g.Text(names.Capital(bot)+" bot"))
	})
}
