-- +goose Up
-- Chat lies beside the record, so that a message changes no table's version.
CREATE TABLE messages (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    body     TEXT NOT NULL,
    sent_at  BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
);
