package screen

import (
	"testing"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/games/darkness/packtest"
)

// The built-in art alone is at hand here, so every picture of a pack's needs its stand-in.
func TestAPacksQuestCanBePlayedOnThePage(t *testing.T) {
	playOnThePage(t, screen{packtest.Load(t, packtest.Example(t), packtest.ExampleQuest, 2)}, 1, map[string]bool{})
}

func FuzzContentThatLoadsIsDrawn(f *testing.F) {
	f.Add(uint64(106))
	f.Fuzz(func(t *testing.T, seed uint64) {
		text := packtest.Mutant(t, seed)
		quests := packtest.Load(t, text, packtest.ExampleQuest, 1).QuestDefs
		s := screen{packtest.Load(t, text, quests[len(quests)-1-int(seed%4)].ID, 1+int(seed%md.MaxPlayers))}
		if len(s.Reference(nil)) == 0 || len(s.Library()) == 0 {
			t.Error("the library is empty")
		}
		playOnThePage(t, s, seed, map[string]bool{})
	})
}
