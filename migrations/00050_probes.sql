-- +goose Up

-- Each product's last measurement, whatever came of it. One with an answer is also a claim.
CREATE TABLE probes (
    product_id  bigint PRIMARY KEY REFERENCES products,
    measured_at timestamptz NOT NULL,
    measurement json NOT NULL
);
