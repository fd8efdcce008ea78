-- name: jdk-reflection
-- question: What do libraries look up in the JDK by reflection?
-- counts: Reflective look-ups whose class is a constant and belongs to the JDK, or did. access is what the class itself declares
--   in this JDK: the widest of a member's overloads, exported or internal for a class, and absent if there is no such thing.
--   opened_sites are seen to reach setAccessible, which fails outside the exported API unless the package is opened.
--   Sites are counted in distinct classes.
-- section: JDK
-- param: kind Only look-ups of a class, field, method or constructor, where * is any text.
-- param: opened Only those that are seen to reach setAccessible.
-- chart: bar sites by api
-- limit: 25

SET VARIABLE kind = '*';
SET VARIABLE opened = false;

CREATE TEMP VIEW lookups AS
FROM reflective_targets
WHERE target_kind GLOB trim(getvariable('kind')) AND (is_opened OR NOT getvariable('opened'));

CREATE TEMP TABLE hits AS
WITH
named AS MATERIALIZED (SELECT DISTINCT target_class AS type_name FROM lookups),
of_jdk AS MATERIALIZED (
    SELECT type_name AS target_class, CASE WHEN is_exported THEN 'exported' WHEN is_present THEN 'internal' END AS class_access
    FROM named
    LEFT JOIN jdk_classes c ON c.name = type_name
    WHERE c.name IS NOT NULL OR starts_with(type_name, 'java/') OR type_name IN (SELECT type_name FROM jdk_internals_among('named'))
),
declared AS (
    SELECT owner AS target_class, name AS target_member,
        CASE WHEN name = '<init>' THEN 'constructor' WHEN descriptor LIKE '(%' THEN 'method' ELSE 'field' END AS target_kind,
        CASE
            WHEN bool_or(has_flag(access_flags, 'public')) THEN 'public'
            WHEN bool_or(has_flag(access_flags, 'protected')) THEN 'protected'
            WHEN bool_and(has_flag(access_flags, 'private')) THEN 'private'
            ELSE 'package'
        END AS member_access
    FROM jdk_members
    SEMI JOIN of_jdk ON target_class = owner
    WHERE is_present
    GROUP BY ALL
),
found AS (
    SELECT class_id, method_index, pc, target_kind AS kind,
        api_name(target_class, if(target_kind = 'class', NULL, coalesce(target_member, '?')), NULL) AS api,
        CASE
            WHEN target_kind = 'class' THEN coalesce(class_access, 'absent')
            WHEN target_member IS NOT NULL THEN coalesce(member_access, 'absent')
        END AS access,
        is_opened, is_written
    FROM lookups
    JOIN of_jdk USING (target_class)
    LEFT JOIN declared USING (target_class, target_member, target_kind)
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || (
    SELECT format(' Look-ups whose class is not constant, and so may be in the JDK too: {:,} of {:,}. A member ? is not constant, or all are listed.',
        count(*) - count(target_class), count(*))
    FROM lookups);

CREATE TEMP VIEW detail AS FROM list_code('hits');

WITH
labelled AS (SELECT *, {api: api, kind: kind, access: access} AS label FROM hits),
opened AS (SELECT label, count(DISTINCT (class_id, method_index, pc)) FILTER (is_opened) AS opened_sites FROM labelled GROUP BY label)
SELECT label.api AS api, label.kind AS kind, label.access AS access, sites, opened_sites, classes, archives, libraries
FROM count_hits('labelled')
JOIN opened USING (label)
ORDER BY sites DESC, api, kind;
