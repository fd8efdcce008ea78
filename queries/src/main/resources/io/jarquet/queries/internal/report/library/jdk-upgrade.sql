-- name: jdk-upgrade
-- question: What breaks in each library on this JDK, coming from an earlier one, and which version is clean?
-- counts: Sites, in the distinct classes that this JDK loads, that newly fail to link, that call what now always throws, or
--   that only warn. An unknown site fails too, but may have failed before. clean_version is the lowest version in the
--   corpus, from this one on, that this JDK can load and that has nothing but warnings.
-- section: JDK
-- param: from The release that the code runs on today, or better the home of that JDK, which tells what its internals were.
-- limit: 25
-- page: no

SET VARIABLE "from" = '8';
SET VARIABLE since = TRY_CAST(regexp_extract(getvariable('from'), '^\s*(?:1\.)?(\d+)(?:\.[\d._]+)?\s*$', 1) AS INTEGER);
SET VARIABLE earlier_jdk = CASE WHEN getvariable('since') IS NULL THEN getvariable('from') END;
SET VARIABLE since = coalesce(earlier_jdk_release(), getvariable('since'));
SET VARIABLE oldest = oldest_jdk_release();
SET VARIABLE target = (
    SELECT if(getvariable('since') <= release, release, error(
        'from is Java ' || getvariable('since') || ', which is later than this JDK, ' || release
            || '; name the new JDK with --jdk'))
    FROM jdk_release);

CREATE TEMP TABLE changes AS FROM jdk_changes(getvariable('since'));
CREATE TEMP TABLE internals AS FROM jdk_internals_among('type_names');

-- Only the earlier JDK can tell when an internal class went.
CREATE TEMP TABLE changed_types AS
SELECT owner AS type_name, change, is_new FROM changes SEMI JOIN type_names ON type_name = owner
WHERE name IS NULL AND change <> 'closed'
UNION ALL
SELECT type_name, 'removed', NULL FROM internals WHERE status = 'removed' AND earlier_jdk_release() IS NULL;

CREATE TEMP TABLE changed_members AS FROM changes WHERE name IS NOT NULL;
CREATE TEMP TABLE removed_members AS FROM jdk_member_changes WHERE is_removed;
CREATE TEMP TABLE kept_internals AS FROM internals WHERE status <> 'removed';

-- Other versions of a library count for clean_version, so the whole corpus is searched whatever is selected.
CREATE TEMP TABLE found AS
SELECT u.* EXCLUDE has_own_copy, change, is_new
FROM whole_uses_of_types('changed_types') u
JOIN changed_types ON type_name = owner
WHERE NOT has_own_copy
    AND (kind NOT IN ('mention', 'signature', 'annotation') OR (change = 'for_removal' AND kind <> 'mention'));

INSERT INTO found BY NAME
SELECT u.* EXCLUDE api_class, change, is_new
FROM whole_uses_of_members('changed_members') u
JOIN changed_members m ON m.owner = api_class AND m.name = u.name AND m.descriptor = u.descriptor
WHERE kind <> 'mention' AND (change = 'for_removal' OR (change = 'final') = (kind = 'override'));

INSERT INTO found BY NAME
SELECT * EXCLUDE (added_in, last_release, is_complete), 'removed' AS change, true AS is_new
FROM whole_uses_of_jdk_history('removed_members')
WHERE coalesce(added_in, 0) <= getvariable('since') AND last_release >= getvariable('since')
    AND last_release < getvariable('target');

INSERT INTO found BY NAME
SELECT *, 'removed' AS change FROM whole_uses_of_missing_internals('kept_internals') WHERE is_new IS NOT FALSE;

INSERT INTO found BY NAME
SELECT archive_id, class_id, kind, owner, sites, owner AS api, change, is_new
FROM (FROM whole_type_references() WHERE kind IN ('extends', 'implements'))
JOIN (FROM changes WHERE change = 'closed') ON owner = type_name
JOIN whole_class_homes() USING (class_id)
UNION ALL BY NAME
SELECT archive_id, class_id, 'native' AS kind, c.name AS owner, m.name, descriptor, 1 AS sites,
    api_name(c.name, m.name, descriptor) AS api, 'restricted' AS change, true AS is_new
FROM (FROM whole_methods() WHERE getvariable('target') >= 24 AND has_flag(access_flags, 'native')) m
JOIN whole_classes() c USING (class_id)
JOIN whole_class_homes() USING (class_id)
UNION ALL BY NAME
-- A class that uses preview features runs on its own release alone.
SELECT archive_id, class_id, 'mention' AS kind, name AS owner, 1 AS sites, name AS api, 'preview' AS change, true AS is_new
FROM whole_classes()
JOIN whole_class_homes() USING (class_id)
WHERE minor_version = 65535 AND major_version - 44 = getvariable('since') AND getvariable('since') < getvariable('target');

-- The JVM loads one version of a class of a multi-release jar.
CREATE TEMP TABLE unloaded AS
WITH
jars AS (SELECT archive_id FROM whole_archives() SEMI JOIN found USING (archive_id) WHERE is_multi_release),
forms AS (
    SELECT archive_id, class_id, regexp_replace(name, '^META-INF/versions/\d+/', '') AS file, coalesce(release, 0) AS release
    FROM whole_entries()
    SEMI JOIN jars USING (archive_id)
    WHERE class_id IS NOT NULL
)
SELECT archive_id, class_id FROM forms
EXCEPT
SELECT archive_id, max_by(class_id, release) FROM forms WHERE release <= getvariable('target') GROUP BY archive_id, file;

-- A site counts once, for the worst that happens to it.
CREATE TEMP TABLE effects AS
SELECT * EXCLUDE is_new, CASE
    WHEN change IN ('restricted', 'for_removal') THEN 'warns'
    WHEN change = 'throws' THEN 'throws'
    WHEN is_new THEN 'fails'
    ELSE 'unknown'
END AS effect, list_position(['fails', 'throws', 'unknown', 'warns'], effect) AS severity
FROM found
ANTI JOIN unloaded USING (archive_id, class_id)
QUALIFY row_number() OVER (PARTITION BY archive_id, class_id, kind, owner, name, descriptor ORDER BY severity,
    change <> 'removed', change, api) = 1;

CREATE TEMP TABLE clean_versions AS
SELECT group_id || ':' || artifact_id AS library, version, age
FROM whole_archives()
JOIN whole_archive_contents() USING (archive_id)
JOIN whole_library_versions() USING (group_id, artifact_id, version)
LEFT JOIN whole_required_releases() USING (archive_id)
WHERE library IN (SELECT library FROM archive_libraries SEMI JOIN effects USING (archive_id))
GROUP BY ALL
HAVING sum(class_entries) > 0
    AND bool_and(is_listed AND lost_class_entries = 0 AND coalesce(major_version - 44 <= getvariable('target'), true))
    AND NOT bool_or(archive_id IN (SELECT archive_id FROM effects WHERE effect <> 'warns'));

SET VARIABLE remark = concat_ws(' ',
    format('From Java {} to Java {}.', getvariable('since'), getvariable('target')),
    CASE WHEN getvariable('since') < getvariable('oldest') THEN 'This JDK knows no API before Java ' || getvariable('oldest')
        || '.' END,
    CASE WHEN earlier_jdk_release() IS NULL
        THEN 'Without the home of the earlier JDK as from, it is unknown whether it had the internals'
        || ' that this one lacks, and whether a class could be extended. A method that throws is found only if it is deprecated, and may'
        || ' have thrown before, and a member that became static or final is not found.' END) || describe_missing();

CREATE TEMP VIEW detail AS
WITH chosen AS (SELECT * EXCLUDE severity FROM effects SEMI JOIN archives USING (archive_id)),
    hits AS (FROM with_origins('chosen'))
FROM list_sites('hits');

WITH
per_site AS (
    SELECT DISTINCT holder AS library, version, age, e.* EXCLUDE archive_id
    FROM effects e
    JOIN archive_libraries USING (archive_id)
    JOIN archives USING (archive_id)
    LEFT JOIN whole_library_versions() USING (group_id, artifact_id, version)
),
totals AS (
    SELECT library, version, age, coalesce(sum(sites) FILTER (effect = 'fails'), 0) AS fails,
        coalesce(sum(sites) FILTER (effect = 'throws'), 0) AS throws,
            coalesce(sum(sites) FILTER (effect = 'unknown'), 0) AS unknown,
        coalesce(sum(sites) FILTER (effect = 'warns'), 0) AS warns, min_by(api, (severity, -sites, api)) AS worst
    FROM per_site
    GROUP BY library, version, age
)
SELECT library, version, fails, throws, unknown, warns,
    (SELECT max_by(c.version, c.age) FROM clean_versions c WHERE c.library = t.library AND c.age <= t.age) AS clean_version,
        worst
FROM totals t
ORDER BY fails DESC, throws DESC, unknown DESC, warns DESC, library, age, version;
