-- +goose Up
CREATE TABLE contents (
    hash TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE tables (
    id           TEXT PRIMARY KEY,
    header       TEXT NOT NULL,
    content_hash TEXT NOT NULL REFERENCES contents (hash),
    version      BIGINT NOT NULL,
    status       TEXT NOT NULL,
    updated_at   BIGINT NOT NULL
);

-- A row holds the record's entries that one change added.
CREATE TABLE appends (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    version  BIGINT NOT NULL,
    entries  TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);

CREATE TABLE grants (
    table_id   TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    token_hash TEXT NOT NULL,
    seats      INTEGER NOT NULL,
    host       BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, token_hash)
);

CREATE INDEX grants_by_token ON grants (token_hash);

-- A box is the unlocks under one name. It outlives the tables that added to it.
CREATE TABLE unlocks (
    box_hash TEXT NOT NULL,
    game     TEXT NOT NULL,
    id       TEXT NOT NULL,
    PRIMARY KEY (box_hash, game, id)
);
