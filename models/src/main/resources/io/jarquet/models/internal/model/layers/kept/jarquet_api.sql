-- name: jarquet_api(owner, name, descriptor)
-- value: `api_name`.

api_name(owner, name, descriptor)
