-- name: jarquet_internal_types(named)
-- rows: `jdk_internals_among`.

FROM jdk_internals_among(named)
