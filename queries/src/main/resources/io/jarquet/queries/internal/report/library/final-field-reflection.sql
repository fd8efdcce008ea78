-- name: final-field-reflection
-- question: Which final fields do libraries look up, and write, by reflection?
-- counts: Reflective look-ups of a field whose class and name are constants, and which is final in the JDK, in the class that
--   looks it up, or else in every version of its class in the corpus. written_sites are seen to reach Field.set or to make a
--   setter handle, and unsafe_sites to ask Unsafe for the field's offset. Sites are counted in distinct classes.
-- section: API use
-- chart: bar sites by api
-- limit: 25

CREATE TEMP TABLE lookups AS
WITH
of_fields AS MATERIALIZED (FROM reflective_targets WHERE target_kind = 'field'),
owners AS MATERIALIZED (SELECT class_id, name AS target_class FROM whole_classes() c SEMI JOIN of_fields ON target_class = c.name),
in_corpus AS MATERIALIZED (
    SELECT class_id, target_class, name AS target_member, bool_and(has_flag(access_flags, 'final')) AS is_final
    FROM whole_fields() f
    JOIN owners USING (class_id)
    SEMI JOIN of_fields o ON o.target_member = f.name
    GROUP BY ALL
),
in_jdk AS (
    SELECT owner AS target_class, name AS target_member, bool_and(has_flag(access_flags, 'final')) AS is_final
    FROM jdk_members
    SEMI JOIN of_fields ON target_class = owner
    WHERE is_present AND descriptor NOT LIKE '(%'
    GROUP BY ALL
),
in_all_versions AS (
    SELECT target_class, target_member, bool_and(c.is_final) AS is_final
    FROM in_corpus c
    GROUP BY ALL
    HAVING count(DISTINCT c.is_final) = 1
)
SELECT l.*, coalesce(own.is_final, j.is_final, v.is_final) AS is_final
FROM of_fields l
LEFT JOIN in_corpus own USING (class_id, target_class, target_member)
LEFT JOIN in_jdk j USING (target_class, target_member)
LEFT JOIN in_all_versions v USING (target_class, target_member);

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT class_id, method_index, pc, 'reflective' AS kind, api_name(target_class, target_member, NULL) AS api,
        is_opened, is_written, is_given_to_unsafe
    FROM lookups
    WHERE is_final
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || (
    SELECT format(' Look-ups of fields that could not be judged: {:,} of {:,}, of which {:,} are seen to be written.',
        count(*) - count(is_final), count(*), count(*) FILTER (is_final IS NULL AND is_written))
    FROM lookups);

CREATE TEMP VIEW detail AS FROM list_code('hits');

WITH
labelled AS (SELECT *, api AS label FROM hits),
actions AS (
    SELECT label, count(*) FILTER (is_written) AS written_sites, count(*) FILTER (is_given_to_unsafe) AS unsafe_sites
    FROM (SELECT DISTINCT label, class_id, method_index, pc, is_written, is_given_to_unsafe FROM labelled)
    GROUP BY label
)
SELECT label AS api, sites, written_sites, unsafe_sites, classes, archives, libraries
FROM count_hits('labelled')
JOIN actions USING (label)
ORDER BY written_sites DESC, sites DESC, api;
