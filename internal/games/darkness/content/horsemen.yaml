# In the order in which they draw Punishments and take Boss actions. Each has a card for each tier.
horsemen:
  - id: plague
    name: Plague
    source: house
    copies: 1
    reach: ranged
    token: plague
    cards:
      - {health: 5, defense: 2B, attack: 2Y, black: 1, treasure: 2}
      - {health: 8, defense: 3B, attack: 2Y1O, black: 2, treasure: 3}
      - {health: 26, defense: 3B1G, attack: 1Y2O2R, black: 3, treasure: 3}
      - {health: 36, defense: 3B2G, attack: 2Y2O3R, black: 3, treasure: 4}
      - {health: 52, defense: 3B3G, attack: 3Y3O3R, black: 4, treasure: 4}
      - {health: 70, defense: 3B4G, attack: 3Y3O3R, black: 5, treasure: 4}
    special:
      - {target: each-hero, do: {plague: 1}}
      - {target: each-hero, per: half-plague, do: {wounds: 1}}
    tactics:
      - {heroes: in-reach, if: {plague: 3}, do: {attack-each: true, swords: P}}
      - {heroes: near, range: 5, at-least: 3, do: {attack-each: true}}
    abilities: [{when: paw, do: {plague: 1}}]
    punishments:
      - id: miasma
        name: Miasma
        source: house
        abilities: [{when: turn-end, if: {shadow-or-company: true}, do: {plague: 1}}]
      - id: fever
        name: Fever
        source: house
        abilities: [{when: turn-end, per: two-plague, do: {wounds: 1}}]
      - id: open-sores
        name: Open Sores
        source: house
        abilities: [{when: defense, if: {plague: 1}, do: {shields: -1}}, {when: after-defense, if: {wounded: true}, do: {plague: 1}}]
      - {id: pestilence, name: Pestilence!, source: book, greater: true}
    skill:
      id: plague-skill
      name: Plague's Skill
      source: house
      abilities:
        - {when: attack, limit: round, do: {poison: 1}}
        - {when: turn-start, if: {plague: 1}, do: {plague: -1}}
  - id: famine
    name: Famine
    source: house
    copies: 1
    reach: magic
    token: famine
    cards:
      - {health: 6, defense: 2B, attack: 2Y, black: 1, treasure: 2}
      - {health: 9, defense: 3B, attack: 2Y1O, black: 2, treasure: 3}
      - {health: 30, defense: 3B1G, attack: 2Y2O2R, black: 3, treasure: 3}
      - {health: 38, defense: 3B2G, attack: 2Y2O3R, black: 3, treasure: 4}
      - {health: 54, defense: 3B3G, attack: 3Y3O3R, black: 4, treasure: 4}
      - {health: 72, defense: 3B4G, attack: 3Y3O3R, black: 5, treasure: 4}
    special:
      - {target: each-hero, do: {famine: 1}}
      - {target: each-hero, per: famine, do: {drain: 1}}
    tactics:
      - {heroes: near, range: 5, if: {famine: 3}, do: {attack-each: true, regenerate: 2P}}
      - {heroes: near, range: 5, at-least: 3, do: {attack-each: true}}
    abilities: [{when: paw, do: {famine: 1}}]
    punishments:
      - id: empty-larder
        name: Empty Larder
        source: house
        abilities: [{when: turn-end, if: {not-recovered: true}, do: {famine: 1}}]
      - id: withering
        name: Withering
        source: house
        abilities: [{when: attack, per: famine, most: 3, do: {swords: -1}}]
      - id: exhaustion
        name: Exhaustion
        source: house
        abilities: [{when: attack, if: {famine: 1}, do: {no-mana-symbols: true}}, {when: turn-start, if: {famine: 3}, do: {actions: -1}}]
      - {id: growing-hunger, name: Growing Hunger!, source: book, greater: true}
    skill:
      id: famine-skill
      name: Famine's Skill
      source: house
      abilities:
        - {when: after-attack, if: {wounded: true}, limit: round, do: {heal: 1, mana: 1}}
        - {when: turn-start, if: {famine: 1}, do: {famine: -1}}
  - id: war
    name: War
    source: house
    copies: 1
    reach: melee
    token: war
    cards:
      - {health: 7, defense: 2B, attack: 1Y1O, black: 1, treasure: 2}
      - {health: 10, defense: 3B, attack: 1Y2O, black: 2, treasure: 3}
      - {health: 22, defense: 3B, attack: 2Y2O1R, black: 2, treasure: 3}
      - {health: 34, defense: 3B1G, attack: 2Y2O2R, black: 3, treasure: 4}
      - {health: 50, defense: 3B2G, attack: 2Y2O3R, black: 3, treasure: 4}
      - {health: 66, defense: 3B3G, attack: 3Y3O3R, black: 4, treasure: 4}
    special:
      - {do: {command: true}}
    tactics: [{heroes: near, range: 3, unless: here, do: {approach: 3, attack: 1, swords: P}}]
    abilities: [{when: paw, do: {swords: P, shields: P}}]
    punishments:
      - id: banner-of-strife
        name: Banner of Strife
        source: house
        abilities: [{do: {assign-war: true}}, {when: always, do: {marked-actions: 1}}]
      - id: forced-march
        name: Forced March
        source: house
        abilities: [{when: always, do: {mob-steps: 1}}]
      - id: bloodlust
        name: Bloodlust
        source: house
        abilities: [{when: defense, do: {enemy-swords: 1}}]
      - {id: war-command, name: War Command!, source: book, greater: true}
    skill:
      id: war-skill
      name: War's Skill
      source: house
      abilities:
        - {when: attack, limit: round, do: {dice: 1R}}
  - id: death
    name: Death
    source: house
    copies: 1
    reach: any
    cards:
      - {health: 6, defense: 2B, attack: 1Y1O, black: 1, treasure: 2}
      - {health: 9, defense: 3B, attack: 1Y2O, black: 2, treasure: 3}
      - {health: 36, defense: 3B1G, attack: 3Y2O2R, black: 3, treasure: 3}
      - {health: 40, defense: 3B2G, attack: 3Y2O3R, black: 3, treasure: 4}
      - {health: 54, defense: 3B3G, attack: 3Y3O3R, black: 4, treasure: 4}
      - {health: 72, defense: 3B4G, attack: 3Y3O3R, black: 5, treasure: 4}
    special:
      - {target: healthiest, do: {wounds: P}}
      - {target: each-hero, do: {roll-wounds: 2K}}
    tactics:
      - {heroes: in-reach, if: {health-at-most: 3}, do: {attack-each: true, swords: P}}
      - {heroes: near, range: 5, at-least: 3, do: {attack-each: true}}
    abilities: [{when: paw, if: {enemy-attacks: true}, do: {wounds: 1}}]
    punishments:
      - id: open-graves
        name: Open Graves
        source: house
        abilities: [{target: each-mob, do: {minions: 1}}]
      - id: grave-chill
        name: Grave Chill
        source: house
        abilities: [{when: always, do: {weaker-heals: 1}}]
      - id: reapers-toll
        name: Reaper's Toll
        source: house
        abilities: [{when: combat, do: {first-scratch: 1}}]
      - {id: death-upon-us, name: Death Upon Us!, source: book, greater: true}
    skill:
      id: death-skill
      name: Death's Skill
      source: house
      abilities:
        - {when: falling, limit: quest, do: {survive: 1}}

boss:
  source: house
  one-shot: {health: 18, defense: 2B, attack: 1Y1O, black: 1, power: 1, mob-tier: 2}
  campaign: {health: 50, defense: 3B3G, attack: 3Y2O3R, black: 2, power: 2, mob-tier: 3}
  least-actions: 3
  roll: 2K
  # By the number of Paws rolled.
  actions:
    - {carousel: true}
    - {strike: true}
    - {strike: true, sure-paw: true}
  carousel-wounds: 1
  track:
    - {source: house}
    - {source: house, abilities: [{do: {carousel: true}}]}
    - {source: house, abilities: [{do: {spawn-escort: true}}]}
    - {source: house, abilities: [{do: {carousel: true}}]}
    - {source: house}
    - source: house
      abilities:
        - {target: each-hero, do: {plague: 1}}
        - {target: each-hero, do: {famine: 1}}
        - {target: each-hero, do: {wounds: P}}
