package darkness

// Op is what an action does. The table below words each one.
type Op uint8

// The operations.
const (
	OpSwords Op = iota
	OpShields
	OpPierce
	OpEnemySwords
	OpDice
	OpRerolls
	OpIgnoreScratch
	OpFirstScratch
	OpNoManaSymbols
	OpWounds
	OpRollWounds
	OpHeal
	OpMana
	OpAllMana
	OpLoseMana
	OpDrain
	OpBurn
	OpFreeze
	OpPlague
	OpFamine
	OpGuard
	OpXP
	OpFind
	OpCarry
	OpActions
	OpMP
	OpNoReaction
	OpNoTraps
	OpMove
	OpSafeMove
	OpRage
	OpSetAmulet
	OpRedraw
	OpElements
	OpSummon
	OpDamage
	OpFire
	OpFrost
	OpPoison
	OpRegenerate
	OpMinions
	OpAct
	OpPartyXP
	OpTreasure
	OpAddRare
	OpAddEpic
	OpSpawnMobs
	OpSpawnMonster
	OpAssignWar
	OpCommand
	OpCarousel
	OpSpawnEscort
	OpLifebringers
	OpAdvance
	OpLose
	OpMaxHealth
	OpMaxMana
	OpBetterRecover
	OpWeakerHeals
	OpCheaperSpells
	OpEveryBlessing
	OpRageLimit
	OpExtraTokens
	OpExtraSpends
	OpWiderBullseye
	OpEveryElement
	OpMobSteps
	OpMarkedActions
	OpDropArrow
	OpSurvive
	OpAttack
	OpAttackEach
	OpApproach
	OpPull
	OpBackOff
	OpRally
	opCount
)

// opClass is a set of families of operations, which says where they may be used.
type opClass uint16

const (
	combatOp opClass = 1 << iota
	heroOp
	turnOp
	groupOp
	dungeonOp
	standingOp
	arrowOp
	fallingOp
	tacticOp
)

// ops gives each operation's name in content, its family, and its wording, where braces stand for its amount.
var ops = [opCount]struct {
	name  string
	class opClass
	text  string
}{
	// In a combat. Swords and Pierce count for an owner who attacks, and Shields for one who defends.
	OpSwords:        {"swords", combatOp, "{+n Sword}"},
	OpShields:       {"shields", combatOp, "{+n Shield}"},
	OpPierce:        {"pierce", combatOp, "remove {n Shield}"},
	OpEnemySwords:   {"enemy-swords", combatOp, "the Enemy has {+n Sword}"},
	OpDice:          {"dice", combatOp, "+{dice}"},
	OpRerolls:       {"rerolls", combatOp, "{n reroll}"},
	OpIgnoreScratch: {"ignore-scratch", combatOp, "ignore {n} Scratch"},
	OpFirstScratch:  {"first-scratch", combatOp, "the first Scratch deals {n more Wound}"},
	OpNoManaSymbols: {"no-mana-symbols", combatOp, "Mana symbols give nothing"},
	// On a Hero.
	OpWounds:     {"wounds", heroOp, "take {n Wound}"},
	OpRollWounds: {"roll-wounds", heroOp, "roll {dice} and take a Wound for each {hit}"},
	OpHeal:       {"heal", heroOp, "Heal {n}"},
	OpMana:       {"mana", heroOp, "gain {n} Mana"},
	OpAllMana:    {"all-mana", heroOp, "regain all Mana"},
	OpLoseMana:   {"lose-mana", heroOp, "lose {n} Mana"},
	OpDrain:      {"drain", heroOp, "pay {n} Mana"},
	OpBurn:       {"burn", heroOp, "{gain n} Fire"},
	OpFreeze:     {"freeze", heroOp, "{gain n} Frost"},
	OpPlague:     {"plague", heroOp, "{gain n} Plague"},
	OpFamine:     {"famine", heroOp, "{gain n} Famine"},
	OpGuard:      {"guard", heroOp, "{+n Shield} for the rest of the round"},
	OpXP:         {"xp", heroOp, "gain {n} XP"},
	OpFind:       {"find", heroOp, "draw {n Treasure}"},
	OpCarry:      {"carry", heroOp, "{gain n} of the quest's tokens"},
	// On a Hero in its own turn.
	OpActions:    {"actions", turnOp, "{+n action}"},
	OpMP:         {"mp", turnOp, "{+n} MP"},
	OpNoReaction: {"no-reaction", turnOp, "no reaction Wounds in this action"},
	OpNoTraps:    {"no-traps", turnOp, "spring no traps in this action"},
	OpMove:       {"move", turnOp, "Move {n}"},
	OpSafeMove:   {"safe-move", turnOp, "Move {n} with no reaction Wounds"},
	OpRage:       {"rage", turnOp, "gain {n} Rage"},
	OpSetAmulet:  {"set-amulet", turnOp, "turn the amulet to any quadrant"},
	OpRedraw:     {"redraw", turnOp, "swap a ready token for a new one"},
	OpElements:   {"elements", turnOp, "raise {elements} by 1"},
	OpSummon:     {"summon", turnOp, "summon the Spirit"},
	// On a group.
	OpDamage:     {"damage", groupOp, "deal {n Wound}"},
	OpFire:       {"fire", groupOp, "give {n} Fire"},
	OpFrost:      {"frost", groupOp, "give {n} Frost"},
	OpPoison:     {"poison", groupOp, "give {n} Poison"},
	OpRegenerate: {"regenerate", groupOp, "it Heals {n}"},
	OpMinions:    {"minions", groupOp, "it regains {n Minion}"},
	OpAct:        {"act", groupOp, "it takes {n action}"},
	// On the Dungeon.
	OpPartyXP:      {"party-xp", dungeonOp, "each Hero gains {n} XP"},
	OpTreasure:     {"treasure", dungeonOp, "{n Treasure token} behind the door"},
	OpAddRare:      {"add-rare", dungeonOp, "the bag gains {n Rare token}"},
	OpAddEpic:      {"add-epic", dungeonOp, "the bag gains {n Epic token}"},
	OpSpawnMobs:    {"spawn-mobs", dungeonOp, "a Mob spawns on every Portal"},
	OpSpawnMonster: {"spawn-monster", dungeonOp, "a Roaming Monster spawns"},
	OpAssignWar:    {"assign-war", dungeonOp, "the War token, if free, goes to the Mob nearest a Hero"},
	OpCommand:      {"command", dungeonOp, "the War token is assigned and its Mob activates; with no Mob in play, a marked one spawns"},
	OpCarousel:     {"carousel", dungeonOp, "Doom Carousel"},
	OpSpawnEscort:  {"spawn-escort", dungeonOp, "a Mob joins the next Horseman, unless one is in play"},
	OpLifebringers: {"lifebringers", dungeonOp, "the party has {+n Lifebringer}"},
	OpAdvance:      {"advance", dungeonOp, "the objective advances by {n}"},
	OpLose:         {"lose", dungeonOp, "the quest is lost"},
	// Standing changes, for the trigger always.
	OpMaxHealth:     {"max-health", standingOp, "{+n} maximum Health"},
	OpMaxMana:       {"max-mana", standingOp, "{+n} maximum Mana"},
	OpBetterRecover: {"better-recover", standingOp, "Recover gives {n} more"},
	OpWeakerHeals:   {"weaker-heals", standingOp, "each numbered Heal is {n} less, but at least 1"},
	OpCheaperSpells: {"cheaper-spells", standingOp, "spells cost {n} less Mana"},
	OpEveryBlessing: {"every-blessing", standingOp, "have every blessing, wherever the tokens lie"},
	OpRageLimit:     {"rage-limit", standingOp, "hold {n} more Rage"},
	OpExtraTokens:   {"extra-tokens", standingOp, "draw {n more token} a round"},
	OpExtraSpends:   {"extra-spends", standingOp, "may spend {n more token} on an action"},
	OpWiderBullseye: {"wider-bullseye", standingOp, "a bullseye may be {n mark} over or under"},
	OpEveryElement:  {"every-element", standingOp, "all four Elements rise at the start of the turn"},
	OpMobSteps:      {"mob-steps", standingOp, "Mobs take {n more step} when they move"},
	OpMarkedActions: {"marked-actions", standingOp, "the Mob with the War token has {n more action}"},
	// For the trigger arrow.
	OpDropArrow: {"drop-arrow", arrowOp, "discard the Arrow just drawn, up to {n} in an attack"},
	// For the trigger falling.
	OpSurvive: {"survive", fallingOp, "stay at {n} Health"},
	// In a Roaming Monster's tactics.
	OpAttack:     {"attack", tacticOp, "attack {targets}"},
	OpAttackEach: {"attack-each", tacticOp, "attack each of them"},
	OpApproach:   {"approach", tacticOp, "move up to {n} toward the target"},
	OpPull:       {"pull", tacticOp, "place the target in its Zone"},
	OpBackOff:    {"back-off", tacticOp, "back off if it can"},
	OpRally:      {"rally", tacticOp, "each such Mob regains {n Minion}"},
}

// Names lists the operations as content spells them.
func (Op) Names() []string {
	names := make([]string, opCount)
	for op := range ops {
		names[op] = ops[op].name
	}
	return names
}

func (op Op) takesDice() bool { return op == OpDice || op == OpRollWounds }

// most is the greatest amount. It is small where each point is a stretch of play.
func (op Op) most() int {
	switch op {
	case OpDice, OpFind, OpCarry, OpActions, OpMove, OpSafeMove, OpElements, OpAct, OpTreasure, OpLifebringers, OpExtraTokens,
		OpExtraSpends, OpMobSteps, OpMarkedActions, OpDropArrow, OpAttack, OpApproach, OpCheaperSpells, OpBetterRecover:
		return 9
	}
	return mostOfAnything
}

// signed reports whether an amount below 0 means anything.
func (op Op) signed() bool {
	switch op {
	case OpSwords, OpShields, OpEnemySwords, OpRerolls, OpPlague, OpFamine, OpBurn, OpFreeze, OpCarry, OpActions, OpMP, OpLifebringers, OpMaxHealth, OpMaxMana:
		return true
	}
	return false
}

// within keeps a multiplied or summed amount to what the operation can take.
func (op Op) within(n int) int { return clamp(n, -op.most(), op.most()) }
