package table

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/store"
)

// LinkKind is what a link does for whoever accepts it.
type LinkKind string

// The kinds of link.
const (
	// Invite seats a newcomer, who gives a name.
	Invite LinkKind = "invite"
	// Move takes seats to another device.
	Move LinkKind = "move"
	// Recover is a Move that the server's owner made, which the table is told of.
	Recover LinkKind = "recover"
)

// Link is an offer of seats, known by the hash of its key. Looking at it changes nothing.
type Link struct {
	Hash string   `json:"hash"`
	Kind LinkKind `json:"kind"`
	// Seats is empty in the table's own invite, which serves each open seat in turn. Any other link works once.
	Seats engine.Seats `json:"seats,omitempty"`
	Spent bool         `json:"spent,omitempty"`
	// Host lets a host's rights go along with the seats.
	Host bool `json:"host,omitempty"`
}

// The reasons why a link offers nothing.
var (
	ErrWrongLink = Refuse(NotFound, "this table knows no such link; check that all of it was copied, or ask for it again")
	ErrUsedLink  = Refuse(Conflict, "this link has been used or replaced, and works only once; ask for a new one")
	ErrTableFull = Refuse(Conflict, "every seat at this table has been taken, so its invite is used up; ask the host for a bot's seat or for the next game")
)

// spentLinksKept is how many used links a table can tell from wrong ones.
const spentLinksKept = 16

// Invite gives the key of the link to the table's open seats. It is derived from the caller's
// token, so that it can be shown again though only its hash is stored.
func (t *Table) Invite(ctx context.Context, token string) (key string, err error) {
	sum := sha256.Sum256([]byte("invite " + t.Now().ID + " " + token))
	key = base32.StdEncoding.EncodeToString(sum[:])[:26]
	_, err = t.change(ctx, func(d *draft) error {
		if err := d.Identify(token).Require(); err != nil {
			return err
		}
		if d.OpenSeats() == 0 {
			return Refuse(Conflict, "no seat is open; the host can invite a friend to a bot's seat by naming it")
		}
		if d.findLink(key) >= 0 {
			return errUnchanged
		}
		d.Links = append(slices.Clip(d.Links), Link{Hash: hashToken(key), Kind: Invite})
		return nil
	})
	return key, err
}

// InviteTo gives the key of a link with which one friend takes a seat over, as a latecomer does a bot's.
func (t *Table) InviteTo(ctx context.Context, caller Caller, seat int) (string, error) {
	return t.offer(ctx, Invite, false, func(d *draft) (engine.Seats, error) {
		if err := d.checkSeat(seat); err != nil {
			return 0, err
		}
		if !caller.Host {
			return 0, Refuse(Forbidden, "only the host can give a seat away; use the host's token")
		}
		if !d.IsFree(engine.Seat(seat)) {
			return 0, Refuse(Conflict, "that seat is %s's; they can pass it on with a private link of their own", d.Seats[seat].Name)
		}
		return engine.Only(engine.Seat(seat)), nil
	})
}

// MoveLink gives the key of a link that takes the caller's seats to another device.
func (t *Table) MoveLink(ctx context.Context, caller Caller) (string, error) {
	return t.offer(ctx, Move, caller.Host, func(d *draft) (engine.Seats, error) {
		if seats := caller.Seats &^ d.OpenSeats(); seats != 0 {
			return seats, nil
		}
		return 0, Refuse(Forbidden, "you sit in no seat here, so there is none to move")
	})
}

// RecoveryLink is MoveLink for a seat whose device is lost. Only the server's owner may be given it.
func (t *Table) RecoveryLink(ctx context.Context, seat int) (string, error) {
	return t.offer(ctx, Recover, true, func(d *draft) (engine.Seats, error) {
		if err := d.checkSeat(seat); err != nil {
			return 0, err
		}
		if !d.Seats[seat].EverHuman {
			return 0, Refuse(Conflict, "no person has had that seat, so there is nothing to recover")
		}
		return engine.Only(engine.Seat(seat)), nil
	})
}

// offer makes a link that works once, in place of any earlier one to the same seats.
func (t *Table) offer(ctx context.Context, kind LinkKind, mayHost bool, choose func(*draft) (engine.Seats, error)) (string, error) {
	key := NewToken()
	_, err := t.change(ctx, func(d *draft) error {
		seats, err := choose(d)
		if err == nil {
			d.spendLinks(seats)
			d.Links = append(d.Links, Link{Hash: hashToken(key), Kind: kind, Seats: seats, Host: mayHost && len(d.hostsOnlyOf(seats)) > 0})
		}
		return err
	})
	return key, err
}

func (m *Moment) findLink(key string) int {
	hash := hashToken(key)
	return slices.IndexFunc(m.Links, func(link Link) bool { return link.Hash == hash })
}

// spendLinks ends the links to some seats, and forgets the oldest that are spent.
func (d *draft) spendLinks(seats engine.Seats) {
	var kept []Link
	spent := 0
	for _, link := range slices.Backward(d.Links) {
		if link.Spent = link.Spent || link.Seats&seats != 0; link.Spent {
			spent++
		}
		if !link.Spent || spent <= spentLinksKept {
			kept = append(kept, link)
		}
	}
	slices.Reverse(kept)
	d.Links = kept
}

// vacate takes seats from every token and link.
func (d *draft) vacate(seats engine.Seats) {
	d.revoke(seats)
	d.spendLinks(seats)
}

// Offered is what a link's key would give now. The token of an open seat is an invite to it.
func (m *Moment) Offered(key string) (Link, error) {
	link := Link{Kind: Invite}
	if index := m.findLink(key); index >= 0 {
		link = m.Links[index]
	} else if grant, known := m.grants[hashToken(key)]; known {
		link.Seats = grant.Seats & m.OpenSeats()
		link.Spent = link.Seats == 0
	} else {
		return link, ErrWrongLink
	}
	switch {
	case link.Spent:
		return link, ErrUsedLink
	case link.Kind != Invite:
		return link, nil
	case link.Seats == 0 && m.OpenSeats() == 0:
		return link, ErrTableFull
	case link.Seats == 0:
		link.Seats = m.OpenSeats()
	}
	seat := link.Seats.List()[0]
	if link.Seats = engine.Only(seat); !m.IsFree(seat) {
		return link, ErrUsedLink
	}
	return link, nil
}

// Arrival is someone who accepts a link.
type Arrival struct {
	Key string
	// Token is given the seats.
	Token string
	// Name and SettleTies are for an invite.
	Name       string
	SettleTies bool
	// Keep leaves moved seats with their other devices too.
	Keep bool
	// Box names the arrival's own box, to which a host's unlocks come along.
	Box string
}

// Accept gives an arrival what a link offers.
func (t *Table) Accept(ctx context.Context, arrival Arrival) (*Moment, error) {
	return t.change(ctx, func(d *draft) error {
		link, err := d.Offered(arrival.Key)
		switch {
		case err != nil:
			return err
		case link.Kind == Invite:
			return d.seat(link.Seats.List()[0], arrival)
		case link.Kind == Recover:
			d.Journal.Note(fmt.Sprintf("The server's owner has moved %s's seat to another device.", d.NamesOf(link.Seats)))
		}
		d.carry(link, arrival.Token, arrival.Keep && link.Kind == Move)
		if link.Host {
			return d.shareBox(ctx, t.manager, arrival.Box)
		}
		return nil
	})
}

func (d *draft) seat(seat engine.Seat, arrival Arrival) error {
	name, err := cleanName(arrival.Name)
	switch {
	case err != nil:
		return Refuse(Invalid, "%w", err)
	case d.Identify(arrival.Token).Seats&^d.OpenSeats() != 0:
		return Refuse(Conflict, "you have a seat at this table already")
	case name == "":
		return Refuse(Invalid, "type a name, so that the others know who you are")
	case slices.ContainsFunc(d.Seats, func(s Seat) bool { return s.Player.Player == engine.Human && strings.EqualFold(s.Name, name) }):
		return Refuse(Invalid, "somebody at this table is called %s already; choose another name", name)
	}
	d.vacate(engine.Only(seat))
	d.grant(arrival.Token, store.Grant{Seats: engine.Only(seat)})
	s := &d.Seats[seat]
	s.Player, s.EverHuman, s.SettleTies = engine.Player{Player: engine.Human, Name: name}, true, arrival.SettleTies
	s.Orders, s.EveryWindow, s.PassUntil = "", false, 0 // they were another person's
	d.Journal.Note(seatNote(int(seat), s.Player))
	return nil
}

// carry gives a link's seats to a token. A host whose every seat goes takes the host's rights along, if the link allows.
func (d *draft) carry(link Link, token string, keep bool) {
	carried := store.Grant{Seats: link.Seats}
	for _, hash := range d.hostsOnlyOf(link.Seats) {
		if carried.Host = link.Host; link.Host && !keep {
			d.setGrant(hash, store.Grant{})
		}
	}
	if d.spendLinks(link.Seats); !keep {
		d.revoke(link.Seats)
	}
	d.grant(token, carried)
}

// hostsOnlyOf lists the hashes of the hosts' tokens that hold some of those seats, and no other.
func (m *Moment) hostsOnlyOf(seats engine.Seats) (hashes []string) {
	for hash, held := range m.grants {
		if held.Host && held.Seats != 0 && held.Seats&^seats == 0 {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}
