package server

import (
	"net/http"

	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// watchLink is the kind of link that gives no seat.
const watchLink table.LinkKind = "watch"

var linkKinds = []string{string(table.Invite), string(table.Move), string(table.Recover), string(watchLink)}

// linkOrder is a request for a link.
type linkOrder struct {
	Kind string
	Seat *int
}

// makeLink gives a link for the holder of token, and the key in it if it has one.
func (s *server) makeLink(r *http.Request, t *table.Table, token string, order linkOrder) (card ui.LinkCard, key string, err error) {
	index, err := names.Find("kind of link", order.Kind, linkKinds)
	if err != nil {
		return card, "", table.Refuse(table.Invalid, "%w", err)
	}
	ctx, now, caller := r.Context(), t.Now(), t.Now().Identify(token)
	var title, advice string
	switch kind := table.LinkKind(linkKinds[index]); {
	case kind == watchLink:
		card = s.linkTo(r, "/t/"+now.ID)
		card.Title, card.Advice = "Let others watch", "Anyone with this link sees the table and the chat, and no hidden card."
		return card, "", nil
	case kind == table.Recover && !s.isOwner(token):
		return card, "", table.Refuse(table.Forbidden, "only the server's owner recovers seats; send the token from the owner's link that Lair printed")
	case kind == table.Recover && order.Seat == nil:
		return card, "", table.Refuse(table.Invalid, "say which seat to recover")
	case kind == table.Recover:
		if key, err = t.RecoveryLink(ctx, *order.Seat); err == nil {
			title, advice = "Recover "+now.Seats[*order.Seat].Name+"'s seat", "Give this to that player alone. It works once, and takes the seat from any other device."
		}
	case !caller.Known():
		err = caller.Require()
	case kind == table.Invite && order.Seat == nil:
		title, advice = "Invite your friends", "Each friend scans the code or opens the link, and types a name."
		key, err = t.Invite(ctx, token)
	case kind == table.Invite:
		title, advice = "Invite a friend to this seat", "They scan the code or open the link, type a name and take over. It works once."
		key, err = t.InviteTo(ctx, caller, *order.Seat)
	default:
		title, advice = "Move to another device", "Scan this or open the link there. Keep it private: whoever uses it first gets the seat."
		if order.Seat != nil {
			caller, err = caller.Pick(*order.Seat)
		}
		if err == nil {
			key, err = t.MoveLink(ctx, caller)
		}
	}
	card = s.linkTo(r, joinPath(now.ID, key))
	card.Title, card.Advice = title, advice
	return card, key, err
}

func joinPath(id, key string) string { return "/t/" + id + "/join/" + key }

func (s *server) orderLink(w http.ResponseWriter, r *http.Request) (card ui.LinkCard, key string, err error) {
	t, err := s.tables.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return card, "", err
	}
	var order linkOrder
	if err := readJSON(w, r, &order); err != nil {
		return card, "", err
	}
	token, _ := tokenOf(r)
	return s.makeLink(r, t, token, order)
}

func (s *server) createLink(w http.ResponseWriter, r *http.Request) error {
	card, key, err := s.orderLink(w, r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, struct {
		URL string `json:"url"`
		Key string `json:"key,omitempty"`
	}{card.URL, key})
}

// linkCard is createLink for a page.
func (s *server) linkCard(w http.ResponseWriter, r *http.Request) error {
	card, _, err := s.orderLink(w, r)
	if err != nil {
		writeProblem(w, statusOf(err), err.Error())
	} else {
		writeHTML(w, http.StatusOK, card.Draw())
	}
	return nil
}

func (s *server) acceptLink(w http.ResponseWriter, r *http.Request) error {
	t, err := s.tables.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	var body struct {
		Key, Name string
		Keep      bool
	}
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	token := table.NewToken()
	now, err := t.Accept(r.Context(), table.Arrival{Key: body.Key, Token: token, Name: body.Name, Keep: body.Keep})
	if err != nil {
		return err
	}
	return writeTable(w, now, now.Identify(token), token)
}
