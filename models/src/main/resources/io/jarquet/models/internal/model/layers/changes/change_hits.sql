-- name: change_hits(changes)
-- rows: The classes that name or override what a table of `change_columns` is about, and whether their own use breaks.

WITH
sought AS MATERIALIZED (FROM query_table(changes) WHERE role = 'used'),
asked AS (SELECT old_id AS release_id, class_name AS owner, name, descriptor FROM sought),
found AS MATERIALIZED (
    SELECT new_id, place, string_split(binary_uses, ' ') AS binary_uses, string_split(source_uses, ' ') AS source_uses,
        archive_id, class_id, how, h.kind, h.owner, h.name, h.descriptor
    FROM release_users('asked') h
    JOIN sought s ON s.old_id = release_id AND s.class_name = api_class
        AND s.name IS NOT DISTINCT FROM api_member AND s.descriptor IS NOT DISTINCT FROM api_descriptor
),
found_ids AS (SELECT DISTINCT class_id FROM found),
ids AS MATERIALIZED (FROM few('found_ids')),
overrider_ids AS (SELECT DISTINCT class_id FROM found WHERE kind = 'override' AND list_contains(source_uses, 'protected_override')),
few_overriders AS (FROM few('overrider_ids')),
protected AS (
    SELECT DISTINCT class_id, name, descriptor, true AS is_protected
    FROM methods_of('few_overriders')
    WHERE has_flag(access_flags, 'protected')
),
lost AS MATERIALIZED (SELECT new_id, place, class_name AS type_name FROM query_table(changes) WHERE role = 'lost'),
lost_names AS (SELECT DISTINCT type_name FROM lost),
-- The verifier is not run. A class that names both a type and its lost supertype is taken to pass one as the other.
upcasts AS (
    SELECT DISTINCT new_id, place, class_id, true AS is_upcast
    FROM (SELECT DISTINCT new_id, place, class_id FROM found WHERE list_contains(source_uses, 'upcast'))
    JOIN lost USING (new_id, place)
    SEMI JOIN (FROM type_tallies_of('ids') SEMI JOIN few('lost_names') USING (type_name)) USING (class_id, type_name)
),
kept AS (SELECT DISTINCT new_id, place, class_name AS owner, true AS is_kept FROM query_table(changes) WHERE role = 'kept'),
labelled AS (
    SELECT new_id, place, archive_id, class_id, c.name AS class_name, how, binary_uses, source_uses, is_kept, [
        CASE WHEN how = 'mention' THEN 'name' END,
        CASE WHEN how = 'mention' AND kind NOT IN ('signature', 'annotation', 'mention') THEN 'load' END,
        CASE WHEN kind IN ('extends', 'implements') THEN 'extend' END,
        CASE WHEN kind = 'annotation' THEN 'annotate' END,
        CASE WHEN is_upcast THEN 'upcast' END,
        -- A subclass calls a constructor too, but has no `new`.
        CASE WHEN f.name = '<init>' AND (kind = 'handle' OR bool_or(kind = 'type') OVER (PARTITION BY new_id, place, class_id))
            THEN 'create' END,
        -- A subclass reaches what it inherits through its own name, or that of its superclass.
        CASE WHEN kind NOT IN ('override', 'mention') AND owner NOT IN (c.name, c.super_name) THEN 'outside' END,
        CASE WHEN kind = 'bootstrap' OR kind = 'handle' THEN 'call' ELSE kind END,
        CASE WHEN kind = 'handle' THEN 'handle' END,
        CASE WHEN kind = 'override' AND is_protected THEN 'protected_override' END] AS own_uses
    FROM found f
    LEFT JOIN protected USING (class_id, name, descriptor)
    LEFT JOIN upcasts USING (new_id, place, class_id)
    LEFT JOIN kept USING (new_id, place, owner)
    JOIN classes_of('ids') c USING (class_id)
)
SELECT new_id, place, archive_id, class_id, class_name, how,
    bool_or(is_kept IS NULL AND list_has_any(own_uses, binary_uses)) AS breaks_binary,
    bool_or(is_kept IS NULL AND list_has_any(own_uses, source_uses)) AS breaks_source
FROM labelled
GROUP BY ALL
