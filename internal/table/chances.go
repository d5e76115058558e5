package table

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/lair/lair/internal/engine"
)

// Chances is how each side stood through a finished game.
type Chances struct {
	// Sides groups the seats that won or lost together.
	Sides [][]engine.Seat `json:"sides"`
	// Chapters has one for each scenario of a campaign, and otherwise just one.
	Chapters []Chapter `json:"chapters"`
}

// Chapter is the course of one scenario.
type Chapter struct {
	Title string `json:"title,omitempty"`
	// RoundName is the game's word for a round.
	RoundName     string         `json:"round_name"`
	Points        []Point        `json:"points"`
	TurningPoints []TurningPoint `json:"turning_points"`
}

// Point is each side's chance of winning just after a move. Round counts from the chapter's start.
type Point struct {
	Move    int       `json:"move"`
	Round   int       `json:"round"`
	Chances []float64 `json:"chances"`
}

// TurningPoint is a round that took a side's chance from one value to another, and the move that did most of it.
type TurningPoint struct {
	Move  int     `json:"move"`
	Round int     `json:"round"`
	Side  int     `json:"side"`
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Text  string  `json:"text"`
}

// charting is a table's chart, which is made once for all who ask.
type charting struct {
	match   engine.Match
	done    chan struct{}
	chances *Chances
	err     error
}

// Chances charts a finished game. The work is done outside the table's lock, and kept while the table is in memory.
func (t *Table) Chances(ctx context.Context) (*Chances, error) {
	replay, err := t.Now().Replay()
	if err != nil {
		return nil, err
	}
	chart := t.chart.Load()
	for chart == nil || chart.match != replay.Journal.Match {
		done, err := t.manager.cores.errand(ctx)
		if err != nil {
			return nil, err
		}
		fresh := &charting{match: replay.Journal.Match, done: make(chan struct{})}
		if t.chart.CompareAndSwap(chart, fresh) {
			t.manager.background.start(func(life context.Context) {
				defer done()
				defer close(fresh.done)
				defer survive(replay.ID, &fresh.err, func(cause error) error { return cause })
				fresh.chances, fresh.err = replay.chart(WithClient(life, clientOf(ctx)), t.manager.cores)
			})
		} else {
			done()
		}
		chart = t.chart.Load()
	}
	select {
	case <-chart.done:
		if chart.err != nil {
			return nil, Refuse(Broken, "this game cannot be charted: %w; its replay may still work", chart.err)
		}
		return chart.chances, nil
	case <-ctx.Done():
	case <-t.manager.background.life.Done():
	}
	return nil, Refuse(Unavailable, "the chart was not finished; ask again")
}

// chartSlice is how long a chart keeps a core before others may have it.
const chartSlice = 100 * time.Millisecond

func (r *Replay) chart(ctx context.Context, cores *cores) (*Chances, error) {
	c := charter{Replay: r}
	c.campaign, _ = r.Journal.Ruleset.Rules().(engine.Campaigner)
	for walk := r.Walk(); walk.More(); {
		err := cores.run(ctx, ctx, awaited, func(context.Context) error { return c.follow(walk, time.Now().Add(chartSlice)) })
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	chances := &Chances{Sides: mergeSides(c.chapters, len(r.Seats)), Chapters: append([]Chapter{}, c.chapters...)}
	for i := range chances.Chapters {
		chapter := &chances.Chapters[i]
		chapter.TurningPoints = turningPoints(chapter.Points, len(chances.Sides))
		for n, turn := range chapter.TurningPoints {
			chapter.TurningPoints[n].Text = r.happening(turn, len(chances.Sides))
		}
	}
	return chances, nil
}

// charter gathers each seat's chances move by move.
type charter struct {
	*Replay
	campaign engine.Campaigner // nil for a game without scenarios
	mind     engine.Mind
	chapters []Chapter
	// open is the rules' own number for the chapter that is being charted, if one is.
	open *int
}

func (c *charter) follow(walk *engine.Walk, until time.Time) error {
	for walk.More() && time.Now().Before(until) {
		move, match, err := walk.Next()
		if match != nil {
			err = c.visit(move, match)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *charter) visit(move int, match engine.Match) error {
	now := engine.Chapter{Round: match.Round(), RoundName: "round"}
	if c.campaign != nil {
		view := match.View(engine.Spectator)
		c.closeIfDecided(move, view)
		if now = c.campaign.ChapterOf(view); c.open == nil && (now.Title == "" || match.Result() != nil) {
			return nil
		}
	}
	if c.open == nil {
		c.chapters, c.open = append(c.chapters, Chapter{Title: now.Title, RoundName: now.RoundName}), &now.Number
	}
	if result := match.Result(); result != nil {
		c.addResult(move, now.Round, result.Winners)
		return nil
	}
	chances, err := match.Estimate(&c.mind)
	c.add(move, now.Round, chances)
	return err
}

func (c *charter) closeIfDecided(move int, view any) {
	if c.open == nil {
		return
	}
	if winners, decided := c.campaign.ChapterWinners(view, *c.open); decided {
		points := c.chapters[len(c.chapters)-1].Points
		c.addResult(move, points[len(points)-1].Round, winners)
		c.open = nil
	}
}

func (c *charter) addResult(move, round int, winners engine.Seats) {
	chances := new(engine.Result{Winners: winners}).Chances()
	c.add(move, round, chances[:len(c.Seats)])
}

func (c *charter) add(move, round int, chances []float64) {
	for i, chance := range chances {
		chances[i] = math.Round(chance*1000) / 1000
	}
	chapter := &c.chapters[len(c.chapters)-1]
	chapter.Points = append(chapter.Points, Point{move, round, chances})
}

// mergeSides groups the seats whose chances never differ, and leaves the points with one chance for each group.
func mergeSides(chapters []Chapter, seats int) (sides [][]engine.Seat) {
	for seat := range engine.Seat(seats) {
		side := slices.IndexFunc(sides, func(side []engine.Seat) bool {
			return !slices.ContainsFunc(chapters, func(c Chapter) bool {
				return slices.ContainsFunc(c.Points, func(p Point) bool { return p.Chances[seat] != p.Chances[side[0]] })
			})
		})
		if side < 0 {
			side, sides = len(sides), append(sides, nil)
		}
		sides[side] = append(sides[side], seat)
	}
	for _, chapter := range chapters {
		for i, point := range chapter.Points {
			for n, side := range sides {
				point.Chances[n] = point.Chances[side[0]]
			}
			chapter.Points[i].Chances = point.Chances[:len(sides)]
		}
	}
	return sides
}
