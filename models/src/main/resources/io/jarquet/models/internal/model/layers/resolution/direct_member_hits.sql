-- name: direct_member_hits(candidates)
-- rows: Those `member_hits` that name the member's owner, among a table of `member_candidates`.

SELECT archive_id, class_id, kind, owner, name, descriptor, sites, owner AS api_class, false AS is_overriding,
    api_name(owner, name, descriptor) AS api
FROM (FROM query_table(candidates) WHERE is_direct)
JOIN class_places USING (class_id)
