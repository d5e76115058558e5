numbers:
  source: sourced
  hand: 5
  partner-hand: 3
  cells-draw: 3
  sift: 3
  portals: 10
  supply: {coin: 5, bone: 5, frog: 5, book: 5, trap: 5, egg: 5, crate: 7, key: 1, ticket: 1, jewel: 1, junk: 4, hatch: 1, flag: 4}
  # How many chests of value 1, 2 and 3 hold each effect.
  treasures: {ransack: [1, 2, 1], curse: [1, 1, 2], heal: [1, 1, 1], prisoner: [1, 1, 1]}
  rookies-per-loss: 2
  # One against all is a house mode (KHO-36).
  master-hand: 3
  upgrade-price: 3

# Guild cards in each Heroes phase of waves 1 and 2 are sourced; Rookies are book.
difficulties:
  - {id: family, cards: [1, 2], rookies: 4, source: sourced}
  - {id: challenging, cards: [2, 2], rookies: 8, source: sourced}
  - {id: hardcore, cards: [2, 3], rookies: 12, source: sourced}

rooms:
  - {id: vault, name: Vault, type: gem, work: make, token: coin, source: sourced}
  - {id: cells, name: Cells, type: special, source: sourced}
  - {id: blacksmith, name: Blacksmith, type: swords, work: craft, token: coin, crafts: equipment, source: sourced}
  - {id: workshop, name: Workshop, type: swords, work: make, token: trap, source: sourced}
  - {id: library, name: Library, type: hats, work: make, token: book, source: sourced}
  - {id: apothecary, name: Apothecary, type: hats, work: craft, token: frog, crafts: potion, source: sourced}
  - {id: graveyard, name: Graveyard, type: eye, work: make, token: bone, source: sourced}
  - {id: study, name: Study, type: eye, work: craft, token: book, crafts: scroll, source: sourced}
  - {id: sewers, name: Sewers, type: crossbones, work: make, token: frog, source: sourced}
  - {id: beast-trainer, name: Beast Trainer, type: crossbones, work: craft, token: bone, crafts: beast, source: sourced}
  - {id: laboratory, name: Laboratory, type: special, work: experiment, source: sourced}
  - {id: builder, name: Builder, type: special, work: build, token: coin, source: sourced}
  - {id: guardians, name: Guardians, type: skull, work: craft, token: trap, crafts: gadget, source: book}
  - {id: vortex, name: Vortex, type: skull, work: vortex, source: book}

# A card with per-type has that many copies for each of the four common room types.
guild:
  - {id: warrior, name: Warrior, hero: warrior, per-type: 1, source: sourced}
  - {id: rogue, name: Rogue, hero: rogue, per-type: 1, source: sourced}
  - {id: archer, name: Archer, hero: archer, per-type: 1, source: sourced}
  - {id: mage, name: Mage, hero: mage, per-type: 1, source: sourced}
  - {id: rookie, name: Rookie, hero: rookie, per-type: 3, padding: true, source: house}
  - {id: assembling-the-troll, name: Assembling the Troll, event: true, source: house}
  - {id: fanclub, name: Fanclub, hero: warrior, event: true, source: house}
  - {id: prisoner, name: Prisoner, event: true, source: house}
  - {id: invader, name: Invader, event: true, source: house}
  - {id: traitor, name: Traitor, event: true, source: house}
  - {id: get-em-boys, name: Get'em boys, event: true, source: sourced}
  - {id: slash-them, name: Slash them, event: true, source: house}
  - {id: magic-cauldron, name: Magic Cauldron, event: true, source: house}
  - {id: king-bruce, name: King Bruce II, event: true, source: book}
  - {id: slimy-bureaucrat, name: Slimy Bureaucrat, event: true, per-type: 1, source: sourced}
  - {id: infestation, name: Infestation, event: true, source: house}
  - {id: rigor-mortis, name: Rigor Mortis, event: true, source: house}
  - {id: skeleton, name: Skeleton, event: true, per-type: 1, source: sourced}
  - {id: forever-king, name: Forever King, event: true, source: house}
  - {id: librarian, name: Librarian, event: true, source: sourced}
  - {id: puppies, name: Puppies, event: true, source: sourced}
  - {id: hatchling, name: Hatchling, event: true, source: sourced}

# What a box keeps. A name spoils nothing; what it holds is shown once it is open.
unlocks:
  - {id: pack-a, name: Pack A, holds: the Stone Troll}
  - {id: pack-b, name: Pack B, holds: the Bats}
  - {id: pack-c, name: Pack C, holds: High Witch Cynthia}
  - {id: pack-d, name: Pack D, holds: the Traitor cards}
  - {id: pack-e, name: Pack E, holds: the Shroom Troop}
  - {id: pack-f, name: Pack F, holds: the Faeries}
  - {id: pack-g, name: Pack G, holds: "Gadget Blueprints, six more Gadgets", reward: gadget-blueprints}
  - {id: pack-h, name: Pack H, holds: the King Slime}
  - {id: pack-i, name: Pack I, holds: the Puppies}
  - {id: pack-j, name: Pack J, holds: the Werewolf}
  - {id: pack-k, name: Pack K, holds: the cards of scenario 30}
  - {id: pack-l, name: Pack L, holds: the Vampire}
  - {id: pack-m, name: Pack M, holds: the Gorgon}
  - {id: pack-n, name: Pack N, holds: the Reaper}
  - {id: pack-o, name: Pack O, holds: the Spiders}
  - {id: junk-bots, name: The Act II reward, holds: the Junk-bot Builder, reward: junk-bots}
  - {id: epic-levels, name: The Act III reward, holds: Epic Levels, reward: epic-levels}
  - {id: secret-santa, name: The Holiday reward, holds: Secret Santa, reward: secret-santa}
  - {id: met-troll, name: The boss of 21, holds: the Raging Troll for mixes}
  - {id: met-gorgon, name: The boss of 22, holds: the Gorgon for mixes}
  - {id: met-guardians, name: The boss of 23, holds: the Iron Guardians for mixes}
  - {id: met-vampire, name: The boss of 25, holds: the Vampire for mixes}
  - {id: met-cauldron, name: The boss of 26, holds: the Magic Cauldron for mixes}
  - {id: met-king-slime, name: The boss of 27, holds: the King Slime for mixes}
  - {id: met-treant, name: The boss of 28, holds: the Infested Treant for mixes}
  - {id: met-reaper, name: The boss of 29, holds: the Reaper for mixes}
  - {id: met-mad-dragon, name: One boss of 30, holds: the Mad Dragon for mixes}
  - {id: met-vampiric-king, name: The other boss of 30, holds: the Vampiric King for mixes}

acts:
  - {id: act-1, name: "Act I: New Beginnings", scenarios: ["21", "22", "23", "24"], reward: pack-g, source: book}
  - {id: act-2, name: "Act II: Kings & Fools", scenarios: ["25", "26", "27"], reward: junk-bots, source: book}
  - {id: act-3, name: "Act III: Demon's Jewel", scenarios: ["28", "29", "30"], reward: epic-levels, source: book}
  - {id: holiday, name: Holiday Special, scenarios: [h1, h2, h3], reward: secret-santa, extra: true, source: book}
