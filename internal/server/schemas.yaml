# The API's own schemas. openapi.go adds each game's view, event and option,
# and View, Event and Detail as the choice among them.
Object: {type: object}

Problem:
  type: object
  required: [status, detail]
  properties:
    title: {type: string}
    status: {type: integer}
    detail: {type: string, description: The cause and the way out.}
    faults: {$ref: "#/components/schemas/Faults"}

Games:
  type: array
  items:
    type: object
    required: [id, name, players, scenarios, options]
    properties:
      id: {type: string}
      alias: {type: string}
      name: {type: string}
      players: {type: object, properties: {min: {type: integer}, max: {type: integer}}}
      scenarios:
        type: array
        items: {type: object, properties: {id: {type: string}, name: {type: string}, summary: {type: string}, campaign: {type: boolean}}}
      bots: {type: array, items: {type: string}}
      options:
        type: array
        items:
          type: object
          properties:
            id: {type: string}
            name: {type: string}
            summary: {type: string}
            values: {type: array, items: {type: string}, description: Empty for an option that takes free text.}
            scenarios: {type: array, items: {type: string}, description: The only scenarios that take it.}
            default: {type: string}
            group: {type: string, description: Only one option of a group may leave its default.}

Player:
  type: object
  required: [player]
  properties:
    player: {type: string, description: "human, open, or a bot's name."}
    name: {type: string, maxLength: 24}

NewTable:
  type: object
  required: [game, seats]
  properties:
    game: {type: string}
    scenario: {type: string}
    options: {type: object, additionalProperties: {type: [string, boolean, number]}}
    seed: {type: [integer, string], description: A whole number or 32 hex digits. Every seat is told that it was chosen.}
    box: {type: string, maxLength: 64, description: "The box that the table reads and adds to. With none, every unlock is locked."}
    packs:
      type: array
      items: {type: string}
      description: "Ids of packs to lay over the game in order, or names of the server's own. Left out, the server's are laid; empty, none are."
    seats: {type: array, items: {$ref: "#/components/schemas/Player"}}

Tokens:
  type: object
  required: [id, host_token, seats]
  additionalProperties: false
  properties:
    id: {type: string}
    host_token: {type: string, description: Changes seats and deletes the table. It holds no seat.}
    seats:
      type: array
      items:
        type: object
        properties:
          player: {type: string}
          name: {type: string}
          token: {type: string, description: A bot's seat has none.}

Move:
  type: object
  required: [decision, option]
  properties: {decision: {type: string}, option: {type: string}}

Undo:
  type: object
  required: [version]
  properties:
    version: {type: integer}
    action: {type: boolean, description: Take back the whole action to which the latest choice belongs.}

Rewinds:
  type: object
  required: [allowed]
  properties: {allowed: {type: boolean}}

AskRewind:
  type: object
  required: [version]
  properties:
    version: {type: integer}
    allow: {type: boolean, description: "As the host, allow rewinds at this table first."}

AnswerRewind:
  type: object
  required: [id, agree]
  properties: {id: {type: string}, agree: {type: boolean}}

Orders:
  type: object
  required: [orders]
  properties: {orders: {type: array, items: {type: string}}}

Stops:
  type: object
  required: [stops]
  properties: {stops: {$ref: "#/components/schemas/StopSetting"}}

StopSetting: {type: string, enum: [matters, every-window, pass-round]}

Ties:
  type: object
  required: [ties]
  properties: {ties: {$ref: "#/components/schemas/TiesSetting"}}

TiesSetting: {type: string, enum: [ask, settle]}

Seats: {type: array, items: {type: integer}}

Tables:
  type: object
  required: [tables]
  properties:
    tables:
      type: array
      items:
        type: object
        required: [id, updated, held, host]
        additionalProperties: false
        properties:
          id: {type: string}
          updated: {type: string, format: date-time}
          held: {$ref: "#/components/schemas/Seats"}
          host: {type: boolean}
          game: {type: string, description: A damaged table has none of the properties from here on.}
          seats: {type: array, items: {$ref: "#/components/schemas/Player"}}
          your_turn: {type: boolean}
          awaited: {$ref: "#/components/schemas/Seats"}
          result: {$ref: "#/components/schemas/Result"}

PackText: {type: string, description: "The file itself, in UTF-8 or UTF-16, of at most 2 MB."}

Pack:
  type: object
  required: [id, game, file, name, about, size, served]
  properties:
    id: {type: string, description: A hash of the file's name and text. Whoever knows it can read the pack and play with it.}
    game: {type: string}
    file: {type: string}
    name: {type: string}
    about: {type: string}
    size: {type: integer, description: In bytes.}
    served: {type: boolean, description: "The server was started with it, and lays it unless a table chooses otherwise."}
    added: {type: string, format: date-time}
    text: {type: string, description: Only when one pack is fetched.}

Packs:
  type: object
  required: [packs]
  properties: {packs: {type: array, items: {$ref: "#/components/schemas/Pack"}}}

AddedPack:
  $ref: "#/components/schemas/Pack"
  required: [changes, games, warnings]
  properties:
    changes: {$ref: "#/components/schemas/Changes"}
    games: {type: integer, description: How many trial games were played with it.}
    cut_short: {type: boolean, description: The server had no time for all of them.}
    warnings: {$ref: "#/components/schemas/Faults"}
    token: {type: string, description: "Only if none was sent. It lists and deletes the pack, and can add more."}

TablePacks:
  type: object
  required: [packs]
  properties:
    packs:
      type: array
      items:
        type: object
        required: [name, changes]
        properties:
          name: {type: string}
          about: {type: string}
          changes: {$ref: "#/components/schemas/Changes"}
          more: {type: integer, description: Counts the changes past those listed.}

Changes:
  type: array
  items:
    type: object
    required: [kind, path, entry]
    properties:
      kind: {type: string, enum: [added, changed, removed]}
      path: {type: string}
      entry: {type: string, description: The name of what lies at the path.}
      field: {type: string}
      old: {type: string}
      new: {type: string}

Faults:
  type: array
  description: What is wrong with a pack, or doubtful in it.
  items:
    type: object
    required: [message]
    additionalProperties: false
    properties:
      file: {type: string}
      line: {type: integer}
      column: {type: integer}
      path: {type: string}
      message: {type: string}
      text: {type: string, description: "The line, cut to 80 characters either side of the word at the column."}

NewLink:
  type: object
  required: [kind]
  properties:
    kind: {type: string, enum: [invite, move, recover, watch]}
    seat: {type: integer, description: "The one seat to give, move or recover. Without it, an invite is to every open seat, and a move takes all the caller's."}

Link:
  type: object
  required: [url]
  additionalProperties: false
  properties:
    url: {type: string, description: The page to open in a browser.}
    key: {type: string, description: What a program sends to join. A link for spectators has none.}

Join:
  type: object
  required: [key]
  properties:
    key: {type: string}
    name: {type: string, maxLength: 24, description: An invite needs one.}
    keep: {type: boolean, description: Leaves a moved seat with its earlier tokens too.}

Company:
  type: object
  required: [online, awaited, resigned, spectators]
  additionalProperties: false
  properties:
    online: {$ref: "#/components/schemas/Seats", description: The seats that have the table's page open.}
    awaited: {$ref: "#/components/schemas/Seats", description: "Where hands are hidden, it names nobody for a response, and no unseen pass changes it."}
    resigned: {$ref: "#/components/schemas/Seats"}
    spectators: {type: integer}
    rematch: {type: string, description: The id of the table that follows this one.}

NewMessage:
  type: object
  required: [text]
  properties: {text: {type: string, maxLength: 300}}

Message:
  type: object
  required: [number, seat, name, text, sent]
  additionalProperties: false
  properties:
    number: {type: integer}
    seat: {type: integer, description: -1 for a host who has no seat.}
    name: {type: string}
    text: {type: string}
    sent: {type: string, format: date-time}

Chat:
  type: object
  required: [messages]
  properties: {messages: {type: array, items: {$ref: "#/components/schemas/Message"}}}

Point:
  type: object
  description: Of thing, piece and about, only the first that a spectator's page has is passed on. It takes one of them, or map.
  properties:
    thing: {type: string, description: One of an option's things.}
    piece: {type: string, description: An element's data-piece.}
    about: {type: string, description: An element's data-about.}
    nth: {type: integer, description: "Which of the elements with that about, from 0."}
    map: {type: array, minItems: 2, maxItems: 2, items: {type: number, minimum: 0, maximum: 1}, description: "A place on the map, as shares of its width and height."}

Cover:
  type: object
  required: [cover]
  properties: {cover: {type: boolean}}

Box:
  type: object
  required: [name, games]
  additionalProperties: false
  properties:
    name: {type: string}
    games:
      type: array
      description: The games that have unlocks.
      items:
        type: object
        required: [game, open, locked]
        properties:
          game: {type: string}
          open: {type: array, items: {type: object, properties: {id: {type: string}, name: {type: string}, holds: {type: string}}}}
          locked: {type: array, items: {type: string}}

Setup:
  type: object
  required: [players]
  properties:
    players: {type: integer}
    scenario: {type: string}
    options: {type: object, additionalProperties: {type: string}}
    locked: {type: array, items: {type: string}, description: The unlocks that the box lacked when the table was made.}
    guided: {type: boolean, description: "Set for a guided first game, whose scenario may be in its own content alone."}

Result:
  type: [object, "null"]
  required: [winners, ending]
  properties:
    winners: {type: array, items: {type: integer}}
    ending: {type: string}

Table:
  type: object
  required: [id, version, view, decision, can_undo, result]
  additionalProperties: false
  properties:
    id: {type: string}
    version: {type: integer, description: Counts the changes that the caller can see. It only grows.}
    game: {type: string}
    setup: {$ref: "#/components/schemas/Setup"}
    packs:
      type: array
      description: The packs in play, in order, with how many changes each makes.
      items: {type: object, required: [name, changes], properties: {name: {type: string}, changes: {type: integer}}}
    seats: {type: array, items: {$ref: "#/components/schemas/Player"}}
    seat: {type: [integer, "null"], description: The seat whose view this is.}
    stops: {$ref: "#/components/schemas/StopSetting"}
    ties: {$ref: "#/components/schemas/TiesSetting"}
    orders:
      type: array
      description: The game's standing orders.
      items: {type: object, properties: {id: {type: string}, text: {type: string}, given: {type: boolean}}}
    no_undo: {type: string, description: Why can_undo is false.}
    rewinds: {type: boolean, description: Whether people may agree to rewind.}
    rewind:
      type: object
      description: An open request to rewind.
      properties: {id: {type: string}, seat: {type: integer}, awaited: {type: array, items: {type: integer}}}
    view: {$ref: "#/components/schemas/View"}
    decision: {$ref: "#/components/schemas/Decision"}
    can_undo: {type: boolean}
    result: {$ref: "#/components/schemas/Result"}
    stuck: {type: boolean, description: Every move fails. Undo then rewinds the round.}
    thinking: {type: integer, description: "The seat of a bot that is searching. Poll with after, and its moves arrive."}
    seed_chosen: {type: boolean}
    seed: {type: string, description: Only once the game is over.}
    token: {type: string, description: Only when a seat has just been given to a person or opened and has a new token.}

Decision:
  type: [object, "null"]
  required: [id, prompt, options]
  additionalProperties: false
  properties:
    id: {type: string}
    kind: {type: string}
    prompt: {type: string}
    tie: {type: boolean, description: "The ties setting could answer this, with its first option."}
    shared_with: {type: array, items: {type: integer}, description: "The other seats that could answer instead. If a bot is among them, the last option is yield."}
    options:
      type: array
      items:
        type: object
        required: [id, label]
        additionalProperties: false
        properties:
          id: {type: string}
          label: {type: string}
          things: {type: array, maxItems: 3, items: {type: string}, description: "What it refers to, each as kind:id."}
          detail: {$ref: "#/components/schemas/Detail"}
          pass: {type: boolean}
          pressing: {type: boolean, description: This is the last window in which it could matter.}

HintWanted:
  type: object
  required: [decision]
  properties: {decision: {type: string}}

Hint:
  type: object
  required: [decision, option, label, chance]
  additionalProperties: false
  properties:
    decision: {type: string}
    option: {type: string}
    label: {type: string}
    chance: {type: number, minimum: 0, maximum: 1, description: "The seat's chance of winning after it: in a campaign, of winning this scenario."}

Chances:
  type: object
  required: [sides, chapters]
  additionalProperties: false
  properties:
    sides: {type: array, items: {type: array, items: {type: integer}}, description: The seats that won or lost together.}
    chapters:
      type: array
      description: One for each scenario that was begun.
      items:
        type: object
        required: [round_name, points, turning_points]
        additionalProperties: false
        properties:
          title: {type: string}
          round_name: {type: string, description: The game's word for a round.}
          points:
            type: array
            items:
              type: object
              required: [move, round, chances]
              properties:
                move: {type: integer}
                round: {type: integer, description: Counts from the chapter's start.}
                chances: {type: array, items: {type: number, minimum: 0, maximum: 1}, description: By side.}
          turning_points:
            type: array
            items:
              type: object
              description: A round that took a side's chance from one value to another, and the move that did most of it.
              required: [move, round, side, from, to, text]
              properties:
                move: {type: integer}
                round: {type: integer}
                side: {type: integer}
                from: {type: number}
                to: {type: number}
                text: {type: string}

Step:
  type: object
  required: [move, moves, round, rounds, seat, view, choice, log, result]
  additionalProperties: false
  properties:
    move: {type: integer}
    moves: {type: integer, description: The number of the last move.}
    round: {type: integer, description: Runs on through a campaign.}
    rounds: {type: array, description: The move that led into each round., items: {type: object, properties: {round: {type: integer}, move: {type: integer}}}}
    seat: {type: [integer, "null"], description: The seat whose view this is.}
    view: {$ref: "#/components/schemas/View"}
    choice:
      type: [object, "null"]
      description: The move, if that seat could know it.
      properties: {seat: {type: integer}, option: {type: string}, label: {type: string}}
    log: {type: array, items: {type: string}, description: What that seat was told of the move.}
    result: {$ref: "#/components/schemas/Result"}
    stale: {type: boolean, description: "A rule has been corrected since, so the view is of an earlier position."}

PlayOn:
  type: object
  required: [move]
  properties:
    move: {type: integer}
    seats: {type: array, items: {$ref: "#/components/schemas/Player"}, description: "By default, as the finished game left them. None may be open."}

Log:
  type: object
  required: [entries]
  properties:
    entries:
      type: array
      items:
        type: object
        required: [text]
        additionalProperties: false
        properties:
          text: {type: string}
          ref: {type: string, description: "The anchor of the line's rule or card, on the page /t/{id}/rules."}
          event: {$ref: "#/components/schemas/Event"}

Record:
  type: object
  description: docs/architecture.md gives the form of its entries.
  required: [format, game, revision, setup, seed, content_hash, seats, content, entries]
  additionalProperties: false
  properties:
    format: {type: integer}
    game: {type: string}
    revision: {type: integer}
    setup: {$ref: "#/components/schemas/Setup"}
    seed: {type: string}
    seed_chosen: {type: boolean}
    content_hash: {type: string}
    seats: {type: array, items: {$ref: "#/components/schemas/Player"}}
    every_window: {type: array, items: {type: integer}}
    settle_ties: {type: array, items: {type: integer}}
    orders: {type: object, description: The ids of standing orders by seat., additionalProperties: {type: array, items: {type: string}}}
    rewinds: {type: boolean}
    content: {type: string}
    entries: {type: [array, "null"], items: {type: object}}
    result: {$ref: "#/components/schemas/Result"}

Remains:
  type: object
  description: A damaged table's stored text, none of which need be readable.
  required: [id, version, header, status, content, appends]
  additionalProperties: false
  properties:
    id: {type: string}
    version: {type: integer}
    header: {type: string}
    status: {type: string}
    content: {type: string}
    content_missing: {type: boolean}
    appends:
      type: [array, "null"]
      description: The record's entries, as each change added them.
      items: {type: object, required: [version, entries], properties: {version: {type: integer}, entries: {type: string}}}
