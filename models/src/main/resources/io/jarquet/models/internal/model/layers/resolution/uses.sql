-- name: uses(target, with_overrides := false)
-- rows: The [hits](writing-reports.md#hits) that [`jarquet uses`](uses.md) counts for a target such as
--   `'java.lang.Thread#stop'`. `through` is the subtype that a reference names, if it names one.
-- public: yes
-- selected: by archive_id

WITH
of_class AS (FROM target_types(target) WHERE target_part(target, 2) = ''),
of_member AS (FROM target_owners(target) WHERE target_part(target, 2) <> ''),
found AS (
    FROM class_target_hits('of_class')
    UNION ALL BY NAME
    FROM member_target_hits('of_member', target)
    UNION ALL BY NAME
    -- A bad target matches nothing, and must not pass for one that is never used.
    SELECT 0 AS sites FROM jdk_release WHERE CASE WHEN target_fault(target) IS NOT NULL THEN error(target_fault(target)) END
)
SELECT * EXCLUDE is_overriding FROM target_hits('found', target) WHERE with_overrides OR NOT is_overriding
