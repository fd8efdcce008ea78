-- name: locate_hits(hits)
-- rows: Each row of a table of [hits](writing-reports.md#hits) once for each of its sites, with `library`, `root`, `path`,
--   `class_name`, `method_index`, `method_name`, `method_descriptor`, `field_index`, `field`, `pc`, `line` and the
--   [facts about a site](values.md#facts-about-a-site).
-- public: yes

WITH found AS (FROM hit_sites(hits))
FROM describe_sites('found')
