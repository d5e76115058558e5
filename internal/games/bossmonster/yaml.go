package bossmonster

// Noun is what messages call it.
func (When) Noun() string { return "trigger" }

// Noun is what messages call it.
func (Need) Noun() string { return "condition" }

// Noun is what messages call it.
func (Filter) Noun() string { return "kind of card" }

// Noun is what messages call it.
func (Aim) Noun() string { return "target" }
