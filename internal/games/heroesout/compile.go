package heroesout

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// compile binds the effects that content names, and files the scripts that it writes.
func (b *Box) compile() {
	b.actions = []*Action{nil}
	for rule, def := range b.RuleDefs {
		def.Rule = Rule(rule)
		b.compileRule(def)
	}
	for _, card := range b.BossCards {
		b.compileEffect(&card.Effect, slices.Collect(maps.Keys(b.library.BossCards)))
		card.Resolve = b.library.BossCards[card.Do]
	}
	for kind, def := range b.Kinds {
		for i := range def.Triggers {
			def.Triggers[i].bearer = Kind(kind)
			b.file(&def.Triggers[i], content.Path("figures", def.ID, "triggers", i+1))
		}
		b.word(&def.Text, b.figureFacts(def)...)
	}
	for _, def := range b.Clans {
		b.compileAbility(&def.Ability, b.Kinds[def.Figure])
	}
	for _, def := range b.Families {
		b.number(&def.Script)
		b.word(&def.Text, b.scriptWords(&def.Script, hereIf(def.PerType > 0)))
	}
	for _, def := range b.RoomDefs {
		if b.number(&def.Script); def.Written() {
			def.Work = OwnWork
		}
		b.word(&def.Text, b.scriptWords(&def.Script, Here))
	}
	for effect := range treasureCount {
		if def := b.ChestDefs[effect]; def != nil {
			b.number(&def.Script)
			b.word(&def.Text, b.scriptWords(&def.Script, Here))
		}
	}
}

// compileEffect spells an effect's name as the library does, or else makes its script.
func (b *Box) compileEffect(e *Effect, known []string) {
	e.Do, e.Script = e.Does.Name, Script{If: e.If, Do: e.Does.Actions, Else: e.Else}
	if at := slices.IndexFunc(known, func(name string) bool { return names.Same(name, e.Do) }); at >= 0 {
		e.Do = known[at]
	}
	b.number(&e.Script)
}

func (b *Box) compileRule(r *RuleDef) {
	path := content.Path("special-rules", r.ID)
	b.compileEffect(&r.Effect, slices.Collect(maps.Keys(b.library.Rules)))
	if r.Script.Written() {
		if r.When == NoMoment && r.Card != 0 {
			r.When = OnCard
		}
		r.When = cmp.Or(r.When, Begins)
		own := &Trigger{When: r.When, Room: r.Room, Script: r.Script, rule: r.Rule}
		if r.When.hasFigure() {
			own.Whom = Whom{r.Figure, r.Who}
		}
		r.own = own
		b.file(own, path)
		r.hurtsBoss = slices.ContainsFunc(r.Script.Do, func(a Action) bool { return a.Who == TheBoss })
	}
	for i := range r.Triggers {
		r.Triggers[i].rule = r.Rule
		b.file(&r.Triggers[i], content.Path(path, "triggers", i+1))
	}
	for _, aim := range r.Aims {
		for _, t := range aim.triggers() {
			t.rule = r.Rule
			b.file(t, path)
		}
	}
	if len(r.Aims) == 0 {
		r.Aims = impliedAims(r)
	}
	r.Hooks = b.library.Rules[r.Do]
	r.Hooks = writtenHooks(r)
}

// impliedAims is what bots should make of a rule's own action, where content does not say.
func impliedAims(r *RuleDef) []Aim {
	switch aim := (Aim{Room: r.Room, Vital: r.Script.Decisive()}); {
	case r.own == nil || r.When != OnAct && r.When != OnFree || !aim.Vital:
	case r.Kind != NoKind:
		aim.Aim, aim.Kind = Sacrifice, r.Kind
		return []Aim{aim}
	case r.Token != NoToken && r.Token <= Junk:
		aim.Aim, aim.Token = DeliverAndAct, r.Token
		return []Aim{aim}
	}
	return nil
}

// triggers is how a goal decides the game, if it does.
func (aim Aim) triggers() []*Trigger {
	win, lose := []Action{{Action: DoWin}}, []Action{{Action: DoLose}}
	whom, where := Whom{Figure: aim.Figure}, Where{Room: aim.Room}
	if aim.Room == Nowhere {
		where.In = WithBoss
	}
	none := []Condition{{Count: Count{Whom: whom, Where: Where{In: Everywhere}}, AtMost: new(int8(0))}}
	there := []Condition{{Count: Count{Token: aim.Token, Whom: whom, Where: where}, AtLeast: new(max(aim.N, 1))}}
	late := &Trigger{When: TimeUp, Script: Script{Do: []Action{{Action: DoLose, ending: OutOfTime}}}}
	switch {
	case !aim.Decides:
	case aim.Aim == Deliver:
		return []*Trigger{{When: Ever, Script: Script{If: there, Do: win}}, late}
	case aim.Aim == Slay:
		return []*Trigger{{When: Falls, Whom: whom, Script: Script{If: none, Do: win}}, late}
	case aim.Aim == KeepOut:
		return []*Trigger{{When: Arrives, Whom: whom, Script: Script{If: there, Do: lose}}}
	case aim.Aim == Protect:
		return []*Trigger{{When: Falls, Whom: whom, Script: Script{If: none, Do: lose}}}
	}
	return nil
}

const noAbility = "None."

func (b *Box) compileAbility(ability *Ability, figure *KindDef) {
	ability.Script = Script{If: ability.If, Do: ability.Does.Actions}
	if b.number(&ability.Script); ability.Script.Written() {
		ability.Do = Icon{Do: Invoke}
	} else if ability.Does.Name != "" {
		ability.Do, _ = parseIcon(ability.Does.Name, lastAbility) // checkAbility reports a fault
	}
	b.word(&ability.Text, b.abilityWords(ability))
	ability.Text = cmp.Or(ability.Text, figure.Text, noAbility)
}

func (b *Box) file(t *Trigger, path string) {
	t.path = path
	b.number(&t.Script)
	b.triggers[t.When] = append(b.triggers[t.When], t)
}

func (b *Box) number(s *Script) {
	for a := range s.Actions {
		if a.number == 0 && len(b.actions) <= mostActions {
			a.number, b.actions = int16(len(b.actions)), append(b.actions, a)
		}
	}
}
