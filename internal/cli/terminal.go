package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

// terminal plays a table's people by numbered choices.
type terminal struct {
	table       *table.Table
	caller      table.Caller
	save        string
	in          *bufio.Scanner
	out, errOut io.Writer
	told        int // entries
}

// answer is a numbered choice.
type answer struct{ decision, option string }

func (t *terminal) run(ctx context.Context) error {
	for {
		now := t.table.Now()
		if err := t.keep(now); err != nil {
			return fmt.Errorf("the game cannot be saved: %w; name another file with --save", err)
		}
		printLog(t.out, now.Journal.Log(now.SeatOf(t.caller), now.Names(), t.told))
		t.told = len(now.Journal.Entries())
		if now.BotsDue {
			if _, err := now.Next(ctx); err != nil {
				return err
			}
			continue
		}
		answers, tie, err := t.ask(now)
		if err != nil || len(answers) == 0 {
			return err
		}
		if quit, err := t.read(ctx, now, answers, tie); quit {
			return err
		}
	}
}

// ask prints the questions of all the player's seats, with one run of numbers.
func (t *terminal) ask(now *table.Moment) (answers []answer, tie bool, err error) {
	asked := now.Asked(t.caller).List()
	for n, seat := range asked {
		decision, err := now.Decision(seat)
		if err != nil {
			return nil, false, err
		}
		if n == 0 {
			fmt.Fprintf(t.out, "\n%s\n", now.Journal.Ruleset.Summary(seat, now.Journal.Match.View(seat), now.Names()))
		}
		if len(t.caller.Seats.List()) > 1 {
			fmt.Fprintf(t.out, "%s: ", now.Seats[seat].Name)
		}
		fmt.Fprintln(t.out, decision.Prompt)
		for _, option := range decision.Options {
			if option.ID != engine.YieldID || n == len(asked)-1 { // one yield serves them all
				answers = append(answers, answer{decision.ID, option.ID})
				fmt.Fprintf(t.out, "%3d. %s\n", len(answers), option.Label)
			}
		}
		tie = decision.Tie
	}
	return answers, tie, nil
}

// read takes lines until one changes the game or quits it.
func (t *terminal) read(ctx context.Context, now *table.Moment, answers []answer, tie bool) (quit bool, err error) {
	keys := "u to undo, q to quit"
	if tie {
		keys = "t to let Lair settle ties, " + keys
	}
	for {
		fmt.Fprintf(t.out, "1 to %d, %s > ", len(answers), keys)
		if !t.in.Scan() {
			fmt.Fprintln(t.out)
			return true, t.in.Err()
		}
		typed := strings.ToLower(strings.TrimSpace(t.in.Text()))
		number, notNumber := strconv.Atoi(typed)
		if notNumber != nil {
			number = 1 + slices.IndexFunc(answers, func(a answer) bool { return a.option == typed })
		}
		switch {
		case typed == "q" || typed == "quit":
			return true, nil
		case typed == "u" || typed == "undo":
			_, err = t.table.Undo(ctx, t.caller, now.Version(t.caller))
		case typed == "t" && len(now.Game.Ties) > 0:
			err = t.switchTies(ctx, now)
		case number < 1 || number > len(answers):
			err = fmt.Errorf("%q is not on offer; type a number from 1 to %d", typed, len(answers))
		default:
			_, err = t.table.Move(ctx, t.caller, answers[number-1].decision, answers[number-1].option)
		}
		if err == nil {
			return false, nil
		}
		fmt.Fprintln(t.errOut, err)
	}
}

func (t *terminal) switchTies(ctx context.Context, now *table.Moment) error {
	ties, news := table.SettleTies, "Lair settles your ties until you type t again."
	if now.Ties(now.SeatOf(t.caller)) == ties {
		ties, news = table.AskTies, "You settle your own ties."
	}
	for _, seat := range t.caller.Seats.List() {
		if _, err := t.table.SetTies(ctx, t.caller, int(seat), string(ties)); err != nil {
			return err
		}
	}
	fmt.Fprintln(t.out, news)
	return nil
}

// keep replaces the saved record in one step, so that a crash leaves a whole one.
func (t *terminal) keep(now *table.Moment) error {
	if t.save == "" {
		return nil
	}
	data, err := json.Marshal(now.Record())
	if err != nil {
		return err
	}
	file, err := os.OpenFile(t.save+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), t.save)
}
