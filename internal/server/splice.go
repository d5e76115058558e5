package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"sync"

	"github.com/lair/lair/internal/table"
)

// splicer writes JSON around text that is JSON already. encoding/json would scan a view and its options again, which took an eighth of a move.
type splicer struct {
	bytes.Buffer
	encoder *json.Encoder
	err     error
}

var splicers = sync.Pool{New: func() any {
	s := new(splicer)
	s.encoder = json.NewEncoder(s)
	return s
}}

// open writes a struct that has at least one member, without its closing brace.
func (s *splicer) open(value any) {
	if s.err = cmp.Or(s.err, s.encoder.Encode(value)); s.err == nil {
		s.Truncate(s.Len() - len("}\n"))
	}
}

// table gives text that lasts until the splicer is used again.
func (s *splicer) table(answer *tableFacts, view json.RawMessage, decision *table.Decision) ([]byte, error) {
	s.Reset()
	s.err = nil
	s.open(answer)
	s.WriteString(`,"view":`)
	s.Write(view)
	s.WriteString(`,"decision":`)
	s.decision(decision)
	s.WriteString("}\n")
	return s.Bytes(), s.err
}

func (s *splicer) decision(decision *table.Decision) {
	if decision == nil {
		s.WriteString("null")
		return
	}
	s.open(struct {
		*table.Decision
		Options *struct{} `json:"options,omitempty"` // hides the decision's
	}{Decision: decision})
	s.WriteString(`,"options":[`)
	for i, option := range decision.Options {
		if i > 0 {
			s.WriteByte(',')
		}
		detail := option.Detail
		option.Detail = nil
		if s.open(&option); len(detail) > 0 {
			s.WriteString(`,"detail":`)
			s.Write(detail)
		}
		s.WriteByte('}')
	}
	s.WriteString("]}")
}
