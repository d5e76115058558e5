# A special rule is in force all game unless it names a wave. As it comes into force it may
# retype and close rooms, place and remove things, change the Guild deck and open a pack.
# do names what else it does, in the package scenarios. Counts of Guild cards and the rooms
# of start tokens are house (docs/keep-the-heroes-out.md).
special-rules:
  # 21
  - {id: unsettling-vibes, name: Unsettling Vibes, source: book, retype: {laboratory: [skull]}, text: "The Laboratory is a Skull room."}
  - id: special-delivery
    name: Special Delivery
    source: book
    wave: 1
    place: [{token: crate, n: 5, room: graveyard}]
    text: Five crates start in the Graveyard. Monsters carry them like resources.
  - id: do-it-yourself
    name: Do It Yourself
    source: book
    wave: 1
    add-cards: {assembling-the-troll: 3}
    do: deliver
    card: assembling-the-troll
    token: crate
    room: laboratory
    text: Each Assembling the Troll card uses up the crates in the Laboratory, and everyone draws a card. With none there, everyone discards one.
  - id: its-alive
    name: It's Alive!
    source: book
    wave: 2
    remove-cards: [assembling-the-troll]
    remove: [{token: crate, room: laboratory}]
    text: The Assembling the Troll cards and the crates in the Laboratory leave the game.
  - id: clumsy-troll
    name: Clumsy Troll
    source: book
    wave: 2
    do: cave-in
    token: crate
    room: laboratory
    text: Each crate left elsewhere burns a Guild card, whose hero drops into the Laboratory exhausted.

  # 22
  - id: collapsed-chamber
    name: Collapsed Chamber
    source: book
    retype: {builder: [swords, hats, eye, crossbones]}
    close: [builder]
    text: The Builder has all four common types and no action.
  - id: golden-ticket
    name: Golden Ticket
    source: book
    place: [{token: ticket, room: study}]
    do: bigger-hand
    token: ticket
    n: 1
    text: Monsters carry the Ticket like a resource. End your turn with a monster in its room to draw one more card.
  - id: superfan
    name: Superfan
    source: book
    remove-cards: [warrior]
    add-cards: {fanclub: 4}
    do: fans
    card: fanclub
    token: ticket
    n: 2
    text: Fanclub cards replace the Warriors. Each summons two Warriors in the Ticket's room.

  # 23
  - id: find-the-gate
    name: Find the Gate
    source: book
    retype: {builder: [swords, hats, eye, crossbones]}
    place: [{token: coin, n: 2, room: builder}]
    do: find-the-gate
    room: guardians
    text: The Builder has all four common types, and the Vault stands in for a missing room. Build a way to the Guardians before wave 1 ends, or lose.
  - {id: rusty-guardians, name: Rusty Guardians, source: book, close: [guardians], text: "The Guardians room has no action."}
  - {id: sorcerers-apprentice, name: Sorcerer's Apprentice, source: book, do: scroll-pile, text: "The Scrolls form a face-up pile in one place of the offer."}
  - id: devils-share
    name: The Devil's Share
    source: book
    add-cards: {prisoner: 3}
    place: [{figure: jailed-vampire, room: cells}]
    do: devils-share
    card: prisoner
    token: book
    room: cells
    n: 2
    text: Each Prisoner card trades every book in the Cells for a Scroll. With no book there, two Guild cards go to the Cells.
  - {id: treacherous-traps, name: Treacherous Traps, source: book, wave: 2, do: treacherous-traps, text: "A monster that enters a room with a trap springs one, for 1 melee damage. The trap that it carries is safe."}
  - {id: mecha-spiders, name: Mecha Spiders, source: book, wave: 2, do: minions, figure: mecha-spider, n: 2, text: "Before each Boss card, two Mecha Spiders are summoned in the Guardians' room."}
  - {id: iron-guardians, name: Iron Guardians, source: book, wave: 2, do: appease, kind: scroll, text: "They cannot be attacked. With a monster in their room, discard a Scroll on your turn to deal 1 damage."}

  # 24
  - {id: chained-dragon, name: Chained Dragon, source: book, place: [{figure: chained-dragon, room: cells}], text: "The Dragon lies chained in the Cells, and heroes ignore her."}
  - {id: dungeon-hatch, name: Dungeon Hatch, source: book, place: [{token: hatch, room: study}], text: "A Gnoll on the hatch, in the Study, leaves the dungeon at the end of a turn."}
  - id: lurking-shadow
    name: Lurking Shadow
    source: book
    wave: 1
    add-cards: {invader: 2}
    place: [{token: flag, room: workshop}, {token: flag, room: apothecary}, {token: flag, room: graveyard}, {token: flag, room: beast-trainer}]
    do: shuffle-types
    card: invader
    token: flag
    text: Each Invader card shuffles the types of the four flagged rooms, and another Guild card is resolved.
  - id: hit-and-run
    name: Hit and Run
    source: book
    wave: 2
    opens: pack-d
    remove-cards: [invader]
    add-cards: {traitor: 2}
    do: hit-and-run
    card: traitor
    figure: fleeing-gnoll
    token: hatch
    text: Traitor cards replace the Invaders. For each, one Gnoll strikes a monster if it can, and its whole room of Gnolls steps toward the hatch.
  - id: gnoll-stampede
    name: Gnoll Stampede
    source: book
    wave: 2
    place: [{figure: fleeing-gnoll, n: 7, room: vault}]
    do: stampede
    figure: fleeing-gnoll
    token: hatch
    text: Seven Gnolls run from the Vault. After each turn one steps toward the hatch, and an attack on one sends the others in its room a step. If one gets out, you lose.
  - id: werewolf-puppies
    name: Werewolf Puppies
    source: book
    wave: 2
    do: reunion
    figure: lost-puppy
    others: [fleeing-gnoll, chained-dragon]
    prize: pack-j
    text: A defeated Gnoll leaves a puppy to carry. All six in the Vault win when the deck ends, or at once with the Werewolf and the Dragon there.
  - id: the-werewolf-returns
    name: The Werewolf Returns
    source: book
    wave: 2
    do: ally
    figure: fleeing-gnoll
    text: After his Boss card he strikes an enemy in his room, or steps toward the nearest Gnoll. With no Gnoll left he goes to the Vault. If he falls, you lose.

  # 25
  - {id: into-the-night, name: Into the Night, source: book, retype: {cells: [skull], guardians: [special]}, text: "The Cells are a Skull room, and the Guardians a Special one."}
  - id: freelance-henchmen
    name: Freelance Henchmen
    source: book
    wave: 1
    close: [builder]
    do: imps-arrive
    figure: guild-imp
    text: After each turn a flag is turned up, and an enemy Imp is summoned in a room of its type or a Special room. Coins left in the Builder can hire the Imps for wave 2.
  - id: get-em-boys
    name: Get'em Boys
    source: book
    add-cards: {get-em-boys: 2}
    do: get-em-boys
    card: get-em-boys
    n: 2
    text: While the Imps work for the Guild, this card resolves two more Guild cards. Hired, they set a trap in each of their rooms.
  - id: slash-them
    name: Slash Them
    source: book
    add-cards: {slash-them: 2}
    do: slash-them
    card: slash-them
    n: 2
    text: While the Imps work for the Guild, this card burns two Guild cards. Hired, each Imp makes a melee attack.
  - id: night-shift
    name: Night Shift
    source: book
    wave: 2
    do: night-shift
    token: coin
    room: builder
    figure: imp
    others: [guild-imp]
    cards: [get-em-boys, slash-them]
    text: One coin from the Builder hires the Imps, and each further coin keeps one of their cards in the deck. Unhired, they leave.
  - id: henchmen
    name: Henchmen
    source: book
    wave: 2
    do: imps-arrive
    figure: imp
    text: Hired Imps are monsters that each player commands on their own turn. After each turn a flag brings another.

  # 26
  - {id: enhanced-defenses, name: Enhanced Defenses, source: book, retype: {guardians: [swords, hats, eye, crossbones]}, text: "The Guardians room has all four common types."}
  - id: myco-brewing
    name: Myco-brewing
    source: book
    add-cards: {magic-cauldron: 2}
    place: [{figure: cauldron, room: apothecary}]
    do: brew
    card: magic-cauldron
    token: frog
    room: apothecary
    text: Each Magic Cauldron card takes a frog from the Apothecary, and everyone draws a card. With no frog there, everyone destroys one.
  - {id: shiitake-showdown, name: Shiitake Showdown, source: book, wave: 2, do: minions, figure: wild-shroom, n: 2, text: "Before each Boss card, two Shrooms are summoned in the Cauldron's room."}
  - {id: overload, name: Overload the Stew, source: book, wave: 2, do: appease, kind: beast, text: "The Cauldron cannot be attacked. With a monster in its room, discard a Beast on your turn to deal 1 damage."}

  # 27
  - id: under-renovations
    name: Under Renovations
    source: book
    retype: {builder: [swords, hats, eye, crossbones]}
    close: [builder]
    text: The Builder has all four common types and no action.
  - id: kings-army
    name: The King's Army
    source: book
    wave: 1
    add-cards: {king-bruce: 1}
    do: kings-army
    card: king-bruce
    n: 3
    text: King Bruce II resolves three more Guild cards, and everyone draws a card.
  - id: slimy-bureaucrats
    name: Slimy Bureaucrats
    source: book
    add-cards: {slimy-bureaucrat: 1}
    do: bureaucrats
    card: slimy-bureaucrat
    figure: bureaucrat
    text: Each Bureaucrat card summons Slimes in its rooms. Then every room with an exhausted one gains another, and wakes.
  - {id: the-merger, name: The Merger, source: book, wave: 2, remove-cards: [king-bruce], remove: [{figure: bureaucrat}], text: "King Bruce II and every Bureaucrat in the dungeon are gone."}
  - {id: the-jewel-rises, name: The Jewel Rises, source: book, wave: 2, do: flip-room, room: guardians, into: vortex, text: "The Guardians room becomes the Vortex, and the Gadget pile leaves the offer."}
  - {id: all-hail, name: All Hail the King Slime, source: book, wave: 2, do: sheds, figure: bureaucrat, text: "Each melee attack on him leaves an exhausted Bureaucrat in his room."}

  # 28
  - {id: spreading-plague, name: Spreading Plague, source: book, retype: {graveyard: [crossbones], vortex: [eye]}, text: "The Graveyard is a Crossbones room, and the Vortex an Eye room."}
  - id: magic-ticks
    name: Magic Ticks
    source: book
    add-cards: {infestation: 4}
    place: [{token: egg, n: 2, room: beast-trainer}, {token: egg, room: graveyard}]
    do: infest
    card: infestation
    kind: potion
    token: egg
    type: crossbones
    n: 2
    text: For each Infestation card someone discards a Potion, or an egg is laid in a Crossbones room, two at most in each. With no egg left, another Guild card is resolved.
  - {id: quarantine, name: Quarantine, source: book, do: quarantine, token: egg, text: "A room with an egg has no action."}
  - {id: nest, name: The Nest, source: house, wave: 2, do: nest, token: egg, n: 3, text: "An egg is laid in each of the three rooms farthest from the Vault."}
  - {id: hatching-eggs, name: Hatching Eggs, source: book, wave: 2, do: hatch, token: egg, figure: wild-faerie, text: "Before each Boss card, each egg summons a Faerie and wakes its room. Ranged attacks cannot target Faeries."}
  - {id: pesticide, name: Pesticide, source: book, wave: 2, do: pesticide, kind: potion, token: egg, text: "Once the boss has entered, discard a Potion on your turn to remove an egg from a room where you have a monster."}
  - {id: last-egg, name: The Last Egg, source: book, wave: 2, do: last-token, token: egg, text: "Remove the last egg to win."}

  # 29
  - id: ballroom
    name: Ballroom
    source: book
    retype: {builder: [swords, hats, eye, crossbones]}
    close: [builder]
    text: The Builder has all four common types and no action.
  - {id: skeleton-cards, name: Skeleton Cards, source: book, add-cards: {skeleton: 1}, do: summons, card: skeleton, figure: undead, text: "Each Skeleton card summons enemy Skeletons in its rooms."}
  - {id: undead-army, name: Undead Army, source: book, do: multiply, figure: undead, text: "Each time an enemy Skeleton attacks, another rises exhausted beside it."}
  - id: necromancer
    name: Necromancer
    source: book
    wave: 1
    add-cards: {rigor-mortis: 2}
    place: [{figure: necromancer, room: vortex}]
    do: necromancer
    card: rigor-mortis
    figure: undead
    room: vortex
    n: 2
    text: Each Rigor Mortis card wakes every room with a Skeleton. If there is none, two are summoned in the Vortex.
  - {id: the-ultimate-price, name: The Ultimate Price, source: book, wave: 2, remove-cards: [rigor-mortis], remove: [{figure: necromancer}], text: "The Necromancer and the Rigor Mortis cards are gone."}
  - {id: the-high-witch, name: The High Witch, source: book, wave: 2, do: high-witch, clan: cynthia, text: "The Witches, if they are in play, become Cynthia: one figure, her own cards, the Loot that they had won and a new hand."}
  - {id: trapped-in-time, name: Trapped in Time, source: book, wave: 2, close: [vortex], text: "The Vortex has no action."}
  - id: demons-jewel
    name: Demon's Jewel
    source: book
    wave: 2
    do: demons-jewel
    token: jewel
    text: The Reaper cannot be hurt in the Jewel's room, and takes it with him. Monsters may carry it off, but ending your turn beside it costs a monster or a card, and a hero beside it takes it back to him.

  # 30
  - {id: imprisoned, name: Imprisoned, source: book, opens: pack-k, do: start-in, room: cells, text: "Every monster starts in the Cells."}
  - {id: opportunity-attack, name: Opportunity Attack, source: book, do: opportunity-attack, token: crate, text: "A monster that leaves a room with an exhausted hero first takes 1 melee damage, unless it carries a crate."}
  - {id: prison-break, name: Prison Break, source: book, place: [{token: crate, n: 6, room: cells}, {token: key, room: cells}], text: "Six crates and the Key start in the Cells. Monsters carry them like resources."}
  - id: epic-training
    name: Epic Training
    source: book
    wave: 1
    add-cards: {forever-king: 3}
    do: epic-training
    card: forever-king
    text: Each Forever King card makes a class of your choice Epic. Everyone draws a card, and another Guild card is resolved.
  - id: caged-dragon
    name: Caged Dragon
    source: book
    wave: 1
    place: [{figure: chained-dragon, room: beast-trainer}]
    do: caged-dragon
    token: key
    room: beast-trainer
    figure: chained-dragon
    clan: dragon
    n: 2
    text: Bring the Key to the Beast Trainer and activate to free the Dragon. You gain her, her cards and a hand of 7. If wave 1 ends first, she goes mad.
  - id: dragon-rage
    name: Dragon Rage
    source: book
    wave: 2
    boss: mad-dragon
    remove-cards: [forever-king]
    close: [beast-trainer]
    do: dragon-rage
    room: beast-trainer
    kind: beast
    text: Fire clears the Beast Trainer of every figure and of its action. The Beasts leave the Loot, and the Forever King cards the deck.
  - {id: nanny, name: Nanny, source: book, wave: 2, do: calm, figure: puppy, prize: pack-i, text: "All six Puppies in the Dragon's room calm her, and you win."}
  - {id: time-to-end-this, name: Time to End This, source: book, wave: 2, boss: vampiric-king, remove-cards: [forever-king], do: take-token, token: key, text: "The Forever King cards leave the deck. The King enters in the Key's room, and takes it."}

  # H1 to H3
  - id: bedtime-stories
    name: Bedtime Stories
    source: book
    add-cards: {librarian: 2}
    place: [{figure: baby-cthulhu, room: library}, {token: book, room: library}]
    do: bedtime
    card: librarian
    token: book
    room: library
    n: 2
    text: Each Librarian card uses up the books in the Library, sending a Guild card to the Cells for each. With no book there, two more Guild cards are resolved.
  - {id: keep-it-quiet, name: Keep It Quiet, source: book, do: quiet, room: library, text: "No swarm may start in the Library."}
  - id: gnoll-puppies
    name: Gnoll Puppies
    source: book
    place: [{figure: gnoll-puppy, n: 2, room: workshop}, {figure: gnoll-puppy, n: 2, room: beast-trainer}, {figure: gnoll-puppy, n: 3, room: sewers}]
    text: A hero's attack drives a Gnoll a room toward the Vault. Monsters carry them like resources, but not through portals.
  - id: puppy-pandemonium
    name: Puppy Pandemonium
    source: book
    add-cards: {puppies: 4}
    do: pandemonium
    card: puppies
    figure: gnoll-puppy
    text: Each Puppies card moves all the Gnolls of a room of your choice one room toward the Vault.
  - id: keep-it-really-quiet
    name: Keep It Really Quiet
    source: book
    place: [{figure: baby-cthulhu, room: vault}]
    do: wakes-and-loses
    room: vault
    figure: gnoll-puppy
    text: No swarm may start in the Vault. If a Gnoll reaches it, Cthulhu wakes and you lose.
  - id: party-puppies
    name: Gnoll Puppies
    source: book
    place: [{figure: gnoll-puppy, n: 2, room: apothecary}, {figure: gnoll-puppy, n: 3, room: beast-trainer}, {figure: gnoll-puppy, n: 2, room: library}]
    text: A hero's attack drives a Gnoll a room toward the Vault. Monsters carry them like resources, but not through portals.
  - {id: wise-men, name: Epic Mages, source: book, do: epic-class, figure: mage, text: "The Mages are Epic: each closes the portal of a room that he charges into."}
  - id: vault-stories
    name: Bedtime Stories
    source: book
    add-cards: {librarian: 2}
    place: [{figure: baby-cthulhu, room: vault}, {token: book, room: vault}]
    do: bedtime
    card: librarian
    token: book
    room: vault
    n: 2
    text: Each Librarian card uses up the books in the Vault, sending a Guild card to the Cells for each. With no book there, or Cthulhu awake, two more Guild cards are resolved.
  - id: thank-you-santa
    name: Keep It Quiet, or Else!
    source: book
    do: wakes-and-unwraps
    room: vault
    figure: gnoll-puppy
    text: No swarm may start in the Vault. A Gnoll that reaches it leaves the game and wakes Cthulhu. Every treasure is then piled there, lowest on top, and he opens one after each Heroes phase.

  # Hungry Troll: base scenario 13
  - id: endangered-species
    name: Endangered Species
    source: sourced
    place: [{figure: rare-lizardfolk, n: 2, room: cells}, {figure: rare-lizardfolk, room: sewers}, {figure: rare-lizardfolk, n: 2, room: study}]
    do: hunted
    figure: rare-lizardfolk
    text: Enemies make for the nearest Lizardfolk instead of the Vault. Monsters carry them like resources. Lose them all and you lose.
  - id: hatchlings
    name: Hatchlings
    source: sourced
    add-cards: {hatchling: 2}
    do: breed
    card: hatchling
    figure: rare-lizardfolk
    n: 2
    text: Each Hatchling card adds a Lizardfolk, up to five, to a room with two or more. With no such room, everyone discards a card.
  - {id: hungry, name: Hungry Troll, source: book, wave: 2, do: hungry, figure: rare-lizardfolk, text: "The Troll takes 1 damage for each Lizardfolk that he removes and each bone that he eats."}
