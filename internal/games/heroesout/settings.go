package heroesout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/names"
)

const (
	wholeChronicle = "chronicle"
	mostUnpaired   = 4
)

// Settings is a setup, checked and bound to the content.
type Settings struct {
	// Seats counts the monster players. The Guild Master, if any, has the seat after theirs.
	Seats      Seat
	MasterSeat Seat
	Partners   bool
	Piggyback  bool
	Campaign   bool
	Difficulty *Difficulty

	rookies    int8
	epic       engine.Set[Kind]
	fixed      [MaxPlayers]Clan
	unlocked   engine.Set[Unlock]
	rewardsOff Few[Reward]
}

// plan is one scenario of a game, with the boss that it will have.
type plan struct {
	scenario Scenario
	act      *ActDef
	bosses   []Boss
	rules    []plannedRule
	barred   engine.Set[Clan]
	mix      bool
}

// plannedRule is a rule, and the boss that it waits for if the scenario has a choice of them.
type plannedRule struct {
	rule Rule
	boss Boss
}

func (g *Game) plan() *plan { return &g.chapters[g.Chapter] }

// Chapters lists the scenarios of the game, in order.
func (r *Rules) Chapters() []Scenario {
	scenarios := make([]Scenario, len(r.chapters))
	for i, chapter := range r.chapters {
		scenarios[i] = chapter.scenario
	}
	return scenarios
}

// Bind checks a resolved setup against the rules of the game.
func (b *Box) Bind(setup engine.Setup) (*Rules, error) {
	r := &Rules{Box: b}
	option := func(id string) string { return setup.Options[id] }
	for unlock, def := range b.Unlocks {
		if option("unlock") == "all" || !slices.Contains(setup.Locked, def.ID) {
			r.unlocked.Add(Unlock(unlock))
		}
	}
	for reward := GadgetBlueprints; reward < rewardCount; reward++ {
		if option(reward.String()) == "false" {
			r.rewardsOff.Add(reward)
		}
	}
	r.Piggyback = option("piggyback") == "true"
	if err := r.seat(setup.Players, option("partners"), option("guild-master") == "true"); err != nil {
		return nil, err
	}
	if err := r.setGuild(option("difficulty"), option("rookies"), option("epic"), option("champions") == "true"); err != nil {
		return nil, err
	}
	if err := r.planChapters(cmp.Or(setup.Scenario, b.Scenarios[1].ID), option("boss")); err != nil {
		return nil, err
	}
	if err := r.fixClans(option("clans")); err != nil {
		return nil, err
	}
	if err := r.checkChapters(); err != nil {
		return nil, err
	}
	r.planCoverage()
	return r, nil
}

func (r *Rules) seat(players int, partners string, master bool) error {
	if players < MinPlayers || players > MaxPlayers {
		return fmt.Errorf("the game takes %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	r.Seats, r.MasterSeat = Seat(players), Nobody
	if master {
		r.Seats--
		r.MasterSeat = r.Seats
	}
	r.Partners = partners == "true" || partners == "" && r.Seats > mostUnpaired
	switch {
	case r.Seats == 0:
		return errors.New("one against all needs 2 players or more: the last seat is the Guild Master (KHO-36)")
	case r.Partners && r.Seats < 2:
		return errors.New("the variant Partners in Crime needs 2 monster players or more")
	case !r.Partners && r.Seats > mostUnpaired:
		return fmt.Errorf("only Partners in Crime takes more than %d monster players; leave out partners=false", mostUnpaired)
	}
	return nil
}

func (r *Rules) setGuild(difficulty, rookies, epic string, champions bool) error {
	index, err := names.Find("difficulty", cmp.Or(difficulty, r.Difficulties[0].ID), names.Of(r.Difficulties, func(d *Difficulty) string { return d.ID }))
	if err != nil {
		return err
	}
	r.Difficulty = r.Difficulties[index]
	r.Settings.rookies = r.Difficulty.Rookies
	if count, err := strconv.ParseInt(rookies, 10, 8); err == nil {
		r.Settings.rookies = int8(count)
	}
	for _, class := range r.Classes {
		if def := r.Kinds[class]; def.Is(Lone) && champions || !def.Is(Lone) && (epic == "all" || epic == def.ID) {
			r.epic.Add(class)
		}
	}
	return nil
}

func (b *Box) wholeChronicle() (chapters []plan) {
	for _, act := range b.Acts {
		if !act.Extra {
			chapters = append(chapters, act.chapters()...)
		}
	}
	return chapters
}

func (a *ActDef) chapters() (chapters []plan) {
	for _, scenario := range a.Scenarios {
		chapters = append(chapters, plan{scenario: scenario, act: a})
	}
	return chapters
}

func (r *Rules) planChapters(scenario, boss string) error {
	if act := slices.IndexFunc(r.Acts, func(a *ActDef) bool { return a.ID == scenario }); act >= 0 {
		r.chapters, r.Campaign = r.Acts[act].chapters(), true
	} else if scenario == wholeChronicle && len(r.wholeChronicle()) > 0 {
		r.chapters, r.Campaign = r.wholeChronicle(), true
	} else if one, err := find[Scenario]("scenario", scenario, r.Scenarios); err != nil {
		return err
	} else {
		r.chapters = []plan{{scenario: one}}
	}
	guest, err := r.guestBoss(boss)
	for i := range r.chapters {
		r.fill(&r.chapters[i], guest)
	}
	return err
}

// guestBoss checks a mix (KHO-37). It gives no boss if the scenario keeps its own.
func (r *Rules) guestBoss(typed string) (Boss, error) {
	if typed == "" {
		return 0, nil
	}
	boss, err := find[Boss]("boss", typed, r.Bosses)
	if err != nil {
		return 0, err
	}
	host, def := r.Scenarios[r.chapters[0].scenario], r.Bosses[boss]
	switch {
	case r.Campaign:
		return 0, errors.New("mix-and-match is for one-shots: a Chronicle keeps its own bosses (KHO-37)")
	case slices.Equal(host.Bosses, []Boss{boss}):
		return 0, nil
	case !host.Host:
		return 0, fmt.Errorf("scenario %s cannot host another boss, since its two waves are one story (KHO-37)", host.ID)
	case def.Met == 0:
		return 0, fmt.Errorf("the boss %s cannot leave its scenario, whose two waves are one story (KHO-37)", def.ID)
	case !r.unlocked.Has(def.Met):
		return 0, fmt.Errorf("the boss %s is locked until you reach it in wave 2 of scenario %s (KHO-37); unlock=all opens everything", def.ID, r.Scenarios[def.Home].ID)
	}
	return boss, nil
}

func (b *Box) fill(p *plan, guest Boss) {
	host := b.Scenarios[p.scenario]
	add := func(rules []Rule, boss Boss) {
		for _, rule := range rules {
			if !slices.ContainsFunc(p.rules, func(known plannedRule) bool { return known.rule == rule }) {
				p.rules = append(p.rules, plannedRule{rule, cmp.Or(b.RuleDefs[rule].Boss, boss)})
			}
		}
	}
	add(host.Rules, 0)
	b.bar(p, host.Bars)
	if p.bosses, p.mix = host.Bosses, host.Mix; guest == 0 {
		add(host.Story, 0)
	} else {
		p.bosses, p.mix = []Boss{guest}, true
		add(b.Bosses[guest].Abroad, 0)
		b.bar(p, b.Scenarios[b.Bosses[guest].Home].Bars)
	}
	for _, boss := range p.bosses {
		if len(p.bosses) == 1 {
			add(b.Bosses[boss].Rules, 0)
		} else {
			add(b.Bosses[boss].Rules, boss)
		}
	}
}

// checkChapters refuses a mix whose rules lack what they need, and a table with more seats than clans.
func (r *Rules) checkChapters() error {
	for i := range r.chapters {
		p, open := &r.chapters[i], 0
		host := r.Scenarios[p.scenario]
		if !slices.Equal(p.bosses, host.Bosses) {
			var faults content.Faults
			if r.checkPlan(&faults, p); len(faults) > 0 {
				return fmt.Errorf("scenario %s cannot host the boss %s: %s", host.ID, r.Bosses[p.bosses[0]].ID, faults[0].Message)
			}
		}
		for clan, def := range r.Clans {
			if clan > 0 && r.unlocked.Has(def.Pack) && !p.barred.Has(Clan(clan)) && def.Replaces == 0 {
				open++
			}
		}
		if open < int(r.Seats) {
			return fmt.Errorf("scenario %s leaves %s to choose from, for %s", host.ID, names.Count(open, "clan"), names.Count(int(r.Seats), "monster player"))
		}
	}
	return nil
}

// bar bars clans, and the Overlords whose minions they are.
func (b *Box) bar(p *plan, clans []Clan) {
	for _, barred := range clans {
		for clan, def := range b.Clans {
			if Clan(clan) == barred || def.Minion == b.Clans[barred].Figure {
				p.barred.Add(Clan(clan))
			}
		}
	}
}

// fixClans reads the clans that seats take without choosing. In a Chronicle a seat chooses where its clan is barred.
func (r *Rules) fixClans(list string) error {
	if list == "" {
		return nil
	}
	typed := strings.Split(list, ",")
	if len(typed) > int(r.Seats) {
		return fmt.Errorf("clans names %s for %s; each takes one", names.Count(len(typed), "clan"), names.Count(int(r.Seats), "monster player"))
	}
	for seat, name := range typed {
		if strings.TrimSpace(name) == "any" {
			continue
		}
		clan, err := find[Clan]("clan", name, r.Clans)
		if err == nil {
			err = r.checkFixed(Seat(seat), clan)
		}
		if err != nil {
			return err
		}
		r.fixed[seat] = clan
	}
	return nil
}

func (r *Rules) checkFixed(seat Seat, clan Clan) error {
	def, first := r.Clans[clan], &r.chapters[0]
	if !r.unlocked.Has(def.Pack) {
		return fmt.Errorf("the clan %s is locked in %s, which this box has not opened; unlock=all opens everything", def.ID, r.Unlocks[def.Pack].Name)
	}
	if !r.Campaign && first.barred.Has(clan) {
		why := "its Special Setup bars the clan, or its minions"
		if len(first.bosses) > 0 && !slices.Contains(r.Scenarios[first.scenario].Bosses, first.bosses[0]) {
			why = "a mix bars the clans that its host or its boss's scenario bars (KHO-37)"
		}
		return fmt.Errorf("the clan %s cannot play scenario %s: %s", def.ID, r.Scenarios[first.scenario].ID, why)
	}
	for other, taken := range r.fixed[:seat] {
		switch {
		case taken == clan:
			return fmt.Errorf("the clan %s is named twice; each player takes a different clan", def.ID)
		case taken != 0 && r.clash(clan, taken):
			return fmt.Errorf("%s and %s cannot be played together: one replaces the other", r.Clans[taken].ID, def.ID)
		case r.Partners && Seat(other) == seat^1 && r.Clans[taken].Role == def.Role:
			return fmt.Errorf("%s and %s both have the role %s; Partners in Crime take different roles", r.Clans[taken].ID, def.ID, def.Role)
		}
	}
	return nil
}

// clash is true of clans that cannot be in one game.
func (b *Box) clash(one, other Clan) bool {
	return one == other || b.Clans[one].Replaces == other || b.Clans[other].Replaces == one
}
