package heroesout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/lair/lair/internal/content"
)

// printed is the built-in content, to compare with.
var printed = sync.OnceValue(func() *Box {
	b := new(Box)
	_ = content.Decode(BuiltIn(), b) // it is embedded, and tested
	_ = b.index()
	b.compile()
	return b
})

// namesake finds the entry of a list that has another's id, or else gives the list's blank.
func namesake[T entry](list []T, def T) T {
	return list[max(slices.IndexFunc(list, func(other T) bool { return other.entry().ID == def.entry().ID }), 0)]
}

// updateTexts words the effects that have no text, and keeps a built-in text true of an entry that a pack has changed.
// A text that a pack has written stays as it is.
func (b *Box) updateTexts() {
	old := printed()
	for _, def := range b.Kinds[1:] {
		if was, facts := namesake(old.Kinds, def), b.figureFacts(def); def.Text == was.Text && !slices.Equal(facts, old.figureFacts(was)) {
			def.Text = paragraph(facts)
		}
	}
	for _, def := range b.Clans[1:] {
		now, was := &def.Ability, &namesake(old.Clans, def).Ability
		if words := b.abilityWords(now); now.Text == was.Text && words != old.abilityWords(was) {
			now.Text = cmp.Or(paragraph([]string{words}), b.Kinds[def.Figure].Text, noAbility)
		}
	}
	for _, def := range b.RuleDefs[1:] {
		was, model := namesake(old.RuleDefs, def), slices.IndexFunc(old.RuleDefs, func(r *RuleDef) bool { return r.Do == def.Do })
		def.update(&was.Effect, old.RuleDefs[max(model, 0)].Name, b.ruleFacts(def), old.ruleFacts(was))
	}
	for _, def := range b.BossCards[1:] {
		was, model := namesake(old.BossCards, def), slices.IndexFunc(old.BossCards, func(card *BossCardDef) bool { return card.Do == def.Do })
		def.update(&was.Effect, old.BossCards[max(model, 0)].Name, b.bossCardFacts(def), old.bossCardFacts(was))
	}
	for _, def := range b.Bosses[1:] {
		if was := namesake(old.Bosses, def); def.Goal == was.Goal {
			def.Goal = strings.Replace(def.Goal, fmt.Sprintf(" %d ", old.healthOf(was)), fmt.Sprintf(" %d ", b.healthOf(def)), 1)
		}
	}
}

func (b *Box) healthOf(boss *BossDef) int8 { return cmp.Or(boss.Health, b.Kinds[boss.Figure].Health) }

// update is given the built-in entry of the same id, and the name of one that has the same built-in effect.
func (e *Effect) update(was *Effect, model string, facts, oldFacts []string) {
	without := func(all, some []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(fact string) bool { return slices.Contains(some, fact) })
	}
	switch added, gone := without(facts, oldFacts), without(oldFacts, facts); {
	case e.Text != "" && e.Text != was.Text:
	case e.Text == "" || e.Do != was.Do || e.Script.Written():
		e.Text = joinWords(wordsIf(model != "", "It works like "+model+"."), paragraph(facts))
	case len(added) > 0:
		e.Text += " Changed by a pack: " + paragraph(added)
	case len(gone) > 0:
		e.Text += " Taken out by a pack: " + paragraph(gone)
	}
}
