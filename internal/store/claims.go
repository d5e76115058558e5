package store

import (
	"context"
	"sync"

	"github.com/jackc/pgx/v5"
)

// claims are advisory locks on a connection of their own, so they end when their server does.
type claims struct {
	turn chan struct{} // a mutex that can be waited for with a deadline
	conn *pgx.Conn
}

func newClaims() claims { return claims{turn: make(chan struct{}, 1)} }

const claimKey = `hashtextextended($1, $2)`

func (p *postgres) claim(ctx context.Context, id string) (func(), error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), p.health.patience())
	defer cancel()
	c := &p.claims
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return nil, classify(ctx.Err())
	}
	if err := p.life.Err(); err != nil {
		return nil, err
	}
	if c.conn == nil || c.conn.IsClosed() {
		conn, err := p.dial(ctx)
		if err != nil {
			return nil, classify(err)
		}
		c.conn = conn
	}
	conn, granted := c.conn, false
	if err := conn.QueryRow(ctx, `SELECT pg_try_advisory_lock(`+claimKey+`)`, id, p.schema).Scan(&granted); err != nil {
		return nil, classify(err)
	} else if !granted {
		return nil, ErrClaimed
	}
	return sync.OnceFunc(func() {
		c.turn <- struct{}{}
		defer func() { <-c.turn }()
		if execSoon(context.Background(), conn, `SELECT pg_advisory_unlock(`+claimKey+`)`, id, p.schema) != nil {
			hangUp(conn) // which frees it too
		}
	}), nil
}

func (c *claims) close() {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	if c.conn != nil {
		hangUp(c.conn)
	}
}
