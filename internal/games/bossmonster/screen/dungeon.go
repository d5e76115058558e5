package screen

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// dungeon is side-on: the entrance on the left, five slots, and then the boss.
func (p *painter) dungeon(seat engine.Seat) g.Node {
	v, player := p.view, &p.view.Players[seat]
	taking := v.Stage == bm.FirstRooms || v.Stage == bm.Building || v.Stage == bm.AtTheEntrance || v.Stage == bm.InTheDungeon
	active := taking && v.Active == seat && p.Result == nil
	watched := active
	if adventuring := v.Stage == bm.AtTheEntrance || v.Stage == bm.InTheDungeon; p.Question != nil && !adventuring {
		watched = seat == p.Seat
	}
	cells := g.Group{p.entrance(seat)}
	for i := int8(bm.MaxSlots - 1); i >= 0; i-- {
		cells = append(cells, Div(Class("cell"), p.slot(seat, i), p.intruderAt(seat, i)))
	}
	return Section(ui.Classes("dungeon", ui.When(seat == p.Seat, "own"), ui.When(active, "active"), ui.When(player.Out, "out")),
		Aria("label", names.Capital(p.Whose(p.reader, seat))+" dungeon"), g.If(watched, Data("spotlight", "")),
		cells, p.throne(seat), p.score(seat))
}

func (p *painter) entrance(seat engine.Seat) g.Node {
	player := &p.view.Players[seat]
	return Div(Class("cell entrance"), ui.AskRule("adventure"), sprite("entrance", Class("door")),
		g.If(player.Barred, Span(Class("flag"), g.Text("barred"))),
		p.totalDamage(seat),
		p.queue(seat),
		p.intruderAt(seat, bm.MaxSlots))
}

// queue huddles the waiting heroes behind the first, with a button to read them all.
func (p *painter) queue(seat engine.Seat) g.Node {
	waiting := p.view.Players[seat].Entrance.List()
	title := "At " + p.Whose(p.reader, seat) + " entrance, first in line first"
	return g.Group{
		Div(Class("queue"), g.Map(waiting, p.hero)),
		g.If(len(waiting) > 1, Button(Class("queue-length"), Title(title), Data("title", title),
			about(names.Of(waiting, func(hero bm.Hero) string { return p.Hero(hero).ID })...),
			Aria("label", names.Count(len(waiting), "hero")+" waiting"), g.Textf("+%d", len(waiting)-1))),
	}
}

func (p *painter) totalDamage(seat engine.Seat) g.Node {
	player, total := &p.expected.Players[seat], 0
	for i := range player.Length {
		if player.Slots[i].Active() {
			total += p.Damage(player, i)
		}
	}
	return Span(Class("total"), ui.AskRule("damage"), Title("The damage of all this dungeon's rooms"),
		figure("", "damage", fmt.Sprint(total)), Small(g.Text("in all")))
}

// intruderAt draws the hero inside, if it is in or just past the cell at index.
func (p *painter) intruderAt(seat engine.Seat, index int8) g.Node {
	hero := p.view.Intruder
	if hero.Hero == bm.NoHero || seat != p.view.Active || hero.At != index {
		return nil
	}
	return Div(ui.Classes("intruder", ui.When(hero.Where != bm.InRoom, "between")), p.hero(hero.Hero))
}

func (p *painter) slot(seat engine.Seat, index int8) g.Node {
	player := &p.view.Players[seat]
	slot, thing := &player.Slots[index], Data("thing", bm.SlotThing(seat, index+1))
	switch {
	case index == player.Length && seat == p.Seat:
		return Button(Class("slot tunnel site"), thing, ui.AskRule("building"), Aria("label", "New room"), Span(Class("invite"), g.Text("New room")))
	case index >= player.Length:
		return Div(Class("slot tunnel"), ui.AskRule("building"))
	case slot.FaceDown == bm.Unknown:
		covers := "Face down"
		if slot.Room != bm.NoCard {
			covers = "Over " + p.Card(slot.Room).Name
		}
		return Button(Class("slot room face-down"), thing, ui.AskRule("reveal"), p.pileOf(slot), Aria("label", "A face-down room. "+covers),
			Span(Class("name"), g.Text(covers)), Span(Class("scene wall-mixed"), sprite("face-down")), Span(Class("figures")))
	case slot.FaceDown != bm.NoCard:
		def := p.Card(slot.FaceDown)
		return room(def, def.PrintedDamage(), "face-down", "face down", thing, p.pileOf(slot))
	}
	def, damage := p.Card(slot.Room), p.Damage(player, index)
	style, flag := ui.When(fmt.Sprint(damage) != def.PrintedDamage() && def.PrintedDamage() != "X", "boosted"), ""
	if slot.Frozen {
		style, flag = "frozen", "frozen"
	} else if p.Spent(p.view, slot.Room) {
		flag = "used"
	}
	if p.event.Card == slot.Room || p.event.Cause == slot.Room || p.event.Target.Card == slot.Room {
		style += " flash"
	}
	return room(def, fmt.Sprint(damage), style, flag, thing, p.pileOf(slot),
		g.If(slot.BuriedCount() > 0, Span(Class("buried"), Title("Rooms underneath"), g.Textf("×%d", slot.BuriedCount()+1))))
}

// pileOf lets a slot be enlarged, with every card in it that the viewer may see, top first.
func (p *painter) pileOf(slot *bm.Slot) g.Node {
	pile := append(slices.Clone(slot.Buried[:slot.BuriedCount()]), slot.Room, slot.FaceDown)
	pile = slices.DeleteFunc(pile, func(card bm.Card) bool { return card == bm.NoCard || card == bm.Unknown })
	slices.Reverse(pile)
	return g.If(len(pile) > 0, g.Group{
		about(names.Of(pile, func(card bm.Card) string { return p.Card(card).ID })...),
		g.If(len(pile) > 1, Data("title", "This pile, top first")),
	})
}

func room(def *bm.CardDef, damage, style, flag string, more ...g.Node) g.Node {
	return Button(ui.Classes("slot room", def.Kind.String(), ui.When(def.Advanced, "advanced"), style),
		ui.Described(fmt.Sprintf("%s Deals %s now. %s", describe(def), damage, flag)),
		nameplate(def.Name), aiming(def),
		Span(Class("scene "+wallOf(def)), sprite(artOf(def)), g.If(flag != "", Span(Class("flag"), g.Text(flag)))),
		Span(Class("figures"), figure("damage", "damage", damage), Span(Class("sort"), icon(def.Kind.String())), treasureIcons(def)),
		Span(Class("text"), g.Text(def.Text)),
		g.Group(more))
}

func (p *painter) throne(seat engine.Seat) g.Node {
	player := &p.view.Players[seat]
	def := p.Card(player.Boss)
	if def.Kind != bm.Boss {
		return Div(Class("cell"), Div(Class("slot throne"), Span(Class("scene wall-boss"))))
	}
	flag := ui.When(player.LeveledUp, "leveled")
	if player.Out {
		flag = "defeated"
	}
	return Div(Class("cell"),
		Button(ui.Classes("slot throne", ui.When(p.event.Kind == bm.Wounded && p.event.Seat == seat, "struck")),
			about(def.ID), ui.Described(describe(def)), g.If(seat == p.Seat, Data("featured", "")),
			Span(Class("scene wall-boss"), ui.Depicts(def.Name), sprite(artOf(def)), g.If(flag != "", Span(Class("flag"), g.Text(flag)))),
			Span(Class("figures"), Small(g.Textf("%d XP", def.XP)), treasureIcons(def))),
		g.If(p.event.Seat == seat, p.scoreFlourish()))
}

func (p *painter) scoreFlourish() g.Node {
	worth := p.Hero(p.event.Hero).Worth
	switch p.event.Kind {
	case bm.Died, bm.Healed:
		return pop("good", "+"+names.Count(worth, "soul"))
	case bm.Wounded:
		return pop("bad", names.Count(worth, "wound"))
	case bm.LeveledUp:
		return pop("", "Level Up!")
	}
	return nil
}

func (p *painter) score(seat engine.Seat) g.Node {
	player := &p.view.Players[seat]
	boss, who := p.Card(player.Boss), p.Players[seat].Name
	if seat == p.Seat {
		who = "You"
	}
	rooms, spells := p.HandSize(player)
	soulLimit, woundLimit := p.Numbers.SoulsToWin, p.Numbers.WoundsToFall
	if p.UnlimitedLives {
		soulLimit, woundLimit = 0, 0
	}
	scored := slices.Concat([]string{boss.ID}, p.heroIDs(&player.SoulHeroes), p.heroIDs(&player.WoundHeroes))
	return Button(Class("score"), Data("thing", bm.SeatThing(seat)), about(scored...), ui.AskRule("goal"),
		Data("title", names.Capital(p.Whose(p.reader, seat))+" boss, souls and wounds"),
		Span(Class("who"), B(g.Text(boss.Name)), Small(g.Text(who))),
		track("soul", int(player.Souls), soulLimit),
		track("wound", int(player.Wounds), woundLimit),
		Span(Class("holding"), ui.AskRule("cards"), Title(names.Count(rooms, "room")+" and "+names.Count(spells, "spell")+" in hand"),
			figure("", "room", fmt.Sprint(rooms)), figure("", "spell", fmt.Sprint(spells))),
		p.treasures(seat))
}

// track is a count with a row of pips up to its limit.
func track(kind string, count, limit int) g.Node {
	const mostPips = 14 // that fit
	var pips g.Group
	for i := range limit {
		pips = append(pips, I(g.If(i < count, Class("lit"))))
	}
	if limit > mostPips {
		pips = g.Group{Small(g.Textf("of %d", limit))}
	}
	return Span(Class("track "+kind), ui.AskRule(kind+"s"), Role("img"), Aria("label", names.Count(count, kind)), Title(names.Count(count, kind)),
		icon(kind), B(g.Textf("%d", count)), Span(Class("pips"), pips))
}

// treasures totals a dungeon's icons, and marks those in which it leads.
func (p *painter) treasures(seat engine.Seat) g.Node {
	pulls := p.Pulls(p.expected)
	var totals g.Group
	for i, icons := range p.Treasures(&p.expected.Players[seat]) {
		treasure, leads := bm.Treasure(i), pulls[i].Leader == seat && !pulls[i].Tied
		text := fmt.Sprintf("%d %s treasure%s", icons, names.Capital(treasure.String()), ui.When(leads, ", the most"))
		totals = append(totals, Span(ui.Classes("figure", ui.When(leads, "leads"), ui.When(icons == 0, "none")),
			Role("img"), Aria("label", text), Title(text), treasureIcon(treasure), g.Textf("%d", icons)))
	}
	return Span(Class("treasures"), ui.AskRule("bait"), totals)
}
