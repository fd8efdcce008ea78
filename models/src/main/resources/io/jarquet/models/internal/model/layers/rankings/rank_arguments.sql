-- name: rank_arguments(split_hits)
-- rows: What `jarquet uses --by-argument` prints for a table of `split_by_argument`.

WITH labelled AS (SELECT *, {origin: origin, type: type, value: value} AS label FROM query_table(split_hits))
SELECT c.label.origin AS origin, c.label.type AS type, c.label.value AS value, sites, classes, archives, libraries
FROM count_hits('labelled') c
ORDER BY sites DESC, origin, value, type
