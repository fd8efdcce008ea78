-- rows: One row, with [the digest](fetch.md#citing-a-corpus) of the whole corpus.
-- public: yes
-- stored: by digest
-- column: digest The SHA-256 of the distinct SHA-256s of the archives on disk and the POMs, in order and a line each.
-- column: left_out The folders of loose classes, and the files that could not be read, which have no SHA-256.
WITH files AS (
    SELECT sha256 AS checksum FROM stored_archives WHERE parent_archive_id IS NULL
    UNION ALL
    SELECT sha256 FROM optional_poms
)
SELECT sha256(coalesce(string_agg(checksum || chr(10), '' ORDER BY checksum), '')) AS digest,
    coalesce(sum(copies) FILTER (checksum IS NULL), 0)::BIGINT AS left_out
FROM (SELECT checksum, count(*) AS copies FROM files GROUP BY checksum)
