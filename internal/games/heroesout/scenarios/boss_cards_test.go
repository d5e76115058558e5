package scenarios_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// Each case sees the whole Boss step: the boss wakes or its minions come, the card is resolved, and every active enemy acts.
var bossCardCases = map[string]func(*testing.T){
	// KHO-11.
	"throw": func(t *testing.T) {
		tb := tt.Base(t, "imps").Boss("laboratory: raging-troll, 2 rogue", "beast-trainer: trap", "graveyard: trap, mage").BossCard("throw")
		tb.Want("laboratory: raging-troll", "beast-trainer: trap", "graveyard: rogue, mage").WantTreasure("graveyard", 2) // the line turns there
		tt.Base(t, "imps").Boss("workshop: raging-troll, rogue").BossCard("throw").Want("vault: rogue", "library:")
		tt.Base(t, "imps").Boss("vault: raging-troll, rogue").BossCard("throw").Want("vault: raging-troll, rogue")
	},
	// KHO-11.
	"charge": func(t *testing.T) {
		tb := tt.Base(t, "imps").Boss("library: raging-troll, rogue, 2 imp", "study: 2 mage").BossCard("charge")
		tb.Want("library: rogue, imp", "study: raging-troll, 2 mage").WantTreasure("library", 1).WantTreasure("study", 0)
		tt.Base(t, "imps").Boss("vault: raging-troll").BossCard("charge").Want("vault: raging-troll")
	},
	"feed-the-troll": func(t *testing.T) {
		tt.Base(t, "imps gnolls").Boss("study: raging-troll, 2 bone").BossCard("feed-the-troll").Want("study: raging-troll, bone").WantHands(6, 1)
		tb := tt.Base(t, "imps gnolls").Boss("study: raging-troll", "vault: bone")
		tb.Seat(1).Holding("swords").BossCard("feed-the-troll").Choose("card:imps-2").WantHands(4, 0)
	},

	"sing-with-me": func(t *testing.T) {
		tb := tt.New(t, "22", "imps").Boss("workshop: diva-gorgon", "builder: 2 rogue", "beast-trainer: 2 mage", "graveyard: archer").BossCard("sing-with-me")
		tb.WantTreasure("builder", 0).WantTreasure("beast-trainer", 0).WantTreasure("graveyard", 1)
	},
	// KHO-5.
	"breaking-hearts": func(t *testing.T) {
		tt.New(t, "22", "imps").Boss("workshop: diva-gorgon", "vault: 2 imp", "builder: imp").BossCard("breaking-hearts").Want("vault: imp", "builder: imp")
		tt.New(t, "22", "imps").Boss("workshop: diva-gorgon", "builder: imp").BossCard("breaking-hearts").Want("builder: imp", "cells:")
		tt.New(t, "22", "imps").Boss("vault: diva-gorgon", "workshop: imp").Guild("rogue-eye").BossCard("breaking-hearts").Want("cells: rogue", "workshop: imp")
	},
	"make-it-rain": func(t *testing.T) {
		tb := tt.New(t, "22", "imps gnolls").Boss("vault: diva-gorgon, 2 coin").BossCard("make-it-rain")
		tb.Want("vault: diva-gorgon, coin").WantHands(6, 1).WantEvents(ho.GuildRevealed, 0)
		tt.New(t, "22", "imps gnolls").Boss("vault: diva-gorgon").Guild("fanclub").BossCard("make-it-rain").Want("study: 2 warrior, ticket").WantHands(5, 0)
	},

	// KHO-22.
	"deploy": func(t *testing.T) {
		connected(t, "imps").Boss("library: mecha-spider, imp").BossCard("deploy").Want("library: mecha-spider, imp, trap", "guardians: mecha-spider, 2 trap")
	},
	"clean-up": func(t *testing.T) {
		connected(t, "imps").Boss("library: mecha-spider, trap", "vault: rogue, 2 trap").BossCard("clean-up").Want("library: mecha-spider, trap", "vault: rogue")
	},
	"refresh": func(t *testing.T) {
		connected(t, "imps").Boss("library: mecha-spider, rogue, 2 imp").BossCard("refresh").Want("library: mecha-spider, rogue, imp")
	},

	"fury-swipes": func(t *testing.T) {
		tb := stampede(t, "imps", "library: father-werewolf, fleeing-gnoll.w1, rogue", "vault: fleeing-gnoll").BossCard("fury-swipes", "fury-swipes", "uproar")
		tb.Choose("figure:fleeing-gnoll@vault", "figure:fleeing-gnoll", "figure:rogue").WantEvents(ho.BossCardDrawn, 3)
		tb.Want("library: father-werewolf, lost-puppy") // his own attack finished the Gnoll
		stampede(t, "imps", "library: father-werewolf", "vault: fleeing-gnoll").BossCard("fury-swipes").WantEvents(ho.BossCardDrawn, 1)
	},
	// KHO-25.
	"uproar": func(t *testing.T) {
		tb := stampede(t, "imps ratkin", "library: father-werewolf", "vault: fleeing-gnoll")
		tb.Seat(1).Deck("ratkin-3, swords, ratkin-1, ratkin-2").BossCard("uproar")
		tb.Seat(1).WantHand("swords, ratkin-1").WantDiscards("ratkin-3")
		tb.Seat(0).WantDiscards("2 imps-2, imps-3")
	},
	// KHO-25.
	"dragon-mama": func(t *testing.T) {
		tb := stampede(t, "imps", "study: father-werewolf", "vault: fleeing-gnoll", "cells: 3 rogue").BossCard("dragon-mama")
		tb.Want("vault: chained-dragon", "cells: 3 rogue", "blacksmith: fleeing-gnoll").WantTreasure("cells", 0)
		tb.Clear("blacksmith").Put("vault: fleeing-gnoll", "blacksmith: rogue").BossCard("dragon-mama").Want("blacksmith: rogue, fleeing-gnoll.w1")
		tb.BossCard("dragon-mama").Want("workshop: fleeing-gnoll.w1, flag") // out of her reach
	},

	"bats": func(t *testing.T) {
		unhired(t, "gnolls").Boss("study: starved-vampire", "vault: gnoll").BossCard("bats").Want("study: starved-vampire", "vault: wild-bat")
	},
	"reader": func(t *testing.T) {
		unhired(t, "gnolls").Boss("study: starved-vampire, 3 book").BossCard("reader").Want("study: starved-vampire.w3", "cells:")
		unhired(t, "gnolls").Boss("study: starved-vampire").Guild("rogue-eye").BossCard("reader").Want("study: starved-vampire", "cells: rogue")
		unhired(t, "gnolls").Boss("study: starved-vampire.w8, 3 book").BossCard("reader").WantEnding(ho.BossDefeated)
	},
	// KHO-8.
	"bite": func(t *testing.T) {
		unhired(t, "gnolls").Boss("study: starved-vampire.w5, 3 gnoll").BossCard("bite").Want("study: starved-vampire.w2, gnoll")
		unhired(t, "gnolls").Boss("study: starved-vampire.w5").BossCard("bite").Want("study: starved-vampire.w5")
		tb := unhired(t, "gnolls").Boss("study: starved-vampire.w2, 2 gnoll")
		tb.Seat(0).Holding("swords").BossCard("bite").Choose("defend:swords").Want("study: starved-vampire, gnoll")
	},

	"march": func(t *testing.T) {
		tt.New(t, "26", "imps").Boss("study: wild-shroom, rogue, 2 imp").BossCard("march").Want("study: wild-shroom, rogue, imp")
	},
	// KHO-28.
	"suicide-squad": func(t *testing.T) {
		tt.New(t, "26", "imps").Boss("study: wild-shroom, 2 trap", "vault: imp, 3 trap").BossCard("suicide-squad").Want("study: wild-shroom", "vault: imp")
	},
	"magic-growth": func(t *testing.T) {
		tb := tt.New(t, "26", "imps").Boss("study: imp").Portals("graveyard", "study").BossCard("magic-growth")
		tb.Want("graveyard: wild-shroom", "study: wild-shroom", "library:")
	},

	// KHO-29.
	"absorb": func(t *testing.T) {
		tt.New(t, "27", "imps").Boss("study: merged-slime.w12, 2 bureaucrat").BossCard("absorb").Want("study: merged-slime, bureaucrat")
		tt.New(t, "27", "imps").Boss("study: merged-slime.w12", "vault: bureaucrat").BossCard("absorb").Want("study: merged-slime.w12", "vault: bureaucrat")
	},
	// KHO-29.
	"paperwork": func(t *testing.T) {
		tb := tt.New(t, "27", "dragon").Boss("study: merged-slime, bureaucrat, dragon").BossCard("paperwork", "absorb")
		tb.Want("study: merged-slime, dragon.w2").WantEvents(ho.BossCardDrawn, 2)
		tb.BossCard("paperwork").Want("study: merged-slime, dragon.w3").WantEvents(ho.BossCardDrawn, 3)
	},
	"hardworkers": func(t *testing.T) {
		tb := tt.New(t, "27", "imps").Boss("study: merged-slime", "sewers: bureaucrat, rogue, 2 imp").BossCard("hardworkers")
		tb.Want("study: merged-slime", "sewers: bureaucrat, rogue, imp")
		tt.New(t, "27", "imps").Boss("study: merged-slime").BossCard("hardworkers").Want("study: merged-slime, 2 bureaucrat").WantTreasure("study", 0)
	},

	"for-the-queen": func(t *testing.T) {
		tt.New(t, "28", "imps").Boss("study: wild-faerie, rogue, 3 imp", "library: mage, imp").BossCard("for-the-queen").Want("study: wild-faerie, rogue, imp", "library: mage, imp")
	},
	// KHO-30: once, however many rooms qualify.
	"drain-stamina": func(t *testing.T) {
		tb := tt.New(t, "28", "dragon imps gnolls ratkin").Boss("study: wild-faerie, imp, gnoll", "library: wild-faerie, imp", "vault: ratkin")
		imps, gnolls := tb.Seat(1).Holding("swords, axe, shield"), tb.Seat(2).Holding("mole, grub, boots")
		tb.Seat(3).Holding("claws").BossCard("drain-stamina")
		imps.WantOptions("card:swords", "card:axe").Choose("card:axe")
		gnolls.Choose("card:mole", "card:grub").WantHands(5, 2, 1, 1)
	},
	"drain-magic": func(t *testing.T) {
		tb := tt.New(t, "28", "dragon imps gnolls").Boss("study: wild-faerie, imp, gnoll")
		tb.Seat(1).Holding("oculord, haste-scroll, axe")
		tb.Seat(2).Holding("2 gnolls-1, gnolls-2").BossCard("drain-magic").WantOptions("card:oculord", "card:haste-scroll")
		tb.Choose("card:haste-scroll", "card:gnolls-2").WantHands(5, 2, 1)
	},

	"death-scythe": func(t *testing.T) {
		tt.New(t, "29", "imps").Boss("study: mindless-reaper.w2, 3 imp").BossCard("death-scythe").Want("study: mindless-reaper.w2, imp, bone")
		tt.New(t, "29", "imps").Boss("study: mindless-reaper").BossCard("death-scythe").Want("study: mindless-reaper")
	},
	"dawn-of-the-dead": func(t *testing.T) {
		tb := tt.New(t, "29", "imps").Boss("study: mindless-reaper", "sewers: 2 bone", "workshop: bone").BossCard("dawn-of-the-dead")
		tb.Want("sewers: undead, 2 bone", "workshop: undead, bone", "study: mindless-reaper")
	},
	// KHO-31: one new Skeleton for each attack.
	"undead-parade": func(t *testing.T) {
		tb := tt.New(t, "29", "imps").Boss("study: mindless-reaper", "sewers: undead, rogue, 3 imp").BossCard("undead-parade")
		tb.Want("sewers: 2 undead, rogue, imp")
	},

	// KHO-5.
	"dragons-breath": func(t *testing.T) {
		tb := tt.New(t, "30", "gnolls").Boss("study: mad-dragon.w7", "vault: 3 gnoll", "library: gnoll").BossCard("dragons-breath")
		tb.Want("study: mad-dragon.w7", "vault: gnoll", "library: gnoll")
		tb.Clear("study", "vault").Put("vault: mad-dragon.w7", "study: gnoll").BossCard("dragons-breath").Want("vault: mad-dragon.w2", "study: gnoll")
	},
	"scorched-earth": func(t *testing.T) {
		tb := tt.New(t, "30", "gnolls").Boss("study: mad-dragon, coin, trap", "vault: 2 bone, crate", "library: book, frog", "graveyard: coin")
		tb.BossCard("scorched-earth").Want("study: mad-dragon, trap", "vault: crate", "library:", "graveyard: coin")
	},
	// KHO-33.
	"fire-rain": func(t *testing.T) {
		tb := tt.New(t, "30", "ratkin imps gnolls").Boss("study: mad-dragon, imp, gnoll", "vault: ratkin")
		imps, gnolls := tb.Seat(1).Holding("axe, boots").Discarded("shovel"), tb.Seat(2).Discarded("claws").Deck("gnolls-3, gnolls-1")
		tb.BossCard("fire-rain")
		imps.Choose("card:shovel:discarded", "card:axe").WantHand("boots").WantDiscards("")
		gnolls.WantDiscards("").WantDeck("gnolls-1").WantHands(5).Choose("figure:imp")
	},

	"royal-bats": func(t *testing.T) {
		freed(t, "gnolls").Boss("study: vampiric-king").BossCard("royal-bats").Want("study: vampiric-king", "vault: wild-bat")
	},
	"page-turner": func(t *testing.T) {
		tb := freed(t, "gnolls imps").Boss("study: vampiric-king, 2 book")
		tb.Seat(1).Discarded("axe").BossCard("page-turner").Choose("pass", "card:axe:discarded").Want("study: vampiric-king").WantEvents(ho.CardDestroyed, 1)
		tb.Guild("rogue-swords").BossCard("page-turner").Want("workshop: rogue")
	},
	"bloodlust": func(t *testing.T) {
		freed(t, "gnolls").Boss("study: vampiric-king.w9, 3 gnoll").BossCard("bloodlust").Want("study: vampiric-king.w4, gnoll")
	},
}

func TestEveryBossCard(t *testing.T) {
	for _, card := range tt.Box().BossCards[1:] {
		if test := bossCardCases[card.ID]; test == nil {
			t.Errorf("the Boss card %s has no case", card.ID)
		} else {
			t.Run(card.ID, test)
		}
	}
}

// E8, and its like for every boss that attacks can beat.
func TestABossFallsAtOnceToItsFullHealthInDamageAndOpensItsPack(t *testing.T) {
	for _, c := range []struct {
		table  *tt.Table
		figure string
		health int8
		packs  []string
	}{
		{tt.Base(t, "ratkin"), "raging-troll", 15, []string{"pack-a"}},
		{tt.New(t, "22", "ratkin"), "diva-gorgon", 15, []string{"pack-m"}},
		{unhired(t, "ratkin"), "starved-vampire", 10, []string{"pack-l"}},
		{tt.New(t, "27", "ratkin"), "merged-slime", 15, []string{"pack-h"}},
		{tt.New(t, "29", "ratkin"), "mindless-reaper", 20, []string{"pack-n"}},
		{tt.New(t, "30", "ratkin"), "mad-dragon", 25, []string{"pack-k"}}, // damage does not open pack I
		{freed(t, "ratkin"), "vampiric-king", 30, []string{"pack-k", "pack-b"}},
	} {
		tb := c.table.Boss("vault: ratkin, " + c.figure)
		for dealt := range c.health {
			left, full := tb.Game().BossHealth()
			tt.Equal(tb, "the health of the "+c.figure, [2]int8{left, full}, [2]int8{c.health - dealt, c.health})
			tb.Edit(func(g *ho.Game) { g.Players[0].Deck.Absorb(&g.Players[0].Played); g.Players[0].Deck.Shuffle() })
			tb.Play("axe", "melee:"+c.figure)
		}
		tb.WantEnding(ho.BossDefeated).WantEarned(c.packs...)
	}
}
