rooms:
  - id: dark-altar
    name: Dark Altar
    number: 9
    copies: 3
    kind: trap
    damage: 1
    treasure: [cleric, cleric]
    source: sourced
    text: Sacrifice this room to recover any discarded card.
    ability: {when: use, cost: {pay: sacrifice}, target: discarded, do: [{action: recover}]}

  - id: open-grave
    name: Open Grave
    number: 10
    copies: 2
    kind: trap
    damage: 2
    treasure: [cleric]
    source: sourced
    text: "A hero dies here: recover a discarded room. Once a round."
    ability: {when: death, once: true, target: discarded, cards: room, do: [{action: recover}]}

  - id: specters-sanctum
    name: Specter's Sanctum
    number: 11
    copies: 3
    kind: monster
    damage: 2
    treasure: [cleric]
    source: sourced
    text: "On building: an opponent you pick loses a random spell."
    ability: {when: built, target: opponent, do: [{action: discard-random, cards: spell}]}

  - id: succubus-spa
    name: Succubus Spa
    number: 12
    copies: 3
    kind: monster
    damage: 1
    treasure: [cleric]
    source: sourced
    text: "A hero dies here: steal a random room or a random spell from an opponent. Once a round."
    ability: {when: death, once: true, target: opponent, do: [{action: steal-random}]}

  - id: dracolich-lair
    name: Dracolich Lair
    number: 13
    copies: 2
    kind: monster
    advanced: true
    damage: 3
    treasure: [cleric]
    source: sourced
    text: Pay 2 rooms from your hand to recover a discarded room. Once a round.
    ability:
      when: use
      once: true
      cost: {pay: discard, cards: room, amount: 2}
      target: discarded
      cards: room
      do: [{action: recover}]

  - id: vampire-bordello
    name: Vampire Bordello
    number: 14
    copies: 2
    kind: monster
    advanced: true
    damage: 3
    treasure: [cleric]
    source: sourced
    text: "A hero dies here: you may turn one of your wound heroes into souls. Once a round."
    ability: {when: death, once: true, may: true, target: own-wound, do: [{action: heal}]}

  - id: goblin-armory
    name: Goblin Armory
    number: 15
    copies: 3
    kind: monster
    damage: 1
    treasure: [fighter, fighter]
    source: sourced
    text: The monster on each side of this room deals 1 more damage.
    ability: {when: static, do: [{action: arm-neighbours, cards: monster, amount: 1}]}

  - id: golem-factory
    name: Golem Factory
    number: 16
    copies: 3
    kind: monster
    damage: 2
    treasure: [fighter]
    source: sourced
    text: "A hero dies here: draw a room. Once a round."
    ability: {when: death, once: true, do: [{action: draw, cards: room, amount: 1}]}

  - id: minotaurs-maze
    name: Minotaur's Maze
    number: 17
    copies: 2
    kind: monster
    damage: 0
    treasure: [fighter]
    source: sourced
    text: Each hero's first visit of the round sends it back into the previous room.
    ability: {when: static, do: [{action: turn-back}]}

  - id: neanderthal-cave
    name: Neanderthal Cave
    number: 18
    copies: 3
    kind: monster
    damage: 3
    treasure: [fighter]
    source: sourced
    text: Only ordinary rooms can cover this one.
    ability: {when: static, do: [{action: refuse-advanced}]}

  - id: beast-menagerie
    name: Beast Menagerie
    number: 19
    copies: 2
    kind: monster
    advanced: true
    damage: 4
    treasure: [fighter]
    source: sourced
    text: "You build another monster: draw a room. Once a round."
    ability: {when: other-built, cards: monster, once: true, do: [{action: draw, cards: room, amount: 1}]}

  - id: monsters-ballroom
    name: Monster's Ballroom
    number: 20
    copies: 2
    kind: monster
    advanced: true
    damage: 0
    treasure: [fighter]
    source: sourced
    text: Deals 1 damage for each of your monsters, itself included.
    ability: {when: static, do: [{action: damage-per-room, cards: monster, amount: 1}]}

  - id: brainsucker-hive
    name: Brainsucker Hive
    number: 21
    copies: 3
    kind: monster
    damage: 2
    treasure: [mage]
    source: sourced
    text: "A hero dies here: you may draw a spell. Once a round."
    ability: {when: death, once: true, may: true, do: [{action: draw, cards: spell, amount: 1}]}

  - id: dark-laboratory
    name: Dark Laboratory
    number: 22
    copies: 3
    kind: trap
    damage: 1
    treasure: [mage, mage]
    source: sourced
    text: "On building: draw 2 spells, then discard any spell you hold."
    ability:
      when: built
      do: [{action: draw, cards: spell, amount: 2}, {action: discard, cards: spell, amount: 1}]

  - id: haunted-library
    name: Haunted Library
    number: 23
    copies: 2
    kind: trap
    damage: 1
    treasure: [mage]
    source: sourced
    text: Your draw at the start of a round may be a spell.
    ability: {when: static, do: [{action: spell-for-draw}]}

  - id: witchs-kitchen
    name: Witch's Kitchen
    number: 24
    copies: 3
    kind: monster
    damage: 1
    treasure: [mage]
    source: sourced
    text: Pay a monster from your hand to draw a spell. Once a round.
    ability:
      when: use
      once: true
      cost: {pay: discard, cards: monster, amount: 1}
      do: [{action: draw, cards: spell, amount: 1}]

  - id: all-seeing-eye
    name: All-Seeing Eye
    number: 25
    copies: 2
    kind: trap
    advanced: true
    damage: 3
    treasure: [mage]
    source: sourced
    text: Pay a spell from your hand to cancel an opponent's spell. Once a round.
    ability:
      when: use
      once: true
      cost: {pay: discard, cards: spell, amount: 1}
      target: opponents-spell
      do: [{action: cancel}]

  - id: ligers-den
    name: Liger's Den
    number: 26
    copies: 2
    kind: monster
    advanced: true
    damage: 2
    treasure: [mage]
    source: sourced
    text: "One of your spells resolves: draw a spell. Once a round."
    ability: {when: spell-resolved, once: true, do: [{action: draw, cards: spell, amount: 1}]}

  - id: bottomless-pit
    name: Bottomless Pit
    number: 27
    copies: 3
    kind: trap
    damage: 1
    treasure: [thief]
    source: sourced
    text: Sacrifice this room to kill the hero standing in it.
    ability: {when: use, cost: {pay: sacrifice}, target: hero-here, do: [{action: kill}]}

  - id: boulder-ramp
    name: Boulder Ramp
    number: 28
    copies: 2
    kind: trap
    damage: 1
    treasure: [thief]
    source: sourced
    text: Destroy another of your rooms to deal 5 damage to the hero standing here. Repeatable.
    ability: {when: use, cost: {pay: destroy-other}, target: hero-here, do: [{action: damage, amount: 5}]}

  - id: dizzygas-hallway
    name: Dizzygas Hallway
    number: 29
    copies: 3
    kind: trap
    damage: 1
    treasure: [thief]
    source: sourced
    text: A trap straight after this room deals 2 more damage.
    ability: {when: static, do: [{action: arm-next, cards: trap, amount: 2}]}

  - id: jackpot-stash
    name: Jackpot Stash
    number: 30
    copies: 3
    kind: trap
    damage: 1
    treasure: [thief, thief]
    source: sourced
    text: Sacrifice this room to count your rooms' treasure twice this round.
    ability: {when: use, cost: {pay: sacrifice}, do: [{action: double-treasure}]}

  - id: recycling-center
    name: Recycling Center
    number: 31
    copies: 2
    kind: trap
    advanced: true
    damage: 3
    treasure: [thief]
    source: sourced
    text: "Another of your rooms is destroyed: you may draw 2 rooms."
    ability: {when: other-destroyed, may: true, do: [{action: draw, cards: room, amount: 2}]}

  - id: the-crushinator
    name: The Crushinator
    number: 32
    copies: 2
    kind: trap
    advanced: true
    damage: 2
    treasure: [thief]
    source: sourced
    text: Destroy another of your rooms to give all your rooms +2 damage this round. Once a round.
    ability:
      when: use
      once: true
      first-print-unlimited: true
      cost: {pay: destroy-other}
      do: [{action: boost-dungeon, amount: 2}]

  - id: centipede-tunnel
    name: Centipede Tunnel
    number: 33
    copies: 2
    kind: monster
    damage: 1
    treasure: [fighter, mage]
    source: sourced
    text: "On building: you may make two rooms of any one dungeon trade places."
    ability: {when: built, may: true, target: room-pair, do: [{action: swap}]}

  - id: construction-zone
    name: Construction Zone
    number: 34
    copies: 2
    kind: trap
    damage: 1
    treasure: [fighter, thief]
    source: sourced
    text: "On building: you may build one more room at once."
    ability: {when: built, do: [{action: build-now}]}

  - id: dragon-hatchery
    name: Dragon Hatchery
    number: 35
    copies: 3
    kind: monster
    damage: 0
    treasure: [cleric, fighter, mage, thief]
    source: sourced
    text: Harmless, but it holds a treasure of every kind.

  - id: mimic-vault
    name: Mimic Vault
    number: 36
    copies: 2
    kind: trap
    damage: 1
    treasure: [mage, thief]
    source: sourced
    text: "On building: you must bring an ordinary hero from the town to your entrance."
    ability: {when: built, target: ordinary-town-hero, do: [{action: summon}]}

  - id: monstrous-monument
    name: Monstrous Monument
    number: 37
    copies: 2
    kind: trap
    damage: 1
    treasure: [cleric, fighter]
    source: sourced
    text: "On building: recover a discarded monster."
    ability: {when: built, target: discarded, cards: monster, do: [{action: recover}]}

  - id: torture-chamber
    name: Torture Chamber
    number: 38
    copies: 2
    kind: trap
    damage: 1
    treasure: [cleric, thief]
    source: sourced
    text: Sacrifice this room to make an opponent lose a random room from their hand.
    ability: {when: use, cost: {pay: sacrifice}, target: opponent, do: [{action: discard-random, cards: room}]}

  - id: zombie-prison
    name: Zombie Prison
    number: 39
    copies: 2
    kind: monster
    damage: 1
    treasure: [cleric, mage]
    source: sourced
    text: Sacrifice this room to send one of an opponent's souls back to their entrance, alive.
    ability: {when: use, cost: {pay: sacrifice}, target: opponents-soul, do: [{action: revive}]}
