-- +goose Up

-- A reader's word that a value is wrong. It cites the claim, which a value has
-- in either publishing mode; without one it is about the product as a whole.
CREATE TABLE reports (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id  bigint NOT NULL REFERENCES products,
    claim_id    bigint REFERENCES claims,
    message     text NOT NULL CHECK (message <> ''),
    contact     text NOT NULL,
    received_at timestamptz NOT NULL,
    closed_at   timestamptz,
    closed_by   bigint REFERENCES accounts,
    outcome     text NOT NULL DEFAULT '' CHECK (outcome IN ('', 'fixed', 'correct', 'spam')),
    CHECK ((closed_at IS NULL) = (outcome = '') AND (closed_at IS NULL) = (closed_by IS NULL))
);
CREATE UNIQUE INDEX one_open_copy ON reports (product_id, coalesce(claim_id, 0), md5(message), contact) WHERE closed_at IS NULL;
