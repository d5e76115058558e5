# The maps and start tokens that the tests of the rules are laid out on. They stand in for the
# built-in ones, which are house values, so that balancing leaves those tests alone.
  - id: "21"
    map:
      source: house
      rooms:
        - {room: laboratory, row: 0, column: 0, treasure: 1}
        - {room: beast-trainer, row: 0, column: 1, treasure: 2}
        - {room: graveyard, row: 0, column: 2, treasure: 2, portal: true}
        - {room: sewers, row: 1, column: 2, treasure: 3}
        - {room: apothecary, row: 1, column: 3, treasure: 2}
        - {room: cells, row: 1, column: 4, treasure: 1}
        - {room: workshop, row: 2, column: 0, treasure: 2}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: study, row: 2, column: 3, treasure: 3}
        - {room: library, row: 2, column: 4, treasure: 1, portal: true}
      passages:
        - [laboratory, beast-trainer, graveyard, sewers, vault]
        - [cells, apothecary, sewers]
        - [workshop, blacksmith, vault, study, library]
  - id: "22"
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 1, treasure: 1}
        - {room: builder, row: 0, column: 2, treasure: 2}
        - {room: graveyard, row: 1, column: 0, treasure: 1, portal: true}
        - {room: beast-trainer, row: 1, column: 1, treasure: 2}
        - {room: workshop, row: 1, column: 2, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: apothecary, row: 2, column: 3, treasure: 3}
        - {room: sewers, row: 2, column: 4, treasure: 2}
        - {room: library, row: 3, column: 0, treasure: 1, portal: true}
        - {room: study, row: 3, column: 1, treasure: 2}
        - {room: blacksmith, row: 3, column: 2, treasure: 3}
      passages:
        - [cells, builder, workshop, vault, apothecary, sewers]
        - [graveyard, beast-trainer, workshop]
        - [library, study, blacksmith, vault]
  - id: "23"
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 2}
        - {room: library, row: 0, column: 1, treasure: 3}
        - {room: vault, row: 1, column: 1, treasure: 4, portal: true}
        - {room: builder, row: 1, column: 2, treasure: 3}
        - {room: guardians, row: 1, column: 6, treasure: 1, portal: true}
      passages:
        - [cells, library, vault, builder]
      rows: 3
      columns: 7
      unbuilt: [blacksmith, workshop, apothecary, graveyard, study, sewers, beast-trainer]
  - id: "24"
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 3}
        - {room: vault, row: 0, column: 1, treasure: 4, portal: true}
        - {room: blacksmith, row: 0, column: 2, treasure: 3}
        - {room: workshop, row: 0, column: 3, treasure: 3}
        - {room: apothecary, row: 0, column: 4, treasure: 2}
        - {room: sewers, row: 1, column: 4, treasure: 2, portal: true}
        - {room: study, row: 2, column: 1, treasure: 1}
        - {room: library, row: 2, column: 2, treasure: 1, portal: true}
        - {room: graveyard, row: 2, column: 3, treasure: 2}
        - {room: beast-trainer, row: 2, column: 4, treasure: 2}
      passages:
        - [cells, vault, blacksmith, workshop, apothecary, sewers, beast-trainer, graveyard, library, study]
  - id: "25"
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 1}
        - {room: library, row: 0, column: 1, treasure: 2, portal: true}
        - {room: study, row: 0, column: 2, treasure: 2}
        - {room: apothecary, row: 1, column: 2, treasure: 3}
        - {room: sewers, row: 1, column: 3, treasure: 2}
        - {room: guardians, row: 1, column: 4, treasure: 1}
        - {room: builder, row: 2, column: 0, treasure: 2}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: workshop, row: 2, column: 3, treasure: 3}
        - {room: beast-trainer, row: 3, column: 3, treasure: 2}
        - {room: graveyard, row: 3, column: 4, treasure: 1, portal: true}
      passages:
        - [cells, library, study, apothecary, vault]
        - [guardians, sewers, apothecary]
        - [builder, blacksmith, vault, workshop, beast-trainer, graveyard]
  - id: "27"
    map:
      source: house
      rooms:
        - {room: guardians, row: 0, column: 0, treasure: 1, portal: true}
        - {room: builder, row: 0, column: 1, treasure: 2}
        - {room: graveyard, row: 0, column: 2, treasure: 2}
        - {room: beast-trainer, row: 1, column: 2, treasure: 3}
        - {room: cells, row: 1, column: 4, treasure: 1}
        - {room: workshop, row: 2, column: 0, treasure: 2, portal: true}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: apothecary, row: 2, column: 3, treasure: 3}
        - {room: sewers, row: 2, column: 4, treasure: 2, portal: true}
        - {room: study, row: 3, column: 2, treasure: 3}
        - {room: library, row: 3, column: 3, treasure: 2}
      passages:
        - [guardians, builder, graveyard, beast-trainer, vault]
        - [workshop, blacksmith, vault, apothecary, sewers, cells]
        - [vault, study, library]
  - id: "28"
    map:
      source: house
      rooms:
        - {room: graveyard, row: 0, column: 0, treasure: 1, portal: true}
        - {room: cells, row: 0, column: 2, treasure: 1}
        - {room: beast-trainer, row: 1, column: 0, treasure: 2}
        - {room: library, row: 1, column: 2, treasure: 3}
        - {room: sewers, row: 1, column: 4, treasure: 1, portal: true}
        - {room: workshop, row: 2, column: 0, treasure: 2}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: study, row: 2, column: 3, treasure: 3}
        - {room: apothecary, row: 2, column: 4, treasure: 2}
        - {room: vortex, row: 3, column: 3, treasure: 2}
      passages:
        - [graveyard, beast-trainer, workshop, blacksmith, vault, study, apothecary, sewers]
        - [cells, library, vault]
        - [vortex, study]
  - id: "30"
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 1}
        - {room: sewers, row: 0, column: 1, treasure: 2, portal: true}
        - {room: apothecary, row: 0, column: 2, treasure: 2}
        - {room: blacksmith, row: 1, column: 2, treasure: 3}
        - {room: workshop, row: 1, column: 3, treasure: 2}
        - {room: beast-trainer, row: 1, column: 4, treasure: 1, portal: true}
        - {room: library, row: 2, column: 0, treasure: 2, portal: true}
        - {room: study, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: graveyard, row: 2, column: 3, treasure: 3}
      passages:
        - [cells, sewers, apothecary, blacksmith, vault]
        - [beast-trainer, workshop, blacksmith]
        - [library, study, vault, graveyard, workshop]
  - id: "h1"
    map:
      source: house
      rooms:
        - {room: graveyard, row: 0, column: 0, treasure: 1, portal: true}
        - {room: beast-trainer, row: 0, column: 1, treasure: 2}
        - {room: workshop, row: 0, column: 2, treasure: 3}
        - {room: vault, row: 1, column: 2, treasure: 4}
        - {room: study, row: 1, column: 3, treasure: 3}
        - {room: library, row: 1, column: 4, treasure: 2, portal: true}
        - {room: sewers, row: 2, column: 0, treasure: 1, portal: true}
        - {room: apothecary, row: 2, column: 1, treasure: 2}
        - {room: blacksmith, row: 2, column: 2, treasure: 3}
        - {room: cells, row: 2, column: 4, treasure: 1}
      passages:
        - [graveyard, beast-trainer, workshop, vault, blacksmith, apothecary, sewers]
        - [vault, study, library, cells]
  - id: "h2"
    map:
      source: house
      rooms:
        - {room: graveyard, row: 0, column: 0, treasure: 1, portal: true}
        - {room: beast-trainer, row: 0, column: 1, treasure: 2}
        - {room: workshop, row: 0, column: 2, treasure: 2}
        - {room: blacksmith, row: 0, column: 3, treasure: 3}
        - {room: cells, row: 1, column: 2, treasure: 1}
        - {room: vault, row: 1, column: 3, treasure: 4, portal: true}
        - {room: sewers, row: 2, column: 0, treasure: 1, portal: true}
        - {room: apothecary, row: 2, column: 1, treasure: 2}
        - {room: library, row: 2, column: 2, treasure: 2}
        - {room: study, row: 2, column: 3, treasure: 3}
      passages:
        - [graveyard, beast-trainer, workshop, blacksmith, vault, study, library, apothecary, sewers]
        - [cells, workshop]
  - id: "h3"
    map:
      source: house
      rooms:
        - {room: sewers, row: 0, column: 0, treasure: 1, portal: true}
        - {room: apothecary, row: 0, column: 1, treasure: 2}
        - {room: library, row: 0, column: 2, treasure: 3}
        - {room: cells, row: 1, column: 0, treasure: 1}
        - {room: vault, row: 1, column: 2, treasure: 4, portal: true}
        - {room: blacksmith, row: 1, column: 3, treasure: 3}
        - {room: workshop, row: 1, column: 4, treasure: 2}
        - {room: study, row: 2, column: 2, treasure: 3}
        - {room: graveyard, row: 2, column: 3, treasure: 2}
        - {room: beast-trainer, row: 2, column: 4, treasure: 1, portal: true}
      passages:
        - [cells, sewers, apothecary, library, vault]
        - [vault, blacksmith, workshop, beast-trainer, graveyard, study, vault]
  - id: find-the-gate
    place: [{token: coin, room: builder}]
  - id: magic-ticks
    place: [{token: egg, room: beast-trainer}]
  - id: party-puppies
    place: [{figure: gnoll-puppy, n: 3, room: sewers}, {figure: gnoll-puppy, n: 4, room: beast-trainer}]
  - id: gnoll-puppies
    place: [{figure: gnoll-puppy, n: 4, room: graveyard}, {figure: gnoll-puppy, n: 3, room: sewers}]
