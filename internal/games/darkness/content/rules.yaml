rules:
  base:
    source: sourced
    actions: 3
    move: 2
    lifebringers: [1, 1, 2, 2, 3, 3] # by the number of Heroes, as are the other lists of six
    mob-actions: 2
    figure-xp: 1
    leader-xp: 2
    monster-xp: 4
    most-xp: 59
    fire: 1O
    trap: 1O
    fountain: 4
    forge: 3
    chest: {draw: 2, keep: 1}
    greater-chest: {draw: 3, keep: 2}
    rage-limit: 7
    stance-cost: 1
    amulet-cost: 1
    blessing-cost: 1
    tokens-drawn: 3
    bullseye: 4
  ours:
    source: house
    recover: 2
    unarmed: 1Y
    lone-actions: 4
    lone-health: 2
    most-poison: 3
    most-conditions: 9
    element-track: 4
    bless-cost: 1
    bless-bonus: 1
    war-swords: 1
    war-shields: 1
    bag: {common: 15, rare: 5}
    town-visits: 2
    alchemist-potions: 2
  booklet:
    source: book
    loot: [1, 1, 2, 2, 3, 3]
    token-supply: 25
    carousel: 2
    losses: 3
    reward-treasure: 2
    reward-xp: [3, 3, 7, 7, 11, 11]
    bags:
      - {common: 10, rare: 3}
      - {common: 5, rare: 4, epic: 2}
      - {rare: 4, epic: 6, legendary: 2}
      - {rare: 2, epic: 6, legendary: 3}
      - {epic: 6, legendary: 4}

# A value is Swords on attack dice and the Shadow die, and Shields on defense dice.
dice:
  - {color: yellow, source: sourced, most: 3, faces: [{}, {value: 1}, {value: 1}, {value: 1, mana: 1}, {value: 1, mana: 1}, {value: 2}]}
  - {color: orange, source: sourced, most: 3, faces: [{}, {value: 1}, {value: 1, mana: 1}, {value: 2}, {value: 2}, {value: 3}]}
  - {color: red, source: sourced, most: 3, faces: [{value: 1}, {value: 1}, {value: 1, mana: 1}, {value: 2, mana: 1}, {value: 3}, {value: 4}]}
  - {color: shadow, source: sourced, most: 1, faces: [{mana: 1}, {mana: 2}, {value: 1}, {value: 2}, {value: 3}, {face: true}]}
  - {color: blue, source: sourced, most: 5, faces: [{}, {}, {value: 1}, {value: 1}, {value: 1}, {value: 2}]}
  - {color: green, source: sourced, most: 5, faces: [{}, {value: 1}, {value: 1}, {value: 1}, {value: 2}, {value: 3}]}
  - {color: black, source: sourced, most: 6, faces: [{}, {}, {scratch: true}, {paw: true}, {paw: true}, {scratch: true, paw: true}]}

# From level 2 up.
levels:
  one-shot:
    - {source: sourced, xp: 5, health: 1, bag: rare}
    - {source: sourced, xp: 10, mana: 1, bag: epic}
    - {source: sourced, xp: 15, health: 1, bag: epic}
    - {source: sourced, xp: 20, mana: 1, bag: epic}
  campaign:
    - {source: house, xp: 8, health: 1}
    - {source: house, xp: 12, mana: 1}
    - {source: house, xp: 20, health: 1}
    - {source: house, xp: 40, mana: 1}
    - {source: house, xp: 30, health: 1}
    - {source: house, xp: 30, health: 1, mana: 1}
    - {source: house, xp: 30, health: 1}
    - {source: house, xp: 30, health: 1, mana: 1}
    - {source: house, xp: 30, health: 1}

# The marker starts on the first space of the front, and then loops on the back.
darkness:
  front:
    - {source: house}
    - {source: house}
    - {source: house, abilities: [{do: {spawn-mobs: true}}]}
    - {source: sourced, abilities: [{do: {add-rare: 1}}]}
    - {source: house, abilities: [{do: {spawn-monster: true}}]}
    - {source: house, abilities: [{do: {add-epic: 1}}]}
    - {source: house, abilities: [{do: {spawn-mobs: true}}]}
    - {source: house, abilities: [{do: {add-epic: 1}}]}
    - {source: house, abilities: [{do: {spawn-monster: true}}]}
  back:
    - {source: house}
    - {source: house}
    - {source: house}
    - {source: house, abilities: [{do: {spawn-monster: true}}]}

jobs:
  - {id: bounty, name: Bounty, source: house, xp: 4, leaders: 5}
  - {id: survey, name: Survey, source: house, xp: 4, every-chamber: true}
  - {id: unbowed, name: Unbowed, source: house, xp: 4, no-ko: true}
