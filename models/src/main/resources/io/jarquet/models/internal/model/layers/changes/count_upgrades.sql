-- name: count_upgrades(pairs_table, changes_table)
-- rows: The `upgrades` of some `release_pairs`, given their `change_columns`.

SELECT library, old_version, new_version, upgrade_level(old_version, new_version) AS level, p.old_id AS old_archive_id,
    new_id AS archive_id,
    count(change) AS changes,
    count(*) FILTER (breaks_binary AND NOT is_internal) AS binary_breaks,
    count(*) FILTER (breaks_source AND NOT is_internal) AS source_breaks,
    count(*) FILTER ((breaks_binary OR breaks_source) AND is_internal) AS internal_breaks,
    count(*) FILTER (role = 'unread') AS unread_classes,
    count(*) FILTER (role = 'missing') AS missing_supertypes,
    count(*) FILTER (role = 'unseen') AS unseen_members
FROM query_table(pairs_table) p
LEFT JOIN query_table(changes_table) USING (new_id)
GROUP BY library, old_version, new_version, p.old_id, new_id
