package bossmonster

import (
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// wording writes the text of a card that has none of its own.
func (d *CardDef) wording() string {
	a := &d.Ability
	if a.When == Never {
		return "No ability."
	}
	text := d.effectsWording()
	if a.Times > 1 {
		text += ", " + strconv.Itoa(a.Times) + " times"
	}
	if a.May {
		text = "you may " + text
	}
	if a.Cost.Pay != Free {
		price := strings.Replace(payments[a.Cost.Pay].phrase, "{cards}", someCards(a.Cost.Amount, a.Cost.Cards), 1)
		text = strings.ToLower(price[:1]) + price[1:] + " to " + text
	}
	if len(a.Needs) > 0 {
		text = "if " + names.Join(names.Of(a.Needs, func(n Need) string { return needs[n].phrase })) + ", " + text
	}
	if trigger := d.triggerWording(); trigger != "" {
		text = trigger + ": " + text
	}
	text = names.Capital(text) + "."
	if a.Once {
		text += " Once a round."
	}
	if d.Kind == Boss && a.When != OnLevelUp {
		text = "For the rest of the game. " + text
	}
	return text
}

func (d *CardDef) triggerWording() string {
	a := &d.Ability
	another := "another " + roomNoun(a.triggerCards())
	if d.Kind == Boss {
		another = names.One(roomNoun(a.triggerCards()))
	}
	return strings.NewReplacer("{hero}", names.One(heroFilters[a.triggerHeroes()].phrase), "{another}", another).Replace(whens[a.When].phrase)
}

func (d *CardDef) effectsWording() string {
	a := &d.Ability
	target, other, against := aimText(a), "other ", ""
	if d.Kind == Boss {
		other = ""
	}
	if a.Heroes != AnyHero {
		against = " to " + names.One(heroFilters[a.Heroes].phrase)
	}
	var phrases []string
	for _, effect := range a.Do {
		rooms := "rooms"
		if effect.Amount == 1 {
			rooms = "room"
		}
		phrases = append(phrases, strings.NewReplacer(
			"{target}", target, "{n}", strconv.Itoa(effect.Amount), "{per}", measures[effect.Per].phrase,
			"{cards}", someCards(effect.Amount, effect.Cards), "{a card}", someCards(1, effect.Cards),
			"{room}", roomNoun(effect.Cards), "{a room}", names.One(roomNoun(effect.Cards)), "{room|rooms}", rooms,
			"{treasure}", names.Capital(effect.Treasure.String()), "{other}", other, "{against}", against,
		).Replace(actions[effect.Action].phrase))
		if actions[effect.Action].aims != nil {
			if target = "it"; a.Target == AnOpponent {
				target = "that opponent"
			}
		}
	}
	return strings.Join(phrases, ", then ")
}

// aimText names what an ability may target.
func aimText(a *Ability) string {
	if a.Target == AnOpponent && a.Lead > 0 {
		return "an opponent with at least " + names.Count(a.Lead, "soul") + " more than you"
	}
	return strings.NewReplacer("{a card}", someCards(1, a.Cards), "{room}", roomNoun(a.Cards), "{hero}", names.One(heroFilters[a.Heroes].phrase)).
		Replace(aims[a.Target].phrase)
}

func roomNoun(filter Filter) string { return filters[max(filter, Rooms)].phrase }

func someCards(count int, filter Filter) string {
	if count == 1 {
		return names.One(filters[filter].phrase)
	}
	return names.Count(count, filters[filter].phrase)
}

// Text says what sets a hero apart from others of its class, if anything.
func (h *HeroDef) Text() string {
	if h.Armour.Amount == 0 {
		return ""
	}
	return "Each " + roomNoun(h.Armour.Cards) + " deals it " + strconv.Itoa(h.Armour.Amount) + " less damage."
}
