package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// connection speaks HTTP/1.1 with as little work as it can, since it shares the server's cores.
type connection struct {
	net.Conn
	host    string
	reader  *bufio.Reader
	request []byte
	answer  bytes.Buffer
}

// dial opens a connection that closes when ctx ends.
func dial(ctx context.Context, address string) (*connection, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // the run is over
	return &connection{Conn: conn, host: address, reader: bufio.NewReaderSize(conn, 16<<10)}, nil
}

// call gives the answer's body, which lasts until the next call. Any refusal is an error.
func (c *connection) call(method, path, token string, body []byte) ([]byte, error) {
	c.request = fmt.Appendf(c.request[:0], "%s /api/v1%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		method, path, c.host, token, len(body), body)
	if err := c.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		return nil, err
	}
	if _, err := c.Write(c.request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.answer.Reset()
	if _, err = c.answer.ReadFrom(response.Body); err == nil && response.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("%s %s: %s", method, path, c.answer.Bytes())
	}
	return c.answer.Bytes(), err
}

// field gives what stands in an answer between two marks, and nothing if the first is missing.
func field(answer []byte, start, end string) string {
	_, rest, _ := bytes.Cut(answer, []byte(start))
	value, _, _ := bytes.Cut(rest, []byte(end))
	return string(value)
}

// player follows a script at one table, for all its people.
type player struct {
	*script
	*connection
	from            save
	next            int
	table, token    string
	decision        string
	moves, newGames int
}

func newPlayer(s *script, from save) *player {
	return &player{script: s, from: from, next: from.move, token: strings.Join(s.tokens, ",")}
}

// sit connects, and reads the table. The connection lasts as long as life.
func (p *player) sit(life context.Context, address string) (err error) {
	if p.connection, err = dial(life, address); err != nil {
		return err
	}
	return p.read(p.call(http.MethodGet, "/tables/"+p.table, p.token, nil))
}

func (p *player) read(answer []byte, err error) error {
	p.decision = field(answer, `"decision":{"id":"`, `"`)
	if err == nil && (p.decision == "") != p.finished() {
		return fmt.Errorf("table %s has left its script at move %d: %s", p.table, p.next, answer)
	}
	return err
}

func (p *player) finished() bool { return p.next == len(p.options) }

// move makes the next move, at a new table if the game is over.
func (p *player) move() error {
	if p.finished() {
		if err := p.playAgain(); err != nil {
			return err
		}
	}
	body := fmt.Appendf(nil, `{"decision":"%s","option":%s}`, p.decision, p.options[p.next])
	p.next++
	p.moves++
	return p.read(p.call(http.MethodPost, "/tables/"+p.table+"/moves", p.token, body))
}

func (p *player) playAgain() error {
	answer, err := p.call(http.MethodPost, "/tables", p.token, p.newTable)
	if err != nil {
		return err
	}
	var created struct {
		ID    string
		Seats []struct{ Token string }
	}
	if err := json.Unmarshal(answer, &created); err != nil {
		return err
	}
	var tokens []string
	for _, seat := range created.Seats[:len(p.tokens)] {
		tokens = append(tokens, seat.Token)
	}
	p.table, p.token, p.next = created.ID, strings.Join(tokens, ","), 0
	p.newGames++
	return p.read(p.call(http.MethodGet, "/tables/"+p.table, p.token, nil))
}

// watch keeps a poll waiting at a table until ctx ends, as another player's client does.
func watch(ctx context.Context, address, table, token string) error {
	c, err := dial(ctx, address)
	for version := "-1"; err == nil; {
		var answer []byte
		answer, err = c.call(http.MethodGet, "/tables/"+table+"?after="+version, token, nil)
		version = field(answer, `"version":`, ",")
	}
	if ctx.Err() != nil {
		return nil //nolint:nilerr // the run has hung up
	}
	return err
}

// each does some work for every player, that many at a time, and stops at the first error.
func each(ctx context.Context, players []*player, atOnce int, work func(context.Context, *player) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, p := range players {
		group.Go(func() error { return work(ctx, p) })
	}
	return group.Wait()
}
