// Package content reads a game's YAML. It knows no game.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/lair/lair/internal/names"
)

// Source says where an entry's values come from.
type Source uint8

// The sources: a rulebook, another public source, or our own design.
const (
	Unmarked Source = iota
	Book
	Sourced
	House
)

// Names lists the sources as content spells them.
func (Source) Names() []string { return []string{"unmarked", "book", "sourced", "house"} }

func (s Source) String() string { return s.Names()[s] }

// Enum is a small integer that content spells by name.
type Enum interface {
	~uint8
	Names() []string
}

// Named lets Decode read T by name. Kind says what T is, for error messages.
func Named[T Enum](kind string) yaml.DecodeOption {
	return yaml.CustomUnmarshaler(func(into *T, text []byte) error {
		var name string
		if err := yaml.Unmarshal(text, &name); err != nil {
			return fmt.Errorf("a %s is one word: %w", kind, err)
		}
		index, err := names.Find(kind, name, (*into).Names())
		*into = T(index)
		return err
	})
}

// Decode reads one document and refuses unknown and repeated keys.
func Decode(text []byte, into any, enums ...yaml.DecodeOption) error {
	options := append([]yaml.DecodeOption{yaml.Strict(), Named[Source]("source")}, enums...)
	if err := yaml.UnmarshalWithOptions(text, into, options...); err != nil {
		return errors.New(yaml.FormatError(err, false, false))
	}
	return nil
}

// Join makes one document of a folder's YAML files, whose top-level keys differ.
// It panics if the files cannot be read, since they are embedded.
func Join(files fs.FS) []byte {
	paths, _ := fs.Glob(files, "*.yaml") // the pattern is well formed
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

// Cached returns parse, remembering its last few results.
func Cached[T any](parse func([]byte) (T, error)) func([]byte) (T, error) {
	const most = 16
	var mutex sync.Mutex
	parsed := map[string]T{}
	return func(text []byte) (T, error) {
		mutex.Lock()
		defer mutex.Unlock()
		if value, ok := parsed[string(text)]; ok {
			return value, nil
		}
		value, err := parse(text)
		if err == nil {
			if len(parsed) == most {
				clear(parsed)
			}
			parsed[string(text)] = value
		}
		return value, err
	}
}
