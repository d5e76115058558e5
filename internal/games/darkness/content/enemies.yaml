# A Mob's Health is for each figure, and a monster's for each Hero. P in an effect is the tier's power.
tiers:
  - {source: house, level: 1, power: 1, mob: {health: 2, defense: 1B, treasure: 1}, monster: {health: 5, defense: 1B, attack: 1Y1O, black: 1, treasure: 2}}
  - {source: house, level: 3, power: 1, mob: {health: 4, defense: 2B, treasure: 1}, monster: {health: 9, defense: 2B, attack: 1Y2O, black: 2, treasure: 2}}
  - {source: house, level: 5, power: 2, mob: {health: 5, defense: 3B, treasure: 2}, monster: {health: 16, defense: 3B, attack: 2O2R, black: 2, treasure: 3}}
  - {source: house, level: 6, power: 2, mob: {health: 7, defense: 2B1G, treasure: 2}, monster: {health: 22, defense: 3B1G, attack: 1Y2O2R, black: 3, treasure: 3}}
  - {source: house, level: 8, power: 3, mob: {health: 9, defense: 2B2G, treasure: 2}, monster: {health: 28, defense: 3B2G, attack: 2Y2O3R, black: 3, treasure: 3}}
  - {source: house, level: 10, power: 3, mob: {health: 11, defense: 2B3G, treasure: 2}, monster: {health: 34, defense: 3B3G, attack: 3Y3O3R, black: 3, treasure: 4}}

# Copies are in each tier's deck. Swords and pierce count when the Enemy attacks, and Shields when it defends.
mobs:
  - {id: demons, name: Demons, source: house, copies: 2, health: 1, abilities: [{when: paw, do: {swords: P}}]}
  - {id: fallen-angels, name: Fallen Angels, source: house, copies: 2, abilities: [{when: paw, do: {lose-mana: P}}]}
  - {id: fire-entities, name: Fire Entities, source: house, copies: 2, abilities: [{when: paw, if: {not-burning: true}, do: {burn: 1}}]}
  - {id: gargoyles, name: Gargoyles, source: house, copies: 2, abilities: [{when: paw, do: {shields: P}}]}
  - {id: infernal-imps, name: Infernal Imps, source: house, copies: 2, health: -1, least-health: 2, abilities: [{when: paw, do: {pierce: P}}]}
  - {id: satyrs, name: Satyrs, source: house, copies: 2, extra-steps: 1, abilities: [{when: paw, do: {swords: 1}}]}
  - {id: skeletons, name: Skeletons, source: house, copies: 2, abilities: [{when: after-paw, if: {enemy-attacks: true}, do: {minions: 1}}]}
  - {id: undead, name: Undead, source: house, copies: 2, health: 1, abilities: [{when: paw, if: {enemy-attacks: true, not-frozen: true}, do: {freeze: 1}}]}

# A monster follows the first of its tactics that applies, and otherwise acts like a Mob.
monsters:
  - id: ghoul
    name: The Ghoul
    source: house
    copies: 1
    reach: melee
    tactics:
      - {heroes: here, at-least: 2, do: {attack-each: true}}
      - {heroes: near, range: 3, unless: here, do: {approach: 3, attack: 1}}
    abilities: [{when: after-paw, do: {regenerate: P}}]
  - id: andra
    name: Andra
    source: house
    copies: 1
    reach: ranged
    tactics:
      - {heroes: here, do: {attack: 1, back-off: true}}
      - {heroes: in-reach, at-least: 2, do: {attack: 2}}
    abilities: [{when: paw, do: {swords: P}}]
  - id: lydian
    name: Lydian, Incubus Lord
    source: house
    copies: 1
    reach: magic
    tactics:
      - {heroes: in-reach, if: {no-mana: true}, do: {attack: 1, swords: P}}
      - {heroes: in-sight, unless: in-reach, do: {pull: true, attack: 1}}
    abilities: [{when: paw, do: {lose-mana: P}}]
  - id: ytheria
    name: Ytheria, Undead Queen
    source: house
    copies: 1
    reach: magic
    tactics:
      - {thinned-mobs: true, range: 2, do: {rally: 1, act: 1}}
      - {heroes: anywhere, unless: near, range: 2, do: {approach: 3}}
    abilities: [{when: paw, do: {shields: P}}]
