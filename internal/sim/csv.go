package sim

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// rows writes a batch as CSV. Its columns are those that any variant needs.
type rows struct {
	batch   *Batch
	out     *csv.Writer
	seats   int
	roles   []engine.Role
	rolesOf [][]engine.Role // by variant
	row     []string
}

func newRows(batch *Batch) *rows {
	r := &rows{batch: batch, out: csv.NewWriter(batch.CSV)}
	for _, variant := range batch.Variants {
		roles := engine.RolesOf(variant.Ruleset)
		r.seats, r.rolesOf = max(r.seats, len(variant.Bots)), append(r.rolesOf, roles)
		for _, role := range roles {
			if !slices.Contains(r.roles, role) {
				r.roles = append(r.roles, role)
			}
		}
	}
	header := []string{"game", "seed", "value", "ending", "rounds", "decisions", "first_bot_seat", "first_bot_won"}
	for seat := range r.seats {
		header = append(header, fmt.Sprint("bot_", seat), fmt.Sprint("won_", seat))
	}
	for _, role := range r.roles {
		if role.Seat == engine.Spectator {
			header = append(header, role.Kind)
		} else {
			header = append(header, fmt.Sprint(role.Kind, "_", role.Seat))
		}
	}
	_ = r.out.Write(append(header, "error")) // the writer keeps its error for the next call
	return r
}

func (r *rows) write(game int, outcomes []outcome) error {
	for v := range outcomes {
		r.fill(game, v, &outcomes[v])
		if err := r.out.Write(r.row); err != nil {
			return err
		}
	}
	return nil
}

func (r *rows) fill(game, v int, out *outcome) {
	variant := &r.batch.Variants[v]
	seating := r.batch.seating(variant, game)
	ending, rounds, fault := out.Result.Ending, strconv.Itoa(out.Rounds), ""
	if out.err != nil {
		ending, rounds, fault = "", "", out.err.Error()
	}
	won := func(seat engine.Seat) string {
		switch {
		case out.err != nil:
			return ""
		case out.Result.Winners.Has(seat):
			return "1"
		}
		return "0"
	}
	r.row = append(r.row[:0], strconv.Itoa(game+1), r.batch.Seed.Derive(uint64(game)).String(), inert(variant.Value), inert(ending),
		rounds, strconv.Itoa(out.Decisions), strconv.Itoa(int(seating.seatOf(0))), won(seating.seatOf(0)))
	for seat := range r.seats {
		if seat < seating.seats {
			r.row = append(r.row, inert(variant.Bots[seating.listedAt(seat)]), won(engine.Seat(seat)))
		} else {
			r.row = append(r.row, "", "")
		}
	}
	for _, role := range r.roles {
		if i := slices.Index(r.rolesOf[v], role); i >= 0 && out.err == nil {
			r.row = append(r.row, inert(out.cast[i]))
		} else {
			r.row = append(r.row, "")
		}
	}
	r.row = append(r.row, inert(fault))
}

func (r *rows) flush() error {
	r.out.Flush()
	return r.out.Error()
}

// inert keeps a spreadsheet from taking a text for a formula.
func inert(text string) string {
	if text == "" || !strings.ContainsRune("=+-@\t\r\n ", rune(text[0])) {
		return text
	}
	if _, err := strconv.Atoi(text); err == nil {
		return text
	}
	return "'" + text
}
