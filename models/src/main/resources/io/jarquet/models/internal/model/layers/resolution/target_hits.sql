-- name: target_hits(found, target)
-- rows: The hits that were found for a target, in one form, with its `reflective_hits`, and
--   the strings that name one of its owners, which may be reflection too.
-- selected: by archive_id

WITH
strings AS (FROM name_strings WHERE is_target_owner(target, key, type_name)),
lookups AS (FROM reflective_lookups WHERE is_target_owner(target, key, target_class))
SELECT archive_id, class_id, kind, owner, name, descriptor, api, sites,
    nullif(owner, coalesce(api_class, owner)) AS through, coalesce(is_overriding, false) AS is_overriding
FROM (
    FROM query_table(found)
    UNION ALL BY NAME
    FROM reflective_hits('lookups', target)
    UNION ALL BY NAME
    SELECT archive_id, class_id, 'string' AS kind, text AS owner, text AS api, greatest(sites, 1) AS sites,
        NULL AS api_class, false AS is_overriding
    FROM few('strings')
    JOIN class_places USING (class_id))
