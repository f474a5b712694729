CREATE TABLE dev.marts.newsletter USING delta AS
SELECT lower(email) AS recipient, full_name AS greeting FROM dev.shop.customers;
