package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// httpError is a refusal that only HTTP has a name for.
type httpError struct {
	status int
	error
}

func refuse(status int, format string, args ...any) error {
	return httpError{status, fmt.Errorf(format, args...)}
}

var statuses = map[table.Reason]int{
	table.Invalid:      http.StatusUnprocessableEntity,
	table.NotFound:     http.StatusNotFound,
	table.Unidentified: http.StatusUnauthorized,
	table.Forbidden:    http.StatusForbidden,
	table.Conflict:     http.StatusConflict,
	table.Unavailable:  http.StatusServiceUnavailable,
	table.Broken:       http.StatusInternalServerError,
	table.TooMany:      http.StatusTooManyRequests,
}

// statusOf also logs a fault of the server's own, with any attributes.
func statusOf(err error, attributes ...any) int {
	status := http.StatusInternalServerError
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		status = statuses[refusal.Reason]
	} else if refusal, ok := errors.AsType[httpError](err); ok {
		status = refusal.status
	}
	if status >= http.StatusInternalServerError {
		logFailure(err, attributes...)
	}
	return status
}

const (
	problemType = "application/problem+json"
	// usualWait is the seconds of Retry-After when nothing better is known.
	usualWait = 5
)

type problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
	// Faults is all that is wrong with a pack.
	Faults []ui.QuotedFault `json:"faults,omitempty"`
}

func writeProblem(w http.ResponseWriter, status int, detail string, faults ...ui.QuotedFault) {
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = writeAs(w, problemType, status, problem{http.StatusText(status), status, detail, faults}) // strings always encode
}

func writeProblemPage(w http.ResponseWriter, status int, detail string, _ ...ui.QuotedFault) {
	writeHTML(w, status, ui.ProblemPage(http.StatusText(status), sentence(detail)))
}

func sentence(text string) string { return names.Capital(text) + "." }

func writeJSON(w http.ResponseWriter, status int, value any) error {
	return writeAs(w, "application/json", status, value)
}

func writeAs(w http.ResponseWriter, kind string, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	write(w, kind, status, append(body, '\n'))
	return nil
}

func writeHTML(w http.ResponseWriter, status int, node g.Node) {
	write(w, "text/html; charset=utf-8", status, []byte(ui.Render(node)))
}

func invitesRetry(status int) bool {
	return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

func write(w http.ResponseWriter, kind string, status int, body []byte) {
	w.Header().Set("Content-Type", kind)
	if invitesRetry(status) && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", strconv.Itoa(usualWait))
	}
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone needs no answer
}
