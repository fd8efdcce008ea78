-- name: search_members(starts, graph, declarations)
-- rows: The resolver (JVMS 5.4.3.2 to 5.4.3.4). For each `start_id`, `name` and `descriptor` of a table, it has a row for
--   each place of a `graph_above` at which the search meets one of the `declarations_in` it, and for each missing class on
--   the way, whose `access_flags` are NULL. `is_resolution` marks what the JVM links to; there are several only where it
--   may pick any of them. Access is not checked. A place is searched once for a member, however many start below it.

WITH RECURSIVE
sought AS MATERIALIZED (SELECT DISTINCT start_id, name, descriptor FROM query_table(starts)),
numbered AS MATERIALIZED (
    SELECT row_number() OVER () AS member_id, *, descriptor LIKE '(%' AS is_method
    FROM (SELECT DISTINCT name, descriptor FROM sought)
),
edges AS MATERIALIZED (
    SELECT place_id, name AS class_name, parent_id, ordinal, has_flag(access_flags, 'interface') AS is_interface
    FROM query_table(graph)
),
-- An interface's method ends no search, since those above it must be known to be hidden.
declared AS MATERIALIZED (
    SELECT place_id, member_id, min(d.access_flags) AS access_flags, bool_and(is_interface AND is_method) AS is_passable
    FROM query_table(declarations) d
    JOIN numbered USING (name, descriptor)
    JOIN (FROM edges WHERE ordinal = 0) USING (place_id)
    GROUP BY place_id, member_id
),
origins AS MATERIALIZED (
    SELECT start_id, member_id, is_method, d.place_id IS NULL AND name NOT LIKE '<%' AS goes_up
    FROM sought
    JOIN numbered USING (name, descriptor)
    LEFT JOIN (SELECT *, place_id AS start_id FROM declared) d USING (start_id, member_id)
),

-- Up: the places whose parents are searched for a member.
passed AS (
    SELECT start_id AS place_id, member_id, is_method FROM origins WHERE goes_up
    UNION
    SELECT e.parent_id, p.member_id, p.is_method
    FROM passed p
    JOIN edges e USING (place_id)
    ANTI JOIN (FROM declared WHERE is_passable IS NOT TRUE) d ON d.place_id = e.parent_id AND d.member_id = p.member_id
),
steps AS MATERIALIZED (
    SELECT place_id, member_id, parent_id, ordinal, is_interface AND is_method AS is_of_interface_method,
        coalesce(d.access_flags & 10 = 0, false) AS hides
    FROM passed
    JOIN edges USING (place_id)
    LEFT JOIN declared d USING (place_id, member_id)
    WHERE parent_id IS NOT NULL
),

-- Down: what each of them finds. `is_in_chain` holds along superclasses alone.
met AS (
    SELECT place_id, member_id, place_id AS found_id, access_flags, true AS is_in_chain, false AS is_hidden
    FROM (
        SELECT place_id, member_id, access_flags FROM declared
        UNION ALL
        SELECT place_id, member_id, NULL
        FROM (SELECT place_id, member_id FROM passed UNION SELECT start_id, member_id FROM origins)
        SEMI JOIN (FROM edges WHERE is_interface IS NULL) USING (place_id)
        ANTI JOIN declared USING (place_id, member_id))
    UNION
    SELECT s.place_id, s.member_id, m.found_id, m.access_flags, m.is_in_chain AND s.ordinal = 0, m.is_hidden OR s.hides
    FROM met m
    JOIN steps s ON s.parent_id = m.place_id AND s.member_id = m.member_id
    -- An interface has only Object's public instance methods.
    WHERE NOT (s.is_of_interface_method AND s.ordinal = 0 AND coalesce(m.access_flags & 9 <> 1, false))
),
candidates AS MATERIALIZED (
    SELECT start_id, o.member_id, is_method, found_id, access_flags, bool_or(is_in_chain) AS is_in_chain,
        bool_or(is_hidden) AS is_hidden
    FROM origins o
    JOIN met m ON m.place_id = o.start_id AND m.member_id = o.member_id
    -- The private and static methods of an interface are not inherited.
    WHERE (goes_up OR found_id = start_id) AND (is_in_chain OR NOT is_method OR coalesce(access_flags & 10 = 0, true))
    GROUP BY ALL
),

-- Of several fields, the first counts: a class's interfaces in their order, each with all above it, then its superclass.
first_ways AS MATERIALIZED (
    SELECT s.place_id, s.member_id, min_by(parent_id, (ordinal = 0)::INTEGER * 65536 + ordinal) AS parent_id
    FROM steps s
    SEMI JOIN (FROM candidates WHERE NOT is_method AND NOT is_in_chain) USING (member_id)
    SEMI JOIN (FROM met WHERE access_flags IS NOT NULL) m ON m.place_id = s.parent_id AND m.member_id = s.member_id
    GROUP BY ALL
),
first_fields AS (
    SELECT start_id, member_id, start_id AS found_id
    FROM candidates
    WHERE NOT is_method
    GROUP BY ALL
    HAVING count(access_flags) > 1
    UNION
    SELECT f.start_id, f.member_id, w.parent_id
    FROM first_fields f
    JOIN first_ways w ON w.place_id = f.found_id AND w.member_id = f.member_id
),

-- Of methods, a superclass's counts, then the one maximally specific that is not abstract, then any maximally specific.
ranked AS (
    SELECT *, CASE
        WHEN access_flags IS NULL OR (is_hidden AND NOT is_in_chain) THEN NULL
        WHEN NOT is_method THEN if(is_first, 0, 1)
        WHEN is_in_chain THEN 0
        WHEN access_flags & 1024 = 0 AND count(*) FILTER (access_flags & 1024 = 0 AND NOT is_hidden) OVER search = 1 THEN 1
        ELSE 2
    END AS rank
    FROM candidates
    LEFT JOIN (SELECT *, true AS is_first FROM first_fields) USING (start_id, member_id, found_id)
    WINDOW search AS (PARTITION BY start_id, member_id)
)
SELECT start_id, name, descriptor, found_id AS place_id, class_name, access_flags, is_in_chain,
    coalesce(rank = min(rank) OVER (PARTITION BY start_id, member_id), false) AS is_resolution
FROM ranked r
JOIN numbered USING (member_id)
JOIN (SELECT place_id AS found_id, class_name FROM edges WHERE ordinal = 0) USING (found_id)
