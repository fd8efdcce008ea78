-- name: code_hits(instructions_table)
-- rows: A [hit](writing-reports.md#hits) in each archive for each row of a table with `class_id`, `method_index`, `pc`, `kind`
--   and `api`. Its `owner`, `name` and `descriptor` only tell it from the others, and `list_code` gives the detail.
-- public: yes

WITH
found AS MATERIALIZED (FROM few(instructions_table)),
placed AS (
    SELECT archive_id, f.*, f.method_index AS owner, NULL AS name, f.pc AS descriptor, 1 AS sites
    FROM class_places
    JOIN found f USING (class_id)
)
FROM with_origins('placed')
