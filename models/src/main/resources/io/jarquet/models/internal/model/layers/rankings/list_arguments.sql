-- name: list_arguments(hits, n)
-- rows: As `list_sites`, for the sites that `split_by_argument` counts, with their `origin` and `value`. It takes the same hits.
-- public: yes

WITH
typed AS MATERIALIZED (FROM argument_types(hits, n)),
located AS (
    SELECT s.* EXCLUDE (owner, name, descriptor, sites, type, other_origin), coalesce(a.origin, other_origin) AS origin, a.value
    FROM hit_sites('typed') s
    LEFT JOIN argument_sites('typed', n) a USING (class_id, kind, method_index, pc)
),
described AS (FROM describe_sites('located'))
FROM site_table('described')
