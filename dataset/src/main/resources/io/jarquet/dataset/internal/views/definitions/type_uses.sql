-- One row per distinct class, other class that it names, and kind of place where it does. An array stands for its
-- element. The types of local variables are debug information, and are left out.
-- * class_id: The class that names the type, a row of `classes`.
-- * class_name: That class's name.
-- * type_name: The class that is named, such as `java/util/Map$Entry`.
-- * kind: `pool` for a Class constant, `descriptor` for that of a member that is declared or used, `signature` for a generic signature, or `annotation` for an annotation's type or values.
CREATE OR REPLACE TEMP VIEW type_uses AS
WITH
descriptors AS NOT MATERIALIZED (
    SELECT class_id, 'pool' AS kind, text AS descriptor FROM constants WHERE tag = 'Class' AND text LIKE '[%'
    UNION ALL SELECT class_id, 'descriptor', descriptor FROM constants WHERE tag = 'NameAndType'
    UNION ALL SELECT class_id, 'descriptor', descriptor FROM constants WHERE tag = 'MethodType'
    UNION ALL SELECT class_id, 'descriptor', descriptor FROM fields
    UNION ALL SELECT class_id, 'descriptor', descriptor FROM methods
    UNION ALL SELECT class_id, 'annotation', descriptor FROM annotations
    UNION ALL SELECT class_id, 'annotation', descriptor FROM annotation_values
),
signatures AS MATERIALIZED (
    SELECT class_id, signature FROM classes WHERE signature IS NOT NULL
    UNION SELECT class_id, signature FROM fields WHERE signature IS NOT NULL
    UNION SELECT class_id, signature FROM methods WHERE signature IS NOT NULL
),
-- The tokens of a signature (JVMS 4.7.9.1) that matter: `Lname` opens a class type, `.name` steps to its inner class
-- and `;` closes it. Type parameters and variables are matched only so that an L in their names opens nothing.
signature_tokens AS MATERIALIZED (
    SELECT signature, list_filter(
        regexp_extract_all(signature, '[^.;\[/<>:]+:|T[^;]*;|[L.][^;<.]*|;'),
        lambda token: token[1] IN ('L', '.', ';') AND token[-1] <> ':') AS tokens
    FROM (SELECT DISTINCT signature FROM signatures)
),
-- In `Lp/Outer<Lp/A;>.Inner;`, the inner class goes with the last type that was opened at the same depth.
depths AS (
    SELECT signature, token, place,
        sum((token[1] = 'L')::INTEGER - (token = ';')::INTEGER) OVER (PARTITION BY signature ORDER BY place) AS depth
    FROM (
        SELECT signature, unnest(tokens) AS token, unnest(range(len(tokens))) AS place
        FROM signature_tokens
        WHERE contains(signature, '.'))
),
openings AS (
    SELECT *, max(place) FILTER (token[1] = 'L') OVER (PARTITION BY signature, depth ORDER BY place) AS opening
    FROM depths
    WHERE token <> ';'
),
signature_types AS (
    SELECT signature, unnest(list_filter(tokens, lambda token: token[1] = 'L'))[2:] AS type_name FROM signature_tokens
    UNION ALL
    SELECT signature, string_agg(token[2:], '$' ORDER BY place) FROM openings GROUP BY signature, opening
),
mentions AS (
    SELECT class_id, 'pool' AS kind, text AS type_name FROM constants WHERE tag = 'Class' AND text NOT LIKE '[%'
    UNION ALL
    -- Between two semicolons of a descriptor, a class's name follows the first L.
    SELECT class_id, kind, substr(piece, strpos(piece, 'L') + 1)
    FROM (SELECT class_id, kind, unnest(string_split(descriptor, ';')) AS piece FROM descriptors)
    WHERE contains(piece, 'L')
    UNION ALL
    SELECT class_id, 'signature', type_name FROM signatures JOIN signature_types USING (signature)
)
SELECT class_id, c.name AS class_name, m.type_name, m.kind
FROM (SELECT DISTINCT * FROM mentions) m
JOIN classes c USING (class_id)
WHERE m.type_name <> c.name;
