-- name: jarquet_whole_interfaces()
-- rows: `whole_interfaces`.

FROM whole_interfaces()
