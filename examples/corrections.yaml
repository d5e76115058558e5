# yaml-language-server: $schema=../schemas/boss-monster.json
#
# The shape of a pack that brings Lair in line with the cards in your own box. The values below are
# made up to show each kind of change: they are not the printed ones. Copy the file and put yours in.
game: boss-monster
name: Corrections
about: A sample of the changes that an owner might copy from their box. The values are invented.

rooms:
  # One number. All that a pack leaves out stays as it is.
  - id: open-grave
    damage: 3

  # A count of copies, and a list, which is given whole.
  - id: dragon-hatchery
    copies: 2
    treasure: [cleric, fighter, mage, thief, thief]
    text: Harmless, but it holds treasure of every kind.

  # Part of an ability. Lair writes the card's new text, since none is given.
  - id: golem-factory
    ability: {may: true}

spells:
  # The first effect's amount, found by its place in the list.
  - id: assassin
    ability:
      do: {1: {amount: 2}}

bosses:
  - id: gorgona
    xp: 550

heroes:
  # A name as your printing spells it. source: book marks an entry that you have checked against the card.
  - id: sir-digby-apple
    name: Sir Digby
    source: book
