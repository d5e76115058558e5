package server

import (
	"context"
	"time"

	"github.com/coder/websocket"
)

// heartbeatEvery is well within the silence after which the script takes its connection for dead.
const heartbeatEvery = 10 * time.Second

// keepAlive lets each end notice a connection that a network has dropped without a word.
// Scripts cannot see pings, so the page gets a message too.
func keepAlive(ctx context.Context, socket *websocket.Conn) {
	beat := time.NewTicker(heartbeatEvery)
	defer beat.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-beat.C:
		}
		waiting, cancel := context.WithTimeout(ctx, longestWrite)
		err := socket.Write(waiting, websocket.MessageText, []byte(`{"alive":true}`))
		if err == nil {
			err = socket.Ping(waiting)
		}
		if cancel(); err != nil {
			_ = socket.CloseNow() // it may be closed already
			return
		}
	}
}
