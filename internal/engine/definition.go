package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Definition is a game as the catalogue lists it.
type Definition struct {
	ID, Alias, Name, Blurb string
	MinPlayers, MaxPlayers int
	Scenarios              []Scenario
	Options                []OptionSpec
	Bots                   []string
	// Unlocks lists what a box can hold for this game.
	Unlocks []Unlock
	// Ties lists the prompts that a person may leave to the table, which takes the first option.
	Ties []Prompt
	// Separate lists the shared prompts that every seat must answer for itself, so that there is nothing
	// to yield, and a person is asked even as the last one and with one option.
	Separate []Prompt
	// NoWindows is set by a game that never calls Window, so that its menu offers no stop setting.
	NoWindows bool
	// OpenHands reports whether all seats of a setup play together and hide nothing from each other. It may be nil.
	OpenHands func(Setup) bool
	// Sides lists the groups of seats that win together and still can, by a spectator's view. If it is nil, all are one side.
	Sides func(setup Setup, view any) []Seats
	// Revision grows whenever a change to the rules code can change a game.
	Revision int
	// Content is the built-in YAML.
	Content []byte
	// Load binds content and a resolved setup to the rules.
	Load func(content []byte, setup Setup) (Ruleset, error)
}

// Scenario is one way to set a game up.
type Scenario struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Summary is a line that spoils nothing.
	Summary  string `json:"summary,omitempty"`
	Campaign bool   `json:"campaign,omitempty"`
}

// Unlock is something that play opens, and that a box keeps for later tables.
type Unlock struct {
	ID string `json:"id"`
	// Name may be shown at any time, and Holds only once it is open.
	Name  string `json:"name"`
	Holds string `json:"-"`
}

// OptionSpec is a variant or a setting.
type OptionSpec struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	// Values, if empty, allows free text, which Load gets trimmed and in lower case, and must check.
	Values  []string `json:"values"`
	Default string   `json:"default"`
	// Group, if set, holds options of which only one may leave its default.
	Group string `json:"group,omitempty"`
	// Scenarios, if set, are the only ones that take the option.
	Scenarios []string `json:"scenarios,omitempty"`
	// Barred, if set, is the rule that keeps the option out of other scenarios, for the refusal.
	Barred string `json:"-"`
	// Needs gives the unlock, if any, behind each value. The lobby hides a value until it is open.
	Needs map[string]string `json:"-"`
	// Players, if set, is the fewest players for whom the lobby shows the option.
	Players int `json:"-"`
	// Advanced options are folded away in the lobby.
	Advanced bool `json:"-"`
}

// Setup is what is settled before a game starts, apart from its seed.
type Setup struct {
	Players  int               `json:"players"`
	Scenario string            `json:"scenario,omitempty"`
	Options  map[string]string `json:"options,omitempty"`
	// Locked lists the unlocks that the table's box lacked. Simulations lock nothing.
	Locked []string `json:"locked,omitempty"`
	// Guided marks a first game with a coach. Its scenario may be one that only its own content has.
	Guided bool `json:"guided,omitempty"`
}

// Resolve checks a setup as a person typed it. The result spells every name as
// the game does, and holds only the options that leave their defaults.
func (d *Definition) Resolve(typed Setup) (Setup, error) {
	setup := Setup{Players: typed.Players, Options: map[string]string{}, Locked: typed.Locked, Guided: typed.Guided}
	if typed.Players < d.MinPlayers || typed.Players > d.MaxPlayers {
		return setup, fmt.Errorf("%s takes %d to %d players, not %d", d.Name, d.MinPlayers, d.MaxPlayers, typed.Players)
	}
	switch {
	case typed.Guided:
		setup.Scenario = typed.Scenario
	case typed.Scenario != "" && len(d.Scenarios) == 0:
		return setup, fmt.Errorf("%s has no scenarios; leave out %q", d.Name, typed.Scenario)
	case typed.Scenario != "":
		index, err := names.Find("scenario", typed.Scenario, names.Of(d.Scenarios, func(s Scenario) string { return s.ID }))
		if err != nil {
			return setup, err
		}
		setup.Scenario = d.Scenarios[index].ID
	case len(d.Scenarios) > 0:
		setup.Scenario = d.Scenarios[0].ID
	}
	return setup, d.resolveOptions(typed.Options, setup)
}

func (d *Definition) resolveOptions(typed map[string]string, setup Setup) error {
	ids := names.Of(d.Options, func(o OptionSpec) string { return o.ID })
	given, groups := map[string]bool{}, map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		index, err := names.Find("option", name, ids)
		if err != nil {
			return err
		}
		spec := d.Options[index]
		if given[spec.ID] {
			return fmt.Errorf("the option %s is given twice; keep one", spec.ID)
		}
		given[spec.ID] = true
		value, err := spec.resolve(typed[name])
		switch {
		case err != nil:
			return err
		case value == spec.Default || value == "":
			continue
		case !spec.AppliesTo(setup.Scenario):
			return fmt.Errorf("the option %s does not apply to scenario %s, only to %s; %s",
				spec.ID, setup.Scenario, names.Join(spec.Scenarios), cmp.Or(spec.Barred, "leave it out"))
		}
		if rival, taken := groups[spec.Group]; taken && spec.Group != "" {
			return fmt.Errorf("the options %s and %s each set the %s; keep one", rival, spec.ID, spec.Group)
		}
		groups[spec.Group], setup.Options[spec.ID] = spec.ID, value
	}
	return nil
}

// AppliesTo reports whether a scenario takes the option.
func (o OptionSpec) AppliesTo(scenario string) bool {
	return len(o.Scenarios) == 0 || slices.Contains(o.Scenarios, scenario)
}

func (o OptionSpec) resolve(typed string) (string, error) {
	if len(o.Values) == 0 {
		items := strings.Split(strings.ToLower(typed), ",")
		return strings.Join(names.Of(items, strings.TrimSpace), ","), nil
	}
	index, err := names.Find("value of "+o.ID, typed, o.Values)
	if err != nil {
		return "", err
	}
	return o.Values[index], nil
}

// InForce lists the options that a resolved setup takes off their defaults.
func (d *Definition) InForce(setup Setup) []OptionSpec {
	return slices.DeleteFunc(slices.Clone(d.Options), func(spec OptionSpec) bool { return setup.Options[spec.ID] == "" })
}

// Scenario finds a resolved setup's scenario. It is empty in a game that has none.
func (d *Definition) Scenario(setup Setup) Scenario {
	if index := slices.IndexFunc(d.Scenarios, func(s Scenario) bool { return s.ID == setup.Scenario }); index >= 0 {
		return d.Scenarios[index]
	}
	return Scenario{}
}
