package hosting_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lair/lair/internal/bot"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/store/storetest"
)

// Each archive in the corpus is what one build stored: a database, its backup, each table's record, a pack,
// and the manifest. None is ever changed. If a test here fails, the build needs a migration.
const corpusFolder = "testdata/corpus"

// manifest is what the build that made an archive answered.
type manifest struct {
	Tables          []saved
	Box, Pack, Chat string
	Unlocks         []string
}

type saved struct {
	Name, Path, Game   string
	Tokens             []string
	Revision, LogLines int
	Sights             []sight
}

const correction = "A corrected rule"

func eachArchive(t *testing.T, test func(t *testing.T, folder string, want manifest)) {
	archives, _ := filepath.Glob(corpusFolder + "/*.zip")
	if len(archives) == 0 {
		t.Fatal("the corpus is empty")
	}
	for _, path := range archives {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := zip.OpenReader(path)
			must(t, err)
			defer archive.Close()
			folder := t.TempDir()
			must(t, os.CopyFS(folder, archive))
			var want manifest
			must(t, json.Unmarshal(readFile(t, folder, "manifest.json"), &want))
			test(t, folder, want)
		})
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func TestTheCorpusDatabasesOpenWholeAndPlayOn(t *testing.T) {
	eachArchive(t, func(t *testing.T, folder string, want manifest) {
		want.check(t, serve(t, filepath.Join(folder, "lair.db")))
	})
}

func TestTheCorpusBackupsRestoreWholeAndPlayOn(t *testing.T) {
	eachArchive(t, func(t *testing.T, folder string, want manifest) {
		storetest.Each(t, func(t *testing.T, kind storetest.Kind) {
			db := kind.Address(t)
			run(t, 0, "restore", filepath.Join(folder, "lair.backup"), "--db", db)
			want.check(t, serve(t, db))
		})
	})
}

func TestTheCorpusRecordsPlayToTheirEnds(t *testing.T) {
	catalogue := games.All()
	eachArchive(t, func(t *testing.T, folder string, want manifest) {
		for _, table := range want.Tables {
			record, err := engine.ReadRecord(bytes.NewReader(readFile(t, folder, table.Name+".json")))
			must(t, err)
			game, ruleset, err := catalogue.Bind(record.Header, []byte(record.Content))
			must(t, err)
			if game.Revision == record.Revision {
				must(t, catalogue.Verify(record))
			}
			journal, err := engine.Resume(ruleset, record.Entries)
			must(t, err)
			if !playUntil(t, journal, func() bool { return journal.Match.Result() != nil }) {
				t.Errorf("%s does not end", table.Name)
			}
		}
	})
}

func TestTheCorpusPacksStillApply(t *testing.T) {
	eachArchive(t, func(t *testing.T, folder string, _ manifest) {
		packs, _ := filepath.Glob(filepath.Join(folder, "*.yaml"))
		if len(packs) == 0 {
			t.Error("it has no pack")
		}
		for _, path := range packs {
			run(t, 0, "pack", "check", path, "--games", "10")
		}
	})
}

// playUntil has greedy play every seat, and reports whether done came to hold.
func playUntil(t *testing.T, journal *engine.Journal, done func() bool) bool {
	t.Helper()
	const longestGame = 50_000
	rng := engine.NewRand(engine.SeedOf(1))
	var minds [engine.MaxSeats]engine.Mind
	for moves := 0; !done(); moves++ {
		if journal.Match.Result() != nil || moves == longestGame {
			return false
		}
		seat := journal.Match.Order()[0]
		option, err := journal.Match.Think(t.Context(), bot.GreedyName, seat, engine.Thinking{Rand: &rng, Mind: &minds[seat]})
		must(t, err)
		_, err = journal.Choose(seat, option, "")
		must(t, err)
	}
	return true
}

func (want manifest) check(t *testing.T, s *server) {
	for _, table := range want.Tables {
		g := game{path: table.Path, tokens: table.Tokens}
		rules, err := games.All().Find(table.Game)
		must(t, err)
		log := s.log(g)
		if strings.Contains(strings.Join(log, "\n"), correction) {
			if rules.Revision == table.Revision {
				t.Errorf("%s was set back, although its rules have the same revision", table.Name)
			}
		} else {
			if len(log) < table.LogLines {
				t.Errorf("%s has %d of its %d log lines", table.Name, len(log), table.LogLines)
			}
			for seat, now := range s.lookFromEachSeat(g) {
				must(t, table.Sights[seat].keptIn(now, fmt.Sprint(table.Name, ", seat ", seat)))
			}
		}
		var chat struct{ Messages []struct{ Text string } }
		if must(t, s.call(http.MethodGet, g.path+"/chat", g.everyone(), nil, &chat)); len(chat.Messages) != 1 || chat.Messages[0].Text != want.Chat {
			t.Errorf("%s has the chat %v", table.Name, chat)
		}
		s.playOn(g, 10)
	}
	if open := s.unlocks(want.Box); !slices.Equal(open, want.Unlocks) {
		t.Errorf("the box holds %v, not %v", open, want.Unlocks)
	}
	_, err := s.create(`{"game": "bm", "packs": ["` + want.Pack + `"], "seats": [{"player": "human"}, {"player": "greedy"}]}`)
	must(t, err)
}

// keptIn allows a later build to reword things, and to add fields and options.
func (s sight) keptIn(now sight, where string) error {
	if (s.Decision == nil) != (now.Decision == nil) || s.Decision != nil && s.Decision.ID != now.Decision.ID {
		return fmt.Errorf("%s was asked %v, and is now asked %v", where, s.Decision, now.Decision)
	}
	var before, after any
	_, _ = json.Unmarshal(s.View, &before), json.Unmarshal(now.View, &after) // both were read as JSON
	return within(before, after, where+": view")
}

func within(before, after any, path string) error {
	switch before := before.(type) {
	case map[string]any:
		fields, _ := after.(map[string]any)
		for key, value := range before {
			if err := within(value, fields[key], path+"."+key); err != nil {
				return err
			}
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			return fmt.Errorf("%s was %v, and is now %v", path, before, after)
		}
		for i := range before {
			if err := within(before[i], items[i], fmt.Sprint(path, ".", i)); err != nil {
				return err
			}
		}
	default:
		if before != after {
			return fmt.Errorf("%s was %v, and is now %v", path, before, after)
		}
	}
	return nil
}

func (s *server) log(g game) (lines []string) {
	s.t.Helper()
	var log struct{ Entries []struct{ Text string } }
	must(s.t, s.call(http.MethodGet, g.path+"/log", g.tokens[0], nil, &log))
	for _, entry := range log.Entries {
		lines = append(lines, entry.Text)
	}
	return lines
}

// playOn makes that many moves, unless the game ends first.
func (s *server) playOn(g game, moves int) {
	s.t.Helper()
	seen, err := s.look(g, g.everyone())
	for ; err == nil && moves > 0 && seen.Result == nil; moves-- {
		if seen.Decision == nil {
			s.t.Fatalf("nobody is asked at %s", g.path)
		}
		seen, err = s.move(g, g.everyone(), seen.anyMove())
	}
	must(s.t, err)
}

func (s *server) unlocks(box string) (ids []string) {
	s.t.Helper()
	var held struct {
		Games []struct{ Open []struct{ ID string } }
	}
	must(s.t, s.call(http.MethodGet, "/boxes/"+box, "", nil, &held))
	for _, game := range held.Games {
		for _, unlock := range game.Open {
			ids = append(ids, unlock.ID)
		}
	}
	return ids
}
