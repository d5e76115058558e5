package darkness

import (
	"strconv"
	"strings"
)

// Option is one answer to a question. Each verb says which fields count.
type Option struct {
	Verb     Verb
	Hero, To HeroID
	Zone     Zone
	Enemy    Enemy
	Item     Item
	Slot     Slot
	Skill    Skill
	// Way tells the optional abilities of one card apart, from 0.
	Way int8
	// Die stands for any die in the pool that shows the same and has not been rerolled.
	Die      Die
	Class    Class
	Rule     Rule
	Quest    Quest
	Job      Job
	Place    Place
	Blessing Blessing
	Stance   Stance
	Token    Token
	Element  Element

	Amount, Mana, Plague, Famine int8
}

// Verb is what an option does.
type Verb uint8

// The verbs.
const (
	EndTurn Verb = iota
	Accept       // the roll as it stands, or a question's yes
	Decline
	BeReady      // Hero
	Walk         // Hero, Zone; it begins as many Move actions as it needs
	OpenDoor     // Zone, behind the door
	TakeTreasure // all the Treasure and Chests in the Zone
	UseForge
	Drink  // from the Fountain
	DoDeed // Rule
	Attack // Hero, Enemy, Item (none for a Spirit or bare hands)
	Trade
	Recover
	Use        // Skill or Item; Hero or Enemy as its target; Element if it costs any; Die if it rerolls
	Reroll     // Die
	TurnAmulet // Amount, the new quadrant
	TakeStance // Stance
	Consecrate // Blessing, Zone
	Bless      // Blessing
	SpendToken // Token
	Raise      // Element
	TakeMana
	DrawArrow
	Shoot
	SplitHeal    // Amount of Health, Plague, Famine
	SplitRecover // Amount of Heal, Mana
	Equip        // Hero, Item, Slot
	Unequip      // Hero, Item
	Give         // Hero, Item (none for a quest token), To
	Discard      // Item
	PickClass    // Hero, Class
	Learn        // Hero, Skill
	PickItem     // Hero, Item
	PickHero     // Hero
	PickEnemy    // Enemy
	PickZone     // Zone
	PickJob      // Job
	Embark       // Quest
	Abandon
	GiveXP    // Hero, Amount
	ShareXP   // Amount for each Hero
	GoTo      // Hero, Place
	FreshMove // a new Move action, which lets the MP left lapse
	TakeLoot  // the Treasure in the Zone, without its Chest
)

// Names lists the verbs as option ids spell them.
func (Verb) Names() []string { return verbNames }

var verbNames = []string{
	"end-turn", "accept", "decline", "ready", "walk", "open", "take", "forge", "drink", "deed", "attack", "trade",
	"recover", "use", "reroll", "turn-amulet", "stance", "consecrate", "bless", "token", "raise", "mana", "draw-arrow",
	"shoot", "heal", "split", "equip", "unequip", "give", "discard", "class", "learn", "item", "hero", "enemy", "zone",
	"job", "quest", "abandon", "xp", "share-xp", "visit",
	"new-move", "take-loot",
}

// AbilityOf is the ability that a Use option uses.
func (b *Box) AbilityOf(o Option) *Ability {
	abilities := b.ItemDef(o.Item).Abilities
	if o.Skill != 0 {
		abilities = b.SkillDef(o.Skill).Abilities
	}
	for _, a := range abilities {
		if a.Optional && a.Way == o.Way {
			return a
		}
	}
	return nil
}

func number[T ~int8 | ~int16 | ~int](n T) string { return strconv.Itoa(int(n)) }

// ID is a Hero's seat, from 0, or a Spirit's name.
func (h HeroID) ID() string {
	if h.IsSpirit() {
		return NameOf(SpiritKind(h-FlameSpirit)) + "-spirit"
	}
	return number(h)
}

// namesHero reports whether an option's Hero tells it from its seat's other options.
func (b *Box) namesHero(o Option) bool {
	switch o.Verb {
	case Equip, Unequip, Give, PickHero, GiveXP:
		return true
	case Use:
		return b.AbilityOf(o).Target == AtAlly
	}
	return o.Hero.IsSpirit()
}

// OptionID is the verb and then the fields that count: "walk:C4", "attack:demons:sword",
// "use:mend-1:2" (on seat 2's Hero), "give:bow:0:1", "reroll:yellow-1" (showing its first face).
func (r *Rules) OptionID(o Option) string {
	parts := []string{NameOf(o.Verb)}
	add := func(counts bool, part string) {
		if counts {
			parts = append(parts, part)
		}
	}
	add(o.Skill != 0, r.SkillDef(o.Skill).ID)
	add(o.Verb == Attack, r.EnemyID(o.Enemy))
	add(o.Item != 0, r.ItemDef(o.Item).ID)
	add(o.Way != 0, "way-"+number(o.Way+1))
	add(o.Verb == Give && o.Item == 0, "token")
	add(r.namesHero(o), o.Hero.ID())
	add(o.Verb == Give, o.To.ID())
	add(o.Slot != 0, NameOf(o.Slot))
	add(o.Enemy != 0 && o.Verb != Attack, r.EnemyID(o.Enemy))
	add(o.Blessing != 0, NameOf(o.Blessing))
	add(o.Zone != 0, o.Zone.String())
	add(o.Die.Color != 0, o.Die.ID())
	add(o.Class != 0, r.ClassDef(o.Class).ID)
	add(o.Rule != 0, r.RuleDef(o.Rule).ID)
	add(o.Quest != 0, r.QuestDef(o.Quest).ID)
	add(o.Job != 0, r.JobDef(o.Job).ID)
	add(o.Place != 0, NameOf(o.Place))
	add(o.Stance != 0, NameOf(o.Stance))
	add(o.Token != 0, NameOf(o.Token))
	add(o.Element != 0, NameOf(o.Element))
	add(o.Amount != 0, number(o.Amount))
	add(o.Mana != 0, "mana-"+number(o.Mana))
	add(o.Plague != 0, "plague-"+number(o.Plague))
	add(o.Famine != 0, "famine-"+number(o.Famine))
	return strings.Join(parts, ":")
}
