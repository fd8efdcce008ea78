-- name: member_hits(members, scope)
-- rows: What a use of a member is. For the members of a table (`owner`, `name`, and `descriptor` or NULL for any), the hits
--   are the references that name one or resolve to one in a scope, and the methods that override one. `api_class` is the
--   member's owner. A call through a subtype that resolves to another method is no use of the member, though it reaches
--   an override or an implementation of it. It has a row with `is_overriding`, whose `api_class` declares that method.
-- selected: by archive_id

WITH
wanted AS MATERIALIZED (SELECT DISTINCT owner, name, descriptor FROM query_table(members)),
possible AS MATERIALIZED (FROM member_candidates('wanted')),
sought AS MATERIALIZED (
    FROM wanted WHERE descriptor IS NOT NULL
    UNION
    SELECT w.owner, name, c.descriptor
    FROM (FROM wanted WHERE descriptor IS NULL) w
    JOIN (SELECT DISTINCT name, descriptor FROM possible) c USING (name)
),
likely AS MATERIALIZED (FROM possible SEMI JOIN sought USING (name, descriptor)),
likely_ids AS (SELECT DISTINCT class_id FROM likely),
placed AS MATERIALIZED (
    SELECT archive_id, place_id, l.*, s.owner IS NOT NULL AS is_direct
    FROM (FROM class_places SEMI JOIN few('likely_ids') USING (class_id))
    JOIN likely l USING (class_id)
    LEFT JOIN sought s USING (owner, name, descriptor)
),
indirect AS MATERIALIZED (
    SELECT *, if(owner LIKE '[%', 'java/lang/Object', owner) AS sought
    FROM placed
    WHERE NOT is_direct AND kind <> 'override' AND name NOT LIKE '<%'
),
lower_methods AS MATERIALIZED (FROM placed WHERE kind = 'override'),
lower_ids AS (SELECT DISTINCT class_id FROM lower_methods),
few_lower_ids AS (FROM few('lower_ids')),
starting_names AS (SELECT sought AS name FROM indirect UNION ALL SELECT name FROM classes_of('few_lower_ids')),
hierarchy AS MATERIALIZED (FROM graph_above('starting_names', scope)),
signatures AS (SELECT name, descriptor FROM placed WHERE NOT is_direct),
declared AS MATERIALIZED (FROM declarations_in('hierarchy', 'signatures')),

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
    SELECT archive_id, class_id, kind, owner, name, descriptor, sites, owner AS api_class, false AS is_overriding
    FROM placed
    WHERE is_direct
    UNION ALL
    SELECT archive_id, class_id, kind, owner, name, descriptor, sites, api_class, is_elsewhere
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
