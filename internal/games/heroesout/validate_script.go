package heroesout

import (
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// setting is what a script's place gives it to speak of.
type setting struct{ here, it bool }

// deedKeys gives the keys that each deed needs, before the bar, and those that it may have.
var deedKeys = [...]string{
	NoDeed: "|", DoPut: "token | n rooms", DoTake: "token | n all rooms", DoSummon: "figure | n exhausted rooms",
	DoOpenPortal: "| rooms", DoClosePortal: "| rooms", DoOpenRoom: "| rooms", DoCloseRoom: "| rooms", DoRetype: "into | rooms", DoOpenTreasure: "| rooms",
	DoMove: "| n all token figure who one to toward rooms", DoRemove: "| figure who one rooms", DoDamage: "| n figure who one rooms",
	DoHeal: "| n all figure who one rooms", DoWake: "| figure who one rooms", DoExhaust: "| figure who one rooms",
	DoCharge: "| n figure who one rooms", DoAttack: "| n figure who one rooms", DoShoot: "| n figure who one rooms",
	DoDraw: "| n players rooms", DoDiscard: "| n players rooms", DoDestroy: "| n players rooms", DoGain: "kind | n players rooms",
	DoResolveGuild: "| n", DoJail: "| n", DoBurn: "| n", DoBossCard: "| n", DoPromote: "figure |", DoCount: "counter | n", DoReset: "counter |", DoWin: "|", DoLose: "|",
}

// keys says which of an action's keys are set. Those that select rooms go by one name, and per goes with n.
func (a *Action) keys() map[string]bool {
	return map[string]bool{
		"n": a.N != 0 || a.Per != nil, "all": a.All, "token": a.Token != NoToken, "figure": a.Figure != 0, "who": a.Who != Whoever, "one": a.One,
		"rooms": a.Where != Where{}, "to": a.To != nil, "toward": a.Toward != nil, "exhausted": a.Exhausted, "players": a.Players != UsualPlayers,
		"kind": a.Kind != NoKind, "into": a.Into != NoType, "counter": a.Counter != 0,
	}
}

func (c checker) checkScript(path string, s *Script, in setting) {
	c.Unless(len(s.If) == 0 || s.Written(), content.Path(path, "do"), "if needs a list of actions to go with it")
	c.Unless(len(s.If) > 0 || len(s.Else) == 0, content.Path(path, "else"), "else needs an if")
	c.checkConditions(path, s.If, in)
	c.checkActions(content.Path(path, "do"), s.Do, in)
	c.checkActions(content.Path(path, "else"), s.Else, in)
}

func (c checker) checkActions(path string, actions []Action, in setting) {
	for i := range actions {
		a, at := &actions[i], content.Path(path, i+1)
		if c.Full() {
			return
		}
		c.checkConditions(at, a.If, in)
		if a.Action != NoDeed {
			c.checkKeys(at, a)
			c.checkAction(at, a, in)
		} else {
			c.Unless(len(a.If) > 0 && len(a.Then)+len(a.Else) > 0, content.Path(at, "action"), "needs an action, or an if with then or else")
		}
		c.checkActions(content.Path(at, "then"), a.Then, in)
		c.checkActions(content.Path(at, "else"), a.Else, in)
	}
}

func (c checker) checkKeys(path string, a *Action) {
	needed, allowed, _ := strings.Cut(deedKeys[a.Action], "|")
	set, known := a.keys(), strings.Fields(needed+allowed)
	for key := range strings.FieldsSeq(needed) {
		c.Unless(set[key], content.Path(path, key), "%s needs %s to be set", a.Action, key)
	}
	for _, key := range sortedKeys(set) {
		switch {
		case !set[key] || slices.Contains(known, key):
		case key == "rooms":
			c.Add(path, "%s is about no room", a.Action)
		default:
			c.Add(content.Path(path, key), "%s takes no %s", a.Action, key)
		}
	}
}

func (c checker) checkAction(path string, a *Action, in setting) {
	least := 0
	if a.Action == DoCount {
		least = -mostTimes
	}
	c.within(path, "n", a.N, least, mostTimes)
	c.checkWhere(path, &a.Where, in)
	c.checkWhom(path, a.Whom, in)
	if a.Per != nil {
		c.checkCount(content.Path(path, "per"), a.Per, in)
	}
	if a.To != nil {
		c.checkWhere(content.Path(path, "to"), a.To, in)
	}
	if a.Toward != nil {
		c.checkWhere(content.Path(path, "toward"), a.Toward, in)
		c.Unless(a.To == nil, content.Path(path, "toward"), "a move has to or toward, not both")
	}
	side := c.Kinds[a.Figure].Side
	switch {
	case a.Action == DoMove && a.Token != NoToken:
		c.Unless(!a.Whom.Given(), content.Path(path, "token"), "a move is of a token or of figures, not both")
	case a.onFigures():
		c.Unless(a.Whom.Given(), content.Path(path, "who"), "%s needs a figure or who", a.Action)
		c.Unless(a.Action != DoRemove || side != BossSide && a.Who != TheBoss, path, "a boss leaves only when it is beaten; use win")
	case a.Action == DoPut || a.Action == DoSummon:
		c.Unless(in.here || a.Where != Where{}, content.Path(path, "room"), "%s needs a room or in, since this moment has no room of its own", a.Action)
		c.Unless(side != BossSide, content.Path(path, "figure"), "a boss enters by itself, in wave 2")
	case a.Action == DoPromote && a.Figure != 0:
		c.Unless(c.Kinds[a.Figure].Epic != 0, content.Path(path, "figure"), "promote needs a figure that has an Epic version")
	case a.onPlayers():
		c.Unless(a.Where == Where{} || a.Players == PlayersThere && a.Pick == EachRoom, path, "rooms matter to %s only with players: there, and with no pick", a.Action)
	}
}

func (c checker) checkWhere(path string, w *Where, in setting) {
	c.Unless(in.here || w.In != Here && w.In != NextDoor, content.Path(path, "in"), "this moment has no room to be here; give the rule or the trigger a room")
}

func (c checker) checkWhom(path string, whom Whom, in setting) {
	c.Unless(in.it || whom.Who != It, content.Path(path, "who"), `this moment has no figure to be "it"`)
}

func (c checker) checkCount(path string, count *Count, in setting) {
	things := []bool{count.Token != NoToken, count.Whom.Given(), count.Counter != 0, count.Of != NoMeasure}
	c.Unless(len(slices.DeleteFunc(things, func(given bool) bool { return !given })) == 1, path, "needs one thing to count: a token, a figure or who, a counter, or of")
	c.Unless(count.Pick != Chosen && count.Pick != AtRandom, content.Path(path, "pick"), "a count can pick only the nearest or the farthest room")
	c.checkWhere(path, &count.Where, in)
	c.checkWhom(path, count.Whom, in)
}

func (c checker) checkConditions(path string, conditions []Condition, in setting) {
	for i := range conditions {
		condition, at := &conditions[i], content.Path(path, "if", i+1)
		c.checkCount(at, &condition.Count, in)
		if most := condition.AtMost; most != nil {
			c.Unless(*most >= 0 && (condition.AtLeast == nil || *condition.AtLeast <= *most), content.Path(at, "at-most"), "no count is within these bounds")
		}
	}
}

func (c checker) checkOwnTrigger(path string, r *RuleDef) {
	switch r.When {
	case OnCard:
		c.Unless(r.Card != 0, content.Path(path, "card"), "when: card needs the card")
		c.checkScript(path, &r.Script, setting{here: r.Room != Nowhere || c.Families[r.Card].PerType > 0})
	case OnAct, OnFree:
		c.Unless(r.When == OnAct || r.Token != NoToken || r.Kind != NoKind, content.Path(path, "when"), "it loops: a free action needs a cost, in token or kind")
		c.Unless(len(r.Else) == 0, content.Path(path, "else"), "an action is not offered while its conditions fail, so it has no else")
		c.checkScript(path, &r.Script, setting{here: true})
	default:
		c.Unless(r.Who == Whoever || r.When.hasFigure(), content.Path(path, "who"), "the moment %s has no figure", r.When)
		c.checkTrigger(r.own)
	}
}

func (c checker) checkTrigger(t *Trigger) {
	at, bossly := content.Path(t.path, "when"), t.When == BeforeBossCard || t.When == AfterBossCard
	c.Unless(t.When != NoMoment, at, "needs a moment")
	c.Unless(t.When != OnCard && t.When != OnAct && t.When != OnFree, at, "%s can only be a special rule's own when", t.When)
	c.Unless(t.When != Begins || t.bearer == 0, at, "begins is for special rules; a figure has arrives")
	c.Unless(t.Written(), content.Path(t.path, "do"), "needs a list of actions")
	c.Unless(!t.Given() || t.When.hasFigure(), at, "the moment %s has no figure to narrow it by", t.When)
	c.Unless(t.Who != It, content.Path(t.path, "who"), `"it" is what the moment is about, and cannot narrow it`)
	for a := range t.Actions {
		c.Unless(t.When != Ever || a.Action == DoWin || a.Action == DoLose || a.Action == NoDeed, at, "it loops: ever is checked again and again, so it can only win or lose")
	}
	c.checkScript(t.path, &t.Script, setting{
		here: t.When.hasRoom() || t.Room != Nowhere || t.bearer != 0 || bossly,
		it:   t.When != Falls && (t.When.hasFigure() || t.bearer != 0 || bossly),
	})
}

func (c checker) checkAim(path string, aim Aim) {
	figure, token := aim.Figure != 0, aim.Token != NoToken
	lack := map[GoalKind]string{
		Deliver:       wordsIf(figure == token || aim.Token > Junk || figure && c.Kinds[aim.Figure].Side != Monster, "either a token that can be carried or a figure whose side is monster"),
		DeliverAndAct: wordsIf(!token || aim.Token > Junk, "a token that can be carried"),
		Sacrifice:     wordsIf(aim.Kind == NoKind, "a kind of card"),
		Slay:          wordsIf(!TheEnemies.takes(c.Kinds[aim.Figure].Side), "a figure that is an enemy"),
		Connect:       "the built-in effect find-the-gate, which states that goal itself",
		KeepOut:       wordsIf(!figure || token, "a figure, and no token"),
		Protect:       wordsIf(c.Kinds[aim.Figure].Side != Monster, "a figure whose side is monster"),
		Separate:      wordsIf(!token, "a token"),
		StandBy:       wordsIf(!token, "a token"),
	}[aim.Aim]
	c.Unless(lack == "", path, "%s needs %s", aim.Aim, lack)
	c.Unless(!aim.Decides || aim.triggers() != nil, content.Path(path, "decides"), "only deliver, slay, keep-out and protect can decide the game")
	c.within(path, "n", aim.N, 0, mostOfAKind)
}

// certain lists the actions that a script is sure to try.
func (s *Script) certain() (actions []*Action) {
	for i := range s.Do {
		if a := &s.Do[i]; len(s.If)+len(a.If) == 0 && a.Per == nil {
			actions = append(actions, a)
		}
	}
	return actions
}

// kindsOf is the figures that a selector could name, given those that "it" could be.
func (b *Box) kindsOf(whom Whom, it engine.Set[Kind]) (kinds engine.Set[Kind]) {
	for kind, def := range b.Kinds {
		named := whom.Figure == 0 || whom.Figure == Kind(kind) || whom.Figure == def.Class
		if kind > 0 && named && whom.Who.takes(def.Side) && (whom.Who != It || it.Has(Kind(kind))) {
			kinds.Add(Kind(kind))
		}
	}
	return kinds
}

func (b *Box) subjectsOf(t *Trigger) engine.Set[Kind] {
	if t.bearer != 0 && !t.Given() {
		return b.kindsOf(Whom{Figure: t.bearer}, engine.Set[Kind]{})
	}
	return b.kindsOf(t.Whom, engine.Set[Kind]{})
}

// link is a trigger that nothing narrows, with the figures that set it off and those that it gives each moment to.
type link struct {
	*Trigger
	subjects engine.Set[Kind]
	raises   [momentCount]engine.Set[Kind]
	// renews is set if it undoes what would bring a chain to its end: it brings, moves, heals or wakes figures.
	renews bool
}

func (b *Box) linkOf(t *Trigger) *link {
	l := &link{Trigger: t, subjects: b.subjectsOf(t)}
	for _, a := range t.certain() {
		kinds := b.kindsOf(a.Whom, l.subjects)
		switch {
		case a.Action == DoSummon && !a.Exhausted, a.Action == DoMove && a.Token == NoToken && (a.To != nil || a.Toward != nil) && !a.endsSomewhere():
			l.raises[Arrives].AddAll(&kinds)
			l.renews = true
		case a.Action == DoDamage:
			l.raises[IsHurt].AddAll(&kinds)
			l.raises[Falls].AddAll(&kinds)
		case a.Action == DoWake:
			l.raises[Attacks].AddAll(&kinds)
			l.renews = true
		case a.Action == DoHeal:
			l.renews = true
		}
	}
	return l
}

// endsSomewhere is true of a move that has a fixed room to stop in.
func (a *Action) endsSomewhere() bool {
	where := a.To
	if where == nil {
		where = a.Toward
	}
	return where.In != NextDoor && where.Pick != AtRandom
}

// checkLoops refuses triggers that are sure to set each other off in a ring. A chain that only might is cut short in play.
func (c checker) checkLoops(p *plan) {
	var links []*link
	for moment := Arrives; moment <= Attacks; moment++ {
		for _, t := range c.triggers[moment] {
			if t.Room == Nowhere && len(links) < mostIDs && (t.rule == 0 || slices.ContainsFunc(p.rules, func(planned plannedRule) bool { return planned.rule == t.rule })) {
				links = append(links, c.linkOf(t))
			}
		}
	}
	for _, first := range links {
		if ring := ringFrom(first, first, links, map[*link]bool{}); first.renews && ring != nil {
			c.Add(content.Path(first.path, "do"), "it loops: it sets off %s without end; narrow it with an if, a room or a figure",
				strings.Join(append(names.Of(ring[1:], func(l *link) string { return l.path }), "itself"), ", which sets off "))
		}
	}
}

func ringFrom(at, first *link, links []*link, seen map[*link]bool) []*link {
	seen[at] = true
	for _, next := range links {
		switch {
		case !at.raises[next.When].Meets(&next.subjects):
		case next == first:
			return []*link{at}
		case !seen[next]:
			if ring := ringFrom(next, first, links, seen); ring != nil {
				return append([]*link{at}, ring...)
			}
		}
	}
	return nil
}
