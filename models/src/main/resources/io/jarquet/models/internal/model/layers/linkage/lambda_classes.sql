-- name: lambda_classes(loaded, pool, graph)
-- rows: The classes that the JVM makes for lambdas and method references. Each belongs to a call site's `constant_index`,
--   implements the place `interface_id`, and has a method `name` with some `descriptors`, which calls the pool entry
--   `body_index`.

WITH
entries AS (
    SELECT class_id, constant_index, tag, name, descriptor, bootstrap_index, member_index FROM query_table(pool)
    WHERE owner IS NULL
),
-- Argument 2 is the type that the body enforces, and no method's descriptor.
bodies AS (
    SELECT class_id, a.bootstrap_index, list(descriptor) FILTER (tag = 'MethodType' AND argument_index <> 2) AS descriptors,
        min(member_index) AS body_index
    FROM bootstrap_arguments_of(loaded) a
    SEMI JOIN (FROM bootstrap_methods_of(loaded) WHERE owner = 'java/lang/invoke/LambdaMetafactory')
        USING (class_id, bootstrap_index)
    JOIN entries USING (class_id, constant_index)
    GROUP BY ALL
)
SELECT e.class_id, constant_index, place_id AS interface_id, e.name, descriptors, body_index
FROM entries e
JOIN bodies USING (class_id, bootstrap_index)
JOIN (FROM query_table(graph) WHERE ordinal = 0) g ON g.name = split_part(descriptor, ')', -1)[2:-2]
WHERE tag = 'InvokeDynamic'
