// Package content reads a game's YAML, and the JSON that people send. It knows no game.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Source says where an entry's values come from.
type Source uint8

// The sources: a rulebook, another public source, our own design, or a pack that added or changed the entry.
const (
	Unmarked Source = iota
	Book
	Sourced
	House
	Pack
)

// Names lists the sources as content spells them.
func (Source) Names() []string { return []string{"unmarked", "book", "sourced", "house", "pack"} }

func (s Source) String() string { return s.Names()[s] }

// Join makes one document of the YAML files in a folder named content, whose top-level keys differ.
// It panics if the files cannot be read, since they are embedded.
func Join(files fs.FS) []byte {
	paths, _ := fs.Glob(files, "content/*.yaml") // the pattern is well formed
	var document []byte
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			panic(err)
		}
		document = append(append(document, text...), '\n')
	}
	return document
}

// Hash names a document, so that many records can share one stored copy.
func Hash(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// Cached returns parse, remembering the results last used. Callers wait only for a parse of their own text.
func Cached[T any](parse func([]byte) (T, error)) func([]byte) (T, error) {
	const most = 32
	results, _ := lru.New[[sha256.Size]byte, func() (T, error)](most) // only a size below 1 fails
	return func(text []byte) (T, error) {
		key := sha256.Sum256(text)
		result, known := results.Get(key)
		if !known {
			result = sync.OnceValues(func() (T, error) { return parse(text) })
			if rival, raced, _ := results.PeekOrAdd(key, result); raced {
				result = rival
			}
		}
		value, err := result()
		if err != nil {
			results.Remove(key)
		}
		return value, err
	}
}
