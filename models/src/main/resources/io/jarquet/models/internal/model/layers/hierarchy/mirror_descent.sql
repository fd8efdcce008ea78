-- rows: Each place of the corpus with each place above it.
-- held: yes

WITH
hierarchy AS MATERIALIZED (FROM mirror_graph),
places AS MATERIALIZED (FROM hierarchy WHERE ordinal = 0),
pairs AS MATERIALIZED (FROM descend('places', 'hierarchy')),
faulty AS (
    SELECT place_id AS root_id FROM places WHERE access_flags IS NULL
    UNION ALL
    SELECT root_id FROM pairs WHERE root_id = place_id
)
SELECT *, place_id NOT IN (SELECT place_id FROM pairs SEMI JOIN faulty USING (root_id)) AS is_complete
FROM pairs
WHERE place_id > 0
