-- name: list_sites(hits)
-- rows: The sites of a table of [hits](writing-reports.md#hits), as `--detail` lists them: `library`, `path`, `class_name`,
--   `method`, `field`, `line`, `pc`, `kind`, `api`, any further columns of the table, and the
--   [facts about a site](values.md#facts-about-a-site).
-- public: yes

WITH found AS (SELECT * EXCLUDE (owner, name, descriptor, sites) FROM locate_hits(hits))
FROM site_table('found')
