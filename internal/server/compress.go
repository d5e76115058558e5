package server

import (
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// compressPages gzips pages and assets. The API's answers are left alone, as a page reads none of
// them and compressing each would cost more than the move.
func compressPages(next http.Handler) http.Handler {
	compressed := gzhttp.GzipHandler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, apiRoot) || r.Header.Get("Upgrade") != "" {
			next.ServeHTTP(w, r)
		} else {
			compressed.ServeHTTP(w, r)
		}
	})
}
