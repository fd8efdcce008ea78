-- rows: The names that the explorer suggests: each `class` that a pool names, as every class does its own, and each
--   `member` that is referred to. `key` is the simple name in lower case, and `uses` counts the pools or references. Nobody
--   types the names that compilers make up, such as `Main$1` and `lambda$run$0`, so those are left out.
-- about: class
-- stored: by key, kind, name
-- sums: uses
-- held: yes

SELECT lower(split_part(key, '.', -1)) AS key, 'class' AS kind, name, constants::BIGINT AS uses
FROM class_names
WHERE name NOT LIKE '[%' AND NOT regexp_matches(name, '\$\d+$')
UNION ALL
SELECT lower(name), 'member', name, uses
FROM (SELECT name, count(*) AS uses FROM pool_references GROUP BY name)
WHERE NOT contains(name, '$')
