# A new quest for Massive Darkness 2, with its own map, Enemies and item.
#   lair serve --pack examples/last-light.yaml
#   lair sim md2 --pack examples/last-light.yaml --scenario last-light --players 4
game: md2
name: The Last Light
about: Moths have eaten the lighthouse's flame, and a ship is nearing the reef. Adds a quest, and leaves the others as they are.

quests:
  - id: last-light
    name: The Last Light
    summary: Win two Embers back from the moths and relight the lighthouse before the ship finds the reef.
    map: lighthouse
    token: Ember
    within: 14
    objectives:
      - kind: seize
        count: 2
        name: Catch the Flame
        text: Something glows in the boathouse, and in the oil store. Kill the Gloom Moths that carry each Ember.
      - kind: deliver
        name: Light the Lamps
        label: Light the lamp
        text: Carry an Ember over the bridges to each lamp, D1 and F1, and spend 1 MP there.
      - kind: hunt
        enemy: mother-dusk
        name: Keep Them Burning
        text: The light has drawn what laid the moths. Kill Mother Dusk.
    rules:
      - id: lamp-eaters
        name: Lamp Eaters
        text: The boathouse and the oil store each hold Gloom Moths with an Ember. Their killer takes it, and Heroes can trade it.
        abilities:
          - {when: chamber-filled, if: {at: [A6]}, spawn: [{enemy: gloom-moths, at: A6, carries: true}]}
          - {when: chamber-filled, if: {at: [I6]}, spawn: [{enemy: gloom-moths, at: I6, carries: true}]}
      # A rule with no text is worded from its abilities.
      - id: too-hot-to-hold
        name: Too Hot to Hold
        abilities:
          - {when: attack, per: carried, do: {swords: 1}}
          - {when: turn-end, if: {carrying: true}, do: {wounds: 1}}
      - id: fog-bell
        name: The Fog Bell
        label: Ring the fog bell
        mp: 1
        abilities:
          - {when: deed, if: {at: [E5]}, limit: quest, target: each-mob, do: {frost: 2}}
      - id: kindling
        name: Kindling
        text: Each lamp that is lit Heals every Hero 3 and gives each 3 XP. Whoever lights the first finds the Keeper's Lantern.
        abilities:
          - {when: progress, if: {objective: 2}, target: each-hero, do: {heal: 3, xp: 3}}
          - {when: progress, if: {objective: 2}, limit: quest, give: keepers-lantern}
      - id: dusk-falls
        name: Dusk Falls
        text: When both lamps burn, Mother Dusk lands between them.
        abilities:
          - {when: objective, if: {objective: 3}, spawn: [{enemy: mother-dusk, at: E1}]}

# With no copies they are in no deck, so only this quest meets them.
mobs:
  - id: gloom-moths
    name: Gloom Moths
    health: -1
    least-health: 2
    extra-steps: 1
    abilities:
      - {when: attack, if: {in-light: true}, do: {swords: P}}
      - {when: paw, do: {lose-mana: 1}}

monsters:
  - id: mother-dusk
    name: Mother Dusk
    health: 4
    reach: magic
    tactics:
      - {heroes: in-reach, if: {in-light: true}, do: {attack-each: true}}
      - {heroes: in-sight, unless: in-reach, do: {pull: true, attack: 1}}
    abilities:
      - {when: paw, do: {shields: P}}
      - {when: activation, if: {every: 3}, spawn: [{enemy: gloom-moths}]}

items:
  - id: keepers-lantern
    name: Keeper's Lantern
    reserved: true
    copies: 1
    rarity: epic
    kind: trinket
    abilities:
      - {when: attack, if: {in-light: true}, do: {dice: 1O, fire: 1}}

# L is Light and S Shadow; then . is corridor and a letter names a Chamber. ## is Abyss.
tiles:
  - {id: gallery, rows: ["L. L. L.", "L. ## L.", "S. S. S."]}
  - {id: boathouse, rows: ["Sa Sa S.", "Sa La L.", "## ## S."]}
  - {id: yard, rows: ["S. L. S.", "L. S. L.", "S. L. S."]}
  - {id: oil-store, rows: ["S. Sa Sa", "L. La Sa", "S. ## ##"]}

maps:
  - id: lighthouse
    tiles:
      - {tile: gallery, at: D1}
      - {tile: boathouse, at: A5}
      - {tile: yard, at: D5}
      - {tile: oil-store, at: G5}
    bridges: [[D3, D5], [F3, F5]]
    doors: [[B6, C6], [G6, H6]]
    start: E7
    first-mob: E3
    monster-portal: E1
    portals: [{at: C7, heroes: 3}, {at: G7, heroes: 5}]
    objectives: [D1, F1]
    loot: [B5, H5]
    chests: [A5, I5]
    fountains: [E3]
    pillars: [E6]

# A page looks for a picture by its card's id. A letter is a palette color, and a dot is nothing.
sprites:
  - id: mob-gloom-moths
    rows: |
      ................
      ....G......G....
      .....G....G.....
      .kkk..kkkk..kkk.
      kPPpk.kYYk.kpPPk
      kPGPpkkGGkkpPGPk
      kPPPppkggkppPPPk
      kpPwkPkGGkPkwPpk
      .kpkkPkggkPkkpk.
      ..kpppkGGkpppk..
      ..kkvpkggkpvkk..
      .kpPPpkDDkpPPpk.
      .kpGPvkkkkvPGpk.
      ..kpvk....kvpk..
      ...kk......kk...
      ................
  - id: leader-gloom-moths
    rows: |
      .....GG......GG.....
      ......GG....GG......
      .kkk...G....G...kkk.
      kPPPkk..kkkk..kkPPPk
      kPGGPpkkYGGYkkpPGGPk
      kPGPPPpkGwwGkpPPPGPk
      kPPwwPpkwGGwkpPwwPPk
      kPwkkwPpkggkpPwkkwPk
      kpwkywPpkookpPwykwpk
      .kpwwPppkyykppPwwpk.
      .kvppppvkYYkvppppvk.
      ..kkvvvkkyykkvvvkk..
      ..kpPPppkookppPPpk..
      .kpPGPPpkggkpPPGPpk.
      .kpPPPpvkDDkvpPPPpk.
      .kvpPpvk.kk.kvpPpvk.
      ..kvpvk......kvpvk..
      ...kpk........kpk...
      ...kpk........kpk...
      ....k..........k....
  - id: monster-mother-dusk
    rows: |
      ......ww........ww......
      .......wwG....Gww.......
      .kkkk....G....G....kkkk.
      kBBBbkk..kkkkkk..kkbBBBk
      kBiiBbbkkRwwwwRkkbbBiiBk
      kBiBBBbbkRRwwRRkbbBBBiBk
      kBBBwwBbkwwGGwwkbBwwBBBk
      kBBwRRwBbkGkkGkbBwRRwBBk
      kbwRkkRwbkwwwwkbwRkkRwbk
      kbwRkkRwkwGwwGwkwRkkRwbk
      .kbwRRwbkwwGGwwkbwRRwbk.
      .kubwwbbukkwwkkubbwwbuk.
      ..kubbbuukGkkGkuubbbuk..
      ...kkuuukkwwwwkkuuukk...
      ..kpPPppkkgGGgkkppPPpk..
      .kpPhPPppkDDDDkppPPhPpk.
      .kpPhhPpvkgGGgkvpPhhPpk.
      .kpPPPppvkDDDDkvppPPPpk.
      ..kpPppvk.kggk.kvppPpk..
      ..kvppvk..kDDk..kvppvk..
      ...kpvk....kk....kvpk...
      ...kpk............kpk...
      ..kpPk............kPpk..
      ...kk..............kk...
  - id: card-keepers-lantern
    rows: |
      ......kkkk......
      .....kg..gk.....
      .....kkggkk.....
      ....kttttttk....
      ...kTTTTTTTtk...
      ...kkkkkkkkkk...
      ...ktYYwYYYtk...
      ...ktYwwyYYtk...
      ...ktYwyoyYtk...
      ...ktYyoRoYtk...
      ...ktYYooYYtk...
      ...ktyyNNyytk...
      ...kkkkkkkkkk...
      ...kTTTTTTTtk...
      ....kkkkkkkk....
      ................
  - id: card-fog-bell
    rows: |
      ................
      ..kkkkkkkkkkkk..
      ..kNttttttttNk..
      ..kkkkkNNkkkkk..
      .....kkyykk.....
      ....kyYYyyok....
      ....kYYyyyok....
      ....kYyyyyok....
      ...kyYyyyyook...
      ...kYYyyyyook...
      ..kyYyyyyyyook..
      .kooooooooooook.
      .kkkkkkggkkkkkk.
      ......kGgk......
      .......kk.......
      ................
  # These are composed of other sprites.
  - {id: carried-last-light, parts: token-fire}
  - {id: card-too-hot-to-hold, parts: token-fire}
  - {id: card-lamp-eaters, parts: mob-gloom-moths}
  - {id: card-dusk-falls, parts: monster-mother-dusk}
  - {id: card-kindling, parts: card-keepers-lantern}
  - {id: quest-last-light, parts: card-keepers-lantern}
  - {id: objective-last-light-2, parts: card-keepers-lantern/YwyoR>dDKKK}
