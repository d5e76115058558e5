# Health and count are 1 unless given. A sprite is named after its figure unless given.
figures:
  # The clans. Sizes are house, except the Stone Troll's and the Shrooms'.
  - {id: dragon, name: Dragon, side: monster, health: 5, size: huge, source: sourced}
  - {id: witch, name: Witch, side: monster, count: 2, health: 2, size: medium, source: sourced}
  - {id: poltergeist, name: Poltergeist, side: monster, count: 3, size: medium, source: sourced}
  - {id: imp, name: Imp, side: monster, count: 4, size: small, source: sourced}
  - {id: lizardfolk, name: Lizardfolk, side: monster, count: 5, size: medium, source: sourced}
  - {id: skeleton, name: Skeleton, side: monster, count: 6, size: medium, source: sourced}
  - {id: gnoll, name: Gnoll, side: monster, count: 7, size: medium, source: sourced}
  - {id: slime, name: Slime, side: monster, count: 8, size: medium, source: sourced}
  - {id: ratkin, name: Ratkin, side: monster, count: 9, size: small, source: sourced}
  - {id: stone-troll, name: Stone Troll, side: monster, health: 6, size: huge, source: house}
  - {id: gorgon, name: Gorgon, side: monster, health: 4, size: medium, source: house}
  - {id: spider, name: Spider, side: monster, count: 5, size: small, source: house}
  - {id: werewolf, name: Werewolf, side: monster, health: 4, size: medium, source: house}
  - {id: puppy, name: Puppy, side: monster, count: 6, size: small, source: book}
  - {id: vampire, name: Vampire, side: monster, health: 3, size: medium, source: house}
  - {id: bat, name: Bat, side: monster, count: 3, size: small, source: book}
  - {id: shroom, name: Shroom, side: monster, count: 8, size: small, source: book}
  - {id: king-slime, name: King Slime, side: monster, health: 5, size: huge, source: house}
  - {id: faerie, name: Faerie, side: monster, count: 4, size: small, source: house}
  - {id: cynthia, name: Cynthia, side: monster, health: 2, size: medium, source: house}
  - {id: reaper, name: Reaper, side: monster, health: 4, size: medium, source: house}
  - {id: cthulhu, name: Cthulhu, side: monster, health: 5, size: huge, traits: [sleeps], source: house, text: "While he naps, heroes ignore him, and he can neither move nor attack."}

  # Junk-bots (KHO-17).
  - {id: battle-bot, name: Battle-bot, side: monster, count: 2, health: 3, size: medium, traits: [junk-bot, strikes-back], source: house, text: "Each wound that it survives deals 1 damage to a hero or boss in its room."}
  - {id: tinker-bot, name: Tinker-bot, side: monster, health: 2, size: medium, traits: [junk-bot, tinkers], source: house, text: "Any player may activate it to trade a trap in its room for the top Gadget."}
  - {id: task-bot, name: Task-bot, side: monster, health: 2, size: medium, traits: [junk-bot, works], source: house, text: "Once a turn it uses its room's action for free."}

  # The Guild. An Epic hero shares the tokens of its class.
  - {id: warrior, name: Warrior, side: hero, count: 5, epic: epic-warrior, summoned: {does: loots, n: 2}, source: sourced, text: "When summoned, discards up to 2 resources from the room."}
  - {id: rogue, name: Rogue, side: hero, count: 5, epic: epic-rogue, summoned: {does: disarms}, source: sourced, text: "When summoned, discards a trap from the room."}
  - {id: archer, name: Archer, side: hero, count: 5, epic: epic-archer, summoned: {does: shoots}, source: sourced, text: "When summoned, shoots a monster one room nearer the Vault."}
  - {id: mage, name: Mage, side: hero, count: 5, epic: epic-mage, traits: [frees], source: sourced, text: "When summoned in the Cells, wakes every hero there."}
  - {id: rookie, name: Rookie, side: hero, count: 5, epic: champion, traits: [lone, drops], source: house, text: "Comes alone, to a room that you choose, and leaves a resource when defeated."}
  - {id: epic-warrior, name: Epic Warrior, side: hero, health: 2, summoned: {does: loots}, charged: {does: strikes}, source: book, text: "When summoned, discards a resource. After each charge, makes an extra melee attack."}
  - {id: epic-rogue, name: Epic Rogue, side: hero, summoned: {does: disarms}, charging: {does: disarms}, source: book, text: "Discards a trap when summoned and on each charge."}
  - {id: epic-archer, name: Epic Archer, side: hero, summoned: {does: shoots}, charged: {does: shoots}, source: book, text: "Shoots one room nearer the Vault when summoned and after each charge."}
  - {id: epic-mage, name: Epic Mage, side: hero, traits: [frees], charging: {does: closes}, source: book, text: "Wakes the Cells when summoned there, and closes the portal of each room that he charges into."}
  - {id: champion, name: Champion, side: hero, health: 3, traits: [lone, drops, shields], source: book, text: "Every attack into his room must target him. He leaves a resource when defeated."}

  # Heroes that scenarios bring (KHO-10).
  - {id: mecha-spider, name: Mecha Spider, side: hero, count: 5, source: book}
  - {id: guild-imp, name: Hired Imp, side: hero, count: 4, sprite: hero-imp, source: book}
  - {id: wild-bat, name: Wild Bat, side: hero, count: 3, traits: [swoops], sprite: hero-bat, source: book, text: "Ignores treasure, and flies toward the Vault, waking each room, until a monster stops it."}
  - {id: wild-shroom, name: Wild Shroom, side: hero, count: 8, sprite: hero-shroom, source: book}
  - {id: bureaucrat, name: Slimy Bureaucrat, side: hero, count: 8, source: book}
  - {id: wild-faerie, name: Wild Faerie, side: hero, count: 4, traits: [tiny], sprite: hero-faerie, source: book, text: "Ranged attacks cannot target it."}
  - {id: undead, name: Undead Skeleton, side: hero, count: 6, sprite: hero-skeleton, source: book, text: "Each attack that it makes raises another, exhausted, beside it."}

  # Bosses.
  - {id: raging-troll, name: Raging Troll, side: boss, health: 15, sprite: boss-troll, source: book}
  - {id: diva-gorgon, name: Meddie the Gorgon, side: boss, health: 15, sprite: boss-gorgon, source: book}
  - {id: starved-vampire, name: Starved Vampire, side: boss, health: 10, sprite: boss-vampire, source: book}
  - {id: merged-slime, name: Crowned Slime, side: boss, health: 15, traits: [touchy], sprite: boss-king-slime, source: book}
  - {id: mindless-reaper, name: Mindless Reaper, side: boss, health: 20, sprite: boss-reaper, source: book}
  - {id: mad-dragon, name: Mad Dragon, side: boss, health: 25, sprite: boss-mad-dragon, source: book}
  - {id: vampiric-king, name: Vampiric King, side: boss, health: 30, sprite: boss-vampiric-king, source: book}

  # Figures that belong to no player.
  - {id: father-werewolf, name: Father Werewolf, side: monster, health: 5, size: medium, sprite: boss-werewolf, source: book, text: "He fights on your side. If he falls, you lose."}
  - {id: fleeing-gnoll, name: Fleeing Gnoll, side: stray, count: 7, health: 3, traits: [touchy], sprite: hero-gnoll, source: book, text: "Heroes ignore it. Attacking it sends the others in its room toward the hatch."}
  - {id: lost-puppy, name: Lost Puppy, side: monster, count: 6, size: small, traits: [carried, backs-away], sprite: figure-puppy, source: book, text: "Carry it like a resource. A hero's attack drives it a room away from the Vault."}
  - {id: gnoll-puppy, name: Gnoll Puppy, side: monster, count: 7, size: small, traits: [carried, no-portals, backs-in], sprite: figure-gnoll, source: book, text: "Carry it like a resource, but not through a portal. A hero's attack drives it a room toward the Vault."}
  - {id: rare-lizardfolk, name: Rare Lizardfolk, side: monster, count: 5, size: small, traits: [carried], sprite: figure-lizardfolk, source: house, text: "Carry it like a resource. Enemies make for the nearest one."}
  - {id: chained-dragon, name: Chained Dragon, side: bystander, sprite: figure-dragon, source: book, text: "Heroes ignore her."}
  - {id: jailed-vampire, name: Jailed Vampire, side: bystander, sprite: figure-vampire, source: book, text: "He trades Scrolls for the books left in his cell."}
  - {id: cauldron, name: Magic Cauldron, side: bystander, sprite: token-cauldron, source: book}
  - {id: necromancer, name: Necromancer, side: bystander, sprite: token-necromancer, source: book}
  - {id: baby-cthulhu, name: Baby Cthulhu, side: bystander, sprite: figure-cthulhu, source: book, text: "No swarm may start in his room."}
