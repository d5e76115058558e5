# Health is book; how many copies a deck holds of each card is house.
# rules always come with a boss, and abroad only when it visits another scenario (KHO-37).
bosses:
  - id: troll
    name: The Raging Troll
    goal: Deal 15 damage to the Troll before the Guild deck runs out.
    source: book
    figure: raging-troll
    room: laboratory
    pack: pack-a
    met: met-troll
    rules: [unsettling-vibes]
    deck:
      - {id: throw, name: Throw, copies: 3, do: throw, text: "He hurls the heroes in his room down a straight line toward the Vault."}
      - {id: charge, name: Charge, copies: 3, do: barge, text: "He moves one room toward the Vault, past any monster or treasure."}
      - {id: feed-the-troll, name: Feed the Troll, copies: 4, do: wants-or-discard, token: bone, text: "He eats a bone in his room and everyone draws a card. With no bone, everyone discards one."}
  - id: gorgon
    name: The Gorgon
    goal: Deal 15 damage to the Gorgon before the Guild deck runs out.
    source: book
    figure: diva-gorgon
    token: ticket
    pack: pack-m
    met: met-gorgon
    deck:
      - {id: sing-with-me, name: "Sing with me!", copies: 3, do: sing, text: "Heroes in the rooms adjacent to hers become active."}
      - {id: breaking-hearts, name: Breaking Hearts, copies: 2, do: shoot-or-jail, text: "She shoots a monster one room nearer the Vault. From the Vault she sends a Guild card to the Cells instead."}
      - {id: make-it-rain, name: Make it rain, copies: 5, do: wants-or-guild, token: coin, text: "She takes a coin in her room and everyone draws a card. With no coin, another Guild card is resolved."}
  - id: guardians
    name: The Iron Guardians
    goal: Discard 5 Scrolls from hand while you have a monster in their room.
    source: book
    health: 5
    room: guardians
    pack: pack-o
    met: met-guardians
    rules: [sorcerers-apprentice, treacherous-traps, mecha-spiders, iron-guardians]
    deck:
      - {id: deploy, name: Deploy, copies: 4, do: deploy, figure: mecha-spider, text: "Each Mecha Spider sets a trap in its room."}
      - {id: clean-up, name: Clean-up, copies: 3, do: clear-traps, figure: mecha-spider, text: "Every trap in a room without a Mecha Spider is discarded."}
      - {id: refresh, name: Refresh, copies: 3, do: reactivate, figure: mecha-spider, text: "Every Mecha Spider becomes active."}
  - id: werewolf
    name: The Werewolf
    goal: Bring all 6 puppies to the Vault, and keep the Werewolf alive.
    source: book
    figure: father-werewolf
    token: hatch
    rules: [the-werewolf-returns]
    deck:
      - {id: fury-swipes, name: Fury Swipes, copies: 4, do: swipe, text: "He strikes a Gnoll or a hero in his room. If he does, another Boss card follows."}
      - {id: uproar, name: Uproar, copies: 2, do: uproar, text: "Everyone turns up 3 cards, takes those with a melee attack and discards the rest."}
      - {id: dragon-mama, name: Dragon Mama, copies: 4, do: dragon-mama, figure: chained-dragon, text: "From the Cells the Dragon wakes the heroes there and goes to the Vault. From the Vault she hits a Gnoll there or next door."}
  - id: vampire
    name: The Vampire
    goal: Deal 10 damage to the Vampire before the Guild deck runs out.
    source: book
    figure: starved-vampire
    room: cells
    pack: pack-l
    met: met-vampire
    deck:
      - {id: bats, name: Bats, copies: 4, do: summon, figure: wild-bat, text: "A Bat is summoned in his room."}
      - {id: reader, name: Reader, copies: 3, do: read-and-suffer, token: book, text: "He takes every book in his room, and 1 damage for each. With no book, a Guild card goes to the Cells."}
      - {id: bite, name: Bite, copies: 3, do: bite, n: 3, text: "He makes an extra melee attack. If he does, he heals 3."}
  - id: cauldron
    name: The Magic Cauldron
    goal: Discard 7 Beasts from hand while you have a monster in its room.
    source: book
    health: 7
    room: apothecary
    pack: pack-e
    met: met-cauldron
    rules: [shiitake-showdown, overload]
    deck:
      - {id: march, name: "March!", copies: 4, do: reactivate, figure: wild-shroom, text: "Every Shroom becomes active."}
      - {id: suicide-squad, name: Suicide Squad, copies: 3, do: clear-traps, text: "Shrooms throw themselves on every trap in the dungeon, clearing them all."}
      - {id: magic-growth, name: Magic Growth, copies: 3, do: sprout, figure: wild-shroom, text: "A Shroom is summoned on each completed portal."}
  - id: king-slime
    name: The King Slime
    goal: Deal 15 damage to the King Slime before the Guild deck runs out.
    source: book
    figure: merged-slime
    room: vortex
    pack: pack-h
    met: met-king-slime
    rules: [all-hail]
    deck:
      - {id: absorb, name: "Absorb!", copies: 1, do: absorb, figure: bureaucrat, text: "He swallows a Bureaucrat in his room and heals fully."}
      - {id: paperwork, name: Paperwork, copies: 6, do: paperwork, figure: bureaucrat, text: "He swallows a Bureaucrat in his room. If he does, he acts, wakes again and takes another Boss card."}
      - {id: hardworkers, name: Hardworkers, copies: 3, do: reactivate-or-summon, figure: bureaucrat, n: 2, text: "Every Bureaucrat becomes active. If there is none, two are summoned in his room."}
  - id: treant
    name: The Infested Treant
    goal: Remove every egg, by discarding a Potion for each while you have a monster in its room.
    source: book
    pack: pack-f
    met: met-treant
    rules: [quarantine, hatching-eggs, pesticide, last-egg]
    abroad: [nest]
    deck:
      - {id: for-the-queen, name: "For the Queen!", copies: 4, do: rouse, figure: wild-faerie, text: "Every Faerie, and every hero in a room with one, becomes active."}
      - {id: drain-stamina, name: Drain Stamina, copies: 3, do: drain, figure: wild-faerie, icons: [melee], n: 2, text: "Each player with a monster beside a Faerie discards a melee card, or else any two cards."}
      - {id: drain-magic, name: Drain Magic, copies: 3, do: drain, figure: wild-faerie, icons: [ranged, portal], n: 2, text: "Each player with a monster beside a Faerie discards a ranged or portal card, or else any two cards."}
  - id: reaper
    name: The Reaper
    goal: Deal 20 damage to the Reaper, who cannot be hurt in the Jewel's room.
    source: book
    figure: mindless-reaper
    room: vortex
    pack: pack-n
    met: met-reaper
    rules: [undead-army, demons-jewel]
    deck:
      - {id: death-scythe, name: Death Scythe, copies: 4, do: bite, token: bone, text: "He makes an extra melee attack. If he does, a bone falls in his room."}
      - {id: dawn-of-the-dead, name: Dawn of the Dead, copies: 3, do: raise, figure: undead, token: bone, text: "A Skeleton is summoned in each room that has a bone."}
      - {id: undead-parade, name: Undead Parade, copies: 3, do: rouse, figure: undead, text: "Every Skeleton, and every hero in a room with one, becomes active."}
  - id: mad-dragon
    name: The Mad Dragon
    goal: Deal 25 damage to the Dragon, or calm her with all six Puppies in her room.
    source: book
    figure: mad-dragon
    room: beast-trainer
    met: met-mad-dragon
    rules: [nanny]
    deck:
      - {id: dragons-breath, name: Dragon's Breath, copies: 5, do: breathe, n: 5, text: "She shoots twice into a room nearer the Vault. In the Vault she heals 5 instead."}
      - {id: scorched-earth, name: Scorched Earth, copies: 1, do: scorch, text: "Every resource in her room and the adjacent ones is discarded."}
      - {id: fire-rain, name: Fire Rain, copies: 4, do: fire-rain, n: 2, text: "Each player with a monster in her room destroys two cards from hand or discard pile, or else from the deck."}
  - id: vampiric-king
    name: The Vampiric King
    goal: Deal 30 damage to the Vampiric King before the Guild deck runs out.
    source: book
    figure: vampiric-king
    token: key
    room: cells
    pack: pack-b
    met: met-vampiric-king
    deck:
      - {id: royal-bats, name: Bats, copies: 7, do: summon, figure: wild-bat, text: "A Bat is summoned in his room."}
      - {id: page-turner, name: Page-turner, copies: 2, do: read-and-relent, token: book, text: "He takes every book in his room, and everyone may destroy a card. With no book, another Guild card is resolved."}
      - {id: bloodlust, name: Bloodlust, copies: 1, do: bite, n: 5, text: "He makes an extra melee attack. If he does, he heals 5."}
