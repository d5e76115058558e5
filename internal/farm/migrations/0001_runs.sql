-- +goose Up
-- Runs and workers renew seen_at while their processes live.
CREATE TABLE runs (
    id      BIGINT PRIMARY KEY,
    plan    BYTEA NOT NULL,
    seen_at TIMESTAMPTZ NOT NULL DEFAULT now()
);

CREATE TABLE results (
    run_id     BIGINT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    first_game BIGINT NOT NULL,
    result     BYTEA NOT NULL,
    PRIMARY KEY (run_id, first_game)
);

CREATE TABLE workers (
    id      TEXT PRIMARY KEY,
    build   TEXT NOT NULL,
    jobs    INTEGER NOT NULL,
    playing BIGINT[], -- River's ids of its jobs
    seen_at TIMESTAMPTZ NOT NULL DEFAULT now()
);
