package bossmonster

import (
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// checkLoops refuses abilities that renew what sets them off or pays for them.
// maxPlays cuts short whatever needs more cards or more luck than these checks foresee.
func (b *Box) checkLoops(f *content.Faults) {
	if len(b.cardDefs()) > maxCards {
		return // which is refused already, and would make the search slow
	}
	unlimited := slices.DeleteFunc(b.cardDefs(), func(def *CardDef) bool {
		a := &def.Ability
		return a.Once && !a.FirstPrintUnlimited || a.When <= Static || a.When == OnLevelUp || a.When == OnRoundStart
	})
	for _, def := range unlimited {
		if why := def.Ability.feedsItself(); why != "" {
			f.Add(def.Path()+".ability", "this can loop without end: %s; give it once: true", why)
		}
	}
	b.checkSpellLoops(f)
	checkRebuilding(f, slices.DeleteFunc(unlimited, func(def *CardDef) bool { return def.Kind == Spell }))
}

// feedsItself says how a room's or boss's ability loops with no help from another.
func (a *Ability) feedsItself() string {
	switch {
	case a.When == WhenUsed && a.Cost.Pay == Free:
		return "it costs nothing to use"
	case a.When == WhenUsed && a.Cost.Pay == DiscardCards && a.refills(a.Cost.Cards) >= max(a.Cost.Amount, 1):
		return "it brings as many cards as it costs"
	case a.When == OnSpellResolved && a.refills(Spells) > 0:
		return "each spell brings another to cast"
	case a.When.aboutHero() && a.Does(Revive):
		return "each hero that it raises can set it off again"
	case a.When == OnEntry && a.doesAny(PushBack, Restart):
		return "the hero that it sends back enters again"
	}
	return ""
}

// refills is the most cards of a kind that one use can bring its owner from the decks and the discards.
func (a *Ability) refills(kind Filter) (count int) {
	overlaps := func(other Filter) bool {
		return kind == AnyCard || other == AnyCard || (kind == Spells) == (other == Spells)
	}
	for _, effect := range a.Do {
		switch effect.Action {
		case DrawCards, AllDraw:
			if overlaps(effect.Cards) {
				count += effect.Amount
			}
		case Recover, Fetch, FetchAndBuild:
			if overlaps(a.Cards) {
				count++
			}
		}
	}
	return count * max(a.Times, 1)
}

// checkSpellLoops refuses two spells that can recover each other, and a deck whose spells draw at least one more each, on average.
func (b *Box) checkSpellLoops(f *content.Faults) {
	var recovering, drawing []*CardDef
	drawn := 0
	for _, def := range b.SpellDefs {
		if count := def.Ability.refills(Spells); count > 0 && def.Ability.Does(Recover) {
			recovering = append(recovering, def)
		} else if count > 0 {
			drawing, drawn = append(drawing, def), drawn+count*def.Copies
		}
	}
	if copiesIn(recovering, Spells) > 1 {
		blame(f, recovering, "this can loop without end: copies of %s recover each other; keep one copy in all, or give it cards: room", idsOf(recovering))
	}
	if deck := copiesIn(b.SpellDefs, Spells); drawn >= deck && drawn > 0 {
		blame(f, drawing, "spells can draw spells without end: the copies of %s draw %d in all, and the deck has only %d", idsOf(drawing), drawn, deck)
	}
}

// checkRebuilding refuses a ring of abilities in which one builds a room and one takes a room away.
func checkRebuilding(f *content.Faults, defs []*CardDef) {
	reaches := make([]Cards, len(defs))
	for i, from := range defs {
		for j, to := range defs {
			if from.Ability.setsOff(&to.Ability) {
				reaches[i].Add(Card(j))
			}
		}
	}
	for via := range defs {
		for i := range defs {
			if reaches[i].Has(Card(via)) {
				reaches[i].AddAll(&reaches[via])
			}
		}
	}
	var seen Cards
	for i := range defs {
		var ring []*CardDef
		for j := range reaches[i].All {
			if reaches[j].Has(Card(i)) && !seen.Has(j) {
				seen.Add(j)
				ring = append(ring, defs[j])
			}
		}
		if slices.ContainsFunc(ring, func(d *CardDef) bool { return d.Ability.builds() }) &&
			slices.ContainsFunc(ring, func(d *CardDef) bool { return d.Ability.destroys() || d.Ability.Does(ReturnToHand) }) {
			blame(f, ring, "this can loop without end: building and losing rooms set each other off, through %s; give it once: true", idsOf(changed(ring)))
		}
	}
}

func (a *Ability) builds() bool { return a.doesAny(BuildNow, FetchAndBuild) }

func (a *Ability) destroys() bool {
	return a.Cost.Pay == Sacrifice || a.Cost.Pay == DestroyOther || a.doesAny(DestroyRoom, Collapse, OpponentsDestroy)
}

func (a *Ability) setsOff(next *Ability) bool {
	switch next.When {
	case WhenBuilt, OnOtherBuilt:
		return a.builds()
	case WhenDestroyed, OnOtherDestroyed:
		return a.destroys()
	case WhenUsed:
		return a.builds() && (next.Cost.Pay == Sacrifice || next.Cost.Pay == DestroyOther)
	}
	return false
}

// changed leaves out the cards whose abilities are as built in, unless that is all of them.
func changed(defs []*CardDef) []*CardDef {
	if others := slices.DeleteFunc(slices.Clone(defs), (*CardDef).keepsAbility); len(others) > 0 {
		return others
	}
	return defs
}

func blame(f *content.Faults, defs []*CardDef, format string, args ...any) {
	for _, def := range changed(defs) {
		f.Add(def.Path()+".ability", format, args...)
	}
}

func idsOf(defs []*CardDef) string {
	return names.Join(names.Of(defs, func(d *CardDef) string { return d.ID }))
}
