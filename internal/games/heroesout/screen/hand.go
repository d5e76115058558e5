package screen

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/engine"
	ho "github.com/lair/lair/internal/games/heroesout"
	"github.com/lair/lair/internal/ui"
)

// hand draws what is being played beside the viewer's cards.
func (p *painter) hand() g.Node {
	if p.game.Stage <= ho.ChoosingClans || p.Result != nil {
		return nil
	}
	return g.Group{p.spotlight(), Div(Class("cards"), Data("hint", p.hint()), p.ownCards(), p.cells())}
}

func (p *painter) ownCards() (cards g.Group) {
	if p.Seat == p.MasterSeat && p.Seat != ho.Nobody {
		for _, held := range p.game.Guild.Master.Hand {
			if held.Card != 0 {
				cards = append(cards, p.guildCard(held.Card, p.weighty(p.GuildThing(held.Card))))
			}
		}
	}
	if !p.game.Plays(p.Seat) {
		return cards
	}
	hand := &p.game.Players[p.Seat].Hand
	for i, card := range hand.List() {
		copies := 1
		if hand.Size > roomyHand {
			if copies = copiesOf(card, hand.List()); slices.Index(hand.List(), card) < i {
				continue
			}
		}
		spend := p.SpendThing(card)
		cards = append(cards, p.card(card, nil, p.pickCard(p.CardThing(card, ho.InHand)), g.If(copies > 1, B(Class("copies"), g.Textf("×%d", copies))),
			g.If(p.offered[spend], Span(Class("spend"), p.weighty(spend), g.Text("Spend it")))))
	}
	return cards
}

// roomyHand is the most cards that are laid out singly. In a bigger hand, like cards share a place.
const roomyHand = 5

func copiesOf(card ho.Card, cards []ho.Card) (copies int) {
	for _, other := range cards {
		if other == card {
			copies++
		}
	}
	return copies
}

// hint says what to pick first, where the question does not.
func (p *painter) hint() string {
	switch {
	case p.asks(ho.YourTurn) && len(p.usableIcons(p.Seat)) > 0, p.asks(ho.Swarming, ho.AfterDefending):
		return "Pick what glows, as the card says below."
	case p.asks(ho.YourTurn) && p.game.Players[p.Seat].Hand.Size > 0:
		return "Pick a card from your hand."
	case p.asks(ho.YourTurn) && p.offered[p.ActionThing(p.Cells)]:
		return "You may still jail a hero for more cards."
	case p.asks(ho.Defending):
		return "Pick a glowing card to discard it and cancel the damage."
	case p.asks(ho.BuildWhere):
		return "Pick a glowing square."
	case p.asks(ho.ChooseStart, ho.WhereToSummon, ho.ChooseRoom, ho.ChooseDestination):
		return "Pick a glowing room."
	}
	return ""
}

// pickCard lets a click play a card, which can be taken back, but not give one up for good.
func (p *painter) pickCard(thing string) g.Node {
	switch {
	case p.asks(ho.YourTurn) && strings.HasPrefix(thing, "hand:"):
		return p.pickable(thing)
	case p.asks(ho.YourTurn, ho.Swarming, ho.AfterDefending, ho.Defending, ho.DiscardWhich, ho.BuryWhich, ho.TakeWhich, ho.ChooseGift, ho.GainWhich):
		return p.weighty(thing)
	}
	return p.costly(thing)
}

func (p *painter) cells() g.Node {
	thing := p.ActionThing(p.Cells)
	return g.If(p.offered[thing], Div(Class("card free optional"), p.weighty(thing), about(key("room", p.RoomDefs[p.Cells].ID)),
		sprite("card-guild"), Span(g.Textf("Jail a hero to draw %d", p.Numbers.CellsDraw))))
}

// spotlight shows the card that is being resolved, whoever's it is, and what it does.
func (p *painter) spotlight() g.Node {
	e, battle := &p.event, &p.game.Battle
	switch seat := p.performer(); {
	case e.Kind == ho.ScenarioEnded:
		headline, art := p.verdict(e.Ending)
		return now("goal", "omen", Div(Class("emblem"), sprite(art)), headline, P(g.Text(e.Ending.Text())))
	case e.Kind == ho.Unlocked:
		return now("chronicle", "", Div(Class("emblem"), sprite("pack")), p.Unlocks[e.Unlock].Name+" opens", P(g.Text("Your box now holds "+p.Unlocks[e.Unlock].Holds+".")))
	case e.Kind == ho.WaveBegan && e.Boss != 0, e.Kind == ho.BossEntered:
		return now("boss", "omen", Div(Class("emblem"), sprite(p.bossSprite(p.Bosses[e.Boss]))), p.Bosses[e.Boss].Name, P(g.Text(p.Bosses[e.Boss].Goal)))
	case e.Kind == ho.RuleApplied && p.RuleDefs[e.Rule].Card == 0:
		rule := p.RuleDefs[e.Rule]
		return now("goal", "omen", Div(Class("card guild"), about(key("rule", rule.ID)), Header(Span(g.Text(rule.Name))), sprite(ruleSprite(rule), Class("portrait"))), "Special rule", P(g.Text(rule.Text)))
	case e.Kind == ho.Triggered && e.Class != 0:
		kind := p.Kinds[e.Class]
		return now("figure-"+kind.ID, "omen", Div(Class("emblem"), sprite(kindSprite(kind))), kind.Name, P(g.Text(kind.Text)))
	case e.Guild != 0:
		return p.guildNow(e.Guild)
	case seat != ho.Nobody:
		playing := &p.game.Players[seat].Playing
		return now("cards", seatClass(seat), p.card(playing.Card, playing), ui.When(seat != p.Seat, p.who(seat)+" plays"), p.prompts(seat))
	case p.game.Stage == ho.HeroesPhase && !p.asks(ho.PlayGuildCard, ho.BuyUpgrade) && p.game.Guild.Latest != 0:
		return p.guildNow(p.game.Guild.Latest)
	case p.game.Stage == ho.BossStep && battle.Latest != 0:
		return now("boss", "omen", p.bossCard(battle.Latest), "Latest Boss card", P(g.Text(p.BossCards[battle.Latest].Text)))
	case p.game.Plays(p.Seat):
		return p.clanNow(p.Seat)
	case p.Seat != ho.Nobody && p.Seat == p.MasterSeat:
		return now("guild-master", "", Div(Class("emblem"), sprite("guild-master")), fmt.Sprintf("Guild Master · %d gold", p.game.Guild.Master.Gold),
			P(g.Textf("You play each Guild card. Two heroes in a row may not share a room type. Plunder gives gold, and %d buys an upgrade.", p.Numbers.UpgradePrice)))
	}
	return p.clanNow(p.game.Active)
}

func now(topic, class string, card g.Node, heading string, body g.Node) g.Node {
	return Div(ui.Classes("now", class), ui.AskRule(topic), card, Div(Class("says"), g.If(heading != "", H3(g.Text(heading))), body))
}

func (p *painter) guildNow(card ho.GuildCard) g.Node {
	_, text, _ := p.guildFace(card)
	heading := "Guild card"
	if p.game.Stage == ho.HeroesPhase && p.game.Owed > 0 {
		heading += fmt.Sprintf(" · %d more to come", p.game.Owed)
	}
	return now("guild", "omen", p.guildCard(card), heading, P(g.Text(text)))
}

func (p *painter) clanNow(seat engine.Seat) g.Node {
	player := &p.game.Players[seat]
	clan := p.Clans[player.Clan]
	if player.Clan == 0 {
		return nil
	}
	return now("clans", seatClass(seat), Div(Class("emblem"), about(key("clan", clan.ID)), sprite(kindSprite(p.Kinds[clan.Figure]))), clan.Name,
		g.Group{
			g.Map([]ho.Clan{player.Clan, player.Borrowed, player.Ally}, func(clan ho.Clan) g.Node { return g.If(clan != 0, P(ability(p.Clans[clan]))) }),
			g.If(player.Borrowed == 0 && player.Ally == 0, P(Class("tip"), about(key("topic", "marks")),
				g.Text("A room's mark, such as "), threat{outcome: plunders}.mark(), g.Text(", is what a hero arriving there would do."))),
		})
}

func ability(clan *ho.ClanDef) g.Node {
	if clan.Ability.Do.Do == ho.NoVerb {
		return g.Text("Always: " + clan.Ability.Text)
	}
	return g.Group{icon("icon-act"), g.Text(" Ability: " + clan.Ability.Text)}
}

// performer is whose card is in play: the viewer's before anyone else's.
func (p *painter) performer() engine.Seat {
	performer := ho.Nobody
	for seat := range p.Seats {
		if p.game.Players[seat].Playing.Card != ho.NoCard && (performer == ho.Nobody || seat == p.Seat) {
			performer = seat
		}
	}
	return performer
}

// usableIcons lists the icons of a seat's card in play that have something to act on.
func (p *painter) usableIcons(seat engine.Seat) (icons []ho.Icon) {
	for _, o := range p.turnOptions(seat) {
		if o.Icon.Do != ho.NoVerb && !slices.Contains(icons, o.Icon) {
			icons = append(icons, o.Icon)
		}
	}
	return icons
}

// prompts says how to use each icon that is left on the viewer's card.
func (p *painter) prompts(seat engine.Seat) g.Node {
	playing := &p.game.Players[seat].Playing
	def := p.Cards[playing.Card]
	if seat != p.Seat || !p.asks(ho.YourTurn, ho.Swarming, ho.AfterDefending) {
		return nil
	}
	if swarm := p.game.Swarm; swarm.Left > 0 {
		each := ho.Icon{Do: swarm.Does}
		return Ul(p.prompt(each, p.howTo(each, seat)+ui.When(swarm.Does == ho.Move && swarm.Left > 1, ". A room alone moves them all")))
	}
	left := playing.Left(def)
	if len(left) == 0 {
		return P(Class("hint"), g.Text("This card is used up."))
	}
	usable := p.usableIcons(seat)
	return Ul(g.Map(left, func(each ho.Icon) g.Node {
		if !slices.Contains(usable, each) {
			return Li(Class("idle"), symbol(each), Span(g.Text(whyIdle(each))))
		}
		return p.prompt(each, p.howTo(each, seat))
	}))
}

// prompt is also the thing to pick for an icon that needs no target.
func (p *painter) prompt(each ho.Icon, text string) g.Node {
	return Li(g.If(p.offered[ho.IconThing(each)], p.pickable(ho.IconThing(each))), symbol(each), Span(g.Text(text)))
}
