-- The statements whose plans LineageListener recorded in this folder, on the shop's tables.

-- category_sales
CREATE TABLE dev.marts.category_sales USING delta AS
SELECT c.name AS category, o.placed_on, sum(l.quantity * l.unit_price) AS revenue
FROM dev.shop.order_lines l
JOIN dev.shop.orders o ON o.id = l.order_id
JOIN dev.shop.products p ON p.sku = l.sku
JOIN dev.shop.categories c ON c.id = p.category_id
GROUP BY c.name, o.placed_on;

-- leaderboard
CREATE TABLE dev.marts.leaderboard USING delta AS
SELECT upper(category) AS label, rank() OVER (ORDER BY sum(revenue) DESC) AS place
FROM dev.marts.category_sales
GROUP BY category;

-- gift_guide
SELECT p.sku, p.price
FROM dev.shop.products p JOIN dev.shop.categories c ON c.id = p.category_id
WHERE c.name = 'Gifts';

-- newsletter
CREATE TABLE dev.marts.newsletter USING delta AS
SELECT lower(email) AS recipient, full_name AS greeting FROM dev.shop.customers;
