package heroesout

import (
	"strconv"
	"strings"

	"github.com/lair/lair/internal/engine"
)

// Verb is what an option does. The first are the icons on cards, and the next only abilities have.
type Verb uint8

// The verbs.
const (
	NoVerb Verb = iota
	PutCoin
	PutBone
	PutFrog
	PutBook
	PutTrap
	Move
	Melee
	Ranged
	Act
	Draw
	Portal
	Defend
	Ambush
	Summon
	Minion
	Swarm
	Sift
	Pay
	Gain
	Search
	Destroy
	Banish
	Nap

	Heal
	Haunt
	Throw
	Oracle
	Web
	Fetch
	Borrow
	MindControl
	Bark
	Echolocate

	UseRoom
	CompletePortal
	Assemble
	Tinker
	UseRule // a special rule's own action
	MoveAll // the rest of a swarm, to one room

	PlayCard
	DiscardCard
	UseCells
	Refresh
	EndTurn
	DiscardAndEnd

	Pass
	Yes
	PickRoom
	PickFigure
	PickToken
	PickCard
	PickSeat
	PickNumber
	PickClan
	PickGuild
	PickClass
	PickSite
	Buy

	Invoke // an ability that is a script

	lastSwarmable = Act
	lastIcon      = Nap
	lastAbility   = Echolocate
)

var verbNames = []string{
	"none", "coin", "bone", "frog", "book", "trap", "move", "melee", "ranged", "act", "draw", "portal", "defend",
	"ambush", "summon", "minion", "swarm", "sift", "pay", "gain", "search", "destroy", "banish", "nap",
	"heal", "haunt", "throw", "oracle", "web", "fetch", "borrow", "mind-control", "bark", "echolocate",
	"use", "complete-portal", "assemble", "tinker", "rule", "move-all",
	"play", "discard", "cells", "refresh", "end", "discard-and-end",
	"pass", "yes", "room", "figure", "token", "card", "seat", "number", "clan", "guild", "class", "site", "buy", "ability",
}

// Names lists the verbs.
func (Verb) Names() []string  { return verbNames }
func (v Verb) String() string { return verbNames[v] }

// Token is what the verb puts down, if anything.
func (v Verb) Token() Token {
	if v > PutTrap {
		return NoToken
	}
	return Token(v)
}

// Zone is where a card on offer in a question lies.
type Zone uint8

// The zones.
const (
	InHand Zone = iota
	InDiscard
	InDeck
	InOffer
	InDeal // of Secret Santa
)

// Names lists the zones.
func (Zone) Names() []string { return []string{"hand", "discarded", "deck", "offer", "dealt"} }

// Option is one choice. Figures in it have no tag, so that like figures make one option.
type Option struct {
	Verb Verb
	Seat Seat
	// Icon is what the option spends of the card in play, and Ability whose ability an act uses.
	Icon    Icon
	Ability Clan
	Of      Verb
	// Figure acts or is moved, and Target is attacked or carried.
	Figure, Target Figure
	Kind           Kind
	Card           Card
	Zone           Zone
	Guild          GuildCard
	Clan           Clan
	Token          Token
	Rule           Rule
	Upgrade        Upgrade
	// From is where a shot comes from, a cost is paid or a passage begins, if that matters.
	Room, From  Room
	Number      int8
	Row, Column int8
}

// The questions of the base rules. Special rules add their own.
const (
	ChooseClan      engine.Prompt = "clan"
	ChooseGift      engine.Prompt = "gift"
	ChooseStart     engine.Prompt = "start"
	YourTurn        engine.Prompt = "turn"
	Swarming        engine.Prompt = "swarm"
	AmbushMore      engine.Prompt = "ambush"
	Defending       engine.Prompt = "defend"
	AfterDefending  engine.Prompt = "after-defending"
	DiscardWhich    engine.Prompt = "discard"
	DestroyWhich    engine.Prompt = "destroy"
	TakeWhich       engine.Prompt = "take"
	BuryWhich       engine.Prompt = "bury"
	BuryGuildCard   engine.Prompt = "oracle"
	Consent         engine.Prompt = "consent"
	BuildWhich      engine.Prompt = "build"
	BuildWhere      engine.Prompt = "build-where"
	BuildWorth      engine.Prompt = "build-worth"
	WhoDraws        engine.Prompt = "who-draws"
	WhoLoses        engine.Prompt = "who-loses"
	ShareDraws      engine.Prompt = "share-draws"
	WhoIsHit        engine.Prompt = "who-is-hit"
	WhomToHit       engine.Prompt = "whom-to-hit"
	WhereToSummon   engine.Prompt = "where-to-summon"
	LeaveWhich      engine.Prompt = "leave"
	PlayGuildCard   engine.Prompt = "guild-card"
	BuyUpgrade      engine.Prompt = "upgrade"
	WhoStarts       engine.Prompt = "who-starts"
	WhoActs         engine.Prompt = "who-acts"
	WhichWay        engine.Prompt = "which-way"
	WhereToShoot    engine.Prompt = "where-to-shoot"
	WhoPlunders     engine.Prompt = "who-plunders"
	WhoArrivesFirst engine.Prompt = "who-arrives-first"
	WhatIsTaken     engine.Prompt = "what-is-taken"
	WhichRooms      engine.Prompt = "which-rooms"
)

// The questions that scripts ask. The state names the action.
const (
	ChooseRoom        engine.Prompt = "choose-room"
	ChooseFigure      engine.Prompt = "choose-figure"
	ChooseDestination engine.Prompt = "choose-destination"
	GainWhich         engine.Prompt = "gain"
)

// Ties lists the questions that only break a tie. Their first option is the automatic choice (1.1).
func Ties() []engine.Prompt {
	return []engine.Prompt{WhoStarts, WhoActs, WhichWay, WhereToShoot, WhoPlunders, WhoArrivesFirst, WhatIsTaken, WhichRooms}
}

// OptionID joins the verb and what it refers to, as in "act:move:imp@workshop:coin:blacksmith".
func (r *Rules) OptionID(o Option) string {
	var parts []string
	add := func(present bool, name string) {
		if present {
			parts = append(parts, name)
		}
	}
	add(o.Icon.Do == Act, "act")
	add(o.Verb == UseRoom && o.Icon.Do == NoVerb, "task-bot")
	add(true, o.Verb.String())
	add(o.Of != NoVerb, o.Of.String())
	add(o.Rule != 0, r.RuleDefs[o.Rule].ID)
	add(o.Upgrade != 0, o.Upgrade.String())
	add(o.Kind != 0, r.Kinds[o.Kind].ID)
	add(o.Figure.Kind != 0, r.FigureID(o.Figure))
	add(o.Target.Kind != 0, r.FigureID(o.Target))
	add(o.Card != 0, r.Cards[o.Card].ID)
	add(o.Zone == InDiscard, "discarded")
	add(o.Guild != 0, r.GuildCards[o.Guild].ID)
	add(o.Clan != 0, r.Clans[o.Clan].ID)
	add(o.Token != 0, o.Token.String())
	add(o.Verb == PickSite, squareID(o.Row, o.Column))
	add(o.Room != 0, r.RoomDefs[o.Room].ID)
	add(o.From != 0, "from-"+r.RoomDefs[o.From].ID)
	add(o.Number != 0 || o.Verb == PickSeat || o.Verb == PickNumber, strconv.Itoa(int(o.Number)))
	return strings.Join(parts, ":")
}

// FigureID names all figures that are alike, as in "dragon@vault.w2".
func (r *Rules) FigureID(f Figure) string {
	id := r.Kinds[f.Kind].ID + "@" + r.RoomDefs[f.Room].ID
	if f.Wounds > 0 {
		id += ".w" + strconv.Itoa(int(f.Wounds))
	}
	if f.Down {
		id += ".down"
	}
	return id
}

func squareID(row, column int8) string {
	return strconv.Itoa(int(row)) + "-" + strconv.Itoa(int(column))
}
