package darkness

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

const (
	campaignID = "campaign"
	anyClass   = "any"
	noHorseman = "none"
	firstDrawn = "first_horseman"
	barred     = "Quests A to D each use their own Horseman and bar the other three from the Roaming Monster decks, and the Final Quest bars all four"
)

func builtInBox() *Box {
	box, err := loadBox(BuiltIn())
	if err != nil {
		panic(err)
	}
	return box
}

// takesAnyHorseman reports whether the players choose its Roaming Monsters.
func (d *QuestDef) takesAnyHorseman() bool { return d.Horseman == "" && !d.Finale }

// Scenarios lists the quests and the campaign. The introductory quest leads, so that it is the default.
func Scenarios() []engine.Scenario { return builtInBox().scenarios() }

// Offered gives the scenarios and options of a content text.
func Offered(text []byte, special SpecialRules) ([]engine.Scenario, []engine.OptionSpec, error) {
	box, _, err := open(text, special)
	if err != nil {
		return nil, nil, err
	}
	return box.scenarios(), optionsOf(box), nil
}

func (b *Box) scenarios() []engine.Scenario {
	var first, rest []engine.Scenario
	for _, quest := range b.QuestDefs {
		if scenario := (engine.Scenario{ID: quest.ID, Name: quest.Name, Summary: quest.Summary}); quest.takesAnyHorseman() {
			first = append(first, scenario)
		} else {
			rest = append(rest, scenario)
		}
	}
	if !b.hasCampaign() {
		return slices.Concat(first, rest)
	}
	return append(slices.Concat(first, rest), engine.Scenario{
		ID: campaignID, Name: "The Four Horsemen campaign", Campaign: true,
		Summary: "Win " + b.routeText() + " in any order, then the Final Quest. Heroes keep their levels and gear.",
	})
}

func (b *Box) hasCampaign() bool {
	return slices.ContainsFunc(b.QuestDefs, func(quest *QuestDef) bool { return quest.Finale })
}

// routeText names the campaign's quests before its finale.
func (b *Box) routeText() string {
	var ids []string
	for _, quest := range b.QuestDefs {
		if quest.InCampaign() && !quest.Finale {
			ids = append(ids, quest.ID)
		}
	}
	if slices.Equal(ids, []string{"a", "b", "c", "d"}) {
		return "Quests A to D"
	}
	return names.Count(len(ids), "quest")
}

func classOption(h HeroID) string { return "hero" + strconv.Itoa(int(h)+1) }

// Options lists the settings.
func Options() []engine.OptionSpec { return optionsOf(builtInBox()) }

func optionsOf(box *Box) []engine.OptionSpec {
	var specs []engine.OptionSpec
	var open []string
	for _, quest := range box.QuestDefs {
		if quest.takesAnyHorseman() {
			open = append(open, quest.ID)
		}
	}
	for _, horseman := range box.HorsemanDefs {
		specs = append(specs, engine.OptionSpec{
			ID: horseman.ID, Name: horseman.Name + " roams", Values: []string{"false", "true"}, Default: "false", Scenarios: open, Barred: barred, Advanced: true,
			Summary: "Shuffle " + horseman.Name + " into the Roaming Monster decks. One Horseman is plenty.",
		})
	}
	specs = append(specs, engine.OptionSpec{
		ID: firstDrawn, Name: "First Roaming Monster", Values: idsOf(box.HorsemanDefs), Default: noHorseman, Scenarios: open, Barred: barred, Advanced: true,
		Summary: "Mix this Horseman in, and draw it first.",
	})
	for h := range HeroID(MaxPlayers) {
		specs = append(specs, engine.OptionSpec{
			ID: classOption(h), Name: fmt.Sprintf("Class of seat %d", h+1), Default: anyClass, Advanced: true, Players: int(h) + 1,
			Values:  append([]string{anyClass}, idsOf(box.ClassDefs)[1:]...),
			Summary: "Fix this Hero's class, instead of choosing it at the table.",
		})
	}
	return specs
}

// Load binds content, a resolved setup and the Go of the quests' special rules.
func Load(content []byte, setup engine.Setup, special SpecialRules) (*Rules, error) {
	if setup.Players < MinPlayers || setup.Players > MaxPlayers {
		return nil, fmt.Errorf("a party has %d to %d Heroes, not %d", MinPlayers, MaxPlayers, setup.Players)
	}
	box, hooks, err := open(content, special)
	if err != nil {
		return nil, err
	}
	r := &Rules{Box: box, Party: HeroID(setup.Players), IsCampaign: setup.Scenario == campaignID && box.hasCampaign(), hooks: hooks}
	if r.OneShot = Find[Quest](box.QuestDefs, setup.Scenario); r.OneShot == 0 && !r.IsCampaign {
		return nil, fmt.Errorf("the content has no quest %q", setup.Scenario)
	}
	if err := r.fixClasses(setup.Options); err != nil {
		return nil, err
	}
	if err := r.mixHorsemen(setup.Options); err != nil {
		return nil, err
	}
	r.planCoverage()
	return r, nil
}

func (r *Rules) fixClasses(options map[string]string) error {
	for h := range HeroID(MaxPlayers) {
		id := options[classOption(h)]
		if id == "" || id == anyClass {
			continue
		}
		class := Find[Class](r.ClassDefs, id)
		switch other := slices.Index(r.classes[:], class); {
		case class == 0:
			return fmt.Errorf("%s asks for the class %q, which the content does not have", classOption(h), id)
		case h >= r.Party:
			return fmt.Errorf("%s gives a class to Hero %d, but a party has one Hero for each player, and this one has %d", classOption(h), h+1, r.Party)
		case other >= 0:
			return fmt.Errorf("each Hero has a different class, but %s and %s are both the %s", classOption(HeroID(other)), classOption(h), r.ClassDef(class).Name)
		}
		r.classes[h] = class
	}
	return nil
}

func (r *Rules) mixHorsemen(options map[string]string) error {
	quest := r.QuestDef(r.OneShot)
	for _, horseman := range r.HorsemanDefs {
		first := options[firstDrawn] == horseman.ID
		switch {
		case !first && options[horseman.ID] != "true":
			continue
		case r.IsCampaign:
			return fmt.Errorf("%s cannot be mixed into the campaign: Quests A to D each bar the other three Horsemen, and the Final Quest bars all four", horseman.Name)
		case quest.Finale:
			return fmt.Errorf("%s cannot be mixed in: the Final Quest bars every Horseman from the Roaming Monster decks", horseman.Name)
		case quest.Lord != 0 && quest.Lord != horseman.Enemy:
			return fmt.Errorf("%s cannot be mixed into %s: a quest named after a Horseman bars the other three from the Roaming Monster decks", horseman.Name, quest.Name)
		}
		if r.mixedIn.Add(horseman.Enemy); first && quest.Lord == 0 {
			r.drawnTop = horseman.Enemy
		}
	}
	return nil
}
