package darkness_test

import (
	"fmt"
	"testing"

	. "github.com/lair/lair/internal/games/darkness" //nolint:revive // the tests read like the rules
)

// ranks runs a test for each rank of a line, with that rank's number from the reference.
func ranks[T any](t *testing.T, class, line string, values []T, test func(tb *table, id string, value T)) {
	for i, value := range values {
		id := fmt.Sprint(line, "-", i+1)
		t.Run(id, func(t *testing.T) { test(hero(t, class).teach(0, id), id, value) })
	}
}

// hero is a table with a class in A3, and a Hero with no part in the test far off in E1.
func hero(t *testing.T, class string) *table {
	t.Helper()
	other := "ranger"
	if class == other {
		other = "paladin"
	}
	return newTable(t, "skirmish", class, other).at("A3", "E1")
}

// foe is a Roaming Monster with plenty of Health. In the first Hero's Zone it attacks twice with 4 Swords.
func (tb *table) foe(where string) *table { return tb.monster("ghoul", where, 3).tough() }

func against(swords, shields int) string { return fmt.Sprint(swords, " against ", shields) }

func (tb *table) firstSums() string {
	first := tb.heard(CombatResolved)[0]
	return against(int(first.Amount), int(first.Total))
}

func TestWizard(t *testing.T) {
	tb := hero(t, "wizard").foe("A3")
	wizard := &tb.Heroes[0]
	tb.do("attack:ghoul").want("attack spells need Magic", tb.asked(), PromptTurn)
	tb.wear(0, "wand").tough().act("attack:ghoul", "use:spark").want("Spark", tb.sums(), "2 against 0").want("Mana and amulet", []int8{wizard.Mana, wizard.Amulet}, "[5 2]")
	wizard.Health = 10
	tb.do("use:soothe:0").want("Soothe", wizard.Health, 12).Heroes[0].Mana = 6
	tb.refuses("use:soothe").Heroes[0].Mana = 3
	tb.want("a price includes the turns", tb.label("use:slip"), "Slip: Move 1 (2 Mana)")
	tb.do("turn-amulet:4", "use:meditate").want("Meditate", []int8{wizard.Mana, tb.Turn.Actions}, "[5 0]")
	tb.do("use:slip").want("Slip, with its reaction", []any{wizard.Zone, wizard.Health, wizard.Amulet}, "[B3 11 1]")

	tb = hero(t, "wizard").foe("A3").endPhase().do("use:ward")
	tb.want("Ward", tb.firstSums(), "4 against 1").want("Mana", tb.Heroes[0].Mana, 3)
	tb = hero(t, "wizard").at("B3").foe("B3").dice("shadow=face")
	tb.Heroes[0].Mana = 0
	tb.do("attack:ghoul", "turn-amulet:4").want("Face", []int8{tb.Heroes[0].Mana, tb.Heroes[0].Amulet}, "[2 4]")

	ranks(t, "wizard", "flame", []int{2, 4, 6}, func(tb *table, id string, n int) {
		tb.wear(0, "wand").foe("B3").do("attack:ghoul").refuses("use:spark").act("use:" + id)
		tb.want("sums", tb.sums(), against(1+n, 0)).want("Fire", tb.group("ghoul").Fire, 1).want("Mana", tb.Heroes[0].Mana, 4)
	})
	ranks(t, "wizard", "mend", []int{3, 5, 7}, func(tb *table, id string, n int) {
		tb.tough().Heroes[1].Health = 1
		tb.refuses("use:"+id).at("A3", "B3").do("use:"+id+":1").want("Health", tb.Heroes[1].Health, 1+n)
	})
	ranks(t, "wizard", "rime", []int{2, 3, 4}, func(tb *table, id string, n int) {
		tb.wear(0, "wand").tough().mob("demons", "A3", "cruel-axe").Heroes[0].Amulet = 3
		tb.act("attack:demons", "use:"+id).want("attack", tb.sums(), against(1+n, 0)).want("Frost", tb.group("demons").Frost, 1)
		tb.Heroes[0].Amulet = 3
		tb.endPhase().act("use:"+id).want("defense", tb.sums(), against(3, n)).want("attacks", len(tb.targets()), 1)
		tb.Heroes[0].Amulet, tb.Heroes[0].Mana = 3, 2
		tb.monster("ghoul", "A3", 3).act("attack:ghoul", "use:"+id).want("monsters are immune", tb.group("ghoul").Frost, 0)
	})
	tb = hero(t, "wizard").teach(0, "rime-1").foe("A3").do("attack:ghoul").refuses("use:rime-1") // MD2-42
	tb.endPhase().offers("use:rime-1")
	ranks(t, "wizard", "blink", [][2]string{{"C3", "D3"}, {"D3", "E3"}, {"E3", "D1"}}, func(tb *table, id string, far [2]string) {
		tb.foe("A3").do("use:"+id).refuses("zone:"+far[1]).do("zone:"+far[0]).want("Wounds", tb.lost(0), 0).want("actions", tb.Turn.Actions, 3)
	})
	tb = hero(t, "wizard").teach(0, "archmage").wear(0, "wand").foe("A3").act("attack:ghoul", "use:spark")
	tb.want("Archmage", tb.Heroes[0].Mana, 6).want("turns still cost", tb.label("use:slip"), "Slip: Move 1 (2 Mana)")
}

func TestPaladin(t *testing.T) {
	tb := hero(t, "paladin").tough().at("A3", "C3").refuses("consecrate:red", "consecrate:blue:C2", "bless")
	paladin := &tb.Heroes[0]
	tb.do("consecrate:blue:C3", "consecrate:green:C3").want("one token to a Zone", paladin.Blessings, Blessings{GreenBlessing: zone("C3")})
	tb.Heroes[1].Health = 5
	tb.do("bless:green").refuses("bless").want("Mana and actions", []int8{paladin.Mana, tb.Turn.Actions}, "[1 3]").do("end-turn", "end-turn").want("Blessed green", tb.Heroes[1].Health, 7)
	tb.do("end-turn", "end-turn").want("a Bless lasts one round", tb.Heroes[1].Health, 8)

	tb = hero(t, "paladin").foe("A3").dice("blue=0>2").do("consecrate:blue:A3").endPhase().do("reroll:blue-1")
	tb.want("Steadfast and blue", tb.firstSums(), "4 against 3")
	tb = hero(t, "paladin").mob("demons", "A3", "rusty-axe").do("consecrate:blue:B3")
	tb.Heroes[0].Health = 1
	tb.do("walk:B3").want("a KO lifts the tokens", tb.Heroes[0].Blessings, Blessings{})
	tb = hero(t, "paladin").at("B3", "C3").foe("B3").dice("shadow=face")
	tb.Heroes[0].Health, tb.Heroes[1].Health = 1, 1
	tb.do("attack:ghoul", "hero:1").want("Face", tb.Heroes[1].Health, 3)

	ranks(t, "paladin", "zeal", []int{1, 2, 4}, func(tb *table, _ string, n int) {
		tb.foe("A3").act("consecrate:red:A3", "attack:ghoul").want("sums", tb.sums(), against(1+n, 0))
		tb.act("bless:red", "attack:ghoul").want("Blessed", tb.sums(), against(2+n, 0))
	})
	ranks(t, "paladin", "bulwark", []string{"2O2R2B2K", "2O2R3B2K", "2O2R1B2G2K"}, func(tb *table, _, pool string) {
		plan := tb.foe("B3").at("A3", "B3").do("consecrate:blue:B3", "bless:blue").PlanDefense(1, tb.enemy("ghoul"))
		tb.want("pool", plan.Pool, pool).want("Shields", plan.Sure.Shields, 2).want("outside its Zone", tb.PlanDefense(0, tb.enemy("ghoul")).Pool, "2O2R1B2K")
	})
	ranks(t, "paladin", "mercy", []int{2, 3, 4}, func(tb *table, _ string, n int) {
		tb.Heroes[0].Health = 1
		tb.do("consecrate:green:A3", "end-turn").want("Health", tb.Heroes[0].Health, 1+n)
	})
	ranks(t, "paladin", "smite", []int{2, 4, 8}, func(tb *table, id string, n int) {
		tb.foe("A3").dice("orange=2 red=4").act("attack:ghoul", "use:"+id).want("sums", tb.sums(), against(1+n, 0))
	})
	tb = hero(t, "paladin").teach(0, "avatar").teach(0, "zeal-1").foe("A3").act("attack:ghoul")
	tb.want("Avatar's red", tb.sums(), "2 against 0").Heroes[0].Health = 20
	tb.endRound().want("Avatar's blue", tb.sums(), "4 against 1").want("Avatar's green", tb.Heroes[0].Health, 15)
}

func (tb *table) raging(stance Stance, rage int8) *table {
	tb.Heroes[0].Stance, tb.Heroes[0].Rage = stance, rage
	return tb
}

func TestBerserker(t *testing.T) {
	tb := hero(t, "berserker").foe("A3").endRound()
	gheta := &tb.Heroes[0]
	tb.want("lost Health is Rage, up to 7", gheta.Rage, 7).do("use:health-potion").want("healing leaves it", gheta.Rage, 7)
	tb.dice("yellow=0>2").act("attack:ghoul", "use:blood-rage:yellow-1", "use:heavy-blow").want("a reroll and Heavy Blow", tb.sums(), "3 against 0")
	tb.do("use:reckless").want("Reckless, with the change of stance", []any{tb.Turn.MP, gheta.Rage, gheta.Stance}, fmt.Sprint([]any{3, 4, Reckless}))
	tb.do("stance:provoke").dice("yellow=1").events = nil
	tb.endPhase().do("use:provoke").want("Provoke", tb.firstSums(), "4 against 1")

	tb = hero(t, "berserker").foe("A3").raging(BloodRage, 7).endPhase()
	tb.want("no change of stance outside the turn", tb.asked(), PromptTurn)
	tb.Heroes[0].Health = 1
	tb.do("walk:B3").want("a KO empties it", tb.Heroes[0].Rage, 0)
	tb = hero(t, "berserker").at("B3").foe("B3").dice("shadow=face").act("attack:ghoul")
	tb.want("Face", tb.Heroes[0].Rage, 3)

	ranks(t, "berserker", "fury", []int{2, 4, 12}, func(tb *table, id string, n int) {
		tb.foe("A3").raging(BloodRage, 1).dice("orange=2 red=4").act("attack:ghoul", "use:"+id).want("sums", tb.sums(), against(1+n, 0))
	})
	ranks(t, "berserker", "charge", []int{2, 4, 6}, func(tb *table, id string, n int) {
		tb.foe("B3").monster("andra", "C3", 3).raging(Reckless, 4).do("walk:C3", "use:"+id)
		tb.want("Wounds", tb.group("ghoul").Wounds, n).want("once an action", tb.asked(), PromptTurn)
	})
	ranks(t, "berserker", "taunt", []int{1, 2, 3}, func(tb *table, id string, n int) {
		tb.tough().at("A3", "B3").mob("demons", "E3", "cruel-sling").raging(Provoke, 1).endPhase().do("use:" + id)
		tb.want("sums", tb.firstSums(), against(3, n)).logs("attack Gheta, who taunted it")
	})
	ranks(t, "berserker", "second-wind", []int{2, 3, 5}, func(tb *table, id string, n int) {
		tb.raging(Reckless, 4).Heroes[0].Health = 1
		tb.do("use:"+id).want("Health", tb.Heroes[0].Health, 1+n).refuses("use:" + id)
	})
	tb = hero(t, "berserker").teach(0, "undying").foe("A3").raging(BloodRage, 5).endRound()
	tb.want("Undying's limit", tb.Heroes[0].Rage, 10).do("use:undying").want("actions", tb.Turn.Actions, 4).refuses("use:undying")
}

func TestARoguesTokenSaysWhatItAdds(t *testing.T) {
	tb := hero(t, "rogue").teach(0, "backstab-1").foe("A3").ready(0, Blade, Dash).do("attack:ghoul")
	tb.want("Blade", tb.label("token:blade"), "Blade: +2 Swords").want("Dash", tb.label("token:dash"), "Dash (no effect)")
}

func TestRogue(t *testing.T) {
	tb := hero(t, "rogue").foe("A3")
	rogue := &tb.Heroes[0]
	tb.want("drawn", rogue.Ready.Sum(), 3).ready(0, Blade, Shade, Venom).act("attack:ghoul", "token:blade").want("Blade", tb.sums(), "2 against 0")
	tb.dice("shadow=face").act("attack:ghoul", "token:shade").want("Shade, and the Face", tb.sums(), "3 against 0")
	tb.group("ghoul").Poison = 3
	tb.do("attack:ghoul").want("at most 3 Poison", tb.group("ghoul").Poison, 3)

	tb = hero(t, "rogue").foe("C3").ready(0, Dash, Focus, Venom)
	rogue = &tb.Heroes[0]
	rogue.Mana = 1
	tb.do("walk:B3", "token:dash").want("Dash", tb.Turn.MP, 2).act("walk:C3", "attack:ghoul", "token:venom").want("Venom", tb.group("ghoul").Poison, 1)
	tb.do("use:quick-fingers").want("Quick Fingers", []int{rogue.Ready.Sum(), int(rogue.Spent[Focus]), int(rogue.Mana)}, "[1 1 0]")
	tb.ready(0, Focus).Heroes[0].Spent[Focus] = 0
	tb.do("attack:ghoul").want("Focus", rogue.Mana, 1)

	tb = hero(t, "rogue")
	rogue = &tb.Heroes[0]
	for _, spent := range []int{3, 6, 0} {
		tb.endRound().want("leftovers are discarded, and an empty bag refilled", []int{rogue.Ready.Sum(), rogue.Spent.Sum()}, []int{3, spent})
	}
	tb.ready(0).do("walk:B3").want("with no token", tb.Turn.MP, 1)

	added := func(tb *table, token Token) int8 {
		return tb.ready(0).TokenBag(0)[token] - tb.ClassDef(tb.Heroes[0].Class).Tokens[token]
	}
	ranks(t, "rogue", "backstab", [][2]int{{1, 2}, {2, 4}, {3, 6}}, func(tb *table, _ string, n [2]int) {
		tb.want("Blades", added(tb, Blade), n[0]).foe("A3").ready(0, Blade).act("attack:ghoul").want("sums", tb.sums(), against(1+n[1], 0))
	})
	ranks(t, "rogue", "toxins", [][2]int{{1, 1}, {2, 2}, {3, 4}}, func(tb *table, _ string, n [2]int) {
		tb.want("Venoms", added(tb, Venom), n[0]).foe("A3").ready(0, Venom).act("attack:ghoul").want("sums", tb.sums(), against(1+n[1], 0)).want("Poison", tb.group("ghoul").Poison, 1)
	})
	ranks(t, "rogue", "nightstalker", []int{1, 2, 3}, func(tb *table, _ string, n int) {
		tb.want("Shades", added(tb, Shade), n).foe("A3").endRound().want("in Light", tb.sums(), "4 against 0").at("B3").endRound().want("in Shadow", tb.sums(), against(4, n))
	})
	ranks(t, "rogue", "sleight", []int{4, 5, 6}, func(tb *table, _ string, n int) {
		tb.endRound().want("drawn", tb.Heroes[0].Ready.Sum(), n).foe("A3").ready(0, Dash).do("walk:C2").want("Wounds", tb.lost(0), 0).want("trap", tb.Trapped(zone("C2")), true)
	})
	tb = hero(t, "rogue").teach(0, "mastermind").foe("A3").ready(0, Blade, Blade, Dash).do("attack:ghoul", "token:blade").refuses("token:dash").act("token:blade")
	tb.want("Mastermind", tb.sums(), "3 against 0")
}

// archer has a Bow, a foe in range, and only Arrows of so many marks in the deck.
func (tb *table) archer(marks int8) *table { return tb.wear(0, "bow").foe("C3").onlyArrows(0, marks) }

func TestRanger(t *testing.T) {
	tb := hero(t, "ranger").archer(1).dice("yellow=0>2").act("attack:ghoul", "shoot", "reroll:yellow-1")
	tb.want("a quick one-mark Arrow", tb.sums(), "2 against 0").want("discards", tb.Heroes[0].Loosed.Sum(), 8)
	for _, c := range []struct {
		marks   int8
		choices []string
		swords  int
		wounds  int
	}{
		{1, []string{"draw-arrow", "draw-arrow", "draw-arrow"}, 5, 0}, {2, []string{"shoot"}, 2, 0}, {2, []string{"draw-arrow"}, 7, 0},
		{3, []string{"shoot"}, 2, 0}, {3, []string{"draw-arrow"}, 1, 2},
	} {
		tb = hero(t, "ranger").archer(c.marks).dice("orange=3").do("attack:ghoul").act(c.choices...)
		tb.want(fmt.Sprint(c), []any{tb.sums(), tb.lost(0)}, []any{against(c.swords, 0), c.wounds})
	}
	mixed := func(first, second int8) *table {
		tb := hero(t, "ranger").archer(first).do("attack:ghoul")
		tb.onlyArrows(0, second).Heroes[0].Loosed[tb.Combat.LastArrow]--
		return tb.act("draw-arrow")
	}
	tb = mixed(3, 1)
	tb.want("a bullseye of 3 and 1", tb.sums(), "4 against 0")
	tb = mixed(3, 2)
	tb.want("an overdraw of 3 and 2", []any{tb.sums(), tb.lost(0)}, "[0 against 0 1]")
	tb = hero(t, "ranger").archer(0).do("attack:ghoul")
	tb.want("an empty deck is reshuffled", tb.Heroes[0].Loosed.Sum(), 0)

	tb = hero(t, "ranger").foe("A3").do("use:light-step")
	tb.want("label", tb.label("walk:C3"), "Walk to C3 (2 MP)").do("walk:B3").want("Light Step", tb.lost(0), 0)
	tb = hero(t, "ranger").at("B3").foe("B3").dice("shadow=face").do("attack:ghoul", "zone:A3")
	tb.want("Face", []any{tb.sums(), tb.Heroes[0].Zone, tb.lost(0)}, "[2 against 0 A3 1]")

	ranks(t, "ranger", "deadeye", []int{2, 3, 5}, func(tb *table, _ string, n int) {
		tb.archer(2).act("attack:ghoul", "draw-arrow").want("bullseye", tb.sums(), against(3+n, 0)).act("attack:ghoul", "shoot").want("quick", tb.sums(), "2 against 0")
	})
	ranks(t, "ranger", "steady-hand", []int{1, 2, 3}, func(tb *table, id string, n int) {
		tb.archer(1).Heroes[0].Mana, tb.Heroes[0].MaxMana = 9, 9
		for tb.do("attack:ghoul"); n > 0; n-- {
			tb.do("use:" + id)
		}
		tb.want("marks", tb.Marks(), 1).refuses("use:" + id)
	})
	ranks(t, "ranger", "piercing", []int{1, 2, 4}, func(tb *table, _ string, n int) {
		tb.foe("A3").dice("blue=2").act("attack:ghoul").want("Melee", tb.sums(), "1 against 6").at("C3").wear(0, "bow").onlyArrows(0, 2)
		tb.act("attack:ghoul", "shoot").want("Ranged", tb.sums(), against(2, 6-n))
	})
	ranks(t, "ranger", "skirmisher", [][2]string{{"B3", "C3"}, {"C3", "D3"}, {"D3", "E3"}}, func(tb *table, _ string, far [2]string) {
		tb.foe("A3").monster("andra", far[0], 3).do("attack:ghoul", "decline", "attack:ghoul").refuses("zone:"+far[1]).do("zone:"+far[0]).want("Wounds", tb.lost(0), 0)
		tb.do("attack:andra").refuses("decline")
	})
	tb = hero(t, "ranger").teach(0, "perfect-shot").archer(3).act("attack:ghoul", "shoot")
	tb.want("Perfect Shot", tb.sums(), "3 against 0").want("5 and 6 marks", []Shot{tb.ShotAt(0, 5), tb.ShotAt(0, 6)}, []Shot{BullseyeShot, Overdraw})
}

func (tb *table) attuned(element Element, n int8) *table {
	tb.Heroes[0].Elements[element] = n
	return tb
}

func TestShaman(t *testing.T) {
	tb := hero(t, "shaman").endPhase().do("raise:air", "use:attune", "raise:air").refuses("use:attune")
	shaman := &tb.Heroes[0]
	tb.want("turn start and Attune", shaman.Elements[AirElement], 2).foe("A3").act("attack:ghoul", "use:channel:air").want("Channel", tb.sums(), "2 against 0")
	tb.at("B3").group("ghoul").Zone = zone("B3")
	tb.dice("shadow=mm").do("attack:ghoul", "mana", "raise:fire").want("Mana symbols", []int8{shaman.Mana, shaman.Elements[FireElement]}, "[4 1]")
	tb.dice("shadow=face").do("attack:ghoul", "raise:water").refuses("raise:water").do("raise:earth").want("Face", tb.heard(CombatResolved)[2].Amount, 2)

	full := func(element Element) *table { return hero(t, "shaman").foe("B3").attuned(element, 4) }
	tb = full(FireElement).do("end-turn", "use:wildfire:ghoul")
	tb.want("full Fire", []int8{tb.group("ghoul").Fire, tb.Heroes[0].Elements[FireElement]}, "[2 0]")
	tb = full(WaterElement)
	tb.Heroes[0].Health = 1
	tb.do("end-turn", "use:wellspring").want("full Water", tb.Heroes[0].Health, 4)
	tb = full(AirElement).do("end-turn", "use:gust", "zone:C3")
	tb.want("full Air", tb.Heroes[0].Zone, "C3")
	tb = full(EarthElement).endPhase().act("use:bedrock")
	tb.want("full Earth", tb.sums(), "4 against 2").endRound().want("for one round", tb.sums(), "4 against 0")
	tb = full(EarthElement).attuned(EarthElement, 3).do("end-turn")
	tb.want("a track that is not full", tb.asked(), PromptTurn)

	ranks(t, "shaman", "flame-spirit", [][2]string{{"2", "2Y3B2K"}, {"3", "1Y2O3B2K"}, {"5", "1O3R3B2K"}}, func(tb *table, id string, want [2]string) {
		tb.at("B3").foe("C3").attuned(FireElement, 2).do("use:"+id).want("Health", tb.Heroes[FlameSpirit].Health, want[0]).want("defense", tb.Defense(FlameSpirit), "1B")
		tb.act("attack:ghoul:flame-spirit").want("pool, with no Shadow die", tb.Combat.Pool, want[1]).want("its first action is free", tb.Turn.Actions, 3)
		tb.do("walk:flame-spirit:C2").want("the next is the Shaman's", tb.Turn.Actions, 2).want("it springs no trap", tb.Trapped(zone("C2")), true)
	})
	ranks(t, "shaman", "ice-spirit", [][3]string{{"4", "2B", "1"}, {"6", "3B", "2"}, {"8", "3G", "2"}}, func(tb *table, id string, want [3]string) {
		tb.mob("demons", "A3", "cruel-axe").attuned(WaterElement, 2).do("use:"+id).want("Health", tb.Heroes[IceSpirit].Health, want[0]).want("defense", tb.Defense(IceSpirit), want[1])
		tb.dice("orange=1m red=1m").act("attack:demons:ice-spirit").want("Frost", tb.group("demons").Frost, want[2])
	})
	ranks(t, "shaman", "tempest", []int{2, 3, 5}, func(tb *table, id string, n int) {
		tb.foe("A3").attuned(AirElement, 1).act("attack:ghoul", "use:"+id).want("sums", tb.sums(), against(1+n, 0))
	})
	ranks(t, "shaman", "stoneskin", []int{2, 3, 4}, func(tb *table, id string, n int) {
		tb.at("A3", "B3").foe("B3").attuned(EarthElement, 2).endPhase().do("use:"+id).want("for an ally", tb.firstSums(), against(4, n))
	})
	tb = hero(t, "shaman").teach(0, "oneness").endPhase()
	tb.want("Oneness", tb.Heroes[0].Elements.Sum(), 4).want("prompt", tb.asked(), PromptTurn)
}

func TestSpirits(t *testing.T) { // MD2-43
	summoned := func() *table {
		return hero(t, "shaman").teach(0, "flame-spirit-1").attuned(FireElement, 2).tough().do("use:flame-spirit-1")
	}
	tb := summoned().mob("demons", "E3", "rusty-sling").endRound()
	tb.want("a Hero is targeted first", tb.targets(), "[0 0]").logs("a Hero before a Spirit")
	tb.do("walk:flame-spirit:C3").events = nil
	tb.endRound().want("a nearer Spirit", tb.targets(), "[6 6]").want("it vanishes", tb.Stands(FlameSpirit), false).want("at no cost", tb.Lifebringers, 1)

	tb = summoned().monster("ghoul", "B3", 1).weaken("ghoul").dice("yellow=1m,0")
	tb.Heroes[0].Mana = 0
	tb.act("attack:ghoul:flame-spirit", "mana").want("its Mana and kills are the Shaman's", []int8{tb.Heroes[0].Mana, tb.Heroes[0].XP}, "[1 5]")
	tb = summoned().monster("lydian", "A3", 1).do("walk:flame-spirit:B3")
	tb.want("reaction", tb.lost(FlameSpirit), 1).endRound().want("Lydian does not single it out", tb.targets(), "[0 0]")
	tb = summoned().mob("demons", "A3", "rusty-axe")
	tb.Heroes[0].Health = 1
	tb.do("walk:B3").want("it goes with its Shaman", tb.Stands(FlameSpirit), false)
}

func TestLeftoverMPDoNotBlockANewMove(t *testing.T) {
	tb := hero(t, "rogue").teach(0, "sleight-1").foe("B3").ready(0, Blade, Dash, Dash).refuses("new-move")
	tb.do("walk:B3", "token:blade", "new-move").refuses("new-move").do("walk:C3").want("Sleight", tb.lost(0), 0).want("actions", tb.Turn.Actions, 1)
	tb = hero(t, "berserker").teach(0, "charge-1").foe("B3").monster("andra", "C3", 3).raging(Reckless, 4)
	tb.do("walk:B3", "use:charge-1", "new-move", "walk:C3", "use:charge-1").want("a second Charge", tb.group("andra").Wounds, 2)
	pair(t).do("walk:B3").refuses("new-move")
}

func TestAHeroOrdersItsOwnEffects(t *testing.T) { // MD2-40
	skirmisher := func() *table {
		return hero(t, "ranger").teach(0, "skirmisher-1").at("B3").foe("B3").dice("shadow=face").do("attack:ghoul")
	}
	tb := skirmisher().do("decline", "zone:C3", "zone:D3")
	tb.want("the safe move first", []any{tb.Heroes[0].Zone, tb.lost(0)}, "[D3 0]")
	tb = skirmisher().do("zone:C3", "decline")
	tb.want("a move declined last is not asked again", tb.asked(), PromptTurn)

	tb = newTable(t, "a", "shaman", "paladin").at("F2", "H3").showing("miasma").attuned(AirElement, 4)
	tb.Heroes[0].Health, tb.Heroes[1].Blessings[GreenBlessing], tb.Tokens.SpikeTraps = 1, zone("E2"), Zones{}
	tb.do("end-turn", "use:gust", "zone:E2").want("Gust onto green, in Shadow", []int8{tb.Heroes[0].Health, tb.Heroes[0].Plague}, "[2 0]")
}

func TestASpiritRisesWithItsSkill(t *testing.T) { // MD2-43
	tb := hero(t, "shaman").teach(0, "flame-spirit-1").attuned(FireElement, 2).do("use:flame-spirit-1")
	tb.Heroes[0].Level, tb.Heroes[0].XP, tb.Heroes[FlameSpirit].Health = 2, 10, 1
	_, dice := tb.endPhase().do("learn:flame-spirit-2").Weapon(FlameSpirit, 0)
	tb.want("dice and Health", []any{dice, tb.Heroes[FlameSpirit].Health, tb.Heroes[FlameSpirit].MaxHealth}, "[1Y2O 2 3]")
}
