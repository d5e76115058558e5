package darkness_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
	"github.com/lair/lair/internal/games/darkness/quests"
)

// table is a game that a test arranges and then plays through real decisions.
//
// It starts in the first Hero's turn, with no Mob, no Punishment showing and no skill picked. Each
// Hero has a Sword and a Health Potion. Dice are loaded (see dice), and ties take their defaults.
// The state may be changed freely while a turn waits, since that question is listed afresh.
type table struct {
	*Game
	t *testing.T
	// asksTies leaves ties, and who goes next, to the test.
	asksTies bool

	loaded  map[Color][]string
	events  []Event
	prompt  engine.Prompt
	options []Option
	answer  int
	resume  func() (struct{}, bool)
	stop    func()
	result  *engine.Result
}

var seatNames = []string{"P1", "P2", "P3", "P4", "P5", "P6"}

// seated is a table before its first decision. The setup is a scenario, then options such as "war=true".
func seated(t *testing.T, setup string, classes ...string) *table {
	t.Helper()
	return seatedWith(t, BuiltIn(), setup, classes...)
}

func seatedWith(t *testing.T, text []byte, setup string, classes ...string) *table {
	t.Helper()
	words, options := strings.Fields(setup), map[string]string{}
	for _, word := range words[1:] {
		id, value, _ := strings.Cut(word, "=")
		options[id] = value
	}
	for i, class := range classes {
		options[fmt.Sprint("hero", i+1)] = class
	}
	rules, err := Load(text, engine.Setup{Players: len(classes), Scenario: words[0], Options: options}, quests.SpecialRules())
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{Game: rules.NewGame().(*Game), t: t, loaded: map[Color][]string{}}
	rules.Reset(&tb.State, engine.NewRand(engine.SeedOf(1)))
	tb.dice("yellow=1 orange=1 red=1 shadow=1 blue=0 green=0 black=0")
	t.Cleanup(tb.halt)
	return tb
}

// newTable also takes "campaign/a", for the campaign's first attempt at a quest.
func newTable(t *testing.T, setup string, classes ...string) *table {
	t.Helper()
	return newTableWith(t, BuiltIn(), setup, classes...)
}

func newTableWith(t *testing.T, text []byte, setup string, classes ...string) *table {
	t.Helper()
	setup, quest, _ := strings.Cut(setup, "/")
	tb := seatedWith(t, text, setup, classes...)
	for tb.asked() == PromptSkill || tb.prompt == PromptGear {
		tb.choose(0)
	}
	for h := range tb.Party {
		tb.Heroes[h].Skills = engine.Set[Skill]{}
		for _, skill := range tb.ClassDef(tb.Heroes[h].Class).Skills {
			if skill.Level == 0 {
				tb.Heroes[h].Skills.Add(skill.Skill)
			}
		}
	}
	if quest == "final" {
		for i := range 4 {
			tb.Campaign.Route[i] = Attempt{Quest: Quest(i + 1), Won: true}
		}
		tb.halt()
	} else if quest != "" {
		tb.do("quest:" + quest)
	}
	return tb.begin()
}

// begin plays from a quest's setup to its first turn, and clears the stage.
func (tb *table) begin() *table {
	for tb.asked() != PromptTurn {
		tb.choose(0)
	}
	for e := range tb.Groups {
		if tb.Enemies[e].Showing = 0; tb.EnemyDef(e).IsMob {
			tb.RemoveGroup(e)
		}
	}
	for h := range tb.Party {
		tb.Heroes[h].Elements = Tally[Element]{}
	}
	tb.Punished, tb.Dealt[0], tb.events = engine.Set[Punishment]{}, EnemyCards{}, nil
	return tb
}

// dice loads dice: "blue=2 black=paw,scratch yellow=0>2". Dice of one color take the sides in turn,
// the last repeating, and what follows > is the side after a reroll.
func (tb *table) dice(spec string) *table {
	for word := range strings.FieldsSeq(spec) {
		color, sides, _ := strings.Cut(word, "=")
		tb.loaded[Color(slices.Index(NoColor.Names(), color))] = strings.Split(sides, ",")
	}
	return tb
}

var faces = map[string]DieFace{
	"0": {}, "1": {Value: 1}, "2": {Value: 2}, "3": {Value: 3}, "4": {Value: 4}, "1m": {Value: 1, Mana: 1}, "mm": {Mana: 2},
	"face": {Face: true}, "paw": {Paw: true}, "scratch": {Scratch: true}, "both": {Paw: true, Scratch: true},
}

func (tb *table) hear(_ engine.Seats, event Event) {
	if event.Kind == Rolled || event.Kind == Rerolled {
		seen := map[Color]int{}
		for die := range tb.Showing {
			sides := tb.loaded[die.Color]
			side, after, changes := strings.Cut(sides[min(seen[die.Color], len(sides)-1)], ">")
			if seen[die.Color]++; changes && die.Rerolled {
				side = after
			}
			die.Side = int8(1 + slices.Index(tb.DieDef(die.Color).Faces, faces[side]))
		}
		event.Roll = tb.Symbols()
	}
	tb.events = append(tb.events, event)
}

// play runs the rules, pausing at each question that the test must answer.
func (tb *table) play(pause func(struct{}) bool) {
	result, err := engine.Playout(tb.Game, func(_ engine.Seat, prompt engine.Prompt, options []Option) int {
		if len(options) == 1 && prompt != PromptReady || !tb.asksTies && (prompt == PromptNextHero || slices.Contains(Ties(), prompt)) {
			return 0
		}
		if tb.prompt, tb.options = prompt, slices.Clone(options); !pause(struct{}{}) {
			return engine.Halt
		}
		return tb.answer
	}, tb.hear)
	if fault, ok := err.(*engine.Fault); ok { //nolint:errorlint // it is never wrapped
		tb.t.Errorf("%v\n%s", fault, fault.Stack)
	}
	if tb.result = result; result != nil {
		tb.prompt, tb.options = "", nil
	}
}

func (tb *table) halt() {
	if tb.stop != nil {
		tb.stop()
		tb.resume, tb.stop = nil, nil
	}
}

// asked is the pending prompt, or "" once the game is over.
func (tb *table) asked() engine.Prompt {
	if tb.prompt == PromptTurn {
		tb.halt()
	}
	if tb.resume == nil && tb.result == nil {
		tb.resume, tb.stop = iter.Pull(tb.play)
		tb.resume()
	}
	return tb.prompt
}

func (tb *table) choose(index int) {
	tb.answer = index
	tb.resume()
}

func (tb *table) ids() []string {
	tb.asked()
	ids := make([]string, len(tb.options))
	for i, option := range tb.options {
		ids[i] = tb.OptionID(option)
	}
	return ids
}

// matches lets a test leave out an id's last parts.
func matches(id string) func(string) bool {
	return func(offered string) bool { return offered == id || strings.HasPrefix(offered, id+":") }
}

// do makes choices. It accepts a roll or takes the default skill where the next choice needs that out of the way.
func (tb *table) do(ids ...string) *table {
	tb.t.Helper()
	for _, id := range ids {
		index := slices.IndexFunc(tb.ids(), matches(id))
		for index < 0 && (tb.prompt == PromptCombat || tb.prompt == PromptSkill) {
			tb.choose(0)
			index = slices.IndexFunc(tb.ids(), matches(id))
		}
		if index < 0 {
			tb.t.Fatalf("%s is not on offer at %q: %v\n%s", id, tb.prompt, tb.ids(), tb.log())
		}
		tb.choose(index)
		if err := tb.Check(&tb.State); err != nil {
			tb.t.Fatalf("after %s: %v", id, err)
		}
	}
	return tb
}

// settle takes the passive answer to everything until the next turn, or the end of the quest.
func (tb *table) settle() *table {
	for tb.asked() != PromptTurn && tb.result == nil && tb.Quest != 0 {
		tb.choose(max(slices.Index(tb.ids(), "decline"), 0))
	}
	return tb
}

func (tb *table) act(ids ...string) *table {
	tb.t.Helper()
	return tb.do(ids...).settle()
}

// endPhase ends the Hero Phase, and plays on to the next question.
func (tb *table) endPhase() *table {
	tb.t.Helper()
	for h := range tb.Party {
		tb.Heroes[h].Done = true
	}
	return tb.do("end-turn")
}

func (tb *table) endRound() *table {
	tb.t.Helper()
	return tb.endPhase().settle()
}

func zone(name string) Zone { return Zone(slices.Index(NoZone.Names(), name)) }

func must[K ~uint8](tb *table, id K, name string) K {
	if id == 0 {
		tb.t.Fatalf("the content has no %s", name)
	}
	return id
}

func (tb *table) enemy(id string) Enemy  { return must(tb, Find[Enemy](tb.EnemyDefs, id), id) }
func (tb *table) item(id string) Item    { return must(tb, Find[Item](tb.ItemDefs, id), id) }
func (tb *table) skill(id string) Skill  { return must(tb, Find[Skill](tb.SkillDefs, id), id) }
func (tb *table) group(id string) *Group { return &tb.Enemies[tb.enemy(id)] }

// at puts the Heroes in Zones, in order. A Chamber that one is put in is revealed, with nothing placed.
func (tb *table) at(zones ...string) *table {
	for h, name := range zones {
		tb.Heroes[h].Zone = zone(name)
		if chamber := tb.Map().Cells[zone(name)].Chamber; chamber > 0 {
			tb.Hidden.RemoveAll(&tb.Map().Chambers[chamber-1])
		}
	}
	return tb
}

// mob puts a Mob in a Zone with a Mob item, whose tier it takes.
func (tb *table) mob(id, where, weapon string) *table {
	item := tb.item(weapon)
	tb.PutGroup(tb.enemy(id), tb.ItemDef(item).Tier, zone(where))
	group := tb.group(id)
	tb.Held[group.Weapon]--
	tb.Held[item] = min(tb.Held[item]+1, 2)
	group.Weapon, group.Borrowed = item, tb.holders(item) >= 2
	return tb
}

func (tb *table) holders(item Item) (n int) {
	for e := range tb.Groups {
		if group := &tb.Enemies[e]; group.Weapon == item && !group.Borrowed {
			n++
		}
	}
	return n
}

func (tb *table) monster(id, where string, tier int8) *table {
	tb.PutGroup(tb.enemy(id), tier, zone(where))
	return tb
}

// weaken leaves a group with one figure of 1 Health.
func (tb *table) weaken(id string) *table {
	group := tb.group(id)
	group.Minions, group.MinionWounds, group.Wounds = 0, 0, group.Health-1
	return tb
}

// give puts items in a Hero's Inventory.
func (tb *table) give(h HeroID, ids ...string) *table {
	for _, id := range ids {
		if tb.Heroes[h].Pack[tb.item(id)]++; !tb.ItemDef(tb.item(id)).Starting {
			tb.Held[tb.item(id)]++
		}
	}
	return tb
}

// wear equips an item. A weapon replaces the Sword.
func (tb *table) wear(h HeroID, id string) *table {
	if tb.ItemDef(tb.item(id)).IsWeapon() {
		tb.Heroes[h].Gear[MainHand] = 0
	}
	tb.give(h, id).Wear(h, tb.item(id))
	return tb
}

// teach gives a Hero a skill, by way of its lower ranks.
func (tb *table) teach(h HeroID, id string) *table {
	if lower := tb.SkillDef(tb.skill(id)).Replaces; lower != "" {
		tb.teach(h, lower)
	}
	tb.Teach(h, tb.skill(id))
	return tb
}

// tough gives every Hero 30 Health, so that a test can count Wounds.
func (tb *table) tough() *table {
	for h := range tb.Party {
		tb.Heroes[h].Health, tb.Heroes[h].MaxHealth = 30, 30
	}
	return tb
}

func (tb *table) lost(h HeroID) int { return int(tb.Heroes[h].MaxHealth - tb.Heroes[h].Health) }

// showing puts a Punishment in force.
func (tb *table) showing(id string) *table {
	card := must(tb, Find[Punishment](tb.PunishmentDefs, id), id)
	tb.Enemies[tb.PunishmentDef(card).Horseman].Showing = card
	tb.Punished.Add(card)
	return tb
}

// nextPunishment, nextDoor and nextCard leave one card in a deck.
func (tb *table) nextPunishment(id string) *table {
	card := must(tb, Find[Punishment](tb.PunishmentDefs, id), id)
	for i, def := range tb.PunishmentDefs {
		if def.Horseman == tb.PunishmentDef(card).Horseman {
			tb.Punished.Add(Punishment(i + 1))
		}
	}
	tb.Punished.Remove(card)
	return tb
}

func (tb *table) nextDoor(id string) *table {
	for i, def := range tb.DoorCardDefs {
		tb.DoorsDrew[i+1] = def.Copies
	}
	tb.DoorsDrew[must(tb, Find[DoorCard](tb.DoorCardDefs, id), id)]--
	return tb
}

func (tb *table) nextCard(ids ...string) *table {
	dealt := &tb.Dealt[tb.DungeonTier()-1]
	for _, def := range tb.EnemyDefs {
		if def.IsMob == tb.EnemyDef(tb.enemy(ids[0])).IsMob {
			dealt[def.Enemy] = def.Copies
		}
	}
	for _, id := range ids {
		dealt[tb.enemy(id)]--
	}
	return tb
}

// ready gives the Rogue tokens.
func (tb *table) ready(h HeroID, tokens ...Token) *table {
	tb.Heroes[h].Ready = Tally[Token]{}
	for _, token := range tokens {
		tb.Heroes[h].Ready[token]++
	}
	return tb
}

// onlyArrows leaves the Ranger's deck with Arrows of so many marks.
func (tb *table) onlyArrows(h HeroID, marks int8) *table {
	for i, def := range tb.ArrowDefs {
		if tb.Heroes[h].Loosed[i+1] = def.Copies; def.Marks == marks {
			tb.Heroes[h].Loosed[i+1] = 0
		}
	}
	return tb
}

func (tb *table) log() string {
	var lines []string
	for _, event := range tb.events {
		if line := tb.Describe(Reader{View: &tb.State, Names: seatNames}, event); line.Text != "" {
			lines = append(lines, line.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// want compares values as they print, so that 3 equals int8(3) and "C3" equals its Zone.
func (tb *table) want(what string, got, want any) *table {
	tb.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		tb.t.Errorf("%s: got %v, want %v\n%s", what, got, want, tb.log())
	}
	return tb
}

func (tb *table) offers(ids ...string) *table {
	tb.t.Helper()
	for _, id := range ids {
		if !slices.ContainsFunc(tb.ids(), matches(id)) {
			tb.t.Errorf("%s is not on offer at %q: %v", id, tb.prompt, tb.ids())
		}
	}
	return tb
}

func (tb *table) refuses(ids ...string) *table {
	tb.t.Helper()
	for _, id := range ids {
		if slices.ContainsFunc(tb.ids(), matches(id)) {
			tb.t.Errorf("%s is on offer at %q", id, tb.prompt)
		}
	}
	return tb
}

func (tb *table) logs(text string) *table {
	tb.t.Helper()
	if !strings.Contains(tb.log(), text) {
		tb.t.Errorf("the log lacks %q:\n%s", text, tb.log())
	}
	return tb
}

// heard lists the events of one kind so far.
func (tb *table) heard(kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(tb.events), func(e Event) bool { return e.Kind != kind })
}

// sums is the latest combat's Swords and Shields, as "3 against 1".
func (tb *table) sums() string {
	combats := tb.heard(CombatResolved)
	if len(combats) == 0 {
		return "no combat"
	}
	return fmt.Sprint(combats[len(combats)-1].Amount, " against ", combats[len(combats)-1].Total)
}

// targets lists whom Enemies have attacked.
func (tb *table) targets() (heroes []HeroID) {
	for _, event := range tb.heard(Targeted) {
		heroes = append(heroes, event.Hero)
	}
	return heroes
}

func (tb *table) label(id string) string {
	tb.t.Helper()
	index := slices.IndexFunc(tb.ids(), matches(id))
	if index < 0 {
		tb.t.Fatalf("%s is not on offer: %v", id, tb.ids())
	}
	return tb.Label(Reader{View: &tb.State, Names: seatNames}, tb.prompt, tb.options[index])
}
