# A scenario with its own map, special rules and boss, and a new clan, for Keep the Heroes Out!
#
#   lair pack check examples/the-royal-audit.yaml
#   lair serve --pack examples/the-royal-audit.yaml
#
# The King has noticed that the dungeon has never paid tax. Burn the receipts, keep a coin
# in the Vault for the bailiffs, and see off Madam Tally before she forecloses.
# docs/packs-keep-the-heroes-out.md lists every word used here.
game: keep-the-heroes-out
name: The Royal Audit
about: A tax inspector comes for the dungeon. Adds a scenario, a boss, a room and the Snapchests clan.

# A scenario ties the rest together. An id that the game lacks adds an entry.
scenarios:
  - id: royal-audit
    name: The Royal Audit
    summary: Burn the receipts, pay the bailiffs, and see off the King's tax inspector.
    goal: Guard the Vault, keep a coin in it, and haul the receipts toward the Furnace.
    rules: [cooked-books, bailiffs, foreclosure, backhander, paper-wall]
    bosses: [madam-tally]
    map:
      #  cells - graveyard   library - study
      #              |          |
      #        beast-trainer  sewers - apothecary
      #              |          |
      #  furnace - workshop - vault - blacksmith
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 1}
        - {room: graveyard, row: 0, column: 1, treasure: 2, portal: true}
        - {room: library, row: 0, column: 2, treasure: 2}
        - {room: study, row: 0, column: 3, treasure: 1, portal: true}
        - {room: beast-trainer, row: 1, column: 1, treasure: 2}
        - {room: sewers, row: 1, column: 2, treasure: 3}
        - {room: apothecary, row: 1, column: 3, treasure: 2}
        - {room: furnace, row: 2, column: 0, treasure: 1, portal: true}
        - {room: workshop, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: blacksmith, row: 2, column: 3, treasure: 3}
      passages: # each chain joins its neighbours
        - [cells, graveyard, beast-trainer, workshop]
        - [furnace, workshop, vault, blacksmith]
        - [study, library, sewers, vault]
        - [apothecary, sewers]

# A counter is a number that actions keep. The page shows it under the goal.
counters:
  - {id: arrears, name: Arrears}

special-rules:
  # place sets things out. A goal marks the room on the page, and tells bots what to carry there.
  - id: cooked-books
    name: Cooked Books
    text: Crates of receipts lie about. Carry them to the Furnace, and act there to burn one.
    place:
      - {token: crate, n: 2, room: beast-trainer}
      - {token: crate, n: 2, room: sewers}
    goals: [{aim: deliver-and-act, token: crate, room: furnace}]

  # A rule with a card acts when that card is turned up. then follows an action that
  # did something, and else one that could not.
  - id: bailiffs
    name: Bailiffs
    text: Each Final Notice takes a coin from the Vault. With none there, the Arrears grow by 1 and a Clerk arrives in the Study.
    add-cards: {final-notice: 3}
    card: final-notice
    do:
      - action: take
        token: coin
        room: vault
        else:
          - {action: count, counter: arrears}
          - {action: summon, figure: clerk, room: study}
    goals: [{aim: deliver, token: coin, room: vault}]

  # A way to lose. ever is checked after everything that happens.
  - id: foreclosure
    name: Foreclosure
    text: If the Arrears reach 3, the King takes the dungeon and you lose.
    when: ever
    if: [{counter: arrears, at-least: 3}]
    do: [{action: lose}]

  # A free action: it takes no icon, and spends its token from a room with your monster.
  - id: backhander
    name: Backhander
    text: On your turn, spend a coin from a room with your monster to send a Clerk there home.
    when: free
    token: coin
    if: [{figure: clerk}]
    do: [{action: remove, figure: clerk, one: true}]

  # A standing rule for wave 2. A condition looks in the enemy's own room unless it says otherwise.
  - id: paper-wall
    name: Paper Wall
    text: Nothing hurts Madam Tally while a Clerk is in her room.
    wave: 2
    immune: {who: boss, if: [{figure: clerk}]}

guild:
  - {id: final-notice, name: Final Notice, event: true}

# A room with do has an action of its own, which costs an act and its token.
rooms:
  - id: furnace
    name: Furnace
    type: swords
    token: crate
    text: Draw a card, and the Arrears fall by 1. Once Madam Tally has entered, she takes 2 damage as her case goes up in smoke.
    do:
      - {action: draw}
      - {action: count, counter: arrears, n: -1}
      - {action: damage, who: boss, n: 2}

figures:
  - {id: madam-tally, name: Tax Inspector, side: boss, health: 24}
  - {id: clerk, name: Clerk, side: hero, count: 5, text: He shields Madam Tally with paperwork. A coin sends him home.}
  # A figure's triggers are about its own room. Here "it" is the hero who walked in.
  - id: snapchest
    name: Snapchest
    side: monster
    count: 3
    health: 2
    size: medium
    text: When a hero arrives beside it and a coin, the coin is lost and the hero is bitten for 1 damage.
    triggers:
      - when: arrives
        who: heroes
        if: [{token: coin}, {who: it}]
        do:
          - {action: take, token: coin}
          - {action: damage, who: it}

# On a Boss card, a room left unsaid is the boss's.
bosses:
  - id: madam-tally
    name: Madam Tally
    goal: Deal 24 damage to Madam Tally before the Guild deck runs out.
    figure: madam-tally
    room: study
    deck:
      - id: take-a-letter
        name: Take a Letter
        copies: 3
        text: A Clerk arrives in her room.
        do: [{action: summon, figure: clerk}]
      - id: seize-assets
        name: Seize Assets
        copies: 3
        text: She takes a coin from her room. With none there, the Arrears grow by 1.
        do: [{action: take, token: coin, else: [{action: count, counter: arrears}]}]
      - id: exhibit-a
        name: Exhibit A
        copies: 2
        text: She heals 1 for each crate left in the dungeon.
        do: [{action: heal, who: boss, per: {token: crate, in: everywhere}}]
      # A built-in effect can be named in place of a list.
      - id: surprise-inspection
        name: Surprise Inspection
        copies: 2
        text: She moves one room toward the Vault, past any monster or treasure.
        do: barge

clans:
  - id: snapchests
    name: Snapchests
    figure: snapchest
    role: defender
    start: 2
    start-in: swords
    # An ability is one icon, or a list of actions in which "it" is the monster that acts.
    ability:
      text: Lure a hero from next door into a Snapchest's room.
      if: [{who: heroes, in: next-door}]
      do: [{action: move, who: heroes, one: true, in: next-door, to: {in: here}}]
    deck: # a card is its sides, of which a player uses one; "then" ties an icon to the one before
      - {id: snapchests-1, copies: 4, sides: [[move, act], [melee]]}
      - {id: snapchests-2, copies: 3, sides: [[coin, act], [move, melee]]}
      - {id: snapchests-3, copies: 3, sides: [["ambush:1:swords", coin], [defend, then, melee]]}

# A picture is found by its id. Rows are letters of the palette; parts are laid over each other.
sprites:
  - id: figure-snapchest
    rows: |
      ...kkkkkkkkkk...
      ..kTTyTTTTyTTk..
      .kTtYktttYkttNk.
      .kttkkttykkttNk.
      .kyyyyyyyyyyyok.
      .kwmwmwmwmwmwmk.
      ..kmmmmmmmmmmk..
      ..kmmmrRRrmmmk..
      .kmwmwrRRRwmwmk.
      .kyyyykRRRkyyok.
      .kTtytkRhRkyttk.
      .ktTyttkRRkytNk.
      .kttytttkktytNk.
      .kNNoNNNNNNoNNk.
      ..kkNkkkkkkNkk..
      ...kkk....kkk...
  - id: hero-clerk
    rows: |
      .....kkkkk....k.
      ....kNNNNNk..kwk
      ...kEEEEEEEkkwwk
      ...keeeeeeeekwk.
      ....ksiksik.kGk.
      ....kssssskkkk..
      .....kssmskksk..
      ..kkkkwuwwkuk...
      .kwwwkuwuuuuk...
      .kwDwkuRuuuk....
      .kwwwsuRuuuk....
      .kwDwkuuuuuk....
      .kwwwkddddk.....
      ..kkkkdkkdk.....
      ....knnkknnk....
      ....kkkkkkkk....
  - id: boss-madam-tally
    rows: |
      ..............kkkk..............
      .............kGwwGk.............
      ..........kkkkGGGgkkkk..........
      .........kyyYykggkyYyyk.........
      ..........kkGGwwwGGGkk..........
      ..........kGwwGGGGGGgk......kk..
      .........kGwGsssssGGggk....kwwk.
      .........kGGsssssssssgk...kwwRk.
      .........kGykkkysykkkyk...kwRRk.
      .........kgyiikyyyiikyk..kwwRk..
      .........kgsyyyssTyyysk..kwRk...
      ..........kssssssTsssk...kwk....
      ..........ksssrrrrsssk..kGk.....
      ...........kTsssssTTk..kssk.....
      .........kkkwwkTTkwwkkkksskk....
      ........kpPPkwwRRwwkPPpkppk.....
      ..kkkkkkkkPPPkwRRwkPPPppppk.....
      .krrrrrrrmkPPPkwwkPPPPpppk......
      .kryyyyyrmkPPPPyyPPPPpkkk.......
      .krrrrrrrmkpPPPPPPPPppk.........
      .krrYYYrrsskpPPyyPPPppk.........
      .krrYrYrrsskpPPPPPPPppk.........
      .krrYYYrrmkkyyyYYyyyyok.........
      .krrrrrrrmkvppppppppppvk........
      .kwwwwwwwGkpppvppppvpppk........
      ..kkkkkkkkppppvppppvpppvk.......
      ........kvpppvpppppvppppk.......
      ........kppppvppppppvpppvk......
      .......kvvvvvvvvvvvvvvvvvk......
      ........kkkknnkkkknnkkkkk.......
      ..........knnnk..knnnk..........
      ..........kkkkk..kkkkk..........
  - {id: room-furnace, parts: "room-workshop/NtT>mro emblem-flame@18,2 emblem-flame@2,34 emblem-flame@34,34"}
  - {id: guild-final-notice, parts: "hero-clerk emblem-warning@8,8"}
  - {id: counter-arrears, parts: "emblem-hourglass"}
  - {id: boss-card-take-a-letter, parts: "boss-madam-tally emblem-book@20,20"}
  - {id: boss-card-seize-assets, parts: "boss-madam-tally emblem-coins@20,20"}
  - {id: boss-card-exhibit-a, parts: "boss-madam-tally emblem-eye@20,20"}
  - {id: boss-card-surprise-inspection, parts: "boss-madam-tally emblem-boot@20,20"}
