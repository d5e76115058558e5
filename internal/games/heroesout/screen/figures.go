package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

// crowd draws a room's figures: monsters, then enemies. Like figures stand in one stack.
func (p *painter) crowd(room ho.Room) g.Node {
	var stacks [][]ho.Figure
	for f := range p.game.Everyone {
		if f.Room != room {
			continue
		}
		if at := slices.IndexFunc(stacks, func(stack []ho.Figure) bool { return stack[0].Alike() == f.Alike() }); at >= 0 {
			stacks[at] = append(stacks[at], *f)
		} else {
			stacks = append(stacks, []ho.Figure{*f})
		}
	}
	slices.SortStableFunc(stacks, func(a, b []ho.Figure) int {
		return cmp.Or(cmp.Compare(p.Def(&a[0]).Side, p.Def(&b[0]).Side), cmp.Compare(a[0].Kind, b[0].Kind))
	})
	var shapes []shape
	for _, stack := range stacks {
		shapes = append(shapes, p.shape(stack))
	}
	looming := p.looming(room)
	if looming != nil {
		shapes = append(shapes, shape{bossScale, bossScale})
	}
	return Div(Class("crowd"), ui.InlineStyle("--fit:%dpx;--fit-tall:%dpx", fit(shapes, 52, 76), fit(shapes, 62, 96)), g.Map(stacks, p.stack), looming)
}

// A shape is measured in figures. These proportions match figures.css.
type shape struct{ width, height float64 }

const (
	hugeScale = 1.25
	bossScale = 1.5
	fanWidth  = 0.4
)

func (p *painter) shape(stack []ho.Figure) shape {
	scale := 1.0
	if def := p.Def(&stack[0]); isBoss(def) {
		scale = bossScale
	} else if def.Size == ho.Huge {
		scale = hugeScale
	}
	if len(stack) > 1 {
		return shape{scale + fanWidth, scale}
	}
	return shape{scale, scale}
}

// fanned is how many of a stack can be told apart. The rest stand behind the last.
const fanned = 3

func isBoss(def *ho.KindDef) bool {
	return def.Side == ho.BossSide || strings.HasPrefix(def.Sprite, "boss-")
}

// fit is the largest figure, in pixels, at which shapes wrap onto a floor of some depth.
func fit(shapes []shape, largest int, depth float64) int {
	const floorWidth, smallest = 144, 18
	for size := largest; size > smallest; size -= 2 {
		var above float64
		var row shape
		for _, next := range shapes {
			if (row.width+next.width)*float64(size) > floorWidth {
				above, row = above+row.height, shape{}
			}
			row = shape{row.width + next.width, max(row.height, next.height)}
		}
		if (above+row.height)*float64(size) <= depth {
			return size
		}
	}
	return smallest
}

func (p *painter) stack(figures []ho.Figure) g.Node {
	f := &figures[0]
	def, thing, enemy := p.Def(f), p.FigureThing(*f), p.IsEnemy(f)
	pick, why := p.pickable, p.forbidden(f)
	if def.Is(ho.Touchy) || !enemy && !p.asks(ho.YourTurn, ho.Swarming, ho.AfterDefending, ho.WhoIsHit) {
		pick = p.weighty
	}
	actor, victim := cmp.Or(p.event.Figure, p.game.Blow.By), cmp.Or(p.event.Target, p.game.Blow.Victim)
	acting, struck := p.includes(figures, actor), p.event.Kind != ho.Moved && p.includes(figures, victim)
	return Span(ui.Classes("stack", "side-"+def.Side.Names()[def.Side], seatClass(p.game.Owner(f.Kind)), ui.When(isBoss(def), "giant"), ui.When(def.Size == ho.Huge, "huge"),
		ui.When(f.Down && enemy, "exhausted"), ui.When(acting, "doing"), ui.When(struck, "struck"), ui.When(len(figures) > 1, "several")),
		pick(thing), g.If(thing == p.mover, Data("chosen", "")), g.If(p.offered[thing] && !enemy, Data("next", p.afterMonster(f))), g.If(acting || struck, Data("spotlight", "")),
		ui.Place(names.Capital(p.Placed(*f))), about(key("figure", def.ID, p.figureNotes(f, len(figures), why)...)),
		g.Map(figures, func(one ho.Figure) g.Node {
			place := float64(min(slices.Index(figures, one), fanned-1)) / float64(max(min(len(figures), fanned)-1, 1))
			return Span(Class("figure"), Data("piece", fmt.Sprint(p.Kinds[def.Class].ID, "-", one.Tag)), ui.InlineStyle("--place:%.2f", place), sprite(p.figureSprite(f)))
		}),
		g.If(len(figures) > 1, B(Class("count"), g.Textf("×%d", len(figures)))), p.stateMark(f),
		g.If(p.game.Health(f) > 1, B(ui.Classes("health", ui.When(f.Wounds > 0, "hurt")), icon("token-heart"), g.Textf("%d", p.game.Health(f)-f.Wounds))),
		g.If(why != ho.Allowed, sprite("icon-defend", Class("guarded"), Title(string(why)))))
}

// includes reports whether a figure of an event stands in a stack.
func (p *painter) includes(stack []ho.Figure, f ho.Figure) bool {
	return slices.ContainsFunc(stack, func(other ho.Figure) bool { return other.Kind == f.Kind && other.Tag == f.Tag })
}

func (p *painter) afterMonster(f *ho.Figure) string {
	for token := ho.Coin; token <= ho.Junk; token++ {
		if p.offered[p.TokenThing(token, f.Room)] {
			return "Pick a room. To carry " + ho.TokenName(token) + " there, pick that first"
		}
	}
	return "Pick where it goes"
}

func (p *painter) figureSprite(f *ho.Figure) string {
	switch def := p.Def(f); {
	case f.Down && def.Sprite == "figure-cthulhu", def.Sprite == "figure-cthulhu" && def.Side == ho.Bystander && !p.game.Story.Awake:
		return "figure-cthulhu-asleep"
	case f.Down && def.Sprite == "figure-spider":
		return "figure-spider-web"
	default:
		return kindSprite(def)
	}
}

func (p *painter) stateMark(f *ho.Figure) g.Node {
	switch {
	case p.InWeb(f):
		return sprite("token-web", Class("state"))
	case f.Down:
		return sprite("token-sleep", Class("state"))
	case p.Raids(f):
		return sprite("mark-active", Class("state"))
	}
	return nil
}

// forbidden says why an enemy cannot be attacked: at all, or by the shot that the viewer has ready.
func (p *painter) forbidden(f *ho.Figure) ho.Reason {
	if !p.IsEnemy(f) {
		return ho.Allowed
	}
	if p.game.Plays(p.Seat) && p.Cards[p.game.Players[p.Seat].Playing.Card].Shows(ho.Ranged) {
		return p.game.Forbids(f, ho.RangedHarm)
	}
	return p.game.Forbids(f, ho.MeleeHarm)
}

func (p *painter) figureNotes(f *ho.Figure, count int, why ho.Reason) (notes []string) {
	if why != ho.Allowed {
		notes = append(notes, string(why))
	}
	if seat := p.game.Owner(f.Kind); seat == p.Seat && seat != ho.Nobody {
		notes = append(notes, fmt.Sprintf("Yours: %d here, %d in the lair.", count, p.game.Spare(f.Kind)))
	} else if seat != ho.Nobody {
		notes = append(notes, fmt.Sprintf("%s's: %d here, %d in the lair.", p.who(seat), count, p.game.Spare(f.Kind)))
	} else if f.Kind == p.game.Story.Henchmen {
		notes = append(notes, "Every player commands it.")
	}
	if f.Wounds > 0 {
		notes = append(notes, fmt.Sprintf("It has %d of %d health left.", p.game.Health(f)-f.Wounds, p.game.Health(f)))
	}
	for upgrade := ho.Tough; upgrade <= ho.Nimble; upgrade++ {
		if p.game.Holds(f, upgrade) {
			notes = append(notes, title(upgrade)+": "+upgrade.Text()+".")
		}
	}
	switch {
	case p.InWeb(f):
		return append(notes, "Its web exhausts the next enemy to arrive.")
	case f.Down && p.IsHero(f):
		return append(notes, "Exhausted: it does nothing until an active hero arrives and inspires the room.")
	case f.Down && p.Raids(f):
		return append(notes, "Exhausted until the next Boss step.")
	case p.Raids(f):
		return append(notes, "Active: it is about to attack, plunder, wait or charge.")
	}
	return notes
}

// looming draws a boss that has a room but no figure, unless a marker stands for it.
func (p *painter) looming(room ho.Room) g.Node {
	battle := &p.game.Battle
	def := p.Bosses[battle.Boss]
	marked := !p.game.Where(func(f *ho.Figure) bool { return p.Def(f).ID == def.ID }).Empty()
	if !battle.Entered || battle.Lair != room || def.Health == 0 || marked {
		return nil
	}
	left, _ := p.game.BossHealth()
	return Span(Class("stack side-boss giant"), about(key("boss", def.ID)), Span(Class("figure"), sprite(p.bossSprite(def))),
		B(Class("health"), icon("token-heart"), g.Textf("%d", left)))
}
