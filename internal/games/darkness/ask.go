package darkness

import (
	"math/bits"

	"github.com/lair/lair/internal/engine"
)

// The questions. The comments say who is asked, and which fields of State.Asking count.
const (
	// Every seat that still has such a choice is asked at once.
	PromptClass  engine.Prompt = "class"
	PromptSkill  engine.Prompt = "skill"
	PromptGear   engine.Prompt = "gear"   // a starting weapon, and then a potion
	PromptOpener engine.Prompt = "opener" // the first quadrant or stance
	PromptReady  engine.Prompt = "ready"  // after the rewards
	PromptCamp   engine.Prompt = "camp"   // trading, and the town's places

	// The seat of Asking.Hero is asked.
	PromptTurn     engine.Prompt = "turn"
	PromptTrade    engine.Prompt = "trade"
	PromptCombat   engine.Prompt = "combat"
	PromptArrow    engine.Prompt = "arrow"
	PromptSpend    engine.Prompt = "spend"    // a Rogue's token; Action is what for
	PromptRedraw   engine.Prompt = "redraw"   // a Rogue's token
	PromptElement  engine.Prompt = "element"  // a track to raise, or Mana instead
	PromptAmulet   engine.Prompt = "amulet"   // Cause
	PromptMove     engine.Prompt = "move"     // Amount steps, Cause
	PromptMay      engine.Prompt = "may"      // an optional ability; Enemy, if it is choosing a target
	PromptAlly     engine.Prompt = "ally"     // whom Cause helps
	PromptHeal     engine.Prompt = "heal"     // how to share Amount between Health and tokens
	PromptRecover  engine.Prompt = "recover"  // how to share Amount between Heal and Mana
	PromptEquip    engine.Prompt = "equip"    // the Item just found
	PromptDiscard  engine.Prompt = "discard"  // Amount more items
	PromptPurchase engine.Prompt = "purchase" // a potion or a Job

	// The party chooses: every seat is offered the same options.
	PromptNextHero engine.Prompt = "next-hero"
	PromptQuest    engine.Prompt = "quest"
	PromptAbandon  engine.Prompt = "abandon"
	PromptGrant    engine.Prompt = "grant" // who gains Item, or else Cause's skill
	PromptEnter    engine.Prompt = "enter" // where Hero starts in the Hall
	PromptXP       engine.Prompt = "xp"

	// Ties, which the party also settles. The first option is the default.
	PromptNextEnemy engine.Prompt = "next-enemy"
	PromptTarget    engine.Prompt = "target" // of Enemy or Cause
	PromptStep      engine.Prompt = "step"   // of Enemy
	PromptPlace     engine.Prompt = "place"  // where Hero is put by Enemy
	PromptMark      engine.Prompt = "mark"   // which Mob gets the War token
	PromptOrder     engine.Prompt = "order"  // of Hero's turn-end effects: Accept puts its own before the Punishments
	PromptScarce    engine.Prompt = "scarce" // who gains a token while the supply lasts
)

// Ties lists the prompts that are mere ties.
func Ties() []engine.Prompt {
	return []engine.Prompt{PromptNextEnemy, PromptTarget, PromptStep, PromptPlace, PromptMark, PromptOrder, PromptScarce}
}

// Separate lists the shared prompts that each seat must answer for itself.
func Separate() []engine.Prompt {
	return []engine.Prompt{PromptClass, PromptSkill, PromptGear, PromptOpener, PromptReady, PromptCamp}
}

// listing is the question being listed.
type listing struct {
	seat    engine.Seat
	offered int
	// untold is set from a choice until the next event, since every choice must show in some event.
	untold bool
}

func (g *Game) offer(option Option) {
	g.listing.offered++
	g.Offer(g.listing.seat, option)
}

// SeatOf is the seat that plays a Hero or Spirit.
func (s *State) SeatOf(h HeroID) engine.Seat { return engine.Seat(s.master(h)) }

// master is a Spirit's Shaman, or else the Hero itself.
func (s *State) master(h HeroID) HeroID {
	if h.IsSpirit() {
		return s.Heroes[h].Owner
	}
	return h
}

// put asks a question. If insist is set, a table asks it even when it has one answer.
func (g *Game) put(prompt engine.Prompt, about Asking, insist bool, list func()) (choice Option, ok bool) {
	g.Asking = about
	relist := func() {
		g.listing.offered = 0
		if list(); g.listing.offered > 1 || insist {
			g.tellUntold()
		}
	}
	if insist {
		choice, ok = g.AskSecretly(prompt, relist)
	} else {
		choice, ok = g.Ask(prompt, relist)
	}
	g.Asking = Asking{}
	g.listing.untold = g.listing.untold || g.listing.offered > 1 || insist && ok
	return choice, ok
}

// ask puts a question to the seat of about.Hero.
func (g *Game) ask(prompt engine.Prompt, about Asking, list func()) (Option, bool) {
	return g.put(prompt, about, false, func() {
		g.listing.seat = g.SeatOf(about.Hero)
		list()
	})
}

// askParty offers the same options to every seat.
func (g *Game) askParty(prompt engine.Prompt, about Asking, list func()) (Option, bool) {
	return g.put(prompt, about, false, func() {
		for h := range g.Party {
			g.listing.seat = engine.Seat(h)
			if list(); g.listing.offered < 2 {
				return
			}
		}
	})
}

// askEach offers each seat its own Hero's options. One of them answers.
func (g *Game) askEach(prompt engine.Prompt, insist bool, list func(HeroID)) (Option, bool) {
	return g.put(prompt, Asking{}, insist, func() {
		for h := range g.Party {
			g.listing.seat = engine.Seat(h)
			list(h)
		}
	})
}

// HeroSet is a set of Heroes and Spirits.
type HeroSet uint8

// Has reports whether h is a member.
func (s HeroSet) Has(h HeroID) bool { return s>>h&1 != 0 }

// Len counts the members.
func (s HeroSet) Len() int { return bits.OnesCount8(uint8(s)) }

func (s HeroSet) first() HeroID { return HeroID(bits.TrailingZeros8(uint8(s))) }

// All yields the members, lowest first.
func (s HeroSet) All(yield func(HeroID) bool) {
	for h := range IceSpirit + 1 {
		if s.Has(h) && !yield(h) {
			return
		}
	}
}

func (g *Game) partyPicksHero(prompt engine.Prompt, about Asking, among HeroSet) HeroID {
	choice, ok := g.askParty(prompt, about, func() {
		for h := range among.All {
			g.offer(Option{Verb: PickHero, Hero: h})
		}
	})
	if !ok {
		return Nobody
	}
	return choice.Hero
}

// PartyPicksZone has the party choose one of some Zones. With none, it gives NoZone.
func (g *Game) PartyPicksZone(prompt engine.Prompt, about Asking, among Zones) Zone {
	choice, _ := g.askParty(prompt, about, func() {
		for zone := range among.All {
			g.offer(Option{Verb: PickZone, Zone: zone})
		}
	})
	return choice.Zone
}
