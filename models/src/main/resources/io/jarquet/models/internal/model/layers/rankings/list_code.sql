-- name: list_code(hits)
-- rows: As `list_sites`, for a table of `code_hits`.
-- public: yes

WITH
found AS (SELECT * EXCLUDE (owner, name, descriptor, sites), NULL::INTEGER AS field_index FROM query_table(hits)),
located AS (FROM with_instructions('found')),
described AS (FROM describe_sites('located'))
FROM site_table('described')
