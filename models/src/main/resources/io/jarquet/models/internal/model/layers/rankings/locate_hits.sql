-- name: locate_hits(hits)
-- rows: Each row of a table of [hits](writing-reports.md#hits) once for each of its sites, with `library`, `root`, `path`,
--   `class_name`, `class_sha256`, `method_index`, `method_name`, `method_descriptor`, `field_index`, `field`, `pc` and
--   `line`.
-- public: yes

WITH found AS (FROM hit_sites(hits))
FROM name_sites('found')
