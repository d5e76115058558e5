package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/games"
	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

const (
	// longestEdited is the largest refused pack that goes back into the form.
	longestEdited = 256 << 10
	// largestPackForm holds a file, and the text of the one before with CRLF line ends.
	largestPackForm = pack.MaxBytes + 3*longestEdited
)

func (s *server) packsPage(w http.ResponseWriter, r *http.Request) error {
	token, page, status := browserToken(w, r), ui.PacksPage{}, http.StatusOK
	if r.Method == http.MethodPost {
		if refusal := s.uploadFromPage(w, r, &page); refusal != nil {
			if status, page.Faults = statusOf(refusal), faultsOf(refusal); page.Faults == nil {
				page.Problem = sentence(refusal.Error())
			}
		}
	}
	packs, err := s.tables.Packs(r.Context(), table.Uploader{Token: token})
	if err != nil {
		return err
	}
	for _, game := range s.tables.Games() {
		page.Games = append(page.Games, &game.Definition)
	}
	for i, p := range packs {
		row := s.packRow(p)
		if row.Game == nil {
			continue
		}
		if isSuperseded(packs, i) {
			row.Origin += " · an earlier edition"
		}
		page.Packs = append(page.Packs, row)
		row.Origin, row.Chosen = row.Game.Name+" · "+row.Origin, slices.Contains(r.PostForm[ui.PackField], p.ID)
		page.Bases = append(page.Bases, row.PackOffer)
	}
	page.Bases = chosenFirst(page.Bases, r.PostForm[ui.PackField])
	page.Limits = fmt.Sprintf("A pack is at most %d MB, and you can keep %d, of %d MB in all. Only this browser lists the packs that it adds, and only it can delete them.",
		pack.MaxBytes>>20, table.MostOwnPacks, table.MostOwnBytes>>20)
	writeHTML(w, status, page.Page())
	return nil
}

// uploadFromPage adds the form's pack. The page gets the report, or else the text to put right.
func (s *server) uploadFromPage(w http.ResponseWriter, r *http.Request, page *ui.PacksPage) error {
	file, err := sentPack(w, r)
	if err != nil {
		return err
	}
	if page.File = file.Name; len(file.Data) <= longestEdited {
		page.Text = string(content.UTF8(file.Data))
	}
	if cookieToken(r) == "" {
		return table.Refuse(table.Invalid, "your browser sent no cookie, which is how Lair knows your packs; allow cookies for this address and try again")
	}
	upload, err := s.tables.AddPack(r.Context(), cookieToken(r), file, chosenPacks(r.PostForm))
	if err != nil {
		return err
	}
	page.File, page.Text = "", ""
	page.Added = &ui.AddedPack{PackRow: s.packRow(upload.Pack), Summary: upload.Summary, Games: upload.Games, CutShort: upload.CutShort, Warnings: warningsOf(upload)}
	page.Added.File, page.Added.Over = upload.File, names.Of(upload.Over, func(p table.Pack) string { return p.ID })
	return nil
}

func sentPack(w http.ResponseWriter, r *http.Request) (table.PackFile, error) {
	r.Body = http.MaxBytesReader(w, r.Body, largestPackForm)
	file, header, err := r.FormFile(ui.PackFileField)
	if errors.Is(err, http.ErrMissingFile) {
		text := strings.ReplaceAll(r.PostForm.Get(ui.PackTextField), "\r\n", "\n") // a browser sends every line end so
		if strings.TrimSpace(text) == "" {
			return table.PackFile{}, table.Refuse(table.Invalid, "there is no pack to add; choose a file, or paste its text")
		}
		return table.PackFile{Name: table.FileName(r.PostForm.Get(ui.PackNameField)), Data: []byte(text)}, nil
	} else if err != nil {
		return table.PackFile{}, unreadablePack(err)
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return table.PackFile{Name: table.FileName(header.Filename), Data: data}, err
}

func (s *server) packRow(p table.Pack) ui.PackRow {
	row := ui.PackRow{PackOffer: packOffer(p), CanDelete: !p.Served}
	if game, err := s.tables.Games().Find(p.Game); err == nil {
		row.Game = &game.Definition
	}
	return row
}

func packOffer(p table.Pack) ui.PackOffer {
	offer := ui.PackOffer{ID: p.ID, Name: p.Name, About: p.About, Origin: "added " + ago(time.Since(p.Added))}
	if p.Served {
		offer.Origin = "this server's"
	}
	return offer
}

// isSuperseded reports whether a list, latest first, has a later upload with the name that the one at index gave itself.
func isSuperseded(packs []table.Pack, index int) bool {
	old := packs[index]
	return old.Name != table.Unnamed && slices.ContainsFunc(packs[:index], func(p table.Pack) bool {
		return !p.Served && p.Game == old.Game && p.Name == old.Name
	})
}

func chosenFirst(offers ui.PackChoice, ids []string) ui.PackChoice {
	place := func(offer ui.PackOffer) uint { return uint(slices.Index(ids, offer.ID)) } // one that is not chosen wraps round to the end
	slices.SortStableFunc(offers, func(a, b ui.PackOffer) int { return cmp.Compare(place(a), place(b)) })
	return offers
}

// chosenPacks is the ids in a form or an address. It is nil if that makes no choice.
func chosenPacks(form url.Values) []string {
	return slices.DeleteFunc(slices.Clone(form[ui.PackField]), func(id string) bool { return id == "" })
}

// layChosen lays packs over a game, and offers them with the latest editions of the visitor's others.
// If they are refused it gives the game as it is built in.
func (s *server) layChosen(ctx context.Context, game *games.Game, ids []string, known []table.Pack) (*games.Game, ui.PackChoice, error) {
	chosen, refusal := s.tables.Choose(ctx, game, ids)
	var choice ui.PackChoice
	for i, p := range slices.Concat(chosen, known) {
		offered := slices.ContainsFunc(choice, func(offer ui.PackOffer) bool { return offer.ID == p.ID })
		if offer := packOffer(p); p.Game == game.ID && !offered && (i < len(chosen) || !isSuperseded(known, i-len(chosen))) {
			offer.Chosen = i < len(chosen)
			choice = append(choice, offer)
		}
	}
	laid, err := s.tables.Lay(ctx, game, chosen)
	if err != nil {
		return game, choice, err
	}
	return laid, choice, refusal
}

func (s *server) downloadPack(w http.ResponseWriter, r *http.Request) error {
	found, err := s.tables.Pack(r.Context(), r.PathValue("pack"))
	if err != nil {
		return err
	}
	writeYAML(w, table.FileName(found.File), []byte(found.Text))
	return nil
}

// writeYAML has a browser save a file, which is YAML whatever its uploader called it.
func writeYAML(w http.ResponseWriter, file string, text []byte) {
	if !strings.HasSuffix(file, ".yml") {
		file = strings.TrimSuffix(file, ".yaml") + ".yaml"
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
	write(w, yamlType+"; charset=utf-8", http.StatusOK, text)
}

func (s *server) deletePackFromPage(w http.ResponseWriter, r *http.Request) error {
	if err := s.tables.DeletePack(r.Context(), table.Uploader{Token: cookieToken(r)}, r.PathValue("pack")); err != nil {
		return err
	}
	http.Redirect(w, r, ui.PacksPath, http.StatusSeeOther)
	return nil
}
