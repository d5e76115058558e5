package pack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// The keys with which a pack says how to lay something.
const (
	replaceKey = "replace"
	removeKey  = "remove"
	addKey     = "add"
)

// merger lays one pack over a tree. It changes both trees, and what it writes keeps its place in the pack.
type merger struct {
	faults content.Faults
	// removals holds the place that removed each path, of which the tree keeps no trace.
	removals map[string]content.Place
}

func (m *merger) fault(at content.Place, path, format string, args ...any) {
	if !m.faults.Full() {
		m.faults.AddAt(at, path, format, args...)
	}
}

func (m *merger) pack(root *content.Node, p *Pack, shape *content.Shape) {
	body := p.body.Clone()
	for _, section := range slices.Clone(body.Children) {
		switch member := shape.Member(section.Key); {
		case member == nil:
			if !m.faults.Full() {
				m.fault(section.KeyPlace, section.Key, "%s", content.UnknownKey(section, append(shape.Keys(), "game", "format", "name", "about", replaceKey)))
			}
			body.Drop(section)
		case p.replace && member.Form == content.Sequence && section.Kind != content.Mapping && root.Get(section.Key) != nil:
			if root.Get(section.Key).Children = nil; section.Kind == content.Blank {
				section.Kind = content.List
			}
		}
	}
	m.mapping(root, body, shape, "")
}

// lay gives what becomes of base, which may be nil, under edit. A nil result is a removal.
func (m *merger) lay(base, edit *content.Node, as content.Member, path string) *content.Node {
	isMapping := as.Form == content.Record || as.Form == content.Dictionary
	switch {
	case edit.Kind == content.Null, isMapping && take(edit, removeKey):
		m.removals[path] = placeOf(edit)
		return nil
	case edit.Kind == content.Blank:
		if !isMapping && as.Form != content.Sequence {
			m.fault(edit.Place, path, "has no value; give one, or write null to take the key out")
		}
		return base
	case isMapping && edit.Kind != content.Mapping:
		m.fault(edit.Place, path, "needs keys and values, not %s", edit.Described())
		return base
	case as.Form == content.Sequence && edit.Kind == content.Scalar:
		m.fault(edit.Place, path, "needs a list, such as [%s]", names.Clip(edit.Inline(), 40))
		return base
	}
	replace := take(edit, replaceKey) || as.Whole
	if !isMapping && as.Form != content.Sequence {
		return edit
	}
	out := &content.Node{Place: edit.Place, KeyPlace: edit.KeyPlace, Key: edit.Key, Kind: content.List}
	if base != nil && !replace {
		out.Children = base.Children
	}
	switch {
	case isMapping:
		out.Kind = content.Mapping
		m.mapping(out, edit, as.Shape, path)
	case edit.Kind == content.Mapping:
		m.editList(out, edit, as.Elem, path)
	case hasIDs(out, edit, as.Elem):
		m.byID(out, edit.Children, as.Elem, path)
	default:
		out.Children = nil
		m.append(out, edit.Children, as.Elem, path)
	}
	return out
}

// take reads and drops a key that says true or false. A game's own key of that name holds something else.
func take(edit *content.Node, key string) bool {
	node := edit.Get(key)
	if node == nil {
		return false
	}
	truth, ok := node.Truth()
	if ok {
		edit.Drop(node)
	}
	return truth
}

func (m *merger) mapping(out, edit *content.Node, shape *content.Shape, path string) {
	// Only keys that were there before can clash, since the pack's own differ.
	before := &content.Node{Kind: content.Mapping, Children: slices.Clone(out.Children)}
	for _, child := range edit.Children {
		as, below := &content.Member{Shape: shape.Elem}, content.Below(path, names.Clip(names.Fold(child.Key), longestName))
		if shape.Form == content.Record {
			as = shape.Member(child.Key)
		}
		old, laid := before.Get(child.Key), child // decoding reports an unknown key
		if as != nil {
			laid = m.lay(old, child, *as, below)
		}
		switch {
		case laid != nil && old != nil:
			laid.Key, out.Children[slices.Index(out.Children, old)] = old.Key, laid
		case laid != nil:
			laid.Key, out.Children = names.Fold(child.Key), append(out.Children, laid)
		case old != nil:
			out.Drop(old)
		case shape.Form == content.Dictionary && !m.faults.Full():
			keys := names.Of(before.Children, func(n *content.Node) string { return n.Key })
			m.fault(child.KeyPlace, below, "there is no %s to take out; %s", names.Quote(child.Key), names.Advice(child.Key, keys))
		}
	}
}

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
	places, usual := placesOf(ids), usualKeys(before)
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

func placesOf(steps []string) map[string]int {
	places := make(map[string]int, len(steps))
	for i, step := range steps {
		places[names.Fold(step)] = i
	}
	return places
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
	if !nameless && halfEmpty && len(missing) < len(usual) {
		_, halfEmpty = names.Nearest(id.Text, ids)
	}
	if nameless || halfEmpty {
		advice := strings.TrimSuffix(names.Advice(id.Text, ids), "?")
		if strings.HasPrefix(advice, "did") {
			advice += "?"
		} else {
			advice += "."
		}
		m.fault(id.Place, path, "unknown id %s; %s To add a new entry, give it %s", names.Quote(id.Text), advice, names.Join(missing))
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
	places, keyed := placesOf(steps), shape.Member("id") != nil && (len(steps) == 0 || hasID(before.Children[0]))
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
	known := stepsOf(before)
	for i, entry := range before.Children {
		if entry.Kind == content.Scalar {
			known[i] = entry.Text
		}
	}
	for _, name := range listed(removed) {
		if m.faults.Full() {
			return
		}
		index, err := names.Find("entry", name.Inline(), known)
		if err != nil {
			m.fault(name.Place, path, "%v", err)
			continue
		}
		list.Drop(before.Children[index])
		m.removals[content.Below(path, known[index])] = name.Place
		known[index] = fmt.Sprint(known[index], " (removed)") // so that a value named twice goes twice
	}
}
