package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// What a slow client gets. A socket has its heartbeat instead.
const (
	longestHeaders = 10 * time.Second
	longestRequest = 30 * time.Second
	longestAnswer  = 5 * time.Minute
	longestIdle    = 3 * time.Minute // longer than proxies keep a connection, so that they are the ones to close it
	largestHeaders = 64 << 10

	shutdownGrace = 10 * time.Second
)

// Server answers Lair's routes.
type Server struct {
	http.Handler
	state *server
}

// Serve answers on a listener until ctx ends. It then ends polls and sockets, and lets other requests finish.
func (s *Server) Serve(ctx context.Context, listener *net.TCPListener) error {
	web := &http.Server{
		Handler: s, MaxHeaderBytes: largestHeaders, ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
		ReadHeaderTimeout: s.state.limits.headerTime, ReadTimeout: s.state.limits.requestTime, WriteTimeout: longestAnswer, IdleTimeout: longestIdle,
	}
	web.RegisterOnShutdown(s.state.beginClosing)
	stopped := make(chan error, 1)
	go func() { stopped <- web.Serve(countingListener{listener, s.state}) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // every move that was answered is on disk already
	}
	return nil
}

// countingListener turns away connections over the limits.
type countingListener struct {
	*net.TCPListener
	server *server
}

func (l countingListener) Accept() (net.Conn, error) {
	for connections := &l.server.limits.connections; ; {
		conn, err := l.AcceptTCP()
		if err != nil {
			return nil, err
		}
		var client netip.Addr
		if peer := parseAddress(conn.RemoteAddr().String()); !l.server.trusts(peer) {
			client = clientAt(peer)
		}
		refusal := connections.take(client, 1)
		if refusal == nil {
			return countedConn{conn, sync.OnceFunc(func() { connections.release(client, 1) })}, nil
		}
		l.server.noteRefusal(refusal, "", client)
		select {
		case l.server.limits.turningAway <- struct{}{}:
			go func() {
				turnAway(conn, refusal)
				<-l.server.limits.turningAway
			}()
		default:
			_ = conn.Close() // even refusals are running short
		}
	}
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c countedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}

// turnAway answers a connection's first request and hangs up. Failures are the client's loss alone.
func turnAway(conn *net.TCPConn, refusal *barrier) {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = http.ReadRequest(bufio.NewReader(io.LimitReader(conn, largestHeaders)))
	body, _ := json.Marshal(problem{Title: http.StatusText(refusal.status), Status: refusal.status, Detail: refusal.detail})
	fmt.Fprintf(conn, "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %d\r\nRetry-After: %d\r\nConnection: close\r\n\r\n%s",
		refusal.status, http.StatusText(refusal.status), problemType, len(body), refusal.wait, body)
	_ = conn.CloseWrite()
	_, _ = io.CopyN(io.Discard, conn, largestBody) // closing on unread bytes would lose the answer
}
