package darkness

import (
	"fmt"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// scribe words one event. The view is today's, so it gives only what never changes: who is which Hero.
type scribe struct {
	*Rules
	Event
	reader      Reader
	hero, enemy string
}

// Describe gives an event's log line.
func (r *Rules) Describe(reader Reader, e Event) engine.Line {
	s := scribe{r, e, reader, r.HeroName(reader.View, e.Hero), r.EnemyName(e.Enemy)}
	for _, words := range []func() engine.Line{s.flow, s.heroes, s.combat, s.mechanisms, s.enemies, s.goods, s.campaign} {
		if line := words(); line.Text != "" {
			if line.Text = names.Capital(line.Text); line.Tone != engine.Heading && !strings.ContainsAny(line.Text[len(line.Text)-1:], ".!") {
				line.Text += "."
			}
			line.Ref = s.link()
			return line
		}
	}
	return engine.Line{}
}

func say(tone engine.Tone, format string, values ...any) engine.Line {
	return engine.Line{Text: fmt.Sprintf(format, values...), Tone: tone}
}

// because is the cause in brackets, if it has a name.
func (s scribe) because() string {
	if name := s.CauseName(s.Cause); name != "" {
		return " (" + name + ")"
	}
	return ""
}

// does gives the Enemy with a verb that agrees with it.
func (s scribe) does(verb string) string {
	switch {
	case s.EnemyDef(s.Enemy).IsMob && s.EnemyDef(s.Enemy).Enemy == s.Enemy:
		return s.enemy + " " + verb
	case verb == "are":
		return s.enemy + " is"
	}
	return s.enemy + " " + verb + "s"
}

func (s scribe) count(noun string) string { return names.Count(int(s.Amount), noun) }

func (s scribe) flow() engine.Line {
	quest := s.QuestDef(s.Quest)
	switch s.Kind {
	case ClassChosen:
		return say(engine.Plain, "%s plays %s the %s", s.reader.Names[s.Hero], s.hero, s.ClassDef(s.reader.View.Heroes[s.Hero].Class).Name)
	case QuestBegan:
		return say(engine.Heading, "%s", quest.Name)
	case RoundBegan:
		return say(engine.Heading, "Round %d", s.Amount)
	case TurnBegan:
		return say(engine.Plain, "%s's turn", s.hero)
	case EnemyPhaseBegan:
		return say(engine.Minor, "Enemy Phase")
	case DarknessAdvanced:
		if front := int8(len(s.DarknessDef.Front)); s.Cause.Basic == ByDarkness && s.Index > front {
			return say(engine.Minor, "the Darkness reaches space %d of its track's back", s.Index-front)
		}
		return say(engine.Minor, "%s reaches space %d", s.CauseName(s.Cause), s.Index)
	case DoorOpened:
		if s.Amount > 0 {
			return say(engine.Plain, "%s opens the door to %v and reveals a Chamber", s.hero, s.Zone)
		}
		return say(engine.Plain, "%s opens the door to %v", s.hero, s.Zone)
	case DoorCardDrawn:
		card := s.DoorCardDef(s.Cause.DoorCard)
		return say(engine.Notice, "Door card: %s. %s", card.Name, card.Text(int(s.Amount)))
	case RuleApplied:
		rule := s.RuleDef(s.Cause.Rule)
		return say(engine.Minor, "%s: %s", rule.Name, s.RuleText(rule))
	case AbilityApplied:
		if s.Cause.Rule != 0 {
			rule := s.RuleDef(s.Cause.Rule)
			return say(engine.Notice, "%s. %s", rule.Name, rule.Abilities[s.Index-1].Text(int(s.Amount)))
		}
		return say(engine.Bad, "%s. %s", s.enemy, s.EnemyDef(s.Enemy).Abilities[s.Index-1].Text(int(s.Amount)))
	case Progressed:
		objective := quest.Objectives[s.Index]
		return say(engine.Good, "%s: %d of %d", objective.Name, s.Amount, objective.Count)
	case ObjectiveOpened:
		return say(engine.Notice, "Next objective: %s. %s", quest.Objectives[s.Index].Name, quest.Objectives[s.Index].Text)
	case WardBroken:
		return say(engine.Notice, "%s can now be attacked, and activates like any Roaming Monster", s.enemy)
	case HallEntered:
		return say(engine.Heading, "The Apocalypse Hall")
	case RingFell:
		return say(engine.Notice, "the %s Ring is destroyed, and everyone on it moves inward", [...]string{"Outer", "Middle"}[s.Index-1])
	}
	return engine.Line{}
}

func (s scribe) heroes() engine.Line {
	switch s.Kind {
	case Stepped:
		return say(engine.Minor, "%s steps to %v", s.hero, s.Zone)
	case Placed:
		return say(engine.Plain, "%s is placed in %v%s", s.hero, s.Zone, s.because())
	case TrapSprung:
		return say(engine.Bad, "%s springs a %s", s.hero, basicNames[s.What])
	case ActionLost:
		return say(engine.Bad, "%s loses %s%s", s.hero, s.count("action"), s.because())
	case HeroWounded:
		return say(engine.Bad, "%s takes %s%s, leaving %d Health", s.hero, s.count("Wound"), s.because(), s.Total)
	case Healed:
		return say(engine.Good, "%s Heals %d%s, to %d Health", s.hero, s.Amount, s.because(), s.Total)
	case ManaChanged:
		return say(engine.Minor, "%s %s Mana%s", s.hero, s.change(), s.because())
	case Afflicted:
		tone := engine.Bad
		if s.Amount < 0 {
			tone = engine.Good
		}
		return say(tone, "%s %s %s%s, and has %d", s.hero, s.change(), basicNames[s.What], s.because(), s.Total)
	case KnockedOut:
		return say(engine.Bad, "%s is KO'd!", s.hero)
	case Survived:
		return say(engine.Good, "%s stays standing%s", s.hero, s.because())
	case Vanished:
		return say(engine.Bad, "%s vanishes", s.hero)
	case Revived:
		return say(engine.Notice, "a Lifebringer token revives %s, leaving %d", s.hero, s.Total)
	case XPGained:
		if s.Hero == Nobody {
			return say(engine.Good, "each Hero gains %d XP%s", s.Amount, s.because())
		}
		return say(engine.Minor, "%s gains %d XP%s", s.hero, s.Amount, s.because())
	case LeveledUp:
		return say(engine.Good, "%s reaches level %d", s.hero, s.Amount)
	case Learned:
		return say(engine.Plain, "%s learns %s", s.hero, s.CauseName(s.Cause))
	}
	return engine.Line{}
}

func (s scribe) change() string {
	if s.Amount < 0 {
		return "loses " + number(-s.Amount)
	}
	return "gains " + number(s.Amount)
}

// Text says why a Hero was picked.
func (why Reason) Text() string {
	return [...]string{
		OnlyOne: "the only target", Nearest: "the nearest", NotASpirit: "a Hero before a Spirit", HighestLevel: "the highest level of the nearest",
		MostXP: "the most XP of the nearest", PartysChoice: "a tie that the party settled", Taunted: "who taunted it",
	}[why]
}

// Text lists a roll's symbols.
func (r Roll) Text() string {
	var parts []string
	for i, n := range [...]int16{r.Swords, r.Shields, r.Mana, r.Scratches, r.Paws} {
		if noun := [...]string{"Sword", "Shield", "Mana symbol", "Scratch", "Paw"}[i]; n > 0 {
			parts = append(parts, strings.Replace(names.Count(int(n), noun), "chs", "ches", 1))
		}
	}
	if r.Face {
		parts = append(parts, "the Face")
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return names.Join(parts)
}

func (s scribe) combat() engine.Line {
	switch s.Kind {
	case Attacked:
		if s.Item != 0 {
			return say(engine.Plain, "%s attacks %s with the %s", s.hero, s.enemy, s.ItemDef(s.Item).Name)
		}
		return say(engine.Plain, "%s attacks %s", s.hero, s.enemy)
	case Targeted:
		return say(engine.Plain, "%s %s, %s", s.does("attack"), s.hero, s.Why.Text())
	case Rolled:
		return say(engine.Minor, "the dice show %s%s", s.Roll.Text(), s.because())
	case Rerolled:
		if s.Index != 0 {
			return say(engine.Minor, "%s rerolls a die (%s): now %s", s.hero, NameOf(Color(s.Index)), s.Roll.Text())
		}
		return say(engine.Minor, "with the new dice: %s", s.Roll.Text())
	case CombatResolved:
		return say(engine.Minor, "in all, %s against %s", s.count("Sword"), names.Count(int(s.Total), "Shield"))
	case AbilityUsed:
		return s.used()
	}
	return engine.Line{}
}

func (s scribe) used() engine.Line {
	switch cause := s.Cause; {
	case cause.Enemy != 0:
		return say(engine.Minor, "%s", AbilitiesText(s.EnemyDef(cause.Enemy).Paws, int(s.Amount)))
	case cause.Rule != 0:
		return say(engine.Good, "%s: %s", s.hero, s.RuleDef(cause.Rule).Label)
	case cause.Basic == ByRecover:
		return say(engine.Plain, "%s Recovers", s.hero)
	case cause.Basic == ByArrow:
		return say(engine.Plain, "it is %s", Shot(s.Index).Text())
	}
	return say(engine.Plain, "%s uses %s", s.hero, s.CauseName(s.Cause))
}

func (s scribe) mechanisms() engine.Line {
	switch s.Kind {
	case AmuletTurned:
		return say(engine.Minor, "%s turns the amulet to quadrant %d", s.hero, s.Index)
	case StanceTaken:
		return say(engine.Minor, "%s takes the %s stance", s.hero, Title(NameOf(Stance(s.Index))))
	case Consecrated:
		return say(engine.Plain, "%s lays the %s token on %v", s.hero, NameOf(Blessing(s.Index)), s.Zone)
	case BlessingRaised:
		return say(engine.Plain, "%s Blesses %s for the round", s.hero, NameOf(Blessing(s.Index)))
	case TokensDrawn:
		return say(engine.Minor, "%s draws a %s token", s.hero, Title(NameOf(Token(s.Index))))
	case TokenSpent:
		return say(engine.Minor, "%s spends a %s token", s.hero, Title(NameOf(Token(s.Index))))
	case ArrowDrawn:
		return say(engine.Minor, "%s draws an Arrow of %s, making %d", s.hero, s.count("mark"), s.Total)
	case ElementRaised:
		return say(engine.Minor, "%s raises %s to %d", s.hero, Title(NameOf(Element(s.Index))), s.Total)
	case Summoned:
		return say(engine.Good, "%s summons %s", s.hero, s.HeroName(s.reader.View, s.To))
	}
	return engine.Line{}
}

func (s scribe) enemies() engine.Line {
	def := s.EnemyDef(s.Enemy)
	switch s.Kind {
	case Spawned:
		if def.IsMob {
			return say(engine.Bad, "%s in %v%s: a Leader and %s of %d Health each, with the %s",
				s.does("spawn"), s.Zone, s.because(), s.count("Minion"), s.Total, s.ItemDef(s.Item).Name)
		}
		return say(engine.Bad, "%s in %v%s, with %d Health", s.does("appear"), s.Zone, s.because(), s.Total)
	case AlreadyInPlay:
		return say(engine.Bad, "%s drawn again, and so there is an extra activation instead of a spawn", s.does("are"))
	case SpecialAction:
		if s.Index > 0 {
			return say(engine.Plain, "%s follows its card. %s", s.enemy, def.Tactics[s.Index-1].Text(int(s.Amount)))
		}
		return say(engine.Bad, "%s takes its special action. %s", s.enemy, AbilitiesText(def.Special, int(s.Amount)))
	case EnemyStepped:
		if s.Hero == Nobody {
			return say(engine.Plain, "%s off to %v, for room to shoot", s.does("back"), s.Zone)
		}
		return say(engine.Plain, "%s to %v, toward %s, %s", s.does("step"), s.Zone, s.hero, s.Why.Text())
	case EnemyFrozen:
		return say(engine.Good, "%s an action to Frost", s.does("lose"))
	case EnemyWounded:
		if s.Index > 0 {
			return say(engine.Good, "%s %s%s, losing %s", s.does("take"), s.count("Wound"), s.because(), names.Count(int(s.Index), "Minion"))
		}
		return say(engine.Good, "%s %s%s, leaving %d Health", s.does("take"), s.count("Wound"), s.because(), s.Total)
	case EnemyHealed:
		return say(engine.Bad, "%s %d", s.does("Heal"), s.Amount)
	case EnemyAfflicted:
		return say(engine.Good, "%s %d %s", s.does("gain"), s.Amount, basicNames[s.What])
	case MinionsReturned:
		return say(engine.Bad, "%s %s", s.does("regain"), s.count("Minion"))
	case Killed:
		if def.IsMob {
			return say(engine.Good, "%s kills the Leader of %s!", s.hero, s.enemy)
		}
		return say(engine.Good, "%s kills %s!", s.hero, s.enemy)
	case MobMarked:
		return say(engine.Bad, "the War token goes to %s: +%d Sword and +%d Shield", s.enemy, s.Numbers.WarSwords, s.Numbers.WarShields)
	case PunishmentDrawn:
		name := strings.TrimSuffix(s.CauseName(s.Cause)+".", "!.")
		if !strings.HasSuffix(name, ".") {
			name += "!"
		}
		return say(engine.Notice, "%s's Punishment: %s %s", s.enemy, name, s.PunishmentText(s.Cause.Punishment, int(s.Amount)))
	case CarouselTurned:
		return say(engine.Plain, "Doom Carousel: the Horsemen ride on")
	}
	return engine.Line{}
}

func (s scribe) goods() engine.Line {
	item := s.ItemDef(s.Item).Name
	if s.Item == 0 {
		item = s.QuestDef(s.Quest).Token
	}
	switch s.Kind {
	case Armed:
		return say(engine.Minor, "%s starts with the %s", s.hero, item)
	case BagGrew:
		return say(engine.Minor, "the Treasure bag gains %s", s.count(Title(NameOf(Rarity(s.Index)))+" token"))
	case ChestOpened:
		return say(engine.Good, "%s opens a Chest, keeping the best %d of %s", s.hero, s.Total, s.count("token"))
	case Found, QuestTokenGained:
		return say(engine.Good, "%s gains the %s%s", s.hero, item, s.because())
	case Equipped:
		return say(engine.Minor, "%s equips the %s", s.hero, item)
	case Unequipped:
		return say(engine.Minor, "%s puts away the %s", s.hero, item)
	case Gave:
		return say(engine.Plain, "%s gives the %s to %s", s.hero, item, s.HeroName(s.reader.View, s.To))
	case Discarded:
		return say(engine.Minor, "%s discards the %s%s", s.hero, item, s.because())
	}
	return engine.Line{}
}

func (s scribe) campaign() engine.Line {
	quest := s.QuestDef(s.Quest).Name
	switch s.Kind {
	case QuestWon:
		return say(engine.Good, "the party wins %s!", quest)
	case QuestLost:
		switch s.Amount {
		case LostByChoice:
			return say(engine.Bad, "the party abandons %s", quest)
		case LostOnTime:
			return say(engine.Bad, "time has run out. The party loses %s", quest)
		case LostByRule:
			return say(engine.Bad, "the party loses %s%s", quest, s.because())
		}
		return say(engine.Bad, "there are too few Lifebringer tokens for the fallen. The party loses %s", quest)
	case AchievementGained:
		return say(engine.Notice, "Achievement, for losing one quest twice running: every quest now starts with an extra Lifebringer token")
	case TownReached:
		return say(engine.Heading, "The town")
	case PlaceVisited:
		return say(engine.Plain, "%s visits the %s", s.hero, Title(NameOf(Place(s.Index))))
	case JobTaken:
		return say(engine.Plain, "%s takes the Job %s. %s", s.hero, s.JobDef(Job(s.Index)).Name, s.JobDef(Job(s.Index)).Text())
	case JobPaid:
		return say(engine.Good, "the Job %s is done", s.JobDef(Job(s.Index)).Name)
	case Readied:
		return say(engine.Minor, "%s is ready", s.hero)
	case CampaignWon:
		return say(engine.Good, "the campaign is won!")
	case CampaignLost:
		return say(engine.Bad, "with %d losses of one quest, the campaign is lost", s.Total)
	}
	return engine.Line{}
}
