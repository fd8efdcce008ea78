-- name: jarquet_with_origins(found)
-- rows: `with_origins`.

FROM with_origins(found)
