package screen

import (
	"slices"

	"github.com/lair/lair/internal/content"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

// term explains a part of the game that has no card.
type term struct {
	art, name, text string
	source          content.Source
}

var topics = map[string]term{
	"treasure": {"token-chest", "Treasure", "It stops a smaller group of heroes. As many active enemies as its number plunder it, unless a monster is there to attack. " +
		"It then discards a resource, costs everyone a card, wakes the heroes or jails a new one.", content.Sourced},
	"marks": {"hero-warrior", "Room marks", "Each says the worst that would come of one more hero arriving there now, with nobody defending. " +
		"It leaves out his class's own trick, and ends at the first treasure, whose effect is hidden. Point at a room for the steps.", content.Unmarked},
	"passage":           {"mark-way", "Passage", "It makes two rooms adjacent, for moves and ranged attacks. Its arrow points the way that heroes charge.", content.Sourced},
	"portal":            {"token-portal", "Open portal", "One move takes a monster from here to any other open portal. Heroes never use portals.", content.Sourced},
	"unfinished-portal": {"token-portal-incomplete", "Unfinished portal", "Use an act, with a monster here, to open it. One move leads from any open portal to any other.", content.Sourced},
	"guild":             {"card-guild", "Guild deck", "It brings the heroes. A wave is one pass through it, and the second ends the game. These cards are left:", content.Sourced},
	"offer": {"loot-axe", "Loot", "Make a resource in one room, carry it to the room that crafts with it, and use an act there. The card joins your deck. " +
		"Once you have played your cards, you may discard one to refresh the offer.", content.Sourced},
	"lair":      {"icon-ambush", "Lair", "A clan's monsters that are not in the dungeon. A defeated one returns here, and an ambush or a summons brings it back.", content.Sourced},
	"deck":      {"icon-draw", "Deck", "You draw back to a full hand after your turn. Click to see which cards it holds; their order is unknown.", content.Sourced},
	"discard":   {"icon-draw", "Discard pile", "It is shuffled into a new deck when that runs out. Click to see its cards.", content.Sourced},
	"site":      {"room-builder", "Free square", "The Builder can add a room here, once it touches the dungeon.", content.Sourced},
	"piggyback": {"icon-move", "Piggyback Riders", "A moving monster may carry one that is no bigger, and not Huge.", content.House},
	"master": {"guild-master", "Guild Master", "Plays the Guild cards from a secret hand, and wins if the monsters lose. Plunder gives gold, which buys a class an upgrade: " +
		"Tough (1 more health), Fierce (hits twice) or Nimble (ignores traps).", content.House},
}

var tokenTexts = map[ho.Token]string{
	ho.Coin:   "A resource, made in the Vault. The Blacksmith turns it into Equipment.",
	ho.Bone:   "A resource, made in the Graveyard. The Beast Trainer turns it into a Beast.",
	ho.Frog:   "A resource, made in the Sewers. The Apothecary turns it into a Potion.",
	ho.Book:   "A resource, made in the Library. The Study turns it into a Scroll.",
	ho.Trap:   "It deals 1 damage to the next enemy that arrives here, and is used up.",
	ho.Junk:   "Use an act in its room to build a random Junk-bot.",
	ho.Egg:    "A room with an egg has no action.",
	ho.Flag:   "It marks a room whose type can change.",
	ho.Crate:  inTheRules,
	ho.Key:    inTheRules,
	ho.Ticket: inTheRules,
	ho.Jewel:  inTheRules,
	ho.Hatch:  inTheRules,
}

const inTheRules = "The rules in force say what it is for."

func glossary(kind, id string) *sheet {
	if topic, known := topics[id]; kind == "topic" && known {
		return &sheet{art: topic.art, name: topic.name, body: prose(topic.text), source: topic.source}
	}
	at := slices.Index(ho.NoToken.Names(), id)
	if kind != "token" || at < 1 {
		return nil
	}
	token, source := ho.Token(at), content.Book
	if token <= ho.Trap {
		source = content.Sourced
	}
	return &sheet{tokenSprite(token), id, "Token", prose(tokenTexts[token],
		ui.When(token <= ho.Junk, "To carry it, play a move, pick it where you have a monster, and then pick a room.")), source}
}
