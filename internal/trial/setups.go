package trial

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
)

// setup is one way to set the game up, loaded.
type setup struct {
	engine.Setup
	ruleset  engine.Ruleset
	campaign bool
	// effects has an item for each name of the ruleset's coverage, which is nil unless it is a pack's.
	effects []*effect
	// about is the pack's entry that the setup is there to try, if it is one.
	about *subject
	// played counts the games by bot.
	played map[string]int
}

func (s *setup) hasUnseen() bool {
	return slices.ContainsFunc(s.effects, func(e *effect) bool { return e != nil && !e.seen })
}

// flags spells the setup as lair sim takes it.
func (s *setup) flags() string {
	flags := fmt.Sprint("--players ", s.Players)
	if s.Scenario != "" {
		flags += " --scenario " + s.Scenario
	}
	for _, id := range slices.Sorted(maps.Keys(s.Options)) {
		flags += " --option " + id + "=" + s.Options[id]
	}
	return flags
}

// planner picks the setups that the packs bear on.
type planner struct {
	*trial
	*survey
	ctx context.Context
	// reached holds the effects that a chosen setup can show.
	reached map[*effect]bool
}

// plan takes the scenarios that the packs touch, or else all the single ones; then any other that alone can show
// some of their content; and then each clan, class or the like that they touch, chosen by its option.
func (t *trial) plan(ctx context.Context) {
	p := planner{t, newSurvey(t.game.Content), ctx, map[*effect]bool{}}
	t.subjects = p.survey.subjects
	scenarios := slices.Clone(t.game.Scenarios)
	if len(scenarios) == 0 {
		scenarios = []engine.Scenario{{}}
	}
	isChanged := func(s engine.Scenario) bool { return p.subject(s.ID) != nil }
	wanted := func(s engine.Scenario) bool { return isChanged(s) || !s.Campaign && p.touched[s.ID] }
	if !slices.ContainsFunc(scenarios, wanted) {
		wanted = func(s engine.Scenario) bool { return !s.Campaign }
	}
	for _, scenario := range scenarios {
		if wanted(scenario) {
			p.take(p.everyCount(scenario))
		}
	}
	for _, campaigns := range []bool{false, true} {
		for _, scenario := range scenarios {
			if scenario.Campaign == campaigns && !wanted(scenario) {
				p.takeIfNeeded(scenario)
			}
		}
	}
	p.takeOptions()
	slices.SortStableFunc(t.setups, func(a, b *setup) int { return a.Players - b.Players })
}

func (p planner) subject(id string) *subject {
	if at := slices.IndexFunc(p.survey.subjects, func(s *subject) bool { return s.id == id }); at >= 0 {
		return p.survey.subjects[at]
	}
	return nil
}

func (p planner) load(typed engine.Setup) (*setup, error) {
	if err := p.ctx.Err(); err != nil {
		return nil, err
	}
	resolved, err := p.game.Resolve(typed)
	if err != nil {
		return nil, err
	}
	ruleset, err := p.game.Load(p.game.Content, resolved)
	if err != nil {
		return nil, err
	}
	s := &setup{Setup: resolved, ruleset: ruleset, campaign: p.game.Scenario(resolved).Campaign, about: p.subject(resolved.Scenario), played: map[string]int{}}
	for _, name := range ruleset.Coverage() {
		s.effects = append(s.effects, p.effect(name))
	}
	return s, nil
}

// everyCount loads a scenario for each number of players that it takes. It is a fault if it takes none.
func (p planner) everyCount(scenario engine.Scenario) (setups []*setup) {
	var refusal error
	for players := p.game.MinPlayers; players <= p.game.MaxPlayers; players++ {
		if s, err := p.load(engine.Setup{Players: players, Scenario: scenario.ID}); err == nil {
			setups = append(setups, s)
		} else {
			refusal = err
		}
	}
	if len(setups) == 0 && p.ctx.Err() == nil {
		for _, fault := range content.FaultsOf(refusal) {
			if about := p.subject(scenario.ID); fault.Path == "" && about != nil {
				fault.Path = about.path
			}
			p.report.Faults.AddAt(p.game.Locate(fault.Path), fault.Path, "%s cannot be set up: %s", strings.TrimSpace("the game "+scenario.ID), fault.Message)
		}
	}
	return setups
}

func (p planner) take(setups []*setup) {
	for _, s := range setups {
		for _, e := range s.effects {
			p.reached[e] = true
		}
	}
	p.setups = append(p.setups, setups...)
}

func (p planner) takeIfNeeded(scenario engine.Scenario) {
	setups := p.everyCount(scenario)
	for _, s := range setups {
		if slices.ContainsFunc(s.effects, func(e *effect) bool { return e != nil && !p.reached[e] }) {
			p.take(setups)
		}
	}
}

// takeOptions finds, for each touched entry that an option can choose, a setup of the fewest players and one of the most.
func (p planner) takeOptions() {
	bases := slices.Clone(p.setups)
	slices.SortStableFunc(bases, func(a, b *setup) int { return a.Players - b.Players })
	for _, section := range p.root.Children {
		for _, entry := range section.Children {
			id := entry.Word("id")
			at := slices.IndexFunc(p.game.Options, func(o engine.OptionSpec) bool {
				return slices.Contains(o.Values, id) || len(o.Values) == 0 && o.ID == section.Key
			})
			if at < 0 || !p.touched[id] {
				continue
			}
			for range 2 {
				p.takeFirst(bases, p.game.Options[at].ID, id)
				slices.Reverse(bases)
			}
		}
	}
}

func (p planner) takeFirst(bases []*setup, option, id string) {
	for _, base := range bases {
		typed := engine.Setup{Players: base.Players, Scenario: base.Scenario, Options: map[string]string{option: id}}
		if s, err := p.load(typed); err == nil { // a scenario may bar it
			if about := p.subject(id); about != nil {
				s.about = about
			}
			p.take([]*setup{s})
			return
		}
	}
}
