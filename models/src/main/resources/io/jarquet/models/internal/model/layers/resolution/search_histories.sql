-- name: search_histories(starts, graph)
-- rows: For each `start_id`, `name` and `descriptor` of a table that leads into the JDK, the releases in which the JDK had
--   what it needs. One that a class of the corpus on the way declares does not. `is_complete` is false if an interface
--   is missing, which might declare it beside the JDK's superclass.

WITH
sought AS MATERIALIZED (SELECT DISTINCT name, descriptor FROM query_table(starts)),
-- A class's history covers all that is above it, so it stands for a declaration.
histories AS MATERIALIZED (
    SELECT place_id, h.name, descriptor, h.releases, c.releases AS class_releases, described
    FROM (FROM jdk_facts_histories SEMI JOIN sought USING (name, descriptor)) h
    JOIN jdk_facts_classes c ON c.name = h.owner
),
declared AS (
    FROM declarations_in(graph, 'sought') WHERE place_id > 0
    UNION ALL
    SELECT place_id, name, descriptor, 1 FROM histories
)
SELECT start_id, name, descriptor, bit_or(releases) AS releases, bool_and(access_flags IS NOT NULL) AS is_complete,
    -- The nearest class of the JDK has every release that those above it have.
    unnest(min_by({api_class: class_name, class_releases: class_releases, described: described},
        (place_id <> start_id, -bit_count(releases), class_name)) FILTER (releases IS NOT NULL))
FROM search_members(starts, graph, 'declared')
LEFT JOIN histories USING (place_id, name, descriptor)
GROUP BY start_id, name, descriptor
HAVING bool_and(place_id < 0) AND count(releases) > 0
    AND (bool_and(access_flags IS NOT NULL) OR bool_or(releases IS NOT NULL AND is_in_chain))
