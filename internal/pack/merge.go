package pack

import (
	"cmp"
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
	// spellings holds the content's ids by idKey, since a list that is replaced keeps no trace of them either.
	spellings map[string]string
	// searches counts the costly looks for a near id that may end without a fault.
	searches int
}

func newMerger() *merger {
	return &merger{removals: map[string]content.Place{}, spellings: map[string]string{}}
}

// idKey tells apart the ids in the section that a path starts with.
func idKey(path, id string) string {
	section, _, _ := strings.Cut(path, ".")
	return section + "." + names.Fold(id)
}

func (m *merger) fault(at content.Place, path, format string, args ...any) {
	if !m.faults.Full() {
		m.faults.AddAt(at, path, format, args...)
	}
}

func (m *merger) pack(root *content.Node, p *Pack, shape *content.Shape) {
	for _, section := range root.Children {
		for _, id := range idsWithin(section) {
			m.spellings[idKey(section.Key, id)] = id
		}
	}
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
		m.removals[names.Fold(path)] = placeOf(edit)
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
	case len(edit.Children) == 0 && strings.Contains(path, "."): // only a whole section is too much to mean by []
		out.Children = nil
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
			if as = shape.Member(child.Key); as != nil && as.Name == "id" {
				child.Text = cmp.Or(m.spellings[idKey(path, child.Text)], names.Fold(child.Text))
			}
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
