package bossmonster

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// Reader is who a text is written for.
type Reader = engine.Reader[State]

// Who names a player: "you", or their boss once it is known.
func (r *Rules) Who(reader Reader, seat Seat) string {
	if seat == reader.Seat {
		return "you"
	}
	if boss := r.cards[reader.View.Players[seat].Boss]; boss.Name != "" {
		return boss.Name
	}
	return reader.Names[seat]
}

// Whose is the possessive of Who.
func (r *Rules) Whose(reader Reader, seat Seat) string {
	if seat == reader.Seat {
		return "your"
	}
	return r.Who(reader, seat) + "'s"
}

// Class is what a hero is called on its card: "Mage", "epic Thief" or "Fool".
func (h *HeroDef) Class() string {
	class := names.Capital(h.Seeks.String())
	if h.Seeks == FewestSouls {
		class = "Fool"
	}
	if h.Epic {
		return "epic " + class
	}
	return class
}

// targetText names a target in a sentence.
func (r *Rules) targetText(reader Reader, t Target) string {
	switch t.Kind {
	case APlayer:
		return r.Who(reader, t.Seat)
	case ARoom, ACastSpell:
		return r.Whose(reader, t.Seat) + " " + r.cards[t.Card].Name
	case AHero:
		return r.heroes[t.Hero].Name
	case InTheDiscards, InTheDeck:
		return r.cards[t.Card].Name
	}
	return ""
}

// sentence gives an event's wording. {a|b} is a for the reader and b for anyone
// else; the other braces are filled in by Describe.
func (r *Rules) sentence(e Event) (string, engine.Tone) {
	aimed, covers, uncovers := "", "", ""
	if e.Target.Kind == InTheDiscards {
		aimed = " to recover {target}"
	} else if e.Target.Kind != Nothing {
		aimed = " on {target}"
	}
	if e.Target.Card != NoCard {
		covers, uncovers = " over {under}", ", uncovering {under}"
	}
	switch e.Kind {
	case BossChosen:
		return "{name} {choose|chooses} a boss.", engine.Minor
	case BossShown:
		return fmt.Sprintf("{name} {play|plays} {card}, with %d XP.", r.cards[e.Card].XP), engine.Plain
	case Mulliganed:
		return "{who} {take|takes} a mulligan.", engine.Plain
	case SetAside:
		return "{who} {set|sets} {card} aside.", engine.Minor
	case DiscardSeeded:
		return "{card} starts in the discard pile.", engine.Minor
	case RoundBegan:
		return "Round {amount}", engine.Heading
	case HeroArrived:
		hero := r.heroes[e.Hero]
		return fmt.Sprintf("{hero} comes to town: %s, %d health.", hero.Class(), hero.Health), engine.Plain
	case Drew:
		return "{who} {draw|draws} {card}{by}.", engine.Minor
	case NothingToDraw:
		return "{who} cannot draw {card}: none is left.", engine.Minor
	case Reshuffled:
		if e.Spell {
			return "The discarded spells are shuffled into a new deck.", engine.Minor
		}
		return "The discarded rooms are shuffled into a new deck.", engine.Minor
	case Discarded:
		return "{who} {discard|discards} {card}{by}.", engine.Plain
	case Recovered:
		return "{who} {recover|recovers} {card} from the discards{by}.", engine.Plain
	case Fetched:
		return "{who} {fetch|fetches} {card} from the " + pileName(e.Target) + ".", engine.Plain
	case LookedAtHand:
		return "{who} {look|looks} at {others} hand.", engine.Plain
	case Stole:
		return "{who} {steal|steals} {card} from {other}{by}.", engine.Plain
	case NothingToTake:
		return "{cause} finds nothing to take.", engine.Minor
	case Placed:
		return "{who} {place|places} {card} face down" + covers + ".", engine.Minor
	case BuiltNothing:
		return "{who} {build|builds} nothing.", engine.Minor
	case Unplaced:
		return "{who} {take|takes} back {card}{by}.", engine.Plain
	case BuildingStopped:
		return "Nobody can build this round{by}.", engine.Plain
	case ExtraPlacementGained:
		if e.Amount != 1 {
			return "{who} may place {amount} more rooms this round{by}.", engine.Plain
		}
		return "{who} may place one more room this round{by}.", engine.Plain
	case Built:
		return "{who} {build|builds} {card}" + covers + "{by}.", engine.Plain
	case LeveledUp:
		return "{who} {have|has} five rooms and {level|levels} up!", engine.Good
	case Swapped:
		return "{target} and {card} trade places{by}.", engine.Plain
	case Froze:
		return "{target} is switched off for this round{by}.", engine.Plain
	case Thawed:
		return "{whose} {card} works again.", engine.Minor
	case RoomBoosted:
		return "{target} deals {amount} more damage this round{by}.", engine.Plain
	case DungeonBoosted:
		return "{whose} rooms deal {amount} more damage this round{by}.", engine.Plain
	case TreasureDoubled:
		return "The treasure in {whose} rooms counts double this round{by}.", engine.Plain
	case TreasureAdded:
		return "{who} {gain|gains} {amount} " + names.Capital(e.Treasure.String()) + " treasure for this round{by}.", engine.Plain
	case Returned:
		return "{whose} {card} goes back to {your|their} hand" + uncovers + "{by}.", engine.Plain
	case Destroyed:
		if e.Cause == e.Card {
			return "{who} {sacrifice|sacrifices} {card}" + uncovers + ".", engine.Plain
		}
		return "{whose} {card} is destroyed" + uncovers + "{by}.", engine.Plain
	case SpellCast:
		return "{who} {cast|casts} {card}" + aimed + ".", engine.Notice
	case RoomUsed:
		return "{who} {use|uses} {card}" + aimed + ".", engine.Notice
	case Cancelled:
		return "{target} is cancelled{by}.", engine.Plain
	case Fizzled:
		return "{whose} {card} does nothing: its target or condition no longer holds.", engine.Plain
	}
	return r.heroSentence(e)
}

func pileName(t Target) string {
	if t.Kind == InTheDeck {
		return "room deck"
	}
	return "discards"
}

func (r *Rules) heroSentence(e Event) (string, engine.Tone) {
	hero := r.heroes[e.Hero]
	souls, worth := names.Count(int(e.Total), "soul"), names.Count(hero.Worth, "soul")
	measure := "{amount} " + names.Capital(hero.Seeks.String())
	if hero.Seeks == FewestSouls {
		measure = names.Count(int(e.Amount), "soul")
	}
	switch e.Kind {
	case Lured:
		if hero.Seeks == FewestSouls {
			return "{hero} goes to {who}, with the fewest souls.", engine.Plain
		}
		return "{hero} goes to {who}: " + measure + " against {total}.", engine.Plain
	case Stayed:
		return "{hero} stays in town: tied at " + measure + ".", engine.Plain
	case Summoned:
		return "{hero} is brought to {whose} entrance{by}.", engine.Plain
	case EntranceBarred:
		return "{whose} entrance is barred for this round{by}.", engine.Plain
	case KeptOut:
		return "{whose} barred entrance keeps " + names.Count(int(e.Amount), "hero") + " waiting.", engine.Plain
	case SteppedIn:
		return "{hero} enters {whose} dungeon.", engine.Minor
	case TurnedBack:
		return "{cause} turns {hero} back a room.", engine.Plain
	case Armed:
		return "{cause} adds {amount} damage to {card}.", engine.Minor
	case Hit:
		return "{hero} takes {amount} damage in {cause}: {total} health left.", engine.Minor
	case Hurt:
		return "{hero} takes {amount} damage from {cause}: {total} health left.", engine.Plain
	case Strengthened:
		return "{hero} gains {amount} health{by}, and has {total}.", engine.Plain
	case Weakened:
		return "{hero} loses {amount} health{by}, and has {total}.", engine.Plain
	case Fled:
		return "{hero} runs back to town{by}.", engine.Plain
	case Restarted:
		return "{hero} is sent back to the start of the dungeon{by}.", engine.Plain
	case Died:
		return "{hero} dies{by}. {Who} {gain|gains} " + worth + " and {have|has} {total}.", engine.Good
	case Wounded:
		return "{hero} reaches {who} with {amount} health left: " + names.Count(hero.Worth, "wound") + ", {total} in all.", engine.Bad
	case Healed:
		return "{who} {heal|heals} the wound from {hero}{by} and {have|has} " + souls + ".", engine.Good
	case Revived:
		return "{hero} rises at {whose} entrance{by}. {Who} {are|is} down to " + souls + ".", engine.Bad
	case Banished:
		return "{who} {give|gives} up the soul of {hero}{by} and {have|has} " + souls + ".", engine.Plain
	case Eliminated:
		return "{who} {have|has} " + names.Count(int(e.Total), "wound") + " and {are|is} out of the game.", engine.Bad
	case WonBySouls:
		return "{who} {win|wins} with " + souls + "!", engine.Good
	case WonBySurviving:
		return "{who} {win|wins} as the last boss standing!", engine.Good
	case WonOnScore:
		return "{who} {win|wins} with the best souls minus wounds: {amount}!", engine.Good
	case WonOnXP:
		return "{who} {win|wins}: level at {amount} on souls minus wounds, and XP breaks the tie!", engine.Good
	}
	return "", engine.Plain
}

var braces = regexp.MustCompile(`\{[A-Za-z|]+\}`)

// Describe gives an event's log line.
func (r *Rules) Describe(reader Reader, e Event) engine.Line {
	text, tone := r.sentence(e)
	own := e.Seat == reader.Seat
	if !own && (tone == engine.Good || tone == engine.Bad) {
		tone = engine.Notice
	}
	return engine.Line{Tone: tone, Ref: r.link(e), Text: names.Capital(braces.ReplaceAllStringFunc(text, func(field string) string {
		field = strings.Trim(field, "{}")
		if yours, theirs, verb := strings.Cut(field, "|"); verb && own {
			return yours
		} else if verb {
			return theirs
		}
		return r.field(reader, e, field)
	}))}
}

func (r *Rules) field(reader Reader, e Event, field string) string {
	switch field {
	case "name":
		if e.Seat != reader.Seat {
			return reader.Names[e.Seat]
		}
		return "you"
	case "who":
		return r.Who(reader, e.Seat)
	case "Who":
		return names.Capital(r.Who(reader, e.Seat))
	case "whose":
		return r.Whose(reader, e.Seat)
	case "other":
		return r.Who(reader, e.Other)
	case "others":
		return r.Whose(reader, e.Other)
	case "card":
		if e.Card != Unknown {
			return r.cards[e.Card].Name
		} else if e.Spell {
			return "a spell"
		}
		return "a room"
	case "under":
		return r.cards[e.Target.Card].Name
	case "cause":
		return r.cards[e.Cause].Name
	case "by":
		return r.causeNote(reader, e)
	case "hero":
		return r.heroes[e.Hero].Name
	case "target":
		if acts := e.Kind == SpellCast || e.Kind == RoomUsed; acts && e.Target.Kind == ARoom && e.Target.Seat == e.Seat && e.Seat != reader.Seat {
			return "their own " + r.cards[e.Target.Card].Name
		}
		return r.targetText(reader, e.Target)
	case "amount":
		return strconv.Itoa(int(e.Amount))
	case "total":
		return strconv.Itoa(int(e.Total))
	}
	panic("a sentence has the unknown field " + field)
}

// causeNote names the card behind an event, in brackets.
func (r *Rules) causeNote(reader Reader, e Event) string {
	switch cause := r.cards[e.Cause]; {
	case e.Cause == NoCard:
		return ""
	case cause.Ability.When != OnLevelUp:
		return " (" + cause.Name + ")"
	case reader.View.Players[e.Seat].Boss == e.Cause:
		return " (Level Up)"
	default:
		return " (" + cause.Name + "'s Level Up)"
	}
}
