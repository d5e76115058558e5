package scenarios

import (
	"slices"

	ho "github.com/lair/lair/internal/games/heroesout"
)

var (
	hero     = []ho.Side{ho.Hero}
	monster  = []ho.Side{ho.Monster}
	stray    = []ho.Side{ho.Stray}
	harmless = []ho.Side{ho.Monster, ho.Stray, ho.Bystander}
)

// ruleNeeds is what each special rule must be given. Content that gives it that may use it in any scenario.
var ruleNeeds = map[string]ho.Needs{
	"minions":            {Keys: "n", Figure: hero, Boss: ho.AnyBoss},
	"appease":            {Keys: "kind", Boss: ho.MortalBoss},
	"quiet":              {Keys: "room"},
	"deliver":            {Keys: "card token room"},
	"cave-in":            {Keys: "token room"},
	"bigger-hand":        {Keys: "token n"},
	"fans":               {Keys: "card token n", Also: heroOnCard},
	"find-the-gate":      {Keys: "room", Gate: true, Also: buildable},
	"scroll-pile":        {},
	"devils-share":       {Keys: "card token room"},
	"treacherous-traps":  {},
	"shuffle-types":      {Keys: "card token"},
	"hit-and-run":        {Keys: "card token", Figure: stray},
	"stampede":           {Keys: "token", Figure: stray},
	"reunion":            {Figure: monster, Others: []ho.Side{ho.Stray, ho.Bystander}},
	"ally":               {Figure: stray, Boss: ho.EmbodiedBoss},
	"imps-arrive":        {Figure: []ho.Side{ho.Hero, ho.Monster}},
	"get-em-boys":        {Keys: "card"},
	"slash-them":         {Keys: "card"},
	"night-shift":        {Keys: "token room", Figure: monster, Others: hero, Wave: 2},
	"brew":               {Keys: "card token room"},
	"kings-army":         {Keys: "card"},
	"bureaucrats":        {Keys: "card", Figure: hero},
	"flip-room":          {Keys: "room into", Also: flippable},
	"sheds":              {Figure: hero, Boss: ho.RaidingBoss},
	"infest":             {Keys: "card kind token type n"},
	"quarantine":         {Keys: "token"},
	"nest":               {Keys: "token n"},
	"hatch":              {Keys: "token", Figure: hero, Boss: ho.AnyBoss},
	"pesticide":          {Keys: "kind token", Boss: ho.AnyBoss},
	"last-token":         {Keys: "token", Boss: ho.AnyBoss},
	"summons":            {Keys: "card", Figure: hero},
	"multiply":           {Figure: hero},
	"necromancer":        {Keys: "card room n", Figure: hero},
	"high-witch":         {Keys: "clan", Wave: 2, Also: replacesAClan},
	"demons-jewel":       {Keys: "token", Boss: ho.RaidingBoss},
	"start-in":           {Keys: "room"},
	"opportunity-attack": {Keys: "token"},
	"epic-training":      {Keys: "card"},
	"caged-dragon":       {Keys: "token room clan", Figure: []ho.Side{ho.Bystander}, Wave: 1, Also: twoEndings},
	"dragon-rage":        {Keys: "room"},
	"calm":               {Figure: monster, Boss: ho.EmbodiedBoss},
	"take-token":         {Keys: "token", Boss: ho.AnyBoss},
	"bedtime":            {Keys: "card token room"},
	"pandemonium":        {Keys: "card", Figure: harmless},
	"wakes-and-loses":    {Keys: "room", Figure: harmless},
	"epic-class":         {Figure: hero, Also: hasEpic},
	"wakes-and-unwraps":  {Keys: "room", Figure: harmless, Also: inTheVault},
	"hunted":             {Figure: monster},
	"breed":              {Keys: "card", Figure: monster},
	"hungry":             {Figure: monster, Boss: ho.RaidingBoss},
}

// cardNeeds is the same for Boss cards.
var cardNeeds = map[string]ho.Needs{
	"summon":               {Figure: hero},
	"reactivate":           {Figure: hero},
	"rouse":                {Figure: hero},
	"bite":                 {Boss: ho.RaidingBoss},
	"clear-traps":          {},
	"throw":                {},
	"barge":                {Boss: ho.RaidingBoss},
	"wants-or-discard":     {Keys: "token"},
	"sing":                 {},
	"shoot-or-jail":        {Boss: ho.RaidingBoss},
	"wants-or-guild":       {Keys: "token"},
	"deploy":               {Figure: hero},
	"swipe":                {Boss: ho.EmbodiedBoss},
	"uproar":               {},
	"dragon-mama":          {Figure: []ho.Side{ho.Bystander}},
	"read-and-suffer":      {Keys: "token", Boss: ho.MortalBoss},
	"sprout":               {Figure: hero},
	"absorb":               {Figure: hero, Boss: ho.RaidingBoss},
	"paperwork":            {Figure: hero, Boss: ho.RaidingBoss},
	"reactivate-or-summon": {Keys: "n", Figure: hero},
	"drain":                {Keys: "icons", Figure: hero},
	"raise":                {Keys: "token", Figure: hero},
	"breathe":              {Boss: ho.RaidingBoss},
	"scorch":               {},
	"fire-rain":            {Keys: "n"},
	"read-and-relent":      {Keys: "token"},
}

func unless(ok bool, lack string) string {
	if ok {
		return ""
	}
	return lack
}

func heroOnCard(b *ho.Box, _ *ho.ScenarioDef, r *rule) string {
	return unless(b.Families[r.Card].Hero != 0, "a card that names a hero")
}

func buildable(b *ho.Box, s *ho.ScenarioDef, r *rule) string {
	builder := slices.ContainsFunc(s.Map.Tiles, func(tile ho.Tile) bool { return b.RoomDefs[tile.Room].Work == ho.Build })
	return unless(builder && len(s.Map.Unbuilt) > 0 && r.Room != b.Vault && r.Room != b.Cells && r.Wave != 2,
		"a Builder and unbuilt rooms, a gate that is neither the Vault nor the Cells, and to be in force in wave 1")
}

func flippable(b *ho.Box, s *ho.ScenarioDef, r *rule) string {
	return unless(r.Room != b.Vault && r.Room != b.Cells && !s.Map.Rooms().Has(r.Into),
		"a room that is neither the Vault nor the Cells, and one to become that is not on the map")
}

func replacesAClan(b *ho.Box, _ *ho.ScenarioDef, r *rule) string {
	return unless(b.Clans[r.Clan].Replaces != 0, "a clan that replaces another")
}

func twoEndings(_ *ho.Box, s *ho.ScenarioDef, r *rule) string {
	return unless(len(s.Bosses) == 2 && !s.Host && slices.Contains(s.Bars, r.Clan), "a scenario with two bosses, which bars its clan and is no host")
}

func hasEpic(b *ho.Box, _ *ho.ScenarioDef, r *rule) string {
	return unless(b.Kinds[r.Figure].Epic != 0, "a figure that has an Epic version")
}

func inTheVault(b *ho.Box, _ *ho.ScenarioDef, r *rule) string {
	return unless(r.Room == b.Vault, "its room to be the Vault")
}
