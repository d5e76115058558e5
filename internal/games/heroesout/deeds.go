package heroesout

import "cmp"

// However content chains its effects, a turn ends: they nest only so deep, and only so many happen.
const (
	deepestChain = 12
	deedsPerTurn = 300
	mostTimes    = 30
)

// afford counts one more thing done by a script, and reports whether the turn has room for it.
func (g *Game) afford() bool {
	if g.Deeds >= deedsPerTurn {
		return false
	}
	g.Deeds++
	return true
}

// run carries out a script.
func (g *Game) run(s *Script, c cue) {
	if g.hold(s.If, c) {
		g.doAll(s.Do, c)
	} else {
		g.doAll(s.Else, c)
	}
}

func (g *Game) doAll(actions []Action, c cue) {
	if g.depth >= deepestChain {
		return
	}
	g.depth++
	g.doEach(actions, c)
	g.depth--
}

func (g *Game) doEach(actions []Action, c cue) {
	for i := range actions {
		if a := &actions[i]; g.hold(a.If, c) && g.carryOut(a, c) {
			g.doEach(a.Then, c)
		} else {
			g.doEach(a.Else, c)
		}
	}
}

func (g *Game) times(a *Action, c cue) int8 {
	n := int(cmp.Or(a.N, 1))
	if a.Per != nil {
		n *= g.tally(a.Per, c)
	}
	if a.All {
		n = mostHealth
	}
	return int8(max(min(n, mostHealth), -mostHealth))
}

// carryOut reports whether an action did anything.
func (g *Game) carryOut(a *Action, c cue) (did bool) {
	switch a.Action {
	case NoDeed:
		return true
	case DoWin:
		g.Finish(cmp.Or(a.ending, GoalMet), g.Bosses[g.Battle.Boss].Pack)
	case DoLose:
		g.Finish(cmp.Or(a.ending, GoalFailed), 0)
	}
	n := g.times(a, c)
	if n == 0 || g.Deeds >= deedsPerTurn {
		return false
	}
	outer := g.Asking
	g.Asking = a.number
	switch {
	case a.onRooms():
		for room := range g.InOrder(g.pickOne(g.roomsToActOn(a, c), a.Pick)) {
			did = g.doInRoom(a, room, n, c) || did
		}
	case a.onFigures():
		did = g.doToFigures(a, n, c)
	case a.onPlayers():
		did = g.doToPlayers(a, n, c)
	default:
		did = g.doToGame(a, n)
	}
	g.Asking = outer
	return did
}

// roomsToActOn leaves out the rooms where nothing could come of an action, so that a pick is never wasted.
func (g *Game) roomsToActOn(a *Action, c cue) Rooms {
	if a.Action == DoSummon && g.Spare(a.Figure) == 0 || a.Action == DoPut && g.Supply[a.Token] == 0 {
		return Rooms{}
	}
	return g.rooms(&a.Where, c).And(g.RoomsWhere(func(place *Place) bool {
		switch a.Action {
		case DoTake, DoMove:
			return place.Tokens[a.Token] > 0
		case DoOpenPortal:
			return place.Portal == Incomplete || place.Portal == NoPortal && g.PortalsLeft > 0
		case DoClosePortal:
			return place.Portal == Completed
		case DoOpenRoom, DoCloseRoom:
			return place.Closed == (a.Action == DoOpenRoom)
		case DoOpenTreasure:
			return place.Treasure > 0
		}
		return true
	}))
}

// repeat does something up to n times, for as long as it works, and reports whether it ever did.
func (g *Game) repeat(n int8, once func() bool) (did bool) {
	for i := int8(0); i < min(n, mostTimes) && g.afford() && once(); i++ {
		did = true
	}
	return did
}

func (g *Game) doInRoom(a *Action, room Room, n int8, c cue) bool {
	place := &g.Places[room]
	switch a.Action {
	case DoPut:
		return g.afford() && g.putSome(a.Token, room, n) > 0
	case DoTake:
		return g.afford() && g.takeSome(a.Token, room, min(n, place.Tokens[a.Token])) > 0
	case DoSummon:
		return g.repeat(n, func() bool { return g.summonAny(g.Ranked(a.Figure), room, a.Exhausted) })
	case DoMove:
		to := g.destination(a, room, c)
		return g.repeat(n, func() bool {
			goes := to != Nowhere && to != room && place.Tokens[a.Token] > 0
			if goes {
				g.Send(a.Token, room, to)
			}
			return goes
		})
	}
	return g.afford() && g.alter(a, room)
}

func (g *Game) summonAny(kind Kind, room Room, exhausted bool) bool {
	switch side := g.Kinds[kind].Side; {
	case g.Spare(kind) == 0:
		return false
	case side == Hero && exhausted:
		g.PlaceExhausted(kind, room)
	case side == Hero:
		g.Summon(kind, room)
	default:
		g.Bring(kind, room)
	}
	return true
}

// alter changes a room itself.
func (g *Game) alter(a *Action, room Room) bool {
	switch place := &g.Places[room]; a.Action {
	case DoOpenPortal:
		if place.Portal == NoPortal && g.PortalsLeft == 0 {
			return false
		}
		g.openPortal(room)
	case DoClosePortal:
		place.Portal = min(place.Portal, Incomplete)
		g.Tell(Event{Kind: PortalClosed, Room: room})
	case DoOpenRoom:
		place.Closed = false
		g.Tell(Event{Kind: RoomOpened, Room: room})
	case DoCloseRoom:
		place.Closed = true
		g.Tell(Event{Kind: RoomClosed, Room: room})
	case DoRetype:
		place.Types = FewOf(a.Into)
		g.Tell(Event{Kind: RoomChanged, Room: room, Type: a.Into})
	case DoOpenTreasure:
		g.OpenTreasure(room, Opened)
	}
	return true
}

// destination is where one move from a room ends. It may be Nowhere.
func (g *Game) destination(a *Action, from Room, c cue) Room {
	switch {
	case a.To != nil:
		return g.PickRoom(ChooseDestination, g.pickOne(g.rooms(a.To, c), a.To.Pick))
	case a.Toward != nil:
		return g.WayToward(from, g.pickOne(g.rooms(a.Toward, c), a.Toward.Pick))
	}
	return g.WayToward(from, FewOf(g.Vault))
}

func (g *Game) doToFigures(a *Action, n int8, c cue) (did bool) {
	if boss := g.Bosses[g.Battle.Boss]; a.Who == TheBoss && boss.Health > 0 && boss.Figure == 0 {
		return g.Battle.Entered && g.doToBodilessBoss(a, n)
	}
	group := g.Among(g.figures(a.Whom, &a.Where, c), func(f *Figure) bool { return g.affects(a, f) })
	if a.One {
		one := g.PickFigure(ChooseFigure, group)
		return one != nil && g.doToFigure(a, one, n, c)
	}
	for f := range g.Each(group) {
		did = g.doToFigure(a, f, n, c) || did
	}
	return did
}

func (g *Game) doToBodilessBoss(a *Action, n int8) bool {
	if healed := min(n, g.Battle.Damage); a.Action == DoHeal && healed > 0 {
		g.Battle.Damage -= healed
		left, _ := g.BossHealth()
		g.Tell(Event{Kind: BossHealed, Boss: g.Battle.Boss, Number: left})
		return true
	}
	return a.Action == DoDamage && g.repeat(n, func() bool {
		g.DamageBoss()
		return true
	})
}

// affects reports whether an action could do anything to a figure.
func (g *Game) affects(a *Action, f *Figure) bool {
	switch a.Action {
	case DoRemove:
		return g.Def(f).Side != BossSide
	case DoDamage:
		return g.Def(f).Side != Bystander
	case DoHeal:
		return f.Wounds > 0
	case DoWake, DoExhaust:
		return g.Raids(f) && f.Down == (a.Action == DoWake)
	case DoCharge:
		return g.Raids(f)
	}
	return true
}

func (g *Game) doToFigure(a *Action, f *Figure, n int8, c cue) bool {
	if !g.affects(a, f) {
		return false
	}
	switch a.Action {
	case DoDamage, DoMove, DoCharge, DoAttack, DoShoot:
		return g.repeat(n, func() bool { return f.Alive() && g.doOnce(a, f, c) })
	}
	if !g.afford() {
		return false
	}
	switch a.Action {
	case DoRemove:
		g.Remove(f)
	case DoHeal:
		g.Heal(f, n)
	case DoWake:
		f.Down = false
		g.Tell(Event{Kind: Activated, Figure: *f})
	case DoExhaust:
		f.Down = true
		g.Tell(Event{Kind: Exhausted, Figure: *f})
	}
	return true
}

func (g *Game) doOnce(a *Action, f *Figure, c cue) bool {
	enemy, from := g.IsEnemy(f), f.Room
	switch {
	case a.Action == DoDamage && enemy:
		g.Damage(f, OtherHarm)
	case a.Action == DoDamage:
		g.Hurt(f, OtherHarm, nil)
	case a.Action == DoMove:
		to := g.destination(a, from, c)
		g.Force(f, to)
		return to != Nowhere && to != from
	case a.Action == DoCharge:
		depths := g.Depths()
		to := g.PickRoom(WhichWay, g.Nearer(from, &depths))
		g.Charge(g.Where(func(other *Figure) bool { return other == f }), to)
		return to != Nowhere
	case a.Action == DoAttack && enemy:
		return g.Strike(f, from, MeleeHarm)
	case a.Action == DoAttack:
		return g.Assail(f, g.Targets(FewOf(from), MeleeHarm), MeleeHarm)
	case enemy:
		return g.Strike(f, g.PickRoom(WhereToShoot, g.inSights(from)), RangedHarm)
	default:
		return g.Assail(f, g.Targets(g.Places[from].Exits, RangedHarm), RangedHarm)
	}
	return true
}

func (g *Game) doToPlayers(a *Action, n int8, c cue) (did bool) {
	if c.seat != Nobody && (a.Players == UsualPlayers || a.Players == ActivePlayer) {
		return g.doToPlayer(a, c.seat, n)
	}
	prompt, rooms := WhoLoses, g.rooms(&a.Where, c)
	if a.Action == DoDraw || a.Action == DoGain {
		prompt = WhoDraws
	}
	for seat := range g.EachPlayer(prompt, func(seat Seat) bool {
		switch a.Players {
		case ActivePlayer:
			return seat == g.Active || seat == g.Partner(g.Active)
		case PlayersThere:
			return !g.Crew(seat, NoCard).Rooms.And(rooms).Empty()
		}
		return true
	}) {
		g.Tell(Event{}) // the action may do nothing, and the next ask before any event
		did = g.doToPlayer(a, seat, n) || did
	}
	return did
}

func (g *Game) doToPlayer(a *Action, seat Seat, n int8) bool {
	return g.repeat(n, func() bool {
		switch a.Action {
		case DoDraw:
			able := g.canDraw(seat)
			g.Draw(seat)
			return able
		case DoDiscard:
			return g.DiscardMatching(seat, anyCard)
		case DoDestroy:
			return g.DestroyOne(seat)
		}
		choice, ok := g.AskSeat(seat, GainWhich, func() { g.addOffered(a.Kind, Option{Verb: PickCard}) })
		if ok {
			g.Acquire(seat, choice.Card)
		}
		return ok
	})
}

func (g *Game) doToGame(a *Action, n int8) bool {
	switch a.Action {
	case DoPromote:
		if g.Guild.Epic.Has(a.Figure) {
			return false
		}
		g.Promote(a.Figure)
		return true
	case DoCount, DoReset:
		was, now := g.Story.Counters[a.Counter], int8(0)
		if a.Action == DoCount {
			now = int8(max(min(int(was)+int(n), mostHealth), 0))
		}
		if now == was || !g.afford() {
			return false
		}
		g.Story.Counters[a.Counter] = now
		g.Tell(Event{Kind: Counted, Counter: a.Counter, Number: now})
		return true
	}
	return g.repeat(n, func() bool {
		switch {
		case a.Action == DoBossCard && g.Battle.Deck.Size > 0:
			g.DrawBossCard()
		case a.Action == DoBossCard || g.GuildLeft() == 0:
			return false
		case a.Action == DoResolveGuild:
			g.DrawAndResolve()
		case a.Action == DoJail:
			g.SendToCells()
		default:
			g.Burn()
		}
		return true
	})
}

// Asked is the action that a pending question is about, or nil.
func (g *Game) Asked() *Action { return g.actions[g.Asking] }

// TryOut does the pending action once to the room or figure of an answer, for a bot to see what would come of it.
func (g *Game) TryOut(o Option) {
	a, c := g.Asked(), cueIn(cmp.Or(o.Room, o.Figure.Room), nil, Nobody)
	switch {
	case a == nil:
	case a.onRooms():
		g.doInRoom(a, o.Room, g.times(a, c), c)
	case o.Verb == PickFigure:
		g.doToFigure(a, g.Find(o.Figure), g.times(a, c), c)
	default:
		for f := range g.Each(g.figuresIn(c.here, a.Whom, c)) {
			g.doToFigure(a, f, g.times(a, c), c)
		}
	}
}
