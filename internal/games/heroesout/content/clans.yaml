# A card is its sides, of which a player uses one. "then" ties an icon to the one before it.
# A clan's source covers its start and its deck; its ability has its own.
clans:
  - id: dragon
    name: Dragon
    source: sourced
    figure: dragon
    role: crowd-control
    base: true
    start: 1
    start-in: gem
    ability: {do: heal, source: sourced, text: "Heal fully."}
    deck:
      - {id: dragon-1, copies: 3, sides: [[ranged, ranged], [act]]}
      - {id: dragon-2, copies: 2, sides: [["ambush:1:gem"], [move, move]]}
      - {id: dragon-3, copies: 5, sides: [[move, melee], [act]]}
  - id: witches
    name: Witches
    source: sourced
    figure: witch
    role: supporter
    base: true
    start: 2
    start-in: hats
    ability: {do: portal, source: sourced, text: "Open a portal."}
    deck:
      - {id: witches-1, copies: 4, sides: [[move, act]]}
      - {id: witches-2, copies: 3, sides: [[act], [frog], ["ambush:1:hats"]]}
      - {id: witches-3, copies: 3, sides: [[draw, defend], [ranged, ranged]]}
  - id: poltergeists
    name: Poltergeists
    source: sourced
    figure: poltergeist
    role: supporter
    base: true
    start: 2
    start-in: swords
    ability: {do: haunt, source: sourced, text: "Move, even through a wall to a touching room."}
    deck:
      - {id: poltergeists-1, copies: 2, sides: [[draw, act]]}
      - {id: poltergeists-2, copies: 4, sides: [[move], [melee, melee]]}
      - {id: poltergeists-3, copies: 4, sides: [["ambush:1:swords"], [move, act]]}
  - id: imps
    name: Imps
    source: sourced
    figure: imp
    role: supporter
    base: true
    start: 4
    start-in: swords
    ability: {do: move, source: sourced, text: "Move."}
    deck:
      - {id: imps-1, copies: 4, sides: [["ambush:1:swords"], [move, melee]]}
      - {id: imps-2, copies: 3, sides: [[move, act, act]]}
      - {id: imps-3, copies: 3, sides: [[trap], [act]]}
  - id: lizardfolk
    name: Lizardfolk
    source: sourced
    figure: lizardfolk
    role: crowd-control
    base: true
    start: 3
    start-in: eye
    ability: {do: ranged, source: sourced, text: "Make a ranged attack."}
    deck:
      - {id: lizardfolk-1, copies: 3, sides: [["swarm:ranged"], ["ambush:1:eye"]]}
      - {id: lizardfolk-2, copies: 3, sides: [[defend, then, "swarm:move"]]}
      - {id: lizardfolk-3, copies: 4, sides: [[move, act]]}
  - id: skeletons
    name: Skeletons
    source: sourced
    figure: skeleton
    role: defender
    base: true
    start: 3
    start-in: eye
    ability: {do: bone, source: sourced, text: "Put down a bone."}
    deck:
      - {id: skeletons-1, copies: 4, sides: [[move, act]]}
      - {id: skeletons-2, copies: 4, sides: [[melee, then, "summon:1"]]}
      - {id: skeletons-3, copies: 2, sides: [["ambush:1:eye"], [act]]}
  - id: gnolls
    name: Gnolls
    source: sourced
    figure: gnoll
    role: crowd-control
    base: true
    start: 2
    start-in: crossbones
    ability: {do: melee, source: sourced, text: "Make a melee attack."}
    deck:
      - {id: gnolls-1, copies: 5, sides: [[move, act], ["ambush:1:crossbones"]]}
      - {id: gnolls-2, copies: 3, sides: [[melee, then, coin]]}
      - {id: gnolls-3, copies: 2, sides: [["pay:coin", then, "summon:3"]]}
  - id: slimes
    name: Slimes
    source: sourced
    figure: slime
    role: defender
    base: true
    start: 4
    start-in: crossbones
    ability: {do: draw, source: sourced, text: "Draw a card."}
    deck:
      - {id: slimes-1, copies: 4, sides: [[defend, then, "summon:1"]]}
      - {id: slimes-2, copies: 3, sides: [[move, melee], ["ambush:1:crossbones"]]}
      - {id: slimes-3, copies: 3, sides: [[move, move], [act]]}
  - id: ratkin
    name: Ratkin
    source: sourced
    figure: ratkin
    role: defender
    base: true
    start: 4
    start-in: hats
    ability: {do: "summon:1", source: sourced, text: "Summon one more."}
    deck:
      - {id: ratkin-1, copies: 5, sides: [["swarm:move"], [melee]]}
      - {id: ratkin-2, copies: 3, sides: [[act, act], [melee]]}
      - {id: ratkin-3, copies: 2, sides: [["ambush:2:hats"], [move]]}
  - id: stone-troll
    name: Stone Troll
    source: house
    figure: stone-troll
    role: crowd-control
    pack: pack-a
    start: 1
    start-in: swords
    ability: {do: throw, source: book, text: "Throw a token, a trap or a smaller monster to the end of a straight line."}
    deck:
      - {id: stone-troll-1, copies: 5, sides: [[melee, melee], [move]]}
      - {id: stone-troll-2, copies: 3, sides: [[act, act], [move, melee]]}
      - {id: stone-troll-3, copies: 2, sides: [["ambush:1:swords"], [move, move]]}
  - id: gorgon
    name: Gorgon
    source: house
    figure: gorgon
    role: defender
    pack: pack-m
    start: 1
    start-in: hats
    ability: {do: oracle, source: book, text: "Look at the top Guild card, then leave it or put it on the bottom."}
    deck:
      - {id: gorgon-1, copies: 4, sides: [[move, act]]}
      - {id: gorgon-2, copies: 3, sides: [[defend, then, melee], [ranged]]}
      - {id: gorgon-3, copies: 3, sides: [["ambush:1:hats"], [act, ranged]]}
  - id: spiders
    name: Spiders
    source: house
    figure: spider
    role: defender
    pack: pack-o
    start: 3
    start-in: eye
    ability: {do: web, source: book, text: "Lay a web, which exhausts the next enemy to arrive there."}
    deck:
      - {id: spiders-1, copies: 4, sides: [["ambush:1:eye", act]]}
      - {id: spiders-2, copies: 3, sides: [[act, act], [move]]}
      - {id: spiders-3, copies: 3, sides: [[move, melee]]}
  - id: werewolf
    name: Werewolf
    source: house
    figure: werewolf
    role: crowd-control
    pack: pack-j
    minion: puppy
    start-minions: 1
    start: 1
    start-in: eye
    ability: {cost: bone, do: "swarm:melee", source: book, text: "Spend a bone for a swarm melee attack."}
    deck:
      - {id: werewolf-1, copies: 3, sides: [[move, melee]]}
      - {id: werewolf-2, copies: 3, sides: [[act, act], [bone, move]]}
      - {id: werewolf-3, copies: 2, sides: [["minion:1", bone], [move]]}
      - {id: werewolf-4, copies: 2, sides: [["ambush:1:eye"], ["minion:2"]]}
  - id: vampire
    name: Vampire
    source: house
    figure: vampire
    role: supporter
    pack: pack-l
    minion: bat
    start-minions: 1
    start: 1
    start-in: hats
    ability: {cost: book, do: fetch, source: book, text: "Spend a book to take any card from your deck."}
    deck:
      - {id: vampire-1, copies: 3, sides: [[book, act], [move]]}
      - {id: vampire-2, copies: 3, sides: [["swarm:move"], [melee, act]]}
      - {id: vampire-3, copies: 2, sides: [["minion:1", move]]}
      - {id: vampire-4, copies: 2, sides: [["ambush:1:hats"], [act, act]]}
  - id: shroom-troop
    name: Shroom Troop
    source: house
    figure: shroom
    role: defender
    pack: pack-e
    start: 4
    start-in: crossbones
    ability: {cost: frog, do: borrow, source: book, text: "Spend a frog to borrow the ability of a clan that is not in play, or use the one borrowed."}
    deck:
      - {id: shroom-troop-1, copies: 3, sides: [["ambush:2:crossbones"], [move]]}
      - {id: shroom-troop-2, copies: 3, sides: [["summon:1"], [move, melee]]}
      - {id: shroom-troop-3, copies: 2, sides: [["summon:2"], [frog]]}
      - {id: shroom-troop-4, copies: 2, sides: [[frog, act]]}
  - id: king-slime
    name: King Slime
    source: house
    figure: king-slime
    role: crowd-control
    pack: pack-h
    minion: slime
    start: 1
    start-in: crossbones
    ability: {passive: splits, source: book, text: "Each melee wound that he survives summons a Slime beside him."}
    deck:
      - {id: king-slime-1, copies: 4, sides: [[move, melee]]}
      - {id: king-slime-2, copies: 2, sides: [["swarm:melee"], [act]]}
      - {id: king-slime-3, copies: 2, sides: [["swarm:move"], [act, act]]}
      - {id: king-slime-4, copies: 2, sides: [["ambush:1:crossbones"], [melee, melee]]}
  - id: faeries
    name: Faeries
    source: house
    figure: faerie
    role: supporter
    pack: pack-f
    start: 3
    start-in: hats
    ability: {passive: tiny, source: book, text: "Ranged attacks cannot hurt them."}
    deck:
      - {id: faeries-1, copies: 4, sides: [[move, act]]}
      - {id: faeries-2, copies: 3, sides: [["ambush:1:hats"], [ranged, move]]}
      - {id: faeries-3, copies: 3, sides: [[destroy, then, "gain:scroll"], [act]]}
  - id: cynthia
    name: High Witch Cynthia
    source: house
    figure: cynthia
    role: supporter
    pack: pack-c
    replaces: witches
    scrolls: 2
    start: 1
    start-in: hats
    ability: {cost: book, do: mind-control, source: book, text: "Spend a book to make an exhausted hero or boss step, or strike another enemy."}
    deck:
      - {id: cynthia-1, copies: 2, sides: [[book, act], [move]]}
      - {id: cynthia-2, copies: 1, sides: [[move, act]]}
      - {id: cynthia-3, copies: 1, sides: [["ambush:1:hats"], [portal]]}
      - {id: cynthia-4, copies: 1, sides: [[draw, defend], [ranged, ranged]]}
  - id: reaper
    name: Reaper
    source: house
    figure: reaper
    role: supporter
    pack: pack-n
    minion: skeleton
    start-minions: 1
    start: 1
    start-in: eye
    ability: {cost: bone, do: "minion:1", source: book, text: "Spend a bone to summon a Skeleton beside him."}
    deck:
      - {id: reaper-1, copies: 3, sides: [["swarm:act"], [move]]}
      - {id: reaper-2, copies: 3, sides: [[move, melee]]}
      - {id: reaper-3, copies: 2, sides: [[banish], [bone, act]]}
      - {id: reaper-4, copies: 2, sides: [["ambush:1:eye"], ["swarm:move"]]}
  - id: puppies
    name: Puppies
    source: house
    figure: puppy
    role: defender
    pack: pack-i
    start: 4
    start-in: swords
    ability: {do: bark, source: book, text: "Chase an exhausted hero or boss, or another player's monster, into the next room and its traps."}
    deck:
      - {id: puppies-1, copies: 4, sides: [[move, act]]}
      - {id: puppies-2, copies: 4, sides: [[move, melee], [defend]]}
      - {id: puppies-3, copies: 2, sides: [["ambush:1:swords"], [act, act]]}
  - id: bats
    name: Bats
    source: house
    figure: bat
    role: crowd-control
    pack: pack-b
    start: 2
    start-in: eye
    ability: {do: echolocate, source: book, text: "Fly a Bat through passages to the nearest hero or boss."}
    deck:
      - {id: bats-1, copies: 5, sides: [[act, melee]]}
      - {id: bats-2, copies: 3, sides: [["ambush:1:eye"], [melee, melee]]}
      - {id: bats-3, copies: 2, sides: [["swarm:melee"], [move]]}
  - id: cthulhu
    name: Cthulhu
    source: house
    figure: cthulhu
    role: supporter
    start: 1
    start-in: gem
    ability: {asleep: true, do: mind-control, source: book, text: "While asleep, make an exhausted hero or boss step, or strike another enemy."}
    deck:
      - {id: cthulhu-1, copies: 3, sides: [[nap, act], [move]]}
      - {id: cthulhu-2, copies: 3, sides: [[act, act], [melee, melee]]}
      - {id: cthulhu-3, copies: 2, sides: [[nap, draw]]}
      - {id: cthulhu-4, copies: 2, sides: [["ambush:1:gem"], [move, move]]}
