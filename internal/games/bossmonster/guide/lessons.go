package guide

import (
	bm "github.com/lair/lair/internal/games/bossmonster"
	"github.com/lair/lair/internal/names"
)

// The parts of the page that lessons speak of.
const (
	ownDungeon = ".dungeon.own"
	ownScore   = ".dungeon.own .score"
	rivalScore = ".dungeon:not(.own) .score"
	town       = ".town .street"
)

func (l lesson) introduce() {
	numbers := l.rules.Numbers
	if l.View.Turn == 0 {
		l.Tell("goal", ownDungeon, "You are %s, and this is your dungeon. Heroes will walk in from the left: kill them before they reach you.",
			l.rules.Card(l.own.Boss).Name)
		l.Tell("souls", ownScore, "A hero who dies gives you a soul. One who gets through gives you a wound. %d souls win; %d wounds put you out.",
			numbers.SoulsToWin, numbers.WoundsToFall)
		l.Tell("cards", "#hand", "Your hand holds rooms and spells. A room shows the damage that it deals, and the treasure that lures heroes.")
	}
	if waiting := l.View.Town.List(); len(waiting) > 0 && l.Prompt == bm.PromptBuild {
		hero := l.rules.Hero(waiting[0])
		l.Tell("heroes", town, "Each round new heroes come to town. %s has %d health, and is %s.", hero.Name, hero.Health, seeker(hero))
		l.Tell("bait", ownDungeon+" .treasures", "After building, each hero goes to the boss with the most of its treasure. These are your totals. %s wants the heroes too.", l.rival())
	}
}

func seeker(hero *bm.HeroDef) string {
	if hero.Seeks == bm.FewestSouls {
		return "drawn to whoever has the fewest souls"
	}
	return "after " + names.Capital(hero.Seeks.String()) + " treasure"
}

func (l lesson) explain(e bm.Event) {
	hero, own := l.rules.Hero(e.Hero), e.Seat == l.Seat
	switch {
	case e.Kind == bm.Lured && own && hero.Seeks != bm.FewestSouls:
		l.Tell("bait.won", ownDungeon+" .treasures", "%s came to you because you showed more %s treasure than %s: %d against %d.",
			hero.Name, names.Capital(hero.Seeks.String()), l.rival(), e.Amount, e.Total)
	case e.Kind == bm.Stayed && hero.Seeks != bm.FewestSouls:
		l.Tell("bait.tie", town, "%s stayed in town, because you were tied on that treasure. Heroes pile up there until one boss pulls ahead.", hero.Name)
	case e.Kind == bm.Died && own:
		l.Tell("damage", ownDungeon+" .total", "Each room hit %s in turn until no health was left: a soul for you! This is your dungeon's damage in all.", hero.Name)
	case e.Kind == bm.Wounded && own:
		l.Tell("wounds.own", ownScore, "%s got through with %d health left, and wounded you. You have %d of the %d wounds that lose.",
			hero.Name, e.Amount, e.Total, l.rules.Numbers.WoundsToFall)
	case e.Kind == bm.Wounded:
		l.Tell("wounds", rivalScore, "%s survived %s's rooms, and dealt a wound. Luring a hero that you cannot kill is how bosses lose.", hero.Name, l.rival())
	case e.Kind == bm.LeveledUp && own:
		l.Tell("level-up", ownDungeon+" .throne", "With %d rooms, your boss levels up, once a game. %s", bm.MaxSlots, l.rules.Card(l.own.Boss).Text)
	case e.Kind == bm.SpellCast && !own:
		spell := l.rules.Card(e.Card)
		l.Tell("spells.rival", "", "Your rival has spells too, and cast %s: %s", spell.Name, spell.Text)
	}
}

func (l lesson) lookAhead() {
	if l.Prompt == bm.PromptAct || l.Prompt == bm.PromptRespond {
		l.Tell("windows", ".decision", "Spells and some rooms work on anyone's turn. Lair pauses, as now, at the last moment when one of yours could matter.")
	}
	for _, waiting := range l.View.Town.List() {
		if hero := l.rules.Hero(waiting); hero.Epic {
			l.Tell("heroes.epic", town, "The ordinary heroes have run out. %s is epic: %d health, and worth %d souls or %[3]d wounds.", hero.Name, hero.Health, hero.Worth)
		}
	}
}

func (l lesson) sumUp() {
	switch won, ending := l.Won(), l.Result.Ending; {
	case won && ending == bm.TenSouls:
		l.Say("You won, first to %d souls! Lure the heroes that you can kill, and leave the rest to your rivals.", l.rules.Numbers.SoulsToWin)
	case won:
		l.Say("You won by outlasting %s! Lure the heroes that you can kill, and leave the rest to your rivals.", l.rival())
	case ending == bm.LastStanding:
		l.Say("Too many heroes got through. Next time build damage first, and lure only the heroes that it can kill.")
	default:
		l.Say("%s won on souls. Next time watch what the heroes in town seek, and build that treasure.", l.rival())
	}
}
