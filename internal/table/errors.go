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
	TooMany                    // over a limit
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
	case errors.Is(err, store.ErrUncertain):
		return Refuse(Unavailable, "%w, so this may not have been saved; try again shortly, since a move that is sent twice counts once", err)
	case errors.Is(err, store.ErrFull), errors.Is(err, store.ErrUnreachable):
		return Refuse(Unavailable, "%w, so nothing has changed; nothing is lost either, so try again shortly", err)
	}
	return Refuse(Unavailable, "the database failed (%w), so nothing has changed; check its disk and try again", err)
}

func refusedAs(err error, reason Reason) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Reason == reason
}
