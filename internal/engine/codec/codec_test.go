package codec_test

import (
	"strings"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/engine/codec"
)

type card uint8

type suit uint8

func (suit) Names() []string { return []string{"cups", "swords"} }

type state struct {
	Chance   engine.Rand
	TopCard  card
	Suit     suit
	Row      [3]int8
	Hand     engine.Set[card]
	Damage   engine.Map[card, int16]
	FaceDown bool
}

func naming(names ...string) *codec.Codec {
	c := new(codec.Codec)
	codec.Name[card](c, names)
	return c
}

func TestValuesAreWrittenByName(t *testing.T) {
	s := state{TopCard: 2, Suit: 1, Row: [3]int8{0, -4}}
	s.Hand.Add(1)
	s.Damage[2] = 7
	c := naming("none", "imp#1", "orc#1")
	stored, err := c.Encode(&s)
	if want := `{"damage":{"orc#1":7},"hand":["imp#1"],"row":[0,-4],"suit":"swords","top_card":"orc#1"}`; err != nil || string(stored) != want {
		t.Errorf("stored as %s: %v", stored, err)
	}
	public, err := c.Publish(&s)
	if want := `{"damage":{"orc":7},"face_down":false,"hand":["imp"],"row":[0,-4],"suit":"swords","top_card":"orc"}`; err != nil || string(public) != want {
		t.Errorf("published as %s: %v", public, err)
	}
	var read state
	if err := naming("none", "orc#1", "elf#1", "imp#1").Decode(stored, &read); err != nil || read.TopCard != 1 || !read.Hand.Has(3) || read.Damage[1] != 7 {
		t.Errorf("content in another order reads %v: %v", read.TopCard, err)
	}
}

func TestTheGeneratorSurvives(t *testing.T) {
	s, c := state{Chance: engine.NewRand(engine.SeedOf(9))}, naming("none")
	s.Chance.IntN(6)
	stored, err := c.Encode(&s)
	if err != nil {
		t.Fatal(err)
	}
	var read state
	if err := c.Decode(stored, &read); err != nil || read != s {
		t.Errorf("%s reads differently: %v", stored, err)
	}
}

func TestNothingIsLostSilently(t *testing.T) {
	for text, want := range map[string]string{
		`{"topcard":"imp"}`:    `unknown name "topcard"`,
		`{"top_card":"elf"}`:   `top_card: unknown name "elf"`,
		`{"hand":["elf"]}`:     `unknown name "elf"`,
		`{"top_card":1}`:       "does not fit",
		`{"row":[1,2,3,4]}`:    "4 elements do not fit in 3",
		`{"row":[128]}`:        "128 does not fit int8",
		`{"row":[1.5]}`:        "1.5 does not fit int8",
		`{"face_down":null}`:   "does not fit bool",
		`{"chance":"nothing"}`: "chance:",
	} {
		if err := naming("none", "imp").Decode([]byte(text), new(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

func TestOnlyFlatNamedValuesAreWritten(t *testing.T) {
	for want, value := range map[string]any{
		"unexported":    &struct{ hidden bool }{true},
		"*int8 is not":  &struct{ P *int8 }{},
		"[]int8 is not": &struct{ S []int8 }{},
		"have no names": &struct{ N uint8 }{},
		"5 has no name": &state{TopCard: 5},
	} {
		if _, err := naming("none").Encode(value); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T gives %v, want %q", value, err, want)
		}
	}
}
