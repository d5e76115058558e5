package heroesout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// word gives an entry that has no text of its own the words for its scripts.
func (*Box) word(text *string, sentences ...string) {
	if *text == "" {
		*text = joinWords(names.Of(sentences, names.Capital)...)
	}
}

var printed = sync.OnceValue(func() *Box {
	b := new(Box)
	_ = content.Decode(BuiltIn(), b) // it is embedded, and tested
	return b
})

// dropStaleTexts forgets the built-in words for an effect that content has rewritten, so that it is worded anew.
func (b *Box) dropStaleTexts() {
	effects, abilities := map[string]bool{}, map[string]*Ability{}
	for _, rule := range printed().RuleDefs {
		effects[rule.Text] = true
	}
	for _, boss := range printed().Bosses {
		for _, card := range boss.Deck {
			effects[card.Text] = true
		}
	}
	for _, clan := range printed().Clans {
		abilities[clan.Ability.Text] = &clan.Ability
	}
	drop := func(e *Effect) { e.Text = wordsIf(len(e.Does.Actions) == 0 || !effects[e.Text], e.Text) }
	for _, rule := range b.RuleDefs {
		drop(&rule.Effect)
	}
	for _, card := range b.BossCards {
		drop(&card.Effect)
	}
	for _, clan := range b.Clans {
		now := &clan.Ability
		if was := abilities[now.Text]; was != nil && (was.Does.Name != now.Does.Name || was.Cost != now.Cost || len(now.Does.Actions) > 0) {
			now.Text = ""
		}
	}
}

func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func wordsIf(is bool, words string) string {
	if is {
		return words
	}
	return ""
}

func (b *Box) scriptWords(s *Script) string {
	if !s.Written() {
		return ""
	}
	return b.clause(Action{If: s.If, Then: s.Do, Else: s.Else}) + "."
}

var momentWords = [momentCount]string{
	Begins: "at first", TurnBegins: "as each turn begins", TurnEnds: "after each turn", HeroesDone: "after each Heroes phase",
	BeforeBossCard: "before each Boss card", AfterBossCard: "after each Boss card", WaveEnds: "as wave 1 ends", TimeUp: "when time runs out",
	Ever: "at any time", Arrives: "arrives", IsHurt: "survives a wound", Falls: "is defeated", Attacks: "attacks",
	IsPlundered: "when a treasure is opened", RoomUsed: "when a room's action is used", OnAct: "with an act", OnFree: "on your turn",
}

func (b *Box) triggerWords(t Trigger) string {
	words := momentWords[t.When]
	if t.When.hasFigure() {
		subject := [...]string{Whoever: "a figure", It: "it", TheBoss: "the boss", TheHeroes: "a hero", TheEnemies: "an enemy", TheMonsters: "a monster"}[t.Who]
		if t.Figure != 0 {
			subject = article(b.Kinds[t.Figure].Name)
		} else if t.bearer != 0 && t.Who == Whoever {
			subject = "it"
		}
		words = joinWords("when", subject, words, wordsIf(t.bearer != 0 && t.Whom.Given(), "in its room"))
	}
	return joinWords(words, wordsIf(t.Room != Nowhere, "in the "+b.RoomDefs[t.Room].Name)) + ": " + b.scriptWords(&t.Script)
}

func (b *Box) ruleWords(r *RuleDef, own *Trigger) string {
	switch r.When {
	case OnCard:
		return fmt.Sprintf("for each %s card%s: %s", b.Families[r.Card].Name, wordsIf(r.Room != Nowhere, ", in the "+b.RoomDefs[r.Room].Name), b.scriptWords(&r.Script))
	case OnAct, OnFree:
		return joinWords(b.triggerWords(*own), wordsIf(r.Token != NoToken, "It costs "+TokenName(r.Token)+" from the room."),
			wordsIf(r.Kind != NoKind, "Discard "+article(names.Capital(r.Kind.String()))+" card for it."))
	}
	return b.triggerWords(*own)
}

func (b *Box) abilityWords(ability *Ability) string {
	words := b.scriptWords(&ability.Script)
	if ability.Does.Name != "" {
		words = iconSpeller.Replace(ability.Do.String()) + "."
	}
	return joinWords(wordsIf(words != "" && ability.Cost != NoToken, "spend "+TokenName(ability.Cost)+":"), words)
}

func (b *Box) immunityWords(immunity *Immunity) string {
	if immunity == nil {
		return ""
	}
	return joinWords("no damage hurts", b.whomWords(immunity.Whom, false), wordsIf(len(immunity.If) > 0, "while "+b.conditionWords(immunity.If))) + "."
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
	if a.All {
		tokens, amount = "every "+a.Token.String(), "every wound"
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
		DoMove: {"move", moved}, DoRemove: {"remove", whom}, DoDamage: {"deal", amount, "damage to", whom}, DoHeal: {"heal", amount, "of", whom},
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
		words = append(words, "times", b.countWords(a.Per))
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
	noun := cmp.Or(b.Kinds[whom.Figure].Name, [...]string{TheHeroes: "hero", TheEnemies: "enemy", TheMonsters: "monster"}[whom.Who])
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
		return "that room"
	case *w == Where{In: WithBoss}:
		return "the boss's room"
	}
	return joinWords([...]string{"each", "a chosen", "a random", "the innermost", "the outermost"}[w.Pick], wordsIf(w.Type != NoType, names.Capital(w.Type.String())), "room",
		[...]string{
			Here: "there", NextDoor: "next door", WithBoss: "with the boss", BesideBoss: "beside the boss's", OpenPortals: "with an open portal",
			Treasured: "with a treasure", Guarded: "with a monster", Unguarded: "with no monster", Raided: "with a hero",
		}[w.In], wordsIf(w.Holding != NoToken, "with "+TokenName(w.Holding)), wordsIf(w.With != 0, "with "+article(b.Kinds[w.With].Name)))
}

func (b *Box) countWords(count *Count) string {
	where := b.whereWords(&count.Where)
	in := wordsIf(where != "", "in "+where)
	if count.Where == (Where{In: Everywhere}) {
		in = "in the dungeon"
	}
	switch {
	case count.Counter != 0:
		return b.Counters[count.Counter].Name
	case count.Whom.Given():
		return joinWords("the count of", b.whomWords(count.Whom, false), in)
	case count.Token != NoToken:
		return joinWords("the count of", count.Token.String()+"s", in)
	}
	return [...]string{
		OfRooms: "the count of " + cmp.Or(where, "rooms"), OfTreasure: joinWords("the treasure", in), OfWave: "the wave", OfTurn: "the turn",
		OfPlayers: "the count of players", OfGuildCards: "the count of Guild cards left", OfBossHealth: "the boss's health",
	}[count.Of]
}

func (b *Box) conditionWords(conditions []Condition) string {
	return names.Join(names.Of(conditions, func(c Condition) string {
		bounds := "1 or more"
		switch {
		case c.AtLeast != nil && c.AtMost != nil && *c.AtLeast < *c.AtMost:
			bounds = fmt.Sprint(*c.AtLeast, " to ", *c.AtMost)
		case c.AtMost != nil:
			bounds = fmt.Sprint(*c.AtMost, wordsIf(*c.AtMost > 0 && c.AtLeast == nil, " or less"))
		case c.AtLeast != nil:
			bounds = fmt.Sprint(*c.AtLeast, " or more")
		}
		return b.countWords(&c.Count) + " is " + bounds
	}))
}
