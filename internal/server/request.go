package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

const (
	largestBody   = 64 << 10
	largestRecord = 32 << 20

	// A browser has one token for all its tables. Browsers keep a cookie 400 days at most,
	// so each page renews it.
	cookieName = "lair"
	cookieLife = 400 * 24 * time.Hour
)

func cookieToken(r *http.Request) string {
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

// browserToken gives the visitor's token, making one for a new visitor.
func browserToken(w http.ResponseWriter, r *http.Request) string {
	token := cookieToken(r)
	if token == "" {
		token = table.NewToken()
	}
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: isSecure(r),
	})
	return token
}

// browserBox names a browser's own box. The name is as hard to guess as the token, and does not give it away.
func browserBox(token string) string { return content.Hash([]byte("box " + token))[:32] }

// settlesTies is the ties setting that a browser last chose, which its script keeps in a cookie.
func settlesTies(r *http.Request) bool {
	cookie, err := r.Cookie("lair-ties")
	return err == nil && table.Ties(cookie.Value) == table.SettleTies
}

// tokenOf prefers the Authorization header, and says whether there was one.
func tokenOf(r *http.Request) (token string, sent bool) {
	header := r.Header.Get("Authorization")
	if header == "" {
		return cookieToken(r), false
	}
	if scheme, token, _ := strings.Cut(header, " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token), true
	}
	return "", true
}

// visit finds a request's table, and who is asking there.
func (s *server) visit(r *http.Request) (*table.Table, table.Caller, error) {
	t, err := s.tables.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, table.Caller{}, err
	}
	caller, err := callerAt(t.Now(), r)
	return t, caller, err
}

func callerAt(now *table.Moment, r *http.Request) (table.Caller, error) {
	token, sent := tokenOf(r)
	caller := now.Identify(token)
	if sent && !caller.Known() {
		return caller, table.Refuse(table.Unidentified, "this table does not know that token; send one of its own as Authorization: Bearer TOKEN, or none to watch")
	}
	if !r.URL.Query().Has("seat") {
		return caller, nil
	}
	seat, err := number("seat", r.URL.Query().Get("seat"))
	if err != nil {
		return caller, err
	}
	return caller.Pick(seat)
}

func number(name, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, refuse(http.StatusBadRequest, "%s is %q, and must be a whole number", name, text)
	}
	return n, nil
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, largestBody))
	if err != nil {
		return unreadable(err)
	}
	if err := content.DecodeJSON(bytes.TrimPrefix(body, []byte("\ufeff")), into); err != nil {
		return refuse(http.StatusBadRequest, "the body cannot be read (%w); %s/openapi.json gives its form", err, apiRoot)
	}
	return nil
}

func readForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, largestBody)
	if err := r.ParseForm(); err != nil {
		return unreadable(err)
	}
	return nil
}

func unreadable(err error) error {
	if limit, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the upload is over the limit of %s", sizeOf(limit.Limit))
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return refuse(http.StatusRequestTimeout, "the body came too slowly; send it again over a better connection")
	}
	return table.Refuse(table.Invalid, "%w", err)
}

func sizeOf(bytes int64) string {
	if bytes >= 1<<20 {
		return strconv.FormatInt(bytes>>20, 10) + " MB"
	}
	return strconv.FormatInt(bytes>>10, 10) + " KB"
}

func readRecord(body io.Reader) (*engine.Record, error) {
	record, err := engine.ReadRecord(body)
	if err != nil {
		return nil, unreadable(err)
	}
	return record, nil
}
