# The guided game adds these to the built-in content.
maps:
  - id: lesson
    source: house
    tiles:
      - {tile: 1A, at: A1}
    doors: [[A1, B1], [C1, C2]]
    start: A3
    first-mob: B2
    monster-portal: A3
    spawns: [A2, C3]
    loot: [A1]
    chests: [B3]
quests:
  - id: lesson
    name: First Steps
    source: house
    summary: One Hero, one corridor and two Chambers.
    map: lesson
    objectives:
      - {kind: reveal, count: 2, name: Reveal both Chambers, text: Open a door into each.}
      - {kind: clear, name: Clear the Dungeon, text: Leave no Enemy standing.}
