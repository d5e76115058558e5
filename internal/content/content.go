// Package content reads a game's YAML, and the JSON that people send. It knows no game.
package content

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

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

// UnmarshalYAML reads a source by name.
func (s *Source) UnmarshalYAML(node ast.Node) error { return ReadName(s, "source", node) }

// Enum is a small integer that content spells by name.
type Enum interface {
	~uint8
	Names() []string
}

// ReadName is the body of an Enum's UnmarshalYAML. Kind says what it is, for errors.
func ReadName[T Enum](into *T, kind string, node ast.Node) error {
	at := node.GetToken().Position
	word, ok := node.(*ast.StringNode)
	if !ok {
		return fmt.Errorf("[%d:%d] a %s is one word", at.Line, at.Column, kind)
	}
	index, err := names.Find(kind, word.Value, (*into).Names())
	if err != nil {
		return fmt.Errorf("[%d:%d] %w", at.Line, at.Column, err)
	}
	*into = T(index)
	return nil
}

// Decode reads one document and refuses unknown and repeated keys.
func Decode(text []byte, into any) error {
	if err := yaml.UnmarshalWithOptions(text, into, yaml.Strict()); err != nil {
		return errors.New(yaml.FormatError(err, false, false))
	}
	return nil
}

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
