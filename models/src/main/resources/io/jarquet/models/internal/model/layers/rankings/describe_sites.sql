-- name: describe_sites(site_rows)
-- rows: `name_sites` of a table of `hit_sites`, with the facts about each site as its last columns.

WITH named AS (FROM name_sites(site_rows))
SELECT * EXCLUDE (opcode, class_sha256, instruction_index, is_locked, is_result_used, is_generated),
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM with_site_facts('named')
