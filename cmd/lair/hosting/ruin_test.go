package hosting_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lair/lair/internal/store/storetest"
)

// ruinPage overwrites the SQLite page that holds a text.
func ruinPage(t *testing.T, db, text string) {
	t.Helper()
	const pageSize = 4096
	file, err := os.ReadFile(db)
	must(t, err)
	if !bytes.Contains(file, []byte(text)) {
		t.Fatalf("no page holds %s", text)
	}
	for at := bytes.Index(file, []byte(text)); at >= 0; at = bytes.Index(file, []byte(text)) {
		copy(file[at/pageSize*pageSize:], bytes.Repeat([]byte{0xff}, pageSize))
	}
	must(t, os.WriteFile(db, file, 0o600))
}

func TestABackupLeadsOutOfARuinedPage(t *testing.T) {
	db := storetest.SQLite.Address(t)
	s := serve(t, db)
	var tables []game
	var sights [][]sight
	for range 3 {
		g, err := s.create(`{"game": "md2", "scenario": "a", "seed": 1, "seats": [{"player": "human"}, {"player": "human"}]}`)
		must(t, err)
		s.playOn(g, 60)
		tables, sights = append(tables, g), append(sights, s.lookFromEachSeat(g))
	}
	unlucky := tables[1]
	moves := s.recordedMoves(unlucky)
	s.stop(os.Interrupt)
	ruinPage(t, db, `"decision":"`+moves[len(moves)/2].Decision)

	s = serve(t, db)
	if err := s.call(http.MethodDelete, unlucky.path, unlucky.host, nil, nil); err == nil || !strings.Contains(err.Error(), "lair backup") {
		t.Errorf("deleting it gives %v", err)
	}
	s.stop(os.Interrupt)
	file, fresh := filepath.Join(t.TempDir(), "lair.backup"), storetest.SQLite.Address(t)
	if said := run(t, 1, "backup", file, "--db", db); !strings.Contains(said, "lacks some of: table "+filepath.Base(unlucky.path)+".") {
		t.Errorf("the backup says %q", said)
	}
	run(t, 0, "restore", file, "--db", fresh)

	s = serve(t, fresh)
	wantSameSights(t, [][]sight{sights[0], sights[2]}, [][]sight{s.lookFromEachSeat(tables[0]), s.lookFromEachSeat(tables[2])})
	s.wantSoundRecord(unlucky)
	must(t, s.call(http.MethodDelete, unlucky.path, unlucky.host, nil, nil))
}
