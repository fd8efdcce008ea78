-- name: describe_uses(hits, left_out, marks_embedded)
-- rows: The remark of `jarquet uses`: who uses the target most, and what its figures leave out. `left_out` is a table of
--   the hits that are `is_overriding`.

WITH
labelled AS (
    SELECT h.*, {part: 'holder', text: holder} AS label
    FROM query_table(hits) h
    JOIN archive_libraries USING (archive_id)
    WHERE kind <> 'string'
    UNION ALL
    SELECT *, {part: 'all', text: ''} FROM query_table(hits) WHERE kind <> 'string'
    UNION ALL
    SELECT *, {part: 'overriding', text: split_part(api, '#', 1)} FROM query_table(left_out)
),
counts AS (SELECT c.label.part AS part, c.label.text AS text, * EXCLUDE label FROM count_hits('labelled') c),
parts AS (
    SELECT part, sum(sites)::BIGINT AS total, sum(embedded_sites)::BIGINT AS embedded, max(unnamed_archives) AS unnamed,
        count(*) AS texts, min_by(format('{} ({:,})', text, sites), (-sites, text), 5) AS top
    FROM counts
    GROUP BY part
)
SELECT concat(
    coalesce('Most sites: ' || array_to_string(any_value(top) FILTER (part = 'holder'), ', ') || '.',
        'No use was found. Names are case-sensitive, and a member goes after #, as in java.lang.Thread#stop.'),
    any_value(format(' Only in embedded copies of a library: {:,} of {:,} sites.', embedded, total))
        FILTER (part = 'all' AND marks_embedded),
    any_value(format(' Archives that have no coordinates, and so count as no library: {:,}.', unnamed))
        FILTER (part = 'all' AND unnamed > 0),
    any_value(format(' Not counted: {:,} more sites reach an override or implementation, in {}{}; --with-overrides adds them.',
        total, array_to_string(top[:3], ', '), if(texts > 3, format(' and {:,} more', texts - 3), '')))
        FILTER (part = 'overriding'),
    describe_missing())
FROM parts
