package heroesout

import "github.com/lair/lair/internal/content"

// Noun is what messages call it.
func (CardKind) Noun() string { return "kind of card" }

// Noun is what messages call it.
func (Work) Noun() string { return "room action" }

// Noun is what messages call it.
func (Treasure) Noun() string { return "treasure effect" }

// Noun is what messages call it.
func (Verb) Noun() string { return "icon" }

// ReadContent reads a name, or a list of actions.
func (d *Doing) ReadContent(v content.Value) (err error) {
	if v.IsList() {
		return v.Decode(&d.Actions)
	}
	if d.Name, err = v.Word(); err != nil {
		return v.Fault("needs a name, or a list of actions such as [{action: draw}]")
	}
	return nil
}

// Schema describes both forms.
func (*Doing) Schema() map[string]any {
	return map[string]any{"anyOf": []map[string]any{{"type": "string"}, {"type": "array", "items": map[string]any{"$ref": "#/definitions/Action"}}}}
}

// Schema describes a list of icons.
func (*CardSide) Schema() map[string]any {
	return map[string]any{"type": "array", "items": map[string]any{"type": "string", "examples": verbNames[1 : lastIcon+1]}}
}

// ReadContent reads a list of icons.
func (s *CardSide) ReadContent(v content.Value) error {
	items, err := v.Items()
	if err != nil {
		return err
	}
	words := make([]string, len(items))
	for i, item := range items {
		if words[i], err = item.Word(); err != nil {
			return item.Fault(`an icon is one word, in quotes if it has a colon: "summon:1"`)
		}
	}
	*s, err = parseSide(words)
	return err
}

// RefersTo names the list that holds its ids.
func (Room) RefersTo() (noun, list string) { return "room", "rooms" }

// RefersTo names the list that holds its ids.
func (Kind) RefersTo() (noun, list string) { return "figure", "figures" }

// RefersTo names the list that holds its ids.
func (Clan) RefersTo() (noun, list string) { return "clan", "clans" }

// RefersTo names the list that holds its ids.
func (Family) RefersTo() (noun, list string) { return "Guild card", "guild" }

// RefersTo names the list that holds its ids.
func (Boss) RefersTo() (noun, list string) { return "boss", "bosses" }

// RefersTo names the list that holds its ids.
func (Rule) RefersTo() (noun, list string) { return "special rule", "special-rules" }

// RefersTo names the list that holds its ids.
func (Scenario) RefersTo() (noun, list string) { return "scenario", "scenarios" }

// RefersTo names the list that holds its ids.
func (Unlock) RefersTo() (noun, list string) { return "unlock", "unlocks" }

// RefersTo names the list that holds its ids.
func (Counter) RefersTo() (noun, list string) { return "counter", "counters" }
