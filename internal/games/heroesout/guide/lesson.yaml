# The guided game adds these to the built-in content.
special-rules:
  - id: scouting-party
    name: Scouting Party
    source: house
    remove-cards: [rogue, archer, mage]
    text: The Guild sends only its Warriors, so each wave is short.
scenarios:
  - id: lesson
    name: First Watch
    summary: "A small dungeon and a short raid."
    goal: "Keep treasure 4 in the Vault through both waves."
    source: house
    mix: true # it opens nothing, and has no number
    rules: [scouting-party]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 1}
        - {room: graveyard, row: 0, column: 1, treasure: 1}
        - {room: beast-trainer, row: 0, column: 2, treasure: 2}
        - {room: library, row: 1, column: 0, treasure: 1}
        - {room: blacksmith, row: 1, column: 1, treasure: 2}
        - {room: vault, row: 1, column: 2, treasure: 4}
      passages:
        - [cells, graveyard, beast-trainer, vault]
        - [library, blacksmith, vault]
        - [graveyard, blacksmith]
