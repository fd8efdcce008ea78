-- name: jarquet_whole_fields()
-- rows: `whole_fields`.

FROM whole_fields()
