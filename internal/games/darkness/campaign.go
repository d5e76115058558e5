package darkness

import "github.com/lair/lair/internal/engine"

// The endings.
const (
	EndingVictory     = "victory"
	EndingDefeat      = "defeat"
	EndingThreeLosses = "three-losses"
)

// Attempts lists the campaign's finished attempts, in order.
func (s *State) Attempts() []Attempt {
	n := 0
	for n < maxAttempts && s.Campaign.Route[n].Quest != 0 {
		n++
	}
	return s.Campaign.Route[:n]
}

// Wins counts the quests won.
func (s *State) Wins() (wins int) {
	for _, attempt := range s.Attempts() {
		if attempt.Won {
			wins++
		}
	}
	return wins
}

// Record says whether a quest has been won, and how often it was lost.
func (s *State) Record(quest Quest) (won bool, losses int) {
	for _, attempt := range s.Attempts() {
		if attempt.Quest == quest && attempt.Won {
			won = true
		} else if attempt.Quest == quest {
			losses++
		}
	}
	return won, losses
}

// InCampaign reports whether a quest is on the campaign's route.
func (d *QuestDef) InCampaign() bool {
	if d.Campaign != nil {
		return *d.Campaign || d.Finale
	}
	return d.Horseman != "" || d.Finale
}

// Available reports whether the party may choose a quest now.
func (g *Game) Available(quest *QuestDef) bool {
	if won, _ := g.Record(quest.Quest); won || !quest.InCampaign() {
		return false
	}
	return quest.Finale == g.onlyFinaleLeft()
}

func (g *Game) onlyFinaleLeft() bool {
	for _, quest := range g.QuestDefs {
		if won, _ := g.Record(quest.Quest); quest.InCampaign() && !quest.Finale && !won {
			return false
		}
	}
	return true
}

func (g *Game) chooseQuest() {
	choice, _ := g.askParty(PromptQuest, Asking{}, func() {
		for _, quest := range g.QuestDefs {
			if g.Available(quest) {
				g.offer(Option{Verb: Embark, Quest: quest.Quest})
			}
		}
	})
	g.Stage, g.Campaign.Next = Preparing, choice.Quest
	copy(g.Campaign.Before[:], g.Heroes[:])
}

func (g *Game) endGame(ending string) {
	result := engine.Result{Ending: ending}
	for h := range g.Party {
		if ending == EndingVictory {
			result.Winners |= engine.Only(engine.Seat(h))
		}
	}
	g.End(result)
}

func (g *Game) recordAttempt(won bool) {
	g.Campaign.Route[len(g.Attempts())] = Attempt{Quest: g.Quest, Won: won, Rounds: g.Rounds}
}

// win ends the quest at once (MD2-29).
func (g *Game) win() {
	g.recordAttempt(true)
	g.tell(Event{Kind: QuestWon, Quest: g.Quest})
	if !g.IsCampaign {
		g.endGame(EndingVictory)
	}
	if g.QuestDef(g.Quest).Finale {
		g.tell(Event{Kind: CampaignWon})
		g.endGame(EndingVictory)
	}
	g.Campaign.JobMet = g.Campaign.Job != 0 && g.JobOnTrack()
	g.leaveDungeon()
	g.EndStep()
}

// JobOnTrack reports whether the Job would pay if the quest were won now.
func (g *Game) JobOnTrack() bool {
	job := g.JobDef(g.Campaign.Job)
	ko := g.KOs > 0
	for h := range g.Party {
		ko = ko || g.Heroes[h].Health == 0
	}
	return g.Leaders >= job.Leaders && (!job.EveryChamber || g.Hidden.Empty()) && (!job.NoKO || !ko) &&
		(job.Within == 0 || g.Rounds <= job.Within) && (!job.EveryChest || g.Tokens.Chests.Empty() && g.Tokens.GreaterChests.Empty())
}

// leaveDungeon takes the party from a won quest to its rewards.
func (g *Game) leaveDungeon() {
	g.clearMap()
	g.Dungeon, g.Stage = Dungeon{}, Rewarding
	for h := range g.Heroes {
		hero := &g.Heroes[h]
		if *hero = (Hero{Class: hero.Class, Level: hero.Level, XP: hero.XP, Skills: hero.Skills, Gear: hero.Gear, Pack: hero.Pack}); hero.Class != 0 {
			g.refit(HeroID(h))
			hero.Health, hero.Mana = hero.MaxHealth, hero.MaxMana
		}
	}
}

// The ways to lose a quest, as a QuestLost event's Amount gives them.
const (
	LostByKO = iota
	LostByChoice
	LostOnTime
	LostByRule
)

// lose ends the quest, and in the campaign restores the party (MD2-30).
func (g *Game) lose(how int16, cause Cause) {
	quest := g.Quest
	before := g.Attempts()
	g.recordAttempt(false)
	_, losses := g.Record(quest)
	g.tell(Event{Kind: QuestLost, Quest: quest, Amount: how, Total: int16(losses), Cause: cause})
	if !g.IsCampaign {
		g.endGame(EndingDefeat)
	}
	if losses >= g.Numbers.Losses {
		g.tell(Event{Kind: CampaignLost, Quest: quest, Total: int16(losses)})
		g.endGame(EndingThreeLosses)
	}
	g.Dungeon, g.Stage, g.Bag = Dungeon{}, InCamp, g.Stock
	g.Heroes = [len(g.Heroes)]Hero{}
	copy(g.Heroes[:], g.Campaign.Before[:])
	g.Held, g.Discards = g.itemsIn(&g.State), Items{}
	if n := len(before); n > 0 && before[n-1].Quest == quest && !g.Campaign.Achievement {
		g.Campaign.Achievement = true
		g.countAt(g.coverage.achievement)
		g.tell(Event{Kind: AchievementGained})
	}
}

// mayAbandon keeps the option to the moment when a round's first Hero has yet to act.
func (g *Game) mayAbandon() bool {
	for h := range g.Party {
		if g.Heroes[h].Done {
			return false
		}
	}
	return g.IsCampaign && g.Turn.Taken == 0
}

func (g *Game) abandon() {
	if choice, _ := g.askParty(PromptAbandon, Asking{}, func() {
		g.offer(Option{Verb: Decline})
		g.offer(Option{Verb: Accept})
	}); choice.Verb == Accept {
		g.lose(LostByChoice, Cause{})
	}
}

// reward gives out a won quest's skill, Treasure and XP (MD2-32). It is one step, so each is given once.
func (g *Game) reward() {
	attempts, cause, party := g.Attempts(), Cause{Basic: ByReward}, HeroSet(1<<g.Party-1)
	if def := g.EnemyDef(g.QuestDef(attempts[len(attempts)-1].Quest).Lord).Skill; def != nil {
		g.learn(g.partyPicksHero(PromptGrant, Asking{Cause: Cause{Skill: def.Skill}}, party), def.Skill)
	}

	for g.Spoils = g.drawTreasure(g.Numbers.RewardTreasure); g.Spoils.Sum() > 0; {
		if item := g.drawItem(g.treasureDecks[g.takeSpoil()]); item != 0 {
			g.find(g.partyPicksHero(PromptGrant, Asking{Item: item, Cause: cause}, party), item, cause)
		}
	}
	g.shareXP()
	if job := g.Campaign.Job; g.Campaign.JobMet {
		g.countAt(g.coverage.jobs[job])
		g.tell(Event{Kind: JobPaid, Index: int8(job)})
		g.EachHeroGains(g.JobDef(job).XP, Cause{Basic: ByJob})
	}
	g.Stage, g.Campaign.Job, g.Campaign.JobMet = Resting, 0, false
}

func (g *Game) shareXP() {
	left, cause := &g.Campaign.XP, Cause{Basic: ByReward}
	for *left = g.ForParty(g.Numbers.RewardXP); *left > 0; {
		choice, _ := g.askParty(PromptXP, Asking{Amount: *left}, func() {
			if each := *left / int8(g.Party); each > 0 {
				g.offer(Option{Verb: ShareXP, Amount: each})
			}
			for h := HeroID(0); h < g.Party && g.Party > 1; h++ {
				for n := int8(1); n <= *left; n++ {
					g.offer(Option{Verb: GiveXP, Hero: h, Amount: n})
				}
			}
		})
		if choice.Verb == ShareXP {
			*left -= choice.Amount * int8(g.Party)
			g.EachHeroGains(int(choice.Amount), cause)
		} else {
			*left -= choice.Amount
			g.gainXP(choice.Hero, int(choice.Amount), cause)
		}
	}
}

// rest waits until everyone has seen the rewards.
func (g *Game) rest() {
	if choice, ok := g.askEach(PromptReady, true, func(h HeroID) {
		if !g.Heroes[h].Done {
			g.offer(Option{Verb: BeReady, Hero: h})
		}
	}); ok {
		g.beReady(choice.Hero)
		return
	}
	g.unready()
	g.LevelUp(InTown)
}

func (g *Game) beReady(h HeroID) {
	g.Heroes[h].Done = true
	g.tell(Event{Kind: Readied, Hero: h})
}

func (g *Game) unready() {
	for h := range g.Party {
		g.Heroes[h].Done, g.Heroes[h].Visited = false, Tally[Place]{}
	}
}
