package bossmonster

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/lair/lair/internal/content"
)

const (
	maxCards     = int(Unknown) - 1
	maxFigure    = 99
	maxWorth     = 9
	maxTreasures = 8
)

var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

func (b *Box) cardDefs() []*CardDef { return slices.Concat(b.BossDefs, b.RoomDefs, b.SpellDefs) }

// checker gathers the faults at and below one path.
type checker struct {
	faults *content.Faults
	path   string
}

func (c checker) at(steps ...any) checker {
	return checker{c.faults, content.Path(append([]any{c.path}, steps...)...)}
}

func (c checker) unless(ok bool, format string, args ...any) {
	c.faults.Unless(ok, c.path, format, args...)
}

func (c checker) within(value, least, most int) { c.faults.Within(c.path, value, least, most) }

// unused refuses a key that means nothing where it is. It is often left over from an entry that a pack rewrote.
func (c checker) unused(key string, given bool, why string, args ...any) {
	c.at(key).unless(!given, why+"; leave it out, or drop it with %s: null", append(args, key)...)
}

// validate fills in what a section implies, and checks the rest.
func (b *Box) validate() error {
	var faults content.Faults
	taken := map[string]bool{"none": true, "unknown": true}
	entry := func(list, id, name string, source content.Source) checker {
		c := checker{&faults, list}.at(id)
		c.at("id").unless(idPattern.MatchString(id), "the id %q must be lower-case words joined by hyphens", id)
		c.at("id").unless(!taken[id], "the id %q is taken", id)
		c.at("name").unless(name != "", "it needs a name")
		c.at("source").unless(source != content.Unmarked, "it needs a source: book, sourced or house")
		taken[id] = true
		return c
	}
	for _, def := range b.BossDefs {
		b.checkBoss(entry("bosses", def.ID, def.Name, def.Source), def)
	}
	for _, def := range b.RoomDefs {
		checkRoom(entry("rooms", def.ID, def.Name, def.Source), def)
	}
	for _, def := range b.SpellDefs {
		checkSpell(entry("spells", def.ID, def.Name, def.Source), def)
	}
	for _, def := range b.HeroDefs {
		checkHero(entry("heroes", def.ID, def.Name, def.Source), def)
	}
	b.checkNumbers(checker{&faults, "rules"})
	b.checkDecks(&faults)
	b.checkLoops(&faults)
	return faults.Err()
}

// Path is where the card is in the content.
func (d *CardDef) Path() string {
	switch d.Kind {
	case Boss:
		return "bosses." + d.ID
	case Spell:
		return "spells." + d.ID
	}
	return "rooms." + d.ID
}

func (b *Box) checkBoss(c checker, def *CardDef) {
	c.unused("kind", def.Kind != NoKind && def.Kind != Boss, "only a room has a kind")
	c.unused("copies", def.Copies > 1, "there is one of each boss")
	c.unused("damage", def.Damage != 0, "a boss deals no damage")
	c.unused("advanced", def.Advanced, "only a room is advanced")
	c.unused("phases", len(def.Phases) > 0, "only a spell has phases")
	def.Kind, def.Copies = Boss, 1
	c.at("xp").within(def.XP, 1, 9999)
	for _, other := range b.BossDefs {
		if asPrinted := def.original != nil && def.original.XP == def.XP; other != def && other.XP == def.XP && !asPrinted {
			c.at("xp").unless(false, "%s has %d XP too, and XP must settle every tie", other.ID, def.XP)
		}
	}
	checkTreasure(c.at("treasure"), def)
	checkAbility(c.at("ability"), def, OnLevelUp)
}

func checkRoom(c checker, def *CardDef) {
	if c.at("kind").unless(def.IsRoom(), "a room's kind is monster or trap"); !def.IsRoom() {
		def.Kind = Monster // so that its ability is judged as a room's
	}
	c.unused("xp", def.XP != 0, "only a boss has XP")
	c.unused("phases", len(def.Phases) > 0, "only a spell has phases")
	c.at("treasure").unless(!def.Advanced || len(def.Treasure) > 0, "an advanced room needs a treasure, or it could never be built")
	c.at("damage").within(def.Damage, 0, maxFigure)
	checkCopies(c, def)
	checkTreasure(c.at("treasure"), def)
	checkAbility(c.at("ability"), def, Never)
}

func checkSpell(c checker, def *CardDef) {
	c.unused("kind", def.Kind != NoKind && def.Kind != Spell, "only a room has a kind")
	c.unused("xp", def.XP != 0, "only a boss has XP")
	c.unused("damage", def.Damage != 0, "a spell deals damage only through its ability")
	c.unused("advanced", def.Advanced, "only a room is advanced")
	c.unused("treasure", len(def.Treasure) > 0, "a spell has no treasure")
	def.Kind = Spell
	slices.Sort(def.Phases)
	def.Phases = slices.Compact(def.Phases)
	c.at("phases").unless(len(def.Phases) > 0, "a spell needs phases: build, adventure or both")
	c.at("ability", "do").unless(len(def.Ability.Do) > 0 || def.Ability.When != Never, "a spell needs an ability with something to do")
	checkCopies(c, def)
	checkAbility(c.at("ability"), def, WhenCast)
}

func checkCopies(c checker, def *CardDef) {
	if c.at("copies").unless(def.Copies != 0, "it needs copies: 1 or more; to take the card out, write remove: true"); def.Copies != 0 {
		c.at("copies").within(def.Copies, 1, maxCards)
	}
}

func checkTreasure(c checker, def *CardDef) {
	c.unless(len(def.Treasure) <= maxTreasures, "it has %d treasures, and a card holds up to %d", len(def.Treasure), maxTreasures)
	c.unless(!def.shows(FewestSouls), "fewest-souls is not a treasure")
}

func checkHero(c checker, def *HeroDef) {
	def.Players = cmp.Or(def.Players, MinPlayers)
	c.at("seeks").unless(def.Sought != nil, "it needs seeks: a treasure, or fewest-souls")
	c.at("health").within(def.Health, 1, maxFigure)
	c.at("players").within(def.Players, MinPlayers, MaxPlayers)
	c.at("worth").within(cmp.Or(def.Worth, 1), 1, maxWorth)
	if def.Armour != (Armour{}) {
		c.at("armour", "amount").within(def.Armour.Amount, 1, mostPoints)
		c.at("armour", "cards").unless(def.Armour.Cards != Spells, "armour works against rooms, not spells")
	}
}

func (b *Box) checkNumbers(c checker) {
	n := &b.Numbers
	c.at("source").unless(n.Source != content.Unmarked, "it needs a source: book, sourced or house")
	c.at("souls-to-win").within(n.SoulsToWin, 1, maxFigure)
	c.at("wounds-to-fall").within(n.WoundsToFall, 1, maxFigure)
	c.at("opening-rooms").within(n.OpeningRooms, 1, 20)
	c.at("opening-spells").within(n.OpeningSpells, 0, 20)
	c.at("mulligan-at").within(n.MulliganAt, 2, maxFigure)
	c.at("classic-discards").within(n.ClassicDiscards, 0, max(n.OpeningRooms+n.OpeningSpells-1, 0))
	c.at("epic-worth").within(n.EpicWorth, 1, maxWorth)
}

func copiesIn(defs []*CardDef, filter Filter) (copies int) {
	for _, def := range defs {
		if filter.passes(def) {
			copies += min(def.Copies, maxCards)
		}
	}
	return copies
}

// checkDecks refuses decks that the state cannot hold, or that are too small to deal from.
func (b *Box) checkDecks(f *content.Faults) {
	if total := len(b.BossDefs) + copiesIn(b.cardDefs(), AnyCard); total > maxCards {
		fullest := slices.MaxFunc(b.cardDefs(), func(a, b *CardDef) int { return a.addedCopies() - b.addedCopies() })
		f.Add(fullest.Path()+".copies", "there are %d bosses, rooms and spells, counting copies, and the game holds %d", total, maxCards)
	}
	if len(b.HeroDefs) > MaxHeroes {
		f.Add("heroes."+b.HeroDefs[MaxHeroes].ID, "there are %d heroes, and the game holds %d", len(b.HeroDefs), MaxHeroes)
	}
	f.Unless(len(b.BossDefs) >= MaxPlayers, "bosses", "there are %d bosses, and %d players need one each", len(b.BossDefs), MaxPlayers)
	inDuel := len(slices.DeleteFunc(slices.Clone(b.HeroDefs), func(def *HeroDef) bool { return def.Players > MinPlayers }))
	f.Unless(inDuel >= MinPlayers, "heroes", "%d heroes have players: %d, and a first round needs %[2]d", inDuel, MinPlayers)

	b.checkDeal(f, "rooms", OrdinaryRooms, b.Numbers.OpeningRooms, seededRooms) // or a forced mulligan might never end
	b.checkDeal(f, "spells", Spells, b.Numbers.OpeningSpells, 0)
}

func (b *Box) checkDeal(f *content.Faults, list string, filter Filter, each, spare int) {
	have, need, path := copiesIn(b.cardDefs(), filter), MaxPlayers*each+spare, list
	if b.original != nil && have >= b.original.filters[filter].Len() {
		path = "rules.opening-" + list // the deck is as large as ever, so the hands have grown
	}
	f.Unless(have >= need, path, "the deck has %d %s, and %d opening hands of %d need %d", have, filter.plural(), MaxPlayers, each, need)
}
