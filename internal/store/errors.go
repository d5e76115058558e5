package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The errors that callers tell apart. After any but ErrUncertain, nothing has changed.
var (
	ErrNotFound    = errors.New("there is no such table")
	ErrConflict    = errors.New("the table has changed since it was read")
	ErrDamaged     = errors.New("its stored record is damaged")
	ErrClaimed     = errors.New("another server is working on this table")
	ErrFull        = errors.New("the database's disk is full or cannot be written")
	ErrUnreachable = errors.New("the database does not answer")
	ErrUncertain   = errors.New("the database was lost while it was saving")
)

// outage reads as its kind alone, because players see it and the cause may name hosts and users.
type outage struct{ kind, cause error }

func (o outage) Error() string   { return o.kind.Error() }
func (o outage) Unwrap() []error { return []error{o.kind, o.cause} }

func isOutage(err error) bool { return errors.As(err, new(outage)) }

// detailed gives an outage its cause, for operators.
func detailed(err error) error {
	if failure, ok := errors.AsType[outage](err); ok {
		return fmt.Errorf("%w (%w)", failure.kind, failure.cause)
	}
	return err
}

// classify turns a driver's error into one of ours, where one fits.
func classify(err error) error {
	if err == nil || isOutage(err) {
		return err
	}
	code, state := sqliteCode(err), postgresState(err)
	switch {
	case code == sqlite3.SQLITE_CORRUPT, state == stateCorrupt:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	case code == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR, code == sqlite3.SQLITE_READONLY,
		state == stateDiskFull, state == stateIOError, state == stateReadOnly:
		return outage{ErrFull, err}
	case code == sqlite3.SQLITE_BUSY, code == sqlite3.SQLITE_CANTOPEN, isLost(err):
		return outage{ErrUnreachable, err}
	}
	return err
}

// PostgreSQL's codes for errors.
const (
	stateNotText      = "22021"
	stateForeignKey   = "23503"
	stateReadOnly     = "25006"
	stateIdleTooLong  = "25P03"
	stateDiskFull     = "53100"
	stateLocked       = "55P03"
	stateIOError      = "58030"
	stateCorrupt      = "XX001"
	classConnection   = "08"
	classResources    = "53"
	classIntervention = "57"
)

func isLost(err error) bool {
	for _, prefix := range []string{classConnection, classResources, classIntervention, stateIdleTooLong, stateLocked} {
		if strings.HasPrefix(postgresState(err), prefix) {
			return true
		}
	}
	for _, lost := range []error{context.DeadlineExceeded, driver.ErrBadConn, io.EOF, io.ErrUnexpectedEOF, pgconn.ErrConnClosed, errRestoring} {
		if errors.Is(err, lost) {
			return true
		}
	}
	return errors.As(err, new(*net.OpError)) || errors.As(err, new(*pgconn.ConnectError))
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func postgresState(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}
