-- name: change_heirs(changes)
-- rows: The concrete classes of other libraries that a table of `change_columns` leaves without an implementation, in the
--   form of `change_hits`. One with a missing supertype may inherit it from there, and is left out.

WITH
wanted AS MATERIALIZED (
    SELECT new_id AS release_id, place, class_name AS owner, name, descriptor, binary_uses LIKE '%unimplemented%' AS breaks_binary
    FROM query_table(changes)
    WHERE role = 'abstract'
),
owners AS (SELECT owner AS name FROM wanted),
heirs AS (FROM classes_below('owners')),
hierarchy AS MATERIALIZED (FROM graph_by_release('wanted', 'heirs')),
places AS MATERIALIZED (FROM hierarchy WHERE ordinal = 0 AND release_id IS NOT NULL),
concrete AS MATERIALIZED (
    SELECT release_id, place_id AS start_id, archive_id, class_id, name AS class_name
    FROM places
    WHERE place_id <> original_id AND NOT has_flag(access_flags, 'abstract') AND NOT has_flag(access_flags, 'interface')
),
roots AS MATERIALIZED (
    SELECT w.*, p.place_id
    FROM (FROM wanted SEMI JOIN concrete USING (release_id)) w
    JOIN places p ON p.release_id = w.release_id AND p.name = w.owner AND p.place_id = p.original_id
),
below AS (
    SELECT c.*, owner AS api_class, place, name, descriptor, breaks_binary
    FROM roots r
    JOIN descend('roots', 'hierarchy') d ON d.root_id = r.place_id
    JOIN concrete c ON c.start_id = d.place_id AND c.release_id = r.release_id
),
asked AS MATERIALIZED (FROM outside_release('below')),
declared AS (FROM declarations_in('hierarchy', 'asked')),
unimplemented AS (
    SELECT start_id, name, descriptor
    FROM search_members('asked', 'hierarchy', 'declared')
    GROUP BY ALL
    HAVING bool_and(has_flag(access_flags, 'abstract')) FILTER (is_resolution) AND count(access_flags) = count(*)
)
SELECT release_id AS new_id, place, archive_id, class_id, class_name, 'subtype' AS how, bool_or(breaks_binary) AS breaks_binary,
    true AS breaks_source
FROM asked
SEMI JOIN unimplemented USING (start_id, name, descriptor)
GROUP BY ALL
