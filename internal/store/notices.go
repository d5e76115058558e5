package store

import "context"

// NoticeKind is what a notice tells.
type NoticeKind uint8

// The kinds of notice. Servers send each other their numbers, so new ones go last.
const (
	Missed  NoticeKind = iota // notices come from now on, but anything may have changed before
	Deaf                      // none come until the next Missed
	Changed                   // Table is at Version, which is 0 for a new one
	Deleted                   // Table is gone
	Said                      // Table has a message whose number is Version
	Heard                     // Payload was broadcast for Table
)

// Notice tells of what another server has done.
type Notice struct {
	Kind    NoticeKind `json:"k"`
	Table   string     `json:"t"`
	Version int64      `json:"v,omitempty"`
	Payload []byte     `json:"p,omitempty"`
}

// Watch calls hear with each notice until ctx ends or the store closes, and reconnects by itself. The first notice
// that is not Deaf is Missed. On SQLite there is no other kind: it follows another process's commits.
// A store may have one watcher, and hear must not take long.
func (s *Store) Watch(ctx context.Context, hear func(Notice)) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.life, cancel)()
	s.backend.watch(ctx, hear)
}

// LongestBroadcast is the most bytes that Broadcast carries.
const LongestBroadcast = 4096

// Broadcast passes something that is not worth storing to the other servers on PostgreSQL.
// It never waits, and drops what it cannot send.
func (s *Store) Broadcast(table string, payload []byte) {
	if len(payload) <= LongestBroadcast {
		s.backend.broadcast(Notice{Kind: Heard, Table: table, Payload: payload})
	}
}

// Claim keeps other servers on PostgreSQL from claiming a table, until it is released or this server's connection
// ends. It only saves work: what makes a move count once is the version that Append checks.
func (s *Store) Claim(ctx context.Context, id string) (release func(), err error) {
	return s.backend.claim(ctx, id)
}
