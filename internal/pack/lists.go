package pack

import (
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

func hasID(entry *content.Node) bool { return entry.Get("id") != nil }

func hasIDs(list, edit *content.Node, entry *content.Shape) bool {
	if len(list.Children) == 0 {
		list = edit
	}
	return entry.Member("id") != nil && slices.ContainsFunc(list.Children, hasID)
}

func stepsOf(list *content.Node) []string {
	steps := make([]string, len(list.Children))
	for i := range steps {
		steps[i] = list.Step(i)
	}
	return steps
}

// indexOf finds an entry by its id, or by its place if it has none.
func indexOf(list *content.Node, step string) int {
	step = names.Fold(step)
	for i := range list.Children {
		if names.Fold(list.Step(i)) == step {
			return i
		}
	}
	return -1
}

func (m *merger) append(list *content.Node, entries []*content.Node, shape *content.Shape, path string) {
	for _, entry := range entries {
		below := content.Path(path, len(list.Children)+1)
		if entry.Kind <= content.Null {
			m.fault(entry.Place, below, "the list has an empty entry")
		} else if laid := m.lay(nil, entry, content.Member{Shape: shape}, below); laid != nil {
			list.Children = append(list.Children, laid)
		}
	}
}

func (m *merger) byID(list *content.Node, entries []*content.Node, shape *content.Shape, path string) {
	before := &content.Node{Kind: content.List, Children: slices.Clone(list.Children)}
	ids, seen := stepsOf(before), map[string]int{}
	places, usual := names.Places(ids), usualKeys(before)
	for _, entry := range entries {
		id := entry.Get("id")
		if id == nil || strings.TrimSpace(id.Text) == "" {
			m.fault(entry.Place, path, "each entry here needs an id, which says what it adds or changes")
			continue
		}
		folded := names.Fold(id.Text)
		if line, twice := seen[folded]; twice {
			m.fault(id.Place, path, "duplicate id %s, which line %d already gives; make one entry of the two", names.Quote(id.Text), line)
			continue
		}
		seen[folded] = id.Line
		index, known := places[folded]
		if id.Text = folded; known {
			id.Text = ids[index]
		}
		below := content.Below(path, names.Clip(id.Text, longestName))
		if known {
			put(list, before.Children[index], m.lay(before.Children[index], entry, content.Member{Shape: shape}, below))
		} else if !m.faults.Full() && m.isNew(entry, ids, usual, below) {
			list.Children = append(list.Children, m.lay(nil, entry, content.Member{Shape: shape}, below))
		}
	}
}

// put sets laid in old's place, or takes old out if it is nil.
func put(list, old, laid *content.Node) {
	if index := slices.Index(list.Children, old); laid == nil {
		list.Drop(old)
	} else if index >= 0 {
		list.Children[index] = laid
	}
}

// usualKeys lists the keys that every entry of a list has.
func usualKeys(list *content.Node) (keys []string) {
	if len(list.Children) == 0 {
		return nil
	}
	for _, field := range list.Children[0].Children {
		if field.Key != "id" && field.Key != "source" && !slices.ContainsFunc(list.Children, func(n *content.Node) bool { return n.Get(field.Key) == nil }) {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

// isNew tells an entry that is meant to be added from one with a misspelt id, which lacks what its neighbours all have.
func (m *merger) isNew(entry *content.Node, ids, usual []string, path string) bool {
	id := entry.Get("id")
	if take(entry, removeKey) {
		m.fault(id.Place, path, "there is no %s to remove; %s", names.Quote(id.Text), names.Advice(id.Text, ids))
		return false
	}
	missing := slices.DeleteFunc(slices.Clone(usual), func(key string) bool { return entry.Get(key) != nil })
	// A misspelt key gets a fault of its own.
	missing = slices.DeleteFunc(missing, func(key string) bool {
		_, near := names.Nearest(key, names.Of(entry.Children, func(n *content.Node) string { return n.Key }))
		return near && len(key) > 3
	})
	nameless, halfEmpty := slices.Contains(missing, "name"), 2*len(missing) >= max(len(usual), 1)
	if !nameless && halfEmpty && len(missing) < len(usual) && m.searches < content.MostFaults {
		m.searches++
		_, halfEmpty = names.Nearest(id.Text, ids)
	}
	if nameless || halfEmpty {
		advice := strings.TrimSuffix(names.Advice(id.Text, ids), "?")
		if strings.HasPrefix(advice, "did") {
			advice += "?"
		} else {
			advice += "."
		}
		m.fault(id.Place, path, "unknown id %s; %s To add a new entry, give it keys like its neighbours', such as %s", names.Quote(id.Text), advice, names.Join(missing[:min(len(missing), 3)]))
	}
	return !nameless && !halfEmpty
}

// editList lays a mapping over a list: its keys are ids or places, or add, remove and replace.
func (m *merger) editList(list, edit *content.Node, shape *content.Shape, path string) {
	if hasID(edit) {
		m.fault(edit.Place, path, `needs a list; start each entry with "- "`)
		return
	}
	if whole := edit.Get(replaceKey); whole != nil {
		edit.Drop(whole)
		list.Children = nil
		m.add(list, whole, shape, path)
	}
	before := &content.Node{Kind: content.List, Children: slices.Clone(list.Children)}
	steps := stepsOf(before)
	places, keyed := names.Places(steps), shape.Member("id") != nil && (len(steps) == 0 || hasID(before.Children[0]))
	var entries []*content.Node
	for _, child := range edit.Children {
		key := names.Fold(child.Key)
		index, known := places[key]
		switch {
		case key == addKey:
		case key == removeKey:
			m.remove(list, before, child, path)
		case keyed && child.Kind == content.Mapping:
			if !hasID(child) {
				child.Children = slices.Insert(child.Children, 0, &content.Node{Place: child.KeyPlace, KeyPlace: child.KeyPlace, Kind: content.Scalar, Key: "id", Text: child.Key})
			}
			entries = append(entries, child)
		case known:
			put(list, before.Children[index], m.lay(before.Children[index], child, content.Member{Shape: shape}, content.Below(path, steps[index])))
		case m.faults.Full():
		case keyed:
			m.fault(child.KeyPlace, path, "unknown id %s; %s", names.Quote(child.Key), names.Advice(child.Key, append(slices.Clip(steps), addKey, removeKey, replaceKey)))
		default:
			m.fault(child.KeyPlace, path, "%s is no place in this list of %d; write a list, or give a place from 1, add, remove or replace", names.Quote(child.Key), len(steps))
		}
	}
	m.byID(list, entries, shape, path)
	if added := edit.Get(addKey); added != nil {
		m.add(list, added, shape, path)
	}
	for _, entry := range list.Children {
		entry.Key = ""
	}
}

// listed gives a list's entries, or a single value as the only one.
func listed(node *content.Node) []*content.Node {
	if node.Kind == content.List || node.Kind == content.Blank {
		return node.Children
	}
	return []*content.Node{node}
}

func (m *merger) add(list, added *content.Node, shape *content.Shape, path string) {
	if entries := listed(added); hasIDs(list, &content.Node{Children: entries}, shape) {
		m.byID(list, entries, shape, path)
	} else {
		m.append(list, entries, shape, path)
	}
}

// remove takes entries out by id or place, or by value from a list of single values.
func (m *merger) remove(list, before, removed *content.Node, path string) {
	known, left := stepsOf(before), map[string][]*content.Node{}
	for i, entry := range before.Children {
		if entry.Kind == content.Scalar {
			known[i] = entry.Text
		}
		left[names.Fold(known[i])] = append(left[names.Fold(known[i])], entry)
	}
	for _, name := range listed(removed) {
		switch key := names.Fold(name.Text); {
		case len(left[key]) > 0:
			list.Drop(left[key][0])
			left[key], m.removals[names.Fold(content.Below(path, key))] = left[key][1:], name.Place
		case !m.faults.Full():
			m.fault(name.Place, path, "there is no %s to remove; %s", name.Described(), names.Advice(name.Text, known))
		}
	}
}
