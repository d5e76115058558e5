package server

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/table"
)

type tableAnswer struct {
	tableFacts
	View     json.RawMessage `json:"view"`
	Decision *table.Decision `json:"decision"`
}

func TestASplicedTableIsWhatEncodingItWouldGive(t *testing.T) {
	asked := &table.Decision{ID: "d", Tie: true, Question: engine.Question{Prompt: `"Which}"`, Options: []engine.Option{
		{ID: "a", Label: "<A>\n", Things: []string{"x"}, Detail: json.RawMessage(`{"verb":"a"}`), Pass: true}, {ID: engine.YieldID},
	}}}
	s, answer, view := splicers.Get().(*splicer), &tableFacts{ID: "t", Version: 3}, json.RawMessage(`{"round":1}`)
	for _, decision := range []*table.Decision{asked, nil} {
		spliced, err := s.table(answer, view, decision)
		encoded, _ := json.Marshal(tableAnswer{*answer, view, decision})
		var got, want any
		if err != nil || json.Unmarshal(spliced, &got) != nil || json.Unmarshal(encoded, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, want %s: %v", spliced, encoded, err)
		}
	}
}
