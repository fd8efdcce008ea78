-- name: api_users(api_archive, api_table)
-- rows: The [hits](writing-reports.md#hits), in other libraries, of some of the `archive_api` of the archive with this id.
--   Its classes answer for their names, whichever version a user was built for. An archive with its own copy of a class
--   is no user of it. `api_class`, `api_member` and `api_descriptor` are the row that is used, and `how` is `mention` for a
--   class, and otherwise `reference` or `override`.
-- public: yes
-- selected: by archive_id

WITH asked AS (SELECT api_archive AS release_id, owner, name, descriptor FROM query_table(api_table))
SELECT * EXCLUDE release_id FROM release_users('asked')
