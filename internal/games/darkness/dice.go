package darkness

import (
	"strings"

	"github.com/lair/lair/internal/content"
)

// Color is a kind of die.
type Color uint8

// The dice. Those before Blue attack.
const (
	NoColor Color = iota
	Yellow
	Orange
	Red
	Shadow
	Blue
	Green
	Black
)

const (
	colorLetters = "YORSBGK"
	// Sides is the number of faces on a die.
	Sides = 6
)

// Names lists the dice as content spells them.
func (Color) Names() []string { return colorNames }

var colorNames = []string{"none", "yellow", "orange", "red", "shadow", "blue", "green", "black"}

// Defends reports whether its values are Shields.
func (c Color) Defends() bool { return c == Blue || c == Green }

// DieDef is a kind of die. A pool holds at most Most of it.
type DieDef struct {
	Color  Color          `yaml:"color" doc:"Which die it is."`
	Source content.Source `yaml:"source" doc:"Where its values come from."`
	Most   int8           `yaml:"most" min:"1" max:"20" doc:"The most of them in a roll."`
	Faces  []DieFace      `yaml:"faces" doc:"Its six sides."`
}

// DieFace is one side of a die. Value is Swords or Shields.
type DieFace struct {
	Value   int8 `yaml:"value" max:"6" doc:"Swords, or Shields on a defense die."`
	Mana    int8 `yaml:"mana" max:"6" doc:"Mana symbols, on an attack die."`
	Face    bool `yaml:"face" doc:"The Face, on an attack die."`
	Scratch bool `yaml:"scratch" doc:"A Scratch, on a black die."`
	Paw     bool `yaml:"paw" doc:"A Paw, on a black die."`
}

// Pool is some dice, by color.
type Pool [tallySize]int8

// KeyKind tells the codec how to name the colors.
func (*Pool) KeyKind() any { return NoColor }

// String writes dice as content does: 1Y2O.
func (p Pool) String() string {
	var text strings.Builder
	for color, n := range p {
		if n > 0 {
			text.WriteString(number(n) + colorLetters[color-1:color])
		}
	}
	return text.String()
}

// Die is a die as it lies. Side counts from 1, and is the first of the sides that show the same.
type Die struct {
	Color    Color
	Side     int8
	Rerolled bool
}

// ID names what a die shows: "yellow-4".
func (d Die) ID() string { return NameOf(d.Color) + "-" + number(d.Side) }

// FaceOf is what a die shows.
func (b *Box) FaceOf(die Die) DieFace { return b.dice[die.Color].Faces[die.Side-1] }

// Roll is the symbols on some dice.
type Roll struct {
	Swords, Shields, Mana, Scratches, Paws int16
	Face                                   bool
}

func (r *Roll) add(color Color, face DieFace) {
	if color.Defends() {
		r.Shields += int16(face.Value)
	} else {
		r.Swords += int16(face.Value)
	}
	r.Mana, r.Face = r.Mana+int16(face.Mana), r.Face || face.Face
	if face.Scratch {
		r.Scratches++
	}
	if face.Paw {
		r.Paws++
	}
}

// Showing yields the dice on the table.
func (g *Game) Showing(yield func(*Die) bool) {
	for i := 0; i < maxDice && g.Dice[i].Color != NoColor && yield(&g.Dice[i]); i++ { //nolint:revive // yield is the work
	}
}

// Symbols reads the dice on the table.
func (g *Game) Symbols() (roll Roll) {
	for die := range g.Showing {
		roll.add(die.Color, g.FaceOf(*die))
	}
	return roll
}

func (g *Game) throw(color Color) Die {
	faces := g.dice[color].Faces
	shown, side := faces[g.rng().IntN(Sides)], 0
	for faces[side] != shown {
		side++
	}
	return Die{Color: color, Side: int8(side + 1)}
}

// throwAll rolls more dice onto the table.
func (g *Game) throwAll(pool Pool) {
	next := 0
	for range g.Showing {
		next++
	}
	for color, n := range pool {
		for ; n > 0 && next < maxDice; n, next = n-1, next+1 {
			g.Dice[next] = g.throw(Color(color))
		}
	}
}

func (g *Game) clearRoll() { g.Combat, g.Dice = Combat{}, [maxDice]Die{} }

// rollAlone rolls outside a combat, and tells of it with about's Hero, Enemy and Cause.
func (g *Game) rollAlone(pool Pool, about Event) Roll {
	g.clearRoll()
	g.throwAll(pool)
	about.Kind, about.Roll = Rolled, g.Symbols()
	g.tell(about)
	return g.Symbols()
}

// rollFire returns the Wounds that some Fire tokens deal.
func (g *Game) rollFire(tokens int8, about Event) int {
	pool := g.Numbers.Fire
	for color, n := range pool {
		pool[color] = int8(min(int(n)*int(tokens), maxDice))
	}
	about.Cause = Cause{Basic: ByFire}
	g.count(about.Cause)
	return int(g.rollAlone(pool, about).Swords)
}

// addDice adds to a pool, and returns what fitted under the caps.
func (b *Box) addDice(pool *Pool, more Pool) (added Pool) {
	for color, n := range more {
		if n > 0 {
			added[color] = min(n, b.dice[color].Most-pool[color])
			pool[color] += added[color]
		}
	}
	return added
}
