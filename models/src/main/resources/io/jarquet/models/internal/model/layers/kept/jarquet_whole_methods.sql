-- name: jarquet_whole_methods()
-- rows: `whole_methods`.

FROM whole_methods()
