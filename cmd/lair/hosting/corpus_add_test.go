package hosting_test

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/pack"
)

var newArchive = flag.String("add", "", "add this build's saves to the corpus, under this name")

const examples = "../../../examples"

func TestAddToTheCorpus(t *testing.T) {
	if *newArchive == "" {
		t.Skip("only with -add NAME")
	}
	folder := t.TempDir()
	db := filepath.Join(folder, "lair.db")
	s := serve(t, db)
	want := manifest{Box: "club", Chat: "Same time next week? <3"}
	records := corpusRecords(t, folder)
	for _, record := range records {
		g := s.open(record.Record)
		must(t, s.call(http.MethodPost, g.path+"/chat", g.tokens[0], map[string]string{"text": want.Chat}, nil))
		var exported json.RawMessage
		must(t, s.call(http.MethodGet, g.path+"/record", g.everyone(), nil, &exported))
		must(t, os.WriteFile(filepath.Join(folder, record.name+".json"), exported, 0o644))
		want.Tables = append(want.Tables, saved{record.name, g.path, record.Game, g.tokens, record.Revision, len(s.log(g)), s.lookFromEachSeat(g)})
	}
	want.Unlocks = s.fillBox(want.Box)
	var added struct{ ID string }
	must(t, s.call(http.MethodPost, "/packs", "", readFile(t, examples, "drowned-vaults.yaml"), &added))
	want.Pack = added.ID
	s.stop(os.Interrupt)
	run(t, 0, "backup", filepath.Join(folder, "lair.backup"), "--db", db)
	text, err := json.Marshal(want)
	must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, "manifest.json"), text, 0o644), os.MkdirAll(corpusFolder, 0o755)))

	file, err := os.OpenFile(filepath.Join(corpusFolder, *newArchive+".zip"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), file.Close()))
}

type namedRecord struct {
	name string
	*engine.Record
}

// corpusRecords has each game in mid-prompt, each campaign between scenarios, and a game with each example pack,
// which it copies to the folder.
func corpusRecords(t *testing.T, folder string) (records []namedRecord) {
	catalogue := games.All()
	for _, game := range catalogue {
		records = append(records, namedRecord{game.Alias, recordUntil(t, game, "", inMidPrompt)})
		for _, scenario := range game.Scenarios {
			if scenario.Campaign {
				records = append(records, namedRecord{game.Alias + "-" + scenario.ID, recordUntil(t, game, scenario.ID, afterAWin)})
			}
		}
	}
	paths, _ := filepath.Glob(examples + "/*.yaml")
	for _, path := range paths {
		name, text := filepath.Base(path), readFile(t, path)
		laid, err := pack.Read(name, text)
		must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, name), text, 0o644)))
		plain, err := catalogue.GameOf(laid)
		must(t, err)
		game, err := plain.WithPacks(laid)
		must(t, err)
		var own string
		for _, scenario := range game.Scenarios {
			if !slices.Contains(plain.Scenarios, scenario) {
				own = scenario.ID
			}
		}
		records = append(records, namedRecord{name, recordUntil(t, game, own, inMidPrompt)})
	}
	return records
}

func inMidPrompt(j *engine.Journal) bool {
	snapshot, err := j.Match.Snapshot()
	_, options := j.Match.Options(j.Match.Order()[0])
	_, isWindow := j.Match.Pass()
	return j.Moves() > 60 && err == nil && snapshot.Since > 0 && len(options) > 1 && !isWindow
}

func afterAWin(j *engine.Journal) bool {
	winners, _ := j.Ruleset.Rules().(engine.Campaigner).ChapterWinners(j.Match.View(engine.Spectator), 0)
	return winners != 0
}

// recordUntil is the first seed's game of two people that comes to a position.
func recordUntil(t *testing.T, game *games.Game, scenario string, reached func(*engine.Journal) bool) *engine.Record {
	t.Helper()
	setup, err := game.Resolve(engine.Setup{Players: 2, Scenario: scenario})
	must(t, err)
	ruleset, err := game.Load(game.Content, setup)
	must(t, err)
	for n := range uint64(20) {
		journal, seed := &engine.Journal{Ruleset: ruleset}, engine.SeedOf(n)
		_, err := journal.Begin(seed)
		must(t, err)
		if playUntil(t, journal, func() bool { return journal.Match.Result() == nil && reached(journal) }) {
			return &engine.Record{
				Header: engine.NewHeader(&game.Definition, setup, &seed), Content: string(game.Content), Entries: journal.Entries(),
				Players: []engine.Player{{Player: engine.Human, Name: "North"}, {Player: engine.Human, Name: "South"}},
			}
		}
	}
	t.Fatalf("no game of %s %s gets there", game.ID, scenario)
	return nil
}

// fillBox has bots play until they unlock something.
func (s *server) fillBox(box string) []string {
	for seed := 1; len(s.unlocks(box)) == 0; seed++ {
		g, err := s.create(fmt.Sprintf(`{"game": "ktho", "box": %q, "seed": %d, "seats": [{"player": "greedy"}, {"player": "greedy"}]}`, box, seed))
		must(s.t, err)
		eventually(s.t, func() error {
			if seen, err := s.look(g, g.host); err != nil || seen.Result == nil {
				return errors.Join(err, errors.New("the bots are still playing"))
			}
			return nil
		})
		must(s.t, s.call(http.MethodDelete, g.path, g.host, nil, nil))
	}
	return s.unlocks(box)
}
