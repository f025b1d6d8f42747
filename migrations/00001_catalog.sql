-- +goose Up

-- Every copy of the binary listens on this channel and drops its cached pages.
-- +goose StatementBegin
CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('tierproof_changed', '');
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % refused', TG_TABLE_NAME, TG_OP
        USING ERRCODE = 'restrict_violation';
END $$;
-- +goose StatementEnd

CREATE TABLE settings (
    only_row  boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    site_name text NOT NULL DEFAULT 'Tierproof' CHECK (site_name <> ''),
    contact   text NOT NULL DEFAULT '',
    base_url  text NOT NULL DEFAULT '',
    country   text NOT NULL DEFAULT '',
    mode      text NOT NULL DEFAULT 'reviewed' CHECK (mode IN ('reviewed', 'latest-check')),
    demo      boolean NOT NULL DEFAULT false
);
INSERT INTO settings DEFAULT VALUES;

CREATE TABLE products (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug      text NOT NULL UNIQUE CHECK (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
    name      text NOT NULL CHECK (name <> ''),
    homepage  text NOT NULL CHECK (homepage ~ '^https?://'),
    category  text NOT NULL,
    domains   text[] NOT NULL CHECK (cardinality(domains) > 0),
    note      text NOT NULL DEFAULT '',
    probe_url text NOT NULL DEFAULT '',
    paused    boolean NOT NULL DEFAULT false
);
CREATE INDEX ON products (category);

-- A source's address never changes and its row is never deleted, because
-- evidence cites it. One that leaves the catalog becomes inactive.
CREATE TABLE sources (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id bigint NOT NULL REFERENCES products,
    url        text NOT NULL CHECK (url ~ '^https?://'),
    position   integer NOT NULL,
    country    text NOT NULL DEFAULT '',
    render     boolean NOT NULL DEFAULT false,
    mapping    json,
    discovered boolean NOT NULL DEFAULT false,
    active     boolean NOT NULL DEFAULT true,
    -- How often the source has left the catalog. One that returns is read afresh.
    absences   integer NOT NULL DEFAULT 0,
    UNIQUE (product_id, url),
    UNIQUE (id, product_id)
);

CREATE TRIGGER announce AFTER UPDATE ON settings
    FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON products
    FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT OR UPDATE ON sources
    FOR EACH ROW EXECUTE FUNCTION announce_change();
