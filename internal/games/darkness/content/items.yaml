# An item with a tier is a Mob item, one with copies and no tier is in its rarity's Treasure deck, and
# starting gear is in no deck.
items:
  - {id: sword, name: Sword, source: house, starting: true, rarity: common, kind: one-hand, reach: melee, attack: 1Y}
  - {id: bow, name: Bow, source: house, starting: true, rarity: common, kind: one-hand, reach: ranged, attack: 1Y}
  - {id: wand, name: Wand, source: house, starting: true, rarity: common, kind: one-hand, reach: magic, attack: 1Y}
  - {id: leather-armor, name: Leather Armor, source: sourced, starting: true, rarity: common, kind: body, defense: 1B}
  - {id: health-potion, name: Health Potion, source: house, starting: true, rarity: common, kind: potion, abilities: [{when: consume, do: {heal: 3}}]}
  - {id: mana-potion, name: Mana Potion, source: house, starting: true, rarity: common, kind: potion, abilities: [{when: consume, do: {mana: 3}}]}

  - {id: common-sword, name: Common Sword, source: house, copies: 1, rarity: common, kind: one-hand, reach: melee, attack: 2Y}
  - {id: common-bow, name: Common Bow, source: house, copies: 1, rarity: common, kind: one-hand, reach: ranged, attack: 2Y}
  - {id: common-wand, name: Common Wand, source: house, copies: 1, rarity: common, kind: one-hand, reach: magic, attack: 2Y}
  - {id: common-greatsword, name: Common Greatsword, source: house, copies: 1, rarity: common, kind: two-hands, reach: melee, attack: 1Y1O}
  - {id: common-longbow, name: Common Longbow, source: house, copies: 1, rarity: common, kind: two-hands, reach: ranged, attack: 1Y1O}
  - {id: common-staff, name: Common Staff, source: house, copies: 1, rarity: common, kind: two-hands, reach: magic, attack: 1Y1O}
  - {id: common-shield, name: Common Shield, source: house, copies: 2, rarity: common, kind: one-hand, defense: 1B}
  - {id: common-armor, name: Common Armor, source: house, copies: 2, rarity: common, kind: body, defense: 1B, abilities: [{when: always, do: {max-health: 1}}]}
  - {id: common-helm, name: Common Helm, source: house, copies: 2, rarity: common, kind: head, abilities: [{when: always, do: {max-mana: 1}}]}
  - {id: common-boots, name: Common Boots, source: house, copies: 2, rarity: common, kind: feet, abilities: [{when: move, cost: {mana: 1}, do: {mp: 1}}]}
  - {id: common-ring, name: Common Ring, source: house, copies: 2, rarity: common, kind: trinket, abilities: [{when: attack, cost: {mana: 1}, do: {swords: 1}}]}
  - {id: common-amulet, name: Common Amulet, source: house, copies: 2, rarity: common, kind: trinket, abilities: [{when: always, do: {max-health: 1}}]}
  - {id: common-health-potion, name: Common Health Potion, source: house, copies: 2, rarity: common, kind: potion, abilities: [{when: consume, do: {heal: 3}}]}
  - {id: common-mana-potion, name: Common Mana Potion, source: house, copies: 2, rarity: common, kind: potion, abilities: [{when: consume, do: {mana: 3}}]}
  - {id: common-bomb, name: Common Bomb, source: house, copies: 2, rarity: common, kind: potion, abilities: [{when: consume, target: group-in-sight, do: {damage: 2}}]}

  - {id: rare-sword, name: Rare Sword, source: house, copies: 1, rarity: rare, kind: one-hand, reach: melee, attack: 2O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-bow, name: Rare Bow, source: house, copies: 1, rarity: rare, kind: one-hand, reach: ranged, attack: 2O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-wand, name: Rare Wand, source: house, copies: 1, rarity: rare, kind: one-hand, reach: magic, attack: 2O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-greatsword, name: Rare Greatsword, source: house, copies: 1, rarity: rare, kind: two-hands, reach: melee, attack: 2Y1O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-longbow, name: Rare Longbow, source: house, copies: 1, rarity: rare, kind: two-hands, reach: ranged, attack: 2Y1O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-staff, name: Rare Staff, source: house, copies: 1, rarity: rare, kind: two-hands, reach: magic, attack: 2Y1O, abilities: [{when: attack, cost: {mana: 1}, do: {rerolls: 1}}]}
  - {id: rare-shield, name: Rare Shield, source: house, copies: 2, rarity: rare, kind: one-hand, defense: 1B, abilities: [{when: defense, do: {rerolls: 1}}]}
  - {id: rare-armor, name: Rare Armor, source: house, copies: 2, rarity: rare, kind: body, defense: 2B}
  - {id: rare-helm, name: Rare Helm, source: house, copies: 2, rarity: rare, kind: head, defense: 1B}
  - {id: rare-boots, name: Rare Boots, source: house, copies: 2, rarity: rare, kind: feet, abilities: [{when: move, if: {first-move: true}, do: {mp: 1}}]}
  - {id: rare-ring, name: Rare Ring, source: house, copies: 2, rarity: rare, kind: trinket, abilities: [{when: attack, cost: {mana: 1}, do: {dice: 1O}}]}
  - {id: rare-amulet, name: Rare Amulet, source: house, copies: 2, rarity: rare, kind: trinket, abilities: [{when: always, do: {better-recover: 1}}]}
  - {id: rare-health-potion, name: Rare Health Potion, source: house, copies: 2, rarity: rare, kind: potion, abilities: [{when: consume, do: {heal: 5}}]}
  - {id: rare-mana-potion, name: Rare Mana Potion, source: house, copies: 2, rarity: rare, kind: potion, abilities: [{when: consume, do: {mana: 4}}]}
  - {id: rare-bomb, name: Rare Bomb, source: house, copies: 2, rarity: rare, kind: potion, abilities: [{when: consume, target: group-in-sight, do: {damage: 4}}]}

  - {id: epic-sword, name: Epic Sword, source: house, copies: 1, rarity: epic, kind: one-hand, reach: melee, attack: 1Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-bow, name: Epic Bow, source: house, copies: 1, rarity: epic, kind: one-hand, reach: ranged, attack: 1Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-wand, name: Epic Wand, source: house, copies: 1, rarity: epic, kind: one-hand, reach: magic, attack: 1Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-greatsword, name: Epic Greatsword, source: house, copies: 1, rarity: epic, kind: two-hands, reach: melee, attack: 2Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-longbow, name: Epic Longbow, source: house, copies: 1, rarity: epic, kind: two-hands, reach: ranged, attack: 2Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-staff, name: Epic Staff, source: house, copies: 1, rarity: epic, kind: two-hands, reach: magic, attack: 2Y2O, abilities: [{when: attack, do: {rerolls: 1}}]}
  - {id: epic-shield, name: Epic Shield, source: house, copies: 2, rarity: epic, kind: one-hand, defense: 2B}
  - {id: epic-armor, name: Epic Armor, source: house, copies: 2, rarity: epic, kind: body, defense: 3B}
  - {id: epic-helm, name: Epic Helm, source: house, copies: 2, rarity: epic, kind: head, defense: 1B, abilities: [{when: always, do: {max-mana: 1}}]}
  - {id: epic-boots, name: Epic Boots, source: house, copies: 2, rarity: epic, kind: feet, defense: 1B, abilities: [{when: move, if: {first-move: true}, do: {mp: 1}}]}
  - {id: epic-ring, name: Epic Ring, source: house, copies: 2, rarity: epic, kind: trinket, abilities: [{when: attack, do: {dice: 1O}}]}
  - {id: epic-amulet, name: Epic Amulet, source: house, copies: 2, rarity: epic, kind: trinket, abilities: [{when: always, do: {better-recover: 2}}]}
  - {id: epic-health-potion, name: Epic Health Potion, source: house, copies: 2, rarity: epic, kind: potion, abilities: [{when: consume, do: {heal: 7}}]}
  - {id: epic-mana-potion, name: Epic Mana Potion, source: house, copies: 2, rarity: epic, kind: potion, abilities: [{when: consume, do: {mana: 6}}]}
  - {id: epic-bomb, name: Epic Bomb, source: house, copies: 2, rarity: epic, kind: potion, abilities: [{when: consume, target: group-in-sight, do: {damage: 6}}]}

  - {id: legendary-sword, name: Legendary Sword, source: house, copies: 1, rarity: legendary, kind: one-hand, reach: melee, attack: 1Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-bow, name: Legendary Bow, source: house, copies: 1, rarity: legendary, kind: one-hand, reach: ranged, attack: 1Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-wand, name: Legendary Wand, source: house, copies: 1, rarity: legendary, kind: one-hand, reach: magic, attack: 1Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-greatsword, name: Legendary Greatsword, source: house, copies: 1, rarity: legendary, kind: two-hands, reach: melee, attack: 2Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-longbow, name: Legendary Longbow, source: house, copies: 1, rarity: legendary, kind: two-hands, reach: ranged, attack: 2Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-staff, name: Legendary Staff, source: house, copies: 1, rarity: legendary, kind: two-hands, reach: magic, attack: 2Y1O2R, abilities: [{when: attack, do: {rerolls: 2}}]}
  - {id: legendary-shield, name: Legendary Shield, source: house, copies: 2, rarity: legendary, kind: one-hand, defense: 2G}
  - {id: legendary-armor, name: Legendary Armor, source: house, copies: 2, rarity: legendary, kind: body, defense: 1B2G}
  - {id: legendary-helm, name: Legendary Helm, source: house, copies: 2, rarity: legendary, kind: head, defense: 1G, abilities: [{when: always, do: {max-mana: 2}}]}
  - {id: legendary-boots, name: Legendary Boots, source: house, copies: 2, rarity: legendary, kind: feet, defense: 1G, abilities: [{when: move, do: {mp: 1}}]}
  - {id: legendary-ring, name: Legendary Ring, source: house, copies: 2, rarity: legendary, kind: trinket, abilities: [{when: attack, do: {dice: 1R, swords: 1}}]}
  - {id: legendary-amulet, name: Legendary Amulet, source: house, copies: 2, rarity: legendary, kind: trinket, abilities: [{when: always, do: {better-recover: 2}}, {when: combat, do: {ignore-scratch: 1}}]}
  - {id: legendary-health-potion, name: Legendary Health Potion, source: house, copies: 2, rarity: legendary, kind: potion, abilities: [{when: consume, do: {heal: 12}}]}
  - {id: legendary-mana-potion, name: Legendary Mana Potion, source: house, copies: 2, rarity: legendary, kind: potion, abilities: [{when: consume, do: {all-mana: true, heal: 3}}]}
  - {id: legendary-bomb, name: Legendary Bomb, source: house, copies: 2, rarity: legendary, kind: potion, abilities: [{when: consume, target: group-in-sight, do: {damage: 10}}]}

  - {id: rusty-axe, name: Rusty Axe, source: house, copies: 2, tier: 1, rarity: common, kind: one-hand, reach: melee, attack: 1O}
  - {id: rusty-sling, name: Rusty Sling, source: house, copies: 2, tier: 1, rarity: common, kind: one-hand, reach: ranged, attack: 1O}
  - {id: rusty-rod, name: Rusty Rod, source: house, copies: 2, tier: 1, rarity: common, kind: one-hand, reach: magic, attack: 1O}
  - {id: rusty-maul, name: Rusty Maul, source: house, copies: 2, tier: 1, rarity: common, kind: two-hands, reach: melee, attack: 1Y1O}
  - {id: rusty-crossbow, name: Rusty Crossbow, source: house, copies: 2, tier: 1, rarity: common, kind: two-hands, reach: ranged, attack: 1Y1O}
  - {id: rusty-scepter, name: Rusty Scepter, source: house, copies: 2, tier: 1, rarity: common, kind: two-hands, reach: magic, attack: 1Y1O}

  - {id: iron-axe, name: Iron Axe, source: house, copies: 2, tier: 2, rarity: rare, kind: one-hand, reach: melee, attack: 2O}
  - {id: iron-sling, name: Iron Sling, source: house, copies: 2, tier: 2, rarity: rare, kind: one-hand, reach: ranged, attack: 2O}
  - {id: iron-rod, name: Iron Rod, source: house, copies: 2, tier: 2, rarity: rare, kind: one-hand, reach: magic, attack: 2O}
  - {id: iron-maul, name: Iron Maul, source: house, copies: 2, tier: 2, rarity: rare, kind: two-hands, reach: melee, attack: 1Y2O}
  - {id: iron-crossbow, name: Iron Crossbow, source: house, copies: 2, tier: 2, rarity: rare, kind: two-hands, reach: ranged, attack: 1Y2O}
  - {id: iron-scepter, name: Iron Scepter, source: house, copies: 2, tier: 2, rarity: rare, kind: two-hands, reach: magic, attack: 1Y2O}

  - {id: cruel-axe, name: Cruel Axe, source: house, copies: 2, tier: 3, rarity: epic, kind: one-hand, reach: melee, attack: 1Y2O}
  - {id: cruel-sling, name: Cruel Sling, source: house, copies: 2, tier: 3, rarity: epic, kind: one-hand, reach: ranged, attack: 1Y2O}
  - {id: cruel-rod, name: Cruel Rod, source: house, copies: 2, tier: 3, rarity: epic, kind: one-hand, reach: magic, attack: 1Y2O}
  - {id: cruel-maul, name: Cruel Maul, source: house, copies: 2, tier: 3, rarity: epic, kind: two-hands, reach: melee, attack: 2Y2O}
  - {id: cruel-crossbow, name: Cruel Crossbow, source: house, copies: 2, tier: 3, rarity: epic, kind: two-hands, reach: ranged, attack: 2Y2O}
  - {id: cruel-scepter, name: Cruel Scepter, source: house, copies: 2, tier: 3, rarity: epic, kind: two-hands, reach: magic, attack: 2Y2O}

  - {id: cursed-axe, name: Cursed Axe, source: house, copies: 2, tier: 4, rarity: epic, kind: one-hand, reach: melee, attack: 2O1R}
  - {id: cursed-sling, name: Cursed Sling, source: house, copies: 2, tier: 4, rarity: epic, kind: one-hand, reach: ranged, attack: 2O1R}
  - {id: cursed-rod, name: Cursed Rod, source: house, copies: 2, tier: 4, rarity: epic, kind: one-hand, reach: magic, attack: 2O1R}
  - {id: cursed-maul, name: Cursed Maul, source: house, copies: 2, tier: 4, rarity: epic, kind: two-hands, reach: melee, attack: 1Y2O1R}
  - {id: cursed-crossbow, name: Cursed Crossbow, source: house, copies: 2, tier: 4, rarity: epic, kind: two-hands, reach: ranged, attack: 1Y2O1R}
  - {id: cursed-scepter, name: Cursed Scepter, source: house, copies: 2, tier: 4, rarity: epic, kind: two-hands, reach: magic, attack: 1Y2O1R}

  - {id: infernal-axe, name: Infernal Axe, source: house, copies: 2, tier: 5, rarity: epic, kind: one-hand, reach: melee, attack: 1Y1O2R}
  - {id: infernal-sling, name: Infernal Sling, source: house, copies: 2, tier: 5, rarity: epic, kind: one-hand, reach: ranged, attack: 1Y1O2R}
  - {id: infernal-rod, name: Infernal Rod, source: house, copies: 2, tier: 5, rarity: epic, kind: one-hand, reach: magic, attack: 1Y1O2R}
  - {id: infernal-maul, name: Infernal Maul, source: house, copies: 2, tier: 5, rarity: epic, kind: two-hands, reach: melee, attack: 1Y2O2R}
  - {id: infernal-crossbow, name: Infernal Crossbow, source: house, copies: 2, tier: 5, rarity: epic, kind: two-hands, reach: ranged, attack: 1Y2O2R}
  - {id: infernal-scepter, name: Infernal Scepter, source: house, copies: 2, tier: 5, rarity: epic, kind: two-hands, reach: magic, attack: 1Y2O2R}

  - {id: abyssal-axe, name: Abyssal Axe, source: house, copies: 2, tier: 6, rarity: epic, kind: one-hand, reach: melee, attack: 1Y1O3R}
  - {id: abyssal-sling, name: Abyssal Sling, source: house, copies: 2, tier: 6, rarity: epic, kind: one-hand, reach: ranged, attack: 1Y1O3R}
  - {id: abyssal-rod, name: Abyssal Rod, source: house, copies: 2, tier: 6, rarity: epic, kind: one-hand, reach: magic, attack: 1Y1O3R}
  - {id: abyssal-maul, name: Abyssal Maul, source: house, copies: 2, tier: 6, rarity: epic, kind: two-hands, reach: melee, attack: 1Y2O3R}
  - {id: abyssal-crossbow, name: Abyssal Crossbow, source: house, copies: 2, tier: 6, rarity: epic, kind: two-hands, reach: ranged, attack: 1Y2O3R}
  - {id: abyssal-scepter, name: Abyssal Scepter, source: house, copies: 2, tier: 6, rarity: epic, kind: two-hands, reach: magic, attack: 1Y2O3R}
