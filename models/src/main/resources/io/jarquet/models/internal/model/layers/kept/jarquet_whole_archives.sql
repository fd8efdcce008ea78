-- name: jarquet_whole_archives()
-- rows: `whole_archives`.

FROM whole_archives()
