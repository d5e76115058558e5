package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/sim"
)

const mostValues = 32

// draft is a setup as it was typed, which a value of --vary then changes.
type draft struct {
	cmd     *cobra.Command
	game    *games.Game
	flags   setupFlags
	content []byte
}

func (d draft) variant() (sim.Variant, error) {
	plan, err := d.flags.resolve(d.cmd, d.game, 0)
	if err != nil {
		return sim.Variant{}, err
	}
	ruleset, err := d.game.Load(d.content, plan.setup)
	return sim.Variant{Setup: plan.setup, Content: d.content, Ruleset: ruleset, Bots: plan.bots}, err
}

// knob is something that --vary can name.
type knob struct {
	name string
	// takes says what its values are.
	takes string
	turn  func(d *draft, value string) error
	// spell gives the value as the game writes it.
	spell func(sim.Variant) string
}

// vary makes a variant for each value of NAME=A,B,C.
func (d draft) vary(typed string) (name string, variants []sim.Variant, err error) {
	name, list, _ := strings.Cut(typed, "=")
	k, err := d.findKnob(strings.TrimSpace(name))
	if err != nil {
		return "", nil, fmt.Errorf("--vary: %w", err)
	}
	values := names.Of(strings.Split(list, ","), strings.TrimSpace)
	switch {
	case len(values) < 2 || slices.Contains(values, ""):
		return "", nil, fmt.Errorf("--vary needs two or more values, none empty; write it as %s=A,B, where each is %s", k.name, k.takes)
	case len(values) > mostValues:
		return "", nil, fmt.Errorf("--vary has %d values, and takes up to %d", len(values), mostValues)
	case d.sets(k.name):
		return "", nil, fmt.Errorf("%s is both set and varied; keep it only in --vary", k.name)
	}
	for _, value := range values {
		variant, err := d.with(k, value)
		if err != nil {
			return "", nil, fmt.Errorf("with %s=%s: %w", k.name, value, err)
		}
		if slices.ContainsFunc(variants, func(v sim.Variant) bool { return same(v, variant) }) {
			return "", nil, fmt.Errorf("--vary gives %s the value %s twice; keep one", k.name, variant.Value)
		}
		variants = append(variants, variant)
	}
	return k.name, variants, nil
}

func (d draft) with(k knob, value string) (sim.Variant, error) {
	if err := k.turn(&d, value); err != nil {
		return sim.Variant{}, err
	}
	variant, err := d.variant()
	if variant.Value = value; err == nil && k.spell != nil {
		variant.Value = k.spell(variant)
	}
	return variant, err
}

func same(a, b sim.Variant) bool {
	return a.Setup.Scenario == b.Setup.Scenario && maps.Equal(a.Setup.Options, b.Setup.Options) && slices.Equal(a.Bots, b.Bots) && slices.Equal(a.Content, b.Content)
}

// sets reports whether another flag fixes what a knob would vary.
func (d draft) sets(name string) bool {
	return d.cmd.Flags().Changed(name) || slices.ContainsFunc(splitOptions(d.flags.options), func(option string) bool {
		id, _, _ := strings.Cut(option, "=")
		return names.Same(id, name)
	})
}

func (d draft) findKnob(typed string) (knob, error) {
	knobs := setupKnobs(d.game)
	known := names.Of(knobs, func(k knob) string { return k.name })
	if index, err := names.Find("name", typed, known); err == nil {
		return knobs[index], nil
	}
	numbers, err := content.Numbers(d.content)
	if err != nil {
		return knob{}, err
	}
	listing := fmt.Sprintf("lair sim %s --paths lists every name", d.game.Alias)
	switch found := content.FindNumbers(numbers, typed); {
	case typed == "":
		return knob{}, fmt.Errorf("write it as NAME=A,B; %s", listing)
	case len(found) == 1:
		return numberKnob(found[0]), nil
	case len(found) > 1:
		return knob{}, fmt.Errorf("%q ends %d paths, such as %s and %s; give more of one", typed, len(found), found[0].Path, found[1].Path)
	}
	// A slip is matched against the endings that stand for one number, so that the advice can be followed.
	uses := map[string]int{}
	for _, number := range numbers {
		for _, ending := range number.Endings() {
			uses[ending]++
		}
	}
	for _, number := range numbers {
		known = append(known, slices.DeleteFunc(number.Endings(), func(ending string) bool { return uses[ending] > 1 && ending != number.Path })...)
	}
	return knob{}, fmt.Errorf("%q is no option or content number; %s (%s)", typed, names.Advice(typed, known), listing)
}

func setupKnobs(game *games.Game) []knob {
	knobs := []knob{{
		name: "bots", takes: "a bot for all seats, or one for each joined by +",
		turn: func(d *draft, value string) error { d.flags.bots = strings.Split(value, "+"); return nil },
		spell: func(v sim.Variant) string {
			if len(slices.Compact(slices.Clone(v.Bots))) == 1 {
				return v.Bots[0]
			}
			return strings.Join(v.Bots, "+")
		},
	}, {
		name: "players", takes: fmt.Sprintf("%d to %d", game.MinPlayers, game.MaxPlayers),
		turn: func(d *draft, value string) (err error) {
			if len(d.flags.bots) > 1 {
				return fmt.Errorf("--bots names %d bots, which fixes the seats; name one for all", len(d.flags.bots))
			}
			d.flags.players, err = wholeNumber(value)
			return err
		},
	}}
	if len(game.Scenarios) > 0 {
		knobs = append(knobs, knob{
			name: "scenario", takes: strings.Join(names.Of(game.Scenarios, func(s engine.Scenario) string { return s.ID }), "|"),
			turn:  func(d *draft, value string) error { d.flags.scenario = value; return nil },
			spell: func(v sim.Variant) string { return v.Setup.Scenario },
		})
	}
	for _, option := range game.Options {
		knobs = append(knobs, optionKnob(option))
	}
	return knobs
}

func optionKnob(option engine.OptionSpec) knob {
	return knob{
		name: option.ID, takes: cmp.Or(strings.Join(option.Values, "|"), "a text, with + for its commas"),
		turn: func(d *draft, value string) error {
			d.flags.options = append(slices.Clone(d.flags.options), option.ID+"="+strings.ReplaceAll(value, "+", ","))
			return nil
		},
		spell: func(v sim.Variant) string {
			return strings.ReplaceAll(cmp.Or(v.Setup.Options[option.ID], option.Default), ",", "+")
		},
	}
}

func numberKnob(number content.Number) knob {
	return knob{name: number.Path, takes: "a whole number", turn: func(d *draft, value string) error {
		whole, err := wholeNumber(value)
		d.content = number.Set(d.content, whole)
		return err
	}}
}

func wholeNumber(typed string) (int, error) {
	number, err := strconv.ParseInt(typed, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number in range", typed)
	}
	return int(number), nil
}

func printVaryNames(to io.Writer, game *games.Game) error {
	numbers, err := content.Numbers(game.Content)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to)
	for _, k := range setupKnobs(game) {
		fmt.Fprintf(out, "%-48s %s\n", k.name, k.takes)
	}
	for _, number := range numbers {
		if !number.Omitted {
			fmt.Fprintf(out, "%-48s %d\n", number.Path, number.Value)
		}
	}
	return out.Flush()
}
