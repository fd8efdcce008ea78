-- name: draw_lots(detail_table, seed, per_library)
-- rows: One row of a `--detail` for each different site, or each site in each library, with its `detail_row` there and its
--   `lot`: its place, from 1, in an order that follows from the seed and the jars' contents alone. A row that names no class by
--   its digest stands for itself.

WITH
listed AS MATERIALIZED (SELECT *, row_number() OVER () AS detail_row FROM query_table(detail_table)),
padded AS (
    FROM listed
    UNION ALL BY NAME
    SELECT NULL::VARCHAR AS library, NULL::VARCHAR AS path, NULL::VARCHAR AS class_sha256 WHERE false
),
contents AS (
    SELECT detail_row, library, path, class_sha256,
        -- These depend on where the jars lay, on the order of the scan, or on the tables that it skipped.
        list_value(UNPACK(COLUMNS(lambda c: c NOT IN ('detail_row', 'library', 'root', 'path', 'archive_id', 'class_id', 'line',
            'embedded_from', 'instruction_index', 'is_locked', 'is_result_used', 'is_generated'))::VARCHAR)) AS cells
    FROM padded
),
hashed AS (
    SELECT detail_row, library, path, parse_filename(path, 'forward_slash') AS file_name,
        sha256(array_to_string([seed] || cells || if(class_sha256 IS NULL, [library, file_name], []), chr(31))) AS ticket
    FROM contents
),
strata AS MATERIALIZED (
    SELECT detail_row, file_name, ticket, CASE
        WHEN NOT per_library THEN ''
        WHEN coalesce(h.library, path) IS NULL THEN error('this detail has neither a library nor a path, so it cannot be sampled per library')
        ELSE coalesce(h.library, a.library, path)
    END AS stratum
    FROM hashed h
    LEFT JOIN (SELECT path, min(group_id || ':' || artifact_id) AS library FROM archives GROUP BY path) a USING (path)
),
drawn AS (FROM strata QUALIFY row_number() OVER (PARTITION BY stratum, ticket ORDER BY file_name, detail_row) = 1)
SELECT l.*, row_number() OVER (PARTITION BY stratum ORDER BY ticket) AS lot FROM listed l JOIN drawn USING (detail_row)
