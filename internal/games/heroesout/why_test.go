package heroesout_test

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// wantReason asks why not about the last of some things, with the others picked. Only seat 0 is asked anything.
func wantReason(t *testing.T, tb *tt.Table, seat ho.Seat, want string, things ...string) {
	t.Helper()
	g, last := tb.Game(), len(things)-1
	prompt := map[ho.Seat]engine.Prompt{0: ho.YourTurn}[seat]
	got := g.WhyNot(ho.Reader{Seat: seat, View: &g.State, Names: []string{"Ann", "Ben"}}, prompt, things[last], things[:last]).Text
	if !strings.Contains(got, want) {
		t.Errorf("%v: the reason is %q, and should say %q", things, got, want)
	}
}

func TestWhyAnEnemyCannotBeAttacked(t *testing.T) {
	tb := tt.Base(t, "imps lizardfolk").Put("vault: imp, champion, mage", "study: rogue", "library: lizardfolk")
	wantReason(t, tb, 0, "takes a melee or ranged icon. Play a card", "enemy:rogue@study.down")
	wantReason(t, tb, 1, "not your turn: Ann is playing", "enemy:rogue@study.down")
	tb.Play("imps-1")
	wantReason(t, tb, 0, "The Champion must be attacked first", "enemy:mage@vault.down")
	wantReason(t, tb, 0, "Melee needs a monster in the same room, and you have none in the Study", "enemy:rogue@study.down")

	tb = tt.Base(t, "lizardfolk").Put("vault: lizardfolk, mage", "library: rogue").Play("lizardfolk-3")
	wantReason(t, tb, 0, "never the monster's own", "enemy:mage@vault.down")
	wantReason(t, tb, 0, "no monster next to the Library", "enemy:rogue@library.down")
}

func TestWhyAMonsterCannotGoOrAct(t *testing.T) {
	tb := tt.Base(t, "imps lizardfolk").Put("vault: imp", "blacksmith: imp", "study: lizardfolk, book").Offer("axe").Play("imps-2")
	wantReason(t, tb, 0, "No passage joins the Vault to the Workshop", "monster:imp@vault", "room:workshop")
	wantReason(t, tb, 0, "must both be open", "monster:imp@vault", "room:library")
	wantReason(t, tb, 0, "This monster is Ben's", "monster:lizardfolk@study")
	wantReason(t, tb, 0, "no monster in the Study", "monster:load-book@study")
	wantReason(t, tb, 0, "no monster in the Library", "portal:library")
	wantReason(t, tb, 0, "needs a coin lying in the Blacksmith", "offer:axe")
	tb.Edit(func(g *ho.Game) {
		g.Places[g.Cells].Tokens[ho.Coin], g.Supply[ho.Coin], g.CellsUsed = g.Supply[ho.Coin], 0, true
	})
	wantReason(t, tb, 0, "The supply has no coin left", "action:vault")
	wantReason(t, tb, 0, "once a turn", "action:cells")
}

func TestWaveTwoStopsBeingASpoilerOnceItIsReached(t *testing.T) {
	tb := tt.New(t, "21", "imps", "new-box").Put("vault: imp")
	knowsBoss := func() bool {
		g := tb.Game()
		known := g.Known()
		return known.Bosses.Has(g.ComingBoss())
	}
	if knowsBoss() {
		t.Error("the boss is known in wave 1")
	}
	if tb.Wave2(); !knowsBoss() {
		t.Error("the boss is a spoiler in wave 2")
	}
}
