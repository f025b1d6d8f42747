-- +goose Up

CREATE TABLE sample_sets (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug          text NOT NULL UNIQUE CHECK (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
    title         text NOT NULL CHECK (btrim(title) <> ''),
    title_ja      text NOT NULL,
    medium        text NOT NULL CHECK (medium IN ('audio', 'image', 'video', 'text')),
    script        text NOT NULL CHECK (btrim(script) <> ''),
    conditions    text NOT NULL CHECK (btrim(conditions) <> ''),
    conditions_ja text NOT NULL,
    stage         text NOT NULL DEFAULT 'collecting' CHECK (stage IN ('collecting', 'scoring', 'closed')),
    frozen        boolean NOT NULL DEFAULT false,
    -- The secret from which each scorer's order is drawn. It never leaves the database.
    shuffle_key   uuid NOT NULL DEFAULT gen_random_uuid(),
    closed_at     timestamptz,
    CHECK ((stage = 'closed') = (closed_at IS NOT NULL))
);

CREATE TABLE sample_services (
    set_id     bigint NOT NULL REFERENCES sample_sets ON DELETE CASCADE,
    product_id bigint NOT NULL REFERENCES products,
    PRIMARY KEY (set_id, product_id)
);
CREATE INDEX ON sample_services (product_id);

-- The uploaded file's name is not kept. Scorers get the blind copy, which has
-- no metadata and is dropped when scoring closes; readers get the original.
CREATE TABLE samples (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    set_id       bigint NOT NULL,
    product_id   bigint NOT NULL,
    content_type text NOT NULL CHECK (content_type IN (
        'audio/mpeg', 'audio/wav', 'image/png', 'image/jpeg', 'image/webp', 'video/mp4', 'text/plain; charset=utf-8')),
    sha256       text NOT NULL,
    made_with    text NOT NULL,
    uploaded_at  timestamptz NOT NULL,
    original     bytea NOT NULL CHECK (octet_length(original) BETWEEN 1 AND 25000000),
    blind        bytea,
    UNIQUE (set_id, product_id),
    FOREIGN KEY (set_id, product_id) REFERENCES sample_services ON DELETE CASCADE
);
-- Uncompressed, so that a range is read without the rest of the file.
ALTER TABLE samples ALTER original SET STORAGE EXTERNAL, ALTER blind SET STORAGE EXTERNAL;

-- One part for each person in a set, so whoever uploaded cannot also score. It outlasts a replaced upload.
CREATE TABLE sample_people (
    set_id     bigint NOT NULL REFERENCES sample_sets ON DELETE CASCADE,
    account_id bigint NOT NULL REFERENCES accounts,
    part       text NOT NULL CHECK (part IN ('uploader', 'scorer')),
    PRIMARY KEY (set_id, account_id),
    UNIQUE (set_id, account_id, part)
);

CREATE TABLE sample_scores (
    set_id     bigint NOT NULL,
    product_id bigint NOT NULL,
    account_id bigint NOT NULL,
    part       text NOT NULL DEFAULT 'scorer' CHECK (part = 'scorer'),
    score      integer NOT NULL CHECK (score BETWEEN 1 AND 5),
    PRIMARY KEY (set_id, product_id, account_id),
    FOREIGN KEY (set_id, product_id) REFERENCES samples (set_id, product_id) ON DELETE CASCADE,
    CONSTRAINT uploader_cannot_score FOREIGN KEY (set_id, account_id, part)
        REFERENCES sample_people (set_id, account_id, part) ON DELETE CASCADE
);

CREATE TRIGGER frozen BEFORE UPDATE ON sample_sets FOR EACH ROW
    WHEN (OLD.frozen AND (NEW.frozen, NEW.medium, NEW.script, NEW.conditions, NEW.conditions_ja)
        <> (OLD.frozen, OLD.medium, OLD.script, OLD.conditions, OLD.conditions_ja))
    EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER announce AFTER UPDATE OR DELETE ON sample_sets
    FOR EACH ROW WHEN (OLD.stage <> 'collecting') EXECUTE FUNCTION announce_change();
