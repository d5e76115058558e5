package content

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/lair/lair/internal/names"
)

// The sections that any game's content may have, and that Decode leaves to others.
const (
	SpritesSection = "sprites"
	PacksSection   = "packs"
)

// Decode reads a document into the struct that into points to, as its Shape says. The error is Faults.
func Decode(text []byte, into any) error {
	root, err := Parse("", text)
	if root == nil {
		return err
	}
	return append(FaultsOf(err), root.Decode(into)...).Err()
}

// DecodeSection reads one top-level key, if the document has it.
func DecodeSection(text []byte, key string, into any) error {
	root, err := Parse("", text)
	if err != nil {
		return err
	}
	return root.DecodeSection(key, into).Err()
}

// DecodeSection is Decode for one top-level key, if the document has it.
func (n *Node) DecodeSection(key string, into any) Faults {
	if section := n.Get(key); section != nil {
		return FaultsOf(Value{section, key, newDecoder(n)}.Decode(into))
	}
	return nil
}

// Decode reads a parsed document. It leaves the nodes spelt as the game spells them, and drops those that it cannot read.
func (n *Node) Decode(into any) Faults {
	return FaultsOf(Value{n, "", newDecoder(n)}.Decode(into))
}

type decoder struct {
	root   *Node
	faults Faults
	// ids holds what each reference can name, by its lists.
	ids map[string]idList
}

type idList struct {
	ids    []string
	places map[string]int
}

func newDecoder(root *Node) *decoder { return &decoder{root: root, ids: map[string]idList{}} }

// resolve gives the index of the id that a value names.
func (d *decoder) resolve(v Value, noun, lists string) (int, error) {
	if _, known := d.ids[lists]; !known {
		var ids []string
		for list := range strings.SplitSeq(lists, ",") {
			ids = appendIDs(ids, d.root, strings.Split(list, "."))
		}
		d.ids[lists] = idList{ids, names.Places(ids)}
	}
	list := d.ids[lists]
	if index, found := list.places[names.Fold(v.node.Text)]; found && v.node.Text != "" {
		v.node.Text, v.node.Quoted = list.ids[index], true
		return index, nil
	}
	return v.Name(noun, slices.DeleteFunc(slices.Clone(list.ids), func(id string) bool { return id == "" }))
}

func appendIDs(ids []string, node *Node, keys []string) []string {
	switch {
	case node == nil:
	case node.Kind == List:
		for _, entry := range node.Children {
			ids = appendIDs(ids, entry, keys)
		}
	case len(keys) > 0:
		return appendIDs(ids, node.Get(keys[0]), keys[1:])
	case len(ids) < MaxEntries:
		return append(ids, strings.TrimSpace(node.Word("id")))
	}
	return ids
}

// note keeps an error's faults, and reports whether there were none.
func (d *decoder) note(v Value, err error) bool {
	for _, fault := range FaultsOf(err) {
		if fault.Line == 0 {
			fault.Place, fault.Path = v.node.Place, cmp.Or(fault.Path, v.path)
		}
		if !d.faults.Full() {
			d.faults = append(d.faults, fault)
		}
	}
	return err == nil
}

// read reports whether the value is worth keeping, as a list or mapping is when only parts of it are wrong.
func (d *decoder) read(v Value, into reflect.Value, as Member) bool {
	if d.faults.Full() {
		return false
	}
	for into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	var err error
	switch as.Form {
	case Untyped:
	case Custom:
		err = into.Addr().Interface().(Reader).ReadContent(v)
	case Named, Referring, Integer:
		err = d.readInteger(v, into, as.Shape)
	case Truth:
		err = readTruth(v, into)
	case Text:
		err = d.readText(v, into, as)
	case Sequence:
		err = d.readSequence(v, into, as)
	case Dictionary:
		err = d.readDictionary(v, into, as)
	case Record:
		err = d.readRecord(v, into, as.Shape)
	}
	return d.note(v, err)
}

func (d *decoder) readInteger(v Value, into reflect.Value, shape *Shape) (err error) {
	var number int
	switch least, most := shape.Range(); shape.Form {
	case Named:
		number, err = v.Name(shape.Noun, shape.Names)
	case Referring:
		if number, err = d.resolve(v, shape.Noun, shape.Lists); number >= most {
			err = v.Fault("%s has more than %d entries, and this one is past them", shape.Lists, most)
		}
		number++
	default:
		number, err = v.Int(least, most)
	}
	if err == nil {
		into.Set(reflect.ValueOf(number).Convert(shape.Type))
	}
	return err
}

// Truth reads true or false, also as yes or no, in any letter case.
func (n *Node) Truth() (truth, ok bool) {
	index := slices.Index([]string{"false", "true", "no", "yes"}, names.Fold(n.Text))
	return index%2 == 1, index >= 0
}

func readTruth(v Value, into reflect.Value) error {
	truth, ok := v.node.Truth()
	if !ok {
		return v.needs("true or false")
	}
	into.SetBool(truth)
	if v.node.Text, v.node.Quoted = "false", false; truth {
		v.node.Text = "true"
	}
	return nil
}

func (d *decoder) readText(v Value, into reflect.Value, as Member) error {
	switch {
	case v.node.Kind != Scalar:
		return v.Fault("needs a text, not %s; put it in quotes if it holds a colon or starts with a bracket", v.node.Described())
	case as.Ref != "" && v.node.Text != "":
		noun := "entry of " + strings.ReplaceAll(as.Ref, ",", " or ")
		if _, err := d.resolve(v, noun, as.Ref); err != nil {
			return err
		}
	case as.Folded:
		v.node.Text = names.Fold(v.node.Text)
	case !as.Lines:
		v.node.Text = strings.TrimSpace(strings.ReplaceAll(v.node.Text, "\n", " "))
	}
	v.node.Quoted = true
	into.SetString(v.node.Text)
	return nil
}

func (d *decoder) readSequence(v Value, into reflect.Value, as Member) error {
	items, err := v.Items()
	switch {
	case err != nil:
		return err
	case into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(as.Type, len(items), len(items)))
	case len(items) != into.Len():
		return v.Fault("needs %d values, not %d", into.Len(), len(items))
	}
	as.Shape = as.Elem
	var kept []*Node
	seen := map[string]bool{}
	for i, item := range items {
		id := names.Fold(item.node.Word("id"))
		switch {
		case item.node.Kind <= Null:
			d.note(item, item.Fault("the list has an empty entry"))
		case seen[id] && id != "":
			d.note(item, item.Fault("the id %s is taken by an earlier entry", names.Quote(id)))
		case d.read(item, into.Index(i), as):
			kept, seen[id] = append(kept, item.node), true
		}
	}
	v.node.Children = kept
	return nil
}

func (d *decoder) readDictionary(v Value, into reflect.Value, as Member) error {
	fields, err := v.Fields()
	into.Set(reflect.MakeMap(as.Type))
	for _, field := range fields {
		key, value := reflect.New(as.Type.Key()).Elem(), reflect.New(as.Type.Elem()).Elem()
		if d.read(field.Key, key, Member{Shape: as.Key}) && d.read(field.Value, value, Member{Shape: as.Elem, Ref: as.Ref}) {
			into.SetMapIndex(key, value)
			field.Value.node.Key = field.Key.node.Text
		} else {
			v.node.Drop(field.Value.node)
		}
	}
	return err
}

func (d *decoder) readRecord(v Value, into reflect.Value, shape *Shape) error {
	fields, err := v.Fields()
	for _, field := range fields {
		node := field.Value.node
		member := shape.Member(node.Key)
		switch key := names.Fold(node.Key); {
		case member != nil:
			node.Key = member.Name
			if node.Kind > Null && d.read(field.Value, into.FieldByIndex(member.index), *member) {
				continue
			}
		case v.node == d.root && (key == SpritesSection || key == PacksSection):
			continue
		case !d.faults.Full():
			d.faults.AddAt(node.KeyPlace, field.Value.path, "%s", UnknownKey(node, shape.Keys()))
		}
		v.node.Drop(node)
	}
	return err
}

// UnknownKey says that a mapping's child is not one of those known, and what may have been meant.
func UnknownKey(child *Node, known []string) string {
	advice := names.Advice(child.Key, known)
	switch {
	case child.Kind == Blank && strings.Contains(child.Key, ":"):
		advice = "put a space after the colon"
	case child.Kind == Blank && strings.Contains(child.Key, " "):
		advice = "inside brackets, a text that holds a comma needs quotes"
	}
	return "unknown key " + names.Quote(child.Key) + "; " + advice
}
