package ui

import (
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/lair/lair/internal/content"
)

// AssetPattern is the route that Assets serves.
const AssetPattern = "GET /assets/{owner}/{file}"

// AssetURL is where a game's or the shell's file is served.
func AssetURL(owner, file string) string { return "/assets/" + owner + "/" + file }

// Assets serves each owner's scripts, its sprites as NAME.png, and its style
// sheets joined as style.css. A sprite that a game lacks is the shell's, or else a question mark.
func Assets(games map[string]fs.FS) http.Handler {
	owners := map[string]func() (served, error){
		Shell: sync.OnceValues(func() (served, error) { return gather(files, "static") }),
	}
	for id, folder := range games {
		owners[id] = sync.OnceValues(func() (served, error) { return gather(folder, ".") })
	}
	find := func(owner, file string) ([]byte, error) {
		load, ok := owners[owner]
		if !ok {
			return nil, nil
		}
		assets, err := load()
		if name, sprite := strings.CutSuffix(file, ".png"); sprite {
			return Shown(assets.sprites, name), err
		}
		return assets.texts[file], err
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file := r.PathValue("file")
		sprite := path.Ext(file) == ".png"
		body, err := find(r.PathValue("owner"), file)
		if body == nil && err == nil && sprite {
			body, err = find(Shell, strings.TrimSuffix(file, ".png")+orElse+"unknown.png")
		}
		switch {
		case err != nil:
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		case body == nil:
			http.NotFound(w, r)
			return
		case sprite:
			w.Header().Set("Cache-Control", "max-age=3600")
		default:
			w.Header().Set("Cache-Control", "no-cache") // so that script and pages never differ after an upgrade
		}
		if kind, ok := contentTypes[path.Ext(file)]; ok {
			w.Header().Set("Content-Type", kind)
		}
		w.Header().Set("ETag", `"`+content.Hash(body)[:16]+`"`)
		http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(body))
	})
}

// Some systems' own tables call a script text/plain, which browsers refuse to run.
var contentTypes = map[string]string{".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}

// served is an owner's sprites by name, and its other files by theirs.
type served struct{ sprites, texts map[string][]byte }

func gather(folder fs.FS, dir string) (served, error) {
	sprites, err := Sprites(folder)
	if err != nil {
		return served{}, err
	}
	entries, err := fs.ReadDir(folder, dir)
	if err != nil {
		return served{}, err
	}
	texts := map[string][]byte{}
	for _, entry := range entries {
		name := entry.Name()
		if path.Ext(name) == ".css" {
			name = "style.css"
		} else if path.Ext(name) != ".js" {
			continue
		}
		text, err := fs.ReadFile(folder, path.Join(dir, entry.Name()))
		if err != nil {
			return served{}, err
		}
		texts[name] = append(texts[name], text...)
	}
	return served{sprites, texts}, nil
}
