-- +goose Up

-- The revision now moves with all that the site shows of a product: also its
-- entry in the catalog and, for latest-check mode, its open items and their sources.

-- +goose StatementBegin
CREATE FUNCTION revise_edited_product() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.revision := OLD.revision + 1;
    RETURN NEW;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION revise_products_of_items() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE products SET revision = revision + 1
    WHERE id = ANY (ARRAY(SELECT DISTINCT (SELECT product_id FROM proposals WHERE id = proposal_id) FROM written));
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER revise BEFORE UPDATE ON products
    FOR EACH ROW WHEN (OLD.revision = NEW.revision) EXECUTE FUNCTION revise_edited_product();
CREATE TRIGGER revise AFTER UPDATE ON sources REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
CREATE TRIGGER revise AFTER UPDATE ON proposals REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products();
CREATE TRIGGER revise_on_insert AFTER INSERT ON items REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products_of_items();
CREATE TRIGGER revise_on_update AFTER UPDATE ON items REFERENCING NEW TABLE AS written EXECUTE FUNCTION revise_products_of_items();
