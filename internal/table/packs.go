package table

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/store"
)

const (
	// MostPacksLaid is how many packs can be chosen at once.
	MostPacksLaid = 8
	// packPatience is how long the reading of packs waits for a core.
	packPatience = 15 * time.Second
	laidKept     = 16
)

// Pack is one that can be laid over a game: an upload, or one that the server was started with.
type Pack struct {
	store.Pack
	Served bool `json:"served"`
}

// PackFile is a pack as it arrives.
type PackFile struct {
	Name string
	Data []byte
}

// packShelf is the server's own packs, which are settled before it serves, and the games last made with any others.
type packShelf struct {
	served []Pack
	// usual holds the games that the server's packs change, by id.
	usual map[string]*games.Game
	laid  *lru.Cache[string, laidGame]
}

type laidGame struct {
	game   *games.Game
	faults error
}

func newPackShelf() *packShelf {
	laid, _ := lru.New[string, laidGame](laidKept) // the size is positive
	return &packShelf{usual: map[string]*games.Game{}, laid: laid}
}

// describe reads a pack's header, and gives it an id that no other text can have. Its error is content.Faults.
func (m *Manager) describe(file PackFile) (Pack, *games.Game, error) {
	read, err := pack.Read(file.Name, file.Data)
	if err != nil {
		return Pack{}, nil, err
	}
	game, err := m.games.GameOf(read)
	if err != nil {
		return Pack{}, nil, err
	}
	text := string(content.UTF8(file.Data))
	return Pack{Pack: store.Pack{
		ID: content.Hash([]byte(FileName(read.File) + "\x00" + text))[:32], Game: game.ID, File: read.File, Name: read.Name, About: read.About, Size: len(text), Text: text,
	}}, game, nil
}

func lay(game *games.Game, packs []Pack) (*games.Game, error) {
	read := make([]*pack.Pack, len(packs))
	for i, p := range packs {
		var err error
		if read[i], err = pack.Read(p.File, []byte(p.Text)); err != nil {
			return nil, err
		}
	}
	return game.WithPacks(read...)
}

// ServePacks puts packs in force, in order, for the new tables of their games. It is called before the manager
// is in use, and its error is every fault that they have.
func (m *Manager) ServePacks(files []PackFile) error {
	var faults content.Faults
	for _, file := range files {
		described, _, err := m.describe(file)
		faults.Take("", err)
		if described.Served = true; err == nil && !slices.Contains(m.packs.served, described) {
			m.packs.served = append(m.packs.served, described)
		}
	}
	for _, game := range m.games {
		if packs := m.servedPacks(game); len(packs) > 0 {
			laid, err := lay(game, packs)
			faults.Take("", err)
			m.packs.usual[game.ID] = laid
		}
	}
	for i, served := range m.packs.served {
		m.packs.served[i].File = FileName(served.File) // its folder is no visitor's business
	}
	return faults.Err()
}

func (m *Manager) servedPacks(game *games.Game) []Pack {
	return slices.DeleteFunc(slices.Clone(m.packs.served), func(p Pack) bool { return p.Game != game.ID })
}

// Usual is a game as a new table has it unless its maker chooses packs.
func (m *Manager) Usual(game *games.Game) *games.Game {
	if laid := m.packs.usual[game.ID]; laid != nil {
		return laid
	}
	return game
}

// UsualGames is the catalogue with the server's packs.
func (m *Manager) UsualGames() games.Catalogue {
	usual := make(games.Catalogue, len(m.games))
	for i, game := range m.games {
		usual[i] = m.Usual(game)
	}
	return usual
}

// Pack finds anyone's pack by its id, or one of the server's by its name.
func (m *Manager) Pack(ctx context.Context, id string) (Pack, error) {
	if at := slices.IndexFunc(m.packs.served, func(p Pack) bool { return names.Same(p.ID, id) || names.Same(p.Name, id) }); at >= 0 {
		return m.packs.served[at], nil
	}
	if folded := names.Fold(id); isPackID(folded) {
		stored, found, err := m.store.Pack(ctx, folded)
		if err != nil {
			return Pack{}, storeRefusal(err)
		} else if found {
			return Pack{Pack: stored}, nil
		}
	}
	return Pack{}, Refuse(NotFound, "there is no pack %s; it may have been deleted, so add it again or leave it out", names.Quote(id))
}

func isPackID(text string) bool {
	return len(text) == 32 && strings.Trim(text, "0123456789abcdef") == ""
}

// Choose finds the packs with some ids, which must be for one game. A nil list chooses the server's own.
func (m *Manager) Choose(ctx context.Context, game *games.Game, ids []string) (packs []Pack, err error) {
	if ids == nil {
		return m.servedPacks(game), nil
	}
	if most := MostPacksLaid + len(m.servedPacks(game)); len(ids) > most {
		return nil, Refuse(Invalid, "%d packs are chosen, and the limit is %d; join some in one file", len(ids), most)
	}
	for _, id := range ids {
		found, err := m.Pack(ctx, id)
		switch refusal, _ := errors.AsType[*Refusal](err); {
		case err != nil && refusal.Reason == NotFound:
			return packs, Refuse(Invalid, "%v", err)
		case err != nil:
			return packs, err
		case found.Game != game.ID:
			return packs, Refuse(Invalid, "the pack %s is for %s, not %s; leave it out", names.Quote(found.Name), found.Game, game.ID)
		case slices.ContainsFunc(packs, func(p Pack) bool { return p.ID == found.ID }):
			return packs, Refuse(Invalid, "the pack %s is chosen twice; keep one", names.Quote(found.Name))
		}
		packs = append(packs, found)
	}
	return packs, nil
}

// Lay gives a game of the catalogue with packs laid over it in order.
func (m *Manager) Lay(ctx context.Context, game *games.Game, packs []Pack) (*games.Game, error) {
	keyOf := func(packs []Pack) string {
		return strings.Join(names.Of(packs, func(p Pack) string { return p.ID }), " ")
	}
	key := keyOf(packs)
	switch key {
	case "":
		return game, nil
	case keyOf(m.servedPacks(game)):
		return m.Usual(game), nil
	}
	laid, known := m.packs.laid.Get(key)
	if !known {
		if err := m.onCore(ctx, func() {
			if laid, known = m.packs.laid.Get(key); !known { // another request may have made it while this one waited
				laid.game, laid.faults = lay(game, packs)
				m.packs.laid.Add(key, laid)
			}
		}); err != nil {
			return nil, err
		}
	}
	return laid.game, refuseFaults(laid.faults, packs)
}

func (m *Manager) onCore(ctx context.Context, work func()) error {
	patience, giveUp := context.WithTimeout(ctx, packPatience)
	defer giveUp()
	if m.cores.run(ctx, patience, awaited, func(context.Context) error { work(); return nil }) != nil {
		return Refuse(Unavailable, "the server is too busy to read packs just now; try again in a moment")
	}
	return nil
}

// packNote tells a new table's players what its packs change.
func packNote(laid pack.Summary) string {
	const told = 3
	count := len(laid.Changes) + laid.More
	lines := names.Of(laid.Changes[:min(len(laid.Changes), told)], pack.Change.String)
	if count > len(lines) {
		lines = append(lines, "and "+names.Count(count-len(lines), "more change"))
	}
	return "This table plays with the pack “" + laid.Name + "”. " + strings.Join(lines, "; ") + "."
}

func (m *Moment) namePacks() {
	if len(m.Game.Packs) > 0 {
		m.Packs = names.Of(m.Game.Packs, func(laid pack.Summary) string { return laid.Name })
		m.Scenario = m.Game.Scenario(m.Header.Setup).Name
	}
}
