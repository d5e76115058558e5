package tactics

import (
	"regexp"
	"strings"
	"testing"

	bm "github.com/lair/lair/internal/games/bossmonster"
)

const (
	threeDamage = "neanderthal-cave"
	sixDamage   = "neanderthal-cave neanderthal-cave"
	nineSouls   = "cleric-11 cleric-13 fighter-11 fighter-13 cleric-4"
	fourWounds  = "thief-11 thief-13"
)

func TestChoices(t *testing.T) {
	for _, test := range []struct {
		name string
		scene
		want string // a pattern for all of the bot's moves
	}{
		{"lures a hero that it can kill", scene{
			stage: bm.Building, town: "thief-4",
			bot: side{rooms: threeDamage, hand: "golem-factory bottomless-pit"},
		}, "build:bottomless-pit:2"},
		{"leaves a hero that it cannot kill", scene{
			stage: bm.Building, town: "mage-8",
			bot: side{rooms: threeDamage, hand: "brainsucker-hive golem-factory"},
		}, "build:golem-factory:2"},
		{"builds a fifth room, and steals a good spell", scene{
			stage: bm.Building,
			bot:   side{rooms: sixDamage + " golem-factory open-grave", hand: "dizzygas-hallway"},
			rival: side{hand: "dragon-hatchery exhaustion soul-harvest"},
		}, "build:dizzygas-hallway:5 steal:exhaustion"},
		{"summons the hero that it can kill", scene{
			stage: bm.Building, town: "mage-8 thief-6",
			bot:   side{rooms: sixDamage, hand: "princess-in-peril"},
			rival: side{rooms: "neanderthal-cave golem-factory"},
		}, "cast:princess-in-peril:jesta"},
		{"kills a hero about to wound it", scene{
			stage: bm.AtTheEntrance,
			bot:   side{rooms: threeDamage, hand: "giant-size", entrance: "mage-6"},
		}, "cast:giant-size:0:1"},
		{"keeps a spell that is not needed", scene{
			stage: bm.AtTheEntrance,
			bot:   side{rooms: sixDamage, hand: "giant-size exhaustion fear", entrance: "mage-6"},
		}, ""},
		{"keeps a spell that falls short", scene{
			stage: bm.AtTheEntrance,
			bot:   side{rooms: threeDamage, hand: "giant-size", entrance: "mage-8"},
		}, ""},
		{"combines two spells to stay in the game", scene{
			stage: bm.AtTheEntrance,
			bot:   side{rooms: threeDamage, hand: "giant-size giant-size", entrance: "mage-8", wounds: fourWounds},
		}, "cast:giant-size:0:1 cast:giant-size:0:1"},
		{"drops an epic hero down the pit", scene{
			stage: bm.AtTheEntrance,
			bot:   side{rooms: threeDamage + " bottomless-pit", entrance: "mage-13"},
		}, "use:bottomless-pit:2:.*"},
		{"denies a winning soul with two spells", scene{
			stage: bm.AtTheEntrance,
			bot:   side{hand: "assassin assassin"},
			rival: side{rooms: sixDamage + " " + threeDamage, entrance: "mage-4", souls: nineSouls},
		}, `cast:assassin:tieg cast:assassin:tieg`},
		{"does not fear ten souls with unlimited lives", scene{
			variants: []string{"unlimited_lives"},
			stage:    bm.AtTheEntrance,
			bot:      side{hand: "fear"},
			rival:    side{rooms: sixDamage, entrance: "mage-4", souls: nineSouls},
		}, ""},
		{"scares off a winning soul", scene{
			stage: bm.AtTheEntrance,
			bot:   side{hand: "fear"},
			rival: side{rooms: sixDamage, entrance: "mage-4", souls: nineSouls},
		}, "cast:fear:tieg"},
		{"counters a spell that hurts it", scene{
			stage: bm.AtTheEntrance, rivalPlays: "cast:assassin:mitchell",
			bot:   side{rooms: sixDamage, hand: "counterspell", entrance: "mage-6"},
			rival: side{hand: "assassin"},
		}, "cast:counterspell:assassin"},
		{"lets a harmless spell go", scene{
			stage: bm.AtTheEntrance, rivalPlays: "cast:giant-size:0:1",
			bot:   side{rooms: sixDamage, hand: "counterspell", entrance: "mage-6"},
			rival: side{hand: "giant-size"},
		}, ""},
		{"refills an empty hand", scene{
			stage: bm.Building,
			bot:   side{rooms: threeDamage, hand: "jeopardy"},
			rival: side{hand: "freeze fear golem-factory"},
		}, "cast:jeopardy.*"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := strings.Join(test.moves(t), " "); !regexp.MustCompile("^" + test.want + "$").MatchString(got) {
				t.Errorf("played %q, want %q", got, test.want)
			}
		})
	}
}
