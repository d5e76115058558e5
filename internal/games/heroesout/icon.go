package heroesout

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Icon is one action on a card. Content writes it as a word such as
// melee, swarm:move, ambush:2:hats, pay:coin or gain:scroll.
type Icon struct {
	Do    Verb
	Of    Verb // of a swarm, sift or search
	Count int8
	Type  RoomType
	Token Token
	Kind  CardKind
}

func (i Icon) String() string {
	switch i.Do {
	case Swarm, Sift, Search:
		return i.Do.String() + ":" + i.Of.String()
	case Ambush:
		return fmt.Sprintf("ambush:%d:%s", i.Count, i.Type)
	case Summon, Minion:
		return fmt.Sprintf("%s:%d", i.Do, i.Count)
	case Pay:
		return "pay:" + i.Token.String()
	case Gain:
		return "gain:" + i.Kind.String()
	}
	return i.Do.String()
}

// parseIcon reads an icon whose verb comes no later than last.
func parseIcon(word string, last Verb) (icon Icon, err error) {
	parts := strings.Split(word, ":")
	if icon.Do, err = readWord[Verb]("icon", parts[0], last); err != nil {
		return icon, err
	}
	parts = append(parts, "", "")
	switch icon.Do {
	case Swarm:
		icon.Of, err = readWord[Verb]("swarm action", parts[1], lastSwarmable)
	case Sift, Search:
		icon.Of, err = readWord[Verb]("icon to look for", parts[1], lastIcon)
	case Pay:
		icon.Token, err = readWord[Token]("resource", parts[1], Book)
	case Gain:
		icon.Kind, err = readWord[CardKind]("kind of card", parts[1], Gadget)
	case Ambush, Summon, Minion:
		count, bad := strconv.ParseInt(parts[1], 10, 8)
		if icon.Count = int8(count); bad != nil || count < 1 {
			err = fmt.Errorf("%s takes a count from 1 up", icon.Do)
		} else if icon.Do == Ambush {
			icon.Type, err = readWord[RoomType]("room type", parts[2], Skull)
		}
	}
	if err == nil && strings.Count(word, ":") != strings.Count(icon.String(), ":") {
		err = fmt.Errorf("write it as %s", icon)
	}
	if err != nil {
		err = fmt.Errorf("the icon %q: %w", word, err)
	}
	return icon, err
}

func readWord[T interface {
	~uint8
	Names() []string
}](kind, word string, last T) (T, error) {
	index, err := names.Find(kind, word, last.Names()[1:last+1])
	return T(index + 1), err
}

// CardSide is the icons on one side of a card. In a chain each needs the one before it, in the same room.
type CardSide struct {
	Icons []Icon
	Chain bool
}

func (s CardSide) String() string {
	between := " "
	if s.Chain {
		between = ">"
	}
	return strings.Join(names.Of(s.Icons, Icon.String), between)
}

func parseSide(words []string) (side CardSide, err error) {
	side.Chain = len(words) > 1 && names.Same(words[1], "then")
	if len(words) == 0 || side.Chain && len(words)%2 == 0 {
		return side, fmt.Errorf("the side %v lacks an icon", words)
	}
	for i, word := range words {
		if link := side.Chain && i%2 == 1; link != names.Same(word, "then") {
			return side, fmt.Errorf(`the side %v needs "then" between all of its icons or none`, words)
		} else if link {
			continue
		}
		icon, err := parseIcon(word, lastIcon)
		if err != nil {
			return side, err
		}
		side.Icons = append(side.Icons, icon)
	}
	return side, nil
}

// shown gives the verb as sift and search see it: the three ways to bring figures are one symbol.
func (v Verb) shown() Verb {
	if v == Summon || v == Minion {
		return Ambush
	}
	return v
}

// Shows reports whether the card has that icon anywhere, inside a swarm included.
func (c *CardDef) Shows(verb Verb) bool { return c.shows.Has(verb.shown()) }

// Has reports whether the card has exactly that icon.
func (c *CardDef) Has(verb Verb) bool { return c.has.Has(verb) }

// Text is the card's icons, as in "move melee / act".
func (c *CardDef) Text() string { return strings.Join(names.Of(c.Sides, CardSide.String), " / ") }
