package content

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lair/lair/internal/names"
)

// Find follows a path as far as it leads. It gives the nodes on the way, this one first, and whether the last is the path's.
func (n *Node) Find(path string) (way []*Node, whole bool) {
	for way = []*Node{n}; path != ""; way = append(way, n) {
		first, _, _ := strings.Cut(path, ".")
		found, taken := -1, 0
		if place, err := strconv.Atoi(first); err == nil && n.Kind == List && place >= 1 && place <= len(n.Children) {
			found = place - 1
		}
		for i := range n.Children { // an id may itself hold a dot
			step := n.Step(i)
			if end := len(step); end > taken && end <= len(path) && (end == len(path) || path[end] == '.') && names.Same(step, path[:end]) {
				found, taken = i, end
			}
		}
		if found < 0 {
			return way, false
		}
		n, path = n.Children[found], strings.TrimPrefix(path[max(taken, len(first)):], ".")
	}
	return way, true
}

// Number is a whole number in a document. Its path joins the keys that lead to it with
// dots, and names a list's entry by its id, or else by its place from 1: rooms.dark-altar.damage.
type Number struct {
	Path  string
	Value int
	// Omitted marks a key that this entry leaves to its default and others in its list set. It has no Value.
	Omitted bool
}

// Numbers lists a document's numbers.
func Numbers(text []byte) ([]Number, error) {
	root, err := Parse("", text)
	if err != nil {
		return nil, err
	}
	root.Drop(root.Get(PacksSection))
	root.Drop(root.Get(SpritesSection))
	return appendNumbers(nil, "", root), nil
}

func (n *Node) number() (int, bool) {
	value, err := strconv.Atoi(n.Text)
	return value, err == nil && !n.Quoted && n.Key != "id"
}

func appendNumbers(numbers []Number, path string, node *Node) []Number {
	if value, ok := node.number(); ok {
		return append(numbers, Number{Path: path, Value: value})
	}
	keys := numberKeys(node)
	for i, child := range node.Children {
		below := Below(path, node.Step(i))
		numbers = appendNumbers(numbers, below, child)
		for _, key := range keys {
			if child.Kind == Mapping && child.Get(key) == nil {
				numbers = append(numbers, Number{Path: Below(below, key), Omitted: true})
			}
		}
	}
	return numbers
}

// numberKeys lists the keys that hold a number in any entry of a list.
func numberKeys(list *Node) (keys []string) {
	if list.Kind != List {
		return nil
	}
	for _, entry := range list.Children {
		for _, field := range entry.Children {
			if _, ok := field.number(); ok && field.Key != "" && !slices.Contains(keys, field.Key) {
				keys = append(keys, field.Key)
			}
		}
	}
	return keys
}

// Endings lists the path and what is left of it as each leading step is dropped.
func (n Number) Endings() (endings []string) {
	for rest, more := n.Path, true; more; _, rest, more = strings.Cut(rest, ".") {
		endings = append(endings, rest)
	}
	return endings
}

// FindNumbers gives the number that has a path, or else all whose paths end in it.
func FindNumbers(numbers []Number, typed string) (found []Number) {
	for _, number := range numbers {
		switch slices.IndexFunc(number.Endings(), func(ending string) bool { return names.Same(ending, typed) }) {
		case -1:
		case 0:
			return []Number{number}
		default:
			found = append(found, number)
		}
	}
	return found
}

// Set gives the text that listed n, written again with another value for n.
func (n Number) Set(text []byte, value int) []byte {
	root, _ := Parse("", text) // Numbers has read it
	way, whole := root.Find(n.Path)
	last := way[len(way)-1]
	if whole {
		last.Text = strconv.Itoa(value)
	} else {
		last.Children = append(last.Children, &Node{Kind: Scalar, Key: n.Path[strings.LastIndexByte(n.Path, '.')+1:], Text: strconv.Itoa(value)})
	}
	return root.YAML()
}
