package table

import (
	"encoding/json"
	"errors"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/engine"
	"github.com/lair/lair/internal/games"
)

// rulesetsKept is how many setups' rules stay loaded for the next table to share.
const rulesetsKept = 64

// boundRules is what all tables with one content and setup have in common.
type boundRules struct {
	game    *games.Game
	ruleset engine.Ruleset
	content []byte
}

func (m *Manager) bind(header engine.Header, text []byte) (boundRules, error) {
	if content.Hash(text) != header.ContentHash {
		return boundRules{}, errors.New("its stored content is damaged")
	}
	header.Seed, header.SeedChosen = engine.Seed{}, false
	key, err := json.Marshal(header)
	if err != nil {
		return boundRules{}, err
	}
	rules, known := m.rulesets.Get(string(key))
	if !known {
		if rules.game, rules.ruleset, err = m.games.Bind(header, text); err != nil {
			return rules, err
		}
		rules.content = text
		m.rulesets.Add(string(key), rules)
	}
	return rules, nil
}
