package engine

import (
	"reflect"
	"sync"
)

// spares lends games to the positions of one ruleset, since each choice needs one and a game is tens of kilobytes. A nil one makes them anew.
type spares[S any, O, E comparable] struct {
	blank reflect.Value
	games sync.Pool
}

// sparesFor is nil unless a game can be made new by assignment, which it cannot if it points to its state.
func sparesFor[S any, O, E comparable](rules Rules[S, O, E]) *spares[S, O, E] {
	blank, other := rules.NewGame(), rules.NewGame()
	if reflect.TypeOf(blank).Kind() != reflect.Pointer || !reflect.DeepEqual(blank, other) {
		return nil
	}
	s := &spares[S, O, E]{blank: reflect.ValueOf(blank).Elem()}
	if reflect.ValueOf(other).Elem().Set(s.blank); other.Current() == blank.Current() || other.Engine() == blank.Engine() {
		return nil
	}
	return s
}

func (s *spares[S, O, E]) take(rules Rules[S, O, E]) Game[S, O, E] {
	if s != nil {
		if game, ok := s.games.Get().(Game[S, O, E]); ok {
			return game
		}
	}
	return rules.NewGame()
}

// put keeps nothing of a game but the room in its lists.
func (s *spares[S, O, E]) put(game Game[S, O, E]) {
	if s == nil {
		return
	}
	play := game.Engine()
	seats, options := play.seats[:0], play.options[:0]
	reflect.ValueOf(game).Elem().Set(s.blank)
	play.seats, play.options = seats, options
	s.games.Put(game)
}
