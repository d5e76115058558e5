package heroesout

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

// ListScenarios lists the scenarios, and then the campaigns.
func (b *Box) ListScenarios() (list []engine.Scenario) {
	for _, def := range b.Scenarios[1:] {
		list = append(list, engine.Scenario{ID: def.ID, Name: def.Title(), Summary: def.Summary})
	}
	for _, act := range b.Acts {
		ids := names.Of(act.Scenarios, func(s Scenario) string { return cmp.Or(b.Scenarios[s].number(), b.Scenarios[s].Name) })
		list = append(list, engine.Scenario{ID: act.ID, Name: act.Name, Campaign: true,
			Summary: fmt.Sprintf("Scenarios %s in a row.", names.Join(ids)) + wordsIf(act.Reward != 0, " Win the last for a lasting reward.")})
	}
	if len(b.wholeChronicle()) == 0 {
		return list
	}
	return append(list, engine.Scenario{ID: wholeChronicle, Name: "The whole Chronicle", Campaign: true, Summary: "Every Act in a row, with its rewards as you earn them."})
}

// Title is the scenario's number and name.
func (s *ScenarioDef) Title() string {
	if s.number() == "" {
		return s.Name
	}
	return s.number() + ". " + s.Name
}

// number is the id of a scenario that has one such as 21 or h1.
func (s *ScenarioDef) number() string {
	const longest = 3
	return wordsIf(!s.Mix && len(s.ID) <= longest, names.Capital(s.ID))
}

// ListUnlocks lists what a box can hold.
func (b *Box) ListUnlocks() (list []engine.Unlock) {
	for _, def := range b.Unlocks[1:] {
		list = append(list, engine.Unlock{ID: def.ID, Name: def.Name, Holds: def.Holds})
	}
	return list
}

// OpenHands is true unless Partners or a Guild Master hide their cards.
func OpenHands(setup engine.Setup) bool {
	partners := setup.Options["partners"] == "true" || setup.Players > mostUnpaired
	return !partners && setup.Options["guild-master"] != "true"
}

// ListOptions lists the game's options.
func (b *Box) ListOptions() []engine.OptionSpec {
	off, on := []string{"false", "true"}, []string{"true", "false"}
	rookies, classes := []string{"auto"}, []string{"none", "all"}
	for count := range int(b.rookies.Size) + 1 {
		rookies = append(rookies, strconv.Itoa(count))
	}
	for _, class := range b.Classes {
		if !b.Kinds[class].Is(Lone) {
			classes = append(classes, b.Kinds[class].ID)
		}
	}
	options := []engine.OptionSpec{
		{ID: "difficulty", Name: "Difficulty", Values: names.Of(b.Difficulties, func(d *Difficulty) string { return d.ID }),
			Summary: "How many Guild cards each Heroes phase turns up, and how many Rookies pad the deck."},
		{ID: "unlock", Name: "Open every pack", Values: []string{"box", "all"}, Summary: "All clans, rewards and bosses are on offer, whatever your box holds."},
		b.bossOption(),
		{ID: "rookies", Name: "Rookies", Values: rookies, Advanced: true, Summary: "More Rookies make a longer and easier game. Auto follows the difficulty."},
		{ID: "epic", Name: "Epic heroes", Values: classes, Advanced: true, Summary: "Epic heroes replace a class, or all four."},
		{ID: "champions", Name: "Champions", Values: off, Advanced: true, Summary: "Champions replace the Rookies."},
		{ID: "partners", Name: "Partners in Crime", Values: []string{"auto", "true", "false"}, Advanced: true,
			Summary: "Neighbours share a turn, with hidden hands of 3. Auto pairs five or six monster players."},
		{ID: "guild-master", Name: "One against all", Values: off, Advanced: true, Summary: "The last seat is the Guild Master, who plays the Guild cards and wins if the monsters lose."},
		{ID: "piggyback", Name: "Piggyback Riders", Values: off, Advanced: true, Summary: "A moving monster may carry one that is no bigger, and not Huge."},
		{ID: "clans", Name: "Clans", Advanced: true, Summary: `Fixes the seats' clans in order, as in "imps,any,gnolls".`},
	}
	summaries := [rewardCount]string{
		GadgetBlueprints: "Six more Gadgets join the pile.", JunkBots: "Junk piles in the Blacksmith can be built into robots.",
		EpicLevels: "New Loot goes on top of your deck.", SecretSanta: "Each player gives a neighbour a hidden Loot card.",
	}
	titles := [rewardCount]string{GadgetBlueprints: "Gadget Blueprints", JunkBots: "Junk-bot Builder", EpicLevels: "Epic Levels", SecretSanta: "Secret Santa"}
	for reward := GadgetBlueprints; reward < rewardCount; reward++ {
		unlock := b.Unlocks[b.rewards[reward]].ID
		if unlock == "" {
			continue
		}
		options = append(options, engine.OptionSpec{ID: reward.String(), Name: titles[reward], Values: on, Advanced: true,
			Needs: map[string]string{"true": unlock, "false": unlock}, Summary: summaries[reward] + " It applies once it is earned."})
	}
	for i := range options {
		if len(options[i].Values) > 0 {
			options[i].Default = options[i].Values[0]
		}
	}
	return options
}

func (b *Box) bossOption() engine.OptionSpec {
	spec := engine.OptionSpec{ID: "boss", Name: "Mix-and-match", Values: []string{"own"}, Needs: map[string]string{}, Advanced: true,
		Summary: "Another scenario's boss takes over wave 2 of a one-shot. Scenarios 24, 30 and H1 to H3 cannot host one."}
	for _, def := range b.Bosses[1:] {
		if def.Met != 0 {
			spec.Values, spec.Needs[def.ID] = append(spec.Values, def.ID), b.Unlocks[def.Met].ID
		}
	}
	return spec
}
