-- name: signature_types(signatures)
-- rows: The `type_name`s in each distinct generic `signature` of a table (JVMS 4.7.9.1).

WITH
-- The tokens that matter: `Lname` opens a class type, `.name` steps to its inner class and `;` closes it. Type
-- parameters and variables are matched only so that an L in their names opens nothing.
tokenized AS MATERIALIZED (
    SELECT signature, list_filter(
        regexp_extract_all(signature, '[^.;\[/<>:]+:|T[^;]*;|[L.][^;<.]*|;'),
        lambda token: token[1] IN ('L', '.', ';') AND token[-1] <> ':') AS tokens
    FROM (SELECT DISTINCT signature FROM query_table(signatures))
),
-- In `Lp/Outer<Lp/A;>.Inner;`, the inner class goes with the last type that was opened at the same depth.
depths AS (
    SELECT signature, token, place,
        sum((token[1] = 'L')::INTEGER - (token = ';')::INTEGER) OVER (PARTITION BY signature ORDER BY place) AS depth
    FROM (
        SELECT signature, unnest(tokens) AS token, unnest(range(len(tokens))) AS place
        FROM tokenized
        WHERE contains(signature, '.'))
),
openings AS (
    SELECT *, max(place) FILTER (token[1] = 'L') OVER (PARTITION BY signature, depth ORDER BY place) AS opening
    FROM depths
    WHERE token <> ';'
)
SELECT signature, unnest(list_filter(tokens, lambda token: token[1] = 'L'))[2:] AS type_name FROM tokenized
UNION
SELECT signature, string_agg(token[2:], '$' ORDER BY place) FROM openings GROUP BY signature, opening
