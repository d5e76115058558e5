package engine

// YieldID is the option with which a person leaves a shared decision to the bots. No game may use it.
const YieldID = "yield"

// Yield is a person's answer that leaves the pending question to others. The rules never hear of it.
type Yield struct {
	Seats    Seats  `json:"seats"`
	Decision string `json:"decision"`
}

// Yield notes that seats leave the pending question to others.
func (j *Journal) Yield(seats Seats, decision string) { j.add(Entry{Yield: &Yield{seats, decision}}) }

// Yielded lists the seats that have left the pending question to others.
func (j *Journal) Yielded() (seats Seats) {
	for i := j.Len() - 1; i >= 0; i-- {
		switch entry := j.entries.at(i); {
		case entry.Start || entry.Choice != nil || entry.Rewind != nil:
			return seats
		case entry.Yield != nil:
			seats |= entry.Yield.Seats
		}
	}
	return seats
}
