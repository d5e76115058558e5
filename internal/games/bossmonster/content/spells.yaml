spells:
  - id: annihilator
    name: Annihilator
    number: 40
    copies: 2
    phases: [adventure]
    source: sourced
    text: Any trap deals 3 more damage this round.
    ability: {when: cast, target: any-room, cards: trap, do: [{action: boost-room, amount: 3}]}

  - id: assassin
    name: Assassin
    number: 41
    copies: 3
    phases: [adventure]
    source: sourced
    text: The hero inside an opponent's dungeon gains 3 health this round.
    ability: {when: cast, target: opponents-intruder, do: [{action: strengthen, amount: 3}]}

  - id: cave-in
    name: Cave-In
    number: 42
    copies: 2
    phases: [adventure]
    source: sourced
    text: Destroy one of your rooms, killing any hero who stands in it.
    ability: {when: cast, target: own-room, do: [{action: collapse}]}

  - id: counterspell
    name: Counterspell
    number: 43
    copies: 2
    phases: [build, adventure]
    source: sourced
    text: Cancel the spell that an opponent has just cast.
    ability: {when: cast, target: opponents-spell, do: [{action: cancel}]}

  - id: exhaustion
    name: Exhaustion
    number: 44
    copies: 1
    phases: [adventure]
    source: sourced
    text: The hero inside your dungeon takes 1 damage for each of your rooms.
    ability: {when: cast, target: own-intruder, do: [{action: exhaust, amount: 1}]}

  - id: fear
    name: Fear
    number: 45
    copies: 2
    phases: [adventure]
    source: sourced
    text: The hero inside any dungeon runs back to town.
    ability: {when: cast, target: any-intruder, do: [{action: send-to-town}]}

  - id: freeze
    name: Freeze
    number: 46
    copies: 4
    phases: [build, adventure]
    source: sourced
    text: Switch off any room for the rest of the round.
    ability: {when: cast, target: any-room, do: [{action: freeze}]}

  - id: giant-size
    name: Giant Size
    number: 47
    copies: 2
    phases: [adventure]
    source: sourced
    text: Any monster deals 3 more damage this round.
    ability: {when: cast, target: any-room, cards: monster, do: [{action: boost-room, amount: 3}]}

  - id: jeopardy
    name: Jeopardy
    number: 48
    copies: 2
    phases: [build, adventure]
    source: sourced
    text: Everyone, you too, loses their hand and draws 1 spell and 2 rooms.
    ability:
      when: cast
      do: [{action: discard-hands}, {action: all-draw, cards: spell, amount: 1}, {action: all-draw, cards: room, amount: 2}]

  - id: kobold-strike
    name: Kobold Strike
    number: 49
    copies: 1
    phases: [build]
    source: sourced
    text: Face-down rooms return to their owners, and nobody can build this round.
    ability: {when: cast, do: [{action: stop-building}]}

  - id: motivation
    name: Motivation
    number: 50
    copies: 2
    phases: [build]
    source: sourced
    text: If an opponent has more rooms than you, place one more room this round.
    ability: {when: cast, needs: [fewer-rooms, yet-to-build], do: [{action: extra-placement, amount: 1}]}

  - id: princess-in-peril
    name: Princess in Peril
    number: 51
    copies: 2
    phases: [build]
    source: sourced
    text: Bring any hero from the town to your entrance.
    ability: {when: cast, target: town-hero, do: [{action: summon}]}

  - id: soul-harvest
    name: Soul Harvest
    number: 52
    copies: 1
    phases: [build, adventure]
    source: sourced
    text: Give up one of your soul heroes to draw 2 spells.
    ability: {when: cast, target: own-soul, do: [{action: banish}, {action: draw, cards: spell, amount: 2}]}

  - id: teleportation
    name: Teleportation
    number: 53
    copies: 2
    phases: [adventure]
    source: sourced
    text: The living hero inside your dungeon starts again from your first room, still hurt.
    ability: {when: cast, target: own-living-intruder, do: [{action: restart}]}

  - id: trepidation
    name: Trepidation
    number: 54
    copies: 1
    phases: [adventure]
    source: sourced
    text: Pick an opponent who leads you by 2 or more souls. No more heroes enter their dungeon this round.
    ability: {when: cast, target: opponent, lead: 2, do: [{action: bar-entrance}]}

  - id: zombie-attack
    name: Zombie Attack
    number: 55
    copies: 2
    phases: [build]
    source: sourced
    text: One of an opponent's souls returns to their entrance, alive and with 2 more health this round.
    ability: {when: cast, target: opponents-soul, do: [{action: revive}, {action: strengthen, amount: 2}]}
