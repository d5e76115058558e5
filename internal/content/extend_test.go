package content

import (
	"reflect"
	"testing"
)

func TestExtendAppendsToListsAndKeepsTheirOrder(t *testing.T) {
	document := "# about\nrooms:\n  - vault\n\n# more\nroom-types:\n  - gem\nmaps:\n  - a"
	var got map[string][]string
	if err := Decode(Extend([]byte(document), []byte("# extra\nmaps:\n  - b\nrooms:\n  - cells\nquests:\n  - c\n")), &got); err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{"rooms": {"vault", "cells"}, "room-types": {"gem"}, "maps": {"a", "b"}, "quests": {"c"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
