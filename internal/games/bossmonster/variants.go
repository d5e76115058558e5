package bossmonster

import "github.com/lair/lair/internal/engine"

// Variants are the optional rules in force.
type Variants struct {
	Classic               bool
	IChooseYou            bool
	UnlimitedLives        bool
	HardMode              bool
	Machinations          bool
	EndOfTurnScoring      bool
	AnniversaryEnding     bool
	AnniversaryTiming     bool
	AdvancedOnAdvanced    bool
	OptionalFirstRoom     bool
	SeededDiscard         bool
	FirstPrintCrushinator bool
}

// The figures in the variants.
const (
	easyHeroHealth = 4
	seededRooms    = 4
	seededSpells   = 2
)

type variant struct {
	id, name, summary, group string
	on                       *bool
}

func (v *Variants) list() []variant {
	const ending = "way the game ends"
	return []variant{
		{"classic", "Classic", "Everyone discards 2 of their 7 opening cards.", "", &v.Classic},
		{"i_choose_you", "I Choose You", "You are dealt two bosses and keep one.", "", &v.IChooseYou},
		{"hard_mode", "Hard Mode", "The weakest heroes, with 4 health, stay at home.", "", &v.HardMode},
		{"machinations", "Machinations", "End a round with no new soul, and you may draw a room or a spell.", "", &v.Machinations},
		{"unlimited_lives", "Unlimited Lives", "Nobody is eliminated. When the heroes run out, souls minus wounds decides.", ending, &v.UnlimitedLives},
		{"end_of_turn_scoring", "End-of-turn scoring", "Ten souls and five wounds count only once the round is over.", ending, &v.EndOfTurnScoring},
		{"anniversary_ending", "Anniversary ending", "After a round with anyone at 10 souls or 5 wounds, souls minus wounds decides.", ending, &v.AnniversaryEnding},
		{"anniversary_timing", "Anniversary timing", "Anyone may answer anything, and boosting a hero's room hurts it at once.", "", &v.AnniversaryTiming},
		{"advanced_on_advanced", "Advanced on advanced", "An advanced room may cover another that shares a treasure.", "", &v.AdvancedOnAdvanced},
		{"optional_first_room", "Optional first room", "You may start with an empty dungeon.", "", &v.OptionalFirstRoom},
		{"seeded_discard", "Seeded discard", "The discard pile starts with 4 rooms and 2 spells.", "", &v.SeededDiscard},
		{"first_print_crushinator", "First-print Crushinator", "The Crushinator works any number of times a round.", "", &v.FirstPrintCrushinator},
	}
}

// Options lists the variants for the catalogue.
func Options() []engine.OptionSpec {
	var specs []engine.OptionSpec
	for _, v := range new(Variants).list() {
		specs = append(specs, engine.OptionSpec{
			ID: v.id, Name: v.name, Summary: v.summary, Group: v.group,
			Values: []string{"false", "true"}, Default: "false",
		})
	}
	return specs
}
