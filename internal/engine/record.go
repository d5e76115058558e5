package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lair/lair/internal/content"
)

// RecordFormat is the version of the record's layout.
const RecordFormat = 1

// Record is a whole game as a file. It holds every secret.
type Record struct {
	Header
	Players []Player `json:"seats"`
	// EveryWindow is the seats whose people stop at every window.
	EveryWindow Seats `json:"every_window,omitempty"`
	// SettleTies is the seats whose people leave their ties to the table.
	SettleTies Seats `json:"settle_ties,omitempty"`
	// Orders is the ids of the standing orders of each seat that has any.
	Orders map[Seat][]string `json:"orders,omitempty"`
	// Rewinds is set if the table lets its people agree to rewind.
	Rewinds bool    `json:"rewinds,omitempty"`
	Content string  `json:"content"`
	Entries []Entry `json:"entries"`
	Result  *Result `json:"result"`
}

// Header is the part of a record that never changes.
type Header struct {
	Format      int    `json:"format"`
	Game        string `json:"game"`
	Revision    int    `json:"revision"`
	Setup       Setup  `json:"setup"`
	Seed        Seed   `json:"seed"`
	SeedChosen  bool   `json:"seed_chosen,omitempty"`
	ContentHash string `json:"content_hash"`
}

// NewHeader starts a record of a resolved setup with the built-in content.
// Without a chosen seed it takes a random one.
func NewHeader(game *Definition, setup Setup, chosen *Seed) Header {
	header := Header{
		Format: RecordFormat, Game: game.ID, Revision: game.Revision, Setup: setup,
		Seed: RandomSeed(), ContentHash: content.Hash(game.Content),
	}
	if chosen != nil {
		header.Seed, header.SeedChosen = *chosen, true
	}
	return header
}

// Player is who sits in a seat.
type Player struct {
	// Player is Human, OpenSeat or a bot's name.
	Player string `json:"player"`
	Name   string `json:"name"`
}

// The players that are not bots.
const (
	Human    = "human"
	OpenSeat = "open"
)

// IsBot reports whether a bot has the seat.
func (p Player) IsBot() bool { return p.Player != Human && p.Player != OpenSeat }

// Entry is one line of a record, which only ever grows. Exactly one of Start,
// Choice, Yield, Snapshot and Note is set; a Note may come with a Rewind or a Resign.
type Entry struct {
	// Start marks events that follow no choice: play from the snapshot after it.
	Start    bool      `json:"start,omitempty"`
	Choice   *Choice   `json:"choice,omitempty"`
	Events   []Logged  `json:"events,omitempty"`
	Yield    *Yield    `json:"yield,omitempty"`
	Snapshot *Snapshot `json:"snapshot,omitempty"`
	Note     *Note     `json:"note,omitempty"`
	// Rewind takes back the entries from this index on, notes apart.
	Rewind *int         `json:"rewind,omitempty"`
	Resign *Resignation `json:"resign,omitempty"`
}

// Decision is the id that a person answered with this entry, if any.
func (e Entry) Decision() string {
	switch {
	case e.Choice != nil:
		return e.Choice.Decision
	case e.Yield != nil:
		return e.Yield.Decision
	}
	return ""
}

// Choice is an answer to a question.
type Choice struct {
	Seat   Seat   `json:"seat"`
	Option string `json:"option"`
	// Decision is the id that a person answered. Bots and stop settings have none.
	Decision string `json:"decision,omitempty"`
	Pass     bool   `json:"pass,omitempty"`
	// Tie marks a tie that no person settled, or the answer of a standing order.
	Tie bool `json:"tie,omitempty"`
	// MidAction marks a person's choice that goes on with their earlier one, for undo.
	MidAction bool    `json:"mid_action,omitempty"`
	Barrier   Barrier `json:"barrier,omitempty"`
}

// Logged is an event and who may know of it.
type Logged struct {
	To    Seats           `json:"to"`
	Event json.RawMessage `json:"event"`
}

// Snapshot is the state at a checkpoint that came Since choices ago.
type Snapshot struct {
	Round int             `json:"round"`
	Since int             `json:"since,omitempty"`
	State json.RawMessage `json:"state"`
}

// Note is a log line from the table rather than the rules.
type Note struct {
	To   Seats  `json:"to"`
	Text string `json:"text"`
}

// ReadRecord parses a record and checks its form. Replaying it is Verify's job.
func ReadRecord(file io.Reader) (*Record, error) {
	data, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	var probe map[string]json.RawMessage
	if err := content.DecodeJSON(data, &probe); err != nil {
		return nil, Damaged(err)
	}
	if probe["format"] == nil {
		return nil, errors.New("this is not a Lair record: it has no format; export one from a table's menu")
	}
	if format, _ := strconv.Atoi(string(probe["format"])); format > RecordFormat {
		return nil, fmt.Errorf("the record has format %d, and this Lair reads up to %d; upgrade Lair", format, RecordFormat)
	}
	var record Record
	if err = content.DecodeJSON(data, &record); err == nil {
		err = record.checkForm()
	}
	if err != nil {
		return nil, Damaged(err)
	}
	return &record, nil
}

func (r *Record) checkForm() error {
	begun := slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Start })
	switch {
	case r.Format < 1 || r.Revision < 1:
		return errors.New("its format and revision must be 1 or more")
	case content.Hash([]byte(r.Content)) != r.ContentHash:
		return errors.New("its content does not match content_hash")
	case r.Result.winners()&^FirstSeats(min(max(r.Setup.Players, 0), MaxSeats)) != 0:
		return errors.New("its result names a seat that it does not have")
	case len(r.Players) != r.Setup.Players:
		return fmt.Errorf("it lists %d seats for %d players", len(r.Players), r.Setup.Players)
	case slices.ContainsFunc(r.Players, func(p Player) bool { return p.Player == "" || p.Name == "" }):
		return errors.New("a seat has no player or no name")
	case begun == slices.ContainsFunc(r.Players, func(p Player) bool { return p.Player == OpenSeat }):
		return errors.New("it must have a start among its entries, or else an open seat")
	}
	return nil
}

// Damaged words a fault found in a record.
func Damaged(cause error) error {
	return fmt.Errorf("the record is damaged: %w; export it again or use an earlier copy", cause)
}

// Names lists the players' names by seat.
func Names(players []Player) []string {
	listed := make([]string, len(players))
	for seat, player := range players {
		listed[seat] = player.Name
	}
	return listed
}
