package table

import (
	"errors"
	"fmt"

	"github.com/lair/lair/internal/store"
)

// Reason is the kind of a refusal.
type Reason int

// The reasons.
const (
	Invalid      Reason = iota // the request makes no sense
	NotFound                   // no such table
	Unidentified               // a missing or unknown token
	Forbidden                  // not this caller's to do
	Conflict                   // too late, or not now
	Unavailable                // the database failed
	Broken                     // the rules or the stored table failed
)

// Refusal is an error in plain words, for whoever asked.
type Refusal struct {
	Reason Reason
	cause  error
}

func (r *Refusal) Error() string { return r.cause.Error() }
func (r *Refusal) Unwrap() error { return r.cause }

// Refuse words a refusal.
func Refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Errorf(format, args...)}
}

var errNoTable = Refuse(NotFound, "there is no such table; check the link, or start a game from the lobby")

func storeRefusal(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errNoTable
	case errors.Is(err, store.ErrDamaged):
		return unopenable(err)
	}
	return Refuse(Unavailable, "the database failed (%w), so nothing has changed; check its disk and try again", err)
}

func unopenable(cause error) error {
	return Refuse(Broken, "this table cannot be opened: %w; import an exported record of it, or delete it from the lobby", cause)
}
