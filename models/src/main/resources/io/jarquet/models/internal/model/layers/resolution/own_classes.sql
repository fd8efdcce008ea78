-- name: own_classes(releases)
-- rows: The classes that the archives of a table offer on every Java release, once for each name. `is_visible` marks
--   those of their API. `META-INF/versions` may not add to that.

WITH
held AS (SELECT archive_id, class_id, place_id FROM class_places_of(releases) WHERE precedence = 0),
held_ids AS MATERIALIZED (FROM few('held'))
SELECT archive_id, class_id, place_id, name, access_flags, super_name, signature,
    has_flag(access_flags, 'public') AND NOT has_flag(access_flags, 'synthetic') AS is_visible
FROM classes_of('held_ids')
JOIN held_ids USING (class_id)
QUALIFY row_number() OVER (PARTITION BY archive_id, name ORDER BY place_id) = 1
