package content

import (
	"slices"
	"strconv"

	"github.com/lair/lair/internal/names"
)

// Kind is what a Node holds.
type Kind uint8

// Blank is a value left unwritten, and Null one written as null or ~.
const (
	Blank Kind = iota
	Null
	Scalar
	List
	Mapping
)

// Node is a value in a document, with aliases and merge keys worked out.
type Node struct {
	Place
	Kind Kind
	Text string
	// Key is set on the children of a mapping.
	Key      string
	KeyPlace Place
	Children []*Node
	// Flow marks a list or mapping in brackets, and Quoted a scalar that is no number or truth value.
	Flow, Quoted bool
}

// Get finds a mapping's child in any letter case. The node and the result may be nil.
func (n *Node) Get(key string) *Node {
	if n != nil && n.Kind == Mapping {
		for _, child := range n.Children {
			if names.Same(child.Key, key) {
				return child
			}
		}
	}
	return nil
}

// Word is the text under a key, or empty.
func (n *Node) Word(key string) string {
	if child := n.Get(key); child != nil {
		return child.Text
	}
	return ""
}

// Step names a child in a path.
func (n *Node) Step(index int) string {
	child := n.Children[index]
	if n.Kind == Mapping {
		return child.Key
	}
	if id := child.Word("id"); id != "" {
		return id
	}
	return strconv.Itoa(index + 1)
}

// Drop takes a child out, if it is there.
func (n *Node) Drop(child *Node) {
	n.Children = slices.DeleteFunc(n.Children, func(other *Node) bool { return other == child })
}

// Clone copies the node and all below it.
func (n *Node) Clone() *Node {
	twin := *n
	twin.Children = make([]*Node, len(n.Children))
	for i, child := range n.Children {
		twin.Children[i] = child.Clone()
	}
	return &twin
}

// Described says what a node is, for a message.
func (n *Node) Described() string {
	if n.Kind == Scalar {
		return names.Quote(n.Text)
	}
	return [...]string{Blank: "nothing", Null: "null", List: "a list", Mapping: "keys and values"}[n.Kind]
}
