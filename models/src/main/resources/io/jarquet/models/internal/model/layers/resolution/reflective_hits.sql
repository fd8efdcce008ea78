-- name: reflective_hits(lookups, target)
-- rows: The hits of a target among some `reflective_lookups` in its owners. The overload that a look-up wants is not known, so
--   a descriptor only tells fields from methods.

SELECT archive_id, class_id, 'reflective' AS kind, target_class AS owner, target_member AS name, NULL::VARCHAR AS descriptor,
    api_name(target_class, target_member, NULL) AS api, count(*)::INTEGER AS sites
FROM few(lookups)
JOIN class_places USING (class_id)
WHERE target_part(target, 2) = '' OR is_target_member(target, target_member, target_kind)
GROUP BY ALL
