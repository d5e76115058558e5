package table

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/store"
)

// LongestName is the most characters in a seat's name.
const LongestName = 24

// Status is what a table keeps beside its record.
type Status struct {
	Seats []Seat `json:"seats"`
	// Stuck is set once every move on offer has failed.
	Stuck bool `json:"stuck,omitempty"`
	Rewinding
	// BotsDue is set while bots have a move to make in the background.
	BotsDue bool `json:"bots_due,omitempty"`
	// Round and Result are copied from the game, for lobbies.
	Round  int            `json:"round"`
	Result *engine.Result `json:"result,omitempty"`
	// Box is the hash of the box's name, if there is one, and Banked what this table has added to it.
	Box    string   `json:"box,omitempty"`
	Banked []string `json:"banked,omitempty"`
	// LaterBoxes are those of the browsers that the host has moved to, which gain what Box does.
	LaterBoxes []string `json:"later_boxes,omitempty"`
	// Awaited is the people whom everyone may know that the game waits for. AwaitedSince holds it still: see noteAwaited.
	Awaited      engine.Seats `json:"awaited,omitempty"`
	AwaitedSince int          `json:"awaited_since,omitempty"`
	// Uncovered is the seats that one person plays, so that their page needs no cover between hands.
	Uncovered engine.Seats `json:"uncovered,omitempty"`
	Links     []Link       `json:"links,omitempty"`
	// Packs names those in play, and Scenario then the scenario, for lobbies, which do not read the content.
	Packs    []string `json:"packs,omitempty"`
	Scenario string   `json:"scenario,omitempty"`
	// Rematch is the id of the table that follows this one.
	Rematch string `json:"rematch,omitempty"`
	// Recorded counts the stored entries, so that a loss of some is noticed.
	Recorded int    `json:"recorded,omitempty"`
	Writer   Writer `json:"writer"`
}

// Seat is who sits somewhere, and what they are being asked.
type Seat struct {
	engine.Player
	EverHuman   bool `json:"ever_human,omitempty"`
	Resigned    bool `json:"resigned,omitempty"`
	EveryWindow bool `json:"every_window,omitempty"`
	SettleTies  bool `json:"settle_ties,omitempty"`
	// Orders holds the ids of the seat's standing orders, between spaces.
	Orders string `json:"orders,omitempty"`
	// PassUntil is the first round in which the seat is asked again.
	PassUntil int `json:"pass_until,omitempty"`
	// Decision is the open question's id, and Asking a hash of that question.
	Decision string `json:"decision,omitempty"`
	Asking   string `json:"asking,omitempty"`
	// Private counts the changes that only this seat sees, for its version.
	Private int   `json:"private,omitempty"`
	Hints   Hints `json:"hints,omitzero"`
}

// readStatus decodes a stored status, and checks that it names only seats that its table has.
func readStatus(text []byte, setup engine.Setup) (s Status, err error) {
	switch err := json.Unmarshal(text, &s); {
	case err != nil:
		return s, fmt.Errorf("its stored status is damaged: %w", err)
	case len(s.Seats) != setup.Players || len(s.Seats) > engine.MaxSeats || !s.has(s.Awaited|s.Uncovered) || s.Result != nil && !s.has(s.Result.Winners):
		return s, errors.New("its seats do not match its setup")
	}
	return s, nil
}

func (s *Status) has(seats engine.Seats) bool { return seats&^engine.FirstSeats(len(s.Seats)) == 0 }

// Players lists who sits where.
func (s *Status) Players() []engine.Player {
	players := make([]engine.Player, len(s.Seats))
	for i, seat := range s.Seats {
		players[i] = seat.Player
	}
	return players
}

// People lists the seats that a person plays now.
func (s *Status) People() engine.Seats { return s.seatsOf(engine.Human) }

// OpenSeats lists the seats that wait for a friend.
func (s *Status) OpenSeats() engine.Seats { return s.seatsOf(engine.OpenSeat) }

func (s *Status) seatsOf(player string) (seats engine.Seats) {
	for i, seat := range s.Seats {
		if seat.Player.Player == player {
			seats |= engine.Only(engine.Seat(i))
		}
	}
	return seats
}

func (s Seat) isOpen() bool { return s.Player.Player == engine.OpenSeat }

func (s *Seat) withdrawQuestion() {
	if s.Decision != "" {
		s.Decision, s.Asking = "", ""
		s.Private++
	}
}

// resolvePlayer checks a seat as a person typed it, and gives it a name if it has none.
func resolvePlayer(game *games.Game, seat int, typed engine.Player) (engine.Player, error) {
	kind, err := game.Player(typed.Player)
	name, unfit := cleanName(typed.Name)
	if err = cmp.Or(err, unfit); err != nil {
		return typed, Refuse(Invalid, "seat %d: %w", seat, err)
	}
	player := engine.Player{Player: kind, Name: name}
	switch bot, _, _ := strings.Cut(kind, ":"); {
	case name != "":
	case player.IsBot():
		player.Name = fmt.Sprintf("%s bot %d", names.Capital(bot), seat+1)
	default:
		player.Name = fmt.Sprintf("Player %d", seat+1)
	}
	return player, nil
}

// cleanName trims a name. It may not turn the writing round, since it is set into other people's sentences.
func cleanName(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	unfit := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }
	if utf8.RuneCountInString(name) > LongestName || !utf8.ValidString(name) || strings.ContainsFunc(name, unfit) {
		return "", fmt.Errorf("a name is one line of at most %d characters", LongestName)
	}
	return name, nil
}

// NewToken makes a token that nobody can guess.
func NewToken() string { return rand.Text() }

// Only hashes are stored, so a copy of the database opens no seat.
func hashToken(token string) string { return content.Hash([]byte(token)) }

// mostTokens bounds the queries that one request can cause.
const mostTokens = 64

// hashEach hashes tokens that are joined by commas.
func hashEach(tokens string) ([]string, error) {
	each := strings.Split(tokens, ",")
	if len(each) > mostTokens {
		return nil, Refuse(Unidentified, "%d tokens were sent, and the most is %d; send them in parts", len(each), mostTokens)
	}
	return names.Of(each, func(token string) string { return hashToken(strings.TrimSpace(token)) }), nil
}

// Caller is who is asking. The zero Caller is a spectator.
type Caller struct{ store.Grant }

// Known is false for a spectator.
func (c Caller) Known() bool { return c != Caller{} }

// Require refuses a spectator.
func (c Caller) Require() error {
	if !c.Known() {
		return Refuse(Unidentified, "the token is missing or unknown to this table; send a seat's or the host's as Authorization: Bearer TOKEN")
	}
	return nil
}

// Pick narrows a caller to one of its seats.
func (c Caller) Pick(seat int) (Caller, error) {
	if err := c.Require(); err != nil {
		return c, err
	}
	if seat < 0 || seat >= engine.MaxSeats || !c.Seats.Has(engine.Seat(seat)) {
		return c, Refuse(Forbidden, "your token does not hold seat %d; it holds %v", seat, c.Seats.List())
	}
	c.Seats = engine.Only(engine.Seat(seat))
	return c, nil
}
