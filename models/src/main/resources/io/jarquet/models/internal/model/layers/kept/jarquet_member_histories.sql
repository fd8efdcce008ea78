-- name: jarquet_member_histories(starts, ways)
-- rows: The rows of `jarquet_member_starts` with their `search_histories`.

WITH hierarchy AS MATERIALIZED (FROM mirror_graph)
SELECT archive_id, class_id, constant_index, api_name(api_class, name, descriptor) AS api,
    releases, class_releases, described, is_complete
FROM query_table(starts)
JOIN search_histories(starts, 'hierarchy') USING (start_id, name, descriptor)
