-- +goose Up

-- What the model said about one piece of text, or why it said nothing. The key
-- is a hash of the whole question, so unchanged text is never sent twice.
-- The endpoint itself has a row too while it is being left alone.
CREATE TABLE model_answers (
    key      text COLLATE "C" PRIMARY KEY,
    reply    bytea NOT NULL,
    cut_off  boolean NOT NULL,
    failure  text NOT NULL,
    failures integer NOT NULL,
    retry_at timestamptz NOT NULL,
    used_at  timestamptz NOT NULL
);
CREATE INDEX ON model_answers (used_at);

-- Tokens spent or set aside on each day, in UTC, by all copies together.
CREATE TABLE model_spending (
    day    date PRIMARY KEY,
    tokens bigint NOT NULL
);
