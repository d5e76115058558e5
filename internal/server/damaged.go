package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/lair/lair/internal/store"
	"github.com/lair/lair/internal/table"
	"github.com/lair/lair/internal/ui"
)

// remainsFor gives a damaged table's stored text to its host or the server's owner.
func (s *server) remainsFor(ctx context.Context, id, token string) (*store.RawTable, error) {
	if !s.isOwner(token) {
		if err := s.tables.RequireHost(ctx, id, token, "export a damaged table"); err != nil {
			return nil, err
		}
	}
	return s.tables.Remains(ctx, id)
}

func (s *server) deleteFor(ctx context.Context, id, token string) error {
	if s.isOwner(token) {
		return s.tables.DeleteDamaged(ctx, id)
	}
	return s.tables.Delete(ctx, id, token)
}

func (s *server) getRemains(w http.ResponseWriter, r *http.Request) error {
	token, _ := tokenOf(r)
	return s.writeRemains(w, r, r.PathValue("id"), token)
}

func (s *server) writeRemains(w http.ResponseWriter, r *http.Request, id, token string) error {
	raw, err := s.remainsFor(r.Context(), id, token)
	if err != nil {
		return err
	}
	return writeDownload(w, id+"-remains", raw)
}

func (s *server) writeSalvage(w http.ResponseWriter, r *http.Request, id, token string) error {
	raw, err := s.remainsFor(r.Context(), id, token)
	if err != nil {
		return err
	}
	record := s.tables.Salvage(raw)
	if record == nil {
		return table.Refuse(table.Broken, "no part of this damaged table can be played, so it has no record; export its raw data, at %s/tables/%s/remains", apiRoot, id)
	}
	return writeDownload(w, id, record)
}

func writeDownload(w http.ResponseWriter, name string, value any) error {
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="lair-%s.json"`, name))
	return writeJSON(w, http.StatusOK, value)
}

func (s *server) damagedPage(w http.ResponseWriter, r *http.Request, refusal error) error {
	page := ui.DamagedPage{ID: r.PathValue("id")}
	if damage, ok := errors.AsType[table.Damage](refusal); ok {
		page.Cause = sentence(damage.Cause.Error())
	}
	if raw, err := s.remainsFor(r.Context(), page.ID, cookieToken(r)); err == nil {
		page.Host, page.HasRecord = true, s.tables.Salvage(raw) != nil
	}
	writeHTML(w, http.StatusInternalServerError, page.Page())
	return nil
}

func (s *server) rescueAsOwner(w http.ResponseWriter, r *http.Request) error {
	switch id, what := r.PostForm.Get(ui.TableField), r.PostForm.Get(ui.RescueField); what {
	case ui.RescueRecord:
		return s.writeSalvage(w, r, id, s.owner)
	case ui.RescueRemains:
		return s.writeRemains(w, r, id, s.owner)
	case ui.RescueDelete:
		if err := s.tables.DeleteDamaged(r.Context(), id); err != nil {
			return err
		}
		http.Redirect(w, r, r.URL.EscapedPath(), http.StatusSeeOther)
		return nil
	default:
		return table.Refuse(table.Invalid, "%.20q is nothing that can be done with a damaged table; use the page's buttons", what)
	}
}
