SELECT p.sku, p.price
FROM dev.shop.products p JOIN dev.shop.categories c ON c.id = p.category_id
WHERE c.name = 'Gifts';
