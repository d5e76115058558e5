-- +goose Up
-- An uploaded pack. Its id is a hash of its file's name and text, so two owners' rows with one id are alike.
-- Tables keep their own content, and refer to no row here.
CREATE TABLE packs (
    id         TEXT NOT NULL,
    owner_hash TEXT NOT NULL,
    game       TEXT NOT NULL,
    file       TEXT NOT NULL,
    name       TEXT NOT NULL,
    about      TEXT NOT NULL,
    size       BIGINT NOT NULL,
    added_at   BIGINT NOT NULL,
    body       TEXT NOT NULL,
    PRIMARY KEY (id, owner_hash)
);

CREATE INDEX packs_by_owner ON packs (owner_hash);
