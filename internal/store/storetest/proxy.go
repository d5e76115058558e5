package storetest

import (
	"bytes"
	"net"
	"net/url"
	"path/filepath"
	"sync"
	"testing"
)

// Proxy stands between a store and the tests' PostgreSQL, as a network that can fail.
type Proxy struct {
	// URL is the database by way of the proxy.
	URL string

	socket    string
	mutex     sync.Mutex
	resumed   *sync.Cond
	conns     map[net.Conn]bool
	cut, hung bool
	onCommit  func() (deliver bool)
}

// NewProxy listens on loopback until the test ends.
func NewProxy(t testing.TB, address string) *Proxy {
	t.Helper()
	target, err := url.Parse(address)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	settings := target.Query()
	p := &Proxy{socket: filepath.Join(settings.Get("host"), socketName), conns: map[net.Conn]bool{}}
	p.resumed = sync.NewCond(&p.mutex)
	settings.Del("host")
	settings.Del("port")
	target.Host, target.RawQuery = listener.Addr().String(), settings.Encode()
	p.URL = target.String()
	t.Cleanup(func() {
		_ = listener.Close()
		p.Cut()
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			p.join(client)
		}
	}()
	return p
}

// Cut closes every connection, and new ones until Restore.
func (p *Proxy) Cut() {
	p.set(func() {
		p.cut, p.hung = true, false
		for conn := range p.conns {
			_ = conn.Close()
		}
		clear(p.conns)
	})
}

// Hang keeps connections open, but holds what they send until Restore.
func (p *Proxy) Hang() { p.set(func() { p.hung = true }) }

// Restore ends a cut or a hang.
func (p *Proxy) Restore() { p.set(func() { p.cut, p.hung = false, false }) }

// BreakNextCommit closes the next connection that commits, before it can be answered.
// It then calls decide, which says whether the database gets that commit.
func (p *Proxy) BreakNextCommit(decide func() (deliver bool)) { p.set(func() { p.onCommit = decide }) }

func (p *Proxy) set(change func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	change()
	p.resumed.Broadcast()
}

func (p *Proxy) join(client net.Conn) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.cut {
		if server, err := net.Dial("unix", p.socket); err == nil {
			p.conns[client] = true
			go p.carry(client, server)
			go p.carry(server, client)
			return
		}
	}
	_ = client.Close()
}

var commitQuery = []byte("Q\x00\x00\x00\x0bcommit\x00")

func (p *Proxy) carry(from, to net.Conn) {
	defer to.Close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if decide := p.admit(buffer[:n]); decide != nil {
			_ = from.Close()
			if decide() {
				_, _ = to.Write(buffer[:n])
			}
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

// admit waits out a hang, and gives the function that decides a commit's fate if this is that commit.
func (p *Proxy) admit(sent []byte) (decide func() bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for p.hung {
		p.resumed.Wait()
	}
	if bytes.Equal(sent, commitQuery) {
		decide, p.onCommit = p.onCommit, nil
	}
	return decide
}
