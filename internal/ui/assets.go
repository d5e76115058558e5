package ui

import (
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"sync"
	"time"

	"github.com/lair/lair/internal/content"
)

// AssetPattern is the route that Assets serves.
const AssetPattern = "GET /assets/{owner}/{file}"

// AssetURL is where a game's or the shell's file is served.
func AssetURL(owner, file string) string { return "/assets/" + owner + "/" + file }

// Assets serves each owner's scripts, its sprites as NAME.png, and its style
// sheets joined as style.css. A sprite that is missing is a question mark.
func Assets(games map[string]fs.FS) http.Handler {
	owners := map[string]func() (map[string][]byte, error){
		Shell: sync.OnceValues(func() (map[string][]byte, error) { return gather(files, "static") }),
	}
	for id, folder := range games {
		owners[id] = sync.OnceValues(func() (map[string][]byte, error) { return gather(folder, ".") })
	}
	find := func(owner, file string) ([]byte, error) {
		load, ok := owners[owner]
		if !ok {
			return nil, nil
		}
		assets, err := load()
		return assets[file], err
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file := r.PathValue("file")
		sprite := path.Ext(file) == ".png"
		body, err := find(r.PathValue("owner"), file)
		if body == nil && err == nil && sprite {
			body, err = find(Shell, "unknown.png")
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

func gather(folder fs.FS, dir string) (map[string][]byte, error) {
	sprites, err := Sprites(folder)
	if err != nil {
		return nil, err
	}
	assets := map[string][]byte{}
	for name, picture := range sprites {
		assets[name+".png"] = picture
	}
	entries, err := fs.ReadDir(folder, dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		served := entry.Name()
		if path.Ext(served) == ".css" {
			served = "style.css"
		} else if path.Ext(served) != ".js" {
			continue
		}
		text, err := fs.ReadFile(folder, path.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		assets[served] = append(assets[served], text...)
	}
	return assets, nil
}
