package heroesout

import (
	"fmt"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// narrator words one event for one reader.
type narrator struct {
	*Rules
	Event
	reader Reader
}

// Describe gives an event's log line.
func (r *Rules) Describe(reader Reader, e Event) engine.Line {
	n := narrator{r, e, reader}
	for _, part := range []func() engine.Line{n.story, n.scripts, n.cards, n.dungeon, n.fighting, n.heroes} {
		if line := part(); line.Text != "" {
			line.Text, line.Ref = names.Capital(line.Text), n.link()
			return line
		}
	}
	return engine.Line{}
}

func line(tone engine.Tone, format string, args ...any) engine.Line {
	return engine.Line{Text: fmt.Sprintf(format, args...), Tone: tone}
}

// does gives "You draw" or "Ann draws".
func (n narrator) does(verb string) string {
	if n.Seat == n.reader.Seat {
		return "you " + verb
	}
	switch verb {
	case "bury":
		verb = "burie"
	case "are":
		verb = "i"
	}
	return n.reader.Names[n.Seat] + " " + verb + "s"
}

// favours is Good for a monster player if the monsters gain by it, and for the Guild Master if they lose.
func (n narrator) favours(monsters bool) engine.Tone {
	if monsters == (n.MasterSeat == Nobody || n.reader.Seat != n.MasterSeat) {
		return engine.Good
	}
	return engine.Bad
}

func (n narrator) figure() string        { return the(n.Def(&n.Figure).Name) }
func (n narrator) room(room Room) string { return "the " + n.RoomDefs[room].Name }

func (n narrator) story() engine.Line {
	rule := n.RuleDefs[n.Rule]
	switch n.Kind {
	case ScenarioBegan:
		return line(engine.Heading, "%s", n.Scenarios[n.Scenario].Title())
	case ClanChosen:
		return line(engine.Plain, "%s the %s.", n.does("play"), n.Clans[n.Clan].Name)
	case SatOut:
		return line(engine.Plain, "%s this one out.", n.does("sit"))
	case TurnBegan:
		if partner := Seat(n.Number); partner != Nobody {
			return line(engine.Heading, "%s and %s's turn", n.reader.Names[n.Seat], n.reader.Names[partner])
		} else if n.Seat == n.reader.Seat {
			return line(engine.Heading, "your turn (%s)", n.Clans[n.Clan].Name)
		}
		return line(engine.Heading, "%s's turn (%s)", n.reader.Names[n.Seat], n.Clans[n.Clan].Name)
	case HeroesBegan:
		return line(engine.Heading, "Heroes phase: %s", names.Count(int(n.Number), "Guild card"))
	case WaveBegan:
		return line(engine.Heading, "%s", strings.TrimSpace("Wave 2 begins. "+n.Bosses[n.Boss].Goal))
	case RuleEnacted:
		return line(engine.Notice, "%s. %s", trimStop(rule.Name), rule.Text)
	case RuleApplied:
		return line(engine.Notice, "special rule: %s.", trimStop(rule.Name))
	case BossEntered:
		return line(engine.Notice, "here comes the boss: %s.", n.Bosses[n.Boss].Name)
	case BossCardDrawn:
		return line(engine.Notice, "Boss card: %s. %s", trimStop(n.BossCards[n.BossCard].Name), n.BossCards[n.BossCard].Text)
	case Eliminated:
		return line(n.favours(false), "%s eliminated: no monster is left, and no ambush card.", n.does("are"))
	case Unlocked:
		return line(engine.Good, "%s opens: %s.", n.Unlocks[n.Unlock].Name, n.Unlocks[n.Unlock].Holds)
	case ScenarioEnded:
		if n.Ending.Won() {
			return line(n.favours(true), "%s The monsters win.", n.Ending.Text())
		}
		return line(n.favours(false), "%s The monsters lose.", n.Ending.Text())
	}
	return engine.Line{}
}

func (n narrator) scripts() engine.Line {
	switch {
	case n.Kind == Triggered && n.Class != 0:
		return line(engine.Notice, "%s: %s", n.Kinds[n.Class].Name, n.Kinds[n.Class].Text)
	case n.Kind == Triggered:
		return line(engine.Plain, "%s %s.", n.does("use"), n.room(n.Room))
	case n.Kind == Counted:
		return line(engine.Plain, "%s: now %d.", n.Counters[n.Counter].Name, n.Number)
	case n.Kind == Exhausted:
		return line(n.favours(true), "%s in %s is exhausted.", n.figure(), n.room(n.Figure.Room))
	case n.Kind == RoomOpened:
		return line(n.favours(true), "%s has its action again.", n.room(n.Room))
	case n.Kind == RoomClosed:
		return line(n.favours(false), "%s loses its action.", n.room(n.Room))
	case n.Kind == BossHealed:
		return line(n.favours(false), "%s heals: %d to go.", the(n.Bosses[n.Boss].Name), n.Number)
	}
	return engine.Line{}
}

func trimStop(name string) string {
	if last := len(name) - 1; last >= 0 && name[last] == '!' {
		return name[:last]
	}
	return name
}

func (n narrator) cards() engine.Line {
	card := n.CardName(n.Card)
	switch n.Kind {
	case GiftGiven:
		if Seat(n.Number) == n.Seat {
			return line(engine.Plain, "%s a gift.", n.does("keep"))
		}
		return line(engine.Plain, "%s %s a gift.", n.does("give"), n.reader.Names[n.Number])
	case CardPlayed:
		return line(engine.Plain, "%s %s.", n.does("play"), card)
	case CardDrawn:
		if n.Seat == n.reader.Seat {
			return line(engine.Minor, "you draw %s.", card)
		}
	case CardDiscarded:
		return line(engine.Minor, "%s %s.", n.does("discard"), card)
	case CardDestroyed:
		return line(engine.Plain, "%s %s.", n.does("destroy"), card)
	case CardGained:
		return line(n.favours(true), "%s %s.", n.does("gain"), card)
	case CardBuried:
		return line(engine.Minor, "%s %s.", n.does("bury"), card)
	case CardFound:
		return line(engine.Plain, "%s %s.", n.does("find"), card)
	case NothingFound:
		return line(engine.Plain, "%s no such card.", n.does("find"))
	case AbilityUsed:
		return line(engine.Minor, "%s the ability of the %s.", n.does("use"), n.Clans[n.Clan].Name)
	case AbilityBorrowed:
		return line(engine.Plain, "%s the ability of the %s.", n.does("borrow"), n.Clans[n.Clan].Name)
	case AllyFreed:
		return line(n.favours(true), "%s the %s, and her cards with her.", n.does("gain"), n.Clans[n.Clan].Name)
	case Refused:
		return line(engine.Plain, "%s to be carried or thrown this turn.", n.does("refuse"))
	}
	return engine.Line{}
}

// party names who moved: a token, a figure, or a figure with others.
func (n narrator) party() (who, are, s string) {
	switch {
	case n.Figure.Kind == 0:
		return TokenName(n.Token), "is", "s"
	case n.Number > 1:
		return fmt.Sprintf("%d enemies", n.Number), "are", ""
	}
	return n.figure(), "is", "s"
}

func (n narrator) dungeon() engine.Line {
	to := n.room(max(n.Room, n.Figure.Room))
	switch n.Kind {
	case Placed:
		return line(engine.Plain, "%s appears in %s.", names.One(n.Def(&n.Figure).Name), to)
	case Moved:
		if n.Token != NoToken || n.Target.Kind != 0 {
			return line(engine.Plain, "%s carries %s from %s to %s.", n.figure(), n.load(n.Token, n.Target), n.room(n.From), to)
		}
		return line(engine.Plain, "%s moves from %s to %s.", n.figure(), n.room(n.From), to)
	case Thrown:
		who, are, _ := n.party()
		return line(engine.Plain, "%s %s thrown from %s to %s.", who, are, n.room(n.From), to)
	case Forced:
		who, _, _ := n.party()
		return line(engine.Plain, "%s goes from %s to %s.", who, n.room(n.From), to)
	case Removed:
		return line(engine.Plain, "%s leaves %s.", n.figure(), to)
	case LayDown:
		return line(engine.Plain, "%s lies down in %s.", n.figure(), to)
	case StoodUp:
		return line(engine.Plain, "%s wakes.", n.figure())
	case TokenPlaced:
		if n.Number > 1 {
			return line(engine.Minor, "%s are put in %s.", names.Count(int(n.Number), n.Token.String()), to)
		}
		return line(engine.Minor, "%s is put in %s.", TokenName(n.Token), to)
	case TokenTaken:
		if n.Number > 1 {
			return line(engine.Minor, "%s leave %s.", names.Count(int(n.Number), n.Token.String()), to)
		}
		return line(engine.Minor, "%s leaves %s.", TokenName(n.Token), to)
	case PortalOpened:
		return line(engine.Plain, "the portal in %s opens.", to)
	case PortalClosed:
		return line(n.favours(false), "the portal in %s closes.", to)
	case RoomBuilt:
		return line(n.favours(true), "%s %s beside %s, with a treasure of %d.", n.does("build"), to, n.room(n.From), n.Number)
	case RoomChanged:
		if n.Type != NoType {
			return line(engine.Plain, "%s is now %s room.", to, names.One(names.Capital(n.Type.String())))
		}
		return line(engine.Notice, "%s becomes %s.", n.room(n.From), to)
	case FlagRevealed:
		return line(engine.Plain, "the flag shows %s.", names.Capital(n.Type.String()))
	}
	return engine.Line{}
}

func (n narrator) fighting() engine.Line {
	enemy, cause := n.IsEnemy(&n.Figure), ""
	if n.Harm == TrapHarm {
		cause = " by a trap"
	}
	switch n.Kind {
	case Attacked:
		verb := "attack"
		if n.Harm == RangedHarm {
			verb = "shoot"
		}
		target := fmt.Sprintf("%s in %s", the(n.Def(&n.Target).Name), n.room(n.Target.Room))
		if n.Figure.Kind == 0 {
			return line(engine.Plain, "%s %s.", n.does(verb), target)
		}
		return line(engine.Plain, "%s %ss %s.", n.figure(), verb, target)
	case Wounded:
		return line(n.favours(enemy), "%s is wounded%s, and has %d health left.", n.figure(), cause, n.Number)
	case Defeated:
		return line(n.favours(enemy), "%s is defeated%s.", n.figure(), cause)
	case Healed:
		return line(n.favours(!enemy), "%s heals %d.", n.figure(), n.Number)
	case Defended:
		return line(n.favours(true), "%s %s with %s.", n.does("defend"), n.figure(), n.CardName(n.Card))
	case Unhurt:
		return line(engine.Plain, "%s is immune, and takes no damage.", n.figure())
	case BossDamaged:
		return line(n.favours(true), "1 damage to %s: %d to go.", the(n.Bosses[n.Boss].Name), n.Number)
	}
	return engine.Line{}
}

var featTexts = [...]string{
	NoFeat: "frees the prisoners", Loots: "helps himself to the resources", Disarms: "disarms a trap",
	Shoots: "takes aim", Strikes: "strikes as he arrives", Closes: "breaks the portal",
}

var treasureTexts = [...]string{
	Ransack: " Ransack: the room loses a resource.", Curse: " Curse: everyone discards a card.",
	Rally: " Heal: the heroes there become active again.", Prisoner: " Prisoner: a Guild card goes to the Cells.",
}

func (n narrator) treasure() string {
	if own := n.ChestDefs[n.Treasure]; own != nil && own.Text != "" {
		return " " + own.Text
	}
	return treasureTexts[n.Treasure]
}

func (n narrator) heroes() engine.Line {
	card, room := n.guildName(n.Guild, n.Class), n.room(max(n.Room, n.Figure.Room))
	switch n.Kind {
	case GuildRevealed:
		return line(engine.Notice, "Guild card: %s.", card)
	case GuildJailed:
		if n.Class == 0 {
			return line(engine.Plain, "%s goes to the Cells: it is no hero, so nothing comes of it.", card)
		}
		return line(engine.Plain, "the Guild card %s goes to the Cells.", card)
	case GuildBurned:
		return line(engine.Plain, "the Guild card %s is discarded unresolved.", card)
	case GuildSeen:
		if n.MasterSeat != Nobody && n.Seat == n.MasterSeat {
			return line(engine.Plain, "the Guild Master holds %s.", card)
		}
		return line(engine.Plain, "the next Guild card is %s.", card)
	case GuildBuried:
		return line(engine.Plain, "%s it.", n.does("bury"))
	case GuildShown:
		return line(engine.Plain, "with no legal card, the Guild Master shows %s.", card)
	case Summoned:
		return line(engine.Plain, "%s arrives in %s.", n.figure(), room)
	case ShowedOff:
		return line(engine.Plain, "%s %s.", n.figure(), featTexts[n.Feat])
	case NoneLeft:
		return line(n.favours(false), "no %s is left to summon, so every room with one is inspired.", n.Kinds[n.Class].Name)
	case Inspired:
		return line(n.favours(false), "inspiration wakes %s in %s.", names.Count(int(n.Number), "hero"), room)
	case Activated:
		return line(engine.Minor, "%s in %s becomes active.", n.figure(), room)
	case Jailed:
		return line(engine.Plain, "%s is locked up, exhausted.", n.figure())
	case Caught:
		return line(n.favours(true), "a web catches %s, who is exhausted.", n.figure())
	case Waited:
		who, _, s := n.party()
		return line(engine.Plain, "%s wait%s in %s, exhausted: its treasure takes %d active enemies.", who, s, room, n.Needed)
	case Idled:
		return line(engine.Plain, "%s has nowhere to go, and is exhausted.", n.figure())
	case Plundered:
		return line(n.favours(false), "no monster guards %s, so its treasure of %d is plundered.%s", room, n.Number, n.treasure())
	case Opened:
		return line(n.favours(false), "a treasure of %d is opened in %s.%s", n.Number, room, n.treasure())
	case Charged:
		who, _, s := n.party()
		return line(engine.Plain, "%s charge%s from %s to %s.", who, s, n.room(n.From), room)
	case Promoted:
		return line(n.favours(false), "every %s is now %s.", n.Kinds[n.Class].Name, names.One(n.Kinds[n.Kinds[n.Class].Epic].Name))
	case Upgraded:
		return line(n.favours(false), "%ss become %s: %s.", n.Kinds[n.Class].Name, n.Upgrade, n.Upgrade.Text())
	}
	return engine.Line{}
}
