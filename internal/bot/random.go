package bot

import "github.com/lair/lair/internal/engine"

// Random takes any option on offer, each as likely as the next.
func Random[S any, O comparable]() engine.Bot[S, O] { return random[S, O]{} }

type random[S any, O comparable] struct{}

func (random[S, O]) Choose(turn *engine.Turn[S, O]) int { return turn.Rand.IntN(len(turn.Options)) }
