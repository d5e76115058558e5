# players is the smallest table that uses the hero.
heroes:
  - {id: nick, name: Nick, number: 56, seeks: cleric, health: 4, players: 2, source: sourced}
  - {id: pugi, name: Pugi, number: 57, seeks: cleric, health: 4, players: 4, source: sourced}
  - {id: acacia, name: Acacia, number: 58, seeks: cleric, health: 6, players: 2, source: sourced}
  - {id: charles, name: Charles, number: 59, seeks: cleric, health: 6, players: 3, source: sourced}
  - {id: delatorious, name: Delatorious, number: 60, seeks: cleric, health: 8, players: 2, source: sourced}
  - {id: romero, name: Romero, number: 61, seeks: cleric, health: 8, players: 4, source: sourced}

  - {id: boden, name: Boden, number: 62, seeks: fighter, health: 4, players: 2, source: sourced}
  - {id: jarek, name: Jarek, number: 63, seeks: fighter, health: 4, players: 4, source: sourced}
  - {id: fires-breath, name: Fire's Breath, number: 64, seeks: fighter, health: 6, players: 2, source: sourced}
  - {id: samurai-tom, name: Samurai Tom, number: 65, seeks: fighter, health: 6, players: 3, source: sourced}
  - {id: johnny, name: Johnny, number: 66, seeks: fighter, health: 8, players: 2, source: sourced}
  - {id: crystol-and-alan, name: Crystol and A'lan, number: 67, seeks: fighter, health: 8, players: 4, source: sourced}

  - {id: tieg, name: Tieg, number: 68, seeks: mage, health: 4, players: 2, source: sourced}
  - {id: brandork, name: Brandork, number: 69, seeks: mage, health: 4, players: 4, source: sourced}
  - {id: mitchell, name: Mitchell, number: 70, seeks: mage, health: 6, players: 2, source: sourced}
  - {id: kalish, name: Kalish, number: 71, seeks: mage, health: 6, players: 3, source: sourced}
  - {id: dartteon, name: Dartteon, number: 72, seeks: mage, health: 8, players: 2, source: sourced}
  - {id: koey, name: Koey, number: 73, seeks: mage, health: 8, players: 4, source: sourced}

  - {id: joman-chimm, name: Joman Chimm, number: 74, seeks: thief, health: 4, players: 2, source: sourced}
  - {id: lance-uppercut, name: Lance Uppercut, number: 75, seeks: thief, health: 4, players: 4, source: sourced}
  - {id: jesta, name: Jesta, number: 76, seeks: thief, health: 6, players: 2, source: sourced}
  - {id: kins-klauski, name: Kins Klauski, number: 77, seeks: thief, health: 6, players: 3, source: sourced}
  - {id: sir-digby-apple, name: Sir Digby Apple, number: 78, seeks: thief, health: 8, players: 2, source: sourced}
  - {id: jerome, name: Jerome, number: 79, seeks: thief, health: 8, players: 4, source: sourced}

  - {id: the-fool, name: The Fool, number: 80, seeks: fewest-souls, health: 2, players: 2, source: sourced}

  - {id: katelyn, name: Katelyn, number: 81, seeks: cleric, health: 11, players: 2, epic: true, source: sourced}
  - {id: kerberos, name: Kerberos, number: 82, seeks: cleric, health: 11, players: 3, epic: true, source: sourced}
  - {id: lord-van-ette, name: Lord Van Ette, number: 83, seeks: cleric, health: 13, players: 2, epic: true, source: sourced}
  - {id: jejune-and-everlea, name: "Jejune & Everlea", number: 84, seeks: cleric, health: 13, players: 4, epic: true, source: sourced}

  - {id: frankov, name: Frankov, number: 85, seeks: fighter, health: 11, players: 2, epic: true, source: sourced}
  - {id: nate, name: Nate, number: 86, seeks: fighter, health: 11, players: 3, epic: true, source: sourced}
  - {id: antonius, name: Antonius, number: 87, seeks: fighter, health: 13, players: 2, epic: true, source: sourced}
  - {id: asmor, name: Asmor, number: 88, seeks: fighter, health: 13, players: 4, epic: true, source: sourced}

  - {id: tempros, name: Tempros, number: 89, seeks: mage, health: 11, players: 2, epic: true, source: sourced}
  - {id: chia-kang, name: Chia Kang, number: 90, seeks: mage, health: 11, players: 3, epic: true, source: sourced}
  - {id: terric-warhelm, name: Terric Warhelm, number: 91, seeks: mage, health: 13, players: 2, epic: true, source: sourced}
  - {id: wayward, name: Wayward, number: 92, seeks: mage, health: 13, players: 4, epic: true, source: sourced}

  - {id: hya, name: Hya, number: 93, seeks: thief, health: 11, players: 2, epic: true, source: sourced}
  - {id: blackbeard-jake, name: Blackbeard Jake, number: 94, seeks: thief, health: 11, players: 3, epic: true, source: sourced}
  - {id: cecil-leoran, name: Cecil Leoran, number: 95, seeks: thief, health: 13, players: 2, epic: true, source: sourced}
  - {id: wallbanger, name: Wallbanger, number: 96, seeks: thief, health: 13, players: 4, epic: true, source: sourced}
