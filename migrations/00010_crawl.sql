-- +goose Up

-- What the crawler remembers of a source between checks. A source with no row is due.
CREATE TABLE source_states (
    source_id     bigint PRIMARY KEY REFERENCES sources,
    -- Counts finished checks, so that a copy can tell that another got there first.
    turn          bigint NOT NULL,
    attempted_at  timestamptz NOT NULL,
    due_at        timestamptz NOT NULL,
    -- The expression that gave due_at; null if it is the time of a retry.
    schedule      text,
    -- The last few failed attempts in a row.
    failures      timestamptz[] NOT NULL,

    -- Validators stand for one snapshot as seen from one country.
    validated     text NOT NULL,
    validated_at  timestamptz NOT NULL,
    validated_url text NOT NULL,
    etag          bytea NOT NULL,
    last_modified text NOT NULL,

    -- Of the last finished check, so that sweeps and menus need not search the ledger.
    outcome       text NOT NULL
);

CREATE INDEX ON readings (source_id) WHERE warnings <> '{}';

CREATE TABLE host_paces (
    host     text PRIMARY KEY,
    last_at  timestamptz NOT NULL,
    retry_at timestamptz NOT NULL
);

-- The last search for a product's pricing page.
CREATE TABLE discoveries (
    product_id  bigint PRIMARY KEY REFERENCES products,
    searched_at timestamptz NOT NULL,
    -- Null until the search has ended.
    found       boolean,
    detail      text NOT NULL
);

-- What the webhook has been told, so that it is told once.
CREATE TABLE notices (
    subject text PRIMARY KEY,
    told_at timestamptz NOT NULL
);
