CREATE TABLE dev.marts.category_sales USING delta AS
SELECT c.name AS category, o.placed_on,
  sum(l.quantity * l.unit_price) AS revenue
FROM dev.shop.order_lines l
JOIN dev.shop.orders o ON o.id = l.order_id
JOIN dev.shop.products p ON p.sku = l.sku
JOIN dev.shop.categories c ON c.id = p.category_id
GROUP BY c.name, o.placed_on;
