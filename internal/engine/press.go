package engine

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

// press packs the volumes of one game's records. Its dictionary is the first that it was given, since all repeat the same names.
type press struct {
	mutex      sync.Mutex
	dictionary []byte
	writer     *flate.Writer // only one, since it takes a megabyte
	readers    sync.Pool
}

var presses sync.Map // by the type of a game's rules

func pressFor(ruleset Ruleset) *press {
	game := reflect.TypeOf(ruleset)
	known, ok := presses.Load(game)
	if !ok {
		known, _ = presses.LoadOrStore(game, new(press))
	}
	return known.(*press)
}

func (p *press) pack(text []byte) (_ []byte, err error) {
	const level, longestDictionary = 3, 12 << 10
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.writer == nil {
		p.dictionary = slices.Clone(text[:min(len(text), longestDictionary)])
		if p.writer, err = flate.NewWriterDict(nil, level, p.dictionary); err != nil {
			return nil, err
		}
	}
	var packed bytes.Buffer
	p.writer.Reset(&packed)
	_, err = p.writer.Write(text)
	err = errors.Join(err, p.writer.Close())
	return slices.Clone(packed.Bytes()), err
}

func (p *press) unpack(packed []byte) ([]byte, error) {
	reader, ok := p.readers.Get().(io.Reader)
	if !ok {
		reader = flate.NewReader(nil)
	}
	defer p.readers.Put(reader)
	if err := reader.(flate.Resetter).Reset(bytes.NewReader(packed), p.dictionary); err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
