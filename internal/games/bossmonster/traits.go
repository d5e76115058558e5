package bossmonster

// traits has a bit for each trigger and each static action, so that one test can show that a dungeon has none.
type traits uint64

const triggerBits = 16

func triggeredBy(when When) traits { return 1 << (when % triggerBits) }

// Actions past the last bit share bits, which only costs a needless look.
func staticAction(action Action) traits { return 1 << (triggerBits + action%(64-triggerBits)) }

// mayHave is false if none of the player's boss and top rooms, working or not, has any of the traits.
func (b *Box) mayHave(p *Player, wanted traits) bool {
	t, s := &b.traits, &p.Slots
	return (t[p.Boss]|t[s[0].Room]|t[s[1].Room]|t[s[2].Room]|t[s[3].Room]|t[s[4].Room])&wanted != 0
}
