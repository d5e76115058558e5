package engine

// Campaigner is Rules whose games may be several scenarios in a row. Its views are pointers to its state type.
type Campaigner interface {
	// ChapterOf is the scenario in play.
	ChapterOf(view any) Chapter
	// ChapterWinners is who won a scenario, if it has been decided.
	ChapterWinners(view any, number int) (winners Seats, decided bool)
}

// Chapter is where a game stands in one of its scenarios.
type Chapter struct {
	Number int
	// Title is empty between scenarios.
	Title string
	// Round counts from the scenario's start, and RoundName is the game's word for one.
	Round     int
	RoundName string
}
