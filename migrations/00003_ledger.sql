-- +goose Up

-- A snapshot is named by its document's hash, so pages that differ only in
-- scripts or tokens share one. Body and document are zstd frames; pruning
-- empties both and keeps the row, so that old checks still name what they saw.
CREATE TABLE snapshots (
    hash            text COLLATE "C" PRIMARY KEY CHECK (hash ~ '^[0-9a-f]{64}$'),
    body_hash       text NOT NULL,
    content_type    text NOT NULL,
    readable_length integer NOT NULL,
    stored_at       timestamptz NOT NULL,
    body            bytea,
    document        bytea,
    CHECK ((body IS NULL) = (document IS NULL))
);
ALTER TABLE snapshots ALTER body SET STORAGE EXTERNAL, ALTER document SET STORAGE EXTERNAL;
CREATE TRIGGER immutable BEFORE UPDATE ON snapshots
    FOR EACH ROW WHEN (OLD.body IS NOT NULL AND NEW.body IS NOT NULL)
    EXECUTE FUNCTION refuse_rewrite();

CREATE TABLE checks (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id  bigint NOT NULL,
    source_id   bigint NOT NULL,
    checked_at  timestamptz NOT NULL,
    outcome     text NOT NULL CHECK (outcome IN (
        'unchanged', 'changed', 'disallowed', 'blocked', 'too_thin', 'needs_browser', 'shrank',
        'off_domain', 'gone', 'too_large', 'wrong_country', 'failed')),
    good        boolean NOT NULL GENERATED ALWAYS AS (outcome IN ('unchanged', 'changed')) STORED,
    detail      text NOT NULL DEFAULT '',
    snapshot    text COLLATE "C" REFERENCES snapshots,
    uploaded_by bigint REFERENCES accounts,
    -- The source's settings at the time, since a page may differ by them alone.
    country     text NOT NULL DEFAULT '',
    render      boolean NOT NULL DEFAULT false,
    FOREIGN KEY (source_id, product_id) REFERENCES sources (id, product_id),
    CONSTRAINT good_check_has_snapshot CHECK (NOT good OR snapshot IS NOT NULL)
);
CREATE INDEX ON checks (source_id, checked_at DESC, id DESC);
CREATE INDEX ON checks (product_id, checked_at DESC, id DESC) WHERE good;
CREATE TRIGGER append_only BEFORE UPDATE ON checks EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER announce AFTER INSERT ON checks
    FOR EACH ROW WHEN (NEW.good) EXECUTE FUNCTION announce_change();

-- What each source said when it was last read well.
CREATE VIEW latest_good_checks AS
SELECT s.product_id, s.id AS source_id, k.id, k.checked_at, k.snapshot, k.uploaded_by
FROM sources s
CROSS JOIN LATERAL (
    SELECT id, checked_at, snapshot, uploaded_by FROM checks
    WHERE source_id = s.id AND good
    ORDER BY checked_at DESC, id DESC LIMIT 1
) k;

-- One extraction of a snapshot for a source. The reader names the extractor's
-- version and what it was told; of a snapshot's readings the newest counts.
CREATE TABLE readings (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source_id bigint NOT NULL REFERENCES sources,
    snapshot  text COLLATE "C" NOT NULL REFERENCES snapshots,
    reader    text NOT NULL CHECK (reader <> ''),
    warnings  text[] NOT NULL,
    read_at   timestamptz NOT NULL
);
CREATE INDEX ON readings (source_id, snapshot, id DESC);

-- Spans are byte offsets into the snapshot's document.
CREATE TABLE claims (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id   bigint NOT NULL REFERENCES products,
    plan         text NOT NULL,
    plan_key     text NOT NULL,
    plan_kind    text NOT NULL CHECK (plan_kind IN ('', 'free', 'trial', 'paid', 'size')),
    field        text NOT NULL CHECK (field <> ''),
    qualifiers   jsonb NOT NULL,
    value        text NOT NULL,
    unit         text NOT NULL,
    extractor    text NOT NULL,
    observed_at  timestamptz NOT NULL,
    evidence     text NOT NULL CHECK (evidence IN ('quote', 'probe', 'own_account', 'not_published')),

    reading_id   bigint REFERENCES readings,
    source_id    bigint,
    source_url   text NOT NULL DEFAULT '',
    snapshot     text COLLATE "C" REFERENCES snapshots,
    origin       text NOT NULL DEFAULT '',
    quote        text NOT NULL DEFAULT '',
    quote_start  integer NOT NULL DEFAULT 0,
    quote_end    integer NOT NULL DEFAULT 0,
    figure_start integer NOT NULL DEFAULT 0,
    figure_end   integer NOT NULL DEFAULT 0,
    labels       jsonb NOT NULL DEFAULT '[]',

    -- How we found out, or why we hold that the vendor does not say.
    method       text NOT NULL DEFAULT '',
    observations jsonb,

    FOREIGN KEY (source_id, product_id) REFERENCES sources (id, product_id),
    CONSTRAINT value_is_not_empty CHECK ((btrim(value) = '') = (evidence = 'not_published')),
    CONSTRAINT quote_evidence CHECK (evidence <> 'quote' OR (
        btrim(quote) <> '' AND source_url <> '' AND origin IN ('text', 'markup', 'data')
        AND source_id IS NOT NULL AND snapshot IS NOT NULL AND reading_id IS NOT NULL
        AND quote_start >= 0 AND quote_end - quote_start = octet_length(quote))),
    CONSTRAINT probe_evidence CHECK (evidence <> 'probe' OR (
        btrim(method) <> '' AND observations IS NOT NULL
        AND field = 'tokyo_region' AND value IN ('true', 'false'))),
    CONSTRAINT own_account_evidence CHECK (evidence <> 'own_account' OR (
        btrim(method) <> ''
        AND field IN ('card_required', 'japanese_dashboard') AND value IN ('true', 'false'))),
    CONSTRAINT not_published_evidence CHECK (evidence <> 'not_published' OR btrim(method) <> '')
);
CREATE INDEX ON claims (reading_id);
CREATE INDEX ON claims (product_id, field, id DESC) WHERE evidence <> 'quote';
CREATE TRIGGER append_only BEFORE UPDATE ON claims EXECUTE FUNCTION refuse_rewrite();
