-- +goose Up

-- A take keeps the ranking that it was written about. Once that has been seen
-- to change, the take stays hidden even if the ranking changes back.
CREATE TABLE takes (
    category    text NOT NULL,
    locale      text NOT NULL,
    words       text NOT NULL CHECK (btrim(words) <> ''),
    ranking     jsonb NOT NULL,
    written_at  timestamptz NOT NULL,
    outdated_at timestamptz,
    PRIMARY KEY (category, locale)
);

CREATE TABLE good_for_lines (
    product_id bigint NOT NULL REFERENCES products,
    locale     text NOT NULL,
    words      text NOT NULL CHECK (btrim(words) <> ''),
    PRIMARY KEY (product_id, locale)
);

-- The fact is named by what it says, so a pick outlives a new quote for the same value.
CREATE TABLE special_picks (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id bigint NOT NULL REFERENCES products,
    locale     text NOT NULL,
    audience   text NOT NULL CHECK (btrim(audience) <> ''),
    field      text NOT NULL,
    value      text NOT NULL,
    unit       text NOT NULL
);
CREATE UNIQUE INDEX one_pick_per_fact ON special_picks (product_id, locale, field, md5(value));

CREATE TABLE referral_links (
    product_id bigint PRIMARY KEY REFERENCES products,
    url        text NOT NULL CHECK (url ~ '^https?://')
);

CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON takes FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON good_for_lines FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON special_picks FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON referral_links FOR EACH ROW EXECUTE FUNCTION announce_change();
