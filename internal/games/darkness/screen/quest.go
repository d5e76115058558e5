package screen

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	md "github.com/lair/lair/internal/games/darkness"
	"github.com/lair/lair/internal/ui"
)

func (p *painter) status() g.Node {
	if p.Quest == 0 {
		return Div(Class("rounds"), Strong(g.Text(p.campTitle())))
	}
	now := map[md.Stage]string{
		md.ChoosingHero: "Heroes", md.HeroTurn: "Heroes", md.Trading: "Heroes", md.EnemyPhase: "Enemies",
		md.LevelUpPhase: "Level Up", md.Learning: "Level Up", md.DarknessPhase: "Darkness",
	}[p.Stage]
	bag := &p.Bag
	return Div(Class("rounds"), ui.AskRule("round"), Strong(g.Textf("Round %d", max(p.Rounds, 1))),
		g.Map([]string{"Heroes", "Enemies", "Level Up", "Darkness"}, func(phase string) g.Node {
			return Span(Class("phase"), g.If(phase == now && p.scene.Result == nil, Aria("current", "step")), g.Text(phase))
		}),
		Span(ui.Classes("lives", ui.When(p.Lifebringers == 0, "bad")), aboutTerm("lifebringer"), sprite("token-lifebringer"),
			B(number(p.Lifebringers)), Span(g.Text("Lifebringer"+ui.When(p.Lifebringers != 1, "s")))),
		Span(Class("depth"), about(fmt.Sprintf("bag:now:%d:%d:%d:%d", bag[md.Common], bag[md.Rare], bag[md.Epic], bag[md.Legendary])),
			g.Textf("Dungeon Level %d", p.DungeonLevel())))
}

// questStrip keeps the objective, the Punishments and the Darkness in view.
func (p *painter) questStrip() g.Node {
	var punishments g.Group
	for e := range p.Groups {
		if p.EnemyDef(e).IsHorseman && !p.Hall.Entered {
			punishments = append(punishments, p.punishment(e))
		}
	}
	return g.Group{p.objective(), g.If(len(punishments) > 0, Div(Class("punishments"), punishments)), p.track()}
}

func (p *painter) objective() g.Node {
	quest, goal := p.QuestDef(p.Quest), p.Goal()
	if goal.Kind == md.NoObjective {
		return Div(Class("objective"), aboutQuest(quest), Strong(g.Text("Every objective is met")))
	}
	job := p.JobDef(p.Campaign.Job)
	return Div(Class("objective "+md.NameOf(goal.Kind)), aboutQuest(quest), Data("featured", ""),
		P(Class("head"), tokenIcon("objective"), Strong(g.Text(goal.Name)), p.progress()),
		P(Small(g.Textf("Objective %d of %d. ", p.Objective+1, len(quest.Objectives))), g.Text(goal.Text+" "),
			g.If(p.HasClock(), B(ui.Classes("clock", ui.When(p.LastRound()-p.Rounds < 2, "bad")), g.Text(p.ClockText()+" "))), p.ruleTags(),
			g.If(p.Campaign.Job != 0, Span(ui.Classes("job", ui.When(p.JobOnTrack(), "good")), about("job:"+job.ID), g.Text("Job: "+job.Name),
				g.If(job.Leaders > 0, g.Textf(" %d/%d", min(p.Leaders, job.Leaders), job.Leaders)), g.If(p.JobOnTrack(), g.Text(" ✓"))))))
}

func (p *painter) progress() g.Node {
	const mostPips = 10
	if count := p.Goal().Count; count > mostPips {
		return B(g.Textf("%d/%d", p.Progress, count))
	} else if count > 1 {
		return pips("progress", p.Progress, count)
	}
	return nil
}

// ruleTags names the special rules that act by themselves, since nothing on the map may stand for them.
func (p *painter) ruleTags() (tags g.Group) {
	for _, rule := range p.QuestDef(p.Quest).Rules {
		if len(rule.Abilities) > 0 {
			tags = append(tags, Span(ui.Classes("rule-tag", ui.When(p.event.Kind == md.AbilityApplied && p.event.Cause.Rule == rule.Rule, "now")),
				about("rule:"+rule.ID), g.Text(rule.Name)), g.Text(" "))
		}
	}
	return tags
}

func (p *painter) punishment(e md.Enemy) g.Node {
	showing := p.Enemies[e].Showing
	if showing == 0 {
		return Div(Class("punishment"), ui.AskRule("horsemen"), P(Class("head"), sprite("card-punishment", Class("icon")), Strong(g.Text("No Punishment"))),
			P(Small(g.Text(p.EnemyDef(e).Name+" draws one before the Heroes act."))))
	}
	def := p.PunishmentDef(showing)
	return Div(ui.Classes("punishment", ui.When(def.Greater, "greater"), ui.When(p.event.Kind == md.PunishmentDrawn && p.event.Enemy == e, "news")),
		about(fmt.Sprintf("punishment:%s:%d", def.ID, p.Power(e))),
		P(Class("head"), sprite(cardSprite(def.ID, "card-punishment"), Class("icon")), Strong(g.Text(def.Name)), Small(g.Text(p.EnemyDef(e).Name+"'s Punishment"))),
		P(g.Text(p.PunishmentText(showing, p.Power(e)))))
}

func (p *painter) track() g.Node {
	id, title := "darkness", "Darkness"
	if p.Hall.Entered {
		id, title = "boss", "Boss track"
	}
	var spaces g.Group
	for i, space := range p.Track() {
		n, text := int8(i+1), p.SpaceText(int8(i+1))
		spaces = append(spaces, Li(ui.Classes(ui.When(n == p.NextSpace(), "next"), ui.When(n < p.Darkness, "past"), ui.When(i == len(p.DarknessDef.Front), "back")),
			g.If(text != "", Title(text)), g.If(text != "" && n != p.Darkness, sprite(spaceSprite(space, p.Reinforcements[n]))),
			g.If(n == p.Darkness, sprite("token-"+id, Data("piece", "marker")))))
	}
	return Div(ui.Classes("darkness", ui.When(p.event.Kind == md.DarknessAdvanced, "news")), about(fmt.Sprintf("track:%s:%d", id, p.TrackPower())),
		Ol(Aria("label", title), spaces), P(B(g.Text(title+", next: ")), g.Text(cmp.Or(p.SpaceText(p.NextSpace()), "nothing."))))
}

func spaceSprite(space *md.Space, reinforced bool) string {
	switch {
	case does(space.Abilities, md.OpSpawnMonster):
		return "token-portal-monster"
	case does(space.Abilities, md.OpCarousel):
		return "token-carousel-outer"
	case does(space.Abilities, md.OpWounds):
		return "icon-scratch"
	case !reinforced && does(space.Abilities, md.OpAddRare):
		return "token-treasure-rare"
	case !reinforced && does(space.Abilities, md.OpAddEpic):
		return "token-treasure-epic"
	case reinforced, does(space.Abilities, md.OpSpawnMobs, md.OpSpawnEscort), slices.ContainsFunc(space.Abilities, func(a *md.Ability) bool { return len(a.Spawn) > 0 }):
		return "token-spawn"
	}
	return "icon-paw"
}
