package server

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"time"

	"github.com/lair/lair/internal/pack"
)

const (
	longestUpload = 3 * time.Minute
	longestQueue  = 10 * time.Second
	longestCheck  = 20 * time.Second
)

// largestUpload lists the routes that take a record or packs.
var largestUpload = map[string]int64{
	"POST /api/v1/records": largestRecord,
	"POST /api/v1/packs":   pack.MaxBytes,
	"POST /packs":          largestPackForm,
	"POST /import":         largestRecord,
}

func isUpload(route string, _ *http.Request) bool { return largestUpload[route] > 0 }

// serveUpload bounds the memory and the processor time of uploads. It receives each in whole before
// its turn to be checked, so that a slow one holds up no other.
func (l *limits) serveUpload(e *exchange, r *http.Request, next http.Handler) *barrier {
	size := largestUpload[e.route]
	if r.ContentLength > size {
		return refusedBody(&http.MaxBytesError{Limit: size})
	} else if r.ContentLength >= 0 {
		size = r.ContentLength
	}
	if refusal := e.account.pay(checkBudget); refusal != nil {
		return refusal
	}
	if refusal := l.uploadBytes.take(e.client, int(size)); refusal != nil {
		return refusal
	}
	defer l.uploadBytes.release(e.client, int(size))
	_ = http.NewResponseController(e).SetReadDeadline(time.Now().Add(longestUpload)) // or the usual one holds
	body, err := io.ReadAll(http.MaxBytesReader(e.ResponseWriter, r.Body, size))
	if err != nil {
		return refusedBody(err)
	}

	select {
	case l.checking <- struct{}{}:
		defer func() { <-l.checking }()
	case <-time.After(longestQueue):
		return &barrier{"checks", http.StatusServiceUnavailable, usualWait, "this Lair is busy checking other uploads; try again in a moment"}
	}
	if refusal := e.account.pay(checkBudget); refusal != nil { // its other uploads may have spent it meanwhile
		return refusal
	}
	defer func(began time.Time) { e.account.adjust(checkBudget, -int(time.Since(began).Milliseconds())) }(time.Now())
	ctx, cancel := context.WithTimeout(r.Context(), l.checkTime)
	defer cancel()
	r = r.WithContext(ctx)
	r.Body = io.NopCloser(bytes.NewReader(body))
	next.ServeHTTP(e, r)
	if r.MultipartForm != nil {
		_ = r.MultipartForm.RemoveAll() // net/http tidies up only after its own copy of the request
	}
	return nil
}

func refusedBody(err error) *barrier {
	err = unreadable(err)
	return &barrier{"body", statusOf(err), 0, err.Error()}
}
