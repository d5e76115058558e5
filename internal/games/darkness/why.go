package darkness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// inquiry puts the rules' own tests to a view, to find which of them a thing fails. This file has the
// moment and the question, why_map.go what lies on the map, and why_cards.go abilities, items and dice.
type inquiry struct {
	*Game
	// hero is the seat's own.
	hero HeroID
	// prompt is empty while the seat is not asked.
	prompt engine.Prompt
}

var noObstacle engine.Line

func because(anchor, format string, args ...any) engine.Line {
	return engine.Line{Text: names.Capital(fmt.Sprintf(format, args...)), Ref: anchor}
}

// FixtureThing names a token on the map by the verb that uses it. No option refers to it, but it can be asked why not.
func FixtureThing(verb Verb, zone Zone) string {
	return "fixture:" + NameOf(verb) + ":" + zone.String()
}

// TokenThing names one kind of the Rogue's ready tokens, to be asked why not.
func TokenThing(token Token) string { return "token:" + NameOf(token) }

// ElementThing names one of the Shaman's tracks, to be asked why not.
func ElementThing(element Element) string { return "element:" + NameOf(element) }

// RerolledThing names the dice that have been rerolled.
const RerolledThing = "die:rerolled"

// subject is what a thing's name stands for, in an option's fields. Its kind is the name's prefix.
type subject struct {
	kind string
	Option
	beyond Zone // of a door
}

func named[T interface {
	~uint8
	Names() []string
}](name string) T {
	return T(max(slices.Index(T(0).Names(), name), 0))
}

// subject has no kind for a name that the page would not have.
func (q inquiry) subject(thing string) subject {
	parts := append(strings.Split(thing, ":"), "", "")
	it, known := subject{kind: parts[0]}, false
	for h := range IceSpirit + 1 {
		if h.ID() == parts[1] && (h < q.Party || q.Stands(h)) {
			it.Hero, known = h, true
		}
	}
	switch it.kind {
	case "hero":
	case "item":
		it.Item = Find[Item](q.ItemDefs, parts[2])
	case "zone", "door":
		it.Zone, it.beyond = named[Zone](parts[1]), named[Zone](parts[2])
		known = it.Zone != NoZone && q.Quest != 0
	case "fixture":
		it.Verb, it.Zone = named[Verb](parts[1]), named[Zone](parts[2])
		known = it.Zone != NoZone && q.Quest != 0
	case "enemy":
		for e := range q.Groups {
			if q.EnemyThing(e) == thing {
				it.Enemy = e
			}
		}
		known = it.Enemy != 0
	case "skill":
		it.Skill = Find[Skill](q.SkillDefs, parts[1])
		known = it.Skill != 0
	case "die":
		for die := range q.Showing {
			if die.Rerolled && thing == RerolledThing || !die.Rerolled && DieThing(*die) == thing {
				it.Die, known = *die, true
			}
		}
	case "offer":
		it.Verb, it.Place, it.Quest, known = named[Verb](parts[1]), named[Place](parts[2]), Find[Quest](q.QuestDefs, parts[2]), true
	case "token", "element":
		it.Element, known = named[Element](parts[1]), true
	case "blessing", "stance", "amulet":
		it.Blessing, it.Stance, known = named[Blessing](parts[1]), named[Stance](parts[1]), true
	default:
		known = false
	}
	if !known {
		return subject{}
	}
	return it
}

func (q inquiry) name(h HeroID) string { return q.HeroName(&q.State, h) }

// WhyNot says what keeps the reader from picking a thing next. It is empty if nothing does, or if the question is not about such things.
func (r *Rules) WhyNot(reader Reader, prompt engine.Prompt, thing string, picked []string) engine.Line {
	q := inquiry{r.At(reader.View), HeroID(reader.Seat), prompt}
	it, first := q.subject(thing), q.subject(cmp.Or(picked...))
	switch {
	case it.kind == "":
		return noObstacle
	case it.kind == "offer":
		return q.whyNotOffered(it)
	case it.kind == "token" && prompt == PromptSpend:
		return because("rogue-tokens", "a further token must suit the action, and this one does not.")
	case it.kind == "token":
		return because("rogue-tokens", "a token is spent as an action begins, and Lair asks which one then.")
	case it.kind == "element" && q.Heroes[q.hero].Elements[it.Element] >= q.Numbers.ElementTrack:
		return because("elements", "this track is full.")
	case it.kind == "element" && prompt == PromptElement:
		return because("elements", "it has just been raised, and the next must be another Element.")
	case it.kind == "element":
		return because("elements", "an Element is raised as your turn starts, or for a Mana symbol. To spend it, pick a skill.")
	}
	switch prompt {
	case "":
		return q.whyNotAsked()
	case PromptTurn:
		return q.whyNotInTurn(it, first)
	case PromptCombat:
		return q.whyNotInCombat(it)
	case PromptTrade, PromptCamp:
		return q.whyNotTrade(it, first)
	case PromptMove:
		if it.kind == "zone" {
			return q.whyNotWalk(q.Asking.Hero, it.Zone, int(q.Asking.Amount), "this move is "+names.Count(int(q.Asking.Amount), "step"))
		}
	case PromptNextHero:
		if it.kind == "hero" {
			return q.whyNoTurn(it.Hero)
		}
	}
	return noObstacle
}

func (q inquiry) whyNotAsked() engine.Line {
	switch {
	case q.Quest == 0:
		return because("setup", "the others are still choosing.")
	case q.Stage == EnemyPhase:
		return because("enemy-phase", "it is the Enemies' turn.")
	case q.Stage != HeroTurn && q.Stage != Trading:
		return because("round", "no Hero is taking a turn just now.")
	case q.Turn.Hero == q.hero:
		return because("turn", "another player has a choice to make first.")
	}
	return cmp.Or(q.whyNoTurn(q.hero), because("turn", "it is not your turn: %s is acting.", q.name(q.Turn.Hero)))
}

func (q inquiry) whyNoTurn(h HeroID) engine.Line {
	switch {
	case h.IsSpirit():
		return because("elements", "a Spirit acts in its Shaman's turn.")
	case !q.Stands(h):
		return because("knockout", "%s is KO'd until the next round.", q.name(h))
	case q.Heroes[h].Done:
		return because("round", "%s has had a turn this round.", q.name(h))
	}
	return noObstacle
}

func (q inquiry) whyNotOffered(it subject) engine.Line {
	hero := &q.Heroes[q.hero]
	won, _ := q.Record(it.Quest)
	switch {
	case it.Verb == Embark && won:
		return because("campaign", "this quest is won already.")
	case it.Verb == Embark && !q.Available(q.QuestDef(it.Quest)):
		return because("campaign", "the Final Quest opens once the other four are won.")
	case it.Verb == Embark && q.prompt != PromptQuest:
		return because("campaign", "the next quest is chosen once everyone is ready.")
	case it.Verb != GoTo:
		return noObstacle
	case hero.Done:
		return because("town", "%s is ready, and has left the town.", q.name(q.hero))
	case q.CanVisit(q.hero, it.Place):
		return noObstacle
	case hero.Visited[it.Place] > 0:
		return because("town", "%s has been here already.", q.name(q.hero))
	case hero.Visited.Sum() >= q.Numbers.TownVisits:
		return because("town", "%s has no visit left.", q.name(q.hero))
	case it.Place == Blacksmith:
		return q.tooFewToForge()
	case it.Place != Tavern:
		return because("town", "it costs an item, and %s has none.", q.name(q.hero))
	case q.Campaign.Job != 0:
		return because("town", "the party has a Job already.")
	}
	return because("town", "the Tavern has no Job for the next quest.")
}

func (q inquiry) tooFewToForge() engine.Line {
	return because("treasure", "forging takes %s, and %s has %d.", names.Count(q.Numbers.Forge, "item"), q.name(q.hero), q.ItemCount(q.hero))
}

func (q inquiry) whyNotInTurn(it, first subject) engine.Line {
	mover, weapon := q.hero, Item(0)
	switch a := q.optionalAbility(first); {
	case first.kind == "hero":
		mover = first.Hero
	case first.kind == "blessing":
		return q.whyNotConsecrate(first.Blessing, it)
	case a != nil && turnTriggers.has(a.When):
		return q.whyNotAim(a, it)
	case first.kind == "item" && it.kind != "enemy":
		return because("attacking", "a weapon needs an Enemy as its target.")
	case first.kind == "item":
		weapon = first.Item
	}
	switch it.kind {
	case "zone":
		return q.whyNotMove(mover, it.Zone)
	case "enemy":
		return q.whyNotAttack(mover, it.Enemy, weapon)
	case "door":
		return q.whyNotOpen(it)
	case "fixture":
		return q.whyNotFixture(it)
	case "hero":
		return q.whyNotCommand(it.Hero)
	case "die":
		return because("rerolls", "that roll is settled.")
	case "skill", "item":
		return q.whyNotCard(it)
	}
	return q.whyNotMechanism(it)
}

func (q inquiry) whyNotTrade(it, first subject) engine.Line {
	h, giver := it.Hero, cmp.Or(first, it).Hero
	trades := func(matches func(Option) bool) (found bool) {
		q.eachTrade(giver, func(o Option) { found = found || matches(o) })
		return found
	}
	switch {
	case it.kind != "hero" && it.kind != "item":
		return noObstacle
	case h.IsSpirit():
		return because("trade", "a Spirit holds no items.")
	case q.prompt == PromptTrade && q.Heroes[h].Zone != q.Heroes[q.hero].Zone:
		return because("trade", "%s is not in your Zone.", q.name(h))
	case it.kind == "hero" && first.kind != "item":
		return because("trade", "pick an item first, and then who gets it.")
	case it.kind == "hero" && trades(func(o Option) bool { return o.Verb == Give && o.Item == first.Item && o.To == h }):
		return noObstacle
	case it.kind == "hero" && h == giver:
		return because("trade", "%s has it already.", q.name(h))
	case q.prompt == PromptCamp && it.kind == "item" && h != q.hero:
		return because("town", "between quests, each player moves their own items.")
	case q.Heroes[h].Health == 0 && (it.kind == "hero" || it.Item != 0):
		return because("trade", "%s is KO'd, and can only be relieved of quest tokens.", q.name(h))
	case it.kind == "item" && q.tradesItem(h, it.Item):
		return noObstacle
	case it.kind == "hero", q.Turn.Received[h].Has(it.Item), it.Item == 0 && q.Turn.ReceivedToken[h]:
		return because("trade", "an item changes hands once in a Trade action.")
	}
	return because("trade", "there is nobody here to give it to, and no other way to wear it now.")
}

func (q inquiry) tradesItem(h HeroID, item Item) (found bool) {
	q.eachTrade(h, func(o Option) { found = found || o.Item == item })
	return found
}
