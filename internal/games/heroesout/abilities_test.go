package heroesout_test

import (
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
)

// acts is a card with three act icons and nothing else on that side.
const acts = "toil-scroll"

var abilityCases = map[string]func(*testing.T){
	"dragon": func(t *testing.T) {
		tt.Base(t, "dragon").Put("study: dragon.w4").Play(acts, "act:heal").Want("study: dragon")
	},
	"witches": func(t *testing.T) {
		tb := tt.Base(t, "witches").Put("study: witch").Play(acts).WantRefused("act:portal:vault")
		tb.Choose("act:portal:study").WantPortals("study").WantRefused("act:portal")
	},
	"poltergeists": func(t *testing.T) {
		tb := tt.Base(t, "poltergeists").Put("study: poltergeist, book").Play("poltergeists-3")
		tb.WantRefused("move:apothecary", "act:haunt:cells").Choose("act:haunt:poltergeist:book:apothecary")
		tb.Play(acts, "act:haunt:poltergeist:book:cells").Want("cells: poltergeist, book")
	},
	"imps": func(t *testing.T) {
		tb := tt.Base(t, "imps").Put("workshop: imp, coin").Play("imps-2", "move:imp:coin:blacksmith", "act:move:imp:coin:vault", "act:move:imp:study")
		tb.Want("vault: coin", "study: imp")
	},
	"lizardfolk": func(t *testing.T) {
		tb := tt.Base(t, "lizardfolk").Put("study: lizardfolk, mage", "library: rogue").Play(acts).WantRefused("act:ranged:mage")
		tb.Choose("act:ranged:rogue").Want("library:")
	},
	"skeletons": func(t *testing.T) {
		tt.Base(t, "skeletons").Put("study: skeleton").Play(acts, "act:bone:study").Want("study: skeleton, bone")
	},
	"gnolls": func(t *testing.T) {
		tt.Base(t, "gnolls").Put("study: gnoll, rogue").Play(acts, "act:melee:rogue").Want("study: gnoll")
	},
	"slimes": func(t *testing.T) {
		tb := tt.Base(t, "slimes").Play(acts).WantRefused("act") // an ability needs a figure in the dungeon
		tb.Put("study: slime").Choose("act:draw").WantHands(1)
	},
	"ratkin": func(t *testing.T) {
		tb := tt.Base(t, "ratkin").Put("study: 8 ratkin").Play(acts).WantRefused("act:summon:library")
		tb.Choose("act:summon:study").Want("study: 9 ratkin").WantRefused("act:summon")
	},
	// E17.
	"stone-troll": func(t *testing.T) {
		tb := tt.New(t, "27", "stone-troll gnolls").Put("library: stone-troll, gnoll, book") // 27 bars the Slimes themselves
		tb.Play("stone-troll-2", "act:throw:book:study", "act:throw:gnoll:study").Seat(1).Choose("yes")
		tb.Want("library: stone-troll", "study: gnoll, book")
	},
	// E18.
	"gorgon": func(t *testing.T) {
		tb := tt.Base(t, "gorgon").Put("vault: gorgon").Guild("mage-eye", "rogue-hats").Play(acts, "act:oracle", "pass", "act:oracle", "yes")
		for _, seen := range tb.Events(ho.GuildSeen) {
			tt.Equal(tb, "the card seen", tb.Rules.GuildCards[seen.Guild].ID, "mage-eye")
		}
		tb.WantEvents(ho.GuildSeen, 2).Choose("cells").Want("cells: rogue").WantHands(3)
		deck := tb.Game().Guild.Deck
		tt.Equal(tb, "the bottom card", tb.Rules.GuildCards[deck.Cards[deck.Size-1]].ID, "mage-eye")
	},
	// E19.
	"spiders": func(t *testing.T) {
		tb := tt.Base(t, "spiders").Put("study: 2 spider", "graveyard: spider").Play("spiders-2", "act:web:spider@study", "act:web:spider@study")
		tb.Want("study: 2 spider.down").Reveal("mage-eye").Want("study: 2 spider, mage", "graveyard: mage")
	},
	// E20.
	"werewolf": func(t *testing.T) {
		tb := tt.New(t, "22", "werewolf").Boss("beast-trainer: werewolf, puppy, 2 bone", "workshop: diva-gorgon, 2 puppy")
		tb.Play("boots", "swarm:move:beast-trainer", "move:werewolf:bone:workshop", "move:puppy:bone:workshop")
		tb.Play("werewolf-2", "act:swarm:melee:workshop", "act:swarm:melee:workshop").Want("workshop: diva-gorgon.w8, werewolf, 3 puppy")
		tb.Play(acts).WantRefused("act:swarm")
	},
	// E21.
	"vampire": func(t *testing.T) {
		tb := tt.Base(t, "vampire").Put("study: vampire, 3 bat, book").Play(acts, "act:fetch")
		tb.WantOptions("card:vampire-1", "card:vampire-2", "card:vampire-3", "card:vampire-4").Choose("card:vampire-2").WantRefused("act:fetch")
		tt.Equal(tb, "cards in a known order", tb.Seat(0).Own().Deck.Top, 0)
		tb.Choose("play:vampire-2", "swarm:move:study", "move-all:library").Want("study:", "library: vampire, 3 bat")
	},
	// E22.
	"shroom-troop": func(t *testing.T) {
		tb := tt.Base(t, "shroom-troop").Put("study: shroom, 2 frog").Play(acts).WantRefused("act:move")
		tb.Choose("act:borrow:imps", "act:move:shroom:frog:vault").Want("study:", "vault: shroom, frog").Put("vault: rogue")
		tb.Play("grub", "act:borrow:cthulhu").WantRefused("act:mind-control", "act:move", "act:borrow")
	},
	// E12.
	"king-slime": func(t *testing.T) {
		tb := tt.Base(t, "king-slime slimes").Put("study: king-slime, mage")
		tb.Seat(1).Holding("slimes-1").Reveal("rogue-eye").Want("study: king-slime.w1, slime, mage, rogue")
		tb.Choose("figure:king-slime").Seat(1).Choose("defend:slimes-1", "summon:slime:study").Want("study: king-slime.w1, 2 slime, mage, rogue")
	},
	// E23.
	"faeries": func(t *testing.T) {
		tb := tt.New(t, "h1", "faeries shroom-troop").Put("vault: faerie, 3 shroom")
		tb.Reveal("archer-swords").Choose("figure:faerie", "figure:faerie").Want("vault: faerie, 3 shroom").WantEvents(ho.Unhurt, 2)
		tb.Put("graveyard: faerie").Reveal("mage-eye").Want("graveyard: mage")
	},
	// E25.
	"cynthia": func(t *testing.T) {
		tb := tt.Base(t, "cynthia").Put("vault: cynthia, book", "cells: mage, epic-warrior").Play(acts, "act:mind-control:mage:epic-warrior")
		tb.Want("vault: cynthia", "cells: mage, epic-warrior.w1").WantRefused("act:mind-control")
	},
	// E26.
	"reaper": func(t *testing.T) {
		tb := tt.Base(t, "reaper").Put("graveyard: reaper, 3 skeleton").Play("reaper-1", "swarm:act:graveyard").WantRefused("act:minion")
		tb.Choose("act:use:graveyard", "act:use:graveyard", "act:minion:skeleton", "act:minion:skeleton")
		tb.Want("graveyard: reaper, 5 skeleton").WantRefused("act")
	},
	// E27.
	"puppies": func(t *testing.T) {
		tb := tt.Base(t, "puppies slimes").Put("blacksmith: puppy, mage, slime", "workshop: 2 trap")
		slimes := tb.Seat(1).Holding("slimes-1")
		tb.Play("puppies-3", "act:bark:mage:workshop", "act:bark:slime:workshop")
		slimes.Choose("defend:slimes-1", "summon:slime:workshop").Want("blacksmith: puppy", "workshop: 2 slime")
	},
	// E28.
	"bats": func(t *testing.T) {
		tb := tt.Base(t, "bats").Put("library: bat, coin", "sewers: rookie", "graveyard: rogue").Portals("library", "graveyard").Play(acts)
		tb.WantRefused("act:echolocate:graveyard", "act:echolocate:coin").Choose("act:echolocate:bat:sewers").Want("library: coin", "sewers: bat, rookie")
	},
	// KHO-34.
	"cthulhu": func(t *testing.T) {
		tb := tt.Base(t, "cthulhu").Put("study: cthulhu, rogue", "vault: mage").Play("cthulhu-1").WantRefused("act:mind-control")
		tb.Choose("nap", "act:mind-control:mage:sewers").Want("study: cthulhu.down, rogue", "sewers: mage")
		tb.Play("claws").WantRefused("move", "melee", "swarm").Play("fire-scroll").Put("library: archer").WantRefused("ranged")
		tb.Reveal("mage-eye").Want("study: cthulhu.down, rogue, mage")
		tb.Play("cthulhu-3", "nap").Play("axe", "melee:rogue").Want("study: cthulhu, mage")
	},
}

func TestEveryClansAbility(t *testing.T) {
	for _, clan := range tt.Box().Clans[1:] {
		if test := abilityCases[clan.ID]; test == nil {
			t.Errorf("the clan %s has no case", clan.ID)
		} else {
			t.Run(clan.ID, test)
		}
	}
}

// KHO-11.
func TestAThrowRunsToTheEndOfAStraightLineOfPassages(t *testing.T) {
	tb := tt.New(t, "27", "stone-troll").Put("vault: stone-troll, coin, trap, crate", "graveyard: rogue").Play(acts)
	tb.WantRefused("act:throw:coin:apothecary", "act:throw:coin:beast-trainer", "act:throw:coin:cells")
	tb.Choose("act:throw:coin:sewers", "act:throw:trap:graveyard", "act:throw:crate:workshop").Want("sewers: coin", "graveyard: rogue, trap", "workshop: crate")
	tt.New(t, "27", "stone-troll").Put("library: stone-troll, coin").Play(acts).WantRefused("act:throw:coin:apothecary") // a wall
}

// E13.
func TestOnlySmallerMonstersAreThrown(t *testing.T) {
	tb := tt.New(t, "h1", "shroom-troop imps").Put("vault: 2 shroom, imp, frog, trap, coin").Play(acts, "act:borrow:stone-troll")
	tb.WantRefused("act:throw:imp", "act:throw:shroom").Choose("act:throw:trap:workshop", "act:throw:coin:workshop").Want("workshop: trap, coin")

	tb = tt.New(t, "h1", "stone-troll imps slimes dragon").Put("vault: stone-troll, imp, slime, dragon, rogue").Play(acts)
	tb.WantOffered("act:throw:imp:library", "act:throw:slime:library").WantRefused("act:throw:dragon", "act:throw:rogue", "act:throw:stone-troll")
}

// KHO-11.
func TestAThrowNeedsTheOwnersConsentAndARefusalCostsNoAct(t *testing.T) {
	tb := tt.New(t, "h1", "stone-troll imps").Put("vault: stone-troll, imp").Play("boots", "act:throw:imp:library")
	tb.Seat(1).WantAsked(ho.Consent).Choose("pass")
	tb.WantRefused("act:throw:imp").Choose("act:use:vault").Want("vault: stone-troll, imp, coin")
}

func TestTheOracleNamesAnEpicCardAsEpic(t *testing.T) {
	tb := tt.Base(t, "gorgon", "epic=mage").Put("vault: gorgon").Guild("mage-eye").Play(acts, "act:oracle", "pass")
	tt.Equal(tb, "the class seen", tb.Rules.Kinds[tb.Events(ho.GuildSeen)[0].Class].ID, "epic-mage")
}

// KHO-14.
func TestALyingSpiderDoesAnythingButStandsUpToMove(t *testing.T) {
	tb := tt.Base(t, "spiders").Put("vault: spider.down, rogue").Play("axe", "melee:rogue").Play(acts, "act:use:vault").Want("vault: spider.down, coin")
	tb.Play("mole", "move:spider:study").Want("study: spider")
}

// KHO-14.
func TestASummonedHeroShowsOffAndMeetsTrapsBeforeAWebWhichKeepsItFromInspiring(t *testing.T) {
	tb := tt.Base(t, "spiders", "epic=warrior").Put("study: spider.down, trap, coin, 2 rogue", "graveyard: spider.down, 2 trap").Reveal("warrior-eye")
	tb.Want("study: spider, epic-warrior.w1, 2 rogue", "graveyard: spider.down")
}

// KHO-14.
func TestAWebCatchesOnlyTheFirstSurvivorOfACharge(t *testing.T) {
	tb := tt.Base(t, "spiders").Plundered("workshop").Put("workshop: 2 rogue", "blacksmith: 3 spider.down, trap")
	rookieIn(tb, "workshop").WantEvents(ho.Caught, 1)
	tt.Equal(tb, "who was caught", tb.Rules.Def(&tb.Events(ho.Caught)[0].Figure).ID, "rogue")
	tb.Want("blacksmith: spider, rogue, rookie") // the second inspired the first, and both attacked
}

// KHO-12.
func TestMindControlForcesAStepIntoTrapsThatInspiresNobody(t *testing.T) {
	tb := tt.Base(t, "cynthia").Put("vault: cynthia, 2 book", "library: book", "cells: mage", "apothecary: 2 rogue", "sewers: trap")
	tb.Play(acts).WantRefused("act:mind-control:mage:sewers", "act:mind-control:from-library")
	tb.Choose("act:mind-control:mage:apothecary").Want("apothecary: 2 rogue, mage").WantTreasure("apothecary", 2)
	tb.Choose("act:mind-control:mage:sewers").Want("sewers:").WantRefused("act:mind-control")
}

func TestMindControlWorksOnABossWithAFigure(t *testing.T) {
	tb := tt.Base(t, "cynthia").Boss("vault: cynthia, 3 book", "study: raging-troll, rogue")
	tb.Play(acts, "act:mind-control:rogue:raging-troll", "act:mind-control:raging-troll:rogue", "act:mind-control:raging-troll:library")
	tb.Want("study:", "library: raging-troll.w1")
}

// E14.
func TestTheCauldronIsBeyondMindControl(t *testing.T) {
	tb := tt.New(t, "26", "cynthia").Boss("apothecary: cynthia, book, wild-shroom").Play(acts)
	tb.WantRefused("act:mind-control:cauldron", "act:mind-control:wild-shroom:cauldron").WantOffered("act:mind-control:wild-shroom:sewers")
}

// E15.
func TestAControlledHeroMustStrikeTheChampionWhoMayStrikeAnyone(t *testing.T) {
	tb := tt.Base(t, "cynthia").Put("vault: cynthia, 2 book", "study: champion, mage, rogue").Play(acts)
	tb.WantRefused("act:mind-control:mage:rogue").WantOffered("act:mind-control:champion:mage")
	tb.Choose("act:mind-control:mage:champion", "act:mind-control:champion:rogue").Want("study: champion.w1, mage")
}

// E24.
func TestFaeriesDestroyACardToGainAScroll(t *testing.T) {
	tb := tt.Base(t, "faeries").Offer("fire-scroll, swords")
	faeries := tb.Seat(0).Discarded("faeries-1").Play("faeries-3").WantRefused("gain").Choose("destroy").WantRefused("gain:swords")
	faeries.Choose("gain:fire-scroll").WantDiscards("fire-scroll").WantEvents(ho.CardDestroyed, 1)
}

// KHO-13.
func TestBarkMovesOneEnemyOrAnotherPlayersMonsterWithNoLoadAndInspiresNobody(t *testing.T) {
	tb := tt.Base(t, "puppies dragon").Boss("vault: 2 puppy, dragon, raging-troll, 2 rogue, coin", "study: 2 mage", "sewers: 3 trap", "library: archer")
	tb.Play(acts).WantRefused("act:bark:puppy", "act:bark:archer", "act:bark:dragon:coin", "act:bark:rogue:library")
	tb.Choose("act:bark:rogue:study", "act:bark:dragon:sewers", "act:bark:raging-troll:study")
	tb.Want("study: 2 mage, rogue, raging-troll", "sewers: dragon.w3", "vault: 2 puppy, rogue, coin").WantTreasure("study", 3)
}

// E16. KHO-38: the booklet prints it under Champions. Scenario 30 bars the Bats, so the Bat is an Imp.
func TestBarkingAtAnAllyDrawsAnOpportunityAttack(t *testing.T) {
	tt.New(t, "30", "puppies imps").Put("study: puppy, imp, rogue").Play(acts, "act:bark:imp:vault").Want("study: puppy, rogue", "vault:")
}

func TestEcholocationLetsThePlayerChooseAmongTheNearestEnemies(t *testing.T) {
	tb := tt.Base(t, "bats").Boss("vault: bat", "library: rogue", "workshop: raging-troll", "cells: mage").Play(acts)
	tb.WantOffered("act:echolocate:library").WantRefused("act:echolocate:cells").Choose("act:echolocate:workshop").Want("workshop: bat, raging-troll")
}

// KHO-16.
func TestShroomsBorrowFromAnOpenClanThatIsNeitherPlayedNorBarred(t *testing.T) {
	tb := tt.Base(t, "shroom-troop imps").Put("vault: shroom", "study: frog").Play(acts).WantRefused("act:borrow").Put("vault: frog")
	tb.WantRefused("act:borrow:imps", "act:borrow:shroom-troop").WantOffered("act:borrow:gnolls", "act:borrow:bats")
	tt.New(t, "27", "shroom-troop").Put("vault: shroom, frog").Play(acts).WantRefused("act:borrow:slimes", "act:borrow:king-slime")

	tb = tt.Deal(t, "act-2", "any", "new-box").Choose("clan:ratkin")
	lose(tb).Choose("clan:ratkin").Strip().Clear("apothecary").Boss("apothecary: ratkin").Edit(func(g *ho.Game) { g.Battle.Damage = 6 })
	tb.Seat(0).Holding("mole").Choose("rule:overload", "clan:shroom-troop").Strip() // 26 has opened only their own pack
	tb.Put("vault: shroom, frog").Play(acts).WantRefused("act:borrow:bats").WantOffered("act:borrow:gnolls")
}

// KHO-16.
func TestABorrowedPassiveIsAlwaysOnAndBorrowingGivesNoMinions(t *testing.T) {
	tb := tt.Base(t, "shroom-troop").Put("vault: shroom, 3 frog, bone").Play(acts, "act:borrow:reaper").WantRefused("act:minion")
	tb.Choose("act:borrow:faeries").Reveal("archer-eye").Want("vault: shroom, frog, bone")
	tb.Put("study: shroom").Play("grub", "act:borrow:king-slime").Reveal("mage-eye").Want("study: archer, mage")
}

func TestABorrowedAbilityKeepsItsCost(t *testing.T) {
	tb := tt.Base(t, "shroom-troop").Put("vault: 3 shroom, frog, 3 rogue").Play(acts, "act:borrow:werewolf").WantRefused("act:swarm")
	tb.Put("vault: bone").Choose("act:swarm:melee").Want("vault: 3 shroom")
}

func TestAThrownOrBarkedSpiderStandsUp(t *testing.T) {
	tt.Base(t, "puppies spiders").Put("vault: puppy, spider.down").Play(acts, "act:bark:spider:study").Want("study: spider")
	tt.New(t, "h1", "stone-troll spiders").Put("vault: stone-troll, spider.down").Play(acts, "act:throw:spider:workshop", "yes").Want("workshop: spider")
}
