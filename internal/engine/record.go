package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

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
	Content string   `json:"content"`
	Entries []Entry  `json:"entries"`
	Result  *Result  `json:"result"`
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
// Choice, Snapshot and Note is set; a Note may come with a Rewind.
type Entry struct {
	// Start marks events that follow no choice: play from the snapshot after it.
	Start    bool      `json:"start,omitempty"`
	Choice   *Choice   `json:"choice,omitempty"`
	Events   []Logged  `json:"events,omitempty"`
	Snapshot *Snapshot `json:"snapshot,omitempty"`
	Note     *Note     `json:"note,omitempty"`
	// Rewind takes back the entries from this index on, notes apart.
	Rewind *int `json:"rewind,omitempty"`
}

// Choice is an answer to a question.
type Choice struct {
	Seat   Seat   `json:"seat"`
	Option string `json:"option"`
	// Decision is the id that a person answered. Bots and stop settings have none.
	Decision string  `json:"decision,omitempty"`
	Pass     bool    `json:"pass,omitempty"`
	Barrier  Barrier `json:"barrier,omitempty"`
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
	var probe struct{ Format int }
	if err := json.Unmarshal(data, &probe); err != nil {
		return nil, Damaged(fmt.Errorf("it is not whole JSON: %w", err))
	}
	if probe.Format > RecordFormat {
		return nil, fmt.Errorf("the record has format %d, and this Lair reads up to %d; upgrade Lair", probe.Format, RecordFormat)
	}
	if probe.Format < 1 {
		return nil, errors.New("this is not a Lair record: it has no format; export one from a table's menu")
	}
	var record Record
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&record); err != nil {
		return nil, Damaged(err)
	}
	switch {
	case content.Hash([]byte(record.Content)) != record.ContentHash:
		return nil, Damaged(errors.New("its content does not match content_hash"))
	case len(record.Players) != record.Setup.Players:
		return nil, Damaged(fmt.Errorf("it lists %d seats for %d players", len(record.Players), record.Setup.Players))
	}
	return &record, nil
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
