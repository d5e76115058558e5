rules:
  source: book
  souls-to-win: 10
  wounds-to-fall: 5
  opening-rooms: 5
  opening-spells: 2
  mulligan-at: 4
  classic-discards: 2
  epic-worth: 2
