CREATE TABLE dev.marts.leaderboard USING delta AS
SELECT upper(category) AS label, rank() OVER (ORDER BY sum(revenue) DESC) AS place
FROM dev.marts.category_sales
GROUP BY category;
