// Package scenarios is the special rules and Boss cards of Keep the Heroes Out!, a file
// for each scenario in the booklet's order. Content names them, and gives them their
// rooms, tokens and numbers.
package scenarios

import (
	"maps"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
)

type (
	game      = ho.Game
	rule      = ho.RuleDef
	figure    = ho.Figure
	rules     = map[string]ho.Hooks
	bossCards = map[string]func(*game, *ho.Effect)
)

// The questions that special rules ask.
const (
	WhoGetsScroll  engine.Prompt = "who-gets-scroll"
	WhichGnollRuns engine.Prompt = "which-gnoll-runs"
	WhichGnolls    engine.Prompt = "which-gnolls"
	WhereImpGoes   engine.Prompt = "where-imp-goes"
	HireImps       engine.Prompt = "hire-imps"
	KeepWhich      engine.Prompt = "keep-which"
	SpendPotion    engine.Prompt = "spend-potion"
	WhereEggGoes   engine.Prompt = "where-egg-goes"
	WhichEggs      engine.Prompt = "which-eggs"
	WhichWitch     engine.Prompt = "which-witch"
	JewelsPrice    engine.Prompt = "jewels-price"
	WhoFetches     engine.Prompt = "who-fetches"
	WhoTrains      engine.Prompt = "who-trains"
	MayDestroy     engine.Prompt = "may-destroy"
	WhereHatchling engine.Prompt = "where-hatchling"
)

// Ties lists the questions of the base and the special rules that only break a tie.
func Ties() []engine.Prompt { return append(ho.Ties(), WhichEggs, WhoFetches) }

// Library is every special rule and Boss card, by the name that content gives it.
func Library() ho.Library {
	library := ho.Library{Rules: rules{}, BossCards: bossCards{}, RuleNeeds: ruleNeeds, CardNeeds: cardNeeds, Prompts: map[engine.Prompt]string{
		WhoGetsScroll:  "Who gets the Scroll?",
		WhichGnollRuns: "Choose the Gnoll that steps toward the hatch",
		WhichGnolls:    "Choose the room whose Gnolls move",
		WhereImpGoes:   "Choose where the Imp arrives",
		HireImps:       "Spend a coin from the Builder to hire the Imps?",
		KeepWhich:      "Spend another coin to keep one of the Imps' cards?",
		SpendPotion:    "Discard a Potion, so that no egg is laid?",
		WhereEggGoes:   "Choose where the egg is laid",
		WhichEggs:      "There are too few Faeries: which egg hatches?",
		WhichWitch:     "Choose the Witch who stays, as Cynthia",
		JewelsPrice:    "The Jewel's price: give up a monster beside it, or destroy a card",
		WhoFetches:     "Which hero takes the Jewel to the Reaper?",
		WhoTrains:      "Choose the class that becomes Epic",
		MayDestroy:     "You may destroy a card for good",
		WhereHatchling: "Choose where the hatchling appears",
	}}
	for _, scenario := range []func() (rules, bossCards){
		shared, stoneTroll, gorgonsGroove, communityService, familyTies, gildedLoyalty, safetyDrill, underSiege,
		pestControl, ultimatePrice, foreverKing, silentNight, moreTheMerrier, santaBaby, hungryTroll,
	} {
		hooks, cards := scenario()
		maps.Copy(library.Rules, hooks)
		maps.Copy(library.BossCards, cards)
	}
	return library
}

// Open reads content with this library, and remembers its last few results.
var Open = content.Cached(func(text []byte) (*ho.Box, error) { return ho.Open(text, Library()) })

// Load binds content and a resolved setup.
func Load(text []byte, setup engine.Setup) (*ho.Rules, error) {
	box, err := Open(text)
	if err != nil {
		return nil, err
	}
	return box.Bind(setup)
}
