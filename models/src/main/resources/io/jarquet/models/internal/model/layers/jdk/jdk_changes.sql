-- name: jdk_changes(since)
-- rows: What code that ran on the release `since` meets in this JDK: a class `owner`, or its member `name` and `descriptor`,
--   and the `change`. That is `removed`, `encapsulated` or `closed` (final or sealed) for a class, `static` (either way),
--   `final`, `throws` or `restricted` for a member, and `for_removal` for both. Some of it shows only in the
--   [earlier JDK](jdk.md#planning-an-upgrade), and without that `is_new` may be NULL. Removed members are in
--   `jdk_member_changes`.
-- public: yes

WITH
classes_now AS MATERIALIZED (
    SELECT c.*, e.name IS NOT NULL AS was_present, e.is_exported AS was_exported, e.is_sealed
        OR e.access_flags & 16 <> 0 AS was_closed,
        earlier_jdk_release() IS NOT NULL AS has_image
    FROM jdk_facts_classes c
    LEFT JOIN (FROM jdk_facts_earlier_classes WHERE is_present) e USING (name)
),
of_classes AS (
    SELECT name AS owner, 'removed' AS change, true AS is_new
    FROM classes_now
    WHERE NOT is_present AND coalesce(added_in(releases, described), 0) <= since AND last_release(releases) >= since
    UNION
    SELECT name, 'removed', true FROM (FROM jdk_facts_earlier_classes WHERE is_present)
    ANTI JOIN (FROM classes_now WHERE is_present) USING (name)
    UNION ALL
    -- Before Java 16, the class path could use the internals that Java 8 had.
    SELECT name, 'encapsulated', true
    FROM classes_now, (SELECT release FROM jdk_release)
    WHERE is_present AND NOT is_exported AND (was_exported OR (since < 16 AND release >= 16))
    UNION ALL
    SELECT name, 'closed', NOT was_closed
    FROM classes_now
    WHERE is_present AND (is_sealed OR access_flags & 16 <> 0) AND if(has_image, NOT was_closed, true)
    UNION ALL
    SELECT name, 'for_removal', true FROM classes_now WHERE is_present AND is_for_removal
),
members_now AS MATERIALIZED (
    SELECT m.*, e.access_flags AS old_flags, e.always_throws AS threw, has_image, c.is_exported,
        m.is_deprecated OR c.is_deprecated AS is_discouraged, (m.access_flags | c.access_flags & 16) & 24 <> 0 AS is_fixed
    FROM (FROM jdk_facts_members WHERE is_present AND access_flags & 5 <> 0) m
    JOIN classes_now c ON c.name = m.owner
    LEFT JOIN (FROM jdk_facts_earlier_members WHERE is_present AND access_flags & 5 <> 0) e
        ON e.owner = m.owner AND e.name = m.name AND e.descriptor = m.descriptor
),
of_members AS (
    SELECT owner, name, descriptor, CASE
        WHEN xor(access_flags, old_flags) & 8 <> 0 THEN 'static'
        WHEN access_flags & 24 = 16 AND old_flags & 16 = 0 AND starts_with(descriptor, '(') THEN 'final'
        -- An overridable method that throws may be only a default. No security manager can be installed for code to call.
        WHEN always_throws AND threw IS NOT TRUE AND (is_discouraged OR (is_fixed AND NOT threw)) AND is_exported
            AND owner <> 'java/lang/SecurityManager' THEN 'throws'
        WHEN is_restricted AND release >= 24 THEN 'restricted'
        WHEN is_for_removal THEN 'for_removal'
    END AS change, CASE WHEN change <> 'throws' OR has_image THEN true END AS is_new
    FROM members_now, (SELECT release FROM jdk_release)
)
FROM of_members WHERE change IS NOT NULL UNION ALL BY NAME FROM of_classes
