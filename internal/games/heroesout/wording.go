package heroesout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// word gives an entry that has no text of its own the words for its scripts.
func (*Box) word(text *string, sentences ...string) { *text = cmp.Or(*text, paragraph(sentences)) }

func paragraph(sentences []string) string { return joinWords(names.Of(sentences, names.Capital)...) }

func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func wordsIf(is bool, words string) string {
	if is {
		return words
	}
	return ""
}

// scriptWords is given the area that a room left unsaid stands for.
func (b *Box) scriptWords(s *Script, usual Area) string {
	if !s.Written() {
		return ""
	}
	return b.clause(Action{If: s.If, Then: s.Do, Else: s.Else}.spelledOut(usual)) + "."
}

func hereIf(is bool) Area {
	if is {
		return Here
	}
	return Everywhere
}

// spelledOut is a copy of an action with its rooms said.
func (a Action) spelledOut(usual Area) Action {
	if !a.Where.Given() && a.Who != It && a.Who != TheBoss {
		a.In = usual
	}
	if a.Per != nil {
		a.Per = new(a.Per.spelledOut(usual))
	}
	a.If, a.Then, a.Else = spelledOut(a.If, usual), slices.Clone(a.Then), slices.Clone(a.Else)
	for _, actions := range [][]Action{a.Then, a.Else} {
		for i := range actions {
			actions[i] = actions[i].spelledOut(usual)
		}
	}
	return a
}

func (c Count) spelledOut(usual Area) Count {
	if !c.Where.Given() && c.Who != It && c.Who != TheBoss {
		c.In = usual
	}
	return c
}

func spelledOut(conditions []Condition, usual Area) []Condition {
	conditions = slices.Clone(conditions)
	for i := range conditions {
		conditions[i].Count = conditions[i].spelledOut(usual)
	}
	return conditions
}

var momentWords = [momentCount]string{
	Begins: "at first", TurnBegins: "as each turn begins", TurnEnds: "after each turn", HeroesDone: "after each Heroes phase",
	BeforeBossCard: "before each Boss card", AfterBossCard: "after each Boss card", WaveEnds: "as wave 1 ends", TimeUp: "when time runs out",
	Ever: "at any time", Arrives: "arrives", IsHurt: "survives a wound", Falls: "is defeated", Attacks: "attacks",
	IsPlundered: "when a treasure is opened", RoomUsed: "when a room's action is used", OnAct: "with an act", OnFree: "on your turn",
}

func (t *Trigger) usualArea() Area {
	if t.bearer == 0 && t.Room == Nowhere && (t.When == BeforeBossCard || t.When == AfterBossCard) {
		return WithBoss
	}
	return hereIf(t.When.hasRoom() || t.Room != Nowhere || t.bearer != 0)
}

func (b *Box) triggerWords(t Trigger) string {
	words := momentWords[t.When]
	if t.When.hasFigure() {
		subject := [...]string{Whoever: "a figure", It: "it", TheBoss: "the boss", TheHeroes: "a hero", TheEnemies: "an enemy", TheMonsters: "a monster"}[t.Who]
		if t.Figure != 0 {
			subject = names.One(b.Kinds[t.Figure].Name)
		} else if t.bearer != 0 && t.Who == Whoever {
			subject = "it"
		}
		words = joinWords("when", subject, words, wordsIf(t.bearer != 0 && t.Given(), "in its room"))
	}
	return joinWords(words, wordsIf(t.Room != Nowhere, "in the "+b.RoomDefs[t.Room].Name)) + ": " + b.scriptWords(&t.Script, t.usualArea())
}

func (b *Box) ruleWords(r *RuleDef, own *Trigger) string {
	switch r.When {
	case OnCard:
		return fmt.Sprintf("for each %s card%s: %s", b.Families[r.Card].Name, wordsIf(r.Room != Nowhere, ", in the "+b.RoomDefs[r.Room].Name),
			b.scriptWords(&r.Script, hereIf(r.Room != Nowhere || b.Families[r.Card].PerType > 0)))
	case OnAct, OnFree:
		return joinWords(b.triggerWords(*own), wordsIf(r.Token != NoToken, "It costs "+TokenName(r.Token)+" from the room."),
			wordsIf(r.Kind != NoKind, "Discard "+names.One(names.Capital(r.Kind.String()))+" card for it."))
	}
	return b.triggerWords(*own)
}

func (b *Box) abilityWords(ability *Ability) string {
	words := b.scriptWords(&ability.Script, Here)
	if ability.Does.Name != "" {
		words = iconSpeller.Replace(ability.Do.String()) + "."
	}
	return joinWords(wordsIf(words != "" && ability.Cost != NoToken, "spend "+TokenName(ability.Cost)+":"), words, traitWords[ability.Passive])
}

func (b *Box) immunityWords(immunity *Immunity) string {
	if immunity == nil {
		return ""
	}
	return joinWords("no damage hurts", b.whomWords(immunity.Whom, false), wordsIf(len(immunity.If) > 0, "while "+b.conditionWords(spelledOut(immunity.If, Here)))) + "."
}

func (b *Box) aimWords(aim Aim) string {
	figure, room := b.Kinds[aim.Figure].Name, "the boss's room"
	if aim.Room != Nowhere {
		room = "the " + b.RoomDefs[aim.Room].Name
	}
	switch {
	case !aim.Decides:
	case aim.Aim == Deliver:
		return fmt.Sprintf("bring %s to %s to win.", names.Count(int(max(aim.N, 1)), cmp.Or(figure, aim.Token.String())), room)
	case aim.Aim == Slay:
		return fmt.Sprintf("defeat every %s to win.", figure)
	case aim.Aim == KeepOut:
		return fmt.Sprintf("you lose with %s in %s.", names.Count(int(max(aim.N, 1)), figure), room)
	case aim.Aim == Protect:
		return fmt.Sprintf("you lose if the last %s falls.", figure)
	}
	return ""
}

func (b *Box) clauses(actions []Action) string {
	return strings.Join(names.Of(actions, b.clause), ", then ")
}

func (b *Box) clause(a Action) string {
	words := b.DeedWords(&a)
	if len(a.Then) > 0 {
		words += wordsIf(words != "", "; if so, ") + b.clauses(a.Then)
	}
	if len(a.If) > 0 {
		words = "if " + b.conditionWords(a.If) + ", " + cmp.Or(words, "nothing happens")
	}
	return words + wordsIf(len(a.Else) > 0, "; otherwise "+b.clauses(a.Else))
}

// DeedWords says what an action itself does.
func (b *Box) DeedWords(a *Action) string {
	n, where := int(cmp.Or(a.N, 1)), b.whereWords(&a.Where)
	in, rooms := wordsIf(where != "", "in "+where), cmp.Or(where, "the room")
	whom, tokens := joinWords(b.whomWords(a.Whom, a.One), in), names.Count(n, a.Token.String())
	repeats, amount := wordsIf(n > 1, fmt.Sprint(n, " times")), fmt.Sprint(n)
	healed := "by " + amount
	if a.All {
		tokens, healed = "every "+a.Token.String(), "fully"
	}
	players := [...]string{UsualPlayers: "", EveryPlayer: "everyone:", ActivePlayer: "the active player:", PlayersThere: "players with a monster in " + rooms + ":"}[a.Players]
	moved := joinWords(whom, b.wayWords(a), repeats)
	if a.Token != NoToken {
		moved = joinWords(tokens, in, b.wayWords(a))
	}
	counter := b.Counters[a.Counter].Name
	words := [...][]string{
		DoPut: {"put", tokens, in}, DoTake: {"take", tokens, "from", rooms},
		DoSummon:     {"summon", names.Count(n, b.Kinds[a.Figure].Name), wordsIf(a.Exhausted, "exhausted"), in},
		DoOpenPortal: {"open a portal", in}, DoClosePortal: {"close the portal", in},
		DoOpenRoom: {"restore the action of", rooms}, DoCloseRoom: {"take away the action of", rooms},
		DoRetype: {"give", rooms, "the type", names.Capital(a.Into.String())}, DoOpenTreasure: {"open the treasure", in},
		DoMove: {"move", moved}, DoRemove: {"remove", whom}, DoDamage: {"deal", amount, "damage to", whom}, DoHeal: {"heal", whom, healed},
		DoWake: {"wake", whom}, DoExhaust: {"exhaust", whom}, DoCharge: {whom, "charges", repeats},
		DoAttack: {whom, "attacks", repeats}, DoShoot: {whom, "shoots", repeats},
		DoDraw: {players, "draw", names.Count(n, "card")}, DoDiscard: {players, "discard", names.Count(n, "card")},
		DoDestroy: {players, "destroy", names.Count(n, "card")}, DoGain: {players, "take", names.Count(n, names.Capital(a.Kind.String())+" card"), "from the offer"},
		DoResolveGuild: {"resolve", names.Count(n, "more Guild card")}, DoJail: {"send", names.Count(n, "Guild card"), "to the Cells"},
		DoBurn: {"burn", names.Count(n, "Guild card")}, DoBossCard: {"resolve", names.Count(n, "more Boss card")},
		DoPromote: {"make every", b.Kinds[a.Figure].Name, "Epic"}, DoCount: {fmt.Sprintf("%+d", n), counter}, DoReset: {"set", counter, "to 0"},
		DoWin: {"you win"}, DoLose: {"you lose"},
	}[a.Action]
	if a.Per != nil {
		words = append(words, b.perWords(a.Per))
	}
	return joinWords(words...)
}

func (b *Box) wayWords(a *Action) string {
	switch {
	case a.To != nil:
		return "to " + cmp.Or(b.whereWords(a.To), "the room")
	case a.Toward != nil:
		return "a step toward " + cmp.Or(b.whereWords(a.Toward), "the room")
	}
	return "a step toward the Vault"
}

func (b *Box) whomWords(whom Whom, one bool) string {
	noun := cmp.Or(b.Kinds[whom.Figure].Name, whoNouns[whom.Who])
	switch {
	case whom.Who == It:
		return "it"
	case whom.Who == TheBoss:
		return "the boss"
	case one:
		return "one " + noun
	}
	return "each " + noun
}

// whereWords is empty for the default rooms.
func (b *Box) whereWords(w *Where) string {
	switch {
	case *w == Where{}:
		return ""
	case w.Room != Nowhere:
		return "the " + b.RoomDefs[w.Room].Name
	case *w == Where{In: Here}:
		return "the room"
	case *w == Where{In: WithBoss}:
		return "the boss's room"
	}
	return joinWords([...]string{"each", "a chosen", "a random", "the innermost", "the outermost"}[w.Pick], wordsIf(w.Type != NoType, names.Capital(w.Type.String())), "room",
		[...]string{
			Here: "there", NextDoor: "next door", WithBoss: "with the boss", BesideBoss: "beside the boss's", OpenPortals: "with an open portal",
			Treasured: "with a treasure", Guarded: "with a monster", Unguarded: "with no monster", Raided: "with a hero",
		}[w.In], wordsIf(w.Holding != NoToken, "with "+TokenName(w.Holding)), wordsIf(w.With != 0, "with "+names.One(b.Kinds[w.With].Name)))
}

// counted names the things that a count is of, and where they are. The noun is empty for a counter or a plain number.
func (b *Box) counted(count *Count) (noun, in string) {
	if where := b.whereWords(&count.Where); count.Where == (Where{In: Everywhere}) {
		in = "in the dungeon"
	} else if where != "" {
		in = "in " + strings.Replace(where, "each ", "any ", 1)
	}
	switch {
	case count.Whom.Given():
		noun = cmp.Or(b.Kinds[count.Figure].Name, whoNouns[count.Who])
	case count.Token != NoToken:
		noun = count.Token.String()
	case count.Of == OfRooms:
		noun, in = "room", strings.TrimPrefix(strings.Replace(in, "in any room", "", 1), " ")
	}
	return noun, in
}

var whoNouns = [...]string{It: "figure", TheBoss: "boss", TheHeroes: "hero", TheEnemies: "enemy", TheMonsters: "monster"}

func (b *Box) numberWords(count *Count, in string) string {
	return [...]string{
		NoMeasure: b.Counters[count.Counter].Name, OfTreasure: joinWords("the treasure", in), OfWave: "the wave", OfTurn: "the turn",
		OfPlayers: "the number of players", OfGuildCards: "the number of Guild cards left", OfBossHealth: "the boss's health",
	}[count.Of]
}

func (b *Box) perWords(count *Count) string {
	noun, in := b.counted(count)
	if noun == "" {
		return "times " + b.numberWords(count, in)
	}
	return joinWords("for each", noun, in)
}

func (b *Box) conditionWords(conditions []Condition) string {
	return names.Join(names.Of(conditions, func(c Condition) string {
		noun, in := b.counted(&c.Count)
		some, none := c.AtMost == nil && (c.AtLeast == nil || *c.AtLeast == 1), c.AtMost != nil && *c.AtMost == 0
		switch {
		case noun == "":
			return b.numberWords(&c.Count, in) + " is " + c.boundWords()
		case c.Who == It || c.Who == TheBoss:
			return joinWords(b.whomWords(c.Whom, false), "is", wordsIf(none, "not"), cmp.Or(in, "in the dungeon"))
		case some:
			return joinWords("there is", names.One(noun), in)
		case none:
			return joinWords("there is no", noun, in)
		}
		return joinWords("there are", c.boundWords(), plural(noun), in)
	}))
}

func (c *Condition) boundWords() string {
	switch {
	case c.AtLeast != nil && c.AtMost != nil && *c.AtLeast < *c.AtMost:
		return fmt.Sprint(*c.AtLeast, " to ", *c.AtMost)
	case c.AtMost != nil:
		return fmt.Sprint(*c.AtMost, wordsIf(*c.AtMost > 0 && c.AtLeast == nil, " or fewer"))
	case c.AtLeast != nil:
		return fmt.Sprint(*c.AtLeast, " or more")
	}
	return "1 or more"
}

func plural(noun string) string {
	if noun == whoNouns[TheEnemies] {
		return "enemies"
	}
	return strings.TrimPrefix(names.Count(2, noun), "2 ")
}
