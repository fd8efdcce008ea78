-- name: resolved_member_hits(members, candidates, scope)
-- rows: Those `member_hits` that take the hierarchy to find, among a table of the members' `member_candidates`.

WITH
likely AS MATERIALIZED (FROM query_table(candidates) WHERE NOT is_direct),
sought AS MATERIALIZED (
    SELECT DISTINCT w.owner, name, c.descriptor
    FROM query_table(members) w
    JOIN (SELECT DISTINCT name, descriptor FROM likely) c USING (name)
    WHERE w.descriptor IS NULL OR w.descriptor = c.descriptor
),
likely_ids AS (SELECT DISTINCT class_id FROM likely),
placed AS MATERIALIZED (
    SELECT archive_id, place_id, l.* FROM (FROM class_places SEMI JOIN few('likely_ids') USING (class_id)) JOIN likely l USING (class_id)
),
indirect AS MATERIALIZED (
    SELECT *, if(owner LIKE '[%', 'java/lang/Object', owner) AS sought
    FROM placed
    WHERE kind <> 'override'
),
lower_methods AS MATERIALIZED (FROM placed WHERE kind = 'override'),
lower_ids AS (SELECT DISTINCT class_id FROM lower_methods),
starting_names AS (
    SELECT sought AS name FROM indirect UNION ALL SELECT name FROM class_parents SEMI JOIN few('lower_ids') USING (class_id)
),
hierarchy AS MATERIALIZED (FROM graph_above('starting_names', scope)),
declared AS MATERIALIZED (FROM declarations_in('hierarchy', 'likely')),

-- Every version of an owner is taken to declare what the owner offers in any.
upper_members AS MATERIALIZED (
    SELECT g.place_id, g.archive_id, o.owner, o.name, o.descriptor, coalesce(d.access_flags, o.access_flags) AS access_flags,
        d.place_id IS NOT NULL AS is_real, o.is_declared
    FROM offered_members('sought', 'hierarchy', 'declared') o
    JOIN (FROM hierarchy WHERE ordinal = 0) g ON g.name = o.owner
    LEFT JOIN declared d ON d.place_id = g.place_id AND d.name = o.name AND d.descriptor = o.descriptor
),
descent AS MATERIALIZED (FROM descend('upper_members', 'hierarchy')),
-- Of two owners, the one that inherits a member leaves it to the one that declares it.
assumed AS (
    FROM declared
    UNION ALL
    SELECT place_id, name, descriptor, access_flags
    FROM (FROM upper_members WHERE NOT is_real) u
    ANTI JOIN (SELECT d.place_id, name, descriptor FROM descent d JOIN upper_members a ON a.place_id = d.root_id AND a.is_real) i
        ON i.place_id = u.place_id AND i.name = u.name AND i.descriptor = u.descriptor AND NOT u.is_declared
),
started AS MATERIALIZED (SELECT * RENAME (found_id AS start_id) FROM look_up('indirect', 'hierarchy')),
links AS MATERIALIZED (
    SELECT start_id, name, descriptor, class_name AS api_class, f.access_flags, u.place_id IS NULL AS is_elsewhere
    FROM search_members('started', 'hierarchy', 'assumed') f
    LEFT JOIN upper_members u USING (place_id, name, descriptor)
    WHERE is_resolution
    QUALIFY NOT is_elsewhere OR bool_and(is_elsewhere) OVER (PARTITION BY start_id, name, descriptor)
),
overridable AS (
    SELECT d.place_id AS start_id, name, descriptor
    FROM descent d
    JOIN upper_members u ON u.place_id = d.root_id
    WHERE descriptor LIKE '(%' AND can_override(name, access_flags)
),
hits AS (
    SELECT archive_id, class_id, kind, owner, name, descriptor, sites, api_class, is_elsewhere AS is_overriding
    FROM started
    JOIN (
        FROM links WHERE NOT is_elsewhere
        UNION ALL
        FROM links SEMI JOIN overridable USING (start_id, name, descriptor) WHERE is_elsewhere AND can_override(name, access_flags)
    ) USING (start_id, name, descriptor)
    UNION
    -- A class was built for the version of the owner that its own archive has.
    SELECT m.archive_id, m.class_id, m.kind, u.owner, m.name, m.descriptor, m.sites, u.owner, false
    FROM overriding('lower_methods', 'upper_members', 'descent', 'hierarchy') m
    JOIN upper_members u ON u.place_id = m.root_id AND u.name = m.name AND u.descriptor = m.descriptor
    WHERE u.is_real OR (u.is_declared AND u.archive_id IS DISTINCT FROM m.archive_id)
)
SELECT *, api_name(api_class, name, descriptor) AS api FROM hits
