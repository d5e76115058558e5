package store

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	notify = `SELECT count(pg_notify($1, payload)) FROM unnest($2::text[]) AS payload`
	// longestPayload is under PostgreSQL's 8000 bytes.
	longestPayload = 7900
	longestOutbox  = 1024
	// A listener that has heard nothing for this long checks its connection.
	longestSilence = time.Second
	reconnectAfter = 250 * time.Millisecond
)

func (p *postgres) channel() string { return fmt.Sprintf("lair_%d", uint32(p.schema)) }

// pack fits notices into few payloads. Each has a line for its sender, and then one of JSON for each notice.
func (p *postgres) pack(notices []Notice) []string {
	payloads := []string{}
	var payload []byte
	for i, notice := range notices {
		line, _ := json.Marshal(notice) // its fields cannot fail
		if len(payload) > 0 && len(payload)+len(line) > longestPayload {
			payloads, payload = append(payloads, string(payload)), payload[:0]
		}
		if len(payload) == 0 { // with a number, since PostgreSQL folds equal payloads into one
			payload = fmt.Appendf(payload, "%s %d", p.origin, i)
		}
		payload = append(append(payload, '\n'), line...)
	}
	if len(payload) > 0 {
		payloads = append(payloads, string(payload))
	}
	return payloads
}

func (p *postgres) unpack(payload string, hear func(Notice)) {
	if strings.HasPrefix(payload, p.origin) {
		return
	}
	_, lines, _ := strings.Cut(payload, "\n")
	for line := range strings.Lines(lines) {
		var notice Notice
		if json.Unmarshal([]byte(line), &notice) == nil {
			hear(notice)
		}
	}
}

// doubt tells the watcher that this store may have committed something without knowing.
func (p *postgres) doubt() {
	select {
	case p.doubts <- struct{}{}:
	default:
	}
}

func (p *postgres) watch(ctx context.Context, hear func(Notice)) {
	for {
		listened := p.listen(ctx, hear)
		if listened && ctx.Err() == nil {
			hear(Notice{Kind: Deaf})
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(reconnectAfter):
		}
	}
}

// listen passes notices on for as long as one connection lasts.
func (p *postgres) listen(ctx context.Context, hear func(Notice)) (listened bool) {
	conn, err := p.dial(ctx)
	if err != nil {
		return false
	}
	defer hangUp(conn)
	if execSoon(ctx, conn, "LISTEN "+p.channel()) != nil {
		return false
	}
	hear(Notice{Kind: Missed})
	for ctx.Err() == nil {
		wait, cancel := context.WithTimeout(ctx, longestSilence)
		notification, _ := conn.WaitForNotification(wait) // a failure shows in the check below
		cancel()
		if notification != nil {
			p.unpack(notification.Payload, hear)
		} else if execSoon(ctx, conn, "-- ping") != nil {
			break
		}
		select {
		case <-p.doubts:
			hear(Notice{Kind: Missed})
		default:
		}
	}
	return true
}

func execSoon(ctx context.Context, conn *pgx.Conn, statement string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	_, err := conn.Exec(ctx, statement, args...)
	return err
}

// outbox holds broadcasts while earlier ones are being sent.
type outbox struct {
	mutex   sync.Mutex
	waiting []Notice
	sending bool
}

func (p *postgres) broadcast(notice Notice) {
	p.outbox.mutex.Lock()
	defer p.outbox.mutex.Unlock()
	if len(p.outbox.waiting) < longestOutbox {
		p.outbox.waiting = append(p.outbox.waiting, notice)
	}
	if !p.outbox.sending {
		p.outbox.sending = true
		go p.sendBroadcasts()
	}
}

func (p *postgres) sendBroadcasts() {
	for notices := p.outbox.take(); len(notices) > 0; notices = p.outbox.take() {
		_ = p.read(p.life, func(q *querier) error { return q.row(notify, p.channel(), p.pack(notices)).Scan(new(int)) })
	}
}

func (o *outbox) take() (notices []Notice) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	notices, o.waiting, o.sending = o.waiting, nil, len(o.waiting) > 0
	return notices
}
