package content

import (
	"bytes"
	"regexp"
	"slices"
)

var topLevelKey = regexp.MustCompile(`(?m)^[\w-]+:`)

// Extend appends the entries of more's top-level lists to the lists of the same keys in a document.
// Both are written in block style with one indentation. A key that the document lacks is added whole.
func Extend(document, more []byte) []byte {
	for _, extra := range sections(more) {
		key, entries, _ := bytes.Cut(extra, []byte("\n"))
		own := sections(document)
		index := slices.IndexFunc(own, func(section []byte) bool { return bytes.HasPrefix(section, topLevelKey.Find(key)) })
		if index < 0 {
			document = slices.Concat(document, []byte("\n"), extra)
			continue
		}
		rest := len(slices.Concat(own[index+1:]...))
		document = slices.Concat(document[:len(document)-rest], []byte("\n"), entries, []byte("\n"), document[len(document)-rest:])
	}
	return document
}

// sections cuts a document before each top-level key, and drops what precedes the first.
func sections(document []byte) (parts [][]byte) {
	keys := topLevelKey.FindAllIndex(document, -1)
	for i, key := range keys {
		end := len(document)
		if i+1 < len(keys) {
			end = keys[i+1][0]
		}
		parts = append(parts, document[key[0]:end])
	}
	return parts
}
