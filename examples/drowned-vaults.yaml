# yaml-language-server: $schema=../schemas/boss-monster.json
#
#   lair pack check examples/drowned-vaults.yaml
#   lair play bm --pack examples/drowned-vaults.yaml
game: boss-monster
name: The Drowned Vaults
about: "A mini-expansion from under the sea: a boss, seven rooms, four spells and three heroes."

bosses:
  - id: mother-brine
    name: Mother Brine
    xp: 700
    treasure: [mage]
    text: From now on, your traps deal 1 more damage.
    ability: {when: static, do: [{action: arm-all, cards: trap, amount: 1}]}

rooms:
  - id: eel-pool
    name: Eel Pool
    copies: 2
    kind: monster
    damage: 1
    treasure: [fighter]
    text: Metal armour conducts. Deals 3 more damage to a Fighter.
    ability: {when: static, heroes: fighter, do: [{action: extra-damage, amount: 3}]}

  # The cards that give no text get one written from their ability.
  - id: crab-barracks
    name: Crab Barracks
    copies: 2
    kind: monster
    damage: 1
    treasure: [cleric]
    ability: {when: static, needs: [last-room], do: [{action: extra-damage, amount: 2}]}

  - id: drowned-bell
    name: Drowned Bell
    copies: 2
    kind: trap
    damage: 1
    treasure: [cleric, mage]
    ability: {when: wound, once: true, do: [{action: draw, cards: spell, amount: 1}]}

  - id: sluice-gate
    name: Sluice Gate
    copies: 2
    kind: trap
    damage: 1
    treasure: [thief]
    text: Pay a room from your hand to wash the hero standing here back a room. Once a round.
    ability:
      when: use
      once: true
      cost: {pay: discard, cards: room, amount: 1}
      target: hero-here
      do: [{action: push-back}]

  - id: pearl-vault
    name: Pearl Vault
    copies: 2
    kind: trap
    damage: 1
    treasure: [thief, fighter]
    ability: {when: destroyed, do: [{action: draw, cards: room, amount: 2}]}

  - id: leviathans-throat
    name: Leviathan's Throat
    copies: 2
    kind: monster
    advanced: true
    damage: 3
    treasure: [mage, fighter]
    ability: {when: death, once: true, heroes: epic, do: [{action: opponents-discard, cards: spell, amount: 1}]}

  # With no sprite of its own, this one shows the usual picture of a trap.
  - id: rusted-grate
    name: Rusted Grate
    copies: 1
    kind: trap
    damage: 1
    treasure: [cleric]
    ability: {when: static, do: [{action: extra-damage, amount: 1, per: wound}]}

spells:
  - id: siren-song
    name: Siren Song
    copies: 2
    phases: [adventure]
    text: A hero waiting at any entrance comes to yours instead.
    ability: {when: cast, target: waiting-hero, do: [{action: summon}]}

  - id: sunken-hoard
    name: Sunken Hoard
    copies: 2
    phases: [build]
    ability:
      when: cast
      do: [{action: add-treasure, treasure: thief, amount: 2}, {action: draw, cards: room, amount: 1}]

  - id: undertow
    name: Undertow
    copies: 1
    phases: [build, adventure]
    ability: {when: cast, needs: [fewer-souls], target: opponents-room, cards: ordinary, do: [{action: return-to-hand}]}

  - id: the-bends
    name: The Bends
    copies: 2
    phases: [build]
    ability: {when: cast, target: town-hero, do: [{action: weaken, amount: 3}]}

heroes:
  - {id: old-barnacle, name: Old Barnacle, seeks: fighter, health: 4, armour: {cards: monster, amount: 1}}
  - {id: pearl-diver-nui, name: Nui the Diver, seeks: thief, health: 5}
  - {id: admiral-sorrow, name: Admiral Sorrow, seeks: cleric, health: 14, epic: true, worth: 3}

# A card looks for the sprite named after its kind and id. A sprite is drawn in rows of palette letters,
# or put together from parts: other sprites, with colours exchanged (/ab>cd) and moved (@x,y).
sprites:
  - {id: spell-siren-song, parts: "emblem-note@10,2 emblem-note@1,8 emblem-heart/Rr>Cc@12,12"}
  - {id: spell-sunken-hoard, parts: "emblem-coins@1,12 emblem-coins@12,12 emblem-crown@6,3"}
  - {id: spell-undertow, parts: "emblem-swirl@1,1 emblem-swirl@12,6 emblem-drop@3,12"}
  - {id: spell-the-bends, parts: "emblem-skull/wG>iB@6,10 emblem-drop@0,0 emblem-drop@12,0"}
  - {id: hero-pearl-diver-nui, parts: "usual-thief/Ee>Cc"}
  - {id: hero-admiral-sorrow, parts: "usual-cleric/wy>bu@2,3 emblem-crown@2,0"}
  - id: room-eel-pool
    rows: |
      ........................kkkkk...........
      .......................kEEEEEkk.........
      ...Y..................kElYkEEEEk........
      ..YwY.................kElkkEEEEEk...Y...
      ...Y......kkkk........kEEEEEkwkwk..YwY..
      .........kEEEEk.......keEEEkmmmk....Y...
      ........kEllllEk......keEEEEkwkwk.......
      .......kElkkkklEk.....keEllEEEEk........
      .......kElk..klEk.....keEllkkkk.........
      ..kk...kElk..klEk.....keEllk............
      .kEEk..kElk..klEk.....keEllk............
      .kElk..kElk..klEk.....keEllk............
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      kgkiCCiCCCCiiCCCCCiCCCCCCCiiCCCCCiCCCkgk
      kDkCcCCcccCCCCccCCCCcCCccCCCCcCCCCccCkDk
      kDkccccccccccccccccccccccccccccccccccKDk
      kdDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDdk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  - id: room-drowned-bell
    rows: |
      ..kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk..
      ..kTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTk..
      ..kttkkkkkkkkkkkkkkggkkkkkkkkkkkkkkttk..
      ..kttk..........kkkkkkkk..........kttk..
      ..kttk.........kyYYYYYYyk.........kttk..
      ..kttk........kyYYyyyyYYyk........kttk..
      ..kttk...C....kyYyyyyyyYyk....C...kttk..
      ..kttk..C.....kyYycyycyYyk.....C..kttk..
      ..kttk..C....kyYyccyyccyYyk....C..kttk..
      ..kttk...C...kyYyycyycyyYyk...C...kttk..
      ..kttk......kyYyyyyyyyyyyYyk......kttk..
      ..kttk.....kooooooooooooooook.....kttk..
      ..kttk.....kkkkkkkkDDkkkkkkkk.....kttk..
      ..kttk............kkkk............kttk..
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      kCiCCCCiiCCCCCiCCCCCCCCCCiCCCCCiiCCCCiCk
      kcCCccCCCCccCCCCcCCccCCcCCCCccCCCCccCCck
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  - id: room-crab-barracks
    rows: |
      ....kkk..kk..................kk..kkk....
      ...kRRRkkRRk................kRRkkRRRk...
      ..kRRRRk.kRk...kk......kk...kRk.kRRRRk..
      ..kRrRRRkRRk..kwwk....kwwk..kRRkRRRrRk..
      ..kRrRRRRRk...kwkk....kkwk...kRRRRRrRk..
      ...krrRRRk.....kRk....kRk.....kRRRrrk...
      ....kkrRk...kkkkRkkkkkkRkkkk...kRrkk....
      .....krRk.kkRRRRRRRRRRRRRRRRkk.kRrk.....
      ......krRkRRRooRRRRRRRRRRooRRRkRrk......
      .......kkRRRooRRRRRRRRRRRRooRRRkk.......
      ....kkkkkRRRRRRRRkkkkkkRRRRRRRRkkkkk....
      ...kRRRRkrRRRRRRRRwwwwRRRRRRRRrkRRRRk...
      ..kRkkkkkrrRRRRRRRRRRRRRRRRRRrrkkkkkRk..
      ..kRk.kRRkrrrrrrrrrrrrrrrrrrrrkRRk.kRk..
      ..kk.kRkkRkkkkkkkkkkkkkkkkkkkkRkkRk.kk..
      .....kk.kk....................kk.kk.....
  - id: room-sluice-gate
    rows: |
      ...kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk...
      ...kGgDkTTTTTTTTTTTTTTTTTTTTTTTTkDgGk...
      ...kGgDktNtttNtttNttttNtttNtttNtkDgGk...
      ...kGgDkggggggggggggggggggggggggkDgGk...
      ...kGgDktNtttNtttNttttNtttNtttNtkDgGk...
      ...kGgDkkkkkkkkkkkkkkkkkkkkkkkkkkDgGk...
      ...kGgDkBiBBbBiBBbBiiBbBBiBbBBiBkDgGk...
      ...kGgDkBiBBbBiBBbBiiBbBBiBbBBiBkDgGk...
      ...kGgDkBBBibBBBibBBBBbiBBBbiBBBkDgGk...
      ...kGgDkbBBiBBbBiBBBBBBiBbBBiBBbkDgGk...
      ...kGgDkbBBBBibBBBBiiBBBBbiBBBBbkDgGk...
      ..kwkgDkBBiBBiBBiBBiiBBiBBiBBiBBkDgkwk..
      .kwiwkkwiBiBBBBBiBBBBBBiBBBBBiBiwkkwiwk.
      kwiBiwwiwwiwiwwiwwiwwiwwiwwiwiwwiwwiBiwk
      kBBbBBiBBiBBBiBBBiBBBBiBBBiBBBiBBiBBbBBk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  - id: room-pearl-vault
    rows: |
      .............kkkkkkkkkkkkkk.............
      ..........kkkhhPhhhPPhhhPhhkkk..........
      ........kkhhPhhPhhhPPhhhPhhPhhkk........
      .......khhhhPhhhPhhPPhhPhhhPhhhhk.......
      .......kPhhhhPhhPhhPPhhPhhPhhhhPk.......
      ........kPPhhhPhkkkkkkkkhPhhhPPk........
      .........kkPPhhkwwwwwwwwkhhPPkk.........
      ...........kkPkwiwwwwwwiwkPkk...........
      .............kkwwwwwwwwwwkk.............
      .......kkkkkkkkGwwwwwwwwGkkkkkkkk.......
      ......khhhhhhhhkGGGGGGGGkhhhhhhhhk......
      .......kPPhhhhhhkkkkkkkkhhhhhhPPk.......
      ...kk...kkPPPPPPPPPPPPPPPPPPPPkk...kk...
      ..kwwk....kkkkppppppppppppkkkk....kwwk..
      ..kwGk........kkkkkkkkkkkk........kGwk..
      ...kk..............................kk...
  - id: room-leviathans-throat
    rows: |
      ......kkkkkkkkkkkkkkkkkkkkkkkkkkkk......
      ....kkbbbbbbbbbbbbbbbbbbbbbbbbbbbbkk....
      ...kbbkkkbbBBBBBBBBBBBBBBBBBBbbkkkbbk...
      ..kbbkYYkkbBBBBBBBBBBBBBBBBBBbkkYYkbbk..
      ..kbbkYkYkBBBBBBBBBBBBBBBBBBBBkYkYkbbk..
      .kbbbbkkkBkkkkkkkkkkkkkkkkkkkkBkkkbbbbk.
      .kbbbBBBkkwwkwwkkwwkkwwkkwwkwwkkBBBbbbk.
      .kbbBBBkmkwkmkwkmkwkkwkmkwkmkwkmkBBBbbk.
      .kbbBBkmmmkmmmkmmmkmmkmmmkmmmkmmmkBBbbk.
      .kbbBBkmmmmmmmmKKKKKKKKKKmmmmmmmmkBBbbk.
      .kbbBBkmmmmmmKKKKKKKKKKKKKKmmmmmmkBBbbk.
      .kbbBBkmmmmmmKKKKKKKKKKKKKKmmmmmmkBBbbk.
      .kbbBBkmmmmmmmrrrrrrrrrrrrmmmmmmmkBBbbk.
      .kbbBBkmkmmmkrrRRRRRRRRRRrrkmmmkmkBBbbk.
      .kubbBBkwkmkwkrkRRkRRkRRkrkwkmkwkBBbbuk.
      .kuubbBkwwkwwkkwkkwkkwkkwkkwwkwwkBbbuuk.
      ..kuubbbkkkkkkkkkkkkkkkkkkkkkkkkbbbuuk..
      ...kuuuuuubbbbbbbbbbbbbbbbbbbbuuuuuuk...
      ....kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk....
  - id: boss-mother-brine
    rows: |
      ..........k...kkkk...k..........
      .........kwk.kwwwwk.kwk.........
      .........kykkkyyyykkkyk.........
      .........kyyyyyCCyyyyyk.........
      ........kkkkkkkkkkkkkkkk........
      ......kkCCCCCCCCCCCCCCCCkk......
      .....kCCiiCCCCCCCCCCCCiiCCk.....
      ....kCCiiCCCCCCCCCCCCCCiiCCk....
      ....kCCiCCCCCCCCCCCCCCCCiCCk....
      ...kcCCCCCCCCCCCCCCCCCCCCCCck...
      ...kcCCkkkkCCCCCCCCCCkkkkCCck...
      ...kcCkYYYYkCCCCCCCCkYYYYkCck...
      ...kcCkYkkYkCCCCCCCCkYkkYkCck...
      ...kccCkkkkCCCCCCCCCCkkkkCcck...
      ....kccCCCCCCkCCCCkCCCCCCcck....
      .kk..kccCCCCCCkkkkCCCCCCcck..kk.
      kCCk..kccCCCCCCCCCCCCCCcck..kCCk
      kCkk.kkkcccccccccccccccckkk.kkCk
      kCk.kpppkkwkkwkkkkwkkwkkpppk.kCk
      kCCkkpPPppkppkppppkppkppPPpkkCCk
      kcCCkpPPPppppppppppppppPPPpkCCck
      .kcckpPPPppppppyyppppppPPPpkcck.
      ..kkkvpPPppppppppppppppPPpvkkk..
      .kk..kvvppppppppppppppppvvk..kk.
      kCCk.kkkvvvvvvvvvvvvvvvvkkk.kCCk
      kCkkkCCckkkkkkkkkkkkkkkkcCCkkkCk
      kCCCCCckCCckCCckkcCCkcCCkcCCCCCk
      .kcccckCCckkCCckkcCCkkcCCkcccck.
      ..kkkkkCck.kCck..kcCk.kcCkkkkk..
      ...kCCCCck.kCck..kcCk.kcCCCCk...
      ...kcccck.kCcck..kccCk.kcccck...
      ....kkkk..kkkk....kkkk..kkkk....
  - id: hero-old-barnacle
    rows: |
      .....kkkkk......
      ....kyYYYyk.....
      ...kyYkkkyok..k.
      ...kykiBBkok.kGk
      ...kykBBbkok.kGk
      ...kyykkkook.ktk
      ....koooook..ktk
      ...kkkkkkkkk.ktk
      ..kTTyYYyoTtkktk
      .kTTTyyyooTttktk
      .kTkTTTTTTtkssk.
      .kskNNyyNNNkkktk
      ..kkTTTTTttk.ktk
      ...kTTTTTttk.ktk
      ...kTTtkTttk.ktk
      ...kTTtkTttk..k.
      ..kgggkkgggk....
      ..kkkkk.kkkk....
