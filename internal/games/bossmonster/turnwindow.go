package bossmonster

import "github.com/lair/lair/internal/engine"

// IsTurnWindow is true of the windows in which a seat builds or keeps its hand.
func (*Rules) IsTurnWindow(prompt engine.Prompt) bool {
	return prompt == PromptBuild || prompt == PromptBuildNow || prompt == PromptMulligan
}
