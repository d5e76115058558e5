package heroesout

import "slices"

func (m *Master) take(at int) GuildCard {
	card := m.Hand[at].Card
	copy(m.Hand[at:], m.Hand[at+1:])
	m.Hand[MaxMasterHand-1] = Held{}
	return card
}

// topUpMaster refills the Guild Master's hand from the deck (KHO-36).
func (g *Game) topUpMaster() {
	for i := int8(0); g.MasterSeat != Nobody && i < g.Numbers.MasterHand && g.Guild.Deck.Size > 0; i++ {
		if held := &g.Guild.Master.Hand[i]; held.Card == 0 {
			*held = g.drawFromDeck()
			g.Tell(Event{})
		}
	}
}

// restricted is the type that a hero card shares with no neighbour in its phase. Rookies and events have none.
func (g *Game) restricted(card GuildCard) RoomType {
	if def := g.GuildCards[card]; !def.Event && !def.Padding {
		return def.Type
	}
	return NoType
}

func (g *Game) mayPlay(held Held) bool {
	last := g.Guild.Master.LastType
	return held.Card != 0 && (last == NoType || g.restricted(held.Card) != last)
}

// masterPlays has the Guild Master choose a card. With no legal one they show their hand and play any.
func (g *Game) masterPlays() *GuildDef {
	m := &g.Guild.Master
	if m.Shown = !slices.ContainsFunc(m.Hand[:], g.mayPlay); m.Shown {
		for _, held := range m.Hand {
			if held.Card != 0 {
				g.Tell(Event{Kind: GuildShown, Guild: held.Card, Class: g.Ranked(g.GuildCards[held.Card].Hero)})
			}
		}
	}
	g.Tell(Event{})
	choice, _ := g.AskSecretly(PlayGuildCard, func() {
		g.asked = g.MasterSeat
		for i, held := range m.Hand {
			if (m.Shown && held.Card != 0 || g.mayPlay(held)) && m.indexOf(held.Card) == i {
				g.Add(Option{Verb: PickGuild, Guild: held.Card})
			}
		}
	})
	m.take(m.indexOf(choice.Guild))
	m.Shown, m.LastType = false, g.restricted(choice.Guild)
	def := g.show(choice.Guild, GuildRevealed, g.MasterSeat)
	g.topUpMaster()
	return def
}

func (m *Master) indexOf(card GuildCard) int {
	return slices.IndexFunc(m.Hand[:], func(held Held) bool { return held.Card == card })
}

func (g *Game) buyUpgrades() {
	for m := &g.Guild.Master; g.MasterSeat != Nobody && m.Gold >= g.Numbers.UpgradePrice; {
		choice, _ := g.AskSeat(g.MasterSeat, BuyUpgrade, func() {
			for upgrade := Tough; upgrade < upgradeCount; upgrade++ {
				for _, class := range g.Classes {
					if m.Upgraded[upgrade] == 0 && !slices.Contains(m.Upgraded[:], class) {
						g.Add(Option{Verb: Buy, Upgrade: upgrade, Kind: class})
					}
				}
			}
			g.Add(Option{Verb: Pass})
		})
		if choice.Verb == Pass {
			return
		}
		m.Gold -= g.Numbers.UpgradePrice
		m.Upgraded[choice.Upgrade] = choice.Kind
		g.count(g.coverage.base[coverUpgrade])
		g.Tell(Event{Kind: Upgraded, Seat: g.MasterSeat, Class: choice.Kind, Upgrade: choice.Upgrade})
	}
}

// Holds reports whether the Guild Master has given a figure's class an upgrade.
func (g *Game) Holds(f *Figure, upgrade Upgrade) bool {
	return f.Alive() && g.Guild.Master.Upgraded[upgrade] == g.Def(f).Class
}
