-- +goose Up
-- Servers keep asking which tables wait for a bot. An index on the status itself would be rewritten at every move.
ALTER TABLE tables ADD COLUMN bots_due BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE tables SET bots_due = TRUE WHERE status LIKE '%"bots_due":true%';
CREATE INDEX tables_with_bots_due ON tables (id) WHERE bots_due;

CREATE INDEX tables_by_content ON tables (content_hash);
