package server

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

func (s *server) packRoutes() []route {
	const get = http.MethodGet
	return []route{
		{get, "/packs", s.listPacks, "The server's packs, and those that the caller's token added.", "", "Packs", http.StatusOK},
		{http.MethodPost, "/packs", s.addPack, "Check a pack and keep it. Without a token, the answer has a new one that owns it.", packText, "AddedPack", http.StatusCreated},
		{get, "/packs/{pack}", s.getPack, "A pack with its text, for anyone who knows its id.", "", "Pack", http.StatusOK},
		{http.MethodDelete, "/packs/{pack}", s.deletePack, "Delete a pack, with the token that added it. Tables that use it carry on.", "", "", http.StatusNoContent},
		{get, "/tables/{id}/packs", s.getTablePacks, "What a table's packs change.", "", "TablePacks", http.StatusOK},
	}
}

func (s *server) uploader(r *http.Request) table.Uploader {
	token, _ := tokenOf(r)
	return table.Uploader{Token: token, Everyone: s.isOwner(token)}
}

func (s *server) listPacks(w http.ResponseWriter, r *http.Request) error {
	packs, err := s.tables.Packs(r.Context(), s.uploader(r))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, object{"packs": packs})
}

// shortestPackToken keeps a token of the caller's own making from being guessed.
const shortestPackToken = 16

func (s *server) addPack(w http.ResponseWriter, r *http.Request) error {
	var answer struct {
		table.Pack
		Changes  []pack.Change    `json:"changes"`
		Games    int              `json:"games"`
		CutShort bool             `json:"cut_short,omitempty"`
		Warnings []ui.QuotedFault `json:"warnings"`
		Token    string           `json:"token,omitempty"`
	}
	token, sent := tokenOf(r)
	if token == "" && !sent {
		token = table.NewToken()
		answer.Token = token
	} else if len(token) < shortestPackToken {
		return table.Refuse(table.Unidentified, "a token that owns packs has at least %d characters; send none to be given one", shortestPackToken)
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, pack.MaxBytes))
	if err != nil {
		return unreadablePack(err)
	}
	query := r.URL.Query()
	over := strings.FieldsFunc(query.Get("over"), func(r rune) bool { return r == ',' })
	upload, err := s.tables.AddPack(r.Context(), token, table.PackFile{Name: query.Get("file"), Data: data}, over)
	if err != nil {
		return err
	}
	answer.Pack, answer.Changes, answer.Games, answer.Warnings = upload.Pack, upload.Summary.Changes, upload.Games, warningsOf(upload)
	answer.Text, answer.CutShort = "", upload.CutShort
	w.Header().Set("Location", apiRoot+"/packs/"+upload.ID)
	return writeJSON(w, http.StatusCreated, answer)
}

func unreadablePack(err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "the pack is larger than the limit of %d MB", pack.MaxBytes>>20)
	}
	return unreadable(err)
}

func (s *server) getPack(w http.ResponseWriter, r *http.Request) error {
	found, err := s.tables.Pack(r.Context(), r.PathValue("pack"))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, found)
}

func (s *server) deletePack(w http.ResponseWriter, r *http.Request) error {
	uploader := s.uploader(r)
	if uploader.Token == "" {
		return table.Refuse(table.Unidentified, "deleting a pack takes the token that added it; send it as Authorization: Bearer TOKEN")
	}
	if err := s.tables.DeletePack(r.Context(), uploader, r.PathValue("pack")); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) getTablePacks(w http.ResponseWriter, r *http.Request) error {
	t, _, err := s.visit(r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, object{"packs": append([]pack.Summary{}, t.Now().Game.Packs...)})
}

// packBrief is a pack in a table's answer, which is sent too often to list its changes.
type packBrief struct {
	Name    string `json:"name"`
	Changes int    `json:"changes"`
}

func packBriefs(packs []pack.Summary) []packBrief {
	briefs := make([]packBrief, len(packs))
	for i, laid := range packs {
		briefs[i] = packBrief{laid.Name, len(laid.Changes) + laid.More}
	}
	return briefs
}

// faultsOf lists the faults of packs that a refusal holds, if any.
func faultsOf(refusal error) []ui.QuotedFault {
	if faulty, ok := errors.AsType[*table.PackFaults](refusal); ok {
		return quote(faulty.Faults, faulty.Packs)
	}
	return nil
}

func warningsOf(upload *table.Upload) []ui.QuotedFault {
	return quote(upload.Warnings, append(slices.Clip(upload.Over), upload.Pack))
}

// quote gives each fault the line that it is on. Of packs with one file name, it takes the last.
func quote(faults content.Faults, packs []table.Pack) []ui.QuotedFault {
	lineEnds, lines := strings.NewReplacer("\r\n", "\n", "\r", "\n"), map[string][]string{}
	for _, p := range packs {
		lines[p.File] = strings.Split(lineEnds.Replace(p.Text), "\n")
	}
	quoted := make([]ui.QuotedFault, len(faults))
	for i, fault := range faults {
		if quoted[i].Fault = fault; fault.Line > 0 && fault.Line <= len(lines[fault.File]) {
			quoted[i].Quote(lines[fault.File][fault.Line-1])
		}
	}
	return quoted
}
