package scenarios_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

func TestTheLibrarianJailsACardForEachBookOrResolvesTwoMore(t *testing.T) {
	for scenario, room := range map[string]string{"h1": "library", "h3": "vault"} {
		tb := tt.New(t, scenario, "imps").Put(room+": book").Reveal("librarian", "rogue-eye", "warrior-eye").Want(room+": baby-cthulhu", "cells: rogue, warrior")
		tb.Reveal("librarian", "rogue-swords", "warrior-swords").Want("blacksmith: rogue, warrior").WantEvents(ho.GuildJailed, 2)
	}
}

// KHO-34.
func TestNoSwarmStartsInCthulhusRoomAndNobodyAttacksHim(t *testing.T) {
	for scenario, room := range map[string]string{"h1": "library", "h2": "vault", "h3": "vault"} {
		tb := tt.New(t, scenario, "ratkin").Put(room+": ratkin", "study: ratkin").Play("ratkin-1").WantRefused("swarm:"+room, "melee")
		tb.Choose("swarm:move:study", "move:ratkin:"+room) // one may end there
	}
	tt.New(t, "h1", "imps").Reveal("rookie-hats").Choose("room:library").WantEvents(ho.Attacked, 0)
}

// H2. The More the Merrier.
//
//	graveyard 1 - beast-trainer 2 - workshop 2 - blacksmith 3 - vault - study 3 - library 2 - apothecary 2 - sewers 1

// KHO-35.
func TestAHerosAttackDrivesAGnollTowardTheVaultAndCannotBeDefended(t *testing.T) {
	tb := tt.New(t, "h2", "imps").Put("graveyard: imp").Seat(0).Holding("swords").Reveal("rookie-eye").Choose("room:graveyard", "figure:gnoll-puppy")
	tb.Want("graveyard: 3 gnoll-puppy, imp, rookie", "beast-trainer: gnoll-puppy")
}

// KHO-35.
func TestGnollsBelongToNobodyAndAreCarriedButNotThroughPortals(t *testing.T) {
	for _, scenario := range []string{"h2", "h3"} {
		tb := tt.New(t, scenario, "imps").Put("sewers: imp").Portals("sewers", "vault").Play("mole")
		tb.WantOffered("move:imp:vault").WantRefused("move:imp:gnoll-puppy:vault").Choose("move:imp:gnoll-puppy:apothecary")
		tb.Want("sewers: 2 gnoll-puppy", "apothecary: imp, gnoll-puppy").Clear("apothecary").WantRefused("move")
	}
}

func TestAPoltergeistCarriesAGnollThroughAWall(t *testing.T) {
	tb := tt.New(t, "h2", "poltergeists").Clear("sewers").Put("library: poltergeist, gnoll-puppy").Play(acts, "act:haunt:poltergeist:gnoll-puppy:cells")
	tb.Want("cells: poltergeist, gnoll-puppy")
}

func TestAPuppiesCardMovesOneRoomsGnollsAndOneInTheVaultLoses(t *testing.T) {
	tb := tt.New(t, "h2", "imps").Reveal("puppies").WantOptions("room:graveyard", "room:sewers").Choose("room:sewers")
	tb.Want("sewers:", "apothecary: 3 gnoll-puppy").Clear("apothecary").Put("study: gnoll-puppy")
	tb.Reveal("puppies").Choose("room:study").WantEnding(ho.CthulhuWoke)
}

// H3. Santa Baby, KHO-35.
//
//	cells 1 - sewers 1 - apothecary 2 - library 3 - vault - blacksmith 3 - workshop 2 - beast-trainer 1 - graveyard 2 - study 3 - vault

func TestH3HasEpicMages(t *testing.T) {
	tt.New(t, "h3", "imps").Reveal("mage-eye").Want("study: epic-mage")
}

// awake has carried a Gnoll into the Vault, with the treasures 1, 1, 2, 3 and 4 left.
func awake(t *testing.T) *tt.Table {
	t.Helper()
	tb := tt.New(t, "h3", "imps").Plundered("sewers", "apothecary", "library", "blacksmith", "workshop").Clear("sewers").Put("study: imp, gnoll-puppy")
	return tb.Play("mole", "move:imp:gnoll-puppy:vault", "move:imp:study")
}

func TestAGnollInTheVaultLeavesAndCthulhuOpensOneChestAfterEachHeroesPhase(t *testing.T) {
	tb := awake(t).Want("vault: baby-cthulhu, book").WantTreasure("study", 0).WantTreasure("cells", 0).WantTreasure("vault", 1)
	tb.EndTurn().Want("vault: baby-cthulhu") // its Ransack
	for _, top := range []int8{1, 2, 3, 4} {
		tb.WantTreasure("vault", top).WantEnding(ho.Unfinished).EndTurn()
	}
	tb.WantEnding(ho.VaultPlundered)
}

func TestHeroesPlunderTheTopOfCthulhusPileAsUsual(t *testing.T) {
	tb := awake(t).Clear("study").Put("study: 2 rogue").Reveal("rookie-eye").Choose("room:study")
	tb.WantEvents(ho.Plundered, 2).WantEvents(ho.Opened, 1).WantTreasure("vault", 3)
}

func TestOnceCthulhuIsAwakeBooksNoLongerHelp(t *testing.T) {
	tb := awake(t).Chests(ho.Rally).Put("blacksmith: 2 imp", "workshop: imp").Reveal("librarian", "rookie-swords", "rookie-swords")
	tb.Choose("room:blacksmith", "room:workshop").Want("vault: baby-cthulhu, book", "cells:")
}
