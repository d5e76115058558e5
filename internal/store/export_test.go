package store

import "database/sql"

// Writers lets tests see and set what belongs to the store's own connections.
func (s *Store) Writers() *sql.DB { return s.writers }

// Waiting counts the appends that wait for the next commit.
func (s *Store) Waiting() int {
	s.appends.mutex.Lock()
	defer s.appends.mutex.Unlock()
	return len(s.appends.waiting)
}

// InOneBatch holds the appends that start makes back until it returns.
func (s *Store) InOneBatch(start func()) {
	s.appends.mutex.Lock()
	s.appends.committing = true
	s.appends.mutex.Unlock()
	start()
	s.commitWaiting()
}
