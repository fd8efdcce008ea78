-- name: jarquet_whole_classes()
-- rows: `whole_classes`.

FROM whole_classes()
