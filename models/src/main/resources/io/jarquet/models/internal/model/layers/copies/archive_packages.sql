-- rows: Each package of each archive, with the signs that tell whether it is the archive's own. Its affinity is 2 if it
--   repeats every word of the artifact, 1 if it repeats some word of the coordinates, and otherwise 0.
-- about: archive
-- stored: by archive_id, package

WITH
packages AS (
    SELECT archive_id, package, count(DISTINCT c.name) AS classes
    FROM entries
    JOIN classes c USING (class_id)
    WHERE c.name <> 'module-info'
    GROUP BY ALL
),
names AS (
    SELECT archive_id, group_id || ':' || artifact_id AS library, version, classifier, built_at,
        name_words(group_id) AS group_words, name_words(artifact_id) AS artifact_words
    FROM archives
),
signs AS (
    SELECT *,
        [contains(lower(package), word) FOR word IN artifact_words] AS artifact_signs,
        [contains(lower(package), word) FOR word IN group_words] AS group_signs
    FROM packages
    JOIN names USING (archive_id)
)
SELECT archive_id, library, version, classifier, built_at, package, classes,
    regexp_replace(package, '^jakarta/', 'javax/') AS plain_package,
    (sum(classes) OVER (PARTITION BY archive_id))::BIGINT AS archive_classes,
    regexp_matches(package,
        'jarjar|(^|[/_])(shaded?|shadow(ed)?|repack(age|aged)?|relocated|third_?party|vendor(ed)?)([/_]|$)|/(com|org)/|\$')
        AS looks_relocated,
    CASE
        WHEN list_bool_and(artifact_signs) THEN 2
        WHEN list_bool_or(artifact_signs || group_signs) THEN 1
        ELSE 0
    END AS affinity
FROM signs
