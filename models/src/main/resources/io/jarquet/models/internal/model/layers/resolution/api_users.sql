-- name: api_users(api_archive, api_table)
-- rows: The [hits](writing-reports.md#hits), in other libraries, of some of the `archive_api` of the archive with this id.
--   Its classes answer for their names, whichever version a user was built for. An archive with its own copy of a class
--   is no user of it. `api_class`, `api_member` and `api_descriptor` are the row that is used, and `how` is `mention` for a
--   class, and otherwise `reference` or `override`.
-- public: yes
-- selected: by archive_id

WITH
wanted AS MATERIALIZED (SELECT DISTINCT owner, name, descriptor FROM query_table(api_table)),
wanted_types AS (SELECT owner AS type_name FROM wanted WHERE name IS NULL),
wanted_members AS (FROM wanted WHERE name IS NOT NULL),
owners AS (SELECT owner AS name FROM wanted),
found AS (
    SELECT * EXCLUDE has_own_copy, owner AS api_class, 'mention' AS how FROM type_hits('wanted_types')
    UNION ALL BY NAME
    SELECT * EXCLUDE is_overriding, name AS api_member, descriptor AS api_descriptor,
        if(kind = 'override', 'override', 'reference') AS how
    FROM member_hits('wanted_members', preferring([api_archive]))
    WHERE NOT is_overriding
)
FROM found
ANTI JOIN (SELECT archive_id, name AS api_class FROM classes_named('owners')) USING (archive_id, api_class)
ANTI JOIN (
    FROM archives SEMI JOIN (FROM archives WHERE archive_id = api_archive) USING (group_id, artifact_id)
) USING (archive_id)
