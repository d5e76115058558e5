package bossmonster

// These serve the tests that need tactics, which imports this package.
var (
	RulesFor = rulesFor
	Subject  = subject
)
