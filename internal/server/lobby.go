package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) lobby(w http.ResponseWriter, r *http.Request) error {
	return s.writeLobby(w, r, browserToken(w, r), nil)
}

// writeLobby draws the lobby. After a refusal it says why, and keeps what was chosen.
func (s *server) writeLobby(w http.ResponseWriter, r *http.Request, token string, refusal error) error {
	rows, err := s.lobbyRows(r, token)
	if err != nil {
		return err
	}
	lobby, status := ui.Lobby{Tables: rows, Guides: s.guides()}, http.StatusOK
	sent := r.URL.Query()
	if refusal != nil {
		lobby.Problem, status, sent = sentence(refusal.Error()), statusOf(refusal), r.PostForm
	}
	if lobby.Games, err = s.gameForms(r, token, sent, s.tables.Games()); err != nil {
		return err
	}
	for i, form := range lobby.Games {
		if refusal != nil && names.Same(form.ID, sent.Get(ui.GameField)) {
			lobby.Games[i].Problem, lobby.Problem = lobby.Problem, ""
		}
	}
	writeHTML(w, status, lobby.Page())
	return nil
}

// newGameForm is one game's form, for the packs that have just been chosen in it.
func (s *server) newGameForm(w http.ResponseWriter, r *http.Request) error {
	game, err := s.tables.Games().Find(r.URL.Query().Get(ui.GameField))
	if err != nil {
		return table.Refuse(table.NotFound, "%w", err)
	}
	forms, err := s.gameForms(r, cookieToken(r), r.URL.Query(), games.Catalogue{game})
	if err == nil {
		writeHTML(w, http.StatusOK, forms[0].Form())
	}
	return err
}

// gameForms gives a form for each game. The one that sent names is filled in from that.
func (s *server) gameForms(r *http.Request, token string, sent url.Values, catalogue games.Catalogue) (forms []ui.LobbyGame, err error) {
	box, err := s.tables.Box(r.Context(), browserBox(token))
	if err != nil {
		return nil, err
	}
	packs, err := s.tables.Packs(r.Context(), table.Uploader{Token: token})
	if err != nil {
		return nil, err
	}
	filled, _ := catalogue.Find(sent.Get(ui.GameField)) // nil unless a game's form was sent
	for _, game := range catalogue {
		var own url.Values
		if game == filled {
			own = sent
		}
		laid, choice, refusal := s.layChosen(r.Context(), game, chosenPacks(own), packs)
		form := blankForm(laid)
		form.Names[0], form.Open, form.Choice, form.Packs = usualName(r), box.Open(laid), choice, laid.Packs
		if refill(&form, own); refusal != nil {
			form.Problem = sentence(refusal.Error())
		}
		forms = append(forms, form)
	}
	return forms, nil
}

func usualPlayers(game *games.Game) int { return min(max(game.MinPlayers, 2), game.MaxPlayers) }

func blankForm(game *games.Game) ui.LobbyGame {
	form := ui.LobbyGame{Definition: &game.Definition, Cover: game.Look.Cover, Seats: slices.Repeat([]string{usualBot(game)}, game.MaxPlayers)}
	form.Chosen, _ = game.Resolve(engine.Setup{Players: usualPlayers(game)}) // the defaults always resolve
	form.Seats[0], form.Names, form.LongestName = engine.Human, make([]string, game.MaxPlayers), table.LongestName
	return form
}

func refill(form *ui.LobbyGame, sent url.Values) {
	setup, err := chosenSetup(sent)
	if err != nil {
		return
	}
	if form.Scenario(setup).ID == "" { // its pack is no longer chosen
		setup.Scenario = form.Chosen.Scenario
	}
	form.Chosen = setup
	for seat, usual := range form.Seats {
		form.Seats[seat] = cmp.Or(chosenPlayer(sent, seat).Player, usual)
		form.Names[seat] = chosenPlayer(sent, seat).Name
	}
}

func chosenPlayer(sent url.Values, seat int) engine.Player {
	player := engine.Player{Player: sent.Get(ui.SeatField + strconv.Itoa(seat))}
	if player.Player == engine.Human {
		player.Name = sent.Get(ui.NameField + "." + strconv.Itoa(seat))
	}
	return player
}

func chosenSetup(sent url.Values) (engine.Setup, error) {
	setup := engine.Setup{Scenario: sent.Get(ui.ScenarioField), Options: map[string]string{}}
	for field := range sent {
		if id, ok := strings.CutPrefix(field, ui.OptionField); ok {
			setup.Options[id] = sent.Get(field)
		}
	}
	var err error
	setup.Players, err = number("the number of players", sent.Get(ui.PlayersField))
	return setup, err
}

// fromLobby runs a form that makes a table, and goes to the table or back to the lobby.
func (s *server) fromLobby(w http.ResponseWriter, r *http.Request, create func(token string) (*table.Created, error)) error {
	token := browserToken(w, r)
	created, err := create(token)
	if err != nil {
		return s.writeLobby(w, r, token, err)
	}
	page := "/t/" + created.Now().ID
	if created.Now().Result != nil && r.MultipartForm != nil { // the record of a finished game
		page += "/replay"
	}
	http.Redirect(w, r, page, http.StatusSeeOther)
	return nil
}

func (s *server) startFromLobby(w http.ResponseWriter, r *http.Request) error {
	return s.fromLobby(w, r, func(token string) (*table.Created, error) {
		if err := readForm(w, r); err != nil {
			return nil, err
		}
		setup, err := chosenSetup(r.PostForm)
		if err != nil {
			return nil, err
		}
		if setup.Players < 1 || setup.Players > engine.MaxSeats {
			return nil, table.Refuse(table.Invalid, "no game takes %d players; choose one of the counts above", setup.Players)
		}
		spec := table.Spec{
			Game: r.PostForm.Get(ui.GameField), Scenario: setup.Scenario, Options: setup.Options, Box: browserBox(token), SettleTies: settlesTies(r),
			Packs: chosenPacks(r.PostForm),
		}
		for seat := range setup.Players {
			spec.Seats = append(spec.Seats, chosenPlayer(r.PostForm, seat))
		}
		created, err := s.tables.Create(r.Context(), spec, token)
		if err == nil {
			rememberName(w, r, spec.Seats[0].Name)
		}
		return created, err
	})
}

func (s *server) playAgain(w http.ResponseWriter, r *http.Request) error {
	return s.fromLobby(w, r, func(token string) (*table.Created, error) {
		past, err := s.tables.Get(r.Context(), r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		next, err := past.Rematch(r.Context(), past.Now().Identify(token), browserBox(token))
		return &table.Created{Table: next}, err
	})
}

func (s *server) importFromLobby(w http.ResponseWriter, r *http.Request) error {
	return s.fromLobby(w, r, func(token string) (*table.Created, error) {
		r.Body = http.MaxBytesReader(w, r.Body, largestRecord)
		file, _, err := r.FormFile(ui.RecordField)
		if errors.Is(err, http.ErrMissingFile) {
			return nil, table.Refuse(table.Invalid, "no file was chosen; choose an exported record")
		} else if err != nil {
			return nil, unreadable(err)
		}
		defer file.Close()
		record, err := readRecord(file)
		if err != nil {
			return nil, err
		}
		return s.tables.Import(r.Context(), record, token)
	})
}

func (s *server) deleteFromLobby(w http.ResponseWriter, r *http.Request) error {
	if err := s.tables.Delete(r.Context(), r.PathValue("id"), cookieToken(r)); err != nil {
		return err
	}
	http.Redirect(w, r, "/", http.StatusSeeOther)
	return nil
}
