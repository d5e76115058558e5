package pack

import (
	"reflect"
	"slices"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// Overlay is content with packs laid over it.
type Overlay struct {
	// Text is the target's own if the packs change nothing.
	Text []byte

	root  *content.Node
	packs []*Pack
	edits []edit
}

// Lay lays packs over a game's content in order. Its error is content.Faults, each with its place in a pack.
func Lay(game Target, packs ...*Pack) (*Overlay, error) {
	o := &Overlay{Text: game.Text, packs: packs}
	if len(packs) == 0 {
		return o, nil
	}
	var err error
	if o.root, err = content.Parse("", game.Text); err == nil {
		err = game.decode(o.root).Err()
	}
	if err != nil {
		return nil, err
	}
	var faults content.Faults
	for _, p := range packs {
		if p.Game != "" && !names.Same(p.Game, game.ID) && !names.Same(p.Game, game.Alias) {
			return nil, faultAt(p.head.Get("game").Place, "game", "the pack is for %s, and this game is %s (%s)", names.Quote(p.Game), game.ID, game.Alias)
		}
		if !faults.Full() {
			faults = append(faults, o.lay(game, p)...)
		}
	}
	if len(o.edits) > 0 && !faults.Full() {
		faults = append(faults, o.check(game, faults)...)
	}
	if len(faults) > 0 {
		return nil, o.report(faults)
	}
	return o, nil
}

func (o *Overlay) lay(game Target, p *Pack) content.Faults {
	before, shape := o.root.Clone(), game.shape()
	m := newMerger()
	m.faults = slices.Clone(p.faults)
	m.pack(o.root, p, shape)
	if m.faults = append(m.faults, game.decode(o.root)...); m.faults.Full() {
		return m.faults
	}
	c := comparer{pack: p}
	if c.compare(before, o.root, shape, spot{at: p.body.Place}); len(c.edits) > 0 {
		summarise(o.root, p, c.edits)
	}
	for i, e := range c.edits {
		if at, found := m.removals[names.Fold(e.Path)]; found && e.Kind == Removed {
			c.edits[i].at = at
		}
	}
	o.edits = append(o.edits, c.edits...)
	return m.faults
}

// check has the game check the new text. What could not be read is missing from it, so faults that may come of that are left out.
func (o *Overlay) check(game Target, unread content.Faults) content.Faults {
	o.Text = o.root.YAML()
	if _, err := content.Parse("", o.Text); err != nil {
		return faultAt(o.packs[len(o.packs)-1].body.Place, "", "the content with this pack is too much: %s", content.FaultsOf(err)[0].Message)
	}
	if game.Check == nil {
		return nil
	}
	faults := content.FaultsOf(game.Check(o.Text))
	for i := range faults {
		faults[i].Place = content.Place{} // a place in the new text would mean nothing to the pack's author
	}
	var causes [][]*content.Node
	for _, cause := range unread {
		if way, _ := o.root.Find(cause.Path); cause.Path != "" {
			causes = append(causes, way)
		}
	}
	return slices.DeleteFunc(faults[:min(len(faults), 2*content.MostFaults)], func(f content.Fault) bool {
		way, whole := o.root.Find(f.Path)
		return slices.ContainsFunc(causes, func(cause []*content.Node) bool { return mayFollow(way, whole, cause) })
	})
}

// Extend lays Lair's own additions over a text, such as a guided game's scenario. They are not listed or marked
// as a pack's, and loading the result checks them. Document is a value of the game's struct.
func Extend(text []byte, document any, more []byte) []byte {
	root, _ := content.Parse("", text)
	p, err := Read("", more)
	if err != nil || root == nil {
		panic("Extend takes only texts that are known to be sound")
	}
	newMerger().pack(root, p, content.ShapeOf(reflect.TypeOf(document)))
	return root.YAML()
}
