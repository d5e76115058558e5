package screen

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/content"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
)

// term explains a token or a rule that has no card.
type term struct {
	name, sprite string
	source       content.Source
	text         string
}

// terms is the glossary, with the content's numbers.
func (s screen) terms() map[string]term {
	n := &s.Numbers
	base, house, book := n.BaseNumbers.Source, n.HouseNumbers.Source, n.BookletNumbers.Source
	chest := func(def md.ChestDef) string {
		return fmt.Sprintf("Spend 1 MP here, with no Enemy in the Zone: draw %d Treasure tokens and keep the best %d.", def.Draw, def.Keep)
	}
	const healedAway = " Each point of healing can remove one instead of restoring Health."
	return map[string]term{
		"light":          {"Light Zone", "floor-corridor-light", base, "Attacks from here roll no Shadow die."},
		"shadow":         {"Shadow Zone", "floor-corridor-shadow", base, "A Hero who attacks from here adds the purple Shadow die, whose Face fires the Hero's Shadow ability. Shadow hides nobody."},
		"abyss":          {"Abyss", "floor-abyss", base, "Nothing can step here, but sight and attacks cross it."},
		"unrevealed":     {"Unrevealed Chamber", "floor-unrevealed", base, "The first door opened into it draws a Door card, spawns its Mobs and lays out its Treasure."},
		"door":           {"Door", "door-closed-v", base, "Stand in a Zone beside it and spend 1 MP to open it. Closed, it stops steps and sight. Enemies never open doors."},
		"chest":          {"Chest", "token-chest", base, chest(n.Chest)},
		"chest-greater":  {"Greater Chest", "token-chest-greater", base, chest(n.GreaterChest)},
		"treasure":       {"Treasure", "token-treasure-rare", base, "Spend 1 MP here, with no Enemy in the Zone, to draw an item for each token: green Common, blue Rare, purple Epic, gold Legendary."},
		"loot":           {"Loot", "token-loot", book, "When the Chamber is revealed, this becomes Treasure tokens from the bag: " + topicNumbers{}.ByParty(n.Loot) + "."},
		"spawn":          {"Spawn token", "token-spawn", base, "When the Chamber is revealed, a Mob appears here: a Leader, and a Minion for each Hero."},
		"fountain":       {"Fountain", "token-fountain", base, fmt.Sprintf("Spend an action here, with no Enemy in the Zone, to Heal %d.", n.Fountain)},
		"forge":          {"Forge", "token-forge", base, fmt.Sprintf("Spend 1 MP here, with no Enemy in the Zone: discard %d items, and draw one a rarity above the lowest.", n.Forge)},
		"spike-trap":     {"Spike Trap", "token-spike-trap", base, fmt.Sprintf("The first Hero to enter rolls %s, and takes a Wound for each Sword.", md.DiceText(n.Trap))},
		"bear-trap":      {"Bear Trap", "token-bear-trap", base, fmt.Sprintf("The first Hero to enter rolls %s, and loses an action on any Sword.", md.DiceText(n.Trap))},
		"pillar":         {"Pillar", "token-pillar", base, "It blocks sight through its Zone, but not steps."},
		"portal":         {"Portal", "token-portal", base, "The Darkness track spawns Mobs here."},
		"portal-monster": {"Roaming Monster Portal", "token-portal-monster", base, "The Darkness track spawns Roaming Monsters here, and Mobs too."},
		"health":         {"Health", "icon-health", base, "Each Wound takes 1. A Hero at 0 is KO'd. Recovering, potions and Fountains bring it back."},
		"mana":           {"Mana", "icon-mana", base, "It pays for abilities. Mana symbols in your own attacks, Recovering and potions bring it back."},
		"lifebringer": {"Lifebringer tokens", "token-lifebringer", base,
			"As a round starts, each KO'd Hero spends one and stands up with full Health and Mana. If there is none to spend, the quest is lost."},
		"fire":   {"Fire", "token-fire", base, fmt.Sprintf("When its bearer next acts, each token rolls %s for a Wound per Sword, and goes out.", md.DiceText(n.Fire))},
		"frost":  {"Frost", "token-frost", base, "Each token costs its bearer one action, and melts. Roaming Monsters and Bosses are immune."},
		"poison": {"Poison", "token-poison", house, fmt.Sprintf("Each token deals 1 Wound whenever the Enemy activates. It stays, up to %d.", n.MostPoison)},
		"plague": {"Plague token", "token-plague", house, "It does nothing alone, but Plague's cards hurt more for each." + healedAway},
		"famine": {"Famine token", "token-famine", house, "It does nothing alone, but Famine's cards hurt more for each." + healedAway},
		"war":    {"War token", "token-war", house, fmt.Sprintf("This Mob has +%d Sword and +%d Shield, and answers War's commands.", n.WarSwords, n.WarShields)},
		"snared": {"Snared", "token-bear-trap", house, "A Bear Trap takes an action from this Hero's next turn."},
		"guard":  {"Guard", "icon-shield", house, "Extra Shields in every defense this round."},
		"strike": {"Strike", "token-boss", s.Boss.Source, "The acting Horseman attacks the nearest Hero in its reach. If there is none, it first drags the nearest Hero into reach."},
		"carousel": {"Doom Carousel", "token-carousel-outer", s.Boss.Source, fmt.Sprintf(
			"Every Horseman rides %d Zones along the arrows of its ring. Each deals %s to the Heroes where it stops. A red cross marks those Zones.",
			n.Carousel, names.Count(s.Boss.CarouselWounds, "Wound"))},
	}
}

func (s screen) termCard(id string) g.Node {
	t, ok := s.terms()[id]
	if !ok {
		return nil
	}
	return t.card()
}

func (t term) card() g.Node {
	return card{name: t.name, sprite: t.sprite, source: t.source}.with(P(g.Text(t.text)))
}
