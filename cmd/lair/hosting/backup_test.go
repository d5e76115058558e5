package hosting_test

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/store/storetest"
)

func wantSaid(t *testing.T, said, want string) {
	t.Helper()
	if !strings.Contains(said, want) {
		t.Errorf("it said %q, want %q", said, want)
	}
}

// wantNoPassword passes for a file, which has none.
func wantNoPassword(t *testing.T, said, db string) {
	t.Helper()
	if address, err := url.Parse(db); err == nil && address.User != nil {
		if password, _ := address.User.Password(); strings.Contains(said, password) {
			t.Errorf("it showed the password:\n%s", said)
		}
	}
}

func TestABackupDuringPlayRestoresAtANewAddress(t *testing.T) {
	for _, trip := range [][2]storetest.Kind{{storetest.SQLite, storetest.SQLite}, {storetest.SQLite, storetest.Postgres}, {storetest.Postgres, storetest.SQLite}} {
		t.Run(string(trip[0]+" to "+trip[1]), func(t *testing.T) {
			from, to, file := trip[0].Address(t), trip[1].Address(t), filepath.Join(t.TempDir(), "lair.backup")
			old := serve(t, from)
			resting, busy := newCrowd(old, 3), newCrowd(old, 3)
			resting.play(old, 30, func() {})
			busy.play(old, 30, func() {})
			talkative := resting[1].latest().game
			must(t, old.call(http.MethodPost, talkative.path+"/chat", talkative.tokens[0], map[string]string{"text": "See you there"}, nil))
			sights, movesBefore := resting.sights(old), map[*sitting]int{}
			for _, at := range busy.sittings() {
				movesBefore[at] = len(at.acknowledged)
			}
			var said string
			busy.play(old, 5, func() { said = run(t, 0, "backup", file, "--db", from) })
			old.kill()
			if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
				t.Errorf("the backup is %v: %v", info, err)
			}

			said += run(t, 0, "restore", file, "--db", to)
			s := serve(t, to)
			wantSameSights(t, resting.sights(s), sights)
			for at, least := range movesBefore {
				if moves := s.recordedMoves(at.game); len(moves) < least || !slices.Equal(moves, at.acknowledged[:len(moves)]) {
					t.Errorf("%s has the moves\n%v, want %d or more of\n%v", at.path, moves, least, at.acknowledged)
				}
			}
			var chat struct{ Messages []store.Message }
			if err := s.call(http.MethodGet, talkative.path+"/chat", "", nil, &chat); err != nil || len(chat.Messages) != 1 {
				t.Errorf("the chat is %v: %v", chat, err)
			}
			resting.play(s, 10, func() {})
			recoverInABrowser(t, s, talkative)
			wantNoPassword(t, said+old.output(), from)
			wantNoPassword(t, said+s.output(), to)
		})
	}
}

func TestABoxAndAPackMoveToPostgreSQL(t *testing.T) {
	const text = "name: Altar\nrooms:\n  - {id: dark-altar, damage: 7}\n"
	from, to, file := storetest.SQLite.Address(t), storetest.Postgres.Address(t), filepath.Join(t.TempDir(), "lair.backup")
	old := serve(t, from)
	unlocks := old.fillBox("club")
	var added struct{ ID, Token string }
	must(t, old.call(http.MethodPost, "/packs", "", []byte(text), &added))
	setup := `{"game": "bm", "packs": ["` + added.ID + `"], "seats": [{"player": "human"}, {"player": "human"}]}`
	packed, err := old.create(setup)
	must(t, err)
	wantSaid(t, run(t, 0, "backup", file, "--db", from), "1 pack")
	run(t, 0, "restore", file, "--db", to)

	s := serve(t, to)
	if now := s.unlocks("club"); !slices.Equal(now, unlocks) {
		t.Errorf("the box held %v, and holds %v", unlocks, now)
	}
	var found struct{ Text string }
	if err := s.call(http.MethodGet, "/packs/"+added.ID, "", nil, &found); err != nil || found.Text != text {
		t.Errorf("the pack is %q: %v", found.Text, err)
	}
	later, err := s.create(setup)
	must(t, err)
	for _, g := range []game{packed, later} {
		var laid struct{ Packs []struct{ Name string } }
		if err := s.call(http.MethodGet, g.path+"/packs", "", nil, &laid); err != nil || len(laid.Packs) != 1 {
			t.Errorf("%s has the packs %v: %v", g.path, laid.Packs, err)
		}
	}
	must(t, s.call(http.MethodDelete, "/packs/"+added.ID, added.Token, nil, nil))
}

// recoverInABrowser gives a seat back to someone whose cookie belongs to the old address.
func recoverInABrowser(t *testing.T, s *server, g game) {
	t.Helper()
	var link struct{ URL string }
	owner := s.awaitOutput(`/owner/(\S+)\n`)
	must(t, s.call(http.MethodPost, g.path+"/links", owner, map[string]any{"kind": "recover", "seat": 0}, &link))
	jar, err := cookiejar.New(nil)
	must(t, err)
	browser := &http.Client{Jar: jar, Timeout: patience}
	inLobby := func() bool {
		response, err := browser.Get(s.url)
		must(t, err)
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		must(t, err)
		return bytes.Contains(page, []byte(path.Base(g.path)))
	}
	before := inLobby()
	response, err := browser.PostForm(link.URL, nil)
	must(t, err)
	must(t, response.Body.Close())
	if after := inLobby(); before || !after {
		t.Errorf("the browser's lobby lists the table: %v before the link, %v after", before, after)
	}
}

func TestHalfABackupIsRefusedAndChangesNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
		db, folder := kind.Address(t), t.TempDir()
		whole, half, unmade := filepath.Join(folder, "whole"), filepath.Join(folder, "half"), filepath.Join(folder, "new", "lair.db")
		s := serve(t, db)
		everyone := newCrowd(s, 3)
		wantSaid(t, run(t, 0, "backup", whole, "--db", db), "3 tables")
		everyone.play(s, 20, func() {})
		sights := everyone.sights(s)
		wantSaid(t, run(t, 1, "restore", whole, "--db", db, "--force"), "stop every Lair")
		s.kill()

		text, err := os.ReadFile(whole)
		must(t, err)
		must(t, os.WriteFile(half, text[:len(text)/2], 0o600))
		wantSaid(t, run(t, 1, "restore", half, "--db", db, "--force"), "cut short")
		wantSaid(t, run(t, 1, "restore", half, "--db", unmade), "cut short")
		if _, err := os.Stat(filepath.Dir(unmade)); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("a refused restore made its database's folder: %v", err)
		}
		wantSaid(t, run(t, 1, "restore", whole, "--db", db), "--force")

		s = serve(t, db)
		wantSameSights(t, everyone.sights(s), sights)
		everyone.wantEveryMoveOnce(s)
	})
}
