-- name: uses_of_jdk_history(members)
-- rows: The [hits](writing-reports.md#hits) that reach a member of the JDK with a `name` and `descriptor` in a table, such
--   as some of `jdk_member_changes`. `added_in` is the release from which the reference links, if that is later than its
--   class and can be told, and `last_release` the last in which it does. `is_complete` is false if a missing interface
--   might have the member too.
-- public: yes
-- selected: by archive_id

WITH
named AS (SELECT DISTINCT name, descriptor FROM query_table(members)),
wanted AS MATERIALIZED (FROM few('named')),
asked AS MATERIALIZED (
    SELECT archive_id, r.*, owner AS sought
    FROM (
        FROM member_references SEMI JOIN (FROM wanted WHERE name <> '<init>') USING (name, descriptor)
        UNION ALL
        FROM (FROM member_references WHERE name = '<init>')
        SEMI JOIN (FROM jdk_facts_histories SEMI JOIN wanted USING (name, descriptor)) USING (owner, name, descriptor)
    ) r
    JOIN class_places USING (class_id)
),
starting_names AS (SELECT sought AS name FROM asked),
hierarchy AS MATERIALIZED (FROM graph_above('starting_names', preferring([]))),
started AS MATERIALIZED (SELECT * RENAME (found_id AS start_id) FROM look_up('asked', 'hierarchy'))
SELECT archive_id, class_id, kind, owner, name, descriptor, sites, api_name(api_class, name, descriptor) AS api,
    CASE WHEN first_release(releases) > first_release(class_releases) THEN added_in(releases, described) END AS added_in,
    last_release(releases) AS last_release, is_complete
FROM started
JOIN search_histories('started', 'hierarchy') USING (start_id, name, descriptor)
