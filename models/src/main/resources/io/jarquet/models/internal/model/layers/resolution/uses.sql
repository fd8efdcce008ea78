-- name: uses(target, with_overrides := false)
-- rows: The [hits](writing-reports.md#hits) that [`jarquet uses`](uses.md) counts for a target such as
--   `'java.lang.Thread#stop'`. `through` is the subtype that a reference names, if it names one.
-- public: yes
-- selected: by archive_id

WITH
of_class AS MATERIALIZED (FROM target_types(target) WHERE target_part(target, 2) = ''),
owners AS MATERIALIZED (FROM of_class UNION ALL FROM target_owners(target) WHERE target_part(target, 2) <> ''),
members AS MATERIALIZED (FROM named_members('owners', target) UNION ALL FROM matched_members('owners', target)),
candidates AS MATERIALIZED (FROM target_candidates('owners', 'members', target)),
found AS (
    FROM direct_member_hits('candidates')
    UNION ALL
    FROM matched_hits('owners', target)
    UNION ALL
    FROM inherited_target_hits('members', 'candidates', target)
    UNION ALL BY NAME
    FROM class_target_hits('of_class')
    UNION ALL BY NAME
    -- A bad target matches nothing, and must not pass for one that is never used.
    SELECT 0 AS sites FROM jdk_release WHERE CASE WHEN target_fault(target) IS NOT NULL THEN error(target_fault(target)) END
)
SELECT * EXCLUDE is_overriding FROM target_hits('found', target) WHERE with_overrides OR NOT is_overriding
