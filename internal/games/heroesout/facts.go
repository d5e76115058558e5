package heroesout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// An entry's facts are a sentence for each thing that content says it does.

func stated(sentences ...string) []string {
	return slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
}

var traitWords = map[Trait]string{
	Sleeps:      "While it naps, heroes ignore it, and it can neither move nor attack.",
	Tiny:        "Ranged attacks cannot hurt it.",
	Splits:      "A melee wound brings it a minion.",
	JunkBot:     "It is built from a junk pile.",
	StrikesBack: "Each wound that it survives deals 1 damage to a hero or boss in its room.",
	Tinkers:     "Any player may activate it to trade a trap in its room for the top Gadget.",
	Works:       "Once a turn it uses its room's action for free.",
	Frees:       "When summoned in the Cells, it wakes every hero there.",
	Lone:        "It comes alone, to a room that you choose.",
	Drops:       "It leaves a resource when defeated.",
	Shields:     "Every attack into its room must target it.",
	Swoops:      "It ignores treasure, and charges alone.",
	Carried:     "Carry it like a resource.",
	NoPortals:   "It cannot be carried through a portal.",
	BacksAway:   "An attack drives it a room away from the Vault.",
	BacksIn:     "An attack drives it a room toward the Vault.",
}

func (s Stunt) words(when string) string {
	n := int(max(s.N, 1))
	return wordsIf(s.Does != NoFeat, when+", it "+[...]string{
		Loots: "discards " + names.Count(n, "resource"), Disarms: "discards " + names.Count(n, "trap"),
		Shoots: "makes " + names.Count(n, "ranged attack") + " one room nearer the Vault", Strikes: "makes " + names.Count(n, "extra melee attack"),
		Closes: "closes the room's portal",
	}[s.Does]+".")
}

func (b *Box) figureFacts(def *KindDef) []string {
	return stated(slices.Concat(
		names.Of(def.Traits, func(trait Trait) string { return traitWords[trait] }),
		[]string{def.Summoned.words("when summoned"), def.Charging.words("as it charges in"), def.Charged.words("after each charge")},
		names.Of(def.Triggers, b.triggerWords))...)
}

// givenFacts is what a built-in effect is given to work with.
func (b *Box) givenFacts(e *Effect) (facts []string) {
	given := func(is bool, key, value string) {
		if is && e.Do != "" {
			facts = append(facts, fmt.Sprintf("its %s is %s.", key, value))
		}
	}
	given(e.N != 0, "number", fmt.Sprint(e.N))
	given(e.Token != NoToken, "token", TokenName(e.Token))
	given(e.Room != Nowhere, "room", the(b.RoomDefs[e.Room].Name))
	given(e.Into != Nowhere, "new room", the(b.RoomDefs[e.Into].Name))
	given(e.Figure != 0, "figure", the(b.Kinds[e.Figure].Name))
	given(e.Card != 0, "card", b.Families[e.Card].Name)
	given(e.Kind != NoKind, "kind of card", names.Capital(e.Kind.String()))
	given(e.Type != NoType, "room type", names.Capital(e.Type.String()))
	given(e.Clan != 0, "clan", the(b.Clans[e.Clan].Name))
	given(len(e.Icons) > 0, "icon", strings.Join(names.Of(e.Icons, Verb.String), " or "))
	return facts
}

func (b *Box) bossCardFacts(card *BossCardDef) []string {
	return stated(append(b.givenFacts(&card.Effect), b.scriptWords(&card.Script, WithBoss))...)
}

func (b *Box) ruleFacts(r *RuleDef) []string {
	facts := slices.Concat(b.givenFacts(&r.Effect), b.setOutFacts(r))
	if card := b.Families[r.Card]; card.Written() {
		facts = append(facts, fmt.Sprintf("for each %s card: %s", card.Name, b.scriptWords(&card.Script, hereIf(card.PerType > 0))))
	}
	if r.own != nil && (r.When != OnCard || !b.Families[r.Card].Written()) {
		facts = append(facts, b.ruleWords(r, r.own))
	}
	return stated(slices.Concat(facts, names.Of(r.Triggers, b.triggerWords), names.Of(r.Aims, b.aimWords), []string{b.immunityWords(r.Immune)})...)
}

func (b *Box) setOutFacts(r *RuleDef) (facts []string) {
	say := func(format string, args ...any) { facts = append(facts, fmt.Sprintf(format, args...)) }
	for room, def := range b.RoomDefs {
		if types := r.Retype[Room(room)]; len(types) > 0 {
			say("%s is a room of %s.", the(def.Name), names.Join(names.Of(types, func(t RoomType) string { return names.Capital(t.String()) })))
		}
	}
	for _, room := range r.Close {
		say("%s has no action.", the(b.RoomDefs[room].Name))
	}
	for _, family := range r.RemoveCards {
		say("the %s cards leave the Guild deck.", b.Families[family].Name)
	}
	for family, def := range b.Families {
		if sets := int(r.AddCards[Family(family)]); sets > 0 {
			say("the Guild deck gains %s.", names.Count(sets*max(commonTypes*int(def.PerType), 1), def.Name+" card"))
		}
	}
	for _, gone := range r.Remove {
		say("every %s%s is removed.", names.Join(b.placedNouns(gone)), wordsIf(gone.Room != Nowhere, " in "+the(b.RoomDefs[gone.Room].Name)))
	}
	for _, placed := range r.Place {
		things := names.Of(b.placedNouns(placed), func(noun string) string { return names.Count(int(max(placed.N, 1)), noun) })
		say("%s starts with %s.", the(b.RoomDefs[placed.Room].Name), names.Join(things))
	}
	return facts
}

func (b *Box) placedNouns(placed Placement) []string {
	return stated(wordsIf(placed.Token != NoToken, placed.Token.String()), b.Kinds[placed.Figure].Name)
}
