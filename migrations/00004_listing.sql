-- +goose Up

CREATE TABLE proposals (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id    bigint NOT NULL REFERENCES products,
    status        text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'decided', 'superseded')),
    created_at    timestamptz NOT NULL,
    -- Handed on to a successor, so that a restless page does not lose its place in the queue.
    waiting_since timestamptz NOT NULL,
    closed_at     timestamptz,
    -- A summary of the open items, by which the queue is ordered and filtered.
    urgent        integer NOT NULL DEFAULT 0,
    changes       integer NOT NULL DEFAULT 0,
    firsts        integer NOT NULL DEFAULT 0,
    disputed      boolean NOT NULL DEFAULT false,
    flipping      boolean NOT NULL DEFAULT false,
    CHECK ((status = 'pending') = (closed_at IS NULL))
);
CREATE UNIQUE INDEX one_pending_proposal ON proposals (product_id) WHERE status = 'pending';
CREATE INDEX ON proposals (product_id, id DESC);

CREATE TABLE items (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    proposal_id  bigint NOT NULL REFERENCES proposals,
    claim_id     bigint NOT NULL REFERENCES claims,
    replaces_id  bigint,
    kind         text NOT NULL CHECK (kind IN ('first', 'change', 'correction')),
    first_seen   timestamptz NOT NULL,
    -- The other value, where the source goes to and fro between two.
    flips_with   jsonb,
    -- Set when the item stops being a question before anyone decided it.
    withdrawn_at timestamptz,
    CHECK (kind = 'first' OR replaces_id IS NOT NULL)
);
CREATE INDEX ON items (proposal_id);

CREATE TABLE decisions (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id        bigint NOT NULL REFERENCES products,
    account_id        bigint NOT NULL REFERENCES accounts,
    action            text NOT NULL CHECK (action IN ('approve', 'reject', 'retire', 'retract', 'mark', 'unmark', 'rename')),
    item_id           bigint UNIQUE REFERENCES items,
    claim_id          bigint REFERENCES claims,
    approved_claim_id bigint GENERATED ALWAYS AS (CASE WHEN action = 'approve' THEN claim_id END) STORED,
    reason            text NOT NULL DEFAULT '',
    decided_at        timestamptz NOT NULL,
    UNIQUE (id, approved_claim_id),
    CHECK (action NOT IN ('approve', 'reject') OR claim_id IS NOT NULL),
    CONSTRAINT removal_has_reason CHECK (action NOT IN ('retire', 'retract') OR btrim(reason) <> '')
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON decisions
    EXECUTE FUNCTION refuse_rewrite();

CREATE VIEW open_items AS
SELECT i.*, p.product_id
FROM items i
JOIN proposals p ON p.id = i.proposal_id AND p.status = 'pending'
WHERE i.withdrawn_at IS NULL AND NOT EXISTS (SELECT FROM decisions d WHERE d.item_id = i.id);

-- A claim that a person has turned down. What it states is not proposed again
-- until its source reads differently, which deletes the row.
CREATE TABLE dismissals (
    claim_id    bigint PRIMARY KEY REFERENCES claims,
    product_id  bigint NOT NULL REFERENCES products,
    decision_id bigint NOT NULL REFERENCES decisions
);
CREATE INDEX ON dismissals (product_id);

CREATE TABLE plans (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id bigint NOT NULL REFERENCES products,
    name       text NOT NULL CHECK (name <> ''),
    kind       text NOT NULL CHECK (kind IN ('free', 'trial', 'paid', 'size')),
    -- Set once a reviewer has corrected the kind.
    kind_chosen boolean NOT NULL DEFAULT false,
    UNIQUE (id, product_id)
);

-- Every name that a plan has had. Claims find their plan through the key.
CREATE TABLE plan_names (
    product_id bigint NOT NULL,
    key        text NOT NULL,
    name       text NOT NULL,
    plan_id    bigint NOT NULL,
    since      timestamptz NOT NULL,
    PRIMARY KEY (product_id, key),
    FOREIGN KEY (plan_id, product_id) REFERENCES plans (id, product_id)
);

-- A row holds no value of its own: it points at a claim, and at the approval of that very claim.
CREATE TABLE listings (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id  bigint NOT NULL REFERENCES products,
    plan_id     bigint,
    field       text NOT NULL,
    qualifiers  jsonb NOT NULL,
    claim_id    bigint NOT NULL REFERENCES claims,
    decision_id bigint NOT NULL UNIQUE,
    kind        text NOT NULL CHECK (kind IN ('first', 'change', 'correction')),
    replaces_id bigint UNIQUE REFERENCES listings,
    first_seen  timestamptz NOT NULL,
    valid_from  timestamptz NOT NULL,
    valid_to    timestamptz,
    ended_by    bigint REFERENCES decisions,
    FOREIGN KEY (plan_id, product_id) REFERENCES plans (id, product_id),
    CONSTRAINT listing_is_approved FOREIGN KEY (decision_id, claim_id) REFERENCES decisions (id, approved_claim_id),
    CHECK (kind = 'first' OR replaces_id IS NOT NULL),
    CHECK ((valid_to IS NULL) = (ended_by IS NULL))
);
CREATE UNIQUE INDEX one_current_value ON listings (product_id, coalesce(plan_id, 0), field, md5(qualifiers::text))
    WHERE valid_to IS NULL;
CREATE INDEX ON listings (product_id);
CREATE INDEX ON listings (valid_to DESC) WHERE valid_to IS NOT NULL;
ALTER TABLE items ADD FOREIGN KEY (replaces_id) REFERENCES listings;

-- Why each ended value stopped standing. "Replaced" is no news: a gap was
-- filled, the same value got better evidence, or the successor was retracted,
-- and with it the change that we had put down to the vendor.
CREATE VIEW listing_ends AS
SELECT l.id, l.product_id, l.valid_to AS ended_at, coalesce(successor.id, 0) AS successor,
    CASE
        WHEN c.evidence = 'not_published' THEN 'replaced'
        WHEN d.action = 'retire' THEN 'retired'
        WHEN d.action = 'retract' THEN 'retracted'
        WHEN (SELECT action FROM decisions WHERE id = successor.ended_by) = 'retract' THEN 'replaced'
        WHEN successor.kind <> 'first' THEN successor.kind
        ELSE 'replaced'
    END AS kind,
    CASE WHEN d.action IN ('retire', 'retract') THEN d.reason ELSE '' END AS reason
FROM listings l
JOIN claims c ON c.id = l.claim_id
JOIN decisions d ON d.id = l.ended_by
LEFT JOIN listings successor ON successor.replaces_id = l.id
WHERE l.valid_to IS NOT NULL;

-- A legacy plan, or a discontinued product with its closing date.
CREATE TABLE listing_marks (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id  bigint NOT NULL REFERENCES products,
    plan_id     bigint,
    kind        text NOT NULL CHECK (kind IN ('legacy', 'discontinued')),
    closed_on   date,
    decision_id bigint NOT NULL REFERENCES decisions,
    valid_from  timestamptz NOT NULL,
    valid_to    timestamptz,
    ended_by    bigint REFERENCES decisions,
    FOREIGN KEY (plan_id, product_id) REFERENCES plans (id, product_id),
    CHECK ((kind = 'legacy') = (plan_id IS NOT NULL)),
    CHECK ((kind = 'discontinued') = (closed_on IS NOT NULL)),
    CHECK ((valid_to IS NULL) = (ended_by IS NULL))
);
CREATE UNIQUE INDEX one_current_mark ON listing_marks (product_id, coalesce(plan_id, 0)) WHERE valid_to IS NULL;

-- +goose StatementBegin
CREATE FUNCTION allow_only_ending() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.valid_to IS NOT NULL
        OR to_jsonb(NEW) - 'valid_to' - 'ended_by' <> to_jsonb(OLD) - 'valid_to' - 'ended_by' THEN
        RAISE EXCEPTION '% is append-only: a row can only be ended, once', TG_TABLE_NAME
            USING ERRCODE = 'restrict_violation';
    END IF;
    RETURN NEW;
END $$;
-- +goose StatementEnd

CREATE TRIGGER only_ending BEFORE UPDATE ON listings FOR EACH ROW EXECUTE FUNCTION allow_only_ending();
CREATE TRIGGER only_ending BEFORE UPDATE ON listing_marks FOR EACH ROW EXECUTE FUNCTION allow_only_ending();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON listings EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON listing_marks EXECUTE FUNCTION refuse_rewrite();

-- A claim that states a published value again. Recorded once per snapshot:
-- the value's date is that of the last good check that brought such a snapshot.
-- Claims that cite no page confirm as of their own date.
CREATE TABLE confirmations (
    listing_id bigint NOT NULL REFERENCES listings,
    claim_id   bigint NOT NULL REFERENCES claims,
    source_id  bigint REFERENCES sources,
    snapshot   text COLLATE "C" REFERENCES snapshots,
    PRIMARY KEY (listing_id, claim_id),
    UNIQUE (listing_id, source_id, snapshot),
    CHECK ((source_id IS NULL) = (snapshot IS NULL))
);

CREATE TRIGGER announce AFTER INSERT OR UPDATE ON items FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER UPDATE ON proposals FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT ON decisions FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER UPDATE ON plans FOR EACH ROW EXECUTE FUNCTION announce_change();
CREATE TRIGGER announce AFTER INSERT ON confirmations FOR EACH ROW EXECUTE FUNCTION announce_change();
