package screen

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/ui"
)

func (p *painter) mustering() bool {
	return p.Stage == md.ChoosingClasses || p.Stage == md.Arming || p.Stage == md.Learning && p.AfterSkills == md.Arming
}

func (p *painter) campTitle() string {
	switch {
	case p.mustering() || p.Stage == md.Preparing:
		return "Setup"
	case p.Stage == md.InTown:
		return "The town"
	case p.Stage == md.InCamp:
		return "Camp"
	case p.Stage == md.ChoosingQuest:
		return "The route"
	}
	return "Rewards"
}

// camp is the page between quests: what is being chosen, the route, the town and the Heroes.
func (p *painter) camp() g.Node {
	var kits g.Group
	for h := range p.Party {
		if p.Heroes[h].Class != 0 {
			kits = append(kits, p.kit(h))
		}
	}
	return Div(Class("camp"), p.hint(),
		p.briefing(), p.route(), p.choice(), p.town(), g.If(len(kits) > 0, display("The party", kits)))
}

// briefing introduces the coming quest, or reports on the last.
func (p *painter) briefing() g.Node {
	banner := func(quest *md.QuestDef, title, text string) g.Node {
		return Header(Class("briefing"), aboutQuest(quest), Data("featured", ""), sprite(p.cards.questSprite(quest)), Div(H2(g.Text(title)), P(g.Text(text))))
	}
	attempts := p.Attempts()
	if next := cmp.Or(p.OneShot, p.Campaign.Next); next != 0 {
		return banner(p.QuestDef(next), p.QuestDef(next).Name, p.QuestDef(next).Summary)
	}
	if len(attempts) == 0 || p.Stage == md.ChoosingQuest || p.Stage == md.InTown {
		return nil
	}
	last := attempts[len(attempts)-1]
	quest, n := p.QuestDef(last.Quest), &p.Numbers
	if !last.Won {
		return banner(quest, quest.Name+" is lost", "The Heroes are as they were when it began. Try it again, or take another quest first.")
	}
	return banner(quest, quest.Name+" is won", fmt.Sprintf("The rewards: %s%s and %d XP to share.",
		ui.When(p.EnemyDef(quest.Lord).Skill != nil, "the skill of "+p.EnemyName(quest.Lord)+", "), names.Count(n.RewardTreasure, "Treasure"), p.ForParty(n.RewardXP)))
}

func (p *painter) route() g.Node {
	if !p.IsCampaign || p.mustering() {
		return nil
	}
	var stops g.Group
	for _, quest := range p.QuestDefs {
		if quest.InCampaign() {
			stops = append(stops, p.stop(quest))
		}
	}
	history := names.Of(p.Attempts(), func(a md.Attempt) string {
		name, _, _ := strings.Cut(p.QuestDef(a.Quest).Name, ":")
		return fmt.Sprintf("%s %s in round %d", name, map[bool]string{true: "won", false: "lost"}[a.Won], a.Rounds)
	})
	job := p.JobDef(p.Campaign.Job)
	return Section(ui.Classes("route", ui.When(p.Stage == md.ChoosingQuest, "open")), ui.AskRule("campaign"), Div(Class("stops"), stops),
		P(Class("hint"), g.If(len(history) > 0, g.Text(strings.Join(history, " → ")+". ")),
			g.Textf("Losing one quest %d times ends the campaign. ", p.Numbers.Losses),
			g.If(p.Campaign.Achievement, Span(Class("good"), g.Text("Achievement: an extra Lifebringer token. "))),
			g.If(p.Campaign.Job != 0, Span(Class("job"), about("job:"+job.ID), g.Text("Job: "+job.Name+". "+job.Text())))))
}

func (p *painter) stop(quest *md.QuestDef) g.Node {
	won, losses := p.Record(quest.Quest)
	locked := !won && !p.Available(quest)
	first, _ := p.offered(func(o md.Option) bool { return o.Verb == md.Embark })
	return Div(ui.Classes("stop", ui.When(won, "won"), ui.When(locked, "locked")), aboutQuest(quest), thing(p.OfferThing(md.Option{Verb: md.Embark, Quest: quest.Quest})),
		g.If(first.Quest == quest.Quest, Data("spotlight", "")),
		sprite(p.cards.questSprite(quest)), Strong(g.Text(quest.Name)), P(Class("summary"), g.Text(quest.Summary)),
		Small(g.If(won, B(Class("good"), g.Text("✓ Won "))), g.If(locked, g.Text("After the others ")),
			g.If(losses > 0 || !won && !locked, g.Group{g.Text("Losses "), pips("losses", losses, p.Numbers.Losses)})))
}

func (p *painter) town() g.Node {
	if p.Stage != md.InTown {
		return nil
	}
	var places g.Group
	for place := md.Blacksmith; place <= md.Tavern; place++ {
		var visitors g.Group
		for h := range p.Party {
			if p.Heroes[h].Visited[place] > 0 {
				visitors = append(visitors, sprite(p.heroSprite(h), Title(p.name(h)+" has been here")))
			}
		}
		places = append(places, Div(Class("offer"), ui.AskRule("town"), thing(p.OfferThing(md.Option{Verb: md.GoTo, Hero: p.own(), Place: place})),
			g.If(p.prompt == md.PromptCamp && p.CanVisit(p.own(), place), Data("spotlight", "")),
			card{name: md.Title(md.NameOf(place)), sprite: "town-" + md.NameOf(place), class: "of-town", source: p.Numbers.HouseNumbers.Source}.with(
				P(g.Text(p.PlaceText(place))), Div(Class("visitors"), visitors))))
	}
	left := p.Numbers.TownVisits - p.Heroes[p.own()].Visited.Sum()
	return display(fmt.Sprintf("The town: %s has %s left", p.name(p.own()), names.Count(left, "visit")), places)
}

// kit is a Hero with all that it owns.
func (p *painter) kit(h md.HeroID) g.Node {
	hero := &p.Heroes[h]
	player := p.scene.Players[h].Name
	var innate []md.Skill
	for _, skill := range p.ClassDef(hero.Class).Skills {
		if skill.Level == 0 {
			innate = append(innate, skill.Skill)
		}
	}
	return Div(Class("kit"), p.heroHandle(h), g.If(h == 0 && (p.prompt == md.PromptGrant || p.prompt == md.PromptXP), Data("spotlight", "")),
		Header(sprite(p.heroSprite(h)), Div(Strong(g.Text(p.name(h))), g.If(hero.Done && p.Quest == 0, B(Class("good"), g.Text(" ✓ ready"))),
			Small(g.Text(p.ClassDef(hero.Class).Name+ui.When(player != "", " · "+player))))),
		p.vitals(h), p.experience(h), p.gear(h), p.skills(h, innate))
}
