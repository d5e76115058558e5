package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// Preview says what a walk costs, what an attack's odds are, or what else an option does.
func (s screen) Preview(scene ui.Scene, option any) g.Node {
	p, o := s.painter(scene), option.(md.Option)
	label := func() string {
		return s.Label(md.Reader{Seat: scene.Seat, View: &p.State, Names: engine.Names(scene.Players)}, md.PromptTurn, o)
	}
	switch {
	case o.Verb == md.Walk, o.Verb == md.PickZone && p.Asking.Action != md.EndTurn:
		return p.walkPreview(o)
	case o.Verb == md.PickZone && p.Hall.Entered && p.Asking.Enemy == 0:
		return forecast(g.Textf("%s enters at %v", p.name(p.Asking.Hero), o.Zone), p.prospects(p.Asking.Hero, o.Zone)...)
	case o.Verb == md.OpenDoor:
		return p.doorPreview(o)
	case o.Verb == md.Attack:
		return p.attackPreview(o)
	case o.Die.Color != md.NoColor:
		return forecast(g.Text(label()), p.rerollNote(o.Die))
	case o.Verb == md.Bless:
		return forecast(g.Text(label()), fmt.Sprintf("That token gives %d more Shield, Heal or Sword.", p.Numbers.BlessBonus))
	case o.Verb == md.Use, o.Verb == md.Consecrate, p.inTurn() && (o.Verb == md.TakeStance || o.Verb == md.TurnAmulet):
		return forecast(g.Text(label()))
	case o.Verb == md.Discard:
		return forecast(g.Text(label()), p.ItemDef(o.Item).Text())
	case o.Item != 0 && o.Verb != md.PickItem:
		return forecast(g.Text(p.ItemDef(o.Item).Name), p.ItemDef(o.Item).Text(),
			ui.When((o.Verb == md.Equip || o.Verb == md.Unequip) && p.Party > 1, "To give it away, pick a glowing Hero."))
	}
	return nil
}

func forecast(headline g.Node, notes ...string) g.Node {
	return Div(Class("foresight"), P(Class("headline"), headline), P(Class("hint"), g.Text(strings.Join(notes, " "))))
}

func (p *painter) walkPreview(o md.Option) g.Node {
	h, path := o.Hero, p.PathOf(o)
	cost := names.Count(len(path.Zones), "step")
	switch {
	case o.Verb == md.PickZone:
		h = p.Asking.Hero
	case path.Actions > 0:
		cost += ", " + names.Count(path.Actions, "action")
	default:
		cost += ", no new action"
	}
	var harm []string
	if path.Wounds > 0 {
		harm = append(harm, names.Count(path.Wounds, "reaction Wound")+ui.When(path.Wounds >= int(p.Heroes[h].Health), ": a KO!"))
	}
	if path.Traps > 0 {
		harm = append(harm, names.Count(path.Traps, "trap"))
	}
	return g.Group{p.trail(p.Heroes[h].Zone, path.Zones),
		forecast(g.Group{g.Textf("To %v: %s ", o.Zone, cost), Span(Class("bad"), g.Text(strings.Join(harm, ", ")))}, p.prospects(h, o.Zone)...)}
}

// trail draws a walk on the map, which is in another region, by styling its Zones.
func (p *painter) trail(from md.Zone, steps []md.Zone) g.Node {
	var rules g.Group
	for _, zone := range steps {
		turn := map[md.Zone]int{zone.Toward(md.North): 90, zone.Toward(md.East): 180, zone.Toward(md.South): 270}[from]
		rules = append(rules, ui.StyleThing(md.ZoneThing(zone), "--trail:block;--heading:%ddeg", turn))
		from = zone
	}
	return rules
}

// prospects says what a Hero would face in a Zone.
func (p *painter) prospects(h md.HeroID, zone md.Zone) (notes []string) {
	var targets, threats []string
	for e := range p.Groups {
		there, reached := p.Enemies[e].Zone, false
		for weapon := range p.Weapons(h) {
			reach, _ := p.Weapon(h, weapon)
			reached = reached || p.Reaches(reach, zone, there)
		}
		if reached && !p.Protected(e) {
			targets = append(targets, p.EnemyName(e))
		}
		if p.Reaches(p.ReachOf(e), there, zone) && !p.Protected(e) {
			threats = append(threats, p.EnemyName(e))
		}
	}
	if p.InShadow(zone) && !h.IsSpirit() {
		notes = append(notes, "Shadow: +1 attack die.")
	}
	if len(targets) > 0 {
		notes = append(notes, "Can attack "+names.Join(targets)+".")
	}
	if len(threats) > 0 {
		notes = append(notes, "In reach of "+names.Join(threats)+".")
	}
	if p.ridersTo(zone) > 0 {
		notes = append(notes, "The next Doom Carousel stops here.")
	}
	return notes
}

func (p *painter) doorPreview(o md.Option) g.Node {
	cost, note := "1 MP"+ui.When(p.ActionsFor(1) > 0, ", 1 action"), "What lies behind it is revealed already."
	if p.Hidden.Has(o.Zone) {
		m := p.Map()
		spawns := p.Tokens.Spawns.And(&m.Chambers[m.Cells[o.Zone].Chamber-1])
		if note = "It reveals the Chamber"; !spawns.Empty() {
			note += ", where " + names.Count(spawns.Len(), "Mob") + " will spawn"
		}
		note += "."
	}
	return forecast(g.Textf("Open the door to %v: %s", o.Zone, cost), note)
}

// attackPreview gives the exact odds of an attack's first roll.
func (p *painter) attackPreview(o md.Option) g.Node {
	c := p.PlanAttack(o.Hero, o.Enemy, o.Item)
	odds, left := p.OddsOf(&c), p.HealthLeft(o.Enemy)
	headline := percent(odds.ToEnemy.AtLeast(1)) + " to wound"
	for wounds := 1; wounds < left; wounds++ {
		if p.FiguresSlain(o.Enemy, wounds) > 0 {
			headline += ", " + percent(odds.ToEnemy.AtLeast(wounds)) + " a Minion"
			break
		}
	}
	if kill := odds.ToEnemy.AtLeast(left); kill > 0 {
		headline += ", " + percent(kill) + " to kill"
	}
	hurt, before := odds.ToHero.AtLeast(1), "abilities"
	if mechanism := p.Mechanism(o.Hero); mechanism == md.ByTokens {
		before = "the token"
	} else if mechanism == md.ByArrows && c.Reach == md.Ranged {
		before = "Arrows"
	}
	ko := odds.ToHero.AtLeast(int(p.Heroes[o.Hero].Health))
	return Div(Class("odds"), Div(Class("foresight"), P(Class("headline"), g.Text(headline)),
		P(Class("hint"), g.If(o.Item != 0, g.Text(p.ItemDef(o.Item).Name+" ")), pool(c.Pool),
			g.Textf(" %.1f Wounds on average, before %s. ", odds.ToEnemy.Mean(left), before),
			g.If(hurt > 0, Span(Class("bad"), g.Text(percent(hurt)+" to take a Wound"+ui.When(ko > 0, ", "+percent(ko)+" KO")+"."))))),
		histogram(&odds.ToEnemy, left))
}

// histogram shows the chance of each number of Wounds. Its last bar takes in all that are higher.
func histogram(spread *md.Spread, left int) g.Node {
	const bars = 7
	last, tallest := min(left, len(spread)-1), 0.0
	for last > 0 && spread.AtLeast(last) < 0.005 {
		last--
	}
	first := 0
	for first < last && 1-spread.AtLeast(first+1) < 0.005 {
		first++
	}
	width := (last-first)/bars + 1
	var labels []string
	var chances []float64
	for low := first; low <= last; low += width {
		label, chance := fmt.Sprint(low), spread.AtLeast(low)
		if low == first {
			label, chance = ui.When(first > 0, "≤")+fmt.Sprint(low+width-1), 1
		}
		if low+width <= last {
			if chance -= spread.AtLeast(low + width); width > 1 && (low > first || first == 0) {
				label = fmt.Sprint(low, "–", low+width-1)
			}
		} else if spread.AtLeast(low+1) > 0 {
			label = fmt.Sprint(low, "+")
		}
		labels, chances, tallest = append(labels, label), append(chances, chance), max(tallest, chance)
	}
	var columns g.Group
	for i, chance := range chances {
		columns = append(columns, Li(Small(g.Text(percent(chance))), I(ui.InlineStyle("height:%.0fpx", 1+23*chance/tallest)), B(g.Text(labels[i]))))
	}
	return Ol(Class("histogram"), Title("The chance of each number of Wounds"), columns)
}

// rerollNote counts the sides of a die that would change the combat's Wounds for better and for worse.
func (p *painter) rerollNote(like md.Die) string {
	worth := func() int {
		out := p.Combat.Outcome(p.Symbols())
		return min(out.ToEnemy, p.HealthLeft(p.Combat.Enemy)) - out.ToHero
	}
	i := slices.Index(p.Dice[:], like)
	if i < 0 {
		return ""
	}
	now, better, worse := worth(), 0, 0
	for side := range int8(md.Sides) {
		if p.Dice[i].Side = side + 1; worth() > now {
			better++
		} else if worth() < now {
			worse++
		}
	}
	p.Dice[i] = like
	return fmt.Sprintf("For Wounds: %d in %d better, %d in %d worse.", better, md.Sides, worse, md.Sides)
}
