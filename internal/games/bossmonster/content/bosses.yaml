bosses:
  - id: draculord
    name: Draculord
    number: 1
    xp: 900
    treasure: [cleric]
    source: sourced
    text: See one opponent's hand and steal any card from it.
    ability: {when: level-up, target: opponent, do: [{action: look-and-steal}]}

  - id: xyzax
    name: Xyzax
    number: 2
    xp: 750
    treasure: [cleric]
    source: sourced
    text: Recover any two discarded cards.
    ability: {when: level-up, times: 2, target: discarded, do: [{action: recover}]}

  - id: king-croak
    name: King Croak
    number: 3
    xp: 800
    treasure: [fighter]
    source: sourced
    text: You may fetch an advanced monster from the room deck or the discards, then build it at once or keep it.
    ability: {when: level-up, may: true, target: deck-or-discarded, cards: advanced-monster, do: [{action: fetch-and-build}]}

  - id: robobo
    name: Robobo
    number: 4
    xp: 400
    treasure: [fighter]
    source: sourced
    text: Every opponent picks one of their own rooms and destroys it.
    ability: {when: level-up, do: [{action: opponents-destroy}]}

  - id: cerebellus
    name: Cerebellus
    number: 5
    xp: 650
    treasure: [mage]
    source: sourced
    text: You may draw 3 spells and then discard any spell you hold.
    ability:
      when: level-up
      may: true
      do: [{action: draw, cards: spell, amount: 3}, {action: discard, cards: spell, amount: 1}]

  - id: seducia
    name: Seducia
    number: 6
    xp: 600
    treasure: [mage]
    source: sourced
    text: You may bring any hero from the town or either hero deck to your entrance.
    ability: {when: level-up, may: true, target: town-or-deck-hero, do: [{action: summon}]}

  - id: cleopatra
    name: Cleopatra
    number: 7
    xp: 850
    treasure: [thief]
    source: sourced
    text: You may fetch an advanced trap from the room deck or the discards, then build it at once or keep it.
    ability: {when: level-up, may: true, target: deck-or-discarded, cards: advanced-trap, do: [{action: fetch-and-build}]}

  - id: gorgona
    name: Gorgona
    number: 8
    xp: 500
    treasure: [thief]
    source: sourced
    text: Pick a hero in town and score it as your souls.
    ability: {when: level-up, target: town-hero, do: [{action: kill}]}
