# Rows run north to south. L is Light and S Shadow; then . is corridor and a letter names a Chamber.
# ## is Abyss.
tiles:
  - {id: 1A, source: sourced, rows: ["Sa L. L.", "Sa S. Sb", "L. S. Lb"]}
  - {id: 1B, source: sourced, rows: ["Sa L. S.", "L. S. Sb", "Sc L. S."]}
  - {id: 2A, source: sourced, rows: ["Sa L. L.", "Sa S. Lb", "Sa L. S."]}
  - {id: 3A, source: sourced, rows: ["S. S. S.", "La S. Sb", "La L. Sb"]}
  - {id: 3B, source: sourced, rows: ["L. Sa Sa", "S. Sa Sa", "L. S. L."]}
  - {id: 4A, source: sourced, rows: ["Sa L. Sb", "La L. Lb", "Sa S. L."]}
  - {id: 5B, source: sourced, rows: ["La S. S.", "Sa S. Lb", "L. L. Lb"]}
  - {id: 6A, source: sourced, rows: ["Sa La Sa", "Sa L. La", "S. S. L."]}
  - {id: 6B, source: sourced, rows: ["La Sa La", "## S. ##", "## L. ##"]}
  - {id: 7A, source: sourced, rows: ["S. L. S.", "L. ## L.", "L. S. L."]}
  - {id: 7B, source: sourced, rows: ["La Sa La", "S. La S.", "L. S. S."]}
  - {id: F1A, source: house, rows: ["Sa L. Lb", "S. S. S.", "## L. ##"]}
  - {id: F2A, source: house, rows: ["## S. ##", "L. L. S.", "Sa S. L."]}
  - {id: F3A, source: house, rows: ["Sa L. Sb", "La S. Lb", "L. S. L."]}
  - {id: F4A, source: house, rows: ["## S. ##", "L. S. L.", "S. L. S."]}

# A Zone is its column's letter and its row's number, from A1 in the north-west. A tile lies at its
# north-west Zone, after its quarter turns clockwise. A Bridge and a door name the Zones on both sides.
maps:
  - id: a
    source: house
    tiles:
      - {tile: 6A, at: A1, turns: 3}
      - {tile: 2A, at: D1, turns: 1}
      - {tile: 1A, at: H1, turns: 2}
      - {tile: 5B, at: D4, turns: 3}
      - {tile: F2A, at: H4, turns: 2}
    bridges: [[F3, H3], [F5, H5]]
    doors: [[B1, B2], [D1, D2], [I2, J2], [B3, C3], [E2, E3], [H2, H3], [F3, F4], [I4, J4], [E6, F6]]
    start: D4
    horseman: I6
    first-mob: F2
    monster-portal: H4
    portals: [{at: B2, heroes: 3}, {at: F5, heroes: 5}]
    spawns: [E1, B3, E3, D6]
    loot: [B1, D1, E3, E6]
    objectives: [H1, E6]
    chests: [J2]
    greater-chests: [F4]
    fountains: [F1, A3]
    forges: [D3]
    pillars: [D2, H3]
    spike-traps: [C2, E2, I2, I5]
    bear-traps: [J1, G3]
  - id: b
    source: house
    tiles:
      - {tile: 1A, at: A1, turns: 1}
      - {tile: 4A, at: D1, turns: 1}
      - {tile: F3A, at: A4, turns: 3}
      - {tile: 3A, at: E4, turns: 3}
    bridges: [[C4, E4], [C6, E6]]
    doors: [[A1, B1], [C1, C2], [E1, E2], [A2, A3], [B2, B3], [E2, E3], [B4, C4], [F3, F4], [G4, G5], [B6, C6], [E6, F6]]
    start: F2
    horseman: A5
    first-mob: B2
    monster-portal: E5
    portals: [{at: G5, heroes: 3}, {at: B5, heroes: 5}]
    spawns: [D1, B3, F3, A4]
    loot: [E1, B3, E3, B4]
    objectives: [C1, A3, E3, B4]
    chests: [F4, G6]
    fountains: [A1]
    forges: [C2]
    pillars: [A2]
    spike-traps: [E4, C5]
    bear-traps: [D3, D6]
  - id: c
    source: house
    tiles:
      - {tile: F4A, at: A1, turns: 3}
      - {tile: 1B, at: E1, turns: 2}
    bridges: [[C1, E1], [C3, E3]]
    doors: [[E1, E2], [G1, G2], [F3, G3]]
    start: G2
    horseman: A2
    first-mob: E1
    monster-portal: C3
    portals: [{at: B1, heroes: 3}, {at: F3, heroes: 5}]
    loot: [G1, E2, G3]
    chests: [E2, G3]
    greater-chests: [G1]
    forges: [F1]
    spike-traps: [D1, D3]
  - id: d
    source: house
    tiles:
      - {tile: 7A, at: C1, turns: 0}
      - {tile: 3B, at: G1, turns: 3}
      - {tile: 6B, at: A4, turns: 3}
      - {tile: 5B, at: D4, turns: 1}
      - {tile: F1A, at: G4, turns: 1}
    bridges: [[E3, G3]]
    doors: [[H2, H3], [D4, E4], [I3, I4], [A5, B5], [F4, F5], [E5, E6], [H6, I6]]
    start: C1
    horseman: I5
    first-mob: E3
    monster-portal: F5
    portals: [{at: H6, heroes: 3}, {at: E1, heroes: 5}]
    spawns: [G2, A4, E4, E6]
    loot: [G1, F4, A6, D6]
    objectives: [H1, I4, A5, D6]
    chests: [H2, I6]
    fountains: [D1, B5]
    forges: [I1, E2, H4, D5]
    pillars: [C3, C5, G5]
  - id: final
    source: house
    tiles:
      - {tile: 7B, at: A1, turns: 3}
      - {tile: 1B, at: E1, turns: 2}
    bridges: [[C1, E1], [C3, E3]]
    doors: [[A1, B1], [B2, C2], [E1, E2], [G1, G2], [A3, B3], [F3, G3]]
    start: F3
    first-mob: E1
    monster-portal: C2
    portals: [{at: F1, heroes: 3}, {at: G2, heroes: 5}]
    spawns: [A1, G1, E2, G3]
    loot: [G1, E2, A3, G3]
    objectives: [G1, A2, E2, G3]
    greater-chests: [B2, G3]
    fountains: [B3, E3]
    forges: [B1, F2]
    pillars: [C3]
  - id: skirmish
    source: house
    tiles:
      - {tile: 3B, at: A1, turns: 3}
      - {tile: 7B, at: D1, turns: 1}
    doors: [[B2, C2], [D2, E2]]
    start: A3
    first-mob: D3
    monster-portal: E3
    portals: [{at: E1, heroes: 3}, {at: C1, heroes: 5}]
    spawns: [B1, F3]
    loot: [A1, F1]
    chests: [A2]
    fountains: [B3]
    spike-traps: [C2]

# Each Zone shows its Carousel arrow. Rings follow from the distance to the edge, and every other Zone is Shadow.
hall:
  source: house
  arrows:
    - ">>>>>v"
    - "^v<<<v"
    - "^v>v^v"
    - "^v^<^v"
    - "^>>>^v"
    - "^<<<<<"
  horsemen: [A1, F1, F6, A6]
