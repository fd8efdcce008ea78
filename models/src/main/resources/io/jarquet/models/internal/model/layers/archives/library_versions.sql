-- rows: One row per version of a library, in the order that `--latest` goes by: Maven's, but snapshots come last, and a
--   version that is a date, such as 20040616, gives way to a numbered one that was built after that date.
-- public: yes
-- stored: by group_id, artifact_id, age
-- held: yes
-- column: group_id The library's Maven group.
-- column: artifact_id The library's Maven artifact.
-- column: version The version.
-- column: age 1 for the latest version in the corpus, whatever is selected, 2 for the one before, and so on.
-- column: is_date Whether the version is a date.

WITH
versions AS (
    SELECT group_id, artifact_id, version, max(built_at) AS built_at, version ILIKE '%SNAPSHOT' AS is_snapshot,
        try_strptime(regexp_extract(version, '^((?:19|20)\d{6})(\D|$)', 1), '%Y%m%d') AS day
    FROM archives
    WHERE group_id IS NOT NULL AND version IS NOT NULL
    GROUP BY group_id, artifact_id, version
),
judged AS (
    SELECT *, coalesce(day < max(built_at) FILTER (day IS NULL AND NOT is_snapshot) OVER library, false) AS gives_way
    FROM versions
    WINDOW library AS (PARTITION BY group_id, artifact_id)
)
SELECT group_id, artifact_id, version,
    row_number() OVER (PARTITION BY group_id, artifact_id
        ORDER BY is_snapshot, gives_way, version_key(version) DESC, version DESC)::INTEGER AS age,
    day IS NOT NULL AS is_date
FROM judged
