-- name: select_methods(receivers, graph, declarations)
-- rows: Selection (JVMS 5.4.6): what a virtual call of `name` and `descriptor` runs on an instance of `start_id`, for each
--   row of a table. `outcome` is `selected`, `abstract`, `conflict` between default methods, or `unknown` if a missing
--   class might have the method. `place_id` and `access_flags` are those of a declaration that the search ends at.
--   Whether a package-private method is really overridden is for `overriding` to say.

WITH
asked AS MATERIALIZED (SELECT DISTINCT start_id, name, descriptor FROM query_table(receivers)),
overridable AS MATERIALIZED (
    SELECT place_id, name, descriptor, access_flags
    FROM query_table(declarations)
    SEMI JOIN few('asked') USING (name, descriptor)
    WHERE can_override(name, access_flags)
)
SELECT start_id, name, descriptor,
    unnest(min_by({place_id: place_id, access_flags: access_flags}, (has_flag(access_flags, 'abstract'), class_name))
        FILTER (is_resolution)),
    CASE count(*) FILTER (is_resolution AND NOT has_flag(access_flags, 'abstract'))
        WHEN 1 THEN 'selected'
        ELSE CASE
            WHEN bool_or(access_flags IS NULL) THEN 'unknown'
            WHEN bool_or(is_resolution AND NOT has_flag(access_flags, 'abstract')) THEN 'conflict'
            ELSE 'abstract'
        END
    END AS outcome
FROM search_members('asked', graph, 'overridable')
GROUP BY start_id, name, descriptor
