package engine

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"sync"
	"weak"
)

const (
	volumeSize = 16
	// keptLoose is how many of the latest entries are never packed, since every move looks at them.
	keptLoose = 8
)

// ledger is a record's entries, the older of which may be packed to a fraction of their size.
// A copy stays as it was while the original grows.
type ledger struct {
	volumes []*volume
	loose   []Entry
}

// volume is volumeSize entries. Once opened they last until the next garbage collection.
type volume struct {
	press  *press
	packed []byte
	// decisions holds a checksum of each entry's decision id, so that a search opens no volume in vain.
	decisions [volumeSize]uint32

	mutex  sync.Mutex
	opened weak.Pointer[[volumeSize]Entry]
}

func checksum(decision string) uint32 { return crc32.ChecksumIEEE([]byte(decision)) }

func (l *ledger) firstLoose() int { return len(l.volumes) * volumeSize }
func (l *ledger) len() int        { return l.firstLoose() + len(l.loose) }

func (l *ledger) at(index int) *Entry {
	if first := l.firstLoose(); index >= first {
		return &l.loose[index-first]
	}
	return &l.volumes[index/volumeSize].open()[index%volumeSize]
}

// between gives the entries from index from up to end.
func (l *ledger) between(from, end int) []Entry {
	if first := l.firstLoose(); from >= first {
		return slices.Clip(l.loose[from-first : end-first])
	}
	entries := make([]Entry, end-from)
	for i := range entries {
		entries[i] = *l.at(from + i)
	}
	return entries
}

// until is the ledger as it stood with that many entries.
func (l *ledger) until(end int) ledger {
	whole := min(end/volumeSize, len(l.volumes))
	return ledger{slices.Clip(l.volumes[:whole]), l.between(whole*volumeSize, end)}
}

func (l *ledger) pack(press *press) error {
	if len(l.loose) < volumeSize+keptLoose {
		return nil
	}
	for len(l.loose) >= volumeSize+keptLoose {
		text, err := json.Marshal(l.loose[:volumeSize])
		if err != nil {
			return err
		}
		v := &volume{press: press}
		if v.packed, err = press.pack(text); err != nil {
			return err
		}
		for i := range v.decisions {
			v.decisions[i] = checksum(l.loose[i].Decision())
		}
		l.volumes, l.loose = append(l.volumes, v), l.loose[volumeSize:]
	}
	l.loose = append(make([]Entry, 0, volumeSize+keptLoose), l.loose...) // lets go of those that were packed
	return nil
}

func (v *volume) open() *[volumeSize]Entry {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	entries := v.opened.Value()
	if entries == nil {
		entries = new([volumeSize]Entry)
		text, err := v.press.unpack(v.packed)
		if err == nil {
			err = json.Unmarshal(text, entries)
		}
		if err != nil {
			panic(err) // pack wrote it, and it has never left memory
		}
		v.opened = weak.Make(entries)
	}
	return entries
}

// find gives the index of the entry with which a person answered a decision.
func (l *ledger) find(decision string) (index int, found bool) {
	if decision == "" {
		return 0, false
	}
	sum := checksum(decision)
	for i := l.len() - 1; i >= 0; i-- {
		if (i >= l.firstLoose() || l.volumes[i/volumeSize].decisions[i%volumeSize] == sum) && l.at(i).Decision() == decision {
			return i, true
		}
	}
	return 0, false
}
