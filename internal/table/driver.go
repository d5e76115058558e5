package table

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
)

const (
	// turnTime is what a bot may spend on a whole turn. The rest of two seconds is
	// for playouts that overrun, and for the decisions that are left once it is gone.
	turnTime = 1400 * time.Millisecond
	// retryTime is the pause after a commit that the database refused.
	retryTime = time.Second
)

// driver moves a table's bots outside its lock. One goroutine at a time uses it.
type driver struct {
	minds [engine.MaxSeats]engine.Mind
	// tooSlow holds the seats whose fixed number of playouts has overrun a turn.
	tooSlow engine.Seats
	turn    botTurn
}

// botTurn is one seat's run of decisions.
type botTurn struct {
	seat         engine.Seat
	round        int
	entries      int // how many the record had at its latest decision
	left         time.Duration
	made, before int // decisions in this turn, and in the last
}

// wakeBots sets the driver going if bots are due and it is not.
func (t *Table) wakeBots() {
	if !t.Now().BotsDue || !t.driving.CompareAndSwap(false, true) {
		return
	}
	t.manager.background.start(func(ctx context.Context) {
		if t.drive(ctx) {
			t.driving.Store(false)
			t.wakeBots() // a commit may have come in between
		}
	})
}

// drive moves bots while they are due, unless another server does. It reports false if the table or the server is gone.
func (t *Table) drive(ctx context.Context) bool {
	release := t.claimBots(ctx)
	if release == nil {
		return ctx.Err() == nil && !t.Now().gone()
	}
	defer release()
	for now := t.Now(); now.BotsDue; now = t.Now() {
		err := t.moveBots(WithClient(ctx, t.payer()), now)
		switch {
		case ctx.Err() != nil || errors.Is(err, errNoTable) || errors.Is(err, errNewer):
			return false
		case err == nil || errors.Is(err, context.Canceled) || errors.Is(err, errGaveWay):
		case refusedAs(err, Unavailable): // which the store logs once
			_ = sleep(ctx, retryTime) // the loop sees if ctx has ended
		default:
			slog.Error("a bot's move was not made", "table", now.ID, "cause", err)
			_ = sleep(ctx, retryTime)
		}
	}
	t.manager.memory.use(t.Now().ID) // it is idle only from now
	if t.Now().Result != nil {
		t.driver = driver{} // a table may stay in memory, and its bots' minds need not
	}
	return true
}

// payer is the client on whose account the bots think. All tables that nobody has changed here share one.
func (t *Table) payer() string {
	if client := t.client.Load(); client != nil {
		return *client
	}
	return ""
}

// moveBots makes one commit, unless the question is withdrawn first.
func (t *Table) moveBots(ctx context.Context, now *Moment) (err error) {
	defer survive(now.ID, &err, unopenable)
	seat, thinks := now.Thinking()
	if !thinks {
		return t.manager.cores.run(ctx, ctx, now.priority(), func(context.Context) error {
			_, err := t.change(ctx, func(*draft) error { return nil }) // settling is the work
			return err
		})
	}
	stands := func(m *Moment) bool {
		return m.BotsDue && m.Journal.Match == now.Journal.Match && m.dueBot() == seat && m.Seats[seat].Player == now.Seats[seat].Player
	}
	thinking, stop := now.while(ctx, stands)
	defer stop(nil)
	t.driver.turn.follow(now, seat)
	option, began, err := t.driver.think(thinking, t.manager.cores, now, seat)
	if err != nil {
		return errors.Join(err, context.Cause(thinking))
	}
	_, err = t.change(ctx, func(d *draft) error {
		if !stands(&d.Moment) {
			return errUnchanged
		}
		d.botFailed = !d.answerForBot(seat, option)
		return nil
	})
	t.driver.turn.spend(began)
	return err
}

func (m *Moment) priority() priority {
	if m.attended() {
		return awaited
	}
	return unattended
}

// while gives a context that ends when a later moment fails a test, or the table is deleted.
func (m *Moment) while(ctx context.Context, holds func(*Moment) bool) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		update, err := m.Next(ctx)
		for err == nil && holds(update.Moment) {
			update, err = update.Next(ctx)
		}
		cancel(err)
	}()
	return ctx, cancel
}

// follow starts a new turn unless the seat is going on with its last.
func (b *botTurn) follow(now *Moment, seat engine.Seat) {
	entries := now.Journal.Len()
	// Bots alone may never put a question to another seat, so their turns end with the round.
	fresh := b.entries == 0 || b.seat != seat || b.entries > entries || b.round != now.Round && !now.attended()
	for i := b.entries; i < entries && !fresh; i++ {
		entry := now.Journal.Entry(i)
		choice := entry.Choice
		fresh = entry.Decision() != "" || entry.Rewind != nil || choice != nil && choice.Seat != seat && !choice.Pass
	}
	if fresh {
		*b = botTurn{seat: seat, left: turnTime, before: b.made}
	}
	b.round, b.entries = now.Round, entries
}

func (b *botTurn) spend(since time.Time) {
	b.left -= time.Since(since)
	b.made++
}

// think gives a bot's choice, and the time from which it counts against the turn. The choice is empty if the bot fails.
func (d *driver) think(ctx context.Context, cores *cores, now *Moment, seat engine.Seat) (option string, began time.Time, err error) {
	began = time.Now()
	patience, veiled := ctx, now.attended() && !now.OpenHands()
	if now.attended() { // on a busy server bots play worse, not slower
		var stop context.CancelFunc
		patience, stop = context.WithTimeout(ctx, d.turn.left/2)
		defer stop()
	}
	var deadline time.Time
	err = cores.run(ctx, patience, now.priority(), func(ctx context.Context) (err error) {
		if !now.attended() {
			began = time.Now()
		}
		left, shares := d.turn.left-time.Since(began), 3
		if veiled { // every share is used up, so a long turn needs small ones
			shares = max(shares, d.turn.before-d.turn.made)
		}
		deadline = time.Now().Add(left / time.Duration(shares))
		option, err = d.search(ctx, now, seat, deadline, left)
		return err
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, errGaveWay) && now.attended():
		option = now.quickChoice(seat)
	case errors.Is(err, context.Canceled), errors.Is(err, errGaveWay):
		return "", began, err
	default:
		now.logFault(err)
	}
	if veiled { // a quick answer would show that there was little to choose from
		return option, began, sleep(ctx, time.Until(deadline))
	}
	return option, began, nil
}

// search thinks until deadline. A fixed number of playouts may take all that is left of the turn,
// and if that is too little the seat searches by the clock from then on.
func (d *driver) search(ctx context.Context, now *Moment, seat engine.Seat, deadline time.Time, left time.Duration) (string, error) {
	name := now.Seats[seat].Player.Player
	fixed := name != bot.SearchName && name != bot.HardName && !d.tooSlow.Has(seat)
	if fixed {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, left)
		defer stop()
	} else {
		name = bot.SearchName
	}
	option, err := now.Journal.Match.Think(ctx, name, seat, engine.Thinking{Rand: now.botRand(), Deadline: deadline, Mind: &d.minds[seat]})
	if errors.Is(err, context.DeadlineExceeded) {
		d.tooSlow |= engine.Only(seat)
	}
	return option, err
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}
