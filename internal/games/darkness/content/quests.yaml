# A special rule is written in Go, in quests/, under its id. Its text may cite its own numbers in braces.
quests:
  - id: a
    name: "Quest A: Plague"
    source: book
    summary: Take two Antidotes from the Mobs that hold them, cure the hostages, then face Plague.
    map: a
    horseman: plague
    token: Antidote
    objectives:
      - {kind: seize, count: 2, name: Find the Antidotes, text: Open the Chambers that hold them and kill the Mobs that carry them.}
      - {kind: deliver, count: 2, name: Spread the Cure, text: Bring an Antidote to each hostage.}
      - {kind: defeat, name: Defeat Plague, text: Kill the Horseman.}
    rules:
      - id: antidote-chambers
        name: Antidote Chambers
        source: book
        text: A Chamber with an Antidote draws no Door card. Its Mob carries the Antidote, and the Leader's killer takes it. Heroes can trade it.
      - id: sick-hostages
        name: Sick Hostages
        source: book
        label: Cure the hostage
        mp: 1
        xp: 7
        campaign-xp: 12
        text: With both Antidotes found, spend {mp} MP and an Antidote in a hostage's Zone. The Heroes there Heal fully, and every Hero gains {xp} XP.
      - id: lord-of-plague
        name: Lord of Plague
        source: book
        tier: 3
        campaign-tiers-above: 2
        text: Until both hostages are cured nothing can harm Plague or enter its Zone, and it acts only on Pestilence!

  - id: b
    name: "Quest B: Famine"
    source: book
    summary: Gather the four pieces of the Scroll of Plenty while hunger grows, then face Famine.
    map: b
    horseman: famine
    objectives:
      - {kind: visit, count: 4, name: Gather the Scroll of Plenty, text: Collect a fragment from each of four Chambers.}
      - {kind: defeat, name: Defeat Famine, text: Kill the Horseman.}
    rules:
      - id: scroll-fragments
        name: Scroll Fragments
        source: book
        label: Collect the Scroll fragment
        mp: 1
        xp: 3
        campaign-xp: 6
        text: Spend {mp} MP in a fragment's Zone while no Enemy is there. The collector sheds all Famine, and every Hero gains {xp} XP.
      - id: lord-of-famine
        name: Lord of Famine
        source: book
        tier: 3
        campaign-tiers-above: 2
        text: Until the Scroll is whole nothing can harm Famine or enter its Zone, and it acts only on Growing Hunger!

  - id: c
    name: "Quest C: War"
    source: book
    summary: Hold a small field against wave after wave, seize the spoils, then face War.
    map: c
    horseman: war
    objectives:
      - {kind: slay, count: 5, name: War Fighters, text: Kill Enemies. Every Minion counts.}
      - {kind: plunder, count: 3, name: Spoils of War, text: Take every Chest.}
      - {kind: defeat, name: Defeat War, text: Kill the Horseman.}
    rules:
      - id: war-reinforcements
        name: War Reinforcements
        source: book
        spaces: [2, 4, 6, 8]
        text: Spaces {spaces} of the Darkness track each bring one more Mob to the Roaming Monster Portal.
      - id: body-count
        name: Body Count
        source: book
        text: The Chests stay shut until the first objective is met.
      - id: spoils-of-war
        name: Spoils of War
        source: book
        xp: 3
        campaign-xp: 8
        text: Each Chest taken gives every Hero {xp} XP.
      - id: lord-of-war
        name: Lord of War
        source: book
        tier: 3
        campaign-tiers-above: 2
        text: Until every Chest is taken nothing can harm War or enter its Zone, and it acts only on War Command!

  - id: d
    name: "Quest D: Death"
    source: book
    summary: Carry four broken weapons to four Forges, then face Death.
    map: d
    horseman: death
    token: weapon fragment
    objectives:
      - {kind: reforge, count: 4, name: Reforge the Ancient Weapons, text: Collect each fragment and bring it to a Forge that still has its Time token.}
      - {kind: defeat, name: Defeat Death, text: Kill the Horseman.}
    rules:
      - id: ancient-weapons
        name: Ancient Weapons
        source: book
        label: Collect the weapon fragment
        action: true
        text: Spend an action in a fragment's Zone to carry it. Heroes can trade it.
      - id: magical-forges
        name: Magical Forges
        source: book
        text: Each Forge starts with a Time token. In the campaign it does no ordinary work until that is gone.
      - id: reforging
        name: Reforging the Weapons
        source: book
        label: Reforge the weapon
        mp: 1
        xp: 3
        campaign-xp: 6
        tier: 3
        text: Spend {mp} MP and a fragment at a Forge with a Time token and no Enemy. The token goes, the Hero draws a Mob item, and every Hero gains {xp} XP.
      - id: lord-of-death
        name: Lord of Death
        source: book
        tier: 3
        campaign-tiers-above: 2
        text: Until all four weapons are reforged nothing can harm Death or enter its Zone, and it acts only on Death Upon Us!

  - id: final
    name: "Final Quest: The Four Horsemen"
    source: book
    summary: Break four Stones, then fight all four Horsemen in a Hall that crumbles as they fall.
    map: final
    finale: true
    objectives:
      - {kind: visit, count: 4, name: Destroy the Apocalypse Stones, text: Break the Stone in each of four Chambers to enter the Hall.}
      - {kind: bosses, count: 4, name: Defeat the Four Horsemen, text: Kill them all.}
    rules:
      - id: apocalypse-stones
        name: Apocalypse Stones
        source: book
        label: Destroy the Apocalypse Stone
        action: true
        xp: 7
        campaign-xp: 7
        text: Spend an action in a Stone's Zone to destroy it. Every Hero gains {xp} XP.
      - id: boss-fight
        name: Boss Fight
        source: book
        tokens: 1
        campaign-tokens: 2
        text: The last Stone takes the party to the middle of the Hall, with full Health and Mana and {tokens} Famine and {tokens} Plague each. The Horsemen give no XP there.
      - id: collapsing-rings
        name: Collapsing Rings
        source: book
        text: The first Horseman to die takes the Outer Ring with it, and the second the Middle Ring. Everyone on a falling ring moves inward.
      - id: no-campaign-loot
        name: Bare Chambers
        source: book
        text: In the campaign, the Chambers hold no Loot.

  - id: skirmish
    name: Skirmish
    source: house
    summary: A short first game on the base rules. Horsemen can be mixed in.
    map: skirmish
    objectives:
      - {kind: reveal, count: 2, name: Reveal both Chambers, text: Open a door into each.}
      - {kind: clear, name: Clear the Dungeon, text: Leave no Enemy standing.}
    rules:
      - id: the-lair-wakes
        name: The Lair Wakes
        source: house
        xp: 3
        text: When both Chambers are open every Hero gains {xp} XP, and a Roaming Monster spawns unless one has already appeared.
