package bossmonster

import (
	"reflect"
	"slices"
)

// compareWith links cards to their built-in selves. A fault that several cards share is then
// reported at one that was changed, and a changed card does not keep a text that is no longer true.
func (b *Box) compareWith(original *Box) {
	if b.original = original; original == nil {
		return
	}
	byID := map[string]*CardDef{}
	for _, def := range original.cardDefs() {
		byID[def.ID] = def
	}
	for _, def := range b.cardDefs() {
		def.original = byID[def.ID]
	}
}

func (d *CardDef) keepsAbility() bool {
	return d.original != nil && reflect.DeepEqual(d.Ability, d.original.Ability)
}

// outgrewText is true of a card that has the built-in text, but not what that text describes.
func (d *CardDef) outgrewText() bool {
	was := d.original
	if was == nil || d.Text != was.Text {
		return false
	}
	return !d.keepsAbility() || d.Ability.When == Never && (d.Damage != was.Damage || !slices.Equal(d.Treasure, was.Treasure))
}

func (d *CardDef) addedCopies() int {
	if d.original == nil {
		return d.Copies
	}
	return d.Copies - d.original.Copies
}
