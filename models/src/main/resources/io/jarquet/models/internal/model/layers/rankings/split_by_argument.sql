-- name: split_by_argument(hits, n)
-- rows: The calls, writes and handles among a table of [hits](writing-reports.md#hits), each split by the `origin`, `type` and
--   `value` of its argument `n`, as [`--by-argument`](values.md#by-argument) does. `descriptor` only tells the parts apart.
-- public: yes

WITH
typed AS MATERIALIZED (FROM argument_types(hits, n)),
parts AS MATERIALIZED (
    SELECT class_id, kind, owner, name, descriptor, origin, value, count(*)::INTEGER AS part
    FROM argument_sites('typed', n)
    GROUP BY ALL
),
split AS (
    FROM typed JOIN parts USING (class_id, kind, owner, name, descriptor)
    UNION ALL BY NAME
    SELECT t.*, other_origin AS origin, (sites - coalesce(known, 0))::INTEGER AS part
    FROM typed t
    LEFT JOIN (SELECT class_id, kind, owner, name, descriptor, sum(p.part) AS known FROM parts p GROUP BY ALL)
        USING (class_id, kind, owner, name, descriptor)
    WHERE sites > coalesce(known, 0)
)
SELECT * EXCLUDE (other_origin, part)
    REPLACE (part AS sites, if(origin = 'constant', type, NULL) AS type, concat_ws(' ', descriptor, origin, value) AS descriptor)
FROM split
