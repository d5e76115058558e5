package content_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lair/lair/internal/content"
)

type caveID uint8

func (caveID) RefersTo() (noun, list string) { return "cave", "caves" }

type die int

func (d *die) ReadContent(v content.Value) error {
	word, err := v.Word()
	if _, bad := fmt.Sscanf(word, "d%d", d); err == nil && bad != nil {
		return errors.New("write a die as d6")
	}
	return err
}

type label struct {
	ID string `yaml:"id"`
}

type cave struct {
	Label  label          `yaml:",inline"`
	Source content.Source `yaml:"source"`
	Depth  int8           `yaml:"depth"`
	Dark   bool           `yaml:"dark"`
	Next   caveID         `yaml:"next"`
	Twins  []string       `yaml:"twins" ref:"caves"`
	Roll   die            `yaml:"roll"`
	At     [2]uint8       `yaml:"at"`
	Tolls  map[caveID]int `yaml:"tolls"`
	Text   string         `yaml:"text"`
	Worked int            `yaml:"-"`
}

type caves struct {
	Caves []*cave `yaml:"caves"`
}

func TestDecodingTakesValuesAsPeopleTypeThem(t *testing.T) {
	var got caves
	err := content.Decode([]byte(`CAVES:
  - {ID: mouth, Source: HOUSE, depth: " 010", dark: Yes, next: Deep_End, twins: [DEEP-END], roll: d6, at: ["1", 2.0], tolls: {Mouth: +3}, text: 12}
  - id: deep-end
    depth: ~
    text: |
      two
      lines
sprites: [anything]
`), &got)
	want := caves{[]*cave{
		{Label: label{"mouth"}, Source: content.House, Depth: 10, Dark: true, Next: 2, Twins: []string{"deep-end"}, Roll: 6, At: [2]uint8{1, 2}, Tolls: map[caveID]int{1: 3}, Text: "12"},
		{Label: label{"deep-end"}, Text: "two lines"},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v and %+v, %v", got.Caves[0], got.Caves[1], err)
	}
}

func TestDecodingGathersEveryFault(t *testing.T) {
	err := content.Decode([]byte(`caves:
  - id: mouth
    dept: 1
    depth: 128
    source: hose
    dark: 2
    next: moth
    twins: mouth
    roll: six
    at: [1]
    tolls: {pit: 1, mouth: 1.5}
    text: {a: b}
  - {id: Mouth}
  -
  - {id: b, at: [-1, 99999999999999999999], depth:3, text: one, two more}
`), new(caves))
	want := `3:5: caves.mouth.dept: unknown key "dept"; did you mean "depth"?
4:12: caves.mouth.depth: 128 is out of range; it holds no less than -128 and no more than 127
5:13: caves.mouth.source: unknown source "hose"; did you mean "house"?
6:11: caves.mouth.dark: needs true or false, not "2"
7:11: caves.mouth.next: unknown cave "moth"; did you mean "mouth"?
8:12: caves.mouth.twins: needs a list, such as [a, b], not "mouth"
9:11: caves.mouth.roll: write a die as d6
10:9: caves.mouth.at: needs 2 values, not 1
11:13: caves.mouth.tolls: unknown cave "pit"; choose from mouth, Mouth, b
11:28: caves.mouth.tolls.mouth: needs a whole number, not "1.5"
12:11: caves.mouth.text: needs a text, not keys and values; put it in quotes if it holds a colon or starts with a bracket
13:5: caves.Mouth: the id "mouth" is taken by an earlier entry
14:4: caves.3: the list has an empty entry
15:18: caves.b.at.1: -1 is out of range; it holds no less than 0 and no more than 255
15:22: caves.b.at.2: 99999999999999999999 is out of range; it holds no less than 0 and no more than 255
15:45: caves.b.depth:3: unknown key "depth:3"; put a space after the colon
15:65: caves.b.two more: unknown key "two more"; inside brackets, a text that holds a comma needs quotes`
	if err == nil || err.Error() != want {
		t.Errorf("got\n%v", err)
	}
}

func TestAReferencePastItsTypeIsRefused(t *testing.T) {
	var text strings.Builder
	for i := range 256 {
		fmt.Fprintf(&text, "- {id: c%d, next: c%[1]d}\n", i+1)
	}
	if faults := content.FaultsOf(content.Decode([]byte("caves:\n"+text.String()), new(caves))); len(faults) != 1 || faults[0].Path != "caves.c256.next" {
		t.Error(faults)
	}
}

func TestASlowParseHoldsUpNoOther(t *testing.T) {
	started, release, done := make(chan bool), make(chan bool), make(chan int)
	var parses atomic.Int32
	length := content.Cached(func(text []byte) (int, error) {
		if parses.Add(1); string(text) == "slow" {
			started <- true
			<-release
		}
		return len(text), nil
	})
	for range 2 {
		go func() {
			n, _ := length([]byte("slow"))
			done <- n
		}()
	}
	<-started
	quick, _ := length([]byte("quick"))
	if close(release); quick != 5 || <-done+<-done != 8 || parses.Load() != 2 {
		t.Errorf("got %d after %d parses", quick, parses.Load())
	}
	for i := range 100 {
		_, _ = length(fmt.Append(nil, i))
	}
	if _, _ = length([]byte("quick")); parses.Load() != 103 {
		t.Errorf("the oldest result was kept: %d parses", parses.Load())
	}
}
