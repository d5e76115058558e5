package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/names"
)

// mayFollow reports whether a game's fault may be only the result of a value that was dropped. Each comes as
// the nodes on its path.
func mayFollow(way []*content.Node, whole bool, causeWay []*content.Node) bool {
	// owner is the depth of the innermost entry, or else section, that holds the cause.
	owner := min(1, len(causeWay)-1)
	for depth, node := range causeWay {
		if hasID(node) {
			owner = depth
		}
	}
	last := way[len(way)-1]
	switch {
	case len(way) <= owner || way[owner] != causeWay[owner] || owner == 0 || causeWay[owner].Kind == content.List && len(causeWay) == 2:
		written := slices.ContainsFunc(way[min(2, len(way)):], inPack) || whole && last.Kind == content.Scalar && inPack(last)
		return !written
	case !whole || !inPack(last) || len(way) == owner+1:
		return true
	}
	return len(causeWay) > owner+1 && way[owner+1] == causeWay[owner+1] && !slices.ContainsFunc(way[owner+1:], hasID)
}

func inPack(node *content.Node) bool { return node.File != "" }

// Locate gives the place in a pack that last wrote a path, or the nearest thing that holds it.
func (o *Overlay) Locate(path string) content.Place {
	if o == nil || o.root == nil {
		return content.Place{}
	}
	place, _ := o.blame(content.Fault{Path: path})
	return place
}

// blame finds the line to change for a fault, and the edit that caused it if that is elsewhere.
func (o *Overlay) blame(fault content.Fault) (content.Place, *edit) {
	way, whole := o.root.Find(fault.Path)
	if last := way[len(way)-1]; whole && inPack(last) && (len(way) > 2 || last.Kind == content.Scalar) {
		return placeOf(last), nil
	}
	mentioned := wordsOf(fault.Message)
	if cause := o.lastEdit(func(e edit) bool { return e.gone && cites(mentioned, e) }); cause != nil {
		return cause.at, cause
	}
	for _, node := range slices.Backward(way[min(2, len(way)):]) {
		if inPack(node) {
			return placeOf(node), nil
		}
	}
	if len(way) > 2 {
		addWords(mentioned, way[2])
	}
	if cause := o.lastEdit(func(e edit) bool { return cites(mentioned, e) }); cause != nil {
		return cause.at, cause
	}
	if len(way) > 1 && inPack(way[1]) {
		return placeOf(way[1]), nil
	}
	if cause := o.lastEdit(func(edit) bool { return true }); cause != nil {
		return cause.at, nil
	}
	return o.packs[len(o.packs)-1].body.Place, nil
}

func (o *Overlay) lastEdit(matches func(edit) bool) *edit {
	for i, e := range slices.Backward(o.edits) {
		if matches(e) {
			return &o.edits[i]
		}
	}
	return nil
}

// wordsOf lists the names in a message, less any that it only suggests.
func wordsOf(message string) map[string]bool {
	message, _, _ = strings.Cut(message, ";")
	if quoted := strings.Split(message, `"`); len(quoted) > 2 {
		message = quoted[1]
	}
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(names.Fold(message), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		words[word] = true
	}
	return words
}

func addWords(words map[string]bool, node *content.Node) {
	words[names.Fold(node.Text)] = true
	for _, child := range node.Children {
		addWords(words, child)
	}
}

func cites(words map[string]bool, e edit) bool {
	return slices.ContainsFunc(e.ids, func(id string) bool { return id != "" && words[names.Fold(id)] })
}

// report gives every fault a place in a pack, and puts them in reading order.
func (o *Overlay) report(faults content.Faults) content.Faults {
	faults = faults[:min(len(faults), content.MostFaults)]
	for i, fault := range faults {
		if fault.File != "" {
			continue
		}
		var cause *edit
		if faults[i].Place, cause = o.blame(fault); cause != nil && cause.gone {
			problem, _, _ := strings.Cut(fault.Message, ";")
			faults[i].Message = fmt.Sprintf("%s, since the pack removes %s; keep it, or change this too", problem, content.Below(cause.Path, cause.Field))
		}
	}
	for _, p := range o.packs {
		if p.replace && o.lastEdit(func(e edit) bool { return e.gone && e.at.File == p.File }) != nil {
			faults.AddAt(p.head.Get(replaceKey).KeyPlace, replaceKey, "this line removes every entry that the pack's lists leave out; delete it if they should stay")
		}
	}
	order := func(f content.Fault) int {
		return slices.IndexFunc(o.packs, func(p *Pack) bool { return p.File == f.File })
	}
	slices.SortStableFunc(faults, func(a, b content.Fault) int {
		return cmp.Or(order(a)-order(b), a.Line-b.Line, a.Column-b.Column)
	})
	if faults.Full() {
		faults.AddAt(content.Place{File: faults[len(faults)-1].File}, "", "there may be more faults; mend these first")
	}
	return slices.Compact(faults)
}
