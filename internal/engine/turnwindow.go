package engine

// TurnWindower is Rules in which some windows are a seat's own turn. Every other
// window is a response, where even a pause would show that the seat holds one.
type TurnWindower interface {
	// IsTurnWindow reports whether everyone expects the seat to stop at this prompt.
	IsTurnWindow(prompt Prompt) bool
}
