-- name: jarquet_whole_entries()
-- rows: `whole_entries`.

FROM whole_entries()
