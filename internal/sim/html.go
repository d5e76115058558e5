package sim

import (
	_ "embed"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
)

//go:embed report.css
var reportCSS string

// WriteHTML writes the report as one page that needs no other file and no script.
// game is the game's name, and command what was typed.
func (r *Report) WriteHTML(out io.Writer, game, command string) error {
	return Doctype(HTML(Lang("en"),
		Head(
			Meta(Charset("utf-8")), Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			TitleEl(g.Text(game+": simulation")), StyleEl(g.Raw(reportCSS)),
		),
		Body(Main(
			Header(
				P(Class("kicker"), g.Text("Lair simulation")), H1(g.Text(game)), P(Code(g.Text(command))),
				g.Map(r.Packs, func(name string) g.Node { return P(g.Text("With the pack "), B(g.Text(name))) }),
				g.If(r.Interrupted, P(Class("warning"), g.Textf("The run was stopped after %s.", names.Count(r.Games, "game")))),
			),
			g.Iff(r.Vary != nil && r.Games > 0, func() g.Node { return r.Vary.section() }),
			g.Map(r.Values(), r.section),
			Footer(g.Textf("Lines through bars and dots are 95%% intervals. Seed %v; took %.2f s.", r.Seed, r.Seconds)),
		)),
	)).Render(out)
}

func card(title, note string, body ...g.Node) g.Node {
	return Div(Class("card"), H3(g.Text(title)), g.If(note != "", P(Class("note"), g.Text(note))), g.Group(body))
}

func (c *Comparison) section() g.Node {
	var wins, winChanges, roundChanges []mark
	var lengths []series
	for _, v := range c.Values {
		wins, lengths = append(wins, rateMark(v.Value, v.Seats[0].Rate)), append(lengths, series{v.Value, v.Rounds})
		if d := v.Difference; d != nil {
			winChanges = append(winChanges, changeMark(v.Value, d.WinRate, Estimate.points))
			roundChanges = append(roundChanges, changeMark(v.Value, d.Rounds, Estimate.rounds))
		}
	}
	from := fmt.Sprintf("From %s, seed by seed. A filled dot is clear of zero.", c.Values[0].Value)
	return Section(
		H2(g.Text("Comparing "), Code(g.Text(c.Name))),
		Ul(g.Map(c.Values[1:], func(v Case) g.Node { return Li(g.Text(c.verdict(v))) })),
		Div(Class("cards"),
			card("Wins", "Wins are "+c.whose()+".", barChart(wins, 0)),
			card("Change in wins, in points", from, changeChart(winChanges)),
			card("Game length", "The share of games that are over by each round.", curves(lengths)),
			card("Change in length, in rounds", from, changeChart(roundChanges)),
		),
	)
}

func (r *Report) section(v Case) g.Node {
	title := g.Text("Results")
	if r.Vary != nil {
		title = g.Group{g.Text("With "), Code(g.Text(r.Vary.Name + "=" + v.Value))}
	}
	return Section(
		H2(title), P(Class("note"), g.Text(v.setup())), v.figures(), v.failures(),
		g.Iff(v.finished() > 0, func() g.Node { return Div(Class("cards"), v.winCards(r.Rotated), v.gameCards()) }),
		v.coverage(), P(Class("note"), g.Text("Digest "), Code(g.Text(v.Digest))),
	)
}

func (s *Results) setup() string {
	parts := []string{"Bots: " + s.bots()}
	if s.Scenario != "" {
		parts = append(parts, "scenario "+s.Scenario)
	}
	for _, option := range slices.Sorted(maps.Keys(s.Options)) {
		parts = append(parts, option+"="+s.Options[option])
	}
	return strings.Join(parts, " · ")
}

func (s *Results) figures() g.Node {
	figure := func(name, value string) g.Node { return Div(Dt(g.Text(name)), Dd(g.Text(value))) }
	winner := s.Seats[0].Bot + " wins"
	if s.Together {
		winner = "the team wins"
	}
	return Dl(Class("figures"),
		g.If(s.finished() > 0, g.Group{
			figure(winner+" ("+s.Seats[0].interval()+")", percent(s.Seats[0].WinRate)), figure("rounds a game", fmt.Sprintf("%.1f", s.Rounds.Mean)),
		}),
		figure("games", grouped(s.Games)), figure("failed", grouped(s.Errors)),
	)
}

func (s *Results) failures() g.Node {
	return g.Map(s.Failures, func(f Failure) g.Node {
		return P(Class("warning"), g.Textf("Game %d failed: %s. ", f.Game, f.Error), g.If(f.File != "", Code(g.Text("lair replay "+f.File))))
	})
}

func (s *Results) winCards(rotated bool) (cards g.Group) {
	var bots, seats []mark
	mean := 0.0
	for i, seat := range s.Seats {
		bots, seats = append(bots, rateMark(seat.Bot, seat.Rate)), append(seats, rateMark(fmt.Sprint("seat ", i), s.Positions[i]))
		mean += seat.WinRate / float64(len(s.Seats))
	}
	switch {
	case s.Together:
	case rotated:
		cards = append(cards, card("Wins by bot", "Each bot takes every seat in turn.", barChart(bots, mean)), card("Wins by seat", "Whichever bot sat there.", barChart(seats, mean)))
	default:
		cards = append(cards, card("Wins by bot", "Each bot keeps its seat.", barChart(bots, mean)))
	}
	for _, kind := range s.roleKinds() {
		var marks []mark
		for _, role := range s.By[kind] {
			m := rateMark(role.ID, role.Rate)
			m.detail += ", " + names.Count(role.Games, "game")
			marks = append(marks, m)
		}
		cards = append(cards, card("Wins by "+kind, "Of the games with that "+kind+". The dashed line is the mean of all seats.", barChart(marks, mean)))
	}
	return cards
}

func (s *Results) gameCards() g.Node {
	var endings []mark
	for _, ending := range mostFirst(s.Endings) {
		part := share(s.Endings[ending], s.finished())
		endings = append(endings, mark{name: ending, value: part, text: percent(part), detail: names.Count(s.Endings[ending], "game")})
	}
	return g.Group{card("Endings", "", barChart(endings, 0)), card("Game length", names.Capital(s.Rounds.spread())+".", histogram(s.Rounds))}
}

func (s *Results) coverage() g.Node {
	used := mostFirst(s.Coverage)
	slices.Reverse(used)
	return Details(
		Summary(g.Text(s.covered())),
		Ul(Class("coverage"), g.Map(used, func(name string) g.Node {
			return Li(g.If(s.Coverage[name] == 0, Class("never")), Span(g.Text(name)), Span(g.Text(grouped(s.Coverage[name]))))
		})),
	)
}

// grouped writes 12345 as 12,345.
func grouped(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
