# A skill with no level is known from the start. One that replaces another needs it first.
classes:
  - id: wizard
    name: Wizard
    hero: Mathrin
    source: sourced
    health: 4
    mana: 6
    mechanism: amulet
    skills:
      - {id: meditate, name: Meditate, source: house, abilities: [{when: action, do: {mana: 3}}]}
      - {id: dark-insight, name: Dark Insight, source: house, abilities: [{when: face, do: {set-amulet: true, mana: 2}}]}
      - {id: spark, name: Spark, source: house, abilities: [{when: attack, quadrant: 1, if: {magic: true}, cost: {mana: 1}, do: {swords: 1}}]}
      - {id: soothe, name: Soothe, source: house, abilities: [{when: free, quadrant: 2, cost: {mana: 2}, target: ally, do: {heal: 2}}]}
      - {id: ward, name: Ward, source: house, abilities: [{when: defense, quadrant: 3, cost: {mana: 1}, do: {shields: 1}}]}
      - {id: slip, name: Slip, source: house, abilities: [{when: free, quadrant: 4, cost: {mana: 1}, do: {move: 1}}]}
      - {id: flame-1, name: Flame I, source: house, level: 1, replaces: spark, abilities: [{when: attack, quadrant: 1, if: {magic: true}, cost: {mana: 2}, do: {swords: 2, fire: 1}}]}
      - {id: flame-2, name: Flame II, source: house, level: 3, replaces: flame-1, abilities: [{when: attack, quadrant: 1, if: {magic: true}, cost: {mana: 2}, do: {swords: 4, fire: 1}}]}
      - {id: flame-3, name: Flame III, source: house, level: 6, replaces: flame-2, abilities: [{when: attack, quadrant: 1, if: {magic: true}, cost: {mana: 2}, do: {swords: 6, fire: 1}}]}
      - {id: mend-1, name: Mend I, source: house, level: 1, replaces: soothe, abilities: [{when: free, quadrant: 2, cost: {mana: 2}, target: ally, do: {heal: 3}}]}
      - {id: mend-2, name: Mend II, source: house, level: 3, replaces: mend-1, abilities: [{when: free, quadrant: 2, cost: {mana: 2}, target: ally, do: {heal: 5}}]}
      - {id: mend-3, name: Mend III, source: house, level: 6, replaces: mend-2, abilities: [{when: free, quadrant: 2, cost: {mana: 2}, target: ally, do: {heal: 7}}]}
      - {id: rime-1, name: Rime I, source: house, level: 1, replaces: ward, abilities: [{when: combat, quadrant: 3, if: {magic: true}, cost: {mana: 2}, do: {swords: 2, shields: 2, frost: 1}}]}
      - {id: rime-2, name: Rime II, source: house, level: 3, replaces: rime-1, abilities: [{when: combat, quadrant: 3, if: {magic: true}, cost: {mana: 2}, do: {swords: 3, shields: 3, frost: 1}}]}
      - {id: rime-3, name: Rime III, source: house, level: 6, replaces: rime-2, abilities: [{when: combat, quadrant: 3, if: {magic: true}, cost: {mana: 2}, do: {swords: 4, shields: 4, frost: 1}}]}
      - {id: blink-1, name: Blink I, source: house, level: 1, replaces: slip, abilities: [{when: free, quadrant: 4, cost: {mana: 1}, do: {safe-move: 2}}]}
      - {id: blink-2, name: Blink II, source: house, level: 3, replaces: blink-1, abilities: [{when: free, quadrant: 4, cost: {mana: 1}, do: {safe-move: 3}}]}
      - {id: blink-3, name: Blink III, source: house, level: 6, replaces: blink-2, abilities: [{when: free, quadrant: 4, cost: {mana: 1}, do: {safe-move: 4}}]}
      - {id: archmage, name: Archmage, source: house, level: 10, abilities: [{when: always, do: {cheaper-spells: 1}}]}
  - id: paladin
    name: Paladin
    hero: Sir Ronen
    source: sourced
    health: 6
    mana: 4
    mechanism: blessings
    skills:
      - {id: steadfast, name: Steadfast, source: house, abilities: [{when: defense, do: {rerolls: 1}}]}
      - {id: inner-light, name: Inner Light, source: house, abilities: [{when: face, target: ally, do: {heal: 2}}]}
      - {id: blue-blessing, name: Blue Blessing, source: house, abilities: [{when: defense, blessing: blue, do: {shields: 1}}]}
      - {id: green-blessing, name: Green Blessing, source: house, abilities: [{when: turn-end, blessing: green, do: {heal: 1}}]}
      - {id: zeal-1, name: Zeal I, source: house, level: 1, abilities: [{when: attack, blessing: red, do: {swords: 1}}]}
      - {id: zeal-2, name: Zeal II, source: house, level: 3, replaces: zeal-1, abilities: [{when: attack, blessing: red, do: {swords: 2}}]}
      - {id: zeal-3, name: Zeal III, source: house, level: 6, replaces: zeal-2, abilities: [{when: attack, blessing: red, do: {swords: 4}}]}
      - {id: bulwark-1, name: Bulwark I, source: house, level: 1, abilities: [{when: defense, blessing: blue, do: {dice: 1B}}]}
      - {id: bulwark-2, name: Bulwark II, source: house, level: 3, replaces: bulwark-1, abilities: [{when: defense, blessing: blue, do: {dice: 2B}}]}
      - {id: bulwark-3, name: Bulwark III, source: house, level: 6, replaces: bulwark-2, abilities: [{when: defense, blessing: blue, do: {dice: 2G}}]}
      - {id: mercy-1, name: Mercy I, source: house, level: 1, replaces: green-blessing, abilities: [{when: turn-end, blessing: green, do: {heal: 2}}]}
      - {id: mercy-2, name: Mercy II, source: house, level: 3, replaces: mercy-1, abilities: [{when: turn-end, blessing: green, do: {heal: 3}}]}
      - {id: mercy-3, name: Mercy III, source: house, level: 6, replaces: mercy-2, abilities: [{when: turn-end, blessing: green, do: {heal: 4}}]}
      - {id: smite-1, name: Smite I, source: house, level: 1, abilities: [{when: attack, cost: {mana: 1}, do: {dice: 1O}}]}
      - {id: smite-2, name: Smite II, source: house, level: 3, replaces: smite-1, abilities: [{when: attack, cost: {mana: 1}, do: {dice: 2O}}]}
      - {id: smite-3, name: Smite III, source: house, level: 6, replaces: smite-2, abilities: [{when: attack, cost: {mana: 1}, do: {dice: 2R}}]}
      - {id: avatar, name: Avatar, source: house, level: 10, abilities: [{when: always, do: {every-blessing: true}}]}
  - id: berserker
    name: Berserker
    hero: Gheta
    source: sourced
    health: 8
    mana: 2
    mechanism: rage
    skills:
      - {id: heavy-blow, name: Heavy Blow, source: house, abilities: [{when: attack, cost: {mana: 1}, do: {swords: 1}}]}
      - {id: dark-wrath, name: Dark Wrath, source: house, abilities: [{when: face, do: {rage: 3}}]}
      - {id: blood-rage, name: Blood Rage, source: sourced, abilities: [{when: attack, stance: blood-rage, cost: {rage: 1}, do: {rerolls: 1}}]}
      - {id: reckless, name: Reckless, source: sourced, abilities: [{when: move, stance: reckless, cost: {rage: 1}, do: {mp: 1}}]}
      - {id: provoke, name: Provoke, source: house, abilities: [{when: defense, stance: provoke, cost: {rage: 1}, do: {shields: 1}}]}
      - {id: fury-1, name: Fury I, source: house, level: 1, abilities: [{when: attack, stance: blood-rage, cost: {rage: 1}, do: {dice: 1O}}]}
      - {id: fury-2, name: Fury II, source: house, level: 3, replaces: fury-1, abilities: [{when: attack, stance: blood-rage, cost: {rage: 1}, do: {dice: 2O}}]}
      - {id: fury-3, name: Fury III, source: house, level: 6, replaces: fury-2, abilities: [{when: attack, stance: blood-rage, cost: {rage: 1}, do: {dice: 3R}}]}
      - {id: charge-1, name: Charge I, source: house, level: 1, abilities: [{when: step, stance: reckless, cost: {rage: 2}, target: group-here, do: {damage: 2}}]}
      - {id: charge-2, name: Charge II, source: house, level: 3, replaces: charge-1, abilities: [{when: step, stance: reckless, cost: {rage: 2}, target: group-here, do: {damage: 4}}]}
      - {id: charge-3, name: Charge III, source: house, level: 6, replaces: charge-2, abilities: [{when: step, stance: reckless, cost: {rage: 2}, target: group-here, do: {damage: 6}}]}
      - {id: taunt-1, name: Taunt I, source: house, level: 1, abilities: [{when: ally-targeted, stance: provoke, cost: {rage: 1}, do: {shields: 1}}]}
      - {id: taunt-2, name: Taunt II, source: house, level: 3, replaces: taunt-1, abilities: [{when: ally-targeted, stance: provoke, cost: {rage: 1}, do: {shields: 2}}]}
      - {id: taunt-3, name: Taunt III, source: house, level: 6, replaces: taunt-2, abilities: [{when: ally-targeted, stance: provoke, cost: {rage: 1}, do: {shields: 3}}]}
      - {id: second-wind-1, name: Second Wind I, source: house, level: 1, abilities: [{when: free, cost: {rage: 2}, do: {heal: 2}}]}
      - {id: second-wind-2, name: Second Wind II, source: house, level: 3, replaces: second-wind-1, abilities: [{when: free, cost: {rage: 2}, do: {heal: 3}}]}
      - {id: second-wind-3, name: Second Wind III, source: house, level: 6, replaces: second-wind-2, abilities: [{when: free, cost: {rage: 2}, do: {heal: 5}}]}
      - {id: undying, name: Undying, source: house, level: 10, abilities: [{when: always, do: {rage-limit: 3}}, {when: free, limit: round, cost: {rage: 5}, do: {actions: 1}}]}
  - id: rogue
    name: Rogue
    hero: Feydra
    source: sourced
    health: 5
    mana: 3
    mechanism: tokens
    tokens: {blade: 4, dash: 2, shade: 2, venom: 1, focus: 1}
    skills:
      - {id: quick-fingers, name: Quick Fingers, source: house, abilities: [{when: free, cost: {mana: 1}, do: {redraw: true}}]}
      - {id: dark-strike, name: Dark Strike, source: house, abilities: [{when: face, do: {swords: 2}}]}
      - {id: blade, name: Blade, source: house, abilities: [{when: attack, token: blade, do: {swords: 1}}]}
      - {id: dash, name: Dash, source: house, abilities: [{when: move, token: dash, do: {mp: 1}}]}
      - {id: shade, name: Shade, source: house, abilities: [{when: attack, token: shade, do: {dice: 1S}}]}
      - {id: venom, name: Venom, source: house, abilities: [{when: attack, token: venom, do: {poison: 1}}]}
      - {id: focus, name: Focus, source: house, abilities: [{when: any-action, token: focus, do: {mana: 1}}]}
      - {id: backstab-1, name: Backstab I, source: house, level: 1, replaces: blade, tokens: {blade: 1}, abilities: [{when: attack, token: blade, do: {swords: 2}}]}
      - {id: backstab-2, name: Backstab II, source: house, level: 3, replaces: backstab-1, tokens: {blade: 2}, abilities: [{when: attack, token: blade, do: {swords: 4}}]}
      - {id: backstab-3, name: Backstab III, source: house, level: 6, replaces: backstab-2, tokens: {blade: 3}, abilities: [{when: attack, token: blade, do: {swords: 6}}]}
      - {id: toxins-1, name: Toxins I, source: house, level: 1, tokens: {venom: 1}, abilities: [{when: attack, token: venom, do: {swords: 1}}]}
      - {id: toxins-2, name: Toxins II, source: house, level: 3, replaces: toxins-1, tokens: {venom: 2}, abilities: [{when: attack, token: venom, do: {swords: 2}}]}
      - {id: toxins-3, name: Toxins III, source: house, level: 6, replaces: toxins-2, tokens: {venom: 3}, abilities: [{when: attack, token: venom, do: {swords: 4}}]}
      - {id: nightstalker-1, name: Nightstalker I, source: house, level: 1, tokens: {shade: 1}, abilities: [{when: defense, if: {in-shadow: true}, do: {shields: 1}}]}
      - {id: nightstalker-2, name: Nightstalker II, source: house, level: 3, replaces: nightstalker-1, tokens: {shade: 2}, abilities: [{when: defense, if: {in-shadow: true}, do: {shields: 2}}]}
      - {id: nightstalker-3, name: Nightstalker III, source: house, level: 6, replaces: nightstalker-2, tokens: {shade: 3}, abilities: [{when: defense, if: {in-shadow: true}, do: {shields: 3}}]}
      - {id: sleight-1, name: Sleight I, source: house, level: 1, abilities: [{when: move, token: dash, do: {no-reaction: true, no-traps: true}}, {when: always, do: {extra-tokens: 1}}]}
      - {id: sleight-2, name: Sleight II, source: house, level: 3, replaces: sleight-1, abilities: [{when: move, token: dash, do: {no-reaction: true, no-traps: true}}, {when: always, do: {extra-tokens: 2}}]}
      - {id: sleight-3, name: Sleight III, source: house, level: 6, replaces: sleight-2, abilities: [{when: move, token: dash, do: {no-reaction: true, no-traps: true}}, {when: always, do: {extra-tokens: 3}}]}
      - {id: mastermind, name: Mastermind, source: house, level: 10, abilities: [{when: always, do: {extra-spends: 1}}]}
  - id: ranger
    name: Ranger
    hero: Nahias
    source: house
    health: 5
    mana: 3
    mechanism: arrows
    skills:
      - {id: light-step, name: Light Step, source: house, abilities: [{when: move, cost: {mana: 1}, do: {no-reaction: true}}]}
      - {id: hit-and-run, name: Hit and Run, source: house, abilities: [{when: face, do: {swords: 1}}, {when: after-attack, if: {face: true}, do: {move: 1}}]}
      - {id: deadeye-1, name: Deadeye I, source: house, level: 1, abilities: [{when: bullseye, do: {swords: 2}}]}
      - {id: deadeye-2, name: Deadeye II, source: house, level: 3, replaces: deadeye-1, abilities: [{when: bullseye, do: {swords: 3}}]}
      - {id: deadeye-3, name: Deadeye III, source: house, level: 6, replaces: deadeye-2, abilities: [{when: bullseye, do: {swords: 5}}]}
      - {id: steady-hand-1, name: Steady Hand I, source: house, level: 1, abilities: [{when: arrow, cost: {mana: 1}, do: {drop-arrow: 1}}]}
      - {id: steady-hand-2, name: Steady Hand II, source: house, level: 3, replaces: steady-hand-1, abilities: [{when: arrow, cost: {mana: 1}, do: {drop-arrow: 2}}]}
      - {id: steady-hand-3, name: Steady Hand III, source: house, level: 6, replaces: steady-hand-2, abilities: [{when: arrow, cost: {mana: 1}, do: {drop-arrow: 3}}]}
      - {id: piercing-1, name: Piercing I, source: house, level: 1, abilities: [{when: attack, if: {ranged: true}, do: {pierce: 1}}]}
      - {id: piercing-2, name: Piercing II, source: house, level: 3, replaces: piercing-1, abilities: [{when: attack, if: {ranged: true}, do: {pierce: 2}}]}
      - {id: piercing-3, name: Piercing III, source: house, level: 6, replaces: piercing-2, abilities: [{when: attack, if: {ranged: true}, do: {pierce: 4}}]}
      - {id: skirmisher-1, name: Skirmisher I, source: house, level: 1, abilities: [{when: after-attack, limit: turn, do: {safe-move: 1}}]}
      - {id: skirmisher-2, name: Skirmisher II, source: house, level: 3, replaces: skirmisher-1, abilities: [{when: after-attack, limit: turn, do: {safe-move: 2}}]}
      - {id: skirmisher-3, name: Skirmisher III, source: house, level: 6, replaces: skirmisher-2, abilities: [{when: after-attack, limit: turn, do: {safe-move: 3}}]}
      - {id: perfect-shot, name: Perfect Shot, source: house, level: 10, abilities: [{when: always, do: {wider-bullseye: 1}}]}
  - id: shaman
    name: Shaman
    hero: Ajax
    source: house
    health: 5
    mana: 4
    mechanism: elements
    skills:
      - {id: attune, name: Attune, source: house, abilities: [{when: free, cost: {mana: 1}, do: {elements: 1}}]}
      - {id: dark-surge, name: Dark Surge, source: house, abilities: [{when: face, do: {elements: 2, swords: 1}}]}
      - {id: channel, name: Channel, source: house, abilities: [{when: attack, cost: {any-element: 1}, do: {swords: 1}}]}
      - {id: wildfire, name: Wildfire, source: house, abilities: [{when: turn-end, cost: {elements: {fire: 4}}, target: group-near, do: {fire: 2}}]}
      - {id: wellspring, name: Wellspring, source: house, abilities: [{when: turn-end, cost: {elements: {water: 4}}, target: ally, do: {heal: 3}}]}
      - {id: gust, name: Gust, source: house, abilities: [{when: turn-end, cost: {elements: {air: 4}}, do: {move: 2}}]}
      - {id: bedrock, name: Bedrock, source: house, abilities: [{when: turn-end, cost: {elements: {earth: 4}}, do: {guard: 2}}]}
      - {id: flame-spirit-1, name: Flame Spirit I, source: house, level: 1, spirit: {kind: flame, health: 2, defense: 1B, reach: magic, attack: 2Y}, abilities: [{when: free, cost: {elements: {fire: 2}}, do: {summon: true}}]}
      - {id: flame-spirit-2, name: Flame Spirit II, source: house, level: 3, replaces: flame-spirit-1, spirit: {kind: flame, health: 3, defense: 1B, reach: magic, attack: 1Y2O}, abilities: [{when: free, cost: {elements: {fire: 2}}, do: {summon: true}}]}
      - {id: flame-spirit-3, name: Flame Spirit III, source: house, level: 6, replaces: flame-spirit-2, spirit: {kind: flame, health: 5, defense: 1B, reach: magic, attack: 1O3R}, abilities: [{when: free, cost: {elements: {fire: 2}}, do: {summon: true}}]}
      - {id: ice-spirit-1, name: Ice Spirit I, source: house, level: 1, spirit: {kind: ice, health: 4, defense: 2B, reach: melee, attack: 1O, chills: true}, abilities: [{when: free, cost: {elements: {water: 2}}, do: {summon: true}}]}
      - {id: ice-spirit-2, name: Ice Spirit II, source: house, level: 3, replaces: ice-spirit-1, spirit: {kind: ice, health: 6, defense: 3B, reach: melee, attack: 2O, chills: true}, abilities: [{when: free, cost: {elements: {water: 2}}, do: {summon: true}}]}
      - {id: ice-spirit-3, name: Ice Spirit III, source: house, level: 6, replaces: ice-spirit-2, spirit: {kind: ice, health: 8, defense: 3G, reach: melee, attack: 2R, chills: true}, abilities: [{when: free, cost: {elements: {water: 2}}, do: {summon: true}}]}
      - {id: tempest-1, name: Tempest I, source: house, level: 1, abilities: [{when: attack, cost: {elements: {air: 1}}, do: {swords: 2}}]}
      - {id: tempest-2, name: Tempest II, source: house, level: 3, replaces: tempest-1, abilities: [{when: attack, cost: {elements: {air: 1}}, do: {swords: 3}}]}
      - {id: tempest-3, name: Tempest III, source: house, level: 6, replaces: tempest-2, abilities: [{when: attack, cost: {elements: {air: 1}}, do: {swords: 5}}]}
      - {id: stoneskin-1, name: Stoneskin I, source: house, level: 1, abilities: [{when: ally-defense, cost: {elements: {earth: 1}}, do: {shields: 2}}]}
      - {id: stoneskin-2, name: Stoneskin II, source: house, level: 3, replaces: stoneskin-1, abilities: [{when: ally-defense, cost: {elements: {earth: 1}}, do: {shields: 3}}]}
      - {id: stoneskin-3, name: Stoneskin III, source: house, level: 6, replaces: stoneskin-2, abilities: [{when: ally-defense, cost: {elements: {earth: 1}}, do: {shields: 4}}]}
      - {id: oneness, name: Oneness, source: house, level: 10, abilities: [{when: always, do: {every-element: true}}]}

arrows:
  - {id: one-mark, name: One-mark Arrow, source: house, copies: 5, marks: 1, quick: {rerolls: 1}, bullseye: {swords: 1}}
  - {id: two-marks, name: Two-mark Arrow, source: house, copies: 5, marks: 2, quick: {swords: 1}, bullseye: {dice: 1O}, overdraw: {swords: -1}}
  - {id: three-marks, name: Three-mark Arrow, source: house, copies: 2, marks: 3, quick: {swords: 1}, bullseye: {swords: 2}, overdraw: {wounds: 1}}
