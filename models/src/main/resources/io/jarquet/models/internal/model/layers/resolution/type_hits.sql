-- name: type_hits(types)
-- rows: What a use of a type is. For the `type_name`s of a table, the hits are their `type_tallies` and the references that
--   name one as the owner, in other classes than itself. A `mention` counts only where there is nothing else.
--   `has_own_copy` says whether the archive holds that type too.
-- selected: by archive_id

WITH
named AS (SELECT DISTINCT type_name AS name FROM query_table(types)),
wanted AS MATERIALIZED (FROM few('named')),
copies AS MATERIALIZED (FROM classes_named('wanted')),
found AS MATERIALIZED (
    FROM (
        SELECT class_id, kind, type_name AS owner, NULL AS name, NULL AS descriptor, sites
        FROM type_tallies t
        SEMI JOIN wanted w ON w.name = t.type_name
        UNION ALL
        SELECT class_id, kind, owner, r.name, descriptor, sites
        FROM pool_references r
        SEMI JOIN wanted w ON w.name = r.owner
        WHERE kind <> 'mention'
    ) f
    ANTI JOIN copies c ON c.class_id = f.class_id AND c.name = f.owner
    QUALIFY kind <> 'mention' OR count(*) OVER (PARTITION BY f.class_id, owner) = 1
)
SELECT archive_id, f.*, api_name(owner, name, descriptor) AS api, has_own_copy IS NOT NULL AS has_own_copy
FROM found f
JOIN class_places USING (class_id)
LEFT JOIN (SELECT DISTINCT archive_id, name AS owner, true AS has_own_copy FROM copies) USING (archive_id, owner)
