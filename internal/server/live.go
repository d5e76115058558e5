package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

const (
	// reloadPage is the close code that has the script load the page again.
	reloadPage   websocket.StatusCode = 4404
	longestWrite                      = 30 * time.Second
	// A page sends only its greeting.
	largestMessage, messageBurst = 1 << 10, 20
)

// live sends a page the frames of each change that its seat can see.
func (s *server) live(w http.ResponseWriter, r *http.Request) error {
	t, _, refusal := s.visit(r)
	if refusal != nil && !errors.Is(refusal, table.ErrDamaged) && statusOf(refusal) != http.StatusNotFound {
		return refusal
	}
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return nil // Accept has answered
	}
	defer func() { _ = socket.CloseNow() }() // it may be closed already
	if err = refusal; err == nil {
		ctx, hangUp := context.WithCancel(r.Context())
		defer hangUp()
		token, _ := tokenOf(r)
		page, leave := s.presence.arrive(t, token)
		defer leave()
		go func() {
			defer hangUp()
			s.listen(ctx, socket, t, page)
		}()
		go keepAlive(ctx, socket)
		err = stream(ctx, socket, t, r)
	}
	if _, gone := errors.AsType[*table.Refusal](err); gone || errors.Is(err, errNewLayout) {
		_ = socket.Close(reloadPage, "") // the page reconnects if this is lost
	} else if websocket.CloseStatus(err) < 0 && !errors.Is(err, context.Canceled) {
		slog.Debug("a live connection ended", "cause", err)
	}
	return nil
}

// listen reads a page's messages until it hangs up. The first says how much of the chat it has heard, and asks for company.
func (s *server) listen(ctx context.Context, socket *websocket.Conn, t *table.Table, page *guest) {
	socket.SetReadLimit(largestMessage)
	for first, pace := true, rate.NewLimiter(1, messageBurst); ; first = false {
		var greeting struct{ Heard int }
		if wsjson.Read(ctx, socket, &greeting) != nil {
			return
		}
		if !pace.Allow() {
			_ = socket.Close(websocket.StatusPolicyViolation, "too many messages") // it is closed either way
			return
		}
		if first {
			go func() { _ = s.accompany(ctx, socket, t, page, greeting.Heard) }() // it fails only with the connection
		}
	}
}

func writeMessage(ctx context.Context, socket *websocket.Conn, message object) error {
	writing, cancel := context.WithTimeout(ctx, longestWrite)
	defer cancel()
	return wsjson.Write(writing, socket, message)
}

var errNewLayout = errors.New("the page has other regions now")

func stream(ctx context.Context, socket *websocket.Conn, t *table.Table, r *http.Request) error {
	now := t.Now()
	caller, err := callerAt(now, r)
	if err != nil {
		return err
	}
	f := &feed{caller: caller, seat: seatWanted(r)}
	f.sendAhead = func(frames []frame) { _ = writeMessage(ctx, socket, object{"frames": frames}) } // the next write fails too
	var frames []frame
	// Moving a seat changes no version, so the page must also be of a seat that is still the caller's.
	if r.URL.Query().Get("version") == strconv.Itoa(now.Version(caller)) && now.LookThrough(caller, f.seat) == f.seat {
		err = f.assume(now)
	} else {
		frames, err = f.frames(table.Update{Moment: now})
	}
	for err == nil {
		if len(frames) > 0 {
			if err = writeMessage(ctx, socket, object{"frames": frames}); err != nil {
				break
			}
		}
		var update table.Update
		if update, err = now.Next(ctx); err != nil {
			break
		}
		if now.Journal.Match == nil && update.Journal.Match != nil {
			return errNewLayout
		}
		if latest := t.Now(); latest.Commits()-update.Commits() > furthestBehind {
			update = table.Update{Moment: latest}
		}
		now = update.Moment
		if f.caller, err = callerAt(now, r); err != nil { // a browser may have taken another seat
			break
		}
		if f.seat != engine.Spectator && !f.caller.Seats.Has(f.seat) {
			f.shown = nil
		}
		frames, err = f.frames(update)
	}
	return err
}

// furthestBehind is how many commits a connection may lag before it skips to the end.
const furthestBehind = 8
