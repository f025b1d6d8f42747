-- +goose Up

-- The revision moves with everything that bears on a product's approved values
-- or their dates, so a copy of the binary can tell which of them to load again.
ALTER TABLE products ADD revision bigint NOT NULL DEFAULT 0;

-- +goose StatementBegin
CREATE FUNCTION revise_products() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'confirmations' THEN
        UPDATE products SET revision = revision + 1
        WHERE id = ANY (ARRAY(SELECT DISTINCT (SELECT product_id FROM listings WHERE id = listing_id) FROM written));
    ELSIF TG_TABLE_NAME = 'checks' THEN
        UPDATE products SET revision = revision + 1 WHERE id = ANY (ARRAY(SELECT DISTINCT product_id FROM written WHERE good));
    ELSE
        UPDATE products SET revision = revision + 1 WHERE id = ANY (ARRAY(SELECT DISTINCT product_id FROM written));
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- Listings and their marks change only together with a decision.
CREATE TRIGGER revise AFTER INSERT ON decisions REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
CREATE TRIGGER revise AFTER INSERT ON checks REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
CREATE TRIGGER revise AFTER INSERT ON confirmations REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
CREATE TRIGGER revise AFTER UPDATE ON plans REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
