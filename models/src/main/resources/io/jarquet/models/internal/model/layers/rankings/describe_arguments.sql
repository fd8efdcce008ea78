-- name: describe_arguments(split_hits)
-- rows: One sentence that says at how many sites of a table of `split_by_argument` the value is known, and why not at the others.
-- public: yes

WITH origins AS (
    SELECT origin, origin IN ('constant', 'null') AS is_known, sum(u.sites)::BIGINT AS sites
    FROM (SELECT DISTINCT class_id, kind, owner, name, descriptor, api, origin, sites FROM query_table(split_hits)) u
    GROUP BY origin
)
SELECT format('The argument is known at {:,} of {:,} sites{}.',
    coalesce(sum(sites) FILTER (is_known), 0)::BIGINT, coalesce(sum(sites), 0)::BIGINT,
    coalesce('; the others are ' || string_agg(format('{} {:,}', origin, sites), ', ' ORDER BY sites DESC, origin)
        FILTER (NOT is_known), ''))
FROM origins
