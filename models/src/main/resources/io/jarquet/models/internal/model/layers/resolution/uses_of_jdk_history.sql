-- name: uses_of_jdk_history(members)
-- rows: The [hits](writing-reports.md#hits) that reach an added or removed member of the JDK with a `name` and `descriptor` in a table, such
--   as some of `jdk_member_changes`. `added_in` is the release from which the reference links, if that is later than its
--   class and can be told, and `last_release` the last in which it does. `is_complete` is false if a missing interface
--   might have the member too.
-- public: yes
-- selected: by archive_id

WITH
named AS (SELECT DISTINCT name, descriptor FROM query_table(members)),
wanted AS MATERIALIZED (FROM few('named')),
-- Most references with such a name reach nothing that changed. Each is resolved once, in every version of its owner.
distinct_references AS MATERIALIZED (
    FROM (SELECT DISTINCT owner, name, descriptor FROM member_references SEMI JOIN wanted USING (name))
    SEMI JOIN wanted USING (name, descriptor)
),
possible AS MATERIALIZED (
    FROM distinct_references WHERE name <> '<init>'
    UNION ALL
    FROM (FROM distinct_references WHERE name = '<init>') SEMI JOIN jdk_facts_histories USING (owner, name, descriptor)
),
starting_names AS (SELECT owner AS name FROM possible),
hierarchy AS MATERIALIZED (FROM graph_above('starting_names', preferring([]))),
starts AS MATERIALIZED (
    SELECT g.place_id AS start_id, p.* FROM possible p JOIN hierarchy g ON g.name = p.owner AND g.ordinal = 0
),
changed AS MATERIALIZED (
    FROM search_histories('starts', 'hierarchy')
    WHERE first_release(releases) > first_release(class_releases) OR last_release(releases) < (SELECT release FROM jdk_release)
),
affected AS (SELECT DISTINCT owner, name, descriptor FROM starts SEMI JOIN changed USING (start_id, name, descriptor)),
few_affected AS MATERIALIZED (FROM few('affected')),
asked AS (
    SELECT archive_id, r.*, owner AS sought
    FROM (FROM member_references SEMI JOIN few_affected USING (owner) SEMI JOIN few_affected USING (owner, name, descriptor)) r
    JOIN class_places USING (class_id)
),
started AS (SELECT * RENAME (found_id AS start_id) FROM look_up('asked', 'hierarchy'))
SELECT archive_id, class_id, kind, owner, name, descriptor, sites, api_name(api_class, name, descriptor) AS api,
    CASE WHEN first_release(releases) > first_release(class_releases) THEN added_in(releases, described) END AS added_in,
    last_release(releases) AS last_release, is_complete
FROM started
JOIN changed USING (start_id, name, descriptor)
