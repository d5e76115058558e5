package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

var deadLinkTitles = map[error]string{
	table.ErrWrongLink: "This link is not right",
	table.ErrUsedLink:  "This link has been used",
	table.ErrTableFull: "This table is full",
}

// joinPage shows what a link offers, and accepts it only when its form is sent: chat apps open links to preview them.
func (s *server) joinPage(w http.ResponseWriter, r *http.Request) error {
	t, err := s.tables.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	browser, now := browserToken(w, r), t.Now()
	link, refusal := now.Offered(r.PathValue("key"))
	seated := func() bool { return t.Now().Identify(browser).Seats&^t.Now().OpenSeats() != 0 }
	// Whoever comes by their link again, or sends its form twice, is shown to their seat.
	done := seated() && (refusal != nil || link.Kind == table.Invite)
	if !done && refusal == nil && r.Method == http.MethodPost {
		refusal = accept(w, r, t)
		done = seated() && (refusal == nil || link.Kind == table.Invite || errors.Is(refusal, table.ErrUsedLink))
	}
	if done {
		http.Redirect(w, r, "/t/"+now.ID, http.StatusSeeOther)
		return nil
	}
	for dead, title := range deadLinkTitles {
		if errors.Is(refusal, dead) {
			writeHTML(w, statusOf(refusal), ui.DeadLinkPage(title, sentence(refusal.Error()), now.ID))
			return nil
		}
	}
	join, status := joinForm(now, link), http.StatusOK
	if join.Name = cmp.Or(r.PostForm.Get(ui.NameField), usualName(r)); refusal != nil {
		join.Problem, status = sentence(refusal.Error()), statusOf(refusal)
	}
	writeHTML(w, status, join.Page())
	return nil
}

func joinForm(now *table.Moment, link table.Link) ui.Join {
	join := ui.Join{Game: now.Game.ID, Title: now.Game.Name, Cover: now.Game.Look.Cover, LongestName: table.LongestName, Table: now.ID, Packs: now.Game.Packs}
	if others := engine.FirstSeats(len(now.Seats)) &^ now.OpenSeats() &^ link.Seats; others != 0 {
		join.Company = "With " + now.NamesOf(others) + "."
	}
	if scenario := now.Game.Scenario(now.Header.Setup); scenario.ID != "" {
		join.Company = strings.TrimSpace(scenario.Name + ". " + join.Company)
	}
	if link.Kind != table.Invite {
		join.Moving, join.Recovering = now.NamesOf(link.Seats), link.Kind == table.Recover
	}
	return join
}

func accept(w http.ResponseWriter, r *http.Request, t *table.Table) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	if cookieToken(r) == "" {
		return table.Refuse(table.Invalid, "your browser sent no cookie, which is where Lair keeps your seat; allow cookies for this address and try again")
	}
	name := r.PostForm.Get(ui.NameField)
	_, err := t.Accept(r.Context(), table.Arrival{
		Key: r.PathValue("key"), Token: cookieToken(r), Name: name, SettleTies: settlesTies(r), Keep: r.PostForm.Has(ui.KeepField),
		Box: browserBox(cookieToken(r)),
	})
	if err == nil {
		rememberName(w, r, name)
	}
	return err
}

const nameCookie = "lair-name"

// usualName is the one that a browser last sat down with.
func usualName(r *http.Request) string {
	cookie, err := r.Cookie(nameCookie)
	if err != nil {
		return ""
	}
	name, _ := url.QueryUnescape(cookie.Value) // an unreadable one is none
	return name
}

func rememberName(w http.ResponseWriter, r *http.Request, name string) {
	if name = strings.TrimSpace(name); name != "" {
		http.SetCookie(w, &http.Cookie{Name: nameCookie, Value: url.QueryEscape(name), Path: "/", MaxAge: int(cookieLife.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: isSecure(r)})
	}
}
