package tabletest

import (
	"bytes"
	_ "embed" // for fixed.yaml
	"regexp"
	"sync"

	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/games/heroesout/scenarios"
)

//go:embed fixed.yaml
var standIns []byte

// Box is the built-in content.
var Box = sync.OnceValue(func() *ho.Box { return open(ho.BuiltIn()) })

// bench is the built-in content with the maps and start tokens of fixed.yaml.
var bench = sync.OnceValue(func() *ho.Box { return open(benchText()) })

var benchText = sync.OnceValue(func() []byte {
	entry := regexp.MustCompile(`(  - id: \S+\n)(?:    \w.*\n)*?(    map:\n(?:      .*\n)+|    place: .*\n)`)
	text := ho.BuiltIn()
	for _, builtIn := range entry.FindAllSubmatch(text, -1) {
		for _, fixed := range entry.FindAllSubmatch(standIns, -1) {
			if bytes.Equal(builtIn[1], fixed[1]) {
				text = bytes.Replace(text, builtIn[2], fixed[2], 1)
			}
		}
	}
	return text
})

func open(text []byte) *ho.Box {
	box, err := scenarios.Open(text)
	if err != nil {
		panic(err)
	}
	return box
}
