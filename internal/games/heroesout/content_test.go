package heroesout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ho "github.com/lair/lair/internal/games/heroesout"
	tt "github.com/lair/lair/internal/games/heroesout/tabletest"
	"github.com/lair/lair/internal/names"
)

// These tests hold the content against the tables that it was written from, in those tables' own notation.

func wantText(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

// KHO-3: defend and portal are swapped back, so the Slimes split on a defend.
func TestTheClansMatchTheirTables(t *testing.T) {
	table := map[string]struct{ figures, role, start, deck string }{
		"dragon":       {"1x5", "CC H", "1 gem", "3 ranged ranged / act; 2 ambush:1:gem / move move; 5 move melee / act"},
		"witches":      {"2x2", "Sup M", "2 hats", "4 move act; 3 act / frog / ambush:1:hats; 3 draw defend / ranged ranged"},
		"poltergeists": {"3x1", "Sup M", "2 swords", "2 draw act; 4 move / melee melee; 4 ambush:1:swords / move act"},
		"imps":         {"4x1", "Sup S", "4 swords", "4 ambush:1:swords / move melee; 3 move act act; 3 trap / act"},
		"lizardfolk":   {"5x1", "CC M", "3 eye", "3 swarm:ranged / ambush:1:eye; 3 defend>swarm:move; 4 move act"},
		"skeletons":    {"6x1", "Def M", "3 eye", "4 move act; 4 melee>summon:1; 2 ambush:1:eye / act"},
		"gnolls":       {"7x1", "CC M", "2 crossbones", "5 move act / ambush:1:crossbones; 3 melee>coin; 2 pay:coin>summon:3"},
		"slimes":       {"8x1", "Def M", "4 crossbones", "4 defend>summon:1; 3 move melee / ambush:1:crossbones; 3 move move / act"},
		"ratkin":       {"9x1", "Def S", "4 hats", "5 swarm:move / melee; 3 act act / melee; 2 ambush:2:hats / move"},
		"stone-troll":  {"1x6", "CC H", "1 swords", "5 melee melee / move; 3 act act / move melee; 2 ambush:1:swords / move move"},
		"gorgon":       {"1x4", "Def M", "1 hats", "4 move act; 3 defend>melee / ranged; 3 ambush:1:hats / act ranged"},
		"spiders":      {"5x1", "Def S", "3 eye", "4 ambush:1:eye act; 3 act act / move; 3 move melee"},
		"werewolf":     {"1x4, 6 puppies", "CC M", "1 eye, with 1 puppy", "3 move melee; 3 act act / bone move; 2 minion:1 bone / move; 2 ambush:1:eye / minion:2"},
		"vampire":      {"1x3, 3 bats", "Sup M", "1 hats, with 1 bat", "3 book act / move; 3 swarm:move / melee act; 2 minion:1 move; 2 ambush:1:hats / act act"},
		"shroom-troop": {"8x1", "Def S", "4 crossbones", "3 ambush:2:crossbones / move; 3 summon:1 / move melee; 2 summon:2 / frog; 2 frog act"},
		"king-slime":   {"1x5, 8 slimes", "CC H", "1 crossbones", "4 move melee; 2 swarm:melee / act; 2 swarm:move / act act; 2 ambush:1:crossbones / melee melee"},
		"faeries":      {"4x1", "Sup S", "3 hats", "4 move act; 3 ambush:1:hats / ranged move; 3 destroy>gain:scroll / act"},
		"cynthia":      {"1x2", "Sup M", "1 hats", "2 book act / move; 1 move act; 1 ambush:1:hats / portal; 1 draw defend / ranged ranged"},
		"reaper":       {"1x4, 6 skeletons", "Sup M", "1 eye, with 1 skeleton", "3 swarm:act / move; 3 move melee; 2 banish / bone act; 2 ambush:1:eye / swarm:move"},
		"puppies":      {"6x1", "Def S", "4 swords", "4 move act; 4 move melee / defend; 2 ambush:1:swords / act act"},
		"bats":         {"3x1", "CC S", "2 eye", "5 act melee; 3 ambush:1:eye / melee melee; 2 swarm:melee / move"},
		"cthulhu":      {"1x5", "Sup H", "1 gem", "3 nap act / move; 3 act act / melee melee; 2 nap draw; 2 ambush:1:gem / move move"},
	}
	box := tt.Box()
	roles := map[ho.Role]string{ho.CrowdControl: "CC", ho.Defender: "Def", ho.Supporter: "Sup"}
	minions := map[string]string{"puppy": "puppies", "bat": "bats", "slime": "slimes", "skeleton": "skeletons"}
	for i, clan := range box.Clans[1:] {
		want, figure, minion := table[clan.ID], box.Kinds[clan.Figure], box.Kinds[clan.Minion]
		figures, start := fmt.Sprint(figure.Count, "x", figure.Health), fmt.Sprint(clan.Start, " ", clan.StartIn)
		if clan.Minion != 0 {
			figures += fmt.Sprint(", ", minion.Count, " ", minions[minion.ID])
		}
		if clan.StartMinions > 0 {
			start += fmt.Sprint(", with ", clan.StartMinions, " ", minion.ID)
		}
		wantText(t, clan.ID, figures, want.figures)
		wantText(t, clan.ID, roles[clan.Role]+" "+strings.ToUpper(figure.Size.String()[:1]), want.role)
		wantText(t, clan.ID, start, want.start)
		wantText(t, clan.ID, strings.Join(names.Of(clan.Deck, func(card *ho.CardDef) string { return fmt.Sprint(card.Copies, " ", card.Text()) }), "; "), want.deck)
		wantText(t, clan.ID+" is a base clan", fmt.Sprint(clan.Base), fmt.Sprint(i < 9))
	}
	wantText(t, "clans", fmt.Sprint(len(box.Clans)-1), fmt.Sprint(len(table)))
}

func TestEachPackHoldsItsClan(t *testing.T) {
	var got []string
	for _, clan := range tt.Box().Clans {
		if clan.Pack != 0 {
			got = append(got, strings.TrimPrefix(tt.Box().Unlocks[clan.Pack].ID, "pack-")+" "+clan.ID)
		}
	}
	slices.Sort(got)
	wantText(t, "the packs", strings.Join(got, ", "),
		"a stone-troll, b bats, c cynthia, e shroom-troop, f faeries, h king-slime, i puppies, j werewolf, l vampire, m gorgon, n reaper, o spiders")
}

// KHO-3: the Shield defends, and the Scrolls open portals.
func TestTheLootMatchesItsTables(t *testing.T) {
	table := map[ho.CardKind]map[string]string{
		ho.Equipment: {
			"shovel": "melee / swarm:act", "swords": "defend / swarm:melee",
			"boots": "act / swarm:move", "shield": "defend / swarm:move",
			"axe": "melee / swarm:melee", "crossbow": "move / swarm:ranged",
			"claws": "move melee / swarm:melee", "banner": "ranged / swarm:trap",
		},
		ho.Beast: {
			"moomootaur": "draw move melee", "raven": "draw defend / draw melee",
			"mimic": "draw trap coin", "mole": "draw move move",
			"oculord": "draw ranged ranged", "treant": "draw melee frog",
			"tiger": "draw melee / draw move", "grub": "draw act act",
		},
		ho.Scroll: {
			"fire-scroll": "portal / ranged ranged ranged", "plenty-scroll": "portal / coin frog book bone",
			"toil-scroll": "portal / act act act", "ward-scroll": "portal / defend / melee melee",
			"bones-scroll": "portal / ambush:2:crossbones ranged", "shadows-scroll": "portal / ambush:2:hats trap",
			"wind-scroll": "portal / ranged move move", "haste-scroll": "portal / move move move",
		},
		ho.Potion: {},
	}
	for icon := range strings.FieldsSeq("swarm ranged trap defend act ambush move melee") {
		table[ho.Potion][icon+"-potion"] = "sift:" + icon
	}
	gadgets, loot := map[string][]string{}, 0
	for _, card := range tt.Box().Cards {
		if pack := tt.Box().Unlocks[card.Pack].ID; card.Kind == ho.Gadget {
			gadgets[pack] = append(gadgets[pack], card.Text())
		} else if card.Kind > ho.Tactics {
			loot += int(card.Copies)
			wantText(t, card.ID, card.Text(), table[card.Kind][card.ID])
		}
	}
	wantText(t, "Loot cards", fmt.Sprint(loot), "32")
	wantText(t, "the first Gadgets", strings.Join(gadgets[""], "; "),
		"search:ambush / summon:1>act; search:ranged / ranged>move; search:melee / melee>melee; "+
			"search:move / move>trap; search:act / act>draw; search:defend / defend>ranged")
	wantText(t, "pack G", strings.Join(gadgets["pack-g"], "; "),
		"search:swarm / move move; search:draw / destroy draw; search:portal / portal>move; "+
			"search:melee / trap trap; search:act / banish; search:trap / ranged ranged")
}

func TestTheSupplyMatchesItsTables(t *testing.T) {
	box := tt.Box()
	var figures, rooms []string
	for _, kind := range box.Kinds {
		if kind.Side == ho.Hero || kind.Side == ho.Stray {
			figures = append(figures, fmt.Sprint(kind.ID, " ", box.Kinds[kind.Class].Count, "x", kind.Health))
		}
	}
	wantText(t, "the enemies", strings.Join(figures, ", "),
		"warrior 5x1, rogue 5x1, archer 5x1, mage 5x1, rookie 5x1, epic-warrior 5x2, epic-rogue 5x1, epic-archer 5x1, epic-mage 5x1, champion 5x3, "+
			"mecha-spider 5x1, guild-imp 4x1, wild-bat 3x1, wild-shroom 8x1, bureaucrat 8x1, wild-faerie 4x1, undead 6x1, fleeing-gnoll 7x3") // KHO-10
	for _, room := range box.RoomDefs[1:] {
		rooms = append(rooms, roomCode(room)+" "+room.Type.String())
	}
	slices.Sort(rooms)
	wantText(t, "the rooms", strings.Join(rooms, ", "),
		"APO hats, BEA crossbones, BLA swords, BLD special, CEL special, GRA eye, GUA skull, LAB special, LIB hats, SEW crossbones, STU eye, VAU gem, VOR skull, WOR swords")
	supply, chests := box.Numbers.Supply, box.Numbers.Treasures
	wantText(t, "resources, traps, eggs and crates",
		fmt.Sprint(supply[ho.Coin], supply[ho.Bone], supply[ho.Frog], supply[ho.Book], supply[ho.Trap], supply[ho.Egg], supply[ho.Crate]), "5 5 5 5 5 5 7")
	wantText(t, "the treasures", fmt.Sprint(chests[ho.Ransack], chests[ho.Curse], chests[ho.Rally], chests[ho.Prisoner]), "[1 2 1] [1 1 2] [1 1 1] [1 1 1]")
}

func roomCode(room *ho.RoomDef) string {
	if room.ID == "builder" {
		return "BLD"
	}
	return strings.ToUpper(room.ID[:3])
}

func TestTheMapsMatchTheirTable(t *testing.T) {
	table := map[string]struct{ grid, passages, portals string }{
		"21": {"LAB1 BEA2 GRA2 . . / . . SEW2 APO2 CEL1 / BLA2 WOR3 VAU4 STU3 LIB1", "LAB-BEA-GRA-SEW-VAU, CEL-APO-SEW, BLA-WOR-VAU-STU-LIB", "GRA LIB"},
		"22": {". WOR1 BEA2 BLA2 GUA3 / APO1 VAU4 STU1 BLD2 LIB3 / CEL2 GRA1 . SEW2 .", "GUA-BLA-BLD-STU-VAU-APO-CEL, LIB-BLD-SEW, BEA-STU, WOR-VAU-GRA", "GUA SEW"},
		"23": {"CEL2 LIB3 . . . . . / . VAU4 BLD3 . . . GUA3 / . . . . . . .", "CEL-LIB-VAU-BLD", "VAU GUA"},
		"24": {"CEL2 VAU4 BLA3 WOR2 APO2 / . . . . SEW2 / . STU1 LIB1 GRA1 BEA2", "CEL-VAU-BLA-WOR-APO-SEW-BEA-GRA-LIB-STU", "SEW LIB"},
		"25": {"CEL1 LIB2 STU2 . . / . . APO2 SEW1 GUA1 / BLD2 WOR3 VAU4 GRA3 . / . . . BLA2 BEA1", "CEL-LIB-STU-APO-VAU, GUA-SEW-APO, BLD-WOR-VAU-GRA-BLA-BEA", "GUA VAU BEA"},
		"26": {"APO1 SEW2 GUA2 . . / . . WOR2 CEL1 . / GRA2 BEA3 VAU4 BLA3 . / . . . STU2 LIB1", "APO-SEW-GUA-WOR-VAU, CEL-WOR, GRA-BEA-VAU-BLA-STU-LIB", "SEW GRA LIB"},
		"27": {"GUA2 BLD3 GRA2 . . / . . BEA3 . CEL1 / WOR2 BLA3 VAU4 APO3 SEW2 / . . STU3 LIB2 .", "GUA-BLD-GRA-BEA-VAU, WOR-BLA-VAU-APO-SEW-CEL, VAU-STU-LIB", "GUA VAU SEW"},
		"28": {". . CEL1 . . / BEA3 . LIB3 . SEW2 / WOR2 BLA3 VAU4 STU3 APO2 / . . . VOR2 GRA3", "BEA-WOR-BLA-VAU-STU-APO-SEW, CEL-LIB-VAU, GRA-VOR-STU", "SEW VAU"},
		"29": {"VOR1 GRA2 BEA2 . . / . . WOR3 . CEL1 / LIB2 STU3 VAU4 BLA3 BLD2 / . . APO3 SEW2 .", "VOR-GRA-BEA-WOR-VAU, LIB-STU-VAU-BLA-BLD-CEL, VAU-APO-SEW", "GRA LIB BLD"},
		"30": {". . . CEL2 SEW2 / . . BLA3 WOR3 APO2 / GRA2 STU3 VAU4 BEA1 LIB3", "CEL-SEW-APO-WOR-BLA-VAU, GRA-STU-VAU-BEA-LIB, BEA-WOR", "SEW GRA LIB"},
		"h1": {"GUA2 BLA1 . . . / WOR1 SEW0 . . LIB2 / GRA0 VAU4 APO0 BEA1 CEL1 / . STU0 . . .", "LIB-CEL-BEA-APO-VAU, GUA-BLA-SEW-VAU-STU, WOR-SEW, GRA-VAU", ""},
		"h2": {". GRA1 WOR2 . / . BEA1 BLA2 . / CEL2 APO1 VAU4 STU2 / . . LIB2 SEW1", "GRA-WOR-BLA-VAU, BEA-BLA, CEL-APO-VAU-STU, VAU-LIB-SEW", "WOR SEW"},
		"h3": {". . APO2 GUA3 . / . . SEW1 . . / CEL2 STU1 VAU4 WOR1 BEA2 / . BLA2 GRA1 LIB2 .", "GUA-APO-SEW-VAU, CEL-STU-VAU-WOR-BEA, VAU-GRA-LIB, BLA-GRA", "GUA VAU"},

		"hungry-troll": {"CEL2 . . LAB1 . / BEA1 . SEW3 STU2 LIB1 / GRA2 APO3 VAU4 BLA3 WOR2", "CEL-BEA-GRA-APO-VAU-BLA-WOR-LIB-STU-LAB, VAU-SEW", "LAB VAU"},
	}
	box := tt.Box()
	code := func(room ho.Room) string { return roomCode(box.RoomDefs[room]) }
	for _, scenario := range box.Scenarios[1:] {
		m, want := scenario.Map, table[scenario.ID]
		var portals []string
		grid := make([][]string, m.Rows)
		for row := range grid {
			grid[row] = slices.Repeat([]string{"."}, int(m.Columns))
		}
		for _, tile := range m.Tiles {
			if grid[tile.Row][tile.Column] = fmt.Sprint(code(tile.Room), tile.Treasure); tile.Portal {
				portals = append(portals, code(tile.Room))
			}
		}
		wantText(t, scenario.ID, strings.Join(names.Of(grid, func(row []string) string { return strings.Join(row, " ") }), " / "), want.grid)
		wantText(t, scenario.ID, strings.Join(names.Of(m.Passages, func(chain []ho.Room) string { return strings.Join(names.Of(chain, code), "-") }), ", "), want.passages)
		slices.Sort(portals)
		wantText(t, scenario.ID, fmt.Sprint(portals), fmt.Sprint(slices.Sorted(strings.FieldsSeq(want.portals))))
	}
}

// KHO-10: a ban on a minion bans its Overlord. KHO-35: H1 has the Special Setup printed above it, and H3 no Puppies cards.
func TestEachScenarioStartsWithItsCardsTokensAndBans(t *testing.T) {
	table := map[string]struct {
		cards  string
		total  int8
		barred string
		start  []string
	}{
		"21": {"3 assembling-the-troll", 19, "stone-troll", []string{"graveyard: 5 crate"}},
		"22": {"4 fanclub, 0 warrior", 16, "gorgon", []string{"study: ticket"}},
		"23": {"3 prisoner", 19, "spiders", []string{"cells: jailed-vampire", "builder: 2 coin"}},
		"24": {"2 invader, 0 traitor", 18, "dragon gnolls werewolf puppies",
			[]string{"study: hatch", "cells: chained-dragon", "workshop: flag", "apothecary: flag", "graveyard: flag", "beast-trainer: flag"}},
		"25": {"2 get-em-boys, 2 slash-them", 20, "imps vampire bats", nil},
		"26": {"2 magic-cauldron", 18, "shroom-troop", []string{"apothecary: cauldron"}},
		"27": {"1 king-bruce, 4 slimy-bureaucrat", 21, "slimes king-slime", nil},
		"28": {"4 infestation", 20, "faeries", []string{"beast-trainer: 2 egg", "graveyard: egg"}},
		"29": {"2 rigor-mortis, 4 skeleton", 22, "skeletons reaper", []string{"vortex: necromancer"}},
		"30": {"3 forever-king", 19, "dragon vampire bats", []string{"cells: 6 crate, key", "beast-trainer: chained-dragon"}},
		"h1": {"2 librarian", 18, "cthulhu", []string{"library: baby-cthulhu, book"}},
		"h2": {"4 puppies", 20, "gnolls cthulhu", []string{"vault: baby-cthulhu", "workshop: 2 gnoll-puppy", "beast-trainer: 2 gnoll-puppy", "sewers: 3 gnoll-puppy"}},
		"h3": {"2 librarian, 0 puppies", 18, "gnolls cthulhu", []string{"vault: baby-cthulhu, book", "apothecary: 2 gnoll-puppy", "beast-trainer: 3 gnoll-puppy", "library: 2 gnoll-puppy"}},

		"hungry-troll": {"2 hatchling", 18, "lizardfolk stone-troll", []string{"cells: 2 rare-lizardfolk", "sewers: rare-lizardfolk", "study: 2 rare-lizardfolk"}},
	}
	for _, scenario := range tt.Box().Scenarios[1:] {
		t.Run(scenario.ID, func(t *testing.T) {
			want := table[scenario.ID]
			tb := tt.Deal(t, scenario.ID, "any", "rookies=0", "built-in").WantGuild(want.cards).Want(want.start...)
			g := tb.Game()
			tt.Equal(tb, "Guild cards", g.GuildLeft(), want.total)
			for room := range g.Built.All {
				if id := g.RoomDefs[room].ID + ":"; !slices.ContainsFunc(want.start, func(line string) bool { return strings.HasPrefix(line, id) }) {
					tb.Want(id)
				}
			}
			for _, clan := range g.Clans[1:] {
				if slices.Contains(strings.Fields(want.barred), clan.ID) {
					tb.WantRefused("clan:" + clan.ID)
				} else {
					tb.WantOffered("clan:" + clan.ID)
				}
			}
		})
	}
}

func TestTheBossDecksMatchTheirTable(t *testing.T) {
	table := map[string]string{
		"troll":         "3 throw, 3 charge, 4 feed-the-troll",
		"gorgon":        "3 sing-with-me, 2 breaking-hearts, 5 make-it-rain",
		"guardians":     "4 deploy, 3 clean-up, 3 refresh",
		"werewolf":      "4 fury-swipes, 2 uproar, 4 dragon-mama",
		"vampire":       "4 bats, 3 reader, 3 bite",
		"cauldron":      "4 march, 3 suicide-squad, 3 magic-growth",
		"king-slime":    "1 absorb, 6 paperwork, 3 hardworkers",
		"treant":        "4 for-the-queen, 3 drain-stamina, 3 drain-magic",
		"reaper":        "4 death-scythe, 3 dawn-of-the-dead, 3 undead-parade",
		"mad-dragon":    "5 dragons-breath, 1 scorched-earth, 4 fire-rain",
		"vampiric-king": "7 royal-bats, 2 page-turner, 1 bloodlust",
	}
	for _, boss := range tt.Box().Bosses[1:] {
		deck := names.Of(boss.Deck, func(card *ho.BossCardDef) string { return fmt.Sprint(card.Copies, " ", card.ID) })
		wantText(t, boss.ID, strings.Join(deck, ", "), table[boss.ID])
	}
}

func TestTheGuildHasOneCardOfEachClassAndTypeAndThreeRookiesOfEachType(t *testing.T) {
	tb := tt.Deal(t, "h1", "imps", "rookies=12").Strip().LastCards()
	g, copies := tb.Game(), map[string]int{}
	for _, card := range g.Guild.Deck.List() {
		copies[g.GuildCards[card].ID]++
	}
	for symbol := range strings.FieldsSeq("swords hats eye crossbones") {
		for class, want := range map[string]int{"warrior": 1, "rogue": 1, "archer": 1, "mage": 1, "rookie": 3} {
			tt.Equal(tb, class+"-"+symbol, copies[class+"-"+symbol], want)
		}
	}
}
