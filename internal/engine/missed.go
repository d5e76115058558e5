package engine

// Unseen is the index from which the entries are news to seat's person: those after their own
// latest choice, and after the first seen things that they were told of. It is false for someone
// who has neither chosen nor seen anything, and so is not coming back.
func (j *Journal) Unseen(seat Seat, seen int) (from int, returning bool) {
	told := j.Seen(seat)
	for from = j.Len(); from > 0 && told > seen; from-- {
		entry := j.entries.at(from - 1)
		if entry.Choice != nil && entry.Choice.Seat == seat && entry.Choice.Decision != "" {
			return from, true
		}
		if entry.Note != nil && entry.Note.To.Has(seat) {
			told--
		}
		for _, event := range entry.Events {
			if event.To.Has(seat) {
				told--
			}
		}
	}
	return from, seen > 0
}
