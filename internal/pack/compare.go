package pack

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// edit is a change with the place in the pack that made it.
type edit struct {
	Change
	at content.Place
	// ids are those that it added, changed or removed, and gone says that other entries can no longer cite them.
	ids  []string
	gone bool
}

// comparer finds what a pack changed, and marks the source of each entry that it did.
type comparer struct {
	pack  *Pack
	edits []edit
}

// spot is where a comparison stands.
type spot struct {
	path, entry, id, field string
	at                     content.Place
}

func (s spot) below(step string) spot {
	if s.path == "" {
		s.path, s.entry = step, names.Capital(strings.ReplaceAll(step, "-", " "))
	} else {
		s.field = content.Below(s.field, step)
	}
	return s
}

func (s spot) enter(entry *content.Node) spot {
	s.id = entry.Word("id")
	s.path, s.field = content.Path(s.path, s.field, names.Clip(s.id, longestName)), ""
	s.entry = names.Clip(cmp.Or(entry.Word("name"), s.id), longestName)
	return s
}

func placeOf(node *content.Node) content.Place {
	if node.Kind != content.Scalar && node.KeyPlace.Line > 0 {
		return node.KeyPlace
	}
	return node.Place
}

func (c *comparer) note(kind string, s spot, before, after *content.Node) {
	e := edit{Change: Change{Kind: kind, Path: s.path, Entry: s.entry, Field: s.field}, at: s.at, ids: []string{s.id}, gone: kind == Removed}
	if kind == Changed {
		e.Old, e.New = shown(before), shown(after)
	}
	if after == nil && before != nil && (kind == Removed || len(idsWithin(before)) > 0) {
		e.ids, e.gone = idsWithin(before), true
	}
	c.edits = append(c.edits, e)
}

func idsWithin(node *content.Node) (ids []string) {
	if node.Key == "id" {
		return []string{node.Text}
	}
	for _, child := range node.Children {
		ids = append(ids, idsWithin(child)...)
	}
	return ids
}

func shown(node *content.Node) string {
	if node == nil {
		return ""
	}
	return names.Clip(node.Inline(), longestValue)
}

// compare reports whether something changed that has no source of its own. Either node may be nil.
func (c *comparer) compare(before, after *content.Node, shape *content.Shape, s spot) bool {
	if after != nil && after.File != "" {
		s.at = placeOf(after)
	}
	both := before != nil && after != nil
	switch {
	case shape.Form == content.Sequence && (keyed(before) || keyed(after)):
		return c.entries(cmp.Or(before, &content.Node{}), cmp.Or(after, &content.Node{}), shape.Elem, s)
	case both && shape.Form == content.Record:
		return c.record(before, after, shape, s)
	case both && shape.Form == content.Dictionary:
		changed := false
		for _, key := range keysOf(before, after) {
			changed = c.compare(before.Get(key), after.Get(key), shape.Elem, s.below(key)) || changed
		}
		return changed
	case both && shape.Form == content.Sequence && len(before.Children) == len(after.Children) && shape.Elem.Form == content.Record:
		changed := false
		for i, child := range after.Children {
			changed = c.compare(before.Children[i], child, shape.Elem, s.below(after.Step(i))) || changed
		}
		return changed
	case both && same(before, after, shape), before == nil && after == nil:
		return false
	}
	c.note(Changed, s, before, after)
	markNew(after, shape)
	return true
}

func keyed(list *content.Node) bool {
	return list != nil && len(list.Children) > 0 && !slices.ContainsFunc(list.Children, func(n *content.Node) bool { return !hasID(n) })
}

func keysOf(before, after *content.Node) []string {
	keys := stepsOf(before)
	for _, child := range after.Children {
		if before.Get(child.Key) == nil {
			keys = append(keys, child.Key)
		}
	}
	return keys
}

// same compares values that are told whole. Decoding has respelt all but a syntax of the game's own.
func same(a, b *content.Node, shape *content.Shape) bool {
	if shape.Form == content.Sequence {
		shape = shape.Elem
	}
	return a.Kind == b.Kind && (a.Text == b.Text || shape.Form == content.Custom && names.Same(a.Text, b.Text)) &&
		slices.EqualFunc(a.Children, b.Children, func(a, b *content.Node) bool { return names.Same(a.Key, b.Key) && same(a, b, shape) })
}

func (c *comparer) entries(before, after *content.Node, shape *content.Shape, s spot) (changed bool) {
	was, is := names.Places(stepsOf(before)), names.Places(stepsOf(after))
	var order []int
	for i, entry := range after.Children {
		if index, kept := was[names.Fold(after.Step(i))]; kept {
			changed, order = c.compare(before.Children[index], entry, shape, s.enter(before.Children[index])) || changed, append(order, index)
			continue
		}
		added := s.enter(entry)
		added.at = placeOf(entry)
		c.note(Added, added, nil, entry)
		markNew(entry, shape)
		changed = changed || len(before.Children) == 0 || before.Children[0].Get("source") == nil
	}
	for i, entry := range before.Children {
		if _, kept := is[names.Fold(before.Step(i))]; !kept {
			c.note(Removed, s.enter(entry), entry, nil)
			changed = true
		}
	}
	if !slices.IsSorted(order) {
		c.note(Changed, s.below("order"), nil, &content.Node{Kind: content.Scalar, Text: strings.Join(stepsOf(after), ", ")})
		changed = true
	}
	return changed
}

func hasSource(shape *content.Shape) bool {
	member := shape.Member("source")
	return member != nil && member.Type == reflect.TypeFor[content.Source]()
}

func (c *comparer) record(before, after *content.Node, shape *content.Shape, s spot) (changed bool) {
	old, given := before.Get("source"), after.Get("source")
	marked := hasSource(shape) && old != nil
	for _, key := range keysOf(before, after) {
		if member := shape.Member(key); member != nil && (key != "source" || !marked) {
			changed = c.compare(before.Get(key), after.Get(key), member.Shape, s.below(key)) || changed
		}
	}
	switch {
	case !marked:
		return changed
	case given != nil && given.Text != old.Text:
		c.note(Changed, s.below("source"), old, given)
	case !changed:
		setSource(after, old.Text)
	case given == nil || given.Place == old.Place || c.pack.replace: // an export repeats each source without meaning it
		setSource(after, content.Pack.String())
	}
	return false
}

func setSource(entry *content.Node, source string) {
	if given := entry.Get("source"); given != nil {
		given.Text = source
	} else {
		entry.Children = append(entry.Children, mappingOf("source", source).Children...)
	}
}

// markNew gives a source to all that lacks one in a new value.
func markNew(node *content.Node, shape *content.Shape) {
	if node == nil {
		return
	}
	for _, child := range node.Children {
		if member := shape.Member(child.Key); member != nil {
			markNew(child, member.Shape)
		} else if shape.Elem != nil {
			markNew(child, shape.Elem)
		}
	}
	if node.Kind == content.Mapping && hasSource(shape) && node.Get("source") == nil {
		setSource(node, content.Pack.String())
	}
}
