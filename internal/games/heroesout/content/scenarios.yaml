# A map gives each room's row, column and treasure; a passage joins each neighbouring pair of a chain.
# A host can take another boss (KHO-37). It then keeps its rules, and drops its story.
scenarios:
  - id: "21"
    name: DIY Stone Troll
    summary: "Haul crates to the Laboratory while the first heroes arrive."
    goal: "Guard the Vault, bring the crates to the Laboratory, and gather attacks for what comes next."
    source: book
    host: true
    bars: [stone-troll]
    rules: [unsettling-vibes, special-delivery, do-it-yourself, its-alive, clumsy-troll]
    bosses: [troll]
    map:
      source: house
      rooms:
        - {room: laboratory, row: 0, column: 0, treasure: 1}
        - {room: beast-trainer, row: 0, column: 1, treasure: 2}
        - {room: graveyard, row: 0, column: 2, treasure: 2, portal: true}
        - {room: sewers, row: 1, column: 2, treasure: 2}
        - {room: apothecary, row: 1, column: 3, treasure: 2}
        - {room: cells, row: 1, column: 4, treasure: 1}
        - {room: blacksmith, row: 2, column: 0, treasure: 2}
        - {room: workshop, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: study, row: 2, column: 3, treasure: 3}
        - {room: library, row: 2, column: 4, treasure: 1, portal: true}
      passages:
        - [laboratory, beast-trainer, graveyard, sewers, vault]
        - [cells, apothecary, sewers]
        - [blacksmith, workshop, vault, study, library]
  - id: "22"
    name: The Gorgon's Groove
    summary: "A concert draws fans to whoever holds the Golden Ticket."
    goal: "Guard the Vault, mind where the Ticket lies, and gather attacks for what comes next."
    source: book
    host: true
    bars: [gorgon]
    rules: [collapsed-chamber, golden-ticket, superfan]
    bosses: [gorgon]
    map:
      source: house
      rooms:
        - {room: workshop, row: 0, column: 1, treasure: 1}
        - {room: beast-trainer, row: 0, column: 2, treasure: 2}
        - {room: blacksmith, row: 0, column: 3, treasure: 2}
        - {room: guardians, row: 0, column: 4, treasure: 3, portal: true}
        - {room: apothecary, row: 1, column: 0, treasure: 1}
        - {room: vault, row: 1, column: 1, treasure: 4}
        - {room: study, row: 1, column: 2, treasure: 1}
        - {room: builder, row: 1, column: 3, treasure: 2}
        - {room: library, row: 1, column: 4, treasure: 3}
        - {room: cells, row: 2, column: 0, treasure: 2}
        - {room: graveyard, row: 2, column: 1, treasure: 1}
        - {room: sewers, row: 2, column: 3, treasure: 2, portal: true}
      passages:
        - [guardians, blacksmith, builder, study, vault, apothecary, cells]
        - [library, builder, sewers]
        - [beast-trainer, study]
        - [workshop, vault, graveyard]
  - id: "23"
    name: Community Service
    summary: "Dig your way to a sealed gate, with a vampire for a consultant."
    goal: "Build rooms from the Builder to the Guardians before wave 1 ends, and gather Scrolls."
    source: book
    host: true
    bars: [spiders]
    rules: [find-the-gate, rusty-guardians, sorcerers-apprentice, devils-share, treacherous-traps]
    bosses: [guardians]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 2}
        - {room: library, row: 0, column: 1, treasure: 3}
        - {room: vault, row: 1, column: 1, treasure: 4, portal: true}
        - {room: builder, row: 1, column: 2, treasure: 3}
        - {room: guardians, row: 1, column: 6, treasure: 3, portal: true}
      passages:
        - [cells, library, vault, builder]
      rows: 3
      columns: 7
      unbuilt: [blacksmith, workshop, apothecary, graveyard, study, sewers, beast-trainer]
  - id: "24"
    name: Family Ties
    summary: "The Dragon is in chains, and something keeps moving the furniture."
    goal: "Guard the Vault, and gather attacks and movement for what comes next."
    source: book
    bars: [dragon, gnolls, werewolf, puppies]
    rules: [chained-dragon, dungeon-hatch, lurking-shadow, hit-and-run, gnoll-stampede, werewolf-puppies]
    bosses: [werewolf]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 2}
        - {room: vault, row: 0, column: 1, treasure: 4}
        - {room: blacksmith, row: 0, column: 2, treasure: 3}
        - {room: workshop, row: 0, column: 3, treasure: 2}
        - {room: apothecary, row: 0, column: 4, treasure: 2}
        - {room: sewers, row: 1, column: 4, treasure: 2, portal: true}
        - {room: study, row: 2, column: 1, treasure: 1}
        - {room: library, row: 2, column: 2, treasure: 1, portal: true}
        - {room: graveyard, row: 2, column: 3, treasure: 1}
        - {room: beast-trainer, row: 2, column: 4, treasure: 2}
      passages:
        - [cells, vault, blacksmith, workshop, apothecary, sewers, beast-trainer, graveyard, library, study]
  - id: "25"
    name: Gilded Loyalty
    summary: "The Imps have a new employer, and a price."
    goal: "Guard the Vault, and leave coins in the Builder to hire the Imps."
    source: book
    host: true
    bars: [imps, vampire, bats]
    rules: [into-the-night, freelance-henchmen, get-em-boys, slash-them, night-shift, henchmen]
    bosses: [vampire]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 1}
        - {room: library, row: 0, column: 1, treasure: 2}
        - {room: study, row: 0, column: 2, treasure: 2}
        - {room: apothecary, row: 1, column: 2, treasure: 2}
        - {room: sewers, row: 1, column: 3, treasure: 1}
        - {room: guardians, row: 1, column: 4, treasure: 1, portal: true}
        - {room: builder, row: 2, column: 0, treasure: 2}
        - {room: workshop, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: graveyard, row: 2, column: 3, treasure: 3}
        - {room: blacksmith, row: 3, column: 3, treasure: 2}
        - {room: beast-trainer, row: 3, column: 4, treasure: 1, portal: true}
      passages:
        - [cells, library, study, apothecary, vault]
        - [guardians, sewers, apothecary]
        - [builder, workshop, vault, graveyard, blacksmith, beast-trainer]
  - id: "26"
    name: Safety Drill
    summary: "Keep the witch's cauldron fed with frogs."
    goal: "Guard the Vault, keep a frog in the Apothecary, and gather Beasts."
    source: book
    host: true
    bars: [shroom-troop]
    rules: [enhanced-defenses, myco-brewing]
    bosses: [cauldron]
    map:
      source: house
      rooms:
        - {room: apothecary, row: 0, column: 0, treasure: 1}
        - {room: sewers, row: 0, column: 1, treasure: 2, portal: true}
        - {room: guardians, row: 0, column: 2, treasure: 2}
        - {room: workshop, row: 1, column: 2, treasure: 2}
        - {room: cells, row: 1, column: 3, treasure: 1}
        - {room: graveyard, row: 2, column: 0, treasure: 2, portal: true}
        - {room: beast-trainer, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: blacksmith, row: 2, column: 3, treasure: 3}
        - {room: study, row: 3, column: 3, treasure: 2}
        - {room: library, row: 3, column: 4, treasure: 1, portal: true}
      passages:
        - [apothecary, sewers, guardians, workshop, vault]
        - [cells, workshop]
        - [graveyard, beast-trainer, vault, blacksmith, study, library]
  - id: "27"
    name: Under Siege
    summary: "The King's army is at the gate, with its paperwork."
    goal: "Guard the Vault, thin out the Bureaucrats, and gather attacks for what comes next."
    source: book
    host: true
    bars: [king-slime, slimes]
    rules: [under-renovations, kings-army, slimy-bureaucrats, the-merger, the-jewel-rises]
    bosses: [king-slime]
    map:
      source: house
      rooms:
        - {room: guardians, row: 0, column: 0, treasure: 2, portal: true}
        - {room: builder, row: 0, column: 1, treasure: 3}
        - {room: graveyard, row: 0, column: 2, treasure: 2}
        - {room: beast-trainer, row: 1, column: 2, treasure: 3}
        - {room: cells, row: 1, column: 4, treasure: 1}
        - {room: workshop, row: 2, column: 0, treasure: 2}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: apothecary, row: 2, column: 3, treasure: 3}
        - {room: sewers, row: 2, column: 4, treasure: 2, portal: true}
        - {room: study, row: 3, column: 2, treasure: 3}
        - {room: library, row: 3, column: 3, treasure: 2}
      passages:
        - [guardians, builder, graveyard, beast-trainer, vault]
        - [workshop, blacksmith, vault, apothecary, sewers, cells]
        - [vault, study, library]
  - id: "28"
    name: Pest Control
    summary: "Faerie eggs are closing the dungeon room by room."
    goal: "Guard the Vault, and gather Potions against the eggs."
    source: book
    host: true
    bars: [faeries]
    rules: [spreading-plague, magic-ticks, quarantine, pesticide]
    bosses: [treant]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 2, treasure: 1}
        - {room: beast-trainer, row: 1, column: 0, treasure: 3}
        - {room: library, row: 1, column: 2, treasure: 3}
        - {room: sewers, row: 1, column: 4, treasure: 2, portal: true}
        - {room: workshop, row: 2, column: 0, treasure: 2}
        - {room: blacksmith, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: study, row: 2, column: 3, treasure: 3}
        - {room: apothecary, row: 2, column: 4, treasure: 2}
        - {room: vortex, row: 3, column: 3, treasure: 2}
        - {room: graveyard, row: 3, column: 4, treasure: 3}
      passages:
        - [beast-trainer, workshop, blacksmith, vault, study, apothecary, sewers]
        - [cells, library, vault]
        - [graveyard, vortex, study]
  - id: "29"
    name: The Ultimate Price
    summary: "A necromancer brings an army that grows as it fights."
    goal: "Guard the Vault, thin out the Skeletons, and gather attacks for what comes next."
    source: book
    host: true
    bars: [skeletons, reaper]
    rules: [ballroom, skeleton-cards, undead-army, necromancer, the-ultimate-price]
    story: [the-high-witch, trapped-in-time]
    bosses: [reaper]
    map:
      source: house
      rooms:
        - {room: vortex, row: 0, column: 0, treasure: 1}
        - {room: graveyard, row: 0, column: 1, treasure: 2, portal: true}
        - {room: beast-trainer, row: 0, column: 2, treasure: 2}
        - {room: workshop, row: 1, column: 2, treasure: 3}
        - {room: cells, row: 1, column: 4, treasure: 1}
        - {room: library, row: 2, column: 0, treasure: 2, portal: true}
        - {room: study, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: blacksmith, row: 2, column: 3, treasure: 3}
        - {room: builder, row: 2, column: 4, treasure: 2, portal: true}
        - {room: apothecary, row: 3, column: 2, treasure: 3}
        - {room: sewers, row: 3, column: 3, treasure: 2}
      passages:
        - [vortex, graveyard, beast-trainer, workshop, vault]
        - [library, study, vault, blacksmith, builder, cells]
        - [vault, apothecary, sewers]
  - id: "30"
    name: The Forever King
    summary: "Break out of your own Cells, and reach the Dragon in time."
    goal: "Guard the Vault, and bring the Key to the Dragon before wave 1 ends."
    source: book
    bars: [dragon, vampire, bats]
    rules: [imprisoned, opportunity-attack, prison-break, epic-training, caged-dragon, dragon-rage, time-to-end-this]
    bosses: [mad-dragon, vampiric-king]
    map:
      source: house
      rooms:
        - {room: cells, row: 0, column: 3, treasure: 2}
        - {room: sewers, row: 0, column: 4, treasure: 2, portal: true}
        - {room: blacksmith, row: 1, column: 2, treasure: 3}
        - {room: workshop, row: 1, column: 3, treasure: 3}
        - {room: apothecary, row: 1, column: 4, treasure: 2}
        - {room: graveyard, row: 2, column: 0, treasure: 2, portal: true}
        - {room: study, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: beast-trainer, row: 2, column: 3, treasure: 1}
        - {room: library, row: 2, column: 4, treasure: 3, portal: true}
      passages:
        - [cells, sewers, apothecary, workshop, blacksmith, vault]
        - [graveyard, study, vault, beast-trainer, library]
        - [beast-trainer, workshop]
  - id: "h1"
    name: Silent Night
    summary: "Read baby Cthulhu to sleep, and hold out."
    goal: "Keep treasure 4 in the Vault through both waves."
    source: book
    bars: [cthulhu]
    rules: [bedtime-stories, keep-it-quiet]
    map:
      source: house
      rooms:
        - {room: guardians, row: 0, column: 0, treasure: 2}
        - {room: blacksmith, row: 0, column: 1, treasure: 1}
        - {room: workshop, row: 1, column: 0, treasure: 1}
        - {room: sewers, row: 1, column: 1, treasure: 0}
        - {room: library, row: 1, column: 4, treasure: 2}
        - {room: graveyard, row: 2, column: 0, treasure: 0}
        - {room: vault, row: 2, column: 1, treasure: 4}
        - {room: apothecary, row: 2, column: 2, treasure: 0}
        - {room: beast-trainer, row: 2, column: 3, treasure: 1}
        - {room: cells, row: 2, column: 4, treasure: 1}
        - {room: study, row: 3, column: 1, treasure: 0}
      passages:
        - [library, cells, beast-trainer, apothecary, vault]
        - [guardians, blacksmith, sewers, vault, study]
        - [workshop, sewers]
        - [graveyard, vault]
  - id: "h2"
    name: The More the Merrier
    summary: "Seven rowdy puppies must not wake the baby."
    goal: "Keep treasure 4 in the Vault, and every Gnoll out of it, through both waves."
    source: book
    bars: [cthulhu, gnolls]
    rules: [gnoll-puppies, puppy-pandemonium, keep-it-really-quiet]
    map:
      source: house
      rooms:
        - {room: graveyard, row: 0, column: 1, treasure: 1}
        - {room: workshop, row: 0, column: 2, treasure: 2, portal: true}
        - {room: beast-trainer, row: 1, column: 1, treasure: 1}
        - {room: blacksmith, row: 1, column: 2, treasure: 2}
        - {room: cells, row: 2, column: 0, treasure: 2}
        - {room: apothecary, row: 2, column: 1, treasure: 1}
        - {room: vault, row: 2, column: 2, treasure: 4}
        - {room: study, row: 2, column: 3, treasure: 2}
        - {room: library, row: 3, column: 2, treasure: 2}
        - {room: sewers, row: 3, column: 3, treasure: 1, portal: true}
      passages:
        - [graveyard, workshop, blacksmith, vault]
        - [beast-trainer, blacksmith]
        - [cells, apothecary, vault, study]
        - [vault, library, sewers]
  - id: "h3"
    name: Santa Baby
    summary: "Puppies, a sleeping baby, and the whole Guild in fancy dress."
    goal: "Keep treasure 4 in the Vault through both waves."
    source: book
    bars: [cthulhu, gnolls]
    rules: [party-puppies, wise-men, vault-stories, thank-you-santa]
    map:
      source: house
      rooms:
        - {room: apothecary, row: 0, column: 2, treasure: 2}
        - {room: guardians, row: 0, column: 3, treasure: 3, portal: true}
        - {room: sewers, row: 1, column: 2, treasure: 1}
        - {room: cells, row: 2, column: 0, treasure: 2}
        - {room: study, row: 2, column: 1, treasure: 1}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: workshop, row: 2, column: 3, treasure: 1}
        - {room: beast-trainer, row: 2, column: 4, treasure: 2}
        - {room: blacksmith, row: 3, column: 1, treasure: 2}
        - {room: graveyard, row: 3, column: 2, treasure: 1}
        - {room: library, row: 3, column: 3, treasure: 2}
      passages:
        - [guardians, apothecary, sewers, vault]
        - [cells, study, vault, workshop, beast-trainer]
        - [vault, graveyard, library]
        - [blacksmith, graveyard]
  - id: "hungry-troll"
    name: Hungry Troll
    summary: "The booklet's own mix: protect the last Lizardfolk. It shows the boss of 21."
    goal: "Keep the Lizardfolk alive, guard the Vault, and gather attacks for the Troll."
    source: book
    host: true
    mix: true
    bars: [lizardfolk, stone-troll]
    rules: [endangered-species, hatchlings]
    story: [hungry]
    bosses: [troll]
    map:
      source: sourced
      rooms:
        - {room: cells, row: 0, column: 0, treasure: 2}
        - {room: laboratory, row: 0, column: 3, treasure: 1, portal: true}
        - {room: beast-trainer, row: 1, column: 0, treasure: 1}
        - {room: sewers, row: 1, column: 2, treasure: 3}
        - {room: study, row: 1, column: 3, treasure: 2}
        - {room: library, row: 1, column: 4, treasure: 1}
        - {room: graveyard, row: 2, column: 0, treasure: 2}
        - {room: apothecary, row: 2, column: 1, treasure: 3}
        - {room: vault, row: 2, column: 2, treasure: 4, portal: true}
        - {room: blacksmith, row: 2, column: 3, treasure: 3}
        - {room: workshop, row: 2, column: 4, treasure: 2}
      passages:
        - [cells, beast-trainer, graveyard, apothecary, vault, blacksmith, workshop, library, study, laboratory]
        - [vault, sewers]
