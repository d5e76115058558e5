package engine

// CutToSound ends a record before its first entry that Verify would refuse. Snapshots follow from the moves, so it makes them anew.
func CutToSound(ruleset Ruleset, record *Record) {
	j := &verifier{Journal: Journal{Ruleset: ruleset}, seats: FirstSeats(record.Setup.Players)}
	for i, entry := range record.Entries {
		if checkEntry(i, entry) != nil {
			break
		}
		if entry.Snapshot != nil && j.Match != nil {
			if fresh, err := j.nextSnapshot(); err == nil {
				entry.Snapshot = fresh
			}
		}
		if j.verifyEntry(entry, record.Seed) != nil {
			break
		}
	}
	if record.Entries, record.Result = j.Entries(), nil; j.Match == nil {
		return
	}
	if j.due != nil { // the start's snapshot is what any game is loaded from
		record.Entries = append(record.Entries, Entry{Snapshot: j.due})
	}
	record.Result = j.Match.Result()
}
