package heroesout_test

import (
	"testing"

	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// E11. KHO-38: the booklet prints it under the Shroom Troop.
func TestAMinionObeysOnlyInItsOverlordsRoom(t *testing.T) {
	tb := tt.Base(t, "vampire").Put("study: vampire, bat", "library: rogue").Play("moomootaur", "draw", "move:bat:library")
	tb.WantRefused("melee").Play("grub").WantRefused("act:use:library").Play("mole").WantRefused("move:bat")
}

// KHO-15.
func TestAMinionOnItsOwnBlocksAndTakesHitsButEnablesNoDefence(t *testing.T) {
	tb := tt.Base(t, "imps vampire").Put("library: bat", "vault: vampire")
	tb.Seat(1).Holding("swords").Reveal("mage-hats").Want("library: mage").WantTreasure("library", 1).WantHands(5, 1)
}

// KHO-15.
func TestAMinionKeepsItsSwarmActionWhenTheOverlordMovesFirst(t *testing.T) {
	tb := tt.Base(t, "vampire").Put("study: vampire, bat").Play("boots", "swarm:move:study", "move:vampire:vault", "move:bat:library")
	tb.Want("vault: vampire", "library: bat")
}

// KHO-15.
func TestAnOverlordAndAPlayerOfItsMinionsShareOneSetOfFigures(t *testing.T) {
	tb := tt.Base(t, "werewolf puppies").Put("study: werewolf", "vault: 5 puppy").Play("werewolf-4").WantRefused("minion:2", "minion:vault")
	tb.Choose("minion:puppy:study:1").Play("mole", "move:puppy@study:library").EndTurn()
	tb.Play("puppies-3").WantRefused("ambush")
}

func TestAPlayerOfTheMinionsNeitherCommandsNorCountsTheOverlord(t *testing.T) {
	tb := tt.Base(t, "bats vampire").Put("study: vampire, 2 bat, 3 rogue").Play("mole").WantRefused("move:vampire")
	tb.Play("bats-3", "swarm:melee:study").Want("study: vampire, 2 bat, rogue")
}

func TestAnOverlordCannotUseItsMinionsAbility(t *testing.T) {
	tt.Base(t, "reaper").Put("study: reaper, skeleton").Play(acts).WantRefused("act:bone")
}

func TestAnAmbushBringsTheOverlordAndNeverAMinion(t *testing.T) {
	tb := tt.Base(t, "werewolf").Play("werewolf-4").WantRefused("minion", "ambush:puppy").Choose("ambush:werewolf:study")
	tb.Play("shadows-scroll").WantRefused("ambush")
}

// KHO-15.
func TestTheKingSlimeSplitsOnlyOnMeleeDamageThatHeTakesAndSurvives(t *testing.T) {
	tt.Base(t, "king-slime").Put("vault: king-slime").Reveal("archer-eye").Want("vault: king-slime.w1")
	tt.Base(t, "king-slime").Put("study: king-slime.w4").Reveal("mage-eye").Want("study: mage")
	tb := tt.Base(t, "king-slime").Put("study: king-slime")
	tb.Seat(0).Holding("swords").Reveal("mage-eye").Choose("defend:swords").Want("study: king-slime, mage")
}
