package bossmonster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/lair/lair/internal/content"
)

const (
	maxCards  = int(Unknown) - 1
	maxFigure = 99
)

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func (b *Box) cardDefs() []*CardDef { return slices.Concat(b.BossDefs, b.RoomDefs, b.SpellDefs) }

// faults gathers what is wrong with content, so that all of it is reported at once.
type faults []error

func (f *faults) unless(ok bool, entry, problem string, args ...any) {
	if !ok {
		*f = append(*f, fmt.Errorf("%s: %s", entry, fmt.Sprintf(problem, args...)))
	}
}

func (f *faults) within(entry, field string, value, least, most int) {
	f.unless(value >= least && value <= most, entry, "%s is %d, and must be from %d to %d", field, value, least, most)
}

// validate fills in what a section implies, and checks the rest.
func (b *Box) validate() error {
	if slices.Contains(b.cardDefs(), nil) || slices.Contains(b.HeroDefs, nil) {
		return errors.New("a list has an empty entry")
	}
	var f faults
	taken := map[string]bool{"none": true, "unknown": true}
	entry := func(id, name string, source content.Source) {
		f.unless(idPattern.MatchString(id), name, "the id %q must be lower-case words joined by hyphens", id)
		f.unless(!taken[id], id, "the id is taken")
		f.unless(name != "", id, "it needs a name")
		f.unless(source != content.Unmarked, id, "it needs a source: book, sourced or house")
		taken[id] = true
	}
	b.validateSections(&f)
	copies := 0
	for _, def := range b.cardDefs() {
		entry(def.ID, def.Name, def.Source)
		f.within(def.ID, "copies", def.Copies, 1, maxCards)
		f.within(def.ID, "damage", def.Damage, 0, maxFigure)
		f.within(def.ID, "the number of treasures", len(def.Treasure), 0, 8)
		f.unless(!slices.Contains(def.Treasure, FewestSouls), def.ID, "fewest-souls is not a treasure")
		validateAbility(&f, def.ID, &def.Ability)
		copies += def.Copies
	}
	for _, def := range b.HeroDefs {
		entry(def.ID, def.Name, def.Source)
		f.unless(def.Sought != nil, def.ID, "it needs seeks: a treasure, or fewest-souls")
		f.within(def.ID, "health", def.Health, 1, maxFigure)
		f.within(def.ID, "players", def.Players, MinPlayers, MaxPlayers)
	}
	f.within("the set", "the number of bosses, rooms and spells", copies, 1, maxCards)
	f.within("the set", "the number of heroes", len(b.HeroDefs), 1, MaxHeroes)
	f.within("the set", "the number of bosses", len(b.BossDefs), 2*MaxPlayers, maxCards)
	b.validateNumbers(&f)
	return errors.Join(f...)
}

func (b *Box) validateSections(f *faults) {
	xp := map[int]bool{}
	for _, def := range b.BossDefs {
		def.Kind, def.Copies = Boss, 1
		f.unless(!xp[def.XP], def.ID, "another boss has %d XP, and XP must settle every tie", def.XP)
		f.unless(def.Ability.When == OnLevelUp, def.ID, "a boss's ability needs when: level-up")
		xp[def.XP] = true
	}
	for _, def := range b.RoomDefs {
		f.unless(def.IsRoom(), def.ID, "a room's kind is monster or trap")
		f.unless(!def.Advanced || len(def.Treasure) > 0, def.ID, "an advanced room needs a treasure, or it could never be built")
		f.unless(def.Ability.When != WhenCast && def.Ability.When != OnLevelUp && len(def.Phases) == 0, def.ID,
			"a room is not cast, has no phases and does not level up")
	}
	for _, def := range b.SpellDefs {
		def.Kind = Spell
		f.unless(def.Ability.When == WhenCast && len(def.Phases) > 0, def.ID, "a spell needs phases, and when: cast")
		f.unless(!def.Advanced && len(def.Treasure) == 0, def.ID, "a spell is not advanced and has no treasure")
	}
}

func (b *Box) validateNumbers(f *faults) {
	n := &b.Numbers
	f.unless(n.Source != content.Unmarked, "rules", "it needs a source: book, sourced or house")
	f.within("rules", "souls-to-win", n.SoulsToWin, 1, maxFigure)
	f.within("rules", "wounds-to-fall", n.WoundsToFall, 1, maxFigure)
	f.within("rules", "opening-rooms", n.OpeningRooms, 1, 20)
	f.within("rules", "opening-spells", n.OpeningSpells, 0, 20)
	f.within("rules", "mulligan-at", n.MulliganAt, 2, maxFigure)
	f.within("rules", "classic-discards", n.ClassicDiscards, 0, n.OpeningRooms+n.OpeningSpells-1)
	f.within("rules", "epic-worth", n.EpicWorth, 1, 9)
	ordinary := 0
	for _, def := range b.RoomDefs {
		if !def.Advanced {
			ordinary += def.Copies
		}
	}
	// With fewer, a forced mulligan might never find an ordinary room.
	f.within("the set", "the number of ordinary rooms", ordinary, MaxPlayers*n.OpeningRooms+seededRooms, maxCards)
}

func validateAbility(f *faults, id string, a *Ability) {
	f.unless((a.When == Never) == (len(a.Do) == 0), id, "an ability needs both when and do")
	f.unless(a.When != Static || len(a.Do) == 1, id, "a static ability has one effect")
	f.unless(a.Cost.Pay == Free || a.When == WhenUsed, id, "only an ability with when: use has a cost")
	f.unless(a.Cost.Pay != Free || a.When != WhenUsed || a.Once, id, "a free ability needs once: true, or it could be used without end")
	f.unless(a.When != OnDeath || !a.Does(Revive) || a.Once, id, "reviving on a death needs once: true, or a hero could rise without end")
	f.unless(a.Cost.Pay != DiscardCards || a.Cost.Amount > 0, id, "a discard cost needs an amount")
	f.unless(a.Target != HeroHere || a.When == WhenUsed, id, "hero-here needs when: use")
	declared := a.When == WhenUsed || a.When == WhenCast
	f.unless(!declared || a.Target != DeckOrDiscarded && a.Target != RoomPair, id, "%s is for triggered abilities", a.Target.Names()[a.Target])
	f.unless(!a.May && a.Times == 0 || !declared && a.When != Static, id, "may and times are for triggered abilities")
	f.within(id, "times", a.Times, 0, 9)
	f.within(id, "lead", a.Lead, 0, maxFigure)
	validateEffects(f, id, a)
}

func validateEffects(f *faults, id string, a *Ability) {
	unsettled := NoAction // the first effect after which the target may be gone
	for _, effect := range a.Do {
		action, aims := effect.Action.Names()[effect.Action], effect.Action.aims()
		f.unless(effect.Action != NoAction, id, "an effect needs an action")
		f.unless(effect.Action.static() == (a.When == Static), id, "%s does not go with when: %s", action, a.When.Names()[a.When])
		f.unless(aims == nil || slices.Contains(aims, a.Target), id, "%s cannot work on the target %s", action, a.Target.Names()[a.Target])
		f.unless(effect.Action != DrawCards && effect.Action != AllDraw || effect.Cards == Rooms || effect.Cards == Spells, id,
			"%s needs cards: room or cards: spell", action)
		f.within(id, "the amount of "+action, effect.Amount, 0, 20)
		f.unless(aims == nil || unsettled == NoAction || a.Target == AnOpponent || effect.Action == Strengthen, id,
			"%s cannot follow %s, which may take its target away", action, unsettled.Names()[unsettled])
		if unsettled == NoAction && !effect.Action.leavesTargets() {
			unsettled = effect.Action
		}
	}
}
