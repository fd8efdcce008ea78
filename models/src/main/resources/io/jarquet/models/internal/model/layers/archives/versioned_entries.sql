-- rows: One row per entry in a folder of `META-INF/versions/`, with the release from which the JVM uses it, or the
--   reason why it never does.
-- public: yes
-- about: archive
-- column: archive_id The archive, a row of `archives`.
-- column: entry_index The entry, a row of `entries`.
-- column: entry_name The entry's name.
-- column: class_id The class, a row of `classes`; NULL for a resource.
-- column: folder The folder in `META-INF/versions/`, as it is written, such as `11` or `011`.
-- column: release The first Java release that uses the entry; NULL if the JVM ignores it. Folder `8` gives 9, since
--   Java 8 reads no versioned entries.
-- column: ignored_because Why the JVM ignores the entry; NULL if it does not.

WITH
in_folders AS (
    SELECT
        archive_id, entry_index, name, class_id,
        regexp_extract(name, '(?is)^(.*?/)??(META-INF/versions)/([^/]+)/(.+)', ['above', 'spelling', 'folder', 'below']) AS part
    FROM entries
    WHERE regexp_matches(name, '(?is)(^|/)META-INF/versions/[^/]+/.')
),
-- In a format 1 dataset is_multi_release is true for some manifests that the JVM rejects. Their headers show most of them.
manifests AS (
    SELECT
        archive_id,
        arg_max(lower(value), ordinal) FILTER (section IS NULL AND lower(name) = 'multi-release') AS declared,
        bool_or(section IS NULL AND NOT regexp_full_match(name, '[A-Za-z0-9_-]{1,70}')) AS has_bad_name,
        arg_max(lower(name), ordinal) = 'multi-release' AND bool_and(section IS NULL) AS ends_with_declaration,
        -- The fewest bytes that hold these headers, which leave none for the end of the last line.
        sum(strlen(name) + strlen(': ') + strlen(value) + 1) - 1 AS unended_bytes
    FROM manifest_attributes
    WHERE archive_id IN (SELECT archive_id FROM in_folders)
    GROUP BY archive_id
),
unended AS (
    SELECT archive_id
    FROM manifests m
    JOIN entries e USING (archive_id)
    WHERE upper(e.name) = 'META-INF/MANIFEST.MF'
    GROUP BY archive_id
    HAVING bool_and(m.ends_with_declaration AND e.size_bytes = m.unended_bytes)
),
judged AS (
    SELECT
        archive_id, entry_index, name AS entry_name, class_id, part.folder AS folder,
        CASE
            WHEN a.kind = 'directory' THEN 'not in a jar'
            WHEN declared IS NULL THEN 'no Multi-Release header in the main section'
            WHEN trim(declared, ' ' || chr(9)) <> 'true' THEN 'Multi-Release is not true'
            WHEN declared <> 'true' THEN 'white space around the value of Multi-Release'
            WHEN archive_id IN (FROM unended) THEN 'no line end after Multi-Release'
            WHEN has_bad_name OR a.is_multi_release IS NOT TRUE
                THEN 'the manifest has a malformed line, or no line end after Multi-Release'
            WHEN part.above <> '' THEN 'META-INF is not at the top of the archive'
            WHEN part.spelling <> 'META-INF/versions' THEN 'META-INF/versions is in the wrong letter case'
            WHEN NOT regexp_full_match(part.folder, '[1-9][0-9]*') OR TRY_CAST(part.folder AS INTEGER) IS NULL
                THEN 'the folder is not a plain release number'
            WHEN TRY_CAST(part.folder AS INTEGER) < 8 THEN 'the folder is for a release before 8'
            WHEN starts_with(part.below, 'META-INF/') THEN 'files in META-INF cannot be versioned'
        END AS ignored_because
    FROM in_folders
    JOIN archives a USING (archive_id)
    LEFT JOIN manifests USING (archive_id)
)
SELECT
    archive_id, entry_index, entry_name, class_id, folder,
    CASE WHEN ignored_because IS NULL THEN greatest(TRY_CAST(folder AS INTEGER), 9) END AS release,
    ignored_because
FROM judged
